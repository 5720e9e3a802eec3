"""Printing only some of a game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pnp.diagnostics import Problem, Report, suggest
from pnp.model.game import Game
from pnp.model.piece import Piece

RULEBOOK = "rulebook"


def select(game: Game, pieces: Sequence[Piece], only: Iterable[str], report: Report) -> list[Piece]:
    """Deck lists add up, as each is a deck of its own; anything else named twice prints once."""
    named: dict[tuple[str, str], int] = {}
    listed: dict[tuple[str, str], int] = {}
    for choice in dict.fromkeys(only):
        with report.catching(None):
            if choice in game.lists:
                for pile, card in game.listed_cards(choice):
                    listed[pile, card.id] = listed.get((pile, card.id), 0) + card.copies
            elif whole := [piece for piece in pieces if piece.component == choice]:
                named |= {_key(piece): piece.copies for piece in whole}
            elif choice != RULEBOOK or not game.rulebook:
                named |= _cards(game, choice)
    return [
        replace(piece, copies=named.get(key, 0) + listed.get(key, 0))
        for piece in pieces
        if (key := _key(piece)) in named or key in listed
    ]


def _key(piece: Piece) -> tuple[str, str]:
    """All the parts of one card, such as a dial's two, are chosen together."""
    card = piece.front.card if piece.front.cutout else None
    return piece.component, card.id if card else piece.id


def _cards(game: Game, choice: str) -> dict[tuple[str, str], int]:
    """`deck/card`, or a card of any deck; by id, or every card of that name."""
    piles = game.piles
    pile, _, reference = choice.partition("/")
    if pile in piles:
        piles = {pile: piles[pile]}
    else:
        reference = choice
    cards = [(name, card) for name, deck in piles.items() for card in deck.cards]
    found = {(name, c.id): c.copies or 1 for name, c in cards if reference in (c.id, c.name)}
    if not found:
        known = [*game.piles, *game.dice, *game.boxes, *game.lists, *(c.name for _, c in cards)]
        message = f'there is no component, list or card "{choice}" to print'
        raise Problem("unknown-name", message, suggest(reference, known))
    return found
