"""Text that a hole would cut."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.checks.attribution import Flaw
from pnp.geometry.plane import offset, overlap
from pnp.model.artwork import Artwork
from pnp.model.legibility import words_of
from pnp.model.piece import Face

_SLACK = 0.4  # mm; a run's quad is a little larger than its ink


def hole_flaws(face: Face, artwork: Artwork) -> Iterator[Flaw]:
    if not (face.cutout and face.cutout.holes):
        return
    zones = [offset(hole, max(face.safe - _SLACK, 0)) for hole in face.cutout.holes]
    hint = f"Keep text {face.safe:g} mm from a hole (`safe`): move its box, or the hole."
    for block in artwork.measurements.blocks:
        for run in block.runs:
            if any(overlap(run.quad, zone) > 0.05 for zone in zones):
                message = f"{words_of(run.text)} is on or too near a hole"
                yield Flaw("outside-safe-zone", message, hint, block.text, run.origin, run.quad)
                break
