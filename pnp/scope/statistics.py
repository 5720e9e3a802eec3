"""A deck in numbers: how many copies have each value of each field."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from pnp.expressions.traced import as_cell
from pnp.model.card import Card
from pnp.model.cells import Columns
from pnp.model.deck import Deck
from pnp.model.meaning import as_items, is_nothing
from pnp.model.values import Boolean, folded

_CATEGORIES = 12  # more words than this, mostly different, are prose or names
_CATEGORY_CHARACTERS = 40


class Group(NamedTuple):
    """The cards that have one value."""

    label: str  # as it was first typed
    number: float | None  # None for a word
    places: list[int]  # among the cards; one that has the value twice is here twice


@dataclass(frozen=True)
class Values:
    """One field of some cards. A list has its items here, and a blank or a dash has none."""

    cards: Sequence[Card]
    held: list[list[Any]]  # for each card

    @cached_property
    def groups(self) -> list[Group]:
        """`Spell` and `spell` are one. Numbers rise, and words follow with the commonest first."""
        found: dict[object, Group] = {}
        for place, values in enumerate(self.held):
            for value in values:
                number = number_in(value)
                key = folded(value) if number is None else number
                found.setdefault(key, Group(str(value), number, [])).places.append(place)

        def order(group: Group) -> tuple[bool, float]:
            is_word = group.number is None
            return is_word, -self.copies(group.places) if group.number is None else group.number

        return sorted(found.values(), key=order)

    @property
    def blanks(self) -> list[int]:
        return [place for place, values in enumerate(self.held) if not values]

    @property
    def is_numeric(self) -> bool:
        """Most of its values are numbers, as in a cost that is X now and then."""
        numbers = sum(len(group.places) for group in self.groups if group.number is not None)
        return 2 * numbers > sum(map(len, self.held))

    @property
    def is_category(self) -> bool:
        """Its values are numbers or few, so a histogram says something."""
        kinds, filled = len(self.groups), sum(map(len, self.held))
        few = kinds <= _CATEGORIES or 2 * kinds <= filled
        short = all(len(group.label) <= _CATEGORY_CHARACTERS for group in self.groups)
        return self.is_numeric or (0 < kinds < filled and few and short)

    def copies(self, places: Sequence[int]) -> int:
        return sum(self.cards[place].copies for place in places)


@dataclass(frozen=True)
class FieldStatistics:
    name: str
    counts: dict[str, int]  # copies by value
    blank: int  # copies with no value
    is_category: bool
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


def number_in(value: Any) -> float | None:
    """A plain number, not as it was typed. None for a word, and for `true`."""
    return value + 0 if isinstance(value, int | float) and not isinstance(value, Boolean) else None


def field_values(cards: Sequence[Card]) -> dict[str, Values]:
    """Every field but `id`. A nested one is dotted, without list positions: `sections.color`."""
    columns, found = Columns(cards), dict[str, Values]()
    for place, card in enumerate(cards):
        for path, value in card.scalars():
            name = ".".join(key for key in path if isinstance(key, str))
            if name not in found:
                found[name] = Values(cards, [[] for _ in cards])
            cell = as_cell(value, path, columns[path], card)
            if cell or not is_nothing(cell):  # beside a +, a dash is a value
                found[name].held[place] += as_items(cell)
    holders = {name.rsplit(".", n)[0] for name in found for n in range(1, name.count(".") + 1)}
    return {
        name: values
        for name, values in found.items()
        if name != "id" and (any(values.held) or name not in holders)
    }


def deck_statistics(deck: Deck) -> DeckStatistics:
    """Weighted by copies. Each item of a list counts."""
    cards = [card for card in deck.cards if card.copies]
    fields = (_field(name, values) for name, values in field_values(cards).items())
    return DeckStatistics(sum(card.copies for card in cards), len(cards), tuple(fields))


def _field(name: str, values: Values) -> FieldStatistics:
    counts: dict[str, int] = {}
    numbers: dict[float, int] = {}
    for label, number, places in values.groups:
        counts[label] = counts.get(label, 0) + values.copies(places)
        if number is not None:
            numbers[number] = values.copies(places)
    blank = values.copies(values.blanks)
    if not numbers or len(numbers) < len(values.groups):
        return FieldStatistics(name, counts, blank, values.is_category)
    total = sum(number * copies for number, copies in numbers.items())
    mean = total / sum(numbers.values())
    return FieldStatistics(name, counts, blank, True, min(numbers), max(numbers), total, mean)
