"""Repairs to the order in which WeasyPrint paints, and to its backgrounds.

It lifts every image and every box with `overflow: hidden` over the flow, as if they were
positioned, and it paints the background of a flex or grid item under its earlier siblings.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from weasyprint import draw, stacking
from weasyprint.formatting_structure import boxes

from pnp.geometry.bounds import Bounds, share_of
from pnp.render.html.weasy.bleed import is_solid
from pnp.render.html.weasy.patches import Patches

paint_repairs = Patches()

_BLOCKS = (boxes.BlockBox, boxes.FlexBox, boxes.GridBox, boxes.BlockReplacedBox)
_IN_LINE = (boxes.InlineBlockBox, boxes.InlineFlexBox, boxes.InlineGridBox)
_SLACK = 0.01  # px


class _Layer(stacking.StackingContext):  # type: ignore[misc]
    """Painted whole, where WeasyPrint expects a plain box."""

    background = None

    @property
    def style(self) -> Any:
        return self.box.style


@paint_repairs.replaces(stacking, "_dispatch")
def _dispatch(original: Any, box: Any, page: Any, contexts: Any, *flow: Any) -> Any:
    """`flow` is the blocks, the floats and the contents that are painted under `contexts`."""
    style = box.style
    if style["position"] != "static":
        inner: list[Any] = []  # so that `contexts` never holds what lies under an ancestor
        original(box, page, inner, *flow)
        contexts += inner
        return None
    clips, is_item = style["overflow"] != "visible", box.is_flex_item or box.is_grid_item
    if not (clips or is_item) or style["opacity"] < 1 or style["transform"]:
        return original(box, page, contexts, *flow)
    blocks, floats, contents = flow
    if (is_item and style["z_index"] != "auto") or (clips and _would_be_hidden(box, contexts)):
        contexts.append(_Layer.from_box(box, page))
    elif not clips:
        contents[_Layer.from_box(box, page, contexts)] = {}
    elif isinstance(box, boxes.InlineReplacedBox):
        return box
    elif not isinstance(box, _BLOCKS + _IN_LINE):
        return original(box, page, contexts, *flow)
    elif (whole := _Layer.from_box(box, page)).negative_z_contexts or style["outline_width"]:
        contexts.append(whole)
    else:
        if positioned := whole.zero_z_contexts + whole.positive_z_contexts:
            contexts.append(_Layer(_clip_of(box), positioned, [], [], {}, page))
            whole.zero_z_contexts = whole.positive_z_contexts = []
        if box.is_floated():
            floats.append(whole)
        elif isinstance(box, _IN_LINE):
            return whole
        elif is_item:
            contents[whole] = {}
        else:
            _share_out(whole, blocks, floats, contents)
    return None


def _share_out(whole: Any, blocks: Any, floats: Any, contents: Any) -> None:
    """Each part of a block that clips is painted with its like, inside that clip."""
    box, page = whole.box, whole.page
    blocks.append(box)
    if whole.block_level_boxes:
        blocks.append(_Layer(_clip_of(box), [], whole.block_level_boxes, [], {}, page))
    if whole.float_contexts:
        floats.append(_Layer(_clip_of(box), [], [], whole.float_contexts, {}, page))
    if isinstance(box, boxes.ReplacedBox):
        contents[box] = {}
    else:
        contents[_Layer(_clip_of(box, box.children), [], [], [], whole.blocks_and_cells, page)] = {}


def _clip_of(box: Any, children: Any = ()) -> Any:
    """A box in its place that clips, and paints nothing of its own."""
    clip = box.copy()
    clip.style = box.style.copy()
    clip.style["visibility"], clip.background, clip.children = "hidden", None, children
    return clip


def _would_be_hidden(box: Any, contexts: Any) -> bool:
    """By an earlier positioned box. A browser would hide it, but that cannot be what was meant."""
    if not contexts:
        return False
    own = _bounds(box)
    is_picture = isinstance(box, boxes.ReplacedBox)
    has_text = not is_picture and any(isinstance(b, boxes.TextBox) for b in box.descendants())
    for context in contexts:
        for cover in _painters(context) if context.z_index == 0 else ():
            share = share_of(own, _bounds(cover))
            if (share and has_text) or (share > 0.5 and is_solid(cover)):
                return True
    return False


def _painters(context: Any) -> Iterator[Any]:
    for box in (context.box, *context.block_level_boxes):
        if box.background or isinstance(box, boxes.ReplacedBox):
            yield box
    for inner in context.zero_z_contexts:
        yield from _painters(inner)


def _bounds(box: Any) -> Bounds:
    x, y = box.border_box_x(), box.border_box_y()
    return x, y, x + max(box.border_width(), _SLACK), y + max(box.border_height(), _SLACK)


@paint_repairs.replaces(draw, "draw_border")
def _draw_border(original: Any, stream: Any, box: Any) -> None:
    if isinstance(box, _Layer):
        draw.draw_stacking_context(stream, box)
    else:
        original(stream, box)


@paint_repairs.replaces(draw, "draw_block_level")
def _draw_contents(original: Any, page: Any, stream: Any, contents: Any) -> None:
    for box, inner in contents.items():
        if isinstance(box, _Layer):
            draw.draw_stacking_context(stream, box)
        else:
            original(page, stream, {box: inner})


@paint_repairs.replaces(draw, "draw_replacedbox")
def _draw_picture(original: Any, stream: Any, box: Any) -> None:
    if box.style["overflow"] == "visible" or box.style["position"] != "static":
        original(stream, box)
        return
    with stream.stacked():
        draw.rounded_box(stream, box.rounded_padding_box())
        stream.clip()
        stream.end()
        original(stream, box)


@paint_repairs.replaces(draw, "draw_background")
def _draw_background(original: Any, stream: Any, ground: Any, *rest: Any, **named: Any) -> None:
    """Readers show a fill of no width as a hairline, and a tile's far edge along its near one."""
    if ground is None or not ground.layers:
        return
    if ground.style["box_shadow"] or min(ground.layers[-1].painting_area[2:]) > 0:
        layers = [_untiled(layer) for layer in ground.layers]
        original(stream, ground._replace(layers=layers), *rest, **named)


def _untiled(layer: Any) -> Any:
    """It does not repeat along an axis on which one copy covers all that is painted."""
    if layer.image is None or layer.unbounded:
        return layer
    repeat = list(layer.repeat)
    for axis in (0, 1):
        start = layer.positioning_area[axis] + layer.position[axis] - layer.painting_area[axis]
        short = layer.painting_area[axis + 2] - start - layer.size[axis]
        if repeat[axis] == "repeat" and max(start, short) < _SLACK:
            repeat[axis] = "no-repeat"
    return layer._replace(repeat=tuple(repeat))
