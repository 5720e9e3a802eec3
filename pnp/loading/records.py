"""What every reader of card files gives: records of text under their keys as typed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pnp import limits
from pnp.diagnostics import KeyPath, Problem, Report, Span, nearest, suggest
from pnp.loading.skipping import skipped_keys
from pnp.model.deck import Deck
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


def tree_records(tree: Tree, deck: Deck, report: Report) -> CardFile | None:
    """The cards of a YAML or JSON list, which may stand under a key. Raises Problem."""
    file = CardFile([], {})
    if isinstance(tree.value, dict) and (found := _card_list(tree, deck.key)):
        file.reading.append(f'cards under "{".".join(found[0])}"')
        file.guessed = not deck.key and len(tree.value) > 1
        tree = subtree(tree, found[1], *found[0])
    if tree.value == "":
        return CardFile([], {})
    if not isinstance(tree.value, list):
        hint = "Start each card with a dash, as in `- name: Orc`."
        if isinstance(tree.value, dict) and _is_a_game(tree.value):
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
    for index, values in enumerate(tree.value):
        span = tree.spans[index,]
        if not isinstance(values, dict):
            hint = "Write its fields as `key: value`, as in `- name: Orc`."
            report.error("invalid-value", "this card is not a mapping of fields", span, hint)
            continue
        file.records.append(RawCard(values, span, spans[index]))
        for key in values:
            file.keys.setdefault(key, spans[index].get((key,), span))
    for key in skipped_keys(deck.skip, file.keys) if file.keys else ():
        del file.keys[key]
        for record in file.records:
            record.values.pop(key, None)
    return file


def _card_list(tree: Tree, key: str | None) -> tuple[tuple[str, ...], list[Any]] | None:
    """The list that `key` names or, with no key, the only list of mappings; and its path."""
    lists = {".".join(path): (path, items) for path, items in _lists(tree.value, ())}
    filled = [name for name, (_, items) in lists.items() if items and isinstance(items[0], dict)]
    choices = f"The lists of cards are under {', '.join(filled[:12])}." if filled else ""
    if key:
        if key not in lists:
            hint = f"{suggest(key, lists)} {choices}".strip()
            raise Problem("unknown-key", f'`key` names "{key}", and there is no such list', hint)
        return lists[key]
    if len(tree.value) == 1 and list(tree.value.values()) == [[]]:
        return next(iter(lists.values()))
    if not filled or (_is_a_game(tree.value) and filled != list(tree.value)):
        return None
    if len(filled) > 1:
        hint = f"{choices} Name one: `key: {filled[0]}` on the deck, or --key {filled[0]}."
        message = f"this file holds {len(filled):,} lists that could be the cards"
        raise Problem("invalid-value", message, hint, tree.spans[()])
    return lists[filled[0]]


def _lists(
    mapping: dict[str, Any], path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    for key, value in mapping.items():
        if isinstance(value, list):
            yield (*path, key), value
        elif isinstance(value, dict):
            yield from _lists(value, (*path, key))


def _is_a_game(mapping: dict[str, Any]) -> bool:
    return any(nearest(key, ["decks"]) for key, value in mapping.items() if isinstance(value, dict))
