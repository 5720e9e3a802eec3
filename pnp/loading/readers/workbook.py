"""The tabs of an XLSX or ODS workbook, with their cells as the spreadsheet program shows them."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from pnp import limits
from pnp.diagnostics import Problem, Span, suggest
from pnp.loading.readers.grid import Grid
from pnp.loading.readers.sheet import Cells


@dataclass
class Tab:
    label: str
    title: str
    hidden: bool
    _fill: Callable[[Cells], None]

    @cached_property
    def grid(self) -> Grid:
        """Raises Problem, which is no hindrance to reading the other tabs."""
        grid = Grid(self.label, self.title)
        with _reading(self.label):
            self._fill(Cells(grid))
        return grid


def read_workbook(data: bytes, label: str) -> list[Tab]:
    """There is at least one tab. Raises Problem."""
    with _reading(label):
        archive = zipfile.ZipFile(io.BytesIO(data))
        _check_size(archive, label)
        if "content.xml" in archive.namelist():
            from pnp.loading.readers.ods import ods_sheets

            sheets = ods_sheets(archive)
        else:
            from pnp.loading.readers.xlsx import xlsx_sheets

            sheets = xlsx_sheets(data, archive)
        if not sheets:
            raise ValueError("no sheets")
        return [Tab(label, *sheet) for sheet in sheets]


@contextmanager
def _reading(label: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl names each feature that it would not save
            yield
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


def find_tab(tabs: list[Tab], name: str) -> Tab:
    """Raises Problem."""
    for tab in tabs:
        if tab.title.strip().casefold() == name.strip().casefold():
            return tab
    titles = [tab.title for tab in tabs]
    hint = f"{suggest(name, titles)} Its sheets are {', '.join(titles)}.".strip()
    raise Problem("invalid-value", f'the workbook has no sheet "{name}"', hint)
