"""A table as expressions see it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from pnp.diagnostics import Problem, quoted, suggest
from pnp.expressions.names import Names
from pnp.model.card import Card
from pnp.model.meaning import same
from pnp.model.table import Table
from pnp.model.values import original
from pnp.scope.pile import Pile, records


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
