"""Choosing where the pages end, so that each is full and together they fill whole sheets.

A plan weighs every page at once. Pictures grow or shrink to take up what the text leaves, and
the gaps between blocks share the rest. Lengths are in mm, down one endless page.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

# The costs that a plan weighs. A page that is a tenth empty costs 0.24, and a quarter empty 4.5.
_PAGE = 0.5  # of paper, used or spare
_SPARE = 2.2  # more for a page that the rules leave to notes
_PICTURED_PAGE, _PICTURED_SPARE = 1.1, 6  # the same, where pictures can fill any room
_SHRUNK, _PICTURED_SHRUNK = 7, 3  # for a picture shrunk to nothing, and where there are many
_PADDED = 0.6  # for ornament at its largest, so that pages share out the room
_TAILPIECE, _TALL_TAILPIECE = 0.1, 14  # for a picture at a page's foot; more if it took the page
_RESIZED = 1  # for type of twice the size
_LEAST_PICTURE = 0.74  # of its usual size
_SHORT_END = 0.45  # of the page: the rules' last may be this empty at no cost


class Spacing(NamedTuple):
    size: float  # of the form's type size
    leading: float

    @property
    def stretch(self) -> float:
        """About how many times its usual length the text becomes."""
        return float(self.size**1.3 * self.leading / USUAL.leading)

    @property
    def cost(self) -> float:
        return _RESIZED * abs(self.size - 1) * (10 if self.size < 1 else 1)


USUAL = Spacing(1, 1.36)
SPACINGS = (
    Spacing(0.92, 1.25),
    Spacing(0.95, 1.29),
    Spacing(0.98, 1.33),
    USUAL,
    *(Spacing(size / 100, 1.36 + (size - 100) / 300) for size in range(103, 128, 3)),
)


class Block(NamedTuple):
    """What lies between two places at which a page may end."""

    gap: float  # above it, unless it starts a page
    height: float
    cost: float = 0  # of starting a page with it
    header: float = 0  # added above it if it starts a page
    forced: bool = False  # the author starts a page with it
    runs_on: bool = False  # it is inside a paragraph, and starts a page only if the last is full
    give: float = 0  # how much wider its gap may become
    picture: float = 0  # how much of its height may be scaled
    growth: float = 0  # how much that may add
    filler: float = 0  # how much its ornament may add, once the pictures have grown


class Page(NamedTuple):
    start: int
    end: int  # the block after its last
    grown: float = 0  # the share of their growth that its pictures take
    shrunk: float = 0  # the share of their size that they lose
    spread: float = 0  # the share of their give that its gaps take
    padded: float = 0  # the share of its filler that it takes
    empty: float = 0  # the share of the page that is still left
    tailpiece: float = 0  # the share that is left to a picture, with its filler


class Plan(NamedTuple):
    cost: float
    pages: tuple[Page, ...]


def stretched(blocks: Sequence[Block], spacing: Spacing) -> list[Block]:
    """A guess at blocks of the usual spacing in another, for choosing which to set."""
    return [
        one._replace(
            gap=one.gap * spacing.size,
            height=one.picture + (one.height - one.picture) * spacing.stretch,
        )
        for one in blocks
    ]


def plan_pages(
    blocks: Sequence[Block], depth: float, covers: int, tailpiece: float = math.inf
) -> Plan | None:
    """The plan of least cost. None if some block is taller than a page.

    A picture fills the foot of any page that leaves it the height `tailpiece`.
    """
    # The best way to reach each block, for each count of pages past a whole sheet.
    best: list[dict[int, Plan]] = [{} for _ in range(len(blocks) + 1)]
    best[0][covers % 4] = Plan(0, ())
    paper, unused, shrunk = _PAGE, _SPARE, _SHRUNK
    if tailpiece < math.inf:
        paper, unused, shrunk = _PICTURED_PAGE, _PICTURED_SPARE, _PICTURED_SHRUNK
    for start in range(len(blocks)):
        for page in _pages_from(blocks, start, depth, tailpiece) if best[start] else ():
            is_last = page.end == len(blocks)
            for count, before in best[start].items():
                spare = -(count + 1) % 4 if is_last else 0
                empty = max(page.empty - _SHORT_END, 0) if is_last and not spare else page.empty
                cost = before.cost + paper + spare * (paper + unused) + _emptiness(empty, is_last)
                cost += shrunk * page.shrunk + _PADDED * page.padded**2
                tall = _TALL_TAILPIECE * page.tailpiece**3 * (0.5 if is_last else 1)
                cost += page.tailpiece and _TAILPIECE + tall
                cost += 0 if is_last else blocks[page.end].cost
                rival = best[page.end].get((count + 1) % 4)
                if not rival or cost < rival.cost:
                    best[page.end][(count + 1) % 4] = Plan(cost, (*before.pages, page))
    return min(best[-1].values(), default=None)


def _emptiness(share: float, is_last: bool) -> float:
    past_a_quarter = 3 + 6 * (share - 0.24) if share > 0.24 else 0
    return (24 * min(share, 0.25) ** 2 + past_a_quarter) * (0.5 if is_last else 1)


def _pages_from(blocks: Sequence[Block], start: int, depth: float, tailpiece: float) -> list[Page]:
    pages, room = [], depth - blocks[start].header + blocks[start].gap
    give, picture, growth, filler = -blocks[start].give, 0.0, 0.0, 0.0
    for end in range(start + 1, len(blocks) + 1):
        last, after = blocks[end - 1], blocks[end] if end < len(blocks) else None
        room -= last.gap + last.height
        give, picture, growth = give + last.give, picture + last.picture, growth + last.growth
        filler += last.filler
        if -room > (1 - _LEAST_PICTURE) * picture:
            break
        if after and after.runs_on:
            if 0 <= room < after.gap + after.height:
                pages.append(Page(start, end, empty=room / depth))
        elif room < 0:
            pages.append(Page(start, end, shrunk=-room / picture))
        elif room - growth - filler >= tailpiece:
            left = (room - growth) / depth
            pages.append(Page(start, end, grown=1, padded=float(filler > 0), tailpiece=left))
        else:
            if room - filler >= tailpiece:  # its pictures may leave room for one more
                share = (room - filler - tailpiece) / growth
                left = (tailpiece + filler) / depth
                pages.append(Page(start, end, share, padded=float(filler > 0), tailpiece=left))
            grown = min(room, growth)
            padded = min(room - grown, filler)
            left = room - grown - padded
            spread = min(left, give if after else give / 2)
            grown, padded = grown / (growth or math.inf), padded / (filler or math.inf)
            shares = grown, 0, spread / (give or math.inf), padded
            pages.append(Page(start, end, *shares, (left - 0.7 * spread) / depth))
        if after and after.forced:
            break
    return pages
