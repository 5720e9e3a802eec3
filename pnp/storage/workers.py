"""Running a list of tasks on several processes, with progress."""

from __future__ import annotations

import gc
import importlib
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal, TypeVar

if TYPE_CHECKING:
    from multiprocessing.context import ForkContext, SpawnContext

Item = TypeVar("Item")
Task = TypeVar("Task")
Result = TypeVar("Result")
Progress = Callable[[str, int, int], None]  # what is being done, how much is done, out of what

_AHEAD = 6  # tasks for each worker, begun or waiting
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # as in malloc.h


def useful_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, 8)


@dataclass(frozen=True)
class Runner:
    workers: int = 1
    progress: Progress | None = None

    def map(
        self,
        label: str,
        function: Callable[[Task], Result],
        tasks: Sequence[Task],
        *,
        parallel: bool = True,
    ) -> Iterator[Result]:
        """Results in order. The function and tasks must pickle, as workers may be spawned."""
        return self.stream(label, function, tasks, lambda task: task, parallel=parallel)

    def stream(
        self,
        label: str,
        function: Callable[[Task], Result],
        items: Sequence[Item],
        task_for: Callable[[Item], Task],
        *,
        parallel: bool = True,
    ) -> Iterator[Result]:
        """As `map`, with each task made only when a worker will soon be free for it.

        Few tasks and results are ever waiting, so memory does not grow with their number.
        """
        if items:
            self.report(label, 0, len(items))
        most = len(items) if parallel else 1
        for done, result in enumerate(self.results(function, map(task_for, items), most), 1):
            self.report(label, done, len(items))
            yield result

    def results(
        self, function: Callable[[Task], Result], tasks: Iterator[Task], most_workers: int
    ) -> Iterator[Result]:
        """In order, with no progress. Workers begin while later tasks are still being made."""
        begun: deque[Task] = deque()
        failures: list[Exception] = []

        def handed_out() -> Iterator[Task]:
            try:
                for task in tasks:
                    begun.append(task)
                    yield task
            except Exception as error:  # which must not pass for a worker's death
                failures.append(error)

        if (workers := min(self.workers, most_workers)) > 1:
            for result in _in_workers(function, handed_out(), workers):
                begun.popleft()
                yield result
        if failures:
            raise failures[0]
        yield from map(function, chain(begun, tasks))  # all of them, or what a dead worker left

    def report(self, label: str, done: int, total: int) -> None:
        if self.progress:
            self.progress(label, done, total)


def start_method() -> Literal["fork", "spawn"]:
    """Forking is quicker, but is safe only on Linux and with no other thread running."""
    # Typst keeps threads that Python cannot count, and a forked child would wait on them for ever.
    alone = threading.active_count() == 1 and "typst" not in sys.modules
    return "fork" if sys.platform == "linux" and alone else "spawn"


def process_context(method: Literal["fork", "spawn"]) -> ForkContext | SpawnContext:
    """Start every process from this, so that none imports a module from the current folder."""
    import multiprocessing

    _spawn_with_safe_path()
    return multiprocessing.get_context(method)  # type: ignore[return-value]


@cache
def _spawn_with_safe_path() -> None:
    """Workers and Python's own resource tracker begin as `python -c`, and need `-P`.

    PYTHONSAFEPATH will not do: pipx starts pnp with `-E`, and a host program would inherit it.
    """
    util: Any = importlib.import_module("multiprocessing.util")
    flags = util._args_from_interpreter_flags
    util._args_from_interpreter_flags = lambda: [*flags(), "-P"]


def _in_workers(
    function: Callable[[Task], Result], tasks: Iterator[Task], workers: int
) -> Iterator[Result]:
    """Stops early, without raising, if a worker dies or lacks memory, or the system has none."""
    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    context = process_context(start_method())
    # RuntimeError covers a broken pool, a system with no semaphores, and no room for a thread.
    with suppress(RuntimeError, OSError, MemoryError):
        pool = ProcessPoolExecutor(workers, context, initializer=_serve, initargs=(os.getpid(),))
        try:
            running: deque[Future[Result]] = deque()
            for task in tasks:
                running.append(pool.submit(function, task))
                while len(running) > _AHEAD * workers or (running and running[0].done()):
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        except BaseException:
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()
            raise
        pool.shutdown()


def _serve(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""

    def watch() -> None:
        if sys.platform == "win32":  # where a process keeps the id of a parent that has ended
            import multiprocessing

            multiprocessing.parent_process().join()
        else:
            while os.getppid() == parent:
                time.sleep(0.5)
        os._exit(1)

    gc.freeze()  # what a fork inherits is no garbage, and to look at it would copy it
    _reuse_freed_memory()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _reuse_freed_memory() -> None:
    """glibc would hand each picture's memory back, and take a sixth of the time to get it again."""
    if sys.platform == "linux":
        import ctypes

        if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
            mallopt(_M_MMAP_THRESHOLD, 32 * 2**20)
            mallopt(_M_TRIM_THRESHOLD, 256 * 2**20)
