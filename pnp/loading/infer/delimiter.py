"""Which character separates the cells of a text table."""

from __future__ import annotations

from collections import Counter
from itertools import islice

from pnp.diagnostics import Problem
from pnp.loading.infer.headings import count_known
from pnp.loading.readers.delimited import DELIMITERS, declared_delimiter, first_rows
from pnp.loading.readers.grid import TITLE_ROWS
from pnp.model.deck import Deck


def delimiter_of(text: str, label: str, deck: Deck) -> str:
    """Raises Problem."""
    return _named(deck.delimiter) or declared_delimiter(text) or _likeliest(text, label, deck)


def _named(setting: str | None) -> str:
    names = {name: delimiter for delimiter, name in DELIMITERS.items()} | {"\\t": "\t"}
    delimiter = names.get((setting or "").lower(), setting or "")
    if len(delimiter) > 1 or delimiter in ('"', "\n", "\r", " "):
        hint = f"Write one character, or one of {', '.join(DELIMITERS.values())}."
        raise Problem("invalid-value", f'"{setting}" cannot be a delimiter', hint)
    return delimiter


def _likeliest(text: str, label: str, deck: Deck) -> str:
    """The delimiter that brings out known headings, or else rows of one width."""
    present = [delimiter for delimiter in DELIMITERS if delimiter in text]
    parted = {delimiter: first_rows(text, delimiter) for delimiter in present}
    named = len(",".join(deck.header).split(",")) if deck.header else 0

    def merit(delimiter: str) -> tuple[int, bool, int, bool, int]:
        rows = parted[delimiter]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        width, alike = widths.most_common(1)[0] if widths.total() * 2 > len(rows) else (1, 0)
        top = [] if deck.header or len(parted) == 1 else rows[:TITLE_ROWS]
        known = (count_known(islice(filter(None, row), 200), deck) for row in top)
        by_suffix = delimiter == ("\t" if label.lower().endswith(".tsv") else None)
        return max(known, default=0), width == named, alike, by_suffix, width

    best = max(parted, key=merit, default=",")
    if named > 1 or best not in parted or not _is_punctuation(best, parted[best], text, deck):
        return best
    return ""


def _is_punctuation(delimiter: str, rows: list[list[str]], text: str, deck: Deck) -> bool:
    """Whether this is a list with a card on each line, some of which hold the character."""
    if delimiter == "\t" or any(count_known(row, deck) > 1 for row in rows[:TITLE_ROWS]):
        return False
    widths = Counter(map(len, rows))
    spaced = text.count(f"{delimiter} ") + text.count(f'{delimiter}" ')
    is_spaced = spaced >= text.count(delimiter) * 0.8
    is_even = any(width > 1 and count > len(rows) * 0.7 for width, count in widths.items())
    is_headed = bool(rows) and len(rows[0]) == 1 and count_known(rows[0], deck) > 0
    return max(widths, default=1) > 1 and is_spaced and (is_headed or not is_even)
