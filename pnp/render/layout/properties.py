"""The type of each property of a layout's box, once its Jinja is filled in."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from pnp import icons, limits
from pnp.colors import Color, parse_color
from pnp.diagnostics import Problem, suggest
from pnp.expressions.names import printable
from pnp.geometry import PT_PER_MM, Point
from pnp.units import parse_length


class Extent(NamedTuple):
    """A length, or a share of the box that holds it."""

    amount: float
    is_share: bool = False

    def of(self, whole: float) -> float:
        return self.amount * whole if self.is_share else self.amount


def convert(key: str, value: Any) -> Any:
    """None for a blank value, which leaves the property unset. Raises Problem."""
    if value is None or (isinstance(value, str) and not value.strip()):
        return None
    try:
        return _TYPES[key](value)
    except (ValueError, TypeError, OverflowError) as error:
        raise Problem("invalid-value", f"{key}: {error}") from None


def _text(value: Any) -> str:
    return str(printable(value))


def _number(value: Any) -> float:
    try:
        number = float(value)
    except (ValueError, TypeError):
        number = math.nan
    if not abs(number) <= 10**6:
        raise ValueError(f'"{value}" is not a number within a million')
    return number


def _length(value: Any) -> float:
    return parse_length(float(value) if isinstance(value, float | Fraction) else value)


def _width(value: Any) -> float:
    if (length := _length(value)) < 0:
        raise ValueError(f"{value} is negative")
    return length


def _extent(value: Any) -> Extent:
    if isinstance(value, str) and value.rstrip().endswith("%"):
        return Extent(_number(value.rstrip()[:-1]) / 100, True)
    return Extent(_length(value))


def _font_size(value: Any) -> float:
    size = parse_length(_text(value), "pt") * PT_PER_MM
    if not 0 < size <= limits.LENGTH_MM:
        raise ValueError(f"{value} is not a size of type")
    return round(size, 2)


def _flag(value: Any) -> bool:
    if not isinstance(value, str):
        return bool(value)
    return _one_of("true", "false", "yes", "no")(value.lower()) in ("true", "yes")


def _color(value: Any) -> Color:
    return parse_color("transparent" if value == "none" else _text(value))


def _colors(value: Any) -> tuple[Color, ...]:
    return tuple(map(_color, value)) if isinstance(value, list | tuple) else (_color(value),)


def _one_of(*options: str) -> Callable[[Any], str]:
    def chosen(value: Any) -> str:
        if value not in options:
            near = suggest(str(value), options)
            raise ValueError(f'"{value}" is not one of {", ".join(options)}. {near}'.strip())
        return str(value)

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


def _path(value: Any) -> str:
    if not re.fullmatch(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz\d\s.,eE+-]+", text := _text(value)):
        raise ValueError('write SVG path data, such as "M 0 0 L 10 5 Z"')
    return icons.pdf_path(text)


def _dash(value: Any) -> tuple[float, ...]:
    dash = tuple(map(_width, value if isinstance(value, list | tuple) else [value]))
    return dash if any(dash) else ()


_TYPES: dict[str, Callable[[Any], Any]] = {
    **dict.fromkeys(("text", "icon", "image", "font"), _text),
    **dict.fromkeys(("x", "y", "width", "height", "right", "bottom"), _extent),
    **dict.fromkeys(("padding", "radius", "stroke_width"), _width),
    **dict.fromkeys(("bold", "italic", "caps", "bleed", "clip", "shrink", "rich"), _flag),
    **dict.fromkeys(("color", "halo", "stroke"), _color),
    **dict.fromkeys(("leading", "tracking", "rotate", "opacity"), _number),
    "inset": _length,
    "size": _font_size,
    "align": _one_of("left", "center", "right"),
    "valign": _one_of("top", "middle", "bottom"),
    "shape": _one_of("rectangle", "ellipse", "polygon", "line", "path", "outline"),
    "gradient": _one_of("down", "right", "diagonal", "radial"),
    "fit": _one_of("cover", "contain"),
    "fill": _colors,
    "about": _pair,
    "points": _points,
    "path": _path,
    "view": _view,
    "dash": _dash,
}
PROPERTIES = frozenset(_TYPES)
