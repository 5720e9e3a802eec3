"""ODS, which stores each cell's text as it is shown."""

from __future__ import annotations

import zipfile
from collections.abc import Iterator
from functools import cache, partial
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.loading.readers.emphasis import StyledText
from pnp.loading.readers.grid import Kind, Picture
from pnp.loading.readers.sheet import Cells, Sheet

_OFFICE, _TABLE, _TEXT, _STYLE, _DRAW, _FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "drawing", "xsl-fo-compatible")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_VALUES = ("string-value", "date-value", "time-value", "boolean-value", "value")
_KINDS: dict[str, Kind] = {"date": "date", "time": "date", "boolean": "boolean"}
_KINDS |= {"float": "number", "percentage": "number", "currency": "number"}
_SHEET_COLUMNS = 16_384


def ods_sheets(archive: zipfile.ZipFile) -> list[Sheet]:
    content = fromstring(archive.read("content.xml"))
    shared = [fromstring(archive.read(name)) for name in {"styles.xml"} & {*archive.namelist()}]
    styles = _Styles([*shared, content])
    return [
        Sheet(table.get(f"{_TABLE}name", ""), styles.hides(table), partial(_fill, table, styles))
        for table in content.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


class _Styles:
    def __init__(self, parts: list[Element]) -> None:
        self._styles = {
            (style.get(f"{_STYLE}family"), style.get(f"{_STYLE}name")): style
            for part in parts
            for style in part.iter(f"{_STYLE}style")
        }
        self._named = {
            style.get(f"{_STYLE}display-name"): name for (_, name), style in self._styles.items()
        }
        self.look = cache(self._look)

    def hides(self, table: Element) -> bool:
        style = self._styles.get(("table", table.get(f"{_TABLE}style-name")), ())
        return any(properties.get(f"{_TABLE}display") == "false" for properties in style)

    def strikes(self, shown_name: str) -> bool:
        name = self._named.get(shown_name, shown_name)
        return self.look("table-cell", name, StyledText("")).struck

    def _look(self, family: str, name: str | None, around: StyledText) -> StyledText:
        """How text looks in this style, where the text round it looks as given."""
        own: dict[str, str] = {}
        for _ in range(limits.NESTING):
            if (style := self._styles.get((family, name))) is None:
                break
            for properties in style.iterfind(f"{_STYLE}text-properties"):
                own = properties.attrib | own
            name = style.get(f"{_STYLE}parent-style-name")
        weight, slant = own.get(f"{_FO}font-weight"), own.get(f"{_FO}font-style")
        # LibreOffice writes either of these without the other.
        line = {own.get(f"{_STYLE}text-line-through-{key}") for key in ("style", "type")} - {None}
        return StyledText(
            "",
            weight in ("bold", "600", "700", "800", "900") if weight else around.bold,
            slant != "normal" if slant else around.italic,
            "none" not in line if line else around.struck,
        )


def _fill(table: Element, styles: _Styles, cells: Cells) -> None:
    defaults: list[str | None] = []  # each column's style, for the cells that name none
    for one in _parts(table, "table-column"):
        count = min(_count(one, "columns-repeated"), _SHEET_COLUMNS - len(defaults))
        defaults += [one.get(f"{_TABLE}default-cell-style-name")] * count
    merges, number, taken = [], 1, 0
    for row in _parts(table, "table-row"):
        repeats, filled = _count(row, "rows-repeated"), list(_filled_cells(row))
        taken += repeats * sum(count for _, count, _ in filled)
        if taken > limits.TABLE_CELLS:
            message = f"this table has over {limits.TABLE_CELLS:,} cells"
            raise Problem("limit-exceeded", message, span=Span(cells.grid.label, number))
        for line in range(number, number + repeats) if filled else ():
            cells.start_row(line)
            for first, count, cell in filled:
                name = cell.get(f"{_TABLE}style-name", row.get(f"{_TABLE}default-cell-style-name"))
                for column in range(first, first + min(count, limits.TABLE_COLUMNS + 1)):
                    style = name or (defaults[column] if column < len(defaults) else None)
                    _put(
                        cell,
                        column,
                        styles.look("table-cell", style, StyledText("")),
                        styles,
                        cells,
                    )
                if (rows := _count(cell, "rows-spanned")) > 1:
                    merges.append((first, line, line + rows - 1))
            cells.end_row()
        number += repeats
    cells.merge_down(merges)
    if table.find(f"{_TABLE}shapes//{_DRAW}image") is not None:
        cells.grid.pictures.append(Picture(1, 0, "", range(1, 2)))
    conditions = table.iterfind(f"{_CALC}conditional-formats/*/{_CALC}condition")
    if any(styles.strikes(one.get(f"{_CALC}apply-style-name", "")) for one in conditions):
        cells.conditional_strike()


def _parts(parent: Element, kind: str) -> Iterator[Element]:
    """A table's rows or columns, out of the groups that they may stand in."""
    for child in parent:
        if child.tag == _TABLE + kind:
            yield child
        elif child.tag.startswith(_TABLE) and child.tag.endswith(("-rows", "-columns", "-group")):
            yield from _parts(child, kind)


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", "1")))


def _filled_cells(row: Element) -> Iterator[tuple[int, int, Element]]:
    """Each with its first column, and how many it fills. What a merge covers is not seen."""
    column = 0
    for cell in row:
        count = _count(cell, "columns-repeated")
        has_value = cell.get(f"{_OFFICE}value-type") or cell.get(f"{_TABLE}formula")
        if cell.tag == f"{_TABLE}table-cell" and (len(cell) or has_value):
            yield column, count, cell
        column += count


def _put(cell: Element, column: int, look: StyledText, styles: _Styles, cells: Cells) -> None:
    runs: list[StyledText] = []
    for paragraph in cell.iterfind(f"{_TEXT}p"):  # a comment's paragraphs stand deeper
        runs += [StyledText("\n")] if runs else []
        runs += [look, *_runs(paragraph, look, styles)]
    saved = [value for name in _VALUES if (value := cell.get(_OFFICE + name)) is not None]
    if saved and not runs:
        runs = [look._replace(text=saved[0])]
    text, formula = "".join(run.text for run in runs), cell.get(f"{_TABLE}formula", "")
    formula = formula.removeprefix("of:")
    if cell.find(f".//{_DRAW}image") is not None:
        number = cells.row.number
        cells.grid.pictures.append(Picture(number, column, "", range(number, number + 1)))
    if "IMAGE(" in formula.upper():
        cells.put(column, [StyledText(formula)], "web picture")
    elif cell.get(f"{_CALC}value-type") == "error":
        cells.put(column, [StyledText(text)], "error")
    elif formula and not runs:
        cells.put(column, [StyledText(formula)], "uncalculated")
    else:
        kind = _KINDS.get(cell.get(f"{_OFFICE}value-type", ""), "text")
        cells.put(column, [run for run in runs if run.text], kind)


def _runs(parent: Element, look: StyledText, styles: _Styles) -> Iterator[StyledText]:
    yield look._replace(text=parent.text or "")
    for child in parent:
        if child.tag == f"{_TEXT}s":
            # No card has room for more spaces than these.
            yield look._replace(text=" " * min(int(child.get(f"{_TEXT}c", "1")), 200))
        elif child.tag in (f"{_TEXT}tab", f"{_TEXT}line-break"):
            yield look._replace(text="\t" if child.tag == f"{_TEXT}tab" else "\n")
        elif child.tag.startswith(_TEXT):
            own = styles.look("text", child.get(f"{_TEXT}style-name"), look)
            yield from _runs(child, own, styles)
        yield look._replace(text=child.tail or "")
