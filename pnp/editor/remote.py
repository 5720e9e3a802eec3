"""An object in a process of its own, which starts when it is first needed."""

from __future__ import annotations

import gc
import threading
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar, TypeVarTuple

from pnp.diagnostics import GameError, Problem
from pnp.preview.worker import Checkpoint, Worker, WorkerFailed

Subject = TypeVar("Subject")
Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_CALLS_A_PROCESS = 2000  # Pango's font maps are never quite freed


class Remote(Generic[Subject]):
    def __init__(self, make: Callable[[], Subject]) -> None:
        self._make = make
        self._worker: Worker[Subject] | None = None
        self._calls, self._lock, self._is_closed = 0, threading.Lock(), False

    def call(
        self, function: Callable[[Subject, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Runs a method, or a module's function, there. Raises what it does, or WorkerFailed."""
        with self._lock:
            if self._is_closed:
                raise WorkerFailed("the game has been closed")
            self._calls += 1
            if not self._worker or not self._worker.alive or not self._calls % _CALLS_A_PROCESS:
                self._stop()
                self._worker = Worker(partial(_made, self._make))
            answer: Result | Problem | GameError = self._worker.call(_answer, function, arguments)
        if isinstance(answer, Problem | GameError):
            raise answer
        return answer

    def close(self) -> None:
        self._is_closed = True
        self._stop()

    def _stop(self) -> None:
        if self._worker:
            self._worker.close()


def _made(make: Callable[[], Subject], _checkpoint: Checkpoint) -> Subject:
    gc.set_threshold(100_000)  # as for a command: a search for garbage would stall a print
    return make()


def _answer(
    subject: object, function: Callable[..., Result], arguments: tuple[object, ...]
) -> Result | Problem | GameError:
    """Hands a user's faults back whole, where a Worker would keep only their words."""
    try:
        return function(subject, *arguments)
    except (Problem, GameError) as fault:
        return fault
