"""A flat shape that is cut out, folded and glued: a die's net, or one part of a box."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pnp.geometry.plane import Point, Polygon, Rect, Transform, edges
from pnp.model.piece import Polyline
from pnp.model.printing import Printing

Edge = tuple[Point, Point]


@dataclass(frozen=True)
class Net:
    """Clockwise polygons. Two are hinged where they have exactly the same edge.

    Tab `n` is glued behind landing `n`, which may be on another part of the same box.
    """

    panels: Mapping[str, Polygon]  # these carry art; their points follow their faces' outlines
    tabs: Mapping[int, Polygon]  # the first edge of each is its hinge
    landings: Mapping[int, Edge]  # each is an edge of a panel
    flaps: tuple[Polygon, ...] = ()  # folded in, not glued
    # By fold, a cut at each of its ends.
    slits: Mapping[Edge, tuple[Polyline, Polyline]] = field(default_factory=dict)

    @property
    def leaves(self) -> list[Polygon]:
        return [*self.panels.values(), *self.tabs.values(), *self.flaps]

    @property
    def box(self) -> Rect:
        return Rect.around(point for leaf in self.leaves for point in leaf)

    @property
    def folds(self) -> list[Edge]:
        """Each hinge once, less what is slit."""
        every = self._edges()
        hinges = [(a, b) for a, b in every if a < b and (b, a) in every]
        return [
            (slit[0][1], slit[1][1]) if (slit := self.slits.get(hinge)) else hinge
            for hinge in hinges
        ]

    @property
    def cut(self) -> Polygon:
        """The way round the outside."""
        every = self._edges()
        following = {a: b for a, b in every if (b, a) not in every}
        points = [next(iter(following))]
        while len(points) < len(following):
            points.append(following[points[-1]])
        return tuple(points)

    def moved(self, by: Transform) -> Net:
        def edge(line: Edge) -> Edge:
            return by.point(line[0]), by.point(line[1])

        return Net(
            {name: by.polygon(panel) for name, panel in self.panels.items()},
            {number: by.polygon(polygon) for number, polygon in self.tabs.items()},
            {number: edge(landing) for number, landing in self.landings.items()},
            tuple(map(by.polygon, self.flaps)),
            {edge(fold): (by.polygon(a), by.polygon(b)) for fold, (a, b) in self.slits.items()},
        )

    def _edges(self) -> dict[Edge, None]:
        return dict.fromkeys(edge for leaf in self.leaves for edge in edges(leaf))


def edge_axes(edge: Edge) -> Transform:
    """To the page from axes that start where an edge does: x runs along it, y into its polygon."""
    (x0, y0), (x1, y1) = edge
    length = math.dist(*edge)
    cos, sin = (x1 - x0) / length, (y1 - y0) / length
    return Transform(cos, sin, -sin, cos, x0, y0)


def onto(edge: Edge, other: Edge) -> Transform:
    """The move and turn that lay one edge on another, start on start."""
    return edge_axes(edge).inverse().then(edge_axes(other))


def flap(edge: Edge, rim: list[Point]) -> Polygon:
    """A polygon hinged outside an edge; `rim` is given as (along the edge, out from it)."""
    return edge[1], edge[0], *edge_axes(edge).polygon((x, -y) for x, y in rim)


def tab(edge: Edge, depth: float, start: float, end: float) -> Polygon:
    """A trapezium outside an edge, whose sides rise at the angles `start` and `end`."""
    length = math.dist(*edge)
    first, second = (1 / math.tan(math.radians(angle)) for angle in (start, end))
    depth = min(depth, 0.85 * length / (first + second))
    return flap(edge, [(depth * first, depth), (length - depth * second, depth)])


def printable(printing: Printing) -> tuple[float, float]:
    area = printing.areas[0]
    return max(area.width, 1), max(area.height, 1)


def fewest_parts(ways: Sequence[list[Net]], room: tuple[float, float]) -> list[Net]:
    """The first way whose parts each fit the room or, if none has, the first of all."""
    return next((way for way in ways if all(oversize(p.box, room) <= 1 for p in way)), ways[0])


def oversize(box: Rect, room: tuple[float, float]) -> float:
    """How many times the room a box needs, whichever way round; up to 1, it fits."""
    short, long = sorted((box.width, box.height))
    return round(max(short / min(room), long / max(room)), 6)
