"""From a checked game to the files of a build."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from pathlib import Path

from pnp.diagnostics import Problem, Span
from pnp.model.values import slug
from pnp.pipeline.assembling import ENDING, assembly_pdf
from pnp.pipeline.checking import check_game
from pnp.pipeline.manifest import BESIDE_COMPARED, NAME, Manifest, manifest_of, read_manifest
from pnp.pipeline.own_files import written_by_pnp
from pnp.pipeline.printout import Printout, what_the_box_lacks
from pnp.pipeline.reprinting import REPRINTS, newer_manifest, reprints_in, rules_digest
from pnp.pipeline.result import Build
from pnp.pipeline.run import Run
from pnp.storage.ledger import Delivery, delivering


def write_game(run: Run, folder: Path, *, force: bool, since: Path | None) -> Build:
    origin = run.game.origin
    before = read_manifest(since) if since else None
    checked = check_game(run)
    manifest = manifest_of(run.game, run.pieces, run.artworks)
    manifest.rules = rules_digest(checked.rulebook)
    if since and before:
        printout = what_the_box_lacks(run, before, manifest)
        _warn_of_newer(run, since)
    else:
        printout = Printout(run, {"": run.pieces}, checked.sheets)
    printout.rules = checked.rulebook
    if reprints_in(folder):
        printout.remarks.append(
            f"If you print this, delete {folder / REPRINTS}: `pnp reprint` then starts from here."
        )
    if not force:
        run.require_no_errors()
    in_place = since is not None and since.resolve() == (folder / NAME).resolve()
    with delivering(folder, "build", origin.slug, origin.source, run.report, written_by_pnp) as out:
        names = [out.write(name, pdf) for name, pdf in printout.pdfs()]
        names += [out.write(f"{origin.slug}-{n}", data) for n, data in checked.rulebook.items()]
        assembly = f"{origin.slug}-{ENDING}"
        is_whole = not (since or run.options.only)
        if (
            is_whole
            and any(name.endswith(".pdf") for name in names)
            and _is_free(out, assembly, run)
        ):
            names.append(out.write(assembly, assembly_pdf(run, checked.sheets, checked.rulebook)))
        out.retired = _retire_last_build(out, manifest, origin.slug, since)
        # A part of the game, or a reprint of nothing, leaves the last build's files where they are.
        if run.options.only or (since and not printout.sheets):
            out.kept = out.retired | out.earlier
            if printout.sheets:  # its page numbers are those of the files just replaced
                out.kept.discard(assembly)
        manifest.files = sorted(
            name for name in {*names, *out.kept} if name in names or (folder / name).exists()
        )
        names.append(out.write_record(BESIDE_COMPARED if in_place else NAME, manifest.encoded()))
    return printout.result(folder / name for name in names)


def _is_free(out: Delivery, name: str, run: Run) -> bool:
    """A designer's own assembly sheet stays, and does not stop the build."""
    if os.path.lexists(out.folder / name) and not out.is_ours(name):
        message = f"{out.folder / name} is not as pnp wrote it, so it stays, and may be out of date"
        run.report.warning("cannot-write", message, hint="Delete it, and pnp writes its own.")
        out.kept |= out.earlier & {name}
        return False
    return True


def _warn_of_newer(run: Run, since: Path) -> None:
    if newer := newer_manifest(since):
        message = f"{newer} is newer, and differs: if you printed that, the box is not as this says"
        hint = "`pnp reprint GAME` always compares with what was last printed."
        run.report.warning("old-manifest", message, Span(str(since)), hint)


def _retire_last_build(
    out: Delivery, manifest: Manifest, game: str, since: Path | None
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
            out.write_record(kept, last.encoded())
    # Anyone can edit a manifest, so it may name only this game's own results.
    return {file for file in files if re.fullmatch(rf"{game}-[a-z-]+\.(pdf|html)", file)}
