"""The art that the game's look adds to a rulebook: under its pages, headings and boxes."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import unquote

from markupsafe import Markup

from pnp.art.lands import hour_of
from pnp.assets.icons import IconLibrary
from pnp.geometry.plane import Outline, Rect, Transform
from pnp.model.looks import PLAIN
from pnp.model.piece import Face, Item, Placement
from pnp.model.printing import Rulebook
from pnp.rulebook.casting import BACKS, Casting
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.passages import with_centered_passages
from pnp.rulebook.plates import (
    TEMPLATE,
    Backdrop,
    Layer,
    Ornament,
    PicturedFace,
    Plate,
    scalable,
)
from pnp.rulebook.prose import ICON
from pnp.rulebook.showcase import Showcase
from pnp.rulebook.styles import colors
from pnp.rulebook.vignettes import Figure, story_view

# In mm on A5: the room over a heading, and what it may gain; in the game's own art, and in a band.
_OWN_OPENER, _BAND = (15.0, 11.0), (2.5, 40.0)
# In mm on A5: the view over the first words, and what it may gain.
_HEADPIECE = 34, 30
_LONGEST_PROLOGUE = 600  # characters
_EPIGRAPH_LETTERS, _LETTER = 52, 0.47  # in a line; the width of one, in ems
_CORNERS = {
    "storybook": 6,
    "modern": 5,
    "party": 5,
    "nature": 4,
    "fullart": 4,
    "scifi": 3,
    "fantasy": 2,
}
_HOURS = ("dawn", "day", "sunset", "dusk", "night")  # that a chapter may be named for
_OVERHANG = 4  # mm by which a ground's art may pass its block
# The manuscript escapes every `<` of the user's, so these match only tags of our own.
_CHAPTER = re.compile(r"<h1([^>]*)>(.*?)</h1>(?=((?:(?!<h1).)*))", re.DOTALL)
_BOX = re.compile(r'<blockquote class="box (\w+)([^"]*)"(?=((?:(?!</blockquote>).)*))', re.DOTALL)
_ASIDE = re.compile(r"<blockquote.*?</blockquote>", re.DOTALL)  # it has a figure of its own
# An icon, unless it is among pale words.
_DARK_ICON = re.compile(rf"{ICON.pattern}|<(h1|th)\b.*?</\2>", re.DOTALL)
_TABLETOP = re.compile(r'class="tabletop" data-held="([\d.]+)"')
_EPIGRAPH = re.compile(r"\A<blockquote( data-line(?:(?!<blockquote).)*?)(?=</blockquote>)", re.S)
# A paragraph, or a quotation that no chapter's banner follows.
_FIRST_WORDS = re.compile(
    r'\A(?><p .*?</p>|(?><blockquote class="epigraph".*?</blockquote>)(?!\s*<h1))', re.DOTALL
)
# The rules' first paragraph, if it is long enough to close round a large first letter.
# An I in a plaque would be read as step 1.
_OPENING = re.compile(
    r"\A((?:<blockquote(?:(?!<blockquote).)*?</blockquote>\s*)?<p\b)(?: class=\"short\")?([^>]*>)"
    r"([A-HJ-ZÀ-ÖØ-Þ])(?=(?:[^<]|<(?!/p>)[^>]*>){135})",
    re.DOTALL,
)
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
        self.game, self._css = shared.renderer.game, css
        is_spared = self.game.printing.low_ink or _MAY_HIDE_GROUNDS.search(css)
        self.has_grounds = page.is_dressed and not is_spared
        self.has_scenery = self.has_grounds and page.is_pictured
        self.casting, self._chapters = Casting(self.game), 0
        self._icons: dict[str, Plate] = {}
        # For the credit. Grounds are drawn after it is set, so scenery is assumed to use icons.
        self.uses_bundled_icons = self.has_scenery

    @cached_property
    def paper(self) -> Plate | None:
        """What lies under the text of each inside page."""
        if not self._page.is_dressed:
            return None
        return self._backdrop("page", self._rulebook.page or TEMPLATE)

    @property
    def corner(self) -> float:
        """The radius that makes a panel of a look's page, inside a home printer's white margin."""
        is_panel = self.has_scenery and not self._page.bleed
        return _CORNERS.get(self.game.palette.name, 0) * self._page.art_scale * is_panel

    @cached_property
    def badge(self) -> Plate:
        return self.ornament("badge", 30, 30)

    @cached_property
    def showcase(self) -> Showcase | None:
        """Only to be asked for once the rules are filled in."""
        is_wanted = self.has_scenery and "art" in self._rulebook.fill
        return Showcase(self._shared, self._figures, self._page, self._label) if is_wanted else None

    def dressed(self, html: Markup) -> Markup:
        """With art for its opening, its chapters' headings, its boxes and its set-ups."""
        html = self.showcase.pictured(html) if self.showcase else html
        if not self._chapters:
            faces = (one.shown.face for plate in self._figures.plates for one in plate.layers)
            self.casting.note_cards(f.card.name for f in faces if f.card and f.side == "front")
        text = _CHAPTER.sub(self._chapter, html)
        if self._may_draw(r"blockquote|\.box|\.example|\.tip|\.note|\.summary"):
            text = _BOX.sub(self._box, text)
        if self.has_scenery:
            text = _OPENING.sub(self._initial, text)
            text = _EPIGRAPH.sub(self._epigraph, text)
            text = with_centered_passages(text, self._page)
        if self.showcase and not self._page.is_leaflet and self._may_draw(r"blockquote|\bp"):
            text = _FIRST_WORDS.sub(self._prologue, text)
        if self.has_scenery and self._may_draw(r"\.tabletop"):
            text = _TABLETOP.sub(
                lambda at: self._marked("tabletop", "mat", held=float(at[1])), text
            )
        return self.with_painted_icons(Markup(text))

    def with_painted_icons(self, html: Markup) -> Markup:
        """With the bundled icons in colour, as the look's cards have them."""
        library = IconLibrary(self.game.files, self.game.icons)

        def painted(found: re.Match[str]) -> str:
            if not (name := unquote(found[1] or "")) or library.has_own(name):
                return found[0]
            if name not in self._icons:
                face = self._face("icon", Outline.rectangle(8, 8), names={"name": name})
                self._icons[name] = Ornament.of(PicturedFace(face))
            return self._figures.picture(self._icons[name], "", None, "icon")

        return Markup(_DARK_ICON.sub(painted, html)) if self.has_scenery else html

    def heading(self, title: str) -> Markup:
        return self.dressed(Markup("<h1>{}</h1>").format(title))

    def reminder(self) -> Markup:
        """The attributes of the back cover's summary."""
        if not self._may_draw(r"\.reminder"):
            return Markup('class="reminder"')
        return Markup(self._marked("reminder", "box", figure={}, kind=""))

    def vista(self) -> Markup:
        """For pictures, in whatever room the back cover's words leave."""
        return Markup(f"<div {self._marked('vista', 'vista')}></div>")

    def backdrop(self, side: str) -> Markup:
        """Fills the cover that it stands in, under its words. The `back` may be the game's own."""
        template = (side == "back" and self._rulebook.back) or TEMPLATE
        return self._figures.picture(self._backdrop(side, template), "", None, "backdrop")

    def ornament(self, side: str, width: float, height: float, **names: object) -> Plate:
        face = self._face(side, Outline.rectangle(width, height), names=names)
        return Ornament.of(PicturedFace(self._shared.alike(face)))

    def under(self, ground: Ground, room: Rect) -> list[Item]:
        if min(room.width, room.height) < 1:  # the words have taken all its room
            return []
        outline = Outline.rectangle(round(room.width, 1), round(room.height, 1))
        face = self._face(ground.side, outline, ground.template, _OVERHANG, ground.names)
        return [Placement(face, Transform.move(room.x, room.y), room.grown(_OVERHANG).points)]

    def _label(self, words: str, color: str, outline: Outline) -> Face:
        return self._face("label", outline, names={"label": words, "tone": color})

    def _chapter(self, found: re.Match[str]) -> str:
        attributes, title, text = found.groups()
        own, self._chapters = self._rulebook.chapter, self._chapters + 1
        if self.has_grounds and own not in (None, "none"):
            room = _OWN_OPENER
            marked = self._marked("opener own", "chapter", own, chapter=self._chapters)
        elif own == "none" or self.game.palette.name in PLAIN[1:] or not self._may_draw("h1"):
            return f"<h1{attributes}>{title}{self._divider}</h1>"
        else:
            words = Markup(title).striptags()
            figure = self.casting.for_chapter(words, Markup(_ASIDE.sub("", text)).striptags())
            self.uses_bundled_icons |= bool(figure["icon"])
            if self.has_scenery:
                return self._banner(attributes, title, figure)
            room, marked = _BAND, self._marked("opener band", "band", figure=figure)
        picture, filler = (length * self._page.art_scale for length in room)
        give = f'data-picture="{picture:.2f}" data-filler="{filler:.2f}"'
        return f'<h1 {marked}{attributes} {give} style="--picture:{picture:.2f}mm">{title}</h1>'

    def _banner(self, attributes: str, title: str, figure: Figure) -> str:
        """A medallion and a plaque as long as the title, before a strip of the look's art."""
        backs = self.showcase.backs() if self.showcase and figure == BACKS else None
        words = Markup(title).striptags()
        hour = hour_of(words)
        hour = hour if hour in _HOURS else ""
        strip = self._marked("opener chapter", "frieze", number=self._chapters, hour=hour)
        figure = figure | {"icon": ""} if backs else figure
        plaque = self._marked(
            "plaque", "chapter", figure=figure, number=self._chapters, chapter_title=words
        )
        fan = self._figures.picture(backs, "", None, "backs") if backs else ""
        return f"<h1 {strip}{attributes}>{fan}<span {plaque}>{title}</span></h1>"

    def _box(self, found: re.Match[str]) -> str:
        kind, more, text = found.groups()
        titles = ["", *(one[1] for one in _CHAPTER.findall(found.string, 0, found.start()))]
        self.casting.turn_to_chapter(Markup(titles[-1]).striptags())
        words = Markup(f"<p{text}").striptags() if self.has_scenery else ""
        figure = self.casting.for_box(kind, words)
        is_marked = figure["icon"] and "with-cards" not in more
        self.uses_bundled_icons |= bool(is_marked)
        classes = f"box {kind}{more}{' with-mark' if is_marked else ''}"
        classes += " with-person" if is_marked and figure["person"] and self.has_scenery else ""
        marked = self._marked(classes, "box", figure=figure if is_marked else {}, kind=kind)
        return f"<blockquote {marked}"

    def _epigraph(self, found: re.Match[str]) -> str:
        """An opening quotation, with a width that makes its lines about equally long."""
        letters = len(Markup(f"<p{found[1]}").striptags())
        measure = _LETTER * letters / math.ceil(letters / _EPIGRAPH_LETTERS or 1) + 4
        style = f'class="epigraph" style="--measure:{measure:.1f}em"'
        return f"<blockquote {style}{found[1]}{self._divider}"

    def _prologue(self, found: re.Match[str]) -> str:
        """The rules' first words on a panel, under a scene that grows with its page's room."""
        if len(Markup(found[0]).striptags()) > _LONGEST_PROLOGUE:
            return found[0]
        height, filler = (round(one * self._page.art_scale, 2) for one in _HEADPIECE)
        view = self.casting.paint(story_view(self.game))
        scene = self._marked("headpiece", "scene", vignette=view, label="")
        panel = self._marked("first-words", "box", figure={}, kind="")
        return (
            f'<div class="prologue" data-picture="{height}" data-filler="{filler}">'
            f'<div {scene} style="{scalable("height", height)}"></div>'
            f"<div {panel}>{found[0]}</div></div>"
        )

    def _initial(self, found: re.Match[str]) -> str:
        initial = f"<span {self._marked('initial', 'initial')}>{found[3]}</span>"
        return f'{found[1]} class="opening"{found[2]}{initial}'

    def _marked(self, classes: str, side: str, template: str | None = None, **names: object) -> str:
        self._figures.plates.append(Ground(side=side, template=template or TEMPLATE, names=names))
        return f'class="{classes} drawn" data-mark="{len(self._figures.plates) - 1}"'

    def _may_draw(self, selector: str) -> bool:
        return self.has_grounds and not re.search(_PAINTS.format(selector), self._css)

    @property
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
        return Backdrop.of(
            PicturedFace(self._shared.alike(face), self.corner * (template == TEMPLATE))
        )

    def _face(
        self,
        side: str,
        outline: Outline,
        template: str = TEMPLATE,
        bleed: float = 0,
        names: Mapping[str, object] | None = None,
    ) -> Face:
        names = {"colors": self._colors, "unit": self._page.art_scale, **(names or {})}
        span = self.game.span("rulebook", side) if template != TEMPLATE else None
        return Face(outline, template, bleed, 0, "rulebook", side=side, names=names, span=span)

    @cached_property
    def _colors(self) -> dict[str, str]:
        return colors(self.game)
