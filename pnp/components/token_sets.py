"""What the bundled `token` template is told: each kind's own colour and picture, in one game."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from pnp.art.subjects.colorings import coloring
from pnp.assets.icons import SHORT_NAMES, IconLibrary
from pnp.components.signs import PRIZE, distinct_icons, hues_of, sign_for, tone_of
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.looks import PLAIN

_METALS = {"gold": "#d9a838", "silver": "#b4bac2", "copper": "#b5703a"}  # from the dearest down
_LIKE_METALS = {"gold": "yellow", "copper": "orange"}
_LATIN = re.compile(r"[ -zÀ-ÿ‘’]+")  # what every look's lettering can put round a coin
_PALER = {"red": "pink", "green": "lime"}  # pairs that are one hue on a pale ground
_PRIZES = {
    "horror": "crowned-skull",
    **dict.fromkeys(("comic", "modern", "noir", "party", "scifi"), "trophy"),
}


class _Kind(NamedTuple):
    """Tokens of one name are one kind, whatever their values and sets."""

    name: str  # or else its icon, or its set for a bare number
    icon: str  # its own, or the one that we chose
    marks: tuple[str, ...]  # all that it prints in low ink but its name


def token_names(game: Game, name: str) -> dict[str, dict[str, Any]]:
    """By each token's id: a `color` and `icon` for one that has none, and what its set shares."""
    cards, look = game.piles[name].cards, game.palette
    piles = game.tokens | {name: game.piles[name]}
    every = {(key, card.id): card for key, pile in piles.items() for card in pile.cards}
    icons = _icons(game, list(every.values()))
    kinds = {at: _kind(at[0], card, icons) for at, card in every.items()}
    colors = _colors(game, {at: (kinds[at].name, card) for at, card in every.items()}, icons)
    if len(look.pieces) == 1 or any(card.fields.get("color") for card in cards):
        colors = dict.fromkeys(colors, look.piece)
    confusable, marked_alike = _confusable(set(kinds.values())), _sharing(kinds.values(), _marks)

    def is_evident(card: Card) -> bool:
        kind = kinds[name, card.id]
        is_said = not _icon(card) and _says(kind, colors[name, card.id] in _METALS.values())
        return is_said and kind.name not in confusable

    def tone(icon: str) -> str:
        """The game's own icons have colours that pnp does not know, and were drawn for paper."""
        is_own = icon in game.icons or IconLibrary(game.files, game.icons).has_own(icon)
        return "dark" if icon and is_own else tone_of(icon)

    captions = [str(card.fields.get("text") or card.fields.get("name", "")) for card in cards]
    are_evident = all(map(is_evident, cards))
    common = {
        "legend": game.title if _LATIN.fullmatch(game.title) else "",
        "letters": max(map(len, captions), default=0),
        "word": max(" ".join(captions).split(), key=len, default=""),
        "has_lookalike": any(kinds[name, card.id].name in marked_alike for card in cards),
    }
    return {
        card.id: common
        | {
            "needs_name": not (are_evident or (_name(card) == "coin" and is_evident(card))),
            "color": colors[name, card.id],
            "icon": "" if _icon(card) else icons.get(_name(card), ""),
            "tone": tone(kinds[name, card.id].icon),
            "is_coin": colors[name, card.id] in _METALS.values(),
            "is_prize": sign_for(_name(card)) == PRIZE,
        }
        for card in cards
    }


def _kind(pile: str, card: Card, icons: dict[str, str]) -> _Kind:
    marks = (str(card.fields.get(key, "")) for key in ("value", "text", "color"))
    icon = _icon(card) or icons.get(_name(card), "")
    return _Kind(_name(card) or icon or f"{pile}.", icon, (_icon(card), *marks))


def _says(kind: _Kind, is_metal: bool) -> bool:
    """Whether its metal or its picture says all of its name: a Control is no control tower."""
    sign = sign_for(kind.name)
    if not kind.icon:
        return is_metal and sign.hue in _METALS and " " not in kind.name
    if sign.is_plain and kind.icon == sign.icons[0]:
        return all(sign_for(word) == sign for word in kind.name.split())
    return _nouns(kind.icon)[-1:] == [kind.name.removesuffix("s")]


def _confusable(kinds: set[_Kind]) -> set[str]:
    """The names of those with like pictures or like meanings, such as two sorts of money."""

    def traits(kind: _Kind) -> set[Any]:
        sign = sign_for(kind.name)
        is_money = sign.hue in _METALS and kind.name not in _METALS
        return {*_nouns(kind.icon), *sign.icons[:1], *["money"] * is_money} - {""}

    coins = (kind for kind in kinds if sign_for(kind.name).hue in _METALS)
    return _sharing(kinds, traits) | _sharing(
        coins, lambda kind: {(sign_for(kind.name), kind.marks)}
    )


def _marks(kind: _Kind) -> set[Any]:
    return {kind.marks}


def _sharing(kinds: Iterable[_Kind], traits: Callable[[_Kind], set[Any]]) -> set[str]:
    """The names that have a trait in common with another name."""
    having: dict[object, set[str]] = {}
    for kind in kinds:
        for trait in traits(kind):
            having.setdefault(trait, set()).add(kind.name)
    return {name for names in having.values() if len(names) > 1 for name in names}


def _nouns(icon: str) -> list[str]:
    """The words of an icon's name that say what it shows."""
    words = (word.removesuffix("s") for word in icon.split("-") if word.isalpha())
    return [word for word in words if word not in ("head", "face", "flame", "of", "and")]


def _name(card: Card) -> str:
    return str(card.fields.get("name", "")).casefold().strip()


def _icon(card: Card) -> str:
    own = str(card.fields.get("icon") or "").strip("{} ").casefold()
    return SHORT_NAMES.get(own, own)


def _icons(game: Game, cards: list[Card]) -> dict[str, str]:
    """An icon for each name of a token that has none. No two share one, and coins get none."""
    look = game.palette.name
    names = dict.fromkeys(_name(card) for card in cards if _name(card) and not _icon(card))
    if look in PLAIN:
        return {}
    taken = [_icon(card) for card in cards]
    prizes = [name for name in names if sign_for(name) == PRIZE and look in _PRIZES]
    icons = {name: _PRIZES[look] for name in prizes[:1] if _PRIZES[look] not in taken}
    rest = (name for name in names if name not in icons and sign_for(name).hue not in _METALS)
    return icons | distinct_icons(game, rest, [*taken, *icons.values()])


def _colors(
    game: Game, tokens: dict[tuple[str, str], tuple[str, Card]], icons: dict[str, str]
) -> dict[tuple[str, str], str]:
    """A hue for each kind, until they run out. Coins of falling value are of lesser metals."""
    shades = hues_of(game)
    colors = shades | _METALS
    wanted = {kind: sign_for(_name(card)).hue for kind, card in tokens.values()}
    values = {
        key: str(card.fields.get("value", ""))
        for key, (kind, card) in tokens.items()
        if wanted[kind] == "gold"
    }
    falling = sorted(set(values.values()), key=lambda value: (len(value), value), reverse=True)
    free = [metal for metal in _METALS if metal == "gold" or metal not in wanted.values()]
    metals = {
        key: free[min(falling.index(value), len(free) - 1)]
        for key, value in values.items()
        if _name(tokens[key][1]) != "gold"
    }
    uses = Counter(_LIKE_METALS.get(hue) for hue in {*metals.values(), *wanted.values()})
    hues: dict[str, str] = {}
    paler = {_PALER[hue] for hue in wanted.values() if hue in _PALER}
    wanted = {kind: "" if hue in paler else hue for kind, hue in wanted.items()}
    uses.update(paler)
    for kind in sorted(wanted, key=lambda kind: (sign_for(kind) != PRIZE, not wanted[kind])):
        icon = icons.get(kind, "")
        own = wanted[kind] or (icon and not tone_of(icon) and coloring(icon).coats[0].color)
        is_free = bool(wanted[kind]) if own in _METALS else own in colors and not uses[own]
        hues[kind] = own if own and is_free else min(shades, key=uses.__getitem__)
        uses[hues[kind]] += 1
    return {key: colors[metals.get(key) or hues[kind]] for key, (kind, _) in tokens.items()}
