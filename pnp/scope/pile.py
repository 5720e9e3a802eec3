"""A list of cards or of a table's rows, with the few ways to filter and tally it."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, ClassVar

from pnp.diagnostics import KeyPath, Problem, did_you_mean, quoted, suggest
from pnp.expressions.budget import stepping
from pnp.expressions.names import Names, Record, names_in_use
from pnp.expressions.running import holds
from pnp.expressions.traced import as_cell
from pnp.model.card import Card
from pnp.model.cells import NO, Columns
from pnp.model.meaning import as_items, is_nothing, matches_field, number, same
from pnp.model.table import Table
from pnp.model.values import folded, is_blank, original, slug


class Pile(list[Any]):
    """Looping gives each card once; `count`, `sum`, `values` and `counts` weigh by copies."""

    NAMES: ClassVar[tuple[str, ...]] = (
        "count", "designs", "where", "without", "sum", "min", "max", "mean", "values",
        "distinct", "counts", "repeats", "card", "first",
    )  # fmt: skip

    def __init__(self, rows: Iterable[Any], names: Names, whole: Pile | None = None) -> None:
        super().__init__(rows)
        self._names = names
        # A filtered pile still knows the whole deck's fields, so even an empty one sees a slip.
        self._whole = self if whole is None else whole
        self._repeats: dict[str, list[Any]] = {}  # a check asks once for each card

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
        groups = ([value for field in fields for value in _at(row, field)] for row in self[::-1])
        found = {tuple(map(_identity, group)): group for group in groups}
        return sorted(found.values(), key=lambda group: [*map(_order, group)])

    def counts(self, field: str) -> dict[Any, int]:
        tally: dict[Any, int] = {}
        spelt: dict[Any, Any] = {}
        for written, copies in self._weighted(field):
            value = spelt.setdefault(_identity(written), written)
            tally[value] = tally.get(value, 0) + copies
        return {value: tally[value] for value in sorted(tally, key=_order)}

    def repeats(self, field: str) -> list[Any]:
        """The values that several cards have. Copies of one card are not several."""
        if field not in self._repeats:
            held = [value for value, copies in self._weighted(field) if copies]
            tally = Counter(map(_identity, held))
            self._repeats[field] = [
                value for value in self.counts(field) if tally[_identity(value)] > 1
            ]
        return list(self._repeats[field])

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
        for row in self:
            if any(same(name, reference) for name in _at(row, "name")):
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
                any(matches_field(value, one) for value in _at(row, field) for one in values)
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
        found = [(number(v), copies) for v, copies in self._weighted(field) if not is_nothing(v)]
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
            if not isinstance(word, str) or is_blank(word) or re.search(r"\d", word):
                continue
            if any(matches_field(value, word) for row in self._whole for value in _at(row, field)):
                continue
            held = (value for row in self._whole for value in _at(row, field))
            known = {folded(v): original(v) for value in held for v in as_items(value)}
            if near := difflib.get_close_matches(folded(word), known, n=1, cutoff=0.85):
                message = f'no card here has the {field} "{word}"'
                raise Problem("unknown-name", message, did_you_mean(word, known[near[0]]))


def inner_names(names: Names) -> Names:
    """What a `where` test sees: the caller's names, with the caller's card as `outer`."""
    return {**names, "outer": names["card"]} if "card" in names else names


def records(cards: Iterable[Card], names: Names) -> list[Record]:
    columns = Columns(cards := list(cards))
    return [record(card, names, columns) for card in cards]


def record(card: Card, names: Names, columns: Columns, *, drawn: bool = False) -> Record:
    """`columns` are those of its deck. The values of the card that is `drawn` are traced."""
    owner = None if drawn else card

    def cell(value: Any, path: KeyPath) -> Any:
        return as_cell(value, path, columns[path], owner)

    view = Record({key: _viewed(value, (key,), names, cell) for key, value in card.fields.items()})
    view.id, view.copies, view.private = card.id, card.copies, tuple(card.private)
    view.name_field = card.name_field
    return view


def viewed(value: Any, names: Names) -> Any:
    """The game's `values`, in which `no` is false, with each list of records made a Pile."""
    card = Card("values", value)
    columns = Columns([card])

    def cell(value: Any, path: KeyPath) -> Any:
        says_no = isinstance(value, str) and value.isalpha() and folded(value) in NO
        return as_cell(value, path, columns[path], card) if says_no else value

    return _viewed(value, (), names, cell)


def _viewed(value: Any, path: KeyPath, names: Names, cell: Callable[[Any, KeyPath], Any]) -> Any:
    if isinstance(value, dict):
        return {key: _viewed(item, (*path, str(key)), names, cell) for key, item in value.items()}
    if isinstance(value, list):
        items = [_viewed(item, (*path, index), names, cell) for index, item in enumerate(value)]
        is_table = items and all(isinstance(item, dict) for item in items)
        return Pile(items, names) if is_table else items
    return cell(value, path)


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


def _identity(value: Any) -> Any:
    """What the spellings of one value have in common."""
    return folded(value) if isinstance(value, str) else value


class TableView(Pile):
    NAMES: ClassVar[tuple[str, ...]] = (*Pile.NAMES, "row")

    def __init__(self, name: str, rows: Iterable[Card], names: Names) -> None:
        super().__init__(records(rows, names), names)
        self._name = name
        self._by_key: dict[Any, list[Any]] = {}
        for row in self:
            self._by_key.setdefault(str(original(next(iter(row.values()), ""))), []).append(row)

    def row(self, key: object) -> Any:
        """The one row with this in its first column, or else with this id."""
        text = str(original(key))
        rows = self._by_key.get(text) or [row for row in self if row.id == text]
        rows = rows or [row for row in self if same(next(iter(row.values()), ""), key)]
        if len(rows) == 1:
            return rows[0]
        if rows:
            message = f'the table "{self._name}" has {len(rows)} rows for {quoted(text)}'
            raise Problem("expression-error", message, "Choose among them with `where(…)`.")
        hint = suggest(text, self._by_key) or "A row is found by its first column."
        message = f'the table "{self._name}" has no row {quoted(text)}'
        raise Problem("unknown-reference", message, hint)


def table_views(tables: Mapping[str, Table], names: Names) -> dict[str, TableView]:
    return {name: TableView(name, table.deck.cards, names) for name, table in tables.items()}
