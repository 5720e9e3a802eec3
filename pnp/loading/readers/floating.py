"""Which cell a picture that floats over a sheet belongs to. Lengths are in points."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_ROWS = 1_048_576  # the most that a sheet has


class Extent(NamedTuple):
    """Of a picture, across or down."""

    start: float
    end: float


class Floating(NamedTuple):
    name: str  # "" if the workbook does not hold it
    across: Extent
    down: Extent
    altered: bool = False  # it is shown cropped, turned or mirrored


@dataclass
class Ruler:
    """The widths of a sheet's columns, or the heights of its rows. Both count from 0 here."""

    usual: float
    _runs: list[tuple[int, int, float]] = field(default_factory=list)
    _edges: list[float] = field(default_factory=lambda: [0.0])
    _sizes: Iterator[float] | None = None

    def set(self, first: int, count: int, size: float) -> None:
        """In rising order, and before any position is asked for."""
        self._runs.append((first, count, size))

    def start_of(self, index: int) -> float:
        while len(self._edges) <= (index := min(max(index, 0), _ROWS)):
            self._extend()
        return self._edges[index]

    def under(self, extent: Extent) -> tuple[int, range]:
        """The first that a picture covers half of, or has half of itself in; and all under it."""
        first, last = self._at(extent.start), self._at(max(extent.start, extent.end - 1))
        low, high = self.start_of(first), self.start_of(first + 1)
        inside = min(high, extent.end) - extent.start
        is_first = 2 * inside >= min(high - low, extent.end - extent.start)
        return first if is_first else min(first + 1, last), range(first, last + 1)

    def _at(self, position: float) -> int:
        while self._edges[-1] <= position and len(self._edges) <= _ROWS:
            self._extend()
        return max(bisect(self._edges, position) - 1, 0)

    def _extend(self) -> None:
        self._sizes = self._sizes or self._each_size()
        self._edges.append(self._edges[-1] + max(next(self._sizes, self.usual), 1))

    def _each_size(self) -> Iterator[float]:
        reached = 0
        for first, count, size in self._runs:
            for index in range(reached, first + count):
                yield size if index >= first else self.usual
            reached = max(reached, first + count)
