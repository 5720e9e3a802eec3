"""From a grid of cells to records. Every cell under the headings is accounted for."""

from __future__ import annotations

import re
from collections.abc import Collection

from pnp.diagnostics import Report
from pnp.loading.cell_remarks import cell_remarks
from pnp.loading.headerrow import header_and_rows
from pnp.loading.headings import field_name, unaccented, usual_column
from pnp.loading.readers.grid import Grid, Row, RowSpans, column_letters
from pnp.loading.records import CardFile, RawCard
from pnp.loading.skipping import skipped_keys
from pnp.model.deck import Deck
from pnp.model.values import typed

_TOTAL = re.compile(r"(grand_|sub_?)?(totals?|totaux|totale|sum|somme|summe|gesamt|suma)(_cards)?")


def table_records(grid: Grid, deck: Deck, report: Report) -> CardFile:
    file = CardFile(
        [],
        {},
        is_table=True,
    )
    remarks = cell_remarks(grid)
    if not grid.rows:
        report.extend(remark for _, _, remark in remarks)
        return file
    header, rows = header_and_rows(grid, deck, file)
    skipped = _skipped_columns(header, rows, deck.skip)
    first = header.number if deck.header_row or not deck.header else 0
    report.extend(
        remark for row, column, remark in remarks if row >= first and column not in skipped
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
    elif len(rows) > 2 and _is_only_total(rows[-1]):
        message = f"row {rows[-1].number} looks like the table's total, but is read as a card"
        message += ", because it is not the sum of the rows above"
        hint = "If it is the total, delete it or correct it. If it is a card, move it up a row."
        report.warning("columns-read", message, grid.span(rows[-1]), hint)
    _report_strays(grid, header, rows, skipped, report)
    _report_long_rows(grid, header, rows, report)
    named = {column: heading for heading, column in columns.items()}
    compared = {columns[heading] for heading in _compared(columns, deck)}
    for row in rows:
        if row.cells == header.cells and len(row.cells) > 1:
            message = f"row {row.number} repeats the headings, and is not read as a card"
            report.note("columns-read", message, grid.span(row))
            continue
        cells = _with_emphasis(grid, row, compared, report) if row.marked else row.cells
        if row.kinds:
            cells = {c: text for c, text in cells.items() if row.kind(c) != "web picture"}
        if values := {named[c]: text for c, text in cells.items() if c in named}:
            file.records.append(RawCard(values, grid.span(row), RowSpans(grid, row, columns)))
    return file


def _compared(headings: Collection[str], deck: Deck) -> set[str]:
    """The headings of the values that are looked up or compared, which stars would change."""
    fields = {"id", "name", "type"} | {
        name
        for name, rule in deck.fields.items()
        if rule.one_of or rule.pattern or rule.refers_to or rule.type not in (None, "text", "list")
    }
    wanted = {field_name(deck.columns.get(name, name)) for name in fields}
    wanted.add(field_name(usual_column("name", headings) or "name"))
    return {heading for heading in headings if field_name(heading) in wanted}


def _with_emphasis(grid: Grid, row: Row, compared: set[int], report: Report) -> dict[int, str]:
    cells = dict(row.cells)
    for column, marked in (row.marked or {}).items():
        if column not in compared:
            cells[column] = marked
        elif marked != cells[column]:
            message = f'"{cells[column][:60]}" is read without its bold or italic'
            hint = "Names and types are compared as plain text. Type **stars** to keep emphasis."
            report.note("cell-format", message, grid.span(row, column), hint)
    return cells


def _skipped_columns(header: Row, rows: list[Row], names: list[str]) -> set[int]:
    """Those headed `-`, and those in `skip`, where a column with no heading goes by its letter."""
    headings = dict(header.cells)
    if names:
        unheaded = {column for row in rows for column in row.cells} - headings.keys()
        letters = {column: column_letters(column) for column in sorted(unheaded)}
        headings |= {c: name for c, name in letters.items() if name not in header.cells.values()}
    skipped = {"-", *skipped_keys(names, dict.fromkeys(headings.values()))}
    return {column for column, heading in headings.items() if heading in skipped}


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


def _is_only_total(row: Row) -> bool:
    """Whether a row holds a word for the total, some numbers, and nothing else."""
    words = [text for text in row.cells.values() if isinstance(typed(text), str)]
    return len(words) == 1 < len(row.cells) and bool(_TOTAL.fullmatch(unaccented(words[0])))


def _is_total(row: Row, above: list[Row]) -> bool:
    """Whether a row says that it is the total, and has a sum of the rows above to prove it."""
    cells = {column: typed(text) for column, text in row.cells.items()}
    words = [cell for cell in cells.values() if isinstance(cell, str)]
    if not words or not _TOTAL.fullmatch(unaccented(words[0])):
        return False
    for column, total in cells.items():
        numbers = (typed(other.cells.get(column, "")) for other in above)
        if total == sum(number for number in numbers if not isinstance(number, str)) != 0:
            return True
    return False
