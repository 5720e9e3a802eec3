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
_RULE = 2  # between text and flavour
_ROOMY_STAT_ROW, _MOST_STAT_ROWS = 12, 3
LETTER, _LEADING = 0.47, 1.2  # ems
_CAPITAL = 0.78  # ems, in a wide face or with tracking
_TAB = 0.6  # of the words' width
_TITLE_TEXT = 8.5  # of a heading's height, what its letters may take
_SIZES = (14, 12, 11, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)  # pt
_LARGEST_BY_ART, _LARGEST_FLAVOR = 9.5, 10
# The words' share of the room, each with the smallest type for which it will do.
_UNDER_ART = (
    (0.36, 8.5),
    (0.46, 8),
    (0.56, 7.5),
    (0.66, 7),
    (0.76, 6.5),
    (0.84, 6),
    (0.88, 6),
    (0.92, 0),
)
_BESIDE_ART = ((0.52, 8), (0.62, 7), (0.74, 6.5), (0.84, 0))
# A card with no picture has the look's own scenery, as long as that leaves its type large.
_UNDER_SCENERY = ((0.46, 11), (0.6, 10), (0.72, 9), (1, 0))
_BESIDE_SCENERY = ((0.55, 11), (0.66, 9), (1, 0))
_SCENE = 40  # the height for which scenes are drawn
_CENTRED = 130  # characters of one paragraph, up to which it is centred; fewer, for several


class Words(NamedTuple):
    text: str
    flavor: str
    pictured: bool
    has_title: bool
    has_subtitle: bool
    has_headline: bool
    has_stats: bool


class Space(NamedTuple):
    """The room on every card of a deck."""

    scale: float
    width: float
    height: float
    least: float  # the smallest size of type
    stats: int  # how many have a place
    columns: int
    has_scenery: bool = True
    stat_row: float = _STAT_ROW

    @classmethod
    def of(
        cls, width: float, height: float, floor: float, stats: Sequence[tuple[int, int]]
    ) -> Space:
        """`stats` has the characters of each one's label, and of its longest value."""
        by_area = math.sqrt(width * height / math.prod(_POKER))
        scale = min(max(min(by_area, min(width, height) / _POKER[0]), _SCALES[0]), _SCALES[1])
        scale = 1 if abs(scale - 1) < 0.04 else round(scale, 2)
        needs = (max(label * 0.185 * floor, value * 0.23 * floor) for label, value in stats)
        cell = max(10.5 * scale, max(needs, default=0) + 2.2 * scale)
        across = max(int((width - scale) / cell), 1)
        count = min(len(stats), across * min(_MOST_STAT_ROWS, int(height / scale / 26)))
        columns = math.ceil(count / math.ceil(count / across)) if count else 1
        return cls(scale, width / scale, height / scale, floor / scale, count, columns)

    @property
    def is_wide(self) -> bool:
        """Whether a picture is better beside the words than over them."""
        return (
            self.width > (self.height - _TITLE - self.stats_height) * 1.5 and not self._is_upright
        )

    @property
    def _is_upright(self) -> bool:
        return self.height > self.width * 1.2

    @property
    def stats_height(self) -> float:
        return math.ceil(self.stats / self.columns) * self.stat_row

    @property
    def longest_subtitle(self) -> float:
        """The characters that any look's tab can hold."""
        width = self.width * (_BESIDE_ART[0][0] if self.is_wide else 1)
        return width * _TAB / (self.least * _CAPITAL / PT_PER_MM)

    def is_too_narrow_for(self, title: str, beside: float) -> bool:
        """Whether a wide face could not set this title in what `beside` leaves of the heading."""
        across = (self.width - beside - 2 * _PADDING) / (self.least * _CAPITAL / PT_PER_MM)
        lines = int(_TITLE_TEXT / (self.least / PT_PER_MM))
        return len(title) > across * lines * 0.8 or any(len(w) > across for w in title.split())

    def eased(self) -> Space:
        """With larger stats, if they are one row on an upright card."""
        is_roomy = self.stats == self.columns and self._is_upright
        return self._replace(stat_row=_ROOMY_STAT_ROW) if is_roomy else self

    def is_crowded_by(self, characters: int, letter: float) -> bool:
        """Whether so much text needs a narrow face."""
        room = self.height - _TITLE - _SUBTITLE - self.stats_height - _PADDING
        return _depth([characters], self.least, self.width - _PADDING, letter) > room * 0.68


def printed_length(text: str) -> int:
    """In letters of average width. An icon, or a Chinese character, counts as two."""
    if text.isascii() and "{" not in text and "*" not in text:
        return len(text)
    wide = len(scripts.WIDE.findall(text)) + len(markup.icon_names(text)) * 2
    return len(markup.plain(text)) + wide


def proportions(space: Space, words: Words, letter: float) -> dict[str, Any]:
    """`letter` is the average width of one, in ems."""
    text, flavor = (
        [printed_length(line) for line in one.split("\n")] if one else []
        for one in (words.text, words.flavor)
    )
    is_worded = bool(text or flavor or words.has_headline)
    beside = space.is_wide and is_worded
    height = space.height - _TITLE * words.has_title - space.stats_height * words.has_stats
    steps: Sequence[tuple[float, float]]
    if words.pictured:
        steps = _BESIDE_ART if beside else _UNDER_ART
    elif space.has_scenery:
        steps = _BESIDE_SCENERY if beside else _UNDER_SCENERY
    else:
        steps = ((1, 0),)
    largest = max(_LARGEST_BY_ART if words.pictured else _SIZES[0], space.least)
    sizes = [*(size for size in _SIZES if space.least < size <= largest), space.least]
    for share, size in ((a, b) for a, least in steps for b in sizes if b >= least):
        width = space.width * (share if beside else 1)
        room = height * (1 if beside else share)
        small = max(min(size * 0.9, _LARGEST_FLAVOR), space.least)
        depth = sum(
            _depth(*one, width - _PADDING, letter) for one in ((text, size), (flavor, small))
        )
        free = room - _PADDING - _SUBTITLE * words.has_subtitle - _RULE * bool(text and flavor)
        # Large type needs air, and the smallest cannot shrink if the estimate is short.
        if depth <= free * (0.8 if size > _LARGEST_BY_ART else 0.9 if size == space.least else 1):
            break
    if not is_worded:
        share, room = 0, (_SUBTITLE + 2) * words.has_subtitle
    window = share < 1
    is_under = window and not beside
    art = min(space.width - width, height) if beside else height - room
    return {
        "window": window,
        "flow": "row" if beside else "column",
        "words_width": round(width, 1) if window and beside else "",
        "words_height": round(room, 1) if is_under else "",
        "titled_height": round(room + _TITLE * words.has_title, 1) if is_under else "",
        "art_scale": round(min(max(art / _SCENE, 0.3), 1.25), 2),
        "size": round(size, 2),
        "flavor_size": round(small, 2),
        "text_height": "auto" if flavor else "",
        "align": "center" if sum(text) * len(text) <= _CENTRED else "start",
    }


def _depth(paragraphs: Sequence[int], size: float, width: float, letter: float) -> float:
    em = size / PT_PER_MM
    across = max(width / (em * letter) - 2, 1)  # a line seldom ends at its edge
    return sum(max(math.ceil(length / across), 1) for length in paragraphs) * em * _LEADING
