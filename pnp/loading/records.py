"""What every reader of card files gives: records of text under their keys as typed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp import limits
from pnp.diagnostics import KeyPath, Report, Span, suggest
from pnp.parsing.yamltree import Tree


@dataclass(slots=True)
class RawCard:
    values: dict[str, Any]
    span: Span
    spans: Mapping[KeyPath, Span]


@dataclass
class CardFile:
    records: list[RawCard]
    keys: dict[str, Span]  # headings or keys, each where it is first written
    is_table: bool = False
    reading: list[str] = field(default_factory=list)  # how it was read, in phrases
    guessed: bool = False  # rows or sheets were passed over, which the user must be told
    hint: str = ""


class RenamedSpans(Mapping[KeyPath, Span]):
    """A record's spans under its fields' names. `sources` is shared by the whole deck."""

    __slots__ = ("_sources", "_spans")

    def __init__(self, spans: Mapping[KeyPath, Span], sources: Mapping[str, str]) -> None:
        self._spans, self._sources = spans, sources

    def __getitem__(self, path: KeyPath) -> Span:
        if not path:
            raise KeyError(path)
        return self._spans[self._sources[str(path[0])], *path[1:]]

    def __iter__(self) -> Iterator[KeyPath]:
        for name, source in self._sources.items():
            yield from ((name, *path[1:]) for path in self._spans if path[0] == source)

    def __len__(self) -> int:
        return sum(1 for _ in self)


def subtree(tree: Tree, value: Any, *path: str | int) -> Tree:
    """The part of a tree that stands at `path`."""
    depth = len(path)
    spans = {key[depth:]: span for key, span in tree.spans.items() if key[:depth] == path}
    return Tree(value, spans)


def tree_records(tree: Tree, report: Report) -> CardFile | None:
    """The cards of a YAML or JSON list, which may stand alone under one key such as `cards`."""
    if isinstance(tree.value, dict) and len(tree.value) == 1:
        ((key, value),) = tree.value.items()
        if isinstance(value, list) and all(isinstance(item, dict) for item in value):
            tree = subtree(tree, value, key)
    if tree.value == "":
        return CardFile([], {})
    if not isinstance(tree.value, list):
        hint = "Start each card with a dash, as in `- name: Orc`."
        if isinstance(tree.value, dict) and any(suggest(key, ["decks"]) for key in tree.value):
            hint = "If this file describes a whole game, name it game.yaml."
        report.error("invalid-value", "a card file must be a list of cards", tree.spans[()], hint)
        return None
    if len(tree.value) > limits.TOTAL_COPIES:
        message = f"there are over {limits.TOTAL_COPIES:,} cards"
        report.error("limit-exceeded", message, tree.spans[()])
        return None
    spans: list[dict[KeyPath, Span]] = [{} for _ in tree.value]
    for path, span in tree.spans.items():
        if len(path) > 1:
            spans[int(path[0])][path[1:]] = span
    file = CardFile([], {})
    for index, values in enumerate(tree.value):
        span = tree.spans[index,]
        if not isinstance(values, dict):
            hint = "Write its fields as `key: value`, as in `- name: Orc`."
            report.error("invalid-value", "this card is not a mapping of fields", span, hint)
            continue
        file.records.append(RawCard(values, span, spans[index]))
        for key in values:
            file.keys.setdefault(key, spans[index].get((key,), span))
    return file
