"""The `for` of a layout's box and of a game's check."""

from __future__ import annotations

import re

_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


def parse_loop(text: str) -> tuple[list[str], str] | None:
    """The variables and the expression of `a, b in pairs`, or None if it is no loop."""
    match = _LOOP.fullmatch(text)
    return (re.findall(r"\w+", match[1]), match[2]) if match else None
