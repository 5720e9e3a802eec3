"""Finding the boxes that meet a box, in a time that does not grow with their number."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator, Sequence
from statistics import median

from pnp.geometry.bounds import Bounds, joined

_CROWD = 200  # boxes, up to which all are compared
_MOST_CELLS = 40  # along each side of the grid
_LEAST_CELL = 0.1  # mm
_ENDS = 20  # of a heap's lowest boxes, and of its topmost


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
