"""What makes a flat shape a thing: a shadow under it, and a grain and a bevel on it. In mm."""

from __future__ import annotations

from functools import lru_cache

from pnp.art import masks
from pnp.art.pen import BLACK, WHITE, Drawing, Pen

_TILE = 64  # of a texture
_MOST_TILES = 6  # along a side; beyond that they are stretched
_TANNED = (0.8, 0.62, 0.34)
_MARGIN = 10  # a path may stray from its box


@lru_cache(maxsize=256)
def shadow(path: str, size: tuple[float, float], lift: float) -> Drawing:
    pen = Pen()
    with pen.state(0.13, move=(lift * 0.25, lift * 0.7)):
        for reach in (2, 1.3, 0.7, 0.2):
            pen.stroke(path, BLACK, lift * reach)
        pen.fill(path, BLACK)
    margin = _MARGIN + 2 * lift
    return pen.form((-margin, -margin, size[0] + 2 * margin, size[1] + 2 * margin))


@lru_cache(maxsize=256)
def surface(path: str, size: tuple[float, float], texture: str, bevel: float) -> Drawing:
    """Lit from the upper left. A negative bevel is a hollow."""
    pen, tile = Pen(), max(_TILE, max(size) / _MOST_TILES)
    with pen.state(clip=path):
        for column in range(int(size[0] / tile) + 1 if texture else 0):
            for row in range(int(size[1] / tile) + 1):  # mirrored, so that no joint shows
                x, y = (column + column % 2) * tile, (row + row % 2) * tile
                area = x, y, tile * (-1) ** column, tile * (-1) ** row
                with pen.state(0.27):
                    pen.draw(masks.texture(texture), area)
        if texture == "parchment":
            pen.spray(masks.vignette(), _TANNED, (0, 0, *size), 0.42)
        for depth in (bevel, bevel / 2) if bevel else ():
            for way, color, alpha in ((1, WHITE, 0.3 if bevel > 0 else 0.12), (-1, BLACK, 0.24)):
                with pen.state(alpha, move=(way * depth * 0.6, way * depth)):
                    pen.fill_around(path, color)
    return pen.form((-_MARGIN, -_MARGIN, size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN))
