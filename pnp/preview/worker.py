"""An object that lives in another process, where its work can be dropped and its leaks end."""

from __future__ import annotations

import os
import signal
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar, TypeVarTuple, cast

from pnp.diagnostics import Problem
from pnp.storage.memory import shortage_as_problem
from pnp.storage.workers import process_context

_PATIENCE = 4  # seconds that unwanted work may go on, before its process is ended

Subject = TypeVar("Subject")
Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
Checkpoint = Callable[[], None]  # raises Abandoned if the work is no longer wanted


class Abandoned(BaseException):
    """Not an Exception, so that it passes the handlers that turn faults into diagnostics."""


class WorkerFailed(Exception):
    """A bug, a fault of no one card, or a process that the system ended."""


class Worker(Generic[Subject]):
    """`make` is called in the new process with a Checkpoint. Use it from one thread at a time."""

    def __init__(self, make: Callable[[Checkpoint], Subject], niceness: int = 0) -> None:
        context = process_context("spawn")  # the server's threads rule out a fork
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, make, niceness), daemon=True)
        self._process.start()
        theirs.close()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def call(
        self,
        method: Callable[[Subject, *Arguments], Result],
        *arguments: *Arguments,
        unwanted: Callable[[], bool] = bool,
    ) -> Result:
        """Runs a method, or a module's function, there. Raises Abandoned, or WorkerFailed."""
        deadline = None
        try:
            self._pipe.send((method, arguments))
            while not self._pipe.poll(0.02):
                if deadline is None and unwanted():
                    self._pipe.send(None)
                    deadline = time.monotonic() + _PATIENCE
                elif deadline and time.monotonic() > deadline:
                    self.close()
                    raise Abandoned
            failure, result = self._pipe.recv()
        except (EOFError, OSError) as error:
            self.close()
            raise WorkerFailed("the rendering process ended") from error
        if failure:
            raise failure
        return cast(Result, result)

    def close(self) -> None:
        self._process.kill()
        self._process.join()


def _serve(pipe: Any, make: Callable[[Checkpoint], object], niceness: int) -> None:
    def checkpoint() -> None:
        if pipe.poll():  # word to stop, or the parent's end
            raise Abandoned

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    subject = make(checkpoint)
    with suppress(EOFError, OSError):
        while True:
            if request := pipe.recv():
                try:
                    with shortage_as_problem():
                        pipe.send((None, request[0](subject, *request[1])))
                except Abandoned as abandoned:
                    pipe.send((abandoned, None))
                except Problem as problem:
                    pipe.send((WorkerFailed(f"{problem.message}. {problem.hint}".strip()), None))
                except Exception:
                    pipe.send((WorkerFailed(traceback.format_exc()), None))
