"""A list of cards or records, with the few ways to filter and tally it."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, ClassVar

from pnp.diagnostics import Problem, suggest
from pnp.expressions.budget import stepping
from pnp.expressions.names import Names, Record, names_in_use
from pnp.expressions.running import holds
from pnp.model.card import Card
from pnp.model.values import is_blank, slug


class Pile(list[Any]):
    """Looping gives each card once; `count`, `sum`, `values` and `counts` weigh by copies."""

    NAMES: ClassVar[tuple[str, ...]] = (
        "count", "designs", "where", "without", "sum", "min", "max", "mean", "values",
        "distinct", "counts", "card", "first",
    )  # fmt: skip

    def __init__(self, rows: Iterable[Any], names: Names, whole: Pile | None = None) -> None:
        super().__init__(rows)
        self._names = names
        # A filtered pile still knows the whole deck's fields, so even an empty one sees a slip.
        self._whole = self if whole is None else whole

    def __add__(self, other: list[Any]) -> Pile:
        whole = Pile([*self._whole, *getattr(other, "_whole", other)], self._names)
        return Pile([*self, *other], self._names, whole)

    @property
    def whole(self) -> Pile:
        """What this pile was filtered from. Expressions cannot reach it."""
        return self._whole

    @property
    def count(self) -> int:  # type: ignore[override]
        return sum(map(_copies, self))

    @property
    def designs(self) -> int:
        return len(self)

    @property
    def first(self) -> Any:
        if not self:
            raise Problem("expression-error", "no card matches, so there is no first one")
        return self[0]

    def where(self, test: str | None = None, /, **wanted: Any) -> Pile:
        return self._select(True, test, wanted)

    def without(self, test: str | None = None, /, **wanted: Any) -> Pile:
        return self._select(False, test, wanted)

    def values(self, field: str) -> list[Any]:
        return [value for value, copies in self._weighted(field) for _ in range(copies)]

    def distinct(self, *fields: str) -> list[Any]:
        """The different values of a field, sorted; of several fields, the different lists."""
        if len(fields) == 1:
            return list(self.counts(fields[0]))
        for field in fields:
            self._check_field(field)
        found = {tuple(v for field in fields for v in _at(row, field)) for row in self}
        return [list(group) for group in sorted(found, key=lambda group: [*map(_order, group)])]

    def counts(self, field: str) -> dict[Any, int]:
        tally: dict[Any, int] = {}
        for value, copies in self._weighted(field):
            tally[value] = tally.get(value, 0) + copies
        return {value: tally[value] for value in sorted(tally, key=_order)}

    def sum(self, field: str) -> Any:
        return sum(value * copies for value, copies in self._numbers(field))

    def min(self, field: str) -> Any:
        return min(value for value, _ in self._numbers(field, needed=True))

    def max(self, field: str) -> Any:
        return max(value for value, _ in self._numbers(field, needed=True))

    def mean(self, field: str) -> Any:
        weight = sum(copies for _, copies in self._numbers(field, needed=True))
        return Fraction(self.sum(field)) / weight

    def card(self, reference: object) -> Any:
        """The card with this id or name."""
        text = str(reference)
        for key, wanted in (("id", text), ("name", text), ("id", slug(text))):
            for row in self:
                if wanted in map(str, _at(row, key)):
                    return row
        hint = suggest(text, [str(name) for row in self for name in _at(row, "name")])
        raise Problem("unknown-reference", f'there is no card "{text}"', hint)

    def _select(self, keep: bool, test: str | None, wanted: Mapping[str, Any]) -> Pile:
        options = {
            field: list(value) if isinstance(value, list | tuple | range) else [value]
            for field, value in wanted.items()
        }
        for field, values in options.items():
            self._check_field(field)
            self._check_spelling(field, values)

        names = inner_names({**self._names, **names_in_use()}) if test else {}

        def matches(row: Any) -> bool:
            return all(
                any(value in values for value in _at(row, field))
                for field, values in options.items()
            ) and (test is None or holds(test, {**names, "card": row}))

        rows = stepping(self) if test else self
        return Pile([row for row in rows if matches(row) == keep], self._names, self._whole)

    def _weighted(self, field: str) -> list[tuple[Any, int]]:
        self._check_field(field)
        # `copies` is the weight itself: weighing it again would square it.
        return [
            (value, 1 if field == "copies" else _copies(row))
            for row in self
            for value in _at(row, field)
            if not is_blank(value)
        ]

    def _numbers(self, field: str, *, needed: bool = False) -> list[tuple[Any, int]]:
        found = self._weighted(field)
        for value, _ in found:
            if not isinstance(value, int | float):
                raise Problem("expression-error", f'"{field}" holds "{value}", which is no number')
        if needed and not found:
            raise Problem("expression-error", f'no card here has a value for "{field}"')
        return found

    def _check_field(self, field: str) -> None:
        if self._whole and not any(True for row in self._whole for _ in _at(row, field)):
            known = {str(key) for row in self._whole if isinstance(row, dict) for key in row}
            hint = suggest(field, sorted(known))
            raise Problem("unknown-field", f'no card here has a field "{field}"', hint)

    def _check_spelling(self, field: str, wanted: list[Any]) -> None:
        """A word that no card has, but one nearly has, is a slip rather than an empty answer."""
        for word in wanted:
            if not isinstance(word, str) or not word or re.search(r"\d", word):
                continue
            if any(word == value for row in self._whole for value in _at(row, field)):
                continue
            known = {str(v).casefold(): v for row in self._whole for v in _at(row, field)}
            if near := difflib.get_close_matches(word.casefold(), known, n=1, cutoff=0.85):
                message = f'no card here has the {field} "{word}"'
                raise Problem("unknown-name", message, f'Did you mean "{known[near[0]]}"?')


def inner_names(names: Names) -> Names:
    """What a `where` test sees: the caller's names, with the caller's card as `outer`."""
    return {**names, "outer": names["card"]} if "card" in names else names


def record(card: Card, names: Names) -> Record:
    view = Record({key: viewed(value, names) for key, value in card.fields.items()})
    view.id, view.copies, view.private = card.id, card.copies, tuple(card.private)
    return view


def viewed(value: Any, names: Names) -> Any:
    """The value with each list of records in it made a Pile."""
    if isinstance(value, dict):
        return {key: viewed(item, names) for key, item in value.items()}
    if isinstance(value, list):
        items = [viewed(item, names) for item in value]
        is_table = items and all(isinstance(item, dict) for item in items)
        return Pile(items, names) if is_table else items
    return value


def _copies(row: Any) -> int:
    return row.copies if isinstance(row, Record) else 1


def _at(value: Any, path: str) -> Iterator[Any]:
    """The values at a dotted path, through any lists on the way."""
    if isinstance(value, list):
        for item in value or ([] if path else [""]):
            yield from _at(item, path)
    elif not path:
        yield value
    elif isinstance(value, dict):
        key, _, rest = (path, "", "") if path in value else path.partition(".")
        if key in value or (isinstance(value, Record) and key in ("id", "copies")):
            yield from _at(value[key], rest)


def _order(value: Any) -> tuple[bool, Any]:
    return (False, value) if isinstance(value, int | float) else (True, str(value))
