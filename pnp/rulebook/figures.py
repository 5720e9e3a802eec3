"""`figure(…)` and `cover(…)`: faces and images, sized for the form."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from pnp.diagnostics import Problem, plural
from pnp.geometry.units import describe_size, parse_length
from pnp.model.game import Game
from pnp.model.piece import Face
from pnp.rulebook.catalog import Catalog, Exhibit, varied
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.plates import PicturedFace, Plate, fan
from pnp.text import markup

_IMAGES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_COVER_FACES = 5
_GAP = 3  # mm between faces


class Figures:
    def __init__(
        self,
        game: Game,
        catalog: Catalog,
        page: PageFormat,
        book_column: float,
        look: Callable[[Face], object],
    ) -> None:
        """`book_column` is the column for which widths are written; `look` tells faces apart."""
        self._game, self._catalog, self._page = game, catalog, page
        self._book_column, self._look = book_column, look
        self.plates: list[Plate] = []  # by the number in `data-mark`
        self._cover: Markup | None = None

    def picture(self, plate: Plate, name: str, width: float | None) -> Markup:
        self.plates.append(plate)
        return plate.html(len(self.plates) - 1, name, width)

    def within(self, plate: Plate, name: str, width: float, height: float) -> Markup:
        """No larger than life, or than this."""
        box = plate.box
        return self.picture(plate, name, min(box.width, width, height * box.width / box.height))

    def figure(
        self, wanted: Sequence[Any], caption: str, labels: Any, side: str, width: Any, align: str
    ) -> Markup:
        _one_of("side", side, ("front", "back", "both"))
        _one_of("align", align, ("left", "right", "center"))
        subjects = self._subjects(wanted, side)
        texts = [str(Markup.escape(name)) if labels else "" for _, name in subjects]
        if isinstance(labels, list | tuple):
            if len(labels) != len(subjects):
                counts = f"{plural(len(subjects), 'picture')} and {plural(len(labels), 'label')}"
                raise Problem("invalid-value", f"this figure has {counts}")
            texts = [markup.to_html(self._game.card_text(str(label))) for label in labels]
        page, floats = self._page, align != "center"
        chosen = None if width is None else self._scaled(parse_length(width))
        rows = -(-len(subjects) // (3 if page.is_small else 6 if len(subjects) > 8 else 4))
        across = 1 if floats else -(-len(subjects) // rows)
        room = page.column * 0.36 if floats else (page.column - 1) / across - _GAP
        cells, widest = [], 0.0
        for (subject, name), text in zip(subjects, texts, strict=True):
            if isinstance(subject, str):
                wide = chosen or room
                image = Markup('<img src="{}" alt="" style="width:{:.2f}mm">').format(subject, wide)
            else:
                plate = fan([subject])
                ratio = plate.box.width / plate.box.height
                wide = chosen or min(room, plate.box.width, 0.38 * page.depth * ratio)
                if wide / ratio > page.depth:
                    size = describe_size(wide, wide / ratio)
                    message = f"a figure of {size} is taller than the page"
                    raise Problem("too-large", message, "Give it a smaller `width`.")
                image = self.picture(plate, name, wide)
            widest = max(widest, wide)
            cell = Markup('<div class="cell" style="width:{:.2f}mm">{}<span>{}</span></div>')
            cells.append(
                cell.format(max(wide, min(room, 18)) if text else wide, image, Markup(text))
            )
        words = markup.to_html(self._game.card_text(caption))
        below = Markup("<figcaption>{}</figcaption>").format(words)
        style = f"width:{max(widest, min(room, 24)):.2f}mm" if floats else ""
        return Markup('<figure class="{}" style="{}">{}{}</figure>').format(
            align, style, Markup().join(cells), below if caption else ""
        )

    def choose_cover(self, wanted: Sequence[Any]) -> None:
        subjects = [subject for subject, _ in self._subjects(wanted, "front")] if wanted else []
        faces = [subject for subject in subjects if isinstance(subject, PicturedFace)]
        if len(subjects) > (_COVER_FACES if len(faces) == len(subjects) else 1):
            message = f"the cover takes up to {_COVER_FACES} faces or one image"
            raise Problem("invalid-value", f"{message}, and this gives {len(subjects)}")
        if faces:
            self._cover = self.picture(fan(faces), "", None)
        else:
            self._cover = Markup().join(Markup('<img src="{}" alt="">').format(s) for s in subjects)

    def cover(self) -> Markup:
        """What was chosen, or else a few of the cards or die faces."""
        if self._cover is not None:
            return self._cover
        game, entries = self._game, []
        for name in game.decks or list(game.dice):
            try:
                entries += self._catalog.component(name)
            except Problem:  # a bad die is reported where it is made
                continue
        shapes = [entry.front.face.outline.shape for entry in entries]
        alike = [entry for entry, shape in zip(entries, shapes, strict=True) if shape == shapes[0]]
        faces = [entry.front for entry in varied(alike, 3)]
        return self.picture(fan(faces, 15), "", None) if faces else Markup()

    def _scaled(self, width: float) -> float:
        if not 1 <= width <= self._book_column:
            raise Problem(
                "too-large" if width > 1 else "invalid-value",
                f"a figure cannot be {describe_size(width)} wide",
                f"The page has room for 1 to {int(self._book_column)} mm.",
            )
        return width * min(self._page.column / self._book_column, 1)

    def _subjects(self, wanted: Sequence[Any], side: str) -> list[tuple[PicturedFace | str, str]]:
        """Each face or image address, and its name."""
        subjects: list[tuple[PicturedFace | str, str]] = []
        backs = set()
        for one in wanted:
            if isinstance(one, str) and one.lower().endswith(_IMAGES):
                subjects.append((image_address(self._game, one), ""))
                continue
            for entry in self._catalog.select(one):
                if side != "back":
                    subjects.append((entry.front, self._name(entry)))
                if side == "front":
                    continue
                if not entry.back:
                    raise Problem("unknown-reference", f'"{entry.card.name}" has no back')
                if side == "both" or (look := self._look(entry.back.face)) not in backs:
                    subjects.append((entry.back, self._name(entry)))
                    backs |= {look} if side == "back" else set()
        if not subjects:
            hint = 'Name a card, as in figure("Camel Train"), or check the selection.'
            raise Problem("unknown-reference", "there is nothing to show here", hint)
        return subjects

    def _name(self, entry: Exhibit) -> str:
        fields = entry.card.fields
        if entry.component in self._game.dice and not fields.get("name"):
            return markup.plain(f"{fields['value']} {fields['text']}").strip()
        return entry.card.name


def image_address(game: Game, name: str) -> str:
    """Raises Problem unless the game has this file."""
    game.files.locate(name, bundled=True)
    return quote(name.strip().replace("\\", "/"))


def _one_of(option: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        hint = f"Use {', '.join(choices[:-1])} or {choices[-1]}."
        raise Problem("invalid-value", f'`{option}` cannot be "{value}"', hint)
