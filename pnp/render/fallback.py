"""A look that the user never chose must not stop a build, so `classic` may take over."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from pnp.diagnostics import Report
from pnp.model.artwork import Artwork
from pnp.model.fronts import DEFAULT_LOOK
from pnp.model.piece import Face

Render = Callable[[Iterable[Face], Report], dict[Face, Artwork]]

_OF_THE_FRONT = ("no-room", "missing-glyph", "unsupported-script")


def or_classic(render: Render, faces: list[Face], report: Report) -> dict[Face, Artwork]:
    """The faces' artwork, with all the default look's fronts drawn as `classic` if any must be."""
    artworks = render(faces, found := Report())
    fronts = [face for face in faces if (face.side, face.template) == ("front", DEFAULT_LOOK)]
    if failed := [face for face in fronts if _fails(artworks.get(face))]:
        drawn = {face: face for face in faces}
        drawn |= {face: replace(face, template="classic") for face in fronts}
        trial = render([drawn[face] for face in failed], Report())
        if not any(_fails(trial.get(drawn[face])) for face in failed):
            classic = render(drawn.values(), found := Report())
            artworks = {face: classic[twin] for face, twin in drawn.items() if twin in classic}
            card = failed[0].card
            message = "the cards have the front `classic`, as "
            message += f'"{card and card.name}" does not fit the look `{DEFAULT_LOOK}`'
            hint = f"--front {DEFAULT_LOOK} shows what does not fit."
            found.note("classic-front", message, card.span if card else None, hint)
    report.extend(found)
    return artworks


def _fails(artwork: Artwork | None) -> bool:
    if artwork is None:
        return True
    measured = artwork.measurements
    return (
        any(found.code in _OF_THE_FRONT for found in measured.findings)
        or any(loss.kind == "text" for loss in measured.losses)
        or any(block.overflows for block in measured.blocks)
    )
