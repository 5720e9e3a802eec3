"""Text that a hole would cut."""

from __future__ import annotations

from collections.abc import Iterator

from pnp import thresholds
from pnp.checks.attribution import Flaw
from pnp.checks.text import is_decoration
from pnp.geometry.plane import offset, overlap
from pnp.model.artwork import Artwork
from pnp.model.legibility import words_of
from pnp.model.piece import Face


def hole_flaws(face: Face, artwork: Artwork) -> Iterator[Flaw]:
    if not (face.cutout and face.cutout.holes):
        return
    zones = [offset(hole, max(face.safe - thresholds.HOLE_SLACK, 0)) for hole in face.cutout.holes]
    cuts = [offset(hole, -thresholds.HOLE_SLACK) for hole in face.cutout.holes]
    hint = f"Keep text {face.safe:g} mm from a hole (`safe`): move its box, or the hole."
    for block in artwork.measurements.blocks:
        for run in block.runs:
            if any(overlap(run.quad, zone) > 0.05 for zone in zones):
                on = any(overlap(run.quad, hole) > 0.05 for hole in cuts)
                message = f"{words_of(run.text)} is {'cut by' if on else 'too near'} a hole"
                yield Flaw(
                    "outside-safe-zone", message, hint, block.text, run.origin, run.quad,
                    grave=on and not is_decoration(run),
                )  # fmt: skip
                break
