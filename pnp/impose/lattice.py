"""A block of pieces of one outline: their places, their shares of the bleed and their marks."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from pnp.geometry.convex import along, behind, within
from pnp.geometry.plane import Outline, Point, Rect, Transform, offset
from pnp.impose.arrangement import SLACK, Arrangement, Room, Slot, holds
from pnp.impose.marks import OUTLINE_WIDTH, cut_marks

Spot = tuple[float, float, float]  # a piece's centre, and its turn in degrees


def arrange(
    outline: Outline, area: Rect, gutter: float, grid: tuple[int, int] | None = None
) -> list[Transform]:
    """Places in reading order, centred in the area; none if the outline or `grid` is too large."""
    if outline.shape in ("circle", "hexagon"):
        gutter = max(gutter, OUTLINE_WIDTH)  # their cut line is printed, and must lie on neither
    if grid:
        asked, crosswise = (_grid(outline, *counts, gutter) for counts in (grid, grid[::-1]))
        options = [asked, _turned(asked), _turned(crosswise), crosswise]
    else:
        options = list(_lattices(outline, area.width, area.height, gutter))
        options += map(_turned, _lattices(outline, area.height, area.width, gutter))
    centered = Transform.move(-outline.center[0], -outline.center[1])
    # The sort is stable: of equal counts the plainest, upright one wins.
    for spots in sorted(filter(None, options), key=len, reverse=True):
        places = [
            centered.then(Transform.turn(angle)).then(Transform.move(x, y)) for x, y, angle in spots
        ]
        box = extent(outline, places)
        if holds(area, box.width, box.height):
            shift = Transform.move(area.center[0] - box.center[0], area.center[1] - box.center[1])
            return [place.then(shift) for place in places]
    return []


def extent(outline: Outline, places: Sequence[Transform]) -> Rect:
    """The box round all the trims. Places turn by quarters, so corners are enough."""
    return Rect.around(point for place in places for point in place.polygon(outline.box.points))


def _turned(spots: list[Spot]) -> list[Spot]:
    turned = [(-y, x, angle + 90) for x, y, angle in spots]
    return sorted(turned, key=lambda spot: (round(spot[1], 3), spot[0]))


def _grid(outline: Outline, columns: int, rows: int, gutter: float) -> list[Spot]:
    across, down = outline.width + gutter, outline.height + gutter
    return [(column * across, row * down, 0) for row in range(rows) for column in range(columns)]


def _lattices(outline: Outline, width: float, height: float, gutter: float) -> Iterator[list[Spot]]:
    # How far the first piece can move across and down.
    across, down = width - outline.width, height - outline.height
    if min(across, down) < -SLACK:
        return
    if outline.shape == "triangle":
        yield _triangles(outline, across, down, gutter)
        yield [(0, 0, 0)]
        return
    xs, ys = _steps(across, outline.width + gutter), _steps(down, outline.height + gutter)
    grid: list[Spot] = [(x, y, 0) for y in ys for x in xs]
    pitch = outline.height + gutter
    if outline.shape == "hexagon":
        yield _staggered(across, down, pitch * math.sqrt(3) / 2, pitch / 2)
    yield grid
    if outline.shape == "circle":
        # Spreading a row out lets the next one sink deeper into it.
        most = len(_steps(across, pitch / 2)) - 1
        for step in (pitch / 2, *(across / gaps for gaps in (most, most - 1) if gaps > 0)):
            drop = math.sqrt(max(pitch**2 - step**2, pitch**2 / 4))
            yield _staggered(across, down, step, drop)


def _steps(length: float, pitch: float) -> list[float]:
    return [step * pitch for step in range(math.floor((length + SLACK) / pitch) + 1)]


def _staggered(across: float, down: float, step: float, drop: float) -> list[Spot]:
    xs = _steps(across, step)
    return [(x, y, 0) for row, y in enumerate(_steps(down, drop)) for x in xs[row % 2 :: 2]]


def _triangles(outline: Outline, across: float, down: float, gutter: float) -> list[Spot]:
    """Up and down by turns in both directions, so that every cut runs right across the block."""
    side = outline.width + gutter * math.sqrt(3)  # of a triangle with half the gutter round it
    height = side * math.sqrt(3) / 2
    return [
        (x, y + height / 3, 180) if (row + column) % 2 else (x, y + height * 2 / 3, 0)
        for row, y in enumerate(_steps(down - gutter / 2, height))
        for column, x in enumerate(_steps(across, side / 2))
    ]


def block(outline: Outline, places: Sequence[Transform], bleed: float, room: Room) -> Arrangement:
    marks = cut_marks(outline, places, bleed, room)
    return Arrangement(share_bleed(outline, places, bleed, room.ink), tuple(marks), room.fold)


def share_bleed(
    outline: Outline, places: Sequence[Transform], bleed: float, ink: Rect
) -> tuple[Slot, ...]:
    """Each piece's bleed stops halfway to a neighbour, which on a shared cut is at the trim."""
    grown = offset(outline.points, bleed) if bleed else outline.points
    middle = outline.center
    reach = 2 * max(math.dist(middle, corner) for corner in grown)
    centers = [place.point(middle) for place in places]
    cells: dict[tuple[int, int], list[Point]] = defaultdict(list)
    for x, y in centers:
        cells[int(x // reach), int(y // reach)].append((x, y))
    slots = []
    for place, (x, y) in zip(places, centers, strict=True):
        clip = within(place.polygon(grown), ink)
        for across, down in product((-1, 0, 1), repeat=2):
            for other in cells[int(x // reach) + across, int(y // reach) + down]:
                if 0 < math.dist((x, y), other) < reach:
                    clip = behind(clip, along((x, y), other, 0.5), (other[0] - x, other[1] - y))
        slots.append(Slot(outline, place, clip))
    return tuple(slots)
