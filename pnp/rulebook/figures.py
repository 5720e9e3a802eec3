"""`figure(…)` and `setup(…)`: faces and images, sized for the form."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from textwrap import wrap
from typing import Any, NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from pnp.diagnostics import Problem, plural
from pnp.geometry.plane import PT_PER_MM, Outline, Point, Transform
from pnp.geometry.units import describe_size, parse_length
from pnp.model.game import Game
from pnp.model.piece import Face, Sheet
from pnp.render.compose import compose
from pnp.rulebook import callouts
from pnp.rulebook.arranging import Group, labels_of, overhang_of, plate_of
from pnp.rulebook.catalog import Exhibit, SharedArtworks
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.options import angle, one_of
from pnp.rulebook.plates import TEMPLATE, PicturedFace, Pin, Plate, elastic, scalable
from pnp.rulebook.styles import colors
from pnp.storage.endings import PRINTABLE
from pnp.text import markup

_GAP = 3  # mm between faces
_USUAL_DEPTH = 0.26  # of the page, for a picture whose width is not given
_MOST_GROWTH = 2.0  # of such a picture, to fill its page
_PINNED_DEPTH, _PINNED_GROWTH = 0.42, 1.45  # the same for one with pins, which grow with it
_CALLED_OUT_DEPTH = 0.47  # it is there to be read
_DEEPER_TABLE, _DEEPER_UNDER_HAND = 16, 7  # mm on A5
_KEYS_BESIDE, _KEY_BESIDE = 4, 15  # of a legend beside a held hand, and the letters of each
_FLANKED = 0.6  # of the column, at most, for a face with its callouts' words on either side
_FLANK_LINES, _LETTER = 3, 0.54  # of each callout there; the width of a letter, in ems


class Subject(NamedTuple):
    picture: Plate | str  # or an image's address
    name: str


class Figures:
    """Its methods raise Problem."""

    def __init__(self, shared: SharedArtworks, page: PageFormat, book_column: float) -> None:
        """`book_column` is the column for which widths are written."""
        self._game, self._catalog, self._page = shared.renderer.game, shared.catalog, page
        self._book_column, self._shared = book_column, shared
        self.plates: list[Plate] = []  # by the number in `data-mark`
        self.face_down: dict[int, tuple[str, PicturedFace]] = {}  # such a plate's deck and back
        self._colors = colors(self._game)

    def composed(self, sheets: Sequence[Sheet]) -> bytes:
        """The PDF of sheets that hold its plates, or other faces of the game's."""
        placed = (one.art for sheet in sheets for one in sheet.placements)
        return compose(sheets, self._shared.of(art for art in placed if isinstance(art, Face)))

    def picture(self, plate: Plate, name: str, width: float | None, kind: str = "") -> Markup:
        self.plates.append(plate)
        return plate.html(len(self.plates) - 1, name, width, kind)

    def within(self, plate: Plate, name: str, width: float, height: float) -> Markup:
        """No larger than life, or than this. It grows with its page, but never past `width`."""
        box = plate.box
        image = self.picture(plate, name, min(box.width, width, height * box.width / box.height))
        return image.replace(Markup('style="'), Markup(f'style="max-width:{width:.2f}mm;'))

    def figure(self, wanted: Sequence[Any], options: dict[str, Any]) -> Markup:
        align, labels, width = options["align"], options["labels"], options["width"]
        one_of("align", align, ("left", "right", "center"))
        subjects = self.subjects(wanted, options["side"], solid=bool(options["solid"]))
        subjects = _turned(subjects, options["turn"])
        if options["callouts"] is not None:
            return self._called_out(subjects, options)
        texts = [Markup.escape(name if labels else "") for _, name in subjects]
        if isinstance(labels, list | tuple):
            texts = [self._words(label) for label in _one_each(subjects, labels, "label")]
        page, floats = self._page, align != "center"
        chosen = None if width is None else self._scaled(parse_length(width))
        if (
            chosen
            and not floats
            and len(subjects) * (parse_length(width) + _GAP) <= self._book_column
        ):
            chosen = min(chosen, max((page.column - 1) / len(subjects) - _GAP, 1))  # still one row
        rows = -(-len(subjects) // (3 if page.is_small else 6 if len(subjects) > 8 else 4))
        across = 1 if floats else -(-len(subjects) // rows)
        room = (
            page.column * (0.36 if page.is_small else 0.43)
            if floats
            else (page.column - 1) / across - _GAP
        )
        cells, widest, tallest, most = [], 0.0, 0.0, _MOST_GROWTH
        for (subject, name), text in zip(subjects, texts, strict=True):
            if isinstance(subject, str):
                wide = (chosen or room) * page.pictures
                image = Markup('<img src="{}" alt="" style="width:{:.2f}mm">').format(subject, wide)
            else:
                wide = self._width(subject, chosen, room, _PINNED_DEPTH if floats else _USUAL_DEPTH)
                image = self.picture(subject, name, wide)
                tallest = max(tallest, wide * subject.box.height / subject.box.width)
                most = min(most, min(room, subject.box.width) / wide)
            widest = max(widest, wide)
            least = max(wide, min(room, 18)) if text else 0  # so that a label keeps its lines
            cell = Markup('<div class="cell" style="{};min-width:{:.2f}mm">{}<span>{}</span></div>')
            cells.append(cell.format(scalable("width", wide), least, image, text))
        style = scalable("width", max(widest, min(room, 24))) if floats else ""
        if not (floats or chosen or page.form == "html"):  # rows of even length, at any scale
            for at in reversed(range(across, len(cells), across)):
                cells.insert(at, Markup("<br>"))
        is_fixed = floats or chosen or any(isinstance(s, str) for s, _ in subjects)
        give = Markup() if is_fixed else elastic(rows * tallest, most)
        if floats and tallest and not chosen and len(subjects) == 1:
            give = Markup(' data-card="{:.1f} {:.1f}"').format(widest, tallest)
        return self._figure(align, style, Markup().join(cells), options["caption"], give)

    def setup(self, table: Group, caption: str, width: Any) -> Markup:
        """Groups with the same label share its number."""
        plate, page = plate_of(table), self._page
        chosen = None if width is None else self._scaled(parse_length(width))
        room = (0.95 if page.is_pictured else 0.9) * page.column
        wide = min(self._width(plate, chosen, room, _PINNED_DEPTH), room)
        texts = list(dict.fromkeys(text for text, _ in labels_of(table)))
        rooms = [(texts.index(text) + 1, box) for text, box in labels_of(table)]
        radius = self._pin_radius * plate.box.width / wide
        pale = partial(self._pin, is_pale=True)  # unlike the numbers of the steps above
        plate = callouts.numbered(plate, rooms, radius, pale)
        picture = Markup('<div class="tabletop" data-held="{:.2f}">{}</div>').format(
            overhang_of(table) / plate.box.height,
            self.picture(plate, caption, wide),
        )
        most = min(_PINNED_GROWTH, min(room, plate.box.width) / wide)
        give = Markup() if chosen else elastic(wide * plate.box.height / plate.box.width, most)
        is_brief = len(texts) <= _KEYS_BESIDE and max(map(len, [*texts, ""])) <= _KEY_BESIDE
        is_held = overhang_of(table) * wide / plate.box.width > _KEYS_BESIDE * 2 * self._pin_radius
        kind = " held" if is_held and is_brief and len(caption) <= 3 * _KEY_BESIDE else ""
        if page.is_pictured:  # its table may deepen, to fill the page
            deeper = _DEEPER_UNDER_HAND if kind else _DEEPER_TABLE
            give += Markup(' data-give="{:.1f}"').format(deeper * page.art_scale)
        return self._figure(f"center setup{kind}", "", picture + self._legend(texts), caption, give)

    def subjects(self, wanted: Sequence[Any], side: str, *, solid: bool = False) -> list[Subject]:
        one_of("side", side, ("front", "back", "both"))
        subjects, backs = list[Subject](), set()
        for one in wanted:
            if isinstance(one, Group):
                subjects.append(Subject(plate_of(one), "".join(t for t, _ in labels_of(one))))
                continue
            if isinstance(one, str) and one.lower().endswith(PRINTABLE):
                subjects.append(Subject(image_address(self._game, one), ""))
                continue
            for entry in self._catalog.pieces(one) if solid else self._catalog.select(one):
                name = self._name(entry)
                if solid and self._catalog.is_die(entry):
                    subjects.append(Subject(self._catalog.solid(entry), name))
                    continue
                if side != "back":
                    subjects.append(Subject(Plate.of(entry.front), name))
                if side == "front":
                    continue
                if not entry.back:
                    raise Problem("unknown-reference", f'"{entry.card.name}" has no back')
                appearance = self.appearance(entry.back) if side == "back" else None
                if side == "both" or appearance not in backs:
                    subjects.append(Subject(Plate.of(entry.back), name))
                    backs.add(appearance)
        if not subjects:
            hint = 'Name a card, as in figure("Camel Train"), or check the selection.'
            raise Problem("unknown-reference", "there is nothing to show here", hint)
        return subjects

    def appearance(self, shown: PicturedFace) -> str | None:
        """Equal for faces that print alike; None for one that cannot be drawn."""
        drawn = self._shared.one(shown.face)
        return drawn.appearance if drawn else None

    def _called_out(self, subjects: list[Subject], options: dict[str, Any]) -> Markup:
        parts, plate, page = options["callouts"], subjects[0].picture, self._page
        hint = 'Write figure("Camel Train", callouts={"cost": "What you pay"}).'
        if not (isinstance(parts, dict) and parts):
            raise Problem("invalid-value", "`callouts` gives words for each part of a face", hint)
        if len(subjects) > 1 or isinstance(plate, str) or len(plate.layers) > 1:
            raise Problem("invalid-value", "`callouts` takes one face", hint)
        if not (artwork := self._shared.one(plate.layers[0].shown.face)):
            return Markup()  # the face's own fault is reported
        width, margins = options["width"], 2 * callouts.MARGIN * self._pin_radius
        chosen = None if width is None else self._scaled(parse_length(width))
        wide = min(
            self._width(plate, chosen, 0.48 * page.column, _CALLED_OUT_DEPTH), page.column - margins
        )
        scale = wide / plate.box.width
        lines = self._flank_lines(parts.values()) if wide + margins < _FLANKED * page.column else 0
        radius, apart = self._pin_radius / scale, max(2.3, 1.95 * lines + 0.6)
        plate = callouts.called_out(plate, artwork, [*map(str, parts)], radius, self._pin, apart)
        wide = plate.box.width * scale
        flanks = self._flanks(plate, parts.values()) if lines else ""
        picture = Markup('<div class="part" style="{}">{}{}</div>').format(
            scalable("width", wide), self.picture(plate, subjects[0].name, wide), flanks
        )
        kind = " flanked" if lines else " beside" if wide < 0.62 * page.column else ""
        most = min(_PINNED_GROWTH, 1 / scale, (_FLANKED if lines else 0.62) * page.column / wide)
        give = Markup() if chosen else elastic(plate.box.height * scale, most)
        content = picture + ("" if lines else self._legend(parts.values()))
        return self._figure(f"center callouts{kind}", "", content, options["caption"], give)

    def _flank_lines(self, texts: Iterable[str]) -> int:
        """The most lines that one of them takes beside its pin; 0 if they need a legend."""
        page = self._page
        letters = (1 - _FLANKED) / 2 * page.column * PT_PER_MM / (_LETTER * page.type_size)
        wrapped = [wrap(markup.plain(text), int(letters), break_long_words=False) for text in texts]
        is_brief = all(len(line) <= letters for lines in wrapped for line in lines)
        most = max(map(len, wrapped)) if page.is_pictured and is_brief else 0
        return most if most <= _FLANK_LINES and most * len(wrapped) <= 4 * _FLANK_LINES else 0

    def _flanks(self, plate: Plate, texts: Iterable[str]) -> Markup:
        box, width = plate.box, (1 - _FLANKED) / 2 * self._page.column
        flank = Markup('<div class="flank" style="{}:100%;top:{:.1f}%;width:{:.1f}mm;{}">{}</div>')
        return Markup().join(
            flank.format(
                "right" if (is_left := pin.at[0] < box.center[0]) else "left",
                100 * (pin.at[1] - box.y) / box.height,
                width,
                "text-align:right" if is_left else "",
                self._words(text),
            )
            for pin, text in zip(plate.pins, texts, strict=True)
        )

    def _pin(self, number: int, at: Point, radius: float, *, is_pale: bool = False) -> Pin:
        names = {"colors": self._colors, "unit": 1, "number": number, "is_pale": is_pale}
        face = Face(Outline.rectangle(6, 6), TEMPLATE, 0, 0, "rulebook", side="pin", names=names)
        return Pin(face, at, radius, ink=self._colors["bar"])

    def _figure(
        self, kind: str, style: str, content: Markup, caption: str, give: str = ""
    ) -> Markup:
        below = Markup("<figcaption>{}</figcaption>").format(self._words(caption))
        return Markup('<figure class="{}" style="{}"{}>{}{}</figure>').format(
            kind, style, give, content, below if caption else ""
        )

    def _legend(self, texts: Iterable[str]) -> Markup:
        key = Markup('<div class="key"><b class="pin">{}</b> {}</div>')
        keys = Markup().join(key.format(n, self._words(text)) for n, text in enumerate(texts, 1))
        return Markup('<div class="legend">{}</div>').format(keys) if keys else keys

    def _words(self, text: Any) -> Markup:
        return Markup(markup.to_html(self._game.card_text(str(text))))

    @property
    def _pin_radius(self) -> float:
        """In mm on the page. A phone shows the page's column at about two thirds of its size."""
        size = max(
            (0.95 if self._page.is_pictured else 0.82) * self._page.type_size,
            self._game.min_font_size,
        )
        return size / PT_PER_MM / 1.3 * (1.4 if self._page.form == "html" else 1)

    def _width(self, plate: Plate, chosen: float | None, room: float, depth: float) -> float:
        """`depth` is the share of the page's that it may take unasked."""
        page, ratio = self._page, plate.box.width / plate.box.height
        if page.form == "html":  # the page has no foot, and a card is read at life size
            return min(plate.box.width, page.column)
        wide = (chosen or min(room, plate.box.width, depth * page.depth * ratio)) * page.pictures
        if wide / ratio > page.depth:
            message = f"a figure of {describe_size(wide, wide / ratio)} is taller than the page"
            if page.is_small:
                return 0.8 * page.depth * ratio
            raise Problem("too-large", message, "Give it a smaller `width`.")
        return wide

    def _scaled(self, width: float) -> float:
        if not 1 <= width <= self._book_column:
            raise Problem(
                "too-large" if width > 1 else "invalid-value",
                f"a figure cannot be {describe_size(width)} wide",
                f"The page has room for 1 to {int(self._book_column)} mm.",
            )
        return width * min(self._page.column / self._book_column, 1)

    def _name(self, entry: Exhibit) -> str:
        fields = entry.card.fields
        if self._catalog.is_die(entry) and not fields.get("name"):
            return markup.plain(f"{fields['value']} {fields['text']}").strip()
        return entry.card.name


def image_address(game: Game, name: str) -> str:
    """Raises Problem unless the game has this file."""
    game.files.locate(name, bundled=True)
    return quote(name.strip().replace("\\", "/"))


def _turned(subjects: list[Subject], turn: Any) -> list[Subject]:
    is_list = isinstance(turn, list | tuple)
    turns = _one_each(subjects, turn, "turn") if is_list else [turn] * len(subjects)
    turned = []
    for (picture, name), degrees in zip(subjects, map(angle, turns), strict=True):
        if isinstance(picture, Plate):
            picture = picture.moved(Transform.turn(degrees))
        elif degrees:
            raise Problem("invalid-value", "`turn` turns the game's pieces, and not an image file")
        turned.append(Subject(picture, name))
    return turned


def _one_each(subjects: list[Subject], given: Sequence[Any], noun: str) -> Sequence[Any]:
    if len(given) != len(subjects):
        counts = f"{plural(len(subjects), 'picture')} and {plural(len(given), noun)}"
        raise Problem("invalid-value", f"this figure has {counts}")
    return given
