"""`pnp looks GAME`: a few of a game's cards in every look."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from pathlib import Path

from pnp.components.cards import card_pieces
from pnp.designs.bundled import Look
from pnp.diagnostics import GameError, Problem, Report
from pnp.model.artwork import Artwork
from pnp.model.piece import Face, Piece
from pnp.pdf.links import streamed
from pnp.pipeline.folders import own_folder
from pnp.pipeline.own_files import write_pdf
from pnp.pipeline.run import Run
from pnp.pipeline.selection import select
from pnp.proof.sampler import Sample, sampler_document

_CARDS = 8  # and one back: a page


def write_sampler(run: Run, looks: Sequence[Look], output: Path | None) -> Path:
    """What is wrong with a card in any look goes in the run's report. Raises GameError."""
    game = run.game
    pieces = [piece for name in game.decks for piece in card_pieces(game, name) if piece.copies]
    if run.options.only:
        pieces = select(game, pieces, run.options.only, run.report)
    if not (pieces := _varied([piece for piece in pieces if piece.copies])):
        run.require_no_errors()
        raise GameError([Problem("nothing-to-print", "this game has no cards to show").at()])
    sides = [*(piece.front for piece in pieces), *filter(None, [pieces[0].back])]
    faces = {look: [replace(face, template=look.name) for face in sides] for look in looks}
    artworks = run.renderer.render(chain(*faces.values()), run.report)
    samples = [_sample(look, own, artworks, run.report) for look, own in faces.items()]
    pdf = sampler_document(game.title, samples, artworks, game.printing.paper, run.renderer.fonts)
    return write_pdf(output or own_folder(run), f"{game.origin.slug}-looks.pdf", streamed(pdf))


def _varied(pieces: list[Piece]) -> list[Piece]:
    """The first card of each deck and type, then the second of each, and so on."""
    kinds: dict[tuple[str, str], list[Piece]] = {}
    for piece in pieces:
        kind = piece.front.card.fields.get("type", "") if piece.front.card else ""
        kinds.setdefault((piece.component, str(kind)), []).append(piece)
    return [*filter(None, chain(*zip_longest(*kinds.values())))][:_CARDS]


def _sample(look: Look, faces: list[Face], artworks: dict[Face, Artwork], report: Report) -> Sample:
    drawn = [face for face in faces if face in artworks]
    crowded = [
        face.card
        for face in drawn
        if face.card and any(block.overflows for block in artworks[face].measurements.blocks)
    ]
    for card in crowded:
        message = f'"{card.name}" does not fit the look `{look.name}`'
        report.warning("text-overflow", message, card.span)
    return Sample(look, drawn, [card.name for card in crowded])
