"""What it means to compare values, look one up or count with it, as a spreadsheet's user expects.

Templates, checks, the rulebook and odds all come here. docs/reference/expressions.md has the rules.
"""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

from pnp.diagnostics import Problem, did_you_mean, plural, quoted
from pnp.model.cells import NO, NOTHING, YES, Cell, at_cell, is_answer, is_list, is_slip, items_of
from pnp.model.values import (
    AsTyped,
    Boolean,
    Translated,
    folded,
    is_blank,
    natural_order,
    original,
    typed,
)
from pnp.text.scripts import WIDE_RANGES

NUMBERS = (int, float, Fraction)
ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
ABSENT = object()
_LETTER = rf"[^\W\d_{WIDE_RANGES}]"  # of a script that has spaces between its words
_JOINED = re.compile(rf"(?<={_LETTER}){_LETTER}|(?<=\d)\d")


def same(left: Any, right: Any) -> bool:
    """`==`. Words are equal whatever their case, and `yes` equals `true`."""
    if isinstance(left, str):
        if isinstance(right, str):
            return folded(left) == folded(right) or _translates(left, right) or _agree(left, right)
        left, right = right, left
    if isinstance(right, str):
        if isinstance(left, bool | Boolean):
            return folded(right) in (YES if left else NO) or (left is False and is_blank(right))
        if isinstance(left, NUMBERS):
            return bool(left == right or left == spelt_number(right))
    elif isinstance(left, list | tuple) and isinstance(right, list | tuple):
        return len(left) == len(right) and all(map(same, left, right))
    elif type(left) is dict and type(right) is dict and len(left) == len(right):
        return all(
            same(value, right.get(key_in(right, key), ABSENT)) for key, value in left.items()
        )
    return bool(left == right)


def matches_field(held: Any, wanted: Any) -> bool:
    """`where(tags="Fast")`: the field is that value, or is a list that holds it."""
    return same(held, wanted) or any(same(item, wanted) for item in as_items(held))


def as_items(value: Any) -> list[Any]:
    """The items of a list or of a cell that holds one, or else the value alone."""
    return value if isinstance(value, list) else items_of(value) if is_list(value) else [value]


def ordered(sign: str, left: Any, right: Any) -> bool:
    """`<` and its like. A blank fails them all, and a word cannot be set against a number."""
    if isinstance(left, NUMBERS) and isinstance(right, NUMBERS):
        return ORDERS[sign](left, right)
    if is_nothing(left) or is_nothing(right):
        return False
    values = spelt_number(left), spelt_number(right)
    if all(isinstance(value, str) for value in values):
        return ORDERS[sign](natural_order(folded(left)), natural_order(folded(right)))
    if any(isinstance(value, NUMBERS) for value in values):
        return ORDERS[sign](number(left), number(right))
    return ORDERS[sign](left, right)


def contains(whole: Any, part: Any) -> bool:
    """`in`: an item of a list, a key of a mapping, or whole words of a text."""
    if isinstance(whole, str | AsTyped):
        if part is None:
            return False
        text, wanted = folded(whole), folded(part)
        if isinstance(part, list | dict):
            raise Problem("expression-error", f"`in` cannot look for {described(part)} in a text")
        if len(wanted) == 1 and wanted.isalpha() and text.isalnum():  # the W of 2WU
            return wanted in text
        return bool(wanted) and _has_words(text, wanted)
    if isinstance(whole, dict):
        return key_in(whole, part) is not ABSENT
    if isinstance(whole, range):
        return not is_nothing(part) and spelt_number(part) in whole
    if not isinstance(whole, Iterable | None):
        raise Problem("expression-error", f"`in` needs a list or a text, not {described(whole)}")
    return any(same(part, item) for item in whole or ())


def key_in(mapping: Iterable[Any], wanted: Any) -> Any:
    """The key that is the same as `wanted`, and the one spelt just so if several are; or ABSENT."""
    if isinstance(first := original(wanted), str | int | float) and first in mapping:
        return first
    found = [key for key in mapping if same(key, wanted)]
    return next(
        (key for key in found if folded(key) == folded(wanted)), found[0] if found else ABSENT
    )


def refuse_misspelt_key(mapping: Iterable[Any], wanted: Any) -> None:
    """For a cell that a mapping lacks: raises Problem if one of its keys is a slip for it."""
    for key in mapping if isinstance(wanted, Cell) else ():
        if is_slip(folded(key), folded(wanted)) and folded(key) not in wanted._column.words:
            message = f'no card here has the {wanted._column.name} "{key}"'
            hint = did_you_mean(key, original(wanted), "If not, give that an entry of its own.")
            raise Problem("unknown-name", message, hint, subject=str(key))


def is_nothing(value: Any) -> bool:
    """Blank, or a cell with a dash in place of a number."""
    return is_blank(value) or (isinstance(value, Cell) and folded(value) in NOTHING)


def number(value: Any) -> Any:
    """A value to count with, where a blank is 0. Raises Problem for a word."""
    if isinstance(value, NUMBERS):
        return value
    if not isinstance(value, str | None):
        said = described(value) if str(value) else "nothing"  # a misspelt name fails in `str`
        raise Problem("expression-error", f"{said} is not a number")
    if is_nothing(value):
        return 0
    if isinstance(read := spelt_number(value), NUMBERS):
        return read
    hint = "To join words, write ~ between them."
    if isinstance(value, Cell):
        hint = "The design counts with it. Type a plain number, with any unit in the design; "
        hint += "or make the design test that it `is number`."
    if re.fullmatch(r"[+\-−]?\d[\d,. ]*", read):
        hint = "Write it like 1500 or 1.5, or declare its field a `number` under `fields:`."
    raise at_cell(value, "is not a number", hint)


def rounded(value: Any, digits: int = 0, method: str = "common") -> Any:
    """Judged by the fifteen digits that a spreadsheet keeps, and of the value's own type.

    The method is "ceil", "floor" or "common", in which a half goes away from zero.
    """
    exact = Fraction(f"{value + 0:.15g}") if isinstance(value, float) else Fraction(value)
    step = Fraction(10) ** -digits
    if method == "common":
        result = math.floor(abs(exact) / step + Fraction(1, 2)) * step * (-1 if exact < 0 else 1)
    else:
        result = {"ceil": math.ceil, "floor": math.floor}[method](exact / step) * step
    if isinstance(value, float):
        return float(result)
    return int(result) if isinstance(value, int) else result


def described(value: Any) -> str:
    """A value in a message, in a designer's words."""
    if isinstance(value, str):
        return quoted(value) if len(value) else "a blank"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, NUMBERS):
        return str(value) if isinstance(value, AsTyped) else f"{float(min(value, 1e300)):g}"
    if isinstance(value, Mapping):
        return "a record"
    if isinstance(value, list | tuple):
        return f"a list of {plural(len(value), 'item')}"
    if value is None:
        return "a blank"
    return "a function" if callable(value) else "a list" if isinstance(value, Iterable) else "this"


def spelt_number(value: Any) -> Any:
    """The number that a text spells; anything else as it is."""
    value = original(value)
    return typed(value.strip()) if isinstance(value, str) else value


def _agree(left: str, right: str) -> bool:
    """`card.unique == "yes"` holds however the cell says yes, and `== "no"` however it says no."""
    cell, word = (left, right) if isinstance(left, Cell) else (right, left)
    if isinstance(word, Cell) or not is_answer(cell):
        return False
    words = {folded(cell), folded(word)}
    return ("yes" in words and words <= YES) or ("no" in words and words <= NO)


def _translates(left: str, right: str) -> bool:
    """A cell also equals its translation, unless that is another card's word in the original."""
    cell, word = (left, right) if isinstance(left, Translated) else (right, left)
    if not isinstance(cell, Translated) or isinstance(word, Translated):
        return False
    is_taken = isinstance(cell, Cell) and folded(word) in cell._column.words
    return cell.casefold() == folded(word) and not is_taken


def _has_words(text: str, words: str) -> bool:
    """Whether the text has them whole, and not as part of a longer word or number."""
    start = text.find(words)
    while start >= 0:
        end = start + len(words)
        if not (_JOINED.match(text, start) or _JOINED.match(text, end)):
            return True
        start = text.find(words, start + 1)
    return False
