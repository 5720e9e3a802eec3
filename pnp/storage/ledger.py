"""Writing a build or an export so that it replaces our earlier files, and only ours."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from pydantic import BaseModel

from pnp import limits
from pnp.diagnostics import Hint, Problem, Report
from pnp.storage.staging import Staging, staged


class _Ledger(BaseModel):
    format: int = 1
    games: dict[str, dict[str, str]]  # for each game, the digest of each file by its name
    source: str = ""  # of the game that wrote last, from this folder
    parts: list[str] = []  # the games of which the folder holds only a part


class Delivery:
    """The files of one run. Each goes to disk at once, and they appear together at the end."""

    def __init__(
        self, staging: Staging, ours: set[str], recognised: Callable[[Path], bool]
    ) -> None:
        self.folder = staging.folder
        self.digests: dict[str, str] = {}
        self.earlier: set[str] = set()  # the files of this game's last run, by the ledger
        self.kept: set[str] = set()  # of the last run's files, those that are to stay
        self.retired: set[str] = set()  # earlier files that the ledger may not know, to be removed
        self.is_part = False  # of the game
        self.staging, self._ours, self._recognised = staging, ours, recognised

    def is_ours(self, name: str) -> bool:
        return name in self._ours or self._recognised(self.folder / name)

    def write(self, name: str, data: bytes | Iterable[bytes]) -> str:
        assert name not in self.digests, name
        hasher = hashlib.sha256()

        def hashed() -> Iterator[bytes]:
            for part in [data] if isinstance(data, bytes) else data:
                hasher.update(part)
                yield part

        self.staging.write(name, hashed())
        self.digests[name] = hasher.hexdigest()
        path = self.folder / name
        in_the_way = os.path.lexists(path) and not self.is_ours(name)
        if in_the_way and _digest(path) != self.digests[name]:
            raise foreign_file(path)
        return name

    def write_record(self, name: str, data: bytes) -> str:
        """A file that outlives later runs and is copied about, so is known by its content."""
        if os.path.lexists(self.folder / name) and not self.is_ours(name):
            raise foreign_file(self.folder / name)
        self.staging.write(name, data)
        return name

    def write_json(self, name: str, content: object) -> str:
        return self.write_text(name, json.dumps(content, indent=1, ensure_ascii=False) + "\n")

    def write_text(self, name: str, text: str) -> str:
        return self.write(name, text.encode(errors="replace"))


def foreign_file(path: Path) -> Problem:
    message = f"{path} is in the way: pnp did not write it, or it has been edited"
    hint = Hint(
        "Nothing was written. Move or delete the file, or choose another -o.",
        "Nothing was written. Move or delete that file.",
    )
    return Problem("cannot-write", message, hint)


@contextmanager
def delivering(
    folder: Path,
    target: str,
    game: str,
    source: Path,
    report: Report,
    recognise: Callable[[Path], bool] = lambda _: False,
) -> Iterator[Delivery]:
    """When the block ends, what this game's last run for this target left is gone.

    `recognise` tells our own among the files that the ledger does not list.
    """
    name = f".pnp-{target}.json"
    with staged(folder) as staging:
        ledger = _read(folder / name, report)
        # The ledger is anyone's to edit: its names are only ever looked for among the folder's.
        present = {path.name for path in folder.iterdir()}
        listed = {file for files in ledger.games.values() for file in files}
        intact = {
            owner: {f: d for f, d in files.items() if f in present and _digest(folder / f) == d}
            for owner, files in ledger.games.items()
        }
        ours = {file for files in intact.values() for file in files}
        out = Delivery(staging, ours, lambda path: path.name not in listed and recognise(path))
        out.earlier = present & ledger.games.get(game, {}).keys()
        yield out
        earlier = out.earlier | (present & out.retired)
        for file in sorted(earlier - out.digests.keys() - out.kept):
            if out.is_ours(file):
                staging.stale.append(file)
            elif file in listed:
                message = f"{folder / file} is from an earlier run, but was edited, so it stays"
                report.warning("cannot-write", message, hint="Delete it if you do not need it.")
        games = {
            owner: {file: digest for file, digest in files.items() if file not in out.digests}
            for owner, files in intact.items()
        }
        kept = {f: d for f, d in ledger.games.get(game, {}).items() if f in out.kept & present}
        games[game] = kept | out.digests
        parts = sorted({*ledger.parts, game} if out.is_part else {*ledger.parts} - {game})
        content = _Ledger(games=games, source=_way_to(source, folder), parts=parts).model_dump()
        staging.write(name, json.dumps(content).encode())


def holds_whole(folder: Path, target: str, game: str) -> bool | None:
    """Whether files of the whole game are still there. None if the folder has no list of them."""
    ledger = _read(folder / f".pnp-{target}.json", Report())
    if game not in ledger.games:
        return False if ledger.games else None
    return game not in ledger.parts and any((folder / name).exists() for name in ledger.games[game])


def sources_of(folder: Path, pattern: str) -> set[Path]:
    """The games that wrote the ledgers which match `pattern`, if they have not moved since."""
    found = set()
    for path in folder.glob(pattern):
        with suppress(Problem, OSError, ValueError):
            source = _read(path, Report()).source
            if source and (place := (path.parent.resolve() / source).resolve()).exists():
                found.add(place)
    return found


def _way_to(source: Path, folder: Path) -> str:
    """Relative, so that a game and its output can be moved together."""
    try:
        return Path(os.path.relpath(source.resolve(), folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return str(source.resolve())


def _read(path: Path, report: Report) -> _Ledger:
    if not os.path.lexists(path):
        return _Ledger(games={})
    if path.is_symlink() or not path.is_file():
        hint = Hint("Move it, or choose another -o.", "Move it.")
        raise Problem("cannot-write", f"{path} is in the way of pnp's list of its files", hint)
    try:
        with path.open("rb") as file:
            return _Ledger.model_validate(json.loads(file.read(limits.TEXT_FILE_BYTES)))
    except (ValueError, RecursionError):
        message = f"{path} is damaged and is replaced, so files of earlier runs may remain"
        report.warning("bad-manifest", message, hint="Delete the files that you do not need.")
        return _Ledger(games={})


def _digest(path: Path) -> str | None:
    """Links and folders have none: we write neither."""
    if path.is_symlink() or not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
