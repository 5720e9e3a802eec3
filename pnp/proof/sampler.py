"""A page for each look."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnp.assets import icons
from pnp.assets.fonts import FontLibrary
from pnp.designs.bundled import Look
from pnp.geometry.plane import Transform
from pnp.geometry.units import office_paper
from pnp.model.artwork import Artwork
from pnp.model.piece import Face
from pnp.proof.contact import thumbnail
from pnp.render.compose import compose_linked
from pnp.render.pages import SEVERITY, Pages, bookmarked

_ACROSS, _GAP = 4, 3


class Sample(NamedTuple):
    look: Look
    cards: list[Face]
    parts: list[Face]  # the rest of the set
    crowded: list[str]  # the names of the cards that do not fit it


def sampler_document(
    title: str,
    samples: Sequence[Sample],
    artworks: dict[Face, Artwork],
    paper: tuple[float, ...],
    fonts: FontLibrary,
) -> bytes:
    """It only links to its pictures."""
    pages = Pages(office_paper(paper), fonts)
    for look, cards, parts, crowded in samples:
        pages.section(look.name, f"{look.description}  --look {look.name}")
        if crowded:
            message = f"Too much text for this look: {', '.join(crowded)}"
            at = pages.left, pages.take(5) + 1
            pages.text(message, at, color=SEVERITY["warning"], room=pages.width)
        width, height = (pages.width + _GAP) / _ACROSS, (pages.room + _GAP) / _ACROSS
        next_row = _ACROSS * math.ceil(len(cards) / _ACROSS)
        for index, face in (*enumerate(cards), *enumerate(parts, next_row)):
            row, column = divmod(index, _ACROSS)
            outline = face.outline
            scale = min(1, (width - _GAP) / outline.width, (height - _GAP) / outline.height)
            x = pages.left + column * width + (width - _GAP - outline.width * scale) / 2
            pages.add(*thumbnail(face, Transform(scale, 0, 0, scale, x, pages.y + row * height)))
    pdf = compose_linked(pages.sheets(icons.CREDIT), artworks, f"{title}: looks", fonts=fonts)
    return bookmarked(pdf, pages.sections)
