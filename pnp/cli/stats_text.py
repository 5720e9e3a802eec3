"""What `pnp stats` shows, as lines of text."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rich.cells import cell_len

from pnp.balance.charts import Comparison, Tally
from pnp.balance.overview import Overview
from pnp.cli.output import harmless
from pnp.diagnostics import plural
from pnp.scope.statistics import DeckStatistics, FieldStatistics

if TYPE_CHECKING:
    from pnp.pipeline.card_history import CardHistory

_BAR = 30  # characters
_LABEL = 40
_LINE = 78
_ROWS = 30
_COLUMNS = 14
_FURTHEST = 5  # cards on each side


def overview_lines(whole: Overview, numbers: DeckStatistics) -> Iterator[str]:
    """The cost curve and the types come first."""
    firsts = {one.field: one for one in (whole.curve, whole.types) if one}
    fields = {one.name: one for one in numbers.fields}
    for name, tally in firsts.items():
        yield from field_lines(replace(fields[name], counts=_counts(tally), is_category=True))
    if whole.keywords:
        yield f"keywords: {whole.keywords.blank.copies} with none"
        yield from _bars(_counts(whole.keywords), are_numbers=False)
    for name, field in fields.items():
        if name not in firsts and not (whole.keywords and name == "keywords"):
            has_bars = field.is_category and name != whole.worth.column
            yield from field_lines(replace(field, is_category=has_bars))
    if whole.curve or whole.worth.ratings:
        yield ""
        yield from _worth_lines(whole)


def field_lines(field: FieldStatistics, *, whole: bool = False) -> Iterator[str]:
    facts = [plural(sum(map(bool, field.counts.values())), "value")]
    if field.min is not None and field.max is not None:
        facts = [f"{_number(field.min, 4)} to {_number(field.max, 4)}"]
        facts += [f"mean {_number(field.mean)}", f"sum {_number(field.sum, 4)}"]
    facts += [f"{field.blank} blank"] if field.blank else []
    yield f"{field.name}: {', '.join(facts)}"
    if field.counts and (whole or (field.is_category and len(field.counts) <= _ROWS)):
        yield from _bars(field.counts, are_numbers=field.mean is not None)


def comparison_lines(both: Comparison) -> Iterator[str]:
    """A row for each value of x, and a column for each of y's while those are few."""
    x, y = both.x, both.y
    copies = {(one.x, one.y): one.copies for one in both.clusters}
    yield f"{y.field} (across) against {x.field} (down), in copies"
    if len(y.shares) > _COLUMNS and not y.is_numeric:
        for at, share in enumerate(x.shares):
            own = (f"{y.shares[c.y].label} {c.copies}" for c in both.clusters if c.x == at)
            yield f"  {_clipped(share.label)}: {', '.join(map(_clipped, own))}"
        return
    is_wide = len(y.shares) > _COLUMNS
    heads = ["copies", "least", "most"] if is_wide else [share.label for share in y.shares]
    rows = [["", *heads, *["mean"] * y.is_numeric]]
    for at, share in enumerate(x.shares):
        counts = [copies.get((at, row), 0) for row in range(len(y.shares))]
        cells = [str(count or "·") for count in counts]
        if is_wide:
            met = (one for one, count in zip(y.shares, counts, strict=True) if count)
            labels = [one.label for one in met if one.number is not None] or [""]
            cells = [str(sum(counts)), labels[0], labels[-1]]
        mean = "" if both.means[at] is None else f"{both.means[at]:z.2f}"
        rows.append([share.label, *cells, *[mean] * y.is_numeric])
    yield from _table(rows)


def history_lines(card: CardHistory) -> Iterator[str]:
    if not card.versions:
        yield "It is in no recorded print. `pnp printed` records one."
    for version in card.versions:
        yield f"{version.when[:1].upper()}{version.when[1:]}: {version.state}"
        for one in version.changes:
            was = "" if version.state == "added" else f"{one.old or '(blank)'} → "
            yield f"  {one.label}: {was}{one.new or '(blank)'}"
    for label, note in card.notes.items():
        yield f"{label}:"
        yield from (f"  {line}" for line in note.splitlines())


def _worth_lines(whole: Overview) -> Iterator[str]:
    worth = whole.worth
    yield from textwrap.wrap(worth.about, _LINE)
    if worth.formula:
        left = f"{worth.column} =" if worth.column else f"{worth.cost} ≈"
        yield f"  {left} {worth.formula}"
    beside = "they cost" if worth.cost else "the mean"
    heads = [*[worth.cost] * bool(worth.cost), worth.column or "fit", "gap"]
    rows = []
    for sign, title in ((1, f"Worth more than {beside}"), (-1, f"Worth less than {beside}")):
        far = [one for one in worth.ratings if round(one.gap * sign, 2) > 0][:_FURTHEST]
        rows += [[title, *heads]] * bool(far)
        for one in far:
            numbers = [*[_number(one.cost)] * bool(worth.cost), f"{one.worth:z.2f}"]
            rows.append([f"  {whole.cards[one.card].name}", *numbers, f"{one.gap:+.2f}"])
    yield from _table(rows)
    if worth.ratings and worth.left_out:
        yield f"Left out, for want of a number: {plural(len(worth.left_out), 'distinct card')}."


def _counts(tally: Tally) -> dict[str, int]:
    return {share.label: share.copies for share in tally.shares}


def _bars(counts: Mapping[str, int], *, are_numbers: bool) -> Iterator[str]:
    labels = [_clipped(label) for label in counts]
    width, most = max(map(cell_len, labels)), max(counts.values())
    for label, count in zip(labels, counts.values(), strict=True):
        bar = "█" * (count if most <= _BAR or not count else max(round(_BAR * count / most), 1))
        yield f"  {_padded(label, width, right=are_numbers)} {count:>{len(str(most)) + 1}} {bar}"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first column is of words, and the others of numbers."""
    rows = [[_clipped(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (_padded(cell, widths[at], right=at > 0) for at, cell in enumerate(row))
        yield f"  {'  '.join(cells)}"


def _padded(text: str, width: int, *, right: bool) -> str:
    room = " " * (width - cell_len(text))
    return room + text if right else text + room


def _clipped(text: str) -> str:
    return harmless(text if len(text) <= _LABEL else text[: _LABEL - 1] + "…")


def _number(value: float | None, digits: int = 2) -> str:
    return "" if value is None else f"{round(value, digits):z.15g}"
