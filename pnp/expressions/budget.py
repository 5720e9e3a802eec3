"""The steps and the time that one face, check or rulebook may take, so that none runs for ever."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from pnp import limits
from pnp.diagnostics import Problem

_STEPS_UNTIMED = 8  # between two readings of the clock, which costs more than most steps


class Endless(Problem):
    """It would be the same on every card, so callers try no more of them."""

    def __init__(self, limit: str) -> None:
        hint = "Look for loops inside loops, or a macro or include that calls itself."
        super().__init__("limit-exceeded", f"this takes more than {limit}", hint)


@dataclass(slots=True)
class _Budget:
    shared: bool = False  # by several expressions
    steps: int = 0
    timed_at: int = 0  # the steps at the last reading of the clock
    deadline: float = 0  # in the thread's processor time, so a busy machine changes no result


_current: ContextVar[_Budget | None] = ContextVar("budget", default=None)


def begin_expression() -> None:
    """An outermost expression has a budget to itself, unless it runs inside `shared_budget`."""
    if not (budget := _current.get()) or not budget.shared:
        _current.set(_Budget())


@contextmanager
def shared_budget() -> Iterator[None]:
    """One budget for all that runs inside. Its time is not charged to the budget round it."""
    outer = _current.get()
    start = time.thread_time() if outer and outer.deadline else 0
    token = _current.set(_Budget(shared=True))
    try:
        yield
    finally:
        _current.reset(token)
        if outer and start:
            outer.deadline += time.thread_time() - start


def take_steps(count: int) -> None:
    if not (budget := _current.get()):
        return
    budget.steps += count
    if budget.steps > limits.LOOP_STEPS:
        raise Endless(f"{limits.LOOP_STEPS:,} loop steps and calls")
    if budget.steps - budget.timed_at > _STEPS_UNTIMED:
        budget.timed_at, now = budget.steps, time.thread_time()
        budget.deadline = budget.deadline or now + limits.TEMPLATE_SECONDS
        if now > budget.deadline:
            raise Endless(f"{limits.TEMPLATE_SECONDS:g} seconds")


def stepping(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        take_steps(1)
        yield item
