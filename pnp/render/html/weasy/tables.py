"""Repairs to WeasyPrint's table layout, for faces."""

from __future__ import annotations

from typing import Any

from weasyprint.css.properties import Dimension
from weasyprint.layout import block

from pnp.render.html.weasy.items import restyled
from pnp.render.html.weasy.patches import Patches

table_repairs = Patches()


@table_repairs.replaces(block, "table_layout")
def _table_layout(original: Any, context: Any, table: Any, *rest: Any) -> Any:
    """Rows share a table's spare height, which WeasyPrint leaves blank below them.

    It goes to those that have no height of their own, if there are any.
    """
    height = table.height
    if height == "auto" or not (rows := _rows(table)):
        return original(context, table, *rest)
    styles = [restyled(row) for row in rows]
    trial = table.deepcopy()
    trial.height = "auto"
    laid = original(context, trial, *rest[:-2], [], [])[0]
    if (spare := height - laid.height) > 0:
        free = [all(box.style["height"] == "auto" for box in (row, *row.children)) for row in rows]
        sizes = [row.height for row in _rows(laid)]
        weights = [max(s, 0.01) * (f or not any(free)) for s, f in zip(sizes, free, strict=True)]
        for style, size, weight in zip(styles, sizes, weights, strict=True):
            style["height"] = Dimension(size + spare * weight / sum(weights), "px")
    return original(context, table, *rest)


def _rows(table: Any) -> list[Any]:
    return [row for group in table.children for row in group.children]
