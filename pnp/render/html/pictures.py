"""Images and icons for WeasyPrint, which learn their size and colour when they are drawn."""

from __future__ import annotations

import io
import math
from collections.abc import Callable
from typing import Any, Literal
from xml.etree.ElementTree import Element

import pydyf
from PIL import Image
from weasyprint.images import RasterImage, SVGImage

from pnp.assets import icons, svg
from pnp.assets.raster import Raster
from pnp.diagnostics import Diagnostic, Problem
from pnp.geometry.plane import PT_PER_MM
from pnp.model.artwork import PlacedImage
from pnp.render.batch import Notes, RenderSettings
from pnp.storage.files import digest

MM_PER_PX = 25.4 / 96
Size = tuple[float | None, float | None, float | None]  # width, height, ratio


class Picture:
    """Draws nothing: it stands in for an image that is missing, to say on which page it was."""

    def __init__(self) -> None:
        self.kind: Literal["icon", "image"] = "image"
        self.name = ""
        self.findings: list[Diagnostic] = []
        self.on_drawn: Callable[[Picture, Notes], None] = lambda *_: None

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Size:
        return 16, 16, 1

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        notes = Notes(findings=list(self.findings))
        try:
            self.paint(stream, width, height, style, notes)
        except Problem as problem:
            notes.findings.append(problem.at())
        self.on_drawn(self, notes)

    def paint(self, stream: Any, width: float, height: float, style: Any, notes: Notes) -> None:
        pass


class BundledIcon(Picture):
    """One form for the whole document; it takes the colour of the text around it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.id = f"con-{name}"
        self._name = name

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Size:
        return None, None, 1

    def paint(self, stream: Any, width: float, height: float, style: Any, notes: Notes) -> None:
        notes.uses_bundled_icons = True
        side = min(width, height)
        with stream.stacked():
            if type(style) is not dict:  # an SVG's <image> passes a plain dict, with no colour
                stream.set_color(style["color"])
            scale = side / icons.SIZE
            stream.transform(scale, 0, 0, scale, (width - side) / 2, (height - side) / 2)
            stream.draw_x_object(stream.add_image(self, False, 1))

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        path = icons.pdf_path(icons.path_data(self._name))
        box = pydyf.Array((-icons.SIZE, -icons.SIZE, 2 * icons.SIZE, 2 * icons.SIZE))
        extra = {"Type": "/XObject", "Subtype": "/Form", "BBox": box}
        return pydyf.Stream([f"{path} f".encode()], extra, compress=True)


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
                self._prepared[data] = RasterImage(Image.open(io.BytesIO(data)), digest(data), data)
            self._prepared[data].draw(stream, width, height, style)
            if style["image_rendering"] == "auto":  # pixel art asks for its coarse pixels
                notes.images.append(PlacedImage(self._raster.name, self._raster.dpi(wide, tall)))


class Drawing(Picture):
    """An SVG file. As an icon it takes the text's colour wherever it sets none of its own."""

    def __init__(
        self,
        root: Element,
        make: Callable[[Element], SVGImage],
        *,
        tint: bool,
    ) -> None:
        super().__init__()
        self._root, self._make, self._tint = root, make, tint
        self._by_color = {"": make(root)}

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Size:
        size: Size = self._by_color[""].get_intrinsic_size(resolution, font_size)
        return size

    def paint(self, stream: Any, width: float, height: float, style: Any, notes: Notes) -> None:
        color = ""
        if self._tint:
            color = "#" + "".join(f"{round(255 * part):02x}" for part in rgba(style["color"])[:3])
        if color not in self._by_color:
            self._by_color[color] = self._make(svg.tinted(self._root, color))
        self._by_color[color].draw(stream, width, height, style)


def rgba(color: Any) -> tuple[float, float, float, float]:
    """A CSS colour in sRGB; near enough, for the spaces that cannot be converted exactly."""
    parts = [part or 0 for part in color.coordinates]
    if color.space in ("srgb", "hsl", "hwb"):
        parts = list(color.to("srgb").coordinates)
    elif color.space == "device-cmyk":
        parts = [(1 - part) * (1 - parts[3]) for part in parts[:3]]
    elif "lab" in color.space or "lch" in color.space:
        parts = [parts[0] / (1 if color.space.startswith("ok") else 100)] * 3
    red, green, blue = (min(max(part, 0), 1) for part in [*parts, 0, 0][:3])
    return red, green, blue, color.alpha
