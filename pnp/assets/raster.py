"""A PNG, JPEG or WebP file of the game's, and how it prints at a given size."""

from __future__ import annotations

import math
from pathlib import Path

from pnp.diagnostics import Problem
from pnp.geometry.plane import MM_PER_INCH
from pnp.pixels.decoding import opened
from pnp.pixels.encoding import AS_IT_IS
from pnp.pixels.link import Link
from pnp.pixels.orientation import upright_size
from pnp.pixels.source import Source
from pnp.pixels.store import Store
from pnp.storage.cache import Cache


class Raster:
    """Sizes are in mm, as placed. It raises Problem for a damaged file."""

    def __init__(self, data: bytes, name: str, path: Path | None = None) -> None:
        """Given the `path` that they came from, it does not hold the bytes, nor does artwork."""
        self._source = Source.of(data, name, path)
        self.name, self.digest = name, self._source.digest
        self._linked: dict[float, Link] = {}
        with opened(data, name) as image:
            self.width, self.height = upright_size(image)
            self.may_be_clear = image.has_transparency_data

    def dpi(self, width: float, height: float) -> float:
        """The resolution, in its coarser direction."""
        return MM_PER_INCH * min(self.width / width, self.height / height)

    def linked(self, width: float, height: float, dpi: int, store: Store) -> Link:
        """What a PDF holds in its place. The file is known to be sound once this returns."""
        if (shrink := self._shrink(width, height, dpi)) not in self._linked:
            store.create()
            encoded = self._source.encoded(shrink, store)
            scaled_by = None if encoded == AS_IT_IS else shrink
            self._linked[shrink] = Link(self._source, scaled_by, store, opaque=not encoded.alpha)
        return self._linked[shrink]

    def prepared(self, width: float, height: float, dpi: int, cache: Cache) -> bytes:
        """A PNG or JPEG file, for what cannot hold a link."""
        shrink, store = self._shrink(width, height, dpi), Store.beside(cache)
        store.create()
        return self._source.printed(shrink, store, split=False).color

    def _shrink(self, width: float, height: float, dpi: int) -> float:
        """In steps, so that near sizes share one picture and it is embedded once."""
        halvings = max(0, math.floor(2 * math.log2(self.dpi(width, height) / dpi))) / 2
        return float(2**halvings)


def data_url_bytes(url: str) -> bytes:
    from urllib.request import DataHandler, Request

    try:
        with DataHandler().data_open(Request(url)) as response:
            return bytes(response.read())
    except ValueError as error:
        raise Problem("bad-image", f"a data: address is damaged: {error}") from error
