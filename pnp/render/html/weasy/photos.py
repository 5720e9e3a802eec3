"""Pictures made of pixels, for WeasyPrint."""

from __future__ import annotations

import math
from contextlib import suppress
from typing import Any

import pydyf
from weasyprint.css.properties import Dimension

from pnp.assets.raster import Raster
from pnp.diagnostics import Problem
from pnp.geometry.plane import MM_PER_PX, PT_PER_MM, Rect
from pnp.model.artwork import PlacedImage
from pnp.pixels.link import Link
from pnp.render.batch import Notes, RenderSettings
from pnp.render.html.weasy.pictures import Picture, Size
from pnp.render.layout.cropping import cropped, fitted, focus_on, is_cropped


class Photo(Picture):
    def __init__(self, raster: Raster, settings: RenderSettings) -> None:
        super().__init__()
        self._raster, self._settings = raster, settings

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Size:
        width, height = self._raster.width, self._raster.height
        return width / resolution, height / resolution, width / height

    def is_opaque(self, width: float, height: float) -> bool:
        """Asked with its size in px, so that it is prepared only once. Raises Problem."""
        size, settings = (width * MM_PER_PX, height * MM_PER_PX), self._settings
        return self._raster.linked(*size, settings.dpi, settings.store).opaque

    def on_subject(self, width: float, height: float) -> Any:
        """The `object-position` that keeps its subject, as it covers a box of this size in px."""
        raster, settings = self._raster, self._settings
        size, box = (raster.width, raster.height), Rect(0, 0, width, height)
        focus = 0.5, 0.5
        if width > 0 < height and is_cropped(*size, box):
            _, _, wide, tall = (length * MM_PER_PX for length in fitted(*size, box, "cover"))
            with suppress(Problem):  # it is reported when it is drawn
                link = raster.linked(wide, tall, settings.dpi, settings.store)
                focus = focus_on(link.subject(), *size, box)
        x, y, _, _ = cropped(*size, box, "cover", focus, 1)
        return (("left", Dimension(x, "px"), "top", Dimension(y, "px")),)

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
            raster, settings = self._raster, self._settings
            link = raster.linked(wide, tall, settings.dpi, settings.store)
            smooth = style["image_rendering"] == "auto"
            name = stream.add_image(_LinkedImage(link), smooth, 1)
            stream.transform(width, 0, 0, -height, 0, height)
            stream.draw_x_object(name)
            if smooth:  # pixel art asks for its coarse pixels
                notes.images.append(PlacedImage(raster.name, raster.dpi(wide, tall)))


class _LinkedImage:
    """What a stream needs of an image that is added to it."""

    def __init__(self, link: Link) -> None:
        self.id, self._link = link.key, link

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        entries = self._link.entries() | {"Interpolate": "true" if interpolate else "false"}
        return pydyf.Stream([self._link.content()], entries)
