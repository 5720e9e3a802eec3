"""Images and icons for WeasyPrint, which learn their size and colour when they are drawn."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Literal

import pydyf
from tinycss2 import color4

from pnp.assets import icons
from pnp.assets.colors import Color, css
from pnp.diagnostics import Diagnostic, Problem
from pnp.model.loss import END_PICTURE, begin_picture
from pnp.render.batch import Notes

Size = tuple[float | None, float | None, float | None]  # width, height, ratio


class Picture:
    """Draws nothing: it stands in for an image that is missing, to say on which page it was."""

    def __init__(self) -> None:
        self.kind: Literal["icon", "image"] = "image"
        self.name = ""
        self.manner = 0  # as a PlacedPicture has it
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
    """One form for the whole document; with no tint, it takes the colour of the text."""

    def __init__(self, name: str, tint: Color | None = None) -> None:
        super().__init__()
        self.id = f"con-{name}"
        self._name, self._tint = name, tint

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Size:
        return None, None, 1

    def paint(self, stream: Any, width: float, height: float, style: Any, notes: Notes) -> None:
        notes.uses_bundled_icons = True
        side = min(width, height)
        with stream.stacked():
            if self._tint:
                stream.set_color(color4.parse_color(css(self._tint)))
            else:
                stream.set_color(style["color"])
            scale = side / icons.SIZE
            stream.transform(scale, 0, 0, scale, (width - side) / 2, (height - side) / 2)
            stream.draw_x_object(stream.add_image(self, False, 1))

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        path = icons.pdf_path(icons.path_data(self._name))
        box = pydyf.Array((-icons.SIZE, -icons.SIZE, 2 * icons.SIZE, 2 * icons.SIZE))
        extra = {"Type": "/XObject", "Subtype": "/Form", "BBox": box}
        return pydyf.Stream([f"{path} f".encode()], extra, compress=True)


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


class Numbered:
    """Stands in for an image that boxes may share, and marks in the PDF which picture it is."""

    def __init__(self, image: Any, number: int) -> None:
        self.image, self._number = image, number

    def __getattr__(self, name: str) -> Any:
        return getattr(self.image, name)

    def draw(self, stream: Any, *arguments: Any) -> None:
        stream.stream.append(begin_picture(self._number).encode())
        self.image.draw(stream, *arguments)
        stream.stream.append(END_PICTURE.encode())
