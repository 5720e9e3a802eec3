"""JSON as the same kind of tree as YAML: numbers keep their text, and `null` is blank."""

from __future__ import annotations

import json
import re
from typing import Any

from pnp import limits
from pnp.diagnostics import KeyPath, Problem, Report, Span
from pnp.parsing.yamltree import Tree

_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|[\[\]{}\n]|[^\s\[\]{},:"]+')
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_json(text: str, label: str, report: Report) -> Tree:
    """The json module judges the syntax; it keeps no lines, so the tokens are then walked."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    try:
        json.loads(text, parse_int=len, parse_float=len, object_pairs_hook=len)
    except json.JSONDecodeError as error:
        hint = "JSON needs double quotes, and allows no comment and no comma after the last item."
        message = f"this is not valid JSON: {error.msg.lower()} (column {error.colno})"
        raise Problem("syntax", message, hint, Span(label, error.lineno)) from None
    except RecursionError:
        raise _too_deep(Span(label)) from None
    walker = _Walker(text, label, report)
    token = walker.next()
    walker.spans[()] = walker.span
    return Tree(walker.value(token, ()), walker.spans)


class _Walker:
    def __init__(self, text: str, label: str, report: Report) -> None:
        self.tokens = _TOKEN.finditer(text)
        self.report = report
        self.span = Span(label, 1)
        self.spans: dict[KeyPath, Span] = {}

    def next(self) -> str:
        while (token := next(self.tokens)[0]) == "\n":
            self.span = Span(self.span.file, (self.span.line or 0) + 1)
        return token

    def value(self, token: str, path: KeyPath) -> Any:
        if len(path) > limits.NESTING:
            raise _too_deep(self.span)
        if len(self.spans) > limits.VALUES:
            message = f"this file holds over {limits.VALUES:,} values"
            raise Problem("limit-exceeded", message, span=self.span)
        if token == "[":
            items: list[Any] = []
            while (token := self.next()) != "]":
                self.spans[*path, len(items)] = self.span
                items.append(self.value(token, (*path, len(items))))
            return items
        if token == "{":
            entries: dict[str, Any] = {}
            while (token := self.next()) != "}":
                if (key := self.text(token)) in entries:
                    message = f'"{key}" is written twice'
                    self.report.error("duplicate-key", message, self.span, "Remove one.")
                self.spans[*path, key] = self.span
                entries[key] = self.value(self.next(), (*path, key))
            return entries
        if token in ("NaN", "Infinity", "-Infinity"):
            message = f"this is not valid JSON: {token} is not a value"
            raise Problem("syntax", message, "Write null for a blank.", self.span)
        return self.text(token) if token[0] == '"' else "" if token == "null" else token

    def text(self, token: str) -> str:
        text: str = json.loads(token) if "\\" in token else token[1:-1]
        if _SURROGATE.search(text):
            raise Problem("syntax", "a \\u escape here is half a character", span=self.span)
        return text


def _too_deep(span: Span) -> Problem:
    return Problem("limit-exceeded", f"values are nested more than {limits.NESTING} deep", "", span)
