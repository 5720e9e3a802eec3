"""How each value of a YAML or JSON file is written, and where. The text is known to be sound."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from pnp.diagnostics import KeyPath
from pnp.editing.source import line_end
from pnp.parsing.lines import line_starts
from pnp.parsing.yamltree import LOADER, YAML_BREAK, Tree

GAP = re.compile(r"(?:\s|#[^\r\n]*)*+")  # between two tokens
_PROPERTIES = re.compile(rf"(?:{GAP.pattern}[&!][^\s,\[\]{{}}]*)*")  # an anchor and a tag
_JSON_KEY = re.compile(r'[\s,]*("(?:[^"\\]|\\.)*+")\s*:')


@dataclass(slots=True)
class Node:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int  # after any anchor or tag
    end: int
    style: str = ""  # a scalar's quote, | or >; "flow" for a collection in brackets
    entries: list[Entry] = field(default_factory=list)
    properties: tuple[int, int] | None = None  # the range of its anchor and tag
    anchor: str = ""  # its own, or the one that an alias names

    @property
    def is_block(self) -> bool:
        """Whether it is a collection that is written by indentation."""
        return bool(self.entries) and self.style != "flow"

    def index(self, key: str | int) -> int | None:
        """Which entry has this key. One that is only merged in has none."""
        if isinstance(key, int):
            return key
        return next((i for i, entry in enumerate(self.entries) if entry.key == key), None)

    def walk(self) -> Iterator[Node]:
        yield self
        for entry in self.entries:
            yield from entry.node.walk()


@dataclass(slots=True)
class Entry:
    """An item of a list, or a key and its value."""

    start: int  # of its key or its dash; in a flow list, of its value
    lead: int  # just after its colon or its dash
    node: Node
    key: str | None = None  # None in a list, and for `<<`
    key_end: int = 0

    @property
    def end(self) -> int:
        return self.node.end


def skip_gap(text: str, at: int) -> int:
    found = GAP.match(text, at)
    return found.end() if found else at


def json_nodes(text: str, tree: Tree) -> Node:
    def build(value: Any, path: KeyPath) -> Node:
        start, end = tree.spans[path].start or 0, tree.spans[path].end or 0
        if isinstance(value, str):
            return Node("scalar", start, end, '"' if text[start] == '"' else "")
        node = Node("list" if isinstance(value, list) else "mapping", start, end, "flow")
        for key in range(len(value)) if isinstance(value, list) else value:
            item = build(value[key], (*path, key))
            after = node.entries[-1].end if node.entries else start + 1
            if isinstance(key, str) and (found := _JSON_KEY.match(text, after)):
                node.entries.append(Entry(found.start(1), found.end(), item, key, found.end(1)))
            else:
                node.entries.append(Entry(item.start, item.start, item))
        return node

    return build(tree.value, ())


def yaml_nodes(text: str) -> Node | None:
    """None for a file that holds no value."""
    builder = _Builder(text)
    for event in builder.events:
        if isinstance(event, yaml.DocumentStartEvent):
            node = builder.node(next(builder.events), 0)
            if node.start != node.end:
                return node
    return None


class _Builder:
    def __init__(self, text: str) -> None:
        self.text, self.starts = text, [*line_starts(text, YAML_BREAK), len(text)]
        self.events: Iterator[Any] = yaml.parse(text, LOADER)

    def offset(self, mark: Any) -> int:
        return min(self.starts[mark.line] + int(mark.column), len(self.text))

    def node(self, event: Any, lead: int) -> Node:
        """A blank value stands at `lead`."""
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        if isinstance(event, yaml.AliasEvent):
            return Node("alias", start, end, anchor=event.anchor or "")
        properties = None
        if (event.anchor or event.tag) and (found := _PROPERTIES.match(self.text, start, end)):
            properties, lead = found.span(), found.end()
            start = skip_gap(self.text, lead)
        if not isinstance(event, yaml.ScalarEvent):
            node = self.collection(event, start)
        elif event.style in ("|", ">"):
            node = Node("scalar", start, self.block_end(start, end), event.style)
        elif event.style or event.value:
            node = Node("scalar", start, end, event.style or "")
        else:
            node = Node("scalar", lead, lead)
        node.properties, node.anchor = properties, event.anchor or ""
        return node

    def block_end(self, start: int, end: int) -> int:
        """The blank lines after a block scalar are its own only if its header has a +."""
        written = self.text[start:end]
        if "+" in written[:3].split()[0]:
            return start + len(written.removesuffix("\n").removesuffix("\r"))
        return line_end(self.text, start + len(written.rstrip(" \r\n")))

    def collection(self, opening: Any, start: int) -> Node:
        is_list = isinstance(opening, yaml.SequenceStartEvent)
        node = Node("list" if is_list else "mapping", start, start)
        node.style = "flow" if opening.flow_style else ""
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            begins = lead = self.offset(event.start_mark)
            if is_list:
                if not opening.flow_style:
                    begins = skip_gap(self.text, node.end)
                    lead = begins + 1
                entry = Entry(begins, lead, self.node(event, lead))
            else:
                key = self.node(event, begins)
                lead = skip_gap(self.text, key.end) + 1
                name = getattr(event, "value", None)
                name = None if name == "<<" and not key.style else name
                entry = Entry(begins, lead, self.node(next(self.events), lead), name, key.end)
            node.entries.append(entry)
            node.end = entry.end
        closing: Any = event
        if closing.start_mark.column != closing.end_mark.column:  # a bracket
            node.end = self.offset(closing.end_mark)
        return node
