"""`pnp reprint`: only what the box lacks. Each has a numbered folder, so none replaces another."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.pipeline.checking import check_game
from pnp.pipeline.folders import game_output
from pnp.pipeline.history import Event, Flags, History, file_digest, reprint_folders
from pnp.pipeline.manifest import (
    NAME,
    Manifest,
    manifest_of,
    read_manifest,
    without_secrets,
)
from pnp.pipeline.on_paper import OnPaper, describe, on_paper
from pnp.pipeline.options import Options
from pnp.pipeline.own_files import written_by_pnp
from pnp.pipeline.printout import Printout, what_the_box_lacks
from pnp.pipeline.result import Build
from pnp.pipeline.rulebook import rules_digest
from pnp.pipeline.run import Run
from pnp.storage.ledger import delivering
from pnp.storage.shell import command_line
from pnp.storage.staging import below, clear_leftovers


class Reprint(NamedTuple):
    """`box` is as it will be afterwards; None if there is nothing to print or take out."""

    printout: Printout
    history: History
    box: Manifest | None


def reprint(run: Run, output: Path | None = None, since: Path | None = None) -> Build:
    """`output` is the folder of the game's builds. Raises GameError and Problem."""
    folder, printed = game_output(run, output), printed_command(run, output)
    for earlier in reprint_folders(folder):
        clear_leftovers(folder / earlier)
    return write_reprint(plan_reprint(run, folder, printed, since))


def plan_reprint(run: Run, folder: Path, printed: str = "", since: Path | None = None) -> Reprint:
    """It writes nothing. `printed` is the command that records a print in that folder's history."""
    history = History(folder, run.game)
    paper = OnPaper(read_manifest(since)) if since else on_paper(history, printed)
    flags = paper.event and paper.event.flags
    if flags and (options := _with_flags(run.options, flags)) != run.options:
        run = Run(run.source, options)
    rulebook = check_game(run).rulebook
    game = manifest_of(run.game, run.pieces, run.artworks)
    box = without_secrets(paper.box, run.game, game)
    game.rules = rules_digest(run, rulebook) or box.rules
    printout = what_the_box_lacks(run, box, game, knows_flags=bool(flags))
    is_new = bool(printout.sheets or printout.remarks or game.rules != box.rules)
    if paper.is_recorded:
        printout.allow_for(
            paper.others, box, game, "If you printed a reprint and did not record it"
        )
    elif is_new:
        printout.allow_for(paper.others, box, game, "If you did not print every earlier reprint")
    run.require_no_errors()
    if game.rules != box.rules:
        printout.rules = rulebook
        printout.remarks += ["The rulebook has changed too."] * bool(box.rules)
    is_written = bool(printout.sheets or printout.remarks or printout.rules)
    printout.remarks[:0] = [_compared_with(history, paper, since, run)]
    if not is_written:
        printout.remarks.append("Nothing is new or looks different.")
        if paper.event and paper.event.place:
            place = history.folder / paper.event.place
            printout.remarks.append(f"If you have not yet printed {place}, print that.")
        return Reprint(printout, history, None)
    printout.remarks += [f"Once it is on paper, run `{printed}`."] * bool(printed)
    return Reprint(printout, history, box.with_part(game) if run.options.only else game)


def printed_command(run: Run, output: Path | None) -> str:
    lang = run.options.lang
    words = ["-o", str(output)] if output else ["--lang", lang] if lang else []
    return command_line("pnp", "printed", str(run.source), *words)


def _with_flags(options: Options, flags: Flags) -> Options:
    """Those of the print, under those given now."""
    return replace(
        options,
        lang=options.lang or flags.lang,
        deck={**flags.deck, **options.deck},
        printing={**flags.printing, **options.printing},
        back_offset=options.back_offset if any(options.back_offset) else flags.back_offset,
    )


def write_reprint(planned: Reprint) -> Build:
    printout, history, box = planned
    if box is None:
        return printout.result(())
    run, origin = printout.run, printout.run.game.origin
    flags, name = Flags.of(run.options), history.new_reprint_folder()
    place = below(history.folder, *name.split("/"))
    with delivering(
        place, "reprint", origin.slug, origin.source, run.report, written_by_pnp
    ) as out:
        files = [out.write(file, pdf) for file, pdf in printout.pdfs()]
        files += [out.write(f"{origin.slug}-{n}", data) for n, data in printout.rules.items()]
        out.write_text("changes.txt", "".join(f"{line}\n" for line in printout.summary()))
        encoded = box.model_copy(update={"files": files}).encoded()
        out.write_record(NAME, encoded)
    only, file = list(run.options.only), file_digest(encoded)
    event = Event(kind="reprint", flags=flags, only=only, place=name, file=file, follows=True)
    history.record(event, box)
    return printout.result(place / file for file in (*files, "changes.txt", NAME))


def _compared_with(history: History, paper: OnPaper, since: Path | None, run: Run) -> str:
    if since:
        return f"Compared with {since}."
    if paper.event is None:
        return "Nothing was built here before, so this is the whole game."
    flags = command_line(*replace(run.options, only=()).as_flags())
    return f"Compared with {describe(history, paper.event)}" + f", with {flags}" * bool(flags) + "."
