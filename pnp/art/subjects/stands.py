"""A cushion, stump or altar for a thing that cannot stand, from templates/art/stands.toml."""

from __future__ import annotations

import tomllib
from functools import cache

from pnp import resources
from pnp.art.subjects.anatomy import area
from pnp.art.subjects.cutouts import Subject
from pnp.art.subjects.strokes import UNIT, Frame, cutout, strokes_of

_WIDTH, _REST, _FOOT = 512, 52, 205  # in a stand's drawing; its foot is below the picture's


def on_a_stand(thing: Subject, stands: list[str], seed: int) -> Subject:
    """The first stand is for a thing of gold, and the seed chooses among the rest."""
    patches = [patch for one in thing.cutouts for patch in one.patches]
    gold = sum(area(patch.shape) for patch in patches if patch.color == "gold")
    is_precious = gold > sum(area(patch.shape) for patch in patches) / 5
    stand = stands[0] if is_precious else stands[1 + seed % (len(stands) - 1)]
    left, top, right, bottom = thing.bounds
    scale, middle = max(1.25 * (right - left), 1.1 * (bottom - top)) / _WIDTH, (left + right) / 2
    frame = Frame().inner(complex(middle, bottom) / UNIT, 0, scale / UNIT, scale / UNIT)
    frame = frame.inner(-complex(_WIDTH / 2, _REST))
    under = cutout([one.laid(frame) for one in strokes_of(_drawings()[stand])], {}, [])
    half, foot = _WIDTH * scale / 2, bottom + (_FOOT - _REST) * scale
    bounds = middle - half, top - (bottom - top) * 0.04, middle + half, foot
    return thing._replace(cutouts=[under, *thing.cutouts], bounds=bounds, pose="b")


@cache
def _drawings() -> dict[str, str]:
    return tomllib.loads((resources.TEMPLATES / "art" / "stands.toml").read_text(encoding="utf-8"))
