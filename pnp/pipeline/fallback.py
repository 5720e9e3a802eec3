"""A look that the user never chose must not stop a build, so `classic` may take over."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pnp.designs.bundled import DEFAULT_LOOK
from pnp.diagnostics import Report
from pnp.model.artwork import Artwork
from pnp.model.piece import Face, Piece
from pnp.render.renderer import Renderer

_OF_THE_FRONT = ("no-room", "missing-glyph", "unsupported-script")


class Trial(NamedTuple):
    """Pieces as they were drawn, so that they need not be drawn again."""

    pieces: list[Piece]
    artworks: dict[Face, Artwork]
    report: Report


def with_front_that_fits(pieces: list[Piece], renderer: Renderer, report: Report) -> Trial:
    """A deck has `classic` for its front if some card fails in the default look and not in that."""
    trial = _drawn(pieces, renderer)
    failed: dict[str, list[Piece]] = {}
    for piece in pieces:
        if piece.front.template == DEFAULT_LOOK and _fails(trial.artworks.get(piece.front)):
            failed.setdefault(piece.component, []).append(piece)
    changed = set()
    for deck, some in failed.items():
        fronts = [_in_classic(piece).front for piece in some]
        if not any(map(_fails, map(renderer.render(fronts, Report()).get, fronts))):
            changed.add(deck)
            message = "the cards have the front `classic`, as "
            message += f'"{some[0].name}" does not fit the look `{DEFAULT_LOOK}`'
            hint = f"--front {DEFAULT_LOOK} shows what does not fit."
            report.note("classic-front", message, some[0].span, hint)
    if not changed:
        return trial
    return _drawn([_in_classic(p) if p.component in changed else p for p in pieces], renderer)


def _drawn(pieces: list[Piece], renderer: Renderer) -> Trial:
    faces = (face for piece in pieces for face in piece.faces)
    return Trial(pieces, renderer.render(faces, report := Report()), report)


def _in_classic(piece: Piece) -> Piece:
    return replace(piece, front=replace(piece.front, template="classic"))


def _fails(artwork: Artwork | None) -> bool:
    if artwork is None:
        return True
    measured = artwork.measurements
    return (
        any(found.code in _OF_THE_FRONT for found in measured.findings)
        or any(loss.kind == "text" for loss in measured.losses)
        or measured.overflows
    )
