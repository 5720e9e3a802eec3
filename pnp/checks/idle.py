"""Decks of which nothing prints, and which expressions therefore find empty."""

from __future__ import annotations

from pnp.diagnostics import Diagnostic, Report
from pnp.model.game import Game


def check_idle_decks(game: Game, report: Report) -> None:
    """A deck that lists draw on is a pool, and is meant to have no copies of its own."""
    pools = {name for listed in game.lists.values() for name in listed.pool}
    for name, deck in game.piles.items():
        if deck.cards and name not in pools and not any(card.copies for card in deck.cards):
            section = game.section_of(name)
            message = f'no card of "{name}" has a copy, so a loop over {section}.{name} is empty'
            hint = f"If it is data to look up, move it under `tables:`, and write tables.{name}."
            span = game.span(section, name, "copies")
            report.add(Diagnostic("warning", "idle-deck", message, span, hint, name))
