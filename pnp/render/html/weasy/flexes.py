"""Repairs to WeasyPrint's flex layout, for faces."""

from __future__ import annotations

from typing import Any

from weasyprint.css.properties import ZERO_PIXELS, Dimension
from weasyprint.layout import block, flex, inline
from weasyprint.layout.percent import percentage, resolve_percentages

from pnp.render.html.weasy.items import AXES, align_by_margins, around, restyled
from pnp.render.html.weasy.patches import Patches

flex_repairs = Patches()


@flex_repairs.replaces(flex, "flex_layout")
@flex_repairs.replaces(block, "flex_layout")
@flex_repairs.replaces(inline, "flex_layout")
def _flex_layout(
    plain: Any,
    context: Any,
    box: Any,
    bottom_space: float,
    skip_stack: Any,
    containing_block: Any,
    *rest: Any,
    **named: Any,
) -> Any:
    """Obey automatic margins, `box-sizing` in a basis, `overflow`, and `min-height` in a wrap."""
    main, cross = AXES if box.style["flex_direction"].startswith("row") else reversed(AXES)
    sized = box.copy()
    block.block_level_width(sized, containing_block)
    for child in box.children:
        if child.is_flex_item:
            style = restyled(child)
            align_by_margins(style, cross, "align_self")
            if style["overflow"] != "visible" and style[f"min_{main}"] == "auto":
                style[f"min_{main}"] = ZERO_PIXELS
            _settle_basis(child, sized, main)
    if box.height == "auto" and box.min_height and box.style["flex_wrap"] != "nowrap":
        trial, *_ = plain(context, box.deepcopy(), 0, None, containing_block, True, [], [], False)
        if trial.height < box.min_height:
            box.height = box.min_height
    laid, *more = plain(context, box, bottom_space, skip_stack, containing_block, *rest, **named)
    if main == "height" and laid is not None:
        _push_apart(laid)
    return laid, *more


def _settle_basis(item: Any, box: Any, main: str) -> None:
    style, room = item.style, getattr(box, main)
    basis = style["flex_basis"]
    if basis in ("auto", "content"):
        return
    if room == "auto" and getattr(basis, "unit", "") != "px":
        style["flex_basis"] = "content"
    elif style["box_sizing"] == "border-box":
        resolve_percentages(item, box)
        inner = percentage(basis, style, room) - around(item, main)
        style["flex_basis"] = Dimension(max(inner, 0), "px")


def _push_apart(column: Any) -> None:
    """Give the room left in a column to the automatic margins between its items."""
    items = [child for child in column.children if child.is_flex_item]
    automatic = [
        [item.style[f"margin_{side}"] == "auto" for side in AXES["height"]] for item in items
    ]
    count, gap = sum(map(sum, automatic)), column.style["row_gap"]
    gap = 0 if gap == "normal" else percentage(gap, column.style, column.height)
    spare = column.height - sum(item.margin_height() for item in items) - gap * (len(items) - 1)
    if not count or spare <= 0:
        return
    y = column.content_box_y()
    for item, (before, after) in zip(items, automatic, strict=True):
        y += before * spare / count
        item.translate(dy=y - item.position_y)
        y += item.margin_height() + gap + after * spare / count
