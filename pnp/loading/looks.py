"""What pnp chooses for a user who has not: a bare card file's look, and stand-in art."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pnp.assets.standins import StandIns
from pnp.designs.bundled import DEFAULT_LOOK
from pnp.diagnostics import Diagnostic, Report, Span, plural
from pnp.loading.infer.column import Designs
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import PILES, Game
from pnp.model.looks import LONG_AGO
from pnp.model.values import is_blank
from pnp.text import markup, scripts


def with_default_look(game: Game, report: Report) -> Game:
    """For a bare card file. A deck keeps `classic` if a layout could not set its script."""
    decks, origin = dict(game.decks), game.origin
    for name, deck in game.decks.items():
        if "front" in deck.model_fields_set:
            continue
        if layouts_can_set(deck.cards):
            decks[name] = deck.model_copy(update={"front": DEFAULT_LOOK})
            origin = replace(origin, has_default_look=True)
        else:
            message = "the cards have the front `classic`, as the looks cannot set their script"
            report.note("classic-front", message, Span(origin.source.name))
    return game.model_copy(update={"decks": decks}).with_origin(origin)


def layouts_can_set(cards: Sequence[Card]) -> bool:
    values = (value for card in cards for value in card.fields.values())
    texts = [value if isinstance(value, str) else str(value) for value in values]
    return scripts.layouts_can_set("\n".join([*texts, *(cards[0].fields if cards else ())]))


def with_stand_ins(game: Game, report: Report) -> Game:
    cards = (card for deck in game.decks.values() for card in deck.cards)
    stand_ins = StandIns(
        (str(card.fields.get("icon", "")) for card in cards), long_ago=game.palette.name in LONG_AGO
    )
    piles = {
        section: {
            name: _illustrated(game, name, deck, stand_ins, report) if deck.art == "auto" else deck
            for name, deck in getattr(game, section).items()
        }
        for section in PILES
    }
    return game.model_copy(update=piles)


def _illustrated(game: Game, name: str, deck: Deck, stand_ins: StandIns, report: Report) -> Deck:
    asked = {}
    for card in map(deck.for_front, deck.cards):
        if card.copies and all(is_blank(card.fields.get(key)) for key in ("image", "icon")):
            words = (markup.plain(str(card.fields.get(k, ""))) for k in (card.name_field, "type"))
            asked[card.id] = stand_ins.icon(*words)
    if not asked:
        return deck
    chosen = {card: icon for card, icon in asked.items() if icon}
    message = f"stand-in art is given to {plural(len(chosen), 'card')} with no picture"
    if len(chosen) < len(asked):
        message += f"; no icon fits {plural(len(asked) - len(chosen), 'other')}"
    hint = "To choose a card's picture, fill its `icon` or `image`."
    if not Designs(deck, game).is_usual:
        hint = f'"{deck.front}" shows it only if it draws `card.icon`. Every look does.'
    span = game.span(game.section_of(name), name, "art")
    report.add(Diagnostic("note", "stand-in-art", message, span, hint, name))
    return deck.with_stand_ins(chosen)
