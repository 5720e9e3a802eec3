"""Adding, removing and moving the entries of a YAML collection that is written by indentation."""

from __future__ import annotations

import re

from pnp.editing.source import (
    Splice,
    begins_line,
    column,
    line_end,
    line_start,
    next_line,
    previous_end,
    usual_break,
)
from pnp.parsing.yamlnodes import Node, skip_gap


def inserted(text: str, node: Node, index: int, written: str) -> list[Splice]:
    """It is parted from its neighbour by a blank line if the others are."""
    margin = " " * column(text, node.entries[0].start)
    parting = usual_break(text) * (2 if _is_spaced(text, node, index) else 1) + margin
    if index:
        at = _past_inner_comments(text, node.entries[index - 1].end, len(margin))
        return [(at, at, parting + written)]
    at = _with_comments(text, node, 0)
    return [(at, at, written + parting)]


def removed(text: str, node: Node, index: int, start: int | None = None) -> list[Splice]:
    """Comments above it stay: they may head the entries that follow."""
    entry = node.entries[index]
    start, end = entry.start if start is None else start, line_end(text, entry.end)
    if not begins_line(text, start):  # it shares its line with a dash
        return [(start, len(text) - len(text[end:].lstrip()), "")]
    start, after = line_start(text, start), next_line(text, end)
    last = index == len(node.entries) - 1
    if index and (last or _is_blank(text, after)):
        floor = line_end(text, node.entries[index - 1].end)
        above = line_start(text, previous_end(text, start))
        start = above if above > floor and _is_blank(text, above) else start
    elif not last and _is_blank(text, after) and not _is_comment(text, previous_end(text, start)):
        after = next_line(text, after)
    return [(previous_end(text, start), end, "") if end == len(text) else (start, after, "")]


def emptied(text: str, node: Node, lead: int | None) -> list[Splice]:
    """Removes the only entry. `lead` is the end of the colon or dash before the collection."""
    brackets, entry = "[]" if node.kind == "list" else "{}", node.entries[0]
    if lead is None or not begins_line(text, entry.start):
        return [(entry.start, line_end(text, entry.end), brackets)]
    lead = node.properties[1] if node.properties else lead
    return [(lead, lead, f" {brackets}"), *removed(text, node, 0)]


def moved(text: str, node: Node, index: int, to: int) -> list[Splice]:
    """The comments just above it go with it."""
    start = _with_comments(text, node, index)
    written = text[start : line_end(text, node.entries[index].end)]
    return [*removed(text, node, index, start), *inserted(text, node, to + (to > index), written)]


def taken_out(text: str, node: Node, index: int, lead: int | None) -> tuple[list[Splice], str]:
    """Removes an item with its comments, and gives their text as it would stand in column 0."""
    entry, start = node.entries[index], _with_comments(text, node, index)
    depth = column(text, entry.start)
    end = _past_inner_comments(text, entry.end, depth)
    written = re.sub(rf"(?<=[\r\n]) {{0,{depth}}}", "", text[start:end])
    if len(node.entries) > 1:
        removal = removed(text, node, index, start)
    elif lead is None or not begins_line(text, start):
        removal = emptied(text, node, lead)
    else:
        removal = [*emptied(text, node, lead)[:1], *removed(text, node, index, start)]
    if end > line_end(text, entry.end):
        first, _, new = removal.pop()
        removal.append((first, next_line(text, end) if begins_line(text, first) else end, new))
    return removal, written


def indented(written: str, depth: int) -> str:
    """All but its first line."""
    return re.sub(r"(\r\n|\r(?!\n)|\n)(?![\r\n])", rf"\g<1>{' ' * depth}", written)


def _with_comments(text: str, node: Node, index: int) -> int:
    """The start of the comments just above an entry, unless they head the file."""
    start = node.entries[index].start
    if not begins_line(text, start) or skip_gap(text, 0) == start:
        return start
    floor, depth = node.entries[index - 1].end if index else 0, column(text, start)
    while (above := line_start(text, previous_end(text, start - depth))) > floor:
        if not text.startswith(" " * depth + "#", above):
            break
        start = above + depth
    return start


def _past_inner_comments(text: str, end: int, depth: int) -> int:
    """The end of an entry's line, or of the deeper comments below it, which belong inside it."""
    end = line_end(text, end)
    while end < len(text):
        below = next_line(text, end)
        if not (text.startswith(" " * (depth + 1), below) and _is_comment(text, below)):
            break
        end = line_end(text, below)
    return end


def _is_spaced(text: str, node: Node, index: int) -> bool:
    """Whether blank lines part the two pairs of entries that are nearest to this place."""
    first = max(0, min(index - 2, len(node.entries) - 3))
    before = node.entries[:-1][first : first + 2]
    return bool(before) and all(_is_blank(text, next_line(text, entry.end)) for entry in before)


def _is_blank(text: str, start: int) -> bool:
    return start < len(text) and not text[start : line_end(text, start)].strip(" \t")


def _is_comment(text: str, at: int) -> bool:
    return text[line_start(text, at) : line_end(text, at)].lstrip().startswith("#")
