"""Cards against their deck's `fields:` and `count:`."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from pnp import limits
from pnp.checks.subjects import at_field, cards_in_play, listing
from pnp.diagnostics import Diagnostic, KeyPath, Report, plural, quoted, suggest
from pnp.loading.fields import kind_of
from pnp.model.card import Card
from pnp.model.deck import FieldRule
from pnp.model.game import Game
from pnp.model.values import Boolean, is_blank, typed

Fault = tuple[str, str, str]  # code, message, hint

_KINDS: dict[str, tuple[Any, str]] = {
    "text": (str, "text"),
    "file": (str, "a file's name"),
    "integer": (int, "a whole number"),
    "number": (int | float, "a number"),
    "boolean": (Boolean, "true or false"),
    "list": (list, "a list"),
    "record": (dict, "a record with fields of its own"),
}
_SUGGESTIONS = 50  # each is a search through every name of a deck


def check_fields(game: Game, damaged: set[str], report: Report) -> set[str]:
    """Gives the names of the fields in which a value is missing or of the wrong kind."""
    checker = _FieldChecker(game, damaged, report)
    for name, deck in game.piles_and_tables.items():
        for key, rule in deck.fields.items():
            checker.declaration(name, rule, (game.section_of(name), name, "fields", key))
            checker.column(name, key, rule)
        count = sum(card.copies for card in deck.cards)
        if deck.count is not None and count != deck.count:
            message = f'"{name}" has {plural(count, "card")}, but its count is {deck.count}'
            hint = "Mend the cards' copies or the count. `pnp list` shows what was read."
            span = game.span(game.section_of(name), name, "count")
            report.add(Diagnostic("error", "wrong-count", message, span, hint, name))
    return checker.unusable


def declared_values(
    value: Any, rule: FieldRule, path: KeyPath
) -> Iterator[tuple[KeyPath, Any, FieldRule]]:
    """A value with its rule, and then each one nested in it that has a rule too."""
    yield path, value, rule
    if isinstance(value, list) and rule.items:
        for index, item in enumerate(value):
            yield from declared_values(item, rule.items, (*path, index))
    elif isinstance(value, dict):
        for key, inner in (rule.fields or {}).items():
            yield from declared_values(value.get(key, ""), inner, (*path, key))


class _FieldChecker:
    def __init__(self, game: Game, damaged: set[str], report: Report) -> None:
        self.unusable: set[str] = set()
        self._game, self._damaged, self._report = game, damaged, report
        self._decks = game.piles_and_tables
        rows = {name: list(table.deck.cards) for name, table in game.tables.items()}
        self._cards = cards_in_play(game) | rows
        self._targets = cache(self._names_in)
        self._hints: dict[tuple[str, tuple[str, ...]], str] = {}
        self._matches: dict[tuple[str, str], bool] = {}  # by pattern and value

    def declaration(self, pile: str, rule: FieldRule, place: KeyPath) -> None:
        def refuse(key: str, code: str, message: str, hint: str) -> None:
            span = self._game.span(*place, key)
            self._report.add(Diagnostic("error", code, message, span, hint, pile))

        known = [*self._decks, *self._game.dice]
        for target in rule.refers_to or ():
            if target not in known and target not in self._damaged:
                hint = suggest(target, known) or f"The names here are {listing(known)}."
                refuse("refers_to", "unknown-reference", f'there is no deck "{target}"', hint)
        if rule.items:
            self.declaration(pile, rule.items, (*place, "items"))
        for key, inner in (rule.fields or {}).items():
            self.declaration(pile, inner, (*place, "fields", key))

    def column(self, pile: str, key: str, rule: FieldRule) -> None:
        cards = self._cards[pile]
        # A declared quantity is not among a card's fields.
        values = [card.fields.get(key, card.copies) for card in cards]
        if rule.required and len(cards) > 1 and all(map(is_blank, values)):
            self._absent(pile, key)
            return
        self._match_patterns(pile, key, rule, values)
        seen: dict[tuple[int, str], Card] = {}
        for card, whole in zip(cards, values, strict=True):
            for path, value, own in declared_values(whole, rule, (key,)):
                for fault in self._faults(value, own, card, seen):
                    self._report.add(at_field(pile, card, path, *fault))
                    if fault[0] in ("missing-field", "invalid-field"):
                        self.unusable.update(step for step in path if isinstance(step, str))

    def _match_patterns(self, pile: str, key: str, rule: FieldRule, values: list[Any]) -> None:
        """Judge a whole column at once, and report a pattern that takes too long over it."""
        asked: dict[str, dict[str, None]] = {}
        for whole in values:
            for _, value, own in declared_values(whole, rule, (key,)):
                if own.pattern and not is_blank(value):
                    asked.setdefault(own.pattern, {}).update(dict.fromkeys(map(str, _items(value))))
        for pattern, texts in asked.items():
            verdicts = match_all(pattern, list(texts))
            self._matches |= {(pattern, text): verdict for text, verdict in verdicts.items()}
            if unjudged := [text for text in texts if text not in verdicts]:
                message = f"the pattern {pattern} takes over {limits.PATTERN_SECONDS:g} seconds"
                message += f" to checker {quoted(unjudged[0])}"
                hint = r"Let it match in one way only: [\w ]+ for (\w+ ?)+, [\s\S]* for (.|\s)*."
                span = self._game.span(self._game.section_of(pile), pile, "fields", key, "pattern")
                self._report.add(Diagnostic("error", "invalid-value", message, span, hint, pile))

    def _absent(self, pile: str, key: str) -> None:
        deck = self._decks[pile]
        self.unusable.add(key)
        others = [str(name) for name in deck.cards[0].fields if name not in deck.fields]
        hint = suggest(key, others) or "Fill it in, or declare it with `required: false`."
        span = self._game.span(self._game.section_of(pile), pile, "fields", key)
        message = f'no card of "{pile}" has the required field "{key}"'
        self._report.add(Diagnostic("error", "missing-field", message, span, hint, pile))

    def _faults(
        self, value: Any, rule: FieldRule, card: Card, seen: dict[tuple[int, str], Card]
    ) -> Iterator[Fault]:
        if is_blank(value):
            if rule.required:
                hint = "Fill it in, or declare it with `required: false`."
                yield "missing-field", "it is required, but blank", hint
            return
        kind = kind_of(rule)
        if kind and not isinstance(value, _KINDS[kind][0]):
            hint = "Mend the value, or the field's `type`."
            if isinstance(value, list | dict) and kind == "text":
                hint = "In YAML, put quotes round text that starts with { or [, or holds a colon."
            yield "invalid-field", f"{_described(value)} is not {_KINDS[kind][1]}", hint
            return
        yield from _range_faults(value, rule)
        for item in _items(value):
            yield from _wording_faults(item, rule)
            if rule.pattern and not self._matches.get((rule.pattern, str(item)), True):
                message = f"{_described(item)} does not match the pattern {rule.pattern}"
                yield "invalid-field", message, "The pattern must match the whole value."
            if rule.refers_to:
                yield from self._reference_faults(str(item), tuple(rule.refers_to))
            if rule.unique:
                same = str(item + 0 if isinstance(item, int | float) else item).casefold()
                if first := seen.get((id(rule), same)):
                    where = f" ({first.span})" if first.span else ""
                    message = f'{quoted(item)} is also on "{first.name}"{where}'
                    hint = "Change one of them. For several of one card, use `copies`."
                    yield "duplicate-value", message, hint
                seen.setdefault((id(rule), same), card)

    def _reference_faults(self, name: str, piles: tuple[str, ...]) -> Iterator[Fault]:
        targets = self._targets(piles)
        if targets is None or targets.get(name):
            return
        if name in targets:
            hint = "Give that card a copy, or refer to another."
            yield "unknown-reference", f"{quoted(name)} is left out: it has no copies", hint
            return
        if (name, piles) not in self._hints and len(self._hints) < _SUGGESTIONS:
            self._hints[name, piles] = suggest(name, targets)
        hint = self._hints.get((name, piles)) or "Write a card's name or its id."
        yield "unknown-reference", f"there is no {quoted(name)} in {' or '.join(piles)}", hint

    def _names_in(self, piles: tuple[str, ...]) -> Mapping[str, bool] | None:
        """Whether each name is in play; None if that cannot be known."""
        game, names = self._game, dict[str, bool]()
        for pile in piles:
            if pile in game.dice:
                keys = ("name", "text", "value", "icon")
                faces = game.die_faces(pile)
                names |= {str(face.fields.get(key, "")): True for face in faces for key in keys}
            elif pile in self._decks and pile not in self._damaged:
                for card in self._decks[pile].cards:
                    names |= {key: names.get(key, False) for key in (card.id, card.name)}
                names |= {key: True for card in self._cards[pile] for key in (card.id, card.name)}
            else:
                return None
        return names


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _range_faults(value: Any, rule: FieldRule) -> Iterator[Fault]:
    if rule.min is None and rule.max is None:
        return
    if isinstance(value, int | float):
        size, said = value, f"{value} is"
    elif isinstance(value, str) and rule.type is None:
        hint = "To limit the length of a text, declare the field with `type: text`."
        yield "invalid-field", f"{quoted(value)} is not a number", hint
        return
    else:
        size = len(value)
        said = f"it has {plural(size, 'character' if isinstance(value, str) else 'item')},"
    if rule.min is not None and size < rule.min:
        hint = "Mend the value, or the field's `min`."
        yield "invalid-field", f"{said} below the minimum of {rule.min:.15g}", hint
    if rule.max is not None and size > rule.max:
        hint = "Mend the value, or the field's `max`."
        yield "invalid-field", f"{said} above the maximum of {rule.max:.15g}", hint


def _wording_faults(value: Any, rule: FieldRule) -> Iterator[Fault]:
    if rule.one_of is not None and not _is_among(value, rule.one_of):
        hint = suggest(str(value), rule.one_of) or "Mend the value, or add it to `one_of`."
        yield "invalid-field", f"{_described(value)} is not one of {listing(rule.one_of)}", hint


def _is_among(value: Any, options: list[str]) -> bool:
    return value in options or (isinstance(value, int | float) and value in typed(options))


def _described(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a record"
    return quoted(value)


def match_all(pattern: str, values: Sequence[str]) -> dict[str, bool]:
    """Whether each value matches. If time runs out, the slow one and those after it are absent."""
    import regex

    compiled, verdicts = regex.compile(pattern), {}
    deadline = time.monotonic() + limits.PATTERN_SECONDS
    with suppress(TimeoutError):
        for value in values:
            left = max(deadline - time.monotonic(), 0)
            verdicts[value] = bool(compiled.fullmatch(value, timeout=left))
    return verdicts
