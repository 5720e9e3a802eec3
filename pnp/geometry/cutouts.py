"""The edges of a flat piece: its outline, the holes in it, and where it folds."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from pnp.geometry.plane import Outline, Point, Polygon, Rect, Transform, area, edges, offset, ring

Line = tuple[Point, ...]

PATH_DATA = re.compile(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz\d\s.,eE+-]+")  # only SVG's characters
TAB_HEIGHT = 9.0  # of a divider
DIAL_RIM = 3.5  # of a dial's wheel, which shows round its cover
_PIN = 1.5  # the radius of the hole for a paper fastener
_CHORD = 0.5  # mm, of a curve's straight steps
_ROOM_STEPS = 48


class Cutout(NamedTuple):
    outline: Outline
    holes: tuple[Polygon, ...] = ()
    folds: tuple[Line, ...] = ()

    def turned_over(self) -> Cutout:
        """As seen from behind, after turning it left to right."""
        mirror, outline = Transform(a=-1, e=self.outline.width), self.outline
        if outline.shape == "polygon":
            outline = Outline.polygon(mirror.polygon(outline.points))
        holes = tuple(mirror.polygon(reversed(hole)) for hole in self.holes)
        return Cutout(outline, holes, tuple(map(mirror.polygon, self.folds)))


def standee(width: float, height: float) -> Cutout:
    """A tent of two such panels, head to head. Its feet fold under it, one on the other."""
    foot, shoulder = min(0.4 * height, 0.8 * width), min(width, height) / 8
    ridge, length = foot + height, 2 * (foot + height)
    half = [
        (width - foot / 5, 0),
        (width, foot),
        (width, ridge - shoulder),
        (width - shoulder, ridge),
    ]
    side = half + [(x, length - y) for x, y in half[-2::-1]]
    outline = Outline.polygon(side + [(width - x, y) for x, y in side[::-1]])
    levels = ((foot, 0), (ridge, shoulder), (length - foot, 0))
    return Cutout(outline, (), tuple(((inset, y), (width - inset, y)) for y, inset in levels))


def divider(width: float, height: float, tab: int, tabs: int) -> Cutout:
    """A card with a tab above it, in the place `tab` (from 0) of `tabs` across."""
    left, right, top = width * tab / tabs, width * (tab + 1) / tabs, TAB_HEIGHT
    slope = min(2.0, (right - left) / 4)
    points = [(0, top), (left, top), (left + slope, 0), (right - slope, 0), (right, top)]
    points += [(width, top), (width, top + height), (0, top + height)]
    return Cutout(Outline.polygon(dict.fromkeys((round(x, 4), y) for x, y in points)))


def dial_window(diameter: float, count: int) -> tuple[float, float]:
    """How far a dial's values are from its centre, and the radius of the room that each has."""
    reach, sine = diameter / 2 - DIAL_RIM - 2.5, math.sin(math.pi / max(count, 2))
    radius = min(reach * sine / (1 + sine), reach * 0.28)
    return reach - radius, radius


def dial(diameter: float, count: int) -> tuple[Cutout, Cutout]:
    """A cover with a window at its top, and the larger wheel that turns behind it."""
    distance, radius = dial_window(diameter, count)
    inner, outer = diameter / 2 - DIAL_RIM, diameter / 2
    window = circle((inner, inner - distance), radius)
    return (
        Cutout(Outline.circle(2 * inner), (window, circle((inner, inner), _PIN))),
        Cutout(Outline.circle(diameter), (circle((outer, outer), _PIN),)),
    )


def circle(center: Point, radius: float) -> Polygon:
    return ring(center, radius, 4 * min(max(math.ceil(math.pi * radius / _CHORD / 2), 8), 45))


def flattened(path: str) -> list[Line]:
    """Each part of SVG path data, as straight steps. Raises ValueError."""
    from fontTools.misc.bezierTools import cubicPointAtT
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path import parse_path

    parts: list[list[Point]] = []

    def curve(*controls: Point) -> None:
        start = parts[-1][-1]
        parts[-1] += (cubicPointAtT(start, *controls, step / 16) for step in range(1, 17))

    pen: Any = BasePen()
    pen._moveTo = lambda point: parts.append([point])
    pen._lineTo = lambda point: parts[-1].append(point)
    pen._curveToOne = curve
    wrong = ValueError('write SVG path data, such as "M 0 0 H 40 L 20 30 Z"')
    if not PATH_DATA.fullmatch(path):
        raise wrong
    try:
        parse_path(path, pen)
    except (IndexError, TypeError, ValueError, ArithmeticError):
        raise wrong from None
    return [tuple(dict.fromkeys((round(x, 4), round(y, 4)) for x, y in part)) for part in parts]


def is_simple(polygon: Sequence[Point]) -> bool:
    """Whether it has an inside, and only one: it never crosses itself."""
    import pyclipper

    if len(polygon) < 3 or abs(area(tuple(polygon))) < 0.01:
        return False
    path = [(round(x * 10_000), round(y * 10_000)) for x, y in polygon]
    return len(pyclipper.SimplifyPolygon(path)) == 1


@lru_cache(maxsize=64)
def largest_room(outline: Polygon, holes: tuple[Polygon, ...], safe: float) -> Rect:
    """Nearly the largest upright rectangle that keeps `safe` from the outline and the holes."""
    zone = offset(outline, -safe) or outline
    box = Rect.around(zone)
    avoided = [Rect.around(hole).grown(safe) for hole in holes]
    levels = {box.y + box.height * step / _ROOM_STEPS for step in range(_ROOM_STEPS + 1)}
    levels |= {y for _, y in zone} if len(zone) < _ROOM_STEPS else set()
    ys, best = sorted(levels), Rect(*box.center, 0, 0)
    bands = [_free(zone, avoided, *band) for band in pairwise(ys)]
    for first, spans in enumerate(bands):
        for last in range(first, len(bands)):
            spans = _common(spans, bands[last])
            for left, right in spans:
                found = Rect(left, ys[first], right - left, ys[last + 1] - ys[first])
                best = max(best, found, key=lambda room: room.width * room.height)
    return best


def _free(zone: Polygon, avoided: list[Rect], top: float, bottom: float) -> list[Point]:
    """The stretches, as (left, right), that are clear between two levels."""
    spans = _common(_spans(zone, top + 1e-6), _spans(zone, bottom - 1e-6))
    for hole in avoided:
        if hole.y < bottom and top < hole.bottom:
            spans = _common(spans, [(-math.inf, hole.x), (hole.right, math.inf)])
    return spans


def _spans(polygon: Polygon, y: float) -> list[Point]:
    xs = sorted(
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges(polygon)
        if (y0 <= y) != (y1 <= y)
    )
    return list(zip(xs[::2], xs[1::2], strict=True))


def _common(first: list[Point], second: list[Point]) -> list[Point]:
    shared = ((max(a, c), min(b, d)) for a, b in first for c, d in second)
    return [(left, right) for left, right in shared if left < right]


def creases(outline: Outline, folds: Sequence[Line]) -> tuple[list[float], list[float]]:
    """The x of each upright fold and the y of each level one, in order, of those that run most
    of the way across."""
    boxes = [Rect.around(fold) for fold in folds]
    upright = {box.x for box in boxes if box.width < 0.1 and box.height > outline.height / 2}
    level = {box.y for box in boxes if box.height < 0.1 and box.width > outline.width / 2}
    return sorted(upright), sorted(level)


def largest_panel(outline: Outline, folds: Sequence[Line]) -> tuple[float, float]:
    """The width and height of a piece that is folded along all its creases."""
    width, height = (
        max(after - before for before, after in pairwise([0, *places, length]))
        for places, length in zip(
            creases(outline, folds), (outline.width, outline.height), strict=True
        )
    )
    return width, height
