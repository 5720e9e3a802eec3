"""The `for` of a template and of a game's check."""

from __future__ import annotations

import re
from typing import Any

from pnp.diagnostics import Problem, Span
from pnp.expressions.names import tested_fields
from pnp.expressions.traced import field_of

_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)
_SEPARATOR = re.compile(r"[,;\n]")


def parse_loop(text: str) -> tuple[list[str], str] | None:
    """The variables and the expression of `a, b in pairs`, or None if it is no loop."""
    match = _LOOP.fullmatch(text)
    return (re.findall(r"\w+", match[1]), match[2]) if match else None


def looped(source: Any, file: str = "", line: int = 0) -> Any:
    """What a `for` goes through, unchanged. A cell that only looks like a list is noted."""
    if isinstance(source, str) and _SEPARATOR.search(source):
        field, noted = field_of(source), tested_fields.get()
        if field and noted is not None:
            name = ".".join(key for key in field if isinstance(key, str))
            message = f'"{name}" is text and not a list, so `for` takes it letter by letter'
            hint = "Declare it a `list` under `fields:`, or add `| list` if you mean its letters."
            span = Span(file, line) if file else None
            noted.append(Problem("expression-error", message, hint, span))
    return source
