"""Pictures as PNG files: made from the real PDF when first asked for, and kept within a bound."""

from __future__ import annotations

import io
import threading

from pnp import limits
from pnp.model.piece import Sheet
from pnp.pdf.raster import page_sizes, rasterize
from pnp.preview.views import PdfPage, Picture
from pnp.render.compose import compose_linked

SIZES = (400, 800, 1600, 3200)  # pixels along the longer side
_KEPT_BYTES = 32 * limits.MB


class Rasters:
    def __init__(self, limit: int = _KEPT_BYTES) -> None:
        self._limit = limit
        self._kept: dict[tuple[str, int], bytes] = {}  # the least lately used first
        self._keeping, self._drawing = threading.Lock(), threading.Lock()

    def png(self, key: str, picture: Picture, size: int) -> bytes:
        with self._keeping:
            data = self._kept.get((key, size))
        data = data or self._draw(picture, size)
        with self._keeping:
            self._kept.pop((key, size), None)
            self._kept[key, size] = data
            excess = sum(map(len, self._kept.values())) - self._limit
            while excess > 0:
                excess -= len(self._kept.pop(next(iter(self._kept))))
        return data

    def _draw(self, picture: Picture, size: int) -> bytes:
        with self._drawing:  # reportlab's fonts, which set a net's labels, are not thread-safe
            page = (
                PdfPage(compose_linked([picture], {}), 0) if isinstance(picture, Sheet) else picture
            )
            width, height = page_sizes(page.pdf)[page.number]
            (image,) = rasterize(page.pdf, [page.number], dpi=72 * size / max(width, height))
        out = io.BytesIO()
        image.save(out, "PNG", compress_level=1)
        return out.getvalue()
