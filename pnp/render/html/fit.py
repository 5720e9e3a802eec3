"""Finding the largest size at which a `data-fit` element's text fits."""

from __future__ import annotations

import math
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from pnp.render.batch import FIT_STEP
from pnp.render.html.weasy.boxes import TextContainer

MAX_PASSES = 12


def shrink(containers: Iterable[TextContainer], fits: dict[Element, Fit], floor: float) -> bool:
    """Take one step for each element that may shrink. True if the page must be laid out again."""
    changed = False
    for container in containers:
        if container.overflows and container.sizes and container.element not in fits:
            fits[container.element] = Fit(container, floor)
        if container.sizes and container.element in fits:
            changed |= fits[container.element].advance(container)
    return changed


class Fit:
    """A search over steps down from the full size: a guess by area, then bisection."""

    def __init__(self, container: TextContainer, floor: float) -> None:
        self.full_size = container.size
        self._sizes = {
            element: (element.get("style", ""), *size) for element, size in container.sizes.items()
        }
        smallest = min(run.size for run in container.runs)
        self._least = min(floor / smallest, 1)  # as a share of full size
        self._step = max(FIT_STEP / self.full_size, 1 / 48)
        self._last = math.ceil((1 - self._least) / self._step - 1e-6)
        self._steps = 0
        self._too_big = 0
        self._fitting: int | None = None

    def advance(self, container: TextContainer) -> bool:
        """Learn from how the last size came out, and set the next. False once it is settled."""
        if container.overflows:
            self._too_big = self._steps
            if self._fitting is not None and self._fitting <= self._steps:
                self._fitting = None  # a neighbour that shrank has changed its room
        else:
            self._fitting = self._steps
        if self._fitting is None:
            share = (1 - self._steps * self._step) / math.sqrt(container.need)
            steps = min(max(math.ceil((1 - share) / self._step), self._steps + 1), self._last)
        else:
            steps = (self._too_big + self._fitting + 1) // 2
        if steps == self._steps:
            return False
        self._steps = steps
        share = max(1 - steps * self._step, self._least)
        for element, (style, size, leading) in self._sizes.items():
            style += f";font-size:{size * share:.4f}px!important"
            style += f";line-height:{leading * share:.4f}px!important" if leading else ""
            element.set("style", style)
        return True
