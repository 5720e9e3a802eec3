"""Data that is looked up, and never printed."""

from __future__ import annotations

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, PrivateAttr

from pnp.model.deck import Deck, DeclaredField
from pnp.model.reading import Reading


class Table(Reading):
    """Data that templates, checks and the rulebook look up. It never prints."""

    cards_from: str | list[dict[str, Any]] = Field(
        alias="rows", description="A file, or a list of rows."
    )
    fields: dict[str, DeclaredField] = Field(
        default_factory=dict, description="Rules for what each field may hold."
    )

    _loaded: Deck | None = PrivateAttr(None)

    @property
    def deck(self) -> Deck:
        """The table as the readers and the checks take it: a deck with a card for each row."""
        return self._loaded or Deck().model_copy(update=dict(self))

    def with_rows(self, deck: Deck) -> Self:
        table = self.model_copy()
        table._loaded = deck
        return table


def _rows_alone(value: object) -> object:
    return {"rows": value} if isinstance(value, str | list) else value


DeclaredTable = Annotated[
    Table,
    BeforeValidator(_rows_alone, json_schema_input_type=Table | str | list[dict[str, Any]]),
]
