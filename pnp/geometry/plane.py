"""Plane geometry in millimetres, with y down. Angles are degrees, clockwise as seen."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

Point = tuple[float, float]
Polygon = tuple[Point, ...]
Shape = Literal["rectangle", "triangle", "hexagon", "circle", "polygon"]

MM_PER_INCH = 25.4
PT_PER_MM = 72 / MM_PER_INCH
MM_PER_PX = MM_PER_INCH / 96  # in CSS and SVG

_CLIPPER_SCALE = 10_000  # pyclipper works in integers
_CIRCLE_STEPS = 180


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Rect:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def points(self) -> Polygon:
        x, y, width, height = self
        return (x, y), (x + width, y), (x + width, y + height), (x, y + height)

    def grown(self, by: float) -> Rect:
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Transform(NamedTuple):
    """(x, y) goes to (a x + c y + e, b x + d y + f), as in PDF and SVG."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def move(cls, x: float, y: float) -> Transform:
        return cls(e=x, f=y)

    @classmethod
    def scale(cls, x: float, y: float | None = None) -> Transform:
        return cls(a=x, d=x if y is None else y)

    @classmethod
    def turn(cls, degrees: float, about: Point = (0, 0)) -> Transform:
        # Rounded, so that quarter turns are exact.
        cos = round(math.cos(math.radians(degrees)), 14)
        sin = round(math.sin(math.radians(degrees)), 14)
        x, y = about
        return cls(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)

    def then(self, other: Transform) -> Transform:
        a, b, c, d, e, f = self
        p, q, r, s, x, y = other
        turned = p * a + r * b, q * a + s * b, p * c + r * d, q * c + s * d
        return Transform(*turned, p * e + r * f + x, q * e + s * f + y)

    def inverse(self) -> Transform:
        a, b, c, d, e, f = self
        det = a * d - b * c
        return Transform(
            d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det
        )

    def point(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def polygon(self, points: Iterable[Point]) -> Polygon:
        a, b, c, d, e, f = self
        return tuple([(a * x + c * y + e, b * x + d * y + f) for x, y in points])

    @property
    def angle(self) -> float:
        return math.degrees(math.atan2(self.b, self.a))


@dataclass(frozen=True, slots=True)
class Outline:
    """A trim line, clockwise, with its bounding box's top left corner at the origin."""

    shape: Shape
    width: float
    height: float
    points: Polygon

    @classmethod
    def rectangle(cls, width: float, height: float) -> Outline:
        return cls("rectangle", width, height, Rect(0, 0, width, height).points)

    @classmethod
    def triangle(cls, side: float) -> Outline:
        """Equilateral, point up."""
        height = side * math.sqrt(3) / 2
        return cls("triangle", side, height, ((side / 2, 0), (side, height), (0, height)))

    @classmethod
    def hexagon(cls, flats: float) -> Outline:
        """Regular, with a flat top."""
        width = flats * 2 / math.sqrt(3)
        return cls("hexagon", width, flats, ring((width / 2, flats / 2), width / 2, 6, -120))

    @classmethod
    def circle(cls, diameter: float) -> Outline:
        radius = diameter / 2
        return cls("circle", diameter, diameter, ring((radius, radius), radius, _CIRCLE_STEPS))

    @classmethod
    def polygon(cls, points: Iterable[Point]) -> Outline:
        """Any simple polygon. It is moved so that its bounding box starts at the origin."""
        corners = tuple(points)
        box = Rect.around(corners)
        moved = Transform.move(-box.x, -box.y).polygon(corners)
        return cls("polygon", box.width, box.height, moved if area(moved) > 0 else moved[::-1])

    @property
    def box(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def center(self) -> Point:
        return centroid(self.points)


def ring(center: Point, radius: float, steps: int, start: float = 0) -> Polygon:
    """The corners of a regular polygon, clockwise from the angle `start` (0 is to the right)."""
    angles = (math.radians(start + 360 * step / steps) for step in range(steps))
    return tuple(
        (center[0] + radius * math.cos(angle), center[1] + radius * math.sin(angle))
        for angle in angles
    )


def rounded(box: Rect, radius: float, steps: int) -> Polygon:
    """A rectangle with round corners, each in so many straight steps."""
    arcs = (
        ring(center, radius, 4 * steps, 180 + 90 * quarter)[: steps + 1]
        for quarter, center in enumerate(box.grown(-radius).points)
    )
    return tuple(point for arc in arcs for point in arc)


def edges(polygon: Polygon) -> list[tuple[Point, Point]]:
    return list(zip(polygon, polygon[1:] + polygon[:1], strict=True))


def area(polygon: Polygon) -> float:
    """Positive when the polygon runs clockwise as seen."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges(polygon)) / 2


def centroid(polygon: Polygon) -> Point:
    terms = [(x0 + x1, y0 + y1, x0 * y1 - x1 * y0) for (x0, y0), (x1, y1) in edges(polygon)]
    weight = 3 * sum(cross for _, _, cross in terms)
    return (
        sum(x * cross for x, _, cross in terms) / weight,
        sum(y * cross for _, y, cross in terms) / weight,
    )


def span_at(polygon: Polygon, y: float) -> tuple[float, float] | None:
    """Where the level line at `y` enters and leaves a convex polygon."""
    crossings = [
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in edges(polygon)
        if y0 != y1 and min(y0, y1) <= y <= max(y0, y1)
    ]
    return (min(crossings), max(crossings)) if crossings else None


@lru_cache(maxsize=256)
def offset(polygon: Polygon, by: float) -> Polygon:
    """The polygon grown (or shrunk, if negative) with sharp corners; empty if nothing is left."""
    import pyclipper

    grower = pyclipper.PyclipperOffset(miter_limit=2.5)  # keeps a triangle's 60 degree points
    grower.AddPath(_integers(polygon), pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    return max(map(_lengths, grower.Execute(by * _CLIPPER_SCALE)), key=area, default=())


def combine(
    operation: Literal["intersection", "union", "difference"],
    subjects: Iterable[Polygon],
    others: Iterable[Polygon],
) -> list[Polygon]:
    """A boolean operation on polygons. Holes in the result have a negative area."""
    import pyclipper

    clipper, filled = pyclipper.Pyclipper(), False
    for polygons, role in ((subjects, pyclipper.PT_SUBJECT), (others, pyclipper.PT_CLIP)):
        for polygon in polygons:
            path = _integers(polygon)
            if len(path) > 2 and (size := pyclipper.Area(path)):
                clipper.AddPath(path if size > 0 else path[::-1], role, True)
                filled = True
    kind, rule = getattr(pyclipper, f"CT_{operation.upper()}"), pyclipper.PFT_NONZERO
    return [_lengths(path) for path in clipper.Execute(kind, rule, rule)] if filled else []


def overlap(first: Polygon, second: Polygon) -> float:
    """The area that two polygons share."""
    return sum(map(area, combine("intersection", [first], [second])))


def spill(inner: Polygon, outer: Polygon) -> float:
    """The area of `inner` that lies outside `outer`."""
    return abs(area(inner)) - overlap(inner, outer)


def _integers(polygon: Polygon) -> list[tuple[int, int]]:
    return [(round(x * _CLIPPER_SCALE), round(y * _CLIPPER_SCALE)) for x, y in polygon]


def _lengths(path: list[list[int]]) -> Polygon:
    return tuple((x / _CLIPPER_SCALE, y / _CLIPPER_SCALE) for x, y in path)
