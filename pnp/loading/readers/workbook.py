"""The tabs of an XLSX or ODS workbook, with their cells as the spreadsheet program shows them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from pnp.diagnostics import Problem, Span, suggest
from pnp.loading.readers.archive import Archive
from pnp.loading.readers.grid import Grid
from pnp.loading.readers.sheet import GridBuilder


@dataclass
class Tab:
    label: str
    title: str
    hidden: bool
    _fill: Callable[[GridBuilder], None]

    @cached_property
    def grid(self) -> Grid:
        """Raises Problem, which is no hindrance to reading the other tabs."""
        grid = Grid(self.label, self.title)
        with _reading(self.label):
            self._fill(cells := GridBuilder(grid))
            cells.finish()
        return grid


def read_workbook(data: bytes, label: str) -> list[Tab]:
    """There is at least one tab. Raises Problem."""
    with _reading(label):
        archive = Archive(data, label)
        if "content.xml" in archive:
            from pnp.loading.readers.ods import ods_sheets

            sheets = ods_sheets(archive)
        else:
            from pnp.loading.readers.xlsx import xlsx_sheets

            sheets = xlsx_sheets(archive)
        if not sheets:
            raise ValueError("no sheets")
        return [Tab(label, *sheet) for sheet in sheets]


@contextmanager
def _reading(label: str) -> Iterator[None]:
    try:
        yield
    except Problem:
        raise
    except Exception as error:  # damage to a zip file or its XML raises almost any type
        hint = "Open it in a spreadsheet program and save it as .xlsx or .ods, without a password."
        message = "this file is not an .xlsx or .ods workbook, or it is damaged"
        raise Problem("unreadable-file", message, hint, Span(label)) from error


def find_tab(tabs: list[Tab], name: str) -> Tab:
    """Raises Problem."""
    for tab in tabs:
        if tab.title.strip().casefold() == name.strip().casefold():
            return tab
    titles = [tab.title for tab in tabs]
    hint = f"{suggest(name, titles)} Its sheets are {', '.join(titles)}.".strip()
    raise Problem("invalid-value", f'the workbook has no sheet "{name}"', hint)
