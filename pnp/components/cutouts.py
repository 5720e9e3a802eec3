"""What each card of a deck is cut into, and the lines that show its holes and folds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pnp import limits
from pnp.diagnostics import Problem, Report
from pnp.geometry import cutouts
from pnp.geometry.cutouts import Cutout
from pnp.geometry.plane import offset
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.piece import Mark
from pnp.model.values import is_blank

_DASH = (1.2, 0.9)
_SMALLEST_WINDOW = 3  # mm
_HOLE_BLEED = 0.8  # mm of art that is left inside a hole


class Part(NamedTuple):
    """One of the pieces that a card makes."""

    cutout: Cutout
    names: Mapping[str, object] = {}  # more for its templates to see
    suffix: str = ""  # of its id and name


def parts_of(deck: Deck, report: Report) -> Iterator[list[Part]]:
    """For each card in turn. Its first part has its own id."""
    tabs = deck.tabs if deck.shape == "divider" else 1
    usual, printed = [deck.cutout(tab) for tab in range(tabs)], 0
    for card in deck.cards:
        yield _dial(deck, card, report) if deck.shape == "dial" else [Part(usual[printed % tabs])]
        printed += card.copies > 0


def _dial(deck: Deck, card: Card, report: Report) -> list[Part]:
    diameter, values = deck.size[0], list[object]()
    with report.catching(card.span):
        wanted = _dial_values(card)
        if cutouts.dial_window(diameter, len(wanted))[1] < _SMALLEST_WINDOW / 2:
            message = f'the dial "{card.name}" has no room for {len(wanted)} values'
            raise Problem("no-room", message, "Give it a larger `size`, or fewer values.")
        values = wanted
    distance, radius = cutouts.dial_window(diameter, len(values))
    cover, wheel = cutouts.dial(diameter, len(values))
    dial = {"values": values, "distance": distance, "radius": radius}
    return [
        Part(deck.with_holes(cover), {"dial": dial | {"part": "cover"}}),
        Part(wheel, {"dial": dial | {"part": "wheel"}}, "wheel"),
    ]


def marks_of(cutout: Cutout) -> tuple[Mark, ...]:
    """Each is dark on white, to show on any art. A hole's lines lie in what is cut away."""
    marks = []
    for fold in cutout.folds:
        marks.append(Mark(fold, stroke="#fff", width=0.3, dash=_DASH))
        marks.append(Mark(fold, stroke="#555", width=0.12, dash=_DASH))
    for hole in cutout.holes:
        line = offset(hole, -0.2) or hole
        marks.append(Mark(offset(hole, -_HOLE_BLEED), closed=True, stroke=None, fill="#fff"))
        marks += [Mark(line, True, "#fff", 0.4), Mark(line, True)]
    return tuple(marks)


def _dial_values(card: Card) -> list[object]:
    """Its `values`, or else the whole numbers from its `min` (0) to its `max` (9)."""
    values = card.fields.get("values")
    if isinstance(values, str) and not is_blank(values):
        return [value.strip() for value in values.split(",")]
    if isinstance(values, list) and values:
        return values
    if not is_blank(values):
        raise Problem("invalid-value", f'the `values` of "{card.name}" are not a list')
    ends = (card.fields.get(key) for key in ("min", "max"))
    low, high = (usual if is_blank(end) else end for end, usual in zip(ends, (0, 9), strict=True))
    if not (isinstance(low, int) and isinstance(high, int) and 0 < high - low < limits.FACE_BOXES):
        message = f'the dial "{card.name}" cannot run from {low} to {high}'
        raise Problem("invalid-value", message, "`min` and `max` are whole numbers, lowest first.")
    return list(range(low, high + 1))
