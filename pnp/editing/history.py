"""Every version of a file that the editor has replaced, kept outside the game's folder."""

from __future__ import annotations

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pnp import limits
from pnp.diagnostics import Problem
from pnp.editing.file import digest_of
from pnp.storage.files import digest

State = Literal["done", "undone", "dropped"]  # a dropped step was undone, and cannot be redone

_NOTES_KEPT = 200  # of each kind
_SCHEMA = """
PRAGMA auto_vacuum = FULL;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
CREATE TABLE IF NOT EXISTS steps (
    id INTEGER PRIMARY KEY AUTOINCREMENT, label, view, deck, merge, time, state, files, folders
);
CREATE TABLE IF NOT EXISTS versions (digest PRIMARY KEY, data);
CREATE TABLE IF NOT EXISTS notes (kind, name, data, UNIQUE (kind, name));
"""
_UNUSED_VERSIONS = """
DELETE FROM versions WHERE digest NOT IN (
    SELECT atom FROM steps, json_tree(steps.files) WHERE atom IS NOT NULL
)"""


@dataclass
class Step:
    """One change, which is undone as a whole."""

    label: str
    view: str = ""  # where it was made, and so where it is undone
    deck: str = ""
    merge: str | None = None  # steps in a row that have the same one are joined
    time: float = field(default_factory=time.time)
    state: State = "done"
    files: dict[str, tuple[str, str]] = field(default_factory=dict)  # digests, before and after
    folders: list[str] = field(default_factory=list)  # that were made for it
    id: int | None = None


def history_file(game: Path) -> Path:
    from platformdirs import user_data_path

    folder = os.environ.get("PNP_CONFIG_DIR") or user_data_path("pnp", appauthor=False)
    return Path(folder) / "history" / f"{digest(os.fsencode(game.resolve()))}.sqlite"


class EditHistory:
    """Use it from one thread at a time. With no file that can be opened, it is kept in memory."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file
        try:
            self._base = _opened(file)
        except (OSError, sqlite3.Error):
            self.file, self._base = None, _opened(None)

    def close(self) -> None:
        self._base.close()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All that the block adds is kept, or none of it. Raises Problem."""
        try:
            with self._base:
                yield
        except sqlite3.Error as error:
            message = f"cannot add this change to the history: {error}"
            raise Problem("cannot-write", message, "Check that the disk has room.") from error

    def newest(self, count: int, before: int | None = None) -> list[Step]:
        return self._steps("?1 IS NULL OR id < ?1 ORDER BY id DESC LIMIT ?2", before, count)

    def step(self, number: int) -> Step:
        """Raises Problem."""
        if not (found := self._steps("id = ?", number)):
            raise Problem("cannot-edit", "that change is too old, and has been forgotten")
        return found[0]

    def next(self, view: str, state: State) -> Step | None:
        """The step of a view that is to be undone next or, if undone, redone."""
        order = "DESC" if state == "done" else "ASC"
        found = self._steps(f"view = ? AND state = ? ORDER BY id {order} LIMIT 1", view, state)
        return found[0] if found else None

    def save(self, step: Step) -> None:
        row = (step.id, step.label, step.view, step.deck, step.merge, step.time, step.state)
        lists = (json.dumps(step.files), json.dumps(step.folders))
        saved = self._base.execute("REPLACE INTO steps VALUES (?,?,?,?,?,?,?,?,?)", row + lists)
        step.id = saved.lastrowid

    def drop_undone(self, view: str) -> None:
        query = "UPDATE steps SET state = 'dropped' WHERE view = ? AND state = 'undone'"
        self._base.execute(query, (view,))

    def keep(self, data: bytes | None) -> str:
        """Returns the digest by which `version` finds it."""
        name = digest_of(data)
        known = self._base.execute("SELECT 1 FROM versions WHERE digest = ?", (name,)).fetchone()
        if data is not None and not known:
            self._base.execute("INSERT INTO versions VALUES (?, ?)", (name, zlib.compress(data, 1)))
        return name

    def version(self, name: str) -> bytes | None:
        if not name:
            return None
        query = "SELECT data FROM versions WHERE digest = ?"
        return zlib.decompress(self._base.execute(query, (name,)).fetchone()[0])

    def trim(self) -> None:
        """Forgets the oldest steps while the versions are over their limit, but never the last."""
        while self._number("SELECT total(length(data)) FROM versions") > limits.HISTORY_BYTES:
            if self._base.execute(_UNUSED_VERSIONS).rowcount:
                continue
            if (count := int(self._number("SELECT count(*) FROM steps"))) < 2:
                return
            oldest = "SELECT id FROM steps ORDER BY id LIMIT ?"
            self._base.execute(f"DELETE FROM steps WHERE id IN ({oldest})", (count // 20 or 1,))

    def remember(self, kind: str, name: str, value: object) -> None:
        """A note that is worth having after a restart, and may be lost. It must suit JSON."""
        data = zlib.compress(json.dumps(value).encode(), 1)
        newest = f"SELECT rowid FROM notes WHERE kind = ?1 ORDER BY rowid DESC LIMIT {_NOTES_KEPT}"
        with suppress(Problem), self.changing():
            self._base.execute("REPLACE INTO notes VALUES (?, ?, ?)", (kind, name, data))
            query = f"DELETE FROM notes WHERE kind = ?1 AND rowid NOT IN ({newest})"
            self._base.execute(query, (kind,))

    def recall(self, kind: str, name: str) -> Any:
        query = "SELECT data FROM notes WHERE kind = ? AND name = ?"
        row = self._base.execute(query, (kind, name)).fetchone()
        return row and json.loads(zlib.decompress(row[0]))

    def _number(self, query: str) -> float:
        return float(self._base.execute(query).fetchone()[0])

    def _steps(self, where: str, *values: object) -> list[Step]:
        found = []
        for row in self._base.execute(f"SELECT * FROM steps WHERE {where}", values):
            number, label, view, deck, merge, when, state, files, folders = row
            digests = {name: (pair[0], pair[1]) for name, pair in json.loads(files).items()}
            made = json.loads(folders)
            found.append(Step(label, view, deck, merge, when, state, digests, made, number))
        return found


def _opened(file: Path | None) -> sqlite3.Connection:
    if file:
        file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    base = sqlite3.connect(file or ":memory:", check_same_thread=False)
    try:
        base.executescript(_SCHEMA)
    except sqlite3.Error:
        base.close()
        raise
    return base
