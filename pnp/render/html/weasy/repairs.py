"""Repairs to WeasyPrint, where what it prints would be wrong."""

from __future__ import annotations

from itertools import pairwise
from statistics import NormalDist
from typing import Any

from weasyprint import draw, images
from weasyprint.css.properties import Dimension
from weasyprint.draw import color as border_colors
from weasyprint.formatting_structure.boxes import ReplacedBox
from weasyprint.layout import inline, preferred
from weasyprint.layout.percent import percentage, resolve_percentages
from weasyprint.layout.preferred import shrink_to_fit
from weasyprint.pdf import fonts as pdf_fonts
from weasyprint.text import fonts as text_fonts

from pnp.render.html.weasy.patches import Patches

repairs = Patches()
_SHADOW_LAYERS = 12
_NO_HINT = Dimension(50, "%")  # what WeasyPrint puts between two colours that have none


@repairs.replaces(pdf_fonts, "TTFont")
@repairs.replaces(text_fonts, "TTFont")
def _undated_font(original: Any, *arguments: Any, **named: Any) -> Any:
    """fontTools would stamp a font with the time at which it is subset."""
    return original(*arguments, **named, recalcTimestamp=False)


@repairs.replaces(inline, "split_first_line")
def _split_first_line(
    split_first_line: Any,
    text: str,
    style: Any,
    context: Any,
    width: float | None,
    *rest: Any,
    **named: Any,
) -> Any:
    """Keep words together that fill a line, all but the space before a change of style.

    WeasyPrint breaks after the first of them, and leaves it alone on its line.
    """
    line = split_first_line(text, style, context, width, *rest, **named)
    if line[2] and text.endswith(" ") and " " not in line[0].text.strip():
        _, _, broken_at, needed, *_ = split_first_line(text[:-1], style, context, None, *rest)
        if broken_at is None and width is not None and needed <= width:
            return split_first_line(text, style, context, None, *rest, **named)
    return line


@repairs.replaces(inline, "_out_of_flow_layout")
def _out_of_flow_layout(original: Any, *arguments: Any) -> None:
    """A float stays on a line that has begun only if all of it fits there.

    WeasyPrint judges by the float's content, and forgets its `width`, margins and borders.
    """
    context, _, block, _, child, placed, on_line, waiting, *_ = arguments
    if child.is_floated():
        begun = any(entry[1].is_in_normal_flow() for entry in (*placed, *on_line, *waiting))
        child.pnp_outer_width = _outer_width(context, child, block) if begun else None
    original(*arguments)


@repairs.replaces(inline, "shrink_to_fit")
def _shrink_to_fit(original: Any, context: Any, box: Any, room: float) -> Any:
    return getattr(box, "pnp_outer_width", None) or original(context, box, room)


@repairs.replaces(inline, "remove_last_whitespace")
def _finish_line(original: Any, context: Any, line: Any) -> None:
    """Move what follows a left float, such as a drop capital, out from under it."""
    edge, shift = None, 0.0  # where the next box must start, once there has been such a float
    for child in line.children:
        if child.is_in_normal_flow():
            if edge is not None:
                shift = max(shift, edge - child.position_x)
                child.translate(dx=shift)
                edge = child.position_x + child.margin_width()
        elif child.style["float"] == "left" and line.style["direction"] == "ltr":
            ends = (
                one.position_x + one.margin_width()
                for one in line.children[: line.children.index(child) + 1]
                if one is child or one.is_in_normal_flow()
            )
            if child.is_floated() and child.position_y <= line.position_y:
                edge = max(ends)
    original(context, line)


def _outer_width(context: Any, box: Any, block: Any) -> float:
    trial = box.copy()
    resolve_percentages(trial, (block.width, block.height))
    width = shrink_to_fit(context, box, block.width) if trial.width == "auto" else trial.width
    trial.width = max(min(width, trial.max_width), trial.min_width)
    margins = (trial.margin_left, trial.margin_right)
    return float(trial.border_width() + sum(one for one in margins if one != "auto"))


@repairs.replaces(inline, "absolute_layout")
def _pin_to_inline(
    original: Any, context: Any, box: Any, holder: Any, *rest: Any, **more: Any
) -> Any:
    """Note where a box stands in the positioned `<span>` that holds it."""
    original(context, box, holder, *rest, **more)
    offset = box.position_x - holder.position_x, box.position_y - holder.padding_box_y()
    context.pnp_pinned.append((box, holder, *offset))


@repairs.replaces(inline, "get_next_linebox")
def _next_line(original: Any, context: Any, *arguments: Any) -> Any:
    """Put pinned boxes back: WeasyPrint moves them to their line, whatever place they give."""
    outer, context.pnp_pinned = getattr(context, "pnp_pinned", None), []
    line = original(context, *arguments)
    for box, holder, across, down in context.pnp_pinned:
        if not box.style["left"] == box.style["right"] == "auto":
            box.translate(dx=holder.position_x + across - box.position_x)
        if not box.style["top"] == box.style["bottom"] == "auto":
            box.translate(dy=holder.padding_box_y() + down - box.position_y)
    context.pnp_pinned = outer
    return line


@repairs.replaces(preferred, "min_max")
def _bounded_width(original: Any, box: Any, width: float) -> Any:
    """Under `border-box`, `min-width` and `max-width` take in the padding and the border."""
    style = box.style
    if style["box_sizing"] != "border-box" or isinstance(box, ReplacedBox):
        return original(box, width)
    paddings = (style["padding_left"], style["padding_right"])
    edges = style["border_left_width"] + style["border_right_width"]
    edges += sum(one.value for one in paddings if getattr(one, "unit", "") == "px")
    bounded = original(box, width + edges)
    return width if bounded == width + edges else max(bounded - edges, 0)


@repairs.replaces(border_colors, "darken")
@repairs.replaces(border_colors, "lighten")
def _shade(original: Any, color: Any) -> Any:
    """WeasyPrint reads shares as percentages, so `ridge`, `inset` and their like come out black."""
    shade = original(color)
    return type(shade)("srgb", [100 * part for part in shade.coordinates], shade.alpha)


@repairs.replaces(images, "process_color_stops")
def _color_stops(original: Any, length: float, stops: Any, hints: Any, style: Any) -> Any:
    """Space a gradient's unplaced colours evenly, and blend evenly from each to the next.

    WeasyPrint pushes such colours too far after a placed one, and has the blend that spans the
    gradient's middle half done there, wherever its two colours are.
    """
    places = [percentage(stop, style, length) for stop in stops]
    places[0] = places[0] or 0
    places[-1] = length if places[-1] is None else places[-1]
    for first, last in pairwise([n for n, place in enumerate(places) if place is not None]):
        places[last] = max(places[first], places[last])
        step = (places[last] - places[first]) / (last - first)
        for n in range(first + 1, last):
            places[n] = places[n - 1] + step
    places, powers = original(length, [Dimension(place, "px") for place in places], hints, style)
    return places, [
        1 if hint == _NO_HINT else power for hint, power in zip(hints, powers, strict=True)
    ]


@repairs.replaces(draw, "_draw_box_shadow")
def _draw_box_shadow(original: Any, stream: Any, *arguments: Any) -> None:
    """Blur a shadow with faint sharp ones. WeasyPrint's eight gradients show their seams."""
    box, *place, blur, spread, color, inset = arguments
    if not blur:
        original(stream, *arguments)
        return
    if spread <= blur:  # a blur rounds sharp corners, and only a radius above 0 grows
        box = (*box[:4], *([max(radius, 0.01) for radius in corner] for corner in box[4:]))
    reached = 0.0  # the opacity of the layers so far
    for step in range(_SHADOW_LAYERS):
        depth = 2 * (step + 0.5) / _SHADOW_LAYERS - 1  # into the shadow, in blur radii
        wanted = color.alpha * NormalDist(0, 0.5).cdf(depth + 1 / _SHADOW_LAYERS)
        layer = color.to(color.space)
        layer.alpha, reached = 1 - (1 - wanted) / (1 - reached), wanted
        reach = spread + blur * (depth if inset else -depth)
        with stream.stacked():
            original(stream, box, *place, 0, reach, layer, inset)
