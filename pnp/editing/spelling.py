"""Writing new values in the manner of the file that they join. Line breaks here are all \\n."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import yaml

from pnp.editing.values import as_read

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_PLAIN = re.compile(
    r"""^[\s,\[\]{}#&*!|>'"%@`]|^[-?:](\s|$)|^---|^\.\.\.|:\s|\s#|[\s:]$|[\t\n]"""
)
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?]|^:")
_LITERAL = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?|true|false")  # the same to every reader
_RESOLVER: Any = yaml.resolver.Resolver()
_SHORT_LIST = 60  # characters


def is_collection(value: Any) -> bool:
    return isinstance(value, Mapping | list | tuple)


def double_quoted(text: str, ascii_only: bool = False) -> str:
    quoted = json.dumps(text, ensure_ascii=ascii_only)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", quoted)


@dataclass(frozen=True)
class JsonSpelling:
    ascii_only: bool = False
    colon: str = ": "

    def key(self, key: str, like: str | None = None, flow: bool = True) -> str:
        return double_quoted(key, self.ascii_only)

    def inline(self, value: Any, like: str | None = None, flow: bool = True) -> str:
        """`like` is the style of the scalar that it replaces: a number typed over one stays one."""
        return self.spread(value, "") if is_collection(value) else self._scalar(value, like)

    def spread(self, value: Any, step: str) -> str:
        """With an entry on each line, indented by `step`; with no step, on one line."""
        if not is_collection(value):
            return self._scalar(value, None)
        if isinstance(value, Mapping):
            parts = [self.key(str(k)) + self.colon + self.spread(v, step) for k, v in value.items()]
            opening, closing = "{}"
        else:
            parts, (opening, closing) = [self.spread(item, step) for item in value], ("[", "]")
        if not step or not parts:
            return opening + self.colon.replace(":", ",").lstrip().join(parts) + closing
        return (f"{opening}\n" + ",\n".join(parts)).replace("\n", f"\n{step}") + f"\n{closing}"

    def _scalar(self, value: Any, like: str | None) -> str:
        text: str = as_read(value)
        if value is None:
            return "null"
        if not isinstance(value, str) or (like == "" and _LITERAL.fullmatch(text)):
            return text
        return double_quoted(text, self.ascii_only)


@dataclass(frozen=True)
class YamlSpelling:
    step: int = 2  # how far a mapping is indented under its key
    list_step: int = 2
    blocks: bool = True  # whether text of several lines may be written after a |
    colon: str = ": "

    def key(self, key: str, like: str | None = None, flow: bool = True) -> str:
        """A key such as `y` or `on` is left plain, as people write it."""
        if not like and key != "<<" and _can_be_plain(key, flow):
            return key
        return self.inline(key, like or '"', flow)

    def inline(self, value: Any, like: str | None = None, flow: bool = True) -> str:
        """On one line. `like` is the style of the scalar that it replaces."""
        if isinstance(value, Mapping):
            pairs = (f"{self.key(str(key))}: {self.inline(item)}" for key, item in value.items())
            return "{" + ", ".join(pairs) + "}"
        if is_collection(value):
            return "[" + ", ".join(map(self.inline, value)) + "]"
        text: str = as_read(value)
        if like not in ("'", '"') and _can_be_plain(text, flow) and _stays_itself(text):
            return text
        fewer_escapes = like != '"' and "'" not in text and ('"' in text or "\\" in text)
        if (like == "'" or fewer_escapes) and not _UNPRINTABLE.search(text) and "\n" not in text:
            return "'" + text.replace("'", "''") + "'"
        return double_quoted(text)

    def following(self, value: Any, column: int, dash: bool, like: str | None = None) -> str:
        """All that follows the colon or the dash of an entry that starts in this column."""
        if isinstance(value, str) and self._suits_a_block(value, like):
            lines = value.removesuffix("\n").split("\n")
            margin = " " * (column + self.step)
            body = "".join(f"\n{margin}{line}" if line else "\n" for line in lines)
            return (" |" if value.endswith("\n") else " |-") + body
        if like == "flow" or not is_collection(value) or not value or self._is_short_list(value):
            return f" {self.inline(value, like, flow=False)}"
        if dash:
            return f" {self.block(value, column + 2)}"
        column += self.step if isinstance(value, Mapping) else self.list_step
        return f"\n{' ' * column}{self.block(value, column)}"

    def entry(self, key: str | None, value: Any, column: int, like: str | None = None) -> str:
        head = "-" if key is None else f"{self.key(key, flow=False)}:"
        return head + self.following(value, column, key is None, like)

    def block(self, value: Any, column: int) -> str:
        """A collection that has entries. Its first line is not indented."""
        if isinstance(value, Mapping):
            entries = [self.entry(str(key), item, column) for key, item in value.items()]
        else:
            entries = [self.entry(None, item, column) for item in value]
        return f"\n{' ' * column}".join(entries)

    def _suits_a_block(self, text: str, like: str | None) -> bool:
        wanted = like in ("|", ">") or ("\n" in text.strip("\n") and like not in ('"', "flow"))
        untidy = not text or text[0].isspace() or text.endswith("\n\n")
        return self.blocks and wanted and not untidy and not _UNPRINTABLE.search(text)

    def _is_short_list(self, value: Any) -> bool:
        flat = not isinstance(value, Mapping) and not any(map(is_collection, value))
        return flat and len(self.inline(value)) <= _SHORT_LIST


def reworded(written: str, style: str, old: str, new: str, margin: str) -> str | None:
    """A scalar with only its changed words replaced, so that its wrapping and escapes stay.

    `margin` indents new lines. The result is a proposal, which the caller must read back.
    """
    opening = closing = ""
    if style in ("|", ">"):
        if not (header := re.match(r"(\S+)([^\r\n]*\s+)", written)):
            return None
        marks, written = header[1], written[header.end() :]
        if old.endswith("\n") != new.endswith("\n"):
            marks = re.sub("[+-]", "", marks) + ("" if new.endswith("\n") else "-")
        opening, old, new = marks + header[2], old.rstrip("\n"), new.rstrip("\n")
        margin = re.split(r"[\r\n]", header[2])[-1]
    elif style:
        opening, written, closing = style, written[1:-1], style
    as_written, before, after = (re.split(r"([ \r\n]+)", text) for text in (written, old, new))
    if len(as_written) != len(before):
        return None
    parts = [_escaped(part, style, margin) for part in after]
    for was, now, count in difflib.SequenceMatcher(None, before, after).get_matching_blocks():
        parts[now : now + count] = as_written[was : was + count]
    return opening + "".join(parts) + closing


def _escaped(part: str, style: str, margin: str) -> str:
    if style == '"':
        return double_quoted(part)[1:-1]
    if "\n" in part:
        folded = "" if style == "|" else "\n"  # there, a single break reads as a space
        return folded + f"\n{margin}".join(part.rsplit("\n", 1))
    return part.replace("'", "''") if style == "'" else part


def _can_be_plain(text: str, flow: bool) -> bool:
    in_the_way = _NOT_PLAIN.search(text) or (flow and _NOT_PLAIN_IN_FLOW.search(text))
    return bool(text) and not in_the_way and not _UNPRINTABLE.search(text)


def _stays_itself(text: str) -> bool:
    """pnp reads `no`, `007` and `+1` as typed, but other programs need quotes round them."""
    tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))
    return bool(tag == _RESOLVER.DEFAULT_SCALAR_TAG or _LITERAL.fullmatch(text))
