"""Tuck boxes as pieces."""

from __future__ import annotations

from pnp.assets.colors import ink_on, mix
from pnp.components.contents import contents
from pnp.components.dieline import dieline, notch_radius
from pnp.components.marking import net_piece
from pnp.components.net import printable
from pnp.diagnostics import Report
from pnp.geometry.plane import Outline
from pnp.model.game import Game
from pnp.model.parts import Box
from pnp.model.piece import Face, Piece
from pnp.scope.names import title_of

_BOARD = 0.4  # a fold runs through the middle of the card stock, outside the room within
_BLEED = 1.5


def box_pieces(game: Game, name: str, report: Report, rule_sheets: int) -> list[Piece]:
    """One piece, or several that glue together when the paper is too small for one."""
    box = game.boxes[name]
    held = contents(game, name, report, rule_sheets)
    width, height, depth = (round(length + _BOARD, 2) for length in held.inside)
    title = box.title or game.title or title_of(name, "")
    settings = {
        "name": name,
        "title": title,
        "cards": sum(n for key, n in held.counts.items() if key in game.decks or key in game.lists),
        "holds": [
            {"title": title_of(key, (game.piles.get(key) or game.lists[key]).title), "count": count}
            for key, count in held.counts.items()
            if count
        ],
        "width": width,
        "height": height,
        "depth": depth,
        "notch": notch_radius((width, height, depth)),
    }
    span = game.span("boxes", name, "template")

    def panel(side: str, outline: Outline) -> Face:
        if len(outline.points) == 4:
            outline = Outline.rectangle(round(outline.width, 2), round(outline.height, 2))
        safe = round(min(3, 0.18 * min(outline.width, outline.height)), 2)
        names = {"box": settings}
        return Face(outline, box.template, _BLEED, safe, name, side=side, names=names, span=span)

    parts = dieline((width, height, depth), printable(game.printing))
    whole = len(parts) == 1
    ground = "white" if game.printing.low_ink else game.theme.color
    bundled = box.template == Box.model_fields["template"].default
    tint = mix(ground, ink_on(ground), 0.6)
    return [
        net_piece(
            part,
            {side: panel(side, Outline.polygon(points)) for side, points in part.panels.items()},
            kind="box",
            id="box" if whole else f"part-{number}",
            name=title if whole else f"{title}, part {number} of {len(parts)}",
            copies=box.copies,
            span=game.span("boxes", name),
            join_inks=dict.fromkeys(part.landings, tint) if bundled else None,
        )
        for number, part in enumerate(parts, 1)
    ]
