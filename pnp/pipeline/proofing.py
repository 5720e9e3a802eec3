"""From a game, sound or not, to its proof PDF."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pnp import resources
from pnp.assets.fonts import FontLibrary
from pnp.diagnostics import Diagnostic, GameError, Report
from pnp.impose.arrangement import Setup
from pnp.impose.duplex import through
from pnp.loading.source import find_source, game_stem, title_from_file_name
from pnp.model.deck import Deck
from pnp.model.printing import Printing
from pnp.model.values import slug
from pnp.pdf.links import streamed
from pnp.pdf.raster import page_sizes
from pnp.pipeline.checking import check_game
from pnp.pipeline.folders import own_folder
from pnp.pipeline.manifest import printed_fields
from pnp.pipeline.own_files import write_pdf
from pnp.pipeline.run import Run
from pnp.pixels.inks import Profile
from pnp.proof.document import proof_document
from pnp.proof.material import Chart, Material
from pnp.scope.statistics import deck_statistics
from pnp.storage.files import Files
from pnp.storage.staging import default_output


@dataclass(frozen=True)
class Proof:
    slug: str
    folder: Callable[[], Path]  # where it goes unless another is chosen
    pdf: bytes  # it only links to its pictures
    diagnostics: list[Diagnostic]

    @property
    def name(self) -> str:
        return f"{self.slug}-proof.pdf"


def prove(run: Run, profile: Profile | None = None) -> Proof:
    """With a profile, it also shows that press's colours."""
    try:
        game = run.game
    except GameError as error:
        return _unloaded(run, error.diagnostics)
    checked = check_game(run)
    page = Setup(game.printing).page
    material = Material(
        game.title,
        run.diagnostics(),
        game.version,
        run.pieces,
        run.artworks,
        checked.sheets,
        # A printer's offset cancels its drift, so it is taken out again here.
        through(page, game.printing.flip, run.options.back_offset).inverse(),
        {name: _charts(deck, _printed_columns(run, name)) for name, deck in game.decks.items()},
        {n: len(page_sizes(pdf)) for n, pdf in checked.rulebook.items() if n.endswith(".pdf")},
        profile,
    )
    pdf = proof_document(material, game.printing.paper, run.renderer.fonts)
    return Proof(game.origin.slug, partial(own_folder, run), pdf, list(material.diagnostics))


def write_proof(proof: Proof, output: Path | None) -> Path:
    return write_pdf(output or proof.folder(), proof.name, streamed(proof.pdf))


def _unloaded(run: Run, diagnostics: list[Diagnostic]) -> Proof:
    stem, found = game_stem(find_source(run.source)), list(Report(diagnostics))
    fonts = FontLibrary(Files(resources.TEMPLATES))
    pdf = proof_document(Material(title_from_file_name(stem), found), Printing().paper, fonts)
    return Proof(name := slug(stem) or "game", partial(default_output, name), pdf, found)


def _printed_columns(run: Run, name: str) -> set[str]:
    """A proof lies beside the PDFs and is sent to people, so it charts nothing else."""
    own = {front: field for field, front in run.game.decks[name].usual_names.items()}
    pieces = (piece for piece in run.pieces if piece.component == name)
    printed = {key for piece in pieces for key in printed_fields(piece, run.artworks)}
    return printed | {own[key] for key in printed & own.keys()}


def _charts(deck: Deck, columns: set[str]) -> list[Chart]:
    charts = []
    for field in deck_statistics(deck).fields:
        bars = [*field.counts.items(), *([("(blank)", field.blank)] if field.blank else [])]
        if field.is_category and len(bars) > 1 and field.name.partition(".")[0] in columns:
            mean = "" if field.mean is None else f"mean {round(field.mean, 2):g}"
            charts.append(Chart(field.name, bars, mean))
    return charts
