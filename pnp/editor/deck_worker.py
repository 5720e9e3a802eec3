"""The editor's slow work, which takes in a whole deck. It shares the preview's cache."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from pnp.components.cards import pieces_by_card
from pnp.diagnostics import GameError, KeyPath, Problem, Report, Span
from pnp.editor.boxes import read_layouts
from pnp.model.artwork import Artwork
from pnp.model.origin import Origin
from pnp.pipeline.comparing import tally
from pnp.pipeline.options import Options
from pnp.pipeline.pulling import pull
from pnp.pipeline.run import Run

Strain = tuple[int, float, float]  # the greater, the harder


class DeckWorker:
    """Every method raises GameError or Problem."""

    def __init__(self, settings: Path, options: Options) -> None:
        self._settings, self._options = settings, options

    def run(self) -> Run:
        """A new pass over the files as they are now."""
        return Run(self._settings, self._options)

    def hardest(self, deck: str, side: str, file: str, path: KeyPath) -> tuple[int, str] | None:
        """The index of the piece that strains a box, or those inside it, most; and in what way."""
        run = self.run()
        if deck not in run.game.piles:
            raise Problem("unknown-name", f'there is no deck "{deck}"')
        pieces = [one for some in pieces_by_card(run.game, deck, Report()) for one in some]
        faces = [piece.faces[-1] if side == "back" else piece.front for piece in pieces]
        box = None
        if faces and path:
            layouts = read_layouts(faces[0].template or "", run.game.files).values()
            spans = next((one.spans for one in layouts if one.label == file), {})
            box = spans.get(path)
        artworks = run.renderer.render(faces, Report())
        found = [
            (strain, -index, why)
            for index, face in enumerate(faces)
            if face in artworks
            for strain, why in _strains(artworks[face], box)
        ]
        return (-max(found)[1], max(found)[2]) if found else None

    def pull(self) -> list[str]:
        """As `pnp pull`. Says what changed in each file."""
        done = pull(self._settings, report := Report())
        if report.has_errors:
            raise GameError(report)
        return [f"{one.name}: {tally(one.changes).lower()}." for one in done]


def _strains(artwork: Artwork, box: Span | None) -> Iterator[tuple[Strain, str]]:
    def is_inside(origin: Origin) -> bool:
        if box is None:
            return True
        return origin.file == box.file and (box.start or 0) <= (origin.start or 0) < (box.end or 0)

    for block in artwork.measurements.blocks:
        if any(is_inside(origin) for run in block.runs for _, origin in run.origins):
            why = "its text is the longest"
            if block.overflows:
                why = "its text does not fit"
            elif block.size < block.full_size:
                why = f"its text shrinks from {block.full_size:g} to {block.size:g} pt"
            yield (1 + block.overflows, 1 - block.size / block.full_size, len(block.text)), why
    for image in artwork.measurements.images:
        if is_inside(image.origin):
            yield (0, -image.dpi, 0), f"its picture is the coarsest, at {image.dpi:.0f} dpi"
