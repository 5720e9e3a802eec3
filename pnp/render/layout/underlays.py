"""A text's halo, shadow and sheen. They are paths, so that a search finds the text once."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from pnp.assets.colors import Color
from pnp.geometry.plane import Point, Rect, Transform
from pnp.render.layout import gradients, shapes
from pnp.render.layout.strips import Strip
from pnp.text.outlines import pdf_path
from pnp.text.shaping import EM, Typeface

_HALO, _SHADOW = 0.1, 0.06  # ems, unless a box says otherwise
_SHEEN = 0.7  # the most opacity that it has, so that it hides no letter


class Underlay(NamedTuple):
    color: Color
    spread: float  # mm beyond the letters
    shift: Point
    solid: bool  # it is painted behind the letters too


def underlays(own: Mapping[str, Any], em: float) -> list[Underlay]:
    """From the bottom up."""
    found, spread = [], 0.0
    if (halo := own.get("halo")) and halo[3]:
        spread = max(own["halo_width"].of(em), 0) if "halo_width" in own else _HALO * em
        found += [Underlay(halo, spread, (0, 0), own["color"][3] == 1)] if spread else []
    if (shadow := own.get("shadow")) and shadow[3]:
        x, y = (
            (part.of(em) for part in own["shadow_offset"])
            if "shadow_offset" in own
            else (_SHADOW * em,) * 2
        )
        found.insert(0, Underlay(shadow, spread, (x, y), True))
    return found


def room_within(room: Rect, own: Mapping[str, Any], em: float) -> Rect:
    """What is left for the letters, once their shadow and a halo of a stated width have theirs."""
    for layer in underlays(own, em)[:1]:
        spread, (x, y) = layer.spread if "halo_width" in own else 0, layer.shift
        width, height = room.width - 2 * spread - abs(x), room.height - 2 * spread - abs(y)
        left, top = room.x + spread + max(-x, 0), room.y + spread + max(-y, 0)
        return Rect(left, top, max(width, 0), max(height, 0))
    return room


def draw(canvas: Canvas, layer: Underlay, strips: list[Strip], em: float, opacity: float) -> None:
    canvas.saveState()
    shapes.set_fill(canvas, layer.color, opacity)
    shapes.set_stroke(canvas, layer.color, opacity, 0)
    spread = round(layer.spread / em * EM)
    operator = "f" if not spread else "B" if layer.solid else "S"
    paint = partial(_outline, canvas, spread, operator)
    _stamp(canvas, strips, em, layer.shift, f"{spread}{operator}", spread, paint)
    canvas.restoreState()


def draw_sheen(
    canvas: Canvas, colors: tuple[Color, ...], strips: list[Strip], em: float, opacity: float
) -> None:
    """Over the letters, from the top of the tallest to the foot of the deepest."""
    shades = tuple(
        (*color[:3], min(color[3], _SHEEN) * opacity)
        for color in (colors * 2)[: max(len(colors), 2)]
    )

    def paint(path: str) -> None:
        canvas.addLiteral(f"{path} W n")
        gradients.linear(canvas, shades, (0, 0.8 * EM), (0, -0.25 * EM), 2 * EM)

    canvas.saveState()
    canvas.setFillAlpha(1)
    _stamp(canvas, strips, em, (0, 0), f"{zlib.crc32(repr(shades).encode()):x}", 0, paint)
    canvas.restoreState()


def _outline(canvas: Canvas, spread: int, operator: str, path: str) -> None:
    canvas.addLiteral(f"1 j {2 * spread} w {path} {operator}")


def _stamp(
    canvas: Canvas,
    strips: list[Strip],
    em: float,
    shift: Point,
    manner: str,
    spread: int,
    paint: Callable[[str], None],
) -> None:
    """Paint each glyph's path. A glyph in one `manner` is a form, which is made once."""
    for strip in strips:
        place = Transform.scale(em / EM, -em / EM).then(strip.place).then(Transform.move(*shift))
        canvas.addLiteral("q {:.7f} {:.7f} {:.7f} {:.7f} {:.3f} {:.3f} cm".format(*place))
        for typeface, glyph, x, y in _glyphs(strip):
            if not canvas.hasForm(form := f"glyph-{typeface.name}-{glyph}-{manner}"):
                if not (path := pdf_path(typeface, glyph)):
                    continue
                left, bottom, right, top = typeface.bounds(glyph)
                edge = spread + 10
                canvas.beginForm(form, left - edge, bottom - edge, right + edge, top + edge)
                paint(path)
                canvas.endForm()
            canvas.addLiteral(f"q 1 0 0 1 {x:.0f} {y} cm")
            canvas.doForm(form)
            canvas.addLiteral("Q")
        canvas.addLiteral("Q")


def _glyphs(strip: Strip) -> Iterator[tuple[Typeface, int, float, int]]:
    start = 0.0
    for part in strip.parts:
        pen = start
        for glyph in (glyph for cluster in part.clusters for glyph in cluster.glyphs):
            assert part.font is not None
            yield part.font.typeface, glyph.id, pen + glyph.x, glyph.y
            pen += glyph.advance
        start += part.width * EM
