"""Boxes that come out the same on card after card are filled in once, and then shared."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pnp.expressions.names import Names
from pnp.expressions.recall import NamePath, key_of
from pnp.render.layout.program import CompiledBox

Result = TypeVar("Result")

_MOST_KEPT = 300  # for one box of a layout


@dataclass(slots=True)
class Seen(Generic[Result]):
    """How one box has come out. A result is kept from the second time, as most never recur."""

    paths: list[NamePath] | None  # all that it and the boxes in it read; None if that is no use
    results: dict[object, Result | None] = field(default_factory=dict)
    hits: int = 0

    def key(self, names: Names) -> object:
        """Equal for names that fill the box in alike, or None."""
        if len(self.results) >= _MOST_KEPT > self.hits:
            self.paths = None
            self.results.clear()
        return None if self.paths is None else key_of(self.paths, names)

    def has_met(self, key: object) -> bool:
        """Notes that it has now."""
        if key in self.results:
            return True
        if len(self.results) < _MOST_KEPT:
            self.results[key] = None
        return False


class Repeats(Generic[Result]):
    """For one game, while its layouts do not change."""

    def __init__(self, include: Callable[[str], CompiledBox]) -> None:
        self._include = include
        self._included: dict[str, CompiledBox] = {}
        self._seen: dict[CompiledBox, Seen[Result]] = {}

    def include(self, name: str) -> CompiledBox:
        if name not in self._included:
            self._included[name] = self._include(name)
            self._seen.clear()  # the boxes round it read more than was known
        return self._included[name]

    def of(self, step: CompiledBox) -> Seen[Result]:
        if step not in self._seen:
            paths = self._paths(step, frozenset())
            self._seen[step] = Seen(None if paths is None else list(paths))
        return self._seen[step]

    def _paths(self, step: CompiledBox, within: frozenset[str]) -> set[NamePath] | None:
        """What it reads from outside itself. An include counts once it has been reached."""
        if step.reads is None or step.include in within:
            return None
        steps = step.steps
        if step.include in self._included:
            steps, within = [self._included[step.include]], within | {step.include}
        found = set(step.reads)
        for inner in steps:
            if (paths := self._paths(inner, within)) is None:
                return None
            found.update(path for path in paths if path[0] not in step.binds)
        return found
