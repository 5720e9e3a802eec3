"""YAML as text, lists and mappings, with the line of every value kept beside it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import yaml

from pnp import limits
from pnp.diagnostics import KeyPath, Problem, Report, Span
from pnp.parsing.lines import line_starts

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
YAML_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_CONTROL = re.compile(
    "[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]"
)  # what YAML forbids
_PLAIN_TAGS = {f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "seq", "map")}
_TOO_DEEP = f"values are nested more than {limits.NESTING} deep"
FENCE_HINT = "Delete the lines of ``` that were copied with it."
_VALUE = re.compile(r"\s*(?:-\s+)*(?:[\w@ -]+:\s+)?(.*)")
_GLUED_COMMENT = re.compile(r"\s+(#[^\s#].*)")


@dataclass(frozen=True)
class Tree:
    """Every scalar is text, and a blank one is "".

    A mapping entry's span has its key's line, and its value's range.
    """

    value: Any
    spans: dict[KeyPath, Span]


@dataclass(slots=True)
class _Node:
    value: str | list[_Node] | dict[str, tuple[int, _Node]]  # key -> its line and its value
    line: int
    start: int
    end: int
    size: int = 1  # in values, with aliases expanded
    height: int = 0


def read_yaml(text: str, label: str, report: Report) -> Tree | None:
    """The document in `text`, or None when it cannot be read. `label` names the file."""
    text = text.removeprefix("\ufeff")
    slips = Report()
    try:
        root = _compose(text, label, slips)
    except Problem as problem:
        # What was noticed earlier on the fatal line is the same slip.
        report.extend(slip for slip in slips if slip.span != problem.span)
        report.add(problem.at())
        return None
    report.extend(slips)
    if root is None:
        return Tree("", {(): Span(label, 1)})
    spans: dict[KeyPath, Span] = {(): Span(label, root.line, None, root.start, root.end)}
    return Tree(_expand(root, (), spans, label), spans)


def _compose(text: str, label: str, report: Report) -> _Node | None:
    if control := _CONTROL.search(text):
        span = Span(label, len(YAML_BREAK.split(text[: control.start()])))
        message = f"there is a control character (U+{ord(control[0]):04X}) here"
        raise Problem("syntax", message, "Delete it, and save the file as UTF-8.", span)
    lines = YAML_BREAK.split(text)
    try:
        return _Composer(yaml.parse(text, LOADER), text, lines, label, report).document()
    except yaml.YAMLError as error:
        raise _explain(error, lines, label) from None


def _expand(node: _Node, path: KeyPath, spans: dict[KeyPath, Span], label: str) -> Any:
    def entry(key: str | int, line: int, item: _Node) -> Any:
        spans[*path, key] = Span(label, line, None, item.start, item.end)
        if isinstance(item.value, str):
            return item.value
        return _expand(item, (*path, key), spans, label)

    if isinstance(node.value, list):
        return [entry(index, item.line, item) for index, item in enumerate(node.value)]
    if isinstance(node.value, dict):
        return {key: entry(key, line, item) for key, (line, item) in node.value.items()}
    return node.value


class _Composer:
    """Builds nodes from parser events: libyaml's own composer overflows the stack when deep."""

    def __init__(
        self, events: Iterator[Any], text: str, lines: list[str], label: str, report: Report
    ) -> None:
        self.events, self.lines, self.label, self.report = events, lines, label, report
        self.anchors: dict[str, _Node | None] = {}  # None while the node is still open
        self.values = 0
        self.text, self.starts = text, line_starts(text, YAML_BREAK)
        self.reached = 0  # the end of the last value

    def document(self) -> _Node | None:
        root = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 0)
                if root and node.value != "":
                    hint = "Remove the `---` line: a file holds one list or one mapping."
                    raise self.problem("syntax", "a second document starts here", event, hint)
                root = root or (node if node.value != "" else None)
        return root

    def node(self, event: Any, depth: int) -> _Node:
        if isinstance(event, yaml.AliasEvent):
            node = self.alias(event)
            self.count(node.size, depth + node.height, event)
            return node
        before = self.values
        self.count(1, depth, event)
        if event.tag and event.tag not in _PLAIN_TAGS:
            hint = "Text that starts with ! must be put in quotes."
            raise self.problem("syntax", f'"{event.tag}" is read as a YAML tag', event, hint)
        if event.anchor:
            self.anchors[event.anchor] = None
        node = self.placed("", event)
        if isinstance(event, yaml.ScalarEvent):
            node.value = event.value
            self.count(len(event.value) // 32, depth, event)  # long text weighs more
            self.check_comment(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            items = [self.node(item, depth + 1) for item in self.until(yaml.SequenceEndEvent)]
            node.value, node.height = items, 1 + max((item.height for item in items), default=0)
        else:
            node = self.mapping(event, depth)
        node.size, node.end = self.values - before, self.reached
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def mapping(self, start: Any, depth: int) -> _Node:
        entries: dict[str, tuple[int, _Node]] = {}
        merged: dict[str, tuple[int, _Node]] = {}
        for event in self.until(yaml.MappingEndEvent):
            key, value = self.node(event, depth + 1), self.node(next(self.events), depth + 1)
            if not isinstance(key.value, str):
                hint = 'Text that starts with { or [ must be put in quotes: "{{ card.name }}".'
                raise self.problem("syntax", "a list or a mapping is used as a key", event, hint)
            span = Span(self.label, key.line) if value.value == "" or key.value in entries else None
            if start.flow_style and value.value == "" and not self.has_colon(event):
                hint = "Put text in quotes if it starts with { or, inside { }, holds a comma."
                self.report.error("syntax", f'"{key.value}" is read as a key', span, hint)
            elif key.value == "<<" and not getattr(event, "style", None):
                for source in value.value if isinstance(value.value, list) else [value]:
                    if not isinstance(source.value, dict):
                        raise self.problem("syntax", "`<<` merges only mappings", event)
                    merged = {**merged, **source.value, **merged}
            elif key.value in entries:
                message = f'"{key.value}" is written twice: first on line {entries[key.value][0]}'
                hint = "Remove one. If a new list item starts here, it needs its dash."
                self.report.error("duplicate-key", message, span, hint)
            else:
                entries[key.value] = key.line, value
        entries = {**merged, **entries}
        height = 1 + max((item.height for _, item in entries.values()), default=0)
        line, begins = start.start_mark.line + 1, self.offset(start.start_mark)
        return _Node(entries, line, begins, self.reached, height=height)

    def placed(self, value: Any, event: Any) -> _Node:
        start, end = self.offset(event.start_mark), self.offset(event.end_mark)
        if getattr(event, "style", None) in ("|", ">"):  # its event takes in the blank lines after
            end = start + len(self.text[start:end].rstrip())
        self.reached = end
        return _Node(value, event.start_mark.line + 1, start, end)

    def offset(self, mark: Any) -> int:
        return (
            self.starts[mark.line] + mark.column if mark.line < len(self.starts) else len(self.text)
        )

    def until(self, end: type[Any]) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end):
            yield event
        if event.start_mark.column != event.end_mark.column:  # a closing bracket
            self.reached = self.offset(event.end_mark)

    def alias(self, event: Any) -> _Node:
        if event.anchor not in self.anchors:
            message = f'"*{event.anchor}" is read as an alias, and there is no &{event.anchor}'
            raise self.problem("syntax", message, event, "Put text that starts with * in quotes.")
        if (node := self.anchors[event.anchor]) is None:
            raise self.problem("syntax", f'"*{event.anchor}" is used inside itself', event)
        alias = self.placed(node.value, event)
        alias.size, alias.height = node.size, node.height
        return alias

    def count(self, values: int, depth: int, event: Any) -> None:
        self.values += values
        if depth > limits.NESTING:
            raise self.problem("limit-exceeded", _TOO_DEEP, event)
        if self.values > limits.VALUES:
            message = f"this file holds over {limits.VALUES:,} values, with its aliases expanded"
            raise self.problem("limit-exceeded", message, event)

    def rest_of_line(self, event: Any) -> str:
        line, column = event.end_mark.line, event.end_mark.column
        return self.lines[line][column : column + 200] if line < len(self.lines) else ""

    def has_colon(self, key: Any) -> bool:
        return self.rest_of_line(key).lstrip().startswith(":")

    def check_comment(self, event: Any) -> None:
        """`Card #3` and `#ff0000` lose their ends to a comment. A real one has a space after #."""
        if not event.style and (comment := _GLUED_COMMENT.match(self.rest_of_line(event))):
            lost = comment[1].rstrip()
            whole = f"{event.value} {lost}".strip()
            self.report.warning(
                "comment-in-value",
                f'"{lost}" is read as a comment, so the value is "{event.value}"',
                Span(self.label, event.end_mark.line + 1),
                f'Write "{whole}" in quotes. If it is a comment, put a space after the #.',
            )

    def problem(self, code: str, message: str, event: Any, hint: str = "") -> Problem:
        return Problem(code, message, hint, Span(self.label, event.start_mark.line + 1))


def _explain(error: yaml.YAMLError, lines: list[str], label: str) -> Problem:
    """The parser's complaint, with the likely cause read from the lines that it points at."""
    marks = (getattr(error, name, None) for name in ("problem_mark", "context_mark"))
    numbers = [min(mark.line, len(lines) - 1) for mark in marks if mark] or [0]
    message = f"this is not valid YAML: {getattr(error, 'problem', None) or error}"
    if "nesting depth" in message:  # libyaml's look-ahead can meet its own limit before ours
        return Problem("limit-exceeded", _TOO_DEEP, span=Span(label, numbers[0] + 1))
    for number in numbers:
        if hint := _likely_cause(lines[number]):
            return Problem("syntax", message, hint, Span(label, number + 1))
    for number in (*numbers, max(0, numbers[0] - 1)):
        if re.match(r"[ -]*[\w@ ]*[:-]\xa0", lines[number]):
            hint = "This line has a non-breaking space, as pasted text may. Type a plain one."
            return Problem("syntax", message, hint, Span(label, number + 1))
    hint = "Check the indentation, the space after each colon, and that quotes and brackets close."
    # An unfinished key, quote or bracket is noticed only further down.
    unfinished = "block" not in (getattr(error, "context", None) or "block")
    return Problem("syntax", message, hint, Span(label, numbers[-1 if unfinished else 0] + 1))


def _likely_cause(line: str) -> str:
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return "Indent with spaces, not tabs."
    if line.startswith("```"):
        return FENCE_HINT
    match = _VALUE.match(line)
    value = match[1].strip() if match else ""
    if not value or value[0] == "#" or re.fullmatch(r"[|>][+\-\d]*|[&*][\w-]+", value):
        return ""
    if value[0] in "\"'":
        if value[0] == '"' and re.search(r'\\[^n"\\]', value):
            return "In double quotes \\ starts an escape: use / in paths, or single quotes."
        closed = re.fullmatch(r"""("([^"\\]|\\.)*"|'([^']|'')*')\s*([#:,].*)?""", value)
        return (
            "" if closed else "Close the quote, or put the whole text in the other kind of quotes."
        )
    if value[0] in "{[" and ": " in value:
        return ""
    if value[0] in "{[*&!%@`|>":
        return f"Text that starts with {value[0]} must be put in quotes."
    if ": " in value.partition(" #")[0]:
        return 'Text that holds ": " must be put in quotes.'
    return ""
