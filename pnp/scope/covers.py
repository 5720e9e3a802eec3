"""What a cover takes from the game's cards: people, creatures, things and pictures."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from pnp.art.choosing.roles import traits_of
from pnp.art.choosing.standins import is_creature
from pnp.art.staging import fills_a_stage, is_beast, kind_of
from pnp.art.subjects.colorings import coloring, drawn_icons
from pnp.assets import icons, svg
from pnp.diagnostics import Problem
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.variety import varied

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
_UNDEAD = (
    "vampire dracula nosferatu lich reaper death skeleton demon devil fiend zombie ghoul undead "
    "revenant wight risen drowned ghost phantom spectre specter wraith banshee"
)
_SINISTER = "necromancer warlock cultist plague executioner hangman witch hag crone"
_UNCANNY = "skull fangs tusks beak"  # among a person's traits
# Drawn creatures, the most frightening first.
_FIERCE = (
    "werewolf headless-rider wraith bogey dragon-portrait dragon kraken wolf howling-wolf spider "
    "treant troll sea-serpent scarecrow bat hunting-hound snake golem rex panther bear "
    "octopus vulture boar"
)
_PHANTOM = {"icon": "spectre", "coat": "#2c2630", "person": ""}  # for a game of mild folk
_STRENGTHS = ("cost", "strength", "power", "might", "attack", "level", "value")  # fields
# In the name of an emblem that a hero can hold up.
_HELD = "lantern lamp candle torch key book scroll map compass potion chalice bell orb gem"
_MINOR = "the and for from with der die das und les des los las del"  # words that name nobody
_WATERS = ("sea", "deep", "lake", "marsh")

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
    `cast` is those who belong in one picture, for `staged`; it `has_emblem` if that is among them.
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
    return lists | _group(game, folk, creatures)


def _group(game: Game, people: list[_Figure], creatures: list[_Figure]) -> dict[str, Any]:
    """The hero, companions unlike them, creatures that suit the land, and the title's subject."""
    name = game.palette.icon.casefold()
    emblem = {"icon": icons.SHORT_NAMES.get(name, name), "coat": "", "person": ""}
    is_ours = not icons.IconLibrary(game.files, game.icons).has_own(game.palette.icon)
    subject = [emblem] if is_ours and kind_of(emblem) else []
    is_wet = game.palette.land in _WATERS
    beasts = [one for one in creatures if is_beast(one)]

    def is_subject(one: _Figure) -> bool:
        return _is_like(one, emblem) or _is_titled(game, _species(one))

    beasts.sort(key=lambda one: (not is_subject(one), kind_of(one) != "giant"))
    if subject and is_beast(emblem) and not any(_is_like(one, emblem) for one in beasts):
        beasts.insert(0 if _is_titled(game, emblem["icon"].replace("-", " ")) else 9, emblem)
    beasts = [one for one in beasts if is_wet or coloring(one["icon"]).pose not in "uw"]
    beasts = [one | {"is_subject": is_subject(one)} for one in beasts]
    # A person is drawn small beside a large creature, which will not do for a giant.
    giants = [one for one in people if _has("giant giantess titan", _words(one["person"]))]
    if giants and _is_titled(game, giants[0]["person"].partition(",")[0].rpartition(" ")[2]):
        people, beasts = giants[:1], [one for one in beasts if kind_of(one) != "giant"]
    elif any(kind_of(one) == "giant" for one in beasts):
        people = [one for one in people if one not in giants]
    if game.palette.name == "horror":
        people, beasts = _menacing(people, beasts)
    if people:
        hero, friends = people[0], people[1:]
        friends.sort(key=lambda one: _likeness(one["person"], hero["person"]) > 1)
        if game.palette.name == "storybook":
            hero = hero | {"person": f"{hero['person']}, merry"}
        if is_held := is_ours and _has(_HELD, _words(name)):
            hero = hero | {"person": f"{hero['person']}, holding {name}"}
        people = [hero | {"is_hero": True}, *friends[:2]]
    cast = [*people, *beasts[:3]]
    is_full = beasts and (game.palette.name == "horror" or fills_a_stage(beasts[0]))
    if cast and not is_full:
        cast += [one for one in subject if not is_beast(one)]
    is_shown = bool(people and is_held) or any(_is_like(one, emblem) for one in cast)
    return {"cast": cast, "has_emblem": is_shown}


def _menacing(people: list[_Figure], beasts: list[_Figure]) -> tuple[list[_Figure], list[_Figure]]:
    """The villains, or else one small figure under the fiercest thing."""
    order = _FIERCE.split()
    fierce = [one for name in order for one in beasts if _drawing(one) == name]
    fierce.sort(key=lambda one: not one["is_subject"])
    if villains := sorted(filter(_menace, people), key=_menace, reverse=True):
        crows = [one for one in beasts if _drawing(one) in ("raven", "diving-crow", "rat", "ghost")]
        is_human = _menace(villains[0]) <= len(_SINISTER.split())
        return villains[:2], [*fierce, *[_PHANTOM] * is_human, *crows][:1]
    if not people:
        return [], [*fierce, *(one for one in beasts if one not in fierce)] if fierce else [
            _PHANTOM
        ] * bool(beasts) + beasts
    return people[:1], [[*fierce, _PHANTOM][0] | {"looms": True}]


def _menace(one: _Figure) -> int:
    """Highest for the undead and monsters, and 0 for mild folk."""
    name = one["person"].partition(",")[0]
    words = _words(re.sub(r"(?i)\w+(['’]s\b| ?(hunter|finder|slayer))", "", name))
    listed = f"{_UNDEAD} {_SINISTER}".split()
    ranks = [rank for rank, word in enumerate(listed[::-1], 1) if word in words]
    is_uncanny = _has(_UNCANNY, {*traits_of(one["person"]).values()})
    return max([*ranks, is_uncanny * (len(_SINISTER.split()) + 1)])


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
    """Highest if the title names it, or shares a word; then for a strong, striking role."""
    words, kind = _words(card.name), _words(str(card.fields.get("type", "")))
    values = (str(card.fields.get(field, "")) for field in _STRENGTHS)
    strength = next(
        (min(int(value), 9) for value in values if re.fullmatch(r"[0-9]{1,4}", value)), 0
    )
    role = 3 * _has(_STRIKING, words) + 2 * _has(_HEROES, words | kind) - 4 * _has(_FOES, kind)
    noun = card.name.partition(" of ")[0].rpartition(" ")[2]
    return _is_titled(game, noun), _is_titled(game, card.name), strength + role


def _is_titled(game: Game, name: str) -> bool:
    shared = _words(name) & _words(game.title) - _words(_MINOR)
    return any(len(word) > 2 for word in shared)


def _has(listed: str, words: set[str]) -> bool:
    return not words.isdisjoint(listed.split())


def _drawing(one: _Figure) -> str:
    return found.name if (found := drawn_icons().get(one["icon"])) else ""


def _is_like(one: _Figure, other: _Figure) -> bool:
    return bool(_species(one)) and _species(one) == _species(other) and not one["person"]


def _species(one: _Figure) -> str:
    """A dragon and its portrait are of one."""
    return _drawing(one).removesuffix("-portrait").split("-")[-1]


def _likeness(one: str, other: str) -> int:
    """How many of the traits that show from afar two people share."""
    own, others = traits_of(one), traits_of(other)
    return sum(own.get(key) == others.get(key) for key in ("hat", "body", "sex"))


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
