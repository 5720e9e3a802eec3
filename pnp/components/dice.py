"""Dice as pieces: a net to fold, or stickers for a blank die."""

from __future__ import annotations

from pnp.components.die_faces import BLEED, die_faces, seating
from pnp.components.marking import net_piece
from pnp.components.net import printable
from pnp.components.unfolding import unfold
from pnp.model.game import Game
from pnp.model.piece import Piece
from pnp.scope.names import title_of


def die_pieces(game: Game, name: str, bleed: float = BLEED) -> list[Piece]:
    die, cards, faces = game.dice[name], game.die_faces(name), die_faces(game, name, bleed)
    title = title_of(name, die.title)
    if die.form == "stickers":
        return [
            Piece("sticker", name, card.id, f"{title} {n}", face, None, die.copies, span=card.span)
            for n, (card, face) in enumerate(zip(cards, faces, strict=True), 1)
        ]
    net = unfold(len(faces), die.size, printable(game.printing))
    seated = {str(seat): faces[index] for seat, index in enumerate(seating(cards))}
    piece = net_piece(
        net,
        seated,
        kind="die",
        id="net",
        name=title,
        copies=die.copies,
        span=game.span("dice", name),
        fold_lines=game.printing.fold_lines,
    )
    return [piece]
