"""The start page's work: from dropped files, a link or an example to an open game."""

from __future__ import annotations

import os
import shutil
import threading
from itertools import count, islice
from pathlib import Path
from typing import Annotated, TypedDict

from pydantic import Field, JsonValue

from pnp import limits, resources
from pnp.diagnostics import Problem, Report
from pnp.editing.folder import Folder, safe_name
from pnp.editing.trees import tree_text
from pnp.editor.api import Label, Request
from pnp.editor.open_game import OpenGame
from pnp.editor.recent import ListedGame, listed_games, note_opened, settings_in
from pnp.loading.plan import DeckSettings, answered
from pnp.loading.settings import FOR_DECKS
from pnp.loading.source import find_source, is_game_file
from pnp.model.picture_face import is_picture
from pnp.model.values import slug
from pnp.pipeline.options import Options
from pnp.pipeline.starter import new_game
from pnp.storage.decoding import CODE_PAGES
from pnp.storage.download import is_link
from pnp.storage.endings import CARD_FILES
from pnp.storage.files import Files
from pnp.storage.subfolders import folded

_FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")


class Begin(Request):
    """Makes a game of the dropped files, or else of `source`: a link, an example or the offer.

    `answers` are settings for its decks, which say how the cards are read. One that has a
    "deck" is for that deck alone.
    """

    title: Label = ""
    source: Annotated[str, Field(max_length=4000)] = ""
    dropped: bool = False
    answers: list[dict[str, JsonValue]] = Field(default_factory=list, max_length=200)


class Begun(TypedDict):
    """`view` is the one to open. A dropped card file is now a `copy`."""

    view: str
    copy: bool


class Encoding(TypedDict):
    """`lines` are some of the card file's, as it would read them."""

    name: str
    region: str
    lines: list[str]


class Start:
    """New games get a new folder inside `home`. Every method raises Problem or GameError."""

    def __init__(self, source: str | None, home: Path, scratch: Path, options: Options) -> None:
        self.game: OpenGame | None = None
        self.source, self._options = source, options
        self.home = home.parent if settings_in(home) else home  # no game goes inside another
        self._dropped = scratch / "dropped"
        self._dropped_bytes = 0
        self._given: dict[str, str] = {}  # each dropped file's own name, by the one it has here
        self._lock = threading.Lock()

    def open_given(self) -> None:
        """A card file, a folder of pictures or an example is only offered on the start page."""
        if self.source and is_game_file(path := find_source(self.source)):
            by_name = path.is_relative_to(resources.EXAMPLES)
            if not by_name or path.is_relative_to(Path(self.source).resolve()):
                self._open(path)

    def games(self) -> list[ListedGame]:
        return listed_games(self.home, *[self.game.settings.resolve().parent] if self.game else [])

    def open_listed(self, folder: str) -> None:
        with self._lock:
            is_listed = any(one["folder"] == folder for one in self.games())
            if not is_listed or not (settings := settings_in(Path(folder))):
                raise Problem("missing-file", f"there is no longer a game in {folder}")
            if not self.game or self.game.settings.resolve() != settings:
                self._open(settings)

    def _open(self, settings: Path) -> None:
        """It takes the place of the game that was open."""
        last, self.game, self.source = self.game, OpenGame(settings, self._options), None
        note_opened(settings.parent)
        if last:
            last.close()

    def close(self) -> None:
        if self.game:
            self.game.close()

    def forget_dropped(self) -> None:
        with self._lock:
            shutil.rmtree(self._dropped, ignore_errors=True)
            self._dropped_bytes, self._given = 0, {}

    def drop(self, name: str, data: bytes) -> None:
        with self._lock:
            self._dropped_bytes += len(data) + 4096  # even an empty file takes room
            if self._dropped_bytes > limits.DROPPED_BYTES:
                message = f"these files are over {limits.DROPPED_BYTES // limits.MB} MB"
                raise Problem("limit-exceeded", message, "Run `pnp edit` on their folder instead.")
            tidy = "/".join(map(safe_name, name.split("/")))
            if (other := self._given.setdefault(folded(tidy), name)) != name:
                message = f'"{other}" and "{name}" would be one file on some computers'
                raise Problem("duplicate-key", message, "Rename one of them, and drop them again.")
            path = Folder(self._dropped).path(tidy)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            except OSError as error:
                raise Problem("cannot-write", f'cannot take "{name}": {error.strerror}') from error

    def begin(self, asked: Begin) -> Begun:
        with self._lock:
            source = self._asked_source(asked)
            is_game = isinstance(source, Path) and is_game_file(source)
            stem = (
                ""
                if not isinstance(source, Path)
                else source.parent.name
                if is_game
                else source.stem
            )
            folder = self._free_folder(asked.title or stem)
            if isinstance(source, Path) and not asked.dropped and not is_game:
                folder = source.parent  # the user's own file stays the one that is edited
            new_game(folder, Report(), source, _reading(asked.answers), mend_later=True)
            is_file = isinstance(source, Path) and source.is_file() and not is_game
            if asked.dropped and is_file and isinstance(source, Path):
                self._keep_spare_art(source.parent, folder)
            settings = find_source(folder)
            # A file's name that was typed with capitals and marks is a title as it stands.
            named = stem if not is_game and " " in stem and not stem.islower() else ""
            if title := asked.title.strip() or named:
                _retitle(settings, title)
            self._open(settings)
        is_pictures = isinstance(source, Path) and source.is_dir()
        view = "design" if is_game or not source else "proof" if is_pictures else "sheet"
        return Begun(view=view, copy=asked.dropped and is_file)

    def encodings(self, asked: Begin) -> list[Encoding]:
        """Those to choose from. A link's have no samples."""
        with self._lock:
            path = self._asked_source(asked)
            data = Files(path.parent).read(path) if isinstance(path, Path) else b""
        lines = list(islice((line for line in data.splitlines() if not line.isascii()), 3))
        return [
            Encoding(
                name=name, region=region, lines=[one.decode(name, "replace")[:200] for one in lines]
            )
            for name, region in CODE_PAGES.items()
        ]

    def _asked_source(self, asked: Begin) -> str | Path | None:
        return self._dropped_source() if asked.dropped else self._named_source(asked.source)

    def _named_source(self, name: str) -> str | Path | None:
        if not name or is_link(name):
            return name or None
        if name == self.source:
            return find_source(name)
        if name in resources.example_names():
            return find_source(resources.EXAMPLES / name)
        hint = "Copy the sheet's whole address, from https:// on."
        raise Problem("invalid-value", "that is not a link", hint)

    def _dropped_source(self) -> Path:
        """The game's settings, or else the card file, or else the folder of pictures."""
        paths = (path for path in self._dropped.rglob("*") if path.is_file())
        files = sorted(paths, key=lambda path: (len(path.parts), path))
        tables = [path for path in files if path.suffix.lower() in CARD_FILES]
        pictures = [path for path in files if is_picture(path.name)]
        if game := next(filter(is_game_file, files), None):
            return game
        # A readme, or a program's settings, among pictures is no card file.
        tables = [path for path in tables if path.suffix.lower() != ".txt" or not pictures]
        if len(tables) > 1:
            names = ", ".join(path.name for path in tables[:6])
            hint = "Drop one of them, with its pictures. More decks can be added later."
            raise Problem("invalid-value", f"there are several card files: {names}", hint)
        if tables:
            return tables[0]
        if not pictures:
            hint = "Drop a .csv, .tsv, .xlsx, .ods, .json or .yaml file, or pictures."
            raise Problem("unsupported-format", "there are no cards among these files", hint)
        folder = Path(os.path.commonpath([path.parent for path in pictures]))
        if folder == self._dropped:
            loose = list(folder.iterdir())
            (folder := folder / Folder(folder).free_name("cards")).mkdir()
            for path in loose:
                path.rename(folder / path.name)
        return folder

    def _keep_spare_art(self, beside: Path, game: Path) -> None:
        """Copies the dropped fonts, and the pictures that no card names yet, into the game.

        A picture keeps its folder, or else goes in art/. Fonts go in fonts/.
        """
        for path in sorted(self._dropped.rglob("*")):
            name = path.relative_to(beside if path.is_relative_to(beside) else self._dropped)
            copy = game / name if name.parent.name else game / "art" / name
            if path.suffix.lower() in _FONTS:
                copy = game / (name := Path("fonts", path.name))
            is_wanted = is_picture(path.name) or path.suffix.lower() in _FONTS
            if is_wanted and not (game / name).exists() and not copy.exists():
                try:
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, copy)
                except OSError as error:
                    message = f'cannot take "{name.as_posix()}": {error.strerror}'
                    raise Problem("cannot-write", message) from error

    def _free_folder(self, title: str) -> Path:
        stem = slug(title)[:60] or "my-game"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(self.home / name for name in names if not os.path.lexists(self.home / name))


def _reading(answers: list[dict[str, JsonValue]]) -> DeckSettings:
    """As the flags of `pnp new` would be."""
    by_deck: dict[str, DeckSettings] = {"": {}}
    for answer in map(dict, answers):
        deck = str(answer.pop("deck", None) or "")
        by_deck[deck] = answered(by_deck.get(deck, {}), answer)
    return by_deck.pop("") | {FOR_DECKS: by_deck}


def _retitle(settings: Path, title: str) -> None:
    """The folder's name has lost the title's accents and marks, and a copy has its old title."""
    folder = Folder(settings.parent)
    file, path = folder.file(settings.name), folder.path(settings.name)
    retitled = tree_text(file.name, file.text).set(("title",), title)
    folder.replace({path: file.data}, {path: file.with_text(retitled.text).data})
