"""What a cover takes from the game's cards: people, creatures, things and pictures."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from pnp.art.colorings import coat_for, coloring
from pnp.art.folk_roles import traits_of
from pnp.art.standins import is_creature
from pnp.assets import icons, svg
from pnp.diagnostics import Problem
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.variety import varied

_POSES = "soa"  # of whole figures that suit any land, the best first
_GROUNDED = "sbh"  # of those that stand on a picture's foot or rise from it
_CARDS_SEARCHED = 200  # of a deck
_MOST, _PICTURES = 6, 3  # of each kind that a cover is offered
_HERO_WORDS = "hero heroine character player adventurer leader champion captain ally investigator"
_FOE_WORDS = "enemy foe villain monster boss threat omen curse horror hazard peril undead minion"
# In the name of an emblem that a hero can hold up.
_HELD_WORDS = "lantern lamp candle torch key book scroll map compass potion chalice bell orb gem"
# In the name of a creature that may sit before a person.
_SMALL_WORDS = (
    "cat dog fox hound owl raven crow parrot duck rooster chicken rabbit toad frog rat mouse "
    "hedgehog squirrel beaver monkey"
)
_HELD, _SMALL = frozenset(_HELD_WORDS.split()), frozenset(_SMALL_WORDS.split())
_HEROES, _FOES = frozenset(_HERO_WORDS.split()), frozenset(_FOE_WORDS.split())

_Figure = dict[str, Any]


class _InDeck(NamedTuple):
    component: str
    card: Card


def cast(game: Game) -> dict[str, str]:
    """Cards' names with their bundled icons, a type at a time. The game's own art is not shown."""
    return {card.name: icon for card, icon in _posed(game, _cards(game), _POSES)}


def cover_cast(game: Game) -> Callable[..., dict[str, Any]]:
    """`cover_cast(images, pixels)` gives four lists, the fittest first, and what a cover `shows`.

    Its `people`, `creatures` and `things` have an `icon`, `person`, `coat`, `pose` and `is_small`.
    Its `pictures` are those of the images that have at least so many pixels each way.
    It shows the theme's `cover`, or `pictures`, or `people`, or else the `emblem`.
    """

    @cache
    def figures() -> dict[str, list[_Figure]]:
        return _figures(game, sorted(_cards(game), key=lambda one: -_billing(game, one.card)))

    shorter_side = cache(partial(_shorter_side, game))

    def chosen(images: Iterable[object] = (), pixels: float = 1) -> dict[str, Any]:
        names = dict.fromkeys(map(str, islice(images, _PICTURES)))
        pictures = [name for name in names if shorter_side(name) >= pixels]
        if game.theme.cover:
            shows = "cover"
        elif len(pictures) > min(len(figures()["people"]), _PICTURES - 1):
            shows = "pictures"
        else:
            shows = "people" if figures()["people"] else "emblem"
        return {**figures(), "pictures": pictures, "shows": shows}

    return chosen


def _figures(game: Game, cards: list[_InDeck]) -> dict[str, list[_Figure]]:
    people, billing, others = {}, {}, []
    for one in (one for one in cards if not one.card.fields.get("image")):
        if person := game.decks[one.component].person_of(one.card):
            people[person] = _figure(one.card, _icon(one.card), person)
            billing[person] = _billing(game, one.card)
        else:
            others.append(one)
    ranked = sorted([*people][: 2 * _MOST], key=lambda person: (-billing[person], _trails(person)))
    hero, companions = ranked[:1], [] if ranked and _trails(ranked[0]) else ranked[1:_MOST]
    companions.sort(key=lambda person: _likeness(person, hero[0]))
    if hero and _HELD & _words(emblem := game.palette.icon):
        people[hero[0]]["person"] += f", holding {emblem}"
    grounded, whole = (
        {icon: _figure(card, icon) for card, icon in _posed(game, others, poses)}
        for poses in (_GROUNDED, _POSES)
    )
    return {
        "people": [people[person] for person in hero + companions],
        "creatures": [one for icon, one in grounded.items() if is_creature(icon)][:_MOST],
        "things": [one for icon, one in whole.items() if not is_creature(icon)][:_MOST],
    }


def _cards(game: Game) -> list[_InDeck]:
    return varied(
        _InDeck(key, deck.for_front(card))
        for key, deck in game.decks.items()
        for card in islice(deck.cards, _CARDS_SEARCHED)
        if card.copies and not deck.is_spoiler(card)
    )


def _icon(card: Card) -> str:
    return str(card.fields.get("icon") or "").strip("{} ")


def _posed(game: Game, cards: Iterable[_InDeck], poses: str) -> list[tuple[Card, str]]:
    library = icons.IconLibrary(game.files, game.icons)
    bundled = [
        (card, icons.SHORT_NAMES.get(icon.casefold(), icon.casefold()))
        for _, card in cards
        if (icon := _icon(card)) and library.has(icon) and not library.has_own(icon)
    ]
    wholes = [(card, icon) for card, icon in bundled if coloring(icon).is_picture]
    return [(card, icon) for pose in poses for card, icon in wholes if coloring(icon).pose == pose]


def _billing(game: Game, card: Card) -> int:
    """Highest for a card that the title names, then for a hero, and lowest for a foe."""
    noun, kind = _words(card.name.rpartition(" ")[2]), _words(str(card.fields.get("type", "")))
    is_titled = any(len(word) > 3 for word in noun & _words(game.title))
    return 3 * is_titled + bool((noun | kind) & _HEROES) - bool(kind & _FOES)


def _trails(person: str) -> bool:
    """Whether they wear something that would hide the face of someone behind them."""
    return bool({"scarf", "wing"} & _words(traits_of(person).get("over", "")))


def _likeness(one: str, other: str) -> int:
    """How many of the traits that show from afar two people share."""
    own, others = traits_of(one), traits_of(other)
    return sum(own.get(key) == others.get(key) for key in ("hat", "body", "sex"))


def _words(phrase: str) -> set[str]:
    words = re.findall(r"\w+", phrase.casefold())
    return {re.sub("ies$", "y", word).removesuffix("s") for word in words} | {*words}


def _figure(card: Card, icon: str, person: str = "") -> _Figure:
    return {
        "icon": icon,
        "person": person,
        "coat": coat_for(card.name),
        "pose": "b" if person else coloring(icon).pose,
        "is_small": bool(_SMALL & _words(icon)),
    }


def _shorter_side(game: Game, image: str) -> float:
    """In pixels. 0 for a picture that cannot be read, which its card reports."""
    from pnp.assets.raster import Raster

    try:
        data = game.files.read(game.files.locate(image))
        raster = None if svg.is_svg(data) else Raster(data, image)
    except Problem:
        return 0
    return min(raster.width, raster.height) if raster else math.inf
