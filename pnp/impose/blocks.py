"""A block of pieces of one outline: how the bleed is shared out between them, and their marks."""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from pnp.geometry.convex import along, behind, within
from pnp.geometry.plane import Outline, Point, Rect, Transform, offset
from pnp.impose.arrangement import Arrangement, Room, Slot
from pnp.impose.marks import cut_marks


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
