"""The odds of a hand, asked by picking values and not by typing an expression."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from pnp.balance.pool import CardPool, unknown
from pnp.diagnostics import Problem, plural
from pnp.model.meaning import ORDERS
from pnp.odds.evaluate import evaluate
from pnp.odds.results import Chance

_SIGNS = {"at least": ">=", "at most": "<=", "exactly": "=="}
_LATER = 7  # cards drawn after the hand


@dataclass(frozen=True)
class Trait:
    """`value` is the label of one of the field's shares. The field "" is the keywords."""

    field: str
    test: Literal["is", "is not", "at least", "at most"]
    value: str


@dataclass(frozen=True)
class Wish:
    """So many of the cards that have every one of the traits."""

    how: Literal["at least", "at most", "exactly"]
    count: int
    traits: list[Trait]


@dataclass(frozen=True)
class DrawChance:
    """`fraction` is exact."""

    drawn: int
    chance: float
    percent: str
    fraction: str


@dataclass(frozen=True)
class HandOdds:
    """`chances` has the hand's, then those after each further card. `cards` are each wish's."""

    chances: list[DrawChance]
    cards: list[list[int]]


def hand_odds(pool: CardPool, size: int, wishes: list[Wish]) -> HandOdds:
    """That one hand grants every wish. Raises Problem."""
    total = sum(card.copies for card in pool.cards)
    if size > total:
        message = f"there are only {plural(total, 'card')} to draw"
        raise Problem("odds-invalid", message, "Draw fewer.")
    every = set(range(len(pool.cards)))
    wanted = [every.intersection(*(_having(pool, t) for t in wish.traits)) for wish in wishes]
    kinds: Counter[tuple[int, ...]] = Counter()
    for place, card in enumerate(pool.cards):
        kinds[tuple(int(place in cards) for cards in wanted)] += card.copies
    deck = [
        ({f"w{n}": one for n, one in enumerate(kind)}, copies) for kind, copies in kinds.items()
    ]
    question = " and ".join(
        f"count(hand, w{n} == 1) {_SIGNS[wish.how]} {wish.count}" for n, wish in enumerate(wishes)
    )
    chances: list[DrawChance] = []
    for drawn in range(size, min(size + _LATER, total) + 1):
        try:
            chance = evaluate(f"hand = draw({drawn}, deck); {question}", decks={"deck": deck})
        except Problem as problem:
            if problem.code != "odds-too-large" or not chances:
                raise
            break
        assert isinstance(chance, Chance)
        chances.append(DrawChance(drawn, float(chance), chance.percent, str(chance)))
    return HandOdds(chances, [sorted(cards) for cards in wanted])


def _having(pool: CardPool, trait: Trait) -> set[int]:
    groups = (pool.values(trait.field) if trait.field else pool.keywords).groups
    picked = next((group for group in groups if group.label == trait.value), None)
    if picked is None:
        raise unknown("value", trait.value, [group.label for group in groups])
    if trait.test == "is":
        return set(picked.places)
    if trait.test == "is not":
        return set(range(len(pool.cards))) - set(picked.places)
    if picked.number is None:
        raise Problem("odds-invalid", f'"{trait.value}" is not a number')
    passes = ORDERS[_SIGNS[trait.test]]
    numbered = (one for one in groups if one.number is not None)
    return {place for one in numbered if passes(one.number, picked.number) for place in one.places}
