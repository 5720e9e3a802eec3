"""The types that a layout's properties can have, once their Jinja is filled in."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from pnp import limits
from pnp.art.choosing.coats import coat_parts
from pnp.assets import icons
from pnp.assets.colors import Color, css, parse_color
from pnp.diagnostics import BadValue, suggest
from pnp.expressions.loops import looped
from pnp.expressions.names import printable
from pnp.expressions.traced import derived
from pnp.geometry.cutouts import PATH_DATA
from pnp.geometry.plane import PT_PER_MM, Point, Rect
from pnp.geometry.units import parse_length
from pnp.model.base import Text
from pnp.model.cells import NO, YES, split_items
from pnp.model.values import folded, original

_ACROSS, _DOWN = {"left": 0.0, "right": 1.0}, {"top": 0.0, "bottom": 1.0}
_DECIMAL_COMMA = re.compile(r"^(\s*[+-]?\d+),(\d\d?\s*)$")  # 1,000 may be a thousand
_DEGREES = re.compile(r"(?<=\d) ?(?:[°º]|deg(?:rees?)?)\s*$", re.IGNORECASE)


class Extent(NamedTuple):
    """A length, or a share of the box that holds it."""

    amount: float
    is_share: bool = False

    def of(self, whole: float) -> float:
        return self.amount * whole if self.is_share else self.amount


AUTO = Extent(0)  # known by its identity: as tall as what the box holds


class Spot(NamedTuple):
    """A cell of a grid, or a place on a track or a ring."""

    box: Rect
    turn: float
    is_hexagon: bool


def _text(value: Any) -> str:
    return str(printable(value))


def _number(value: Any) -> float:
    try:
        number = float(_DECIMAL_COMMA.sub(r"\1.\2", value) if isinstance(value, str) else value)
    except (ValueError, TypeError):
        number = math.nan
    if not abs(number) <= 10**6:
        why = "is not a number" if math.isnan(number) else "is beyond a million"
        raise ValueError(f'"{_text(value)}" {why}')
    return number


def _ratio(value: Any) -> float:
    """A number, or a percentage."""
    if isinstance(value, str) and value.rstrip().endswith("%"):
        return _number(value.rstrip()[:-1]) / 100
    return _number(value)


def _angle(value: Any) -> float:
    return _number(_DEGREES.sub("", value) if isinstance(value, str) else value)


def _spot(value: Any) -> Spot:
    if not isinstance(value, Mapping) or not value.keys() >= set(Rect._fields):
        raise ValueError("write a place that grid, hex_grid, track, ring or route gave")
    box = Rect(*(_length(value[key]) for key in Rect._fields))
    return Spot(box, _number(value.get("rotate", 0)), len(value.get("points", ())) == 6)


def _length(value: Any) -> float:
    if isinstance(value, list | dict):
        value = _text(value)  # for the message
    return parse_length(float(value) if isinstance(value, float | Fraction) else value)


def _width(value: Any) -> float:
    if (length := _length(value)) < 0:
        raise ValueError(f"{value} is negative")
    return length


def _extent(value: Any) -> Extent:
    if isinstance(value, str) and value.rstrip().endswith("%"):
        return Extent(_ratio(value), True)
    return Extent(_length(value))


def _radius(value: Any) -> float | Extent:
    """A percentage is of the box's shorter side."""
    share = _extent(value)
    return Extent(max(share.amount, 0), True) if share.is_share else _width(value)


def _font_size(value: Any) -> float:
    try:
        size = round(parse_length(_text(value), "pt") * PT_PER_MM, 2)
    except ValueError:
        size = 0
    if not 0 < size <= limits.LENGTH_MM:
        raise ValueError(f'"{_text(value)}" is not a size of type, such as 9')
    return size


def _flag(value: Any) -> bool:
    if not isinstance(value, str):
        return bool(value)
    if folded(value) not in YES and folded(value) not in NO:
        raise ValueError(f'"{value}" is neither yes nor no')
    return folded(value) in YES


def _color(value: Any) -> Color:
    return parse_color("transparent" if value == "none" else _text(original(value)))


def _coat(value: Any) -> str:
    color, conditions, companion = coat_parts(_text(original(value)))
    return " ".join([css(_color(color)) if color else "", *conditions, companion]).strip()


def _colors(value: Any) -> tuple[Color, ...]:
    return tuple(map(_color, value)) if isinstance(value, list | tuple) else (_color(value),)


def _one_of(*options: str) -> Callable[[Any], str]:
    def chosen(value: Any) -> str:
        if (word := folded(value)) not in options:
            near = suggest(str(value), options)
            raise BadValue(f'"{_text(value)}" is not one of {", ".join(options)}', near)
        return word

    return chosen


def _pair(value: Any) -> tuple[Extent, Extent]:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError(f'"{_text(value)}" is not a pair such as [10, 20]')
    return _extent(value[0]), _extent(value[1])


def _points(value: Any) -> tuple[tuple[Extent, Extent], ...]:
    if not isinstance(value, list | tuple) or len(value) < 2:
        raise ValueError("write a list of two or more pairs, such as [[0, 0], [10, 20]]")
    return tuple(map(_pair, value))


def _view(value: Any) -> Point:
    width, height = (extent.amount for extent in _pair(value))
    if width <= 0 or height <= 0:
        raise ValueError("its width and height must be above 0")
    return width, height


def _focus(value: Any) -> Point:
    """Two percentages, as a list or as a spreadsheet's cell holds them, or words for the sides."""
    parts = value if isinstance(value, list | tuple) else re.findall(r"[^\s,;]+", _text(value))
    words = [_text(part).lower() for part in parts]
    if words and len(words) <= 2 and set(words) <= {"center", *_ACROSS, *_DOWN}:
        x, y = (next((at[w] for w in words if w in at), 0.5) for at in (_ACROSS, _DOWN))
        return x, y
    if len(words) == 2 and all(re.fullmatch(r"\d+\.?\d*%?", word) for word in words):
        x, y = (float(word.rstrip("%")) for word in words)
        if "%" not in "".join(words) and max(x, y) <= 1:  # as a spreadsheet stores percentages
            return x, y
        if max(x, y) <= 100:
            return x / 100, y / 100
    raise ValueError(f'"{_text(value)}" is not a point such as "30% 20%" or "top left"')


def _path(value: Any) -> str:
    if not PATH_DATA.fullmatch(text := _text(value)):
        raise ValueError('write SVG path data, such as "M 0 0 L 10 5 Z"')
    return icons.pdf_path(text)


def _table(value: Any) -> Any:
    """Its cells are left as they are, to keep their fields."""
    return value if isinstance(value, str | Mapping) else list(looped(value))


def _list(value: Any) -> list[Any]:
    """Also written `a, b, c`."""
    if isinstance(value, str):
        value = derived(split_items(value), [value])
    return list(value) if isinstance(value, Iterable) else [value]


def _heading(value: Any) -> list[Any] | bool:
    is_flag = isinstance(value, int) or (isinstance(value, str) and folded(value) in YES | NO)
    return _flag(value) if is_flag else _list(value)


def _auto(value: Any) -> Extent:
    return AUTO if value == "auto" else _extent(value)


def _dash(value: Any) -> tuple[float, ...]:
    dash = tuple(map(_width, value if isinstance(value, list | tuple) else [value]))
    return dash if any(dash) else ()


class Reader(NamedTuple):
    """Marks a key as a property, and types its value. It raises ValueError."""

    read: Callable[[Any], Any]
    choices: tuple[str, ...] = ()  # where only these will do


def whole(least: int) -> Reader:
    def read(value: Any) -> int:
        number = _number(value)
        if number != int(number) or not least <= number <= limits.FACE_BOXES:
            wanted = f"a whole number from {least} to {limits.FACE_BOXES:,}"
            raise ValueError(f'"{_text(value)}" is not {wanted}')
        return int(number)

    return Reader(read)


def between(least: float, most: float, *, in_degrees: bool = False) -> Reader:
    def read(value: Any) -> float:
        if not least <= (number := _angle(value) if in_degrees else _ratio(value)) <= most:
            raise ValueError(f'"{_text(value)}" is not from {least:,} to {most:,}')
        return number

    return Reader(read)


def several(reader: Reader) -> Reader:
    return Reader(lambda value: tuple(map(reader.read, _list(value))))


def one_of(*options: str) -> Reader:
    return Reader(_one_of(*options), options)


# As written, any of these may hold Jinja, so the schema takes text, or anything for a list.
Written = Text | None
Words = Annotated[Written, Reader(_text)]
Ratio = Annotated[Written, Reader(_ratio)]
Angle = Annotated[Written, Reader(_angle)]
Flag = Annotated[Written, Reader(_flag)]
Distance = Annotated[Written, Reader(_length)]
Width = Annotated[Written, Reader(_width)]
Radius = Annotated[Written, Reader(_radius)]
Share = Annotated[Written, Reader(_extent)]
TypeSize = Annotated[Written, Reader(_font_size)]
Ink = Annotated[Written, Reader(_color)]
Coat = Annotated[Written, Reader(_coat)]
PathData = Annotated[Written, Reader(_path)]
Placed = Annotated[Written, Reader(_spot)]
Focus = Annotated[Any, Reader(_focus)]
Height = Annotated[Written, Reader(_auto)]
Table = Annotated[Any, Reader(_table)]
Heading = Annotated[Any, Reader(_heading)]
Listed = Annotated[Any, Reader(_list)]
Widths = Annotated[Any, several(Reader(_auto))]
Inks = Annotated[Any, Reader(_colors)]
Pair = Annotated[Any, Reader(_pair)]
Pairs = Annotated[Any, Reader(_points)]
ViewSize = Annotated[Any, Reader(_view)]
Dashes = Annotated[Any, Reader(_dash)]
