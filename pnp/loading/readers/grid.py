"""The filled cells of a CSV file or a worksheet, each of which knows its place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pnp import limits
from pnp.diagnostics import Diagnostic, KeyPath, Problem, Span
from pnp.loading.readers.quoting import split_rows
from pnp.model.values import column_letters

TITLE_ROWS = 20  # how far down the header row is looked for

# What a workbook's cell holds. Its text is what the spreadsheet shows, except that an uncalculated
# cell has its formula, a picture its name, and a web picture its address or formula.
Kind = Literal[
    "text", "number", "boolean", "date", "error", "uncalculated", "picture", "web picture"
]
Hidden = Literal["", "by hand", "by filter"]


class Merge(NamedTuple):
    """Merged cells. Their value is repeated in the first column of each row that is in use."""

    top: int
    left: int
    bottom: int
    right: int


class Picture(NamedTuple):
    """One that floats over a sheet, with the first cell that it covers well."""

    row: int
    column: int
    name: str  # a path that leads into the workbook, which `Files` opens
    rows: range  # all that it overlaps


class Struck(NamedTuple):
    """Struck-out words, which are left out of their cell's text."""

    row: int
    column: int
    text: str


class Formula(NamedTuple):
    text: str  # empty if it is not known
    row: int  # that it is written for: one that is filled down may be saved only once


class RowText(NamedTuple):
    """Where a row stands in a text file."""

    file: str  # all of its text
    start: int
    end: int
    delimiter: str

    def cell(self, column: int) -> tuple[int, int]:
        """The range of a cell, its quotes included. Past the row's last cell, it is empty."""
        cells, _ = next(split_rows(self.file[self.start : self.end], self.delimiter))
        if column >= len(cells):
            return self.end, self.end
        end = self.start + len(self.delimiter.join(cells[: column + 1]))
        return end - len(cells[column].lstrip(" ")), end


@dataclass(slots=True)
class Row:
    number: int  # as a spreadsheet program counts
    line: int  # in a text file, where a cell of several lines pushes the next rows down
    cells: dict[int, str]  # only those with something in them, by column from 0
    width: int = 0  # how many cells a text file's row has, empty ones included
    text: RowText | None = None
    marked: dict[int, str] | None = None  # a workbook's cells that have emphasis, as card text
    kinds: dict[int, Kind] | None = None  # of a workbook's cells that are not text
    hidden: Hidden = ""
    bold: bool = False  # all of its text is, in a workbook

    def kind(self, column: int) -> Kind:
        return self.kinds.get(column, "text") if self.kinds else "text"


@dataclass
class Grid:
    """Rows count from 1, and columns from 0."""

    label: str
    sheet: str = ""
    rows: list[Row] = field(default_factory=list)  # none is empty
    delimiter: str = ""  # of a CSV file
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    struck: list[Struck] = field(default_factory=list)
    formulas: dict[tuple[int, int], Formula] = field(default_factory=dict)  # by row and column
    cells: int = 0
    # What the reader could not do, by row number and column. It matters only if that cell is used.
    remarks: list[tuple[int, int, Diagnostic]] = field(default_factory=list)

    def add(self, row: Row) -> None:
        if row.cells:
            self.rows.append(row)
            self.cells += len(row.cells)
        if len(row.cells) > limits.TABLE_COLUMNS:
            message = f"this row has over {limits.TABLE_COLUMNS:,} filled cells"
            raise Problem("limit-exceeded", message, span=self.span(row))
        if self.cells > limits.TABLE_CELLS:
            message = f"this table has over {limits.TABLE_CELLS:,} cells"
            raise Problem("limit-exceeded", message, span=self.span(row))
        if len(self.rows) > limits.TOTAL_COPIES + TITLE_ROWS:
            message = f"this table has over {limits.TOTAL_COPIES:,} rows"
            raise Problem("limit-exceeded", message, span=self.span(row))

    def span(self, row: Row, column: int | None = None) -> Span:
        if column is None:
            return Span(self.label, row.line, None, *(row.text[1:3] if row.text else ()))
        return _cell(self.label, self.sheet, row.line, row.number, row.text, column)

    def span_at(self, number: int, column: int) -> Span:
        """Of a workbook's cell, whose row may be empty."""
        return _cell(self.label, self.sheet, number, number, None, column)


class RowSpans(Mapping[KeyPath, Span]):
    """Made when asked for: most cells are never the subject of a message."""

    __slots__ = ("_columns", "_label", "_line", "_number", "_sheet", "_text")

    def __init__(self, grid: Grid, row: Row, columns: Mapping[str, int]) -> None:
        self._label, self._sheet, self._columns = grid.label, grid.sheet, columns
        self._line, self._number, self._text = row.line, row.number, row.text

    def __getitem__(self, path: KeyPath) -> Span:
        if len(path) != 1:
            raise KeyError(path)
        column = self._columns[str(path[0])]
        return _cell(self._label, self._sheet, self._line, self._number, self._text, column)

    def __iter__(self) -> Iterator[KeyPath]:
        return ((heading,) for heading in self._columns)

    def __len__(self) -> int:
        return len(self._columns)


def _cell(
    label: str, sheet: str, line: int, number: int, text: RowText | None, column: int
) -> Span:
    name = f"{sheet}{'!' if sheet else ''}{column_letters(column)}{number}"
    return Span(label, line, name, *(text.cell(column) if text else ()))
