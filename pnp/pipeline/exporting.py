"""An export: make what a target needs, check it, and only then write it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pnp.assets import icons
from pnp.checks.bleed import bleed_findings
from pnp.diagnostics import Diagnostic, GameError, Hint, Report
from pnp.export.job import ExportJob
from pnp.export.shops import SHOPS
from pnp.export.targets import TARGETS, Choices
from pnp.model.piece import PRESS_BLEED
from pnp.pipeline.checking import check_data, check_faces, check_game
from pnp.pipeline.folders import folder_for_part, own_folder
from pnp.pipeline.ordering import (
    check_for_shop,
    press_profile,
    remade_for_press,
    shop_booklet,
    without_misfits,
)
from pnp.pipeline.releasing import releases
from pnp.pipeline.rulebook import press_pages, rulebook_files, unlisted_files
from pnp.pipeline.run import Run
from pnp.storage.ledger import delivering
from pnp.storage.shell import command_line
from pnp.storage.staging import below


@dataclass(frozen=True)
class Export:
    files: tuple[Path, ...]
    diagnostics: tuple[Diagnostic, ...]  # warnings and notes; errors too, if it was forced
    summary: tuple[str, ...]  # for people: what to do with the files


def export_game(
    run: Run,
    target: str,
    choices: Choices,
    output: Path | None = None,
    *,
    force: bool = False,
    checked: Callable[[Sequence[Diagnostic]], None] = lambda _: None,
) -> Export:
    """`checked` is given the findings before anything is written. Raises GameError and Problem."""
    if TARGETS[target].made_of in ("faces", "editions"):  # the others are for the printer at home
        run = Run(run.source, replace(run.options, at_home=False))
    origin = run.game.origin
    job = _PREPARE[TARGETS[target].made_of](
        run, ExportJob(target, choices, run.game, run.report, run.options.runner)
    )
    if not (job.pieces or job.sheets or job.rulebook or job.book or job.archives):
        if not Report(run.diagnostics()).has_errors:
            hint = Hint(
                "`pnp export --help` lists the targets; --only narrows what is exported.",
                'Choose another export, or more under "Which pieces".',
            )
            run.report.error("nothing-to-print", f"there is nothing for {target} here", None, hint)
        raise GameError(run.diagnostics())
    if not force:
        run.require_no_errors()
    checked(run.diagnostics())
    folder = folder_for_part(run, output or below(own_folder(run), target), target)
    with delivering(folder, target, origin.slug, origin.source, run.report) as out:
        out.is_part = bool(run.options.only)
        summary = TARGETS[target].writer.write(job, out)
        if job.shows_icons:
            out.write_text(job.file(f"{target}-credits.txt"), icons.full_credit() + "\n")
    files = tuple(folder / name for name in out.digests)
    return Export(files, tuple(run.diagnostics()), tuple(summary))


def _faces(run: Run, job: ExportJob) -> ExportJob:
    """No sheets are laid out, so a piece need not fit the paper."""
    target, shop, choices = TARGETS[job.target], SHOPS.get(job.target), job.choices
    if choices.cmyk or choices.profile or (shop and shop.ink_limit):
        job = replace(job, profile=press_profile(choices.profile, run.report, shop))
    check_data(run)
    rulebook = rulebook_files(run, target.rulebook) if target.rulebook else {}
    offered = run.pieces if target.boxes else run.rough_pieces()
    offered = remade_for_press(run, offered) if target.press else offered
    pieces = target.writer.select(replace(job, pieces=offered))
    pieces = without_misfits(run, pieces) if shop else pieces
    artworks = run.renderer.render((face for piece in pieces for face in piece.faces), run.report)
    if shop:
        check_for_shop(run, pieces, artworks, shop)
        book = shop_booklet(run, shop)
    else:
        check_faces(run, artworks)
        book = press_pages(run, PRESS_BLEED) if target.book else []
    if shop or target.press or choices.bleed:
        run.report.extend(bleed_findings(run.game, artworks, run.options.cache, run.options.runner))
    fonts = run.renderer.fonts
    return replace(job, pieces=pieces, artworks=artworks, fonts=fonts, rulebook=rulebook, book=book)


def _sheets(run: Run, job: ExportJob) -> ExportJob:
    command = command_line("pnp", "build", str(run.source), *run.options.as_flags())
    job = replace(job, sheets=check_game(run).sheets, build_command=command)
    if run.game.printing.cutter == "cricut":  # it is given the sheets as pictures
        return replace(job, artworks=run.artworks, fonts=run.renderer.fonts)
    return job


def _rulebook(run: Run, job: ExportJob) -> ExportJob:
    check_data(run)
    if run.game.rulebook is None:
        if not run.report.has_errors:
            hint = Hint(
                "Name a Markdown file in game.yaml: `rulebook: rules.md`.",
                "Write them under Rules.",
            )
            run.report.error("nothing-to-print", "this game has no rulebook", run.game.span(), hint)
        return job
    files = rulebook_files(run, job.choices.form or None)
    check_faces(run, run.edition.cover_artworks if run.edition else {})
    return replace(job, rulebook=files if job.choices.form else files | unlisted_files(run))


_PREPARE = {"faces": _faces, "sheets": _sheets, "rulebook": _rulebook, "editions": releases}
