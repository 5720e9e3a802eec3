"""Pictures made of pixels, for WeasyPrint."""

from __future__ import annotations

import io
import math
from typing import Any

from PIL import Image
from weasyprint.images import RasterImage

from pnp.assets.raster import Raster
from pnp.geometry.plane import PT_PER_MM
from pnp.model.artwork import PlacedImage
from pnp.pixels.pillow import strict_decoding
from pnp.render.batch import Notes, RenderSettings
from pnp.render.html.weasy.pictures import MM_PER_PX, Picture, Size
from pnp.storage.files import digest


class Photo(Picture):
    def __init__(self, raster: Raster, settings: RenderSettings) -> None:
        super().__init__()
        self._raster, self._settings = raster, settings
        self._prepared: dict[bytes, Any] = {}

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Size:
        width, height = self._raster.width, self._raster.height
        return width / resolution, height / resolution, width / height

    def paint(self, stream: Any, width: float, height: float, style: Any, notes: Notes) -> None:
        # A page's stream is in points; the groups that hold backgrounds start again from px.
        unit = (
            MM_PER_PX
            if "Subtype" in stream.extra or "PatternType" in stream.extra
            else 1 / PT_PER_MM
        )
        (a, b, _), (c, d, _), _ = stream.ctm
        wide, tall = width * math.hypot(a, b) * unit, height * math.hypot(c, d) * unit
        if wide > 0 and tall > 0:
            data = self._raster.prepared(wide, tall, self._settings.dpi, self._settings.cache)
            if data not in self._prepared:
                with strict_decoding():
                    image = Image.open(io.BytesIO(data))
                self._prepared[data] = RasterImage(image, digest(data), data)
            self._prepared[data].draw(stream, width, height, style)
            if style["image_rendering"] == "auto":  # pixel art asks for its coarse pixels
                notes.images.append(PlacedImage(self._raster.name, self._raster.dpi(wide, tall)))
