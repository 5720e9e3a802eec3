"""A release: every edition in every language is made and checked before any is written."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from pnp.diagnostics import Report
from pnp.export import showcase
from pnp.export.job import ExportJob
from pnp.export.table import contents, pcio, vtt
from pnp.export.zips import Entry
from pnp.impose.captions import version_name
from pnp.model.game import Game
from pnp.model.piece import Piece
from pnp.model.printing import RulebookForm
from pnp.model.values import slug
from pnp.pdf.links import streamed
from pnp.pipeline.checking import Checked, check_game
from pnp.pipeline.editions import difference, editions, not_yet_said, paper_of, with_printing
from pnp.pipeline.printout import ASSEMBLY, assembly_pdf
from pnp.pipeline.rulebook import unlisted_files
from pnp.pipeline.run import Run
from pnp.scope.names import game_title

_TO_READ = {"rulebook.pdf": "rules.pdf", "rulebook.html": "rules.html"}
_LONGEST_TITLE, _LONGEST_VERSION = 48, 20  # bytes of a file's name; Windows counts folders too


class _Edition(NamedTuple):
    run: Run
    checked: Checked


def releases(run: Run, job: ExportJob) -> ExportJob:
    """A zip for each language, unless one is chosen. All findings go into the run's report."""
    others = [] if run.options.lang else run.game.translations
    archives = {}
    for language in (run, *(Run(run.source, replace(run.options, lang=one)) for one in others)):
        printings, made = editions(language), []
        loading, said = list(language.report), run.diagnostics()
        own = "" if language is run else f"in {language.game.language}"
        for printing in printings:
            edition = with_printing(language, printing)
            edition.report.extend(loading)
            made.append(_checked(edition))
            where = f"{own} {difference(printing, printings[0])}".strip()
            said += not_yet_said(said, edition.diagnostics(), where)
        run.report.extend(said)
        if made[0].checked.sheets or made[0].checked.rulebook:
            stem = _stem(language.game, is_one_of_several=bool(others or run.options.lang))
            archives[f"{stem}.zip"] = _entries(stem, made, job)
    return replace(job, archives=archives)


def _checked(run: Run) -> _Edition:
    """With rules to read and to fold, whichever forms the game lists."""
    checked = check_game(run)
    has_zine = "zine.pdf" in checked.rulebook
    forms: tuple[RulebookForm, ...] = ("pages",) if has_zine else ("pages", "booklet")
    return _Edition(run, replace(checked, rulebook=checked.rulebook | unlisted_files(run, forms)))


def _stem(game: Game, *, is_one_of_several: bool) -> str:
    """Such as `celtic-saga-v1.2-fr`."""
    title = slug(game_title(game)) or game.origin.slug
    version = ".".join(filter(None, map(slug, version_name(game.version).split("."))))
    parts = (
        title.encode()[:_LONGEST_TITLE].decode(errors="ignore"),
        version.encode()[:_LONGEST_VERSION].decode(errors="ignore"),
        slug(game.language) * is_one_of_several,
    )
    return "-".join(filter(None, (part.strip("-.") for part in parts)))


def _entries(stem: str, made: Sequence[_Edition], job: ExportJob) -> Iterator[Entry]:
    """Nothing is drawn until it is asked for."""
    for edition in made:
        yield from _to_print(stem, edition)
    run, rules = made[0].run, made[0].checked.rulebook
    for ending in sorted(rules.keys() & _TO_READ):
        yield f"{stem}-{_TO_READ[ending]}", rules[ending]
    fonts = run.renderer.fonts
    job = replace(job, game=run.game, pieces=run.pieces, artworks=run.artworks, fonts=fonts)
    job = replace(job, rulebook=rules)
    unboxed = replace(job, pieces=[piece for piece in run.pieces if piece.kind != "box"])
    if unboxed.pieces:
        table = _drawn(run, job, contents.select(unboxed))
        for ending, site in (("vtt", vtt), ("pcio", pcio)):
            with (refusal := Report()).catching(None):
                yield f"{stem}.{ending}", site.archive(table)
            for one in refusal:
                message = f"the .{ending} file is left out: {one.message}"
                job.report.warning("not-exported", message, None, one.hint)
    if run.pieces:
        yield f"{stem}-cover.png", showcase.cover(_drawn(run, job, showcase.select(job)))
    yield f"{stem}-credits.txt", "\n".join([*job.credit_lines(), ""]).encode(errors="replace")


def _to_print(stem: str, edition: _Edition) -> Iterator[Entry]:
    """The folder of one edition. The assembly sheet names the files beside it."""
    run, sheets = copy(edition.run), edition.checked.sheets
    printing = run.game.printing
    folder = f"{paper_of(printing).lower()}-{'low-ink' if printing.low_ink else 'color'}"
    name = f"{stem}-{folder}"
    run.game = run.game.with_origin(replace(run.game.origin, slug=name))
    rules = edition.checked.rulebook
    rules = {ending: data for ending, data in rules.items() if ending not in _TO_READ} or rules
    for ending, pages in sheets.items():
        yield f"{folder}/{name}-{ending}.pdf", streamed(run.sheets_pdf(pages, ending))
    for ending, data in rules.items():
        yield f"{folder}/{name}-{ending}", data
    yield f"{folder}/{name}-{ASSEMBLY}", assembly_pdf(run, sheets, rules)


def _drawn(run: Run, job: ExportJob, pieces: Sequence[Piece]) -> ExportJob:
    """A die's faces, apart from its net, are all that the edition has not drawn and checked."""
    faces = (face for piece in pieces for face in piece.faces)
    new = [face for face in faces if any(one not in run.artworks for one in face.drawn())]
    return replace(job, pieces=pieces, artworks=run.artworks | run.renderer.render(new, Report()))
