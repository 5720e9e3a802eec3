"""Tables that a phone is too narrow for, marked so that each row can stand as a block."""

from __future__ import annotations

import re

from markupsafe import Markup

# The manuscript escapes every `<` of the user's, so these match only tags of our own.
_TABLE = re.compile(r"<table(.*?)</table>", re.DOTALL)
_ROW = re.compile(r"<tr.*?</tr>", re.DOTALL)
_CELL = re.compile(r"(<t[dh]\b[^>]*>)(.*?)(</t[dh]>)", re.DOTALL)
_ACROSS = 32  # characters that fit across 320 px, where each column's padding takes 2
_COMFORT = 16  # characters to a line, below which a column of sentences is hard to read
_BRIEF = 28  # characters; such cells share a line


def with_stacked_tables(body: str) -> str:
    return _TABLE.sub(_table, body)


def _table(table: re.Match[str]) -> str:
    rows = [[cell[2] for cell in _CELL.finditer(row)] for row in _ROW.findall(table[0])]
    columns = [[Markup(cell).striptags() for cell in column] for column in zip(*rows, strict=True)]
    if sum(_width(column) + 2 for column in columns) <= _ACROSS or len(columns) < 3:
        return table[0]
    brief = [max(map(len, column[1:]), default=0) <= _BRIEF for column in columns]

    def labelled(row: re.Match[str]) -> str:
        numbers = iter(range(len(columns)))

        def cell(found: re.Match[str]) -> str:
            number = next(numbers)
            if found[3] == "</th>":
                return found[0]
            opening = found[1].replace("<td", '<td class="brief"') if brief[number] else found[1]
            heading = re.sub(r"<img class=\"plate\"[^>]*>", "", rows[0][number])
            return f'{opening}<span class="column">{heading}</span>{found[2]}</td>'

        return _CELL.sub(cell, row[0])

    return f"<table data-wide{_ROW.sub(labelled, table[1])}</table>"


def _width(column: list[str]) -> int:
    """In characters, with a heading broken at every space."""
    longest_word = max((len(word) for text in column for word in text.split()), default=1)
    return max(longest_word, min(max(map(len, column[1:]), default=0), _COMFORT))
