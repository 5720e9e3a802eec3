"""A bar whose end is lost, so that it shows less than its number; and a marker that is lost."""

from __future__ import annotations

from collections.abc import Iterator

from pnp import thresholds
from pnp.checks.attribution import Flaw
from pnp.geometry.bounds import bounds_of
from pnp.geometry.plane import Polygon, Rect
from pnp.model.artwork import Artwork
from pnp.model.meaning import NUMBERS, spelt_number
from pnp.model.piece import Face

_HINT = (
    "Scale it for the largest value, or cap it with `min(…)` and print the number too. If this is "
    "meant, mark it: `data-decoration` in HTML, `decoration: true` in a layout."
)


def bar_flaws(face: Face, artwork: Artwork) -> Iterator[Flaw]:
    if not (face.card and artwork.measurements.bars):
        return
    values, said = dict(face.card.scalars()), set()
    for bar in artwork.measurements.bars:
        value = values.get(bar.origin.field or ())
        is_scenery = bar.is_marker and max(Rect.around(bar.quad)[2:]) > thresholds.LARGEST_SYMBOL
        if is_scenery or bar.origin.field in said or not isinstance(spelt_number(value), NUMBERS):
            continue
        clipped = max((_beyond(bar.tips, clip) for clip in bar.clips), default=0)
        cut = _beyond(bar.tips, face.outline.points)
        if (lost := max(clipped, cut)) > thresholds.BAR_SLACK:
            said.add(bar.origin.field)
            what = f"the marker for {value} lies" if bar.is_marker else f"the bar for {value} runs"
            where = "off the card" if cut >= clipped - 0.01 else "outside its box"
            message = f"{what} {lost:.1f} mm {where}"
            yield Flaw("lost-picture", message, _HINT, "", bar.origin, bar.quad, grave=True)


def _beyond(points: Polygon, window: Polygon) -> float:
    """How far the furthest of the points lies outside the window's bounds."""
    left, top, right, bottom = bounds_of(window)
    return max(max(left - x, top - y, x - right, y - bottom) for x, y in points)
