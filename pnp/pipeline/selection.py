"""Printing only some of a game."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.diagnostics import Problem, Report, suggest
from pnp.expressions.traced import as_cell
from pnp.loading.headings import field_name
from pnp.model.card import Card
from pnp.model.cells import Columns
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.meaning import as_items, matches_field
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
    """`deck/card`, or a card of any deck; by id, or every card of that name, or `field=value`."""
    piles = game.piles
    pile, _, reference = choice.partition("/")
    if pile in piles:
        piles = {pile: piles[pile]}
    else:
        reference = choice
    cards = [(name, card) for name, deck in piles.items() for card in deck.cards]
    found = {(name, c.id): c.copies or 1 for name, c in cards if reference in (c.id, c.name)}
    if not found and "=" in reference:
        heading, _, value = reference.partition("=")
        return _with_value(piles, heading.strip(), value.strip())
    if not found:
        known = [*game.piles, *game.dice, *game.boxes, *game.lists, *(c.name for _, c in cards)]
        message = f'there is no component, list or card "{choice}" to print'
        raise Problem("unknown-name", message, suggest(reference, known))
    return found


def _with_value(piles: Mapping[str, Deck], heading: str, value: str) -> dict[tuple[str, str], int]:
    """The cards whose field is that value, or is a list that holds it. Raises Problem for none."""
    cells = [(name, *cell) for name, deck in piles.items() for cell in _column(deck, heading)]
    if not cells:
        cards = (card.with_private() for deck in piles.values() for card in deck.cards)
        hint = suggest(field_name(heading), {key for card in cards for key in card.fields})
        raise Problem("unknown-field", f'no card has a field "{heading}" to choose by', hint)
    printed = [(name, card, held) for name, card, held in cells if card.copies]
    found = {(name, c.id): c.copies for name, c, held in printed if matches_field(held, value)}
    if not found:
        known = {str(item) for *_, held in printed for item in as_items(held)}
        message = f'no card to print has the {heading} "{value}"'
        raise Problem("unknown-name", message, suggest(value, known))
    return found


def _column(deck: Deck, heading: str) -> Iterator[tuple[Card, object]]:
    """Each card that has this field, with its value as an expression sees it."""
    cards = [card.with_private() for card in deck.cards]
    columns, usual = Columns(cards), {name: own for own, name in deck.usual_names.items()}
    names = heading, field_name(heading), usual.get(field_name(heading))
    for card in cards:
        if key := next((name for name in names if name in card.fields), None):
            yield card, as_cell(card.fields[key], (key,), columns[(key,)], card)
