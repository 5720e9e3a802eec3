"""Placing what went wrong while a face was filled in or drawn."""

from __future__ import annotations

import re
from dataclasses import replace

from pnp.diagnostics import Diagnostic, Problem
from pnp.model.piece import Face
from pnp.render.templates import Templates
from pnp.scope.provenance import field_holding, on_face


def from_template(problem: Problem, face: Face) -> Diagnostic:
    """A template's own fault is said once; one that a card's value causes names the card."""
    found = replace(problem.at(face.span), component=face.component)
    by_value = problem.code in ("invalid-value", "expression-error") and problem.span
    return on_face(found, face) if by_value else found


def from_tested_field(problem: Problem, face: Face, templates: Templates) -> Diagnostic:
    """`{% if card.typo %}` prints nothing wrong, but may hide something: a warning."""
    span = problem.span or templates.find(f"card.{subject_of(problem.message)}") or face.span
    return replace(problem.at(span), severity="warning", component=face.component)


def from_engine(found: Diagnostic, face: Face, templates: Templates) -> Diagnostic:
    """At the field that holds the finding's subject or else, once for all cards, the template."""
    subject = subject_of(found.message)
    if found.code == "missing-glyph":
        subject = subject[:1]
    if found.code != "css-ignored" and (field := field_holding(face.card, subject)):
        return on_face(found, face, field)
    span = templates.find(subject)
    if span is None and found.code == "css-ignored":  # its value may have come from Jinja
        span = templates.find(subject[: subject.find(":") + 1])
    if span is None and found.code not in ("css-ignored", "font-not-found"):
        return on_face(found, face)
    return replace(found, span=span or face.span, component=face.component)


def subject_of(message: str) -> str:
    """What a finding is about: the first thing that its message quotes."""
    return match[1] if (match := re.search(r'"(.+?)"(?=[\s,:;]|$)', message)) else ""
