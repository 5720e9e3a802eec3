"""What the bundled `token` template is told of a set, so that its tokens look like one."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from pnp.art.standins import StandIns
from pnp.assets.colors import parse_color
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.looks import LONG_AGO, PLAIN

_GOLD, _SILVER, _COPPER = _METALS = ("#d9a838", "#b4bac2", "#b5703a")  # from the dearest coin down
_RED, _GREEN, _AMBER, _BLUE = "#a3262a", "#3f7d2c", "#c9700e", "#22639e"
_ALIKE = 0.3  # the distance between two hues, where red to yellow is 1
_EMBLEM = "the game's emblem"
# The colour and picture that players expect of tokens with these words, whatever the look.
_EXPECTED = (
    (_GOLD, _EMBLEM, "gold coin money purse credit cash ducat doubloon"),
    (_SILVER, _EMBLEM, "silver"),
    (_COPPER, _EMBLEM, "copper bronze"),
    ("", _EMBLEM, "first start starting leader"),
    (_RED, "broken-heart", "wound injury damage hit"),
    (_RED, "hearts", "health life heart hp"),
    (_RED, "", "fire blood"),
    (_GREEN, "poison-bottle", "poison"),
    (_GREEN, "", "food"),
    (_AMBER, "", "light lantern lamp sun ember"),
    (_AMBER, "power-lightning", "energy power"),
    (_BLUE, "", "water mana magic"),
    (_BLUE, "checked-shield", "shield armor armour defense defence"),
    ("", "round-star", "victory point vp score"),
    ("", "sands-of-time", "round turn time"),
)
_BY_WORD = {word: (color, icon) for color, icon, words in _EXPECTED for word in words.split()}


def token_names(game: Game, name: str) -> dict[str, dict[str, Any]]:
    """By each token's id: a `color` and `icon` for one that has none, and the longest caption."""
    cards, look = game.piles[name].cards, game.palette
    captions = [str(card.fields.get("text") or card.fields.get("name", "")) for card in cards]
    words = [word for caption in captions for word in caption.split()]
    longest = {
        "letters": max(map(len, captions), default=0),
        "word": max(words, key=len, default=""),
    }
    colors, names = _colors(game, name), {}
    stand_ins = StandIns(long_ago=look.name in LONG_AGO)
    for card in cards:
        color, icon = _expected(card)
        if look.name in PLAIN or card.fields.get("icon"):
            icon = ""
        elif not icon and card.fields.get("name"):
            icon = stand_ins.icon(card.name, "")
        names[card.id] = longest | {
            "color": colors[card.id],
            "icon": look.icon if icon == _EMBLEM else icon,
            "is_coin": color in _METALS,
        }
    return names


def _colors(game: Game, name: str) -> dict[str, str]:
    """By each token's id. They differ as far as the look's colours go, unless any has its own."""
    cards, colors = game.piles[name].cards, game.palette.pieces
    if len(set(colors)) == 1 or any(card.fields.get("color") for card in cards):
        return {card.id: colors[0] for card in cards}
    coins = [card for card in cards if _expected(card)[0] == _GOLD]
    coins.sort(key=lambda card: (len(value := str(card.fields.get("value", ""))), value))
    chosen = dict(zip((card.id for card in reversed(coins)), _METALS, strict=False))
    turn = (2 * [*game.tokens, name].index(name) + 1) % len(colors)
    for card in cards:
        if (expected := _expected(card)[0]) and expected not in chosen.values():
            chosen.setdefault(card.id, expected)
    ranked = (*colors[turn:], *colors[:turn])
    likes = {color: _likes(color, chosen.values()) for color in ranked}
    for card in (card for card in cards if card.id not in chosen):
        chosen[card.id] = min(ranked, key=likes.__getitem__)
        likes[chosen[card.id]] += 1
    return chosen


def _likes(color: str, others: Iterable[str]) -> int:
    """How many of the others could be taken for it across a table."""

    def hue(color: str) -> list[float]:
        channels = parse_color(color)[:3]
        return [channel / (max(channels) or 1) for channel in channels]

    return sum(math.dist(hue(color), hue(other)) < _ALIKE for other in others)


def _expected(card: Card) -> tuple[str, str]:
    words = str(card.fields.get("name", "")).casefold().split()
    forms = (form for word in words for form in (word, word.removesuffix("s")))
    return next((_BY_WORD[form] for form in forms if form in _BY_WORD), ("", ""))
