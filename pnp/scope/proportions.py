"""How a look shares a card between its picture and its words, alike on every card of a deck.

These are estimates, made before any font is read: the engine still fits and checks the text.
Lengths are in a look's own mm, which its `scale` turns into the card's.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pnp.geometry.plane import PT_PER_MM
from pnp.text import markup, scripts

_POKER = (57.5, 82.9)  # the room for which the looks are drawn
_SCALES = (0.68, 1.6)  # below the first, a label's box could not hold 6 pt
_TITLE, _SUBTITLE, _STAT_ROW, _PADDING = 14, 5, 10, 6
_LEAST_PADDING = 4.4  # above and below the fullest text together
_SUBTITLE_IN_PANEL = 3.4  # the rest of its tab overlaps the picture or the padding
_RULE = 1.4  # between text and flavour
_MOST_STAT_ROWS = 3
_ART_FOR_STATS = (0, 26, 26, 36, 36)  # what a picture needs, to have so many in its corners
_SLACK = 3  # of that, which an outlier's picture may lack
_CORNERS = 9.6  # what stats in a panel's corners take of it
_MOST_DROP = 5  # a text so far down is in the middle of such a panel, to the eye
_LOW_FLAVOR, _LOW_FLAVOR_SIZES = 7.6, (7, 8)  # the height between them for flavour; pt
LETTER, _LEADING = 0.47, 1.16  # ems
_ITALIC = 0.95  # of an upright letter's width
_RAG = 3  # letters by which a line that breaks falls short
_CAPITAL = 0.78  # ems, in a wide face or with tracking
_TAB = 0.6  # of the words' width
_TITLE_TEXT = 8.5  # of a heading's height, what its letters may take
_SIZES = (20, 18, 16, 14, 13, 12, 11, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5, 6)  # pt
_DECK_SIZES = (20, 16, 13, 11, 10, 9.5, 9, 8.5, 8, 7)
_LARGEST_BY_ART, _LARGEST_BY_SCENERY, _LARGEST_FLAVOR = 11, 12, 8.5
_SCENE = 40  # the height for which scenes are drawn
_OUTLIER = 1.5  # times the depth of text that three cards in four keep within
_ORDINARY_DEPTH = 14  # four lines, which are never an outlier
_ORDINARY_RULE = 185, 21  # characters and depth: nor is such a card
_FULL_SIZE_RULE = 160  # characters, up to which it has its deck's size of type too
_LONGEST = 0.2  # of longer cards, this share of a deck may be set a little smaller
_OUTLIER_LEAST = 7.5  # pt: an outlier's type shrinks this far before its picture gives way
_BRIEF, _BRIEF_GROWTH = 30, 1.7  # where words come first, so few characters are so much larger
_MISJUDGED = 1.12  # how much longer than its estimate a text may prove
_COMPARED_AT = 8  # pt
_CENTRED = (100, 200)  # characters of the median and the longest text, up to which all are centred

# The words' share of the room, each with the smallest type for which it will do.
_Steps = Sequence[tuple[float, float]]
_UNDER_ART = (
    (0.3, 10), (0.37, 9), (0.41, 8.5), (0.46, 8), (0.48, 8), (0.52, 8), (0.58, 8),
    (0.66, 7), (0.76, 7), (0.84, 6), (0.92, 0),
)  # fmt: skip
_BESIDE_ART = ((0.52, 8), (0.62, 7), (0.74, 6.5), (0.84, 0))
# Scenery means nothing, so it stays only while the type is large.
_UNDER_SCENERY = ((0.36, 10), (0.44, 9), (0.56, 8), (0.72, 8), (1, 0))
_BESIDE_SCENERY = ((0.55, 9), (0.66, 8), (1, 0))
_LARGE = ((0.6, 13), (0.66, 9), (0.8, 8))
_LARGE_BY_ART = ((0.5, 10), (0.6, 9), (0.66, 9), (0.8, 8))
_ALONE = ((1, 0),)


class Words(NamedTuple):
    """What one card has to set. A text is the printed length of each of its paragraphs."""

    text: tuple[int, ...]
    flavor: tuple[int, ...]
    pictured: bool
    has_title: bool
    subtitle: int
    has_headline: bool
    stats: int

    @property
    def is_worded(self) -> bool:
        return bool(self.text or self.flavor or self.has_headline)


class Setting(NamedTuple):
    share: float  # of the room, for the words; with 1 there is no picture
    size: float

    @property
    def smaller(self) -> Setting:
        """For a deck's longest cards. Large type has more to give."""
        return self._replace(size=self.size - (2 if self.size >= 10 else 1))


class Space(NamedTuple):
    """The room on every card of a deck."""

    scale: float
    width: float
    height: float
    least: float  # the smallest size of type
    stats: int  # how many have a place on one card
    columns: int
    between: float = 0  # the width between stats, if they stand in the corners of the words

    @classmethod
    def of(
        cls, width: float, height: float, floor: float, stats: Sequence[tuple[int, int]], most: int
    ) -> Space:
        """`stats` has the length of each label and longest value. No card has more than `most`."""
        by_area = math.sqrt(width * height / math.prod(_POKER))
        scale = min(max(min(by_area, min(width, height) / _POKER[0]), _SCALES[0]), _SCALES[1])
        scale = 1 if abs(scale - 1) < 0.04 else round(scale, 2)
        needs = (max(label * 0.185 * floor, value * 0.23 * floor) for label, value in stats)
        cell = max(10.5 * scale, max(needs, default=0) + 2.2 * scale)
        across = max(int((width - scale) / cell), 1)
        count = min(most, across * min(_MOST_STAT_ROWS, int(height / scale / 26)))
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
        return self.height_of(self.stats)

    def height_of(self, stats: int) -> float:
        return 0 if self.between else math.ceil(stats / self.columns) * _STAT_ROW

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

    def cornered(self, label: float) -> Space:
        """With one or two stats in the words' lower corners, if the card is upright."""
        is_possible = 0 < self.stats <= 2 and self._is_upright
        return self._replace(between=round(self.width - 2 * label - 2, 1)) if is_possible else self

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


def paragraphs(text: str) -> tuple[int, ...]:
    return tuple(printed_length(line) for line in text.split("\n")) if text else ()


class Proportions:
    """One picture's size, size of type and alignment for a deck. Only an outlier departs from them.

    `letter` is the average width of one, in ems. With `large`, the words come before the picture.
    With `corners`, a few stats that `space` has in a row stand on the picture, if it is large.
    """

    def __init__(
        self,
        space: Space,
        cards: Sequence[Words],
        letter: float,
        *,
        scenery: bool,
        large: bool,
        corners: bool = False,
    ) -> None:
        pictured = any(card.pictured for card in cards)
        self._space, self._letter, self._large = space, letter, large
        self._known: dict[tuple[Words, bool], dict[str, Any]] = {}
        self._scenery = scenery or pictured  # a card that lacks its picture keeps the room for one
        titled = any(card.has_title for card in cards)
        self._height = space.height - _TITLE * titled - space.stats_height
        regular = self._without_outliers([self._footed(card) for card in cards if card.is_worded])
        # Few steps, far apart: a deck that moves to another must all be printed again.
        settings = self._settings(pictured=pictured)
        coarse = [one for one in settings if one.size in _DECK_SIZES or one.size == space.least]
        longest = len(regular) - int(_LONGEST * len(regular))
        roomy = [one for one in coarse if self._all_fit(regular[longest:], one.smaller)]
        ordinary = [card for card in regular[longest:] if self._is_ordinary(card)]
        roomy = [one for one in roomy if self._all_fit(ordinary, one._replace(size=one.size - 1))]
        alike = [*regular[:longest], *(c for c in ordinary if sum(c.text) <= _FULL_SIZE_RULE)]
        self._common = self._first_to_fit(roomy or coarse[-1:], alike)
        lengths = sorted(sum(card.text) * len(card.text) for card in regular) or [0]
        is_short = lengths[len(lengths) // 2] <= _CENTRED[0] and lengths[-1] <= _CENTRED[1]
        self._align = "center" if is_short else "start"
        self._rowless: Proportions | None = None
        if corners and not space.between and 0 < space.stats < len(_ART_FOR_STATS):
            bare = [card._replace(stats=0) for card in cards]
            rowless = Proportions(
                space._replace(stats=0), bare, letter, scenery=scenery, large=large
            )
            self._rowless = rowless if rowless._art >= _ART_FOR_STATS[space.stats] else None

    @property
    def _art(self) -> float:
        """The side of the usual picture that the words shorten."""
        whole = self._space.width if self._space.is_wide else self._height
        return whole * (1 - self._common.share)

    def of(self, card: Words, *, has_picture_room: bool = True) -> Mapping[str, Any]:
        if (key := (card, has_picture_room)) not in self._known:
            self._known[key] = self._worked_out(card, has_picture_room)
        return self._known[key]

    def _worked_out(self, card: Words, has_picture_room: bool) -> dict[str, Any]:
        space, common = self._space, self._common
        if self._rowless and has_picture_room:
            shares = self._rowless._worked_out(card._replace(stats=0), has_picture_room)
            art = shares["art_scale"] * _SCENE * shares["window"]
            if not card.stats or art >= _ART_FOR_STATS[space.stats] - _SLACK:
                return shares | {"corner_stats": "picture" if card.stats else ""}
        footed = self._footed(card)
        has_foot = has_picture_room and footed != card and self._fits(footed, common.smaller)
        card = footed if has_foot else card
        settings = self._settings(pictured=card.pictured)
        if not has_picture_room or not (card.pictured or self._scenery):
            settings = [Setting(1, size) for size in self._sizes(common.size)]
        else:
            sizes = self._sizes(common.size)
            kept = [Setting(common.share, size) for size in sizes if size >= _OUTLIER_LEAST]
            wider = (one for one in settings if one.share >= common.share and one.size in sizes)
            settings = [common, *kept, *wider]
        setting = self._first_to_fit(settings, [card])
        width, room = self._room(card, setting.share)
        beside, window = space.is_wide and card.is_worded, setting.share < 1 or not card.is_worded
        if not card.is_worded:
            room = max((_SUBTITLE + 2) * bool(card.subtitle), self._corners(card) * 1.4)
        has_low_flavor, flavor_size = self._has_low_flavor(card), self._flavor_size(setting.size)
        if has_low_flavor:
            flavor_size = max(min(flavor_size, _LOW_FLAVOR_SIZES[1]), space.least)
        is_under = window and not beside
        height = self._free_height(card)
        art = min(space.width - width, height) if beside else height - room
        return {
            "window": window,
            "flow": "row" if beside else "column",
            "words_width": round(width, 1) if window and beside else "",
            "words_height": round(room, 1) if is_under else "",
            "titled_height": round(room + _TITLE * card.has_title, 1) if is_under else "",
            "stats_height": space.height_of(card.stats),
            "foot": has_foot,
            "corner_stats": "panel" if space.between and card.stats else "",
            "between": space.between,
            "low_flavor": has_low_flavor,
            "drop": round(self._drop(card, setting), 1),
            "art_scale": round(min(max(art / _SCENE, 0.3), 1.25), 2),
            "size": round(self._rule_size(card, setting), 2),
            "flavor_size": round(flavor_size, 2),
            "text_height": "auto" if card.flavor and not has_low_flavor else "",
            "align": self._align,
        }

    def _settings(self, *, pictured: bool) -> list[Setting]:
        """From the largest picture to the smallest, and for each from the largest type down."""
        beside = self._space.is_wide
        steps: _Steps = _BESIDE_SCENERY if beside else _UNDER_SCENERY
        largest: float = _LARGEST_BY_SCENERY
        if pictured:
            steps, largest = _BESIDE_ART if beside else _UNDER_ART, _LARGEST_BY_ART
        if self._large:
            steps, largest = (*(_LARGE_BY_ART if pictured else _LARGE), steps[-1]), _SIZES[0]
        if not (pictured or self._scenery):
            steps = _ALONE
        sizes = self._sizes(largest)
        return [Setting(share, size) for share, least in steps for size in sizes if size >= least]

    def _sizes(self, largest: float) -> list[float]:
        least = self._space.least
        return [*(size for size in _SIZES if least < size <= largest), least]

    def _footed(self, card: Words) -> Words:
        """A card that lacks the deck's one row of stats keeps the room for it."""
        has_one_row = 0 < self._space.stats <= self._space.columns and not self._space.between
        return card._replace(stats=card.stats or 1) if has_one_row else card

    def _without_outliers(self, cards: Sequence[Words]) -> list[Words]:
        """From the least text to the most."""
        depths = {card: self._compared_depth(card) for card in set(cards)}
        ranked = sorted(cards, key=lambda card: (depths[card], card))
        most = _OUTLIER * depths[ranked[math.ceil(len(ranked) * 0.75) - 1]] if ranked else 0
        most = max(most, _ORDINARY_DEPTH)
        return [card for card in ranked if depths[card] <= most or self._is_ordinary(card)]

    def _compared_depth(self, card: Words) -> float:
        width = (self._space.width - _PADDING) * self._letter / LETTER + _PADDING  # in any font
        return self._depth(card, _COMPARED_AT, width)

    def _is_ordinary(self, card: Words) -> bool:
        characters, depth = _ORDINARY_RULE
        is_short = sum(card.text) <= characters and not self._large
        return is_short and self._compared_depth(card) <= depth

    def _first_to_fit(self, settings: Sequence[Setting], cards: Sequence[Words]) -> Setting:
        return next((one for one in settings if self._all_fit(cards, one)), settings[-1])

    def _all_fit(self, cards: Sequence[Words], setting: Setting) -> bool:
        return all(self._fits(card, setting) for card in dict.fromkeys(reversed(cards)))

    def _fits(self, card: Words, setting: Setting) -> bool:
        # Large type needs air, and the smallest cannot shrink if the estimate is short.
        is_large, is_least = setting.size > _LARGEST_BY_ART, setting.size == self._space.least
        padding = _PADDING if is_large or is_least else _LEAST_PADDING
        filled = 0.85 if is_large else 0.9 if is_least else 1
        return self._fills(card, setting, padding) <= filled

    def _fills(self, card: Words, setting: Setting, padding: float) -> float:
        """The share of its panel that a card's text takes."""
        width, room = self._room(card, setting.share)
        foot = max(_SUBTITLE_IN_PANEL * bool(card.subtitle), self._corners(card))
        free = room - padding - foot - _RULE * bool(card.text and card.flavor)
        card = card._replace(flavor=()) if self._has_low_flavor(card) else card
        return self._depth(card, setting.size, width) / free if free > 0 else math.inf

    def _rule_size(self, card: Words, setting: Setting) -> float:
        """Where words come before the picture, all rules of a few words have one larger size."""
        larger = setting._replace(size=min(round(self._common.size * _BRIEF_GROWTH), _SIZES[0]))
        is_brief = len(card.text) == 1 and card.text[0] <= _BRIEF and not card.has_headline
        fits = self._large and is_brief and self._fills(card, larger, _LEAST_PADDING) <= 1
        return larger.size if fits else setting.size

    def _drop(self, card: Words, setting: Setting) -> float:
        """The room to leave above a text, which centres it in a panel whose corners have stats."""
        if card.flavor or card.has_headline or not (card.text and self._space.between):
            return 0
        width, room = self._room(card, setting.share)
        longer = card._replace(text=tuple(round(length * _MISJUDGED) for length in card.text))
        spare = room - _LEAST_PADDING - _CORNERS - self._depth(longer, setting.size, width)
        return min(max(spare, 0), _MOST_DROP)

    def _corners(self, card: Words) -> float:
        return _CORNERS if self._space.between and (card.stats or self._has_low_flavor(card)) else 0

    def _has_low_flavor(self, card: Words) -> bool:
        """Whether its flavour is short enough to stand between the places of the deck's stats."""
        if not (self._space.between and card.text and card.flavor):
            return False
        size = max(_LOW_FLAVOR_SIZES[0], self._space.least)
        depth = _depth(card.flavor, size, self._space.between, self._letter * _ITALIC)
        return depth / _LEADING <= _LOW_FLAVOR

    def _room(self, card: Words, share: float) -> tuple[float, float]:
        """The words' width and height. They have what this card does not use for stats."""
        if self._space.is_wide:
            return self._space.width * share, self._free_height(card)
        return self._space.width, self._free_height(card) - self._height * (1 - share)

    def _free_height(self, card: Words) -> float:
        return self._space.height - _TITLE * card.has_title - self._space.height_of(card.stats)

    def _flavor_size(self, size: float) -> float:
        return max(min(size * 0.88, _LARGEST_FLAVOR), self._space.least)

    def _depth(self, card: Words, size: float, width: float) -> float:
        parts = ((card.text, size), (card.flavor, self._flavor_size(size)))
        return sum(_depth(*part, width - _PADDING, self._letter) for part in parts)


def _depth(lengths: Sequence[int], size: float, width: float, letter: float) -> float:
    em = size / PT_PER_MM
    across = max(width / (em * letter) - _RAG, 1)
    lines = sum(max(math.ceil((length - _RAG) / across), 1) for length in lengths)
    return lines * em * _LEADING
