"""Which composition a cover has, and who takes each seat of templates/art/compositions.toml."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from pnp.art.choosing.coats import coat_parts
from pnp.art.choosing.roles import traits_of
from pnp.art.choosing.standins import fits_indoors
from pnp.art.lands import lands
from pnp.art.pen import Rgb, grey
from pnp.art.staging import is_armed, kind_of
from pnp.art.subjects.colorings import color_of, coloring, drawn_icons
from pnp.art.theatres import theatre
from pnp.assets import icons
from pnp.model.game import Game
from pnp.scope import cover_figures as figures
from pnp.scope.cover_figures import Figure, drawing, is_undead, listed, who

_DARK = 0.45  # a coat below this grey wants a pale ground
_ALIKE = 0.3  # the distance between two colours that pass for one

_SEVERAL = ("first", "second", "third")  # seats that one creature takes together

_Seats = dict[str, list[Figure]]  # the first of each list who is free takes the seat


class _Story(NamedTuple):
    people: list[Figure]
    titled: list[Figure]  # the things and creatures that the title names
    offers: list[Figure]  # the cards' others, and the emblem, that could be seen in the land
    sight: list[Figure]  # the building or landmark that stands for the land, if any does
    land: str
    is_led: bool  # the title names the first person
    are_many: bool  # it names more than one of its creature


def cover_scene(game: Game, people: list[Figure], others: list[Figure]) -> dict[str, Any]:
    """The `cast` in their seats, their `land`, `ledge` and `skyline`, and whether it `has_emblem`.

    `people` and `others` are the cards' figures, the fittest first.
    """
    name = game.palette.icon.casefold()
    emblem = figures.figure(icons.SHORT_NAMES.get(name, name))
    is_bundled = not icons.IconLibrary(game.files, game.icons).has_own(game.palette.icon)
    chosen = [emblem] if is_bundled and game.theme.icon and figures.is_a_subject(emblem) else []
    others = [*filter(figures.is_a_subject, others)]
    story, is_horror = _story(game, people, others, chosen), game.palette.name == "horror"
    cast, land = list[Figure](), story.land
    if people or others or (is_bundled and (story.titled or chosen)):
        compose = {"horror": _haunting, "storybook": _medallion}.get(game.palette.name)
        cast = _cast(*(compose or _composition)(story))
    if _of(cast, "place", "giant", "sky") or (is_horror and cast):  # horror's are under the moon
        land = _open_land(land)
    is_underground = theatre(game.palette.land, "")["name"] == "cave"
    is_crest = not cast or cast[0]["seat"] == "medal.left"
    return {
        "cast": cast,
        "land": land,
        "theatre": theatre(game.palette.land if is_underground else land, game.palette.season),
        "ledge": "table" if _is_indoors(land) else _for_land("ledges", land),
        "skyline": "" if _of(cast, "place") else _for_land("skylines", land),
        "has_emblem": is_crest or who(emblem) in map(who, cast),
    }


def _story(game: Game, people: list[Figure], others: list[Figure], chosen: list[Figure]) -> _Story:
    titled, land = figures.named_in_title(game, people, others), game.palette.land
    if (people and land == "deep") or (titled and _pose(titled[0]) in "uw" and not _is_wet(land)):
        land = "sea"
    if _of(titled[:1], "place", "giant", "sky"):
        land = _open_land(land)
    seen_from = _open_land(land) if game.palette.name == "horror" else land
    usual = _drawn([_for_land("sights", one) for one in (land, seen_from)] if land else [])
    sight = [*_of(titled, "place"), *figures.stated_places(game, land), *usual][:1]
    people = figures.hero_first(game, people)
    is_led = bool(people) and figures.is_titled(game, people[0])
    offers = [one for one in others + chosen if _belongs(one, land)]
    are_many = bool(titled) and figures.are_many(game, titled[0])
    return _Story(people, titled, offers, sight, land, is_led, are_many)


def _composition(story: _Story) -> tuple[str, _Seats]:
    """What the title names is in the middle, or else the land's sight, or else people."""
    people, titled, offers, sight, land, is_led, are_many = story
    if not people:
        return _unpeopled(story)
    giants = [one for one in _of(_fierce(offers), "giant") if drawing(one) not in listed("lesser")]
    prize = (titled if is_led else [*titled, *giants, *sight])[:1]
    two = {"left": people, "right": people}
    if _of(prize, "giant"):
        if is_armed(prize[0]):
            return "armed", {"prize": prize, "left": people}
        return "giant", {"prize": prize, **two}
    if prize and _is_pet(prize[0]):
        if are_many and _of(prize, "small"):
            return "flock", {"place": sight, "left": people, **dict.fromkeys(_SEVERAL, prize)}
        return "pet", {"place": sight, "left": people, "prize": prize}
    if are_many and _of(prize, "small") and _pose(prize[0]) == "a":
        return "swarm", {**dict.fromkeys(_SEVERAL, prize), **two}
    if prize and people[1:]:
        return "landmark" if _is_bulky(prize[0]) else "prize", {"prize": prize, **two}
    if prize and not _of(prize, "place", "sky"):
        return "solo", {"lead": people, "near": prize}
    if prize or (sight and not _is_indoors(land)):
        return "solo", {"lead": people, "prize": prize or sight}
    if people[1:] and not is_led:
        return "pair", two
    wares = _small(offers) if _is_indoors(land) else []
    return "hero", {"lead": people, "near_left": wares, "near_right": wares}


def _medallion(story: _Story) -> tuple[str, _Seats]:
    """Storybook's. It holds the prize, or else the emblem. A bust or a hero stands before it."""
    composition, seats = _composition(story)
    prize = (seats.get("prize") or seats.get("first") or seats.get("near") or [])[:1]
    if composition == "hero" or any(_pose(one) == "b" for one in prize):
        return composition, seats
    if story.people:
        return "medal", {"prize": prize, "left": story.people, "right": story.people}
    return "medal", seats


def _unpeopled(story: _Story) -> tuple[str, _Seats]:
    """A place, a creature or a thing, between two smaller ones."""
    beasts, places = _of(story.offers, "small", "middling"), _places(story)
    giants = _of(_fierce(story.offers), "giant")
    prize = [*story.titled, *giants, *beasts, *places, *story.offers][:1]
    small = [one for one in beasts if _is_pet(one)] + _small(story.offers)
    near = {"near_left": small, "near_right": small}
    if any(map(_is_pet, prize)):
        return "trio", {"prize": prize, **near}
    return "parade", {"prize": prize, **near}


def _haunting(story: _Story) -> tuple[str, _Seats]:
    """Horror's. The title's monster or person looms, or its place, or a villain, or a thing."""
    people, titled, offers, _, _, is_led, _ = story
    villains = sorted(filter(figures.menace, people), key=figures.menace, reverse=True)
    undead = [*filter(is_undead, villains)]
    shadows = [one for one in titled if kind_of(one) == "giant" or _fierce([one])]
    shadows += people[:1] if is_led else []
    if not any(map(_is_bulky, titled[:1])):
        shadows += [*undead, *_fierce(offers), *villains]
    mild = [one for one in people if one not in undead + shadows[:1]]
    is_paired = len(mild) > 1 and not any(map(is_armed, shadows[:1]))
    two = {"left": mild, "right": mild} if is_paired else {}
    if not shadows:
        if not people:
            return _unpeopled(story)
        omen = [*titled, *_places(story), *_drawn(["dead-tree"])][:1]
        seat = "place" if _is_bulky(omen[0]) or _is_pet(omen[0]) else "prize"
        return "omen", {seat: omen, "left": mild, "right": mild}
    seat = "lead" if shadows[0]["person"] else "beast"
    for own, name in (("lurker", "low_faced"), ("phantom", "phantoms")):
        seat = own if _among(shadows[:1], name) else seat
    lit = [one for one in titled if kind_of(one) in ("", "small") and not _is_bulky(one)]
    if not _for_land("skylines", _open_land(story.land)):
        lit += story.sight or _drawn(["candelabra"])
    return "looming", {seat: shadows[:1], "prize": lit, **two}


def _cast(composition: str, seats: _Seats) -> list[Figure]:
    """No coat adds anything to a figure but its colour."""
    cast: list[Figure] = []
    for seat, choices in seats.items():
        taken = [] if seat in _SEVERAL else [*map(who, cast)]
        if not (one := next((one for one in choices if who(one) not in taken), None)):
            continue
        one = one | {"seat": f"{composition}.{seat}", "coat": coat_parts(one["coat"]).color}
        if one["person"]:
            one["person"] += _bearing(one, composition, seat, has_prize=bool(seats.get("prize")))
            one["coat"] = _own_coat(one, _of(cast, "person"))
        cast.append(one | {"is_dark": not one["person"] and grey(_color(one)) < _DARK})
    return cast


def _bearing(person: Figure, composition: str, seat: str, *, has_prize: bool) -> str:
    """Words of folk/roles.toml. Beside others, people keep only a prop that is held upright."""
    if composition == "looming" and seat == "lead":
        return ", sinister, poised, holding nothing"
    if is_undead(person):
        return ", poised, holding nothing"
    if composition in ("looming", "omen"):
        if seat == "right":
            return ", cowering, holding nothing"
        return ", aghast, holding nothing" if has_prize else ", aghast, holding lantern"
    held = traits_of(person["person"]).get("held", "")
    if seat == "lead":
        is_kept = held not in listed("unfit_props")
    elif held in listed("poles"):  # which would cross what is aloft
        is_kept = composition not in ("prize", "swarm", "medal")
    else:
        is_kept = held in listed("props") and composition not in ("pet", "flock")
    bearing = ", admiring" if seat == "right" else ", welcoming"
    if composition == "pair" and (seat == "right" or not is_kept):  # too close to wave
        return f", poised{bearing}, holding nothing"
    return bearing if is_kept else f"{bearing}, holding nothing"


def _own_coat(person: Figure, neighbours: list[Figure]) -> str:
    """Their own, unless a neighbour wears much the same colour."""

    def difference(coat: str) -> float:
        color = _color(person | {"coat": coat})
        return min((math.dist(color, _color(one)) for one in neighbours), default=1)

    own: str = person["coat"]
    return own or ("" if difference("") > _ALIKE else max(listed("wardrobe"), key=difference))


def _color(one: Figure) -> Rgb:
    if one["person"]:
        traits = traits_of(one["person"])
        usual = traits.get("main") or traits["cloth"].partition("+")[0]
    else:
        usual = drawn_icons()[one["icon"]].main
    color = one["coat"] or usual
    return color_of(color)


def _open_land(land: str) -> str:
    """Itself, or for a room or a yard a plain neighbour, in which a building can stand."""
    if not land or not lands()[land].is_furnished:
        return land
    return _for_land("outsides", land) or "town"


def _for_land(table: str, land: str) -> str:
    return next((key for key, own in figures.tables()[table].items() if land in own.split()), "")


def _is_indoors(land: str) -> bool:
    return bool(land) and lands()[land].is_indoors


def _is_wet(land: str) -> bool:
    return land in ("lake", "marsh") or (bool(land) and lands()[land].is_at_sea)


def _belongs(one: Figure, land: str) -> bool:
    """Whether it could be seen there."""
    if _is_indoors(land):
        return kind_of(one) == "small" or (not kind_of(one) and fits_indoors(drawing(one), "item"))
    return _is_wet(land) or _pose(one) not in "uw"


def _places(story: _Story) -> list[Figure]:
    return [*story.sight, *_of(story.offers, "place")]


def _small(some: list[Figure]) -> list[Figure]:
    """Those that could stand on a counter."""
    return [one for one in _among(some, "still_life") if _pose(one) == "s"]


def _is_bulky(one: Figure) -> bool:
    """Whether it is a place, or a thing that stands and is too large for a table."""
    is_large = _pose(one) in "sw" and drawing(one) not in listed("still_life")
    return kind_of(one) == "place" or (not kind_of(one) and is_large)


def _is_pet(one: Figure) -> bool:
    return kind_of(one) in ("small", "middling") and _pose(one) == "s"


def _drawn(names: list[str]) -> list[Figure]:
    return [figures.figure(icon) for icon in map(drawn_icons().first_of, names) if icon]


def _fierce(some: list[Figure]) -> list[Figure]:
    return [one for name in listed("fierce") for one in some if drawing(one) == name]


def _among(some: list[Figure], name: str) -> list[Figure]:
    return [one for one in some if drawing(one) in listed(name)]


def _of(some: list[Figure], *kinds: str) -> list[Figure]:
    return [one for one in some if kind_of(one) in kinds]


def _pose(one: Figure) -> str:
    return coloring(one["icon"]).pose
