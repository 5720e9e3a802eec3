"""The hue and the bold picture that players expect of a token or a die's face with some word."""

from __future__ import annotations

from typing import NamedTuple


class Sign(NamedTuple):
    hue: str = ""  # or a metal, for a coin
    icon: str = ""


PRIZE = Sign("purple", "queen-crown")  # the first player's
_SIGNS = {
    Sign("gold"): "gold coin money purse credit cash ducat doubloon",
    Sign("silver"): "silver",
    Sign("copper"): "copper bronze",
    PRIZE: "first start starting leader",
    Sign("red", "broken-heart"): "wound injury damage",
    Sign("red", "hearts"): "health life heart hp",
    Sign("red", "crossed-swords"): "hit attack strike fight",
    Sign("red"): "blood alarm alert danger",
    Sign("orange", "flamer"): "fire flame burn burning ember",
    Sign("green", "poison-bottle"): "poison poisoned",
    Sign("green", "shiny-apple"): "food",
    Sign("brown", "wood-pile"): "wood timber lumber",
    Sign("slate", "stone-pile"): "stone",
    Sign("blue", "drop"): "water",
    Sign("blue", "checked-shield"): "shield armor armour defense defence defend block",
    Sign("purple"): "mana magic curse",
    Sign("", "power-lightning"): "energy power storm lightning thunder",
    Sign("", "round-star"): "victory point vp score star",
    Sign("", "sands-of-time"): "round turn time",
    Sign("", "cross-mark"): "miss fail",
    Sign("", "boot-prints"): "move step",
    Sign("", "sun"): "sun sunny clear",
    Sign("", "moon"): "moon",
    Sign("", "raining"): "rain",
    Sign("", "snowflake-2"): "snow frost ice",
    Sign("", "fog"): "fog mist",
    Sign("", "wind-slap"): "wind gale gust breeze",
}
_EMPTY = ("token", "marker", "counter", "piece", "pieces")
_BY_WORD = {word: sign for sign, words in _SIGNS.items() for word in words.split()}


def sign_for(name: str) -> Sign:
    """That of its last word, which is its noun: a Silver Dagger is no coin.

    The first word decides in First Player and in Silver Coin.
    """
    words = [word for word in name.casefold().split() if word.isalpha() and word not in _EMPTY]
    signs = [_BY_WORD.get(word) or _BY_WORD.get(word.removesuffix("s"), Sign()) for word in words]
    first, last = (signs[0], signs[-1]) if signs else (Sign(), Sign())
    if first == PRIZE and (len(words) == 1 or "player" in words):
        return first
    if last == Sign("gold") and first.hue in ("silver", "copper"):
        return first
    return Sign() if last == PRIZE else last
