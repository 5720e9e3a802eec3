"""Parcels of pieces, and a sheet that takes them wherever it has room."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pnp.geometry.convex import within
from pnp.geometry.plane import Polygon, Rect, Transform
from pnp.impose.arrangement import SLACK, holds
from pnp.impose.captions import footprint
from pnp.impose.lattice import extent
from pnp.model.piece import Label, Piece

_NUMERAL = 3  # characters, at most, in the number of a join
_BANDS = 16  # in which a net's true width is measured


class Parcel(NamedTuple):
    """Pieces of one outline that stay together, already arranged among themselves."""

    pieces: tuple[Piece, ...]
    places: Sequence[Transform]
    upright: Sequence[Sequence[Transform]] = ()  # roomier arrangements, to try before any turn

    @property
    def box(self) -> Rect:
        return extent(self.pieces[0].outline, self.places)

    @property
    def has_backs(self) -> bool:
        return any(piece.back for piece in self.pieces)


class PlacedParcel(NamedTuple):
    parcel: Parcel
    box: Rect
    pad: float  # for its bleed and marks


@dataclass
class Bin:
    area: Rect
    packed: list[PlacedParcel] = field(default_factory=list)
    _taken: list[Rect] = field(default_factory=list)
    _full_above: dict[tuple[float, float, float], float] = field(default_factory=dict)  # by size

    @property
    def has_backs(self) -> bool:
        return any(one.parcel.has_backs for one in self.packed)

    def has_plain(self, *kinds: str) -> bool:
        """Whether it holds a one-sided piece of such a kind."""
        pieces = (one.parcel.pieces[0] for one in self.packed)
        return any(piece.kind in kinds and not piece.back for piece in pieces)

    def add(self, parcel: Parcel, pad: float, tall: bool) -> bool:
        # Either the tall way first, which fills rows, or the flat way, which fills columns.
        turns = sorted((parcel, _turned(parcel)), key=lambda one: one.box.width, reverse=not tall)
        for way in (*(Parcel(parcel.pieces, places) for places in parcel.upright), *turns):
            box = way.box
            if spot := self._spot(box.width, box.height, pad):
                move = Transform.move(spot.x - box.x, spot.y - box.y)
                moved = Parcel(parcel.pieces, [place.then(move) for place in _righted(way)])
                self.packed.append(PlacedParcel(moved, spot, pad))
                self._taken += (part.grown(pad) for part in _covered(moved))
                return True
        return False

    def _spot(self, width: float, height: float, pad: float) -> Rect | None:
        """The highest free place, and of those the leftmost."""
        area, size = self.area, (width, height, pad)
        top = self._full_above.get(size, area.y)
        taken = sorted(box.grown(pad) for box in self._taken if box.bottom + pad > top)
        for y in sorted({top, *(box.bottom for box in taken)}):
            self._full_above[size] = y
            if not holds(area, width, y - area.y + height):
                break
            x = area.x
            for box in taken:
                beside = box.y < y + height - SLACK and y < box.bottom - SLACK
                if beside and box.x < x + width - SLACK:
                    x = max(x, box.right)
            if holds(area, x - area.x + width, height):
                return Rect(x, y, width, height)
        return None


def _turned(parcel: Parcel) -> Parcel:
    return Parcel(parcel.pieces, [place.then(Transform.turn(90)) for place in parcel.places])


def _righted(parcel: Parcel) -> Sequence[Transform]:
    """With its tokens upright, if they then take the same room."""
    piece = parcel.pieces[0]
    outline, (x, y) = piece.outline, piece.outline.center
    is_same = outline.width == outline.height or abs(parcel.places[0].b) < 0.5
    if piece.kind != "token" or outline.shape in ("triangle", "polygon") or not is_same:
        return parcel.places
    centers = (place.point((x, y)) for place in parcel.places)
    return [Transform.move(across - x, down - y) for across, down in centers]


def draws_own_lines(piece: Piece) -> bool:
    return piece.kind in ("die", "box") and bool(piece.front.parts)


def _covered(parcel: Parcel) -> list[Rect]:
    """Its bounding box; of a net, less the empty corners."""
    piece, place = parcel.pieces[0], parcel.places[0]
    if not draws_own_lines(piece):
        return [parcel.box]
    labels = (mark for mark in piece.front.marks if isinstance(mark, Label))
    names = (label for label in labels if len(label.text) > _NUMERAL)  # numerals lie in the margin
    parts = (*(band.points for band in _bands(piece.outline.points)), *map(footprint, names))
    return [Rect.around(place.polygon(part)) for part in parts]


@lru_cache(maxsize=64)
def _bands(outline: Polygon) -> list[Rect]:
    box = Rect.around(outline)
    step = box.height / _BANDS
    bands = (
        Rect.around(within(outline, box._replace(y=box.y + n * step, height=step)))
        for n in range(_BANDS)
    )
    alike = groupby(bands, key=lambda band: (round(band.x), round(band.right)))
    return [Rect.around(point for band in run for point in band.points) for _, run in alike]
