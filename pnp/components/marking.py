"""A net as something to print: its faces in place, lines to cut and fold, and numbered joins."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Literal

from pnp.components.guides import beside_cut, flap_creases, fold_ticks, join_numbers, numeral
from pnp.components.net import Net, along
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
)
from pnp.model.piece import NET_MARGIN, Face, Label, Mark, Piece, Placement

_CUT, _FOLD, _NOTE = "#222222", "#8c8c8c", "#444444"
_SMALLEST_PT, _LARGEST_PT = 4, 7
_NAME_PT = 6
_CAPITAL, _ADVANCE = 0.72, 0.62  # a letter's height and generous width, in ems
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
) -> Piece:
    """`faces` go by the names of the net's panels.

    No mark lies on a panel, except with `fold_lines`.
    """
    net = net.moved(Transform.move(-net.box.x, -net.box.y))
    first = next(iter(faces.values()))
    outline, folds = Outline.polygon(net.cut), tuple(net.folds)
    slits = tuple(slit for pair in net.slits.values() for slit in pair)
    art = []
    for key, panel in net.panels.items():
        face = faces[key]
        place = along(edges(face.outline.points)[-1]).inverse().then(along(edges(panel)[-1]))
        art.append(Placement(face, place, _clip(panel, net, face.bleed)))
    ticks, creases = fold_ticks(net), folds if fold_lines else flap_creases(net)
    # A dark line is lost on dark art, so each has a white one beside or under it.
    marks: list[Mark | Label] = [
        *(Mark(crease, stroke=_FOLD, width=0.12, dash=(1.2, 0.9)) for crease in creases),
        *(Mark(tick, stroke="#fff", width=3 * _GLINT) for tick in ticks),
        *(Mark(tick, stroke=_CUT) for tick in ticks),
        *(Mark(run, stroke="#fff", width=_GLINT) for run in beside_cut(net, 1.5 * _GLINT, _GLINT)),
        *(Mark(slit, stroke="#fff", width=2 * _GLINT) for slit in slits),
        *(Mark(slit, stroke=_CUT, width=0.1) for slit in slits),
        *(Mark(run, stroke=_CUT, width=_GLINT) for run in beside_cut(net, _GLINT / 2, _GLINT)),
    ]
    notes = list(_tab_labels(net.tabs, name, first.bleed))
    if not any(note.text.endswith(f" · {name}") for note in notes):
        notes += _name_in_waste(name, outline)
    marks += (*notes, *join_numbers(net, _NOTE))
    component = first.component
    front = Face(outline, None, first.bleed, 0, component, parts=tuple(art), marks=tuple(marks))
    return Piece(
        kind, component, id, name, front, None, copies, folds, slits,
        span=span, tabs=net.tabs, landings=net.landings,
    )  # fmt: skip


def _clip(panel: Polygon, net: Net, bleed: float) -> Polygon:
    """A panel with its bleed, which may run onto flaps and waste but onto no other panel."""
    others = [offset(other, _HAIR) for other in net.panels.values() if other != panel]
    bled = combine("intersection", [offset(panel, bleed)], [net.box.grown(bleed).points])
    return max(combine("difference", bled, others), key=area)


def _tab_labels(tabs: Mapping[int, Polygon], name: str, bleed: float) -> Iterator[Label]:
    """Each tab's number and, where there is room, "glue" and (once) the piece's name."""
    roomiest = max(tabs, key=lambda number: round(area(tabs[number]), 2), default=None)
    for number, polygon in tabs.items():
        choices = [f"glue {numeral(number)}", numeral(number)]
        if number == roomiest:
            choices.insert(0, f"{choices[0]} · {name}")
        # Axes along the hinge, with the tab below it.
        place = along(edges(polygon)[0])
        _, (length, _), (right, depth), (left, _) = place.inverse().polygon(polygon)
        clear = min(bleed, depth / 3)
        tallest = min(0.6 * (depth - clear) / _CAPITAL * PT_PER_MM, _LARGEST_PT)
        baseline = (depth + clear + tallest * _CAPITAL / PT_PER_MM) / 2
        start, end = left * baseline / depth, length + (right - length) * baseline / depth
        sizes = {text: (end - start) * PT_PER_MM / _ADVANCE / len(text) for text in choices}
        text = next((text for text in choices if sizes[text] >= _SMALLEST_PT), choices[-1])
        at = place.point(((start + end) / 2, baseline))
        size = min(tallest, sizes[text])
        yield Label(text, at, size, "center", place.angle, _NOTE, width=end - start)


def _name_in_waste(name: str, outline: Outline) -> list[Label]:
    """For a net whose tabs are too small: in the longest clear stretch along its bounding box."""
    line = _NAME_PT / PT_PER_MM
    stretches = []
    for side in edges(outline.box.points):
        place = along(side)
        inked = place.inverse().polygon(offset(outline.points, NET_MARGIN))
        strip = Rect(0, 0, math.dist(*side), line).points
        taken = [Rect.around(part) for part in combine("intersection", [inked], [strip])]
        for start in (0, *(box.right for box in taken)):
            end = min((box.x for box in taken if box.right > start), default=math.dist(*side))
            stretches.append((round(end - start, 2), start, place))
    room, start, place = max(stretches)
    letters = int(room * PT_PER_MM / _SMALLEST_PT / _ADVANCE)
    text = name if len(name) <= letters else name[: letters - 1] + "…"
    at = place.point((start + room / 2, 0.78 * line))
    label = Label(text, at, _NAME_PT, "center", place.angle, _NOTE, width=room)
    return [label] if letters > 3 else []
