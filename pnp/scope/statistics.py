"""A deck in numbers: how many copies have each value of each field."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from pnp.model.deck import Deck
from pnp.model.values import Boolean

_CATEGORIES = 12  # more words than this, mostly different, are prose or names
_CATEGORY_CHARACTERS = 40


@dataclass(frozen=True)
class FieldStatistics:
    name: str  # dotted for a nested field, without list positions: `sections.color`
    counts: dict[str, int]  # copies by value: numbers rising, or else words by frequency
    blank: int  # copies with no value
    is_category: bool  # its values are numbers or few, so a histogram says something
    # These four are None unless every value is a number.
    min: float | None = None
    max: float | None = None
    sum: float | None = None
    mean: float | None = None


@dataclass(frozen=True)
class DeckStatistics:
    count: int  # copies
    designs: int
    fields: tuple[FieldStatistics, ...]


def deck_statistics(deck: Deck) -> DeckStatistics:
    """Every field but `id`, weighted by copies. Each item of a list counts."""
    cards = [card for card in deck.cards if card.copies]
    values: dict[str, list[tuple[object, int]]] = {}
    filled: Counter[str] = Counter()
    for card in cards:
        names = set()
        for path, value in card.scalars():
            name = ".".join(key for key in path if isinstance(key, str))
            found = values.setdefault(name, [])
            if value != "":
                found.append((value, card.copies))
                names.add(name)
        filled.update(dict.fromkeys(names, card.copies))
    count = sum(card.copies for card in cards)
    holders = {name.rsplit(".", n)[0] for name in values for n in range(1, name.count(".") + 1)}
    fields = (
        _field(name, found, count - filled[name])
        for name, found in values.items()
        if name != "id" and (found or name not in holders)
    )
    return DeckStatistics(count, len(cards), tuple(fields))


def _field(name: str, found: list[tuple[object, int]], blank: int) -> FieldStatistics:
    tally: Counter[object] = Counter()
    for value, copies in found:
        tally[value] += copies
    numbers = {
        value: copies
        for value, copies in tally.items()
        if isinstance(value, int | float) and not isinstance(value, Boolean)
    }
    if numbers and len(numbers) == len(tally):
        total = sum(value * copies for value, copies in numbers.items())
        counts = {str(value): numbers[value] for value in sorted(numbers)}
        low, high = min(numbers) + 0, max(numbers) + 0  # plain numbers, not as typed
        return FieldStatistics(name, counts, blank, True, low, high, total, total / tally.total())
    counts = {str(value): copies for value, copies in tally.most_common()}
    few = len(counts) <= _CATEGORIES or 2 * len(counts) <= len(found)
    short = all(len(value) <= _CATEGORY_CHARACTERS for value in counts)
    return FieldStatistics(name, counts, blank, 0 < len(counts) < len(found) and few and short)
