"""The coin in a line of text: one plain disc, in gold or in a woodcut's inks."""

from __future__ import annotations

import math
from functools import cache

from pnp.art.media.medium import Figure
from pnp.art.pen import Pen, polygons, rgb

ICON = "two-coins"  # whose place it takes
_RADIUS = 1000
# From the edge inwards: a share of the radius, a shift down and to the right, and a colour.
_DISCS = (
    (1, 0, "#3a2008"), (0.88, 0, "#d8961c"), (0.83, -0.035, "#ffdf70"),
    (0.62, 0, "#a86810"), (0.55, 0.03, "#f6c238"),
)  # fmt: skip
_CUT_DISCS = (
    (1, 0, "#120d0c"), (0.84, -0.04, "#cc9c48"), (0.56, -0.02, "#4c3018"), (0.52, 0.03, "#cc9c48"),
)  # fmt: skip


@cache
def coin(*, is_cut: bool) -> Figure:
    pen = Pen()
    for share, shift, color in _CUT_DISCS if is_cut else _DISCS:
        pen.fill(_disc(share * _RADIUS, shift * _RADIUS), rgb(color))
    bounds = (-_RADIUS, -_RADIUS, _RADIUS, _RADIUS)
    return Figure(pen.form(), bounds, "", _disc(_RADIUS, 0), has_icons=False)


def _disc(radius: float, shift: float) -> str:
    turns = [step * math.tau / 48 for step in range(48)]
    return polygons([[(shift + radius * math.cos(t), shift + radius * math.sin(t)) for t in turns]])
