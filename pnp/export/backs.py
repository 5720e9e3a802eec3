"""Backs for the targets that pair each with its front by its place in a list or a grid."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pnp.model.piece import Face, Mark, Piece, by_component


def blank_back(piece: Piece, color: str = "#fff") -> Face:
    outline, bleed = piece.outline, piece.front.bleed
    ground = Mark(outline.box.grown(bleed + 1).points, closed=True, stroke=None, fill=color)
    return Face(outline, None, bleed, component=piece.component, side="back", parts=(ground,))


def with_every_back(pieces: Sequence[Piece], color: str = "#fff") -> list[Piece]:
    """Where only some pieces of a component have a back, the others get a blank one."""
    blanks = {
        component: blank_back(own[0], color)
        for component, own in by_component(pieces).items()
        if any(piece.back for piece in own)
    }
    return [
        piece if piece.back else replace(piece, back=blanks.get(piece.component))
        for piece in pieces
    ]
