"""A file's text as lines, and replacing ranges of it."""

from __future__ import annotations

import difflib
import re

from pnp.parsing.lines import BREAK

Splice = tuple[int, int, str]  # a range, and the text that takes its place

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def spliced(text: str, *splices: Splice) -> str:
    """The ranges are those of `text`, and do not overlap."""
    parts, at = [], 0
    for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
        parts += [text[at:start], new]
        at = end
    return "".join([*parts, text[at:]])


def usual_break(text: str) -> str:
    """Of two that are as common, the one that comes first."""
    pairs = text.count("\r\n")
    counts = {"\n": text.count("\n") - pairs, "\r": text.count("\r") - pairs, "\r\n": pairs}
    most = max(counts.values())
    return next((found[0] for found in BREAK.finditer(text) if counts[found[0]] == most), "\n")


def line_start(text: str, at: int) -> int:
    start = text.rfind("\n", 0, at) + 1
    return max(start, text.rfind("\r", start, at) + 1)


def line_end(text: str, at: int) -> int:
    """Where the line's break begins."""
    found = BREAK.search(text, at)
    return found.start() if found else len(text)


def next_line(text: str, at: int) -> int:
    found = BREAK.search(text, at)
    return found.end() if found else len(text)


def previous_end(text: str, start: int) -> int:
    """The end of the line before the one that starts here."""
    return max(0, start - (2 if text.endswith("\r\n", 0, start) else 1))


def column(text: str, at: int) -> int:
    return at - line_start(text, at)


def indentation(text: str, at: int) -> str:
    line = text[line_start(text, at) : line_end(text, at)]
    return line[: len(line) - len(line.lstrip(" \t"))]


def begins_line(text: str, at: int) -> bool:
    return not text[line_start(text, at) : at].strip(" \t")


def with_breaks_of(old: str, typed: str) -> str:
    """`typed`, whose unchanged lines end as they did in `old`, and the others as most did."""
    old_lines, usual = _LINE.findall(old), usual_break(old)
    typed = BREAK.sub("\n", typed)
    if len(set(BREAK.findall(old))) < 2:
        return typed.replace("\n", usual)
    typed_lines = _LINE.findall(typed)
    lines = [line.replace("\n", usual) for line in typed_lines]
    matcher = difflib.SequenceMatcher(None, _LINE.findall(BREAK.sub("\n", old)), typed_lines)
    for was, now, count in matcher.get_matching_blocks():
        lines[now : now + count] = old_lines[was : was + count]
    return "".join(lines)
