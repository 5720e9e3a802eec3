"""What the low-ink edition makes of a box's colours."""

from __future__ import annotations

from typing import Any

from pnp.art.styles import LOW_INK, STYLES
from pnp.assets.colors import LINE_CONTRAST, TEXT_CONTRAST, Color, contrast, on_paper

_HAIRLINE, _WIDEST_LINE = 0.2, 0.35  # mm
_PAPER = (1.0, 1.0, 1.0)
_UNSEEN = 1.05  # a fill with less contrast than this had no edge to keep
_BACKING = ("halo", "shadow")  # what stands behind text to part it from the ground


def spare(own: dict[str, Any], treatment: str) -> None:
    """Fills turn white and inks dark. With `outline`, a solid fill leaves a line at its edge."""
    if treatment not in ("outline", "clear"):
        return
    own.pop("sheen", None)
    for key in ("texture", "bevel", "lift"):
        own.pop(key, None)
    if "scenery" in own or own.get("style") in STYLES:
        own["style"] = LOW_INK
    fill: tuple[Color, ...] = own.get("fill", ())
    if "stroke" in own and own["stroke"][3]:
        own["stroke"] = on_paper(own["stroke"], LINE_CONTRAST)
        own["stroke_width"] = min(own.get("stroke_width", 0.25), _WIDEST_LINE)
    elif treatment == "outline" and fill and min(own.get("opacity", 1), *(c[3] for c in fill)) >= 1:
        darkest = max(fill, key=lambda color: contrast(color, _PAPER))
        if contrast(darkest, _PAPER) > _UNSEEN:
            own |= {"stroke": on_paper(darkest, LINE_CONTRAST), "stroke_width": _HAIRLINE}
    if fill:
        whites = tuple((*_PAPER, color[3]) for color in fill)
        own["fill"] = whites if len(set(whites)) > 1 else whites[:1]
    for key in ("color", "tint") if "icon" in own else ("color",):
        if key in own:
            own[key] = on_paper(own[key], TEXT_CONTRAST if "text" in own else LINE_CONTRAST)
    for key in (*_BACKING, "ground"):
        if key in own:
            own[key] = (*_PAPER, own[key][3])
