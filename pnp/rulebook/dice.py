"""A die as a solid, with its real faces on it."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pnp.components.die_faces import die_faces, seating
from pnp.components.solids import Vector, solid
from pnp.geometry.plane import Outline, Point, Rect, Transform, area, combine, offset
from pnp.model.game import Game
from pnp.model.parts import Die
from pnp.model.piece import Face, Mark
from pnp.rulebook.plates import Layer, PicturedFace, Plate

# Degrees from facing the reader: leaning back as it stands, turned to the left, seen from above.
_POSES = {4: (19.5, 38, 16), 6: (90, 24, 50), 8: (0, 14, 4)}
_POSE = (0, 9, 9)


def die_solid(game: Game, name: str, face: int = 0) -> Plate:
    """At life size, with this face (from 0, as written) towards the reader; a cube's on top."""
    faces, seats = die_faces(game, name), seating(game.die_faces(name))
    shape, size = solid(len(faces)), game.dice[name].size
    front = shape.faces[seats.index(face)]
    square_on = _facing(shape.vertices, front, faces[face].outline.points)
    lean, turn, above = _POSES.get(len(faces), _POSE)
    seen: list[Point] = []
    for x, y, z in square_on:
        y, z = Transform.turn(lean).point((y, z))
        x, z = Transform.turn(turn).point((x, z))
        y, z = Transform.turn(-above).point((y, z))
        seen.append((x * size, y * size))
    layers = []
    for corners, index in zip(shape.faces, seats, strict=True):
        side = tuple(seen[corner] for corner in corners)
        if area(side) > 0.01 * size**2:  # a side that faces away runs anticlockwise
            place = _frame(faces[index].outline.points).inverse().then(_frame(side))
            x, y = (sum(axis) / len(side) / size for axis in zip(*side, strict=True))
            shade = 0 if corners == front else min(max(0.45 + 0.8 * x + 0.6 * y, 0.1), 1)
            layers.append(Layer(PicturedFace(faces[index]), place, shade))
    return Plate(tuple(layers))


def plain_die(game: Game, face: int) -> Plate:
    """The white six-sided die that players bring, with its rounded corners."""
    die = Die.model_validate({"faces": [1, 2, 3, 4, 5, 6], "pips": True, "size": 16})
    cube = die_solid(game.model_copy(update={"dice": {"d6": die}}), "d6", face)
    sides = [one._replace(shown=one.shown._replace(corner_radius=2.6)) for one in cube.layers]
    grown = [offset(one.place.polygon(one.shown.edge), 3) for one in sides]
    edge = offset(max(combine("union", grown, []), key=area), -2.75)
    corner = Transform.move(*Rect.around(edge)[:2])
    outline = Outline.polygon(corner.inverse().polygon(edge))
    body = Face(outline, parts=(Mark(outline.points, closed=True, stroke=None, fill="#dedad2"),))
    return Plate((Layer(PicturedFace(body), corner), *sides))


def _facing(
    vertices: Sequence[Vector], corners: Sequence[int], outline: Sequence[Point]
) -> list[Vector]:
    """The vertices with x right, y down and z towards a reader who sees this face upright."""
    origin, first, second = (vertices[corner] for corner in corners[:3])
    middle = [sum(vertices[corner][axis] for corner in corners) for axis in range(3)]
    to_edges = _frame(outline).inverse()

    def along(one: float, two: float) -> list[float]:
        return [
            one * (a - o) + two * (b - o) for o, a, b in zip(origin, first, second, strict=True)
        ]

    right, down = along(to_edges.a, to_edges.b), along(to_edges.c, to_edges.d)
    out = [right[n - 2] * down[n - 1] - right[n - 1] * down[n - 2] for n in range(3)]
    out = out if _length_along(middle, out) > 0 else [-part for part in out]
    return [
        (_length_along(vertex, right), _length_along(vertex, down), _length_along(vertex, out))
        for vertex in vertices
    ]


def _length_along(vector: Sequence[float], axis: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(vector, axis, strict=True)) / math.hypot(*axis)


def _frame(points: Sequence[Point]) -> Transform:
    """What takes (0, 0), (1, 0) and (0, 1) to the first three points."""
    (x, y), (x1, y1), (x2, y2) = points[:3]
    return Transform(x1 - x, y1 - y, x2 - x, y2 - y, x, y)
