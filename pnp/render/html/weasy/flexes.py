"""Repairs to WeasyPrint's flex layout, for faces."""

from __future__ import annotations

from itertools import pairwise
from typing import Any

from weasyprint.css.properties import ZERO_PIXELS, Dimension
from weasyprint.formatting_structure import boxes, build
from weasyprint.layout import absolute, block, flex, inline, preferred
from weasyprint.layout.percent import percentage, resolve_percentages
from weasyprint.layout.table import find_in_flow_baseline

from pnp.render.html.weasy.items import AXES, align_by_margins, around, restyled
from pnp.render.html.weasy.patches import Patches

flex_repairs = Patches()

_ROUNDING = 1e-6  # px, so that the last item of a full line does not wrap
_SHARES = {"center": 0.5, "space-around": 0.5, "space-evenly": 0.5, "end": 1, "flex-end": 1}


@flex_repairs.replaces(flex, "flex_layout")
@flex_repairs.replaces(block, "flex_layout")
def _flex_layout(
    original: Any,
    context: Any,
    box: Any,
    bottom_space: float,
    skip_stack: Any,
    containing_block: Any,
    *rest: Any,
    **named: Any,
) -> Any:
    """Obey automatic margins and `min-height` in a wrap, and align absolute boxes."""
    main, cross = AXES if _is_row(box) else reversed(AXES)
    sized = box.copy()
    block.block_level_width(sized, containing_block)
    for child in box.children:
        if child.is_flex_item:
            _prepare(child, sized, main, cross)
        else:
            child.pnp_shares = None  # from an earlier, trial layout
    if box.height == "auto" and box.min_height and box.style["flex_wrap"] != "nowrap":
        trial, *_ = original(
            context, box.deepcopy(), 0, None, containing_block, True, [], [], False
        )
        if trial.height < box.min_height:
            box.height = box.min_height
    laid, *more = original(context, box, bottom_space, skip_stack, containing_block, *rest, **named)
    if main == "height" and laid is not None:
        _push_apart(laid)
    for child in laid.children if laid is not None else ():
        if isinstance(child, absolute.AbsolutePlaceholder):
            _align_absolute(child, laid)
    return laid, *more


@flex_repairs.replaces(inline, "flex_layout")
def _inline_flex_layout(
    _: Any, context: Any, box: Any, space: float, skip: Any, containing_block: Any, *rest: Any
) -> Any:
    """It is as wide as what it holds, and its first item stands on the line's baseline."""
    inline.inline_block_width(box, context, containing_block)
    laid, *more = flex.flex_layout(context, box, space, skip, containing_block, *rest)
    items = [child for child in laid.children if child.is_flex_item]
    if not items:
        laid.baseline = laid.margin_height()
        return laid, *more
    baseline = find_in_flow_baseline(first := items[0])
    if baseline is None:
        baseline = first.border_box_y() + first.border_height()
    laid.baseline = baseline - laid.position_y
    return laid, *more


def _prepare(item: Any, box: Any, main: str, cross: str) -> None:
    style, is_picture = restyled(item), isinstance(item, boxes.ReplacedBox)
    item.pnp_main, item.pnp_room = main, box.width
    align_by_margins(style, cross, "align_self")
    if "auto" in style["align_self"]:  # or a line makes no room for items on a baseline
        style["align_self"] = box.style["align_items"]
    for size in AXES if style["overflow"] != "visible" and not is_picture else (cross,):
        if style[f"min_{size}"] == "auto":
            style[f"min_{size}"] = ZERO_PIXELS
    if is_picture and style["width"] == "auto":
        _keep_proportions(item, box, main)
    _settle_basis(item, box, main)


def _keep_proportions(picture: Any, box: Any, main: str) -> None:
    """In a row its `max-height` narrows it. In a column its height follows its stretched width."""
    style = picture.style
    ratio = picture.replacement.get_intrinsic_size(1, style["font_size"])[2]
    resolve_percentages(picture, box)
    if main == "height" and {"normal", "stretch"} & {*style["align_self"]}:
        style["width"] = Dimension(_room(picture), "px")
    elif main == "width" and ratio and style["height"] == "auto":
        style["max_width"] = Dimension(min(picture.max_width, picture.max_height * ratio), "px")
        if style["max_width"].value < box.width and style["min_width"] == "auto":
            style["flex_shrink"] = 0  # or its neighbours would give way to its uncapped width


def _room(item: Any) -> float:
    """The `width` that it has when it is stretched across its column."""
    room = item.pnp_room - sum(m for m in (item.margin_left, item.margin_right) if m != "auto")
    room -= around(item, "width") if item.style["box_sizing"] == "content-box" else 0
    return float(max(room, 0))


def _align_absolute(placeholder: Any, container: Any) -> None:
    """Along an axis for which it gives no place, it stands where a lone item would."""
    style, own = placeholder.style, placeholder.style["align_self"]
    ways = [container.style["justify_content"]]
    ways.insert(_is_row(container), container.style["align_items"] if "auto" in own else own)
    across, down = (
        next((_SHARES[word] for word in way if word in _SHARES), 0)
        if style[before] == style[after] == "auto"
        else 0
        for way, (before, after) in zip(ways, AXES.values(), strict=True)
    )
    box = placeholder._box
    placeholder.translate(
        across and container.content_box_x() + across * container.width - box.position_x,
        down and container.content_box_y() + down * container.height - box.position_y,
    )
    if placeholder._layout_done:
        _move_back(box, across, down)
    else:
        box.pnp_shares = across, down


@flex_repairs.replaces(absolute, "absolute_box_layout")
def _absolute_layout(original: Any, context: Any, box: Any, *rest: Any, **named: Any) -> Any:
    laid, resume_at = original(context, box, *rest, **named)
    if shares := getattr(box, "pnp_shares", None):
        _move_back(laid, *shares)
    return laid, resume_at


def _move_back(box: Any, across: float, down: float) -> None:
    box.translate(-across * box.margin_width(), -down * box.margin_height())


@flex_repairs.replaces(flex, "min_max")
def _capped(_: Any, item: Any, size: float) -> float:
    """WeasyPrint bounds a height by the item's widths, and hides that a least size was reached."""
    return float(min(size, getattr(item, f"max_{item.pnp_main}")))


@flex_repairs.replaces(flex, "max_content_width")
def _unwrapped_width(original: Any, context: Any, item: Any, outer: bool = True) -> Any:
    """WeasyPrint asks for the outer width for two ends.

    In a column it finds the item's least height at that width, so the text must wrap. In a row it
    takes the inner width from it to get the margins, so `min-width` and `max-width` must not count.
    """
    if not outer:
        return original(context, item, outer)
    if item.pnp_main == "height":
        return min(original(context, item), _room(item))
    return preferred.margin_width(item, item.flex_base_size)


@flex_repairs.replaces(preferred, "flex_max_content_width")
def _one_line_width(original: Any, context: Any, box: Any, outer: bool = True) -> Any:
    """Its gaps count too."""
    if _is_px(box, "width") or not (_is_row(box) and _is_px(box, "column_gap")):
        return _content_width(original, context, box, outer)
    widths = [preferred.max_content_width(context, one) for one in box.children if one.is_flex_item]
    gaps = box.style["column_gap"].value * max(len(widths) - 1, 0)
    return preferred.adjust(box, outer, sum(widths) + gaps + _ROUNDING)


@flex_repairs.replaces(preferred, "flex_min_content_width")
def _content_width(original: Any, context: Any, box: Any, outer: bool = True) -> Any:
    """A container that has a width is that wide, whatever it holds."""
    if _is_px(box, "width"):
        return preferred.block_max_content_width(context, box, outer)
    return original(context, box, outer)


@flex_repairs.replaces(build, "flex_children")
def _with_gaps_as_margins(original: Any, box: Any, children: Any) -> Any:
    """WeasyPrint forgets gaps as it measures a line, and as it decides whether items shrink."""
    children = original(box, children)
    if not isinstance(box, boxes.FlexContainerBox) or box.style["flex_wrap"] != "nowrap":
        return children
    name, axis = ("column_gap", "width") if _is_row(box) else ("row_gap", "height")
    if getattr(gap := box.style[name], "unit", "") != "px" or not gap.value:
        return children
    before, after = (f"margin_{side}" for side in AXES[axis])
    from_right = _is_row(box) and box.style["direction"] == "rtl"
    if box.style["flex_direction"].endswith("reverse") != from_right:
        before, after = after, before
    items = sorted((one for one in children if one.is_flex_item), key=lambda i: i.style["order"])
    places = [
        [(item, side) for item, side in ((one, after), (next_one, before)) if _is_px(item, side)]
        for one, next_one in pairwise(items)
    ]
    if all(places):
        for (item, side), *_ in places:
            _set(item, side, Dimension(item.style[side].value + gap.value, "px"))
        _set(box, name, ZERO_PIXELS)
    return children


def _is_row(box: Any) -> bool:
    return bool(box.style["flex_direction"].startswith("row"))


def _is_px(box: Any, name: str) -> bool:
    return getattr(box.style[name], "unit", "") == "px"


def _set(box: Any, name: str, value: Any) -> None:
    box.style = box.style.copy()  # other boxes share it
    box.style[name] = value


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
