"""Gives a field its type. What will not convert stays text, for the checks to report."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from pnp import limits
from pnp.diagnostics import KeyPath
from pnp.model.cells import NO, YES, split_items
from pnp.model.deck import FieldRule
from pnp.model.values import Boolean, Decimal, Integer, typed

Complain = Callable[[KeyPath, str, str, str], None]  # path, code, what is wrong, hint

_AMBIGUOUS = re.compile(r"[+\-−]?[1-9][0-9]{0,2},[0-9]{3}")
_GROUPED = re.compile(r"[+\-−]?[1-9]\d{0,2}([,. '’\xa0\u202f])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")


def tidy(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).strip()


def kind_of(rule: FieldRule | None) -> str | None:
    if rule is None:
        return None
    return rule.type or ("list" if rule.items else "record" if rule.fields else None)


def convert(value: Any, rule: FieldRule | None, path: KeyPath, complain: Complain) -> Any:
    kind = kind_of(rule)
    if isinstance(value, str):
        if len(value) > limits.FIELD_CHARACTERS:
            wrong = f"is over {limits.FIELD_CHARACTERS:,} characters long"
            complain(path, "limit-exceeded", wrong, "")
            return ""
        text = tidy(value)
        if not text or kind in ("text", "file", "record"):
            return text
        if kind is None:
            return text if path in (("name",), ("id",)) else typed(text)
        if kind == "boolean":
            word = text.casefold()
            return Boolean(word in YES, text) if word in YES or word in NO else text
        if kind != "list":
            return _number(text, kind, path, complain)
        value = split_items(text)
    if isinstance(value, list):
        items = rule.items if rule else None
        return [convert(item, items, (*path, i), complain) for i, item in enumerate(value)]
    rules = (rule.fields if rule else None) or {}
    converted: dict[Any, Any] = {}
    for key, item in (value | {key: "" for key in rules if key not in value}).items():
        # A key such as 1 computes too, unless that would make one key of `1` and `01`.
        own = key if key in rules or typed(key) in converted else typed(key)
        converted[own] = convert(item, rules.get(key), (*path, key), complain)
    return converted


def _number(text: str, kind: str, path: KeyPath, complain: Complain) -> Any:
    digits = text
    if _AMBIGUOUS.fullmatch(text):
        whole, fraction = text.replace(",", ""), text.replace(",", ".")
        wrong = f'is "{text}", which could be {whole} or {fraction}'
        complain(path, "invalid-field", wrong, "Write the one that you mean.")
        digits = whole if kind == "integer" else fraction
    elif (grouped := _GROUPED.fullmatch(text)) and not isinstance(typed(text), Decimal):
        digits = text.replace(grouped[1], "")
    number = typed(digits.replace(",", "."))
    if isinstance(number, Integer):
        return Integer(int(number), text)
    if not isinstance(number, Decimal):
        return text
    if kind == "number":
        return Decimal(float(number), text)
    # 3.0 is a whole number, but 1.000 may be a thousand.
    return (
        Integer(int(number), text) if number.is_integer() and not _GROUPED.fullmatch(text) else text
    )
