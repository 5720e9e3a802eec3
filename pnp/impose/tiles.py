"""A board larger than the paper, as tiles that overlap and are glued together.

Each tile is cut along its left and top joins. Its right and bottom edges run on as flaps, which
the next tiles cover, so what is printed on a flap is hidden in the finished board.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product

from pnp.geometry.convex import segment_within, within
from pnp.geometry.cutouts import creases
from pnp.geometry.plane import Point, Rect, Transform, edges, offset, overlap
from pnp.impose.arrangement import SLACK, Arrangement, Leaf, Room, Slot, bleed_of
from pnp.impose.marks import CLEARANCE, OUTLINE_WIDTH, edged, tick_reach
from pnp.model.piece import Label, Mark, Piece
from pnp.model.values import column_letters

OVERLAP = 10.0
SMALLEST_TILE = 4 * OVERLAP


def tile(piece: Piece, room: Room) -> list[Leaf]:
    outline, area = piece.outline, room.trims
    upright, level = creases(outline, piece.folds)
    ways = [
        (_joins(outline.width, width, upright), _joins(outline.height, height, level), angle)
        for width, height, angle in ((area.width, area.height, 0), (area.height, area.width, 90))
    ]
    across, down, angle = min(ways, key=lambda way: len(way[0][1:]) * len(way[1][1:]))
    columns, rows = len(across) - 1, len(down) - 1
    cells = {
        (row, column): Rect(left, top, right - left + OVERLAP, bottom - top + OVERLAP)
        for (row, (top, bottom)), (column, (left, right)) in product(
            enumerate(pairwise(down)), enumerate(pairwise(across))
        )
    }
    # The corners of a round or pointed board can be empty.
    cells = {at: cell for at, cell in cells.items() if overlap(cell.points, outline.points) > 0}
    bleed = bleed_of(piece)
    leaves = []
    for (row, column), cell in cells.items():
        place = Transform.turn(angle, cell.center).then(
            Transform.move(area.center[0] - cell.center[0], area.center[1] - cell.center[1])
        )
        shown = within(offset(outline.points, bleed), cell.grown(bleed))
        slot = Slot(outline, place, within(place.polygon(shown), room.ink), cell)
        # The last column and row have no flap: they end at the board's own edge.
        right = cell.right - OVERLAP * (column < columns - 1)
        bottom = cell.bottom - OVERLAP * (row < rows - 1)
        seen = Rect(cell.x, cell.y, right - cell.x, bottom - cell.y)
        cuts = () if room.marks == "none" else _cut_lines(piece, cell, seen)
        marks, notes = edged(_placed(cuts, place, room.ink)), list[Mark | Label]()
        inside = OUTLINE_WIDTH / 2  # keeps the whole line under the next tile
        for neighbor, start, end, turn in (
            ((row, column + 1), (right + inside, cell.bottom), (right + inside, cell.y), -90),
            ((row + 1, column), (cell.x, bottom + inside), (cell.right, bottom + inside), 0),
        ):
            if neighbor in cells:
                line = place.point(start), place.point(end)
                notes += _flap(line, turn + angle, _name(*neighbor))
        note = f"tile {_name(row, column)} of {columns} across, {rows} down: {piece.name}"
        notes.append(_title(note, Rect.around(place.polygon(cell.points)), area))
        leaves.append(Leaf(Arrangement((slot,), tuple(marks), room.fold, tuple(notes)), (piece,)))
    return leaves


def _joins(length: float, room: float, folds: Sequence[float]) -> list[float]:
    """Where each tile starts, and then where the last one's flap would, if it had one.

    Tiles part at folds, so that no seam runs beside one. A tile takes as many whole panels as it
    can hold, and a panel that is too large for one is divided evenly.
    """
    end, reach = length - OVERLAP, room - OVERLAP
    stops = [*(fold for fold in folds if OVERLAP <= fold <= end - OVERLAP), end]
    joins = [0.0]
    for stop, after in pairwise([*stops, math.inf]):
        if after - (start := joins[-1]) > reach + SLACK:
            count = max(1, math.ceil((stop - start - SLACK) / reach))
            joins += (start + (stop - start) * part / count for part in range(1, count + 1))
    return joins


def _name(row: int, column: int) -> str:
    """A1 is the top left; letters run across, as in a spreadsheet."""
    return f"{column_letters(column)}{row + 1}"


def _title(text: str, cell: Rect, area: Rect) -> Label:
    """In the waste, on the side with more room. A caption may be left out, but never this."""
    if area.height - cell.height >= area.width - cell.width:
        at, angle, length = (cell.center[0], cell.y - 1.6), 0, cell.width
    else:
        at, angle, length = (cell.x - 1.6, cell.center[1]), -90, cell.height
    return Label(text, at, 8, "center", angle, bold=True, halo="#fff", width=length * 0.8)


def _cut_lines(piece: Piece, cell: Rect, seen: Rect) -> Iterator[tuple[Point, Point]]:
    """Ticks at the tile's edges and joins, and the outline of a board that is not a rectangle."""
    reach = tick_reach(bleed_of(piece))
    for x in (seen.x, seen.right):
        yield (x, cell.y - CLEARANCE), (x, cell.y - reach)
        yield (x, cell.bottom + CLEARANCE), (x, cell.bottom + reach)
    for y in (seen.y, seen.bottom):
        yield (cell.x - CLEARANCE, y), (cell.x - reach, y)
        yield (cell.right + CLEARANCE, y), (cell.right + reach, y)
    if piece.outline.shape != "rectangle":
        for start, end in edges(offset(piece.outline.points, OUTLINE_WIDTH / 2)):
            if part := segment_within(start, end, cell.grown(CLEARANCE)):
                yield part


def _placed(
    lines: Iterable[tuple[Point, Point]], place: Transform, ink: Rect
) -> Iterator[tuple[Point, Point]]:
    for start, end in lines:
        if part := segment_within(place.point(start), place.point(end), ink):
            yield part


def _flap(line: tuple[Point, Point], angle: float, neighbor: str) -> list[Mark | Label]:
    (x0, y0), (x1, y1) = line
    dx, dy = Transform.turn(angle).point((0, OVERLAP * 0.55))
    label = Label(
        f"Glue {neighbor} here, its cut edge on the dashed line",
        ((x0 + x1) / 2 + dx, (y0 + y1) / 2 + dy),
        size=8,
        align="center",
        angle=angle,
        halo="#fff",
        width=math.dist(*line) * 0.8,
    )
    return [*edged([line], dash=(2, 1.5)), label]
