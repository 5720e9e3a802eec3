"""Which composition a cover has, and who takes each seat of templates/art/compositions.toml."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from pnp.art.choosing.coats import coat_parts
from pnp.art.choosing.roles import traits_of
from pnp.art.choosing.standins import fits_indoors
from pnp.art.lands import lands
from pnp.art.pen import Rgb, grey, rgb
from pnp.art.staging import is_armed, kind_of
from pnp.art.subjects.colorings import COLORS, coloring, drawn_icons
from pnp.art.theatres import theatre
from pnp.assets import icons
from pnp.model.game import Game
from pnp.scope import cover_figures as figures
from pnp.scope.cover_figures import Figure, drawing, is_undead, listed, who

_DARK = 0.45  # a coat below this grey wants a pale ground
_ALIKE = 0.3  # the distance between two colours that pass for one

_Seats = dict[str, list[Figure]]  # the first of each list who is free takes the seat


class _Story(NamedTuple):
    people: list[Figure]
    titled: list[Figure]  # the things and creatures that the title names
    offers: list[Figure]  # the others that could be seen in the land
    land: str
    is_led: bool  # the title names the first person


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
        cast = _cast(*(_haunting(story) if is_horror else _composition(story)))
    if _of(cast, "place") or (is_horror and cast):  # horror's are under the moon
        land = _open_land(land)
    return {
        "cast": cast,
        "land": land,
        "theatre": theatre(land, game.palette.season),
        "ledge": "table" if _is_indoors(land) else _for_land("ledges", land),
        "skyline": "" if _of(cast, "place") else _for_land("skylines", land),
        "has_emblem": not cast or who(emblem) in map(who, cast),
    }


def _story(game: Game, people: list[Figure], others: list[Figure], chosen: list[Figure]) -> _Story:
    titled, land = figures.named_in_title(game, people, others), game.palette.land
    room = [land, *lands()[land].places.split()] if _is_indoors(land) else []
    if figures.is_in_title(game, room) and len(people) > 2 and game.palette.name != "horror":
        titled = [one for one in titled if one in others and kind_of(one) != "place"]
    if (people and land == "deep") or (titled and _pose(titled[0]) in "uw" and not _is_wet(land)):
        land = "sea"
    if _of(titled[:1], "place", "giant", "sky"):
        land = _open_land(land)
    offers = [*chosen, *figures.named_in_prose(game, others), *others]
    people = figures.hero_first(game, people)
    is_led = bool(people) and figures.is_titled(game, people[0])
    return _Story(people, titled, [one for one in offers if _belongs(one, land)], land, is_led)


def _composition(story: _Story) -> tuple[str, _Seats]:
    """By what the title names, and how many people there are."""
    people, titled, offers, land, is_led = story
    places, handy = _places(story), _among(titled + offers, "still_life")
    beasts = [] if people else _of(offers, "small", "middling")
    giants = [] if is_led else _of(_fierce(offers), "giant")
    giants = [one for one in giants if drawing(one) not in listed("lesser") or not people]
    prize = [*titled, *giants, *beasts, *handy, *places, *offers][:1]
    kind = kind_of(prize[0]) if prize else ""
    is_pet = any(map(_is_pet, prize))
    small = handy if _is_indoors(land) else beasts + handy
    small = [one for one in small if _pose(one) == "s"]
    near, two = {"near_left": small, "near_right": small}, {"left": people, "right": people}
    if not people and is_pet:
        return "trio", {"prize": prize, "place": places, **near}
    if not people:
        return "parade", {"prize": prize, **near}
    if kind == "giant" and is_armed(prize[0]):
        return "armed", {"prize": prize, "left": people}
    if kind == "giant":
        return "giant", {"prize": prize, **two}
    if len(people) == 1:
        seen = [*titled, *places, *prize][:1]
        return "solo", {"lead": people, "prize" if _of(seen, "place", "sky") else "near": seen}
    if len(people) > 2 and (is_led or (not titled and kind != "place")):
        laid = near if _is_indoors(land) else {}  # elsewhere they would seem pinned to a chest
        return "ensemble", {"lead": people, **two, "prize": handy, **laid}
    if not prize:
        return "pair", two
    if is_pet:
        return "pet", {"prize": prize, **two}
    return "landmark" if _is_bulky(prize[0]) else "prize", {"prize": prize, **two}


def _haunting(story: _Story) -> tuple[str, _Seats]:
    """Horror's. The title's monster or person looms, or its place, or a villain, or a thing."""
    people, titled, offers, _, is_led = story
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
        omen = [*titled, *_places(story), *offers][:1]
        if not (omen and people):
            return _composition(story)
        seat = "place" if _is_bulky(omen[0]) or _is_pet(omen[0]) else "prize"
        return "omen", {seat: omen, "left": mild, "right": mild}
    seat = "lead" if shadows[0]["person"] else "beast"
    for own, name in (("lurker", "low_faced"), ("phantom", "phantoms")):
        seat = own if _among(shadows[:1], name) else seat
    lit = [one for one in titled if kind_of(one) in ("", "small") and not _is_bulky(one)]
    if not _for_land("skylines", _open_land(story.land)):
        lit += _among(offers, "still_life") + _drawn(listed("on_a_table"))
    return "looming", {seat: shadows[:1], "prize": lit, **two}


def _cast(composition: str, seats: _Seats) -> list[Figure]:
    """No coat adds anything to a figure but its colour."""
    cast: list[Figure] = []
    for seat, choices in seats.items():
        if not (one := next((one for one in choices if who(one) not in map(who, cast)), None)):
            continue
        one = one | {"seat": f"{composition}.{seat}", "coat": coat_parts(one["coat"]).color}
        if one["person"]:
            one["person"] += _bearing(one, composition, seat)
            one["coat"] = _own_coat(one, _of(cast, "person"))
        cast.append(one | {"is_dark": not one["person"] and grey(_color(one)) < _DARK})
    return cast


def _bearing(person: Figure, composition: str, seat: str) -> str:
    """Words of folk/roles.toml. In company, people hold nothing, as it would cross a face."""
    if composition == "solo":
        return ""
    if composition == "looming" and seat == "lead":
        bearing = "sinister, poised"
    elif is_undead(person):
        bearing = "poised"
    elif composition in ("ensemble", "pair"):
        bearing = "poised, welcoming"
    elif composition in ("looming", "omen"):
        bearing = "aghast" if seat == "left" else "cowering"
    else:
        bearing = "marvelling" if seat == "left" else "admiring"
    return f", {bearing}, holding nothing"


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
    return rgb(COLORS.get(color, color))


def _open_land(land: str) -> str:
    """Itself, or for a room or a yard a plain neighbour, in which a building can stand."""
    near = [land, *lands()[land].borders.split(), "village"] if land else []
    return next((one for one in near if not lands()[one].is_furnished), "")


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
    sight = "" if _is_indoors(story.land) else _for_land("sights", _open_land(story.land))
    return [*_of(story.titled, "place"), *_drawn([sight]), *_of(story.offers, "place")]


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
