"""A `table` box: its rows made into ordinary boxes of text, with rules between them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from pnp.assets.colors import TEXT_CONTRAST, contrast, css, ink_on, parse_color
from pnp.diagnostics import Problem, suggest
from pnp.expressions.names import printable
from pnp.expressions.traced import derived
from pnp.geometry.plane import Rect
from pnp.model.cells import at_cell
from pnp.model.meaning import ABSENT, key_in
from pnp.render.layout.properties import AUTO, Extent
from pnp.render.layout.schema import BoxSpec, LayoutSpec

Properties = dict[str, Any]
Measure = Callable[[Properties, float], float]  # how tall a text is at a width; endless if too wide

KEYS = ("table", "heading", "fields", "widths", "aligns", "rules", "heading_fill", "stripe")
_PADDING = 0.8  # mm
_RULE_WIDTH = 0.15  # mm
_FILLED_IN = re.compile(r"\{%|\{\{(?!\s*strings\b)")
_TOO_WIDE = "has more parts than the table has headings"
_SHRINKING = 0.5  # pt at a time


class Grid(NamedTuple):
    """What a filled table keeps under `table`. Its cells come first among its boxes, row by row."""

    columns: int
    rows: int
    across: int  # the rules between rows; those between columns follow them
    floor: float  # pt


def rows_of(own: Properties, strings: Mapping[str, str]) -> tuple[list[list[Any]], bool]:
    """The table's values, all rows as long, and whether the first is a heading. Raises Problem."""
    given, heading = own["table"], own.get("heading")
    if isinstance(given, str):
        rows = [
            derived([part.strip() for part in line.split("|")], [given])
            for line in given.splitlines()
        ]
    elif isinstance(given, Mapping):
        rows = [list(pair) for pair in given.items()]
    elif given and all(isinstance(row, Mapping) for row in given):
        fields = _fields(given, own.get("fields"))
        rows = [[row.get(field, "") for field in fields] for row in given]
        heading = (
            [strings.get(f) or _label(f) for f in fields] if heading in (None, True) else heading
        )
    else:
        rows = [list(row) if isinstance(row, list | tuple) else [row] for row in given]
    if isinstance(heading, list):
        if wide := next((row for row in rows if any(map(str, row[len(heading) :]))), None):
            hint = (
                "Give it another heading. In a cell, each row is a line, with | between its parts."
            )
            raise at_cell(derived(" | ".join(map(str, wide)), wide), _TOO_WIDE, hint)
        rows.insert(0, heading)
    rows += [[]] * (own.get("rows", 0) + bool(heading) - len(rows))
    columns = max(own.get("columns", 0), len(own.get("widths", ())), *map(len, [[], *rows]))
    return [[*row, *[""] * (columns - len(row))] for row in rows if columns], bool(heading)


def boxes_of(
    own: Properties,
    rows: list[list[Any]],
    has_heading: bool,
    style: Mapping[str, Any],
    floor: float,
) -> list[tuple[Properties, Any]]:
    """Each cell with its value, and then each rule. They have no place until `lay_out`."""
    kept: Properties = {key: own[key] for key in ("rich", "shrink") if key in own}
    plain: Properties = {**style, **kept, "padding": own.pop("padding", _PADDING)}
    aligns, boxes = own.get("aligns", ()), []
    for number, row in enumerate(rows, not has_heading):
        cell = _heading(plain, own) if number == 0 else dict(plain)
        if number and not number % 2 and "stripe" in own:
            cell["fill"] = own["stripe"]
        for column, value in enumerate(row):
            align = aligns[min(column, len(aligns) - 1)] if aligns else style["align"]
            boxes.append(({**cell, "align": align, "text": str(printable(value)).strip()}, value))
    rules = own.get("rules", "all")
    across = (len(rows) - 1) * (rules in ("all", "rows"))
    down = (len(rows[0]) - 1) * (rules in ("all", "columns"))
    rule: Properties = {
        "shape": "line",
        "stroke": own.get("stroke", style["color"]),
        "stroke_width": own.get("stroke_width", _RULE_WIDTH),
        **({"dash": own["dash"]} if "dash" in own else {}),
    }
    own["table"] = Grid(len(rows[0]), len(rows), across, floor)
    if own.get("radius"):
        own.setdefault("clip", True)
    return boxes + [(dict(rule), None) for _ in range(across + down)]


def natural_height(
    own: Properties, boxes: list[Properties], width: float, measure: Measure
) -> float:
    """With its type at full size, or as large as lets every word into its column."""
    return sum(_fitted(own, boxes, _widths(own, width), float("inf"), measure))


def lay_out(own: Properties, boxes: list[Properties], room: Rect, measure: Measure) -> None:
    """Give each cell and rule its place. Rows are equal where their text allows."""
    grid: Grid = own["table"]
    widths = _widths(own, room.width)
    if min(widths) <= 0 or sum(widths) > room.width + 0.01:
        message = f"the `widths` of this table do not fit in its {room.width:.1f} mm"
        raise Problem("no-room", message, "Make one of them `auto`, to take what is left.")
    heights = _levelled(_fitted(own, boxes, widths, room.height, measure), room.height)
    xs, ys = ([sum(sizes[:n]) for n in range(len(sizes))] for sizes in (widths, heights))
    frames = [
        Rect(x, y, width, height)
        for y, height in zip(ys, heights, strict=True)
        for x, width in zip(xs, widths, strict=True)
    ]
    frames += [Rect(0, y, room.width, 0) for y in ys[1 : 1 + grid.across]]
    frames += [Rect(x, 0, 0, room.height) for x in xs[1:]]
    for box, frame in zip(boxes, frames, strict=False):  # there may be no rules between columns
        box |= {key: Extent(length) for key, length in frame._asdict().items()}
        if box.get("text") == "":
            del box["text"]


def under_headings(holder: BoxSpec | LayoutSpec) -> Iterator[tuple[int, ...]]:
    """The boxes, by their indexes, of a table that was made of rows or a grid. Its blanks stay.

    That is rows of as many boxes and the same widths, one of which holds only fixed headings.
    """
    boxes = holder.boxes or []
    columns = str(holder.columns) if isinstance(holder, BoxSpec) else ""
    if columns.isdecimal() and _are_headings(boxes[: int(columns)]):
        yield from ((index,) for index in range(len(boxes)))
    for shape, group in groupby(enumerate(boxes), lambda entry: _row_shape(entry[1])):
        rows = dict(group)
        if shape and any(_are_headings(row.boxes or []) for row in rows.values()):
            yield from ((index, cell) for index in rows for cell in range(len(shape)))


def _row_shape(row: BoxSpec) -> list[tuple[Any, ...]]:
    cells = row.boxes or [] if row.arrange == "row" else []
    return [(cell.width, cell.share, cell.loop is None) for cell in cells]


def _are_headings(cells: Sequence[BoxSpec]) -> bool:
    words = [cell.text or cell.icon for cell in cells if not (cell.loop or cell.condition)]
    is_fixed = not any(_FILLED_IN.search(word or "") for word in words)
    return len(words) == len(cells) > 1 and is_fixed and all(words[1:])  # a corner may be empty


def _fields(rows: Sequence[Mapping[Any, Any]], wanted: list[Any] | None) -> list[Any]:
    known = dict.fromkeys(key for row in rows for key in row)
    for name in wanted or ():
        if key_in(known, name) is ABSENT:
            hint = suggest(str(name), map(str, known))
            raise Problem("unknown-field", f'no row of this table has a field "{name}"', hint)
    return [key_in(known, name) for name in wanted] if wanted else [*known]


def _label(field: Any) -> str:
    return str(field).upper() if len(str(field)) <= 3 else str(field).replace("_", " ").capitalize()


def _heading(cell: Properties, own: Properties) -> Properties:
    """Bold, and in black or white where the text's colour would not read on its fill."""
    heading = {**cell, "bold": True}
    if fill := own.get("heading_fill"):
        heading["fill"] = fill
        if fill[0][3] > 0.5 and contrast(cell["color"], fill[0]) < TEXT_CONTRAST:
            heading["color"] = parse_color(ink_on(css(fill[0])))
    return heading


def _widths(own: Properties, whole: float) -> list[float]:
    """Columns with no width of their own share what is left. If all have one, they fill the box."""
    given = [*own.get("widths", ())]
    given += [AUTO] * (own["table"].columns - len(given))
    taken, sharing = sum(one.of(whole) for one in given), sum(one is AUTO for one in given)
    if not sharing and 0 < taken < whole:
        return [one.of(whole) * whole / taken for one in given]
    return [(whole - taken) / sharing if one is AUTO else one.of(whole) for one in given]


def _fitted(
    own: Properties, boxes: list[Properties], widths: list[float], room: float, measure: Measure
) -> list[float]:
    """The height that each row needs, once all the cells have shrunk alike to fit."""
    grid: Grid = own["table"]
    rows = [boxes[n * grid.columns : (n + 1) * grid.columns] for n in range(grid.rows)]

    def height(cell: Properties, width: float) -> float:
        padding: float = 2 * cell["padding"]
        return measure({**cell, "text": cell["text"] or "0"}, width - padding) + padding

    while True:
        heights = [max(map(height, row, widths)) for row in rows]
        size = rows[0][0]["size"]
        if sum(heights) < room or size <= grid.floor or not own.get("shrink", True):
            line = height({**rows[0][0], "text": ""}, 1000)
            return [line if tall == float("inf") else tall for tall in heights]
        for cell in boxes[: grid.columns * grid.rows]:
            cell["size"] = max(size - _SHRINKING, grid.floor)


def _levelled(needed: list[float], room: float) -> list[float]:
    """The short rows grow first. Where there is too little room, their text is reported as cut."""
    if sum(needed) >= room:
        return [height * room / sum(needed) for height in needed]
    level, left = 0.0, room
    for index, height in enumerate(sorted(needed, reverse=True)):
        if (level := left / (len(needed) - index)) >= height:
            break
        left -= height
    return [max(height, level) for height in needed]
