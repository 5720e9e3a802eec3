"""A game's files as the editor changes them: in guarded steps, which can be undone."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pnp import limits
from pnp.diagnostics import Problem
from pnp.editing.file import Change, File, digest_of
from pnp.editing.folder import Contents, Folder, prune, safe_name

__all__ = ["Change", "File", "Step", "Store", "safe_name"]


@dataclass(frozen=True)
class Step:
    """What was undone or done again."""

    label: str
    digests: dict[str, str]  # of its files as they are now; "" for one that is gone


@dataclass
class _Written:
    label: str
    before: dict[Path, bytes | None]
    after: dict[Path, bytes | None]
    folders: list[Path] = field(default_factory=list)  # made for it

    @property
    def size(self) -> int:
        return sum(len(data or b"") for data in (*self.before.values(), *self.after.values()))


class Store:
    """Any thread may call it. Every method raises Problem, and then has changed nothing."""

    def __init__(self, root: Path) -> None:
        self._folder, self._lock = Folder(root), threading.RLock()
        self._done: list[_Written] = []
        self._undone: list[_Written] = []
        self._merge: str | None = None  # the key of the last step, while more may join it

    @property
    def next_undo(self) -> str | None:
        with self._lock:
            return self._done[-1].label if self._done else None

    @property
    def next_redo(self) -> str | None:
        with self._lock:
            return self._undone[-1].label if self._undone else None

    def read(self, name: str, encoding: str | None = None) -> File:
        with self._lock:
            data = self._folder.read(self._folder.path(name))
        return File(name, data or b"", digest_of(data), encoding)

    def free_name(self, name: str) -> str:
        return self._folder.free_name(name)

    def edit(
        self,
        label: str,
        name: str,
        digest: str,
        change: Callable[[str], str],
        encoding: str | None = None,
        merge: str | None = None,
    ) -> dict[str, str]:
        """One step that passes a file's text through `change`, if it still has this digest."""
        with self._lock:
            file = self.read(name, encoding)
            if file.digest != digest:
                raise self._folder.conflict(self._folder.path(name))
            return self.write(label, [file.with_text(change(file.text))], merge)

    def write(
        self, label: str, changes: Iterable[Change], merge: str | None = None
    ) -> dict[str, str]:
        """One step, made whole or not at all. Returns each file's new digest.

        Steps in a row that have the same `merge` key are undone together.
        """
        with self._lock:
            step, digests, seen = _Written(label, {}, {}), {}, set()
            for change in changes:
                path = self._folder.path(change.name)
                if path in seen:
                    raise Problem("cannot-edit", f'"{change.name}" is changed twice in one step')
                seen.add(path)
                self._folder.check_size(path, len(change.data or b""))
                if digest_of(old := self._folder.read(path)) != change.digest:
                    raise self._folder.conflict(path)
                if old != change.data:
                    step.before[path], step.after[path] = old, change.data
                digests[change.name] = digest_of(change.data)
            if step.size > limits.UNDO_BYTES:
                message = f"one change may hold {limits.UNDO_BYTES // limits.MB} MB at most"
                raise Problem("limit-exceeded", message, "Add fewer files at a time.")
            if step.after:
                step.folders = self._folder.replace(step.before, step.after)
                self._remember(step, merge)
            return digests

    def undo(self) -> Step | None:
        """None if there is nothing to undo. A file that was changed elsewhere stops it."""
        with self._lock:
            if not self._done:
                return None
            step = self._done[-1]
            self._folder.replace(step.after, step.before)
            prune(step.folders)
            self._undone.append(self._done.pop())
            return self._travelled(step, step.before)

    def redo(self) -> Step | None:
        with self._lock:
            if not self._undone:
                return None
            step = self._undone[-1]
            step.folders = self._folder.replace(step.before, step.after)
            self._done.append(self._undone.pop())
            return self._travelled(step, step.after)

    def _travelled(self, step: _Written, now: Contents) -> Step:
        self._merge = None
        digests = {self._folder.label(path): digest_of(data) for path, data in now.items()}
        return Step(step.label, digests)

    def _remember(self, step: _Written, merge: str | None) -> None:
        last = self._done[-1] if self._done and merge and merge == self._merge else None
        # Merged across an outside change, an undo would take that back too.
        if last and all(last.after.get(path, old) == old for path, old in step.before.items()):
            before, after = step.before | last.before, last.after | step.after
            changed = [path for path in after if before[path] != after[path]]
            last.before, last.after = ({p: side[p] for p in changed} for side in (before, after))
            last.folders += step.folders
        else:
            self._done.append(step)
        self._merge = merge
        self._undone.clear()
        held = sum(done.size for done in self._done)
        while held > limits.UNDO_BYTES and len(self._done) > 1:
            held -= self._done.pop(0).size
