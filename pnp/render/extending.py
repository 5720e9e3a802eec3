"""`extend_bleed`: artwork whose bleed is made from its own edges."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pnp.geometry.extension import corner_patches, extension, outline_extension
from pnp.geometry.plane import Outline, Transform, offset
from pnp.model.artwork import Artwork
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.parts import Box, Die
from pnp.model.piece import Face, Item, Placement, Sheet
from pnp.storage.files import digest

_SEAM = 0.1  # mm inside the trim, where the art's edge is soft against what lay beyond it
_BATCH = 50


def extended(game: Game, artworks: Mapping[Face, Artwork]) -> dict[Face, Artwork]:
    """New artwork for the faces whose component asks for it."""
    settings: dict[str, Deck | Die | Box] = {**game.piles, **game.dice, **game.boxes}
    asked = {name: part.extend_bleed for name, part in settings.items() if part.extend_bleed}
    if not asked:
        return {}
    from pnp.render.compose import compose_linked

    faces = [f for f in artworks if f.bleed and asked.get(f.component) in (True, f.side)]
    pages = list({artworks[face]: face for face in faces}.items())
    made: dict[Artwork, Artwork] = {}
    for start in range(0, len(pages), _BATCH):
        batch = pages[start : start + _BATCH]
        pdf = compose_linked([_page(game, face, art) for art, face in batch], {})
        for number, (art, _) in enumerate(batch):
            appearance = art.appearance and digest(f"extended {art.appearance}")
            made[art] = replace(art, pdf=pdf, page=number, appearance=appearance)
    return {face: made[artworks[face]] for face in faces}


def _page(game: Game, face: Face, art: Artwork) -> Sheet:
    deck, reach = game.piles.get(face.component), face.outline.box.grown(face.bleed)
    parts = tuple(_drawings(art, face.outline, deck.corner_radius if deck else 0))
    whole = Placement(Face(face.outline, parts=parts), Transform.move(face.bleed, face.bleed))
    return Sheet(reach.width, reach.height, (whole,))


def _drawings(art: Artwork, outline: Outline, radius: float) -> Iterator[Item]:
    if outline.shape == "rectangle":
        trim, reach = outline.box, outline.box.grown(art.bleed)
        strips = (corner_patches(trim, reach, radius) if radius else []) + extension(trim, reach)
        yield from (Placement(art, transform, clip.points) for transform, clip in strips)
    else:
        yield from (Placement(art, *one) for one in outline_extension(outline.points, art.bleed))
    yield Placement(art, Transform(), offset(outline.points, -_SEAM))
