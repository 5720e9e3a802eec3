"""The six dice as solids, in right-handed space, with their faces in numbering order."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product

from pnp.geometry.plane import Outline, Polygon

Vector = tuple[float, float, float]
Corners = tuple[int, ...]

_GOLDEN = (1 + math.sqrt(5)) / 2
_D10_ZIGZAG = (0, 7, 4, 1, 6, 9, 2, 5, 8, 3)
_SKEW_AXIS = (0.11, 0.37, 0.92)  # no face of any solid is level with another along it


@dataclass(frozen=True)
class Solid:
    """A die that measures 1 from face to opposite face (a d4: to the opposite point).

    Each face lists its vertices clockwise as seen from outside, from its top point (a square:
    its top left). Faces `i` and `n - 1 - i` are opposite. A d4's face `i` has vertex `i` on top.
    """

    vertices: tuple[Vector, ...]
    faces: tuple[Corners, ...]

    def outline(self, size: float) -> Outline:
        """Any one face, upright, with its points in the order of its vertices."""
        corners = [self.vertices[index] for index in self.faces[0]]
        edge = math.dist(corners[0], corners[1]) * size
        if len(corners) == 3:
            return Outline.triangle(edge)
        if len(self.faces) == 6:
            return Outline.rectangle(size, size)
        return Outline.polygon(_flattened(corners, size))


@cache
def solid(sides: int) -> Solid:
    vertices = _vertices(sides)
    faces = _numbered(vertices, _hull(vertices))
    normal = _normal(vertices, faces[0])
    heights = [_dot(normal, vertex) for vertex in vertices]
    scale = 1 / (max(heights) - min(heights))
    return Solid(tuple((x * scale, y * scale, z * scale) for x, y, z in vertices), tuple(faces))


def _vertices(sides: int) -> list[Vector]:
    cube = _signed(1, 1, 1)
    if sides == 10:
        # The shape of real dice: all twelve vertices on one sphere, and the kites still flat.
        height = math.tan(math.pi / 10) ** 2
        radius = math.sqrt(1 - height**2)
        belt = [
            (radius * math.cos(angle), radius * math.sin(angle), height * (-1) ** step)
            for step, angle in enumerate(math.radians(36 * step) for step in range(10))
        ]
        return [(0, 0, 1), (0, 0, -1), *belt]
    return {
        4: [vertex for vertex in cube if math.prod(vertex) > 0],
        6: cube,
        8: _cycled(_signed(1, 0, 0)),
        12: cube + _cycled(_signed(0, 1 / _GOLDEN, _GOLDEN)),
        20: _cycled(_signed(0, 1, _GOLDEN)),
    }[sides]


def _signed(x: float, y: float, z: float) -> list[Vector]:
    return list(dict.fromkeys(product((x, -x), (y, -y), (z, -z))))


def _cycled(vertices: list[Vector]) -> list[Vector]:
    return [turned for x, y, z in vertices for turned in ((x, y, z), (y, z, x), (z, x, y))]


def _hull(vertices: list[Vector]) -> list[Corners]:
    """The faces of a convex solid about the origin, each from its lowest-numbered vertex."""
    faces: list[Corners] = []
    for triple in combinations(range(len(vertices)), 3):
        if any(set(triple) <= set(face) for face in faces):
            continue
        normal = _normal(vertices, triple)
        level = _dot(normal, vertices[triple[0]])
        heights = [_dot(normal, vertex) / level for vertex in vertices] if level else [2]
        if max(heights) < 1 + 1e-9:
            on_face = [index for index, height in enumerate(heights) if height > 1 - 1e-9]
            faces.append(_clockwise(vertices, on_face))
    return faces


def _clockwise(vertices: list[Vector], indices: list[int]) -> Corners:
    flat = _flattened([vertices[index] for index in indices], 1)
    bearings = [round(math.degrees(math.atan2(x, -y))) % 360 for x, y in flat]
    return tuple(index for _, index in sorted(zip(bearings, indices, strict=True)))


def _flattened(corners: list[Vector], scale: float) -> Polygon:
    """A face as seen from outside, about its middle, with its first corner straight up."""
    x, y, z = (sum(axis) / len(corners) for axis in zip(*corners, strict=True))
    spokes = [_minus(corner, (x, y, z)) for corner in corners]
    normal = _normal(corners, (0, 1, 2))
    outward = normal if _dot(normal, (x, y, z)) > 0 else _minus((0, 0, 0), normal)
    up = _unit(spokes[0])
    right = _cross(up, outward)
    return tuple((_dot(spoke, right) * scale, -_dot(spoke, up) * scale) for spoke in spokes)


def _numbered(vertices: list[Vector], faces: list[Corners]) -> list[Corners]:
    sides = len(faces)
    if sides == 4:
        away = [next(face for face in faces if (top + 1) % 4 not in face) for top in range(4)]
        return [face[face.index(top) :] + face[: face.index(top)] for top, face in enumerate(away)]
    normals = {face: _normal(vertices, face) for face in faces}
    if sides == 10:
        belt = sorted(faces, key=lambda face: face[2])  # by the kite's blunt corner
        return [belt[_D10_ZIGZAG.index(index)] for index in range(10)]
    falling = sorted(faces, key=lambda face: -_dot(normals[face], _SKEW_AXIS))
    if sides == 6:
        return falling[2::-1] + falling[:2:-1]  # 1, 2, 3 face along x, y, z: right-handed
    # Odd numbers fill one half and even numbers the other, with high and low ones in turn.
    return [
        falling[index if min(index, sides - 1 - index) % 2 == 0 else sides - 1 - index]
        for index in range(sides)
    ]


def _normal(vertices: list[Vector], face: Corners) -> Vector:
    """Points outward from a face that runs clockwise."""
    first, second, third = (vertices[index] for index in face[:3])
    return _unit(_cross(_minus(third, first), _minus(second, first)))


def _minus(a: Vector, b: Vector) -> Vector:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _unit(vector: Vector) -> Vector:
    length = math.hypot(*vector)
    return vector[0] / length, vector[1] / length, vector[2] / length
