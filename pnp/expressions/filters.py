"""Jinja's filters and tests, and the functions on numbers, made to read cells as pnp does."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from functools import partial, wraps
from itertools import groupby
from typing import Any, NamedTuple

import jinja2
from jinja2.filters import make_attrgetter, make_multi_attrgetter

from pnp.expressions import bounds
from pnp.expressions.loops import indexed, looped
from pnp.expressions.messages import UNSUITED, unsuited
from pnp.expressions.names import Unknown, printable
from pnp.expressions.operators import COMPARISONS, calculate, formatted
from pnp.expressions.traced import derived
from pnp.model.cells import at_cell
from pnp.model.meaning import NUMBERS, is_nothing, number, rounded, spelt_number
from pnp.model.values import Translated, folded, is_blank, original

Function = Callable[..., Any]

# The filters that take a cell as a list; and those that do so only in a column of lists.
_OF_ITEMS = (
    "join sort unique map select reject selectattr rejectattr groupby batch slice sum min max"
)
_OF_ITEMS_OR_LETTERS = "length count first last list reverse"
_READERS: dict[str, Function] = dict.fromkeys(_OF_ITEMS.split(), looped)
_READERS |= dict.fromkeys(_OF_ITEMS_OR_LETTERS.split(), indexed)
_READERS |= dict.fromkeys(("mix", "ink", "wash", "pen"), original)
# What these make of a translation is still compared as what they make of its original.
RESPELLING = frozenset({"lower", "upper", "title", "capitalize", "trim", "strip", "replace"})
_SCIENTIFIC = re.compile(r"[+-]?[0-9.]+[eE][+-]?[0-9]+")


class _Group(NamedTuple):
    grouper: Any
    list: list[Any]


def adapted(name: str, function: Function) -> Function:
    """A filter that takes a cell for what it means, keeps its field, and fails in plain words."""
    at, read = int(hasattr(function, "jinja_pass_arg")), _READERS.get(name)

    @wraps(function)
    def run(*given: Any, **named: Any) -> Any:
        before, value, after = given[:at], given[at], given[at + 1 :]
        try:
            result = function(*before, read(value) if read else value, *after, **named)
            if isinstance(value, Translated) and name in RESPELLING:
                result = Translated.of(result, function(*before, original(value), *after, **named))
        except UNSUITED as error:
            raise unsuited(name, given[at:], error) from None
        return derived(result, given)

    return run


def _default(value: Any, default_value: Any = "", boolean: bool = False) -> Any:
    is_absent = isinstance(value, jinja2.Undefined) or is_blank(value)
    return default_value if is_absent or (boolean and not value) else value


def _round(value: Any, precision: int = 0, method: str = "common") -> Any:
    return value if is_nothing(value) else rounded(number(value), precision, method)


def _convert(kind: type, value: Any, default: Any = None, base: int = 10) -> Any:
    """`| int` and `| float`. A word is an error, unless a default is given for it."""
    if isinstance(value, str) and base != 10:
        return int(value, base)
    if isinstance(value, str) and _SCIENTIFIC.fullmatch(value):
        return kind(float(value))
    if default is not None and not isinstance(spelt_number(value), NUMBERS):
        return default
    return kind(number(value))


def _whole(value: Any) -> int:
    if (count := number(value)) != int(count):
        raise at_cell(value, "is not a whole number", "Round it first, with `| round`.")
    return int(count)


def _abs(value: Any) -> Any:
    return value if is_nothing(value) else abs(number(value))


@jinja2.pass_environment
def _sum(environment: Any, items: Iterable[Any], attribute: Any = None, start: Any = 0) -> Any:
    for value in map(make_attrgetter(environment, attribute), items):
        start = calculate("+", start, value)
    return start


def _extreme(choose: Function, items: Iterable[Any], of: Function = lambda item: item) -> Any:
    """Of two values a blank is 0, so `min(card.hp, 10)` is never 10. Of more, it is left out."""
    if len(items := list(items)) > 2:
        items = [item for item in items if not is_nothing(of(item))] or items
    if not items:
        return Unknown("No aggregated item")
    if any(isinstance(of(item), NUMBERS) for item in items):
        return choose(items, key=lambda item: number(of(item)))
    return choose(items, key=lambda item: _rank(of(item)))


def _extreme_filter(choose: Function) -> Function:
    @jinja2.pass_environment
    def extreme(
        environment: Any, items: Any, case_sensitive: Any = False, attribute: Any = None
    ) -> Any:
        return _extreme(choose, items, make_attrgetter(environment, attribute))

    return extreme


@jinja2.pass_environment
def _sort(
    environment: Any, items: Any, reverse: bool = False, case_sensitive: bool = False,
    attribute: Any = None,
) -> list[Any]:  # fmt: skip
    values = make_multi_attrgetter(environment, attribute)
    return sorted(items, key=lambda item: _rank(values(item), case_sensitive), reverse=reverse)


@jinja2.pass_environment
def _groupby(
    environment: Any, items: Any, attribute: Any, default: Any = None, case_sensitive: bool = False
) -> list[_Group]:
    value = make_attrgetter(environment, attribute, default=default)

    def rank(item: Any) -> tuple[int, Any]:
        return _rank(value(item), case_sensitive)

    groups = (list(group) for _, group in groupby(sorted(items, key=rank), rank))
    return [_Group(value(group[0]), group) for group in groups]


def _rank(value: Any, case_sensitive: bool = False) -> tuple[int, Any]:
    """Numbers sort before blanks and words, as in a spreadsheet."""
    if isinstance(value, str | None):
        text = "" if value is None else str(value)
        return 1, text if case_sensitive else text.lower()
    if isinstance(value, list | tuple):
        return 2, [_rank(item, case_sensitive) for item in value]
    return 0, value


def _as_text(value: Any) -> str:
    return str(value if isinstance(value, int | float) else printable(value))


def _blank(value: Any) -> bool:
    return not value if isinstance(value, Unknown) else is_blank(value)


def _has_remainder(value: Any, divisor: Any, remainder: int = 0) -> bool:
    return not is_nothing(value) and bool(calculate("%", number(value), divisor) == remainder)


def begins_or_ends(name: str, text: str, words: Any, *within: Any) -> bool:
    """`startswith` and `endswith`, which compare as `==` does."""
    wanted = tuple(map(folded, words if isinstance(words, list | tuple) else [words]))
    return bool(getattr(folded(text), name)(wanted, *within))


FILTERS: dict[str, Function] = {
    "default": _default,
    "d": _default,
    "round": _round,
    "int": partial(_convert, int),
    "float": partial(_convert, float),
    "abs": _abs,
    "sum": _sum,
    "min": _extreme_filter(min),
    "max": _extreme_filter(max),
    "sort": _sort,
    "groupby": _groupby,
    "string": lambda value: value if isinstance(value, str) else _as_text(value),
    "format": lambda pattern, *values, **named: formatted(str(pattern), named or values),
}
TESTS: dict[str, Function] = {
    "blank": _blank,
    "filled": lambda value: not _blank(value),
    "exactly": lambda value, other: str(printable(original(value))) == str(printable(other)),
    "odd": lambda value: _has_remainder(value, 2, 1),
    "even": lambda value: _has_remainder(value, 2),
    "divisibleby": lambda value, num: _has_remainder(value, num),
    **{
        name: COMPARISONS[comparison]
        for comparison, names in {
            "eq": "== eq equalto", "ne": "!= ne", "lt": "< lt lessthan", "lteq": "<= le",
            "gt": "> gt greaterthan", "gteq": ">= ge", "in": "in",
        }.items()
        for name in names.split()
    },
}  # fmt: skip
FUNCTIONS: dict[str, Function] = {
    "range": lambda *ends: bounds.bounded_range(*map(_whole, ends)),
    "abs": lambda value: _abs(value),  # a copy, as it is renamed below
    "min": lambda first, *rest: _extreme(min, (first, *rest) if rest else looped(first)),
    "max": lambda first, *rest: _extreme(max, (first, *rest) if rest else looped(first)),
    "sqrt": lambda value: math.sqrt(number(value)),
    "sin": lambda degrees: math.sin(math.radians(number(degrees))),
    "cos": lambda degrees: math.cos(math.radians(number(degrees))),
    "atan2": lambda y, x: math.degrees(math.atan2(number(y), number(x))),
}
for _name, _function in FUNCTIONS.items():
    _function.__name__ = _name  # messages call it so
