"""Types of one deck that happen to get one colour."""

from __future__ import annotations

from pnp.designs.needs import needs_of
from pnp.diagnostics import Diagnostic, Report
from pnp.model.game import Game
from pnp.scope.type_colors import alike_types


def check_type_colors(game: Game, report: Report) -> None:
    for name, deck in game.piles.items():
        pairs = list(alike_types(game, deck))
        cards = map(deck.for_front, deck.cards)
        if not pairs or any(card.fields.get("color") for card in cards):
            continue
        if needs_of(deck.front, game.files).type_colors:
            alike = "; ".join(f'"{one}" and "{other}"' for one, other, _ in pairs)
            message = f"these types have the same colour: {alike}"
            colors = ", ".join(f'"{other}": "{spare}"' for _, other, spare in pairs)
            hint = f"To tell them apart, add a Color column, or `theme: {{colors: {{{colors}}}}}`."
            span = game.span(game.section_of(name), name)
            report.add(Diagnostic("note", "alike-colors", message, span, hint, name))
