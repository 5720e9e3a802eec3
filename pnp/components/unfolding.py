"""Unfold any convex solid with equal faces into a net with glue tabs.

A net is grown from one face, always adding the face that lands nearest a chosen line. Of a
fixed set of such nets, the one that gives the most dice to a sheet is kept.
"""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from pnp.components.net import Edge, Net, edge_axes, onto, oversize, tab
from pnp.components.solids import Solid, solid
from pnp.geometry.plane import Point, Polygon, Rect, Transform, area, combine, edges

Room = tuple[float, float]
Slot = tuple[int, int]  # a face, and one of its edges
Layout = tuple[Polygon, ...]  # by face

_TRIES = 40
_FINALISTS = 8
_SPACING = 3  # mm between nets on a sheet, roughly
_NOTCH_CLEARANCE = 6  # degrees between a tab and the face across a notch


@lru_cache(maxsize=64)
def unfold(sides: int, size: float, room: Room) -> Net:
    """A die's net, with its panels named "0", "1" and so on after the solid's faces."""
    body = solid(sides)
    shape = body.outline(size).points
    partners = _partners(body)
    depth = min(0.27 * size, 9)
    chance = random.Random(0)
    grown = dict.fromkeys(_grow(shape, partners, chance) for _ in range(_TRIES))
    layouts = [turned for layout in grown for turned in _squared(layout)]
    ranks = {layout: _rank(_around(layout).grown(depth / 2), room) for layout in layouts}
    # Nets that rank alike are nearly always one net, differently numbered.
    distinct = {rank: layout for layout, rank in ranks.items()}
    finalists: list[Net] = []
    for _, layout in sorted(distinct.items()):
        nets = sorted(_with_tabs(layout, partners, depth), key=lambda net: _rank(net.box, room))
        if sound := next(filter(_lies_flat, nets), None):
            finalists.append(sound)
        if len(finalists) == _FINALISTS:
            break
    return min(finalists, key=lambda net: _rank(net.box, room))


def _partners(body: Solid) -> dict[Slot, Slot]:
    """For each edge of each face, the same edge on the face next door."""
    slots = {
        (vertex, face[(side + 1) % len(face)]): (index, side)
        for index, face in enumerate(body.faces)
        for side, vertex in enumerate(face)
    }
    return {slot: slots[end, start] for (start, end), slot in slots.items()}


def _grow(shape: Polygon, partners: dict[Slot, Slot], chance: random.Random) -> Layout:
    x, y = shape[0]
    to_line = (
        Transform.move(-x * 2 * chance.random(), -y - 2 * x * chance.random())
        .then(Transform.turn(180 * chance.random()))
        .then(Transform.scale(chance.random() ** 2, 1))
    )
    placed: dict[int, Polygon] = {}
    offers = [(0.0, 0, shape)]
    while offers:
        _, face, polygon = min(offers)
        placed[face] = polygon
        offers = [offer for offer in offers if offer[1] != face]
        for side, edge in enumerate(edges(polygon)):
            neighbour, its_side = partners[face, side]
            if neighbour not in placed:
                laid = _hinged(shape, its_side, edge)
                distance = math.hypot(*to_line.point(Rect.around(laid).center))
                offers.append((round(distance, 6), neighbour, laid))
    return tuple(placed[face] for face in sorted(placed))


def _hinged(shape: Polygon, side: int, edge: Edge) -> Polygon:
    """The shape laid outside an edge, with that very edge as its own `side`."""
    points = list(onto(edges(shape)[side], edge[::-1]).polygon(shape))
    points[(side + 1) % len(points)], points[side] = edge
    return tuple(points)


def _squared(layout: Layout) -> list[Layout]:
    """The two tightest ways to set a layout on the page with some edge level."""
    angles = {round(edge_axes(edge).angle, 7) % 90 for polygon in layout for edge in edges(polygon)}
    corners = {point for polygon in layout for point in polygon}

    def spread(angle: float) -> tuple[float, float]:
        box = Rect.around(Transform.turn(-angle).polygon(corners))
        return round(box.width * box.height, 2), angle

    return [
        tuple(map(Transform.turn(-angle).polygon, layout))
        for angle in sorted(angles, key=spread)[:2]
    ]


def _with_tabs(layout: Layout, partners: dict[Slot, Slot], depth: float) -> Iterator[Net]:
    """One net for each face that could be the lid: closed last, onto tabs, it has none itself."""
    rims = [edges(polygon) for polygon in layout]
    edge = {(face, side): rims[face][side] for face, side in partners}
    loose = [slot for slot in partners if edge[slot] != edge[partners[slot]][::-1]]
    angles = _angles(layout[0])
    gaps: dict[Point, float] = {}
    for polygon in layout:
        for point, angle in zip(polygon, angles, strict=True):
            gaps[point] = gaps.get(point, 360) - angle

    def tab_on(slot: Slot) -> Polygon:
        # Each side must clear the notch that it stands in, and the corner that it is glued into.
        side = partners[slot][1]
        corners = angles[(side + 1) % len(angles)], angles[side]
        start, end = (
            min(0.75 * corner, 65, gaps[point] - _NOTCH_CLEARANCE)
            for point, corner in zip(edge[slot], corners, strict=True)
        )
        return tab(edge[slot], depth, start, end)

    tabs = {slot: tab_on(slot) for slot in loose}
    cuts = [(slot, partners[slot]) for slot in loose if slot < partners[slot]]
    cuts.sort(key=lambda cut: round(math.dist(*(Rect.around(edge[s]).center for s in cut)), 3))
    panels = {str(face): polygon for face, polygon in enumerate(layout)}
    for lid in range(len(layout)):
        if sum(face == lid for face, _ in loose) == len(angles) - 1:
            ordered = sorted(cuts, key=lambda cut: lid in (cut[0][0], cut[1][0]))
            options = [[slot for slot in cut if slot[0] != lid] for cut in ordered]
            chosen = dict(enumerate(_tightest(options, tabs, _around(layout)), 1))
            yield Net(
                panels,
                {number: tabs[slot] for number, slot in chosen.items()},
                {number: edge[partners[slot]] for number, slot in chosen.items()},
            )


def _tightest(options: list[list[Slot]], tabs: dict[Slot, Polygon], box: Rect) -> list[Slot]:
    """One slot of each set, so that the tabs add little to the net's bounding box."""

    def cost(slot: Slot) -> float:
        grown = Rect.around(box.points + tabs[slot])
        return round(grown.width * grown.height, 2)

    chosen = {}
    for index in sorted(range(len(options)), key=lambda index: -min(map(cost, options[index]))):
        chosen[index] = min(options[index], key=cost)
        box = Rect.around(box.points + tabs[chosen[index]])
    return [chosen[index] for index in range(len(options))]


def _angles(polygon: Polygon) -> list[float]:
    """The inside angle at each point."""
    bearings = [edge_axes(edge).angle for edge in edges(polygon)]
    return [180 - (bearing - bearings[index - 1]) % 360 for index, bearing in enumerate(bearings)]


def _lies_flat(net: Net) -> bool:
    """Nothing overlaps, and scissors can pass between any two corners."""
    covered = sum(map(area, combine("union", net.leaves, [])))
    return math.isclose(covered, sum(map(area, net.leaves)), rel_tol=5e-5) and all(
        math.dist(*pair) > 0.1 for pair in combinations(net.cut, 2)
    )


def _around(layout: Layout) -> Rect:
    return Rect.around(point for polygon in layout for point in polygon)


def _rank(box: Rect, room: Room) -> tuple[float, float]:
    """Lower is better: more to a sheet (or nearer to fitting one), then less paper."""
    across, down = box.width + _SPACING, box.height + _SPACING
    count = max(
        (width + _SPACING) // across * ((height + _SPACING) // down)
        for width, height in (room, room[::-1])
    )
    return -count or oversize(box, room), round(box.width * box.height, 2)
