"""The rows and cells of CSV text, as they are written. Reading and editing both go by this.

The `csv` module is no use for that: it keeps neither a cell's place nor its quotes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

_QUOTED = re.compile(r' *"(?:[^"]++|"")*+" *')


def split_rows(text: str, delimiter: str, start: int = 0) -> Iterator[tuple[list[str], str]]:
    """Each row's cells, with their quotes and spaces, and the line break that ends it.

    Joined again they are the text. With the delimiter "", each row is one cell.
    """
    rows, cells = _patterns(delimiter)
    for row in rows.finditer(text, start):
        written, ending = row.groups()
        if '"' in written and delimiter:
            yield cells.findall(delimiter + written), ending
        elif written or ending:
            yield written.split(delimiter) if delimiter else [written], ending


def unquoted(cell: str) -> str:
    bare = cell.strip(" ")
    if bare[:1] == '"' and _QUOTED.fullmatch(bare):
        return bare[1:-1].replace('""', '"').replace("\r\n", "\n").replace("\r", "\n")
    return bare


def has_broken_quote(cells: list[str], delimiter: str) -> bool:
    """Whether a cell starts with a quote that does not enclose it, where that hides its end.

    Prose holds no tabs, so in a TSV file, as in a plain list, `"Hi," she said` is only text.
    """
    for cell in cells if delimiter not in ("\t", "") else ():
        if '"' in cell and not _QUOTED.fullmatch(cell) and cell.lstrip(" ")[0] == '"':
            return True
    return False


@lru_cache(maxsize=16)
def _patterns(delimiter: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """For a row with its ending, and for a cell with the delimiter before it."""
    mark = re.escape(delimiter)
    cell = rf"(?>{_QUOTED.pattern}(?![^{mark}\r\n])|[^{mark}\r\n]*)"
    row = rf"{cell}(?:{mark}{cell})*+" if mark else cell
    return re.compile(rf"({row})(\r\n?|\n|\Z)"), re.compile(f"{mark}({cell})")
