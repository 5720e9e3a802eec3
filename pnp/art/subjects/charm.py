"""A drawn creature as a picture book has it: round eyes and rosy cheeks, with no frown or fangs."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pyclipper import CT_INTERSECTION

from pnp.art.subjects.anatomy import Shape, area, bounds_of, combined
from pnp.art.subjects.strokes import UNIT, Frame, Stroke

BLUSH = "#ff8890"
_HEAD = 1.2  # times its size in life
_LEAST_EYE, _LARGEST_EYE = 46, 160  # from its middle to its edge
_MOST_RINGS = 3  # under an eye's glint: its pupil, iris and lids

_Outline = list[list[int]]


class _Eye(NamedTuple):
    glint: Stroke
    middle: complex
    reach: float


def charming(strokes: Sequence[Stroke]) -> list[Stroke]:
    """Of something that faces right. What has no eyes is left as it is."""
    eyes: list[_Eye] = []
    for found in _eyes(strokes):  # twice, if it has two glints
        others = [eye for eye in eyes if abs(eye.middle - found.middle) > _LEAST_EYE]
        eyes = [*others, found]
    kept: list[Stroke] = []
    for stroke in strokes:
        if shape := [one for one in stroke.shape if not _is_fierce(stroke, one, eyes)]:
            kept.append(stroke._replace(shape=shape))
        for eye in (eye for eye in eyes if eye.glint is stroke):
            kept += _redrawn(eye, eyes, _solid(strokes, stroke.layer))
    return _big_headed(kept) if eyes else kept


def _eyes(strokes: Sequence[Stroke]) -> Iterator[_Eye]:
    """An eye is a glow, or a glint on the marks just before it, and is as large as they are."""
    for at, glint in enumerate(strokes):
        if not (glint.is_mark and glint.alpha == 1 and glint.color in ("eye", "glow")):
            continue
        under = [one for one in strokes[max(at - _MOST_RINGS, 0) : at] if one.is_mark]
        rings = [
            _extent(ring)
            for one in under
            if one.alpha == 1
            for ring in one.shape
            if _is_plump(ring)
        ]
        for outline in glint.shape:
            spot, size = _extent(outline)
            sockets = [(reach, middle) for middle, reach in rings if abs(middle - spot) < reach]
            sockets = [one for one in sockets if size < one[0] < _LARGEST_EYE]
            if glint.color == "glow" and size < _LARGEST_EYE:
                sockets.append((size, spot))
            elif area([outline]) < 1.6 * size**2 or size > _LEAST_EYE * 0.7:
                continue  # a tooth, a whisker or the white of an eye
            if sockets:
                reach, middle = max(sockets, key=lambda one: one[0])
                yield _Eye(glint, middle, reach)


def _redrawn(eye: _Eye, eyes: Sequence[_Eye], head: Shape) -> list[Stroke]:
    apart = [abs(eye.middle - one.middle) for one in eyes if one is not eye]
    reach = min(max(eye.reach * 0.95, _LEAST_EYE), min(apart, default=math.inf) / 2.1)
    away = 1 if eye.middle.real > min(one.middle.real for one in eyes) else -1

    def disc(color: str, place: complex, size: float, tall: float = 1.08) -> Stroke:
        rim = (place + cmath.rect(size, step * math.tau / 24) for step in range(24))
        points = (eye.middle + complex(z.real, z.imag * tall) * reach for z in rim)
        shape = [[[round(z.real), round(z.imag)] for z in points]]
        shape = combined(shape, head, CT_INTERSECTION) if head else shape
        return Stroke(eye.glint.layer, shape, color, True, "", 0.85 if color == BLUSH else 1)

    discs = (
        disc(BLUSH, 0.6 * away + 2.3j, 1, 0.72),
        disc("eye", 0, 1),
        disc("ink", -0.08 * away, 0.78),
        disc("eye", -0.28 - 0.3j, 0.27),
        disc("eye", 0.24 + 0.3j, 0.12),
    )
    return [one for one in discs if one.shape]


def _is_fierce(stroke: Stroke, outline: _Outline, eyes: Sequence[_Eye]) -> bool:
    """Whether it is a fang, a brow or part of an eye."""
    if eyes and stroke.color in ("white", "bone", "eye") and len(outline) <= 4:
        return True
    middle, reach = _extent(outline)
    for eye in eyes:
        apart = abs(middle - eye.middle) / eye.reach
        if stroke.is_mark and apart < 1 and reach <= eye.reach:
            return True
        is_above = apart < 1.9 and middle.imag < eye.middle.imag and reach > 0.7 * eye.reach
        if is_above and stroke.color in ("ink", "dark") and area([outline]) < 3 * eye.reach**2:
            return True
    return False


def _big_headed(strokes: list[Stroke]) -> list[Stroke]:
    """A layer called `head` grows from where it meets the body."""
    head, body = _solid(strokes, "head"), _solid(strokes, "")
    if not (neck := head and body and combined(head, body, CT_INTERSECTION)):
        return strokes
    joint = _extent([point for outline in neck for point in outline])[0] / UNIT
    frame = Frame().inner(joint, 0, _HEAD, _HEAD).inner(-joint)
    return [one.laid(frame) if one.layer == "head" else one for one in strokes]


def _solid(strokes: Sequence[Stroke], layer: str) -> Shape:
    patches = (one for one in strokes if one.layer == layer and not one.is_mark)
    return [outline for patch in patches for outline in patch.shape]


def _is_plump(outline: _Outline) -> bool:
    """And not a line."""
    return area([outline]) > 0.9 * _extent(outline)[1] ** 2


def _extent(outline: _Outline) -> tuple[complex, float]:
    """Its middle, and half its longer side."""
    left, top, right, bottom = bounds_of([outline])
    return complex(left + right, top + bottom) / 2, max(right - left, bottom - top) / 2
