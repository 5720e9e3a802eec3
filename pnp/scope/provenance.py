"""Saying which card, field and line put something on a face."""

from __future__ import annotations

from dataclasses import replace

from pnp.diagnostics import Diagnostic, KeyPath, Span, describe_path
from pnp.geometry.plane import Polygon
from pnp.model.piece import Face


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
        field=field,
    )
