"""How the cards of a deck share sprite sheets."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pnp.export.pictures import Cell, PngRequest, Size, pixels_within
from pnp.geometry.plane import Outline
from pnp.model.piece import Piece

COLUMNS, ROWS = 10, 7
SIDE = 4096  # px


class SpriteGrid(NamedTuple):
    pieces: Sequence[Piece]
    columns: int
    rows: int
    cell_size: Size

    def picture(self, cells: Iterable[Cell]) -> PngRequest:
        return PngRequest(tuple(cells), self.cell_size, (self.columns, self.rows))


def grids(pieces: Sequence[Piece]) -> list[SpriteGrid]:
    """As few sheets as can be, all with one size of cell. The pieces have one outline."""
    outline, most = pieces[0].outline, COLUMNS * ROWS
    groups = [pieces[start : start + most] for start in range(0, len(pieces), most)]
    cell = max((_cell(outline, shape) for shape in _shapes(len(groups[0]))), key=math.prod)

    def tightest(count: int) -> Size:
        fitting = [(c, r) for c, r in _shapes(count) if max(c * cell[0], r * cell[1]) <= SIDE]
        return min(fitting, key=lambda shape: (math.prod(shape), sum(shape), -shape[0]))

    return [SpriteGrid(group, *tightest(len(group)), cell) for group in groups]


def single(outline: Outline) -> Size:
    """The size of an image that holds one face."""
    return _cell(outline, (1, 1))


def _shapes(count: int) -> list[Size]:
    """Tabletop Simulator is not known to take a single row or column of several cells."""
    if count == 1:
        return [(1, 1)]
    shapes = ((columns, max(2, -(-count // columns))) for columns in range(2, COLUMNS + 1))
    return [(columns, rows) for columns, rows in shapes if rows <= ROWS]


def _cell(outline: Outline, shape: Size) -> Size:
    return pixels_within(outline, (SIDE // shape[0], SIDE // shape[1]))
