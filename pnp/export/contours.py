"""A piece's true edge, with the rounded corners that its outline leaves to the scissors."""

from __future__ import annotations

from functools import lru_cache

from pnp.geometry.plane import Outline, Polygon, offset, ring, rounded
from pnp.model.piece import Piece

_STEPS = 720  # to a full turn: within 0.01 mm of the largest circle that a game may have


def corner_radius(piece: Piece) -> float:
    return min(piece.corner_radius, piece.outline.width / 2, piece.outline.height / 2)


def silhouette(piece: Piece, bleed: float = 0) -> Polygon:
    return _silhouette(piece.outline, 0 if bleed else corner_radius(piece), bleed)


@lru_cache(maxsize=32)
def _silhouette(outline: Outline, radius: float, bleed: float) -> Polygon:
    if outline.shape == "circle":
        return ring(outline.box.center, outline.width / 2 + bleed, _STEPS)
    if not radius:
        return offset(outline.points, bleed) if bleed else outline.points
    return rounded(outline.box, radius, 32)
