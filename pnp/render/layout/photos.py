"""Pictures made of pixels, on a reportlab canvas whose units are mm, with y down."""

from __future__ import annotations

import io

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pnp.assets.raster import Raster
from pnp.geometry.plane import Rect
from pnp.model.artwork import PlacedImage
from pnp.render.batch import Assets, Notes
from pnp.render.layout.cropping import fitted
from pnp.storage.files import digest


class Photos:
    def __init__(self, canvas: Canvas, assets: Assets) -> None:
        self._canvas, self._assets = canvas, assets

    def draw(self, source: Raster, box: Rect, fit: str, notes: Notes) -> str:
        """Returns a digest of what it drew. Raises Problem."""
        canvas = self._canvas
        x, y, width, height = fitted(source.width, source.height, box, fit)
        settings = self._assets.settings
        data = source.prepared(width, height, settings.dpi, settings.cache)
        notes.images.append(PlacedImage(source.name, source.dpi(width, height)))
        if not canvas.hasForm(form := f"image-{digest(data)}"):
            canvas.beginForm(form, 0, 0, 1, 1)
            reader = ImageReader(io.BytesIO(data))
            canvas.drawImage(reader, 0, 0, 1, 1, mask="auto")
            vars(reader).clear()  # a JPEG's reader refers to itself, and would keep its pixels
            canvas.endForm()
        canvas.addLiteral(f"q {width:f} 0 0 {-height:f} {x:f} {y + height:f} cm")
        canvas.doForm(form)
        canvas.addLiteral("Q")
        return source.digest
