"""One open game: its files, its preview, and the processes that work for the page."""

from __future__ import annotations

import gc
import tempfile
import threading
import zipfile
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from pnp.diagnostics import GameError, Problem
from pnp.editing.store import Step, Store
from pnp.editor.easel import Easel
from pnp.editor.errands import Errands, Exported
from pnp.editor.outline import written_settings
from pnp.editor.requests import Export, Hardest, Print
from pnp.pipeline.options import Options
from pnp.preview.session import Session
from pnp.preview.views import Json
from pnp.preview.worker import Checkpoint, Worker
from pnp.storage.files import digest

_PRINTS_KEPT = 80
_REMARKS = 30  # of each kind that go with a download, in one header
_HEAD_START = 0.2  # seconds that the print of one card has on the checks of all
_CALLS_A_PROCESS = 2000  # Pango's font maps are never quite freed


class Download(NamedTuple):
    name: str
    file: IO[bytes]
    remarks: Json  # `advice` and `warnings`


class _Remote:
    """An object in a process of its own, which starts when it is first needed."""

    def __init__(self, make: Callable[[], object], niceness: int = 0) -> None:
        self._start = partial(Worker, partial(_Answering, make), niceness)
        self._worker: Worker | None = None
        self._calls, self._lock = 0, threading.Lock()

    def call(self, method: str, *arguments: object) -> Any:
        """Raises what the method does, or WorkerFailed."""
        with self._lock:
            self._calls += 1
            if not self._worker or not self._worker.alive or not self._calls % _CALLS_A_PROCESS:
                self.close()
                self._worker = self._start()
            answer = self._worker.call("answer", method, arguments)
        if isinstance(answer, Problem | GameError):
            raise answer
        return answer

    def close(self) -> None:
        if self._worker:
            self._worker.close()


class _Answering:
    """Hands a user's faults back whole, where a Worker would keep only their words."""

    def __init__(self, make: Callable[[], object], _checkpoint: Checkpoint) -> None:
        gc.set_threshold(100_000)  # as for a command: a search for garbage would stall a print
        self._subject = make()

    def answer(self, method: str, arguments: tuple[object, ...]) -> object:
        try:
            return getattr(self._subject, method)(*arguments)
        except (Problem, GameError) as fault:
            return fault


def _remarks(made: Exported) -> Json:
    warnings = [one for one in made.diagnostics if one.severity == "warning"]
    return {
        "advice": [line[:400] for line in made.advice[:_REMARKS]],
        "warnings": [
            {"message": one.message[:200], "hint": one.hint[:200]} for one in warnings[:_REMARKS]
        ],
        "unlisted": len(made.advice[_REMARKS:]) + len(warnings[_REMARKS:]),
    }


class Desk:
    def __init__(self, settings: Path, options: Options) -> None:
        """`settings` is the game's game.yaml."""
        self.settings = settings
        self.store = Store(settings.parent)
        self.session = Session(str(settings), options, _HEAD_START)
        self.prints: dict[str, bytes] = {}  # the latest, by their address
        self.art: dict[str, str] = {}  # the pictures on cards that were shown, by their address
        self._keeping = threading.Lock()
        self._easel = _Remote(partial(Easel, settings, options))
        self._make_errands = partial(Errands, settings, options)
        self._errands = _Remote(self._make_errands)

    def close(self) -> None:
        self._easel.close()
        self._errands.close()
        self.session.close()

    def ask(self, method: str, *arguments: object) -> Any:
        """Call a method of the Easel, which has the game loaded."""
        return self._easel.call(method, *arguments)

    def outline(self) -> Json:
        loaded: Json = self.ask("outline")
        return loaded | written_settings(self.store, self.settings) | self._history()

    def print(self, asked: Print) -> Json:
        printed: Json = self.ask("print", asked)
        if png := printed.pop("png", None):
            printed["picture"] = address = f"print/{digest(png)}"
            with self._keeping:
                self.prints.pop(address, None)
                self.prints[address] = png
                if len(self.prints) > _PRINTS_KEPT:
                    del self.prints[next(iter(self.prints))]
        for box in printed["boxes"]:
            if name := box.get("art"):
                box["art"] = f"art/{digest(name)}"
                self.art[box["art"]] = name
        return printed

    def hardest(self, asked: Hardest) -> object:
        return self._errands.call("hardest", asked)

    def export(self, asked: Export) -> Download:
        """One file as it is, and several as a zip."""
        with (
            tempfile.TemporaryDirectory(prefix="pnp-export-") as scratch,
            closing(_Remote(self._make_errands, niceness=5)) as errands,
        ):
            folder = Path(scratch).resolve() / "out"
            made: Exported = errands.call("export", asked, folder)
            files, remarks = made.files, _remarks(made)
            whole = tempfile.TemporaryFile()  # noqa: SIM115 - whoever sends it closes it
            if len(files) == 1:
                whole.write(files[0].read_bytes())
                return Download(files[0].name, whole, remarks)
            with zipfile.ZipFile(whole, "w") as archive:
                for path in files:
                    archive.write(path, path.relative_to(folder))
            return Download(f"{made.name}.zip", whole, remarks)

    def pull(self) -> Json:
        """Like a save in another program, this is no step of undo."""
        return {"said": self._errands.call("pull")} | self.written("", {})

    def written(self, file: str, digests: dict[str, str]) -> Json:
        """Tell the preview of a write, and give the answer to it."""
        self.session.notice_save()
        return {"file": file, "digest": digests.get(file, "")} | self._history()

    def travel(self, way: Callable[[], Step | None]) -> Json:
        """Undo or redo."""
        step = way()
        return self.written("", {}) | {"label": step.label if step else ""}

    def _history(self) -> Json:
        return {"undo": self.store.next_undo, "redo": self.store.next_redo}
