"""What the repairs to flex, grid and table layout do to an item."""

from __future__ import annotations

from typing import Any

from weasyprint.css.properties import ZERO_PIXELS

AXES = {"width": ("left", "right"), "height": ("top", "bottom")}


def restyled(item: Any) -> Any:
    """Gives it a copy of its style to change, afresh each time that it is laid out."""
    if not hasattr(item, "pnp_style"):
        item.pnp_style = item.style
    item.style = item.pnp_style.copy()
    return item.style


def align_by_margins(style: Any, size: str, alignment: str) -> None:
    """Say with `alignment` what its automatic margins say."""
    margins = [f"margin_{side}" for side in AXES[size]]
    before, after = (style[margin] == "auto" for margin in margins)
    if before or after:
        style[alignment] = ("center" if before and after else "end" if before else "start",)
        style.update((margin, ZERO_PIXELS) for margin in margins if style[margin] == "auto")


def around(item: Any, size: str) -> float:
    """Its padding and borders along one axis, once they are resolved."""
    return sum(
        getattr(item, f"padding_{side}") + getattr(item, f"border_{side}_width")
        for side in AXES[size]
    )
