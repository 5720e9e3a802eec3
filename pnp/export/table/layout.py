"""Where everything lies, in the pixels of a table. All but dice are to one scale.

From the top come the credits, the seats, the decks and small things, then the boards with room to
play round them, and the hand.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.diagnostics import Hint, Problem
from pnp.export.table.contents import Group, Stack
from pnp.geometry.plane import Rect
from pnp.model.game import Players

TABLE = Rect(0, 0, 1600, 1000)
RIM = 4  # of a holder, round its cards

_AREA = TABLE.grown(-10)
_GAP, _NEAR = 20, 6  # between groups, and within one
_HANDLE = 16  # between piles, whose counts stand out from their corners
_BUTTON, _NARROWEST = 36, 72  # a button's height; a holder's width
_LETTER, _LONGEST_CAPTION = 9, 220
_LARGEST, _SMALLEST, _STEP = 1.8, 0.25, 0.96  # pixels to a mm; a poker card is 160 high at most
_MOST_COVERED = 0.55  # of the room between the seats and the hand
_USUAL_SEATS, _OPEN_SEATS, _MOST_SEATS = 4, 6, 16


class Site(NamedTuple):
    """The room that a site's own widgets take."""

    seat: tuple[int, int]
    caption: int  # the height of one
    credits: int


class Placed(NamedTuple):
    stack: Stack
    box: Rect  # of its pieces
    holder: Rect | None = None  # these three are a deck's
    discard: Rect | None = None
    button: Rect | None = None


class PlacedGroup(NamedTuple):
    title: str
    caption: Rect | None
    stacks: Sequence[Placed]
    box: Rect


class Layout(NamedTuple):
    credits: Rect
    seats: Sequence[Rect]
    hand: Rect
    groups: Sequence[PlacedGroup]


def lay_out(groups: Sequence[Group], players: Players | None, site: Site) -> Layout:
    """At the largest scale that leaves room to play. Raises Problem if none does."""
    credits = _AREA._replace(height=site.credits)
    seats = _seats(players, site, credits.bottom + _NEAR)
    scale = _LARGEST
    while scale >= _SMALLEST:
        cards = (one.height for group in groups if group.kind == "deck" for one in group.stacks)
        height = round(max(cards, default=50) * scale) + 5 * RIM
        hand = _AREA._replace(y=_AREA.bottom - height, height=height)
        top = seats[-1].bottom + _NEAR
        room = _AREA._replace(y=top, height=hand.y - _NEAR - top)
        if (placed := _placed(groups, room, scale, site)) is not None:
            return Layout(credits, seats, hand, placed)
        scale *= _STEP
    hint = Hint("Choose some of its components with --only.", 'Choose fewer under "Which pieces".')
    raise Problem("too-large", "this game's pieces do not fit on a virtual table", hint)


def _seats(players: Players | None, site: Site, top: float) -> list[Rect]:
    count = players.max if players else _USUAL_SEATS
    count = min(max(count, _OPEN_SEATS) if players and players.open_ended else count, _MOST_SEATS)
    width, height = site.seat
    rows = math.ceil(count / ((_AREA.width + _NEAR) // (width + _NEAR)))
    across = math.ceil(count / rows)
    pitch = (_AREA.width + _NEAR) // across
    left = _AREA.x + (pitch - _NEAR - width) // 2
    return [
        Rect(left + n % across * pitch, top + n // across * (height + _NEAR), width, height)
        for n in range(count)
    ]


def _placed(
    groups: Sequence[Group], room: Rect, scale: float, site: Site
) -> list[PlacedGroup] | None:
    blocks = [_block(group, scale, site) for group in groups]
    covered = sum(one.box.width * one.box.height for one in blocks)
    if covered > _MOST_COVERED * room.width * room.height:
        return None
    boards = [one for one in blocks if one.caption is None]
    small = sorted((one for one in blocks if one.caption), key=lambda one: -one.box.height)
    if (upper := _packed(small, room)) is None:
        return None
    top = max((one.box.bottom + _GAP for one in upper), default=room.y)
    below = room._replace(y=top, height=room.bottom - top)
    boards.sort(key=lambda one: -one.box.height)
    if (lower := _packed(boards, below)) is None:
        return None
    used = Rect.around(point for one in lower for point in one.box.points) if lower else below
    across, down = (below.width - used.width) // 2, (below.height - used.height) // 2
    return [*upper, *(_moved(one, across, down) for one in lower)]


def _packed(blocks: Sequence[PlacedGroup], room: Rect) -> list[PlacedGroup] | None:
    """Each takes the highest free place, and of those the leftmost."""
    placed: list[PlacedGroup] = []
    for block in blocks:
        spot = next(_free_spots(block.box, [one.box for one in placed], room), None)
        if spot is None:
            return None
        placed.append(_moved(block, *spot))
    return placed


def _free_spots(box: Rect, taken: Sequence[Rect], room: Rect) -> Iterator[tuple[float, float]]:
    for y in sorted({room.y, *(one.bottom + _GAP for one in taken)}):
        x = room.x
        for one in sorted(taken):
            is_beside = one.y < y + box.height + _GAP and y < one.bottom + _GAP
            if is_beside and one.x < x + box.width + _GAP:
                x = max(x, one.right + _GAP)
        if x + box.width <= room.right and y + box.height <= room.bottom:
            yield x, y


def _block(group: Group, scale: float, site: Site) -> PlacedGroup:
    """With its top left at the origin. Boards speak for themselves, so have no caption."""
    first, count = group.stacks[0], len(group.stacks)
    width, height = (max(1, round(side * scale)) for side in (first.width, first.height))
    top = 0 if group.kind == "board" else site.caption
    if group.kind == "deck":
        holder = Rect(0, top, max(width + 2 * RIM, _NARROWEST), height + 2 * RIM)
        discard = holder._replace(x=holder.right + _HANDLE)
        button = holder._replace(y=holder.bottom + RIM, height=_BUTTON)
        cards = Rect((holder.width - width) // 2, top + RIM, width, height)
        stacks = [Placed(first, cards, holder, discard, button)]
        right, bottom = discard.right, button.bottom
    else:
        gap = _HANDLE if group.kind == "token" else _NEAR
        most = max(1, int((_AREA.width + gap) // (width + gap)))
        if group.kind != "board":  # in a block no deeper than a deck
            most = min(most, math.ceil(count / max(1, 100 * scale // (height + gap))))
            most = max(most, min(count, _NARROWEST * 2 // (width + gap)))
        columns = math.ceil(count / math.ceil(count / most))
        spots = ((n % columns * (width + gap), n // columns * (height + gap)) for n in range(count))
        stacks = [
            Placed(stack, Rect(x, top + y, width, height))
            for stack, (x, y) in zip(group.stacks, spots, strict=True)
        ]
        right, bottom = max(one.box.right for one in stacks), stacks[-1].box.bottom
    if not top:
        return PlacedGroup(group.title, None, stacks, Rect(0, 0, right, bottom))
    right = max(right, min(_LETTER * (len(group.title) + 1), _LONGEST_CAPTION))
    return PlacedGroup(group.title, Rect(0, 0, right, top), stacks, Rect(0, 0, right, bottom))


def _moved(group: PlacedGroup, across: float, down: float) -> PlacedGroup:
    def moved(box: Rect) -> Rect:
        return box._replace(x=box.x + across, y=box.y + down)

    stacks = [
        Placed(stack, moved(box), *(part and moved(part) for part in parts))
        for stack, box, *parts in group.stacks
    ]
    caption = group.caption and moved(group.caption)
    return PlacedGroup(group.title, caption, stacks, moved(group.box))
