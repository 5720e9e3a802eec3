"""Edits to the cells, rows and columns of a CSV or TSV file.

Cells are kept as they were written, so only those that change are spelt anew. Each result is read
with pnp's own reader before it is returned.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.editing.source import usual_break
from pnp.editing.values import checked_text
from pnp.loading.infer.delimiter import delimiter_of
from pnp.loading.readers.delimited import DECLARED, DELIMITERS, FENCE, read_delimited
from pnp.loading.readers.grid import TITLE_ROWS, Grid
from pnp.loading.readers.quoting import split_rows, unquoted
from pnp.model.deck import Deck
from pnp.parsing.lines import BREAK

# One edit looks at a file several times, before and after. Callers leave the grid as it is.
read_grid = lru_cache(maxsize=2)(read_delimited)


@dataclass(frozen=True, slots=True)
class _Row:
    cells: list[str]  # as written, with their quotes and the spaces round them
    ending: str

    @property
    def is_apart(self) -> bool:
        """A blank line or a code fence, which has no part in the columns."""
        only = self.cells[0].strip() if len(self.cells) == 1 else None
        return only is not None and (not only or bool(FENCE.fullmatch(only)))


def table_text(name: str, text: str, deck: Deck | None = None) -> TableText:
    """The deck's settings choose the delimiter, as in a build. Raises Problem."""
    deck, body = deck or Deck.model_construct(), text.removeprefix("\ufeff")
    try:
        grid = read_grid(body, name, delimiter_of(body, name, deck))
    except Problem as slip:
        message = f'"{name}" cannot be edited until this is mended: {slip.message}'
        raise Problem("cannot-edit", message, slip.hint, slip.span) from None
    opening = text.removesuffix(body) if body else text
    if declared := DECLARED.match(body):
        opening += declared[0]
    closing = "\x1a" if body.endswith("\x1a") else ""
    body = text[len(opening) : len(text) - len(closing)]
    usual = usual_break(text)
    rows = [_Row(cells, ending or usual) for cells, ending in split_rows(body, grid.delimiter)]
    unfinished = bool(body) and body[-1] not in "\r\n"
    return TableText(name, grid.delimiter, deck, opening, rows, unfinished, closing)


@dataclass(frozen=True)
class TableText:
    """Rows and columns count from 0, and take in titles, headings and blank lines.

    Each edit gives a new table, or raises Problem.
    """

    name: str
    delimiter: str
    _deck: Deck
    _opening: str  # a byte-order mark, and Excel's `sep=` line
    _rows: list[_Row]
    _unfinished: bool  # the last row has no line break
    _closing: str

    @cached_property
    def text(self) -> str:
        lines = [self.delimiter.join(row.cells) + row.ending for row in self._rows]
        if self._unfinished and lines and lines[-1] != self._rows[-1].ending:
            lines[-1] = lines[-1].removesuffix(self._rows[-1].ending)
        return self._opening + "".join(lines) + self._closing

    @cached_property
    def rows(self) -> list[list[str]]:
        return [[unquoted(cell) for cell in row.cells] for row in self._rows]

    def set(self, row: int, column: int, text: str) -> TableText:
        return self.set_cells({(row, column): text})

    def set_cells(self, texts: Mapping[tuple[int, int], str]) -> TableText:
        """By row and column. A short row grows to hold its cell."""
        rows = list(self._rows)
        for (row, column), text in texts.items():
            self._check("row", row, len(rows))
            self._check("column", column, max(limits.TABLE_COLUMNS, self._width))
            cells = list(rows[row].cells)
            if column < len(cells):
                cells[column] = self._spelt(text, cells[column])
            elif text:
                cells = [*_padded(cells, column), self._spelt(text)]
            rows[row] = replace(rows[row], cells=cells)
        return self._with(rows)

    def insert_rows(self, at: int, count: int = 1) -> TableText:
        """Blank ones."""
        self._check("row", at, len(self._rows) + 1)
        self._check("row", len(self._rows) + count, limits.TOTAL_COPIES + TITLE_ROWS)
        if count * self._width > limits.TABLE_CELLS:
            raise Problem("limit-exceeded", f"that makes over {limits.TABLE_CELLS:,} cells")
        blank = _Row([self._spelt("")] * max(1, self._width), self._row_break)
        return self._with([*self._rows[:at], *[blank] * count, *self._rows[at:]])

    def delete_rows(self, rows: Collection[int]) -> TableText:
        for row in (unwanted := frozenset(rows)):
            self._check("row", row, len(self._rows))
        return self._with([row for n, row in enumerate(self._rows) if n not in unwanted])

    def duplicate_row(self, row: int) -> TableText:
        self._check("row", row, len(self._rows))
        return self._with(self._rows[: row + 1] + self._rows[row:])

    def insert_column(self, at: int, heading: str = "", header_row: int = 0) -> TableText:
        self._check("column", at, self._width + 1)
        blank = self._spelt("")
        wider = self._each_row(lambda c: [*c[:at], blank, *c[at:]] if at <= len(c) else c)
        return wider.set(header_row, at, heading)

    def delete_column(self, column: int) -> TableText:
        self._check("column", column, self._width)
        narrower = self._each_row(lambda cells: cells[:column] + cells[column + 1 :] or [""])
        return self._with(narrower._rows)

    def duplicate_column(self, column: int, heading: str, header_row: int = 0) -> TableText:
        self._check("column", column, self._width)
        wider = self._each_row(lambda cells: cells[: column + 1] + cells[column:])
        return wider.set(header_row, column + 1, heading)

    @cached_property
    def _width(self) -> int:
        return max((len(row.cells) for row in self._rows), default=0)

    @cached_property
    def _quotes_all(self) -> bool:
        cells = (cell.strip() for row in self._rows if not row.is_apart for cell in row.cells)
        return bool(self._rows) and all(cell.startswith('"') for cell in cells)

    @cached_property
    def _break_in_cells(self) -> str:
        """Excel ends rows with \\r\\n, and the lines of a cell with \\n."""
        inside = (found[0] for row in self._rows for c in row.cells if (found := BREAK.search(c)))
        return next(inside, self._row_break)

    @cached_property
    def _row_break(self) -> str:
        return usual_break(self._opening + " ".join(row.ending for row in self._rows))

    def _spelt(self, text: str, old: str = "") -> str:
        """A cell as it is written, with the quotes and the spaces of the one that it replaces."""
        text, bare = BREAK.sub("\n", checked_text(text)), old.strip(" ")
        if old and unquoted(old) == text:
            return old
        before = old[: len(old) - len(old.lstrip(" "))]
        # In a single column, any of the delimiters would be taken for the file's own.
        special = {
            '"',
            "\n",
            "\x1a",
            "\ufeff",
            self.delimiter,
            *(DELIMITERS if self._width < 2 else ()),
        }
        quoted = bare.startswith('"') if bare else self._quotes_all
        if quoted or text != text.strip() or not special.isdisjoint(text):
            text = text.replace('"', '""').replace("\n", self._break_in_cells)
            return f'{before}"{text}"'
        return before + text + old[len(before) + len(bare) :]

    def _each_row(self, change: Callable[[list[str]], list[str]]) -> TableText:
        rows = [row if row.is_apart else _Row(change(row.cells), row.ending) for row in self._rows]
        return replace(self, _rows=rows)

    def _with(self, rows: list[_Row]) -> TableText:
        table = replace(self, _rows=rows)
        text = table.text.removeprefix("\ufeff")
        grid = read_grid(text, self.name, delimiter_of(text, self.name, self._deck))
        if not table._reads_as(grid):
            message = "after that change, the table's cells would be told apart differently"
            hint = "Write its `delimiter:` on the deck, and try again."
            raise Problem("cannot-edit", message, hint, Span(self.name))
        return table

    def _reads_as(self, grid: Grid) -> bool:
        wanted = {
            number: filled
            for number, (row, cells) in enumerate(zip(self._rows, self.rows, strict=True), 1)
            if not row.is_apart
            and (filled := {i: kept for i, cell in enumerate(cells) if (kept := cell.strip())})
        }
        return wanted == {row.number: row.cells for row in grid.rows}

    def _check(self, kind: str, index: int, count: int) -> None:
        if not 0 <= index < count:
            message = f'there is no place for {kind} {index + 1:,} in "{self.name}"'
            raise Problem("cannot-edit", message, span=Span(self.name))


def _padded(cells: list[str], width: int) -> list[str]:
    return cells + [""] * (width - len(cells))
