"""Pictures as PNG files: made from the real PDF when first asked for, and kept within a bound."""

from __future__ import annotations

import io
import threading

from PIL import Image

from pnp import limits
from pnp.model.piece import Sheet
from pnp.pdf.raster import page_sizes, rasterize
from pnp.pixels.inks import as_printed, bundled_profile
from pnp.pixels.shifts import Shift, shifts
from pnp.preview.views import PdfPage, Picture
from pnp.render.compose import compose_linked

SIZES = (400, 800, 1600, 3200)  # pixels along the longer side
_KEPT_BYTES = 32 * limits.MB


class Rasters:
    def __init__(self, limit: int = _KEPT_BYTES) -> None:
        self._limit = limit
        self._kept: dict[tuple[str, int, bool], bytes] = {}  # the least lately used first
        self._keeping, self._drawing = threading.Lock(), threading.Lock()

    def png(self, key: str, picture: Picture, size: int, *, cmyk: bool = False) -> bytes:
        """With `cmyk`, in the colours that a press can give it."""
        with self._keeping:
            data = self._kept.get((key, size, cmyk))
        if not data:
            image = self._draw(picture, size)
            image = as_printed(image, bundled_profile()) if cmyk else image
            image.save(out := io.BytesIO(), "PNG", compress_level=1)
            data = out.getvalue()
        with self._keeping:
            self._kept.pop((key, size, cmyk), None)
            self._kept[key, size, cmyk] = data
            excess = sum(map(len, self._kept.values())) - self._limit
            while excess > 0:
                excess -= len(self._kept.pop(next(iter(self._kept))))
        return data

    def shifts(self, picture: Picture) -> list[Shift]:
        """Its colours that a press changes visibly, the worst first."""
        return shifts(self._draw(picture, SIZES[0]), bundled_profile())

    def _draw(self, picture: Picture, size: int) -> Image.Image:
        with self._drawing:  # reportlab's fonts, which set a net's labels, are not thread-safe
            page = (
                PdfPage(compose_linked([picture], {}), 0) if isinstance(picture, Sheet) else picture
            )
            width, height = page_sizes(page.pdf)[page.number]
            (image,) = rasterize(page.pdf, [page.number], dpi=72 * size / max(width, height))
        return image
