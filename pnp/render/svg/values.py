"""CSS values, rewritten in the older forms that the renderer reads."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

import tinycss2
from tinycss2 import color5

from pnp import limits

Variables = Callable[[str], str | None]  # the value of a --name

_PX = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_DEGREES = {"": 1, "deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_QUANTITY = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)([a-z%]*)", re.I)
_STEP = re.compile(r"(\w+)\s*\(([^()]*)\)[\s,]*")
_STEPS = {
    "matrix": "matrix({})", "rotate": "rotate({})", "skewx": "skewX({})", "skewy": "skewY({})",
    "scale": "scale({})", "scalex": "scale({} 1)", "scaley": "scale(1 {})",
    "translate": "translate({})", "translatex": "translate({} 0)", "translatey": "translate(0 {})",
}  # fmt: skip
_XYZ_TO_LINEAR_SRGB = {
    "xyz-d50": ((3.1341, -1.6174, -0.4907), (-0.9788, 1.9163, 0.0334), (0.072, -0.229, 1.4054)),
    "xyz-d65": ((3.241, -1.5374, -0.4986), (-0.9692, 1.876, 0.0416), (0.0556, -0.204, 1.057)),
}
_XYZ_OF = {"lab": "xyz-d50", "lch": "xyz-d50", "oklab": "xyz-d65", "oklch": "xyz-d65"}
_LONGEST = 10_000  # characters in a value, once its variables are filled in


def pixels(length: str | None, font_size: float = 16) -> float | None:
    """None for a percentage, and for what is no length."""
    if not (match := _QUANTITY.fullmatch((length or "").strip())):
        return None
    unit = (_PX | {"em": font_size, "ex": font_size / 2}).get(match[2].lower())
    return float(match[1]) * unit if unit and math.isfinite(float(match[1])) else None


def numbers(text: str) -> list[float]:
    return [float(number) for number, _ in _QUANTITY.findall(text)]


def with_variables(value: str, variables: Variables) -> str:
    """Raises ValueError if a variable has no value, or never ends."""

    def filled(tokens: Iterable[Any], depth: int) -> str:
        text = ""
        for token in tokens:
            if token.type != "function":
                text += token.serialize()
            elif token.lower_name != "var":
                text += f"{token.name}({filled(token.arguments, depth + 1)})"
            else:
                name, comma, fallback = tinycss2.serialize(token.arguments).partition(",")
                found = variables(name.strip()) or (comma and fallback)
                if not found or depth > limits.NESTING:
                    raise ValueError(name)
                text += filled(tinycss2.parse_component_value_list(found), depth + 1)
            if len(text) > _LONGEST:
                raise ValueError(value)
        return text

    return filled(tinycss2.parse_component_value_list(value), 0).strip()


@lru_cache(maxsize=1024)
def paint(value: str) -> str:
    """A colour, a keyword or a reference within the drawing. Raises ValueError."""
    keyword = value.lower()
    if keyword in ("none", "inherit", "context-fill", "context-stroke"):
        return keyword
    if match := re.fullmatch(r"""url\(\s*["']?(#[^"')]*?)["']?\s*\)\s*(.*)""", value, re.S):
        return f"url({match[1]}) {match[2] and paint(match[2])}".strip()
    color = color5.parse_color(value.partition("icc-color")[0])
    if color is None:
        raise ValueError(value)
    return "currentColor" if isinstance(color, str) else color_code(color)


def color_code(color: Any) -> str:
    """A tinycss2 colour as #rrggbbaa. Raises ValueError for a space that is not converted."""
    parts: list[float]
    if color.space == "device-cmyk":
        *inks, black = (part or 0 for part in color.coordinates)
        parts = [(1 - ink) * (1 - black) for ink in inks]
    elif color.space in ("srgb", "hsl", "hwb"):
        parts = color.to("srgb").coordinates
    elif space := _XYZ_OF.get(color.space):
        xyz = color.to(space).coordinates
        rows = _XYZ_TO_LINEAR_SRGB[space]
        linear = (sum(a * b for a, b in zip(row, xyz, strict=True)) for row in rows)
        parts = [12.92 * c if c < 0.0031308 else 1.055 * c ** (1 / 2.4) - 0.055 for c in linear]
    else:
        raise ValueError(color.space)
    return "#" + "".join(f"{round(255 * min(max(p, 0), 1)):02x}" for p in (*parts, color.alpha))


@lru_cache(maxsize=1024)
def transform(value: str) -> str:
    """A CSS transform as SVG's attribute, which has no units. Raises ValueError."""
    if value == "none":
        return ""
    if _STEP.sub("", value).strip():
        raise ValueError(value)
    steps = []
    for name, arguments in _STEP.findall(value.lower()):
        units = _DEGREES if name.startswith(("rotate", "skew")) else _PX
        quantities = _QUANTITY.findall(arguments)
        if name not in _STEPS or any(unit not in units for _, unit in quantities):
            raise ValueError(value)
        plain = " ".join(repr(float(number) * units[unit]) for number, unit in quantities)
        steps.append(_STEPS[name].format(plain))
    return " ".join(steps)


def magnification(steps: str) -> float:
    """How much a `transform` attribute enlarges, at most."""
    total = 1.0
    for name, arguments in _STEP.findall(steps):
        given = numbers(arguments)
        if name == "scale":
            total *= max(map(abs, given), default=1)
        elif name == "matrix":
            total *= max(math.hypot(*given[:2]), math.hypot(*given[2:4]))
    return total
