"""A card: free fields, with the place where each was written kept beside it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from pnp.diagnostics import KeyPath, Span, nearest_span


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    """Also a token, a board or a die's face. A field that is blank holds the empty string."""

    id: str
    fields: Mapping[str, Any]
    copies: int = 1
    span: Span | None = None
    spans: Mapping[KeyPath, Span] = field(default_factory=dict)
    name_field: str = "name"  # another, such as `title`, in a deck that has no `name`
    # The designer's own columns. They are apart from `fields`, so nothing prints them by mistake.
    private: Mapping[str, Any] = field(default_factory=dict)

    def with_private(self) -> Card:
        """The card as its designer sees it, with the private columns among its fields."""
        return replace(self, fields={**self.fields, **self.private}) if self.private else self

    @property
    def name(self) -> str:
        """What to call it in a message: its name, or its id when it has none."""
        return " ".join(str(self.fields.get(self.name_field, "")).split()) or self.id

    def span_of(self, *path: str | int) -> Span | None:
        return nearest_span(self.spans, path) or self.span

    def scalars(self) -> Iterator[tuple[KeyPath, Any]]:
        """Every single value, nested ones included, with its path."""
        return _scalars(self.fields, ())


def _scalars(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, Any]]:
    if isinstance(value, list):
        for index, item in enumerate(value):
            yield from _scalars(item, (*path, index))
    elif isinstance(value, Mapping):
        for key, item in value.items():
            yield from _scalars(item, (*path, str(key)))
    else:
        yield path, value
