"""Gradients. A PDF's own shadings are opaque, so one that shows through is a small image."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pnp.assets.colors import Color
from pnp.geometry.plane import Point

_LEVELS = 256


def linear(
    canvas: Canvas, colors: tuple[Color, ...], start: Point, end: Point, reach: float
) -> None:
    """It covers `reach` to each side of the line from `start` to `end`."""
    if length := math.dist(start, end):
        dx, dy = end[0] - start[0], end[1] - start[1]
        canvas.transform(dx, dy, -dy * reach / length, dx * reach / length, *start)
        if _is_opaque(colors):
            canvas.show_shading(_shading(colors, "2 /Coords [0 0 1 0]"))
        else:
            canvas.drawImage(_image(colors, radial=False), 0, -1, 1, 2, mask="auto")


def radial(canvas: Canvas, colors: tuple[Color, ...], center: Point, radius: float) -> None:
    if radius:
        canvas.transform(radius, 0, 0, radius, *center)
        if _is_opaque(colors):
            canvas.show_shading(_shading(colors, "3 /Coords [0 0 0 0 0 1]"))
        else:
            canvas.drawImage(_image(colors, radial=True), -1, -1, 2, 2, mask="auto")


def _is_opaque(colors: tuple[Color, ...]) -> bool:
    return all(color[3] == 1 for color in colors)


@lru_cache(maxsize=256)
def _shading(colors: tuple[Color, ...], geometry: str) -> str:
    """A PDF dictionary. It is one unit long, so boxes of any size can share it."""
    inks = ["[{:.4f} {:.4f} {:.4f}]".format(*color) for color in colors]
    steps = [f"<</FunctionType 2 /Domain [0 1] /N 1 /C0 {a} /C1 {b}>>" for a, b in pairwise(inks)]
    bounds = " ".join(f"{step / len(steps):.4f}" for step in range(1, len(steps)))
    function = f"/FunctionType 3 /Domain [0 1] /Bounds [{bounds}] /Encode [{'0 1 ' * len(steps)}]"
    return (
        f"<</ShadingType {geometry} /ColorSpace /DeviceRGB /Extend [true true]"
        f" /Function <<{function} /Functions [{' '.join(steps)}]>>>>"
    )


@lru_cache(maxsize=32)
def _image(colors: tuple[Color, ...], *, radial: bool) -> ImageReader:
    if radial:  # Pillow's reaches its last level in the corners
        image = Image.radial_gradient("L").point(lambda level: min(round(level * 2**0.5), 255))
    else:
        image = Image.frombytes("L", (_LEVELS, 1), bytes(range(_LEVELS)))
    shades = (_shade(colors, level / (_LEVELS - 1)) for level in range(_LEVELS))
    image.putpalette([round(255 * part) for shade in shades for part in shade], "RGBA")
    return ImageReader(image.convert("RGBA"))


def _shade(colors: Sequence[Color], at: float) -> list[float]:
    """Each colour counts by its alpha, as in CSS, so that `transparent` adds no grey."""
    index = min(int(at * (len(colors) - 1)), len(colors) - 2)
    first, second, share = colors[index], colors[index + 1], at * (len(colors) - 1) - index
    alpha = first[3] * (1 - share) + second[3] * share
    weight = second[3] * share / alpha if alpha else float(second[3] > 0)
    return [*(a + (b - a) * weight for a, b in zip(first[:3], second[:3], strict=True)), alpha]
