"""Laying a face out as a browser does in a window of its trim size, with the bleed around it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import weasyprint
from weasyprint import css, html
from weasyprint.css.properties import Dimension
from weasyprint.css.targets import TargetCollector
from weasyprint.formatting_structure import boxes
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.layout import LayoutContext
from weasyprint.layout.absolute import absolute_layout
from weasyprint.layout.background import layout_backgrounds
from weasyprint.layout.block import block_level_layout
from weasyprint.layout.percent import percentage, resolve_percentages

from pnp.diagnostics import Problem
from pnp.geometry.plane import MM_PER_PX
from pnp.render.html.weasy.bleed import extend_canvas, lower_grounds
from pnp.render.html.weasy.cascade import Cascade
from pnp.render.html.weasy.flexes import flex_repairs
from pnp.render.html.weasy.grids import grid_repairs
from pnp.render.html.weasy.tables import table_repairs

_FOOT = 1e7  # px: WeasyPrint drops what lies past a page's foot, so none is in reach


class Window:
    """For faces of one size that have the same style sheets."""

    def __init__(
        self,
        head: Element,
        size: tuple[float, float, float],
        *,
        base: Any,
        base_url: str,
        fonts: Any,
        fetcher: Any,
        picture: Callable[[str], Any],
        complaints: Callable[[], int],
        color_profiles: dict[str, Any],
    ) -> None:
        """`head` holds the style sheets. `size` is the width, height and bleed, in mm."""
        self._width, self._height, self._bleed = (length / MM_PER_PX for length in size)
        self._base_url, self._fonts = base_url, fonts
        self._image = partial(lambda url, **_: picture(url), url_fetcher=fetcher)
        self._counters = html.UA_COUNTER_STYLE.copy()
        own = css.find_stylesheets(
            cssselect2.ElementWrapper.from_html_root(head),
            *("print", fetcher, base_url, fonts, self._counters, color_profiles, [], []),
        )
        self._cascade = Cascade(
            [(base, "user", None), *((sheet, "author", None) for sheet in own)],
            fonts,
            base_url,
            (self._width, self._height),
            complaints,
        )

    def lay_out(self, root: Element) -> Any:
        """A weasyprint.Page for a parsed `<html>` element. Raises Problem."""
        styles = self._cascade.styles(root, self._fill)
        targets = TargetCollector()
        context = LayoutContext(styles, self._image, self._fonts, self._counters, targets)
        context.current_page, context.page_bottom = 1, _FOOT
        images = context.get_image_from_uri
        with flex_repairs.applied():
            root_box = build_formatting_structure(
                root, styles, images, self._base_url, targets, self._counters, []
            )
        page = self._page(self._cascade.page_style(styles(root)))
        context.current_footnote_area = boxes.FootnoteAreaBox(page, page.style.anonymous_style)
        resolve_percentages(context.current_footnote_area, page)
        context.current_footnote_area.height = 0
        root_box.position_x = root_box.position_y = self._bleed
        with flex_repairs.applied(), grid_repairs.applied(), table_repairs.applied():
            root_box = _flow(context, root_box, page)
        page.children = (root_box,)
        layout_backgrounds(page, images)
        extend_canvas(page)
        lower_grounds(page)
        laid = weasyprint.Page(page)
        laid.links = [link for link in laid.links if link[0] != "internal"]  # it has no anchors
        return laid

    def _page(self, style: Any) -> Any:
        """Its content box is the trim, and its margins are the bleed."""
        page = boxes.PageBox(None, style)
        resolve_percentages(page, (self._width, self._height))
        page.position_x = page.position_y = 0
        page.width, page.height = self._width, self._height
        page.margin_top = page.margin_right = page.margin_bottom = page.margin_left = self._bleed
        return page

    def _fill(self, element: Element, style: Any) -> None:
        """`<html>` and `<body>` are as tall as the window unless they say, and clip no bleed."""
        style["overflow"] = "visible"
        if style["display"] == ("block", "flow") and style["margin_top"] == Dimension(0, "px"):
            style["display"] = ("block", "flow-root")  # or a child's margin would push it down
        if style["height"] != "auto":
            return
        sides = ["margin_top", "margin_bottom"]
        borders = 0
        if style["box_sizing"] == "content-box":
            sides += ["padding_top", "padding_bottom"]
            borders = style["border_top_width"] + style["border_bottom_width"]
        lengths = (percentage(style[side], style, self._width) for side in sides)
        around = borders + sum(length for length in lengths if length != "auto")
        room = self._height
        if element.tag == "body":
            room = percentage(style.parent_style["height"], style.parent_style, room)
        style["height"] = Dimension(max(room - around, 0), "px")


def _flow(context: Any, root_box: Any, page: Any) -> Any:
    positioned: list[Any] = []
    context.create_block_formatting_context()
    root_box, rest, *_ = block_level_layout(
        context, root_box, 0, None, page, True, positioned, positioned, []
    )
    for placeholder in positioned:  # it grows, as fixed boxes are met inside absolute ones
        absolute_layout(context, placeholder, page, positioned, 0, None)
    if rest or context.broken_out_of_flow:
        raise Problem("template-error", "part of this face cannot be laid out on one page")
    return root_box
