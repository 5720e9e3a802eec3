"""Adding, removing and moving the entries of a collection in brackets, in YAML or JSON."""

from __future__ import annotations

import re

from pnp.editing import values
from pnp.editing.source import (
    Splice,
    begins_line,
    indentation,
    line_end,
    line_start,
    next_line,
    usual_break,
)
from pnp.parsing.yamlnodes import Entry, Node, skip_gap

_REST_OF_LINE = re.compile(r"[ \t]*,?((?:[ \t]+#[^\r\n]*)?[ \t]*)(?=[\r\n])")


def is_spread(text: str, node: Node) -> bool:
    """Whether each entry has a line of its own. The first may share the bracket's."""
    entries = node.entries[1:] or node.entries
    return bool(entries) and all(begins_line(text, entry.start) for entry in entries)


def inserted(text: str, node: Node, index: int, written: str) -> list[Splice]:
    if not node.entries:
        return [(node.start + 1, node.start + 1, written)]
    last = node.entries[-1]
    if is_spread(text, node):
        space = usual_break(text) + indentation(text, last.start)
    else:
        first = node.entries[0]
        tight = text[first.end : first.end + 2] if first is not last else text[first.lead - 1 :][:2]
        space = "" if re.fullmatch(r"[,:]\S", tight) else " "
    if index < len(node.entries):
        at = node.entries[index].start
        return [(at, at, f"{written},{space}")]
    rest = _REST_OF_LINE.match(text, last.end)
    if not (rest and "#" in rest[1] and is_spread(text, node)):
        return [(last.end, last.end, f"{pad(last)},{space}{written}")]
    if _comma(text, last) is not None:
        return [(rest.end(), rest.end(), f"{space}{written},")]
    return [(last.end, last.end, ","), (rest.end(), rest.end(), space + written)]


def removed(text: str, node: Node, index: int) -> list[Splice]:
    entry = node.entries[index]
    comma, rest = _comma(text, entry), _REST_OF_LINE.match(text, entry.end)
    splices: list[Splice] = []
    if comma is None and index:  # the one before becomes the last
        before = node.entries[index - 1]
        if "#" not in text[before.end : entry.start] + (rest[1] if rest else ""):
            return [(before.end, entry.end, "")]
        at = skip_gap(text, before.end)
        splices.append((at, at + 1, ""))
    start, end = entry.start, entry.end
    if comma is not None and comma > line_end(text, end):  # a comma that starts the next line
        splices.append((comma, comma + 1, ""))
    elif comma is not None:
        end = comma + 1
    if rest and begins_line(text, start):
        start, end = line_start(text, start), next_line(text, end)
    elif rest:
        start = len(text[:start].rstrip(" \t"))
    else:
        end = len(text) - len(text[end:].lstrip(" \t"))
    return [*splices, (start, end, "")]


def emptied(text: str, node: Node) -> list[Splice]:
    entry = node.entries[0]
    if "#" in text[node.start : entry.start] + text[entry.end : node.end]:
        return removed(text, node, 0)
    return [(node.start + 1, node.end - 1, "")]


def moved(text: str, node: Node, index: int, to: int) -> list[Splice]:
    """Entries change places round the commas. A comment that ends an entry's line goes with it."""
    kinds = [[(entry.start, entry.end) for entry in node.entries]]
    rests = [rest for entry in node.entries if (rest := _REST_OF_LINE.match(text, entry.end))]
    if len(rests) == len(node.entries):
        kinds.append([rest.span(1) for rest in rests])
    return [
        (*place, text[start:end] + (pad(entry) if places is kinds[0] else ""))
        for places in kinds
        for place, (start, end), entry in zip(
            places,
            values.moved(places, index, to),
            values.moved(node.entries, index, to),
            strict=True,
        )
    ]


def _comma(text: str, entry: Entry) -> int | None:
    at = skip_gap(text, entry.end)
    return at if text.startswith(",", at) else None


def pad(entry: Entry) -> str:
    """A colon with no value needs a space before the comma."""
    return " " if entry.node.start == entry.end else ""
