"""Stars and regular polygons, and places for things in grids, rings and tracks."""

from __future__ import annotations

import math
from typing import NamedTuple

from pnp.geometry.plane import Point, Polygon, Rect, Transform, ring

_HEX_LENGTH = 2 / math.sqrt(3)  # from point to point, where the flats are 1 apart


class Figure(NamedTuple):
    points: Polygon
    center: Point
    room: float  # the radius of a circle about the centre that lies within it


def regular(sides: int, box: Rect, start: float = 0) -> Figure:
    """As large as fits the box. It stands on a side, until it is turned by `start`."""
    points = ring((0, 0), 1, sides, 90 + 180 / sides + start)
    return _fitted(points, math.cos(math.pi / sides), box)


def star(tips: int, box: Rect, waist: float | None = None, start: float = 0) -> Figure:
    """One tip is up. `waist` is the radius of the notches, as a share of that of the tips."""
    if waist is None:
        waist = min(0.25 + 0.05 * tips, 0.82)
    outer = ring((0, 0), 1, tips, start - 90)
    inner = ring((0, 0), waist, tips, start - 90 + 180 / tips)
    points = tuple(point for pair in zip(outer, inner, strict=True) for point in pair)
    return _fitted(points, min(waist, math.cos(math.pi / tips)), box)


def _fitted(points: Polygon, room: float, box: Rect) -> Figure:
    around = Rect.around(points)
    scale = min(box.width / around.width, box.height / around.height)
    x, y = (at - scale * own for at, own in zip(box.center, around.center, strict=True))
    return Figure(Transform(scale, 0, 0, scale, x, y).polygon(points), (x, y), room * scale)


def centered(center: Point, width: float, height: float) -> Rect:
    return Rect(center[0] - width / 2, center[1] - height / 2, width, height)


def best_columns(count: int, box: Rect, gap: float, most: float = math.inf) -> tuple[int, float]:
    """The columns that give `count` squares their longest side, up to `most`, and that side.

    Of equal choices it takes the fewest rows, filled as evenly as they can be.
    """
    choices = [math.ceil(count / rows) for rows in range(1, count + 1)]
    sides = {
        columns: min(
            most, _share(box.width, columns, gap), _share(box.height, -(-count // columns), gap)
        )
        for columns in choices
    }
    best = max(sides, key=lambda columns: round(sides[columns], 6))
    return best, sides[best]


def cell(columns: int, rows: int, box: Rect, gap: float) -> Rect:
    """The first of `cells`."""
    return Rect(box.x, box.y, _share(box.width, columns, gap), _share(box.height, rows, gap))


def cells(columns: int, rows: int, box: Rect, gap: float = 0) -> list[Rect]:
    """They fill the box, in reading order."""
    _, _, width, height = cell(columns, rows, box, gap)
    return [
        Rect(box.x + column * (width + gap), box.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def squares(columns: int, rows: int, box: Rect, gap: float, side: float | None) -> list[Rect]:
    """In the middle of the box, in reading order. With no `side`, as large as fit."""
    if side is None:
        side = min(cell(columns, rows, box, gap)[2:])
    block = centered(box.center, columns * (side + gap) - gap, rows * (side + gap) - gap)
    return cells(columns, rows, block, gap)


def hexes(
    columns: int, rows: int, box: Rect, gap: float, flats: float | None, pointy: bool
) -> list[Rect]:
    """As `squares`, for hexagons. Even columns stand lower; if `pointy`, even rows to the right."""
    if pointy:
        turned = hexes(rows, columns, transposed(box), gap, flats, False)
        return [transposed(turned[c * rows + r]) for r in range(rows) for c in range(columns)]
    across, down = _HEX_LENGTH * (0.75 * columns + 0.25), rows + 0.5 * (columns > 1)
    if flats is None:
        flats = min((box.width + gap * _HEX_LENGTH) / across, (box.height + gap) / down) - gap
    pitch = flats + gap
    block = centered(box.center, pitch * across, pitch * down)
    centers = (
        (
            block.x + pitch * _HEX_LENGTH * (0.5 + 0.75 * column),
            block.y + pitch * (0.5 + row + column % 2 / 2),
        )
        for row in range(rows)
        for column in range(columns)
    )
    return [centered(center, flats * _HEX_LENGTH, flats) for center in centers]


def border(count: int, box: Rect, gap: float = 0) -> list[Rect]:
    """Nearly square cells clockwise round the inside of the box, from its top left corner."""
    half = max(math.ceil(count / 2), 2) + 2  # columns and rows together
    columns = min(max(round(half * box.width / (box.width + box.height)), 2), half - 2)
    rows = half - columns
    grid = cells(columns, rows, box, gap)
    top, bottom = grid[:columns], grid[-columns:]
    left, right = grid[::columns][1:-1], grid[columns - 1 :: columns][1:-1]
    return [*top, *right, *bottom[::-1], *left[::-1]][:count]


def ring_angles(count: int, start: float = 0, sweep: float = 360) -> list[float]:
    """Clockwise from the top. An arc that is less than a whole turn has one at each end."""
    steps = count if abs(sweep) >= 360 else count - 1
    return [start + sweep * (index / steps if steps else 0.5) for index in range(count)]


def ring_side(angles: list[float], box: Rect, gap: float = 0) -> float:
    """The width of the largest discs that stand at these angles inside the box, `gap` apart."""
    radius = min(box.width, box.height) / 2
    step = min(abs(angles[1] - angles[0]), 180) if len(angles) > 1 else 180
    sine = math.sin(math.radians(step / 2))
    return (2 * radius * sine - gap) / (1 + sine)


def on_ring(angle: float, box: Rect, reach: float) -> Point:
    """The centre of a thing at this angle, `reach` inside the box's largest circle."""
    x, y = box.center
    radius = min(box.width, box.height) / 2 - reach
    return x + radius * math.sin(math.radians(angle)), y - radius * math.cos(math.radians(angle))


def _share(whole: float, count: int, gap: float) -> float:
    return (whole - gap * (count - 1)) / count


def transposed(box: Rect) -> Rect:
    """With x and y changed over."""
    return Rect(box.y, box.x, box.height, box.width)
