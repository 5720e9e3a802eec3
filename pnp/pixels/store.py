"""Scaled pictures, a file each. Whatever goes wrong here costs time, never correctness."""

from __future__ import annotations

import os
import secrets
import shutil
import tempfile
import time
import weakref
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pnp import limits
from pnp.storage.cache import Cache, program
from pnp.storage.files import digest

if TYPE_CHECKING:
    from pnp.pixels.encoding import Encoded

_IN_USE = 3600  # seconds since it was last read, within which a picture is never dropped
_LEAST_BYTES = 4096  # that a file takes on a disk


@dataclass(frozen=True)
class Store:
    """With no folder it keeps nothing."""

    folder: Path | None = None

    @classmethod
    def beside(cls, cache: Cache) -> Store:
        return cls(cache.folder and cache.folder.absolute() / "pictures")

    @classmethod
    def temporary(cls, owner: object) -> Store:
        """One that is deleted with `owner`."""
        folder = Path(tempfile.gettempdir(), f"pnp-{secrets.token_hex(16)}")
        weakref.finalize(owner, shutil.rmtree, folder, ignore_errors=True)
        return cls(folder)

    def create(self) -> None:
        """It keeps nothing until this is called. Links never call it: their store may be gone."""
        if self.folder:
            with suppress(OSError):
                self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def fetch(self, key: str, make: Callable[[], Encoded]) -> Encoded:
        """What is kept under this key, or else what `make` gives, which is then kept."""
        from pnp.pixels.encoding import Encoded

        if self.folder is None:
            return make()
        path = self.folder / digest(f"{program()} {key}")
        with suppress(OSError):
            if parts := _unpacked(path.read_bytes()):
                os.utime(path)
                return Encoded(*parts)
        made = make()
        with suppress(OSError):
            path.write_bytes(_packed(*made))
        return made

    def trim(self, limit: int = limits.SCALED_PICTURE_BYTES) -> None:
        """Past the limit, drop the pictures that have been unused for longest."""
        if self.folder is None:
            return
        with suppress(OSError):
            found = {path: path.stat() for path in self.folder.iterdir()}
            for path in sorted(found, key=lambda path: -found[path].st_mtime):
                limit -= max(found[path].st_size, _LEAST_BYTES)
                if limit < 0 and found[path].st_mtime < time.time() - _IN_USE:
                    path.unlink(missing_ok=True)


def _packed(first: bytes, second: bytes) -> bytes:
    body = len(first).to_bytes(8) + first + second
    return zlib.crc32(body).to_bytes(4) + body


def _unpacked(data: bytes) -> tuple[bytes, bytes] | None:
    """None for a file that is damaged, or that another process is still writing."""
    if len(data) < 12 or zlib.crc32(memoryview(data)[4:]).to_bytes(4) != data[:4]:
        return None
    middle = 12 + int.from_bytes(data[4:12])
    return data[12:middle], data[middle:]
