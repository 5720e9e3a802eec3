"""A box with its place, size and shape worked out, ready to be painted."""

from __future__ import annotations

from typing import Any, NamedTuple

from pnp.art.styles import Light
from pnp.geometry.plane import Polygon, Transform
from pnp.render.layout.filling import Source


class Drawn(NamedTuple):
    transform: Transform  # into the box that holds it
    width: float
    height: float
    properties: dict[str, Any]
    inner: tuple[Drawn, ...]
    source: Source = Source()
    shared: str = ""  # its `repr`, if this very object may be on other faces too

    def __repr__(self) -> str:
        """What it looks like, which its source has no part in. Looks are digests of this."""
        return self.shared or repr((*self.transform, *self[1:5]))


class Place(NamedTuple):
    """What a box takes from the boxes that hold it, while it is painted."""

    transform: Transform = Transform()  # to the face
    opacity: float = 1
    clips: tuple[Polygon, ...] = ()  # on the face
    decoration: bool = False
    light: Light | None = None  # of the scenery that holds it
