"""Running every check on a game. A build is this, and then writing what was made on the way."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from pnp.checks.assertions import check_rules
from pnp.checks.assets import check_assets
from pnp.checks.cell_slips import check_cell_slips, doubled_signs
from pnp.checks.decks import check_idle_decks, check_something_prints, check_type_colors
from pnp.checks.fields import check_fields
from pnp.checks.flaws import Flaw, placed
from pnp.checks.lists import check_lists
from pnp.checks.losses import bar_flaws
from pnp.checks.markup import check_keywords, keyword_flaws, star_flaws
from pnp.checks.picture_faces import picture_findings
from pnp.checks.silence import Silence, check_ignores
from pnp.checks.subjects import damaged_names
from pnp.checks.template_slips import check_template_slips, loops_are_fixed
from pnp.checks.text import hole_flaws, measured_flaws
from pnp.checks.translations import untranslated_print, untranslated_words
from pnp.checks.twins import faultless_pieces, twin_findings
from pnp.checks.unprinted import vanished_cells
from pnp.components.pieces import game_pieces
from pnp.diagnostics import Diagnostic, GameError, Problem, Report
from pnp.impose.arrangement import Setup
from pnp.impose.plan import plan
from pnp.loading.game import load_game
from pnp.model.game import Game
from pnp.model.piece import Artworks, Face, Sheet
from pnp.pipeline.editions import difference, editions, not_yet_said, paper_of, with_printing
from pnp.pipeline.options import Options
from pnp.pipeline.rulebook import check_unlisted_forms, rulebook_files
from pnp.pipeline.run import Run


@dataclass(frozen=True)
class Checked:
    sheets: dict[str, list[Sheet]]
    rulebook: dict[str, bytes]  # by the end of the file's name, such as "booklet.pdf"


def check_all(source: str | Path, options: Options, *, data_only: bool = False) -> list[Diagnostic]:
    """All that `pnp check` finds, in every language unless one is chosen. Raises NoSuchGame."""
    run = Run(source, options)
    try:
        languages = [] if options.lang else run.game.translations
    except GameError as error:
        return error.diagnostics
    found = _findings(run, data_only)
    said = list(found)
    for lang in languages:
        translated = _findings(Run(source, replace(options, lang=lang)), data_only)
        found += not_yet_said(said, translated, f"in {lang}")
    return list(Report(found))


def check_game(run: Run) -> Checked:
    """All checks. Their findings go into the report."""
    check_data(run)
    rulebook = rulebook_files(run)
    covers = run.edition.cover_artworks if run.edition else {}
    check_faces(run, {**run.artworks, **covers})
    run.report.extend(untranslated_words(run.game))
    return Checked(run.sheets(), rulebook)


def check_data(run: Run) -> None:
    """Fields, icons, files, deck lists and the game's own rules. It renders nothing."""
    game, report = _untranslated(run).with_private(), run.report
    damaged = damaged_names(game, run.diagnostics())
    if not report.has_errors:
        check_something_prints(game, report)
    if not report.has_errors:
        check_idle_decks(game, report)
    unusable = check_fields(game, damaged, report)
    check_assets(run.game, report)
    check_keywords(run.game, report)
    check_cell_slips(run.game, report)
    check_template_slips(run.game, report)
    check_type_colors(game, report)
    check_ignores(game, damaged, report)
    lists = Report()
    check_lists(game, damaged, lists)
    report.extend(lists)
    damaged |= {d.component for d in lists if d.component and d.code == "unknown-reference"}
    check_rules(game, damaged, unusable, report)


def check_faces(run: Run, artworks: Artworks) -> None:
    """The faces are those of whole pieces, which are also compared with each other."""
    run.report.extend(face_faults(run, artworks))
    game, report = run.game, run.report
    faultless = faultless_pieces(game, artworks, run.diagnostics())
    report.extend(
        vanished_cells(game, faultless, artworks, partial(run.renderer.render, report=Report()))
    )
    faultless = faultless_pieces(game, artworks, run.diagnostics())
    report.extend(twin_findings(game, faultless, artworks, run.options.cache))


def face_faults(run: Run, artworks: Artworks) -> list[Diagnostic]:
    """What the print checks find on any of the faces that the run's renderer has drawn."""
    floor = run.game.min_font_size
    judged: dict[tuple[int, float], list[Flaw]] = {}
    flaws: list[tuple[Face, Flaw]] = []
    has_fixed_rows = cache(partial(loops_are_fixed, run.game))
    for face, artwork in artworks.items():
        if (key := (id(artwork), face.safe)) not in judged:
            judged[key] = measured_flaws(artwork.measurements, face.outline, face.safe, floor)
            judged[key] += doubled_signs(artwork)
        own = (*judged[key], *star_flaws(face, artwork), *hole_flaws(face, artwork))
        own += (*keyword_flaws(run.game, face, artwork), *bar_flaws(face, artwork))
        for flaw in own:
            is_ornament = flaw.of_row and has_fixed_rows(face.template or "")
            flaws.append((face, flaw._replace(is_error=False) if is_ornament else flaw))
    found = list(placed(flaws, artworks, Silence(run.game))) if flaws else []
    return [*found, *picture_findings(run.game, artworks), *untranslated_print(run.game, artworks)]


def _untranslated(run: Run) -> Game:
    """A game's rules are written against its own language."""
    game = run.game
    if game.origin.lang is None:
        return game
    return load_game(run.source, Report(), overrides=run.options.deck, files=run.files) or game


def _findings(run: Run, data_only: bool) -> list[Diagnostic]:
    try:
        if data_only:
            check_data(run)
        else:
            check_game(run)
            check_unlisted_forms(run)
            if not Report(run.diagnostics()).has_errors:
                return [*run.diagnostics(), *_in_other_editions(run)]
        return run.diagnostics()
    except GameError as error:
        return list(Report([*run.report, *error.diagnostics]))
    except Problem as problem:
        return [*run.diagnostics(), problem.at()]


def _in_other_editions(run: Run) -> list[Diagnostic]:
    """What would stop a release: the faces in the other ink, and their fit on each paper.

    The rules are not set again, and no sheet is drawn.
    """
    own, found = run.game.printing, run.diagnostics()
    said = len(found)
    printings = editions(run)
    if any(printing.low_ink != own.low_ink for printing in printings):
        printing = own.model_copy(update={"low_ink": not own.low_ink})
        other = with_printing(run, printing)
        other.rule_sheets = run.rule_sheets
        check_faces(other, other.artworks)
        found += not_yet_said(found, other.diagnostics(), difference(printing, own))
    for printing in {one.paper: one for one in printings}.values():
        pieces = game_pieces(
            with_printing(run, printing).game, misfits := Report(), rule_sheets=run.rule_sheets
        )
        chosen = {piece.component for piece in run.pieces}
        plan([p for p in pieces if p.component in chosen], Setup(printing), misfits)
        errors = (one for one in misfits if one.severity == "error" and one.component in chosen)
        where = f"in a release on {paper_of(printing)} paper"
        found += not_yet_said(found, (replace(one, severity="warning") for one in errors), where)
    return found[said:]
