"""A card file as records of text, under their keys as typed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp.diagnostics import Diagnostic, KeyPath, Span
from pnp.parsing.yamltree import Tree


@dataclass(slots=True)
class RawCard:
    values: dict[str, Any]
    span: Span
    spans: Mapping[KeyPath, Span]
    kinds: Mapping[str, str] | None = None  # of a workbook's cells that are not text

    def span_of(self, key: str) -> Span:
        return self.spans.get((key,), self.span)


@dataclass
class CardFile:
    records: list[RawCard]
    keys: dict[str, Span]  # headings or keys, each where it is first written
    is_table: bool = False
    title: str = ""  # of its tab or list, or else its file
    headings: dict[str, str] = field(default_factory=dict)  # of the keys that differ from theirs
    hidden: set[str] = field(default_factory=set)  # keys
    remarks: dict[str, list[Diagnostic]] = field(default_factory=dict)  # for the keys that print
    text: str = ""  # all of a YAML file, for the values that it may have misread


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
