"""A game that stays loaded while its templates change, so that a print never waits for its deck."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from pathlib import Path

from pnp.components.cards import pieces_by_card
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import Problem, Report
from pnp.editing.store import Store
from pnp.editor.card_files import CardSheet, CardSource, card_source, read_sheet
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.piece import Face, Piece
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.render.batch import Job
from pnp.render.renderer import Renderer
from pnp.storage.cache import Cache
from pnp.storage.files import fingerprint


class LiveRenderer(Renderer):
    """Keeps what it knows of the deck from print to print, and none of its artwork."""

    def __init__(self, game: Game, options: Options) -> None:
        super().__init__(game, cache=options.cache, dpi=options.dpi)
        self.settings = replace(self.settings, cache=Cache())  # the scaled pictures stay shared
        self.jobs: dict[Face, Job | None] = {}
        self.templates_read: set[str] = set()  # by their labels

    def forget(self, changed: set[str]) -> None:
        self.templates_read |= self._templates.sources.keys()
        self._templates, self._artworks, self.jobs = self._templates.afresh(changed), {}, {}

    def _fill_in(self, face: Face, report: Report) -> Job | None:
        self.jobs[face] = job = super()._fill_in(face, report)
        return job


class Loaded:
    def __init__(self, settings: Path, options: Options) -> None:
        """Raises GameError and Problem."""
        self.run = Run(settings, options)
        self.game = self.run.game
        self.renderer = LiveRenderer(self.game, options)
        self.pieces, self.sheet = cache(self._pieces), cache(self._sheet)
        self._usual = self._fronts_with_usual_fields()

    def deck(self, name: str) -> Deck:
        if name not in self.game.piles:
            raise Problem("unknown-name", f'there is no deck "{name}"')
        return self.game.piles[name]

    def source(self, name: str) -> CardSource:
        self.deck(name)
        return card_source(self.game, name)

    def survives(self, changed: set[str]) -> bool:
        """Whether only templates have changed. If so, they will be read anew."""
        files = self.game.files
        self.renderer.forget(changed)
        if not self.renderer.templates_read.issuperset(files.label(Path(n)) for n in changed):
            return False
        files.reads |= {name: fingerprint(name) for name in changed}
        return not changed or self._usual == self._fronts_with_usual_fields()

    def _fronts_with_usual_fields(self) -> list[bool]:
        """All that loading takes from a template."""
        return [takes_usual_fields(d.front, self.game.files) for d in self.game.piles.values()]

    def _pieces(self, name: str) -> list[Piece]:
        """Those with no copies too."""
        self.deck(name)
        return [piece for some in pieces_by_card(self.game, name, Report()) for piece in some]

    def _sheet(self, name: str) -> CardSheet:
        """Raises Problem if the cards cannot be edited here."""
        source = self.source(name)
        file = Store(self.game.files.root).read(source.file, source.deck.encoding)
        return read_sheet(source, file)
