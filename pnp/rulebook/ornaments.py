"""The art that the game's look adds to a rulebook: under its pages, headings and boxes."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from markupsafe import Markup

from pnp.art.colorings import coat_for
from pnp.art.lands import hour_of
from pnp.geometry.plane import Outline, Rect, Transform
from pnp.model.looks import LONG_AGO, PLAIN
from pnp.model.piece import Face, Item, Placement
from pnp.model.printing import Rulebook
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.plates import Backdrop, Layer, Ornament, PicturedFace, Plate
from pnp.rulebook.styles import colors
from pnp.scope.covers import cast

TEMPLATE = "parts/rulebook.yaml"

# In mm on A5: the room over a heading, and what it may gain; in a picture, and in a plain band.
_OPENER, _OWN_OPENER, _BAND = (18.0, 18.0), (15.0, 11.0), (2.5, 40.0)
_TAILPIECE_GAP, _LEAST_TAILPIECE = 5, 19  # mm on A5
_OVERHANG = 4  # mm by which a ground's art may pass its block
_MARKS = {"example": "magnifying-glass", "tip": "light-bulb", "note": "bookmarklet"}
_MARKS_LONG_AGO = {"example": "scroll-unfurled", "tip": "candle-light", "note": "quill-ink"}
# The manuscript escapes every `<` of the user's, so these match only tags of our own.
_CHAPTER = re.compile(r"<h1([^>]*)>(.*?)</h1>(?=((?:(?!<h1).)*))", re.DOTALL)
_BOX = re.compile(r'<blockquote class="box (\w+)([^"]*)"(?=((?:(?!</blockquote>).)*))', re.DOTALL)
# A rule of the game's own that paints such an element. Our art would not suit its colours.
_PAINTS = r"(?:{})\b[^{{}}]*\{{(?:[^}}]*[\s;])?(?:color|background|border)"
_MAY_HIDE_GROUNDS = re.compile(
    r"(?:html|body|main|@page|\.pages|:root|\*)[\w.:()-]*\s*(?:,[^{}]*)?\{[^}]*background|@import"
)


@dataclass(frozen=True)
class Ground(Plate):
    """Art under a block of the text. It has no face until the block's size is known."""

    layers: tuple[Layer, ...] = ()
    side: str = ""
    template: str = TEMPLATE
    names: Mapping[str, object] = field(default_factory=dict)


class Ornaments:
    def __init__(
        self,
        shared: SharedArtworks,
        rulebook: Rulebook,
        figures: Figures,
        page: PageFormat,
        css: str,
    ) -> None:
        """`css` is the game's own."""
        self._shared, self._rulebook, self._figures, self._page = shared, rulebook, figures, page
        self._game, self._css = shared.renderer.game, css
        is_spared = self._game.printing.low_ink or _MAY_HIDE_GROUNDS.search(css)
        self._has_grounds = page.is_dressed and not is_spared
        is_pictured = self._game.palette.name not in PLAIN
        self.has_scenery = self._has_grounds and is_pictured and not rulebook.page
        self._cast = cast(self._game) if self._has_grounds else {}
        self._chapters, self._shown = 0, {self._game.palette.icon}
        # For the credit. Grounds are drawn after it is set, so scenery is assumed to use icons.
        self.uses_bundled_icons = self.has_scenery

    @cached_property
    def paper(self) -> Plate | None:
        """What lies under the text of each inside page."""
        if not self._page.is_dressed:
            return None
        return self._backdrop("page", self._rulebook.page or TEMPLATE)

    @cached_property
    def badge(self) -> Plate:
        return self.ornament("badge", 30, 30)

    def dressed(self, html: Markup) -> Markup:
        """With art for its chapters' headings, its boxes and its set-ups."""
        text = _CHAPTER.sub(self._chapter, html)
        if self._may_draw(r"blockquote|\.box|\.example|\.tip|\.note|\.summary"):
            text = _BOX.sub(self._box, text)
        if self.has_scenery and self._may_draw(r"\.tabletop"):
            text = re.sub('class="tabletop"', lambda _: self._marked("tabletop", "mat"), text)
        return Markup(text)

    def heading(self, title: str) -> Markup:
        return self.dressed(Markup("<h1>{}</h1>").format(title))

    def reminder(self) -> Markup:
        """The attributes of the back cover's summary."""
        if not self._may_draw(r"\.reminder"):
            return Markup('class="reminder"')
        return Markup(self._marked("reminder", "box", icon="", kind=""))

    def backdrop(self, side: str) -> Markup:
        """Fills the cover that it stands in, under its words. The `back` may be the game's own."""
        template = (side == "back" and self._rulebook.back) or TEMPLATE
        return self._figures.picture(self._backdrop(side, template), "", None, "backdrop")

    def ornament(self, side: str, width: float, height: float, **names: object) -> Plate:
        face = self._face(side, Outline.rectangle(width, height), names=names)
        return Ornament.of(PicturedFace(self._shared.alike(face)))

    def tailpiece(self, filled: float, number: int) -> list[Item]:
        """A picture for the rest of the page with this number, if its text leaves room for one."""
        page = self._page
        top = page.top + page.depth * filled + (_TAILPIECE_GAP * page.art_scale if filled else 0)
        height = page.top + page.depth - top
        room = Rect(page.side + page.bleed, top + page.bleed, page.column, height)
        if not self._has_grounds or room.height < _LEAST_TAILPIECE * page.art_scale:
            return []
        if self.has_scenery:
            names = {"number": number, "icon": "", "hour": ""}
            return self.under(Ground(side="tailpiece", names=names), room)
        side = min(0.8 * room.height, 34 * page.art_scale)
        square = Rect(room.center[0] - side / 2, room.center[1] - side / 2, side, side)
        return self.badge.items(square, shadows=False) if filled < 0.7 else []

    def under(self, ground: Ground, room: Rect) -> list[Item]:
        outline = Outline.rectangle(round(room.width, 1), round(room.height, 1))
        face = self._face(ground.side, outline, ground.template, _OVERHANG, ground.names)
        return [Placement(face, Transform.move(room.x, room.y), room.grown(_OVERHANG).points)]

    def _chapter(self, found: re.Match[str]) -> str:
        attributes, title, text = found.groups()
        own, self._chapters = self._rulebook.chapter, self._chapters + 1
        if self._has_grounds and own not in (None, "none"):
            room = _OWN_OPENER
            marked = self._marked("opener own", "chapter", own, chapter=self._chapters)
        elif own == "none" or self._game.palette.name in PLAIN[1:] or not self._may_draw("h1"):
            return f"<h1{attributes}>{title}{self._divider}</h1>"
        else:
            side, room = ("chapter", _OPENER) if self.has_scenery else ("band", _BAND)
            icon = self._figure_for(text)
            marked = self._marked(
                f"opener {side}", side, number=self._chapters, icon=icon, hour=hour_of(title)
            )
            self.uses_bundled_icons |= bool(self._cast)
            if self.has_scenery:
                title = f"<span {self._marked('plaque', 'plaque')}>{title}</span>"
        picture, filler = (length * self._page.art_scale for length in room)
        give = f'data-picture="{picture:.2f}" data-filler="{filler:.2f}"'
        return f'<h1 {marked}{attributes} {give} style="--picture:{picture:.2f}mm">{title}</h1>'

    def _box(self, found: re.Match[str]) -> str:
        kind, more, text = found.groups()
        icon = (_MARKS_LONG_AGO if self._game.palette.name in LONG_AGO else _MARKS).get(kind, "")
        if kind == "example" and self.has_scenery:
            icon = next((self._cast[name] for name in self._cast if name in text), icon)
        self.uses_bundled_icons |= bool(icon)
        classes = f"box {kind}{more}{' with-mark' if icon else ''}"
        return f"<blockquote {self._marked(classes, 'box', icon=icon, kind=kind)}"

    def _figure_for(self, text: str) -> str:
        """A card's icon that is not yet shown, if possible of a card that the text names.

        When none is left: a blank with scenery, and the game's emblem without.
        """
        fresh = [name for name, icon in self._cast.items() if icon not in self._shown]
        name = min(fresh, key=lambda name: name not in text, default="")
        self._shown.add(icon := self._cast.get(name, ""))
        return icon or ("" if self.has_scenery else self._game.palette.icon)

    def _marked(self, classes: str, side: str, template: str | None = None, **names: object) -> str:
        shown = (name for name, icon in self._cast.items() if icon == names.get("icon"))
        names["coat"] = coat_for(next(shown, ""))  # a Black Hound is black, as on its card
        self._figures.plates.append(Ground(side=side, template=template or TEMPLATE, names=names))
        return f'class="{classes} drawn" data-mark="{len(self._figures.plates) - 1}"'

    def _may_draw(self, selector: str) -> bool:
        return self._has_grounds and not re.search(_PAINTS.format(selector), self._css)

    @cached_property
    def _divider(self) -> Markup:
        """For under a plain heading. The small forms have no room for one."""
        if self._page.is_small:
            return Markup()
        return self._figures.picture(self.ornament("divider", 25, 3), "", None, "divider")

    def _backdrop(self, side: str, template: str) -> Plate:
        """It stops where a home printer does, unless the page bleeds."""
        page = self._page
        outline = Outline.rectangle(page.width - 2 * page.edge, page.height - 2 * page.edge)
        bleed = page.edge + page.bleed if page.bleed else 0
        face = self._face(side, outline, template, bleed)
        return Backdrop.of(PicturedFace(self._shared.alike(face)))

    def _face(
        self,
        side: str,
        outline: Outline,
        template: str = TEMPLATE,
        bleed: float = 0,
        names: Mapping[str, object] | None = None,
    ) -> Face:
        names = {"colors": self._colors, "unit": self._page.art_scale, **(names or {})}
        span = self._game.span("rulebook", side) if template != TEMPLATE else None
        return Face(outline, template, bleed, 0, "rulebook", side=side, names=names, span=span)

    @cached_property
    def _colors(self) -> dict[str, str]:
        return colors(self._game)
