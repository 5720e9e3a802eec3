"""What a name's other words do to its picture: a Sleeping Fox sleeps, and a Honey Bear has honey.

The answer is a layout's `coat`: a colour, conditions and a companion, as in `red broken with key`.
"""

from __future__ import annotations

from functools import cache
from itertools import takewhile
from typing import NamedTuple

from pnp import resources
from pnp.art.choosing.names import Word, index
from pnp.art.choosing.standins import StandIns, is_creature
from pnp.art.choosing.vocabulary import is_among, is_listed, listed, singulars, words_of
from pnp.art.lands import land_of, lands
from pnp.art.subjects.colorings import COLORS, drawn_icons

_RELATIONS = ("with", "under", "before", "beside")  # to a companion
_MOST_CONDITIONS = 2
_SAME_START = 3  # letters, by which tea is known in teapot


class Condition(NamedTuple):
    """templates/art/conditions.toml explains these."""

    words: str = ""
    nouns: str = ""
    types: str = ""
    shown: str = ""
    suits: str = "thing creature person"
    wash: str = ""
    effect: str = ""
    parts: tuple[str, ...] = ()
    pose: str = ""


class Changes(NamedTuple):
    color: str
    conditions: list[str]  # the last is a relation, if there is a companion
    companion: str


def coat_for(name: str, kind: str, stand_ins: StandIns) -> str:
    """For a card of this name and type. A Cup of the Drowned King is dry."""
    if stand_ins.is_person(name, kind):
        icon = what = "person"
    elif icon := stand_ins.icon(name, kind):
        what = "creature" if is_creature(icon) else "thing"
    else:
        return ""
    own, others = stand_ins.words(name, kind)
    clause = [*takewhile(lambda word: not is_listed(word, "prepositions"), words_of(name))]
    colors = {
        word: key
        for key, words in resources.art_table("conditions")["colors"].items()
        for word in words.split()
    }
    color, fitting = [], {}
    if own.kind != "deed":  # a Broken Heart is drawn so already
        color = [COLORS[colors[word]] for word in clause[:-1] if word in colors]
        called = _called_for(own, clause, kind).items()
        fitting = {key: one for key, one in called if _suits(key, icon, what)}
    coat = [*color[:1], *[*fitting][:_MOST_CONDITIONS]]
    if all(len(one.parts) <= 1 for one in fitting.values()):  # so there is room for a companion
        used = " ".join([*colors, *(f"{one.words} {one.nouns}" for one in fitting.values())])
        spare = (word for word in others if word.text not in used.split())
        company = (_companion(word, icon, what) for word in spare)
        coat += [*filter(None, company)][:1]
    return " ".join(coat)


def coat_parts(coat: str) -> Changes:
    """Raises ValueError for what could not be drawn."""
    words = coat.split()
    color = [*takewhile(lambda word: word not in conditions(), words)]
    rest = words[len(color) :]
    company = rest[-2:] if rest[1:] and rest[-2] in _RELATIONS and rest[-1] in drawn_icons() else []
    own = rest[: len(rest) - len(company)]
    if own[_MOST_CONDITIONS:] or any(one not in conditions() or one in _RELATIONS for one in own):
        raise ValueError(f'"{coat}" is no coat. Write one such as "red broken" or "with key"')
    return Changes(" ".join(color), own + company[:1], "".join(company[1:]))


def _called_for(own: Word, clause: list[str], kind: str) -> dict[str, Condition]:
    """The conditions that the name and the type speak of. `own` gives the picture."""
    spare = [word for word in clause if word not in own.text.split("-")]
    before = {*clause[:-1]} & {*spare}
    nouns = {form for word in (*spare, own.text) if word not in before for form in singulars(word)}
    if own.is_in("odd_plurals") or any(one in index() for one in singulars(own.text)[1:]):
        nouns.add("several")
    types = {form for word in words_of(kind) for form in singulars(word)}
    return {
        key: one
        for key, one in conditions().items()
        if before & {*one.words.split()}
        or nouns & {*one.nouns.split()}
        or types & {*one.types.split()}
    }


def _suits(condition: str, icon: str, what: str) -> bool:
    if (condition, what) == ("several", "thing") and not is_among(icon, "counted"):
        return False
    own = conditions()[condition]
    return what in own.suits and {condition, *own.shown.split()}.isdisjoint(_names(icon))


def _companion(word: Word, icon: str, what: str) -> str:
    """A drawing that the word names outright, and how it stands to the subject; or a blank."""
    if word.kind == "person":  # a Badger Baker has bread
        tools = (one for one in word.icons if one in drawn_icons() and one in listed("handy"))
        return next((f"with {one}" for one in tools if what == "creature"), "")
    other = next(iter(word.icons), "")
    if other not in drawn_icons() or is_among(other, "unpaired") or word.is_in("no_companion"):
        return ""
    if (land := land_of(word.text)) and lands()[land].is_furnished:  # so the scenery shows it
        return ""
    is_beast, is_large = is_creature(other), is_among(other, "backdrops")
    stems = tuple(form for form in singulars(word.text) if len(form) >= _SAME_START)
    is_named = is_beast or is_large or any(part.startswith(stems) for part in _names(other))
    if not is_named or _names(other)[-1] == _names(icon)[-1]:
        return ""
    if what == "person":  # who holds anything smaller
        return f"beside {other}" if (is_beast or is_large) and not is_among(other, "handy") else ""
    if is_large:
        return "" if is_among(icon, "backdrops") else f"before {other}"
    if is_beast and (what == "creature" or icon not in drawn_icons()):  # a Tiger Moth has no tiger
        return ""
    return f"{'under' if drawn_icons()[other].pose == 'a' else 'with'} {other}"


def _names(icon: str) -> list[str]:
    """The words of its name, and then of its drawing's."""
    drawing = drawn_icons().get(icon)
    return f"{icon}-{drawing.name if drawing else icon}".split("-")


@cache
def conditions() -> dict[str, Condition]:
    rows = resources.art_table("conditions")["conditions"].items()
    return {key: Condition(**row | {"parts": tuple(row.get("parts", ()))}) for key, row in rows}


def drawings() -> dict[str, str]:
    return dict(resources.art_table("conditions")["drawings"])
