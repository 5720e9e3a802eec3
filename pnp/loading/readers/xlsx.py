"""XLSX, which stores a cell's value and its format, and leaves the showing to its reader.

openpyxl refuses whole workbooks for an odd font or fill, and hides a cell's runs and pictures.
"""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from functools import cache, cached_property, partial
from xml.etree.ElementTree import Element

from pnp.loading.readers.archive import Archive, link_id
from pnp.loading.readers.cellformat import UnknownFormat, shown
from pnp.loading.readers.dateformat import EPOCH, EPOCH_1904, date_shown, is_date_format
from pnp.loading.readers.emphasis import StyledText
from pnp.loading.readers.grid import Kind, Merge, Row
from pnp.loading.readers.sheet import COLUMNS, ERROR_VALUE, GridBuilder, Worksheet, set_kind
from pnp.loading.readers.xlsx_pictures import floating_pictures, formula_pictures, placed_pictures
from pnp.loading.readers.xlsx_styles import (
    CellStyle,
    Runs,
    cell_styles,
    is_true,
    runs_of,
    striking_formats,
    unescaped,
)
from pnp.model.values import column_index

_PICTURE_FORMULA = re.compile(r'(?i)\b(?:IMAGE|DISPIMG)\((?:"([^"]*)"[,)])?')
_RANGE = re.compile(r"\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?")
_GENERAL_WIDTH = 11  # the most characters that Excel shows of a number with no format
_DIGIT_WIDTH = 5.25  # in points: a column's width is counted in digits


def xlsx_sheets(archive: Archive) -> list[Worksheet]:
    book = _Book(archive)
    parts = archive.links(book.part, "worksheet")
    return [
        Worksheet(
            unescaped(sheet.get("name", "")),
            sheet.get("state", "visible") != "visible",
            partial(_fill, book, parts[link_id(sheet)]),
        )
        for sheet in book.root.iterfind("{*}sheets/{*}sheet")
        if link_id(sheet) in parts
    ]


class _Book:
    """What its sheets share."""

    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.part = archive.linked("", "officeDocument") or "xl/workbook.xml"
        self.root = archive.root(self.part)
        settings = {key: value for part in self.root for key, value in part.items()}
        self.epoch = EPOCH_1904 if is_true(settings.get("date1904")) else EPOCH
        self.asks_for_calculation = is_true(settings.get("fullCalcOnLoad"))
        styles = archive.root(archive.linked(self.part, "styles"))
        self.styles, self.striking = cell_styles(styles), striking_formats(styles)
        strings = archive.root(archive.linked(self.part, "sharedStrings"))
        self.strings = [runs_of(string) for string in strings.iterfind("{*}si")]

    @cached_property
    def pictures(self) -> dict[str, str]:
        return placed_pictures(self.archive, self.part) | formula_pictures(self.archive)


def _fill(book: _Book, part: str, cells: GridBuilder) -> None:
    sheet, number = _SheetReader(book, cells), 0
    for element in book.archive.elements(part):
        if element.tag.endswith("}row"):
            number = int(element.get("r") or number + 1)
            sheet.read_row(element, number)
            element.clear()
    sheet.mark_uncalculated()
    _read_sizes(element, cells)  # the last element is the whole sheet
    _mark_filtered(book.archive, part, element, cells.grid.rows)
    cells.grid.merges += map(_range, element.iterfind("{*}mergeCells/{*}mergeCell"))
    for picture in floating_pictures(book.archive, part, cells.widths, cells.heights):
        cells.float_picture(picture)
    if any(rule.get("dxfId") in book.striking for rule in element.iterfind("*/{*}cfRule")):
        cells.conditional_strike()


class _SheetReader:
    def __init__(self, book: _Book, cells: GridBuilder) -> None:
        self._book, self._cells = book, cells
        # Formulas that are written once for many cells, each with the row and column of the first.
        self._shared: dict[str | None, tuple[str, int, int]] = {}
        self._zeros: list[tuple[Row, int, str]] = []  # formulas whose saved value is 0
        self._has_results = False  # some formula has another

    def read_row(self, row: Element, number: int) -> None:
        cells, height = self._cells, float(row.get("ht", -1))
        cells.start_row(number, "by hand" if is_true(row.get("hidden")) or not height else "")
        if height > 0:
            cells.heights.set(number - 1, 1, height)
        namespace, column = row.tag.removesuffix("row"), -1
        for cell in row.findall(f"{namespace}c"):
            name = cell.get("r")
            column = _column(name.rstrip("0123456789")) if name else column + 1
            if len(cell):
                self._read_cell(cell, column, namespace)
        cells.end_row()

    def mark_uncalculated(self) -> None:
        """A program that cannot calculate saves 0 for every formula, and asks the next one to."""
        if self._book.asks_for_calculation and not self._has_results:
            for row, column, formula in self._zeros:
                if column in row.cells:
                    row.cells[column] = formula
                    set_kind(row, column, "uncalculated")

    def _read_cell(self, cell: Element, column: int, namespace: str) -> None:
        cells, book = self._cells, self._book
        stored, value = cell.get("t", "n"), cell.findtext(f"{namespace}v") or ""
        style = book.styles.get(cell.get("s", "0")) or CellStyle()
        formula = self._formula(cell.find(f"{namespace}f"), column)
        if formula and value == "0" and stored == "n":
            self._zeros.append((cells.row, column, formula))
        elif formula and value:
            self._has_results = True
        if (placed := cell.get("vm")) and placed in book.pictures:
            cells.put_picture(column, book.pictures[placed], formula)
        elif formula and (call := _PICTURE_FORMULA.search(formula)):
            cells.put_picture(column, book.pictures.get(call[1], ""), call[1] or formula)
        elif (inline := cell.find(f"{namespace}is")) is not None:
            self._put_text(column, runs_of(inline), style)
        elif not value:
            if formula and stored != "str":  # that is a result which is empty text
                cells.put(column, [StyledText(formula)], "uncalculated")
        elif stored == "s":
            self._put_text(column, book.strings[int(value)], style)
        elif stored == "e" or (formula and ERROR_VALUE.fullmatch(value)):
            cells.put(column, [style.font._replace(text=value)], "error")
        elif stored == "b":
            text = "TRUE" if is_true(value) else "FALSE"
            cells.put(column, [style.font._replace(text=text)], "boolean")
        elif stored == "d":
            self._put_number(column, _days(value, book.epoch), style)
        elif stored == "n":
            self._put_number(column, int(value) if value.isdigit() else float(value), style)
        else:
            self._put_text(column, [unescaped(value)], style)

    def _formula(self, written: Element | None, column: int) -> str:
        if written is None:
            return ""
        if written.text:
            self._shared[written.get("si")] = written.text, self._cells.row.number, column
        text, row, first = self._shared.get(written.get("si"), ("", 0, column))
        self._cells.note_formula(column, text if first == column else "", row)
        return f"={text}"

    def _put_text(self, column: int, runs: Runs, style: CellStyle) -> None:
        if style.number_format != "General" and len(runs) == 1 and isinstance(runs[0], str):
            runs = [self._shown(column, runs[0], style.number_format)]
        font = style.font[1:]
        self._cells.put(column, [StyledText(r, *font) if isinstance(r, str) else r for r in runs])

    def _put_number(self, column: int, value: float, style: CellStyle) -> None:
        kind: Kind = "date" if is_date_format(style.number_format) else "number"
        text = self._shown(column, value, style.number_format)
        self._cells.put(column, [StyledText(text, *style.font[1:])], kind)

    def _shown(self, column: int, value: str | float, number_format: str) -> str:
        def show(number_format_or_none: str | None) -> str:
            if isinstance(value, str) or not is_date_format(number_format):
                return shown(value, number_format_or_none)
            return date_shown(value, number_format_or_none, self._book.epoch)

        doubt = ""
        try:
            try:
                text = show(number_format)
            except UnknownFormat:
                text, doubt = show(None), f"the number format {number_format[:60]} is not known"
        except OverflowError:
            text, doubt = shown(value, None), "this number is too large for its date format"
        if number_format == "General" and isinstance(value, float) and len(text) > _GENERAL_WIDTH:
            doubt = "the format General shows as many digits as its column has room for"
        if doubt and self._cells.is_first(number_format, column):
            hint = "Give the column a simple format, such as 0.00, or type its values as text."
            self._cells.warn_of_format(column, f'{doubt}, so this prints as "{text}"', hint)
        return text


def _read_sizes(sheet: Element, cells: GridBuilder) -> None:
    for usual in sheet.iterfind("{*}sheetFormatPr"):
        cells.heights.usual = float(usual.get("defaultRowHeight", cells.heights.usual))
        if digits := usual.get("defaultColWidth"):
            cells.widths.usual = float(digits) * _DIGIT_WIDTH
    for columns in sheet.findall("{*}cols/{*}col")[:COLUMNS]:
        first, end = int(columns.get("min", 1)) - 1, min(int(columns.get("max", 1)), COLUMNS)
        width = float(columns.get("width", -1)) * _DIGIT_WIDTH
        if is_true(columns.get("hidden")) or not width:
            cells.grid.hidden_columns.update(range(max(first, 0), end))
        if width > 0:
            cells.widths.set(first, end - first, width)


def _mark_filtered(archive: Archive, part: str, sheet: Element, rows: list[Row]) -> None:
    """The file says only that a row is hidden, and which rows have a filter that is in use."""
    if not (hidden := [row for row in rows if row.hidden]):
        return
    tables = map(archive.root, archive.links(part, "table").values())
    filters = (one for holder in (sheet, *tables) for one in holder.iterfind("{*}autoFilter"))
    for top, _, bottom, _ in (_range(one) for one in filters if one.findall("{*}filterColumn/*")):
        for row in hidden:
            if top < row.number and (row.number <= bottom or top == bottom):
                row.hidden = "by filter"


def _range(holder: Element) -> Merge:
    if not (found := _RANGE.fullmatch(holder.get("ref", ""))):
        return Merge(0, 0, 0, 0)
    left, top, right, bottom = found.groups()
    return Merge(int(top), _column(left), int(bottom or top), _column(right or left))


@cache
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError("no such column")
    return column_index(letters)


def _days(written: str, epoch: datetime) -> float:
    """A strict XLSX file may write a date or a time as ISO 8601 text."""
    if written[2:3] == ":":
        written = f"{epoch.date()}T{written}"
    return (datetime.fromisoformat(written).replace(tzinfo=None) - epoch) / timedelta(days=1)
