"""Writing results so that a failure midway leaves the last good files as they were."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pnp.diagnostics import Problem


class Staging:
    """Files wait in a hidden folder beside their place until all of them are written."""

    def __init__(self, folder: Path, waiting: Path) -> None:
        self.folder = folder
        self._waiting = waiting
        self.names: list[str] = []
        self.stale: list[str] = []  # earlier results of ours, removed once the new ones stand

    def write(self, name: str, data: bytes | Iterable[bytes]) -> Path:
        """Stage a file, whole or in parts, under a relative name, and return where it will be."""
        with (self._waiting / str(len(self.names))).open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
        self.names.append(name)
        return self.folder / name

    def commit(self) -> None:
        for number, name in enumerate(self.names):
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._waiting / str(number)).replace(self.folder / name)
        for name in set(self.stale) - set(self.names):
            (self.folder / name).unlink(missing_ok=True)


@contextmanager
def staged(folder: Path) -> Iterator[Staging]:
    """Everything written inside the block appears when it ends, or not at all if it raises."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        waiting = Path(tempfile.mkdtemp(prefix=".pnp-", dir=folder))
        try:
            staging = Staging(folder, waiting)
            yield staging
            staging.commit()
        finally:
            shutil.rmtree(waiting, ignore_errors=True)
    except OSError as error:
        hint = "Free some space, close programs that hold the files open, or choose another -o."
        message = f"cannot write to {folder}: {error.strerror or error}"
        raise Problem("cannot-write", message, hint) from error
