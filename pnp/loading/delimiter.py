"""Which character parts the cells of a text table."""

from __future__ import annotations

from collections import Counter
from itertools import islice

from pnp.diagnostics import Problem
from pnp.loading.headerrow import count_known, known_headings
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
    known = known_headings(deck)

    def merit(delimiter: str) -> tuple[int, bool, int, bool, int]:
        rows = first_rows(text, delimiter)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        width, alike = widths.most_common(1)[0] if widths.total() * 2 > len(rows) else (1, 0)
        top = [] if deck.header else rows[:TITLE_ROWS]
        headings = max(
            (count_known(islice(filter(None, row), 200), known) for row in top), default=0
        )
        by_suffix = delimiter == ("\t" if label.lower().endswith(".tsv") else None)
        fits = bool(deck.header) and width == len(",".join(deck.header or ()).split(","))
        return headings, fits, alike, by_suffix, width

    return max(DELIMITERS, key=merit)
