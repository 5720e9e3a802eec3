"""From a grid of cells to records: finds the header row, and accounts for every other cell."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from pnp import limits
from pnp.card import KeyPath
from pnp.diagnostics import Problem, Report, Span
from pnp.loading.headings import QUANTITY, USUAL, plain
from pnp.loading.records import CardFile, Record
from pnp.model.deck import Deck

TITLE_ROWS = 20  # how far down the header row is looked for


@dataclass(slots=True)
class Row:
    number: int  # as a spreadsheet program counts
    line: int  # in a text file, where a cell of several lines pushes the next rows down
    cells: dict[int, str]  # only those with something in them, by column from 0
    width: int = 0  # how many cells a text file's row has, empty ones included


@dataclass
class Grid:
    label: str
    sheet: str = ""
    rows: list[Row] = field(default_factory=list)  # none is empty
    reading: list[str] = field(default_factory=list)
    cells: int = 0

    def add(self, row: Row) -> None:
        if row.cells:
            self.rows.append(row)
            self.cells += len(row.cells)
        if self.cells > limits.TABLE_CELLS:
            message = f"this table has over {limits.TABLE_CELLS:,} cells"
            raise Problem("limit-exceeded", message, span=self.span(row))
        if len(self.rows) > limits.TOTAL_COPIES + TITLE_ROWS:
            message = f"this table has over {limits.TOTAL_COPIES:,} rows"
            raise Problem("limit-exceeded", message, span=self.span(row))

    def span(self, row: Row, column: int | None = None) -> Span:
        if column is None:
            return Span(self.label, row.line)
        return _cell(self.label, self.sheet, row.line, row.number, column)


class _RowSpans(Mapping[KeyPath, Span]):
    """Made when asked for: most cells are never the subject of a message."""

    __slots__ = ("_columns", "_label", "_line", "_number", "_sheet")

    def __init__(self, grid: Grid, row: Row, columns: Mapping[str, int]) -> None:
        self._label, self._sheet, self._columns = grid.label, grid.sheet, columns
        self._line, self._number = row.line, row.number

    def __getitem__(self, path: KeyPath) -> Span:
        if len(path) != 1:
            raise KeyError(path)
        column = self._columns[str(path[0])]
        return _cell(self._label, self._sheet, self._line, self._number, column)

    def __iter__(self) -> Iterator[KeyPath]:
        return ((heading,) for heading in self._columns)

    def __len__(self) -> int:
        return len(self._columns)


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def known_headings(deck: Deck) -> set[str]:
    """The headings that mark a row as this deck's header."""
    named = (*deck.fields, *deck.columns.values(), deck.quantity or "id")
    return {"id", *QUANTITY, *map(plain, named)}.union(*USUAL.values())


def count_known(cells: Iterable[str], known: set[str]) -> int:
    return len({plain(cell) for cell in cells if len(cell) < 80} & known)


def table_records(grid: Grid, deck: Deck, report: Report) -> CardFile:
    file = CardFile([], {}, is_table=True, reading=list(grid.reading))
    if not grid.rows:
        return file
    if deck.header:
        header, rows = _named_header(grid, deck.header), grid.rows
        file.reading.append("no header row")
    else:
        index = _header_index(grid, known_headings(deck))
        header, rows = grid.rows[index], grid.rows[index + 1 :]
        file.guessed = index > 0
        above = " (what stands above it is not read)" if index else ""
        file.reading.append(f"headings in row {header.number}{above}")
    columns: dict[str, int] = {}
    for column, heading in header.cells.items():
        if heading in columns:
            both = " and ".join(map(column_letters, (columns[heading], column)))
            message = f'columns {both} are both headed "{heading}"'
            report.error("duplicate-key", message, grid.span(header, column), "Rename one.")
        elif heading != "-":
            columns[heading] = column
            file.keys[heading] = grid.span(header, column)
    _report_strays(grid, header, rows, report)
    named = {column: heading for heading, column in columns.items()}
    for row in rows:
        if row.cells == header.cells and len(row.cells) > 1:
            message = f"row {row.number} repeats the headings, and is not read as a card"
            report.note("columns-read", message, grid.span(row))
        elif values := {named[c]: text for c, text in row.cells.items() if c in named}:
            file.records.append(Record(values, grid.span(row), _RowSpans(grid, row, columns)))
    return file


def _cell(label: str, sheet: str, line: int, number: int, column: int) -> Span:
    return Span(label, line, f"{sheet}{'!' if sheet else ''}{column_letters(column)}{number}")


def _named_header(grid: Grid, names: list[str]) -> Row:
    if len(names) == 1:
        names = names[0].split(",")
    first = min(min(row.cells) for row in grid.rows)
    usual_width = Counter(row.width for row in grid.rows).most_common(1)[0][0]
    last = max(max(row.cells) for row in grid.rows)
    # Empty columns at the left are passed over, unless the names reach across them too.
    start = first if first + len(names) <= last + 1 else 0
    cells = {start + column: name.strip() or "-" for column, name in enumerate(names)}
    width = usual_width and max(usual_width, start + len(names))
    return Row(grid.rows[0].number, grid.rows[0].line, cells, width)


def _header_index(grid: Grid, known: set[str]) -> int:
    rows = grid.rows[:TITLE_ROWS]
    scores = [count_known(row.cells.values(), known) for row in rows]
    widest = max(len(row.cells) for row in rows)
    # By its shape, the header is the first row that is too full to be a title.
    index = next(i for i, row in enumerate(rows) if len(row.cells) * 2 > widest)
    best = scores.index(max(scores))
    if scores[best] and (best < index or (scores[best] > 1 and scores[index] < 2)):
        index = best if len(rows[best].cells) > 1 or not scores[index] else index
    elif widest == 1 and best < 3:
        index = best
    numbers = [cell for cell in rows[index].cells.values() if re.fullmatch(r"[+-]?[\d.,]+", cell)]
    if numbers and not scores[index]:
        raise Problem(
            "bad-table",
            f'row {rows[index].number} looks like a card, not headings: it holds "{numbers[0]}"',
            "Add a row of headings, or name the columns: `header: [name, cost]` on the deck, "
            "or --header name,cost.",
            grid.span(rows[index]),
        )
    return index


def _report_strays(grid: Grid, header: Row, rows: list[Row], report: Report) -> None:
    """Cells under no heading: a column of notes, or a row that an unquoted delimiter shifted."""
    unheaded: dict[int, Row] = {}
    for row in rows:
        if row.cells.keys() <= header.cells.keys():
            continue
        if header.width and max(row.cells) >= header.width:
            message = (
                f"row {row.number} has {max(row.cells) + 1} cells, and the header {header.width}"
            )
            hint = 'Put "double quotes" round a cell that holds the delimiter, or add a heading.'
            report.error("bad-table", message, grid.span(row, max(row.cells)), hint)
        else:
            for column in row.cells.keys() - header.cells.keys():
                unheaded.setdefault(column, row)
    for column, row in sorted(unheaded.items()):
        message = f"column {column_letters(column)} has no heading, so it is not read"
        hint = 'Give it a heading, or the heading "-" to leave it out without this warning.'
        report.warning("bad-table", message, grid.span(row, column), hint)
