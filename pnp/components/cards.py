"""Cards, tokens and boards: flat pieces with a front and perhaps a back."""

from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.piece import Face, Kind, Piece

_KINDS: dict[str, Kind] = {"decks": "card", "tokens": "token", "boards": "board"}


def card_pieces(game: Game, name: str) -> list[Piece]:
    """One piece for each distinct card of a pile, those with no copies too."""
    section = game.section_of(name)
    deck = game.piles[name]
    outline = deck.outline
    spans = {side: game.span(section, name, side) for side in ("front", "back")}

    def face(card: Card, side: str, template: str) -> Face:
        return Face(outline, template, deck.bleed, deck.safe, name, card, side, span=spans[side])

    return [
        Piece(
            _KINDS[section],
            name,
            card.id,
            card.name,
            face(deck.for_front(card), "front", deck.front),
            face(card, "back", deck.back) if deck.back else None,
            card.copies,
            corner_radius=deck.corner_radius if deck.shape == "rectangle" else 0,
            span=card.span or game.span(section, name),
        )
        for card in deck.cards
    ]
