"""Cutting convex polygons and lines down to size."""

import math

from pnp.geometry.plane import Point, Polygon, Rect, edges


def behind(polygon: Polygon, at: Point, normal: Point) -> Polygon:
    """The part of a convex polygon behind the line through `at` that faces along `normal`."""
    depths = [(x - at[0]) * normal[0] + (y - at[1]) * normal[1] for x, y in polygon]
    if max(depths, default=0) <= 0:
        return polygon
    kept = []
    for (start, end), here, there in zip(
        edges(polygon), depths, depths[1:] + depths[:1], strict=True
    ):
        if here <= 0:
            kept.append(start)
        if here * there < 0:
            kept.append(along(start, end, here / (here - there)))
    return tuple(kept)


def within(polygon: Polygon, box: Rect) -> Polygon:
    for (x0, y0), (x1, y1) in edges(box.points):
        polygon = behind(polygon, (x0, y0), (y1 - y0, x0 - x1))
    return polygon


def crossing(start: Point, end: Point, polygon: Polygon) -> tuple[float, float] | None:
    """Where a line enters and leaves a clockwise convex polygon: 0 is `start` and 1 is `end`."""
    low, high = -math.inf, math.inf
    for (x0, y0), (x1, y1) in edges(polygon):
        depth = (start[0] - x0) * (y1 - y0) + (start[1] - y0) * (x0 - x1)
        slope = (end[0] - start[0]) * (y1 - y0) + (end[1] - start[1]) * (x0 - x1)
        if abs(slope) < 1e-9:
            if depth > 0:
                return None
        elif slope > 0:
            high = min(high, -depth / slope)
        else:
            low = max(low, -depth / slope)
    return (low, high) if low < high else None


def segment_within(start: Point, end: Point, box: Rect) -> tuple[Point, Point] | None:
    low, high = crossing(start, end, box.points) or (0, 0)
    low, high = max(low, 0), min(high, 1)
    return (along(start, end, low), along(start, end, high)) if low < high else None


def along(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
