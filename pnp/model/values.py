"""Values that print as they were typed (`+1`, `007`, `1.10`, `TRUE`) and still compute."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import Any, Self

_INTEGER = re.compile(r"[+\-−–]?[0-9]{1,18}")
_MINUS = str.maketrans("−–", "--")  # a word processor turns -1 into –1
_DECIMAL = re.compile(r"[+\-−–]?(?:[0-9]{1,18}\.[0-9]{0,18}|\.[0-9]{1,18})")


class AsTyped:
    """A number that remembers its text. It equals both the number and that text."""

    text: str

    def __new__(cls, value: Any, text: str) -> Self:
        number: Self = super().__new__(cls, value)  # type: ignore[call-arg]
        number.text = text
        return number

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self + 0, self.text  # type: ignore[operator]

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return super().__format__(spec) if spec else self.text

    def __eq__(self, other: object) -> bool:
        return self.text == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()


class Integer(AsTyped, int):
    pass


class Decimal(AsTyped, float):
    pass


class Boolean(AsTyped, int):
    pass


class Translated(str):
    """Text that prints in one language, and is compared in the one that the game was written in."""

    _original: Any

    @classmethod
    def of(cls, text: str, first_written: Any) -> Self:
        translated = cls(text)
        translated._original = first_written
        return translated


def original(value: Any) -> Any:
    return value._original if isinstance(value, Translated) else value


def folded(value: Any) -> str:
    """A word as it is compared: in the original, without regard to case."""
    return composed(str(original(value))).casefold()


def composed(text: str) -> str:
    """With each accent joined to its letter, as in a card's text. A Mac may store them apart."""
    return unicodedata.normalize("NFC", text)


def typed(value: Any) -> Any:
    """An undeclared value, read by its look: numbers, `true` and `false`. The rest is text."""
    if isinstance(value, str):
        if len(value) > 40:
            return value
        if _INTEGER.fullmatch(value):
            return Integer(int(value.translate(_MINUS)), value)
        if _DECIMAL.fullmatch(value):
            return Decimal(float(value.translate(_MINUS)), value)
        if value.lower() in ("true", "false"):
            return Boolean(value.lower() == "true", value)
    elif isinstance(value, Mapping):
        return {typed(key): typed(item) for key, item in value.items()}
    elif isinstance(value, list):
        return [typed(item) for item in value]
    return value


def as_text(value: Any) -> Any:
    """The same structure with every scalar as it was typed, ready for JSON."""
    if isinstance(value, Mapping):
        return {str(key): as_text(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(item) for item in value]
    return str(value)


def is_blank(value: object) -> bool:
    """Nothing was typed. Zero and `false` are not blank."""
    return value is None or (isinstance(value, str | list | dict) and len(value) == 0)


def slug(text: str) -> str:
    """Lower-case words joined by hyphens, in any script: `King's Épée` gives `kings-épée`."""
    folded = composed(text).casefold().replace("'", "").replace("’", "")
    return "-".join(re.findall(r"[^\W_]+", folded))


def natural_order(text: str) -> list[str | int]:
    """A key to sort by, with which `10` comes after `9`."""
    parts = re.split(r"([0-9]{1,18})", text)
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def column_letters(column: int) -> str:
    """As a spreadsheet names its columns: 0 is A, and 26 is AA."""
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def column_index(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(letters[::-1])) - 1
