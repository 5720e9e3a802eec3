"""Reading the text effects that WeasyPrint lacks: `text-shadow` and `-webkit-text-stroke`.

Each property is renamed to a custom one, which WeasyPrint cascades and inherits for us.
"""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import tinycss2
from tinycss2.ast import Declaration
from tinycss2.color5 import parse_color
from weasyprint import css
from weasyprint.css import validation
from weasyprint.css.functions import check_math, check_var
from weasyprint.css.tokens import get_keyword, get_length, remove_whitespace, split_on_comma
from weasyprint.css.units import to_pixels

from pnp.assets.colors import contrast
from pnp.render.html.weasy.patches import Patches
from pnp.render.html.weasy.pictures import rgba

effect_properties = Patches()

_SOLID = 0.5  # opacity
_DISTINCT = 3  # a ratio of contrast
_WIDTHS = {"thin": 1, "medium": 3, "thick": 5}  # px
_RENAMED = {
    "text-shadow": ("shadow",),
    "paint-order": ("order",),
    "-webkit-text-fill-color": ("fill",),
    "-webkit-text-stroke": ("width", "stroke"),
    "-webkit-text-stroke-width": ("width",),
    "-webkit-text-stroke-color": ("stroke",),
}
_PLACES = ("place-items", "place-content", "place-self")  # each is short for two properties
# A browser obeys these, and WeasyPrint would pass over them without a word.
_UNPRINTED = (
    "-webkit-background-clip", "-webkit-box-reflect", "-webkit-clip-path", "-webkit-filter",
    "-webkit-line-clamp", "-webkit-mask", "-webkit-mask-image", "-webkit-transform",
)  # fmt: skip


class Shadow(NamedTuple):
    x: float  # px
    y: float
    blur: float
    color: Any


class Effects(NamedTuple):
    fill: Any
    shadows: tuple[Shadow, ...]  # the topmost first
    width: float  # px, of a stroke centred on the glyphs' edges; 0 for none
    stroke: Any
    stroke_first: bool

    @property
    def hollow(self) -> bool:
        return bool(self.width) and self.fill.alpha == 0


def effects_of(style: Any) -> Effects | None:
    """None for plain text."""
    if "pnp_effects" not in style:
        style["pnp_effects"] = _effects(style) if style["__pnp_styled"] else None
    effects: Effects | None = style["pnp_effects"]
    return effects


def ink_color(style: Any) -> Any:
    """The colour that text is read by: its fill, or the stroke of hollow letters."""
    if (effects := effects_of(style)) is None:
        return style["color"]
    return effects.stroke if effects.hollow else effects.fill


def is_outlined(style: Any) -> bool:
    """Whether a stroke or a shadow sets text off, whatever lies behind it."""
    if (effects := effects_of(style)) is None or effects.fill.alpha < _SOLID:
        return False
    edges = [shadow.color for shadow in effects.shadows if shadow.x or shadow.y or shadow.blur]
    edges += [effects.stroke] if effects.width else []
    fill = rgba(effects.fill)[:3]
    return any(one.alpha >= _SOLID and contrast(fill, rgba(one)[:3]) >= _DISTINCT for one in edges)


def _effects(style: Any) -> Effects:
    def color(value: Any) -> Any:
        return style["color"] if value in (None, "currentcolor") else value

    shadows = _value(style, "shadow") or ()
    return Effects(
        color(_value(style, "fill")),
        tuple(shadow._replace(color=color(shadow.color)) for shadow in shadows),
        _value(style, "width") or 0,
        color(_value(style, "stroke")),
        bool(_value(style, "order")),
    )


def _value(style: Any, part: str) -> Any:
    """Lengths are those of the element that declares them, as `em` is not inherited."""
    key = f"__pnp_{part}"
    while style is not None:
        if key in getattr(style, "cascaded", ()):
            tokens = style[key] or ()
            if _keywords(tokens) not in (["inherit"], ["unset"]):
                try:
                    return _read(part, tokens, style)
                except ValueError:  # once its variables were filled in
                    _ignored(next(n for n, parts in _RENAMED.items() if part in parts), tokens)
        style = style.parent_style
    return None


def _read(part: str, tokens: Any, style: Any) -> Any:
    """Raises ValueError. With no style, it only checks."""
    if _keywords(tokens) in (["initial"], ["inherit"], ["unset"], ["none"]):
        return None
    return _READERS[part](tokens, style)


def _shadows(tokens: Any, style: Any) -> list[Shadow]:
    shadows = []
    for one in split_on_comma(tokens):
        lengths, color = _lengths_and_color(one, style)
        x, y, blur = [*lengths, 0] if len(lengths) == 2 else lengths
        if blur < 0:
            raise ValueError(blur)
        shadows.append(Shadow(x, y, blur, color))
    return shadows


def _stroke(tokens: Any, style: Any) -> tuple[float, Any]:
    lengths, color = _lengths_and_color(tokens, style)
    (width,) = lengths or [0]
    if width < 0:
        raise ValueError(width)
    return width, color


def _stroke_first(tokens: Any, _: Any) -> bool:
    order = _keywords(tokens)
    if not {*order} <= {"normal", "fill", "stroke", "markers"}:
        raise ValueError(order)
    order += ["fill", "stroke"]
    return order.index("stroke") < order.index("fill")


_READERS: dict[str, Callable[[Any, Any], Any]] = {
    "shadow": _shadows,
    "order": _stroke_first,
    "width": lambda tokens, style: _stroke(tokens, style)[0],
    "stroke": lambda tokens, style: _stroke(tokens, style)[1],
    "fill": lambda tokens, style: _stroke(tokens, style)[1],
}


def _lengths_and_color(tokens: Any, style: Any) -> tuple[list[float], Any]:
    lengths: list[float] = []
    color = None
    for token in tokens:
        if get_keyword(token) in _WIDTHS:
            lengths.append(_WIDTHS[token.lower_value])
        elif length := get_length(token):
            if style is not None and check_math(length):
                length = get_length(css.resolve_math(length, style, "text_shadow"))
            lengths.append(0 if style is None else to_pixels(length, style, "text_shadow"))
        elif color is not None or (color := parse_color(token)) is None:
            raise ValueError(token)
    return lengths, color


def _keywords(tokens: Any) -> list[str | None]:
    return [get_keyword(token) for token in tokens]


@effect_properties.replaces(css, "preprocess_declarations")
@effect_properties.replaces(validation, "preprocess_declarations")
def _preprocess(original: Any, base_url: str, declarations: Any, prelude: Any = None) -> Any:
    return original(base_url, _renamed(list(declarations)), prelude)


def _renamed(declarations: list[Any]) -> Iterator[Any]:
    names = {getattr(one, "lower_name", "") for one in declarations}
    for one in declarations:
        name = one.lower_name if one.type == "declaration" else ""
        if name in _RENAMED:
            yield from _as_custom(one)
        elif name in _PLACES and 1 <= len(words := remove_whitespace(one.value)) <= 2:
            for way, word in (("align", words[0]), ("justify", words[-1])):
                own = name.replace("place", way)
                yield Declaration(
                    one.source_line, one.source_column, own, own, [word], one.important
                )
        elif name in _UNPRINTED and name.removeprefix("-webkit-") not in names:
            _ignored(name, one.value, "unknown property")
        else:
            yield one


def _as_custom(one: Any) -> Iterable[Any]:
    parts, tokens = _RENAMED[one.lower_name], remove_whitespace(one.value)
    try:
        if not any(map(check_var, tokens)):
            _read(parts[0], tokens, None)
    except ValueError:
        _ignored(one.name, one.value)
        return ()
    place = (one.source_line, one.source_column)
    values = {**dict.fromkeys(parts, one.value), "styled": tinycss2.parse_component_value_list("1")}
    return (
        Declaration(*place, f"--pnp-{part}", f"--pnp-{part}", value, one.important)
        for part, value in values.items()
    )


def _ignored(name: str, tokens: Any, reason: str = "invalid value") -> None:
    logger = logging.getLogger("weasyprint")
    logger.log(logging.WARNING, "Ignored `%s:%s`, %s.", name, tinycss2.serialize(tokens), reason)
