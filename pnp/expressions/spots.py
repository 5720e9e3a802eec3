"""Places and shapes for a template: grids, tracks, rings, routes, stars and QR codes."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from typing import Any

from markupsafe import Markup

from pnp import limits
from pnp.assets.qr import qr_code
from pnp.diagnostics import Problem, suggest
from pnp.expressions import bounds
from pnp.expressions.budget import take_steps
from pnp.expressions.loops import looped
from pnp.expressions.names import Record, names_in_use, printable
from pnp.geometry import figures
from pnp.geometry.plane import Point, Polygon, Rect
from pnp.geometry.units import parse_length
from pnp.model.cells import is_list
from pnp.model.values import column_index, column_letters, is_blank

Spot = dict[str, Any]

FACINGS = ("up", "out", "in")
_VIEW = Rect(0, 0, 100, 100)


def grid(
    columns: Any, rows: Any, size: Any = None, gap: Any = 0, within: Any = None,
    table: Any = (), key: Any = None,
) -> list[Spot]:  # fmt: skip
    columns, rows = _extent(columns, rows)
    room = _room(within)
    boxes = _inside(figures.squares(columns, rows, room, _mm(gap), _size(size)), room, "grid")
    return _mapped([_spot(box) for box in boxes], columns, table, key)


def hex_grid(
    columns: Any, rows: Any, size: Any = None, gap: Any = 0, within: Any = None,
    table: Any = (), key: Any = None, top: Any = "flat",
) -> list[Spot]:  # fmt: skip
    columns, rows = _extent(columns, rows)
    room, pointy = _room(within), _chosen("top", top, ("flat", "pointy")) == "pointy"
    boxes = _inside(figures.hexes(columns, rows, room, _mm(gap), _size(size), pointy), room, "grid")
    spots = [_spot(box, figures.regular(6, box, 30 * pointy).points) for box in boxes]
    return _mapped(spots, columns, table, key)


def track(
    first: Any, last: Any, columns: Any = None, size: Any = None, gap: Any = 0,
    within: Any = None, path: Any = "snake",
) -> list[Spot]:  # fmt: skip
    first, last = _whole(first, "first"), _whole(last, "last")
    count, room, gap = _count(abs(last - first) + 1, "spaces"), _room(within), _mm(gap)
    if _chosen("path", path, ("snake", "rows", "edge")) == "edge":
        boxes = figures.border(count, room, gap)
    else:
        across = (
            figures.best_columns(count, room, gap, _size(size) or math.inf)[0]
            if columns is None
            else _count(columns, "columns")
        )
        boxes = figures.squares(across, math.ceil(count / across), room, gap, _size(size))
        if path == "snake":
            for start in range(across, len(boxes), 2 * across):
                boxes[start : start + across] = boxes[start : start + across][::-1]
    step = 1 if last >= first else -1
    boxes = _inside(boxes[:count], room, "track")
    return [_spot(box) | {"value": first + step * index} for index, box in enumerate(boxes)]


def ring(
    items: Any, size: Any = None, gap: Any = 0, within: Any = None, start: Any = 0,
    sweep: Any = 360, facing: Any = "up",
) -> list[Spot]:  # fmt: skip
    if is_list(items):
        items = looped(items)
    if not isinstance(items, list | tuple | range):
        items = range(1, _count(items or 0, "things", 0) + 1)
    room = _room(within)
    angles = figures.ring_angles(_count(len(items), "things", 0), float(start), float(sweep))
    side = _size(size) or figures.ring_side(angles, room, _mm(gap))
    boxes = [
        figures.centered(figures.on_ring(angle, room, side / 2), side, side) for angle in angles
    ]
    _chosen("facing", facing, FACINGS)
    return [
        _spot(box, rotate=turn_of(angle, facing)) | {"value": item, "angle": angle}
        for box, angle, item in zip(_inside(boxes, room, "ring"), angles, items, strict=True)
    ]


def route(
    start: Any, end: Any, spaces: Any = 1, size: Any = 4, gap: Any = 0, clear: Any = 0
) -> list[Spot]:
    """Spaces `size` wide, end to end between two places, and turned so that text is upright."""
    (x0, y0), (x1, y1) = _middle(start), _middle(end)
    count, gap, clear = _count(spaces, "spaces"), _mm(gap), _mm(clear)
    whole = math.hypot(x1 - x0, y1 - y0)
    if (length := (whole - 2 * clear + gap) / count - gap) <= 0:
        message = f"this route is {whole:.1f} mm long, which leaves its spaces no room"
        raise Problem("invalid-value", message, "Move its ends apart, or lower `clear` or `gap`.")
    angle = (math.degrees(math.atan2(y1 - y0, x1 - x0)) + 90) % 180 - 90
    spots = []
    for index in range(count):
        along = (clear + index * (length + gap) + length / 2) / whole
        box = figures.centered((x0 + along * (x1 - x0), y0 + along * (y1 - y0)), length, _mm(size))
        spots.append(_spot(box, rotate=angle) | {"value": index + 1, "angle": angle})
    return spots


def turn_of(angle: float, facing: str) -> float:
    """How far a thing at this angle of a ring is turned."""
    return {"up": 0, "out": angle, "in": angle + 180}[facing]


def star(sides: Any = 5, waist: Any = None, start: Any = 0) -> Polygon:
    waist = None if waist is None else float(waist)
    return figures.star(_count(sides, "sides", 3), _VIEW, waist, float(start)).points


def polygon(sides: Any, start: Any = 0) -> Polygon:
    return figures.regular(_count(sides, "sides", 3), _VIEW, float(start)).points


def qr(text: Any) -> Markup:
    """For HTML: a code that fills its parent."""
    if is_blank(text):
        return Markup()
    path, size = qr_code(str(printable(text)).strip())
    return Markup(
        '<svg class="fill" data-qr viewBox="0 0 {0} {0}">'
        '<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}" fill="#000"/></svg>'
    ).format(size, path)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (grid, hex_grid, track, ring, route, star, polygon, qr)
}


def _spot(box: Rect, points: Polygon | None = None, rotate: float = 0) -> Spot:
    css = "position:absolute;box-sizing:border-box;"
    css += "left:{:.3f}mm;top:{:.3f}mm;width:{:.3f}mm;height:{:.3f}mm;".format(*box)
    css += f"transform:rotate({rotate:.3f}deg);" if rotate else ""
    return box._asdict() | {
        "center": box.center,
        "points": points or box.points,
        "rotate": rotate,
        "css": css,
    }


def _mapped(spots: list[Spot], columns: int, table: Any, key: Any) -> list[Spot]:
    """Give each cell its coordinates, and the row of the table that names it."""
    rows = list(table)
    if not all(isinstance(row, Mapping) for row in rows):
        raise Problem("expression-error", "`table` is a list of rows, each with named fields")
    blank = Record(dict.fromkeys((field for row in rows for field in row), ""))
    if rows and key is not None and key not in blank:
        message = f'the table has no field "{key}"'
        raise Problem("unknown-field", message, suggest(str(key), blank), subject=str(key))
    by_place: dict[tuple[int, int] | None, Spot] = {}
    for index, spot in enumerate(spots):
        row, column = (number + 1 for number in divmod(index, columns))
        spot |= {"column": column, "row": row, "data": blank}
        spot |= {"label": f"{column_letters(column - 1)}{row}", "code": f"{column:02}{row:02}"}
        by_place[column, row] = spot
    for entry in rows:
        if key is None and "column" in blank and "row" in blank:
            written = f"{printable(entry.get('column'))},{printable(entry.get('row'))}"
        else:
            written = str(printable(entry.get(next(iter(blank), "") if key is None else key)))
        if (found := by_place.get(_place(written))) is None:
            last = spots[-1]
            hint = f"Its cells are A1 to {last['label']}, or 0101 to {last['code']}. "
            hint += "`key` names the field that holds them."
            raise Problem("invalid-value", f'the grid has no cell "{written}"', hint)
        if found["data"] is not blank:
            raise Problem("invalid-value", f'two rows of the table are for the cell "{written}"')
        found["data"] = Record({**blank, **entry})
    return spots


def _place(written: str) -> tuple[int, int] | None:
    """The column and row of `C4`, `3,4` or `0304`, whose first 0 a spreadsheet may have dropped."""
    text = written.strip().upper()
    if match := re.fullmatch(r"([A-Z]{1,3})[ ,.-]*(\d{1,4})", text):
        return column_index(match[1]) + 1, int(match[2])
    match = re.fullmatch(r"(\d{1,4}) *, *(\d{1,4})", text) or re.fullmatch(r"(\d\d?)(\d\d)", text)
    return (int(match[1]), int(match[2])) if match else None


def _middle(place: Any) -> Point:
    """Of a place, a row with `x` and `y`, or `[x, y]`."""
    if isinstance(place, Mapping):
        place = place["center"] if "center" in place else [place.get("x"), place.get("y")]
    if not isinstance(place, list | tuple) or len(place) != 2 or any(map(is_blank, place)):
        message = "each end of a route is [x, y], a row with `x` and `y`, or a place of a grid"
        raise Problem("expression-error", message)
    return _mm(place[0]), _mm(place[1])


def _room(within: Any) -> Rect:
    within = names_in_use().get("face", {}).get("room") if within is None else within
    if isinstance(within, Mapping):
        within = [within.get(key) for key in Rect._fields]
    if not isinstance(within, list | tuple) or len(within) != 4:
        raise Problem("expression-error", "`within` is [x, y, width, height], in mm")
    return Rect(*map(_mm, within))


def _inside(boxes: list[Rect], room: Rect, what: str) -> list[Rect]:
    if not boxes:
        return boxes
    if min(boxes[0].width, boxes[0].height) <= 0:
        raise Problem("invalid-value", f"the gaps of this {what} leave it no room")
    used = Rect.around(point for box in boxes for point in box.points)
    if used.width > room.width + 0.01 or used.height > room.height + 0.01:
        message = (
            f"this {what} is {used.width:.1f} x {used.height:.1f} mm, and has room for "
            f"{room.width:.1f} x {room.height:.1f}"
        )
        raise Problem("invalid-value", message, "Lower its `size`, or leave `size` out to fit it.")
    return boxes


def _extent(columns: Any, rows: Any) -> tuple[int, int]:
    across, down = _count(columns, "columns"), _count(rows, "rows")
    _count(across * down, "cells")
    return across, down


def _whole(value: Any, what: str) -> int:
    if isinstance(value, str) or is_blank(value) or value != int(value):
        raise Problem("invalid-value", f'{what}: "{printable(value)}" is not a whole number')
    return int(value)


def _count(value: Any, what: str, least: int = 1) -> int:
    if (count := _whole(value, what)) < least:
        raise Problem("invalid-value", f"{what}: {count} is fewer than {least}")
    if count > limits.FACE_BOXES:
        raise bounds.refuse(f"the number of {what}", limits.FACE_BOXES)
    take_steps(count)
    return count


def _mm(value: Any) -> float:
    return parse_length(value if isinstance(value, str) else float(value))


def _size(value: Any) -> float | None:
    return None if value is None else _mm(value)


def _chosen(what: str, value: Any, options: tuple[str, ...]) -> str:
    if value not in options:
        raise Problem("invalid-value", f'{what}: "{value}" is not one of {", ".join(options)}')
    return str(value)
