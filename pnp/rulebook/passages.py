"""A card at the side of too few words to run round it."""

from __future__ import annotations

import math
import re
from functools import partial

from markupsafe import Markup

from pnp.geometry.plane import PT_PER_MM
from pnp.rulebook.formats import PageFormat

_LETTER, _LINE = 0.53, 1.5  # ems, about, in type that has been fitted to its pages
_LEAST = 0.8  # of the card's usual size
_GUTTER = 5  # mm
# A card of a size that pnp chose, and the paragraphs up to a block that would go below it.
# The manuscript escapes every `<` of the user's, so this matches only tags of our own.
_PASSAGE = re.compile(
    r'(<figure[^>]* class="(left|right)"[^>]* data-card="([\d.]+) ([\d.]+)"(?>.*?</figure>))\s*'
    r"((?:<p\b(?>.*?</p>)\s*)++)(?=<(?:h1|blockquote|table|figure)\b|\Z)",
    re.DOTALL,
)


def with_centered_passages(html: str, page: PageFormat) -> str:
    """Such a card shrinks towards the height of its words, and they are centred on it."""
    return _PASSAGE.sub(partial(_centered, page=page), html)


def _centered(found: re.Match[str], page: PageFormat) -> str:
    figure, side, wide, tall, words = found.groups()
    em = page.type_size / PT_PER_MM
    letters = (page.column - float(wide) - _GUTTER) / (_LETTER * em)
    paragraphs = (Markup(one).striptags() for one in words.split("</p>")[:-1])
    lines = sum(math.ceil(len(one) / letters) + 0.4 for one in paragraphs)
    share = lines * _LINE * em / float(tall)
    if share > 1.1 or "data-mark" in words.replace('class="plate icon" data-mark', ""):
        return found[0]
    card = f'<div style="--scale:{min(max(share, _LEAST), 1):.2f}">{figure}</div>'
    text = f'<div class="words">{words}</div>'
    return f'<div class="passage">{card + text if side == "left" else text + card}</div>'
