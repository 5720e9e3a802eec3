"""Joining two sets of changes to one file, line by line."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import AnyStr, NamedTuple


class _Hunk(NamedTuple):
    """Lines of the base, and those that take their place."""

    start: int
    end: int
    lines: tuple[object, ...]


def merged(base: AnyStr, mine: AnyStr, theirs: AnyStr) -> AnyStr | None:
    """`base` with the changes of both. None where they meet, as only a person can choose."""
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    lines = base.splitlines(keepends=True)
    own, other = (set(_hunks(lines, text.splitlines(keepends=True))) for text in (mine, theirs))
    if any(_meet(one, two) for one in own - other for two in other - own):
        return None
    result: list[object] = list(lines)
    for hunk in sorted(own | other, key=lambda hunk: hunk[:2], reverse=True):
        result[hunk.start : hunk.end] = hunk.lines
    text = base[:0].join(result)  # type: ignore[arg-type]
    # A last line with no break would run into one that was added after it.
    return text if len(text.splitlines()) == len(result) else None


def _hunks(base: Sequence[object], changed: Sequence[object]) -> list[_Hunk]:
    return [
        _Hunk(start, end, tuple(changed[first:last]))
        for kind, start, end, first, last in SequenceMatcher(None, base, changed).get_opcodes()
        if kind != "equal"
    ]


def _meet(one: _Hunk, other: _Hunk) -> bool:
    """Neighbours meet too if either spans lines: a new row would lack a table's new column."""
    if one.end < other.start or other.end < one.start:
        return False
    spans_lines = any(hunk.end - hunk.start > 1 for hunk in (one, other))
    return spans_lines or one[:2] == other[:2]
