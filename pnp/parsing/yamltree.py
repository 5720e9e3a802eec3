"""YAML as text, lists and mappings, with the line of every value kept beside it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

import yaml

from pnp.diagnostics import KeyPath, Problem, Report, Span
from pnp.parsing.yamlnodes import TOO_DEEP, YAML_BREAK, Node, compose

_CONTROL = yaml.reader.Reader.NON_PRINTABLE  # what YAML forbids
FENCE_HINT = "Delete the lines of ``` that were copied with it."
_VALUE = re.compile(r"\s*(?:-\s+)*(?:[\w@ -]+:\s+)?(.*)")


@dataclass(frozen=True)
class Tree:
    """Every scalar is text, and a blank one is "".

    A mapping entry's span has its key's line, and its value's range.
    """

    value: Any
    spans: dict[KeyPath, Span]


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
    spans: dict[KeyPath, Span] = {}
    return Tree(_expand(root, root.line, (), spans, label), spans)


def _compose(text: str, label: str, report: Report) -> Node | None:
    if control := _CONTROL.search(text):
        span = Span(label, len(YAML_BREAK.split(text[: control.start()])))
        message = f"there is a control character (U+{ord(control[0]):04X}) here"
        raise Problem("syntax", message, "Delete it, and save the file as UTF-8.", span)
    try:
        return compose(text, label, report)
    except yaml.YAMLError as error:
        raise _explain(error, YAML_BREAK.split(text), label) from None


def _expand(node: Node, line: int, path: KeyPath, spans: dict[KeyPath, Span], label: str) -> Any:
    start = node.properties[0] if node.properties else node.start
    spans[path] = Span(label, line, None, start, node.end)
    if isinstance(held := node.value, str):
        return held
    if isinstance(held, list):
        return [_expand(e.node, e.line, (*path, n), spans, label) for n, e in enumerate(held)]
    return {key: _expand(e.node, e.line, (*path, key), spans, label) for key, e in held.items()}


def _explain(error: yaml.YAMLError, lines: list[str], label: str) -> Problem:
    """The parser's complaint, with the likely cause read from the lines that it points at."""
    marks = (getattr(error, name, None) for name in ("problem_mark", "context_mark"))
    numbers = [min(mark.line, len(lines) - 1) for mark in marks if mark] or [0]
    message = f"this is not valid YAML: {getattr(error, 'problem', None) or error}"
    if "nesting depth" in message:  # libyaml's look-ahead can meet its own limit before ours
        return Problem("limit-exceeded", TOO_DEEP, span=Span(label, numbers[0] + 1))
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
