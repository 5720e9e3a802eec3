"""CSS colours, and the little arithmetic on them that templates and checks need."""

import math
from functools import lru_cache

from pnp.diagnostics import Problem, did_you_mean, nearest

Color = tuple[float, float, float, float]  # red, green, blue and alpha, each from 0 to 1

TEXT_CONTRAST, LINE_CONTRAST = 4.5, 2.5  # with the paper, in the low-ink edition
_SOFT_BLACK, _GREY = (0.11, 0.11, 0.11), (0.45, 0.45, 0.45)


@lru_cache(maxsize=1024)
def parse_color(text: str) -> Color:
    from tinycss2 import color4

    color = color4.parse_color(text)
    if (
        color is None
        or isinstance(color, str)
        or color.space not in ("srgb", "hsl", "hwb")
        or not math.isfinite(sum(abs(part or 0) for part in color.coordinates))
    ):
        from PIL.ImageColor import colormap

        hint = 'Write a name such as navy, or a quoted code such as "#a02020".'
        if near := nearest(text, colormap):
            hint = did_you_mean(text, near, hint)
        raise Problem("invalid-value", f'"{text}" is not a colour', hint)
    red, green, blue = (min(max(part or 0, 0), 1) for part in color.to("srgb").coordinates)
    return red, green, blue, color.alpha


def luminance(color: tuple[float, ...]) -> float:
    """Relative luminance, as WCAG 2 defines it."""
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in color[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: tuple[float, ...], second: tuple[float, ...]) -> float:
    """The WCAG 2 ratio: 1 for equal colours, 21 for black on white."""
    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=1024)
def mix(color: str, other: str, amount: float = 0.5) -> str:
    """`color` moved towards `other` by `amount`, from 0 to 1."""
    pairs = zip(parse_color(color)[:3], parse_color(other)[:3], strict=True)
    amount = min(max(amount, 0), 1)
    return "#" + "".join(f"{round(255 * (a + (b - a) * amount)):02x}" for a, b in pairs)


@lru_cache(maxsize=1024)
def ink_on(background: str) -> str:
    """Black or white, whichever reads better on the background."""
    color = parse_color(background)
    return "#ffffff" if contrast(color, (1, 1, 1)) >= contrast(color, (0, 0, 0)) else "#000000"


@lru_cache(maxsize=1024)
def on_paper(color: Color, ratio: float = TEXT_CONTRAST) -> Color:
    """The colour, darkened until it has this contrast with white. Whites and creams turn black."""
    red, green, blue, alpha = color
    if luminance(color) > 0.6 and max(color[:3]) - min(color[:3]) < 0.22:
        return (*_SOFT_BLACK, alpha) if ratio >= TEXT_CONTRAST else (*_GREY, alpha)
    while contrast((red, green, blue), (1, 1, 1)) < ratio:
        red, green, blue = (round(part * 0.96, 4) for part in (red, green, blue))
    return red, green, blue, alpha


def css(color: Color) -> str:
    parts = color if color[3] < 1 else color[:3]
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)
