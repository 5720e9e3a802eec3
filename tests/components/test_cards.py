from dataclasses import replace

from pnp.components.pieces import game_pieces
from pnp.diagnostics import Report, Span
from pnp.model.card import Card
from tests.components.folding import make_game


def test_each_distinct_card_is_a_piece_even_with_no_copies():
    game = make_game({"main": 3, "spare": 0}, decks={"main": {"back": "back.html", "safe": 4}})
    where = Span("game.yaml", 7)
    game = game.with_origin(replace(game.origin, spans={("decks", "main", "back"): where}))
    main, spare = game_pieces(game, Report())
    assert (main.kind, main.component, main.id, main.name) == ("card", "main", "ace", "Ace")
    assert (main.copies, spare.copies, spare.back) == (3, 0, None)
    assert [(face.side, face.template, face.safe) for face in main.faces] == [
        ("front", "classic", 4),
        ("back", "back.html", 4),
    ]
    assert main.back.span == where and main.back.card is game.decks["main"].cards[0]


def test_tokens_and_boards_keep_their_kind_shape_and_size():
    game = make_game(
        tokens={"coin": {"shape": "circle", "size": "18 mm", "back": "token"}},
        boards={"map": {"size": "400 x 300 mm", "front": "map.yaml"}},
    )
    filled = {
        section: {name: pile.with_cards([Card(name, {})]) for name, pile in piles.items()}
        for section, piles in (("tokens", game.tokens), ("boards", game.boards))
    }
    coin, board = game_pieces(game.model_copy(update=filled), Report())
    assert (coin.kind, coin.back.outline.shape, coin.outline.width) == ("token", "circle", 18)
    assert (board.kind, board.outline.width, board.outline.height) == ("board", 400, 300)
