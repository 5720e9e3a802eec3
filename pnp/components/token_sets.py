"""What the bundled `token` template is told of a set, so that its tokens look like one."""

from __future__ import annotations

from typing import Any

from pnp.model.card import Card
from pnp.model.game import Game

_METALS = ("#d2a537", "#b4bac2", "#a5622f")  # from the dearest coin down
# The colours that players expect of these, whatever the look.
_EXPECTED = {
    "#a3262a": "wound wounds damage health life blood heart hearts hit hits fire",
    _METALS[0]: "gold coin coins money purse",
    _METALS[1]: "silver",
    _METALS[2]: "copper bronze",
    "#3f7d2c": "poison food",
}
_PASTELS = {"#a3262a": "#f58f86", _METALS[0]: "#ffcf4d", "#3f7d2c": "#86c97a"}  # for `storybook`
_BY_WORD = {word: color for color, words in _EXPECTED.items() for word in words.split()}


def token_names(game: Game, name: str) -> dict[str, dict[str, Any]]:
    """By each token's id: its `color` if it has none of its own, and the set's longest caption."""
    cards, colors = game.piles[name].cards, game.palette.pieces
    captions = [str(card.fields.get("text") or card.fields.get("name", "")) for card in cards]
    longest = {
        "letters": max(map(len, captions), default=0),
        "word": max((len(word) for caption in captions for word in caption.split()), default=0),
    }
    if len(set(colors)) == 1 or any(card.fields.get("color") for card in cards):
        return {card.id: longest | {"color": colors[0]} for card in cards}
    start = 2 * [*game.tokens, name].index(name)
    coins = [card for card in cards if _expected(card) == _METALS[0]]
    coins.sort(key=lambda card: (len(value := str(card.fields.get("value", ""))), value))
    chosen = dict(zip((card.id for card in reversed(coins)), _METALS, strict=False))
    for place, card in enumerate(cards, start):
        expected = _expected(card)
        is_free = expected and expected not in chosen.values()
        chosen.setdefault(card.id, expected if is_free else colors[place % len(colors)])
    softer = _PASTELS if game.palette.name == "storybook" else {}
    return {key: longest | {"color": softer.get(color, color)} for key, color in chosen.items()}


def _expected(card: Card) -> str:
    words = str(card.fields.get("name", "")).casefold().split()
    return next((_BY_WORD[word] for word in words if word in _BY_WORD), "")
