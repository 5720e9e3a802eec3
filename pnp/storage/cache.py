"""A bounded store of earlier work. Whatever goes wrong with it costs time, never correctness."""

from __future__ import annotations

import functools
import importlib.util
import os
import pickle
import sqlite3
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

from pnp import limits, resources

_LIBRARIES = (
    "fontTools", "jinja2", "markdown_it", "numpy", "pikepdf", "PIL", "pyclipper", "pydantic",
    "pyphen", "pypdfium2", "pyspng", "reportlab", "segno", "tinycss2", "typst", "uharfbuzz",
    "weasyprint", "yaml",
)  # fmt: skip
_SCHEMA = """
    CREATE TABLE IF NOT EXISTS entries
    (key TEXT PRIMARY KEY, used REAL, size INTEGER, checksum BLOB, value BLOB);
    CREATE INDEX IF NOT EXISTS by_age ON entries (used, size);
"""


@dataclass(frozen=True)
class Cache:
    """Keys are digests of all that a value depends on. With no folder it keeps nothing."""

    folder: Path | None = None
    limit: int = limits.CACHE_BYTES

    @classmethod
    def default(cls) -> Cache:
        if folder := os.environ.get("PNP_CACHE_DIR"):
            return cls(Path(folder))
        from platformdirs import user_cache_path

        return cls(user_cache_path("pnp"))

    def get(self, key: str) -> Any:
        return self.get_many([key]).get(key)

    def get_many(self, keys: Iterable[str]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        if self.folder is None:
            return found
        with suppress(sqlite3.Error, OSError), self._open(self.folder) as database:
            query = "SELECT checksum, value FROM entries WHERE key = ?"
            for key in keys:
                row = database.execute(query, (_own(key),)).fetchone()
                if row and isinstance(row[1], bytes) and row[0] == _checksum(key, row[1]):
                    found[key] = pickle.loads(row[1])
            # Ages are kept to the hour, so that reading seldom writes.
            now = time.time()
            query = "UPDATE entries SET used = ? WHERE key = ? AND used < ?"
            database.executemany(query, [(now, _own(key), now - 3600) for key in found])
        return found

    def put(self, entries: Mapping[str, object]) -> None:
        if self.folder is None:
            return
        with suppress(sqlite3.Error, OSError), self._open(self.folder) as database:
            for key, value in entries.items():
                data = pickle.dumps(value)
                row = (_own(key), time.time(), len(data) + 200, _checksum(key, data), data)
                database.execute("REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", row)
            if database.execute("SELECT total(size) FROM entries").fetchone()[0] > self.limit:
                database.execute(
                    """DELETE FROM entries WHERE rowid IN (SELECT rowid FROM (
                       SELECT rowid, sum(size) OVER (ORDER BY used DESC, rowid DESC) AS newer
                       FROM entries) WHERE newer > ?)""",
                    (self.limit * 3 // 4,),
                )

    @staticmethod
    @contextmanager
    def _open(folder: Path) -> Iterator[sqlite3.Connection]:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / "cache.sqlite"
        try:
            with closing(sqlite3.connect(path, timeout=2)) as database, database:
                database.executescript("PRAGMA synchronous = OFF;" + _SCHEMA)
                yield database
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                path.unlink(missing_ok=True)
            raise


@functools.cache
def program() -> str:
    """Changes with any change to this program, its fonts, icons and drawings, or its libraries."""
    paths: list[Path | os.DirEntry[str]] = [
        *resources.files_under(resources.PACKAGE, ".py", ".css"),
        *resources.files_under(resources.FONTS, ".ttf"),
        *(resources.TEMPLATES / "icons").iterdir(),
        *resources.files_under(resources.TEMPLATES / "art", ".toml", ".txt"),
    ]
    specs = map(importlib.util.find_spec, _LIBRARIES)
    paths += [Path(spec.origin) for spec in specs if spec and spec.origin]
    stats = sorted((os.fspath(at), (stat := at.stat()).st_size, stat.st_mtime_ns) for at in paths)
    return sha256(repr((resources.VERSION, sys.version, stats)).encode()).hexdigest()[:16]


def _own(key: str) -> str:
    return f"{program()}:{key}"


def _checksum(key: str, data: bytes) -> bytes:
    return sha256(_own(key).encode() + sha256(data).digest()).digest()
