"""Cards that are written in another shape than a row of cells, for a look to print."""

from __future__ import annotations

import re
from collections import Counter
from itertools import pairwise

from pnp.diagnostics import KeyPath, Span
from pnp.loading.infer.column import Designs
from pnp.loading.plan import DeckPlan
from pnp.loading.readers.grid import Grid
from pnp.loading.records import CardFile, RawCard

_LABELLED = re.compile(r"([^\W\d][\w ]{0,19}):\s*(.*)", re.DOTALL)
_NULLS = ("NULL", "\\N")  # as databases write a blank
_SIDES = {"front": "", "back": "back_"}


def block_records(grid: Grid, part: DeckPlan, title: str) -> CardFile | None:
    """For a list in which each card is some lines such as `Q: Why?` and `A: So.`; else None."""
    deck, rows = part.deck, grid.rows
    if deck.header or deck.header_row or any(len(row.cells) > 1 for row in rows):
        return None
    lines = [(row, _LABELLED.fullmatch(min(row.cells.values()))) for row in rows]
    labels = Counter(match[1] for _, match in lines if match)
    is_even = len(labels) > 1 and labels.total() >= 2 * len(labels)
    if not is_even or labels.total() < len(rows) * 0.8 or not (first := lines[0][1]):
        return None
    if labels[first[1]] < max(labels.values()) or len(lines) < 2 * labels[first[1]]:
        return None  # the labels are kinds of cards, as in `Truth:` and `Dare:`
    if any(a and b and a[1] == b[1] for (_, a), (_, b) in pairwise(lines)):
        return None
    file, key = CardFile([], {}, is_table=True, title=title), first[1]
    spans: dict[KeyPath, Span] = {}
    for row, match in lines:
        if match and match[1] == first[1]:
            file.records.append(RawCard({}, grid.span(row), spans := {}))
        key, text = (match[1], match[2]) if match else (key, *row.cells.values())
        values = file.records[-1].values
        values[key] = f"{values.get(key, '')}\n{text}".strip()
        file.keys.setdefault(key, spans.setdefault((key,), grid.span(row)))
    for key in part.columns_named("skip", deck.skip, file.keys):
        del file.keys[key]
    reason = f'each line has a label, and each "{first[1]}" starts a card'
    part.decide(
        "file", grid.label, "steers", "blocks of lines", reason, Span(grid.label), setting="header"
    )
    return file


def without_nulls(file: CardFile, part: DeckPlan) -> None:
    """One `NULL` may be a card's name. Several are a database's blanks."""
    cards = [one for one in file.records if any(null in one.values.values() for null in _NULLS)]
    cells = [(one, key) for one in cards for key, value in one.values.items() if value in _NULLS]
    kept = part.columns_named("as_typed", part.deck.as_typed, file.keys)
    if len(cells := [(one, key) for one, key in cells if key not in kept]) > 2:
        for card, key in cells:
            del card.values[key]
        card, key = cells[0]
        part.decide(
            "file", "NULL", "steers", "blank", "a database writes it so", card.span_of(key),
            setting="as_typed", cells=len(cells),
        )  # fmt: skip


def spread_sides(file: CardFile, part: DeckPlan, designs: Designs) -> None:
    """`front: {name: Cub}` becomes `name`, and `back: {name: Bear}` becomes `back_name`."""
    sided = [
        one for one in file.records if any(isinstance(one.values.get(s), dict) for s in _SIDES)
    ]
    if not sided or not designs.is_usual or any(map(designs.names, _SIDES)):
        return
    shared = {key for card in sided for key in card.values}
    records, file.records, file.keys = file.records, [], {}
    for card in records:
        if shared.isdisjoint(card.values) and all(
            isinstance(v, dict) for v in card.values.values()
        ):
            reason = "it only defines what other cards borrow"
            part.decide("row", str(card.span.line), "held back", "template", reason, card.span)
            continue
        spans = dict(card.spans)
        for side, prefix in _SIDES.items():
            own = card.values.get(side)
            if isinstance(own, dict) and not any(prefix + key in card.values for key in own):
                del card.values[side]
                card.values |= {prefix + key: value for key, value in own.items()}
                inner = ((at, span) for at, span in card.spans.items() if at[0] == side and at[1:])
                spans |= {(f"{prefix}{at[1]}", *at[2:]): span for at, span in inner}
        file.records.append(card := RawCard(card.values, card.span, spans))
        file.keys |= {key: card.span_of(key) for key in card.values if key not in file.keys}
