"""`generate:`: a record for each combination of a rule's values."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pnp import limits
from pnp.diagnostics import GameError, Problem, Report, Span
from pnp.expressions.names import Names, Record
from pnp.expressions.running import holds, interpolate
from pnp.expressions.traced import as_cell
from pnp.loading.axes import (
    Axis,
    Combination,
    Value,
    is_series,
    report_items,
    report_single,
    series,
    too_many,
)
from pnp.loading.fields import convert, tidy
from pnp.loading.headings import field_name
from pnp.loading.infer.values import whole_number
from pnp.loading.records import CardFile, RawCard, subtree
from pnp.loading.translations import split_key
from pnp.model.card import Card
from pnp.model.cells import Columns
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.table import Table
from pnp.parsing.validation import validate
from pnp.parsing.yamltree import Tree
from pnp.scope.pile import table_views, viewed
from pnp.storage.files import digest

COPIES, _WHERE = "copies", "where"
_ALIASES = {"copies": COPIES, "qty": COPIES, "quantity": COPIES, "where": _WHERE}


@dataclass(frozen=True)
class RuleScope:
    """What a rule may look up. The same cards are made in every language."""

    tables: Mapping[str, Table]  # as first written
    names: Names
    translated: Names  # for the likes of `name@fr`


@dataclass
class _Rule:
    span: Span
    axes: list[Axis] = field(default_factory=list)
    steps: dict[str, tuple[str, Span]] = field(default_factory=dict)  # all else, in its order

    @property
    def fields(self) -> list[str]:
        """Those that have several values."""
        return [name for axis in self.axes for name in axis.fields]

    @cached_property
    def columns(self) -> Columns:
        """Each such field with all its values, by which one of them is known for a "no"."""
        texts = {name: [v.text for v in axis.values] for axis in self.axes for name in axis.fields}
        return Columns([Card("", texts)])


def names_at_loading(game: Game, tables: Mapping[str, Table]) -> Names:
    """What a rule or a formula sees of a game whose decks are not there yet."""
    names: dict[str, Any] = {"strings": dict(game.strings)}
    names["values"] = viewed(game.values, names)
    names["tables"] = table_views(tables, names)
    return names


def generated_records(tree: Tree, deck: Deck, scope: RuleScope, report: Report) -> CardFile:
    """Each record has its `copies` and its `id`. Raises Problem, or GameError for several."""
    trees = [tree]
    if isinstance(tree.value, list):
        trees = [subtree(tree, rule, index) for index, rule in enumerate(tree.value)]
    file = CardFile([], {})
    for one in trees:
        rule = _read_rule(one, scope.tables, report)
        records = list(_records(rule, deck, scope))
        if not records:
            hint = "Each combination must pass `where`, and a choice needs enough values."
            span = rule.steps[_WHERE][1] if _WHERE in rule.steps else rule.span
            raise Problem("no-cards", "this rule makes no cards", hint, span)
        file.records += records
        if len(file.records) > limits.TOTAL_COPIES:
            message = f"there are over {limits.TOTAL_COPIES:,} cards"
            raise Problem("limit-exceeded", message, span=rule.span)
        file.keys |= {key: records[0].spans.get((key,), rule.span) for key in records[0].values}
    _name_cards(file.records)
    return file


def _read_rule(tree: Tree, tables: Mapping[str, Table], report: Report) -> _Rule:
    rule = _Rule(tree.spans[()])
    for key, value in tree.value.items() if isinstance(tree.value, dict) else ():
        span = tree.spans.get((key,), rule.span)
        fields = tuple(filter(None, map(str.strip, key.split(","))))
        is_single = len(fields) == 1 and isinstance(value, str) and not is_series(value)
        if is_single:
            fields = (_ALIASES.get(field_name(key)) or str(key),)
        taken = {*rule.steps, *rule.fields}
        if twice := [name for at, name in enumerate(fields) if name in {*taken, *fields[:at]}]:
            raise Problem("duplicate-key", f'this rule sets "{twice[0]}" twice', span=span)
        if is_single:
            rule.steps[fields[0]] = tidy(value), span
        else:
            rule.axes.append(_axis(key, fields, tree, tables))
            report_items(rule.axes[-1].values, span, report)
    if not rule.axes:
        hint = "Give a field several values, as in `suit: [hearts, clubs]` or `rank: 1..13`."
        raise Problem("invalid-value", "this rule has no list or range", hint, rule.span)
    if (count := math.prod(axis.size for axis in rule.axes)) > limits.REPEAT_ITEMS:
        raise too_many(count, rule.span)
    for key, (text, span) in rule.steps.items():
        if key != _WHERE:
            report_single(key, text, span, rule.fields, report)
        if field_name(key) == "count" and COPIES not in rule.steps:
            hint = "If it is, call it `copies`. If it is not, add `copies: 1` to the rule."
            message = f'"{key}" looks like the number of copies, but is a field of the cards'
            report.error("possible-quantity", message, span, hint)
    return rule


def _axis(key: str, fields: tuple[str, ...], tree: Tree, tables: Mapping[str, Table]) -> Axis:
    value, span = tree.value[key], tree.spans.get((key,))
    if not fields or {*fields} & {COPIES, _WHERE, "id"} or split_key(key)[1]:
        hint = 'Give it one value, or work it out: "{{ 2 if rank == 1 else 1 }}".'
        hint = "Join several tests with `and`." if key == _WHERE else hint
        raise Problem("invalid-value", f'"{key}" cannot have several values', hint, span)
    if not isinstance(value, dict):
        return Axis(fields, series(value, (key,), tree.spans, tables))
    faults = Report()
    if not (choice := validate(Combination, value, tree.spans, faults, (key,))):
        raise GameError(faults)
    values = series(choice.values, (key, "from"), tree.spans, tables)
    return Axis(fields, values, choice.repeats, choice.ordered)


def _records(rule: _Rule, deck: Deck, scope: RuleScope) -> Iterator[RawCard]:
    """A combination that comes up twice is one record, with twice the copies."""
    picks = itertools.product(*(_picks(axis) for axis in rule.axes))
    for parts, times in Counter(picks).items():
        chosen = dict(zip(rule.fields, itertools.chain(*parts), strict=True))
        if values := _filled_in(rule, chosen, deck, scope):
            spans = {(key,): span for key, (_, span) in rule.steps.items()}
            spans |= {(key,): value.span or rule.span for key, value in chosen.items()}
            each = values.get(COPIES) or str(deck.copies)
            count = whole_number(each)
            values[COPIES] = each if count is None else str(count * times)
            values.setdefault("id", "-".join(value.word for value in chosen.values()))
            yield RawCard(values, rule.span, spans)  # type: ignore[arg-type]


def _picks(axis: Axis) -> Iterator[tuple[Value, ...]]:
    """A value that is listed again stands for its first mention, in that one's place."""
    places: dict[str, int] = {}
    for at, value in enumerate(axis.values):
        places.setdefault(value.text, at)
    for pick in axis.picks():
        chosen = [places[value.text] for value in pick]
        yield tuple(axis.values[at] for at in (chosen if axis.ordered else sorted(chosen)))


def _filled_in(
    rule: _Rule, chosen: Mapping[str, Value], deck: Deck, scope: RuleScope
) -> dict[str, Any] | None:
    """The card's fields as text; None if `where` leaves it out."""
    values: dict[str, Any] = {}
    card = Record()

    def keep(key: str, text: str) -> None:
        values[key] = text
        value = convert(text, deck.fields.get(key), (key,), lambda *_: None)
        card[key] = as_cell(value, (key,), rule.columns[(key,)], None)

    for key, value in chosen.items():
        keep(key, value.text)
    for key, (text, span) in rule.steps.items():
        outer = scope.translated if split_key(key)[1] else scope.names
        names = {**outer, "card": card, **card}
        with _blaming(key, chosen, span):
            if key != _WHERE:
                keep(key, tidy(str(interpolate(text, names))) if "{" in text else text)
            elif not holds(text.removeprefix("{{").removesuffix("}}") or "true", names):
                return None
    return values


@contextmanager
def _blaming(key: str, chosen: Mapping[str, Value], span: Span) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        case = ", ".join(f"{name} = {value.text}" for name, value in chosen.items())
        problem.message, problem.span = f"`{key}`, for {case}: {problem.message}", span
        raise


def _name_cards(records: list[RawCard]) -> None:
    """Ids that were made alike from unlike values, as `1.5` and `1,5` are, get an ending."""
    shared = Counter(record.values["id"] for record in records)
    for record in records:
        if shared[record.values["id"]] > 1 and ("id",) not in record.spans:
            content = [item for item in record.values.items() if item[0] != COPIES]
            first_written = [item for item in content if not split_key(item[0])[1]]
            record.values["id"] += f"-{digest(repr(first_written))[:8]}"
