"""`scale`: boxes that were drawn for one size of card, at another."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from pnp.render.layout.properties import AUTO, Extent

_LENGTHS = frozenset({"inset", "padding", "gap", "cell", "radius", "stroke_width", "bevel", "lift"})
_EXTENTS = frozenset({"x", "y", "width", "height", "right", "bottom", "halo_width"})
_SEVERAL = frozenset({"about", "offset", "grow", "shadow_offset", "widths"})


def rescale(own: dict[str, Any], factor: float, floor: float) -> None:
    """Multiply a box's lengths and its size of type, which stops at `floor`. Shares stay."""
    if "size" in own:
        own["size"] = max(round(own["size"] * factor, 2), floor)
    if factor == 1:
        return

    def scaled(extent: Extent) -> Extent:
        return extent if extent.is_share or extent is AUTO else Extent(extent.amount * factor)

    for key, value in own.items():
        if key in _LENGTHS:
            own[key] = value if isinstance(value, Extent) else value * factor
        elif key in _EXTENTS:
            own[key] = scaled(value)
        elif key in _SEVERAL:
            own[key] = tuple(map(scaled, value))
        elif key == "points":
            own[key] = tuple(tuple(map(scaled, point)) for point in value)
        elif key == "dash":
            own[key] = tuple(length * factor for length in value)
        elif key == "path" and "view" not in own:
            own[key] = scaled_path(value, factor, factor)


@lru_cache(maxsize=256)
def scaled_path(path: str, across: float, down: float) -> str:
    """Scaling the points, not the canvas, keeps the stroke's width even."""
    words, scales = [], (across, down)
    for word in path.split():
        if not word.isalpha():
            word, scales = f"{float(word) * scales[0]:.3f}", scales[::-1]
        words.append(word)
    return " ".join(words)
