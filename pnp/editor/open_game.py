"""One open game: its files, its preview, and the processes that work for the page."""

from __future__ import annotations

import os
import secrets
import threading
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from pnp.diagnostics import GameError, Problem
from pnp.editing.file import Change, File
from pnp.editing.history import EditHistory, history_file
from pnp.editing.identity import Keys
from pnp.editing.store import Store, by_lines
from pnp.editor.api import Write
from pnp.editor.card_files import CardSource
from pnp.editor.card_merging import merged_cards
from pnp.editor.card_tables import CardTable, give_keys
from pnp.editor.deck_worker import DeckWorker
from pnp.editor.face_worker import FaceWorker
from pnp.editor.jobs import Job
from pnp.editor.remote import Remote
from pnp.pipeline.options import Options
from pnp.preview.session import Session
from pnp.preview.worker import WorkerFailed
from pnp.storage.files import digest

_PRINTS_KEPT = 80
_HEAD_START = 0.2  # seconds that the print of one card has on the checks of all


class OpenGame:
    """Hold `lock` to use the store, the history or the keys. A Write's route has it already."""

    def __init__(self, settings: Path, options: Options) -> None:
        """`settings` is the game's game.yaml."""
        self.settings, self.options, self.lock = settings, options, threading.RLock()
        self.id = digest(os.fsencode(settings.resolve()))
        self.history = EditHistory(history_file(settings.parent))
        self.store = Store(settings.parent, self.history, self._merged)
        self.keys = Keys(self.history)
        self.store.folder.sweep()
        self.session = Session(str(settings), options, _HEAD_START)
        self.faces = Remote(partial(FaceWorker, settings, options))
        self.decks = self.new_deck_worker()
        self.jobs: dict[str, Job] = {}  # the Print page's last of each kind
        self.prints: dict[str, bytes] = {}  # the latest, by their address
        self.art: dict[str, str] = {}  # the pictures on cards that were shown, by their address
        self._tables: dict[str, tuple[str, CardTable]] = {}  # each with the load that it is from
        self._sources: dict[str, tuple[str, CardSource]] = {}  # each with game.yaml's digest

    def close(self) -> None:
        for job in self.jobs.values():
            job.close()
        self.faces.close()
        self.decks.close()
        self.session.close()
        with self.lock:
            self.history.close()

    def new_deck_worker(self) -> Remote[DeckWorker]:
        """For work so long that it should not hold up `decks`. The caller closes it."""
        return Remote(partial(DeckWorker, self.settings, self.options))

    def read_settings(self) -> File:
        with self.lock:
            return self.store.read(self.settings.name)

    def write(self, asked: Write, changes: Iterable[Change]) -> None:
        """One step of undo. Raises Problem."""
        with self.lock:
            self.store.write(asked.step, changes)
            self.notice_change()

    def notice_change(self) -> None:
        self.session.notice_save()

    def read_ahead(self, deck: str) -> None:
        """Has a changed deck read on another core, while its write is finished and answered."""

        def read() -> None:
            with suppress(Problem, GameError, WorkerFailed):  # the page will ask, and be told
                self.faces.call(FaceWorker.prepare, deck)

        threading.Thread(target=read, daemon=True).start()

    def forget_table(self, deck: str) -> None:
        """Its rows have been given other keys, though its file may be as it was."""
        self._tables.pop(deck, None)

    def table(self, deck: str) -> CardTable:
        """A deck's cards as they are now, each row with its key."""
        with self.lock:
            known = self._tables.get(deck)
            if news := self.faces.call(FaceWorker.table, deck, known[0] if known else ""):
                give_keys(news[1], deck, self.keys)
                news[1]["stamp"] = secrets.token_hex(8)
                self._tables[deck] = news
                self._sources.pop(deck, None)
            return self._tables[deck][1]

    def card_source(self, deck: str) -> CardSource:
        """Asked for anew only when it may differ, so that a run of edits waits for no load."""
        with self.lock:
            settings = self.read_settings().digest
            if deck not in self._sources or self._sources[deck][0] != settings:
                self._sources[deck] = settings, self.faces.call(FaceWorker.source, deck)
            return self._sources[deck][1]

    def _merged(self, deck: str, file: File, base: bytes, wanted: bytes) -> bytes | None:
        """Cards in game.yaml go by lines, as its other settings may be a part of the change."""
        with suppress(Problem, GameError):
            if (source := self.card_source(deck)).file == file.name and not source.within:
                file = replace(file, encoding=source.deck.encoding)
                return merged_cards(source, deck, self.keys, file, base, wanted)
        return by_lines(deck, file, base, wanted)

    def picture(self, address: str) -> bytes | None:
        """A face's print, or the first page of a job's file, as `made/JOB/NUMBER`."""
        if not address.startswith("made/"):
            return self.prints.get(address)
        made = ((job.id, job.product.thumbnails) for job in [*self.jobs.values()] if job.product)
        pages = {f"made/{id}/{n}": png for id, some in made for n, png in enumerate(some)}
        return pages.get(address)

    def keep_print(self, png: bytes) -> str:
        """Returns the address at which it is served for a while."""
        address = f"print/{digest(png)}"
        with self.lock:
            self.prints.pop(address, None)
            self.prints[address] = png
            if len(self.prints) > _PRINTS_KEPT:
                del self.prints[next(iter(self.prints))]
        return address
