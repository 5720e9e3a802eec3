"""How a look shares a card between its picture and its words.

These are estimates, made before any font is read: the engine still fits and checks the text.
Lengths are in a look's own mm, which its `scale` turns into the card's.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.geometry.plane import PT_PER_MM
from pnp.text import markup, scripts

_POKER = (57.5, 82.9)  # the room for which the looks are drawn
_SCALES = (0.68, 1.6)  # below the first, a label's box could not hold 6 pt
_TITLE, _SUBTITLE, _STAT_ROW, _PADDING = 14, 5, 10, 6
_MOST_STAT_ROWS = 3
_LETTER, _LEADING = 0.485, 1.2  # ems
_SIZES = (14, 12, 11, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)  # pt
_LARGEST_BY_ART, _LARGEST_FLAVOR = 9.5, 10
# The words' share of the room, each with the smallest type for which it will do.
_UNDER_ART = ((0.36, 8.5), (0.46, 8), (0.56, 7.5), (0.66, 7), (0.76, 6.5), (0.86, 0))
_BESIDE_ART = ((0.52, 8), (0.62, 7), (0.74, 6.5), (0.84, 0))
_CENTRED = 130  # characters, up to which text is centred


class Words(NamedTuple):
    text: str
    flavor: str
    pictured: bool
    has_subtitle: bool
    has_stats: bool


class Sheet(NamedTuple):
    """The room on every card of a deck."""

    scale: float
    width: float
    height: float
    least: float  # the smallest size of type
    stats: int  # how many have a place
    columns: int

    @classmethod
    def of(cls, width: float, height: float, floor: float, stats: Sequence[int]) -> Sheet:
        """`stats` has the most characters that each must hold, in its label or its value."""
        by_area = math.sqrt(width * height / math.prod(_POKER))
        scale = min(max(min(by_area, min(width, height) / _POKER[0]), _SCALES[0]), _SCALES[1])
        scale = 1 if abs(scale - 1) < 0.04 else round(scale, 2)
        cell = max(10 * scale, max(stats, default=0) * floor * 0.2 + 3 * scale)
        across = max(int((width - 3 * scale) / cell), 1)
        count = min(len(stats), across * min(_MOST_STAT_ROWS, int(height / scale / 26)))
        columns = math.ceil(count / math.ceil(count / across)) if count else 1
        return cls(scale, width / scale, height / scale, floor / scale, count, columns)

    @property
    def is_wide(self) -> bool:
        return self.width > self.height * 1.15

    @property
    def stats_height(self) -> float:
        return math.ceil(self.stats / self.columns) * _STAT_ROW

    def is_crowded_by(self, characters: int) -> bool:
        """Whether so much text needs a narrow face."""
        room = self.height - _TITLE - _SUBTITLE - self.stats_height - _PADDING
        return _depth([characters], self.width - _PADDING, self.least) > room * 0.7


def printed_length(text: str) -> int:
    """In letters of average width. An icon, or a Chinese character, counts as two."""
    if text.isascii() and "{" not in text and "*" not in text:
        return len(text)
    wide = len(scripts.WIDE.findall(text)) + len(markup.icon_names(text)) * 2
    return len(markup.plain(text)) + wide


def proportions(sheet: Sheet, words: Words) -> dict[str, Any]:
    text, flavor = (
        [printed_length(line) for line in one.split("\n")] if one else []
        for one in (words.text, words.flavor)
    )
    height = sheet.height - _TITLE - sheet.stats_height * words.has_stats
    steps = (_BESIDE_ART if sheet.is_wide else _UNDER_ART) if words.pictured else ((1, 0),)
    largest = max(_LARGEST_BY_ART if words.pictured else _SIZES[0], sheet.least)
    sizes = [*(size for size in _SIZES if sheet.least < size <= largest), sheet.least]
    for share, size in ((a, b) for a, least in steps for b in sizes if b >= least):
        width = sheet.width * (share if sheet.is_wide else 1) - _PADDING
        room = height * (1 if sheet.is_wide else share) - _PADDING - _SUBTITLE * words.has_subtitle
        small = max(min(size * 0.9, _LARGEST_FLAVOR), sheet.least)
        depths = _depth(text, width, size), _depth(flavor, width, small)
        if sum(depths) <= room * (0.8 if size > _LARGEST_BY_ART else 1):
            break
    if words.pictured and not text and not flavor and not sheet.is_wide:
        share = (_PADDING + 1.5) / max(height, 20)  # for the subtitle alone
    return {
        "art_share": round((1 - share) / share, 3),
        "flavor_share": round(depths[1] / depths[0], 3) if text and flavor else 1,
        "size": round(size, 2),
        "flavor_size": round(small, 2),
        "align": "center" if sum(text) <= _CENTRED else "start",
    }


def _depth(paragraphs: Sequence[int], width: float, size: float) -> float:
    em = size / PT_PER_MM
    across = max(width / (em * _LETTER) - 2, 1)  # a line seldom ends at its edge
    return sum(max(math.ceil(length / across), 1) for length in paragraphs) * em * _LEADING
