"""The drawn parts of people, from templates/art/folk/, and how they are laid over each other."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from pyclipper import (
    CT_DIFFERENCE,
    CT_INTERSECTION,
    CT_UNION,
    ET_OPENROUND,
    JT_ROUND,
    PyclipperOffset,
)

from pnp.art.choosing.roles import read_table
from pnp.art.pen import polygons
from pnp.art.subjects.anatomy import (
    SIDE,
    Bounds,
    Shape,
    area,
    bounds_of,
    combined,
    grown,
    outlines_of,
)
from pnp.art.subjects.cutouts import Cutout, Mark, Patch
from pnp.assets import icons

UNIT = SIDE / icons.SIZE  # of the drawings, in those of a Subject
# Colours that any drawing may name.
FIXED = {"ink": "#2a1a20", "eye": "#fbf6ea", "linen": "#f3ead4", "leather": "#8a5834"}
_GAP = 30
_LEAST_PATCH = 500
_LINE = re.compile(r"([:&]*)([#\w]+)(\*|~[\d.]+|=[\d.]+\*?)?(?:/(\d+))? (.+)")
POINT = re.compile(r"(-?\d+) (-?\d+)")  # in the path of a mark
_OVAL = re.compile(r"O(\S+) (\S+) ([\d.]+) ([\d.]+)")


class Frame(NamedTuple):
    """Where a part is laid: its origin, and what a step across and a step down become."""

    origin: complex = 0
    across: complex = 1
    down: complex = 1j

    def at(self, point: complex) -> complex:
        return self.origin + point.real * self.across + point.imag * self.down

    def within(self, point: complex) -> complex:
        """The point of this frame that lies at that one. The frame must not be skewed."""
        off = point - self.origin
        return complex((off / self.across).real, (off / self.down).real)

    def inner(self, origin: complex, degrees: float = 0, wide: float = 1, tall: float = 1) -> Frame:
        """A frame within this one, turned clockwise."""
        turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
        steps = (self.at(step * turn) - self.origin for step in (wide, tall * 1j))
        return Frame(self.at(origin), *steps)

    def laid(self, shape: Shape) -> Shape:
        """The shape in this frame. A mirror keeps the direction in which its outlines wind."""
        (ox, oy), (ax, ay), (dx, dy) = ((z.real, z.imag) for z in self)
        ox, oy, way = ox * UNIT, oy * UNIT, 1 if ax * dy > ay * dx else -1
        return [
            [[round(ox + x * ax + y * dx), round(oy + x * ay + y * dy)] for x, y in outline[::way]]
            for outline in shape
        ]


class Stroke(NamedTuple):
    """One line of a part's drawing."""

    layer: str
    shape: Shape
    color: str
    is_mark: bool
    tie: str  # to what is before it: `:` or `::` cuts it, and `&` joins it
    alpha: float

    def laid(self, frame: Frame) -> Stroke:
        return self._replace(shape=frame.laid(self.shape))


@cache
def drawings(tone: str = "") -> dict[str, str]:
    """A tone's own file redraws some of the parts."""
    if tone:
        return drawings() | read_table(tone)
    files = map(read_table, ("heads", "hats", "clothes", "things"))
    return {name: text for file in files for name, text in file.items()}


@cache
def part(name: str, tone: str = "") -> tuple[Stroke, ...]:
    return strokes_of(drawings(tone)[name], tone)


def strokes_of(drawing: str, tone: str = "") -> tuple[Stroke, ...]:
    """The top of templates/art/folk/heads.toml says how a part is written."""
    strokes: list[Stroke] = []
    layer = ""
    for line in drawing.replace("\n  ", " ").strip().splitlines():
        if line[0] == "@":
            layer = line[1:]
        elif line[0] == "+":
            for other, _, main in (one.partition(":") for one in line[1:].split()):
                strokes += (
                    one._replace(color=main) if main and one.color == "main" else one
                    for one in part(other, tone)
                )
            layer = strokes[-1].layer
        else:
            tie, color, kind, percent, path = _LINE.findall(line)[0]
            shape, *holes = (_shape(one, kind) for one in path.split("!"))
            shape += (outline[::-1] for hole in holes for outline in hole)
            alpha = int(percent or 100) / 100
            is_mark = "*" in kind or "~" in kind
            strokes.append(Stroke(layer, shape, color, is_mark, tie, alpha))
    return tuple(strokes)


@cache
def repeated(name: str) -> list[Stroke]:
    """A motif, printed all over a body's cloth."""
    rows = enumerate(range(250, 620, 40))
    places = [Frame(complex(x, y)) for n, y in rows for x in range(-260 + n % 2 * 32, 280, 64)]
    return [
        one._replace(shape=[outline for place in places for outline in place.laid(one.shape)])
        for one in part(name)
    ]


def cutout(strokes: Iterable[Stroke], colors: Mapping[str, str], hidden: Shape) -> Cutout:
    """Each patch hides what lies under it, and a little more, which leaves a line round it."""
    patches: list[Patch] = []
    marks: list[Mark] = []
    whole: Shape = []
    covers: list[tuple[Shape, Bounds]] = [(hidden, bounds_of(hidden))] if hidden else []
    for stroke in reversed(tied(strokes)):
        left, top, right, bottom = bounds = bounds_of(stroke.shape)
        over = [
            outline
            for shape, (a, b, c, d) in covers
            if a < right + _GAP and b < bottom + _GAP and c > left - _GAP and d > top - _GAP
            for outline in shape
        ]
        seen = combined(stroke.shape, over, CT_DIFFERENCE) if over else stroke.shape
        color = colors.get(stroke.color) or FIXED.get(stroke.color, stroke.color)
        if not stroke.is_mark:
            whole += stroke.shape
            covers.append((grown(stroke.shape, _GAP, 3), bounds))
            if seen := [one for one in seen if abs(area([one])) > _LEAST_PATCH]:
                is_skin, is_hair = stroke.color == "skin", stroke.color == "hair"
                patches.append(Patch(seen, color, is_skin=is_skin, is_hair=is_hair))
        elif seen:
            marks.append(Mark(polygons(seen), color, alpha=stroke.alpha))
    silhouette = combined(whole, hidden, CT_DIFFERENCE) if hidden else grown(whole, 1)
    return Cutout(silhouette, patches[::-1], marks=marks[::-1], is_fine=True)


def tied(strokes: Iterable[Stroke]) -> list[Stroke]:
    """The strokes, each cut to or joined with an earlier one where its `tie` says so."""
    done: list[Stroke] = []
    wholes: dict[str, Shape] = {}
    for stroke in strokes:
        if stroke.tie == "&" and (alike := [one for one in done if one.color == stroke.color]):
            other = next(one for one in reversed(alike) if not one.is_mark)
            wholes[":"] = combined(stroke.shape, other.shape, CT_UNION)
            done[done.index(other)] = other._replace(shape=wholes[":"])
        elif stroke.tie in wholes:
            if shape := combined(stroke.shape, wholes[stroke.tie], CT_INTERSECTION):
                done.append(stroke._replace(shape=shape))
        else:
            wholes["::" if stroke.is_mark else ":"] = stroke.shape
            done.append(stroke)
    return done


def moved(whole: Cutout, frame: Frame) -> Cutout:
    """Laid in the frame, with lines that can still be seen."""

    def point_in(point: re.Match[str]) -> str:
        return "{} {}".format(*frame.laid([[[int(point[1]), int(point[2])]]])[0][0])

    patches = [one._replace(shape=grown(frame.laid(one.shape), -6)) for one in whole.patches]
    sprays = [
        (color, bounds_of(frame.laid([[[round(a), round(b)], [round(c), round(d)]]])))
        for color, (a, b, c, d) in whole.sprays
    ]
    marks = [
        one._replace(path=POINT.sub(point_in, one.path)) for one in whole.marks if whole.is_fine
    ]
    silhouette = grown(frame.laid(whole.silhouette), -3)
    return Cutout(silhouette, [one for one in patches if one.shape], sprays, marks, whole.is_fine)


def _shape(path: str, kind: str) -> Shape:
    lines = list(outlines_of(icons.pdf_path(_OVAL.sub(_oval, path))))
    if kind[:1] == "=":
        offset = PyclipperOffset(arc_tolerance=1.5)
        offset.AddPaths(lines, JT_ROUND, ET_OPENROUND)
        return list(offset.Execute(float(kind.strip("=*")) * UNIT / 2))
    if kind[:1] == "~":
        lines = [_brushed(one, float(kind[1:]) * UNIT) for one in lines]
    return [one if area([one]) > 0 else one[::-1] for one in lines]


def _oval(found: re.Match[str]) -> str:
    x, y, wide, tall = map(float, found.groups())
    return f"M{x - wide} {y}" + "".join(f"a{wide} {tall} 0 0 1 {2 * wide * s} 0" for s in (1, -1))


def _brushed(line: list[list[int]], width: float) -> list[list[int]]:
    """The outline of a stroke that swells in the middle, as a brush's does."""
    points = [complex(*point) for point in line]
    while len(points) < 5:
        points = [*(z for a, b in pairwise(points) for z in (a, (a + b) / 2)), points[-1]]
    along = [0, *accumulate(abs(b - a) for a, b in pairwise(points))]
    sides = []
    for at, point in enumerate(points):
        way = points[min(at + 1, len(points) - 1)] - points[max(at - 1, 0)]
        swell = 0.2 + 0.8 * abs(math.sin(math.pi * along[at] / along[-1])) ** 0.7
        half = 1j * way / (abs(way) or 1) * swell * width / 2
        sides.append((point + half, point - half))
    outline = [*(one for one, _ in sides), *(other for _, other in reversed(sides))]
    return [[round(point.real), round(point.imag)] for point in outline]
