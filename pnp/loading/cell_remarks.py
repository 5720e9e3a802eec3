"""What is said of a workbook's cells that cannot print as they stand."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.diagnostics import Diagnostic, Severity
from pnp.loading.readers.grid import Grid

_PICTURE = (
    "the picture in this cell is not printed",
    "Save it as a file beside the workbook, and write its name in a cell: art/orc.png.",
)


def cell_remarks(grid: Grid) -> list[tuple[int, int, Diagnostic]]:
    """By row number and column, the reader's own among them."""
    said = [
        (row, column, Diagnostic(severity, code, message, grid.span_at(row, column), hint))
        for row, column, severity, code, message, hint in _faults(grid)
    ]
    return sorted(said + grid.remarks, key=lambda remark: remark[:2])


def _faults(grid: Grid) -> Iterator[tuple[int, int, Severity, str, str, str]]:
    dated: set[int] = set()
    for row in grid.rows:
        for column, kind in (row.kinds or {}).items():
            text, at = row.cells[column], (row.number, column)
            if kind == "error":
                message = f"this cell holds the error {text}"
                hint = "Mend its formula in the spreadsheet."
                yield *at, "error", "uncalculated-formula", message, hint
            elif kind == "uncalculated":
                message = f"the formula {text[:80]} has no saved value"
                hint = "Open the workbook in a spreadsheet program and save it again."
                yield *at, "error", "uncalculated-formula", message, hint
            elif kind == "date" and column not in dated:
                dated.add(column)
                message = f'this cell holds a date or a time, and prints as "{text}"'
                hint = "Spreadsheets make dates of 1/2 and 2-4. Format the column as text."
                yield *at, "warning", "bad-table", message, hint
            elif kind == "web picture":
                yield *at, "warning", "picture-in-sheet", *_PICTURE
    for picture in grid.pictures:
        yield picture.row, picture.column, "warning", "picture-in-sheet", *_PICTURE
    rows, gone = {row.number: row for row in grid.rows}, set[int]()
    for number, column, text in grid.struck:
        if number not in rows:
            if number not in gone:
                message = f"row {number} is struck out, and is left out"
                yield number, column, "note", "struck-out", message, ""
            gone.add(number)
        elif column in rows[number].cells:
            message = f'the struck-out "{text[:40]}" is left out'
            yield number, column, "note", "struck-out", message, ""
        else:
            message = "this cell is struck out, so it is blank"
            hint = "To leave the card out, strike out its whole row."
            yield number, column, "warning", "struck-out", message, hint
