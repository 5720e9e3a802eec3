"""A box's panels, drawn again at the size of a shop's tuck box and laid on its template."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from pnp.components.boxes import BOARD, panel_safe, with_cards
from pnp.components.contents import PLAY
from pnp.diagnostics import Hint
from pnp.export.job import ExportJob
from pnp.export.shops import Shop, TuckBox
from pnp.geometry.extension import extension
from pnp.geometry.plane import Outline, Rect, Transform
from pnp.geometry.units import describe_size
from pnp.model.game import Game
from pnp.model.piece import PRESS_BLEED, Face, Piece, Placement

_NOTCH = 6.35  # mm that the thumb notch reaches into the back, at most
_FLAP = 14  # mm that a lid's flap reaches, with some bleed
_ROOM = PLAY + BOARD  # mm by which pnp's own box, from fold to fold, is larger than what it holds
_SLACK = 0.1


def shop_box(job: ExportJob, shop: Shop, parts: Sequence[Piece]) -> list[Piece]:
    """The smallest of the shop's boxes that holds as much, as one piece the size of its page."""
    first = parts[0]
    name, panels = first.component, [face for part in parts for face in part.front.panels()]
    own = cast(Mapping[str, Any], panels[0].names["box"])
    hint = Hint(
        "Print it with `pnp build`, or use the shop's own templates.",
        "Print it at home, or use the shop's own templates.",
    )
    if job.game.boxes[name].style != "tuck":
        job.leave_out(name, f"two-piece boxes are not in pnp's list for {shop.name}", hint)
        return []
    needed = [own[length] - _ROOM for length in ("width", "height", "depth")]
    roomy = [
        box
        for box in shop.boxes
        if own["cards"] <= box.cards
        and all(has + _SLACK >= need for has, need in zip(shop.mm(box.size), needed, strict=True))
    ]
    if not roomy:
        reason = f"a tuck box for {describe_size(*needed)} is not in pnp's list for {shop.name}"
        job.leave_out(
            name,
            reason,
            Hint(
                "Share its cards among smaller boxes, with `holds`.",
                "Share its cards among smaller boxes.",
                ("holds",),
            ),
        )
        return []
    front = _template(job.game, shop, min(roomy, key=lambda box: box.size), panels[0], own)
    return [Piece("box", name, "outside", own["title"], front, None, first.copies, span=first.span)]


def product_of(shop: Shop, piece: Piece) -> TuckBox:
    """Of a piece that `shop_box` gave."""
    return next(box for box in shop.boxes if box.name == piece.front.names["product"])


def _template(game: Game, shop: Shop, box: TuckBox, like: Face, own: Mapping[str, Any]) -> Face:
    (width, height, depth), (x, y) = shop.mm(box.size), shop.mm(box.corner)
    sizes = {"width": width, "height": height, "depth": depth, "notch": _NOTCH}
    names = {"box": {**own, **{key: round(length, 2) for key, length in sizes.items()}}}
    places = {
        "left": Rect(x - depth, y, depth, height),
        "front": Rect(x, y, width, height),
        "right": Rect(x + width, y, depth, height),
        "back": Rect(x + width + depth, y, width, height),
        "top": Rect(x, y - depth, width, depth),
        "bottom": Rect(x, y + height, width, depth),
    }
    laid = []
    for side, place in places.items():
        outline = Outline.rectangle(round(place.width, 2), round(place.height, 2))
        safe = panel_safe(outline)
        face = replace(like, outline=outline, bleed=PRESS_BLEED, safe=safe, side=side, names=names)
        held = {one["name"]: one["count"] for one in own["holds"]}
        laid.append((with_cards(game, replace(face, parts=()), held), place, 0))
    if box.glued_foot:  # either of two flaps may lie outermost, so both are the bottom
        laid.append((laid[-1][0], places["bottom"]._replace(x=places["back"].x), 180))

    def drawn(face: Face, place: Rect, turn: float, reach: float) -> Placement:
        transform = Transform.turn(turn, face.outline.box.center).then(Transform.move(*place[:2]))
        return Placement(face, transform, place.grown(reach).points)

    # A lid's flap shows through the thumb notch, so it takes the colour of the lid's edge.
    lid, place, _ = laid[list(places).index("top")]
    edge = place.grown(PRESS_BLEED - 1)
    flap = edge._replace(y=edge.y - _FLAP, height=edge.height + _FLAP)
    (strip,) = extension(edge, flap)
    tucked = Placement(lid, Transform.move(*place[:2]).then(strip.transform), strip.clip.points)
    # Every bleed lies under every panel.
    parts = (tucked, *(drawn(*one, reach) for reach in (PRESS_BLEED, 0) for one in laid))
    page = Outline.rectangle(*shop.mm(box.canvas))
    return Face(page, component=like.component, names={"product": box.name}, parts=parts)
