"""From a checked game to the files of a build."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pnp.diagnostics import Problem, plural
from pnp.model.printing import Printing
from pnp.piece import Sheet
from pnp.pipeline import manifest as manifests
from pnp.pipeline.build import Build
from pnp.pipeline.changes import pieces_to_reprint, take_out
from pnp.pipeline.checking import check_game
from pnp.pipeline.manifest import Manifest, manifest_of, read_manifest
from pnp.pipeline.run import Run
from pnp.staging import Staging, staged
from pnp.values import slug

_BESIDE_COMPARED = "manifest.new.json"


def write_game(run: Run, folder: Path, *, force: bool, since: Path | None) -> Build:
    game = run.game
    before = read_manifest(since) if since else None
    checked = check_game(run)
    manifest = manifest_of(game, run.pieces, run.artworks)
    pieces, sheets, summary = run.pieces, checked.sheets, []
    if before:
        pieces = pieces_to_reprint(before, manifest, pieces)
        sheets = run.sheets(pieces)
        summary += take_out(before, manifest, partial=bool(run.options.only))
        summary += [] if pieces else ["Nothing is new or looks different."]
    if not force:
        run.require_no_errors()
    documents = {f"{name}.pdf": run.sheets_pdf(pages, name) for name, pages in sheets.items()}
    documents = {
        f"{game.origin.slug}-{name}": data for name, data in (documents | checked.rulebook).items()
    }
    manifest.files = list(documents)
    in_place = since is not None and since.resolve() == (folder / manifests.NAME).resolve()
    with staged(folder) as staging:
        files = [staging.write(name, data) for name, data in documents.items()]
        files.append(
            staging.write(_BESIDE_COMPARED if in_place else manifests.NAME, manifest.encoded())
        )
        _retire_last_build(staging, manifest, game.origin.slug, in_place=in_place)
    cards = sum(piece.copies for piece in pieces if piece.kind == "card")
    paper = {name: len({page.number for page in pages}) for name, pages in sheets.items()}
    others = sum(piece.copies for piece in pieces) - cards
    amounts = {"cards": plural(cards, "card"), "components": plural(others, "other piece")}
    summary[:0] = [
        f"{amounts[name]} on {plural(paper[name], 'sheet')}: {', '.join(_advice(game.printing, pages))}."
        for name, pages in sheets.items()
    ]
    return Build(tuple(files), tuple(run.diagnostics()), cards, sum(paper.values()), tuple(summary))


def _retire_last_build(staging: Staging, manifest: Manifest, game: str, *, in_place: bool) -> None:
    """Drop its files that this build has no use for, and keep its manifest if the version rose."""
    for name in (manifests.NAME, _BESIDE_COMPARED):
        with suppress(Problem):
            last = read_manifest(staging.folder / name)
            # A manifest is a user's file too: it may name only this game's own results.
            staging.stale += [
                f for f in last.files if f.startswith(f"{game}-") and Path(f).name == f
            ]
            if name == manifests.NAME and last.version != manifest.version and not in_place:
                version = ".".join(map(slug, last.version.split(".")))[:40] or "unversioned"
                staging.write(f"manifest-{version}.json", last.encoded())


def _advice(printing: Printing, pages: list[Sheet]) -> Iterator[str]:
    yield "print at 100%"
    fronts = sum(page.side == "front" for page in pages)
    if fronts == len(pages):
        yield "one-sided"
    elif printing.duplex == "auto":
        yield f"two-sided, flipping on the {printing.flip} edge"
    else:
        yield f"pages 1 to {fronts} first, then turn the stack on its {printing.flip} edge for the rest"
