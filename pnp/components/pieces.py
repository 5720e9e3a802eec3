"""Everything in a game that is cut out."""

from pnp.components.boxes import box_pieces
from pnp.components.cards import pieces_by_card
from pnp.components.dice import die_pieces
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.model.piece import Piece


def game_pieces(game: Game, report: Report, *, rule_sheets: int = 1) -> list[Piece]:
    """Decks, tokens, boards, dice and boxes, each in the order of game.yaml.

    `rule_sheets` counts the sheets of the folded booklet, for the boxes that hold it.
    """
    cards = (parts for name in game.piles for parts in pieces_by_card(game, name, report))
    pieces = [piece for parts in cards for piece in parts]
    for name in game.dice:
        with report.catching(game.span("dice", name), name):
            pieces += die_pieces(game, name)
    for name in game.boxes:
        with report.catching(game.span("boxes", name), name):
            pieces += box_pieces(game, name, report, rule_sheets)
    return pieces
