"""Bleed for art that stops short of it, made from the art's own edges.

The art is drawn again beneath itself, once for each side and corner. No pixel is touched, so this
serves a picture and a whole vector page alike, and the art is embedded only once.
"""

from __future__ import annotations

import math
from itertools import product
from typing import NamedTuple

from pnp.geometry.plane import Point, Polygon, Rect, Transform, edges

_FRINGE = 0.15  # mm along the art's edge that are passed over: a scan's are often paper or shadow
_RIM = 0.4  # mm inside those, which are drawn out across the bleed
_SLACK = 0.01
_CHORD = 0.15  # mm that a curve may stray from the straight edges that stand for it
_SHARP = 20  # degrees; where an outline turns by more, it has a corner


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


def outline_extension(outline: Polygon, bleed: float) -> list[tuple[Transform, Polygon]]:
    """As `extension`, round any clockwise outline: each drawing's transform and its clip."""
    sides = edges(_simplified(outline))
    headings = [math.degrees(math.atan2(y1 - y0, x1 - x0)) for (x0, y0), (x1, y1) in sides]
    turns = [(now - headings[n - 1] + 180) % 360 - 180 for n, now in enumerate(headings)]
    fold, reach = _FRINGE + _CHORD, bleed + _CHORD
    patches, strips = [], []
    for n, ((start, end), heading) in enumerate(zip(sides, headings, strict=True)):
        # From axes that run along the edge and into the shape.
        place = Transform.turn(heading).then(Transform.move(*start))
        before, after = (_overrun(turn, reach) for turn in (turns[n], turns[(n + 1) % len(turns)]))
        clip = Rect(-before, -reach, math.dist(start, end) + before + after, reach + fold)
        scale = -(reach + fold) / _RIM
        mirror = Transform(1, 0, 0, scale, 0, fold * (1 - scale))
        if clip.width > 0:
            strips.append((place.inverse().then(mirror).then(place), place.polygon(clip.points)))
        if turns[n] > _SHARP:
            patches.append(_corner(place, turns[n], fold + _RIM, reach))
    return patches + strips


def _overrun(turn: float, reach: float) -> float:
    """How far a strip runs past its edge: to meet the next, or short of a corner's patch."""
    if turn > _SHARP:
        return -(_FRINGE + _CHORD + _RIM) * max(-1 / math.tan(math.radians(turn)), 0) - _FRINGE
    return reach * math.tan(math.radians(max(turn, 0) / 2)) + 0.1


def _corner(place: Transform, turn: float, depth: float, reach: float) -> tuple[Transform, Polygon]:
    """One spot just inside a corner, enlarged until it fills the bleed round that corner."""
    half = math.radians(max(180 - turn, 20) / 2)
    spot = place.point((depth / math.tan(half), depth))
    size = max(reach / math.sin(half), 2 * depth / math.tan(half))
    scale = size / _FRINGE
    to_corner = Transform.move(-spot[0], -spot[1]).then(Transform.scale(scale))
    clip = place.polygon(Rect(0, 0, 0, 0).grown(size).points)
    return to_corner.then(Transform.move(*place.point((0, 0)))), clip


def _simplified(outline: Polygon) -> Polygon:
    """Fewer of its points, so that a curve needs few drawings."""

    def stray(point: Point, start: Point, end: Point) -> float:
        (x, y), (x0, y0), (x1, y1) = point, start, end
        cross = (x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)
        return abs(cross) / max(math.dist(start, end), _SLACK)

    kept, passed = [outline[0]], list[Point]()
    for point, following in edges(outline)[1:]:
        passed.append(point)
        if any(stray(one, kept[-1], following) > _CHORD for one in passed):
            kept.append(point)
            passed = []
    return tuple(kept)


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
