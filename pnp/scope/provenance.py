"""From something seen on a face back to the card, field and line that put it there."""

from __future__ import annotations

import re
from dataclasses import replace

from pnp.diagnostics import Diagnostic, KeyPath, Span, describe_path
from pnp.geometry.plane import Polygon
from pnp.model.card import Card
from pnp.model.piece import Face
from pnp.text import markup


def field_printed_in(card: Card | None, printed: str) -> KeyPath | None:
    """The field that gave most of this printed text, or of which it is a part."""
    whole = _letters(printed)
    best, longest = None, 0
    for path, value in card.scalars() if card and whole else ():
        text = _letters(markup.plain(str(value)))
        if text == whole:
            return path
        # A short value, such as a cost, turns up in any long text by chance.
        holds = text in whole and (len(text) > 3 or len(whole) < 20)
        length = len(text) if holds else len(whole) if len(whole) > 3 and whole in text else 0
        if length > longest:
            best, longest = path, length
    return best


def field_holding(card: Card | None, subject: str) -> KeyPath | None:
    """The field in which this exact name or character was typed."""
    fields = [(path, str(value)) for path, value in card.scalars()] if card and subject else []
    forms = (f"{{{subject}}}", subject.replace("/", "\\"), subject)
    exact = (path for path, text in fields if text in forms)
    inside = (path for form in forms for path, text in fields if form in text)
    return next(exact, None) or next(inside, None)


def on_face(
    found: Diagnostic, face: Face, field: KeyPath | None = None, region: Polygon | None = None
) -> Diagnostic:
    """Name the card and the field in a diagnostic, and place it at the field's line."""
    card = face.card
    subject = f'"{card.name}"' if card else face.component
    if face.side != "front":
        subject += f" ({face.side})"
    if field:
        subject += f", field {describe_path(field)}"
    span: Span | None = (card.span_of(*field or ()) if card else None) or face.span
    return replace(
        found,
        message=f"{subject}: {found.message}",
        span=found.span or span,
        component=face.component,
        card=card.id if card else None,
        side=face.side,
        region=region,
    )


def _letters(text: str) -> str:
    """Line breaking adds hyphens and drops spaces, and styles change case."""
    return re.sub(r"[\s\-‐\u00ad]+", "", text).casefold()
