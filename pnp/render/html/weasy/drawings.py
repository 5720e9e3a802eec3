"""SVG, for WeasyPrint."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from weasyprint.images import SVGImage

from pnp.assets import svg
from pnp.render.batch import Notes
from pnp.render.html.weasy.pictures import Picture, Size, rgba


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
