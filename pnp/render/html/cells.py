"""A value prints according to where it stands in the HTML: among the words, or inside a tag."""

from __future__ import annotations

import re

from markupsafe import escape

from pnp.expressions.traced import filled, parts_of
from pnp.model.values import original

_STYLING = re.compile(
    r"""\s(?:class|style|id|data-[\w-]+|fill|stroke)\s*=\s*(?:"[^"]*|'[^']*|[^\s"']*)\Z""", re.I
)
_ADDRESS = re.compile(r"url\([^)]*\Z")


def in_context(html: str, markup: re.Pattern[str]) -> str:
    """The output with a value's line breaks as `<br>`, and its original where it chooses a style.

    `markup` finds tags, comments and style sheets.
    """
    parts = parts_of(html)
    if all(part.value is None for part in parts):
        return html
    text, pieces, moved, length = str(html), [], [], 0
    tags = [found.span() for found in markup.finditer(text)]
    for part, end in zip(parts, [*(one.start for one in parts[1:]), len(text)], strict=True):
        piece = text[part.start : end]
        if part.value is not None:
            opened = next((start for start, stop in tags if start < part.start < stop), None)
            if opened is None:
                piece = (
                    piece
                    if _is_in_svg(text, part.start)
                    else piece.strip("\n").replace("\n", "<br>")
                )
            elif _chooses_a_style(text[opened : part.start]):
                piece = str(escape(original(part.value)))
        pieces.append(piece)
        moved.append(part._replace(start=length))
        length += len(piece)
    return filled("".join(pieces), tuple(moved))


def _is_in_svg(html: str, at: int) -> bool:
    """A <br> would end the drawing."""
    before = html[:at].lower()
    return before.rfind("<svg") > max(before.rfind("</svg"), before.rfind("<foreignobject"))


def _chooses_a_style(tag: str) -> bool:
    """`tag` runs up to the value. A picture's address may be translated, as `image@fr` is."""
    is_styling = tag[:6].lower() == "<style" or bool(_STYLING.search(tag))
    return is_styling and not _ADDRESS.search(tag)
