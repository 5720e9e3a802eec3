"""Upright boxes by their edges, for quick tests of what may touch what."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from statistics import median

from pnp.geometry.plane import Point, Polygon

Bounds = tuple[float, float, float, float]  # left, top, right, bottom
_CROWD = 200  # boxes, up to which all are compared
_MOST_CELLS = 40  # along each side of the grid
_LEAST_CELL = 0.1  # mm
_ENDS = 20  # of a heap's lowest boxes, and of its topmost


def bounds_of(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def joined(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def shared(one: Bounds, other: Bounds) -> Bounds:
    """What lies in both. It is inside out if they do not meet."""
    return (
        max(one[0], other[0]),
        max(one[1], other[1]),
        min(one[2], other[2]),
        min(one[3], other[3]),
    )


def corners(bounds: Bounds) -> Polygon:
    left, top, right, bottom = bounds
    return (left, top), (right, top), (right, bottom), (left, bottom)


def meet(one: Bounds, other: Bounds, by: float = 0) -> bool:
    return (
        one[3] - other[1] > by
        and other[3] - one[1] > by
        and one[2] - other[0] > by
        and other[2] - one[0] > by
    )


def share_of(bounds: Bounds, within: Bounds) -> float:
    """How much of the first lies in the second, from 0 to 1."""
    left, top, right, bottom = shared(bounds, within)
    if left >= right or top >= bottom:
        return 0
    return (right - left) * (bottom - top) / (bounds[2] - bounds[0]) / (bounds[3] - bounds[1])


class Neighbors:
    """Boxes in the order painted, sorted into the cells of a grid.

    Where hundreds are heaped on one spot, only those near in the order and those at its ends count.
    """

    def __init__(self, boxes: Sequence[Bounds]) -> None:
        self._boxes = boxes
        self._cells: dict[tuple[int, int], list[int]] = {}
        if len(boxes) > _CROWD:
            whole = self._whole = joined(boxes)
            # A cell is about as large as most boxes, so that each lies on few.
            self._steps = [
                max(
                    median(box[axis + 2] - box[axis] for box in boxes),
                    (whole[axis + 2] - whole[axis]) / _MOST_CELLS,
                    _LEAST_CELL,
                )
                for axis in (0, 1)
            ]
            for index, box in enumerate(boxes):
                for cell in self._under(box):
                    self._cells.setdefault(cell, []).append(index)

    def meeting(self, box: Bounds, place: int = 0) -> list[int]:
        """In order, the indexes of the boxes that overlap one at this place in the order."""
        boxes, (left, top, right, bottom) = self._boxes, box
        return [
            at
            for at in (self._near(box, place) if self._cells else range(len(boxes)))
            if (b := boxes[at])[1] < bottom and b[3] > top and b[0] < right and b[2] > left
        ]

    def _near(self, box: Bounds, place: int) -> list[int]:
        found: set[int] = set()
        for heap in (self._cells.get(cell, []) for cell in self._under(box)):
            at, reach = bisect(heap, place), _CROWD // 2
            found.update(heap[:_ENDS], heap[max(at - reach, 0) : at + reach], heap[-_ENDS:])
        return sorted(found)

    def _under(self, box: Bounds) -> Iterator[tuple[int, int]]:
        def cells(axis: int) -> range:
            start, end = self._whole[axis::2]
            first, last = (
                int((min(max(edge, start), end) - start) / self._steps[axis])
                for edge in box[axis::2]
            )
            return range(first, last + 1)

        return ((across, down) for across in cells(0) for down in cells(1))
