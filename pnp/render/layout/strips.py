"""Lines of words as strips: what is drawn in one go, each with its place in the box."""

from __future__ import annotations

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pnp.geometry.plane import Transform
from pnp.render.layout.typefaces import Fragment
from pnp.render.layout.typeset import Line, fragments_of
from pnp.text import bidi

_FONT_AND_LEVEL = attrgetter("font", "level")


class Strip(NamedTuple):
    """Text in one font and direction along a straight baseline, or one icon."""

    text: str  # as written
    parts: list[Fragment]  # from left to right
    width: float  # ems
    place: Transform  # into the box, from mm at the left end of its baseline


def straight(line: Line, em: float) -> list[Strip]:
    """In the order written."""
    groups: list[list[Fragment]] = []
    for (font, _), group in groupby(fragments_of(line), _FONT_AND_LEVEL):
        parts = list(group)
        groups += [parts] if font else ([icon] for icon in parts)
    strips, x = {}, line.x
    for index in bidi.visual_order([parts[0].level for parts in groups]):
        parts = groups[index]
        text, width = "".join([p.text for p in parts]), sum([p.width for p in parts])
        seen = parts[::-1] if parts[0].level % 2 else parts
        strips[index] = Strip(text, seen, width, Transform(1, 0, 0, 1, x, line.baseline))
        x += width * em
    return [strips[index] for index in range(len(groups))]
