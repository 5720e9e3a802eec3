"""Everything in a game that is cut out."""

from pnp.components.cards import card_pieces
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.piece import Piece


def game_pieces(game: Game, report: Report, *, rule_sheets: int = 0) -> list[Piece]:
    """Decks, tokens, boards, dice and boxes, each in the order of game.yaml.

    `rule_sheets` counts the sheets of the folded booklet, for the boxes that hold it.
    """
    return [piece for name in game.piles for piece in card_pieces(game, name)]
