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
_MOST_RINGS = 3  # under an eye's glint: its pupil, iris and lids


class _Eye(NamedTuple):
    strokes: Sequence[Stroke]
    middle: complex
    reach: float


def charming(strokes: Sequence[Stroke]) -> list[Stroke]:
    """Of something that faces right. What has no eyes is left as it is."""
    eyes = list(_eyes(strokes))
    kept: list[Stroke] = []
    for stroke in strokes:
        if eye := next((eye for eye in eyes if stroke in eye.strokes), None):
            kept += _redrawn(eye, eyes, strokes) if stroke is eye.strokes[-1] else ()
        elif shape := [one for one in stroke.shape if not _is_fierce(stroke, one, eyes)]:
            kept.append(stroke._replace(shape=shape))
    return _big_headed(kept) if eyes else kept


def _big_headed(strokes: list[Stroke]) -> list[Stroke]:
    """A layer called `head` grows from where it meets the body."""
    head, body = _solid(strokes, "head"), _solid(strokes, "")
    if not (neck := head and body and combined(head, body, CT_INTERSECTION)):
        return strokes
    joint = _extent(neck)[0] / UNIT
    frame = Frame().inner(joint, 0, _HEAD, _HEAD).inner(-joint)
    return [one.laid(frame) if one.layer == "head" else one for one in strokes]


def _solid(strokes: Sequence[Stroke], layer: str) -> Shape:
    patches = (one for one in strokes if one.layer == layer and not one.is_mark)
    return [outline for patch in patches for outline in patch.shape]


def _eyes(strokes: Sequence[Stroke]) -> Iterator[_Eye]:
    """An eye is a glint on a pupil, with the marks just under it."""
    for at, glint in enumerate(strokes):
        if (glint.color, glint.alpha, strokes[at - 1].color) != ("eye", 1, "ink"):
            continue
        spot, size = _extent(glint.shape)
        rings: list[Stroke] = []
        for ring in reversed(strokes[max(at - _MOST_RINGS, 0) : at]):
            middle, reach = _extent(ring.shape)
            is_under = abs(middle - spot) < reach and size < reach
            if not (ring.is_mark and len(ring.shape) == 1 and is_under):
                break
            rings.append(ring)
        if rings and glint.is_mark:
            yield _Eye([*rings, glint], *_extent(rings[-1].shape))


def _redrawn(eye: _Eye, eyes: Sequence[_Eye], strokes: Sequence[Stroke]) -> list[Stroke]:
    glint, reach = eye.strokes[-1], max(eye.reach * 0.95, 46)
    away = 1 if eye.middle.real > min(one.middle.real for one in eyes) else -1
    head = _solid(strokes, glint.layer) or eye.strokes[-2].shape

    def disc(color: str, place: complex, size: float, alpha: float = 1) -> Stroke:
        rim = (place + cmath.rect(size, step * math.tau / 24) for step in range(24))
        points = [
            eye.middle + complex(z.real, z.imag * (0.72 if alpha < 1 else 1.08)) * reach
            for z in rim
        ]
        shape = combined([[[round(z.real), round(z.imag)] for z in points]], head, CT_INTERSECTION)
        return Stroke(glint.layer, shape, color, True, "", alpha)

    discs = (
        disc(BLUSH, 0.6 * away + 2.3j, 1, 0.85),
        disc("eye", 0, 1),
        disc("ink", -0.08 * away, 0.78),
        disc("eye", -0.28 - 0.3j, 0.27),
        disc("eye", 0.24 + 0.3j, 0.12),
    )
    return [one for one in discs if one.shape]


def _is_fierce(stroke: Stroke, outline: list[list[int]], eyes: Sequence[_Eye]) -> bool:
    """Whether it is a fang, or a brow."""
    if stroke.color in ("white", "bone", "eye"):
        return bool(eyes) and len(outline) <= 4
    middle, reach = _extent([outline])
    return stroke.color in ("ink", "dark") and any(
        abs(middle - eye.middle) < 1.9 * eye.reach
        and middle.imag < eye.middle.imag
        and reach > 0.7 * eye.reach
        and abs(area([outline])) < 3 * eye.reach**2
        for eye in eyes
    )


def _extent(shape: Shape) -> tuple[complex, float]:
    """Its middle, and half its longer side."""
    left, top, right, bottom = bounds_of(shape)
    return complex(left + right, top + bottom) / 2, max(right - left, bottom - top) / 2
