"""Where a blade goes on each printed sheet, in the page's millimetres."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pnp.export.contours import corner_radius, silhouette
from pnp.geometry.convex import segment_within
from pnp.geometry.plane import Point, Polygon, Rect, Transform, combine, edges
from pnp.model.piece import Piece, Placement, Polyline, Sheet

_TOUCH = 0.01  # mm; lines that are closer are one cut


class Path(NamedTuple):
    points: Polyline
    closed: bool = False
    radius: float = 0  # if set, every other edge from the first is a clockwise quarter circle


class Circle(NamedTuple):
    center: Point
    radius: float


class Toolpaths(NamedTuple):
    width: float
    height: float
    scores: tuple[Path, ...]
    cuts: tuple[Path | Circle, ...]  # slits come first, while their pieces are still held


def toolpaths(sheets: Sequence[Sheet], *, gutter: float) -> Iterator[tuple[Sheet, Toolpaths]]:
    """For each front page. With no gutter, corners stay square so that neighbours share a cut."""
    fronts = [sheet for sheet in sheets if sheet.side == "front"]
    for sheet in fronts:
        scores, cuts, trims = _gutter_fold(sheet), list[Path | Circle](), list[Polygon]()
        for piece, placed in _fronts(sheet):
            place, cell = placed.transform, placed.tile
            scores += (path for fold in piece.folds for path in _paths(fold, cell, place))
            cuts += (path for slit in piece.slits for path in _paths(slit, cell, place))
            if cell:
                parts = combine("intersection", [silhouette(piece)], [cell.points])
                cuts += [Path(place.polygon(part), closed=True) for part in parts]
            elif piece.outline.shape == "circle":
                cuts.append(Circle(place.point(piece.outline.box.center), piece.outline.width / 2))
            elif gutter and (radius := corner_radius(piece)):
                cuts.append(Path(place.polygon(_rounded(piece.outline.box, radius)), True, radius))
            else:
                trims.append(place.polygon(piece.outline.points))
        yield sheet, Toolpaths(sheet.width, sheet.height, tuple(scores), (*cuts, *_once(trims)))


def _paths(line: Polyline, tile: Rect | None, place: Transform) -> list[Path]:
    """A fold, slit or hole on the page: of a tiled board, as much of it as this tile holds."""
    if tile is None:
        closed = len(line) > 2 and line[0] == line[-1]
        return [Path(place.polygon(line[:-1] if closed else line), closed)]
    runs: list[list[Point]] = []
    for part in filter(None, (segment_within(*step, tile) for step in pairwise(line))):
        if runs and math.dist(runs[-1][-1], part[0]) < _TOUCH:
            runs[-1].append(part[1])
        else:
            runs.append([*part])
    return [Path(place.polygon(run)) for run in runs]


def _fronts(sheet: Sheet) -> list[tuple[Piece, Placement]]:
    return [(p.piece, p) for p in sheet.placements if p.piece and p.art is p.piece.front]


def _gutter_fold(sheet: Sheet) -> list[Path]:
    """Backs on a front page are folded behind their fronts, and the two are cut as one."""
    for back in sheet.placements:
        if back.piece and back.art is back.piece.back:
            front = next(placed for piece, placed in _fronts(sheet) if piece is back.piece)
            turned_over = Transform(a=-1, e=back.piece.outline.width).then(front.transform)
            if turned_over.inverse().then(back.transform).a < 0:
                return [Path(((sheet.width / 2, 0), (sheet.width / 2, sheet.height)))]
            return [Path(((0, sheet.height / 2), (sheet.width, sheet.height / 2)))]
    return []


def _rounded(box: Rect, radius: float) -> Polyline:
    """Where each corner's arc starts and ends."""
    return tuple(
        Transform.turn(90 * quarter, (x, y)).point(end)
        for quarter, (x, y) in enumerate(box.grown(-radius).points)
        for end in ((x - radius, y), (x, y - radius))
    )


class _Stretch(NamedTuple):
    """An edge, measured along the line that it lies on."""

    low: float
    high: float
    start: Point
    end: Point
    trim: int


def _once(trims: list[Polygon]) -> list[Path]:
    """A trim that stands alone stays a closed path. Those that touch become straight cuts."""
    lines, touching = list(_lines(trims)), set[int]()
    for line in lines:
        ahead = line[0]
        for stretch in line[1:]:
            if stretch.low < ahead.high - _TOUCH:
                touching |= {stretch.trim, ahead.trim}
            ahead = max(ahead, stretch, key=lambda edge: edge.high)
    paths = [Path(trim, closed=True) for n, trim in enumerate(trims) if n not in touching]
    for line in lines:
        runs: list[_Stretch] = []
        for stretch in (stretch for stretch in line if stretch.trim in touching):
            if not runs or stretch.low > runs[-1].high + _TOUCH:
                runs.append(stretch)
            elif stretch.high > runs[-1].high:
                runs[-1] = runs[-1]._replace(high=stretch.high, end=stretch.end)
        paths += [Path((run.start, run.end)) for run in runs]
    return paths


def _lines(trims: list[Polygon]) -> Iterator[list[_Stretch]]:
    """The edges that lie on each straight line, in order along it."""
    parallel: dict[float, list[tuple[float, _Stretch]]] = defaultdict(list)
    for number, trim in enumerate(trims):
        for a, b in edges(trim):
            angle = round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])), 2) % 180
            level = Transform.turn(-angle)
            ((low, across), start), ((high, _), end) = sorted((level.point(p), p) for p in (a, b))
            parallel[round(angle, 2)].append((across, _Stretch(low, high, start, end, number)))
    for stretches in parallel.values():
        lines: list[list[_Stretch]] = []
        last = -math.inf
        for across, stretch in sorted(stretches):
            if across > last + _TOUCH:
                lines.append([])
            lines[-1].append(stretch)
            last = across
        yield from map(sorted, lines)
