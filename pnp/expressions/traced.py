"""Values that remember which field of the card they came from, through whatever is done to them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from functools import wraps
from typing import Any, NamedTuple

from markupsafe import Markup

from pnp.diagnostics import KeyPath
from pnp.model.card import Card
from pnp.model.cells import Cell, Column
from pnp.model.values import AsTyped, Boolean, Decimal, Integer, Translated, original


class Traced:
    """A value with its field. Templates cannot read that: the sandbox hides names with a `_`."""

    _field: KeyPath | None = None


class Part(NamedTuple):
    """A stretch of a template's output, up to the next part."""

    start: int
    file: str  # empty for the Jinja in a layout's value
    line: int
    field: KeyPath | None
    literal: bool  # typed in the template, so each of its line breaks is one of the file's
    value: str | None = None  # what was printed, if it has several lines or is a translation


class _Text(Traced, str):
    def __getitem__(self, key: Any) -> Any:
        return traced(super().__getitem__(key), self._field)


class Filled(_Text):
    """A template's output."""

    _parts: tuple[Part, ...] = ()


class _Translated(_Text, Translated):
    pass


class _Cell(_Text, Cell):
    pass


class _TranslatedCell(_Cell, Translated):
    pass


class _Markup(Traced, Markup):
    pass


class _Int(Traced, int):
    pass


class _Float(Traced, float):
    pass


class _Fraction(Traced, Fraction):
    pass


class _Integer(Traced, Integer):
    pass


class _Decimal(Traced, Decimal):
    pass


class _Boolean(Traced, Boolean):
    pass


_TRACED: dict[type, type] = {str: _Text, Markup: _Markup, int: _Int, float: _Float}
_TRACED |= {Fraction: _Fraction}
_TRACED |= {Integer: _Integer, Decimal: _Decimal, Boolean: _Boolean}
_TRACED |= {Translated: _Translated, _Cell: _Cell, _TranslatedCell: _TranslatedCell}
_TRACED |= {kind: kind for kind in _TRACED.values()}

QUOTIENTS = (Fraction, _Fraction)  # by their exact types, as a chance is a Fraction too
DECIMALS = (float, _Float, *QUOTIENTS)


def traced(value: Any, field: KeyPath | None) -> Any:
    """A copy that remembers the field. What is neither text nor a number is given back as it is."""
    if field is None or (kind := _TRACED.get(type(value))) is None:
        return value
    copy = kind(value, value.text) if isinstance(value, AsTyped) else kind(value)
    if hasattr(value, "__dict__"):
        copy.__dict__.update(value.__dict__)
    copy._field = field
    return copy


def as_cell(value: Any, path: KeyPath, column: Column, card: Card | None) -> Any:
    """A single value as expressions see it. With no `card` it is the face's own, and traced."""
    cell: Any
    if isinstance(value, str):
        cell = (
            _TranslatedCell.of(value, original(value))
            if isinstance(value, Translated)
            else _Cell(value)
        )
        cell._column = column
        if card:
            cell._card, cell._path = card, path
        else:
            cell._field = path
        return cell
    if isinstance(value, AsTyped) and column.holds_lists:
        cell = _TRACED[type(value)](value, value.text)
        cell._column, cell._field = column, None if card else path
        return cell
    return value if card else traced(value, path)


def as_words(value: Any) -> Any:
    """A cell as ordinary text, which is never taken for a "no" or a list. It stays traced."""
    if not isinstance(value, _Cell):
        return value
    text = _Translated.of(value, original(value)) if isinstance(value, Translated) else _Text(value)
    text._field = value._field
    return text


def traced_fields(value: Any, path: KeyPath = ()) -> Any:
    """A card's fields, with every single value traced."""
    if isinstance(value, str | int | float):
        return traced(value, path)
    if isinstance(value, list):
        return [traced_fields(item, (*path, index)) for index, item in enumerate(value)]
    if isinstance(value, Mapping):
        return {key: traced_fields(item, (*path, str(key))) for key, item in value.items()}
    return value


def field_of(value: Any) -> KeyPath | None:
    if isinstance(value, Traced):
        return value._field
    if isinstance(value, list) and value and isinstance(value[0], Traced):
        field = value[0]._field
        return field[:-1] if field and len(value) > 1 and type(field[-1]) is int else field
    return None


def parts_of(value: Any) -> tuple[Part, ...]:
    return value._parts if isinstance(value, Filled) else ()


def derived(result: Any, operands: Iterable[Any]) -> Any:
    """The result of an operation, traced to the first of its operands that is."""
    is_traceable = type(result) in _TRACED or type(result) is list
    if is_traceable and getattr(result, "_field", None) is None:
        for operand in operands:
            if field := field_of(operand):
                if type(result) is list:
                    return [i if isinstance(i, Traced) else traced(i, field) for i in result]
                return traced(result, field)
    return result


def deriving(operation: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(operation)
    def traced_operation(*operands: Any, **named: Any) -> Any:
        return derived(operation(*operands, **named), operands)

    return traced_operation


def filled(text: str, parts: tuple[Part, ...]) -> Filled:
    output = Filled(text)
    output._parts = parts
    return output


def joined(pieces: Iterable[str]) -> Filled:
    """Pieces of output as one, which is traced to the field that gave the longest."""
    texts, length, field, longest = [], 0, None, 0
    parts: list[Part] = []
    for piece in pieces:
        for start, file, line, own, literal, value in parts_of(piece):
            parts.append(Part(start + length, file, line, own, literal, value))
            if own and len(piece) > longest:
                field, longest = own, len(piece)
        texts.append(piece)
        length += len(piece)
    output = filled("".join(texts), tuple(parts))
    output._field = field
    return output
