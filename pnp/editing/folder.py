"""Reading and replacing files inside a game's folder, and nowhere else."""

from __future__ import annotations

import os
import re
import secrets
import shutil
import stat
import time
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.editing.file import File, digest_of
from pnp.storage.subfolders import folded

_UNPORTABLE = re.compile(r'[\0-\x1f\x7f<>:"/\\|?*\ud800-\udfff]+')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)  # on Windows
_NAME_BYTES = 120
_UNFINISHED = ".pnp-edit-"  # starts the name of a file that is about to replace another
_PAUSES = (0.02, 0.05, 0.2)  # seconds

Contents = Mapping[Path, bytes | None]  # None is a file that does not exist


def safe_name(name: str) -> str:
    """An uploaded file's name without its folders, as one that every system takes."""
    last = re.split(r"[/\\]", unicodedata.normalize("NFC", name))[-1]
    tidy = PurePosixPath(_UNPORTABLE.sub("-", last).strip(". ") or "file")
    stem = tidy.stem.encode()[:_NAME_BYTES].decode(errors="ignore")
    whole = stem + tidy.suffix[:16].rstrip(". ")
    return f"file-{whole}" if _DEVICE.fullmatch(whole) else whole


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()

    def path(self, name: str) -> Path:
        """The real file that a name leads to, through any links. Raises Problem."""
        relative = PurePosixPath(name.replace("\\", "/"))
        path = self.root
        if not re.search("[\0\ud800-\udfff]", name):
            try:
                path = Path(os.path.realpath(self.root / relative))
            except OSError as error:  # on Windows, for a device's name such as con.png
                raise Problem("cannot-edit", f"this system refuses the name {name!r}") from error
        if relative.is_absolute() or self.root not in path.parents:
            message = f"{name!r} is not a file in the game's folder"
            raise Problem("outside-folder", message, "Only the game's own files are edited.")
        for part in (*relative.parts, *path.relative_to(self.root).parts):
            if part.startswith("."):
                raise Problem("cannot-edit", f'"{name}" is hidden, and is not edited')
        for new in (part for part in (path, *path.parents) if not os.path.lexists(part)):
            if _UNPORTABLE.search(new.name) or _DEVICE.fullmatch(new.name) or new.name[-1] in ". ":
                hint = f'Call it "{safe_name(new.name)}".'
                raise Problem("cannot-edit", f"not every system allows the name {new.name!r}", hint)
        return path

    def label(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def free_name(self, name: str) -> str:
        """This name or, with a number, one that no file has in any letter case."""
        wanted, folder = PurePosixPath(name.replace("\\", "/")), self.path(name).parent
        taken = {folded(path.name) for path in folder.iterdir()} if folder.is_dir() else set()
        free, number = wanted, 1
        while folded(free.name) in taken:
            free = wanted.with_stem(f"{wanted.stem}-{(number := number + 1)}")
        return str(free)

    def file(self, name: str, encoding: str | None = None) -> File:
        data = self.read(self.path(name))
        return File(name, data or b"", digest_of(data), encoding)

    def sweep(self) -> None:
        """Removes what a run that was killed in the middle of a write has left."""
        _discard(self.root.glob(f"{_UNFINISHED}{'[0-9a-f]' * 12}"))

    def read(self, path: Path) -> bytes | None:
        try:
            found = path.stat()
            if not stat.S_ISREG(found.st_mode):
                raise Problem("cannot-edit", f'"{self.label(path)}" is not a file')
            self.check_size(path, found.st_size)
            return path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            message = f'cannot read "{self.label(path)}": {error.strerror}'
            raise Problem("unreadable-file", message) from error

    def check_size(self, path: Path, size: int) -> None:
        if size > limits.UPLOAD_BYTES:
            message = f'"{self.label(path)}" is over {limits.UPLOAD_BYTES // limits.MB} MB'
            raise Problem("limit-exceeded", message, "Put it in the game's folder yourself.")

    def conflict(self, path: Path) -> Problem:
        message = f'"{self.label(path)}" was changed in another program or tab'
        hint = "That change was kept, and this one was not made."
        return Problem("edit-conflict", message, hint, Span(self.label(path)))

    def replace(self, before: Contents, after: Contents) -> list[Path]:
        """Changes all of the files or none, and only if each still holds what `before` says.

        No file is ever seen half written. Returns the folders that it made. Raises Problem.
        """
        made: list[Path] = []
        waiting: dict[Path, Path | None] = {}
        landed: list[Path] = []
        path = self.root
        try:
            for path, data in after.items():
                if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o200):
                    raise PermissionError(0, "it is read-only")
                if data is not None:
                    made += [folder for folder in reversed(path.parents) if not folder.exists()]
                    path.parent.mkdir(parents=True, exist_ok=True)
                waiting[path] = _unfinished(self.root, path, data)
            for path in after:  # as late as can be, after the slow part
                if self.read(path) != before[path]:
                    raise self.conflict(path)
            for path, new in waiting.items():
                _land(path, new)
                landed.append(path)
        except (OSError, Problem) as error:
            _discard(waiting.values())
            for done in landed:
                with suppress(OSError):
                    _land(done, _unfinished(self.root, done, before[done]))
            prune(made)
            if isinstance(error, Problem):
                raise
            message = f'cannot write "{self.label(path)}": {error.strerror or error}'
            hint = "If a program has it open, close it there. Check that the disk has room."
            raise Problem("cannot-write", message, hint) from error
        return made


def prune(folders: Sequence[Path]) -> None:
    """Removes those of the folders that are empty."""
    for folder in sorted(folders, reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _unfinished(root: Path, path: Path, data: bytes | None) -> Path | None:
    """A hidden file that holds the data, with the permissions of the one that it will replace."""
    if data is None:
        return None
    new = root / f"{_UNFINISHED}{secrets.token_hex(6)}"
    try:
        with new.open("xb") as file:
            if path.exists():
                shutil.copymode(path, new)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        _discard([new])
        raise
    return new


def _land(path: Path, new: Path | None) -> None:
    """Windows refuses while any process reads the file, as pnp's own often do for a moment."""
    land = partial(new.replace, path) if new else path.unlink
    for pause in _PAUSES:
        with suppress(PermissionError):
            land()
            return
        time.sleep(pause)
    land()


def _discard(paths: Iterable[Path | None]) -> None:
    for path in filter(None, paths):
        with suppress(OSError):
            path.unlink()
