"""Areas with curved edges and holes, as paths fill, stroke and clip them.

Each function remembers its answers, as the cards of a deck share most of their shapes.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import pyclipper

from pnp.geometry.plane import Point, Polygon, Transform

Step = tuple[str, float, float]  # "move", "line", or one of the three points of a "curve"

_UNITS = 1000  # in a millimetre: pyclipper works in integers
_FARTHEST = 10**9
_CURVE_STEPS = 8

_Path = tuple[tuple[int, int], ...]


class Region(NamedTuple):
    paths: tuple[_Path, ...]  # they do not cross, and holes run the other way round
    thickness: float  # mm: twice its area over its perimeter, which for a line is its width


@lru_cache(maxsize=512)
def filled(steps: tuple[Step, ...], space: Transform, *, even_odd: bool) -> Region:
    rule = pyclipper.PFT_EVENODD if even_odd else pyclipper.PFT_NONZERO
    return _region(pyclipper.SimplifyPolygons(_flattened(steps, space), rule))


@lru_cache(maxsize=512)
def stroked(steps: tuple[Step, ...], space: Transform, width: float) -> Region:
    pen = pyclipper.PyclipperOffset()
    pen.AddPaths(_flattened(steps, space), pyclipper.JT_MITER, pyclipper.ET_OPENSQUARE)
    return _region(pen.Execute(min(width * _UNITS / 2, _FARTHEST)))


@lru_cache(maxsize=64)
def enclosed(polygon: Polygon) -> Region:
    return _region(pyclipper.SimplifyPolygon(_integers(polygon)))


@lru_cache(maxsize=4096)
def share_within(polygon: Polygon, regions: tuple[Region, ...]) -> float:
    """How much of a polygon's area lies inside every one of the regions, from 0 to 1."""
    left = [_integers(polygon)]
    if not (whole := abs(pyclipper.Area(left[0]))):
        return 1
    for region in regions:
        if not left or not region.paths:
            return 0
        clipper = pyclipper.Pyclipper()
        clipper.AddPaths(left, pyclipper.PT_SUBJECT)
        clipper.AddPaths(region.paths, pyclipper.PT_CLIP)
        left = clipper.Execute(pyclipper.CT_INTERSECTION)
    return float(abs(sum(map(pyclipper.Area, left))) / whole)


def _region(paths: list[list[list[int]]]) -> Region:
    kept = tuple(tuple((x, y) for x, y in path) for path in paths if pyclipper.Area(path))
    around = sum(
        abs(complex(*one) - complex(*other))
        for path in kept
        for one, other in zip(path, path[1:] + path[:1], strict=True)
    )
    return Region(kept, 2 * abs(sum(map(pyclipper.Area, kept))) / max(around, 1) / _UNITS)


def _flattened(steps: tuple[Step, ...], space: Transform) -> list[_Path]:
    lines: list[list[Point]] = []
    controls: list[complex] = []
    for kind, x, y in steps:
        if kind == "move" or not lines:
            lines.append([(x, y)])
        elif kind == "line":
            lines[-1].append((x, y))
        elif len(controls) < 2:
            controls.append(complex(x, y))
        else:
            a, (b, c), d = complex(*lines[-1][-1]), controls, complex(x, y)
            for t in (n / _CURVE_STEPS for n in range(1, _CURVE_STEPS + 1)):
                at = (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
                lines[-1].append((at.real, at.imag))
            controls = []
    return [_integers(space.polygon(line)) for line in lines if len(line) > 1]


def _integers(polygon: Polygon) -> _Path:
    def whole(length: float) -> int:
        return round(max(-_FARTHEST, min(_FARTHEST, length * _UNITS)))

    return tuple((whole(x), whole(y)) for x, y in polygon)
