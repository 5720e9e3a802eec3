"""A game's files as the editor changes them: in guarded steps, which can be undone."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from pnp.diagnostics import Problem, Span
from pnp.editing.file import Change, File, digest_of
from pnp.editing.folder import Contents, Folder, prune
from pnp.editing.history import EditHistory, State, Step
from pnp.editing.merging import merged

_SETTLING = 0.1  # seconds in which another program may still be writing a file
_SETTLING_TRIES = 10

# Given a step's deck, a file as it is now, and two versions of it: the file with their difference.
Merge = Callable[[str, File, bytes, bytes], bytes | None]


def by_lines(_deck: str, file: File, base: bytes, wanted: bytes) -> bytes | None:
    return None if b"\0" in base + file.data else merged(base, wanted, file.data)


class Store:
    """Use it from one thread at a time. A method that raises Problem has changed nothing."""

    def __init__(self, root: Path, history: EditHistory, merge: Merge = by_lines) -> None:
        self.folder, self.history, self._merge = Folder(root), history, merge
        self._written: dict[Path, str] = {}  # the digest that each file was last given here

    def read(self, name: str, encoding: str | None = None) -> File:
        """Waits a moment for a file that another program has only just changed."""
        path = self.folder.path(name)
        for _ in range(_SETTLING_TRIES):
            file, age = self.folder.file(name, encoding), _SETTLING
            with suppress(OSError):
                age = time.time() - path.stat().st_mtime
            if abs(age) >= _SETTLING or file.digest == self._written.get(path):
                break
            time.sleep(_SETTLING - age)
        return file

    def write(self, step: Step, changes: Iterable[Change]) -> None:
        """One step, made whole or not at all, and only if each file is still as it was read."""
        before: dict[Path, bytes | None] = {}
        after: dict[Path, bytes | None] = {}
        seen = set()
        for change in changes:
            path = self.folder.path(change.name)
            if path in seen:
                raise Problem("cannot-edit", f'"{change.name}" is changed twice in one step')
            seen.add(path)
            self.folder.check_size(path, len(change.data or b""))
            if digest_of(old := self.folder.read(path)) != change.digest:
                raise self.folder.conflict(path)
            if old != change.data:
                before[path], after[path] = old, change.data
        if after:
            with self.history.changing():
                step = self._recorded(step, before, after)
                step.folders += self._replace(before, after)
                self.history.save(step)

    @contextmanager
    def recording(self, step: Step, names: Iterable[str]) -> Iterator[None]:
        """Keeps what the block changes in these files by other means than `write`."""
        before = {path: self.folder.read(path) for path in map(self.folder.path, names)}
        try:
            yield
        finally:
            now = {path: self.folder.read(path) for path in before}
            if after := {path: data for path, data in now.items() if data != before[path]}:
                with self.history.changing():
                    self._recorded(step, before, after)

    def undo(self, view: str = "") -> Step | None:
        """Takes back a view's last step, and keeps what was changed since in other lines."""
        return self._travel(view, "done", "undone")

    def redo(self, view: str = "") -> Step | None:
        return self._travel(view, "undone", "done")

    def reversal(self, step: Step) -> list[Change]:
        """The changes that take back any step, and leave later ones."""
        return self._moving(step.deck, {name: pair[::-1] for name, pair in step.files.items()})

    def restoration(self, step: Step, *, after: bool) -> list[Change]:
        """The changes that make a step's files just what they were before it, or after it."""
        return [
            Change(name, self.read(name).digest, self.history.version(pair[after]))
            for name, pair in step.files.items()
        ]

    def _travel(self, view: str, state: State, new_state: State) -> Step | None:
        if not (step := self.history.next(view, state)):
            return None
        changes = self.reversal(step) if state == "done" else self._moving(step.deck, step.files)
        before = {self.folder.path(one.name): self._still(one) for one in changes}
        after = {self.folder.path(one.name): one.data for one in changes}
        with self.history.changing():
            self.history.save(replace(step, state=new_state, merge=None))
            self._replace(before, {p: data for p, data in after.items() if data != before[p]})
        prune([self.folder.root / name for name in step.folders])
        return step

    def _still(self, change: Change) -> bytes | None:
        path = self.folder.path(change.name)
        if digest_of(data := self.folder.read(path)) != change.digest:
            raise self.folder.conflict(path)
        return data

    def _moving(self, deck: str, files: Mapping[str, tuple[str, str]]) -> list[Change]:
        """What takes each file from the first of its versions to the second."""
        changes = []
        for name, (start, end) in files.items():
            file, wanted = self.read(name), self.history.version(end)
            if file.digest not in (start, end):
                base = self.history.version(start)
                wanted = base and wanted and file.data and self._merge(deck, file, base, wanted)
                if not wanted:
                    message = f'the same part of "{name}" has been changed since'
                    hint = "History shows what it held, and can restore the whole file."
                    raise Problem("cannot-edit", message, hint, Span(name))
            changes.append(Change(name, file.digest, wanted))
        return changes

    def _replace(self, before: Contents, after: Contents) -> list[str]:
        made = self.folder.replace(before, after)
        self._written |= {path: digest_of(data) for path, data in after.items()}
        return list(map(self.folder.label, made))

    def _recorded(self, step: Step, before: Contents, after: Contents) -> Step:
        """The step as the history has it, which may be the last one, grown."""
        history = self.history
        files = {
            self.folder.label(path): (history.keep(before[path]), history.keep(data))
            for path, data in after.items()
        }
        step = replace(step, files=files, folders=[])
        for last in history.newest(1):
            # Joined across an outside change, an undo would take that back too.
            follows = all(last.files[n][1] == files[n][0] for n in files.keys() & last.files.keys())
            if step.merge and last.merge == step.merge and follows:
                joined = {n: (last.files.get(n, pair)[0], pair[1]) for n, pair in files.items()}
                step = replace(last, files=last.files | joined, time=step.time)
        history.drop_undone(step.view)
        history.save(step)
        history.trim()
        return step
