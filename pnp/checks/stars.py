"""Emphasis that a template prints as stars, and icons that it prints as braces."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from pnp.checks.attribution import Flaw
from pnp.diagnostics import KeyPath
from pnp.model.artwork import Artwork, TextBlock
from pnp.model.origin import Origin
from pnp.model.piece import Face
from pnp.text import markup


def star_flaws(face: Face, artwork: Artwork) -> Iterator[Flaw]:
    for block in artwork.measurements.blocks:
        # In a layout, braces print only where `rich: false` asks for them.
        braces = "{" in block.text and str(face.template).endswith(".html")
        if not (braces or "*" in block.text) or not face.card:
            continue
        for origin, value in printed_as_typed(dict(face.card.scalars()), block):
            has_emphasis = markup.plain(value).count("*") < value.count("*")
            icons = list(markup.icon_names(value)) if braces else []
            if has_emphasis:
                message = "its bold or italic prints as stars"
                hint = "An HTML template shows emphasis through `rich`: {{ card.text | rich }}."
                yield Flaw("stray-markup", message, hint, "*", origin, block.frame, grave=True)
            elif icons:
                message = f"its icon prints as the word {{{icons[0]}}}"
                hint = "An HTML template shows icons through `rich`: {{ card.text | rich }}."
                yield Flaw("stray-markup", message, hint, "{", origin, block.frame, grave=True)


def printed_as_typed(
    values: Mapping[KeyPath, object], block: TextBlock
) -> Iterator[tuple[Origin, str]]:
    """Each of a card's values that stands in the block with all its marks."""
    printed = _squeezed(block.text)
    for origin in dict.fromkeys(origin for run in block.runs for _, origin in run.origins):
        value = str(values.get(origin.field or (), ""))
        if value and _squeezed(value) in printed:
            yield origin, value


def _squeezed(text: str) -> str:
    return "".join(text.split()).casefold()
