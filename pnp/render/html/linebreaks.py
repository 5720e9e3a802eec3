"""A repair to WeasyPrint's line breaking.

When the words before a change of style fill a line, all but their closing space, it breaks after
the first of them and leaves that word alone on the line.
"""

from __future__ import annotations

from typing import Any

from weasyprint.layout import inline
from weasyprint.text.line_break import split_first_line


def let_spaces_hang() -> None:
    inline.split_first_line = _split_first_line


def _split_first_line(
    text: str, style: Any, context: Any, width: float | None, *rest: Any, **named: Any
) -> Any:
    line = split_first_line(text, style, context, width, *rest, **named)
    if line[2] and text.endswith(" ") and " " not in line[0].text.strip():
        _, _, broken_at, needed, *_ = split_first_line(text[:-1], style, context, None, *rest)
        if broken_at is None and width is not None and needed <= width:
            return split_first_line(text, style, context, None, *rest, **named)
    return line
