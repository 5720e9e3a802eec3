"""Which composition a cover has, and who takes each seat of templates/art/compositions.toml."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise
from typing import Any

from pnp.art.choosing.coats import coat_for, coat_parts
from pnp.art.choosing.names import read
from pnp.art.choosing.roles import described, traits_of
from pnp.art.choosing.standins import StandIns, fits_indoors
from pnp.art.choosing.vocabulary import singulars, words_of
from pnp.art.lands import lands
from pnp.art.pen import grey, rgb
from pnp.art.staging import is_armed, is_beast, kind_of
from pnp.art.subjects.colorings import COLORS, coloring, drawn_icons
from pnp.assets import icons
from pnp.model.game import Game

_UNDEAD = (
    "vampire dracula nosferatu lich reaper death skeleton demon devil fiend zombie ghoul undead "
    "revenant wight risen drowned ghost phantom spectre specter wraith banshee"
)
_SINISTER = (
    "necromancer warlock cultist plague executioner hangman witch hag crone usurper tyrant traitor "
    "assassin poisoner murderer inquisitor sorcerer sorceress wicked cruel mad jealous masked "
    "hooded"
)
_UNCANNY = {"skull", "fangs", "tusks", "beak"}  # among a person's traits
# Drawn creatures, the most frightening first.
_FIERCE = (
    "werewolf headless-rider wraith bogey dragon-portrait dragon kraken wolf howling-wolf spider "
    "treant troll sea-serpent scarecrow golem rex panther bear octopus"
)
_DARK = 0.45  # a coat below this grey wants a pale ground
_LOW_FACED = ("kraken", "octopus", "spider")
# Drawings of things that sit well on a table or a wall.
_STILL_LIFE = (
    "crown chalice pumpkin cauldron chest locked-chest basket lantern orb crystal potion book "
    "open-book books map bell hourglass pie cake roast bread cheese stewpot tankard teapot jug "
    "wine honey hive jam apple acorn mushroom skull candle-skull candle candelabra coins purse gem "
    "helm compass dragon-egg magic-lamp trophy cornucopia amphora pearl shell drum lyre harp "
    "flower-pot watering-can present dice chess scales poison barrel cider jack"
)
_ON_A_TABLE = "candelabra wine"
_PHANTOM = {"icon": "spectre", "coat": "#2c2630", "person": ""}  # for a game of mild folk
_LEDGES = {
    "waves": "sea deep lake coast",
    "rail": "deck harbour frontier station",
    "wall": "castle rampart town city market fair",
}
_SIGNS = ("deeds", "goods", "dangers", "events")  # files of drawings
_SCENERY = ("hills", "mountain", "pines", "reeds", "bramble")  # drawings of what a land shows
# The drawing that stands for a land, where the game's words name no place.
_SIGHTS = {
    "castle": "castle", "village": "cottage", "meadow": "windmill", "forest": "cottage",
    "sea": "ship", "town": "clock-tower", "graveyard": "crypt", "peaks": "tower", "crags": "tower",
    "desert": "pyramid", "marsh": "ruins", "lake": "water-mill", "snow": "cottage",
}  # fmt: skip

_Figure = dict[str, Any]
_Seats = dict[str, list[_Figure]]  # the first of each list takes the seat


def cover_scene(game: Game, people: list[_Figure], others: list[_Figure]) -> dict[str, Any]:
    """The `cast` in their seats, their `land` and `ledge`, and whether it `has_emblem`.

    `people` and `others` are the cards' figures, the fittest first.
    """
    others = [one for one in others if _is_a_subject(one)]
    titled = _as_on_cards(_named_in_title(game, people), others)
    titled[:1] = [one | {"coat": one["coat"] or _painted(game.title, one)} for one in titled[:1]]
    told = _as_on_cards(_named_in_prose(game), others)
    told = [one for one in told if one in others or not is_beast(one)]  # "beasts" names no boar
    name, is_horror = game.palette.icon.casefold(), game.palette.name == "horror"
    emblem = _figure(icons.SHORT_NAMES.get(name, name))
    is_ours = not icons.IconLibrary(game.files, game.icons).has_own(game.palette.icon)
    own = [emblem] * bool(is_ours and _is_a_subject(emblem) and game.theme.icon)
    land = "sea" if people and game.palette.land == "deep" else game.palette.land
    if not (people or others or (is_ours and (titled or own))):
        return {"cast": [], "land": land, "ledge": _ledge(land), "has_emblem": True}
    if _is_indoors(land) and people[2:] and not is_horror and _is_in_title(game, _places(land)):
        titled = [one for one in titled if kind_of(one) != "place"]  # they are inside it
    if titled and coloring(titled[0]["icon"]).pose in "uw" and not _is_wet(land):
        land = "sea"
    if _of(titled[:1], "place", "giant", "sky"):
        land = _open_land(land)
    offers = [one for one in (*own, *told, *others) if _belongs(one, land)]
    people = _leading(game, people)
    is_led = bool(people) and _is_in_title(game, _role(people[0]))
    if is_horror:
        name, seats = "looming", _looming(people, titled, offers, land, is_led=is_led)
    else:
        name, seats = _composition(people, titled, offers, land, is_led=is_led)
    cast: list[_Figure] = []
    for seat, choices in seats.items():
        free = (one for one in choices if _who(one) not in map(_who, cast))
        cast += [_seated(one, f"{name}.{seat}") for one in [*free][:1]]
    if _of(cast, "place"):
        land = _open_land(land)
    has_emblem = _who(emblem) in map(_who, cast)
    return {"cast": cast, "land": land, "ledge": _ledge(land), "has_emblem": has_emblem}


def _open_land(land: str) -> str:
    """Itself, or for a room or a yard a plain neighbour, in which a building can stand."""
    near = [land, *lands()[land].borders.split(), "village"] if land else []
    return next((one for one in near if not lands()[one].is_furnished), "")


def _ledge(land: str) -> str:
    """What runs across the foreground: a `table`, `rail`, `wall`, `waves`, or a blank."""
    if _is_indoors(land):
        return "table"
    return next((ledge for ledge, own in _LEDGES.items() if land in own.split()), "")


def _is_indoors(land: str) -> bool:
    return bool(land) and lands()[land].is_indoors


def _is_wet(land: str) -> bool:
    return land in ("lake", "marsh") or (bool(land) and lands()[land].is_at_sea)


def _places(land: str) -> str:
    return f"{land} {lands()[land].places}"


def _sights(land: str) -> list[_Figure]:
    return [] if _is_indoors(land) else _drawn(_SIGHTS.get(_open_land(land), ""))


def _seated(one: _Figure, seat: str) -> _Figure:
    """In company, people hold nothing, as it would cross a face. No coat adds to a figure."""
    is_calm = bool(one["person"]) and seat != "solo.lead"
    person, coat = one["person"] + ", poised, holding nothing" * is_calm, coat_parts(one["coat"])[0]
    color = coat or (drawn_icons()[one["icon"]].main if not person else "white")
    is_dark = not person and grey(rgb(COLORS.get(color, color))) < _DARK
    return one | {"seat": seat, "person": person, "coat": coat, "is_dark": is_dark}


def _composition(
    people: list[_Figure], titled: list[_Figure], offers: list[_Figure], land: str, *, is_led: bool
) -> tuple[str, _Seats]:
    """By what the title names, and how many people there are. `is_led` if it names the first."""
    places = [*_of(titled, "place"), *_sights(land), *_of(offers, "place")]
    handy = _still_life(titled + offers)
    beasts = _of(offers, "small") if people else _of(offers, "small", "middling")
    small = [*handy, *_drawn(_ON_A_TABLE)] if _is_indoors(land) else beasts + handy
    small = [one for one in small if _stands(one)]
    near, two = {"near_left": small, "near_right": small}, {"left": people, "right": people}
    giants = _of(_fierce(offers), "giant") * (not is_led)
    prize = [*titled, *giants, *beasts * (not people), *handy, *places, *offers][:1]
    kind = kind_of(prize[0]) if prize else ""
    is_pet = kind in ("small", "middling") and _stands(prize[0])
    if not people and is_pet:
        return "trio", {"prize": prize, "place": places, **near}
    if not people:
        return "parade", {"prize": prize, **near}
    if kind == "giant" and is_armed(prize[0]):
        return "armed", {"prize": prize, "left": people}
    if kind == "giant":
        return "giant", {"prize": prize, **two}
    if not people[1:]:
        seen = [*titled, *places, *prize][:1]
        return "solo", {"lead": people, "prize" if _of(seen, "place", "sky") else "near": seen}
    if people[2:] and (is_led or (not titled and kind != "place")):
        lead = "round_lead" if traits_of(people[0]["person"]).get("tone") == "cheery" else "lead"
        laid = near if _is_indoors(land) else {}  # elsewhere they would seem pinned to a chest
        return "ensemble", {lead: people, **two, "prize": handy + small, **laid}
    if is_pet:
        return "pet", {"prize": prize, **two}
    is_large = kind == "place" or (not kind and bool(prize) and _is_bulky(prize[0]))
    return "landmark" if is_large else "prize", {"prize": prize, **two, "near": small}


def _looming(
    people: list[_Figure], titled: list[_Figure], offers: list[_Figure], land: str, *, is_led: bool
) -> _Seats:
    """The title's monster or person looms, or the undead, a monster, a villain or a phantom."""
    villains = sorted(filter(_menace, people), key=_menace, reverse=True)
    undead = [*filter(_is_undead, villains)]
    named = [one for one in titled if kind_of(one) == "giant" or _fierce([one])]
    shadow = [
        *named,
        *people[:is_led],
        *undead,
        *_fierce(offers),
        *villains,
        _PHANTOM,
    ][0]
    mild = [one for one in people if one not in undead and one is not shadow]
    lit = [one for one in titled if one not in named and kind_of(one) != "sky"]
    lit += [*_sights(land), *_of(offers, "place"), *_still_life(offers), *_drawn(_ON_A_TABLE)]
    pair = mild if mild[1:] and not is_armed(shadow) else []
    if shadow["person"]:
        shadow = shadow | {"person": f"{shadow['person']}, sinister"}
    seat = "lead" if shadow["person"] else "lurker" if _drawing(shadow) in _LOW_FACED else "beast"
    return {seat: [shadow], "prize": lit, "left": pair, "right": pair}


def _leading(game: Game, people: list[_Figure]) -> list[_Figure]:
    """The hero, who may be on no card if the title names them, and then those unlike them."""
    name = read(game.title, ())
    roles = [word.text for word in (name.noun, *name.owners) if word.kind == "person"]
    roles = [role for role in roles if StandIns().is_person(role, "")]
    if people and roles and not any(_is_in_title(game, _role(one)) for one in people):
        role, setting = singulars(roles[0])[-1].title(), game.setting
        person = described(role, "", "", game.palette.name, setting.era, setting.land)
        people = [_figure("person") | {"person": person}, *people]
    if game.palette.name != "horror":  # the undead are no heroes, unless the title says so
        people = sorted(people, key=lambda one: _is_undead(one) > _is_in_title(game, _role(one)))
    friends = sorted(people[1:], key=lambda one: (_is_undead(one), _likeness(one, people[0]) > 1))
    mood = ", merry" * (game.palette.name == "storybook")
    return [one | {"person": one["person"] + mood} for one in (*people[:1], *friends)]


def _named_in_title(game: Game, people: list[_Figure]) -> Iterator[str]:
    """The icons of its nouns, the chief one first. A giant whom a card shows is no creature."""
    name, stand_ins = read(game.title, ()), StandIns(era=game.setting.era)
    for word in (name.noun, *name.owners, *name.before, *name.after):
        icon = stand_ins.icon(word.text.removesuffix("'s"), "")
        if word.kind in ("thing", "creature") and not word.is_in("no_emblem"):
            yield icon if icon in drawn_icons() else stand_ins.emblem(word.text.split("-")[0])
        elif word.kind == "person" and is_beast(_figure(icon)):
            yield from [icon] * (word.text not in map(_role, people))


def _named_in_prose(game: Game) -> Iterator[str]:
    stand_ins = StandIns(era=game.setting.era)
    for pair in pairwise([*words_of(f"{game.subtitle or ''}. {game.blurb or ''}"), "."]):
        yield stand_ins.emblem("", " ".join(pair))


def _painted(title: str, one: _Figure) -> str:
    """The Silver Key is silver, and the key of The Key of the Red Door is not red."""
    is_its_noun = _who(one) in singulars(read(title, ()).noun.text)
    return coat_for(title, "", StandIns()) if is_its_noun else ""


def _as_on_cards(named: Iterable[str], on_cards: list[_Figure]) -> list[_Figure]:
    """Those that are drawn, each in the colour that a card gives it."""
    figures = (_figure(icon) for icon in named)
    return [
        next(chain((card for card in on_cards if _who(card) == _who(one)), [one]))
        for one in figures
        if _is_a_subject(one)
    ]


def _is_a_subject(one: _Figure) -> bool:
    found = drawn_icons().get(one["icon"])
    if not found or found.name in _SCENERY:
        return False
    return found.file not in _SIGNS or kind_of(one) == "sky"


def _belongs(one: _Figure, land: str) -> bool:
    """Whether it could be seen there."""
    if _is_indoors(land):
        return kind_of(one) == "small" or (not kind_of(one) and fits_indoors(_drawing(one), "item"))
    return _is_wet(land) or coloring(one["icon"]).pose not in "uw"


def _drawn(names: str) -> list[_Figure]:
    """A figure for each of these drawings."""
    return [_figure(icon) for icon in map(drawn_icons().first_of, names.split()) if icon]


def _fierce(figures: list[_Figure]) -> list[_Figure]:
    return [one for name in _FIERCE.split() for one in figures if _drawing(one) == name]


def _menace(one: _Figure) -> int:
    """Highest for the undead and monsters, and 0 for mild folk."""
    name = re.sub(r"(?i)\w+(['’]s\b| ?(hunter|finder|slayer))", "", _who(one))
    words = {form for word in words_of(name) for form in singulars(word)}
    worst = f"{_UNDEAD} {_SINISTER}".split()
    ranks = [rank for rank, word in enumerate(worst[::-1], 1) if word in words]
    is_uncanny = not _UNCANNY.isdisjoint(traits_of(one["person"]).values())
    return max([*ranks, is_uncanny * (len(_SINISTER.split()) + 1)])


def _is_undead(one: _Figure) -> bool:
    return _menace(one) > len(_SINISTER.split())


def _likeness(one: _Figure, other: _Figure) -> int:
    """How many of the traits that show from afar two people share."""
    own, others = traits_of(one["person"]), traits_of(other["person"])
    return sum(own.get(key) == others.get(key) for key in ("hat", "body", "sex"))


def _is_in_title(game: Game, words: str) -> bool:
    """Whether any of them is."""
    return any({*words.split()} & {*singulars(one)} for one in words_of(game.title))


def _role(one: _Figure) -> str:
    return read(_who(one), ()).noun.text


def _who(one: _Figure) -> str:
    """A person's name, or a species: a dragon and its portrait are of one."""
    name: str = one["person"].partition(",")[0]
    return name or _drawing(one).removesuffix("-portrait").split("-")[-1]


def _of(figures: list[_Figure], *kinds: str) -> list[_Figure]:
    return [one for one in figures if kind_of(one) in kinds]


def _still_life(figures: list[_Figure]) -> list[_Figure]:
    return [one for one in figures if _drawing(one) in _STILL_LIFE.split()]


def _is_bulky(one: _Figure) -> bool:
    return coloring(one["icon"]).pose in "sw" and not _still_life([one])


def _stands(one: _Figure) -> bool:
    return coloring(one["icon"]).pose == "s"


def _drawing(one: _Figure) -> str:
    return found.name if (found := drawn_icons().get(one["icon"])) else ""


def _figure(icon: str) -> _Figure:
    return {"icon": icon, "coat": "", "person": ""}
