"""Cut marks, in black and white so that they show on any colour.

Ticks and outlines touch no piece. Lines and crosses lie on the cut, thin enough to go with it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

from pnp.geometry.convex import along, crossing, segment_within
from pnp.geometry.plane import Outline, Point, Polygon, Transform, edges, offset
from pnp.impose.arrangement import Room
from pnp.model.piece import Mark, Polyline

OUTLINE_WIDTH = 0.5  # a mark with its white edge
CLEARANCE = 0.8  # between a tick and any trim
_SHORTEST = 0.4
HAIRLINE = 0.12
_ARM = 2.5  # of a cross


def is_ticked(outline: Outline) -> bool:
    """Whether its pieces part with straight cuts from edge to edge."""
    return outline.shape in ("rectangle", "triangle")


def tick_reach(bleed: float) -> float:
    """How far from the trim a tick ends."""
    return max(bleed + 3, 5)


def cut_marks(
    outline: Outline, places: Sequence[Transform], bleed: float, room: Room
) -> list[Mark]:
    style = room.marks
    if style == "none":
        return []
    if not is_ticked(outline):
        # Side by side, so that on any art one fine line shows.
        return [
            Mark(place.polygon(line), closed=True, stroke=ink)
            for away, ink in ((0.09, "#000"), (0.3, "#fff"))
            for line in [offset(outline.points, away)]
            for place in places
        ]
    ticks = _ticks(outline, places, tick_reach(bleed) - CLEARANCE)
    marks = edged(filter(None, (segment_within(*tick, room.ink) for tick in ticks)))
    if style == "crosses":
        marks += _hairlines(_corners(_trim_edges(outline, places)))
    elif style == "lines" or (style == "auto" and outline.shape == "triangle"):
        marks += _hairlines(_trim_edges(outline, places))
    return marks


def edged(
    lines: Iterable[Polyline], *, closed: bool = False, dash: tuple[float, ...] = ()
) -> list[Mark]:
    """Black lines on white ones."""
    lines = list(lines)
    under = [Mark(line, closed, "#fff", OUTLINE_WIDTH) for line in lines]
    return under + [Mark(line, closed, dash=dash) for line in lines]


def _hairlines(lines: Iterable[Polyline]) -> list[Mark]:
    """Black and white by turns."""
    lines = list(lines)
    under = [Mark(line, stroke="#fff", width=HAIRLINE) for line in lines]
    return under + [Mark(line, width=HAIRLINE, dash=(0.5, 0.5)) for line in lines]


def _trim_edges(outline: Outline, places: Sequence[Transform]) -> list[tuple[Point, Point]]:
    """An edge that two pieces share is given once."""
    by_middle = {}
    for start, end in (edge for place in places for edge in edges(place.polygon(outline.points))):
        x, y = along(start, end, 0.5)
        by_middle[round(x, 2), round(y, 2)] = start, end
    return list(by_middle.values())


def _corners(lines: Iterable[tuple[Point, Point]]) -> Iterator[tuple[Point, Point]]:
    """The two ends of each line."""
    for line in lines:
        length = math.dist(*line)
        for start, end in (line, line[::-1]):
            yield start, along(start, end, min(_ARM / length, 0.25))


def _ticks(
    outline: Outline, places: Sequence[Transform], length: float
) -> Iterator[tuple[Point, Point]]:
    """Each cut, carried on a little wherever it comes out from between the pieces."""
    guard = offset(outline.points, CLEARANCE)
    guards = [(place.point(outline.center), place.polygon(guard)) for place in places]
    radius = max(math.dist(outline.center, corner) for corner in guard)
    for (start, ahead), middles in _cuts([place.polygon(outline.points) for place in places]):
        dx, dy = ahead[0] - start[0], ahead[1] - start[1]
        crossings = (
            crossing(start, ahead, polygon)
            for (x, y), polygon in guards
            if abs((x - start[0]) * dy - (y - start[1]) * dx) <= radius
        )
        runs = merged(filter(None, crossings))
        drawn = []
        for index, (low, high) in enumerate(runs):
            if any(low < middle < high for middle in middles):
                before = runs[index - 1][1] if index else -math.inf
                after = runs[index + 1][0] if index + 1 < len(runs) else math.inf
                drawn += [(max(low - length, before), low), (high, min(high + length, after))]
        for low, high in merged(drawn):
            if high - low >= _SHORTEST:
                yield along(start, ahead, low), along(start, ahead, high)


def _cuts(trims: Iterable[Polygon]) -> list[tuple[tuple[Point, Point], list[float]]]:
    """Each straight line, as two points 1 mm apart, and how far along it each edge's middle is."""
    cuts: dict[tuple[int, int], tuple[tuple[Point, Point], list[float]]] = {}
    for trim in trims:
        for start, end in edges(trim):
            angle = round(math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))) % 180
            dx, dy = Transform.turn(angle).point((1, 0))
            x, y = along(start, end, 0.5)
            distance = y * dx - x * dy
            # Floating point can put one line on both sides of a rounding step.
            near = [(angle, round(distance * 1000) + step) for step in (0, -1, 1)]
            key = next((key for key in near if key in cuts), near[0])
            foot = -dy * distance, dx * distance
            _, middles = cuts.setdefault(key, ((foot, (foot[0] + dx, foot[1] + dy)), []))
            middles.append(x * dx + y * dy)
    return list(cuts.values())


def merged(intervals: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    runs: list[tuple[float, float]] = []
    for low, high in sorted(intervals):
        if runs and low <= runs[-1][1]:
            runs[-1] = runs[-1][0], max(high, runs[-1][1])
        else:
            runs.append((low, high))
    return runs
