"""What an edit means for the values alone. The edited text must read as exactly that."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pnp import limits
from pnp.diagnostics import KeyPath, Problem, describe_path

T = TypeVar("T")


def named(path: KeyPath) -> str:
    return f"`{describe_path(path)}`" if path else "the whole file"


def as_read(value: Any, depth: int = 0) -> Any:
    """The value as pnp reads it back, with every scalar as text."""
    if depth > limits.NESTING:
        raise Problem("limit-exceeded", f"values are nested more than {limits.NESTING} deep")
    if isinstance(value, Mapping):
        return {as_read(str(key)): as_read(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_read(item, depth + 1) for item in value]
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        if not math.isfinite(value):
            raise Problem("cannot-edit", f"{value} is not a number that can be written")
        return f"{value + 0.0:.10f}".rstrip("0").rstrip(".")
    return checked_text("" if value is None else str(value))


def checked_text(text: str) -> str:
    if len(text) > limits.FIELD_CHARACTERS:
        message = f"this text is over {limits.FIELD_CHARACTERS:,} characters long"
        raise Problem("limit-exceeded", message)
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in text):
        message = "this text holds a zero byte, or half a character"
        raise Problem("cannot-edit", message, "Type it again, without pasting.")
    return text


def has(holder: Any, key: str | int) -> bool:
    if isinstance(holder, list):
        return isinstance(key, int) and 0 <= key < len(holder)
    return isinstance(holder, dict) and key in holder


def value_at(value: Any, path: KeyPath) -> Any:
    """None where there is nothing."""
    for key in path:
        if not has(value, key):
            return None
        value = value[key]
    return value


def replaced(value: Any, path: KeyPath, new: Any) -> Any:
    """A copy of `value` with `new` at the path, whose every step but the last exists."""
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value_at(value, path[:1]), path[1:], new)
    return copy


def differences(one: Any, other: Any, path: KeyPath = ()) -> Iterator[KeyPath]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            yield from differences(one.get(key), other.get(key), (*path, key))
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for index, pair in enumerate(zip(one, other, strict=True)):
            yield from differences(*pair, (*path, index))
    elif one != other:
        yield path


def moved(items: list[T], index: int, to: int) -> list[T]:
    rest = items[:index] + items[index + 1 :]
    return [*rest[:to], items[index], *rest[to:]]
