"""The part of the HTML engine that needs no WeasyPrint: what templates call, and their jobs."""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from pnp.assets.colors import css
from pnp.assets.fonts import GENERIC_FAMILIES, bundled_families
from pnp.expressions.names import names_in_use, printable
from pnp.expressions.traced import deriving, field_of, parts_of
from pnp.geometry.plane import Rect, span_at
from pnp.model.game import Game
from pnp.model.origin import NOWHERE
from pnp.model.piece import Face
from pnp.render.batch import Job
from pnp.render.html.origins import Output
from pnp.render.layout.schema import convert
from pnp.scope.names import DeckView
from pnp.text import markup

# An SVG's own styles and whatever is commented out are matched only to be left alone.
_STYLES = re.compile(r"<svg\b.*?</svg>|<!--.*?-->|(<style\b.*?</style>|<link\b[^>]*>)", re.I | re.S)
_TYPEWRITTEN = re.compile(r"<(code|kbd|pre|samp|tt)\b", re.I)
TINT_MARK = "#tint="  # after a picture's address, and before the digits of a colour
_STAIR = 1.0  # mm


class Shared(NamedTuple):
    """Faces can share a batch, and one reading of their style sheets, if they agree on this."""

    styles: str
    root_style: str
    root_class: str
    inline_fonts: tuple[str, ...]


def job(output: Output, face: Face, game: Game) -> Job:
    html, origins = output.marked()
    styles: list[str] = []

    def lift(match: re.Match[str]) -> str:
        styles.append(match[1] or "")
        return "" if match[1] else match[0]

    body = _STYLES.sub(lift, html).strip()
    outline, theme = face.outline, game.theme
    lengths = {
        "width": outline.width,
        "height": outline.height,
        "bleed": face.bleed,
        "safe": face.safe,
    }
    shared = Shared(
        sys.intern("".join(styles)),
        theme_variables(game) + "".join(f"--{name}: {mm:.4f}mm;" for name, mm in lengths.items()),
        "low-ink" if game.printing.low_ink else "",
        families_named_in(body + theme.font) if "font" in body else (),
    )
    if _TYPEWRITTEN.search(body):
        shared = shared._replace(inline_fonts=(*shared.inline_fonts, "monospace"))
    return Job("html", outline, face.bleed, shared, body, origins)


def theme_variables(game: Game) -> str:
    """The game's theme as CSS custom properties."""
    theme = game.theme
    font, title = (re.sub(r"""["\\\n<>]""", "", name) for name in (theme.font, theme.title_font))
    return (
        f'--color: {theme.color}; --accent: {theme.accent}; --font: "{font}"; '
        f'--title-font: "{title}";'
    )


def families_named_in(text: str) -> tuple[str, ...]:
    folded = text.casefold()
    folded += "".join(
        GENERIC_FAMILIES.get(word, "") for word in re.findall(r"[\w-]+", folded)
    ).casefold()
    return tuple(family for family in bundled_families() if family in folded)


def flow_inside(points: Any) -> Markup:
    """Floats that make the text after them fill a convex polygon, given in mm within its box."""
    polygon = tuple((float(x), float(y)) for x, y in points)
    box = Rect.around(polygon)
    steps = min(math.ceil(box.height / _STAIR), 100)
    stairs = [f'<pnp-stair style="float:left;width:100%;height:{box.y:.2f}mm"></pnp-stair>']
    for step in range(steps):
        top, rise = box.y + box.height * step / steps, box.height / steps
        # The middle of each step: a line box is taller than its ink.
        left, right = span_at(polygon, top + rise / 2) or (0, 0)
        for side, width in (("left", f"{left:.2f}mm"), ("right", f"calc(100% - {right:.2f}mm)")):
            style = f"float:{side};clear:{side};width:{width};height:{rise:.3f}mm"
            stairs.append(f'<pnp-stair style="{style}"></pnp-stair>')
    return Markup("".join(stairs if box.y > 0 else stairs[1:]))


def _icon(name: Any, classes: str = "icon", times: Any = 1, tint: Any = None) -> Markup:
    text, count = str(printable(name)).strip("{} "), convert("times", times) or 0
    if not text:
        return Markup()
    end = '" alt='
    tag = str(markup.icon_html(text, classes)).replace(end, _tint_mark(tint) + end)
    return Markup("\u200b".join([tag] * count))  # a line may break between them


def _url(name: Any) -> str:
    return quote(str(name).replace("\\", "/"))


def _tint_mark(color: Any) -> str:
    chosen = convert("tint", color)
    return TINT_MARK + css(chosen).removeprefix("#") if chosen else ""


def rich_filter(game: Game) -> Callable[..., Any]:
    def rich(text: Any) -> Markup:
        deck = names_in_use().get("deck")
        component = deck.name if isinstance(deck, DeckView) else ""
        origins = tuple((part.start, NOWHERE.of_field(part.field)) for part in parts_of(text))
        origins = origins or ((0, NOWHERE.of_field(field_of(text))),)
        return markup.to_html(game.card_passages(str(printable(text)), origins, component)[0])

    return deriving(rich)


FILTERS: dict[str, Callable[..., Any]] = {
    "url": deriving(_url),
    "tint": deriving(lambda name, color: _url(name) + _tint_mark(color)),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {"icon": _icon, "flow_inside": flow_inside}
