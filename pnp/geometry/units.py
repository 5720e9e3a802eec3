"""Lengths and sizes as people type them, and the named sizes of cards and paper."""

import math
import re
from collections.abc import Mapping, Sequence

from pnp import limits
from pnp.diagnostics import BadValue, suggest
from pnp.geometry.plane import MM_PER_INCH, PT_PER_MM

CARD_SIZES: dict[str, tuple[float, float]] = {
    "poker": (63.5, 88.9),
    "euro-poker": (63, 88),
    "bridge": (57.15, 88.9),
    "us-game": (56, 87),
    "euro": (59, 92),
    "tarot": (69.85, 120.65),
    "mini": (44.45, 63.5),
    "mini-us": (41, 63),
    "mini-euro": (44, 67),
    "micro": (31.75, 44.45),
    "small-square": (63.5, 63.5),
    "euro-square": (70, 70),
    "square": (88.9, 88.9),
    "jumbo": (88.9, 139.7),
    "business": (50.8, 88.9),
    "domino": (44.45, 88.9),
}
PAPER_SIZES: dict[str, tuple[float, float]] = {
    "a3": (297, 420),
    "a4": (210, 297),
    "a5": (148, 210),
    "a6": (105, 148),
    "letter": (215.9, 279.4),
    "half-letter": (139.7, 215.9),
    "legal": (215.9, 355.6),
    "tabloid": (279.4, 431.8),
    "universal": (210, 279.4),  # what A4 and Letter have in common
}

_UNITS = {"mm": 1.0, "cm": 10.0, "in": MM_PER_INCH, '"': MM_PER_INCH, "pt": 1 / PT_PER_MM}
_LENGTH = re.compile(r'\s*([+-]?(?:\d+(?:[.,]\d*)?|\.\d+))\s*((?ai:mm|cm|in|pt|"))?\s*')


def parse_length(value: object, unit: str = "mm") -> float:
    """Millimetres. A bare number is taken in `unit`. Raises ValueError."""
    if type(value) is float and unit == "mm" and abs(value) <= limits.LENGTH_MM:
        return round(value, 6)
    match = _LENGTH.fullmatch(f"{value:f}" if type(value) is float else str(value))
    if not match:
        raise ValueError(f'"{value}" is not a length such as 3 mm or 0.125 in')
    length = float(match[1].replace(",", ".")) * _UNITS[(match[2] or unit).lower()]
    if abs(length) > limits.LENGTH_MM:
        raise ValueError(f"{match[0].strip()} is beyond the limit of {limits.LENGTH_MM:g} mm")
    return length


def parse_size(value: object, names: Mapping[str, tuple[float, float]]) -> tuple[float, ...]:
    """A name (`poker`, `poker landscape`) or lengths (`80 mm`, `63 x 88 mm`). Raises ValueError."""
    text = str(value).strip().lower()
    name = re.sub(r"[\s_-]+", "-", text)
    if named := names.get(name.removesuffix("-landscape")):
        return named[::-1] if name.endswith("-landscape") else named
    parts = re.split(r"[x×*]", text)
    matches = [_LENGTH.fullmatch(part) for part in parts]
    if not all(matches):
        near = suggest(name, names) or (f"The names are {', '.join(names)}." if names else "")
        raise BadValue(f'"{value}" is not a size such as 63 x 88 mm', near)
    unit = (matches[-1] and matches[-1][2]) or "mm"
    size = tuple(parse_length(part, unit) for part in parts)
    if min(size) < 5:
        raise ValueError(f'"{value}" is under 5 mm: is its unit (mm, cm, in) missing?')
    return size


def paper_name(size: Sequence[float]) -> str | None:
    """The key in PAPER_SIZES of paper of this size, whichever way it lies."""
    fitting = (name for name, known in PAPER_SIZES.items() if math.dist(known, sorted(size)) < 0.6)
    return next(fitting, None)


def office_paper(paper: Sequence[float]) -> tuple[float, float]:
    """Upright, for pages that are only read: this paper if it is near to A4, or else A4."""
    short, long = min(paper), max(paper)
    return (short, long) if 200 <= short <= 220 and 270 <= long <= 360 else PAPER_SIZES["a4"]


def parse_grid(value: object) -> tuple[int, int]:
    """Columns and rows, from `3x2` or a pair. Raises ValueError."""
    text = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    match = re.fullmatch(r"\s*([1-9]\d?)\s*[xX×]\s*([1-9]\d?)\s*", text)
    if not match:
        raise ValueError(f'"{value}" is not a grid of columns and rows, such as 3x2')
    return int(match[1]), int(match[2])


def describe_size(*lengths: float) -> str:
    return " x ".join(f"{round(length, 1):g}" for length in lengths) + " mm"
