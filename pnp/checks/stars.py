"""Emphasis that a template prints as stars. In a workbook, the designer never typed them."""

from __future__ import annotations

from collections.abc import Iterator

from pnp.checks.attribution import Flaw
from pnp.model.artwork import Artwork
from pnp.model.piece import Face
from pnp.text import markup


def star_flaws(face: Face, artwork: Artwork) -> Iterator[Flaw]:
    for block in artwork.measurements.blocks:
        if "*" not in block.text or not face.card:
            continue
        values = dict(face.card.scalars())
        for origin in dict.fromkeys(origin for run in block.runs for _, origin in run.origins):
            value = str(values.get(origin.field or (), ""))
            has_emphasis = markup.plain(value).count("*") < value.count("*")
            if has_emphasis and _squeezed(value) in _squeezed(block.text):
                message = "its bold or italic prints as stars"
                hint = "An HTML template shows emphasis through `rich`: {{ card.text | rich }}."
                yield Flaw("stray-markup", message, hint, "*", origin, block.frame)


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()
