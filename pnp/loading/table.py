"""From a grid of cells to records: finds the header row, and accounts for every other cell."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from pnp.diagnostics import Problem, Report
from pnp.loading.grid import TITLE_ROWS, Grid, Row, RowSpans, column_letters
from pnp.loading.headings import QUANTITY, USUAL, plain
from pnp.loading.records import CardFile, RawCard
from pnp.loading.skipping import skipped_keys
from pnp.model.deck import Deck
from pnp.model.values import typed

_TOTAL = re.compile(r"(grand_|sub_?)?(totals?|totaux|totale|sum|somme|summe|gesamt|suma)(_cards)?")


def known_headings(deck: Deck) -> set[str]:
    """The headings that mark a row as this deck's header."""
    named = (*deck.fields, *deck.columns.values(), deck.quantity or "id")
    return {"id", *QUANTITY, *map(plain, named)}.union(*USUAL.values())


def count_known(cells: Iterable[str], known: set[str]) -> int:
    return len({plain(cell) for cell in cells if len(cell) < 80} & known)


def table_records(grid: Grid, deck: Deck, report: Report) -> CardFile:
    file = CardFile([], {}, is_table=True, reading=list(grid.reading))
    file.guessed = grid.guessed
    if not grid.rows:
        report.extend(remark for _, _, remark in grid.remarks)
        return file
    header, rows = _header_and_rows(grid, deck, file)
    skipped = _skipped_columns(header, rows, deck.skip)
    first = header.number if deck.header_row or not deck.header else 0
    report.extend(
        remark for row, column, remark in grid.remarks if row >= first and column not in skipped
    )
    columns: dict[str, int] = {}
    for column, heading in header.cells.items():
        if column in skipped:
            continue
        if heading in columns:
            both = " and ".join(map(column_letters, (columns[heading], column)))
            message = f'columns {both} are both headed "{heading}"'
            report.error("duplicate-key", message, grid.span(header, column), "Rename one.")
        else:
            columns[heading] = column
            file.keys[heading] = grid.span(header, column)
    if len(rows) > 2 and _is_total(rows[-1], rows[:-1]):
        message = f"row {rows[-1].number} is the table's total, and is not read as a card"
        report.note("columns-read", message, grid.span(rows[-1]))
        rows = rows[:-1]
    _report_strays(grid, header, rows, skipped, report)
    _report_long_rows(grid, header, rows, report)
    named = {column: heading for heading, column in columns.items()}
    for row in rows:
        if row.cells == header.cells and len(row.cells) > 1:
            message = f"row {row.number} repeats the headings, and is not read as a card"
            report.note("columns-read", message, grid.span(row))
            continue
        cells = row.cells | row.marked if row.marked else row.cells
        if values := {named[c]: text for c, text in cells.items() if c in named}:
            file.records.append(RawCard(values, grid.span(row), RowSpans(grid, row, columns)))
    return file


def _header_and_rows(grid: Grid, deck: Deck, file: CardFile) -> tuple[Row, list[Row]]:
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


def _skipped_columns(header: Row, rows: list[Row], names: list[str]) -> set[int]:
    """Those headed `-`, and those in `skip`, where a column with no heading goes by its letter."""
    headings = dict(header.cells)
    if names:
        unheaded = {column for row in rows for column in row.cells} - headings.keys()
        letters = {column: column_letters(column) for column in sorted(unheaded)}
        headings |= {c: name for c, name in letters.items() if name not in header.cells.values()}
    skipped = {"-", *skipped_keys(names, dict.fromkeys(headings.values()))}
    return {column for column, heading in headings.items() if heading in skipped}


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


def _report_strays(
    grid: Grid, header: Row, rows: list[Row], skipped: set[int], report: Report
) -> None:
    """Cells under no heading: a column of notes, or a row that an unquoted delimiter shifted."""
    unheaded: dict[int, Row] = {}
    accounted = header.cells.keys() | skipped
    for row in rows:
        if row.cells.keys() <= accounted:
            continue
        if header.width and max(row.cells) >= header.width:
            message = (
                f"row {row.number} has {max(row.cells) + 1} cells, and the header {header.width}"
            )
            hint = 'Put "double quotes" round a cell that holds the delimiter, or add a heading.'
            report.error("bad-table", message, grid.span(row, max(row.cells)), hint)
        else:
            for column in row.cells.keys() - accounted:
                unheaded.setdefault(column, row)
    if unheaded:
        first, letters = min(unheaded), [column_letters(column) for column in sorted(unheaded)]
        message = f"column {letters[0]} has no heading, so it is not read"
        if len(letters) > 1:
            listed = ", ".join(letters if len(letters) < 7 else [*letters[:4], "…", letters[-1]])
            message = f"{len(letters):,} columns have no heading, so they are not read: {listed}"
        hint = f"Add a heading, or leave it out by its letter: --skip {letters[0]}, or `skip:`."
        report.warning("bad-table", message, grid.span(unheaded[first], first), hint)


def _report_long_rows(grid: Grid, header: Row, rows: list[Row], report: Report) -> None:
    """An unquoted delimiter shifts a row's cells even when the one pushed off its end is empty."""
    long = [row for row in rows if row.width > header.width]
    for row in long if len(long) * 2 <= len(rows) else ():
        if max(row.cells) == header.width - 1:
            message = f"row {row.number} has {row.width} cells, and the header {header.width}"
            hint = "Remove the delimiter at its end, or quote the cell that holds one."
            report.warning("bad-table", message, grid.span(row), hint)


def _is_total(row: Row, above: list[Row]) -> bool:
    """Whether a row says that it is the total, and has a sum of the rows above to prove it."""
    cells = {column: typed(text) for column, text in row.cells.items()}
    words = [cell for cell in cells.values() if isinstance(cell, str)]
    if not words or not _TOTAL.fullmatch(plain(words[0])):
        return False
    for column, total in cells.items():
        numbers = (typed(other.cells.get(column, "")) for other in above)
        if total == sum(number for number in numbers if not isinstance(number, str)) != 0:
            return True
    return False
