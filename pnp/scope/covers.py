"""What a cover takes from the game's cards: people, creatures, things and pictures."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from pnp.art.choosing.standins import is_creature
from pnp.art.staging import is_beast
from pnp.art.subjects.colorings import coloring
from pnp.assets import icons, svg
from pnp.diagnostics import Problem
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.variety import varied
from pnp.scope.cover_scenes import cover_scene

_POSES = "soa"  # of whole figures that suit any land, the best first
_CARDS_SEARCHED = 200  # of a deck
_MOST, _PICTURES = 6, 3  # of each kind that a cover is offered
_HEROES = "hero heroine character player adventurer leader champion investigator"
_FOES = "enemy foe villain monster boss threat omen curse horror hazard peril undead minion"
_STRIKING = (
    "king queen emperor empress prince princess witch wizard mage sorcerer sorceress druid knight "
    "paladin captain pirate viking warrior ranger hunter huntress thief assassin detective sheriff "
    "astronaut commander pilot fairy jester alchemist seer highwayman"
)
_STRENGTHS = ("cost", "strength", "power", "might", "attack", "level", "value")  # fields
_MINOR = "the and for from with der die das und les des los las del"  # words that name nobody

_Figure = dict[str, Any]


class _InDeck(NamedTuple):
    component: str
    card: Card


def cast(game: Game) -> dict[str, str]:
    """Cards' names with their bundled icons, a type at a time. The game's own art is not shown."""
    return {card.name: icon for card, icon in _posed(game, _cards(game), _POSES)}


def cover_cast(game: Game) -> Callable[..., dict[str, Any]]:
    """`cover_cast(images, pixels)` gives lists, the fittest first, and what a cover `shows`.

    Its `people`, `creatures`, `things` and `cast` have an `icon`, a `person` and a `coat`. The
    `cast` has seats in one picture, for `staged`, in a `land`; it `has_emblem` if that is there.
    Its `pictures` are those of the images that have at least so many pixels each way.
    It shows the theme's `cover`, or `pictures`, or the `cast`, or else the `emblem`.
    """
    figures = cache(partial(_figures, game))
    shorter_side = cache(partial(_shorter_side, game))

    def chosen(images: Iterable[object] = (), pixels: float = 1) -> dict[str, Any]:
        names = dict.fromkeys(map(str, islice(images, _PICTURES)))
        pictures = [name for name in names if shorter_side(name) >= pixels]
        if game.theme.cover:
            shows = "cover"
        elif len(pictures) > min(len(figures()["people"]), _PICTURES - 1):
            shows = "pictures"
        else:
            shows = "cast" if figures()["cast"] else "emblem"
        has_emblem = shows != "pictures" and (shows != "cast" or figures()["has_emblem"])
        return {**figures(), "pictures": pictures, "shows": shows, "has_emblem": has_emblem}

    return chosen


def _figures(game: Game) -> dict[str, Any]:
    cards = [one for one in _cards(game) if not one.card.fields.get("image")]
    cards.sort(key=lambda one: _billing(game, one.card), reverse=True)
    who = [(one, game.decks[one.component].person_of(one.card)) for one in cards]
    people = {person: _figure(game, one, person) for one, person in who if person}
    others = [one for one, person in who if not person]
    icon_of = {card.name: icon for card, icon in _posed(game, others, _POSES + "bwu")}
    wholes = {
        icon_of[one.card.name]: _figure(game, one) | {"icon": icon_of[one.card.name]}
        for one in others
        if one.card.name in icon_of
    }
    creatures = [one for icon, one in wholes.items() if is_creature(icon) or is_beast(one)]
    things = [one for one in wholes.values() if one not in creatures]
    folk = [*people.values()][: 2 * _MOST]
    lists = {"people": folk[:_MOST], "creatures": creatures[:_MOST], "things": things[:_MOST]}
    return lists | cover_scene(game, folk, [*wholes.values()])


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


def _billing(game: Game, card: Card) -> tuple[bool, bool, float]:
    """Highest if the title names it, or shares a word; then if strong, striking or in the blurb."""
    words, kind = _words(card.name), _words(str(card.fields.get("type", "")))
    values = (str(card.fields.get(field, "")) for field in _STRENGTHS)
    strength = next(
        (min(int(value), 9) for value in values if re.fullmatch(r"[0-9]{1,4}", value)), 0
    )
    role = 3 * _has(_STRIKING, words) + 2 * _has(_HEROES, words | kind) - 4 * _has(_FOES, kind)
    noun = card.name.partition(" of ")[0].rpartition(" ")[2]
    role += 4 * (noun.casefold() in _words(game.blurb or ""))
    return _is_titled(game, noun), _is_titled(game, card.name), strength + role


def _is_titled(game: Game, name: str) -> bool:
    shared = _words(name) & _words(game.title) - _words(_MINOR)
    return any(len(word) > 2 for word in shared)


def _has(listed: str, words: set[str]) -> bool:
    return not words.isdisjoint(listed.split())


def _words(phrase: str) -> set[str]:
    words = re.findall(r"\w+", phrase.casefold())
    return {re.sub("ies$", "y", word).removesuffix("s") for word in words} | {*words}


def _figure(game: Game, one: _InDeck, person: str = "") -> _Figure:
    coat = game.decks[one.component].coat_of(one.card)
    return {"icon": _icon(one.card), "person": person, "coat": coat}


def _shorter_side(game: Game, image: str) -> float:
    """In pixels. 0 for a picture that cannot be read, which its card reports."""
    from pnp.assets.raster import Raster

    try:
        data = game.files.read(game.files.locate(image))
        raster = None if svg.is_svg(data) else Raster(data, image)
    except Problem:
        return 0
    return min(raster.width, raster.height) if raster else math.inf
