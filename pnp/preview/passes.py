"""The steps of one pass over a game, as a worker process takes them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pnp.assembly.jobs import print_jobs
from pnp.checks.subjects import damaged_names
from pnp.components.pieces import game_pieces
from pnp.diagnostics import Diagnostic, GameError, Problem, Report
from pnp.impose.arrangement import Setup
from pnp.impose.duplex import through
from pnp.model.artwork import Artwork
from pnp.model.game import Game
from pnp.model.piece import Face, Piece
from pnp.pipeline.checking import check_data, check_faces, check_game, face_faults
from pnp.pipeline.on_paper import record_download
from pnp.pipeline.options import Options
from pnp.pipeline.printout import ASSEMBLY, assembly_pdf
from pnp.pipeline.rulebook import FILE_ENDINGS, rulebook_files
from pnp.pipeline.run import Run
from pnp.preview import handouts, views
from pnp.preview.replies import Document, Drawn, GameView, PieceData, Place
from pnp.preview.views import View
from pnp.preview.worker import Checkpoint
from pnp.proof.annotations import Faults
from pnp.scope.names import title_of
from pnp.storage.cache import Cache
from pnp.storage.files import Reads
from pnp.storage.workers import Runner

Problems = dict[Diagnostic, list[Place]]  # each with its places on pieces


@dataclass
class Update:
    """What one step adds to the picture of the game."""

    reads: Reads
    problems: Problems  # all that the pass has found so far
    game: GameView | None = None
    pieces: list[PieceData] = field(default_factory=list)
    faces: dict[str, View[Drawn] | None] = field(default_factory=dict)  # by piece
    blockers: list[Diagnostic] = field(default_factory=list)  # why cards are missing, if any are
    damaged: set[str] = field(default_factory=set)  # components that errors may have emptied
    documents: dict[str, View[Document]] = field(default_factory=dict)  # by their names' ends
    files: dict[str, bytes] = field(default_factory=dict)  # a sheet's PDF links to its pictures
    advice: dict[str, str] = field(default_factory=dict)  # how to print each PDF
    rule_sheets: int = 1


class Passes:
    def __init__(self, source: str, options: Options, checkpoint: Checkpoint) -> None:
        self._source, self._checkpoint = source, checkpoint
        self._options = replace(options, runner=Runner(progress=lambda *_: checkpoint()))
        self._run: Run
        self._pieces: dict[str, Piece] = {}
        self._artworks: dict[Face, Artwork] = {}
        self._problems: Problems = {}
        self._sent: set[str] = set()

    def load(self, rule_sheets: int) -> Update:
        """Start a pass, and list the pieces. `rule_sheets` is as the last whole check found it."""
        if failed := self._start():
            return failed
        run = self._run
        self._pieces = {views.piece_key(piece): piece for piece in run.rough_pieces(rule_sheets)}
        game = run.game
        update = self._update(self._pieces.values())
        update.blockers = [found for found in update.problems if found.severity == "error"]
        update.damaged = damaged_names(game, update.blockers)
        update.damaged |= {found.component for found in update.blockers if found.component}
        update.game = _game_data(game)
        update.pieces = [views.piece_data(piece) for piece in self._pieces.values()]
        return update

    def draw(self, keys: Sequence[str]) -> Update:
        run, report = self._run, Report()
        pieces = {key: self._pieces[key] for key in keys}
        artworks = run.renderer.render((f for p in pieces.values() for f in p.faces), report)
        run.report.extend(report)
        self._artworks |= artworks
        # Warnings wait for `check_rules`: one that is true of every card is said only once.
        faults = face_faults(run, artworks)
        errors = [found for found in faults if found.severity == "error"]
        update = self._update(pieces.values(), errors)
        update.faces = {key: views.show_faces(piece, artworks) for key, piece in pieces.items()}
        if None in update.faces.values():
            update.blockers = [d for d in report if d.severity == "error" and d.side is None]
            update.blockers = update.blockers or [d for d in report if d.severity == "error"]
        return update

    def check_rules(self) -> Update:
        check_data(self._run)
        check_faces(self._run, self._artworks)
        self._problems = {}
        return self._update(self._pieces.values())

    def rulebook(self) -> Update:
        """Load the game afresh and set its rulebook. `check_all` must follow, on the same run."""
        if failed := self._start():
            return failed
        files = rulebook_files(self._run)
        update = self._update(())
        update.documents = _paged(files)
        update.rule_sheets = self._run.rule_sheets
        return update

    def check_all(self) -> Update:
        run = self._run
        checked = check_game(run)
        self._problems, self._artworks = {}, run.artworks
        update, printing = self._update(run.pieces), run.game.printing
        behind = through(Setup(printing).page, printing.flip, run.options.back_offset).inverse()
        for name, sheets in checked.sheets.items():
            self._checkpoint()
            pdf = update.files[f"{name}.pdf"] = run.sheets_pdf(sheets, name)
            update.documents[f"{name}.pdf"] = views.show_sheets(pdf, sheets, run.artworks, behind)
        update.files |= checked.rulebook
        update.documents |= _paged(checked.rulebook)
        jobs = print_jobs(run.game, checked.sheets, checked.rulebook)
        for name, shown in update.documents.items():
            own = [job for job in jobs if job.file == name]
            update.advice[name] = handouts.how_to_print(own, shown.view["pages"][0]["size"])
        if jobs and not run.options.only and not Report(update.problems).has_errors:
            update.files[ASSEMBLY] = assembly_pdf(run, checked.sheets, checked.rulebook)
            update.advice[ASSEMBLY] = "How to print and make the game"
        return update

    def proof(self) -> tuple[str, bytes]:
        from pnp.pipeline.proofing import prove

        run = Run(self._source, self._options)
        proof = prove(run)
        with suppress(GameError, Problem):  # a game that does not load has a proof too
            return f"{handouts.file_stem(run.game)}-proof.pdf", proof.pdf
        return proof.name, proof.pdf

    def record_download(self) -> None:
        """Notes the pieces in the game's history of builds, if it can."""
        with suppress(GameError, Problem):
            record_download(Run(self._source, self._options))

    def rehearse(self) -> None:
        """Draw one piece of each component afresh, so that no edit waits for an engine to load."""
        with suppress(GameError, Problem):
            run = Run(self._source, replace(self._options, cache=Cache()))
            pieces = game_pieces(run.game, Report())
            for piece in {piece.component: piece for piece in pieces}.values():
                if piece.kind == "card":
                    check_faces(run, run.renderer.render(piece.faces, Report()))

    def _start(self) -> Update | None:
        self._problems, self._artworks, self._sent = {}, {}, set()
        try:
            self._run = Run(self._source, self._options)
        except Problem as problem:  # game.yaml is gone, if only for the moment of a save
            return _failure([problem.at()], {})
        try:
            _ = self._run.game
        except GameError as error:
            return _failure(error.diagnostics, self._run.files.reads)
        except Problem as problem:
            return _failure([problem.at()], self._run.files.reads)
        return None

    def _update(self, pieces: Iterable[Piece], more: Iterable[Diagnostic] = ()) -> Update:
        """`pieces` are those that the new diagnostics may be about."""
        run = self._run
        if new := {
            d: list[Place]() for d in (*run.diagnostics(), *more) if d not in self._problems
        }:
            faults = Faults(new, self._artworks)
            for piece in pieces:
                for fault in faults.on(piece):
                    new[fault.diagnostic].append(views.fault_view(piece, fault))
        self._problems |= new
        reads = {name: run.files.reads[name] for name in run.files.reads.keys() - self._sent}
        self._sent |= reads.keys()
        return Update(reads, self._problems)


def _game_data(game: Game) -> GameView:
    forms = game.rulebook.forms if game.rulebook else ()
    parts = (game.piles, game.dice, game.boxes, game.lists)
    return {
        "title": game.title,
        "version": game.version,
        "slug": handouts.file_stem(game),
        "rulebook": bool(game.rulebook),
        "boxes": bool(game.boxes),
        "forms": [FILE_ENDINGS[form] for form in forms],
        "titles": {key: title_of(key, one.title) for some in parts for key, one in some.items()},
    }


def _failure(diagnostics: list[Diagnostic], reads: Reads) -> Update:
    errors = [found for found in diagnostics if found.severity == "error"]
    return Update(reads, {found: [] for found in diagnostics}, blockers=errors)


def _paged(files: Mapping[str, bytes]) -> dict[str, View[Document]]:
    return {name: views.show_pages(pdf) for name, pdf in files.items() if name.endswith(".pdf")}
