"""SVG, for WeasyPrint."""

from __future__ import annotations

from typing import Any

import pydyf

from pnp.pdf.grafts import MARK, Graft
from pnp.render.batch import Notes
from pnp.render.html.weasy.pictures import Picture, Size, rgba
from pnp.render.svg import values
from pnp.render.svg.drawing import Drawing, Printed


class VectorPicture(Picture):
    """An SVG file. As an icon it takes the text's colour wherever it sets none of its own.

    It writes a stub, and adds what belongs there to `grafts`.
    """

    def __init__(self, drawing: Drawing, grafts: dict[str, Graft]) -> None:
        super().__init__()
        self.drawing, self._grafts = drawing, grafts

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Size:
        return self.drawing.intrinsic_size(font_size)

    def drawn(self, width: float, height: float, style: Any) -> Printed:
        tint = text_color(style) if self.kind == "icon" else None
        return self.drawing.tinted((width, height), tint)

    def paint(self, stream: Any, width: float, height: float, style: Any, notes: Notes) -> None:
        if graft := self.drawn(width, height, style).noted_in(notes):
            self._grafts[graft.name] = graft
            with stream.stacked():
                stream.transform(a=width, d=height)
                stream.draw_x_object(stream.add_image(_Stub(graft.name), False, 1))


class _Stub:
    def __init__(self, name: str) -> None:
        self.id = name

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        return pydyf.Stream([], {"Type": "/XObject", "Subtype": "/Form", MARK: f"/{self.id}"})


def text_color(style: Any) -> str:
    try:
        return values.color_code(style["color"])
    except ValueError:
        return "#" + "".join(f"{round(255 * part):02x}" for part in rgba(style["color"]))
