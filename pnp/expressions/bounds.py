"""Limits on the operations that could fill memory or run for ever in one step."""

from __future__ import annotations

import re
from collections.abc import Callable, Sized
from fractions import Fraction
from functools import wraps
from typing import Any

from pnp import limits
from pnp.diagnostics import Problem
from pnp.expressions.traced import QUOTIENTS

# Each of these takes a width, a count or a precision.
SIZED_FILTERS = ("center", "indent", "batch", "slice", "round", "wordwrap", "tojson")
SIZED_METHODS = ("center", "ljust", "rjust", "zfill", "expandtabs", "to_bytes")


def refuse(what: str, limit: int) -> Problem:
    return Problem("limit-exceeded", f"{what} is beyond the limit of {limit:,}")


def power(base: Any, exponent: Any) -> Any:
    if _bits(exponent) and _bits(base) * abs(exponent) > limits.POWER_BITS:
        raise refuse("the number of bits in this power", limits.POWER_BITS)
    if base < 0 and exponent != int(exponent):
        raise ValueError("no root")
    return base**exponent


def product(left: Any, right: Any) -> Any:
    for items, times in ((left, right), (right, left)):
        if isinstance(items, str | list | tuple) and isinstance(times, int):
            _check_length(_length(items) * times)
    if _bits(left) + _bits(right) > limits.POWER_BITS:
        raise refuse("the number of bits in this product", limits.POWER_BITS)
    return left * right


def total(left: Any, right: Any) -> Any:
    if isinstance(left, str | list | tuple) and isinstance(right, Sized):
        _check_length(len(left) + len(right))
    return left + right


def text(joined: str) -> str:
    _check_length(len(joined))
    return joined


def quotient(left: Any, right: Any) -> Any:
    """Whole numbers divide exactly, so that `odds(…) == 1/3` can hold."""
    if right == 0:
        raise ZeroDivisionError("division by zero")
    exact = isinstance(left, int) and isinstance(right, int)
    return Fraction(left, right) if exact else left / right


def remainder(left: Any, right: Any) -> Any:
    if isinstance(left, str):
        check_format(left, right if isinstance(right, tuple) else (right,))
        right = decimal(right)
    return left % right


def decimal(value: Any) -> Any:
    """The same values for a format, in which an exact quotient would be written as 45/2."""
    if type(value) is tuple:
        return tuple(map(decimal, value))
    if type(value) is dict:
        return {key: decimal(item) for key, item in value.items()}
    if type(value) in QUOTIENTS:
        return int(value) if value.denominator == 1 else float(value)
    return value


def check_format(pattern: str, arguments: tuple[Any, ...]) -> None:
    """Refuse a format whose widths, written or passed in, would pad beyond the limit."""
    for width in re.findall(r"%[^a-zA-Z%]*|\{[^}]*", pattern):
        for digits in re.findall(r"\d+", width):
            _check_length(int(digits[:12]))
        if "*" in width or "{" in width[1:]:
            check_sizes(arguments)


def check_sizes(arguments: tuple[Any, ...]) -> None:
    for argument in arguments:
        if isinstance(argument, int):
            _check_length(abs(argument))


def check_replace(text: Any, old: Any, new: Any) -> None:
    _check_length(str(text).count(str(old)) * len(str(new)))


def check_join(separator: Any, items: Sized) -> None:
    _check_length(len(str(separator)) * len(items))


def with_bounded_sizes(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def bounded(value: Any, *arguments: Any, **named: Any) -> Any:
        check_sizes((*arguments, *named.values()))
        return function(value, *arguments, **named)

    return bounded


def bounded_range(*arguments: int) -> range:
    numbers = range(*arguments)
    _check_length(len(numbers[: limits.REPEAT_ITEMS + 1]))
    return numbers


def _check_length(length: int) -> None:
    if length > limits.REPEAT_ITEMS:
        raise refuse("the length of this repeat", limits.REPEAT_ITEMS)


def _length(value: Any) -> int:
    """With all that is nested in it, so that a repeat of a repeat counts in full."""
    if isinstance(value, list | tuple):
        return sum(max(_length(item), 1) for item in value)
    return len(value) if isinstance(value, str) else 1


def _bits(number: Any) -> int:
    if isinstance(number, int) or (type(number) is not float and isinstance(number, Fraction)):
        return max(number.numerator.bit_length(), number.denominator.bit_length())
    return 0
