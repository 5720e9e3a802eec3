"""The values that a `generate:` rule runs through, and those that look like a mistyped range."""

from __future__ import annotations

import itertools
import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import Field

from pnp import limits
from pnp.diagnostics import KeyPath, Problem, Report, Span, nearest_span, quoted, suggest
from pnp.loading.fields import tidy
from pnp.model.base import Settings
from pnp.model.table import Table
from pnp.model.values import slug

_END = r"[+\-−]?[0-9]{1,9}|[^\W\d_]"
_RANGE = re.compile(rf"({_END}) *(?:\.\.\.?|…) *({_END})(?: +step +([0-9]{{1,9}}))?")
_TABLE = re.compile(r"tables\.(\S+)")
_DASHED = re.compile(r"\d+ *(?:-|–|to) *\d+")
_DOTTED = re.compile(r"\S+ *\.\.+ *\S+(?: +\w+ +[\d.]+)?|range\(.*\)")
_LISTED = re.compile(r"[\w-]+(?: *, *[\w-]+)+")
_TEST = r"[<>]=?|[=!]=|=| (?:not )?in \["
_SUM = r"[-+*/%]"
_RANGES = "A range is like 1..13 or 0..50 step 10, in whole numbers"
_KEEP = "If it is meant, put it in quotes."


class Combination(Settings):
    """Several fields that are filled from one set of values."""

    values: Any = Field(alias="from")
    repeats: bool = False  # a value may be chosen more than once
    ordered: bool = False  # 1-2 and 2-1 are different cards


class Value(NamedTuple):
    text: str
    word: str  # its part of a card's id
    span: Span | None


@dataclass(frozen=True)
class Axis:
    fields: tuple[str, ...]
    values: list[Value]
    repeats: bool = False
    ordered: bool = False

    @property
    def size(self) -> int:
        values, taken = len(self.values), len(self.fields)
        if self.ordered:
            return int(values**taken) if self.repeats else math.perm(values, taken)
        return math.comb(values + taken - 1 if self.repeats else values, taken)

    def picks(self) -> Iterable[tuple[Value, ...]]:
        values, taken = self.values, len(self.fields)
        if self.ordered and self.repeats:
            return itertools.product(values, repeat=taken)
        if self.repeats:
            return itertools.combinations_with_replacement(values, taken)
        return (itertools.permutations if self.ordered else itertools.combinations)(values, taken)


def is_series(value: object) -> bool:
    """Whether it stands for several values."""
    if isinstance(value, str):
        return bool(_RANGE.fullmatch(tidy(value)) or _TABLE.fullmatch(tidy(value)))
    return isinstance(value, list)


def series(
    value: Any, path: KeyPath, spans: Mapping[KeyPath, Span], tables: Mapping[str, Table]
) -> list[Value]:
    """The values of a list, a range or a table's first column. Raises Problem."""
    items = enumerate(value) if isinstance(value, list) else [(0, value)]
    found: list[Value] = []
    for index, item in items:
        span = nearest_span(spans, (*path, index))
        if not isinstance(item, str):
            hint = "Put the details in a table, and look them up with `tables.NAME.row(value)`."
            raise Problem("invalid-value", "a rule's list holds only single values", hint, span)
        if match := _TABLE.fullmatch(text := tidy(item)):
            found += _first_column(match[1], tables, span)
        else:
            found += (Value(one, _word(one), span) for one in _expanded(text, span))
        if len(found) > limits.REPEAT_ITEMS:
            raise too_many(len(found), span)
    if not found:
        message = "this list is empty, so the rule makes no cards"
        raise Problem("no-cards", message, span=nearest_span(spans, path))
    return found


def too_many(count: int, span: Span | None) -> Problem:
    number = f"{count:,}" if count < 10**15 else "far too many"
    message = f"this rule has {number} combinations; the limit is {limits.REPEAT_ITEMS:,}"
    return Problem("limit-exceeded", message, "The limit applies before `where`.", span)


def _expanded(text: str, span: Span | None) -> list[str]:
    if not (match := _RANGE.fullmatch(text)):
        return [text]
    first, last = (end.replace("−", "-") for end in match.group(1, 2))
    letters, step = first.isalpha(), int(match[3] or 1)
    if letters != last.isalpha() or first.isupper() != last.isupper() or not step:
        hint = "A range is like 1..13, A..F or 0..100 step 10. A list may mix them: [A, 2..10, J]."
        raise Problem("invalid-value", f"{quoted(text)} is not a range", hint, span)
    start, end = map(ord if letters else int, (first, last))
    numbers = range(start, end + 1, step) if start <= end else range(start, end - 1, -step)
    if len(numbers) > limits.REPEAT_ITEMS:
        raise too_many(len(numbers), span)
    if letters:
        return [letter for letter in map(chr, numbers) if letter.isalpha()]
    width = len(first) if first.startswith("0") else 0
    sign = "+" if "+" in first + last else ""
    return [f"{number:{sign if number else ''}0{width or 1}}" for number in numbers]


def _first_column(name: str, tables: Mapping[str, Table], span: Span | None) -> list[Value]:
    spelt = {key.replace("-", "_"): table for key, table in tables.items()}
    if (table := tables.get(name) or spelt.get(name)) is None:
        hint = suggest(name, tables) or "Name it under `tables:`."
        raise Problem("unknown-name", f'there is no table "{name}"', hint, span)
    texts = [(str(row.fields[row.name_field]), row) for row in table.deck.cards]
    return [Value(text, _word(text), row.span_of(row.name_field)) for text, row in texts if text]


def _word(text: str) -> str:
    """`Hearts` gives `hearts`, `-1` `minus-1` and `♥` `black-heart-suit`."""
    signed = re.sub(r"^[-−](?=\d)", "minus ", text)
    return slug(signed) or slug(" ".join(unicodedata.name(c, "") for c in text[:3])) or "blank"


def report_single(key: str, text: str, span: Span, fields: Collection[str], report: Report) -> None:
    """For a value that every card gets. `fields` are those of the rule."""
    if _is_quoted(text, span):
        return
    name = "|".join(map(re.escape, fields))
    if re.search(rf"(?<!\w)(?:{name}) *(?:{_TEST})", text):
        hint = "To keep only the cards that pass this test, call it `where`."
    elif re.fullmatch(rf"(?:{name}|\d+)(?: *{_SUM} *(?:{name}|\d+))+", text) and re.search(
        name, text
    ):
        hint = f'To work it out, write "{{{{ {text} }}}}".'
    elif any(near.fullmatch(text) for near in (_DASHED, _DOTTED, _LISTED)):
        hint = f"{_RANGES}, and a list is like [a, b]."
    else:
        return
    message = f'every card gets {quoted(text)} as its "{key}"'
    report.error("invalid-value", message, span, f"{hint} {_KEEP}")


def report_items(values: Iterable[Value], place: Span, report: Report) -> None:
    """One such item is a slip, as in [A, 2-10, J]. Several are bands, as in [1-2, 3-4]."""
    near = [one for one in values if _DASHED.fullmatch(one.text) or _DOTTED.fullmatch(one.text)]
    span = near[0].span if len(near) == 1 else None
    if span and span.file == place.file and not _is_quoted(near[0].text, span):
        message = f"{quoted(near[0].text)} is one value, and not a range"
        report.error("invalid-value", message, span, f"{_RANGES}. {_KEEP}")


def _is_quoted(text: str, span: Span) -> bool:
    return (span.end or 0) - (span.start or 0) > len(text)
