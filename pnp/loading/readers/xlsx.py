"""XLSX. openpyxl's private sheet parser is used, as its public one drops a cell's runs."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from defusedxml.ElementTree import fromstring
from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.packaging.relationship import get_dependents, get_rels_path
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from pnp.loading.readers.cellformat import UnknownFormat, is_date, shown, unescaped
from pnp.loading.readers.emphasis import StyledText
from pnp.loading.readers.grid import Kind, Picture
from pnp.loading.readers.sheet import Cells, Sheet

_PICTURE_FORMULA = re.compile(r"(?i)\b(?:IMAGE|DISPIMG)\(")
_GENERAL_WIDTH = 11  # the most characters that Excel shows of a number with no format
# openpyxl's copy of this built-in format has lost the semicolons between its sections.
_MENDED = {
    r'_("$"* #,##0.00_)_("$"* \(#,##0.00\)_("$"* "-"??_)_(@_)': (
        r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)'
    )
}


def xlsx_sheets(data: bytes, archive: zipfile.ZipFile) -> list[Sheet]:
    book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False, rich_text=True)
    return [
        Sheet(sheet.title, sheet.sheet_state != "visible", partial(_fill, sheet, archive))
        for sheet in book.worksheets
    ]


class _Parser(WorkSheetParser):  # type: ignore[misc]
    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        cell["formula"] = element.findtext(FORMULA_TAG)
        # Excel saves a picture that is placed in a cell as an error with "value metadata".
        cell["picture"] = (cell["data_type"] == "e" and "vm" in element.attrib) or bool(
            cell["formula"] and _PICTURE_FORMULA.search(cell["formula"])
        )
        return cell


def _fill(sheet: Any, archive: zipfile.ZipFile, cells: Cells) -> None:
    @cache
    def style(number: int) -> tuple[StyledText, str]:
        cell = ReadOnlyCell(sheet, 1, 1, None, style_id=number)
        return _styled("", cell.font), _MENDED.get(cell.number_format, cell.number_format)

    book = sheet.parent
    with archive.open(sheet._worksheet_path) as source:
        parser = _Parser(
            source,
            sheet._shared_strings,
            data_only=True,
            epoch=book.epoch,
            date_formats=book._date_formats,
            timedelta_formats=book._timedelta_formats,
            rich_text=True,
        )
        for number, row in parser.parse():
            cells.start_row(number)
            for cell in row:
                column, value = cell["column"] - 1, cell["value"]
                if cell["picture"]:
                    cells.put(column, [StyledText(f"={cell['formula']}")], "web picture")
                elif value is None:
                    # The type `str` is a formula whose result is empty text.
                    if cell["formula"] is not None and cell["data_type"] != "str":
                        cells.put(column, [StyledText(f"={cell['formula']}")], "uncalculated")
                elif cell["data_type"] == "e":
                    cells.put(column, [StyledText(value)], "error")
                else:
                    runs = _runs(value, *style(cell["style_id"] or 0), column, cells)
                    cells.put(column, runs, _kind(value))
            cells.end_row()
    merged = parser.merged_cells.mergeCell if parser.merged_cells else ()
    cells.merge_down([(one.min_col - 1, one.min_row, one.max_row) for one in merged])
    for number, column in _floating_pictures(archive, sheet._worksheet_path):
        cells.grid.pictures.append(Picture(number, column, "", range(number, number + 1)))
    used = {rule.dxfId for formatting in parser.formatting for rule in formatting.rules}
    conditional = enumerate(book._differential_styles.styles)
    if any(index in used and one.font and one.font.strike for index, one in conditional):
        cells.conditional_strike()


def _kind(value: object) -> Kind:
    if isinstance(value, int | float):
        return "boolean" if isinstance(value, bool) else "number"
    return "date" if is_date(value) else "text"


def _styled(text: str, font: Any) -> StyledText:
    return StyledText(text, bool(font.b), bool(font.i), bool(font.strike))


def _runs(
    value: Any, look: StyledText, number_format: str, column: int, cells: Cells
) -> list[StyledText]:
    if isinstance(value, list):  # a run with no font of its own has the cell's
        runs = [
            look._replace(text=run) if isinstance(run, str) else _styled(run.text, run.font)
            for run in value
        ]
        return [run._replace(text=unescaped(run.text)) for run in runs]
    doubt = ""
    try:
        text = shown(value, number_format)
    except UnknownFormat:
        text = shown(value, None)
        doubt = f"the number format {number_format[:60]} is not known"
    if number_format == "General" and isinstance(value, float) and len(text) > _GENERAL_WIDTH:
        doubt = "the format General shows as many digits as its column has room for"
    if doubt and cells.is_first(number_format, column):
        hint = "Give the column a simple format, such as 0.00, or type its values as text."
        cells.say("warning", "cell-format", f'{doubt}, so this prints as "{text}"', hint, column)
    return [StyledText(text, struck=look.struck)]


def _floating_pictures(archive: zipfile.ZipFile, sheet: str) -> Iterator[tuple[int, int]]:
    """The row and column under the top left corner of each picture that lies over the sheet."""
    links = get_rels_path(sheet)
    for link in get_dependents(archive, links) if links in archive.namelist() else ():
        if link.Type.endswith("/drawing") and link.target in archive.namelist():
            for anchor in fromstring(archive.read(link.target)):
                if anchor.find(".//{*}pic") is not None:
                    row, column = (anchor.findtext(f"{{*}}from/{{*}}{n}") for n in ("row", "col"))
                    yield int(row or 0) + 1, int(column or 0)
