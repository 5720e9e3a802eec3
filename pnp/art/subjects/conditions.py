"""What has happened to a subject, done to its cutouts: a Broken Bridge has a gap."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable
from functools import cache

from pyclipper import CT_DIFFERENCE, CT_INTERSECTION

from pnp import resources
from pnp.art.choosing.standins import is_creature
from pnp.art.pen import polygons
from pnp.art.subjects.anatomy import Shape, area, bounds_of, combined, grown, outlines_of
from pnp.art.subjects.colorings import CONDITIONS, drawn_icons
from pnp.art.subjects.cutouts import Cutout, Subject
from pnp.art.subjects.strokes import UNIT, Frame, Stroke, cutout, strokes_of

_FATAL = ("broken", "cracked", "burning")
# Across and along a break, in hundredths of the subject, from its middle.
_CRACK = (-70j, 4 - 42j, -5 - 27j, 6 - 14j, -5 - 3j, 5 + 9j, -6 + 22j, 4 + 36j, 70j)
_EDGE = 22  # the line along a break


def altered(what: Subject, condition: str, icon: str) -> Subject:
    """What is alive is never split or burnt. An icon that shows its condition stays as it is."""
    is_alive = _is_alive(what, icon)
    kin = _FATAL[:2] if condition in _FATAL[:2] else [condition]
    shown = {word for one in kin for word in " ".join(CONDITIONS[one]).split()}
    if (is_alive and condition in _FATAL) or shown & {*icon.split("-")}:
        return what
    left, top, right, bottom = what.bounds
    wide, tall = right - left, bottom - top
    size, middle = max(wide, tall), complex(left + right, top + bottom) / 2
    whole = grown([one for part in what.cutouts for one in part.silhouette], 1)
    behind: list[Stroke] = []
    if condition in ("broken", "cracked"):
        return _split(what, whole, 1 if condition == "broken" else 0.3)
    if condition == "burning":
        tops = _skyline(whole, 5)
        for n, at in sorted(enumerate(tops), key=lambda one: -abs(one[0] - 2)):
            behind += _laid("flame", at + 0.13j * size, size * (0.5 - abs(n - 2) * 0.06), n)
        lows = ((at + 2 * complex(at.real, bottom)) / 3 for at in _skyline(whole, 2))
        over = [s for n, at in enumerate(lows) for s in _laid("flame", at, size * 0.26, n)]
    elif condition == "frozen":
        over = _snow(whole, size * (0.6 if is_alive else 1))
    elif condition == "sunken":
        foot = complex(middle.real, bottom)
        over = _laid("water", foot, max(wide * 1.15, size * 0.8), tall=tall)
    else:
        over = _laid(condition, middle, max(wide, size * 0.75), tall=max(tall, size * 0.75))
    back, front = ([cutout(strokes, {}, [])] if strokes else [] for strokes in (behind, over))
    a, b, c, _ = bounds_of([one for part in (*back, *front) for one in part.silhouette] or whole)
    bounds = what.bounds if is_alive else (min(left, a), min(top, b), max(right, c), bottom)
    pose = "w" if condition == "sunken" and what.pose in "so" else what.pose
    return what._replace(cutouts=[*back, *what.cutouts, *front], bounds=bounds, pose=pose)


def _is_alive(what: Subject, icon: str) -> bool:
    """A person has no icon."""
    has_skin = any(patch.color == "skin" for part in what.cutouts for patch in part.patches)
    is_beast = icon in drawn_icons() and drawn_icons()[icon].file == "beasts"
    return not icon or has_skin or is_beast or what.pose in ("b", "h") or is_creature(icon)


def _split(what: Subject, whole: Shape, force: float) -> Subject:
    """A wide thing sags into its gap. The top of a tall one topples."""
    left, top, right, bottom = what.bounds
    middle = complex(left + right, top + bottom) / 2
    size, is_tall = max(right - left, bottom - top), bottom - top > 1.25 * (right - left)
    turn = complex(0.25, 0.97) if is_tall else 1
    halves: list[list[Cutout]] = []
    for side in (-1, 1):
        points = (
            middle + z * turn * size / 100 for z in (*_CRACK, side * 90 + 90j, side * 90 - 90j)
        )
        half = [[[round(z.real), round(z.imag)] for z in points]]
        if is_tall:
            shift, degrees = ((0.09 - 0.12j) * size, 22) if side < 0 else (0j, 0)
        else:
            shift, degrees = side * 0.15 * size + 0j, -side * 10
        frame = (
            Frame().inner((middle + shift * force) / UNIT, degrees * force).inner(-middle / UNIT)
        )
        halves.append([one for part in what.cutouts for one in _cut(part, half, frame)])
    parts = [*halves[1], *halves[0]]
    if force == 1:
        color = max(what.cutouts[0].patches, key=lambda patch: area(patch.shape)).color
        at = middle + (-0.3 * size - 0.04j * size if is_tall else 0)
        parts.append(cutout(_laid("shards", at, size), {"main": color}, []))
    a, b, c, d = bounds_of([one for part in parts for one in part.silhouette])
    bounds = (a + left) / 2, b, (c + right) / 2, min(d, bottom + 0.03 * size)  # it may overhang
    return what._replace(cutouts=parts, bounds=bounds)


def _cut(part: Cutout, half: Shape, frame: Frame) -> Iterable[Cutout]:
    """What there is of it in this half, moved."""
    inner, unscaled = grown(half, -_EDGE), Frame(0, 1 / UNIT, 1j / UNIT)

    def kept(shape: Shape, within: Shape = inner) -> Shape:
        return frame.laid(combined(shape, within, CT_INTERSECTION)) if shape else []

    patches = [one._replace(shape=shape) for one in part.patches if (shape := kept(one.shape))]
    marks = [
        one._replace(path=polygons(shape))
        for one in part.marks
        if (shape := kept(grown(unscaled.laid(list(outlines_of(one.path))), 1)))
    ]
    if patches:
        yield part._replace(silhouette=kept(part.silhouette, half), patches=patches, marks=marks)


def _snow(whole: Shape, size: float) -> list[Stroke]:
    """A cap on whatever faces the sky, and icicles that hang from it."""
    lowered = Frame(0.055j * size / UNIT).laid(whole)
    cap = grown(grown(combined(whole, lowered, CT_DIFFERENCE), -size * 0.014), size * 0.024)
    icicles = [
        stroke
        for n, at in enumerate(_skyline(whole, 9))
        for stroke in _laid("icicle", at + 0.03j * size, size, tall=size * (1, 0.6, 0.8)[n % 3])
    ]
    return icicles + [Stroke("", cap, "white", False, "", 1)] * bool(cap)


def _skyline(whole: Shape, count: int) -> list[complex]:
    """Its highest points at even steps from left to right."""
    left, top, right, bottom = map(round, bounds_of(whole))
    steps = (round(left + (right - left) * (n + 0.5) / count) for n in range(count))
    strips = ([[[x, top], [x + 9, top], [x + 9, bottom], [x, bottom]]] for x in steps)
    cuts = (combined(whole, strip, CT_INTERSECTION) for strip in strips)
    return [complex(*bounds_of(cut)[:2]) for cut in cuts if cut]


def _laid(name: str, at: complex, wide: float, turns: int = 0, tall: float = 0) -> list[Stroke]:
    """One of the drawings, for a subject of this size. It is mirrored at every other turn."""
    frame = Frame().inner(
        at / UNIT, 0, (-1) ** turns * wide / 500 / UNIT, (tall or wide) / 500 / UNIT
    )
    return [one.laid(frame) for one in strokes_of(_drawings()[name])]


@cache
def _drawings() -> dict[str, str]:
    file = resources.TEMPLATES / "art" / "conditions.toml"
    return tomllib.loads(file.read_text(encoding="utf-8"))
