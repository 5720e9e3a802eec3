"""What the data checks look at, and how they name a card."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.diagnostics import Diagnostic, KeyPath, Severity, describe_path
from pnp.model.card import Card
from pnp.model.game import COMPONENTS, Game

_SECTIONS = (*COMPONENTS, "supplies", "formats", "values")
# With one of these, some of a deck's cards, copies or values are not as they were meant.
_DAMAGING_CODES = (
    "bad-table", "bad-quantity", "duplicate-id", "duplicate-key", "uncalculated-formula",
    "unknown-key", "missing-key", "invalid-value", "limit-exceeded", "syntax",
)  # fmt: skip


def cards_in_play(game: Game) -> dict[str, list[Card]]:
    """By pile, the cards that can be printed. One with no copies, in no list, is a draft."""
    listed = {(pile, card.id) for name in game.lists for pile, card in game.listed_cards(name)}
    return {
        name: [card for card in deck.cards if card.copies or (name, card.id) in listed]
        for name, deck in game.piles.items()
    }


def damaged_names(game: Game, loading: Iterable[Diagnostic]) -> set[str]:
    """What did not load whole. Judging anything by these would only repeat that error."""
    errors = [found for found in loading if found.severity == "error"]
    if not errors:
        return set()
    dropped = {
        str(path[1])
        for path in game.origin.spans
        if len(path) == 2 and path[0] in _SECTIONS and path[1] not in getattr(game, str(path[0]))
    }
    empty = {name for name, deck in game.piles_and_tables.items() if not deck.cards}
    damaged = (
        dropped | empty | {d.component for d in errors if d.component and d.code in _DAMAGING_CODES}
    )
    return damaged | {name for name, listed in game.lists.items() if damaged & {*listed.pool}}


def at_field(
    component: str,
    card: Card,
    path: KeyPath,
    code: str,
    message: str,
    hint: str = "",
    severity: Severity = "error",
    subject: str = "",
) -> Diagnostic:
    message = f'"{card.name}", field {describe_path(path)}: {message}'
    span = card.span_of(*path)
    return Diagnostic(
        severity, code, message, span, hint, component, card.id, field=path, subject=subject
    )


def listing(words: Iterable[object], most: int = 12) -> str:
    every = [str(word) for word in words]
    return ", ".join(every[:most]) + (f" and {len(every) - most} more" if every[most:] else "")
