"""What the readers of XLSX and ODS share: filling a grid, and owning up to what is left out."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp.diagnostics import Diagnostic, Severity, Span
from pnp.loading.readers.emphasis import StyledText, emphasised, unstruck
from pnp.loading.readers.grid import Grid, Kind, Row, Struck


class Sheet(NamedTuple):
    title: str
    hidden: bool
    fill: Callable[[Cells], None]


class Cells:
    """Takes a sheet's cells row by row. Rows count from 1, and columns from 0."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.row = Row(1, 1, {})
        self._said: set[tuple[object, ...]] = set()

    def start_row(self, number: int) -> None:
        self.row = Row(number, number, {})

    def end_row(self) -> None:
        self.grid.add(self.row)

    def put(self, column: int, runs: Sequence[StyledText], kind: Kind = "text") -> None:
        """A style that all of a cell has is the sheet's own look, and not the text's emphasis."""
        if struck := " ".join("".join(run.text for run in runs if run.struck).split()):
            runs = unstruck(runs)
            self.grid.struck.append(Struck(self.row.number, column, struck))
        if not (text := "".join(run.text for run in runs).strip()):
            return
        self.row.cells[column] = text
        if kind != "text":
            self.row.kinds = self.row.kinds or {}
            self.row.kinds[column] = kind
        if len(runs) > 1:
            self._emphasise(column, runs)

    def _emphasise(self, column: int, runs: Sequence[StyledText]) -> None:
        inked = [run for run in runs if run.text.strip()]
        bold, italic = all(run.bold for run in inked), all(run.italic for run in inked)
        own = [StyledText(r.text, r.bold and not bold, r.italic and not italic) for r in runs]
        marked, whole = emphasised(own)
        self.row.marked = (self.row.marked or {}) | {column: marked.strip()}
        if not whole:
            message = (
                "some bold or italic in this cell starts or ends inside a word, and is left out"
            )
            self.say("warning", "cell-format", message, "Emphasise whole words.", column)

    def conditional_strike(self) -> None:
        message = "a conditional format in this sheet strikes out cells, and they are read anyway"
        hint = "To leave a card out, give it 0 copies, or strike its row out by hand."
        self._warn_of_sheet("cell-format", message, hint)

    def _warn_of_sheet(self, code: str, message: str, hint: str) -> None:
        remark = Diagnostic("warning", code, message, Span(self.grid.label), hint)
        self.grid.remarks.append((sys.maxsize, -1, remark))  # in no cell that can be left out

    def is_first(self, *kind: object) -> bool:
        """For what is said once of a column, and not of each of its cells."""
        known = kind in self._said
        self._said.add(kind)
        return not known

    def say(
        self,
        severity: Severity,
        code: str,
        message: str,
        hint: str,
        column: int,
        number: int | None = None,
    ) -> None:
        number = number or self.row.number
        span = self.grid.span_at(number, column)
        self.grid.remarks.append((number, column, Diagnostic(severity, code, message, span, hint)))

    def merge_down(self, merges: Sequence[tuple[int, int, int]]) -> None:
        """A cell merged down several rows is seen beside each of them, so each of them gets it.

        A merge is a column, a first row and a last row.
        """
        rows = self.grid.rows
        places = {row.number: index for index, row in enumerate(rows)}
        for column, top, bottom in merges:
            index = places.get(top)
            if index is None or not (text := rows[index].cells.get(column)):
                continue
            marked = (rows[index].marked or {}).get(column)
            for below in range(index + 1, len(rows)):
                row = rows[below]
                if row.number > bottom or column in row.cells:
                    break
                row.cells[column] = text
                if marked:
                    row.marked = (row.marked or {}) | {column: marked}
