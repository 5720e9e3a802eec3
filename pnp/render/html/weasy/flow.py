"""Where a book's pages may end, read from its text laid out on pages without a foot."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

from weasyprint.formatting_structure import boxes

from pnp.geometry.plane import MM_PER_PX

_AVOID = ("avoid", "avoid-page")


class Slice(NamedTuple):
    """Something that no page's end can cut: a line, a table's row, a figure. Lengths are mm."""

    top: float
    bottom: float
    starts: Element | None  # the outermost element that begins with it; none inside a paragraph
    kept: bool  # whether the style sheets keep it with the slice before
    header: float = 0  # of its table, which a new page would repeat above it
    floats: bool = False


def slices_of(box: Any) -> list[Slice]:
    """Of a page's box, in reading order, measured from its upper margin."""
    top = box.content_box_y() * MM_PER_PX
    return [
        one._replace(top=one.top - top, bottom=one.bottom - top) for one in _slices(box.children[0])
    ]


def _slices(box: Any) -> Iterator[Slice]:
    is_line = isinstance(box, boxes.LineBox)
    top = box.position_y if is_line else box.border_box_y()
    bottom = top + (box.height if is_line else box.border_height())
    whole = Slice(top * MM_PER_PX, bottom * MM_PER_PX, None if is_line else box.element, False)
    children = [one for one in getattr(box, "children", ()) if not one.is_absolutely_positioned()]
    is_whole = is_line or box.is_floated() or box.is_monolithic() or not children
    if (
        is_whole
        or isinstance(box, boxes.TableRowBox | boxes.FlexBox | boxes.GridBox)
        or (box.style["column_count"] != "auto")
    ):
        yield whole._replace(floats=box.is_floated())
        return
    inside: list[Slice] = []
    header = 0.0
    for index, child in enumerate(children):
        if not (parts := list(_slices(child))):
            continue
        if isinstance(child, boxes.LineBox):
            kept = index < box.style["orphans"] or len(children) - index < box.style["widows"]
        else:
            before = children[index - 1].style["break_after"]
            kept = child.style["break_before"] in _AVOID or (index > 0 and before in _AVOID)
        kept = (kept or parts[0].kept) and not (index == 0 and isinstance(child, boxes.LineBox))
        parts[0] = parts[0]._replace(kept=kept)
        inside += [one._replace(header=one.header + header) for one in parts]
        if getattr(child, "is_header", False):
            header = parts[-1].bottom - parts[0].top
    if box.style["break_inside"] in _AVOID:
        inside[1:] = [one._replace(kept=True) for one in inside[1:]]
    if box.element_tag not in ("html", "body", "main"):
        inside[0] = inside[0]._replace(top=whole.top, starts=whole.starts)
        inside[-1] = inside[-1]._replace(bottom=max(whole.bottom, inside[-1].bottom))
    yield from inside
