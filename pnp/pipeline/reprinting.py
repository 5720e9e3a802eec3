"""`pnp reprint`: only what the box lacks, compared with what was last printed.

Each reprint has a numbered folder, whose manifest is the box as it will be afterwards. So no
reprint replaces another, and deleting the last folder takes it back.
"""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from pnp.diagnostics import Problem
from pnp.pipeline.changes import as_drawn_before, changes
from pnp.pipeline.checking import check_game
from pnp.pipeline.manifest import (
    BESIDE_COMPARED,
    FORMAT,
    NAME,
    Manifest,
    manifest_of,
    read_manifest,
)
from pnp.pipeline.own_files import written_by_pnp
from pnp.pipeline.printout import what_the_box_lacks
from pnp.pipeline.result import Build
from pnp.pipeline.run import Run
from pnp.storage.files import digest
from pnp.storage.ledger import delivering
from pnp.storage.staging import below, clear_leftovers

REPRINTS = "reprints"


def reprint(run: Run, folder: Path, since: Path | None = None) -> Build:
    """`folder` is that of the game's builds. Raises GameError and Problem."""
    origin = run.game.origin
    for earlier in _numbered(folder).values():
        clear_leftovers(earlier)
    baseline = since or last_printed(folder)
    box = read_manifest(baseline) if baseline else Manifest(format=FORMAT, pieces=[])
    rulebook = check_game(run).rulebook
    game = manifest_of(run.game, run.pieces, run.artworks)
    game.rules = rules_digest(rulebook) or box.rules
    chosen = {entry.key for entry in game.pieces}
    others = [entry for entry in box.pieces if run.options.only and entry.key not in chosen]
    untouched = {entry.key for entry in others}
    box.pieces = [entry for entry in box.pieces if entry.key not in untouched]
    printout = what_the_box_lacks(run, box, game)
    run.require_no_errors()
    rules = printout.rules = rulebook if game.rules != box.rules else {}
    if rules and box.rules:
        printout.remarks.append("The rulebook has changed too.")
    printout.remarks.append(_compared_with(baseline))
    if not (since or printout.sheets or rules or changes(box, game)):
        return printout.result(())
    if others and box.drawn_by != game.drawn_by:  # so that the rest is still known as older
        game = as_drawn_before(box, game).model_copy(update={"drawn_by": box.drawn_by})
    game.pieces += others
    place = below(folder, REPRINTS, str(max(reprints_in(folder), default=0) + 1))
    printout.remarks.append(f"If you do not print this, delete {place}.")
    with delivering(
        place, "reprint", origin.slug, origin.source, run.report, written_by_pnp
    ) as out:
        game.files = [out.write(name, pdf) for name, pdf in printout.pdfs()]
        game.files += [out.write(f"{origin.slug}-{name}", data) for name, data in rules.items()]
        out.write_text("changes.txt", "".join(f"{line}\n" for line in printout.summary()))
        out.write_record(NAME, game.encoded())
    return printout.result(place / name for name in (*game.files, "changes.txt", NAME))


def rules_digest(files: Mapping[str, bytes]) -> str:
    return digest(repr(sorted(map(digest, files.values()))))[:16] if files else ""


def reprints_in(folder: Path) -> dict[int, Path]:
    """The manifest of each reprint, by its number."""
    manifests = {number: place / NAME for number, place in _numbered(folder).items()}
    return {number: path for number, path in manifests.items() if path.is_file()}


def last_printed(folder: Path) -> Path | None:
    """The manifest of the last reprint or, before the first, of the last build."""
    if reprints := reprints_in(folder):
        return reprints[max(reprints)]
    built = (folder / name for name in (BESIDE_COMPARED, NAME))
    return max(filter(Path.is_file, built), key=_written, default=None)


def newer_manifest(path: Path) -> Path | None:
    """The latest manifest beside this one, if it was written later and lists another box."""
    beside = [*path.parent.glob("manifest*.json"), *reprints_in(path.parent).values()]
    later = (other for other in beside if other.is_file() and _written(other) > _written(path))
    for other in sorted(later, key=_written, reverse=True):
        with suppress(Problem):
            return other if changes(read_manifest(path), read_manifest(other)) else None
    return None


def _numbered(folder: Path) -> dict[int, Path]:
    return {int(p.name): p for p in (folder / REPRINTS).glob("*/") if p.name.isdecimal()}


def _written(path: Path) -> float:
    return path.stat().st_mtime


def _compared_with(baseline: Path | None) -> str:
    if baseline is None:
        return "Nothing was built here before, so this is the whole game."
    when = datetime.fromtimestamp(_written(baseline))
    return f"Compared with {baseline}, of {when:%d %B at %H:%M}."
