"""Bleed for art that stops short of it, made from the art's own edges.

The art is drawn again beneath itself, once for each side and corner. No pixel is touched, so this
serves a picture and a whole vector page alike, and the art is embedded only once.
"""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from pnp.geometry.plane import Rect, Transform

_FRINGE = 0.15  # mm along the art's edge that are passed over: a scan's are often paper or shadow
_RIM = 0.4  # mm inside those, which are drawn out across the bleed
_SLACK = 0.01


class Strip(NamedTuple):
    """One more drawing of the art. As a `Placement`, it takes `transform` and `clip.points`."""

    transform: Transform  # to apply to the art where it lies
    clip: Rect


class _Band(NamedTuple):
    """Along one axis: `scale * x + shift` shows between `start` and `end`."""

    scale: float
    shift: float
    start: float
    end: float


def extension(art: Rect, reach: Rect) -> list[Strip]:
    """What fills `reach` round `art`. Draw these first, and the art over them.

    Each is the art's rim, mirrored so that the colours meet and stretched so that nothing further
    in is repeated. They run a little under the art, which hides the seam.
    """
    across = _bands(art.x, art.x + art.width, reach.x, reach.x + reach.width)
    down = _bands(art.y, art.y + art.height, reach.y, reach.y + reach.height)
    return [_strip(*bands) for bands in product(across, down)][1:]


def corner_patches(art: Rect, reach: Rect, radius: float) -> list[Strip]:
    """What goes under all else where the art's corners are rounded off, and so are empty.

    Each corner takes the colour of the top or bottom edge, from where its curve has ended.
    """
    size = radius + 1
    strips = []
    for right, low in product((False, True), repeat=2):
        bands = []
        for far, start, length, outer, extent, depth in (
            (right, art.x, art.width, reach.x, reach.width, size),
            (low, art.y, art.height, reach.y, reach.height, _FRINGE),
        ):
            source = start + length - depth - _RIM if far else start + depth
            ends = (start + length - size, outer + extent) if far else (outer, start + size)
            scale = (ends[1] - ends[0]) / _RIM
            bands.append(_Band(scale, ends[0] - scale * source, *ends))
        strips.append(_strip(*bands))
    return strips


def _bands(start: float, end: float, least: float, most: float) -> list[_Band]:
    """The art as it is, and then each side on which it falls short."""
    bands = [_Band(1, 0, start, end)]
    for fold, outer, short in (
        (start + _FRINGE, least, start - least),
        (end - _FRINGE, most, most - end),
    ):
        if short > _SLACK:
            scale = -max(abs(outer - fold) / _RIM, 1)
            bands.append(_Band(scale, fold * (1 - scale), min(fold, outer), max(fold, outer)))
    return bands


def _strip(across: _Band, down: _Band) -> Strip:
    transform = Transform(across.scale, 0, 0, down.scale, across.shift, down.shift)
    clip = Rect(across.start, down.start, across.end - across.start, down.end - down.start)
    return Strip(transform, clip)
