"""What Jinja and Python say of a faulty expression, said again in a designer's words."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from pnp.diagnostics import Problem
from pnp.model.cells import Cell, at_cell
from pnp.model.meaning import described

# What Python raises for a value or an argument that does not suit.
UNSUITED = (TypeError, ValueError, AttributeError, LookupError, ArithmeticError, AssertionError)

_END = "'end of (?:print statement|statement block|template)'"
_REWORDED = {
    rf"(?:unexpected|Expected an expression, got) {_END}": "this ends where a value should follow",
    rf"expected token {_END}, got '(.*)'": r'"\1" was not expected here',
    r"expected token '(\W+)', got .*|unexpected '.', expected '(.)'": r'a "\1\2" is missing',
    r"expected token '(in|import)', got .*": r'the word "\1" is missing',
    r"unexpected end of template, expected '(\W+)'\.": r'a "\1" is missing',
    r"unexpected end of template.*'name'\.|expected token 'name'.*": "a name is missing",
    r"unexpected end of template.*": "this is not closed with }} or %}",
    r"unexpected char (?:'\"'|\"'\").*": "a quotation mark is not closed",
    r"unexpected char '([“”„‘’])'.*": r"""\1 is a curly quotation mark; type " or ' """.strip(),
    r"unexpected (?:char )?'(.*)'(?: at \d+)?": r'"\1" was not expected here',
    r"chunk after expression": "there is more here than one expression; is a sign missing?",
    r"No (filter|test) named '(\w*)'.*": r'there is no \1 "\2"',
    r"Unexpected end of template\..*?'(end\w+)'.*": r"a {% \1 %} is missing",
    r"Encountered unknown tag '(\w*)'.*?'(end\w+)'.*": r"{% \1 %} stands where {% \2 %} should",
    r"Encountered unknown tag '(\w*)'.*": r"{% \1 %} cannot stand here",
    r"No (first|last) item, sequence was empty\.": r"an empty list has no \1 item",
    r"No aggregated item.*": "an empty list has no least or greatest item",
    r"the inline if-expression.*": "an `if` with no `else` gave nothing to work with",
}
_UNKNOWN_ARGUMENT = re.compile(r"(?:unexpected|takes no) keyword argument '(\w+)'")
_COUNT_OF_ARGUMENTS = re.compile(
    r"positional argument|argument\(s\)|takes .* argument|expected .* argument"
)


def plain_words(message: str) -> str:
    """One of Jinja's messages. Any other stays as it is."""
    for pattern, words in _REWORDED.items():
        if match := re.fullmatch(pattern, message, re.DOTALL):
            return match.expand(words)
    return message


def unsuited(name: str, values: Iterable[Any], error: Exception) -> Problem:
    """For a function, filter or test that failed on these values."""
    if unknown := _UNKNOWN_ARGUMENT.search(str(error)):
        return Problem("expression-error", f"`{name}` takes no `{unknown[1]}`")
    if isinstance(error, TypeError) and _COUNT_OF_ARGUMENTS.search(str(error)):
        amount = "few" if "missing" in str(error) else "many or too few"
        return Problem("expression-error", f"`{name}` is given too {amount} values")
    values = list(values)
    if (cell := next((value for value in values if isinstance(value, Cell)), None)) is not None:
        return at_cell(cell, f"does not suit `{name}`")
    given = " and ".join(map(described, values[:4])) or "nothing"
    return Problem("expression-error", f"`{name}` cannot work with {given}")
