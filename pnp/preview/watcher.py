"""Noticing that a file which the game read has changed."""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Callable, Collection
from pathlib import Path

import watchfiles
from watchfiles._rust_notify import WatchfilesRustInternalError

from pnp.storage.files import Reads, fingerprint

# What editors, spreadsheets and pnp itself leave beside a game. It counts only if the game read it.
_LITTER = re.compile(r"[.#].*|~\$.*|.*~|.*\.(sw[a-p]x?|te?mp|bak)|.*___jb_\w+___|4913|output")
_QUIET_MS, _GATHER_MS, _TICK_MS = 12, 150, 100


class Watcher:
    """Folders are watched one by one: a card file may lie in a home folder with millions below."""

    def __init__(self, source: Path, changed: Callable[[], None]) -> None:
        self._source, self._changed = source, changed
        self._lock = threading.Lock()
        self._reads: Reads = {}
        self._touched: set[Path] = set()  # since the pass began
        self._wanted = {source, source.parent}  # all that was ever read, and its folders
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def begin_pass(self) -> None:
        with self._lock:
            self._touched.clear()
            self._reads = {str(self._source): fingerprint(str(self._source))}

    def depend_on(self, reads: Reads) -> None:
        """Watch these reads too. One that was saved again since it was read is a change."""
        root = self._source.parent
        with self._lock:
            own = {n: f for n, f in reads.items() if Path(n).is_relative_to(root)}
            new = {name: seen for name, seen in own.items() if name not in self._reads}
            self._reads |= new
            for name, seen in new.items():
                for path in _places(name, seen):
                    self._wanted |= {p for p in (path, *path.parents) if p.is_relative_to(root)}
            stale = _is_stale(new, self._touched)
        if stale:
            self._changed()

    def _watch(self) -> None:
        while not self._stop.is_set():
            folders = self._folders()
            try:
                self._follow(folders)
            except (OSError, UnicodeError, WatchfilesRustInternalError):
                # A folder vanished, the system has no more watches, or a name is not UTF-8.
                self._stop.wait(0.3)
                self._notice(folders)

    def _follow(self, folders: set[Path]) -> None:
        """Pass on what changes in these folders. Return once another set must be watched.

        That is when one of them is replaced, or a folder that the game reads comes or goes.
        """
        if not folders:
            raise FileNotFoundError
        wanted_before, starting = len(self._wanted), True
        for events in watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=_GATHER_MS,
            step=_QUIET_MS,
            rust_timeout=_TICK_MS,
            yield_on_timeout=True,
            recursive=False,
            stop_event=self._stop,
        ):
            paths = {Path(name) for _, name in events}
            if starting:  # nothing was watching until now
                self._notice(folders)
                starting = False
            if paths:
                named = {Path(name) for how, name in events if how != watchfiles.Change.modified}
                self._notice(named, edited=paths - named)
            if paths & folders:  # a folder that was replaced needs a new watch
                return
            if paths or wanted_before != len(self._wanted):
                wanted_before = len(self._wanted)
                if self._folders() != folders:
                    return

    def _folders(self) -> set[Path]:
        with self._lock:
            return {path for path in self._wanted if os.path.isdir(path)}  # noqa: PTH112

    def _notice(self, paths: set[Path], edited: Collection[Path] = ()) -> None:
        """`paths` came, went or were renamed; `edited` ones leave a folder's names alone."""
        with self._lock:
            paths = {p for p in paths if p in self._wanted or not _LITTER.fullmatch(p.name)}
            self._touched |= paths | {p for p in edited if not _LITTER.fullmatch(p.name)}
            paths |= self._wanted.intersection(edited)
            reads = dict(self._reads)
        if _is_stale(reads, paths):
            self._changed()


def _is_stale(reads: Reads, touched: set[Path]) -> bool:
    """Whether a touched file, a file in a touched folder, or a touched file's folder differs."""
    folders = {path.parent for path in touched}
    return bool(touched) and any(
        fingerprint(name) != seen
        for name, seen in reads.items()
        if any(
            path in touched or path in folders or not touched.isdisjoint(path.parents)
            for path in _places(name, seen)
        )
    )


def _places(name: str, seen: str) -> set[Path]:
    """A read's own path and, for a link, the target that its fingerprint names."""
    target = Path(seen.partition(" ")[2])
    return {Path(name), target} if target.is_absolute() else {Path(name)}
