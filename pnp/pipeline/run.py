"""One pass over a game. Each stage runs when it is first asked for, and adds to one report."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pnp.designs.lookup import DRAWING
from pnp.diagnostics import Diagnostic, GameError, Problem, Report, suggest
from pnp.loading.game import load_game
from pnp.loading.source import game_folder
from pnp.model.game import Game
from pnp.model.printing import Printing
from pnp.parsing.validation import validate
from pnp.pipeline.options import Options
from pnp.storage.files import Files

if TYPE_CHECKING:
    from pnp.model.artwork import Artwork
    from pnp.model.piece import Face, Piece, Sheet
    from pnp.pipeline.fallback import Trial
    from pnp.render.renderer import Renderer
    from pnp.rulebook.edition import Edition


class Run:
    def __init__(self, source: str | Path, options: Options | None = None) -> None:
        """Raises NoSuchGame."""
        self.source = source
        self.options = options or Options()
        self.report = Report()
        self.files = Files(game_folder(source))  # its record of reads outlives a failed load
        self.written: dict[Path, str] = {}  # the SHA-256 of files that it wrote
        self._trial: Trial | None = None

    @cached_property
    def game(self) -> Game:
        """As much of the game as loaded. Raises GameError if nothing did."""
        options = self.options
        game = load_game(
            self.source, self.report, lang=options.lang, overrides=options.deck, files=self.files
        )
        chosen = validate(Printing, dict(options.printing), {}, self.report)
        if game is None or chosen is None:
            raise GameError(self.report)
        printing = game.printing
        if not options.at_home:
            printing = Printing().model_copy(update={"paper": printing.paper})
        printing = printing.model_copy(
            update={key: getattr(chosen, key) for key in options.printing}
        )
        return _with_drawings(game.model_copy(update={"printing": printing}), options)

    @cached_property
    def renderer(self) -> Renderer:
        return self._renderer_of(self.game)

    def _renderer_of(self, game: Game) -> Renderer:
        from pnp.render.renderer import Renderer

        options = self.options
        drawings = {DRAWING + name: drawing for name, drawing in options.drawings.items()}
        return Renderer(
            game,
            cache=options.cache,
            runner=options.runner,
            dpi=options.dpi,
            drawings=drawings,
        )

    @cached_property
    def edition(self) -> Edition | None:
        """The rulebook, if the game has one. Each form is set when it is first asked for."""
        if self.game.rulebook is None:
            return None
        from pnp.rulebook.edition import Edition

        game, in_color = self.game, self.renderer
        if game.printing.low_ink:
            printing = game.printing.model_copy(update={"low_ink": False})
            in_color = self._renderer_of(game.model_copy(update={"printing": printing}))
        return Edition(self.renderer, in_color, self.game.rulebook, self.options.back_offset)

    @cached_property
    def rule_sheets(self) -> int:
        """The sheets of the folded rulebook. It is set only if a box to be printed holds it."""
        only = self.options.only
        boxes = (box for name, box in self.game.boxes.items() if not only or name in only)
        if not any(box.rulebook for box in boxes) or self.edition is None:
            return 1
        with self.setting_rules(self.edition):
            return self.edition.sheets
        return 1

    @contextmanager
    def setting_rules(self, edition: Edition) -> Iterator[None]:
        """Report what the edition finds inside the block, and go on after a Problem."""
        with edition.report.catching(self.game.span("rulebook", "file")):
            yield
        self.report.extend(replace(found, component="rulebook") for found in edition.report)
        self.report.extend(edition.face_report)

    @cached_property
    def pieces(self) -> list[Piece]:
        """What is to be printed: the pieces that have copies, within `only`."""
        return self.rough_pieces(self.rule_sheets)

    def rough_pieces(self, rule_sheets: int = 1) -> list[Piece]:
        """`pieces` without waiting for the rulebook: boxes leave room for this many sheets."""
        from pnp.components.pieces import game_pieces
        from pnp.pipeline.selection import select

        pieces = game_pieces(self.game, self.report, rule_sheets=rule_sheets)
        if self.options.only:
            pieces = select(self.game, pieces, self.options.only, self.report)
        pieces = [piece for piece in pieces if piece.copies]
        if self.game.origin.has_default_look:
            from pnp.pipeline.fallback import with_front_that_fits

            self._trial = with_front_that_fits(pieces, self.renderer, self.report)
            pieces = self._trial.pieces
        if any(deck.overflow == "back" for deck in self.game.piles.values()):
            from pnp.pipeline.continuing import back_unprinted, continued

            whole, pieces = set(pieces), continued(pieces, self.game, self.renderer)
            if self.game.printing.duplex == "none":
                self.report.extend(back_unprinted(piece) for piece in pieces if piece not in whole)
        return pieces

    @cached_property
    def artworks(self) -> dict[Face, Artwork]:
        pieces = self.pieces
        if self._trial and self._trial.pieces == pieces:
            self.report.extend(self._trial.report)
            return self._trial.artworks
        return self.renderer.render((face for piece in pieces for face in piece.faces), self.report)

    def sheets(self, pieces: list[Piece] | None = None) -> dict[str, list[Sheet]]:
        """The sheets of "cards" and of "components", where there are any."""
        from pnp.assets import icons
        from pnp.impose.arrangement import Setup
        from pnp.impose.sheets import impose
        from pnp.scope.names import component_title

        game, sheets = self.game, {}
        for name in ("cards", "components"):
            group = [
                p
                for p in (self.pieces if pieces is None else pieces)
                if (p.kind == "card") == (name == "cards")
            ]
            drawn = (
                self.artworks.get(d)
                for piece in group
                for face in piece.faces
                for d in face.drawn()
            )
            credit = (
                icons.CREDIT if any(a and a.measurements.uses_bundled_icons for a in drawn) else ""
            )
            titles = {key: component_title(game, key) for key in {p.component for p in group}}
            offset = self.options.back_offset
            setup = Setup(game.printing, game.title, game.version, offset, credit, titles)
            sheets[name] = impose(group, setup, self.report)
        return {name: pages for name, pages in sheets.items() if pages}

    def sheets_pdf(self, sheets: list[Sheet], name: str) -> bytes:
        """It only links to its pictures: write it through `pdf.links.streamed`."""
        from pnp.impose.duplex import printer_sides
        from pnp.render.compose import compose_linked

        printing = self.game.printing
        return compose_linked(
            sheets,
            self.artworks,
            f"{self.game.title}: {name}",
            fonts=self.renderer.fonts,
            duplex=printer_sides(sheets, printing.duplex, printing.flip),
        )

    def diagnostics(self) -> list[Diagnostic]:
        """All that has been found so far, less what the game silences."""
        from pnp.checks.silence import unsilenced

        return unsilenced(self.game, self.report)

    def require_no_errors(self) -> None:
        found = self.diagnostics()
        if Report(found).has_errors:
            raise GameError(found)


def _with_drawings(game: Game, options: Options) -> Game:
    """Point each side that has a drawing function at that function."""
    for name in options.drawings:
        pile, side = (
            (name.removesuffix(".back"), "back") if name.endswith(".back") else (name, "front")
        )
        if pile not in game.piles:
            raise Problem("unknown-name", f'there is no deck "{pile}"', suggest(pile, game.piles))
        section = game.section_of(pile)
        drawn = game.piles[pile].model_copy(update={side: DRAWING + name})
        game = game.model_copy(update={section: {**getattr(game, section), pile: drawn}})
    return game
