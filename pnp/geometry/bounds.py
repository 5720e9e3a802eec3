"""Upright boxes by their edges, for quick tests of what may touch what."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.geometry.plane import Point, Polygon

Bounds = tuple[float, float, float, float]  # left, top, right, bottom


def bounds_of(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def joined(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def shared(one: Bounds, other: Bounds) -> Bounds:
    """What lies in both. It is inside out if they do not meet."""
    return (
        max(one[0], other[0]),
        max(one[1], other[1]),
        min(one[2], other[2]),
        min(one[3], other[3]),
    )


def corners(bounds: Bounds) -> Polygon:
    left, top, right, bottom = bounds
    return (left, top), (right, top), (right, bottom), (left, bottom)


def meet(one: Bounds, other: Bounds, by: float = 0) -> bool:
    return (
        one[3] - other[1] > by
        and other[3] - one[1] > by
        and one[2] - other[0] > by
        and other[2] - one[0] > by
    )


def share_of(bounds: Bounds, within: Bounds) -> float:
    """How much of the first lies in the second, from 0 to 1."""
    left, top, right, bottom = shared(bounds, within)
    if left >= right or top >= bottom:
        return 0
    return (right - left) * (bottom - top) / (bounds[2] - bounds[0]) / (bounds[3] - bounds[1])
