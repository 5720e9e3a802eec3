"""ODS, which stores each cell's text as it is shown."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, partial
from xml.etree.ElementTree import Element

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.loading.readers.archive import Archive
from pnp.loading.readers.emphasis import StyledText
from pnp.loading.readers.floating import Extent, Floating
from pnp.loading.readers.grid import Hidden, Kind, Merge
from pnp.loading.readers.sheet import COLUMNS, ERROR_VALUE, GridBuilder, Worksheet
from pnp.model.picture_face import is_picture

_OFFICE, _TABLE, _TEXT, _STYLE, _DRAW, _FO, _SVG = map(
    "{{urn:oasis:names:tc:opendocument:xmlns:{}:1.0}}".format,
    ("office", "table", "text", "style", "drawing", "xsl-fo-compatible", "svg-compatible"),
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_VALUES = ("string-value", "date-value", "time-value", "boolean-value", "value")
_KINDS: dict[str, Kind] = {"date": "date", "time": "date", "boolean": "boolean"}
_KINDS |= {"float": "number", "percentage": "number", "currency": "number"}
_HIDDEN: dict[str, Hidden] = {"collapse": "by hand", "filter": "by filter"}
_LINK = "{http://www.w3.org/1999/xlink}href"
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1}
_PLAIN = StyledText("")


def ods_sheets(archive: Archive) -> list[Worksheet]:
    content = archive.root("content.xml")
    styles = _Styles([archive.root("styles.xml"), content])
    return [
        Worksheet(
            table.get(f"{_TABLE}name", ""),
            styles.hides(table),
            partial(_fill, archive, table, styles),
        )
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
        self.font = cache(self._font)

    def hides(self, table: Element) -> bool:
        return self._own("table", table.get(f"{_TABLE}style-name"), f"{_TABLE}display") == "false"

    def size(self, kind: str, line: Element, key: str) -> float:
        """Of a row or a column, in points; 0 if it has none."""
        return _points(self._own(f"table-{kind}", line.get(f"{_TABLE}style-name"), _STYLE + key))

    def alters(self, frame: Element) -> bool:
        """Whether it shows its picture cropped or mirrored."""
        own = partial(self._own, "graphic", frame.get(f"{_DRAW}style-name"))
        is_cropped = bool(re.search("[1-9]", own(f"{_FO}clip")))
        return is_cropped or own(f"{_STYLE}mirror") not in ("", "none")

    def strikes(self, shown_name: str) -> bool:
        name = self._named.get(shown_name, shown_name)
        return self.font("table-cell", name, _PLAIN).struck

    def _own(self, family: str, name: str | None, key: str) -> str:
        return "".join(part.get(key, "") for part in self._styles.get((family, name), ()))

    def _font(self, family: str, name: str | None, around: StyledText) -> StyledText:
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
        position = own.get(f"{_STYLE}text-position", "")  # such as "super", or "-8% 58%"
        shift = -1 if position.startswith(("sub", "-")) else int(not position.startswith("0%"))
        return StyledText(
            "",
            weight in ("bold", "600", "700", "800", "900") if weight else around.bold,
            slant != "normal" if slant else around.italic,
            "none" not in line if line else around.struck,
            shift if position else around.shift,
        )


def _fill(archive: Archive, table: Element, styles: _Styles, cells: GridBuilder) -> None:
    defaults = _read_columns(table, styles, cells)
    framed = [(0, 0, shapes) for shapes in table.iterfind(f"{_TABLE}shapes")]
    number, taken = 1, 0
    for row in _parts(table, "table-row"):
        repeats, held = _count(row, "rows-repeated"), list(_filled_cells(row))
        taken += repeats * sum(count for _, count, _ in held)
        if taken > limits.TABLE_CELLS:
            message = f"this table has over {limits.TABLE_CELLS:,} cells"
            raise Problem("limit-exceeded", message, span=Span(cells.grid.label, number))
        if height := styles.size("row", row, "row-height"):
            cells.heights.set(number - 1, repeats, height)
        framed += [(number - 1, first, cell) for first, _, cell in held if _has_shapes(cell)]
        filled = [one for one in held if one[2].tag == f"{_TABLE}table-cell"]  # and not covered
        for line in range(number, number + repeats) if filled else ():
            cells.start_row(line, _HIDDEN.get(row.get(f"{_TABLE}visibility", ""), ""))
            for first, count, cell in filled:
                name = cell.get(f"{_TABLE}style-name", row.get(f"{_TABLE}default-cell-style-name"))
                for column in range(first, first + min(count, limits.TABLE_COLUMNS + 1)):
                    style = name or (defaults[column] if column < len(defaults) else None)
                    _put(cell, column, styles.font("table-cell", style, _PLAIN), styles, cells)
                down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                if down * across > 1:
                    cells.grid.merges.append(
                        Merge(line, first, line + down - 1, first + across - 1)
                    )
            cells.end_row()
        number += repeats
    for index, column, holder in framed:
        corner = cells.widths.start_of(column), cells.heights.start_of(index)
        for picture in _pictures(archive, holder, corner, styles):
            cells.float_picture(picture)
    conditions = table.iterfind(f"{_CALC}conditional-formats/*/{_CALC}condition")
    if any(styles.strikes(one.get(f"{_CALC}apply-style-name", "")) for one in conditions):
        cells.conditional_strike()


def _read_columns(table: Element, styles: _Styles, cells: GridBuilder) -> list[str | None]:
    """Gives each column's style, for the cells that name none."""
    defaults: list[str | None] = []
    for one in _parts(table, "table-column"):
        first = len(defaults)
        count = min(_count(one, "columns-repeated"), COLUMNS - first)
        defaults += [one.get(f"{_TABLE}default-cell-style-name")] * count
        if one.get(f"{_TABLE}visibility") in _HIDDEN:
            cells.grid.hidden_columns.update(range(first, first + count))
        if width := styles.size("column", one, "column-width"):
            cells.widths.set(first, count, width)
    return defaults


def _has_shapes(cell: Element) -> bool:
    return any(part.tag.startswith(_DRAW) for part in cell)


def _pictures(
    archive: Archive, holder: Element, corner: tuple[float, float], styles: _Styles
) -> Iterator[Floating]:
    """A frame lies by the corner of its cell, or of the sheet. It may offer a picture twice."""
    for frame in holder.iter(f"{_DRAW}frame"):
        links = [image.get(_LINK, "") for image in frame.iterfind(f"{_DRAW}image")]
        if not links or frame.find(f"{_DRAW}object") is not None:  # a chart has a picture of itself
            continue
        names = sorted((archive.picture(link.removeprefix("./")) for link in links), key=is_picture)
        x, y, width, height = (
            _points(frame.get(_SVG + k, "")) for k in ("x", "y", "width", "height")
        )
        left, top = corner[0] + x, corner[1] + y
        altered = f"{_DRAW}transform" in frame.attrib or styles.alters(frame)
        yield Floating(names[-1], Extent(left, left + width), Extent(top, top + height), altered)


def _points(length: str) -> float:
    found = re.fullmatch(r"(-?\d*\.?\d+)(cm|mm|in|pt)", length)
    return float(found[1]) * _POINTS[found[2]] if found else 0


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
    """Each with its first column, and how many it fills."""
    column = 0
    for cell in row:
        count = _count(cell, "columns-repeated")
        has_value = cell.get(f"{_OFFICE}value-type") or cell.get(f"{_TABLE}formula")
        if len(cell) or has_value:
            yield column, count, cell
        column += count


def _put(cell: Element, column: int, font: StyledText, styles: _Styles, cells: GridBuilder) -> None:
    runs: list[StyledText] = []
    for paragraph in cell.iterfind(f"{_TEXT}p"):  # a comment's paragraphs stand deeper
        runs += [StyledText("\n")] if runs else []
        runs += [font, *_runs(paragraph, font, styles)]
    saved = [value for name in _VALUES if (value := cell.get(_OFFICE + name)) is not None]
    if saved and not runs:
        runs = [font._replace(text=saved[0])]
    text, formula = "".join(run.text for run in runs), cell.get(f"{_TABLE}formula", "")
    formula = formula.removeprefix("of:")
    if formula:
        cells.note_formula(column, formula)
    if "IMAGE(" in formula.upper():
        cells.put_picture(column, "", formula)
    elif cell.get(f"{_CALC}value-type") == "error" or (formula and ERROR_VALUE.fullmatch(text)):
        cells.put(column, [font._replace(text=text)], "error")
    elif formula and not runs:
        cells.put(column, [StyledText(formula)], "uncalculated")
    else:
        kind = _KINDS.get(cell.get(f"{_OFFICE}value-type", ""), "text")
        cells.put(column, [run for run in runs if run.text], kind)


def _runs(parent: Element, font: StyledText, styles: _Styles) -> Iterator[StyledText]:
    yield font._replace(text=parent.text or "")
    for child in parent:
        if child.tag == f"{_TEXT}s":
            # No card has room for more spaces than these.
            yield font._replace(text=" " * min(int(child.get(f"{_TEXT}c", "1")), 200))
        elif child.tag in (f"{_TEXT}tab", f"{_TEXT}line-break"):
            yield font._replace(text="\t" if child.tag == f"{_TEXT}tab" else "\n")
        elif child.tag.startswith(_TEXT):
            own = styles.font("text", child.get(f"{_TEXT}style-name"), font)
            yield from _runs(child, own, styles)
        yield font._replace(text=child.tail or "")
