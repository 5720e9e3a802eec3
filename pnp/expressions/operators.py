"""The signs of an expression: arithmetic and comparisons, on cells that may be blank or words."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import Any

from pnp.diagnostics import Problem, did_you_mean
from pnp.expressions import bounds
from pnp.expressions.names import note_or_raise
from pnp.model.cells import Cell, at_cell
from pnp.model.meaning import NUMBERS, contains, is_nothing, number, ordered, rounded, same
from pnp.model.values import folded

_ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": bounds.total,
    "-": operator.sub,
    "*": bounds.product,
    "/": bounds.quotient,
    "//": operator.floordiv,
    "%": bounds.remainder,
    "**": bounds.power,
}
_SYMBOLS = re.compile(r"(?:\{[^{}]+\}|\W)+")
_PLACEHOLDER = re.compile(r"%(?:\((\w*)\))?[-+ #0]*\d*(?:\.(\d{1,2}))?([a-zA-Z%])")

# By Jinja's names for them.
COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "eq": same,
    "ne": lambda left, right: not same(left, right),
    "lt": lambda left, right: ordered("<", left, right),
    "lteq": lambda left, right: ordered("<=", left, right),
    "gt": lambda left, right: ordered(">", left, right),
    "gteq": lambda left, right: ordered(">=", left, right),
    "in": lambda part, whole: contains(whole, part),
    "notin": lambda part, whole: not contains(whole, part),
}


def calculate(sign: str, left: Any, right: Any) -> Any:
    """A blank adds nothing to a sum, and makes a product blank. A word raises Problem."""
    if isinstance(left, NUMBERS) and isinstance(right, NUMBERS):
        first, second = left, right
    elif sign == "%" and isinstance(left, str) and not isinstance(left, Cell):
        return formatted(left, right)
    elif sign == "+" and _are_joined(left, right):
        return bounds.total(left, right)
    elif sign == "*" and (_repeats(left) or _repeats(right)):
        items, times = (left, right) if _repeats(left) else (right, left)
        if (count := number(times)) != int(count):
            raise at_cell(times, "is not a whole number of times")
        return bounds.product(items, int(count))
    else:
        first, second = number(left), number(right)
        if is_nothing(left) and (sign not in ("+", "-") or is_nothing(right)):
            return left
        if is_nothing(right) and sign == "*":
            return right
    if sign in ("/", "//", "%") and second == 0:
        raise Problem(
            "expression-error", "this divides by 0", "Test it first: `a / b if b else 0`."
        )
    return _ARITHMETIC[sign](first, second)


def formatted(pattern: str, values: Any) -> Any:
    """`pattern % values`, in which a half rounds up."""
    given = dict(values) if type(values) is dict else dict(enumerate(_as_tuple(values)))
    places = (place for place in _PLACEHOLDER.finditer(pattern) if place[3] != "%")
    for index, place in enumerate(places if "*" not in pattern else ()):
        if (key := place[1] or index) in given and place[3] in "dif":
            if is_nothing(given[key]):
                raise at_cell(given[key], "is not a number", "`value or 0` reads a blank as 0.")
            given[key] = number(given[key])
            if place[3] == "f":
                given[key] = rounded(given[key], int(place[2] or 6))
    return bounds.remainder(pattern, given if type(values) is dict else tuple(given.values()))


def spell_checked(value: Any, word: str) -> Any:
    """Reports a cell that is nearly, but not, the word that it is compared with. Gives it back."""
    near = value._column.slip_for(word) if isinstance(value, Cell) else ""
    if near and folded(near) == folded(value):
        message = f'no card here has the {value._column.name} "{word}"'
        note_or_raise(Problem("unknown-name", message, did_you_mean(word, near), subject=word))
    elif isinstance(value, Cell) and value._column.is_lone_slip(value, word):
        hint = did_you_mean(value, word, "If not, give the deck `ignore: [likely-slip]`.")
        problem = at_cell(value, f'is on one card alone, and is compared with "{word}"', hint)
        problem.code, problem.subject = "likely-slip", str(value)
        note_or_raise(problem)
    return value


def _as_tuple(values: Any) -> tuple[Any, ...]:
    return values if isinstance(values, tuple) else (values,)


def _are_joined(left: Any, right: Any) -> bool:
    """Two cells are added up, unless one of them is the like of a name."""
    if isinstance(left, Cell) and isinstance(right, Cell):
        return left._column.is_prose or right._column.is_prose
    return any(isinstance(left, kind) and isinstance(right, kind) for kind in (str, list, tuple))


def _repeats(value: Any) -> bool:
    """`*` repeats a list and typed text, and a cell only if it is the like of `★` or `{coin}`."""
    if isinstance(value, Cell):
        return not is_nothing(value) and bool(_SYMBOLS.fullmatch(value))
    return isinstance(value, str | list | tuple)
