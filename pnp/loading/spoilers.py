"""Which cards would spoil the game if pnp put them on a box, a cover or a page of the rules."""

from __future__ import annotations

import re

from pnp.loading.infer import vocabulary as vocab
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.picture_face import IMAGE
from pnp.model.values import folded, is_blank

# In a deck's name or a card's type. A column's heading counts only with one of the first.
_HIDES = r"secr[eè]t\w*|segret\w+|geheim\w*|hidden|spoiler|solution|twist"
_HEADING = re.compile(rf"\b(?:{_HIDES})s?\b")
_KIND = re.compile(
    rf"\b(?:{_HIDES}|r[oô]le|rol|rollen?|identit\w+|loyalt\w+|traitor|agenda|trivia|quiz\w*"
    r"|question|answer|riddle|puzzle|clue|evidence|mystery|story|chapter|episode|scenario|ending"
    r"|finale|epilogue|legacy|campaign|sealed|envelope|locked|unlock\w*)s?\b"
)
_LATER = re.compile(r"\b(?:act|part|box|pack|season|month|game|stage) ?(?:[2-9b-z]|\d\d|ii+)\b")
_UNFOLDS = re.compile(r"\b(?:legacy|campaign)\b")  # in the title of a game that opens deck by deck
_ASKS = re.compile(r"[?？؟][\W_]*$")


def with_spoilers_marked(game: Game) -> Game:
    """By each deck's `spoilers`, or else by a guess that errs towards hiding."""
    unfolds = _UNFOLDS.search(_words(f"{game.title} {game.subtitle}"))
    decks = {}
    for place, (name, deck) in enumerate(game.decks.items()):
        label = _words(f"{name} {deck.title}")
        is_closed = (unfolds and place) or _KIND.search(label) or _LATER.search(label)
        if deck.spoilers is None:
            hidden = [card for card in deck.cards if is_closed or _may_spoil(deck, card)]
        else:
            hidden = list(deck.cards) if deck.spoilers else []
        decks[name] = deck.with_spoilers(hidden)
    return game.model_copy(update={"decks": decks})


def _may_spoil(deck: Deck, card: Card) -> bool:
    front = deck.for_front(card)
    filled = (key for key, value in card.with_private().fields.items() if not is_blank(value))
    return bool(
        deck.has_own_back(card)
        or any(_is_telling(key, deck.front == IMAGE) for key in filled)
        or _KIND.search(_words(front.fields.get("type", "")))
        or any(_ASKS.search(str(front.fields.get(key, ""))[-9:]) for key in ("name", "text"))
    )


def _is_telling(heading: str, holds_pictures: bool) -> bool:
    """Whether a column holds questions, answers, secrets or the words of a card's back."""
    term = vocab.term(heading)
    is_quiz = term in vocab.ANSWER or (term in vocab.QUESTION and not holds_pictures)
    return is_quiz or heading.startswith("back_") or bool(_HEADING.search(_words(heading)))


def _words(text: object) -> str:
    return re.sub(r"[\W_]+", " ", folded(text))
