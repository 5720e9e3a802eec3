"""The lists of cards in a YAML or JSON file, their records, and their misspelt keys."""

from __future__ import annotations

import difflib
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from pnp import limits
from pnp.diagnostics import KeyPath, Problem, Report, Span, did_you_mean, nearest, suggest
from pnp.loading.columns import FieldMap
from pnp.loading.infer import vocabulary as vocab
from pnp.loading.infer.rows import RowFilter
from pnp.loading.infer.values import has_words, is_code, is_sentence, mostly
from pnp.loading.plan import DeckPlan
from pnp.loading.records import CardFile, RawCard, subtree
from pnp.model.cells import is_slip
from pnp.model.deck import Deck
from pnp.parsing.yamltree import Tree

_DEPTH = 5
_OF_CARDS = vocab.CARD | vocab.LIST | vocab.WORD | vocab.QUESTION
_SUFFIX = re.compile(r"(_?\d+|_\w\w?)$")
_COMPARED = 200  # keys; comparing each with each is slow beyond that


def card_lists(tree: Tree) -> dict[str, KeyPath]:
    """The path of everything that may hold cards, by the `key` that names it."""
    if isinstance(tree.value, dict) and _is_a_game(tree.value):
        return {}
    return {_key_for(path): path for path in _lists(tree.value, ())}


def _key_for(path: KeyPath) -> str:
    """An empty key is `-`, as an empty setting would say nothing."""
    return ".".join(str(key) or "-" for key in path)


def list_path(tree: Tree, key: str | None) -> KeyPath:
    """Of the list that `key` names, or else of the first list of cards. Raises Problem."""
    lists = card_lists(tree)
    if not key or (isinstance(tree.value, list) and "" in lists):
        is_empty = isinstance(tree.value, dict) and list(tree.value.values()) == [[]]
        return (*tree.value,) if is_empty else likeliest_lists(tree, lists)[0][1] if lists else ()
    for path in tree.spans:
        if len(path) <= _DEPTH and _key_for(path) == key:
            return path
    choices = f"The lists of cards are under {', '.join(list(lists)[:12])}." if lists else ""
    hint = f"{suggest(key, lists)} {choices}".strip()
    raise Problem("unknown-key", f'`key` names "{key}", and there is no such list', hint)


def likeliest_lists(tree: Tree, lists: dict[str, KeyPath]) -> list[tuple[str, KeyPath]]:
    """Without those that only describe the others, such as a list of keywords or of sets."""
    keys = {name: vocab.words_of(name.rpartition(".")[2]) for name in lists}
    values = {name: value_at(tree, path) for name, path in lists.items()}
    used = {
        key
        for value in values.values()
        for card in _items(value)[:20]
        if isinstance(card, dict)
        for key in map(vocab.term, card)
    }
    own = [
        (name, path)
        for name, path in lists.items()
        if not any(word in vocab.NOTES_TAB or word in vocab.SPARE_TAB for word in keys[name])
        and not (any(word in vocab.CARD for other in keys.values() for word in other)
                 and "".join(keys[name]).removesuffix("s") in used - vocab.CARD.keys())
    ]  # fmt: skip
    return own or list(lists.items())


def list_title(tree: Tree, path: KeyPath) -> str:
    """Its key; or for the `cards` of a deck, that deck's name or key."""
    if len(path) < 2 or vocab.term(str(path[-1])) not in vocab.CARD:
        return " ".join(map(str, path[-2:] if len(path) > 2 else path[-1:]))
    holder = value_at(tree, path[:-1])
    name = holder.get(vocab.name_heading(holder) or "")
    return name if name and isinstance(name, str) else str(path[-2])


def value_at(tree: Tree, path: KeyPath) -> Any:
    value = tree.value
    for key in path:
        value = value[key]
    return value


def tree_records(tree: Tree, part: DeckPlan, path: KeyPath = ()) -> CardFile | None:
    """The cards that stand at `path`. None if they are no cards, which has been reported."""
    title = str(path[-1]) if path else PurePosixPath(tree.spans[()].file).stem
    file, report = CardFile([], {}, title=title), part.report
    tree = subtree(tree, value_at(tree, path), *path) if path else tree
    if tree.value == "":
        return file
    if not isinstance(tree.value, list) and not _is_keyed(tree.value, is_whole=not path):
        hint = "Start each card with a dash, as in `- name: Orc`."
        if isinstance(tree.value, dict) and _is_a_game(tree.value):
            hint = "If this file describes a whole game, name it game.yaml."
        report.error("invalid-value", "a card file must be a list of cards", tree.spans[()], hint)
        return None
    if len(tree.value) > limits.TOTAL_COPIES:
        message = f"there are over {limits.TOTAL_COPIES:,} cards"
        report.error("limit-exceeded", message, tree.spans[()])
        return None
    for record in _records(tree, part):
        file.records.append(record)
        for key in record.values:
            if key not in file.keys:
                file.keys[key] = record.span_of(key)
    _leave_out(file, part, tree.spans[()])
    return file


def _records(tree: Tree, part: DeckPlan) -> Iterator[RawCard]:
    """A card is a mapping of fields or a bare text; its key, if it has one, is its name."""
    items = tree.value if isinstance(tree.value, dict) else dict(enumerate(tree.value))
    spans: dict[str | int, dict[KeyPath, Span]] = {key: {} for key in items}
    for path, span in tree.spans.items():
        if len(path) > 1:
            spans[path[0]][path[1:]] = span
    texts = [item for item in items.values() if isinstance(item, str)]
    lone = "prompt" if mostly(is_sentence, texts, 0.2) else "word"
    has_names = any(vocab.name_heading(one) for one in items.values() if isinstance(one, dict))
    for key, values in items.items():
        span, own = tree.spans[key,], spans[key]
        if len(texts) == len(items) and not part.is_table:
            values = {"text" if isinstance(key, str) else lone: values}
            own = dict.fromkeys(((name,) for name in values), span)
        if not isinstance(values, dict):
            hint = "Write its fields as `key: value`, as in `- name: Orc`."
            part.report.error("invalid-value", "this card is not a mapping of fields", span, hint)
            continue
        if isinstance(key, str):
            field = "id" if has_names or key.isdecimal() else "name"
            values, own = {field: key, **values}, {(field,): span, **own}
        yield RawCard(dict(values), span, own)


def _leave_out(file: CardFile, part: DeckPlan, span: Span) -> None:
    deck, keys = part.deck, list(file.keys)
    if deck.skip_rows or deck.only_rows:
        rows = [one.values for one in file.records]
        stated = RowFilter(part, keys, vocab.name_heading(keys), rows, span)
        records, file.records = file.records, []
        for one in records:
            if why := stated.leaves_out(one.values):
                part.decide(
                    "row", str(one.span.line), "held back", "left out", f"`{why}` says so",
                    one.span, setting=why, stated=True, cells=len(one.values),
                )  # fmt: skip
            else:
                file.records.append(one)
    for key in sorted(part.columns_named("skip", deck.skip, keys)) if keys else ():
        cells = sum(bool(record.values.pop(key, None)) for record in file.records)
        part.decide(
            "column", key, "held back", "not read", "`skip` leaves it out", file.keys.pop(key),
            setting="skip", stated=True, cells=cells,
        )  # fmt: skip


def _items(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else list(value)


def _lists(value: Any, path: KeyPath) -> Iterator[KeyPath]:
    if isinstance(value, str) or not value or len(path) > _DEPTH:
        return
    items = _items(value)
    if isinstance(value, list) and all(isinstance(item, str) for item in items):
        is_called = not path or any(word in _OF_CARDS for word in vocab.words_of(str(path[-1])))
        is_worded = mostly(has_words, items) and not mostly(is_code, items)
        if is_worded and (is_called or len(items) > 7 or mostly(is_sentence, items[1:])):
            yield path
    elif not _holds_decks(items) and (isinstance(value, list) or _is_keyed(value, not path)):
        if any(isinstance(item, dict) for item in items):
            yield path
    elif isinstance(value, dict) and not path and all(map(_is_of_texts, items)):
        yield from ((key,) for key in value)
    else:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _lists(item, (*path, key))


def _is_of_texts(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, str) for one in value)


def _holds_decks(items: list[Any]) -> bool:
    """Whether these are decks or sets, each with its own `cards`."""
    return all(
        isinstance(item, dict)
        and any(
            isinstance(inner, list | dict) and vocab.term(key) in _OF_CARDS and _is_long(key, inner)
            for key, inner in item.items()
        )
        for item in items
    )


def _is_long(key: str, inner: Any) -> bool:
    """A card may have a short list of `answers` or `words` of its own."""
    is_mappings = any(isinstance(one, dict) for one in _items(inner))
    return (vocab.term(key) in vocab.CARD and is_mappings) or len(inner) > 12


def _is_keyed(value: Any, is_whole: bool) -> bool:
    """Whether a mapping has a card under each key: `Orc: {cost: 1}`, or `Orc: Hits hard.`"""
    if not isinstance(value, dict) or not value or _is_a_game(value):
        return False
    items = list(value.values())
    if all(isinstance(item, str) for item in items):
        is_a_card = any(map(vocab.has_role, value))
        return is_whole and len(items) > 2 and not is_a_card and mostly(is_sentence, items)
    if not all(isinstance(item, dict) for item in items):
        return False
    shared = {key for key, one in items[0].items() if isinstance(one, str)}
    alike = sum(1 for item in items[1:] if not shared.isdisjoint(item))
    return alike * 2 >= len(items) > 1 or (len(items) == 1 and is_whole and _is_flat(items[0]))


def _is_flat(card: dict[str, Any]) -> bool:
    return all(isinstance(one, str) for one in card.values()) and any(map(vocab.has_role, card))


def _is_a_game(mapping: dict[str, Any]) -> bool:
    """Whether it has decks as game.yaml has them, each with its `cards`."""
    return any(
        isinstance(decks, dict)
        and nearest(key, ["decks"])
        and any(isinstance(deck, dict) and "cards" in deck for deck in decks.values())
        for key, decks in mapping.items()
    )


def report_misspelt(file: CardFile, columns: FieldMap, deck: Deck, report: Report) -> None:
    """Report a key that one card has in place of a very similar one that belongs there."""
    uses = Counter(key for record in file.records for key in record.values)
    common = [key for key, count in uses.most_common(_COMPARED) if count > 1]
    expected = {key.casefold(): key for key in ("copies", "quantity", *deck.fields, *common)}
    meant = {columns.quantity, *deck.columns.values(), *expected.values()}
    lone = [(key, one) for one in file.records for key in one.values if uses[key] == 1]
    for key, record in lone[:_COMPARED]:
        if key in meant or "@" in key:
            continue
        lacking = [word for word, other in expected.items() if other not in record.values]
        for word in difflib.get_close_matches(key.casefold()[:100], lacking, n=1, cutoff=0.75):
            # `cost2` and `cost_b` are fields of their own, and `costs` is a slip.
            if not _is_variant(key.casefold(), word):
                span = record.spans.get((key,), record.span)
                message = f'only this card has "{key}", and it has no "{expected[word]}"'
                hint = did_you_mean(key, expected[word])
                is_sure = key.casefold() == word or is_slip(key.casefold(), word)
                (report.error if is_sure else report.warning)("unknown-key", message, span, hint)


def _is_variant(key: str, other: str) -> bool:
    return key != other and _SUFFIX.sub("", key) == _SUFFIX.sub("", other)
