"""Which row of a table holds its headings."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from pnp.diagnostics import Problem
from pnp.loading.headings import QUANTITY, USUAL, unaccented
from pnp.loading.readers.grid import TITLE_ROWS, Grid, Row
from pnp.loading.records import CardFile
from pnp.model.deck import Deck


def known_headings(deck: Deck) -> set[str]:
    """The headings that mark a row as this deck's header."""
    named = (*deck.fields, *deck.columns.values(), deck.quantity or "id")
    return {"id", *QUANTITY, *map(unaccented, named)}.union(*USUAL.values())


def count_known(cells: Iterable[str], known: set[str]) -> int:
    return len({unaccented(cell) for cell in cells if len(cell) < 80} & known)


def header_and_rows(grid: Grid, deck: Deck, file: CardFile) -> tuple[Row, list[Row]]:
    """Also tells `file` how they were found."""
    if deck.header and not deck.header_row:
        file.reading.append("no header row")
        return _named_header(grid.rows, deck.header), grid.rows
    known = known_headings(deck)
    index = _row_index(grid, deck.header_row) if deck.header_row else _header_index(grid, known)
    header, rows = grid.rows[index], grid.rows[index + 1 :]
    above = " (what stands above it is not read)" if index else ""
    file.reading.append(f"headings in row {header.number}{above}")
    if deck.header:
        return _named_header(grid.rows[index:], deck.header), rows
    if not deck.header_row:
        file.guessed |= index > 0
        if not count_known(header.cells.values(), known):
            below = rows[0].number if rows else header.number + 1
            file.hint = f"If the headings are in another row, name it, as in --header-row {below}. "
            file.hint += f"If row {header.number} is a card, name the columns with --header."
    return header, rows


def _row_index(grid: Grid, number: int) -> int:
    numbers = [row.number for row in grid.rows]
    if number not in numbers:
        nearest = min(numbers, key=lambda other: abs(other - number))
        hint = f"Rows count from 1, empty ones too. The nearest that is filled is row {nearest}."
        raise Problem("invalid-value", f"`header_row` is {number}, and that row is empty", hint)
    return numbers.index(number)


def _named_header(rows: list[Row], names: list[str]) -> Row:
    if len(names) == 1:
        names = names[0].split(",")
    first = min(min(row.cells) for row in rows)
    usual_width = Counter(row.width for row in rows).most_common(1)[0][0]
    last = max(max(row.cells) for row in rows)
    # Empty columns at the left are passed over, unless the names reach across them too.
    start = first if first + len(names) <= last + 1 else 0
    cells = {start + column: name.strip() or "-" for column, name in enumerate(names)}
    width = usual_width and max(usual_width, start + len(names))
    return Row(rows[0].number, rows[0].line, cells, width)


def _header_index(grid: Grid, known: set[str]) -> int:
    rows = grid.rows[:TITLE_ROWS]
    scores = [count_known(row.cells.values(), known) for row in rows]
    widest = max(len(row.cells) for row in rows)
    # By its shape, the header is the first row that is too full to be a title.
    index = next(i for i, row in enumerate(rows) if len(row.cells) * 2 > widest)
    best = scores.index(max(scores))
    shaped, named = len(rows[index].cells), len(rows[best].cells)
    over_wider_rows = best < index and scores[best] and (named > 1 or not scores[index])
    under_wide_title = scores[index] < 2 <= scores[best] and (shaped < named or shaped == 2)
    # In a list of single words, "Art" or "Body" is likelier a card than a heading.
    under_title = widest == 1 and count_known(rows[best].cells.values(), {"name", "card_name"})
    if over_wider_rows or under_wide_title or under_title:
        index = best
    numbers = [cell for cell in rows[index].cells.values() if re.fullmatch(r"[+-]?[\d.,]+", cell)]
    if numbers and not scores[index]:
        raise Problem(
            "bad-table",
            f'row {rows[index].number} looks like a card, not headings: it holds "{numbers[0]}"',
            "Add a row of headings, or name the columns: `header: [name, cost]` on the deck, "
            "or --header name,cost. If a row does hold the headings, name it: --header-row N.",
            grid.span(rows[index]),
        )
    return index
