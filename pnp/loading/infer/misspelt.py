"""Cards have free fields, so a misspelt key shows only against the deck's other cards."""

from __future__ import annotations

import difflib
import re
from collections import Counter

from pnp.diagnostics import Report
from pnp.loading.columns import Columns
from pnp.loading.records import CardFile
from pnp.model.cells import is_slip
from pnp.model.deck import Deck

_SUFFIX = re.compile(r"(_?\d+|_\w\w?)$")
_COMPARED = 200  # keys; comparing each with each is slow beyond that


def report_misspelt(file: CardFile, columns: Columns, deck: Deck, report: Report) -> None:
    """Report a key that one card has in place of a very similar one that belongs there."""
    uses = Counter(key for record in file.records for key in record.values)
    common = [key for key, count in uses.most_common(_COMPARED) if count > 1]
    expected = {key.casefold(): key for key in ("copies", "quantity", *deck.fields, *common)}
    meant = {columns.quantity, *deck.columns.values(), *expected.values()}
    lone = [(key, one) for one in file.records for key in one.values if uses[key] == 1]
    for key, record in lone[:_COMPARED]:
        if key in meant or "@" in key:
            continue
        lacking = [word for word, other in expected.items() if other not in record.values]
        for word in difflib.get_close_matches(key.casefold()[:100], lacking, n=1, cutoff=0.75):
            # `cost2` and `cost_b` are fields of their own, and `costs` is a slip.
            if not _is_variant(key.casefold(), word):
                span = record.spans.get((key,), record.span)
                message = f'only this card has "{key}", and it has no "{expected[word]}"'
                hint = f'Did you mean "{expected[word]}"?'
                is_sure = key.casefold() == word or is_slip(key.casefold(), word)
                (report.error if is_sure else report.warning)("unknown-key", message, span, hint)


def _is_variant(key: str, other: str) -> bool:
    return key != other and _SUFFIX.sub("", key) == _SUFFIX.sub("", other)
