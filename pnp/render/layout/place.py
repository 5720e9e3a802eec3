"""What a box takes from the boxes that hold it, while it is drawn."""

from __future__ import annotations

from typing import NamedTuple

from pnp.geometry.plane import Polygon, Transform


class Place(NamedTuple):
    transform: Transform = Transform()  # to the face
    opacity: float = 1
    clips: tuple[Polygon, ...] = ()  # on the face
    decoration: bool = False
    light: tuple[float, float, float] | None = None  # of the scenery that holds it
