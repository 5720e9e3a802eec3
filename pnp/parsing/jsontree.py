"""JSON as the same kind of tree as YAML: numbers keep their text, and `null` is blank."""

from __future__ import annotations

import json
import re
from typing import Any

from pnp import limits
from pnp.diagnostics import KeyPath, Problem, Report, Span
from pnp.parsing.lines import BREAK
from pnp.parsing.yamlnodes import TOO_DEEP
from pnp.parsing.yamltree import FENCE_HINT, Tree

_TOKEN = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"|\r\n?|[\[\]{}\n]|[^\s\[\]{},:"]+')
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_json(text: str, label: str, report: Report) -> Tree:
    """The json module judges the syntax; it keeps no lines, so the tokens are then walked."""
    if not text.strip():
        raise Problem("no-cards", "this file is empty", "Export it again.", Span(label))
    try:
        json.loads(BREAK.sub("\n", text), parse_int=len, parse_float=len, object_pairs_hook=len)
    except json.JSONDecodeError as error:
        hint = "JSON needs double quotes, and allows no comment and no comma after the last item."
        hint = FENCE_HINT if text.lstrip().startswith("```") else hint
        message = f"this is not valid JSON: {error.msg.lower()} (column {error.colno})"
        raise Problem("syntax", message, hint, Span(label, error.lineno)) from None
    except RecursionError:
        raise Problem("limit-exceeded", TOO_DEEP, span=Span(label)) from None
    walker = _Walker(text, label, report)
    token = walker.next()
    return Tree(walker.placed(token, (), walker.span), walker.spans)


class _Walker:
    def __init__(self, text: str, label: str, report: Report) -> None:
        self.tokens = _TOKEN.finditer(text)
        self.report = report
        self.span = Span(label, 1)
        self.start = self.end = 0  # of the last token
        self.spans: dict[KeyPath, Span] = {}

    def next(self) -> str:
        while (token := next(self.tokens))[0][0] in "\r\n":
            self.span = Span(self.span.file, (self.span.line or 0) + 1)
        self.start, self.end = token.span()
        return token[0]

    def placed(self, token: str, path: KeyPath, line: Span) -> Any:
        """The value that starts with this token, with its span noted."""
        start, self.spans[path] = self.start, line
        value = self.value(token, path)
        self.spans[path] = Span(line.file, line.line, None, start, self.end)
        return value

    def value(self, token: str, path: KeyPath) -> Any:
        if len(path) > limits.NESTING:
            raise Problem("limit-exceeded", TOO_DEEP, span=self.span)
        if len(self.spans) > limits.VALUES:
            message = f"this file holds over {limits.VALUES:,} values"
            raise Problem("limit-exceeded", message, span=self.span)
        if token == "[":
            items: list[Any] = []
            while (token := self.next()) != "]":
                items.append(self.placed(token, (*path, len(items)), self.span))
            return items
        if token == "{":
            entries: dict[str, Any] = {}
            while (token := self.next()) != "}":
                if (key := self.text(token)) in entries:
                    message = f'"{key}" is written twice'
                    self.report.error("duplicate-key", message, self.span, "Remove one.")
                line = self.span
                entries[key] = self.placed(self.next(), (*path, key), line)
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
