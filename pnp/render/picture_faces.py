"""The job for a face that is a finished picture, and has no template."""

from __future__ import annotations

from pnp.diagnostics import Problem
from pnp.geometry.plane import Transform
from pnp.model.game import Game
from pnp.model.origin import Origin
from pnp.model.picture_face import IMAGE, likely_bleeds, picture_field
from pnp.model.piece import Face
from pnp.render.batch import Job
from pnp.render.layout.drawn import Drawn
from pnp.render.layout.filling import Source
from pnp.render.layout.whole import Whole


def picture_job(face: Face, game: Game) -> Job:
    """Raises Problem for a card that names no picture."""
    name, origin = face.template or "", Origin.at(face.span)
    if name == IMAGE:
        fields = face.card.fields if face.card else {}
        field = picture_field(fields, face.side)
        if not field or not (name := str(fields[field])):
            key = field or ("back" if face.side == "back" else IMAGE)
            hint = f'Write the name of its file under "{key}".'
            raise Problem("missing-field", f"it has no picture for its {face.side}", hint)
        origin = origin.of_field((field,))
    deck = game.piles.get(face.component)
    likely = likely_bleeds(deck.image_bleed if deck else None, face.bleed)
    radius = deck.corner_radius if deck and face.outline.shape == "rectangle" else 0
    # Bleed is there to be cut through, so only a face without it can show its own round corners.
    is_rounded = bool(
        deck and radius and not face.bleed and "corner_radius" in deck.model_fields_set
    )
    # A card on its side is turned over about its other axis, so its back turns the other way.
    turn = -90 if face.side == "back" else 90
    whole = Whole(face.bleed, tuple(likely), radius, is_rounded, turn)
    own = {"image": name, "whole": whole, "clip": False}
    outline = face.outline
    box = Drawn(Transform.move(0, 0), outline.width, outline.height, own, (), Source(origin))
    return Job("layout", outline, face.bleed, None, (box,), (origin,))
