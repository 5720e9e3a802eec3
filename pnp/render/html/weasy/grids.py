"""Repairs to WeasyPrint's grid layout, for faces."""

from __future__ import annotations

import math
from typing import Any

from weasyprint.css.properties import Dimension
from weasyprint.formatting_structure import boxes
from weasyprint.layout import block, grid, inline
from weasyprint.layout.percent import percentage, resolve_percentages
from weasyprint.layout.preferred import max_content_width, min_content_width

from pnp.render.html.weasy.items import AXES, align_by_margins, around, restyled
from pnp.render.html.weasy.patches import Patches
from pnp.render.html.weasy.tracks import Item, Track, length_of, size_tracks

grid_repairs = Patches()

_STRETCH = {"normal", "stretch"}


@grid_repairs.replaces(grid, "grid_layout")
@grid_repairs.replaces(block, "grid_layout")
@grid_repairs.replaces(inline, "grid_layout")
def _grid_layout(original: Any, context: Any, box: Any, *rest: Any, **named: Any) -> Any:
    """Count negative lines from the end, obey automatic margins, and stretch nothing sized."""
    areas = box.style["grid_template_areas"]
    named_tracks = (0, 0) if areas == "none" else (len(areas[0]), len(areas))
    for child in box.children:
        if not child.is_in_normal_flow():
            continue
        style = restyled(child)
        for axis, count in zip(("column", "row"), named_tracks, strict=True):
            tracks = grid._get_template_tracks(box.style[f"grid_template_{axis}s"])
            for key in (f"grid_{axis}_start", f"grid_{axis}_end"):
                if style[key] != "auto" and style[key][::2] == (None, None) and style[key][1] < 0:
                    line = max(len(tracks) // 2, count) + 2 + style[key][1]
                    style[key] = (None, max(line, 1), None)
        for size, way in (("width", "justify"), ("height", "align")):
            align_by_margins(style, size, f"{way}_self")
            alignment = _alignment(box, child, way)
            is_picture = isinstance(child, boxes.ReplacedBox) and "normal" in alignment
            if is_picture or (style[size] != "auto" and _STRETCH & alignment):
                style[f"{way}_self"] = ("start",)
    return original(context, box, *rest, **named)


@grid_repairs.replaces(grid, "_resolve_tracks_sizes")
def _track_sizes(
    _: Any,
    functions: Any,
    room: Any,
    places: dict[Any, tuple[int, int, int, int]],
    first: int,
    direction: str,
    gap: float,
    context: Any,
    box: Any,
    columns: Any = None,
) -> list[list[float]]:
    room = None if room == "auto" else room
    tracks = [_track(least, most, box.style, room) for least, most in functions]
    if direction == "y":  # WeasyPrint leaves out the rows that only a span reaches
        implicit = grid._get_sizing_functions(box.style["grid_auto_rows"][0])
        count = max((y - first + down for _, y, _, down in places.values()), default=0)
        tracks += [
            _track(implicit[0], implicit[1], box.style, room) for _ in range(len(tracks), count)
        ]
    items = []
    for child, (x, y, across, down) in places.items():
        if direction == "x":
            spanned = tracks[x - first : x - first + across]
            sizes = (min_content_width(context, child), max_content_width(context, child))
        else:
            spanned = tracks[y - first : y - first + down]
            width = sum(columns[x : x + across]) + _column_gap(box) * (across - 1)
            sizes = (_height(context, box, child, width),) * 2
        size = "width" if direction == "x" else "height"
        items.append(Item(spanned, 0 if _may_shrink(child, size) else sizes[0], *sizes))
    content = box.style["justify_content" if direction == "x" else "align_content"]
    size_tracks(tracks, items, gap, room, box.min_height, bool(_STRETCH & {*content}))
    if room is None and not box.min_height <= length_of(tracks, gap) <= box.max_height:
        box.height = max(box.min_height, min(length_of(tracks, gap), box.max_height))
    return [[track.size, track.size] for track in tracks]


def _track(least: Any, most: Any, style: Any, room: float | None) -> Track:
    def read(value: Any) -> float | str:
        if isinstance(value, str):
            return value
        if getattr(value, "unit", "") == "fr":
            return "fr"
        if type(value) is tuple:  # fit-content()
            return "max-content"
        if room is None and getattr(value, "unit", "") == "%":
            return "auto"
        return float(percentage(value, style, room or 0))

    return Track(read(least), read(most), most.value if read(most) == "fr" else 0)


def _may_shrink(child: Any, size: str) -> bool:
    """Whether an item lets its track be smaller than its content."""
    style = child.style
    if style[size] != "auto":
        return getattr(style[size], "unit", "") == "%" and isinstance(child, boxes.ReplacedBox)
    least = style[f"min_{size}"]
    return bool(style["overflow"] != "visible" if least == "auto" else least == Dimension(0, "px"))


def _height(context: Any, box: Any, child: Any, width: float) -> float:
    """In an area of this width. An item that is not stretched is given its own width first."""
    area = boxes.BlockBox.anonymous_from(box, ())
    resolve_percentages(area, box)
    area.position_x, area.position_y, area.width, area.height = 0, 0, width, "auto"
    loose = not _STRETCH & _alignment(box, child, "justify")
    if loose and child.style["width"] == "auto" and not isinstance(child, boxes.ReplacedBox):
        resolve_percentages(child, area)
        outer = min(
            max(min_content_width(context, child), width), max_content_width(context, child)
        )
        outer -= sum(getattr(child, f"margin_{side}") for side in AXES["width"])
        inner = outer - (
            around(child, "width") if child.style["box_sizing"] == "content-box" else 0
        )
        child.style["width"] = Dimension(inner, "px")
    trial = child.deepcopy()
    trial.position_x = trial.position_y = 0
    return float(block.block_level_layout(context, trial, -math.inf, None, area)[0].margin_height())


def _alignment(box: Any, child: Any, way: str) -> set[str]:
    own = child.style[f"{way}_self"]
    return set(box.style[f"{way}_items"] if "auto" in own else own)


def _column_gap(box: Any) -> float:
    gap = box.style["column_gap"]
    return 0 if gap == "normal" else float(percentage(gap, box.style, box.width))
