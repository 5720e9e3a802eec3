"""The columns that name pictures or icons, and the file that each of their values means."""

from __future__ import annotations

import os
import posixpath
import re
from functools import cached_property
from pathlib import Path

from pnp.assets.icons import IconLibrary
from pnp.diagnostics import Choice, Hint, Problem, plural, quoted
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.column import BY_HEADING, Column, Designs, Role, vacant
from pnp.loading.infer.values import ARTISTS_FILES, has_words, is_address, mostly, names_picture
from pnp.loading.plan import DeckPlan
from pnp.model.game import Game
from pnp.storage.endings import PRINTABLE, UNPRINTABLE
from pnp.storage.files import normal_path
from pnp.storage.shell import command_line
from pnp.storage.subfolders import Pictures

_PLACEHOLDERS = ("-", "–", "none", "n/a", "tbd", "todo", "null", "?")
_ICON_PIXELS = 400  # a picture whose sides are longer is art, and so is one that is not square
_SLIPS = 2  # so many missing pictures are left to the checks, which suggest the nearest file


class PictureFinder:
    """Finds the file or the icon that a cell of this card file names."""

    def __init__(self, game: Game, card_file: str) -> None:
        self.files, self._aliases = game.files, game.icons
        self._folder = posixpath.dirname(normal_path(card_file))
        self._found: dict[str, str | None] = {}

    @cached_property
    def icons(self) -> IconLibrary:
        return IconLibrary(self.files, self._aliases)

    def is_icon(self, value: str) -> bool:
        return self.icons.has(value.strip("{} "))

    def path(self, value: str) -> str | None:
        """From the game's folder. The value may lack its folders and its ending, or have others."""
        if value not in self._found:
            self._found[value] = (
                None if is_address(value) or len(value) > 300 else self._seek(value)
            )
        return self._found[value]

    def has_one_like(self, value: str) -> bool:
        try:
            self.files.locate(value)
        except Problem as problem:
            return problem.code == "missing-file" and bool(problem.hint)
        return True

    def _seek(self, value: str) -> str | None:
        name = normal_path(value)
        for path in dict.fromkeys((name, posixpath.normpath(f"{self._folder or '.'}/{name}"))):
            try:
                if self.files.find(path) and not path.lower().endswith(UNPRINTABLE + ARTISTS_FILES):
                    return value if path == name else path
            except Problem:  # it leads outside the folder, and may yet be inside by its name
                continue
        if names_picture(name) and not name.lower().endswith(PRINTABLE):
            name = posixpath.splitext(name)[0]  # a twin of it may print
        endings = ("",) if names_picture(name) else PRINTABLE
        parts = [part for part in name.split("/") if part not in ("", "..")]
        # Its own folder must match: `icons/orc.png` is another picture than `art/orc.png`.
        tails = len(parts) - ("/" in name)
        for tail in ("/".join(parts[start:]) for start in range(tails)):
            spellings = dict.fromkeys((tail, tail.replace(" ", "_"), tail.replace(" ", "-")))
            paths = [
                p for one in spellings for end in endings for p in self.files.pictures(one + end)
            ]
            if paths:
                is_one = len({posixpath.splitext(path)[0] for path in paths}) == 1
                return paths[0] if is_one else None
        return None


def find_pictures(
    columns: list[Column], finder: PictureFinder, designs: Designs, *, is_bare: bool
) -> None:
    """Gives the roles image, icon and badge, and holds back the parts of another tool's frame."""
    taken = {one.role for one in columns}
    pictured = [one for one in columns if one.is_free and holds_pictures(one, finder)]
    for column in pictured:
        is_backdrop = any(word in vocab.BACKDROP for word in column.words) and len(pictured) > 1
        if is_backdrop and not designs.names(column.field):
            column.take("private", "it is a part of another design's frame")
    pictured = [one for one in pictured if one.is_free and not designs.front_names(one.field)]
    pictured.sort(key=lambda one: (_is_iconic(one), _rank(one), -len(one.distinct)))
    for column in pictured:
        is_icon = column.term in vocab.ICON
        is_art = not _is_iconic(column) or (is_icon and _are_paintings(column, finder))
        role: Role = "icon" if is_icon and "icon" not in taken else "badge"
        role = "image" if is_art and "image" not in taken else role
        is_constant = len(column.distinct) == 1 < len(column.values) == len(column.records)
        if role == "badge" and is_constant:
            column.take("private", "it names the same picture for every card")
        elif role == "badge" and not _is_iconic(column) and _rank(column) < len(vocab.IMAGE) + 1:
            column.take("private", "the cards have their picture from another column")
        else:
            column.take(role, "it names pictures")
            taken.add(column.role)
    for column in (one for one in columns if one.is_free and not designs.front_names(one.field)):
        # Under the very name of a look's field, a value that names nothing is likely a slip.
        is_meant = column.field in ("image", "icon") and not any(" " in v for v in column.sample)
        is_meant &= not is_bare or (column.field == "icon" and len(column.distinct) <= _SLIPS)
        if is_bare and column.term in vocab.ICON and not mostly(finder.is_icon, column.sample):
            is_meant |= bool(_folder_above(column.sample[:3], finder))
        _weigh_unfound(column, columns, finder, taken, is_meant=is_meant)


def find_unheaded_art(columns: list[Column], finder: PictureFinder, part: DeckPlan) -> None:
    """For named cards with no picture: a column of files' names, whatever its heading."""
    if not any(one.role == "name" for one in columns):
        return
    for column in vacant(columns, "image"):
        values = column.sample[:12]
        if column.is_prose or not column.is_worded or vocab.is_heading(column.heading):
            continue
        paths = [path for value in values if (path := finder.path(value))]
        if len(paths) < len(values) * 0.7 or any(path.startswith("icons/") for path in paths):
            continue
        if not all(value.replace(" ", "").isalpha() for value in values):
            column.take("image", "it names pictures")
        elif part.plan.is_bare:
            message = f'"{column.key}" may name pictures: there is a {quoted(paths[0])}'
            art = Choice("They are the cards' pictures", {"columns": {"image": column.key}})
            column.ask(part, "doubtful-column", message, art, column.as_printed())
        return


def holds_pictures(column: Column, finder: PictureFinder) -> bool:
    values = [value for value in column.sample if value.casefold() not in _PLACEHOLDERS]
    if mostly(names_picture, values, 0.49) and values:
        return True
    is_called = any(
        word in vocab.IMAGE or word in vocab.BACK for word in (column.term, *column.words)
    )
    is_called |= column.term in vocab.ICON or column.term in ("file", "filename", "front")
    if not is_called or column.is_prose:
        return False
    if _rank(column) <= len(vocab.IMAGE) and values and mostly(is_address, values):
        return True
    if column.term in vocab.ICON and mostly(finder.is_icon, values):
        return False
    share = 0 if column.term in vocab.IMAGE else 0.5
    return mostly(finder.path, values, share)


def _rank(column: Column) -> int:
    """How surely its heading is the art's: 0 is surest."""
    has_word = any(word in vocab.IMAGE for word in column.words)
    return vocab.IMAGE.get(column.term, len(vocab.IMAGE) + (not has_word))


def _is_iconic(column: Column) -> bool:
    return any(word in vocab.ICON or word in ("icons", "badge") for word in column.words)


def _are_paintings(column: Column, finder: PictureFinder) -> bool:
    from pnp.assets.raster import Raster

    def is_painting(value: str) -> bool:
        if not (path := finder.path(value)) or path.lower().endswith(".svg"):
            return False
        try:
            picture = Raster(finder.files.read(finder.files.locate(path)), path)
        except Problem:
            return False
        return max(picture.width, picture.height) > _ICON_PIXELS or picture.width != picture.height

    return mostly(is_painting, column.sample[:5])


def _weigh_unfound(
    column: Column,
    columns: list[Column],
    finder: PictureFinder,
    taken: set[Role],
    *,
    is_meant: bool,
) -> None:
    """For a column that is headed as art or icons, and names no picture file."""
    is_art, values = column.term in vocab.IMAGE, column.sample
    if not is_art and (column.term not in vocab.ICON or "icon" in taken):
        if _is_iconic(column) and values and all(map(finder.is_icon, values)):
            column.shown_as = {value: f"{{{value.strip('{} ')}}}" for value in column.distinct}
            column.is_fixed = True
        elif _names_lost_icons(column):
            column.take("private", "it names icons that are not here")
        return
    role: Role = "image" if is_art else "icon"
    if not values or is_meant:
        if role not in taken:
            column.take(role, BY_HEADING)
    elif "icon" not in taken and mostly(finder.is_icon, values, 0.99 if is_art else 0.5):
        column.take("icon", "it names icons")
    elif is_art and column.is_worded and not is_german_kind(column, columns):
        column.take("private", "it is a brief for the art, or names pictures that are not here")
    elif _names_lost_icons(column):
        column.take("private", "it names icons that are not here")
    taken.add(column.role)


def is_german_kind(column: Column, columns: list[Column]) -> bool:
    """`Art` is German for a kind."""
    is_german = any(one.term in vocab.GERMAN for one in columns)
    return column.term == "art" and is_german and not column.is_prose


def _names_lost_icons(column: Column) -> bool:
    """Such as `oil-well`, or a word of its own for each card. A few plain words are kinds."""
    if not any(word in vocab.ICON and word.startswith(("icon", "ikon")) for word in column.words):
        return False
    is_own = column.is_varied and len(column.distinct) > 4
    is_own &= mostly(re.compile(r"[a-z][a-z\d_-]{2,}").fullmatch, column.sample, 0.8)
    return is_own or mostly(_is_key, column.sample)


def _is_key(value: str) -> bool:
    return len(value) > 3 and has_words(value) and bool(re.fullmatch(r"\w+([-_]\w+)+", value))


def locate_pictures(column: Column, finder: PictureFinder, part: DeckPlan) -> None:
    """Notes the file that each value means, and asks about those that mean none."""
    missing = []
    for value in column.distinct:
        if column.role == "icon" and finder.is_icon(value):
            continue
        if (path := finder.path(value)) and path != value:
            column.shown_as[value] = path
        elif not path and value.casefold() in _PLACEHOLDERS:
            column.shown_as[value] = ""
        elif not path and (column.role != "icon" or names_picture(value) or part.plan.is_bare):
            missing.append(value)
    if not missing:
        return
    if "blank-pictures" not in part.deck.repair:
        above = _folder_above(missing[:3], finder) if part.plan.is_bare else ""
        is_slip = len(missing) <= _SLIPS and column.role in ("image", "icon")
        is_slip &= not part.plan.is_bare or finder.has_one_like(missing[0])
        if is_slip and not above and not is_address(missing[0]):
            return
        _ask(column, missing, above, finder, part)
    column.shown_as |= dict.fromkeys(missing, "")


def _folder_above(values: list[str], finder: PictureFinder) -> str:
    """The folder that holds both the card file and one of these pictures, if one is near."""
    root = finder.files.root
    names = [re.sub(r"^(\.\./|/)+", "", normal_path(one)) for one in values if not is_address(one)]
    for folder in list(root.parents)[:2]:
        if any(os.path.isfile(folder / name) for name in names):  # noqa: PTH113 - never raises
            return str(folder)
    # A folder called `data` or the like is part of a project, whose art is in another.
    if names and vocab.term(root.name) in vocab.GENERIC_FILE and root.parent != Path.home():
        near = Pictures(root.parent, lambda _: None)
        if any(near.ending_in(name + end) for name in names for end in ("", *PRINTABLE)):
            return str(root.parent)
    return ""


def _ask(
    column: Column, missing: list[str], above: str, finder: PictureFinder, part: DeckPlan
) -> None:
    first, noun, what = missing[0], "picture", "that cannot be found"
    remedy: str = Hint(
        "Put the pictures in the card file's folder, or in one inside it",
        "Add the pictures, or mend their names",
        ("pictures",),
    )
    start: tuple[str, ...] = ()
    if is_address(first):
        what = "on the web, which pnp does not fetch"
        remedy = "Save them beside the card file, and write each one's name in its cell"
    elif above:
        what, file = "outside the card file's folder", str(finder.files.root / column.span.file)
        start = ("pnp", "new", above, "--from", file)
        remedy = f"Make a game of the folder that holds both, and build it: {command_line(*start)}"
    elif names_picture(first) and not first.lower().endswith(PRINTABLE):
        what, remedy = "of a kind that does not print", "Save each as PNG, JPEG or SVG too"
    elif column.role == "icon" and not names_picture(first):
        noun, remedy = (
            "icon",
            Hint(
                "Choose from `pnp icons WORD`, or save your own in a folder `icons`",
                "Choose icons with the star, under Cards",
            ),
        )
    message = f'"{column.key}" names {plural(len(missing), noun)} {what}: {quoted(first, 70)}'
    message += ", …" * (len(missing) > 1)
    choices = [
        Choice("Print those cards without them", {"repair": ["blank-pictures"]}),
        Choice(remedy, command=start),
    ]
    choices = choices[::-1] if above else choices
    part.ask("missing-file", message, column.span_of(missing[0]), *choices, to_print=True)
    column.is_asked = True
