"""Blocks of different sizes, several to a sheet, each kept apart by its bounding box."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.geometry.convex import within
from pnp.geometry.plane import Rect, Transform
from pnp.impose.arrangement import SLACK, Arrangement, Leaf, Room, Slot, bleed_of, holds
from pnp.impose.blocks import block
from pnp.impose.lattice import extent
from pnp.impose.marks import OUTLINE_WIDTH, is_ticked, tick_reach
from pnp.model.piece import Label, Mark, Piece

_HEADROOM = 10  # above a part-filled sheet's pieces, for bleed, marks and the caption


class Parcel(NamedTuple):
    """Pieces of one outline that stay together, already arranged among themselves."""

    pieces: tuple[Piece, ...]
    places: Sequence[Transform]


class _Packed(NamedTuple):
    parcel: Parcel
    box: Rect
    pad: float


@dataclass
class _Bin:
    area: Rect
    packed: list[_Packed] = field(default_factory=list)

    def add(self, parcel: Parcel, box: Rect, pad: float, upright: bool) -> bool:
        ways = [(0, box.width, box.height), (90, box.height, box.width)]
        # Either the tall way first, which fills rows, or the flat way, which fills columns.
        for angle, width, height in sorted(ways, key=lambda way: way[1], reverse=not upright):
            if spot := self._spot(width, height, pad):
                move = Transform.turn(angle, box.center).then(
                    Transform.move(spot.center[0] - box.center[0], spot.center[1] - box.center[1])
                )
                moved = Parcel(parcel.pieces, [place.then(move) for place in parcel.places])
                self.packed.append(_Packed(moved, spot, pad))
                return True
        return False

    def _spot(self, width: float, height: float, pad: float) -> Rect | None:
        """The highest free place, and of those the leftmost."""
        area = self.area
        taken = [other.box.grown(other.pad + pad) for other in self.packed]
        for y in sorted({area.y, *(box.bottom for box in taken)}):
            x = area.x
            for box in sorted(taken):
                beside = box.y < y + height - SLACK and y < box.bottom - SLACK
                if beside and box.x < x + width - SLACK:
                    x = max(x, box.right)
            if holds(area, x - area.x + width, y - area.y + height):
                return Rect(x, y, width, height)
        return None


def pack(parcels: Iterable[Parcel], room: Room, gutter: float) -> list[Leaf]:
    """Largest first, but two-sided before one-sided so that few sheets need a back."""
    sized = [(parcel, extent(parcel.pieces[0].outline, parcel.places)) for parcel in parcels]
    sized.sort(key=lambda it: (not it[0].pieces[0].back, -it[1].width * it[1].height))
    tries = [_fill(sized, room.trims, gutter, upright) for upright in (False, True)]
    return [_leaf(full.packed, room) for full in min(tries, key=len)]


def draws_own_lines(piece: Piece) -> bool:
    return piece.kind in ("die", "box") and bool(piece.front.parts)


def _fill(sized: list[tuple[Parcel, Rect]], area: Rect, gutter: float, upright: bool) -> list[_Bin]:
    bins: list[_Bin] = []
    latest: dict[tuple[Rect, float], int] = {}  # earlier sheets have refused this size already
    for parcel, box in sized:
        pad = max(_pad(parcel), gutter / 2)
        bins.append(_Bin(area))  # any parcel fits an empty sheet
        untried = range(latest.get((box, pad), 0), len(bins))
        latest[box, pad] = next(n for n in untried if bins[n].add(parcel, box, pad, upright))
        if not bins[-1].packed:
            bins.pop()
    return bins


def _pad(parcel: Parcel) -> float:
    piece, bleed = parcel.pieces[0], bleed_of(*parcel.pieces)
    if is_ticked(piece.outline) and not draws_own_lines(piece):
        return tick_reach(bleed)
    return bleed + 2 * OUTLINE_WIDTH


def _leaf(packed: list[_Packed], room: Room) -> Leaf:
    used = Rect.around(point for one in packed for point in one.box.points)
    shift = Transform.move(
        (room.trims.width - used.width) / 2, min((room.trims.height - used.height) / 2, _HEADROOM)
    )
    slots: list[Slot] = []
    marks: list[Mark | Label] = []
    for parcel, box, pad in packed:
        piece, bleed = parcel.pieces[0], bleed_of(*parcel.pieces)
        places = [place.then(shift) for place in parcel.places]
        ink = Rect.around(within(shift.polygon(box.grown(pad).points), room.ink))
        if draws_own_lines(piece):
            reach = places[0].polygon(piece.outline.box.grown(bleed + OUTLINE_WIDTH).points)
            slots.append(Slot(piece.outline, places[0], within(reach, ink)))
        else:
            layout = block(piece.outline, places, bleed, room._replace(ink=ink))
            slots += layout.slots
            marks += layout.marks
    pieces = tuple(piece for one in packed for piece in one.parcel.pieces)
    return Leaf(Arrangement(tuple(slots), tuple(marks), room.fold), pieces)
