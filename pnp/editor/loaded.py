"""A game that stays loaded while its templates change, so that a print never waits for its deck."""

from __future__ import annotations

import secrets
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from pnp.components.cards import pieces_by_card
from pnp.designs.needs import Needs, needs_of
from pnp.diagnostics import Problem, Report
from pnp.editing.folder import Folder
from pnp.editor.card_files import CardSheet, CardSource, card_source, read_sheet
from pnp.editor.nets import net_pieces, panel_pieces
from pnp.model.deck import Deck
from pnp.model.game import COMPONENTS
from pnp.model.piece import Face, Piece
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.render.batch import Job
from pnp.render.renderer import Renderer
from pnp.storage.cache import Cache
from pnp.storage.files import fingerprint


class Loaded:
    def __init__(self, settings: Path, options: Options) -> None:
        """Raises GameError and Problem."""
        self.stamp = secrets.token_hex(8)  # tells this load from any other
        self.run = Run(settings, options)
        self.game = self.run.game
        self.jobs: dict[Face, Job] = {}  # of the last print
        self.renderer = Renderer(self.game, cache=options.cache, dpi=options.dpi, jobs=self.jobs)
        # The scaled pictures stay shared, but artwork that one drag outdates is not worth keeping.
        self.renderer.settings = replace(self.renderer.settings, cache=Cache())
        self.pieces, self.sheet = cache(self._pieces), cache(self._sheet)
        self.nets = cache(partial(net_pieces, self.game))
        self._templates_read: set[str] = set()  # by their labels
        self._needs = self._needs_of_templates()

    def is_net(self, name: str) -> bool:
        return name in self.game.dice or name in self.game.boxes

    def deck(self, name: str) -> Deck:
        if name not in self.game.piles:
            if any((section, name) in self.game.origin.spans for section in COMPONENTS):
                self.run.require_no_errors()  # one of them has kept it from loading
            raise Problem("unknown-name", f'there is no deck "{name}"')
        return self.game.piles[name]

    def source(self, name: str) -> CardSource:
        self.deck(name)
        return card_source(self.game, name)

    def survives(self, changed: set[str]) -> bool:
        """Whether only templates have changed. If so, they will be read anew."""
        files = self.game.files
        self._templates_read |= self.renderer.forget(changed)
        self.jobs.clear()
        if not self._templates_read.issuperset(files.label(Path(name)) for name in changed):
            return False
        files.reads |= {name: fingerprint(name) for name in changed}
        return not changed or self._needs == self._needs_of_templates()

    def _needs_of_templates(self) -> list[Needs]:
        """All that loading takes from a template."""
        game = self.game
        nets = [die.template for die in game.dice.values()]
        nets += (box.template for box in game.boxes.values())
        fronts = (deck.front for deck in game.piles.values())
        return [needs_of(template, game.files) for template in (*fronts, *nets)]

    def _pieces(self, name: str) -> list[Piece]:
        """Those with no copies too. Of a die or a box, each face."""
        if self.is_net(name):
            return panel_pieces(self.game, name, self.nets(name))
        self.deck(name)
        return [piece for some in pieces_by_card(self.game, name, Report()) for piece in some]

    def _sheet(self, name: str) -> CardSheet:
        """Raises Problem if the cards cannot be edited here."""
        source = self.source(name)
        file = Folder(self.game.files.root).file(source.file, source.deck.encoding)
        return read_sheet(source, file)
