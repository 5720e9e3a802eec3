"""`pnp looks GAME`: some of a game's cards, and the rest of its set, in every look."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pnp.components.boxes import box_pieces
from pnp.components.cards import card_pieces
from pnp.components.dice import die_pieces
from pnp.designs.bundled import Look
from pnp.diagnostics import GameError, Problem, Report
from pnp.geometry.plane import Outline
from pnp.loading.looks import in_its_look
from pnp.model.artwork import Artwork
from pnp.model.card import Card
from pnp.model.deck import Tokens
from pnp.model.game import Game
from pnp.model.parts import Box, Die
from pnp.model.piece import Face
from pnp.model.variety import varied
from pnp.pdf.links import streamed
from pnp.pipeline.folders import own_folder
from pnp.pipeline.own_files import write_pdf
from pnp.pipeline.run import Run
from pnp.pipeline.selection import select
from pnp.proof.sampler import Sample, sampler_document
from pnp.render.renderer import Renderer
from pnp.rulebook.covers import look_cover
from pnp.rulebook.styles import colors

_CARDS = 7  # and one back: two rows
_PIECES = 4  # dice and tokens: one row
_RULEBOOK = Outline.rectangle(135.5, 197)
_PAGE = "parts/rulebook-sample.yaml"
_TOKENS = Card("coin", {"name": "Coin", "value": 5}), Card("health", {"name": "Health"})
_SAMPLE = "sample "  # starts the key of a part that the game need not have


def write_sampler(run: Run, looks: Sequence[Look], output: Path | None) -> Path:
    """What is wrong with a card in any look goes in the run's report. Raises GameError."""
    game, options = run.game, run.options
    pieces = [piece for name in game.decks for piece in card_pieces(game, name) if piece.copies]
    if options.only:
        pieces = select(game, pieces, options.only, run.report)
    if not (pieces := varied([piece for piece in pieces if piece.copies], _CARDS)):
        run.require_no_errors()
        raise GameError([Problem("nothing-to-print", "this game has no cards to show").at()])
    sides = [*(piece.front for piece in pieces), *filter(None, [pieces[0].back])]
    samples: list[Sample] = []
    artworks: dict[Face, Artwork] = {}
    for look in looks:
        dressed = _whole_set(game, look.name)
        renderer = Renderer(dressed, cache=options.cache, runner=options.runner, dpi=options.dpi)
        cards = [replace(face, template=look.name) for face in sides]
        parts = list(_parts(dressed))
        artworks |= renderer.render(cards, run.report) | renderer.render(parts, Report())
        samples.append(_sample(look, cards, parts, artworks, run.report))
    pdf = sampler_document(game.title, samples, artworks, game.printing.paper, run.renderer.fonts)
    return write_pdf(output or own_folder(run), f"{game.origin.slug}-looks.pdf", streamed(pdf))


def _whole_set(game: Game, look: str) -> Game:
    """The game in this look, with a sample of a box, dice or tokens if it has none."""
    coin = Tokens.model_validate({"shape": "circle", "size": "30 mm"})
    dice = {f"{_SAMPLE}d{sides}": Die.model_validate({"faces": f"d{sides}"}) for sides in (6, 20)}
    parts = {
        "look": look,
        "decks": {key: deck.model_copy(update={"front": look}) for key, deck in game.decks.items()},
        "boxes": game.boxes or {f"{_SAMPLE}box": Box()},
        "dice": game.dice or dice,
        "tokens": game.tokens or {f"{_SAMPLE}token": coin.with_cards(list(_TOKENS))},
    }
    return in_its_look(game.model_copy(update=parts))


def _parts(game: Game) -> Iterator[Face]:
    box = box_pieces(game, next(iter(game.boxes)), Report(), 1)
    panels = {panel.side: panel for part in box for panel in part.front.panels()}
    yield from (panels["front"], panels["back"])
    yield look_cover(game, _RULEBOOK, game.title)
    yield Face(_RULEBOOK, _PAGE, component="rulebook", names={"colors": colors(game)})
    dice = [piece for name in list(game.dice)[:2] for piece in die_pieces(game, name)[:1]]
    yield from (replace(piece.front, marks=()) for piece in dice)
    tokens = [piece for name in game.tokens for piece in card_pieces(game, name) if piece.copies]
    yield from (piece.front for piece in varied(tokens, _PIECES - len(dice)))


def _sample(
    look: Look, cards: list[Face], parts: list[Face], artworks: dict[Face, Artwork], report: Report
) -> Sample:
    drawn = [face for face in cards if face in artworks]
    crowded = [
        face.card
        for face in drawn
        if face.card and any(block.overflows for block in artworks[face].measurements.blocks)
    ]
    for card in crowded:
        message = f'"{card.name}" does not fit the look `{look.name}`'
        report.warning("text-overflow", message, card.span)
    return Sample(look, drawn, parts, [card.name for card in crowded])
