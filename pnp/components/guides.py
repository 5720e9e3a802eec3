"""Where a net's guides go, so that none is left on the finished die or box."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence

from pnp.components.net import Edge, Net, edge_axes
from pnp.geometry import convex
from pnp.geometry.plane import PT_PER_MM, Point, Polygon, Rect, edges, offset, overlap
from pnp.model.piece import NET_MARGIN, Label, Polyline

_TICK_GAP = 0.35  # mm between a tick and the corner that it points at
_ON_FLAP = 0.3  # mm from a crease to the dashes beside it
_JOIN_PT = 4.5
_SHARES = (0.5, 0.65, 0.35, 0.8, 0.2, 0.9, 0.1)  # places to try along an edge
_SLIVER = 0.01  # mm of a line that may lie on a panel, for rounding
_STRAIGHT = 1e-4  # mm


def numeral(number: int) -> str:
    """Tabs face every way, so a 6 and a 9 need a full stop."""
    return f"{number}." if number in (6, 9) else str(number)


def beside_cut(net: Net, distance: float, width: float) -> list[Polyline]:
    """A line outside the cut that follows the narrowest notch, and breaks off at any panel."""
    grown = (offset(panel, width / 2 - _SLIVER) for panel in net.panels.values())
    panels = [(Rect.around(panel), panel) for panel in grown]
    points = [
        edge_axes(e).point((x, -distance)) for e in edges(net.cut) for x in (0, math.dist(*e))
    ]
    runs = [[points[0]]]
    for line in edges(tuple(points)):
        near = Rect.around(line)
        crossed = (convex.crossing(*line, panel) for box, panel in panels if _meet(box, near))
        done = 0.0
        for low, high in sorted(span for span in crossed if span and span[0] < 1 and span[1] > 0):
            if low > done:
                runs[-1].append(convex.along(*line, low))
            done = max(done, high)
            runs.append([convex.along(*line, min(done, 1))])
        if done < 1:
            runs[-1].append(line[1])
    return [tuple(run) for run in runs if len(run) > 1]


def flap_creases(net: Net) -> Iterator[Edge]:
    """A line on each tab and flap, close beside its hinge."""
    for flap in (*net.tabs.values(), *net.flaps):
        hinge = edges(flap)[0]
        length, place = math.dist(*hinge), edge_axes(hinge)
        slits = net.slits.get((min(hinge), max(hinge)))
        inset = math.dist(*slits[0][:2]) if slits else min(1, length / 4)
        yield place.point((inset, _ON_FLAP)), place.point((length - inset, _ON_FLAP))


def fold_ticks(net: Net) -> list[Edge]:
    """Each fold between panels, carried on a little where its line leaves the art."""
    panels = list(net.panels.values())
    rims = [edge for panel in panels for edge in edges(panel)]
    ticks: dict[Point, Edge] = {}
    for fold in (edge for edge in rims if edge[::-1] in rims):
        place = edge_axes(fold)
        end = _run_end(place.inverse().polygon(edge) for edge in rims)
        strip = Rect(end + _TICK_GAP, -0.1, NET_MARGIN - _TICK_GAP, 0.2)
        if not _touches(place.polygon(strip.points), panels):
            x, y = place.point(strip.center)
            ticks[round(x, 2), round(y, 2)] = (
                place.point((strip.x, 0)),
                place.point((strip.right, 0)),
            )
    return list(ticks.values())


def join_numbers(net: Net, color: str) -> Iterator[Label]:
    """Each join's number in the waste beside its edge, unless a tab leaves no room there."""
    height = 0.72 * _JOIN_PT / PT_PER_MM
    for number, edge in net.landings.items():
        text, place = numeral(number), edge_axes(edge)
        width = 0.6 * len(text) * _JOIN_PT / PT_PER_MM
        for share in _SHARES:
            box = Rect(share * math.dist(*edge) - width / 2, 0.1 - NET_MARGIN, width, height)
            if not _touches(place.polygon(box.grown(0.2).points), net.leaves):
                at = place.point((box.center[0], box.bottom))
                yield Label(text, at, _JOIN_PT, "center", place.angle, color, False, "#fff", width)
                break


def _run_end(lines: Iterable[Sequence[Point]]) -> float:
    """How far the x axis is covered, from the origin and without a break."""
    level = [line for line in lines if all(abs(y) < _STRAIGHT for _, y in line)]
    end = 0.0
    for low, high in sorted(sorted(x for x, _ in line) for line in level):
        if low <= end + _STRAIGHT:
            end = max(end, high)
    return end


def _touches(shape: Polygon, others: Iterable[Polygon]) -> bool:
    near = Rect.around(shape)
    return any(overlap(shape, other) > 1e-4 for other in others if _meet(Rect.around(other), near))


def _meet(a: Rect, b: Rect) -> bool:
    return a.x <= b.right and b.x <= a.right and a.y <= b.bottom and b.y <= a.bottom
