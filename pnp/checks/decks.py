"""Faults of a whole deck: nothing of it prints, or two of its types get one colour."""

from __future__ import annotations

from pnp.checks.subjects import cards_in_play
from pnp.designs.needs import needs_of
from pnp.diagnostics import Diagnostic, Hint, Report
from pnp.model.game import Game
from pnp.scope.type_colors import alike_types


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


def check_something_prints(game: Game, report: Report) -> None:
    copies = [part.copies for parts in (game.dice, game.boxes) for part in parts.values()]
    if game.rulebook or any(copies) or any(cards_in_play(game).values()):
        return
    hint = (
        "Give a card some copies."
        if game.piles
        else Hint("Add a deck under `decks:`.", "Add a deck.", ("pieces",))
    )
    report.error("nothing-to-print", "this game has nothing to print", game.span("decks"), hint)
