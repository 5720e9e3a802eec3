"""Who and what could be on a cover: what the game's words name, and what kind of figure each is."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

from pnp import resources
from pnp.art.choosing.coats import coat_for
from pnp.art.choosing.names import read
from pnp.art.choosing.roles import described, traits_of
from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.vocabulary import singulars, words_of
from pnp.art.staging import is_beast, kind_of
from pnp.art.subjects.colorings import drawn_icons
from pnp.model.game import Game

Figure = dict[str, Any]  # `icon`, `coat` and `person`


def named_in_title(game: Game, people: list[Figure], on_cards: list[Figure]) -> list[Figure]:
    """Its things and creatures, the chief one first. A giant whom a card shows is no creature."""
    name, stand_ins, icons = read(game.title, ()), StandIns(era=game.setting.era), []
    for word in (name.noun, *name.owners, *name.before, *name.after):
        icon = stand_ins.icon(word.text.removesuffix("'s"), "")
        if word.kind in ("thing", "creature") and not word.is_in("no_emblem"):
            is_drawn = icon in drawn_icons()
            icons.append(icon if is_drawn else stand_ins.emblem(word.text.split("-")[0]))
        elif word.kind == "person" and word.text not in map(_role, people):
            icons += [icon] if is_beast(figure(icon)) else []
    found = _as_on_cards(icons, on_cards)
    # The Silver Key is silver, and the key of The Key of the Red Door is not red.
    if found and not found[0]["coat"] and who(found[0]) in singulars(name.noun.text):
        found[0] = found[0] | {"coat": coat_for(game.title, "", StandIns())}
    if found and not kind_of(found[0]):  # Ashes of the Crown is about the crown that a card has
        found.sort(key=lambda one: who(one) not in map(who, on_cards))
    return found


def named_in_prose(game: Game, on_cards: list[Figure]) -> list[Figure]:
    """In the subtitle and blurb. A creature must be on a card too, as "beasts" names no boar."""
    icons = StandIns(era=game.setting.era).emblems_in(f"{game.subtitle}. {game.blurb}").values()
    return [one for one in _as_on_cards(icons, on_cards) if one in on_cards or not is_beast(one)]


def hero_first(game: Game, people: list[Figure]) -> list[Figure]:
    """The hero, who may be on no card if the title names them, and then those unlike them."""
    name = read(game.title, ())
    roles = [word.text for word in (name.noun, *name.owners) if word.kind == "person"]
    roles = [role for role in roles if StandIns().is_person(role, "")]
    if people and roles and not any(is_titled(game, one) for one in people):
        role, setting = singulars(roles[0])[-1].title(), game.setting
        person = described(role, "", "", game.palette.name, setting.era, setting.land)
        people = [figure("person") | {"person": person}, *people]
    if game.palette.name != "horror":  # the undead are no heroes, unless the title says so
        people = sorted(people, key=lambda one: is_undead(one) and not is_titled(game, one))
    friends = sorted(people[1:], key=lambda one: (is_undead(one), _are_alike(one, people[0])))
    return people[:1] + friends


def is_titled(game: Game, person: Figure) -> bool:
    return is_in_title(game, [_role(person)])


def is_in_title(game: Game, words: list[str]) -> bool:
    """Whether any of them is."""
    return any(form in words for word in words_of(game.title) for form in singulars(word))


def is_a_subject(one: Figure) -> bool:
    found = drawn_icons().get(one["icon"])
    if not found or found.name in listed("scenery"):
        return False
    return found.file not in listed("signs") or kind_of(one) == "sky"


def menace(person: Figure) -> int:
    """Highest for the undead and monsters, and 0 for mild folk, such as a Vampire Hunter."""
    name = re.sub(r"(?i)\w+(['’]s\b| ?(hunter|finder|slayer))", "", who(person))
    words = {form for word in words_of(name) for form in singulars(word)}
    if not {*listed("uncanny")}.isdisjoint(traits_of(person["person"]).values()):
        words.add(listed("undead")[-1])
    mildest_first = reversed(listed("undead") + listed("sinister"))
    return max((rank for rank, word in enumerate(mildest_first, 1) if word in words), default=0)


def is_undead(person: Figure) -> bool:
    return menace(person) > len(listed("sinister"))


def who(one: Figure) -> str:
    """A person's name, or a species: a dragon and its portrait are of one."""
    name: str = one["person"].partition(",")[0]
    return name or drawing(one).removesuffix("-portrait").split("-")[-1]


def drawing(one: Figure) -> str:
    return found.name if (found := drawn_icons().get(one["icon"])) else ""


def figure(icon: str) -> Figure:
    return {"icon": icon, "coat": "", "person": ""}


def listed(name: str) -> list[str]:
    return tables()["lists"][name].split()


@cache
def tables() -> dict[str, dict[str, str]]:
    return tomllib.loads((resources.TEMPLATES / "art" / "covers.toml").read_text(encoding="utf-8"))


def _as_on_cards(icons: Iterable[str], on_cards: list[Figure]) -> list[Figure]:
    """Those that are drawn, each in the colour that a card gives it."""
    by_species = {who(card): card for card in reversed(on_cards)}
    return [by_species.get(who(one), one) for one in map(figure, icons) if is_a_subject(one)]


def _are_alike(one: Figure, other: Figure) -> bool:
    own, others = traits_of(one["person"]), traits_of(other["person"])
    return sum(own.get(key) == others.get(key) for key in ("hat", "body", "sex")) > 1


def _role(person: Figure) -> str:
    return read(who(person), ()).noun.text
