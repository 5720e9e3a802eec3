"""A cushion, stump or altar for a thing that cannot stand, from templates/art/stands.toml."""

from __future__ import annotations

import tomllib
from functools import cache

from pnp import resources
from pnp.art.subjects.cutouts import Subject
from pnp.art.subjects.strokes import UNIT, Frame, cutout, strokes_of

_WIDTH, _REST, _FOOT = 512, 52, 205  # in a stand's drawing; its foot is below the picture's
_COLORS = {"ink": "#2a1a20", "eye": "#fbf6ea", "linen": "#f3ead4"}


def on_a_stand(thing: Subject, stand: str) -> Subject:
    left, top, right, bottom = thing.bounds
    scale, middle = max(1.25 * (right - left), 1.1 * (bottom - top)) / _WIDTH, (left + right) / 2
    frame = Frame().inner(complex(middle, bottom) / UNIT, 0, scale / UNIT, scale / UNIT)
    frame = frame.inner(-complex(_WIDTH / 2, _REST))
    under = cutout([one.laid(frame) for one in strokes_of(_drawings()[stand])], _COLORS, [])
    half, foot = _WIDTH * scale / 2, bottom + (_FOOT - _REST) * scale
    bounds = middle - half, top - (bottom - top) * 0.04, middle + half, foot
    return thing._replace(cutouts=[under, *thing.cutouts], bounds=bounds, pose="b")


@cache
def _drawings() -> dict[str, str]:
    return tomllib.loads((resources.TEMPLATES / "art" / "stands.toml").read_text(encoding="utf-8"))
