"""The rows and cells of CSV text, as they are written. Reading and editing both go by this.

The `csv` module is no use for that: it keeps neither a cell's place nor its quotes.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from pnp.parsing.lines import BREAK

_QUOTED = re.compile(r' *"(?:[^"]++|"")*+" *')
_LINE_WITHOUT_QUOTES = re.compile(r'([^"\r\n]*+)(\r\n?|\n|\Z)')


def split_rows(text: str, delimiter: str, start: int = 0) -> Iterator[tuple[list[str], str]]:
    """Each row's cells, with their quotes and spaces, and the line break that ends it.

    Joined again they are the text. With the delimiter "", each row is one cell.
    """
    one_cell = _one_cell(delimiter)
    while start < len(text):
        if line := _LINE_WITHOUT_QUOTES.match(text, start):
            yield line[1].split(delimiter or "\n"), line[2]
            start = line.end()
            continue
        cells = []
        for cell in one_cell.finditer(text, start):
            cells.append(cell[1])
            if cell[2] is not None:
                yield cells, cell[2]
                start = cell.end()
                break


def unquoted(cell: str) -> str:
    bare = cell.strip(" ")
    if bare.startswith('"') and _QUOTED.fullmatch(bare):
        return BREAK.sub("\n", bare[1:-1].replace('""', '"'))
    return bare


def has_broken_quote(cells: list[str], delimiter: str) -> bool:
    """Whether a cell starts with a quote that does not enclose it, where that hides its end.

    Prose holds no tabs, so in a TSV file, as in a plain list, `"Hi," she said` is only text.
    """
    quoted = (cell for cell in cells if '"' in cell and cell.lstrip(" ").startswith('"'))
    return delimiter not in ("\t", "") and not all(map(_QUOTED.fullmatch, quoted))


@lru_cache(maxsize=16)
def _one_cell(delimiter: str) -> re.Pattern[str]:
    mark = re.escape(delimiter)
    parting = f"|{mark}" if mark else ""
    return re.compile(rf"({_QUOTED.pattern}|[^{mark}\r\n]*+)(?:(\r\n?|\n|\Z){parting})")
