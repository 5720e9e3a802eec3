"""A net as something to print: its faces in place, lines to cut and fold, and numbered joins."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Literal

from pnp.components.net import Edge, Net, along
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
from pnp.model.piece import Face, Item, Label, Mark, Piece, Placement

_CUT, _FOLD, _NOTE = "#222222", "#8c8c8c", "#444444"
_SMALLEST_PT, _LARGEST_PT = 4, 7
_NAME_PT = 6
_JOIN_PT = 4  # on a panel, where it stays in sight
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
    join_inks: Mapping[int, str] | None = None,
    join_at: float = 0.5,
) -> Piece:
    """`faces` go by the names of the net's panels.

    A join's number stands `join_at` of the way along its edge, in its ink from `join_inks` or,
    on art of unknown colour, outlined.
    """
    box = net.box
    home = Transform.move(-box.x, -box.y)
    first = next(iter(faces.values()))
    outline = Outline.polygon(net.cut)
    folds = tuple(map(home.polygon, net.folds))
    slits = tuple(home.polygon(slit) for pair in net.slits.values() for slit in pair)
    parts: list[Item] = []
    for key, panel in net.panels.items():
        face = faces[key]
        place = along(edges(face.outline.points)[-1]).inverse().then(along(edges(panel)[-1]))
        clip = _clip(panel, net, face.bleed)
        parts.append(Placement(face, place.then(home), home.polygon(clip)))
    parts += [Mark(fold, stroke=_FOLD, width=0.12, dash=(1.2, 0.9)) for fold in folds]
    # A dark line is lost on dark art, so a white one runs beside it, on the side that is cut away.
    parts.append(Mark(_beside(outline.points), closed=True, stroke="#fff", width=_GLINT))
    parts += [Mark(slit, stroke="#fff", width=3 * _GLINT) for slit in slits]
    parts += [Mark(slit, stroke=_CUT) for slit in slits]
    parts.append(Mark(outline.points, closed=True, stroke=_CUT))
    tabs = {number: home.polygon(polygon) for number, polygon in net.tabs.items()}
    notes = list(_tab_labels(tabs, name, first.bleed))
    if not any(note.text.endswith(f" · {name}") for note in notes):
        notes += _name_in_waste(name, outline, first.bleed)
    parts += notes
    for number, (start, end) in net.landings.items():
        ink = (join_inks or {}).get(number)
        parts.append(_join_label(number, (home.point(start), home.point(end)), join_at, ink))
    front = Face(outline, None, first.bleed, component=first.component, parts=tuple(parts))
    return Piece(kind, first.component, id, name, front, None, copies, folds, slits, span=span)


def _clip(panel: Polygon, net: Net, bleed: float) -> Polygon:
    """A panel with its bleed, which may run onto flaps and waste but onto no other panel."""
    others = [offset(other, _HAIR) for other in net.panels.values() if other != panel]
    bled = combine("intersection", [offset(panel, bleed)], [net.box.grown(bleed).points])
    return max(combine("difference", bled, others), key=area)


def _beside(cut: Polygon) -> Polygon:
    """Each edge moved outward on its own, so that the narrowest notch is still followed."""
    return tuple(
        along(edge).point((x, -_GLINT)) for edge in edges(cut) for x in (0, math.dist(*edge))
    )


def _tab_labels(tabs: Mapping[int, Polygon], name: str, bleed: float) -> Iterator[Label]:
    """Each tab's number and, where there is room, "glue" and (once) the piece's name."""
    roomiest = max(tabs, key=lambda number: round(area(tabs[number]), 2), default=None)
    for number, polygon in tabs.items():
        choices = [f"glue {_numeral(number)}", _numeral(number)]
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


def _name_in_waste(name: str, outline: Outline, bleed: float) -> list[Label]:
    """For a net whose tabs are too small: in the longest clear stretch along its bounding box."""
    line = _NAME_PT / PT_PER_MM
    stretches = []
    for side in edges(outline.box.points):
        place = along(side)
        inked = place.inverse().polygon(offset(outline.points, bleed + 0.2))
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


def _join_label(number: int, edge: Edge, share: float, ink: str | None) -> Label:
    """Stands on the edge, just inside its panel, in the margin that the face's text keeps clear."""
    length = math.dist(*edge)
    size = min(_JOIN_PT, 0.5 * length)
    at = along(edge).point((share * length, size / 14))
    angle = along(edge[::-1]).angle
    halo = None if ink else "#fff"
    return Label(_numeral(number), at, size, "center", angle, ink or _NOTE, halo=halo)


def _numeral(number: int) -> str:
    """Tabs face every way, so a 6 and a 9 need a full stop."""
    return f"{number}." if number in (6, 9) else str(number)
