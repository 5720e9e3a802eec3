"""From a checked game to the files of a build."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from pnp.diagnostics import Problem, plural
from pnp.model.piece import Sheet
from pnp.model.printing import Printing
from pnp.model.values import slug
from pnp.pdf.links import streamed
from pnp.pipeline import manifest as manifests
from pnp.pipeline.changes import pieces_to_reprint, take_out
from pnp.pipeline.checking import check_game
from pnp.pipeline.manifest import Manifest, manifest_of, read_manifest
from pnp.pipeline.result import Build
from pnp.pipeline.run import Run
from pnp.storage.staging import Staging, staged

_BESIDE_COMPARED = "manifest.new.json"


def write_game(run: Run, folder: Path, *, force: bool, since: Path | None) -> Build:
    game = run.game
    before = read_manifest(since) if since else None
    checked = check_game(run)
    manifest = manifest_of(game, run.pieces, run.artworks)
    pieces, sheets = run.pieces, checked.sheets
    summary: list[str] = []
    if before:
        pieces = pieces_to_reprint(before, manifest, pieces)
        sheets = run.sheets(pieces)
        summary += take_out(before, manifest, partial=bool(run.options.only))
        summary += [] if pieces else ["Nothing is new or looks different."]
    if not force:
        run.require_no_errors()
    pdfs = {f"{name}.pdf": streamed(run.sheets_pdf(pages, name)) for name, pages in sheets.items()}
    documents = {
        f"{game.origin.slug}-{name}": data for name, data in (pdfs | checked.rulebook).items()
    }
    in_place = since is not None and since.resolve() == (folder / manifests.NAME).resolve()
    with staged(folder) as staging:
        files = [staging.write(name, data) for name, data in documents.items()]
        earlier = _retire_last_build(staging, manifest, game.origin.slug, since)
        # A part of the game leaves the rest of the last build where it is.
        manifest.files = sorted({*documents, *(earlier if run.options.only else ())})
        staging.stale = sorted(set(earlier) - set(manifest.files))
        name = _BESIDE_COMPARED if in_place else manifests.NAME
        files.append(staging.write(name, manifest.encoded()))
    cards = sum(piece.copies for piece in pieces if piece.kind == "card")
    paper = {name: len({page.number for page in pages}) for name, pages in sheets.items()}
    others = sum(piece.copies for piece in pieces) - cards
    amounts = {"cards": plural(cards, "card"), "components": plural(others, "other piece")}
    summary[:0] = [
        f"{amounts[name]} on {plural(paper[name], 'sheet')}: {_advice(game.printing, pages)}."
        for name, pages in sheets.items()
    ]
    return Build(tuple(files), tuple(run.diagnostics()), cards, sum(paper.values()), tuple(summary))


def _retire_last_build(
    staging: Staging, manifest: Manifest, game: str, since: Path | None
) -> list[str]:
    """Keep its manifest if the version has changed, and return the files that it wrote."""
    files, folder = [], staging.folder.resolve()
    for name in (manifests.NAME, _BESIDE_COMPARED):
        with suppress(Problem):
            last = read_manifest(folder / name)
            files += last.files
            if name == manifests.NAME and last.version != manifest.version:
                version = ".".join(map(slug, last.version.split(".")))[:40] or "unversioned"
                kept = f"manifest-{version}.json"
                if not since or since.resolve() not in (folder / name, folder / kept):
                    staging.write(kept, last.encoded())
    # Anyone can edit a manifest, so it may name only this game's own results.
    return [file for file in files if re.fullmatch(rf"{game}-[a-z-]+\.(pdf|html)", file)]


def _advice(printing: Printing, pages: list[Sheet]) -> str:
    fronts = sum(page.side == "front" for page in pages)
    if fronts == len(pages):
        return "print at 100%, one-sided"
    if printing.duplex == "auto":
        return f"print at 100%, two-sided, flipping on the {printing.flip} edge"
    turn = f"turn the stack on its {printing.flip} edge"
    return f"print pages 1 to {fronts} at 100%, {turn}, then print the rest"
