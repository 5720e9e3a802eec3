"""What the bundled `token` template is told: each kind's own colour and picture, in one game."""

from __future__ import annotations

from collections import Counter
from typing import Any, NamedTuple

from pnp.art.subjects.colorings import coloring
from pnp.assets.icons import SHORT_NAMES, IconLibrary
from pnp.components.signs import PRIZE, WARM, distinct_icons, hues_of, sign_for, tone_of
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.looks import PLAIN
from pnp.model.values import is_blank

_METALS = {"gold": "#d9a838", "silver": "#b4bac2", "copper": "#b5703a"}  # from the dearest down
_LIKE_METALS = {"gold": "yellow", "copper": "orange"}
_PALER = {"red": "pink", "green": "lime"}  # pairs that are one hue on a pale ground
_PRIZES = {
    "horror": "crowned-skull",
    **dict.fromkeys(("comic", "modern", "noir", "party", "scifi"), "trophy"),
}


class _Kind(NamedTuple):
    """Tokens of one name are one kind, whatever their values and sets."""

    name: str  # or else its icon, or its set for a bare number
    marks: tuple[str, ...]  # all that it prints in low ink but its name


def token_names(game: Game, name: str) -> dict[str, dict[str, Any]]:
    """By each token's id: a `color` and `icon` for one that has none, and what its set shares."""
    cards, look = game.piles[name].cards, game.palette
    piles = game.tokens | {name: game.piles[name]}
    every = {(key, card.id): card for key, pile in piles.items() for card in pile.cards}
    icons = _icons(game, list(every.values()))
    kinds = {at: _kind(at[0], card) for at, card in every.items()}
    colors = _colors(game, {at: (kinds[at].name, card) for at, card in every.items()}, icons)
    if len(look.pieces) == 1 or any(card.fields.get("color") for card in cards):
        colors = dict.fromkeys(colors, look.piece)
    names_by_marks = Counter(kind.marks for kind in set(kinds.values()))

    def tone(icon: str) -> str:
        """The game's own icons have colours that pnp does not know, and were drawn for paper."""
        is_own = icon in game.icons or IconLibrary(game.files, game.icons).has_own(icon)
        return "dark" if icon and is_own else tone_of(icon)

    captions = [str(card.fields.get("text") or card.fields.get("name", "")) for card in cards]
    common = {
        "letters": max(map(len, captions), default=0),
        "word": max(" ".join(captions).split(), key=len, default=""),
        "has_lookalike": any(names_by_marks[kinds[name, card.id].marks] > 1 for card in cards),
        "has_pictures": any(_name(card) in icons for card in cards),
    }
    return {
        card.id: common
        | {
            "color": colors[name, card.id],
            "icon": "" if _icon(card) or _is_coin(card) else icons.get(_name(card), ""),
            "tone": tone(_icon(card) or icons.get(_name(card), "")),
            "is_coin": colors[name, card.id] in _METALS.values(),
            "is_prize": sign_for(_name(card)) == PRIZE,
        }
        for card in cards
    }


def token_colors(game: Game) -> dict[str, str]:
    """The colour that each kind of token has in print, by its name in lower case."""
    colors = {}
    for name in game.tokens:
        given = token_names(game, name)
        for card in game.piles[name].cards:
            own = card.fields.get("color") or game.theme.colors.get(str(card.fields.get("type")))
            colors[_name(card)] = str(own or given[card.id]["color"])
    return colors


def _kind(pile: str, card: Card) -> _Kind:
    marks = (str(card.fields.get(key, "")) for key in ("value", "text", "color"))
    return _Kind(_name(card) or _icon(card) or f"{pile}.", (_icon(card), *marks))


def _is_coin(card: Card) -> bool:
    """Money is, and so is a metal that has a value. Any other metal is ingots."""
    sign = sign_for(_name(card))
    return sign.is_money or (sign.hue in _METALS and not is_blank(card.fields.get("value")))


def _hue(card: Card) -> str:
    hue = sign_for(_name(card)).hue
    return "" if hue in _METALS and not _is_coin(card) else hue


def _name(card: Card) -> str:
    return str(card.fields.get("name", "")).casefold().strip()


def _icon(card: Card) -> str:
    own = str(card.fields.get("icon") or "").strip("{} ").casefold()
    return SHORT_NAMES.get(own, own)


def _icons(game: Game, cards: list[Card]) -> dict[str, str]:
    """An icon for each name of a token that has none. No two share one, and coins get none."""
    look = game.palette.name
    bare = (card for card in cards if _name(card) and not _icon(card) and not _is_coin(card))
    names = dict.fromkeys(map(_name, bare))
    if look in PLAIN:
        return {}
    taken = [_icon(card) for card in cards]
    prizes = [name for name in names if sign_for(name) == PRIZE and look in _PRIZES]
    icons = {name: _PRIZES[look] for name in prizes[:1] if _PRIZES[look] not in taken}
    rest = [name for name in names if name not in icons]
    return icons | distinct_icons(game, rest, [*taken, *icons.values()])


def _colors(
    game: Game, tokens: dict[tuple[str, str], tuple[str, Card]], icons: dict[str, str]
) -> dict[tuple[str, str], str]:
    """A hue for each kind, until they run out. Coins of falling value are of lesser metals."""
    shades = hues_of(game)
    colors = shades | _METALS
    wanted = {kind: _hue(card) for kind, card in tokens.values()}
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
        alike_first = sorted(shades, key=lambda hue: (hue in WARM) != (own in WARM))
        hues[kind] = own if own and is_free else min(alike_first, key=uses.__getitem__)
        uses[hues[kind]] += 1
    return {key: colors[metals.get(key) or hues[kind]] for key, (kind, _) in tokens.items()}
