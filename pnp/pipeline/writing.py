"""From a checked game to the files of a build."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pnp.diagnostics import Problem, Span
from pnp.model.game import Game
from pnp.model.values import slug
from pnp.pipeline.changes import changes
from pnp.pipeline.checking import check_game
from pnp.pipeline.folders import folder_for_part
from pnp.pipeline.history import Event, Flags, History, file_digest, reprint_folders
from pnp.pipeline.manifest import (
    BESIDE_COMPARED,
    NAME,
    Manifest,
    manifest_of,
    read_manifest,
    without_secrets,
)
from pnp.pipeline.own_files import written_by_pnp
from pnp.pipeline.printout import ASSEMBLY, Printout, assembly_pdf, what_the_box_lacks
from pnp.pipeline.result import Build
from pnp.pipeline.rulebook import rules_digest
from pnp.pipeline.run import Run
from pnp.storage.ledger import Delivery, delivering


def write_game(
    run: Run,
    home: Path,
    record: Path,
    printed: str = "",
    *,
    force: bool = False,
    since: Path | None = None,
) -> Build:
    """`home` is the folder of the game's builds, and `record` that of its history.

    `printed` is the command that says that a build is on paper.
    """
    origin, only = run.game.origin, run.options.only
    before = read_manifest(since) if since else None
    checked = check_game(run)
    manifest = manifest_of(run.game, run.pieces, run.artworks)
    manifest.rules = rules_digest(run, checked.rulebook)
    if since and before:
        printout = what_the_box_lacks(run, without_secrets(before, run.game, manifest), manifest)
        printout.remarks += ["Nothing is new or looks different."] * (not printout.sheets)
        _warn_of_newer(run, since)
    else:
        printout = Printout(run, {"": run.pieces}, checked.sheets)
    printout.rules = checked.rulebook
    if not force:
        run.require_no_errors()
    folder, history = folder_for_part(run, home, "build"), _history(run, record)
    in_place = since is not None and since.resolve() == (folder / NAME).resolve()
    with delivering(folder, "build", origin.slug, origin.source, run.report, written_by_pnp) as out:
        names = [out.write(name, pdf) for name, pdf in printout.pdfs()]
        names += [out.write(f"{origin.slug}-{n}", data) for n, data in checked.rulebook.items()]
        assembly = f"{origin.slug}-{ASSEMBLY}"
        has_pdfs = any(name.endswith(".pdf") for name in names)
        if has_pdfs and not (since or only) and _is_free(out, assembly, run):
            names.append(out.write(assembly, assembly_pdf(run, checked.sheets, checked.rulebook)))
        out.is_part = bool(only)
        out.retired = _retire_last_build(out, manifest, run.game, since)
        # Another part of the game, or a reprint of nothing, leaves the last files where they are.
        if only or (since and not printout.sheets):
            out.kept = out.retired | out.earlier
        manifest.files = sorted(
            name for name in {*names, *out.kept} if name in names or (folder / name).exists()
        )
        encoded = manifest.encoded()
        names.append(out.write_record(BESIDE_COMPARED if in_place else NAME, encoded))
    run.written |= {folder / name: hashed for name, hashed in out.digests.items()}
    if history:
        event = Event(
            kind="reprint" if since else "build",
            flags=Flags.of(run.options),
            only=list(only),
            file=file_digest(encoded),
            follows=bool(since and not only),
        )
        history.record(event, manifest)
        printout.remarks.append(f"Once it is on paper, run `{printed}`, for later reprints.")
    return printout.result(folder / name for name in names)


def _history(run: Run, folder: Path) -> History | None:
    """One that cannot be read stops no build. It stays as it is, for `reprint` to ask about."""
    try:
        return History(folder, run.game)
    except Problem as problem:
        run.report.add(replace(problem.at(), severity="warning"))
        return None


def _is_free(out: Delivery, name: str, run: Run) -> bool:
    """A designer's own assembly sheet stays, and does not stop the build."""
    if os.path.lexists(out.folder / name) and not out.is_ours(name):
        message = f"{out.folder / name} is not as pnp wrote it, so it stays, and may be out of date"
        run.report.warning("cannot-write", message, hint="Delete it, and pnp writes its own.")
        out.kept |= out.earlier & {name}
        return False
    return True


def _warn_of_newer(run: Run, since: Path) -> None:
    """Of the latest manifest beside this one, if it was written later and lists another box."""
    folder = since.parent
    beside = [*folder.glob("manifest*.json"), *(folder / r / NAME for r in reprint_folders(folder))]
    newest = max(filter(Path.is_file, (since, *beside)), key=lambda path: path.stat().st_mtime)
    with suppress(Problem):
        if newest != since and changes(read_manifest(since), read_manifest(newest)):
            message = (
                f"{newest} is newer, and differs: if you printed that, the box is not as this says"
            )
            hint = "`pnp printed GAME` and `pnp reprint GAME` keep track of the box for you."
            run.report.warning("old-manifest", message, Span(str(since)), hint)


def _retire_last_build(
    out: Delivery, manifest: Manifest, game: Game, since: Path | None
) -> set[str]:
    """Keep its manifest if the version has changed, and return the files that it wrote."""
    files, folder = [], out.folder.resolve()
    found = {}
    for name in (NAME, BESIDE_COMPARED):
        with suppress(Problem):
            found[name] = read_manifest(folder / name)
            files += found[name].files
    if (last := found.get(NAME)) and last.version != manifest.version:
        version = ".".join(map(slug, last.version.split(".")))[:40] or "unversioned"
        kept = f"manifest-{version}.json"
        if not since or since.resolve() not in (folder / NAME, folder / kept):
            out.write_record(kept, without_secrets(last, game, manifest).encoded())
    # Anyone can edit a manifest, so it may name only this game's own results.
    own = re.compile(rf"{game.origin.slug}-[a-z-]+\.(pdf|html)")
    return set(filter(own.fullmatch, files))
