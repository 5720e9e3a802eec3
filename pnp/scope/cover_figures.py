"""Who and what could be on a cover: what the game's words name, and what kind of figure each is."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from pnp import resources
from pnp.art.choosing.coats import coat_for
from pnp.art.choosing.names import index, read
from pnp.art.choosing.roles import described, traits_of
from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.vocabulary import singulars, words_of
from pnp.art.lands import lands
from pnp.art.staging import is_beast, kind_of
from pnp.art.subjects.colorings import coloring, drawn_icons
from pnp.model.game import Game

Figure = dict[str, Any]  # `icon`, `coat` and `person`


def named_in_title(game: Game, people: list[Figure], on_cards: list[Figure]) -> list[Figure]:
    """Its sure things and creatures, the chief one first. A giant on a card is no creature."""
    name, stand_ins, found = read(game.title, ()), _stand_ins(game), list[Figure]()
    verbs = re.findall(r"(\w+) (?:the|a|your)\b", game.title.casefold())  # Bear the Banner
    is_list = bool(re.search(r"(?i)&|\band\b", game.title))
    places = {word for land in lands().values() for word in land.places.split()}
    for word in (name.noun, *name.owners, *name.before, *name.after):
        if word.text in verbs or word.is_in("no_emblem") or word.text in map(_role, people):
            continue
        icon = stand_ins.icon(word.text.removesuffix("'s"), "")
        emblem = stand_ins.emblem(word.text) or stand_ins.emblem(word.text.split("-")[0])
        icon = icon if icon in drawn_icons() else emblem
        for one in _as_on_cards([icon], on_cards):
            if word.kind == "person":
                is_meant = is_beast(one)
            elif kind_of(one) or one in on_cards or coloring(icon).pose == "w":
                is_meant = word.is_sure
            else:  # not the salt of Salt Caravan, nor a flower pot for a garden
                is_chief = (is_list or word not in name.before) and word.text not in places
                is_meant = is_chief and icon == emblem
            found += [one] if is_meant else []
    # The Silver Key is silver, and the key of The Key of the Red Door is not red.
    if found and not found[0]["coat"] and who(found[0]) in singulars(name.noun.text):
        found[0] = found[0] | {"coat": coat_for(game.title, "", StandIns())}
    if found and not kind_of(found[0]):  # Ashes of the Crown is about the crown that a card has
        found.sort(key=lambda one: who(one) not in map(who, on_cards))
    return found


def stated_places(game: Game, land: str) -> list[Figure]:
    """The buildings that the game's words give as its land: a museum is one kind of hall."""
    words = words_of(f"{game.title}. {game.subtitle or ''}. {game.blurb or ''}")
    places = lands()[land].places.split() if land else []
    stated = [word for word in words if word in places and word in listed("stated")]
    return _as_on_cards([_stand_ins(game).icon(word, "") for word in stated], [])


def are_many(game: Game, creature: Figure) -> bool:
    """Whether the title means several, as Bees and The Goose Road do."""
    name, stand_ins = read(game.title, ()), _stand_ins(game)
    is_of_a_kind = drawing(creature) in listed("flocking")
    return any(
        len(singulars(word.text)) > 1 or (is_of_a_kind and word in name.before)
        for word in (name.noun, *name.before, *name.after)
        if who(figure(stand_ins.icon(word.text, ""))) == who(creature)
    )


def hero_first(game: Game, people: list[Figure]) -> list[Figure]:
    """The hero, who may be on no card if the title names them, and then those unlike them."""
    name = read(game.title, ())
    roles = [word.text for word in (name.noun, *name.owners) if word.kind == "person"]
    roles = [role for role in roles if StandIns().is_person(role, "")]
    if people and roles and not any(is_titled(game, one) for one in people):
        forms = [form for form in singulars(roles[0]) if form in index()] or roles[:1]
        role, setting = forms[-1].title(), game.setting
        person = described(role, "", "", game.palette.name, setting.era, setting.land)
        people = [figure("person") | {"person": person}, *people]
    if game.palette.name != "horror":  # the undead are no heroes, unless the title says so
        people = sorted(people, key=lambda one: is_undead(one) and not is_titled(game, one))
    friends = sorted(people[1:], key=lambda one: (is_undead(one), _are_alike(one, people[0])))
    return people[:1] + friends


def is_titled(game: Game, person: Figure) -> bool:
    return any(_role(person) in singulars(word) for word in words_of(game.title))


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


def tables() -> dict[str, dict[str, str]]:
    return resources.art_table("covers")


def _stand_ins(game: Game) -> StandIns:
    """In a desert, a caravan is one of camels."""
    return StandIns(era=game.setting.era, story=f"{game.title} {game.blurb or ''}")


def _as_on_cards(icons: Iterable[str], on_cards: list[Figure]) -> list[Figure]:
    """Those that are drawn, each in the colour that a card gives it."""
    by_species = {who(card): card for card in reversed(on_cards)}
    return [by_species.get(who(one), one) for one in map(figure, icons) if is_a_subject(one)]


def _are_alike(one: Figure, other: Figure) -> bool:
    own, others = traits_of(one["person"]), traits_of(other["person"])
    return sum(own.get(key) == others.get(key) for key in ("hat", "body", "sex")) > 1


def _role(person: Figure) -> str:
    return read(who(person), ()).noun.text
