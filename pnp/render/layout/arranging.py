"""Where boxes go in the box that holds them: alone, or in a row, column, grid or ring."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pnp.expressions.spots import turn_of
from pnp.geometry import figures
from pnp.geometry.plane import Rect
from pnp.render.layout.properties import Extent

Properties = Mapping[str, Any]

ACROSS, DOWN = ("x", "width", "right"), ("y", "height", "bottom")
_LEAST_SCALE = 0.5  # of a box's own size, to make it fit
_LEAST_SHARE = 1.0  # mm
_LEADS = {"start": 0, "left": 0, "justify": 0, "top": 0, "center": 0.5, "middle": 0.5}  # or 1


class Arrangement(NamedTuple):
    frames: list[Rect]
    fits: bool = True
    turns: Sequence[float] = ()  # for each, if any is turned


def frame(own: Properties, room: Rect, *, centered: bool = False) -> Rect:
    """A box's place, by its own keys. If `centered`, a size with no position is in the middle."""
    x, width = _axis(own, ACROSS, room.width, centered)
    y, height = _axis(own, DOWN, room.height, centered)
    return Rect(room.x + x, room.y + y, width, height)


def arrange(own: Properties, boxes: Sequence[Properties], room: Rect) -> Arrangement:
    if not boxes:
        return Arrangement([])
    if own["arrange"] == "row":
        return _line(own, boxes, room, ACROSS, DOWN)
    if own["arrange"] == "column":
        found = _line(own, boxes, figures.transposed(room), DOWN, ACROSS)
        return found._replace(frames=list(map(figures.transposed, found.frames)))
    return (_grid if own["arrange"] == "grid" else _ring)(own, boxes, room)


def repeat(own: Properties, room: Rect, smallest: float) -> Arrangement:
    """Squares for a picture's `times`, in the rows that let them be largest."""
    count, gap = own["times"], own.get("gap", 0)
    columns, side = figures.best_columns(count, room, gap, own.get("cell", math.inf))
    fits = side >= min(smallest, own.get("cell", smallest)) - 0.001
    if not own.get("shrink", True):
        fits = side >= own.get("cell", min(room.width, room.height)) - 0.001
    side = max(side, 0)
    pitch, rows = side + gap, math.ceil(count / columns)
    top = room.y + (room.height - rows * pitch + gap) * _LEADS.get(own["valign"], 1)
    frames = []
    for row in range(rows):
        length = min(columns, count - row * columns)
        left = room.x + (room.width - length * pitch + gap) * _LEADS.get(own["align"], 1)
        frames += [Rect(left + n * pitch, top + row * pitch, side, side) for n in range(length)]
    return Arrangement(frames, fits)


def _line(
    own: Properties,
    boxes: Sequence[Properties],
    room: Rect,
    along: tuple[str, str, str],
    cross: tuple[str, str, str],
) -> Arrangement:
    """From left to right. Boxes with a length keep it if they can; the others share the rest."""
    gap = own.get("gap", 0)
    edges = [margins(box, along, room.width) for box in boxes]
    lengths = [box[along[1]].of(room.width) if along[1] in box else 0 for box in boxes]
    shares = [0 if along[1] in box else box.get("share", 1) for box in boxes]
    free = room.width - gap * (len(boxes) - 1) - sum(map(sum, edges))
    wanted, sharing = sum(lengths), sum(shares)
    scale = max(free, 0) / wanted if wanted > max(free, 0) else 1
    spare = max(free - wanted, 0)
    fits = free >= 0 and scale >= (_LEAST_SCALE if own.get("shrink", True) else 0.9999)
    fits &= not any(shares) or spare >= _LEAST_SHARE * sum(map(bool, shares))
    at, pack = room.x, own.get("pack", "start")
    if not sharing and pack == "spread" and len(boxes) > 1:
        gap += spare / (len(boxes) - 1)
    elif not sharing:
        at += spare * (0.5 if pack == "spread" else _LEADS.get(pack, 1))
    frames = []
    for box, (before, after), length, share in zip(boxes, edges, lengths, shares, strict=True):
        start, breadth = _axis(box, cross, room.height, True)
        if length and cross[1] in box:  # it keeps its proportions, so that a disc stays round
            start, breadth = start + breadth * (1 - scale) / 2, breadth * scale
        length = spare * share / sharing if share else length * scale
        frames.append(Rect(at + before, room.y + start, length, breadth))
        at += before + length + after + gap
    return Arrangement(frames, fits)


def _grid(own: Properties, boxes: Sequence[Properties], room: Rect) -> Arrangement:
    gap, count = own.get("gap", 0), len(boxes)
    if not (columns := own.get("columns")):
        columns = (
            math.ceil(count / own["rows"])
            if "rows" in own
            else figures.best_columns(count, room, gap)[0]
        )
    rows = max(own.get("rows", 0), math.ceil(count / columns))
    first = figures.cell(columns, rows, room, gap)
    width, height = max(first.width, 0), max(first.height, 0)
    lead = _LEADS.get(own.get("pack", "start"), 0.5 if own.get("pack") == "spread" else 1)
    frames, fits = [], rows == own.get("rows", rows) and min(width, height) > 0
    for index, box in enumerate(boxes):
        row, column = divmod(index, columns)
        shift = lead * max(columns * (row + 1) - count, 0)  # in a last row that is not full
        x, y = room.x + (column + shift) * (width + gap), room.y + row * (height + gap)
        placed = frame(box, Rect(x, y, width, height), centered=True)
        scale = min(1, width / (placed.width or 1e-9), height / (placed.height or 1e-9))
        if 0 <= scale < 1 and not box.keys() & {"inset", "x", "y", "right", "bottom"}:
            fits &= scale >= (_LEAST_SCALE if own.get("shrink", True) else 0.9999)
            placed = figures.centered(placed.center, placed.width * scale, placed.height * scale)
        frames.append(placed)
    return Arrangement(frames, fits)


def _ring(own: Properties, boxes: Sequence[Properties], room: Rect) -> Arrangement:
    angles = figures.ring_angles(len(boxes), own.get("start", 0), own.get("sweep", 360))
    side, facing = figures.ring_side(angles, room, own.get("gap", 0)), own.get("facing", "up")
    frames = []
    for box, angle in zip(boxes, angles, strict=True):
        given = [box[key].of(getattr(room, key)) for key in ("width", "height") if key in box]
        width, height = (given[0], given[-1]) if given else (max(side, 0),) * 2
        reach = (max(width, height) if facing == "up" else height) / 2
        frames.append(figures.centered(figures.on_ring(angle, room, reach), width, height))
    fits = all(box.width > 0 for box in frames)
    return Arrangement(frames, fits, [turn_of(angle, facing) for angle in angles])


def margins(own: Properties, keys: tuple[str, str, str], whole: float) -> tuple[float, float]:
    start, end, inset = own.get(keys[0]), own.get(keys[2]), own.get("inset", 0)
    return start.of(whole) if start else inset, end.of(whole) if end else inset


def _axis(
    own: Properties, keys: tuple[str, str, str], whole: float, centered: bool
) -> tuple[float, float]:
    """As in CSS, any two of start, size and end; what is left out reaches to the inset."""
    before, after = margins(own, keys, whole)
    size: Extent | None = own.get(keys[1])
    if size is None:
        return before, whole - before - after
    length = size.of(whole)
    if keys[0] in own:
        return before, length
    if keys[2] in own:
        return whole - after - length, length
    return (whole - length) / 2 if centered else before, length
