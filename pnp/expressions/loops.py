"""The `for` of a template and of a game's check."""

from __future__ import annotations

import re
from typing import Any

from pnp.expressions.traced import derived
from pnp.model.cells import Cell, at_cell, is_list, items_of
from pnp.model.meaning import NUMBERS

_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


def parse_loop(text: str) -> tuple[list[str], str] | None:
    """The variables and the expression of `a, b in pairs`, or None if it is no loop."""
    match = _LOOP.fullmatch(text)
    return (re.findall(r"\w+", match[1]), match[2]) if match else None


def looped(source: Any) -> Any:
    """What a `for` goes through: a cell gives its items. Raises Problem for a single number."""
    if isinstance(source, Cell) or is_list(source):
        return derived(items_of(source), [source])
    if isinstance(source, NUMBERS):
        raise at_cell(source, "is not a list", "To count up to it, write `range(…)` round it.")
    return () if source is None else source


def indexed(source: Any) -> Any:
    """What `[0]` and `length` look at: the items of a cell of lists, or else a text's letters."""
    return looped(source) if is_list(source) else source
