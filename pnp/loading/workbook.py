"""One sheet of an XLSX or ODS workbook, with its cells as the spreadsheet program shows them."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pnp import limits
from pnp.diagnostics import Problem, Span, suggest
from pnp.loading.grid import TITLE_ROWS, Grid
from pnp.loading.sheet import Cells, Tab


def read_workbook(data: bytes, label: str, sheet: str | None) -> Grid:
    """Raises Problem."""
    with _opened(data, label) as tabs:
        tab = _choose(tabs, sheet)
        grid = Grid(label, tab.title, reading=[f'sheet "{tab.title}"'])
        if others := [f'"{other.title}"' for other in tabs if other is not tab]:
            grid.reading[0] += f" (not {', '.join(others)})"
            grid.guessed = not sheet
        tab.fill(Cells(grid))
        return grid


def read_sheets(data: bytes, label: str) -> list[Grid]:
    """The first rows of every sheet that is not hidden. Raises Problem."""
    grids = []
    with _opened(data, label) as tabs:
        for tab in (tab for tab in tabs if tab.visible):
            grids.append(Grid(label, tab.title))
            with suppress(Problem):
                tab.fill(Cells(grids[-1]))
            del grids[-1].rows[2 * TITLE_ROWS :]
    return grids


@contextmanager
def _opened(data: bytes, label: str) -> Iterator[list[Tab]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl names each feature that it would not save
            _check_size(archive, label)
            if "content.xml" in archive.namelist():
                from pnp.loading.ods import ods_tabs

                yield ods_tabs(archive)
            else:
                from pnp.loading.xlsx import xlsx_tabs

                yield xlsx_tabs(data, archive)
    except Problem:
        raise
    except Exception as error:  # a damaged workbook raises almost any type in openpyxl
        hint = "Open it in a spreadsheet program and save it as .xlsx or .ods, without a password."
        message = "this file is not an .xlsx or .ods workbook, or it is damaged"
        raise Problem("unreadable-file", message, hint, Span(label)) from error


def _check_size(archive: zipfile.ZipFile, label: str) -> None:
    """Before an object is built for every element."""
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > limits.WORKBOOK_EXPANDED_BYTES:
        message = f"this workbook expands to over {limits.WORKBOOK_EXPANDED_BYTES // limits.MB} MB"
        raise Problem("limit-exceeded", message, span=Span(label))
    for xml in (archive.read(part) for part in parts if part.file_size > limits.TABLE_CELLS):
        if xml.count(b"<") - xml.count(b"</") > limits.TABLE_CELLS:
            message = f"a part of this workbook has over {limits.TABLE_CELLS:,} cells and values"
            hint = "Copy the cards into a new workbook, or save their sheet as CSV."
            raise Problem("limit-exceeded", message, hint, Span(label))


def _choose(tabs: list[Tab], name: str | None) -> Tab:
    if not name:
        return next((tab for tab in tabs if tab.visible), tabs[0])
    for tab in tabs:
        if tab.title.strip().casefold() == name.strip().casefold():
            return tab
    titles = [tab.title for tab in tabs]
    hint = f"{suggest(name, titles)} Its sheets are {', '.join(titles)}.".strip()
    raise Problem("invalid-value", f'the workbook has no sheet "{name}"', hint)
