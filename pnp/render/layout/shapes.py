"""A box's own shape: as a PDF path, as a polygon, and painted."""

from __future__ import annotations

import zlib
from functools import lru_cache

from reportlab.pdfgen.canvas import Canvas

from pnp.assets.colors import Color
from pnp.geometry.plane import Polygon, Rect, Transform, ring
from pnp.render.batch import GRADIENT_KEY
from pnp.render.layout import gradients
from pnp.render.layout.drawn import Drawn
from pnp.render.layout.scaling import scaled_path

_ARC = 0.4477  # a quarter circle's control points lie this share of its radius from the corner


def polygon_of(box: Drawn) -> Polygon | None:
    """None for a shape whose text simply fills its box."""
    shape = box.properties.get("shape")
    if shape == "ellipse":
        return _ellipse(box.width, box.height)
    points: Polygon = box.properties.get("points", ())
    return points if shape == "polygon" and len(points) > 2 else None


@lru_cache(maxsize=256)
def _ellipse(width: float, height: float) -> Polygon:
    return Transform.scale(width, height).polygon(ring((0.5, 0.5), 0.5, 32))


def path_of(box: Drawn) -> str:
    own, width, height = box.properties, box.width, box.height
    shape = own.get("shape", "rectangle")
    if shape == "path":
        return (
            scaled_path(own["path"], width / own["view"][0], height / own["view"][1])
            if "view" in own
            else str(own["path"])
        )
    if shape in ("polygon", "line"):
        steps = (f"{x:.3f} {y:.3f} {'l' if n else 'm'}" for n, (x, y) in enumerate(own["points"]))
        return " ".join(steps) + (" h" if shape == "polygon" else "")
    radius = min(own.get("radius", 0), width / 2, height / 2)
    rx, ry = (width / 2, height / 2) if shape == "ellipse" else (radius, radius)
    return _rounded(width, height, rx, ry)


@lru_cache(maxsize=256)
def _rounded(width: float, height: float, rx: float, ry: float) -> str:
    if not rx:
        return f"0 0 {width:.3f} {height:.3f} re"
    cx, cy = rx * _ARC, ry * _ARC
    template = "{} {} m " + "{} {} l {} {} {} {} {} {} c " * 4 + "h"
    numbers = (
        (rx, 0),
        (width - rx, 0, width - cx, 0, width, cy, width, ry),
        (width, height - ry, width, height - cy, width - cx, height, width - rx, height),
        (rx, height, cx, height, 0, height - cy, 0, height - ry),
        (0, ry, 0, cy, cx, 0, rx, 0),
    )
    return template.format(*(f"{number:.3f}" for group in numbers for number in group))


def set_fill(canvas: Canvas, color: Color, opacity: float) -> None:
    canvas.addLiteral("{:.4f} {:.4f} {:.4f} rg".format(*color))
    canvas.setFillAlpha(round(color[3] * opacity, 3))


def set_stroke(canvas: Canvas, color: Color, opacity: float, width: float) -> None:
    canvas.addLiteral("{:.4f} {:.4f} {:.4f} RG".format(*color) + f" {width:.3f} w")
    canvas.setStrokeAlpha(round(color[3] * opacity, 3))


def fill(canvas: Canvas, box: Drawn, opacity: float) -> None:
    colors = box.properties.get("fill", ())
    if not ((box.width and box.height) or "points" in box.properties or "path" in box.properties):
        return  # such as a bar for 0, which a reader would show as a hairline
    if len(colors) == 1 and colors[0][3]:
        set_fill(canvas, colors[0], opacity)
        canvas.addLiteral(f"{path_of(box)} f")
    elif len(colors) > 1:
        _shade(canvas, box, colors, opacity)


def _shade(canvas: Canvas, box: Drawn, colors: tuple[Color, ...], opacity: float) -> None:
    area = Rect.around(polygon_of(box) or Rect(0, 0, box.width, box.height).points)
    direction, path = box.properties.get("gradient", "down"), path_of(box)
    longer = max(area.width, area.height)
    number = zlib.crc32(repr((colors, direction, area, path, opacity)).encode()) >> 1
    number *= 1 if opacity == 1 and all(color[3] == 1 for color in colors) else -1
    canvas.saveState()
    canvas.setFillAlpha(round(opacity, 3))
    canvas.addLiteral(f"{path} W n /Gradient <</{GRADIENT_KEY} {number}>> BDC")
    if direction == "radial":
        gradients.radial(canvas, colors, area.center, longer / 2)
    else:
        end_x = area.x if direction == "down" else area.right
        end_y = area.y if direction == "right" else area.bottom
        gradients.linear(canvas, colors, (area.x, area.y), (end_x, end_y), longer)
    canvas.addLiteral("EMC")
    canvas.restoreState()


def stroke(canvas: Canvas, box: Drawn, opacity: float) -> None:
    own = box.properties
    if "stroke" in own and (width := own.get("stroke_width", 0.25)):
        set_stroke(canvas, own["stroke"], opacity, width)
        dash = " ".join(f"{length:.3f}" for length in own.get("dash", ()))
        # A dash of no length shows only with round ends, as a dot.
        ends = "1 J " if 0 in own.get("dash", ())[::2] else ""
        canvas.addLiteral(f"{ends}[{dash}] 0 d {path_of(box)} S")
