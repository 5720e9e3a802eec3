"""Everything in a game that is cut out."""

from pnp.components.boxes import box_pieces
from pnp.components.cards import card_pieces
from pnp.components.dice import die_pieces
from pnp.components.die_faces import die_faces
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.model.piece import Piece

__all__ = ["die_faces", "game_pieces"]


def game_pieces(game: Game, report: Report, *, rule_sheets: int = 1) -> list[Piece]:
    """Decks, tokens, boards, dice and boxes, each in the order of game.yaml.

    `rule_sheets` counts the sheets of the folded booklet, for the boxes that hold it.
    """
    pieces = [piece for name in game.piles for piece in card_pieces(game, name)]
    for name in game.dice:
        with report.catching(game.span("dice", name), name):
            pieces += die_pieces(game, name)
    for name in game.boxes:
        with report.catching(game.span("boxes", name), name):
            pieces += box_pieces(game, name, report, rule_sheets)
    return pieces
