"""Placing what went wrong while a face was filled in or drawn."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from pnp.diagnostics import Diagnostic, Problem
from pnp.model.card import Card
from pnp.model.cells import CellProblem, is_slip
from pnp.model.origin import Origin
from pnp.model.piece import Face
from pnp.scope.provenance import on_face

_CELL_IN_CSS = (
    "The template puts this cell into its CSS. A colour is like lightblue or #2e8b57, and a length "
    "needs one unit, such as % or mm, in the cell or in the template."
)
_STYLED = ("css-ignored", "font-not-found")


def from_template(problem: Problem, face: Face) -> Diagnostic:
    """A template's own fault is said once; one that a card's value causes names the card."""
    found = replace(problem.at(face.span), component=face.component)
    if isinstance(problem, CellProblem) and problem.field and face.card:
        return on_face(replace(found, span=None, drawn_at=found.span), face, problem.field)
    by_value = problem.code in ("invalid-value", "expression-error") and problem.span
    if problem.code == "missing-field" and not problem.span:  # it names no picture
        return on_face(replace(found, span=None), face)
    return on_face(found, face) if by_value else found


def from_tested_field(problem: Problem, face: Face) -> Diagnostic:
    """A test that can never hold. It is only a warning for a field that the deck plainly lacks,
    as the template may serve other decks too.
    """
    if isinstance(problem, CellProblem):
        return from_template(problem, face)
    name, card = problem.subject.casefold(), face.card or Card("", {})
    is_absent = problem.code == "unknown-field" and problem.subject not in card.private
    if any(name == key.casefold() or is_slip(name, key.casefold()) for key in card.fields):
        is_absent = False
    found = replace(problem.at(face.span), component=face.component)
    return replace(found, severity="warning") if is_absent else found


def from_engine(
    found: Diagnostic, face: Face, in_styles: Callable[[str], Origin | None]
) -> Diagnostic:
    """At the field that caused it or else, once for all cards, at the template's line."""
    if found.field is None and (origin := in_styles(found.subject) if _unplaced(found) else None):
        found = replace(found, field=origin.field, drawn_at=origin.span)
    if found.field and found.code == "css-ignored" and found.subject.partition(":")[2]:
        found = replace(found, hint=_CELL_IN_CSS)
        return on_face(found, face, found.field)
    if (found.field and found.code != "css-ignored") or found.code == "no-room":
        return on_face(found, face, found.field, found.region)
    span = found.drawn_at
    if span and span.file.startswith("<"):  # a bundled template is not the user's to mend
        span = face.span if found.code in _STYLED else None
    if span is None and found.code not in _STYLED:
        return on_face(found, face, None, found.region)
    return replace(found, span=span or face.span, component=face.component, field=None, region=None)


def _unplaced(found: Diagnostic) -> bool:
    """An element's picture may be named in a style sheet rather than in its own tag."""
    return found.drawn_at is None or found.code in ("missing-file", "outside-folder", "file-case")
