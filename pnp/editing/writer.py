"""Where and how one value is written into YAML or JSON text. `trees` checks the result."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pnp.diagnostics import KeyPath
from pnp.editing import blocks, flows
from pnp.editing.source import Splice, column, indentation, line_end, spliced, usual_break
from pnp.editing.spelling import JsonSpelling, YamlSpelling, is_collection, reworded
from pnp.parsing.lines import BREAK
from pnp.parsing.yamlnodes import Entry, Node

_ANCHOR = re.compile(r"&\S+\s*")


@dataclass(frozen=True)
class Place:
    """A value as it is written, with the entry and the collection that hold it."""

    node: Node
    entry: Entry | None = None
    holder: Node | None = None

    def walk(self, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Place]]:
        """This place and those written inside it, each with its path from here."""
        yield path, self
        for index, entry in enumerate(self.node.entries):
            if (key := index if self.node.kind == "list" else entry.key) is not None:
                yield from Place(entry.node, entry, self.node).walk((*path, key))


class Writer:
    def __init__(self, text: str, root: Node | None, is_json: bool, careful: bool) -> None:
        """A careful writer puts text on one line, in quotes if need be, which suits every place."""
        self.text, self.careful = text, careful
        self.spelling = _json_spelling(text) if is_json else _yaml_spelling(text, root, careful)

    def replace(self, place: Place, old: Any, value: Any) -> list[Splice]:
        node, entry, holder, spelling = place.node, place.entry, place.holder, self.spelling
        if not entry and node.start == node.end:  # the file holds no value yet
            opening, end = "\n" if self.text[-1:] not in "\r\n" else "", len(self.text)
            return [(end, end, self._with_breaks(f"{opening}{self._whole(value)}\n"))]
        if not entry or not holder:
            return [(node.start, node.end, self._with_breaks(self._whole(value)))]
        like = node.style if node.kind == "scalar" or node.entries else None
        if kept := self._reworded(node, old, value):
            return [(node.start, node.end, kept)]
        if isinstance(spelling, JsonSpelling) or not holder.is_block:
            space = " " if node.start == node.end else ""
            return [(node.start, node.end, space + spelling.inline(value, like))]
        like = None if like == "flow" and not is_collection(value) else like
        depth = column(self.text, entry.start)
        written = spelling.following(value, depth, holder.kind == "list", like)
        return self._after_lead(entry, written)

    def merge(self, place: Place, own: dict[str, Any]) -> list[Splice]:
        """Turns an alias into a mapping that merges it, and has these keys of its own."""
        start, end = place.node.start, place.node.end
        return [(start, end, f"{{<<: {self.text[start:end]}, {self.spelling.inline(own)[1:]}")]

    def insert(self, node: Node, index: int, key: str | None, value: Any) -> list[Splice]:
        """A new entry, in the manner of its neighbour."""
        text, spelling = self.text, self.spelling
        beside = node.entries[max(0, index - 1)] if node.entries else None
        if beside and node.is_block and isinstance(spelling, YamlSpelling):
            in_brackets = beside.node.style == "flow" and beside.node.kind == "mapping"
            like = "flow" if in_brackets and isinstance(value, dict) else None
            written = spelling.entry(key, value, column(text, beside.start), like)
            return blocks.inserted(text, node, index, self._with_breaks(written))
        written = spelling.inline(value)
        if beside and isinstance(spelling, JsonSpelling) and flows.is_spread(text, beside.node):
            margin = indentation(text, beside.start)
            step = indentation(text, beside.node.entries[-1].start).removeprefix(margin)
            written = self._with_breaks(spelling.spread(value, step).replace("\n", f"\n{margin}"))
        head = "" if key is None else spelling.key(key) + spelling.colon
        return flows.inserted(text, node, index, head + written)

    def unmerge(self, place: Place, index: int, merged: dict[str, Any]) -> list[Splice]:
        """Puts these entries in the place of a `<<`."""
        entry, spelling = place.node.entries[index], self.spelling
        if not merged:
            return self.remove(place, index)
        written = spelling.inline(merged)[1:-1]
        if place.node.is_block and isinstance(spelling, YamlSpelling):
            on_lines = replace(spelling, blocks=False)  # a comment may follow
            written = self._with_breaks(on_lines.block(merged, column(self.text, entry.start)))
        return [(entry.start, entry.end, written)]

    def remove(self, place: Place, index: int) -> list[Splice]:
        node, text = place.node, self.text
        if len(node.entries) > 1:
            return (blocks.removed if node.is_block else flows.removed)(text, node, index)
        if node.is_block:
            return blocks.emptied(text, node, place.entry.lead if place.entry else None)
        return flows.emptied(text, node)

    def move(self, node: Node, index: int, to: int) -> list[Splice]:
        return (blocks.moved if node.is_block else flows.moved)(self.text, node, index, to)

    def take_out(self, place: Place, index: int) -> tuple[list[Splice], str]:
        """Removes an item of a list, and gives its text as an item in column 0."""
        if place.node.is_block:
            lead = place.entry.lead if place.entry else None
            return blocks.taken_out(self.text, place.node, index, lead)
        entry = place.node.entries[index]
        return self.remove(
            place, index
        ), f"- {blocks.indented(self.text[entry.start : entry.end], 2)}"

    def append(self, node: Node, written: str, holders: Sequence[Any], key: str) -> list[Splice]:
        """Adds what `take_out` gave to a block list, under `key` in each of these new mappings."""
        assert isinstance(self.spelling, YamlSpelling)
        for holder in reversed(holders):
            own = f"{self.spelling.block(holder, 2)}\n  " if holder else ""
            written = f"- {own}{key}:\n    {blocks.indented(written, 4)}"
        written = blocks.indented(written, column(self.text, node.entries[0].start))
        return blocks.inserted(self.text, node, len(node.entries), self._with_breaks(written))

    def copy(self, node: Node, index: int, key: str | None) -> list[Splice]:
        """The copy has no anchors, so that aliases go on meaning the original."""
        entry = node.entries[index]
        start, end = entry.start, line_end(self.text, entry.end) if node.is_block else entry.end
        changes = [] if key is None else self.rename(node, index, key)
        for inner in entry.node.walk():
            if inner.properties and (anchor := _ANCHOR.search(self.text, *inner.properties)):
                spaces = int(anchor.start() > start and self.text[anchor.start() - 1] == " ")
                changes.append((anchor.start() - spaces, anchor.end(), ""))
        written = spliced(self.text[:end], *changes)[start:]
        if node.is_block:
            return blocks.inserted(self.text, node, index + 1, written)
        return flows.inserted(self.text, node, index + 1, written + flows.pad(entry))

    def rename(self, node: Node, index: int, key: str) -> list[Splice]:
        entry = node.entries[index]
        quote = self.text[entry.start] if self.text[entry.start] in "'\"" else None
        return [(entry.start, entry.key_end, self.spelling.key(key, quote, not node.is_block))]

    def _whole(self, value: Any) -> str:
        if isinstance(self.spelling, JsonSpelling):
            return self.spelling.spread(value, "  ")
        if is_collection(value) and value:
            return self.spelling.block(value, 0)
        return self.spelling.inline(value)

    def _reworded(self, node: Node, old: Any, new: Any) -> str | None:
        written = self.text[node.start : node.end]
        wrapped_or_escaped = BREAK.search(written) or (node.style == '"' and "\\" in written)
        if self.careful or node.kind != "scalar" or not isinstance(new, str) or not new.strip():
            return None
        if not wrapped_or_escaped:
            return None
        kept = reworded(written, node.style, old, new, indentation(self.text, node.end))
        return kept and self._with_breaks(kept)

    def _after_lead(self, entry: Entry, written: str) -> list[Splice]:
        """Puts `written` after the entry's colon or dash, and keeps the comment on that line."""
        text, node = self.text, entry.node
        lead = node.properties[1] if node.properties else entry.lead
        was_inline = not node.is_block and node.style not in ("|", ">")
        if was_inline and "\n" not in written:
            return [(node.start, node.end, written if node.start == node.end else written[1:])]
        end = line_end(text, node.end)
        if was_inline:
            comment = text[node.end : end]
        else:
            found = re.compile(r"(?:[ \t]+[|>]\S*)?([ \t]+#.*)").match(
                text, lead, line_end(text, lead)
            )
            comment = found[1] if found else ""
        first, newline, rest = written.partition("\n")
        return [(lead, end, self._with_breaks(first + comment.rstrip() + newline + rest))]

    def _with_breaks(self, written: str) -> str:
        """With the file's own line breaks."""
        return re.sub(r"(?<!\r)\n", usual_break(self.text), written) if "\n" in written else written


def _json_spelling(text: str) -> JsonSpelling:
    colon = re.search(r'"( ?: ?)', text)
    return JsonSpelling(text.isascii() and "\\u" in text, colon[1] if colon else ": ")


def _yaml_spelling(text: str, root: Node | None, careful: bool) -> YamlSpelling:
    steps: dict[str, int] = {}
    for node in root.walk() if root else ():
        for entry in node.entries if node.kind == "mapping" else ():
            if entry.node.is_block and entry.node.kind not in steps:
                inner = entry.node.entries[0].start
                steps[entry.node.kind] = column(text, inner) - column(text, entry.start)
    step = max(1, steps.get("mapping", 2))
    return YamlSpelling(step, steps.get("list", step), blocks=not careful)
