"""The card's id and the game's version, inside its bottom edge."""

from functools import lru_cache

from pnp.geometry.plane import Outline, Point, Transform, span_at
from pnp.model.piece import Label, Piece

_SIZE = 4.5  # pt
_HEIGHT = 1.3
_INSET = 1.3  # of the baseline; with _HEIGHT, it stays out of the usual 3 mm safe zone


def version_name(version: str) -> str:
    return f"v{version}" if version[:1].isdigit() else version


def stamp(piece: Piece, place: Transform, version: str) -> Label:
    at, width = _spot(piece.outline)
    text = " · ".join(filter(None, (piece.id, version_name(version))))
    return Label(text, place.point(at), _SIZE, "center", place.angle, halo="#fff", width=width)


@lru_cache(maxsize=64)
def _spot(outline: Outline) -> tuple[Point, float]:
    # A circle has no width at its foot, so the line rises until it has some.
    y = outline.height - _INSET - (0.02 * outline.height if outline.shape == "circle" else 0)
    spans = [span_at(outline.points, level) or (0, outline.width) for level in (y - _HEIGHT, y)]
    left, right = max(span[0] for span in spans), min(span[1] for span in spans)
    return ((left + right) / 2, y), (right - left) * 0.8
