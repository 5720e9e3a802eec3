"""The bundled icon that fits a card, by the words of its name, its type and the game's era."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from pnp.art.choosing.names import LIVING, Name, Word, index, look_up, read
from pnp.art.choosing.vocabulary import is_listed, listed, words_of
from pnp.assets import icons

# Each of these has its list in words.toml. A family has two: its types, and words of its icons.
_SENSES = ("event", "place", "animal", "plant", "item", "sea", "space", "grim", "now", "old")
_THEMES = ("bees", "rail", "circus", "clock", "mine", "museum", "books", "desert")
_FAMILIES = ("vehicle", "robot", "bird", "fish", "insect", "fungus", "plant", "potion")
_OUT_OF_TIME = {"past": "modern", "today": "not_today", "future": "rustic"}
_PEOPLE = ("person", "doer")
_OBJECTS = ("the", "a", "an", "your", "their")
_TRADE = re.compile(r"(?<=...)(maker|seller|monger|keeper|catcher|wife|herd)$")


class StandIns:
    """Gives each name its icon. A name's icon depends only on those that were asked for before.

    `setting` has the game's land and look, and `story` its title and blurb. By those, and by its
    `era`, a word may change its sense: a comb is a honeycomb in a game about bees.
    """

    def __init__(
        self, in_use: Iterable[str] = (), *, era: str = "", setting: str = "", story: str = ""
    ) -> None:
        self._era, self._setting = (
            era,
            " ".join([*dict.fromkeys(_senses(story, _THEMES)), setting, era]),
        )
        self._uses = Counter(icons.SHORT_NAMES.get(name, name) for name in in_use)
        self._given: dict[tuple[str, str], str] = {}

    def icon(self, name: str, kind: str) -> str:
        """The least used icon that fits the name, or else its type; or a blank."""
        if (name, kind) not in self._given:
            ranked = _ranked(name, kind, self._setting)
            fitting = next(filter(None, (_icons(word, self._era) for word in ranked)), ("",))
            self._given[name, kind] = chosen = min(fitting, key=self._uses.__getitem__)
            self._uses[chosen] += 1
        return self._given[name, kind]

    def words(self, name: str, kind: str) -> tuple[Word, list[Word]]:
        """The word of the name that gives its picture, if one does, and its other sure nouns."""
        noun, before, after, owners, _ = read(name, _senses(f"{kind} {self._setting}"))
        best = [w.text for w in _ranked(name, kind, self._setting) if _icons(w, self._era)][:1]
        words = [w._replace(icons=_icons(w, self._era)) for w in (noun, *before, *after, *owners)]
        nouns = [*_of(words[1:], "thing", "creature"), *_of(words, "person")]
        others = [word for word in nouns if word.text not in best]
        return next((word for word in words if word.text in best), Word("")), others

    def is_person(self, name: str, kind: str) -> bool:
        """Whether the card shows one character of human shape."""
        return any(word.kind in _PEOPLE for word in _ranked(name, kind, self._setting)[:1])

    def emblem(self, title: str, prose: str = "") -> str:
        """A handsome icon that the title surely names, or else a noun of the prose; or a blank."""
        senses = _senses(self._setting)
        name = read(title, senses)
        words = [name.noun, *name.before, *name.after, *name.owners]
        sure = (w for w in words if w.kind not in ("guess", "doer") and not w.is_in("no_emblem"))
        ranked = sorted(sure, key=lambda word: word.kind == "deed" or word.is_in("pale"))
        pairs = pairwise([*words_of(prose), "."])  # "bear the cost" has no bear
        later = (look_up(word, senses) for word, after in pairs if after not in _OBJECTS)
        ranked += filter(_is_plain_noun, later)
        fitting = (icon for word in ranked for icon in _icons(word, self._era))
        return next((icon for icon in fitting if icon in listed("emblems")), "")


def held_by(name: str, *, long_ago: bool) -> str:
    """The icon of a thing that a person's name gives them to carry, or a blank."""
    own = read(re.split(" of the ", name, flags=re.I)[0], ())  # which names a place or a company
    trade = _TRADE.sub("", own.noun.text)  # a Ropemaker has rope
    words = [*own.before, *own.after, *[look_up(trade, ())] * (not own.is_proper)]
    things = (word for word in words if word.kind in ("thing", "creature"))
    fitting = (icon for word in things for icon in _icons(word, "past" * long_ago)[:1])
    return next((icon for icon in fitting if icon in listed("handy")), "")


def kind_of(name: str) -> str:
    """What its noun is, such as `person`, `creature`, `thing` or `deed`; or a blank."""
    kind = read(name, ()).noun.kind
    return "person" if kind in _PEOPLE else kind


def fits_indoors(name: str, kind: str) -> bool:
    """Whether the card shows a person, or a thing that one could carry in."""
    best = next(iter(_ranked(name, kind, "")), Word(""))
    is_small = "item" in _senses(kind) or not listed("handy").isdisjoint(best.icons)
    is_large = _in_family(best, "place") or _in_family(best, "vehicle")
    return best.kind in _PEOPLE or (best.kind != "creature" and is_small and not is_large)


def is_dish(name: str, kind: str) -> bool:
    """Whether its name or its type says that it is cooked and served."""
    is_cooked = any(is_listed(word, "cooked") for word in words_of(name)[:-1])
    return is_cooked or any(is_listed(word, "dish_types") for word in words_of(kind)[-1:])


def is_creature(icon: str) -> bool:
    """An animal, a monster or a robot."""
    return icon in _creatures()


@lru_cache(maxsize=1024)
def _ranked(name: str, kind: str, setting: str) -> list[Word]:
    """The words of a card's name and type that could give its picture, the best first."""
    words = words_of(name)
    is_in_space = any(is_listed(word, "of_space") for word in words)
    senses = _senses(f"{kind} {'space' * is_in_space} {setting}")
    own, typed = read(name, senses), read(kind, senses)
    types = [typed.noun, *typed.before]
    is_dry = typed.noun.is_in("monster_types") or any(is_listed(word, "dry") for word in words)
    if is_dry and own.noun.is_borrowed and _in_family(own.noun, "fish"):
        own = own._replace(noun=Word(own.noun.text))
    if own.noun.kind == "creature" and (is_dish(name, kind) or typed.noun.text == "food"):
        own = own._replace(noun=_as_food(own.noun))
    named = [own.noun, *own.before, *own.after]
    if typed.noun.is_in("species") and own.noun.kind != "creature":
        ranked = [*_of(named, "creature"), typed.noun]  # a Nurse of type Bee is a bee
    elif family := next((one for one in _FAMILIES if typed.noun.is_in(f"{one}_types")), ""):
        ranked = [*(word._replace(icons=_in_family(word, family)) for word in named), *types]
    elif typed.noun.is_in("place"):
        ranked = _as_place(named, types)
        if "space" in senses:  # where no barn stands
            ranked.sort(key=lambda word: not _timely(word, "future"))
    else:
        ranked = _by_noun(own, types, senses)
    if "event" in senses and "now" not in senses:
        ranked = [word if _is_solid(word) else _swapped(word, "scenes") for word in ranked]
    return [word for word in ranked if word.icons]


def _as_food(animal: Word) -> Word:
    """A roast. A fish or a crab is served as it is."""
    if _in_family(animal, "fish") or _in_family(animal, "insect"):
        return animal
    return Word("roast", "thing", ("roast-chicken" if _in_family(animal, "bird") else "ham-shank",))


def _is_solid(word: Word) -> bool:
    return word.kind == "thing" and not any(is_among(one, "unpaired") for one in word.icons[:1])


def _is_plain_noun(word: Word) -> bool:
    is_vague = word.is_borrowed or any(map(word.is_in, ("no_emblem", "pale", "verbs", "of_play")))
    return word.kind in ("thing", *LIVING) and not is_vague


def _as_place(named: list[Word], types: list[Word]) -> list[Word]:
    """Traitor's Reach is a place of some kind, and neither a person nor a deed."""
    noun, *others = (word for word in named if word.kind not in _PEOPLE or word is named[0])
    places = [word for word in (noun, *others) if _in_family(word, "place")]
    places = sorted(_of(places, "thing", "guess", "deed"), key=lambda word: word.is_in("pale"))
    is_plain = noun.kind == "thing" and not (noun.is_in("pale") or noun.is_in("rooms"))
    things = [*_of([noun], "guess"), *_of([*others, noun], "thing")]
    inside = _of(others, "thing", "deed", "creature") * noun.is_in(
        "rooms"
    )  # an Engine Room has an engine
    return [*[noun] * is_plain, *inside, *places, *things, *_of(named, "creature"), *types]


def _by_noun(name: Name, types: list[Word], senses: tuple[str, ...]) -> list[Word]:
    noun, before, after, owners, is_proper = name
    others, is_event = [*before, *after], "event" in senses
    is_human = any(word.is_in("human_types") for word in types)
    is_human |= types[0].kind in _PEOPLE and any(word.is_in("ages") for word in before)
    is_other = types[0].kind == "creature" or "item" in senses or types[0].is_in("thing_types")
    is_beast = types[0].kind == "creature" or types[0].is_in("races")
    if noun.is_in("forms") and (beasts := _of(before, "creature")):  # a Fox Spirit is a fox
        return beasts
    if (is_beast and _in_family(noun, "food")) or (is_event and noun.kind == "doer" and before):
        noun = Word(noun.text)  # a Void Jelly is no pudding, nor a Prison Transfer a person
    elif noun.is_in("inhuman"):  # a Restless Ghost has no human shape, and a Ghost Bride has
        noun = noun._replace(kind="creature")
    elif (
        not is_other
        and noun.is_in("surnames")
        and (is_proper or (is_human and _of(before, *_PEOPLE)))
    ):
        noun = Word(noun.text)  # Cook Finch
    if "item" in senses:  # Sand Ballast is no desert
        others = [word for word in others if word.kind != "thing" or _is_solid(word)]
    if is_human or not is_other:
        is_human |= is_proper and not (is_event and noun.kind in ("thing", "deed"))
    else:  # a Marsh Stalker of type Beast is no person, nor is a Saint Agnes of type Relic
        noun = Word(noun.text) if noun.kind == "doer" else noun
        others = [word for word in others if word.kind != "person" or word.is_in("races")]

    is_faint = noun.kind in ("", "guess") or noun.is_in("quiet_verbs") or _in_family(noun, "food")
    if noun.kind in (*LIVING, "deed") and types[0].is_in("arms_types"):  # a Viper of type Weapon
        first = [*_of(others, "thing"), *types]
    elif noun.kind in _PEOPLE:  # a Rat King is a rat, and a Rat Catcher is not
        is_handler = noun.kind == "doer" or noun.is_in("handlers")
        races = [word for word in before if word.is_in("races")]
        first = [*races, *_of(before, "creature") * (not is_handler), noun]
    elif is_human and (noun.kind != "creature" or (is_proper and noun.is_borrowed)):
        first = [*_of([*others, *types], "person"), look_up("person", senses)]
    elif noun.is_in("mishaps") and _of(before, "thing"):  # a Barn Fire is a barn, which burns
        first = [*(word for word in before if _is_solid(word)), noun]
    elif noun.is_in("pale") or (is_event and is_faint):
        plain = [word for word in others if not word.is_in("pale")]
        kinds = ("thing", "deed") if is_event else ("thing",)
        first = [
            *_of([*plain, *_of(types, "creature")], *LIVING),
            *_of(plain, *kinds),
            *_of(others, *kinds),
            noun,
        ]
    elif noun.kind in ("thing", "creature"):
        first = [noun]
    else:  # a Heal of type Scroll is a scroll, and an Ironhide of type Beast a beast
        is_deed = noun.kind == "deed" and not (is_beast or types[0].is_in("inhuman"))
        by_type = _of(types, "thing") if is_deed else _of(types, *LIVING)
        things = _of(others, "thing") * ("item" in senses and is_deed)
        actors = _of(
            others, *(["creature"] if is_event and is_deed else LIVING)
        )  # a raid is a scene
        first = [*actors, *things, *by_type * (not is_event), noun]
    last = [*_of(others, "deed"), *types] if is_event else [*types, *_of(others, "deed")]
    return [*first, *_of(others, "thing", *LIVING), *_of(owners, "creature"), *last]


def _of(words: list[Word], *kinds: str) -> list[Word]:
    return [word for word in words if word.kind in kinds]


def _in_family(word: Word, family: str) -> tuple[str, ...]:
    """Those of its icons that are of the family. A person is of none."""
    own = (icon for icon in word.icons if is_among(icon, f"{family}_icons"))
    return () if word.kind in _PEOPLE else tuple(own)


def is_among(icon: str, name: str) -> bool:
    """Whether a list has the icon, or a word of its name."""
    return not listed(name).isdisjoint([icon, *icon.split("-")])


def _icons(word: Word, era: str) -> tuple[str, ...]:
    """Those of its era. A thing of another is shown only where it is named outright."""
    if era == "past":
        word = _swapped(word, "near_drawings")
    is_outright = word.kind in ("thing", *LIVING) or (era, word.kind) == ("today", "deed")
    return _timely(word, era) or word.icons * is_outright


def _timely(word: Word, era: str) -> tuple[str, ...]:
    untimely = _OUT_OF_TIME.get(era)
    return tuple(icon for icon in word.icons if not (untimely and is_among(icon, untimely)))


def _senses(text: str, senses: tuple[str, ...] = (*_THEMES, *_SENSES)) -> tuple[str, ...]:
    return tuple(sense for word in words_of(text) for sense in senses if is_listed(word, sense))


def _swapped(word: Word, name: str) -> Word:
    """With each icon exchanged as that list of pairs says."""
    others = (_pairs(name).get(icon, icon) for icon in word.icons)
    return word._replace(icons=tuple(dict.fromkeys(others)))


@cache
def _pairs(name: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in listed(name))


@cache
def _creatures() -> frozenset[str]:
    entries = {entry for entry in index().values() if entry.startswith("creature ")}
    return frozenset(entry.split()[1] for entry in entries)
