"""Small line drawings, each within SIZE: a piece as printed on the left, as made on the right."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from pnp.components.solids import Vector, solid
from pnp.geometry.plane import Outline, Point, Polygon, Rect, Transform, area, ring
from pnp.model.piece import Label, Mark, Piece
from pnp.model.printing import Flip

SIZE = 46, 27
INK, CUT, FOLD, GLUE = "#22262b", "#c62828", "#1d5fb4", "#ffd98a"
_PRINT, _SHADE, _DEEP = "#e3e9f0", "#c6d1de", "#a7b6c8"
_FLAT, _MADE = Rect(0, 0, 25, 27), Rect(31, 4, 15, 19)

Drawing = Iterator[Mark | Label]


def cut(points: Iterable[Point], *, closed: bool = False) -> Mark:
    return Mark(tuple(points), closed, CUT, 0.25)


def fold(points: Iterable[Point]) -> Mark:
    return Mark(tuple(points), False, FOLD, 0.2, (0.7, 0.45))


def patch(points: Iterable[Point], fill: str = _PRINT, stroke: str | None = INK) -> Mark:
    return Mark(tuple(points), True, stroke, 0.18, fill=fill)


def flat(piece: Piece, room: Rect = _FLAT) -> Drawing:
    """The piece itself, with its cuts, folds and glue tabs."""
    fit = _fitting(piece.outline.box, room)
    yield patch(fit.polygon(piece.outline.points), stroke=None)
    yield from (patch(fit.polygon(tab), GLUE, None) for tab in piece.tabs.values())
    yield from (fold(fit.polygon(line)) for line in piece.folds)
    yield from (cut(fit.polygon(line)) for line in piece.slits)
    yield cut(fit.polygon(piece.outline.points), closed=True)


def alone(piece: Piece) -> Drawing:
    return flat(piece, Rect(0, 1, SIZE[0], SIZE[1] - 2))


def turning(edge: Flip, *, landscape: bool = False) -> Drawing:
    """A sheet and its other side, hinged on that edge."""
    long, short = (18, 12.5) if edge == "short" else (12.5, 18)
    if edge == "long" or landscape:  # the hinge is upright
        one, two = Rect(22.5 - long, 13 - short / 2, long, short), Transform.move(long + 1, 0)
        hinge: tuple[Point, Point] = (23, 1), (23, 26)
    else:
        one, two = Rect(18.5, 0, 9, 13), Transform.move(0, 14)
        hinge = (12, 13.5), (34, 13.5)
    for side, name, fill in (
        (one.points, "front", _PRINT),
        (two.polygon(one.points), "back", _SHADE),
    ):
        yield patch(side, fill)
        yield _word(name, Rect.around(side).center)
    yield fold(hinge)


def grid() -> Drawing:
    yield patch(Rect(2, 0, 20, 27).points, "#fff")
    yield patch(Rect(4.5, 3, 15, 21).points, stroke=None)
    for n in range(4):
        yield cut(((4.5 + 5 * n, 1.2), (4.5 + 5 * n, 25.8)))
        yield cut(((3, 3 + 7 * n), (21, 3 + 7 * n)))
    yield from _stack(Rect(32, 6, 10, 14).points)


def triangles() -> Drawing:
    side = 9.5
    high = side * math.sqrt(3) / 2
    x, top = 1, 13.5 - high
    yield patch(Rect(0, 2, 25.7, 23).points, "#fff")
    left = [(x + side / 2, top), (x, 13.5), (x + side / 2, 13.5 + high)]
    right = [(x + 2.5 * side, top), (x + 2 * side, 13.5), (x + 2.5 * side, 13.5 + high)]
    yield patch([*left, *right[::-1]], stroke=None)
    yield from (cut(line) for line in zip(left, right, strict=True))
    for y in (top, 13.5 + high):
        yield cut((x + n * side / 2, y if n % 2 else 13.5) for n in range(6))
    yield from _stack(Transform.move(31.5, 8).polygon(Outline.triangle(12).points))


def gutter_fold() -> Drawing:
    yield patch(Rect(2, 0, 20, 27).points, "#fff")
    for y in (2.5, 10, 17.5):
        yield patch(Rect(4, y, 6.5, 7).points, _PRINT, CUT)
        yield patch(Rect(13.5, y, 6.5, 7).points, _SHADE, None)
    yield fold(((12, 0), (12, 27)))
    yield from _arrow()
    yield patch(((43, 2), (34, 0.5), (34, 23), (43, 25)), GLUE)
    yield patch(((43, 2), (32, 4), (32, 26.5), (43, 25)))


def tiles() -> Drawing:
    for name, x in (("A1", 1), ("B1", 27)):
        yield patch(Rect(x, 3, 18, 21).points)
        yield _word(name, (x + 8, 13.5))
    yield patch(Rect(15.5, 3, 3.5, 21).points, GLUE)
    yield cut(((27, 1), (27, 26)))
    yield from _arrow((25.5, 13.5), (20.5, 13.5))


def die(piece: Piece, sides: int) -> Drawing:
    yield from flat(piece)
    yield from _seen(_faces_of(sides))


def tuck_box(piece: Piece) -> Drawing:
    yield from flat(piece)
    yield from _seen(_faces_of(6, 3, 4.2, 1.2))


def two_piece_box(piece: Piece) -> Drawing:
    yield from flat(piece)
    yield from _arrow()
    for y, inner in ((14, "#fff"), (4, _PRINT)):
        top = (31, y + 2.5), (36, y), (46, y + 1.5), (41, y + 4.5)
        yield patch(top, inner)
        yield patch((top[0], top[3], (41, y + 8), (31, y + 6)), _SHADE)
        yield patch((top[3], top[2], (46, y + 5), (41, y + 8)), _DEEP)


def standee(piece: Piece) -> Drawing:
    yield from flat(piece)
    yield from _arrow((21, 13.5), (27, 13.5))
    yield patch(((41, 5), (45, 20), (38, 23)), _DEEP)
    yield patch(((34, 4), (41, 5), (38, 23), (30.5, 21.5)))


def dial(cover: Piece) -> Drawing:
    yield from flat(cover, Rect(2, 4, 19, 19))
    yield from _arrow((23, 13.5), (26.5, 13.5))
    yield patch(ring((37, 13.5), 9, 40), _DEEP)
    yield patch(ring((37, 13.5), 7.6, 40))
    yield patch(ring((37, 9), 1.9, 20), "#fff")
    yield _word("3", (37, 9))
    yield patch(ring((37, 13.5), 0.9, 12), GLUE)


def stickers(piece: Piece, sides: int) -> Drawing:
    yield from flat(piece, Rect(6, 6.5, 14, 14))
    yield from _seen(_faces_of(sides))


def booklet(*, stapled: bool) -> Drawing:
    for n in range(3) if stapled else [2]:
        yield patch(Rect(2 - n, 7 - n, 22, 15).points, "#fff" if n < 2 else _PRINT)
    yield fold(((11, 3), (11, 23)))
    yield from _arrow()
    yield patch(((32, 5), (45, 3.5), (45, 21), (32, 23)), "#fff")
    yield patch(((32, 5), (43.5, 6), (43.5, 24.5), (32, 23)))
    yield from (Mark(((32, y), (32, y + 2.5)), width=0.7) for y in (8, 17.5) if stapled)


def zine() -> Drawing:
    yield patch(Rect(0, 5, 24, 17).points)
    yield from (fold(((x, 5), (x, 22))) for x in (6, 12, 18))
    yield from (fold(((x, 13.5), (x + 6, 13.5))) for x in (0, 18))
    yield cut(((6, 13.5), (18, 13.5)))
    yield from _arrow()
    # From above: the slit, opening as the ends are pushed together.
    yield patch(((35, 13.5), (38.5, 8.5), (42, 13.5), (38.5, 18.5)), "#fff")
    yield from (Mark(((x, 13.5), (x + 4, 13.5)), stroke=INK, width=0.35) for x in (31, 42))


def loose_pages() -> Drawing:
    for n in range(3):
        yield patch(Rect(17 - n, 4 - n, 15, 21).points, "#fff" if n < 2 else _PRINT)
    yield Mark(((16.2, 5.4), (18.4, 3.2)), width=0.6)


def _stack(shape: Polygon) -> Drawing:
    yield from _arrow()
    for n in (2, 1, 0):
        yield patch(Transform.move(0.8 * n, 0.8 * n).polygon(shape), "#fff" if n else _PRINT)


def _arrow(start: Point = (26.3, 13.5), end: Point = (29.7, 13.5)) -> Drawing:
    (x, y), back = end, math.copysign(1.1, start[0] - end[0])
    yield Mark((start, end), stroke=INK, width=0.2)
    yield Mark(((x + back, y - 0.8), end, (x + back, y + 0.8)), stroke=INK, width=0.2)


def _word(text: str, middle: Point) -> Label:
    return Label(text, (middle[0], middle[1] + 0.8), 6.5, "center", color=INK)


def _fitting(box: Rect, room: Rect) -> Transform:
    """Turned if that shows it larger."""
    upright = min(room.width / box.width, room.height / box.height)
    turned = min(room.width / box.height, room.height / box.width)
    scale, angle = (turned, 90) if turned > 1.15 * upright else (upright, 0)
    centred = Transform.move(-box.center[0], -box.center[1]).then(Transform.turn(angle))
    return centred.then(Transform.scale(scale)).then(Transform.move(*room.center))


def _faces_of(
    sides: int, width: float = 1, height: float = 1, depth: float = 1
) -> list[list[Vector]]:
    """A die's solid, stretched so."""
    shape = solid(sides)
    corners = [(x * width, y * height, z * depth) for x, y, z in shape.vertices]
    return [[corners[n] for n in face] for face in shape.faces]


def _seen(faces: list[list[Vector]]) -> Drawing:
    """A convex solid from above and to the right, shaded by how squarely each face is seen."""
    yaw, pitch = Transform.turn(28), Transform.turn(20)

    def on_paper(x: float, y: float, z: float) -> Point:
        x, z = yaw.point((x, z))
        return x, -pitch.point((y, z))[0]

    seen = [tuple(on_paper(*corner) for corner in face) for face in faces]
    seen = sorted((face for face in seen if area(face) > 1e-6), key=area, reverse=True)
    box = Rect.around(point for face in seen for point in face)
    scale = min(_MADE.width / box.width, _MADE.height / box.height)
    fit = Transform.move(-box.center[0], -box.center[1]).then(Transform.scale(scale))
    yield from _arrow()
    for rank, face in enumerate(seen):
        shade = (_PRINT, _SHADE, _DEEP)[3 * rank // len(seen)]
        yield patch(fit.then(Transform.move(*_MADE.center)).polygon(face), shade)
