"""The cover, which is ours or a template of the game's, and the back cover."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from pnp.components.boxes import box_pieces
from pnp.diagnostics import Problem, Report, Span, suggest
from pnp.geometry.plane import PT_PER_MM, Outline, area
from pnp.geometry.units import CARD_SIZES, PAPER_SIZES, parse_size
from pnp.model.game import Game
from pnp.model.piece import Face
from pnp.model.variety import varied
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.figures import Figures
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.ornaments import Ornaments
from pnp.rulebook.plates import TEMPLATE, CoverPlate, PicturedFace, Plate, fan
from pnp.rulebook.words import word

_FACES = 5
_LOGO = 100, 46  # mm, on the back cover
_BAND = 0.065  # of the page's height, for the words under a box's front
_BLEED_STEP = 6  # mm; rounding up to it lets the forms share one drawing


class Cover:
    """Its methods raise Problem."""

    def __init__(
        self,
        game: Game,
        shared: SharedArtworks,
        figures: Figures,
        ornaments: Ornaments,
        page: PageFormat,
        book: PageFormat,
    ) -> None:
        self._game, self._shared, self._figures = game, shared, figures
        self._ornaments, self._page, self._book = ornaments, page, book
        self._art, self._has_own_back = Markup(), bool(game.rulebook and game.rulebook.back)
        self._whole: Face | None = None
        self._banded = self._is_printed_elsewhere = False
        self._has_logo = False  # whether the look could set the title
        self.own_faces: list[Face] = []  # drawn for the cover alone, so no other check sees them

    def choose_art(self, wanted: Sequence[Any]) -> None:
        """One name that gives too many faces, such as a deck's, gives a few of different types."""
        subjects = self._figures.subjects(wanted, "front") if wanted else []
        pictures = [one.picture for one in subjects]
        if len(wanted) == 1 and len(pictures) > _FACES:
            catalog = self._shared.catalog
            entries = catalog.without_spoilers(catalog.select(wanted))
            pictures = [Plate.of(one.front) for one in varied(entries, 3)]
        plates = [picture for picture in pictures if isinstance(picture, Plate)]
        if len(pictures) > (_FACES if len(plates) == len(pictures) else 1):
            message = f"the cover takes up to {_FACES} faces or one image"
            raise Problem("invalid-value", f"{message}, and this gives {len(pictures)}")
        if plates:
            shown = fan([one.layers[0].shown for one in plates], 15) if plates[1:] else plates[0]
            self._art = self._figures.picture(shown, "", None)
        else:
            self._art = Markup().join(Markup('<img src="{}" alt="">').format(s) for s in pictures)

    def choose_template(self, template: str, size: Any, span: Span) -> None:
        outline = _outline(size) if size else Outline.rectangle(self._book.width, self._book.height)
        safe = min(5, 0.04 * outline.width)
        self._whole = Face(outline, template, 0, safe, "rulebook", span=span)
        self._banded = self._is_printed_elsewhere = False

    def choose_box(self, name: str, size: Any) -> None:
        if name not in self._game.boxes:
            hint = suggest(name, self._game.boxes) or "Name one of the `boxes` in game.yaml."
            raise Problem("unknown-reference", f'there is no box "{name}"', hint)
        pieces = box_pieces(self._game, name, Report(), 1)  # its faults are reported with the box
        panels = [face for piece in pieces for face in piece.front.panels()]
        front = max(panels, key=lambda f: (f.side == "front", area(f.outline.points)))
        if size:
            outline = _outline(size)
            settings: Any = front.names["box"]
            box = {**settings, "width": outline.width, "height": outline.height}
            front = replace(front, outline=outline, names={**front.names, "box": box})
        self._whole, self._banded, self._is_printed_elsewhere = front, True, not size

    def html(self, title: Markup, subtitle: Markup, emblem: Markup, *, styled: bool) -> Markup:
        """The look's cover is a picture, so one that the game's CSS has `styled` is set as text."""
        if self._whole and (drawn := self._drawn(self._whole, title)):
            return drawn
        self._banded = self._is_printed_elsewhere = False
        page = self._page
        panel = Outline.rectangle(page.width - 2 * page.edge, page.height - 2 * page.edge)
        face = look_cover(self._game, panel, title.striptags())
        is_ours = not self._game.theme.cover  # a picture of the game's own is checked
        if not (self._art or styled) and (not is_ours or self._shared.fits(face)):
            self._has_logo = is_ours
            return self._drawn(face, title, is_ours=is_ours) or self._ours(title, subtitle, emblem)
        return self._ours(title, subtitle, emblem)

    def _drawn(self, face: Face, title: Markup, *, is_ours: bool = False) -> Markup:
        """Nothing, unless the face's words can be read at this form's size."""
        game, page = self._game, self._page
        edge = 0 if page.bleed else page.edge
        band = max(_BAND * page.height, 5) if self._banded else 0
        width, height = page.width - 2 * edge, page.height - 2 * edge - band
        scale = min(width / face.outline.width, height / face.outline.height)
        spare = max(width / scale - face.outline.width, height / scale - face.outline.height) / 2
        bleed = _BLEED_STEP * math.ceil((spare + page.bleed / scale + 0.1) / _BLEED_STEP)
        face = replace(face, bleed=bleed, names={**face.names, "rulebook": word(game, "title")})
        face = self._shared.alike(face)
        if not (artwork := self._shared.one(face)):
            return Markup()
        self.own_faces = [] if is_ours or self._is_printed_elsewhere else [face]
        runs = (run for block in artwork.measurements.blocks for run in block.runs)
        smallest = min((run.size for run in runs if not run.decoration), default=math.inf)
        if page.is_small and smallest * scale < game.min_font_size - 0.01:
            return Markup()
        layers = Plate.of(PicturedFace(face, self._ornaments.corner * is_ours)).layers
        plate = CoverPlate(layers, beyond=(page.bleed, 0 if band else page.bleed))
        return Markup(
            '<section class="cover drawn" style="--band:{:.2f}mm"><div class="whole">{}</div>'
            "{}</section>"
        ).format(
            band + page.bleed if band else 0,
            self._figures.picture(plate, title.striptags(), None),
            _facts("band", word(game, "title"), _version(game)) if band else "",
        )

    def _ours(self, title: Markup, subtitle: Markup, emblem: Markup) -> Markup:
        game, art = self._game, self._art
        words = title.striptags()
        # Capitals are about two thirds of an em wide; a title that still does not fit is shrunk.
        letters = max(*map(len, words.split()), len(words) / 2, 8) if words else 8
        least = 1.2 * self._page.type_size / PT_PER_MM / self._page.unit
        return Markup(
            '<section class="cover {}">{}<div class="emblem">{}</div>'
            '<div class="heading" data-fit style="--least:{:.2f};--extra:{:.2f}"><div>'
            '<div class="kind">{}</div><div class="title">{}</div>'
            '<div class="subtitle">{}</div></div></div>'
            '<div class="art">{}</div>{}</section>'
        ).format(
            "with-art" if art else "with-emblem" if emblem else "bare",
            self._ornaments.backdrop("backdrop"),
            emblem,
            least,
            max(118 / letters - least, 0),
            word(game, "title"),
            title,
            subtitle,
            art,
            _facts("", *_facts_of(game).values()),
        )

    def back(self, title: Markup, subtitle: Markup, summary: Markup) -> Markup:
        """All that is on it but the credit."""
        game, ornaments, picture = self._game, self._ornaments, self._figures.picture
        is_scenic = ornaments.has_scenery and not (self._page.is_pocket or self._has_own_back)
        reminder = summary and Markup("<div {} data-fit>{}</div>").format(
            ornaments.reminder(), summary
        )
        name = Markup('<div class="title">{}</div>').format(title)
        if self._has_logo and ornaments.has_scenery:
            logo = ornaments.ornament("logo", *_LOGO, title=title.striptags())
            name = picture(logo, title.striptags(), None, "logo")
        return Markup(
            '{}<div class="middle{}"><div>{}{}<div class="imprint"><div class="emblem">{}</div>'
            '{}<p class="tagline">{}</p><p>{}</p></div></div></div>'
        ).format(
            "" if self._page.form == "html" else ornaments.backdrop("back"),
            " scenic" if is_scenic else "",
            ornaments.vista() if is_scenic else "",
            Markup("<div>{}</div>").format(reminder) if is_scenic else reminder,
            "" if is_scenic else picture(ornaments.badge, "", None, "badge"),
            name,
            subtitle,
            " · ".join(filter(None, (game.author, _version(game)))),
        )


def look_cover(game: Game, outline: Outline, title: str) -> Face:
    """The cover that the game's look draws. It shows no card."""
    badges = {"open-book": word(game, "title")} | _facts_of(game)
    line = " · ".join(fact.replace(" ", "\u00a0") for fact in badges.values())
    names = {"title": title, "tagline": game.subtitle, "facts": line, "badges": [*badges.items()]}
    span = game.span("theme", "cover") if game.theme.cover else None
    return Face(outline, TEMPLATE, component="rulebook", side="cover", names=names, span=span)


def _outline(size: Any) -> Outline:
    lengths = parse_size(size, {**PAPER_SIZES, **CARD_SIZES})
    return Outline.rectangle(lengths[0], lengths[-1])


def _facts(kind: str, *facts: object) -> Markup:
    spans = Markup(" ").join(Markup("<span>{}</span>").format(fact) for fact in facts if fact)
    return Markup('<div class="facts {}" data-fit><div>{}</div></div>').format(kind, spans)


def _facts_of(game: Game) -> dict[str, str]:
    """By the icons of their badges."""
    alone = str(game.players) == "1"
    players = game.players and f"{game.players} {word(game, 'player' if alone else 'players')}"
    facts = {"meeple": players, "sands-of-time": game.time, "quill-ink": _version(game)}
    return {icon: str(fact) for icon, fact in facts.items() if fact}


def _version(game: Game) -> str:
    return f"{word(game, 'version')} {game.version}" if game.version else ""
