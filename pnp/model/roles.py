"""What each of a deck's fields is for, as loading found it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from pnp.model.card import Card

Use = Literal["prints", "steers", "id", "private"]

FLASHCARD = "flashcard"  # the bundled template that sets a few words large, on either side


class Derived(NamedTuple):
    """A field that a design is given in another form than it was typed: `orc` as `art/orc.png`."""

    field: str
    values: Mapping[str, str]  # any other value stays as it is


@dataclass(frozen=True)
class View:
    """How the design of one side sees a card."""

    names: Mapping[str, str] = field(default_factory=dict)  # field -> the design's name for it
    omitted: frozenset[str] = frozenset()  # fields
    derived: Mapping[str, Derived] = field(default_factory=dict)  # by the design's name
    listed: frozenset[str] = frozenset()  # the design's names for lists that are shown as lines
    lines: tuple[str, ...] = ()  # fields that together are the `text`

    def of(self, card: Card) -> Card:
        names, omitted = self.names, self.omitted
        if not (names or omitted or self.derived or self.listed or self.lines):
            return card
        fields = {
            names.get(key, key): one for key, one in card.fields.items() if key not in omitted
        }
        spans = {
            (names.get(str(at[0]), at[0]), *at[1:]): span
            for at, span in card.spans.items()
            if at and at[0] not in omitted
        }
        for name, (source, values) in self.derived.items():
            value = card.fields.get(source, "")
            fields[name] = values.get(str(value), value)
            if span := card.spans.get((source,)):
                spans[name,] = span
        if self.lines:
            fields["text"] = "\n".join(
                filter(None, (str(fields.pop(key, "")) for key in self.lines))
            )
            if span := card.spans.get(self.lines[:1]):
                spans["text",] = span
        for name in self.listed:
            if isinstance(items := fields.get(name), list):
                fields[name] = "\n".join(map(_line, items))
        name_field = names.get(card.name_field, card.name_field)
        return replace(card, fields=fields, spans=spans, name_field=name_field)


def _line(record: Any) -> str:
    """`**Rage:** Hit twice. (cost 2)`, for a record with a name, a text and a cost."""
    if not isinstance(record, Mapping):
        return ", ".join(map(_line, record)) if isinstance(record, list) else str(record)
    rest = {str(key): _line(value) for key, value in record.items() if value != ""}
    name, text = (
        next((rest.pop(key) for key in list(rest) if key.lower() in keys), "")
        for keys in (("name", "title"), ("text", "description", "effect", "desc"))
    )
    others = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in rest.items())
    parts = (
        name and f"**{name}{':' * bool(text)}**",
        text,
        f"({others})" if others and (name or text) else others,
    )
    return " ".join(filter(None, parts))


@dataclass(frozen=True)
class Roles:
    front: View = field(default_factory=View)
    back: View = field(default_factory=View)  # for a back that pnp makes of a card's own fields
    on_back: tuple[str, ...] = ()  # those fields
    back_template: str = FLASHCARD
    labels: Mapping[str, str] = field(default_factory=dict)  # by the designs' names
    uses: Mapping[str, Use] = field(default_factory=dict)  # of the fields that do not just print
