"""Judging the text that the engines measured."""

from __future__ import annotations

from pnp.diagnostics import Diagnostic, Report
from pnp.piece import Artworks
from pnp.scope.blame import field_printed_in, on_face


def check_overflow(artworks: Artworks, report: Report) -> None:
    for face, artwork in artworks.items():
        for block in artwork.measurements.blocks:
            if block.overflows:
                message = f"the text does not fit its box at {block.size:g} pt"
                found = Diagnostic(
                    "error", "text-overflow", message, None, "Shorten it, or give it more room."
                )
                report.add(
                    on_face(found, face, field_printed_in(face.card, block.text), block.frame)
                )
