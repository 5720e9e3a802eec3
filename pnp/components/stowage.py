"""The room that things take side by side on the floor of a box."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.components.dieline import Size

_FINGER = 1.0  # mm between neighbours
_MOST_HEAPS = 6  # that the tallest stack is cut into
_WIDTHS = 40  # that are tried


class Goods(NamedTuple):
    """Things of one size, each lying flat."""

    width: float
    height: float
    thickness: float
    amount: int


def stowages(goods: Sequence[Goods], least_width: float) -> Iterator[Size]:
    """Rooms that hold all the goods, stacked by kind and set in rows."""
    if not goods:
        yield least_width, 0, 0
        return
    thickest = max(one.thickness for one in goods)
    tallest = max(one.thickness * one.amount for one in goods)
    for limit in dict.fromkeys(max(tallest / n, thickest) for n in range(1, _MOST_HEAPS + 1)):
        heaps = [_heaps(one, limit) for one in goods]
        depth = max(heap.thickness for heap in heaps)
        for turned in (False, True):
            laid = [Goods(h.height, h.width, *h[2:]) if turned else h for h in heaps]
            laid.sort(key=lambda heap: -heap.height)
            narrowest = max(least_width, *(heap.width for heap in laid))
            widest = max(sum((heap.width + _FINGER) * heap.amount for heap in laid), narrowest)
            for step in range(_WIDTHS + 1):
                width, height = _in_rows(laid, narrowest * (widest / narrowest) ** (step / _WIDTHS))
                yield max(width, least_width), height, depth


def _heaps(goods: Goods, limit: float) -> Goods:
    """As even stacks, upright, that pass the limit by less than one thing's thickness."""
    each = math.ceil(limit / goods.thickness - 1e-9) if goods.thickness else goods.amount
    if goods.thickness > 1:
        each = max(math.floor(limit / goods.thickness + 1e-9), 1)
    heaps = math.ceil(goods.amount / each)
    width, height = sorted(goods[:2])
    return Goods(width, height, math.ceil(goods.amount / heaps) * goods.thickness, heaps)


def _in_rows(heaps: Sequence[Goods], width: float) -> tuple[float, float]:
    """The floor that they take, deepest first. Small ones stand one behind another in a row."""
    x = top = row = used = 0.0
    for heap in heaps:
        left = heap.amount
        while left > 0:
            if x and x + heap.width > width + 1e-9:
                x, top, row = 0, top + row + _FINGER, 0
            row = max(row, heap.height)
            left -= max(int((row + _FINGER) / (heap.height + _FINGER)), 1)
            used = max(used, x + heap.width)
            x += heap.width + _FINGER
    return used, top + row
