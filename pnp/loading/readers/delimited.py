"""CSV and TSV, and lists with one cell to a line."""

from __future__ import annotations

import re
from itertools import islice

from pnp import limits
from pnp.diagnostics import Diagnostic, Problem, Span
from pnp.loading.readers.grid import Grid, Row, RowText
from pnp.loading.readers.quoting import has_broken_quote, split_rows, unquoted

DELIMITERS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "pipe"}

DECLARED = re.compile(r'"?sep=([^\r\n"])"?[^\w\r\n]*(?:\r\n?|\n)', re.I)  # Excel's first line
FENCE = re.compile(r"```\w*\s*")  # round a table that was copied from a chat or a web page
_QUOTING = 'A cell that starts with " must end with one, and a " inside it is written twice: "".'


def declared_delimiter(text: str) -> str:
    return declared[1] if (declared := DECLARED.match(text)) else ""


def first_rows(text: str, delimiter: str) -> list[list[str]]:
    """Some filled rows as this delimiter splits them. One whose quotes it breaks is not split."""
    rows = (
        [delimiter.join(cells)] if has_broken_quote(cells, delimiter) else [*map(unquoted, cells)]
        for cells, _ in islice(split_rows(text[: 2 * limits.MB], delimiter), 100_000)
    )
    return list(islice(filter(any, rows), 200))


def read_delimited(text: str, label: str, delimiter: str) -> Grid:
    """With the delimiter "", each line is one cell. Raises Problem."""
    grid, declared = Grid(label, delimiter=delimiter), DECLARED.match(text)
    start, line = (declared.end(), 2) if declared else (0, 1)
    rows = split_rows(text.removesuffix("\x1a"), delimiter, start)
    for number, (cells, ending) in enumerate(rows, 1):
        written = delimiter.join(cells)
        values, breaks = cells, 0
        if '"' in written:
            if has_broken_quote(cells, delimiter):
                message = "the quoting of this row is broken"
                raise Problem("bad-table", message, _QUOTING, Span(label, line))
            values = [unquoted(cell) if '"' in cell else cell for cell in cells]
            breaks = "".join(values).count("\n")
        if any(values) and not (len(values) == 1 and FENCE.fullmatch(values[0].lstrip())):
            filled = {i: kept for i, value in enumerate(values) if (kept := value.strip())}
            place = RowText(text, start, start + len(written), delimiter)
            grid.add(Row(number, line, filled, len(values), place))
            if breaks and filled and delimiter:
                _check_swallowed(grid, values, delimiter)
        start, line = start + len(written) + len(ending), line + 1 + breaks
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
