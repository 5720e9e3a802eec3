"""What the readers of XLSX and ODS share: filling a grid, and reporting what is left out."""

from __future__ import annotations

import re
import sys
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pnp import limits
from pnp.diagnostics import Diagnostic, Problem, Span
from pnp.loading.readers.emphasis import StyledText, emphasised, unstruck
from pnp.loading.readers.floating import Floating, Ruler
from pnp.loading.readers.grid import Formula, Grid, Hidden, Kind, Picture, Row, Struck
from pnp.model.picture_face import is_picture

COLUMNS = 16_384  # the most that a sheet has
# What a formula that failed shows. Google Sheets and some ODS writers save it as plain text.
ERROR_VALUE = re.compile(r"#(?:N/A|NAME\?|(?:DIV/0|NULL|NUM|REF|VALUE|ERROR|SPILL|CALC)!)|Err:\d+")

_SHIFTED = {
    1: dict(zip("0123456789+-−=()n ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ ", strict=True)),
    -1: dict(zip("0123456789+-−=() ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ", strict=True)),
}
# These mean the same on the line: the endings of ordinals, and marks.
_NEEDS_NO_SHIFT = re.compile(r"(?i)\s*(?:st|nd|rd|th|er|re|e|ème|o|a|tm|\W*)\s*")


class Worksheet(NamedTuple):
    title: str
    hidden: bool
    fill: Callable[[GridBuilder], None]


class GridBuilder:
    """Takes a sheet's cells row by row. Rows count from 1, and columns from 0."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.row = Row(1, 1, {})
        self.widths, self.heights = Ruler(48), Ruler(15)
        self._said: set[tuple[object, ...]] = set()

    def start_row(self, number: int, hidden: Hidden = "") -> None:
        self.row = Row(number, number, {}, hidden=hidden, bold=True)

    def end_row(self) -> None:
        self.grid.add(self.row)

    def put(self, column: int, runs: Sequence[StyledText], kind: Kind = "text") -> None:
        """A style that a whole cell has is the sheet's formatting, and not emphasis."""
        if len(runs) == 1 and not runs[0].struck:
            text, bold = runs[0].text, runs[0].bold
        else:
            runs = self._as_shown(column, runs)
            text = "".join(run.text for run in runs)
            bold = all(run.bold for run in runs if run.text.strip())
        if text := text.strip():
            self.row.cells[column] = text
            self.row.bold &= bold
            if kind != "text":
                set_kind(self.row, column, kind)
            if len(runs) > 1:
                self._emphasise(column, runs)

    def note_formula(self, column: int, text: str, row: int = 0) -> None:
        self.grid.formulas[self.row.number, column] = Formula(text, row or self.row.number)

    def put_picture(self, column: int, name: str, formula: str) -> None:
        """One that is in a cell. It has no name if the workbook does not hold it."""
        if is_picture(name):
            self.put(column, [StyledText(name)], "picture")
        else:
            self.put(column, [StyledText(formula or "picture")], "web picture")

    def float_picture(self, picture: Floating) -> None:
        """Call this once the rulers know the whole sheet."""
        column, _ = self.widths.under(picture.across)
        row, rows = self.heights.under(picture.down)
        span = self.grid.span_at(row + 1, column)
        if not is_picture(picture.name):
            why = "is not a PNG, JPEG, WebP, GIF or SVG" if picture.name else "is only linked to"
            hint = "Insert it again from a PNG or JPEG file, and not as a link."
            message = f"the picture over this cell {why}, and is not printed"
            self._warn(row + 1, -1, "picture-in-sheet", message, hint, span)
            return
        overlapped = range(rows.start + 1, rows.stop + 1)
        if self.is_first(row, column, picture.name):  # a file may give it again, for older programs
            self.grid.pictures.append(Picture(row + 1, column, picture.name, overlapped))
        if picture.altered:
            message = "this picture is cropped, turned or mirrored in the sheet, but not on a card"
            hint = "Change the picture itself, and insert it again."
            self._warn(row + 1, column, "picture-in-sheet", message, hint, span)

    def conditional_strike(self) -> None:
        message = "a conditional format in this sheet strikes out cells, and they are read anyway"
        hint = "To leave a card out, give it 0 copies, or strike its row out by hand."
        self._warn(sys.maxsize, -1, "cell-format", message, hint, Span(self.grid.label))

    def is_first(self, *kind: object) -> bool:
        """For what is noted only once, such as a fault that all of a column has."""
        known = kind in self._said
        self._said.add(kind)
        return not known

    def warn_of_format(self, column: int, message: str, hint: str) -> None:
        span = self.grid.span(self.row, column)
        self._warn(self.row.number, column, "cell-format", message, hint, span)

    def finish(self) -> None:
        """Clears what each merge covers, and gives its value to each row that it stands beside."""
        grid, steps = self.grid, 0
        numbers = [row.number for row in grid.rows]
        beside: list[tuple[Row, int, list[Row]]] = []
        for top, left, bottom, right in grid.merges:
            rows = grid.rows[bisect_left(numbers, top) : bisect_left(numbers, bottom + 1)]
            if (steps := steps + sum(len(row.cells) for row in rows)) > 10 * limits.TABLE_CELLS:
                message = "this sheet has too many merged cells"
                raise Problem("limit-exceeded", message, span=Span(grid.label, top))
            for row in rows:
                for column in [c for c in row.cells if left + (row.number == top) <= c <= right]:
                    for facts in (row.cells, row.marked or {}, row.kinds or {}):
                        facts.pop(column, None)
            if rows and rows[0].number == top and left in rows[0].cells:
                beside.append((rows[0], left, rows[1:]))
        for first, column, rows in beside:
            for row in (row for row in rows if row.cells and column in first.cells):
                row.cells = dict(sorted({**row.cells, column: first.cells[column]}.items()))
                if first.kind(column) != "text":
                    set_kind(row, column, first.kind(column))
                if first.marked and column in first.marked:
                    row.marked = (row.marked or {}) | {column: first.marked[column]}
        grid.rows[:] = [row for row in grid.rows if row.cells]

    def _as_shown(self, column: int, runs: Sequence[StyledText]) -> list[StyledText]:
        if struck := " ".join("".join(run.text for run in runs if run.struck).split()):
            self.grid.struck.append(Struck(self.row.number, column, struck))
        runs = unstruck(runs)
        if all(run.shift for run in runs):
            return runs
        return [self._shifted(column, run) if run.shift else run for run in runs]

    def _shifted(self, column: int, run: StyledText) -> StyledText:
        """Card text has no superscript or subscript but that of Unicode's own characters."""
        letters = _SHIFTED[run.shift]
        if letters.keys() >= set(run.text):
            return run._replace(text="".join(letters[letter] for letter in run.text))
        if _NEEDS_NO_SHIFT.fullmatch(run.text):
            return run
        text, kind = (f"^{run.text}", "superscript") if run.shift > 0 else (run.text, "subscript")
        message = f'the {kind} "{run.text[:40]}" prints on the line, as "{text[:41]}"'
        self.warn_of_format(column, message, "Only digits and signs can be raised or lowered.")
        return run._replace(text=text)

    def _emphasise(self, column: int, runs: Sequence[StyledText]) -> None:
        inked = [run for run in runs if run.text.strip()]
        bold, italic = all(run.bold for run in inked), all(run.italic for run in inked)
        own = [StyledText(r.text, r.bold and not bold, r.italic and not italic) for r in runs]
        marked, whole = emphasised(own)
        self.row.marked = (self.row.marked or {}) | {column: marked.strip()}
        if not whole:
            message = "some bold or italic in this cell starts or ends inside a word"
            self.warn_of_format(column, f"{message}, and is left out", "Emphasise whole words.")

    def _warn(self, row: int, column: int, code: str, message: str, hint: str, span: Span) -> None:
        self.grid.remarks.append((row, column, Diagnostic("warning", code, message, span, hint)))


def set_kind(row: Row, column: int, kind: Kind) -> None:
    row.kinds = row.kinds or {}
    row.kinds[column] = kind
