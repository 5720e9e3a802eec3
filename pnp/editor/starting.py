"""The start page's work: from dropped files, a link or an example to an open game."""

from __future__ import annotations

import os
import shutil
import threading
from itertools import count
from pathlib import Path

from pnp import limits, resources
from pnp.diagnostics import Problem, Report
from pnp.editing.folder import Folder, safe_name
from pnp.editing.store import Store
from pnp.editing.trees import tree_text
from pnp.editor.desk import Desk
from pnp.editor.requests import Begin
from pnp.loading.readers.suffixes import SUFFIXES
from pnp.loading.source import find_source, is_game_file
from pnp.model.picture_face import is_picture
from pnp.model.values import slug
from pnp.pipeline.options import Options
from pnp.pipeline.starter import new_game
from pnp.preview.views import Json
from pnp.storage.decoding import CODE_PAGES
from pnp.storage.download import is_link


class Start:
    """New games get a new folder inside `home`. Every method raises Problem or GameError."""

    def __init__(self, source: str | None, home: Path, scratch: Path, options: Options) -> None:
        self.desk: Desk | None = None
        self._source, self._home, self._options = source, home, options
        self._dropped = scratch / "dropped"
        self._dropped_bytes = 0
        self._lock = threading.Lock()

    @property
    def opened(self) -> Desk:
        if self.desk is None:
            raise Problem("missing-file", "no game is open yet")
        return self.desk

    def open_given(self) -> None:
        """A card file, a folder of pictures or an example is only offered on the start page."""
        if self._source and is_game_file(path := find_source(self._source)):
            by_name = path.is_relative_to(resources.EXAMPLES)
            if not by_name or path.is_relative_to(Path(self._source).resolve()):
                self.desk = Desk(path, self._options)

    def close(self) -> None:
        if self.desk:
            self.desk.close()

    def greeting(self) -> Json:
        return {
            "open": self.desk is not None,
            "home": str(self._home),
            "offer": self._source or "",
            "examples": resources.example_names(),
            "uploadBytes": limits.UPLOAD_BYTES,
        }

    def forget_dropped(self) -> None:
        with self._lock:
            shutil.rmtree(self._dropped, ignore_errors=True)
            self._dropped_bytes = 0

    def drop(self, name: str, data: bytes) -> None:
        with self._lock:
            self._dropped_bytes += len(data) + 4096  # even an empty file takes room
            if self._dropped_bytes > limits.DROPPED_BYTES:
                message = f"these files are over {limits.DROPPED_BYTES // limits.MB} MB"
                raise Problem("limit-exceeded", message, "Run `pnp edit` on their folder instead.")
            path = Folder(self._dropped).path("/".join(map(safe_name, name.split("/"))))
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
            except OSError as error:
                raise Problem("cannot-write", f'cannot take "{name}": {error.strerror}') from error

    def begin(self, asked: Begin) -> Json:
        with self._lock:
            if self.desk:
                raise Problem("cannot-edit", "a game is open already", "Reload this page.")
            source = self._asked_source(asked)
            is_game = isinstance(source, Path) and is_game_file(source)
            stem = (
                ""
                if not isinstance(source, Path)
                else source.parent.name
                if is_game
                else source.stem
            )
            folder, report = self._free_folder(asked.title or stem), Report()
            if isinstance(source, Path) and not asked.dropped and not is_game:
                folder = source.parent  # the user's own file stays the one that is edited
            reading = dict[str, object](asked.reading.items())
            new_game(folder, report, source, reading, mend_later=True)
            if asked.dropped and isinstance(source, Path) and source.is_file() and not is_game:
                self._keep_spare_pictures(source.parent, folder)
            settings = find_source(folder)
            if title := asked.title.strip():
                _retitle(settings, title)
            self.desk = Desk(settings, self._options)
        return {"designed": is_game, "notes": [found.as_json() for found in report]}

    def encodings(self, _asked: Begin) -> dict[str, str]:
        """The encodings to choose from, each with its region."""
        return CODE_PAGES

    def _asked_source(self, asked: Begin) -> str | Path | None:
        return self._dropped_source() if asked.dropped else self._named_source(asked.source)

    def _named_source(self, name: str) -> str | Path | None:
        if not name or is_link(name):
            return name or None
        if name == self._source:
            return find_source(name)
        if name in resources.example_names():
            return find_source(resources.EXAMPLES / name)
        hint = "Copy the sheet's whole address, from https:// on."
        raise Problem("invalid-value", "that is not a link", hint)

    def _dropped_source(self) -> Path:
        """The game's settings, or else the card file, or else the folder of pictures."""
        paths = (path for path in self._dropped.rglob("*") if path.is_file())
        files = sorted(paths, key=lambda path: (len(path.parts), path))
        tables = [path for path in files if path.suffix.lower() in SUFFIXES]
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

    def _keep_spare_pictures(self, beside: Path, game: Path) -> None:
        """Those that no card names yet. Each keeps its folder, or else goes in art/."""
        for path in sorted(self._dropped.rglob("*")):
            name = path.relative_to(beside if path.is_relative_to(beside) else self._dropped)
            copy = game / name if name.parent.name else game / "art" / name
            if is_picture(path.name) and not (game / name).exists() and not copy.exists():
                try:
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, copy)
                except OSError as error:
                    message = f'cannot take "{name.as_posix()}": {error.strerror}'
                    raise Problem("cannot-write", message) from error

    def _free_folder(self, title: str) -> Path:
        stem = slug(title)[:60] or "my-game"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return next(self._home / name for name in names if not os.path.lexists(self._home / name))


def _retitle(settings: Path, title: str) -> None:
    """The folder's name has lost the title's accents and marks, and a copy has its old title."""
    store = Store(settings.parent)
    file = store.read(settings.name)
    retitled = tree_text(file.name, file.text).set(("title",), title)
    store.write("Name the game", [file.with_text(retitled.text)])
