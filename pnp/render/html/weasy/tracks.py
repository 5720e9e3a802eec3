"""Sizing a grid's rows or columns as browsers do (CSS Grid Layout, section 12). Lengths are px."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


@dataclass(eq=False)
class Track:
    least: float | str  # a length, or "auto", "min-content" or "max-content"
    most: float | str  # the same, or "fr"
    share: float = 0  # in fr
    size: float = 0
    limit: float = math.inf


class Item(NamedTuple):
    tracks: Sequence[Track]
    minimum: float  # what it cannot do without
    min_content: float
    max_content: float


def size_tracks(
    tracks: Sequence[Track],
    items: Sequence[Item],
    gap: float,
    room: float | None,
    least_room: float,
    stretch: bool,
) -> None:
    """Set their sizes. With no `room`, the grid is as large as its content or `least_room`."""
    for track in tracks:
        track.size = 0 if isinstance(track.least, str) else track.least
        track.limit = math.inf if isinstance(track.most, str) else max(track.most, track.size)
    for item in sorted(items, key=lambda one: (bool(_flexible(one.tracks)), len(one.tracks))):
        _make_room(item, gap, definite=room is not None)
    for track in tracks:
        track.limit = track.size if math.isinf(track.limit) else max(track.limit, track.size)
    _grow(tracks, math.inf if room is None else room - length_of(tracks, gap))
    if room is None:
        wanted = [track.size / max(track.share, 1) for track in _flexible(tracks)]
        wanted += (_fraction(item.tracks, item.max_content, gap) for item in items)
        _expand(tracks, max(wanted, default=0))
        room = least_room
    _expand(tracks, _fraction(tracks, room, gap))
    if stretch and (elastic := [track for track in tracks if track.most == "auto"]):
        spare = max(room - length_of(tracks, gap), 0)
        for track in elastic:
            track.size += spare / len(elastic)


def length_of(tracks: Sequence[Track], gap: float) -> float:
    return sum(track.size for track in tracks) + gap * (len(tracks) - 1)


def _flexible(tracks: Sequence[Track]) -> list[Track]:
    return [track for track in tracks if track.most == "fr"]


def _make_room(item: Item, gap: float, *, definite: bool) -> None:
    flexible = _flexible(item.tracks)
    needs = {
        "auto": item.minimum if definite else item.min_content,
        "min-content": item.min_content,
        "max-content": item.max_content,
    }
    if flexible and len(item.tracks) > 1:
        needs["auto"] = 0
    for keyword, need in needs.items():
        if giving := [track for track in flexible or item.tracks if track.least == keyword]:
            left = _grow(giving, need - length_of(item.tracks, gap))
            for track in giving:
                track.size += left / len(giving) if isinstance(track.most, str) else 0
    loose = [track for track in item.tracks if isinstance(track.most, str)]
    if loose and not flexible:
        need = item.min_content if loose[0].most == "min-content" else item.max_content
        giving = [track for track in loose if math.isinf(track.limit)] or loose
        for track in loose:
            track.limit = track.size if math.isinf(track.limit) else max(track.limit, track.size)
        short = need - sum(track.limit for track in item.tracks) - gap * (len(item.tracks) - 1)
        for track in giving:
            track.limit += max(short, 0) / len(giving)


def _grow(tracks: Sequence[Track], extra: float) -> float:
    """Share `extra` equally, each track up to its limit. Returns what is left."""
    extra = max(extra, 0)
    for done, track in enumerate(sorted(tracks, key=lambda one: one.limit - one.size)):
        step = max(min(extra / (len(tracks) - done), track.limit - track.size), 0)
        track.size += step
        extra -= step
    return extra


def _fraction(tracks: Sequence[Track], room: float, gap: float) -> float:
    """The length of 1fr at which these tracks fill the room."""
    flexible = _flexible(tracks)
    while flexible:
        left = room - length_of(tracks, gap) + sum(track.size for track in flexible)
        fraction = left / max(sum(track.share for track in flexible), 1)
        if all(fraction * track.share >= track.size for track in flexible):
            return fraction
        flexible = [track for track in flexible if fraction * track.share >= track.size]
    return 0


def _expand(tracks: Sequence[Track], fraction: float) -> None:
    for track in _flexible(tracks):
        track.size = max(track.size, fraction * track.share)
