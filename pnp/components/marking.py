"""A net as something to print: its faces in place, lines to cut and fold, and numbered joins."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from pnp.components.guides import beside_cut, flap_creases, fold_ticks, join_numbers, numeral
from pnp.components.net import Net, edge_axes, onto
from pnp.diagnostics import Span
from pnp.geometry.plane import (
    PT_PER_MM,
    Outline,
    Polygon,
    Rect,
    Transform,
    area,
    combine,
    edges,
    offset,
    ring,
)
from pnp.model.piece import NET_MARGIN, Face, Item, Label, Mark, Piece, Placement

_CUT, _FOLD, _NOTE = "#222222", "#8c8c8c", "#444444"
_SMALLEST_PT, _LARGEST_PT = 4, 7
_NAME_PT, _EDGE_PT = 6, 4.5  # of a net's name: in a clear corner, and in its margin
_CAPITAL, _ADVANCE = 0.72, 0.62  # a letter's height and generous width, in ems
_PLAIN_FLAP = 10  # mm; a narrower one has no room for ornament
_GLINT = 0.15  # mm
_HAIR = 0.002  # mm; more than polygon clipping can round away


def net_piece(
    net: Net,
    faces: Mapping[str, Face],
    *,
    kind: Literal["die", "box"],
    id: str,
    name: str,
    copies: int,
    span: Span | None,
    fold_lines: bool = False,
    flap_colors: tuple[str, str] | None = None,
) -> Piece:
    """`faces` go by the names of the net's panels.

    No mark lies on a panel, except with `fold_lines`.
    """
    net = net.moved(Transform.move(-net.box.x, -net.box.y))
    first = next(iter(faces.values()))
    outline, folds = Outline.polygon(net.cut), tuple(net.folds)
    slits = tuple(slit for pair in net.slits.values() for slit in pair)
    art: list[Item] = [
        mark for flap in net.flaps if flap_colors for mark in _dressed(flap, *flap_colors)
    ]
    for key, panel in net.panels.items():
        face = faces[key]
        place = onto(edges(face.outline.points)[-1], edges(panel)[-1])
        art.append(Placement(face, place, _clip(panel, net, face.bleed)))
    ticks, creases = fold_ticks(net), folds if fold_lines else flap_creases(net)
    # A die's tabs are hinged on edges that stay in sight, so their creases are only dotted.
    dash = (0.15, 0.6) if kind == "die" and not fold_lines else (1.2, 0.9)
    # A dark line is lost on dark art, so each has a white one beside or under it.
    marks: list[Mark | Label] = [
        *(Mark(crease, stroke=_FOLD, width=0.12, dash=dash) for crease in creases),
        *(Mark(tick, stroke="#fff", width=3 * _GLINT) for tick in ticks),
        *(Mark(tick, stroke=_CUT) for tick in ticks),
        *(Mark(run, stroke="#fff", width=_GLINT) for run in beside_cut(net, 1.5 * _GLINT, _GLINT)),
        *(Mark(slit, stroke="#fff", width=2 * _GLINT) for slit in slits),
        *(Mark(slit, stroke=_CUT, width=0.1) for slit in slits),
        *(Mark(run, stroke=_CUT, width=_GLINT) for run in beside_cut(net, _GLINT / 2, _GLINT)),
    ]
    marks += (*_labels(net, outline, name, first.bleed), *join_numbers(net, _NOTE))
    component = first.component
    front = Face(outline, None, first.bleed, 0, component, parts=tuple(art), marks=tuple(marks))
    return Piece(
        kind, component, id, name, front, None, copies, folds, slits,
        span=span, tabs=net.tabs, landings=net.landings,
    )  # fmt: skip


def _dressed(flap: Polygon, ground: str, trim: str) -> Iterator[Mark]:
    """A flap's colour with its bleed and, if it is large, a border and a star."""
    yield Mark(offset(flap, 0.6), True, None, fill=ground)
    box = Rect.around(flap)
    if min(box.width, box.height) > _PLAIN_FLAP and (border := offset(flap, -2.4)):
        yield Mark(border, True, trim, width=0.25)
        tips, notches = (ring(box.center, radius, 8) for radius in (2.2, 0.7))
        star = tuple((notches if at % 2 else tips)[at] for at in range(8))
        yield Mark(star, True, None, fill=trim)


def _clip(panel: Polygon, net: Net, bleed: float) -> Polygon:
    """A panel with its bleed, which may run onto flaps and waste but onto no other panel."""
    others = [offset(other, _HAIR) for other in net.panels.values() if other != panel]
    bled = combine("intersection", [offset(panel, bleed)], [net.box.grown(bleed).points])
    return max(combine("difference", bled, others), key=area)


def _labels(net: Net, outline: Outline, name: str, bleed: float) -> list[Label]:
    """Each tab's number, with "glue" if there is room, and once the piece's name."""
    labels, named = [], False
    roomiest = max(net.tabs, key=lambda number: round(area(net.tabs[number]), 2), default=None)
    for number, tab in net.tabs.items():
        glue = f"glue {numeral(number)}"
        with_name = [f"{glue} · {name}"] if number == roomiest else []
        labels.append(label := _on_tab(tab, [*with_name, glue, numeral(number)], bleed))
        named |= label.text in with_name
    return labels if named else labels + _name_in_waste(name, net, outline)


def _on_tab(tab: Polygon, choices: list[str], bleed: float) -> Label:
    """The first of the choices that can be read there, or else the last."""
    place = edge_axes(edges(tab)[0])  # along the hinge, with the tab below it
    _, (length, _), (right, depth), (left, _) = place.inverse().polygon(tab)
    clear = min(bleed, depth / 3)
    tallest = min(0.6 * (depth - clear) / _CAPITAL * PT_PER_MM, _LARGEST_PT)
    baseline = (depth + clear + tallest * _CAPITAL / PT_PER_MM) / 2
    start, end = left * baseline / depth, length + (right - length) * baseline / depth
    text = next((text for text in choices if len(text) <= _letters_in(end - start)), choices[-1])
    size = min(tallest, (end - start) * PT_PER_MM / _ADVANCE / len(text))
    at = place.point(((start + end) / 2, baseline))
    return Label(text, at, size, "center", place.angle, _NOTE, width=end - start)


def _name_in_waste(name: str, net: Net, outline: Outline) -> list[Label]:
    """For a net whose tabs are too small. A name that fits nowhere is cut short."""
    label = _in_bounding_box(name, outline)
    if len(name) > _letters_in(label.width):
        label = max([label, *_beside_edges(name, net)], key=lambda one: one.width or 0)
    if len(name) <= (letters := _letters_in(label.width)):
        return [label]
    return [replace(label, text=name[: letters - 1] + "…")] if letters > 3 else []


def _in_bounding_box(name: str, outline: Outline) -> Label:
    """In the longest stretch along its sides that the net leaves clear."""
    line = _NAME_PT / PT_PER_MM
    stretches = []
    for side in edges(outline.box.points):
        place = edge_axes(side)
        inked = place.inverse().polygon(offset(outline.points, NET_MARGIN))
        strip = Rect(0, 0, math.dist(*side), line).points
        taken = [Rect.around(part) for part in combine("intersection", [inked], [strip])]
        for start in (0, *(box.right for box in taken)):
            end = min((box.x for box in taken if box.right > start), default=math.dist(*side))
            stretches.append((round(end - start, 2), start, place))
    room, start, place = max(stretches)
    at = place.point((start + room / 2, 0.78 * line))
    return Label(name, at, _NAME_PT, "center", place.angle, _NOTE, width=room)


def _beside_edges(name: str, net: Net) -> Iterator[Label]:
    """Just outside each edge that has no join's number, and nothing of the net beyond it."""
    for edge in edges(net.cut):
        place, length = edge_axes(edge), math.dist(*edge)
        outermost = Rect.around(place.inverse().polygon(net.cut)).y > -_HAIR
        if outermost and edge not in net.landings.values():
            at = place.point((length / 2, 0.1 - NET_MARGIN + _CAPITAL * _EDGE_PT / PT_PER_MM))
            room = length - 2 * NET_MARGIN  # clear of the ticks at its ends
            yield Label(name, at, _EDGE_PT, "center", place.angle, _NOTE, halo="#fff", width=room)


def _letters_in(room: float | None) -> int:
    """How many fit in so many mm, at the smallest size that can be read."""
    return int((room or 0) * PT_PER_MM / _SMALLEST_PT / _ADVANCE)
