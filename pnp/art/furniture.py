"""What furnishes a land, from templates/art/furniture/, laid out for a scene of any shape."""

from __future__ import annotations

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import cycle

from pyclipper import CT_DIFFERENCE

from pnp import resources
from pnp.art.media.medium import Shapes, View
from pnp.art.pen import polygons
from pnp.art.subjects.anatomy import Bounds, Shape, area, bounds_of, combined
from pnp.art.subjects.colorings import color_of, drawn_icons
from pnp.art.subjects.drawn import tones
from pnp.art.subjects.strokes import FIXED, UNIT, Frame, Stroke, strokes_of, tied

_QUIET = 230  # half of the middle, which is left to a figure
_APART, _AGAIN = 380, 700  # from one piece to the next, and to the same again
_TILE = 600, 480  # of a wall's pattern
_INSETS = {"sides": 150, "hung": 270, "corners": 70}  # of the first piece at each side
_RISES = {"hung": 0.55, "ceiling": 1}  # by this share of what a tall scene adds above
KINDS = ("wall", "middle", "landmark", "row", "ceiling", *_INSETS)
_LAMPS = ("glow", "fire")
_SHADOWS = ("ink", "dark", "shade")
_RECTANGLE = re.compile(r"R(-?\d+) (-?\d+) (\d+) (\d+)")

Piece = tuple[Stroke, ...]


def furnished(line: str, view: View, others: Iterable[str]) -> list[Shapes]:
    """The layers of a line that templates/art/sets.toml explains, from far to near.

    A wall has a hole for each window of the view's other lines.
    """
    size = view.number, view.width, view.top
    windows = (one for one in others if line.startswith("wall") and one.startswith(KINDS[1:]))
    return _layers(line, tuple(windows), *size)


@lru_cache(maxsize=1024)
def _layers(line: str, windows: tuple[str, ...], number: int, width: int, top: int) -> list[Shapes]:
    kind, y, _, main, distance, *_ = line.split()
    strokes = [one for one in _laid(line, number, width, top) if one.color != "opening"]
    if kind == "wall":
        laid = (one for other in windows for one in _laid(other, number, width, top))
        holes = [outline for one in laid if one.color == "opening" for outline in one.shape]
        strokes = [*strokes_of(f"main M-40 {top - 40} H{width + 40} V1040 H-40Z"), *strokes]
        if holes:
            cut = [one._replace(shape=combined(one.shape, holes, CT_DIFFERENCE)) for one in strokes]
            strokes = [one for one in cut if one.shape]
    colors, foot = FIXED | tones(main), float(y) * 10
    kind = "wall" if kind == "wall" else "furniture"
    return [
        Shapes(color_of(colors.get(color, color)), int(distance) / 9, foot, foot - top, paths, kind)
        for color, paths in _gathered(strokes)
    ]


@lru_cache(maxsize=32)
def _laid(line: str, number: int, width: int, top: int) -> list[Stroke]:
    kind, y, size, _, _, *names = line.split()
    foot, scale = float(y) * 10 + top * _RISES.get(kind, 0), float(size) / 100
    places: dict[str, list[Frame]] = defaultdict(list)
    for name, at, way in _places(kind, names, number, width, foot - top, scale) if names else ():
        places[name].append(Frame(at + foot * 1j, way * scale, scale * -1j))
    return [one for name, frames in places.items() for one in _copied(piece(name), frames)]


def _places(
    kind: str, names: list[str], number: int, width: int, tall: float, scale: float
) -> Iterator[tuple[str, complex, int]]:
    """Each piece, where its origin goes from the left end of its line, and which way it faces."""
    if kind == "middle":
        yield from ((name, width / 2, 1) for name in names)
    elif kind == "landmark":
        yield from ((names[0], x + 190, 1) for x in range(0, width, 2000))
    elif kind in _INSETS:
        turn = number % max(len(names) - 1, 1) + 1
        order = [names[0], *names[turn:], *names[1:turn]]
        order = order[1:] if len(names) > 3 and number in (2, 5) else order
        for way, own in ((1, order[::2]), (-1, order[1::2] or order)):
            for name, x in _inwards(own, _INSETS[kind] * min(width / 1100, 1.2), width, scale):
                yield name, x if way > 0 else width - x, way
                if kind == "corners":
                    break
    else:
        left, _, right, _ = _bounds(names[0])
        step, rise = _TILE if kind == "wall" else ((right - left) * scale - 1, tall + 1)
        count = math.ceil(width / 2 / step)
        for up in range(max(math.ceil(tall / rise), 1)):
            for at in range(-count, count + 1):
                yield names[0], complex(width / 2 + at * step, -up * rise), 1


def _inwards(names: list[str], x: float, width: int, scale: float) -> Iterator[tuple[str, float]]:
    """The first piece, and as many after it as leave the middle free."""
    for at, name in enumerate(cycle(names)):
        if at and x + _bounds(name)[2] * scale > width / 2 - _QUIET:
            return
        yield name, x
        x += _APART if (at + 1) % len(names) else _AGAIN


def _gathered(strokes: Iterable[Stroke]) -> list[tuple[str, dict[str, str]]]:
    """Colours, each with its paths by role. A mark goes with the patch before it."""
    layers: list[tuple[str, dict[str, str]]] = []
    for stroke in strokes:
        role = "shade" if stroke.is_mark and stroke.color in _SHADOWS else "body"
        role = dict.fromkeys(_LAMPS, "lamp").get(stroke.color, role)
        role = stroke.color if stroke.color in ("gleam", "beam") else role
        if role == "body" or not layers:
            layers.append((stroke.color if role == "body" else "main", defaultdict(str)))
        layers[-1][1][role] += _path(stroke.shape)
    return [(color, dict(paths)) for color, paths in layers]


def _path(shape: Shape) -> str:
    """A line for each outline, unless it has holes, which must be filled with it."""
    path = polygons([(x / UNIT, y / UNIT) for x, y in outline] for outline in shape)
    return path.replace("\n", " ") + "\n" if any(area([one]) < 0 for one in shape) else path


@cache
def piece(name: str) -> Piece:
    """Standing on its origin, with y up. The top of furniture/walls.toml says how it is written."""
    if name not in drawings():
        return _borrowed(name)
    strokes: list[Stroke] = []
    for line in drawings()[name].replace("\n  ", " ").strip().splitlines():
        drawn, *repeats = _RECTANGLE.sub(r"M\1 \2 h\3 v\4 h-\3Z", line).split(" | ")
        own = strokes_of(drawn) if drawn[0] != "+" else tuple(_included(drawn[1:]))
        for repeat in repeats:
            own = _copied(own, _repeated(repeat))
        strokes += own
    return tuple(tied(strokes))


def _repeated(repeat: str) -> list[Frame]:
    if repeat == "mirror":
        return [Frame(), Frame(0, -1)]
    count, across, up = map(int, repeat.split())
    return [Frame(complex(across, up) * at) for at in range(count)]


def _included(others: str) -> Iterator[Stroke]:
    for name, x, y, percent, *main in map(str.split, others.split(",")):
        frame = Frame(complex(int(x), int(y)), int(percent) / 100, abs(int(percent)) / 100 * 1j)
        colors = tones(main[0]) if main else {}
        for one in piece(name):
            color = one.color if one.is_mark else colors.get(one.color, one.color)
            yield one.laid(frame)._replace(color=color, tie="")


def _borrowed(icon: str) -> Piece:
    """The drawing of an icon, 100 high, without its finer marks."""
    drawn = drawn_icons()[icon]
    colors, strokes = tones(drawn.main), tied(strokes_of(drawn.drawing))
    left, top, right, bottom = bounds_of([line for one in strokes for line in one.shape])
    scale = 100 * UNIT / (bottom - top)
    frame = Frame(complex(-(left + right) / 2, bottom) * scale / UNIT, scale, scale * -1j)
    return tuple(
        one.laid(frame)._replace(
            color=one.color if one.is_mark else colors.get(one.color, one.color)
        )
        for one in strokes
        if not one.is_mark or one.color in (*_SHADOWS, *_LAMPS)
    )


def _copied(strokes: Piece, frames: Sequence[Frame]) -> Piece:
    return tuple(
        one._replace(shape=[outline for frame in frames for outline in frame.laid(one.shape)])
        for one in strokes
    )


@cache
def _bounds(name: str) -> Bounds:
    left, low, right, high = bounds_of([line for one in piece(name) for line in one.shape])
    return round(left / UNIT), round(low / UNIT), round(right / UNIT), round(high / UNIT)


@cache
def drawings() -> dict[str, str]:
    files = sorted((resources.TEMPLATES / "art" / "furniture").glob("*.toml"))
    return resources.art_table(*(f"furniture/{file.stem}" for file in files))
