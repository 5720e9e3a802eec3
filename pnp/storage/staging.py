"""Writing results so that they land together or not at all.

Files wait in a hidden folder beside their place. To land, each file that is replaced or removed is
first moved into that folder, so every step can be undone: at once after a failure, or by the next
run if this one is killed.
"""

from __future__ import annotations

import json
import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from pnp.diagnostics import Hint, Problem

_WAITING = re.compile(r"\.pnp-[a-z0-9_]{8}")
_INSIDE = re.compile(r"[0-9]+(\.old)?|plan|lock")
_HINT = Hint(
    "Free some space, close programs that hold the files open, or choose another -o.",
    "Free some space, or close programs that hold the files open.",
)


class Staging:
    def __init__(self, folder: Path, waiting: Path) -> None:
        self.folder = folder
        self._waiting = waiting
        self.names: list[str] = []
        self.stale: list[str] = []  # earlier results of ours, removed as the new ones land

    def write(self, name: str, data: bytes | Iterable[bytes]) -> Path:
        """Stage a file, whole or in parts, under a relative name, and return where it will be."""
        below(self.folder, *Path(name).parts[:-1])
        with (self._waiting / str(len(self.names))).open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
        self.names.append(name)
        return self.folder / name

    def commit(self) -> None:
        waiting, stale = self._waiting, sorted(set(self.stale) - set(self.names))
        (waiting / "plan").write_text(json.dumps([self.names, stale]), encoding="utf-8")
        for number, name in enumerate([*self.names, *stale]):
            place = self.folder / name
            if place.is_dir() and not place.is_symlink():
                raise Problem("cannot-write", f"the folder {place} is in the way", "Move it.")
            try:
                if os.path.lexists(place):
                    place.replace(waiting / f"{number}.old")
            except OSError as error:
                message = f"cannot replace {place}: {error.strerror or error}"
                hint = "Nothing was written. If a program has it open, close it there."
                raise Problem("cannot-write", message, hint) from error
        for number, name in enumerate(self.names):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (waiting / str(number)).replace(self.folder / name)
        (waiting / "plan").unlink()


def default_output(*names: str) -> Path:
    """Where results go when the user names no folder."""
    return below(Path(), "output", *names)


def below(folder: Path, *names: str) -> Path:
    """A folder that pnp names inside one that the user chose. Raises Problem if a link leads there.

    The link may have come with a stranger's game, and could lead anywhere.
    """
    for name in filter(None, names):
        inner = folder / name
        if inner.is_symlink() or inner.resolve() != folder.resolve() / name:  # or a junction
            message = f"{inner} is a link to another place, and pnp writes through no link"
            hint = Hint(
                "Delete the link, or name the folder to write to with -o.", "Delete the link."
            )
            raise Problem("cannot-write", message, hint)
        folder = inner
    return folder


@contextmanager
def staged(folder: Path) -> Iterator[Staging]:
    """Everything written inside the block appears when it ends, or not at all if it raises."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        clear_leftovers(folder)
        # Not `mkdtemp`: on Windows, what is made in one stays private to its owner.
        waiting = folder / f".pnp-{secrets.token_hex(4)}"
        waiting.mkdir()
        try:
            with (waiting / "lock").open("wb") as lock:
                _hold(lock)
                staging = Staging(folder, waiting)
                yield staging
                staging.commit()
        finally:
            _clear(waiting)
    except OSError as error:
        message = f"cannot write to {folder}: {error.strerror or error}"
        raise Problem("cannot-write", message, _HINT) from error


def clear_leftovers(folder: Path) -> None:
    """Undo and remove what killed runs left here. A run that is still going is left alone."""
    for waiting in folder.glob(".pnp-*/"):
        with suppress(OSError):
            ours = _WAITING.fullmatch(waiting.name) and not waiting.is_symlink()
            if ours and all(_INSIDE.fullmatch(path.name) for path in waiting.iterdir()):
                _take_over(waiting / "lock")
                _clear(waiting)


def _hold(lock: IO[bytes]) -> None:
    """On Windows, to have the file open is enough. Some network disks have no locks."""
    if sys.platform != "win32":
        import fcntl

        with suppress(OSError):
            fcntl.flock(lock, fcntl.LOCK_EX)


def _take_over(lock: Path) -> None:
    """Raises OSError while the run that made the lock lives."""
    if sys.platform != "win32" and lock.is_file():
        import fcntl

        with lock.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    lock.unlink(missing_ok=True)


def _clear(waiting: Path) -> None:
    """Raises OSError, and so keeps the earlier files, if they cannot be put back."""
    names, stale = _plan(waiting)
    for number, name in enumerate([*names, *stale]):
        place, new, old = waiting.parent / name, waiting / str(number), waiting / f"{number}.old"
        if number < len(names) and not new.exists() and place.is_file():
            place.replace(new)
        if os.path.lexists(old):
            old.replace(place)
    (waiting / "plan").unlink(missing_ok=True)
    shutil.rmtree(waiting, ignore_errors=True)


def _plan(waiting: Path) -> tuple[list[str], list[str]]:
    """What an unfinished landing was to write and remove, if it all lies within its folder."""
    with suppress(FileNotFoundError, ValueError, TypeError):
        names, stale = json.loads((waiting / "plan").read_bytes())
        folder = waiting.parent.resolve()
        if all((folder / name).parent.resolve().is_relative_to(folder) for name in names + stale):
            return names, stale
    return [], []
