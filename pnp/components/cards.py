"""Cards, tokens and boards: flat pieces with a front and perhaps a back."""

from collections.abc import Iterator

from pnp.components.cutouts import Part, marks_of, parts_of
from pnp.components.token_sets import token_names
from pnp.designs.needs import needs_of
from pnp.diagnostics import Report
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.piece import Face, Kind, Piece

_KINDS: dict[str, Kind] = {"decks": "card", "tokens": "token", "boards": "board"}


def card_pieces(game: Game, name: str) -> list[Piece]:
    """One piece for each distinct card of a pile, those with no copies too; a dial's cover."""
    return [pieces[0] for pieces in pieces_by_card(game, name, Report())]


def pieces_by_card(game: Game, name: str, report: Report) -> Iterator[list[Piece]]:
    """All that each card of a pile is made of."""
    section = game.section_of(name)
    deck = game.piles[name]
    spans = {side: game.span(section, name, side) for side in ("front", "back")}
    sides = (deck.front, deck.back) if section == "tokens" else ()
    as_tokens = {"token", *(s for s in sides if s and "token" in needs_of(s, game.files).extras)}
    tokens = token_names(game, name) if as_tokens & {deck.front, deck.back} else {}

    def face(card: Card, part: Part, side: str, template: str) -> Face:
        cutout = part.cutout if side == "front" else part.cutout.turned_over()
        names = {**part.names, "token": tokens[card.id]} if template in as_tokens else part.names
        return Face(
            cutout.outline, template, deck.bleed, deck.safe, name, card, side, names,
            span=spans[side], cutout=cutout, marks=marks_of(cutout) if side == "front" else (),
        )  # fmt: skip

    def piece(card: Card, part: Part) -> Piece:
        return Piece(
            _KINDS[section],
            name,
            f"{card.id}.{part.suffix}" if part.suffix else card.id,
            f"{card.name} ({part.suffix})" if part.suffix else card.name,
            face(deck.for_front(card), part, "front", deck.front),
            face(deck.for_back(card), part, "back", back) if (back := deck.back_of(card)) else None,
            card.copies,
            part.cutout.folds,
            tuple((*hole, hole[0]) for hole in part.cutout.holes),
            deck.corner_radius if part.cutout.outline.shape == "rectangle" else 0,
            card.span or game.span(section, name),
        )

    for card, parts in zip(deck.cards, parts_of(deck, report), strict=True):
        yield [piece(card, part) for part in parts]
