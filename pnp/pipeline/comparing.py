"""Two versions of a game, each a game's files or a manifest, set side by side."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pnp.diagnostics import GameError, Problem, Report, plural
from pnp.impose.captions import version_name
from pnp.model.piece import Face, Piece
from pnp.pipeline.changes import EXCUSES, Change
from pnp.pipeline.manifest import Manifest, face_appearance, manifest_of, read_manifest
from pnp.pipeline.options import Options
from pnp.pipeline.own_files import write_pdf
from pnp.pipeline.run import Run
from pnp.storage.files import Files


@dataclass(frozen=True)
class Version:
    manifest: Manifest
    run: Run | None = None  # a manifest alone has no pictures

    @cached_property
    def pieces(self) -> dict[tuple[str, str], Piece]:
        keys = (entry.key for entry in self.manifest.pieces)
        return dict(zip(keys, self.run.pieces, strict=True)) if self.run else {}


def is_manifest(source: str) -> bool:
    """A JSON file may also be a card file, which has no `format` beside its `pieces`."""
    path = Path(source)
    if path.suffix.lower() != ".json" or not path.is_file():
        return False
    if path.name.lower().startswith("manifest"):
        return True
    try:
        content = json.loads(Files(path.resolve().parent).read(path.resolve()))
    except (Problem, ValueError, RecursionError):
        return False
    return isinstance(content, dict) and {"format", "pieces"} <= content.keys()


def open_version(source: str, options: Options) -> Version:
    """Raises GameError if cards were lost or left undrawn, as they would pass for changes."""
    if is_manifest(source):
        return Version(read_manifest(Path(source)))
    run = Run(source, options)
    game = run.game
    run.require_no_errors()
    faces = (drawn for piece in run.pieces for face in piece.faces for drawn in face.drawn())
    if any(face not in run.artworks for face in faces):
        raise GameError(Report(run.diagnostics()))
    return Version(manifest_of(game, run.pieces, run.artworks), run)


def paired(old: Version, new: Version) -> tuple[Version, Version]:
    """A card file's deck is named after the file, so two lone decks match whatever their names."""
    names = [{entry.component for entry in v.manifest.pieces} for v in (old, new)]
    if any(len(components) != 1 for components in names):
        return old, new
    (name,) = names[1]
    entries = [entry.model_copy(update={"component": name}) for entry in old.manifest.pieces]
    return Version(old.manifest.with_pieces(entries), old.run), new


def is_only_excused(change: Change) -> bool:
    return bool(change.excuse) and not change.fields()


def tally(found: Sequence[Change]) -> str:
    edits = [change for change in found if not is_only_excused(change)]
    counts = {k: sum(c.kind == k for c in edits) for k in ("added", "removed", "changed")}
    for excuse, why in EXCUSES.items():
        count = sum(one.excuse == excuse and is_only_excused(one) for one in found)
        counts[f"with the same data, {why}"] = count
    return ", ".join(f"{n} {kind}" for kind, n in counts.items() if n) or "No card changed"


def remark(change: Change) -> str:
    """What the changed fields do not already say."""
    if change.kind != "changed":
        return plural(change.entry.copies, "copy", "copies")
    is_listed = any(name != "copies" for name, _, _ in change.fields())
    if change.excuse:
        return ""
    if not change.looks_different:
        return "prints the same" if is_listed or not change.has_same_data else ""
    if is_listed:
        return ""
    return "looks different" + ", with the same data" * change.has_same_data


def write_comparison(old: Version, new: Version, found: Sequence[Change], folder: Path) -> Path:
    from pnp.pdf.links import streamed
    from pnp.proof.comparison import Pair, comparison_document

    assert old.run and new.run
    pairs = [
        Pair(
            change.kind,
            change.entry.name,
            " · ".join(change.entry.key),
            list(_faces(old, new, change)),
            change.fields(printed_only=True),
            remark(change),
        )
        for change in found
    ]
    game, versions = new.run.game, [version_name(v.manifest.version) for v in (old, new)]
    span = f" from {versions[0]} to {versions[1]}" if all(versions) and len({*versions}) > 1 else ""
    pdf = comparison_document(
        game.title,
        f"{tally(found).lower()}{span}.",
        pairs,
        old.run.artworks | new.run.artworks,
        game.printing.paper,
        new.run.renderer.fonts,
    )
    return write_pdf(folder, f"{game.origin.slug}-diff.pdf", streamed(pdf))


def _faces(old: Version, new: Version, change: Change) -> Iterator[tuple[Face | None, Face | None]]:
    """The fronts, and the backs where they differ."""
    before, after = (version.pieces.get(change.entry.key) for version in (old, new))
    yield before.front if before else None, after.front if after else None
    if before and after and old.run and new.run:
        appearances = {
            face_appearance(piece.back, run.artworks) if piece.back else ""
            for piece, run in ((before, old.run), (after, new.run))
        }
        if len(appearances) > 1:
            yield before.back, after.back
