"""Boxes that show a field by their length or their place: a bar, or a marker on a track."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from pnp.geometry.plane import Point, Polygon, Rect, Transform
from pnp.model.origin import Origin


class Bar(NamedTuple):
    """As it was meant to be drawn, in mm from the trim's top left."""

    origin: Origin
    quad: Polygon
    tips: Polygon  # the points that move with the field
    clips: tuple[Polygon, ...]
    is_marker: bool


class Gauge(NamedTuple):
    """What a template says of such a box."""

    origin: Origin
    tips: tuple[Point, ...]  # as shares of its width and height

    def placed(self, box: Rect, transform: Transform, clips: tuple[Polygon, ...]) -> Bar:
        tips = ((box.x + x * box.width, box.y + y * box.height) for x, y in self.tips)
        quad = transform.polygon(box.points)
        return Bar(self.origin, quad, transform.polygon(tips), clips, self.tips == (_MIDDLE,))


_MIDDLE = 0.5, 0.5
_AXES = {
    "width": ("left", "right", (0, 0.5), (1, 0.5)),
    "height": ("top", "bottom", (0.5, 0), (0.5, 1)),
}


def gauge_of(driven: Mapping[str, Origin], stated: Collection[str]) -> Gauge | None:
    """From the box's lengths that a field gives, and all that it states, both by CSS's names."""
    lengths = [length for length in _AXES if length in driven]
    if not lengths:
        return next((Gauge(origin, (_MIDDLE,)) for origin in driven.values()), None)
    if lengths[1:]:  # it grows all round, as a sun does
        return None
    near, far, start, end = _AXES[lengths[0]]
    if near in driven or far in driven:
        return Gauge(driven[lengths[0]], (start, end))
    return Gauge(driven[lengths[0]], (start if far in stated and near not in stated else end,))
