"""How each value of a YAML file is written, where, and what it means: for reading and editing."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import yaml

from pnp import limits
from pnp.diagnostics import Problem, Report, Span
from pnp.parsing.lines import BREAK, line_starts

YAML_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
TOO_DEEP = f"values are nested more than {limits.NESTING} deep"

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "seq", "map")}
_GAP = re.compile(r"(?:\s|#[^\r\n]*)*+")  # between two tokens
_PROPERTIES = re.compile(rf"(?:{_GAP.pattern}[&!][^\s,\[\]{{}}]*)*")  # an anchor and a tag
_COLON = re.compile(f"{_GAP.pattern}:")
_VALUE_END = re.compile(r"#(\d|[0-9a-fA-F]{3,8}\b)")
_PROSE = re.compile(r"[^\W\d]{2}\S*\s+\S")
_GLUED_COMMENT = re.compile(r"[ \t]+(#[^\s#][^\r\n]{0,200})")


@dataclass(slots=True)
class Node:
    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int  # after any anchor or tag
    end: int
    style: str = ""  # a scalar's quote, | or >; "flow" for a collection in brackets
    entries: list[Entry] = field(default_factory=list)
    properties: tuple[int, int] | None = None  # the range of its anchor and tag
    anchor: str = ""  # its own, or the one that an alias names
    line: int = 0
    # What it means: with what an alias stands for, and what `<<` merges in.
    value: str | list[Entry] | dict[str, Entry] = ""
    size: int = 1  # in values, with aliases expanded
    height: int = 0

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
    line: int = 0  # of its key; in a list, of its value

    @property
    def end(self) -> int:
        return self.node.end


def skip_gap(text: str, at: int) -> int:
    found = _GAP.match(text, at)
    return found.end() if found else at


def compose(text: str, label: str, report: Report) -> Node | None:
    """None for a file that holds no value. Raises Problem, and yaml.YAMLError."""
    return _Composer(text, label, report).document()


class _Composer:
    """Builds nodes from parser events: libyaml's own composer overflows the stack when deep."""

    def __init__(self, text: str, label: str, report: Report) -> None:
        self.text, self.label, self.report = text, label, report
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.starts = [*line_starts(text, YAML_BREAK), len(text)]
        self.anchors: dict[str, Node | None] = {}  # None while the node is still open
        self.values = 0

    def document(self) -> Node | None:
        root = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 0, 0)
                if root and node.value != "":
                    hint = "Remove the `---` line: a file holds one list or one mapping."
                    raise self.problem("syntax", "a second document starts here", event, hint)
                root = root or (node if node.value != "" else None)
        return root

    def node(self, event: Any, lead: int, depth: int) -> Node:
        """A blank value stands at `lead`."""
        first, last = event.start_mark, event.end_mark
        start, end = self.starts[first.line] + first.column, self.starts[last.line] + last.column
        node = Node("scalar", start, end, line=first.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(node, event, depth)
        before = self.values
        weight = 1 + len(getattr(event, "value", "")) // 32  # long text counts as several values
        self.count(weight, depth, event)
        if event.anchor or event.tag:
            lead = self.properties(node, event)
        if not isinstance(event, yaml.ScalarEvent):
            self.collection(node, event, depth)
        elif event.style:
            node.value, node.style = event.value, event.style
            if event.style in "|>":
                node.end = self.block_end(node)
        else:
            node.value = event.value
            self.check_comment(node, event)
            if not event.value:
                node.start = node.end = lead
        node.size = self.values - before
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def properties(self, node: Node, event: Any) -> int:
        """Moves the node's start past its anchor and its tag, and gives where they end."""
        if event.tag and event.tag not in _PLAIN_TAGS:
            hint = "Text that starts with ! must be put in quotes."
            raise self.problem("syntax", f'"{event.tag}" is read as a YAML tag', event, hint)
        if event.anchor:
            node.anchor, self.anchors[event.anchor] = event.anchor, None
        found = _PROPERTIES.match(self.text, node.start, node.end)
        node.properties = found.span() if found else (node.start, node.start)
        node.start = skip_gap(self.text, node.properties[1])
        return node.properties[1]

    def block_end(self, node: Node) -> int:
        """The blank lines after a block scalar are its own only if its header has a +."""
        written = self.text[node.start : node.end]
        if "+" in written[:3].split()[0]:
            return node.start + len(written.removesuffix("\n").removesuffix("\r"))
        following = BREAK.search(self.text, node.start + len(written.rstrip(" \r\n")))
        return following.start() if following else len(self.text)

    def collection(self, node: Node, opening: Any, depth: int) -> None:
        is_list = isinstance(opening, yaml.SequenceStartEvent)
        node.kind, node.style = "list" if is_list else "mapping", "flow" * bool(opening.flow_style)
        node.end = node.start
        own: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            if is_list:
                entry = self.item(node, event, depth + 1)
            else:
                entry = self.pair(node, event, depth + 1, own, merged)
            node.entries.append(entry)
            node.end = entry.node.end
        node.value = node.entries if is_list else merged | own
        node.height = 1 + max((entry.node.height for entry in node.entries), default=0)
        closing: Any = event
        if closing.start_mark.column != closing.end_mark.column:  # a bracket
            node.end = self.offset(closing.end_mark)

    def item(self, holder: Node, event: Any, depth: int) -> Entry:
        start = lead = self.offset(event.start_mark)
        if not holder.style:
            start = skip_gap(self.text, holder.end)
            lead = start + 1
        node = self.node(event, lead, depth)
        return Entry(start, lead, node, line=node.line)

    def pair(
        self, holder: Node, event: Any, depth: int, own: dict[str, Entry], merged: dict[str, Entry]
    ) -> Entry:
        """Also enters it among its mapping's `own` keys, or what it brings among the `merged`."""
        key = self.node(event, holder.end, depth)
        start = key.properties[0] if key.properties else key.start
        colon = _COLON.match(self.text, key.end)
        lead = colon.end() if colon else key.end
        value = self.node(next(self.events), lead, depth)
        if not isinstance(name := key.value, str):
            hint = 'Text that starts with { or [ must be put in quotes: "{{ card.name }}".'
            raise self.problem("syntax", "a list or a mapping is used as a key", event, hint)
        entry = Entry(start, lead, value, name, key.end, key.line)
        if holder.style and not colon:
            hint = "Put text in quotes if it starts with { or, inside { }, holds a comma."
            message = f'"{name}" is read as a key'
            self.report.error("syntax", message, Span(self.label, key.line), hint)
        elif name == "<<" and not key.style:
            entry.key = None
            for source in value.value if isinstance(value.value, list) else [entry]:
                if not isinstance(source.node.value, dict):
                    raise self.problem("syntax", "`<<` merges only mappings", event)
                merged |= source.node.value | merged
        elif name in own:
            message = f'"{name}" is written twice: first on line {own[name].line}'
            hint = "Remove one. If a new list item starts here, it needs its dash."
            self.report.error("duplicate-key", message, Span(self.label, key.line), hint)
        else:
            own[name] = entry
        return entry

    def alias(self, node: Node, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = f'"*{event.anchor}" is read as an alias, and there is no &{event.anchor}'
            raise self.problem("syntax", message, event, "Put text that starts with * in quotes.")
        if (meant := self.anchors[event.anchor]) is None:
            raise self.problem("syntax", f'"*{event.anchor}" is used inside itself', event)
        node.kind, node.anchor = "alias", event.anchor
        node.value, node.size, node.height = meant.value, meant.size, meant.height
        self.count(node.size, depth + node.height, event)
        return node

    def offset(self, mark: Any) -> int:
        return int(self.starts[mark.line] + mark.column)

    def count(self, values: int, depth: int, event: Any) -> None:
        self.values += values
        if depth > limits.NESTING:
            raise self.problem("limit-exceeded", TOO_DEEP, event)
        if self.values > limits.VALUES:
            message = f"this file holds over {limits.VALUES:,} values, with its aliases expanded"
            raise self.problem("limit-exceeded", message, event)

    def check_comment(self, node: Node, event: Any) -> None:
        """`Card #3` and `#ff0000` lose their ends to a comment. A real one has a space after #."""
        if comment := _GLUED_COMMENT.match(self.text, node.end):
            lost = comment[1].rstrip()
            whole = f"{event.value} {lost}".strip()
            # After a setting's one word or number, `#words` is likelier a comment than its end.
            is_cut = _VALUE_END.match(lost) or _PROSE.search(event.value) or not event.value
            (self.report.error if is_cut else self.report.warning)(
                "comment-in-value",
                f'"{lost}" is read as a comment, so the value is "{event.value}"',
                Span(self.label, event.end_mark.line + 1),
                f'Write "{whole}" in quotes. If it is a comment, put a space after the #.',
            )

    def problem(self, code: str, message: str, event: Any, hint: str = "") -> Problem:
        return Problem(code, message, hint, Span(self.label, event.start_mark.line + 1))
