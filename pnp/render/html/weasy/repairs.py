"""Repairs to WeasyPrint, where what it prints would be wrong."""

from __future__ import annotations

from typing import Any

from weasyprint.layout import inline
from weasyprint.pdf import fonts as pdf_fonts
from weasyprint.text import fonts as text_fonts

from pnp.render.html.weasy.patches import Patches

repairs = Patches()


@repairs.replaces(pdf_fonts, "TTFont")
@repairs.replaces(text_fonts, "TTFont")
def _undated_font(plain: Any, *arguments: Any, **named: Any) -> Any:
    """fontTools would stamp a font with the time at which it is subset."""
    return plain(*arguments, **named, recalcTimestamp=False)


@repairs.replaces(inline, "split_first_line")
def _split_first_line(
    split_first_line: Any,
    text: str,
    style: Any,
    context: Any,
    width: float | None,
    *rest: Any,
    **named: Any,
) -> Any:
    """Keep words together that fill a line, all but the space before a change of style.

    WeasyPrint breaks after the first of them, and leaves it alone on its line.
    """
    line = split_first_line(text, style, context, width, *rest, **named)
    if line[2] and text.endswith(" ") and " " not in line[0].text.strip():
        _, _, broken_at, needed, *_ = split_first_line(text[:-1], style, context, None, *rest)
        if broken_at is None and width is not None and needed <= width:
            return split_first_line(text, style, context, None, *rest, **named)
    return line
