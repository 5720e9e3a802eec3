"""Which words of a card's name and type could give its picture, the best first."""

from __future__ import annotations

from functools import lru_cache

from pnp.art.choosing.names import LIVING, PEOPLE, Name, Word, look_up, of_kind, read, senses_in
from pnp.art.choosing.vocabulary import has_listed, words_of

# Each has two lists in kinds.toml: its types, and words of its icons.
_FAMILIES = ("vehicle", "robot", "bird", "fish", "insect", "fungus", "plant", "potion")


@lru_cache(maxsize=1024)
def ranked(name: str, kind: str, setting: str) -> list[Word]:
    """The noun leads, unless the type says outright what the card is: a Pearl of type Ship."""
    if has_listed(words_of(name), "of_space"):
        setting = f"space {setting}"
    senses = senses_in(f"{kind} {setting}")
    own, typed = read(name, senses), read(kind, senses)
    own = own._replace(noun=_as_meant(own, typed.noun, senses))
    named, types = [own.noun, *own.before, *own.after], [typed.noun, *typed.before]
    if own.noun.kind == "creature" and (is_dish(name, kind) or typed.noun.text == "food"):
        words = [_as_food(own.noun)]
    elif typed.noun.is_in("species") and own.noun.kind != "creature":
        words = [*of_kind(named, "creature"), typed.noun]  # a Nurse of type Bee is a bee
    elif family := next((one for one in _FAMILIES if typed.noun.is_in(f"{one}_types")), ""):
        words = [*(word._replace(icons=word.of_family(family)) for word in named), *types]
    elif typed.noun.is_in("place") and own.noun.kind not in LIVING:
        words = _as_place(named, types)
    else:
        words = _by_noun(own, types, senses)
    if "event" in senses and "now" not in senses:
        words = [word if word.is_solid else word.swapped("scenes") for word in words]
    return [word for word in words if word.icons]


def is_dish(name: str, kind: str) -> bool:
    """Whether its name or its type says that it is cooked and served."""
    is_cooked = has_listed(words_of(name)[:-1], "cooked")
    return is_cooked or has_listed(words_of(kind)[-1:], "dish_types")


def _as_meant(name: Name, kind: Word, senses: tuple[str, ...]) -> Word:
    """Its noun, which has no icons where they would be a pun."""
    noun, before = name.noun, name.before
    if noun.is_in("inhuman"):  # a Restless Ghost has no human shape, and a Ghost Bride has
        return noun._replace(kind="creature")
    is_not_human = _is_not_human(kind, senses)
    is_dry = kind.is_in("monster_types") or any(word.is_in("dry") for word in before)
    follows_trade = kind.is_in("human_types") and of_kind(before, *PEOPLE)
    puns = (
        is_dry and noun.is_borrowed and noun.of_family("fish"),  # a Cinder Gar
        _is_beast(kind) and noun.of_family("food"),  # a Void Jelly
        noun.kind == "doer" and is_not_human,  # a Marsh Stalker of type Beast
        noun.kind == "doer" and "event" in senses and before,  # a Prison Transfer
        noun.is_in("surnames") and (name.is_proper or follows_trade) and not is_not_human,
    )
    return Word(noun.text) if any(puns) else noun


def _as_food(animal: Word) -> Word:
    """A roast. A fish or a crab is served as it is."""
    if animal.of_family("bird"):
        return Word("roast", "thing", ("roast-chicken",))
    return Word("roast", "thing", ("ham-shank",)) if animal.of_family("meat") else animal


def _as_place(named: list[Word], types: list[Word]) -> list[Word]:
    """Traitor's Reach is a place of some kind, and neither a person nor a deed."""
    noun, *others = named
    first = []
    if noun.is_in("rooms"):  # an Engine Room has an engine
        first = of_kind(others, "thing", "deed", "creature")
    elif noun.kind == "thing" and not noun.is_in("pale"):
        first = [noun]
    places = [word for word in of_kind(named, "thing", "guess", "deed") if word.of_family("place")]
    places.sort(key=lambda word: word.is_in("pale"))
    things = [*of_kind([noun], "guess"), *of_kind([*others, noun], "thing")]
    return [*first, *places, *things, *of_kind(others, "creature"), *types]


def _by_noun(name: Name, types: list[Word], senses: tuple[str, ...]) -> list[Word]:
    noun, others = name.noun, [*name.before, *name.after]
    if "item" in senses:  # Sand Ballast is no desert
        others = [word for word in others if word.kind != "thing" or word.is_solid]
    if _is_not_human(types[0], senses):  # a Saint Agnes of type Relic is no person
        others = [word for word in others if word.kind != "person" or word.is_in("races")]
    if noun.kind in (*LIVING, "deed") and types[0].is_in("arms_types"):  # a Viper of type Weapon
        first = [*of_kind(others, "thing"), *types]
    elif noun.is_in("forms") and (beasts := of_kind(name.before, "creature")):  # a Fox Spirit
        first = beasts
    elif noun.kind in PEOPLE:  # a Rat King is a rat, and a Rat Catcher is not
        is_handler = noun.kind == "doer" or noun.is_in("handlers")
        beasts = [] if is_handler else of_kind(name.before, "creature")
        first = [*(word for word in name.before if word.is_in("races")), *beasts, noun]
    elif _is_somebody(name, types, senses):
        first = [*of_kind([*others, *types], "person"), look_up("person", senses)]
    else:
        first = _subjects(name, others, types, senses)
    deeds = of_kind(others, "deed")
    last = [*deeds, *types] if "event" in senses else [*types, *deeds]
    return [*first, *of_kind(others, "thing", *LIVING), *of_kind(name.owners, "creature"), *last]


def _subjects(
    name: Name, others: list[Word], types: list[Word], senses: tuple[str, ...]
) -> list[Word]:
    """The best words of a card that shows no person."""
    noun, is_event = name.noun, "event" in senses
    has_plural = any(word.text.endswith("s") for word in (noun, *name.before[:1]))
    is_verb = noun.is_in("quiet_verbs") and (has_plural or not noun.is_solid)  # not a Silver Ring
    is_faint = is_verb or noun.kind in ("", "guess")
    if noun.is_in("mishaps"):  # a Barn Fire is a barn, which burns
        return [*(word for word in name.before if word.is_solid), noun]
    if noun.is_in("pale") or (is_event and is_faint):  # a Rat Swarm, or The Bell Tolls
        plain = [word for word in others if not word.is_in("pale")]
        living = [*of_kind(plain, *LIVING), *of_kind(types, "creature")]
        kinds = ("thing", "deed") if is_event else ("thing",)
        return [*living, *of_kind([*plain, *others], *kinds), noun]
    if noun.kind in ("thing", "creature"):
        return [noun]
    if is_event:  # a Bandit Raid is a scene
        return [*of_kind(others, "creature"), noun]
    if noun.kind == "deed" and not (_is_beast(types[0]) or types[0].is_in("inhuman")):
        things = [*others, *types] if "item" in senses else types  # a Heal of type Scroll
        return [*of_kind(others, *LIVING), *of_kind(things, "thing"), noun]
    return [*of_kind([*others, *types], *LIVING), noun]  # an Ironhide of type Beast


def _is_somebody(name: Name, types: list[Word], senses: tuple[str, ...]) -> bool:
    """Whether a name with no person for its noun is a person's, as that of a Suspect is."""
    noun, kind = name.noun, types[0]
    if noun.kind == "creature" and not (name.is_proper and noun.is_borrowed):
        return False
    if noun.is_sure and noun.is_solid and kind.is_in("loose_types") and not name.is_proper:
        return False  # a Talking Teapot of type Ally
    is_aged = any(word.is_in("ages") for word in name.before)
    is_trade = noun.text.endswith("er") and noun.kind in ("", "guess")  # an Organ Grinder
    if kind.kind in PEOPLE and (is_aged or is_trade):
        return True
    if any(word.is_in("human_types") for word in types):
        return True
    is_happening = "event" in senses and noun.kind in ("thing", "deed")
    return name.is_proper and not is_happening and not _is_not_human(kind, senses)


def _is_beast(kind: Word) -> bool:
    return kind.kind == "creature" or kind.is_in("races")


def _is_not_human(kind: Word, senses: tuple[str, ...]) -> bool:
    if kind.is_in("human_types"):
        return False
    return kind.kind == "creature" or "item" in senses or kind.is_in("thing_types")
