"""An image by its place and its digest, so that its bytes need not be held."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from pnp.diagnostics import Problem
from pnp.pixels import jpeg
from pnp.pixels.encoding import AS_IT_IS, Encoded, encode
from pnp.pixels.store import Store
from pnp.storage.files import digest, read_bytes

# The last file that was opened, by its digest: it is usually the next to be encoded.
_latest: dict[str, bytes] = {}


@dataclass(frozen=True)
class Source:
    """Its methods raise Problem."""

    name: str
    digest: str
    path: Path | None  # as `Files` located it
    inline: bytes = field(default=b"", repr=False)  # all of an image that has no file

    @classmethod
    def of(cls, data: bytes, name: str, path: Path | None) -> Source:
        """Given the `path` that they came from, it does not hold the bytes."""
        source = cls(name, digest(data), path, b"" if path else data)
        _latest.clear()
        _latest[source.digest] = data
        return source

    def read(self) -> bytes:
        if self.path is None:
            return self.inline
        hint = "Try again, once the program that is changing it has finished."
        try:
            data = read_bytes(self.path)
        except OSError as error:
            message = f'cannot read "{self.name}": {error.strerror}'
            raise Problem("unreadable-file", message, hint) from error
        if digest(data) != self.digest:
            raise Problem("unreadable-file", f'"{self.name}" changed while it was in use', hint)
        return data

    def encoded(self, shrink: float, store: Store, *, split: bool = True) -> Encoded:
        """As `encode`, which runs only if the store does not have its result."""
        key = f"{self.digest} {shrink:f} {split}"
        data = _latest.pop(self.digest, None)
        return store.fetch(key, lambda: encode(data or self.read(), self.name, shrink, split=split))

    def printed(self, shrink: float | None, store: Store, *, split: bool = True) -> Encoded:
        """With its bytes in every case. No `shrink` says that it is known to print as it is."""
        found = AS_IT_IS if shrink is None else self.encoded(shrink, store, split=split)
        return Encoded(jpeg.without_metadata(self.read())) if found == AS_IT_IS else found
