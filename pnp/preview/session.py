"""A pass for each save. One process draws the cards; a second, slower one does all the rest."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from pnp.loading.source import find_source
from pnp.pipeline.options import Options
from pnp.preview.feed import Feed
from pnp.preview.passes import Passes, Update
from pnp.preview.state import State
from pnp.preview.views import Picture
from pnp.preview.watcher import Watcher
from pnp.preview.worker import Abandoned, Arguments, Result, Worker, WorkerFailed
from pnp.storage.workers import Runner

_PIECES_A_STEP = 24
_PASSES_A_PROCESS = 20  # Pango's font maps are never quite freed, so processes are replaced
_PAUSE = 0.25  # seconds in which the browser has the processor to itself, before the slow checks


class Lane:
    """A worker, and the successor that warms up beside it when it has served its time."""

    def __init__(self, make: Callable[[], Worker[Passes]]) -> None:
        self._make, self._passes = make, 0
        self._workers = [make()]
        self._warming: threading.Thread | None = None

    def worker(self) -> Worker[Passes]:
        """Call it once for each pass."""
        self._passes += 1
        if self._warming and not self._warming.is_alive():
            self._workers.pop(0).close()
            self._warming, self._passes = None, 1
        if not self._workers[0].alive:
            self._workers[0] = self._make()
        return self._workers[0]

    def rest(self) -> None:
        if self._passes >= _PASSES_A_PROCESS and not self._warming:
            self._workers.append(self._make())
            self._warming = threading.Thread(target=self._warm, daemon=True)
            self._warming.start()

    def close(self) -> None:
        for worker in self._workers:
            worker.close()

    def _warm(self) -> None:
        with suppress(WorkerFailed):  # the next pass meets the same fault, and shows it
            self._workers[-1].call(Passes.rehearse)


class Session:
    def __init__(self, source: str, options: Options, lag: float = 0) -> None:
        """Raises NoSuchGame. The options must have a cache: passes share their work through it.

        Each pass first leaves the processor to others for `lag` seconds.
        """
        path = find_source(source)
        self.feed = Feed()
        self.in_view: Sequence[str] = ()
        self._passes = partial(Passes, str(path), replace(options, runner=Runner()))
        self._state, self._lock = State(), threading.Lock()
        self._saves, self._saved, self._closed = 0, threading.Event(), False
        self._rule_sheets, self._rehearsed, self._lag = 1, False, lag
        self._watcher = Watcher(path, self.notice_save)
        self._quick = Lane(partial(Worker, self._passes))
        self._slow = Lane(partial(Worker, self._passes, niceness=5))
        self._checks, self._proofs = ThreadPoolExecutor(1), threading.Lock()
        self._thread = threading.Thread(target=self._follow, daemon=True)
        self.feed.publish(self._state.values())
        self._saved.set()
        self._watcher.start()
        self._thread.start()

    def close(self) -> None:
        self._closed = True
        self.notice_save()
        self.feed.close()
        self._watcher.close()
        for _ in range(2):  # a pass that is just starting may make a new worker
            self._quick.close()
            self._slow.close()
            self._thread.join()
            self._checks.shutdown(cancel_futures=True)

    def picture(self, key: str) -> Picture | None:
        with self._lock:
            return self._state.picture(key)

    def file(self, name: str) -> tuple[str, bytes] | None:
        """A PDF and its full name. One for printing is given only if a build would write it."""
        if name == "proof.pdf":
            return self._apart(Passes.proof)
        with self._lock:
            state = self._state
            pdf = state.files.get(name)
            return (f"{state.game['slug']}-{name}", pdf) if pdf else None

    def record_download(self) -> None:
        """Sheets that are handed out may be printed."""
        self._apart(Passes.record_download)

    def _apart(self, method: Callable[[Passes], Result]) -> Result:
        """In a process of its own, which no save interrupts."""
        with self._proofs, closing(Worker(self._passes)) as worker:
            return worker.call(method)

    def notice_save(self) -> None:
        """Start a new pass. The PDFs of the last are withdrawn at once."""
        with self._lock:
            self._saves += 1
            self._state.files = {}
            self._state.edition += 1
            self._saved.set()
            self.feed.amend("edition", self._state.edition)

    def _follow(self) -> None:
        while self._saved.wait() and not self._closed:
            with self._lock:
                self._saved.clear()
                save = self._saves
            self._guarded(self._draw, save)

    def _guarded(self, work: Callable[[int], None], save: int) -> None:
        with suppress(Abandoned):
            try:
                work(save)
            except WorkerFailed as failure:
                crash = str(failure)
                self._apply(save, lambda: setattr(self._state, "crash", crash))
                self._apply(save, self._state.settle)

    def _draw(self, save: int) -> None:
        state = self._state
        self._apply(save, state.begin)
        if self._saved.wait(self._lag):
            return
        worker = self._quick.worker()
        self._watcher.begin_pass()
        update = self._ask(save, worker, Passes.load, self._rule_sheets)
        if update.blockers and self._saved.wait(0.05):  # it may have read a file half written
            return
        self._apply(save, state.loaded, update)
        if update.game is None:
            self._apply(save, state.settle)
            return
        while keys := state.next_pieces(self.in_view, _PIECES_A_STEP):
            self._apply(save, state.drawn, self._ask(save, worker, Passes.draw, keys))
        self._apply(save, state.quickly_checked, self._ask(save, worker, Passes.check_rules))
        if not self._rehearsed:
            worker.call(Passes.rehearse, unwanted=lambda: save != self._saves)
            self._rehearsed = True
        if state.blocked:
            self._apply(save, state.settle)
        elif not self._saved.wait(_PAUSE):
            self._checks.submit(self._guarded, self._check, save)
        self._quick.rest()

    def _check(self, save: int) -> None:
        if save != self._saves:
            return
        state, worker = self._state, self._slow.worker()
        self._slow.rest()
        update = self._ask(save, worker, Passes.rulebook)
        self._apply(save, state.rulebook_set, update)
        if update.blockers:  # the game was broken a moment ago; that save's own pass will say how
            self._apply(save, state.settle)
        elif update.rule_sheets != self._rule_sheets and state.game["boxes"]:
            self._rule_sheets = update.rule_sheets  # a box is as deep as what it holds
            self.notice_save()
        else:
            self._apply(save, state.checked, self._ask(save, worker, Passes.check_all))

    def _ask(
        self,
        save: int,
        worker: Worker[Passes],
        method: Callable[[Passes, *Arguments], Update],
        *arguments: *Arguments,
    ) -> Update:
        update = worker.call(method, *arguments, unwanted=lambda: save != self._saves)
        if save == self._saves:
            self._watcher.depend_on(update.reads)
        return update

    def _apply(self, save: int, change: Callable[..., None], *arguments: Any) -> None:
        """Raises Abandoned if there has been a later save."""
        with self._lock:
            if save != self._saves:
                raise Abandoned
            change(*arguments)
            self.feed.publish(self._state.values())
