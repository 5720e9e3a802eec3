"""A bundled icon taken apart: its pieces, the spaces that they enclose, and its silhouette.

The icons are drawn as lit surfaces parted by gaps, so the gaps serve as ink lines.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import pyclipper

from pnp.assets import icons

Shape = list[list[list[int]]]  # outlines and their holes, which wind the other way
Bounds = tuple[float, float, float, float]  # left, top, right and bottom

SIDE = 2000  # of an icon's box, in the whole units that clipping needs
_GAP = 44  # half the widest gap that is a line, and no space
_JOINT = 90  # half the widest gap that one can close
_LEAST_CUT = 450
_LEAST_SPACE = 0.0012 * SIDE**2


class Anatomy(NamedTuple):
    pieces: list[Shape]
    spaces: list[Shape]
    silhouette: Shape  # with its gaps closed, and a hole for each space
    bounds: Bounds


@lru_cache(maxsize=128)
def anatomy(icon: str) -> Anatomy:
    pieces = _pieces(list(outlines_of(icons.pdf_path(icons.path_data(icon)))))
    whole = [outline for piece in pieces for outline in piece]
    swollen = [one for one in grown(whole, _GAP, 6) if not -_LEAST_SPACE / 4 < area([one]) < 0]
    silhouette = grown(swollen, -_GAP, 3)
    holes = [one[::-1] for one in silhouette if area([one]) < 0]
    spaces = _pieces(combined(holes, whole, pyclipper.CT_DIFFERENCE)) if holes else []
    spaces = [space for space in spaces if area(space) > _LEAST_SPACE]
    return Anatomy(pieces, spaces, silhouette, bounds_of(whole))


def area(shape: Shape) -> float:
    return float(sum(map(pyclipper.Area, shape)))


def bounds_of(shape: Shape) -> Bounds:
    xs, ys = zip(*(point for outline in shape for point in outline), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def grown(shape: Shape, by: float, tolerance: float = 1.5) -> Shape:
    offset = pyclipper.PyclipperOffset(arc_tolerance=tolerance)
    offset.AddPaths(shape, pyclipper.JT_ROUND, pyclipper.ET_CLOSEDPOLYGON)
    return [one for one in pyclipper.CleanPolygons(offset.Execute(by), 1.2) if one]


def rounded(shape: Shape, reach: float) -> Shape:
    """Its mass, without notches and holes that are narrower than twice the reach."""
    return grown(grown(pyclipper.CleanPolygons(shape, 8), reach, 10), -reach, 3)


def joints(shape: Shape) -> Shape:
    """What would join its separate parts where they nearly meet, as legs to a body."""
    parts = [[outline] for outline in shape if area([outline]) > 0]
    apart = [outline for part in parts for outline in rounded(part, _JOINT)]
    gaps = grown(grown(combined(rounded(shape, _JOINT), apart, pyclipper.CT_DIFFERENCE), -14), 20)
    foot = round(bounds_of(gaps)[1] + 1.3 * _JOINT)  # only its top, or two legs would become one
    above = [[[0, 0], [SIDE, 0], [SIDE, foot], [0, foot]]]
    return combined(gaps, above, pyclipper.CT_INTERSECTION)


def haunch(shape: Shape, side: float) -> Shape:
    """What rounds off a bust whose neck is cut straight at this left side, if it is."""
    left, _, right, bottom = bounds_of(shape)
    cut, across = ([y for one in shape for x, y in one if abs(x - at) < 25] for at in (left, right))
    top, tall = min(cut), max(cut) - min(cut)
    is_cut = left < side + 25 and tall > _LEAST_CUT + max(across) - min(across)
    if not is_cut or max(cut) < bottom - _LEAST_CUT:
        return []
    reach, turns = (bottom - top) * 0.42, (step * math.pi / 24 for step in range(13))
    back = [(left - reach * math.sin(t), bottom - (bottom - top) * math.cos(t)) for t in turns]
    outline = [(left + 60, top), *back, (left + 60, bottom)]
    return [[[round(x), round(y)] for x, y in reversed(outline)]]


def without_holes(shape: Shape, at: list[list[int]]) -> Shape:
    """Without the holes in which these points lie."""
    holes = [one for one in shape if area([one]) < 0]
    filled = [hole[::-1] for hole in holes if any(pyclipper.PointInPolygon(p, hole) for p in at)]
    return combined(shape, filled, pyclipper.CT_UNION) if filled else shape


def share_within(shape: Shape, bounds: Bounds) -> float:
    left, top, right, bottom = (round(side) for side in bounds)
    box = [[[left, top], [right, top], [right, bottom], [left, bottom]]]
    return area(combined(shape, box, pyclipper.CT_INTERSECTION)) / (area(shape) or 1)


def combined(shape: Shape, other: Shape, operation: int) -> Shape:
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(shape, pyclipper.PT_SUBJECT)
    clipper.AddPaths(other, pyclipper.PT_CLIP)
    return list(clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO))


def _pieces(outlines: Shape) -> list[Shape]:
    def found(node: Any) -> Iterator[Shape]:
        for outer in node.Childs:
            yield [outer.Contour, *(hole.Contour for hole in outer.Childs)]
            for hole in outer.Childs:
                yield from found(hole)

    if not outlines:
        return []
    clipper = pyclipper.Pyclipper()
    clipper.AddPaths(outlines, pyclipper.PT_SUBJECT)
    return list(found(clipper.Execute2(pyclipper.CT_UNION, pyclipper.PFT_NONZERO)))


def outlines_of(path: str) -> Iterator[list[list[int]]]:
    """Each curve becomes as many lines as its bend needs."""
    points: list[complex] = []
    numbers: list[float] = []
    for word in f"{path} 0 0 m".split():
        if not word.isalpha():
            numbers.append(float(word) * SIDE / icons.SIZE)
            continue
        given, numbers = [*map(complex, numbers[::2], numbers[1::2])], []
        if word == "m":
            if len(points) > 1:
                yield [[round(point.real), round(point.imag)] for point in points]
            points = given
        elif word == "c":
            a, (b, c, d) = points[-1], given
            count = math.ceil(math.sqrt(max(abs(a - 2 * b + c), abs(b - 2 * c + d), 1) * 0.6))
            for t in (step / count for step in range(1, count + 1)):
                s = 1 - t
                points.append(s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d))
        else:
            points += given
