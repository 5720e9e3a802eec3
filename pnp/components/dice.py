"""Dice as pieces: a net to fold, or stickers for a blank die."""

from __future__ import annotations

from pnp.assets.colors import mix
from pnp.components.die_faces import die_faces, seating
from pnp.components.marking import net_piece
from pnp.components.net import Net, printable
from pnp.components.unfolding import unfold
from pnp.geometry.plane import edges
from pnp.model.game import Game
from pnp.model.parts import Die
from pnp.model.piece import Face, Piece
from pnp.scope.names import title_of


def die_pieces(game: Game, name: str) -> list[Piece]:
    die, cards, faces = game.dice[name], game.die_faces(name), die_faces(game, name)
    title = title_of(name, die.title)
    if die.form == "stickers":
        return [
            Piece("sticker", name, card.id, f"{title} {n}", face, None, die.copies, span=card.span)
            for n, (card, face) in enumerate(zip(cards, faces, strict=True), 1)
        ]
    net = unfold(len(faces), die.size, printable(game.printing))
    seated = {str(seat): faces[index] for seat, index in enumerate(seating(cards))}
    bundled = die.template == Die.model_fields["template"].default
    piece = net_piece(
        net,
        seated,
        kind="die",
        id="net",
        name=title,
        copies=die.copies,
        span=game.span("dice", name),
        join_inks=_join_inks(net, seated) if bundled and not game.printing.low_ink else None,
        join_at=0.4 if len(faces) == 4 else 0.5,  # a d4's corners meet halfway along each edge
    )
    return [piece]


def _join_inks(net: Net, faces: dict[str, Face]) -> dict[int, str]:
    """For each join, a tint of the ink of the face that carries its number."""
    inks = {}
    for key, panel in net.panels.items():
        results = faces[key].names["results"]
        assert isinstance(results, list)
        for side, edge in enumerate(edges(panel)):
            result = results[side % len(results)]
            inks[edge] = mix(result["color"], result["ink"], 0.6)
    return {number: inks[edge] for number, edge in net.landings.items()}
