"""The cards that are being weighed: those of a deck or a deck list, with their private columns."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from pnp.diagnostics import Problem, suggest
from pnp.loading.headings import label_of
from pnp.loading.infer import vocabulary as vocab
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.values import folded
from pnp.scope.statistics import Values, field_values

_KEYWORD_COLUMNS = ("keywords", "keyword")


@dataclass(frozen=True)
class PoolCard:
    """Every answer names a card by its place among these."""

    deck: str
    id: str
    name: str
    copies: int


class CardPool:
    """Cards with no copies are left out."""

    def __init__(self, game: Game, name: str) -> None:
        """Raises Problem."""
        if name in game.lists:
            decks, cards = game.lists[name].pool, game.listed_cards(name)
        elif name in game.piles:
            decks, cards = [name], [(name, card) for card in game.piles[name].cards]
        else:
            raise unknown("deck", name, [*game.piles, *game.lists])
        self._game, self.name = game, name
        self.decks: dict[str, Deck] = {key: game.piles[key] for key in decks if key in game.piles}
        self.cards: list[Card] = [card.with_private() for _, card in cards if card.copies]
        self.listing = [PoolCard(key, c.id, c.name, c.copies) for key, c in cards if c.copies]

    @cached_property
    def fields(self) -> dict[str, Values]:
        return field_values(self.cards)

    def values(self, field: str) -> Values:
        """Raises Problem."""
        if field not in self.fields:
            raise unknown("field", field, list(self.fields))
        return self.fields[field]

    def label(self, field: str) -> str:
        """Its heading, as it was typed."""
        labels = (deck.labels.get(field) for deck in self.decks.values())
        return next(filter(None, labels), "") or label_of(field)

    def prints(self, field: str) -> bool:
        """Whether it is a value of the cards' own for players: not private, computed or an id."""
        key = field.partition(".")[0]
        return all(deck.use_of(key) == "prints" for deck in self.decks.values())

    @cached_property
    def formulas(self) -> dict[str, str]:
        return {key: one for deck in self.decks.values() for key, one in deck.computed.items()}

    def usual(self, role: str) -> str:
        """The field that is the cards' "cost" or "type", under any heading; or else ""."""
        filled = [field for field, values in self.fields.items() if any(values.held)]
        known = {f for d in self.decks.values() for f, r in d.usual_names.items() if r == role}
        candidates = (
            *(field for field in filled if field in known),
            *(field for field in filled if field == role),
            *(field for field in filled if vocab.term(field) in vocab.USUAL[role]),
            *(field for field in filled if role == "cost" and role in vocab.words_of(field)),
        )
        return next(iter(candidates), "")

    @cached_property
    def keywords(self) -> Values:
        """The game's keywords in each card's rules, and what its own Keywords column lists."""
        own = [values.held for key, values in self.fields.items() if key in _KEYWORD_COLUMNS]
        glossary, held = self._game.glossary, []
        for place, card in enumerate(self.cards):
            deck = self.decks[self.listing[place].deck]
            words = [
                use.term.forms[0]
                for path, text in card.scalars()
                if isinstance(text, str) and self.prints(str(path[0]))
                for use in glossary.uses(text)
                if use.term and (use.marked or deck.seeks_keywords_in(path))
            ]
            listed = (str(word) for column in own for word in column[place])
            words += (word for word in listed if not any(glossary.uses(word)))
            held.append(list({folded(word): word for word in reversed(words)}.values()))
        return Values(self.cards, held)


def unknown(kind: str, name: str, known: list[str]) -> Problem:
    hint = suggest(name, known) or f"The {kind}s are {', '.join(list(dict.fromkeys(known))[:30])}."
    return Problem("unknown-name", f'there is no {kind} "{name}"', hint)
