"""CSV and TSV."""

from __future__ import annotations

import csv
import io
import re
from itertools import islice

from pnp import limits
from pnp.diagnostics import Diagnostic, Problem, Span
from pnp.loading.readers.grid import Grid, Row, RowText
from pnp.parsing.lines import line_starts

DELIMITERS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "pipe"}

DECLARED = re.compile(r'"?sep=([^\n"])"?[^\w\n]*\n', re.IGNORECASE)  # Excel's first line
FENCE = re.compile(r"```\w*\s*")  # round a table that was copied from a chat or a web page
_QUOTING = 'A cell that starts with " must end with one, and a " inside it is written twice: "".'


def declared_delimiter(text: str) -> str:
    declared = DECLARED.match(text[:4096].replace("\r", "\n"))
    return declared[1] if declared else ""


def first_rows(text: str, delimiter: str) -> list[list[str]]:
    """Some filled rows as this delimiter would part them, whatever is wrong with their quotes."""
    sample = io.StringIO(text[: 2 * limits.MB], newline=None)
    reader = csv.reader(sample, delimiter=delimiter, skipinitialspace=True)
    try:
        return list(islice(filter(any, islice(reader, 100_000)), 200))
    except csv.Error:
        return []


def read_delimited(text: str, label: str, delimiter: str) -> Grid:
    """Raises Problem."""
    written, starts = text, [*line_starts(text), len(text)]
    text = text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")
    declared = DECLARED.match(text)
    if declared:
        text = text[declared.end() :]
    grid = Grid(label, delimiter=delimiter)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    first = line = 2 if declared else 1
    try:
        for number, cells in enumerate(reader, 1):
            if any(cells) and not (len(cells) == 1 and FENCE.fullmatch(cells[0])):
                filled = {
                    i: kept for i, cell in enumerate(cells) if cell and (kept := cell.strip())
                }
                start, end = starts[line - 1], starts[reader.line_num + first - 1]
                end = start + len(written[start:end].rstrip("\r\n\x1a"))
                place = RowText(written, start, end, delimiter)
                grid.add(Row(number, line, filled, len(cells), place))
                if reader.line_num + first > line + 1:
                    _check_swallowed(grid, cells, delimiter)
            line = reader.line_num + first
    except csv.Error:
        last = reader.line_num + first - 1
        reach = f" (it runs on to line {last})" if last > line else ""
        message = f"the quoting of this row is broken{reach}"
        if any(len(part) > csv.field_size_limit() for part in text.split("\n")[line - first :][:1]):
            message = f"a cell in this row is over {limits.FIELD_CHARACTERS:,} characters long"
            raise Problem("limit-exceeded", message, span=Span(label, line)) from None
        raise Problem("bad-table", message, _QUOTING, Span(label, line)) from None
    return grid


def _check_swallowed(grid: Grid, cells: list[str], delimiter: str) -> None:
    """Two stray quotes make one legal cell of all the rows between them."""
    lines = delimiter.join(cells).split("\n")
    if len(grid.rows) < 2 or (width := grid.rows[-2].width) < 2:
        return
    whole_rows = all(line.count(delimiter) == width - 1 for line in lines)
    # Prose has a space after its commas, and rows seldom do.
    if whole_rows and not any(f"{delimiter} " in line for line in lines):
        message = f"a quoted cell here holds what look like {len(lines)} rows of the table"
        hint = f"{_QUOTING} If it is one cell, put a space after a delimiter in it."
        remark = Diagnostic("error", "bad-table", message, grid.span(grid.rows[-1]), hint)
        grid.remarks.append((grid.rows[-1].number, -1, remark))
