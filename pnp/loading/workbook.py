"""XLSX: one sheet's cells as the spreadsheet program shows them."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from typing import Any

from pnp import limits
from pnp.diagnostics import Problem, Report, Span, suggest
from pnp.loading.cellformat import is_date, shown
from pnp.loading.grid import Grid, Row

_SHEET_ROWS = 1_048_576  # the format's own limit
_EMPTY_CELLS = 20 * limits.TABLE_CELLS  # a reader must step over these too
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ />]")


def read_workbook(data: bytes, label: str, sheet: str | None, report: Report) -> Grid:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl names each feature that it would not save
            _check_size(archive, label)
            return _read(data, archive, label, sheet, report)
    except Problem:
        raise
    except Exception as error:  # a damaged workbook raises almost any type in openpyxl
        hint = "Open it in a spreadsheet program and save it as .xlsx, without a password."
        message = "this file is not an .xlsx workbook, or it is damaged"
        raise Problem("unreadable-file", message, hint, Span(label)) from error


def _check_size(archive: zipfile.ZipFile, label: str) -> None:
    """Before openpyxl builds an object for every element."""
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.WORKBOOK_EXPANDED_BYTES:
        message = f"this workbook expands to over {limits.WORKBOOK_EXPANDED_BYTES // limits.MB} MB"
        raise Problem("limit-exceeded", message, span=Span(label))
    for xml in (archive.read(part) for part in parts if part.file_size > limits.TABLE_CELLS):
        if xml.count(b"<") - xml.count(b"</") > limits.TABLE_CELLS:
            message = f"a part of this workbook has over {limits.TABLE_CELLS:,} cells and values"
            hint = "Copy the cards into a new workbook, or save their sheet as CSV."
            raise Problem("limit-exceeded", message, hint, Span(label))


def _read(
    data: bytes, archive: zipfile.ZipFile, label: str, name: str | None, report: Report
) -> Grid:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheet = _choose(book.worksheets, name)
    grid = Grid(label, sheet.title, reading=[f'sheet "{sheet.title}"'])
    if others := [f'"{other.title}"' for other in book.worksheets if other is not sheet]:
        grid.reading[0] += f" (not {', '.join(others)})"
        grid.guessed = not name
    source = archive.read(sheet._worksheet_path)
    valueless = _fill(grid, sheet, report)
    if valueless and _FORMULA.search(source):
        formulas = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
        _report_uncalculated(grid, formulas[sheet.title], valueless, report)
    _fill_merged(grid, source)
    return grid


def _choose(sheets: list[Any], name: str | None) -> Any:
    if not name:
        return next((sheet for sheet in sheets if sheet.sheet_state == "visible"), sheets[0])
    for sheet in sheets:
        if sheet.title.strip().casefold() == name.strip().casefold():
            return sheet
    titles = [sheet.title for sheet in sheets]
    hint = f"{suggest(name, titles)} Its sheets are {', '.join(titles)}.".strip()
    raise Problem("invalid-value", f'the workbook has no sheet "{name}"', hint)


def _fill(grid: Grid, sheet: Any, report: Report) -> set[tuple[int, int]]:
    """Add the sheet's rows to the grid, and return the cells that exist but have no value."""
    from openpyxl.cell.read_only import EMPTY_CELL

    valueless, dated, stepped = set(), set(), 0
    sheet.reset_dimensions()  # some programs write a wrong size, which would cut the table short
    for number, cells in enumerate(sheet.iter_rows(), 1):
        stepped += len(cells)
        if stepped > _EMPTY_CELLS or number > _SHEET_ROWS:
            message = f"this sheet spans over {_EMPTY_CELLS:,} cells"
            hint = "Delete the empty rows and columns beyond the table."
            raise Problem("limit-exceeded", message, hint, Span(grid.label))
        row = Row(number, number, {})
        for column, cell in enumerate(cells):
            if cell is EMPTY_CELL:
                continue
            if cell.value is None:
                if cell.data_type != "str":  # which is a formula whose result is empty text
                    valueless.add((number, column))
            elif cell.data_type == "e":
                message = f"this cell holds the error {cell.value}"
                hint = "Mend its formula in the spreadsheet."
                report.error("uncalculated-formula", message, grid.span(row, column), hint)
            elif text := shown(cell.value, cell.number_format).strip():
                row.cells[column] = text
                if is_date(cell.value) and column not in dated:
                    dated.add(column)
                    message = f'this cell holds a date or a time, and prints as "{text}"'
                    hint = "Spreadsheets make dates of 1/2 and 2-4. Format the column as text."
                    report.warning("bad-table", message, grid.span(row, column), hint)
        grid.add(row)
    return valueless


def _report_uncalculated(
    grid: Grid, sheet: Any, valueless: set[tuple[int, int]], report: Report
) -> None:
    sheet.reset_dimensions()
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        for column, value in enumerate(values):
            if value is not None and (number, column) in valueless:
                report.error(
                    "uncalculated-formula",
                    f"the formula {getattr(value, 'text', value)} has no saved value",
                    grid.span(Row(number, number, {}), column),
                    "Open the workbook in a spreadsheet program and save it again.",
                )


def _fill_merged(grid: Grid, source: bytes) -> None:
    """A cell merged down several rows is seen beside each of them, so each of them gets it."""
    from openpyxl.utils import column_index_from_string

    places = {row.number: index for index, row in enumerate(grid.rows)}
    for letters, top, bottom in _MERGED.findall(source):
        column, index = column_index_from_string(letters.decode()) - 1, places.get(int(top))
        if index is None or not (text := grid.rows[index].cells.get(column)):
            continue
        for below in range(index + 1, len(grid.rows)):
            row = grid.rows[below]
            if row.number > int(bottom) or column in row.cells:
                break
            row.cells[column] = text
