"""Blocks of different sizes, several to a sheet, with small pieces in the room beside large."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product
from typing import NamedTuple

from pnp.geometry.convex import within
from pnp.geometry.plane import Rect, Transform
from pnp.impose.arrangement import SLACK, Arrangement, Leaf, Room, Slot, bleed_of, holds
from pnp.impose.bins import Bin, Parcel, PlacedParcel, draws_own_lines
from pnp.impose.lattice import arrange, block
from pnp.impose.marks import OUTLINE_WIDTH, is_ticked, tick_reach
from pnp.model.piece import NET_MARGIN, Mark, Piece

_HEADROOM = 10  # above a part-filled sheet's pieces, for bleed, marks and the caption
_FOOTER = 10  # under tokens, for their bleed and the caption
_FEW = 40  # parcels; with more, a sheet saved is not worth trying every method
_FACING = ("token", "box")  # which look best upright
_NARROWER = (0.5, 0.3, 0.15)  # shares of a sheet's width, to which a block may be reshaped


class _Method(NamedTuple):
    scatter: bool  # reshape or divide a block, if it then fits a sheet that has been started
    backs_last: bool  # or first, which gathers them on few sheets
    boards_apart: bool  # from two-sided pieces, so that a one-sided board is printed once
    tall: bool


def pack(parcels: Sequence[Parcel], room: Room, gutter: float) -> list[Leaf]:
    """On the fewest sheets; then with the fewest backs, divided kinds, turns and zigzags."""
    either, few = (False, True), len(parcels) <= _FEW
    backs = either if few and any(parcel.has_backs for parcel in parcels) else (False,)
    methods = [_Method(*one) for one in product(either if few else (False,), backs, backs, either)]
    forms = [[one._replace(upright=()) for one in parcels]]
    if few and any(parcel.upright for parcel in parcels):
        narrow = [one._replace(upright=one.upright[::-1]) for one in parcels]
        forms[:0] = [list(parcels), narrow]
    tries = (_fill(form, room.trims, gutter, method) for form in forms for method in methods)
    best = min(tries, key=_cost)
    if few and any(_untidiness(best)):
        short = room.trims._replace(height=room.trims.height - _FOOTER)
        for area, is_roomy in product((short, room.trims), (True, False)):
            kinds = [kind for one in parcels for kind in _by_kind(one, area, gutter, is_roomy)]
            if len(kinds) <= _FEW and all(holds(area, *one.box[2:]) for one in kinds):
                tries = (_fill(kinds, area, gutter, method) for method in methods)
                best = min(best, *(_on(room.trims, bins) for bins in tries), key=_cost)
    return [_leaf(full.packed, room) for full in best]


def _on(area: Rect, bins: list[Bin]) -> list[Bin]:
    return [Bin(area, one.packed) for one in bins]


def _cost(bins: list[Bin]) -> tuple[int, ...]:
    turned = [one for one in bins if one.has_backs]
    boards = sum(one.has_plain("board") for one in turned)
    parcels = [one.parcel for sheet in bins for one in sheet.packed]
    sideways = sum(one.pieces[0].kind in _FACING and one.places[0].a < 0.5 for one in parcels)
    return len(bins), len(turned), boards, sideways, *_untidiness(bins), len(parcels)


def _untidiness(bins: list[Bin]) -> tuple[int, int, int]:
    """How often a kind of token is divided, how many blocks reach the footer, and the zigzags."""
    blocks = [(one, sheet.area) for sheet in bins for one in sheet.packed if _is_tokens(one.parcel)]
    places = Counter(kind for one, _ in blocks for kind in set(map(_kind, one.parcel.pieces)))
    low = sum(one.box.bottom > area.bottom - _FOOTER + SLACK for one, area in blocks)
    return places.total() - len(places), low, _zigzags(bins)


def _zigzags(bins: list[Bin]) -> int:
    """How many round tokens lie in staggered rows, or in rows that run one kind into another."""
    count = 0
    for parcel in (one.parcel for sheet in bins for one in sheet.packed if _is_round(one.parcel)):
        outline = parcel.pieces[0].outline
        across = sorted(place.point(outline.center)[0] for place in parcel.places)
        gaps = (right - left for left, right in pairwise(across))
        if any(SLACK < gap < outline.width - SLACK for gap in gaps) or _is_ragged(parcel):
            count += len(parcel.pieces)
    return count


def _is_ragged(parcel: Parcel) -> bool:
    """Whether a kind starts in the middle of a row, and goes on in the next."""
    center = parcel.pieces[0].outline.center
    rows = [round(place.point(center)[1]) for place in parcel.places]
    names = [piece.name for piece in parcel.pieces]
    last = dict(zip(names, rows, strict=False))
    starts = (at for at in range(1, len(names)) if names[at - 1] != names[at])
    return any(rows[at - 1] == rows[at] != last[names[at]] for at in starts)


def _kind(piece: Piece) -> tuple[str, str]:
    return piece.component, piece.name


def _is_tokens(parcel: Parcel) -> bool:
    return parcel.pieces[0].kind == "token"


def _is_round(parcel: Parcel) -> bool:
    return _is_tokens(parcel) and parcel.pieces[0].outline.shape == "circle"


def _fill(parcels: Sequence[Parcel], area: Rect, gutter: float, method: _Method) -> list[Bin]:
    bins: list[Bin] = []
    latest: dict[object, int] = {}  # earlier sheets have refused such a parcel already
    # From two-sided pieces. A box always is, as its heavy stock may not go through a printer twice.
    apart = ("box", "board") if method.boards_apart else ("box",)

    def add(parcel: Parcel) -> bool:
        pad, backs = max(_pad(parcel), gutter / 2), parcel.has_backs
        is_apart = parcel.pieces[0].kind in apart and not backs
        like = parcel.box, pad, backs, is_apart, bool(parcel.upright)
        for number in range(latest.get(like, 0), len(bins)):
            latest[like], sheet = number, bins[number]
            if sheet.has_backs if is_apart else backs and sheet.has_plain(*apart):
                continue
            if sheet.add(parcel, pad, method.tall):
                return True
        return False

    def order(parcel: Parcel) -> tuple[bool, bool, float]:
        """What can take many shapes goes in the room that is left."""
        size = parcel.box.width * parcel.box.height
        return parcel.has_backs == method.backs_last, bool(parcel.upright), -size

    waiting = sorted(parcels, key=order)[::-1]
    while waiting:
        parcel = waiting.pop()
        if add(parcel):
            continue
        if method.scatter and bins and len(pieces := parcel.pieces) > 1:
            if not any(map(add, _reshaped(parcel, area, gutter))):
                half = _parting(pieces)
                waiting += (
                    Parcel(some, parcel.places[: len(some)])
                    for some in (pieces[half:], pieces[:half])
                )
            continue
        bins.append(Bin(area))
        bins[-1].add(parcel, max(_pad(parcel), gutter / 2), method.tall)  # any fits one alone
    return bins


def _parting(pieces: Sequence[Piece]) -> int:
    """Where to divide a block: in the middle, or as near as keeps each kind of token together."""
    half = len(pieces) // 2
    between = (at for at in range(1, len(pieces)) if pieces[at - 1].name != pieces[at].name)
    if pieces[0].kind != "token":
        return half
    return min(between, key=lambda at: abs(at - half), default=half)


def _reshaped(parcel: Parcel, area: Rect, gutter: float) -> Iterator[Parcel]:
    count, outline = len(parcel.pieces), parcel.pieces[0].outline
    for share in _NARROWER:
        places = arrange(outline, area._replace(width=share * area.width), gutter)
        if len(places) >= count:
            yield Parcel(parcel.pieces, places[:count])


def _by_kind(parcel: Parcel, area: Rect, gutter: float, is_roomy: bool) -> Iterator[Parcel]:
    """Each kind of round token in straight rows: the fullest grid first, and then the squarest."""
    if not _is_round(parcel):
        yield parcel
        return
    outline = parcel.pieces[0].outline
    gap = max(gutter, 2 * bleed_of(*parcel.pieces) + 0.5) if is_roomy else gutter
    for _, kind in groupby(parcel.pieces, _kind):
        count = len(pieces := tuple(kind))
        widths = range(1, min(count, int(area.width // outline.width)) + 1)
        best_first = sorted(widths, key=lambda n: (-count % n, abs(math.log(n * n / count)), -n))
        grids = (arrange(outline, area, gap, (n, math.ceil(count / n))) for n in best_first)
        ways = [grid[:count] for grid in grids if grid]
        yield Parcel(pieces, ways[0] if ways else parcel.places[:count], ways)


def _pad(parcel: Parcel) -> float:
    piece, bleed = parcel.pieces[0], bleed_of(*parcel.pieces)
    if draws_own_lines(piece):
        return max(bleed, NET_MARGIN) + OUTLINE_WIDTH / 2
    return tick_reach(bleed) if is_ticked(piece.outline) else bleed + 2 * OUTLINE_WIDTH


def _leaf(packed: list[PlacedParcel], room: Room) -> Leaf:
    used = Rect.around(point for one in packed for point in one.box.points)
    spare = room.trims.height - used.height
    down = min(spare / 2, _HEADROOM)
    if any(_is_tokens(one.parcel) for one in packed):
        down = min(down, max(0, spare - _FOOTER))
    shift = Transform.move((room.trims.width - used.width) / 2, down)
    slots: list[Slot] = []
    marks: list[Mark] = []
    for parcel, box, pad in packed:
        piece, bleed = parcel.pieces[0], bleed_of(*parcel.pieces)
        places = [place.then(shift) for place in parcel.places]
        ink = Rect.around(within(shift.polygon(box.grown(pad).points), room.ink))
        if draws_own_lines(piece):
            reach = places[0].polygon(piece.outline.box.grown(pad).points)
            slots.append(Slot(piece.outline, places[0], within(reach, ink)))
        else:
            layout = block(piece.outline, places, bleed, room._replace(ink=ink))
            slots += layout.slots
            marks += layout.marks
    pieces = tuple(piece for one in packed for piece in one.parcel.pieces)
    return Leaf(Arrangement(tuple(slots), tuple(marks), room.fold), pieces)
