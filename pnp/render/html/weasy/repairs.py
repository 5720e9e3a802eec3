"""Repairs to WeasyPrint, where what it prints would be wrong."""

from __future__ import annotations

import math
from typing import Any

from weasyprint.layout import inline
from weasyprint.matrix import Matrix
from weasyprint.pdf import fonts as pdf_fonts
from weasyprint.pdf.stream import Stream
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


@repairs.replaces(Stream, "add_pattern")
def _add_pattern(plain: Any, stream: Any, *arguments: Any) -> Any:
    """Measure a pattern's cell in the page's units.

    An SVG gradient's cell is one unit wide and much enlarged, and Poppler may leave that blank.
    """
    *lengths, matrix = arguments  # x and y of the corner, the size and the step
    a, b, c, d, _, _ = matrix.values
    across, down = max(math.hypot(a, b), 1), max(math.hypot(c, d), 1)
    lengths = [length * scale for length, scale in zip(lengths, (across, down) * 3, strict=True)]
    pattern = plain(stream, *lengths, Matrix(a=1 / across, d=1 / down) @ matrix)
    pattern.stream.append(f"{across:f} 0 0 {down:f} 0 0 cm")
    return pattern
