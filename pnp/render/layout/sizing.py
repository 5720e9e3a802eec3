"""How tall a box with `height: auto` wants to be."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from pnp.diagnostics import Problem
from pnp.geometry.plane import PT_PER_MM, Rect
from pnp.render.layout import arranging, tables
from pnp.render.layout.filling import FilledBox
from pnp.render.layout.properties import AUTO, Extent

if TYPE_CHECKING:
    from pnp.render.layout.typefaces import Typefaces

_ENDLESS = 10**6  # mm
_KEPT_TO_SHARE = 0.25  # of a column's free room, for boxes with no height


def settle(
    own: Mapping[str, Any],
    boxes: Sequence[FilledBox],
    room: Rect,
    typefaces: Callable[[], Typefaces],
) -> None:
    """Give each box that is `auto` its height, or as much of that as `own`'s room has for it."""
    each = [box.properties for box in boxes]
    if not any(one.get("height") is AUTO for one in each):
        return
    frames = _frames(own, each, room)
    wanted = {
        index: natural_height(box, frames[index].width, typefaces)
        for index, box in enumerate(boxes)
        if box.properties.get("height") is AUTO
    }
    taken = [sum(arranging.margins(one, arranging.DOWN, room.height)) for one in each]
    if own.get("arrange") == "column":
        free = room.height - sum(taken) - own.get("gap", 0) * (len(each) - 1)
        free -= sum(one["height"].of(room.height) for one in each if "height" in one)
        if any("height" not in one and one.get("share", 1) for one in each):
            free *= 1 - _KEPT_TO_SHARE
        # The tallest give way first, so that a line is not squeezed for a paragraph's sake.
        for left, index in zip(
            range(len(wanted), 0, -1), sorted(wanted, key=wanted.__getitem__), strict=True
        ):
            wanted[index] = min(wanted[index], free / left)
            free -= wanted[index]
    for index, height in wanted.items():
        each[index]["height"] = Extent(max(min(height, room.height - taken[index]), 0))


def _frames(own: Mapping[str, Any], each: list[dict[str, Any]], room: Rect) -> list[Rect]:
    """Only their widths are known yet."""
    if "arrange" in own:
        return arranging.arrange(own, each, room).frames
    return [arranging.frame(one, one["at"].box if "at" in one else room) for one in each]


def natural_height(box: FilledBox, width: float, typefaces: Callable[[], Typefaces]) -> float:
    """Of its text at full size, or of the boxes that it holds. Shares of its height count as 0."""
    own = box.properties
    padding = own.get("padding", 0) if "text" in own or "arrange" in own else 0
    room = Rect(0, 0, width - 2 * padding, 0)
    if "text" in own:
        return _text_height(own, room.width, typefaces())[0] + 2 * padding
    if "table" in own:
        cells = [inner.properties for inner in box.inner]
        return tables.natural_height(own, cells, width, partial(cell_height, typefaces()))
    shown = [inner for inner in box.inner if not inner.blank]
    if own.get("arrange") in ("grid", "ring") or own.keys() & {"icon", "image", "qr"}:
        message = "`height: auto` is for text, and for rows, columns and groups of it"
        raise Problem(
            "invalid-value", message, "Give this box a height.", span=box.source.origin.span
        )
    frames = _frames(own, [inner.properties for inner in shown], room._replace(height=_ENDLESS))
    heights = []
    for inner, frame in zip(shown, frames, strict=True):
        height = inner.properties.get("height")
        tall = height.of(0) if height else 0
        if height is AUTO or (height is None and inner.properties.keys() & {"text", "table"}):
            tall = natural_height(inner, frame.width, typefaces)
        heights.append(tall + sum(arranging.margins(inner.properties, arranging.DOWN, 0)))
    if heights and own.get("arrange") == "column":
        heights = [sum(heights) + own.get("gap", 0) * (len(heights) - 1)]
    return max(heights) + 2 * padding if heights else 0


def cell_height(typefaces: Typefaces, own: Mapping[str, Any], width: float) -> float:
    """Endless if a word is wider than the cell."""
    height, fits = _text_height(own, width, typefaces)
    return height if fits else math.inf


def _text_height(own: Mapping[str, Any], width: float, typefaces: Typefaces) -> tuple[float, bool]:
    from pnp.render.layout import typeset, underlays, words

    em, whole = own["size"] / PT_PER_MM, Rect(0, 0, width, _ENDLESS)
    room = underlays.room_within(whole, own, em)
    units = words.measure(own["text"], own, typefaces)
    above, below = typeset.reach_of(units)
    frame = typeset.Frame(room._replace(y=0), None, "left", "top", max(own["leading"], 0.5), above)
    setting = frame.fit(units, own["size"], own["size"])
    foot = setting.lines[-1].baseline + below * em if setting.lines else 0
    return float(foot + whole.height - room.height + 2 * typeset.SLACK), setting.fits
