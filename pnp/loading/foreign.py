"""The markup in other tools' card files: HTML's tags and entities, `\\n` and `%n`."""

from __future__ import annotations

import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from html.entities import html5
from typing import Any

from pnp import limits
from pnp.diagnostics import Diagnostic, KeyPath, Report, nearest_span
from pnp.loading.readers.emphasis import StyledText, emphasised, unstruck
from pnp.loading.records import RawCard
from pnp.model.deck import Deck

_STYLES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic"}
_STYLES |= dict.fromkeys(("s", "strike", "del"), "struck")
_BLOCKS = ("p", "div", "ul", "ol", "li")
_UNREAD = ("u", "span", "font", "img", "a", "sup", "sub", "small", "big", "center", "hr")

# Any other word in angle brackets, such as <Player>, is text.
_TAG = rf"<(?P<end>/?)(?P<tag>(?i:{'|'.join((*_STYLES, *_BLOCKS, *_UNREAD, 'br'))}))"
_ATTRIBUTES = r"(?:\s+[\w-]+\s*=[^<>]{0,500})?\s{0,9}/?>"
_MARK = re.compile(
    rf"{_TAG}{_ATTRIBUTES}|&(?P<entity>#[0-9]{{1,7}};|#[xX][0-9a-fA-F]{{1,6}};|\w{{2,31}};)"
    r"|(?:\\r)?\\n|%n"
)
_ADDRESS = re.compile(r"(?i)https?://\S+|[^<>\n]+\.(?:png|jpe?g|webp|svg|gif|tiff?|bmp|pdf)")


def read_markup(records: list[RawCard], deck: Deck, report: Report) -> list[RawCard]:
    """With `markup: html`, the records as card text. Without it, they get a warning."""
    if deck.markup == "html":
        return [replace(one, values=_converted(one.values, (), one, report)) for one in records]
    found = [(one, *place) for one in records for place in _first_marks(one.values, ())]
    if found:
        record, path, mark = found[0]
        message = f'"{mark}" is another tool\'s markup, and prints as typed'
        if len(found) > 1:
            message += f" ({len(found):,} values hold such markup)"
        hint = "To read it, write `markup: html` on the deck, or pass --markup html."
        report.add(_warning(record, path, message, hint, mark))
    return records


def _marks(text: str) -> list[re.Match[str]]:
    """None in a file's name, such as art\\night.png."""
    if len(text) > limits.FIELD_CHARACTERS:  # refused when it becomes a field
        return []
    marks = [
        m for m in _MARK.finditer(text) if (m["entity"] or "#")[0] == "#" or m["entity"] in html5
    ]
    return [] if marks and _ADDRESS.fullmatch(text.strip()) else marks


def _first_marks(value: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        if not isinstance(item, str):
            yield from _first_marks(item, (*path, key))
        elif _MARK.search(item) and (marks := _marks(item)):
            yield (*path, key), marks[0][0][:40]


def _converted(value: Any, path: KeyPath, record: RawCard, report: Report) -> Any:
    if isinstance(value, dict):
        return {key: _converted(item, (*path, key), record, report) for key, item in value.items()}
    if isinstance(value, list):
        return [_converted(item, (*path, i), record, report) for i, item in enumerate(value)]
    if not (marks := _marks(value)):
        return value
    for tag in {(mark["tag"] or "").lower() for mark in marks} & {*_UNREAD, "ol"}:
        hint = "Card text has bold, italics, line breaks and {icons}; the template does the rest."
        report.add(_warning(record, path, f"the tag <{tag}> is left out", hint, tag))
    runs = list(_runs(value, marks))
    if any(run.struck and run.text.strip() for run in runs):
        span = nearest_span(record.spans, path) or record.span
        report.note("struck-out", "struck-out text is left out", span)
    text, whole = emphasised(unstruck(runs))
    if not whole:
        message = "some bold or italic here starts or ends inside a word, and is left out"
        report.add(_warning(record, path, message, "Emphasise whole words.", ""))
    return re.sub(r" ?\n ?", "\n", text)


def _runs(text: str, marks: list[re.Match[str]]) -> Iterator[StyledText]:
    depth: Counter[str] = Counter()
    position, line_started = 0, False
    for mark in [*marks, None]:
        words = text[position : mark.start() if mark else None]
        line_started = not words.rstrip(" ").endswith("\n") if words.strip(" ") else line_started
        tag = (mark["tag"] or "").lower() if mark else ""
        if mark:
            position = mark.end()
            if mark["entity"]:
                words, line_started = words + html.unescape(mark[0]), True
            elif tag in ("", "br") or (tag in _BLOCKS and line_started):
                words, line_started = words + "\n", False
                position += text.startswith("\n", position)  # typed after <br>, it is the same one
            if tag == "li" and not mark["end"]:
                words += "• "
        if words:
            yield StyledText(words, depth["bold"] > 0, depth["italic"] > 0, depth["struck"] > 0)
        if mark and (style := _STYLES.get(tag)):
            depth[style] = max(0, depth[style] + (-1 if mark["end"] else 1))


def _warning(record: RawCard, path: KeyPath, message: str, hint: str, subject: str) -> Diagnostic:
    span = nearest_span(record.spans, path) or record.span
    return Diagnostic("warning", "foreign-markup", message, span, hint, subject=subject)
