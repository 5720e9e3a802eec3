"""Who a few words describe: their build, face, dress and colours, from folk/roles.toml."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, pairwise
from typing import Any

from pnp import resources
from pnp.art.choosing.standins import held_by
from pnp.art.choosing.vocabulary import has_listed, sex_of, words_of
from pnp.art.lands import land_of, lands

Traits = dict[str, str]

_TONES = {
    "horror": "gloomy", "noir": "hardboiled", "storybook": "cheery", "party": "cheery",
    "comic": "caped", "nature": "outdoors",
}  # fmt: skip
_COSTUMES = ("caped", "outdoors")  # the tones that have a table
_DRESSES = ("eastern", "asian", "classical")  # the tables that a land may name
_FOES = ("hunter", "huntress", "slayer", "killer", "catcher", "finder", "tamer", "whisperer")
_SHORT_ROLE = re.compile(r"(lord|mage|seer)$")
_WOMAN = re.compile(r"(wom[ae]n|[^n]ess|wife|maid(en)?|girl)$")
_MAN = re.compile(r"(?<!hu)(?<!sha)(m[ae]n|boy)$")
_OF_THE_GUARD = re.compile(
    r" of the (\w+ )?(watch|guards?|gate)\b|\b(gate|watch|tower|wall) captain"
)
_OLD_DRESS = re.compile(r"body=\S*(jerkin|tunic|leathers|doublet|frock-coat|bodice)")
_CHEERY = ("kind", "merry", "bright")  # moods that no gloomy game has
_AT_SEA = {
    "captain": "admiral", "commander": "admiral", "lieutenant": "admiral", "lookout": "sailor",
    "gunner": "sailor", "quartermaster": "sailor",
}  # fmt: skip
_TAKES = 6  # tries at a person who looks like nobody else


def described(name: str, kind: str, prose: str, look: str, era: str, land: str = "") -> str:
    """The words for a card's person, as a layout's `person` takes them. `prose` has its pronoun."""
    pronoun = "".join(re.findall(r"\b(?:s?he|him|his|her)\b", prose.casefold())[:1])
    era = era.removesuffix("past")  # which a person is of, unless told
    phrases = [
        phrase.replace(",", " ") for phrase in (name, kind, pronoun, era, _TONES.get(look, ""))
    ]
    if not era and not _AT_SEA.keys().isdisjoint(_words(name.casefold())):
        is_crew = "crew" in kind.casefold()
        where = land_of(name) or land_of(kind) or ("sea" if is_crew else land)
        if where and lands()[where].is_at_sea:
            phrases.append("afloat")
    if not era and land and lands()[land].dress:
        phrases.append(lands()[land].dress)
    is_free = has_listed(words_of(name), "sellers") or "hold" not in _settled(", ".join(phrases))
    if is_free and (thing := _in_hand(held_by(name, long_ago=not era))):
        phrases.append(f"holding {thing}")
    return ", ".join(filter(None, phrases))


def _in_hand(icon: str) -> str:
    """The icon, or a drawn part that is gripped in its place; or a blank if no hand can hold it."""
    carried = read_table("arms")["carried"]
    if icon in carried["as_it_is"].split():
        return icon
    return next((part for part, icons in carried["instead"].items() if icon in icons.split()), "")


def in_look(person: str, look: str) -> str:
    """A look that has a tone gives it to everyone that it draws, in place of any other."""
    if look not in _TONES:
        return person
    phrases = [one for one in person.split(", ") if one not in _TONES.values()]
    return ", ".join([*phrases, _TONES[look]])


class Cast:
    """Gives a game's people different heads: the later of two alike gets another take."""

    def __init__(self) -> None:
        self._seen: set[tuple[str, ...]] = set()
        self._given: dict[str, str] = {}

    def unlike_the_rest(self, person: str) -> str:
        """The same words always get the same answer."""
        if person not in self._given:
            takes = [person, *(f"{person}, take {n}" for n in range(2, _TAKES + 1))]
            unlike = (one for at in (0, 1) for one in takes if _glances(one)[at] not in self._seen)
            self._given[person] = chosen = next(unlike, person)
            self._seen.update(_glances(chosen))
        return self._given[person]


@lru_cache(maxsize=256)
def _glances(person: str) -> tuple[tuple[str, ...], ...]:
    """What tells people apart across a table: a hat or else hair, and failing that, its wearer."""
    own = traits_of(person)
    top = own.get("hat") or own.get("hair", "")
    return (top,), (top, own["sex"], own["age"].replace("young", "grown"), own.get("beard", ""))


def traits_of(person: str) -> Traits:
    """`person` is a name, and then any of a type, an era, `facing left` and `holding ICON`."""
    return {key: value for key, value in _settled(person).items() if value != "-"}


def _settled(person: str) -> Traits:
    name, *phrases = (phrase.strip() for phrase in person.casefold().split(","))
    told = dict(one.split(None, 1) for one in phrases if re.match(r"(facing|holding|take) ", one))
    seed = name + told.get("take", "")
    era = next((phrase for phrase in phrases if phrase in ("today", "future")), "past")
    kinds = [phrase for phrase in phrases if phrase.partition(" ")[0] not in told]
    traits = {"era": era} | ({"hold": told["holding"]} if "holding" in told else {})

    def settle(line: str) -> None:
        for key, options in _choices(line).items():
            if key not in traits:
                digest = hashlib.blake2b(f"{key} {seed}".encode(errors="replace"), digest_size=4)
                traits[key] = options[int.from_bytes(digest.digest()) % len(options)]

    if told.get("facing") in ("left", "right"):
        traits |= {"facing": told["facing"], "glance": "on"}  # so the body turns too
    own, typed = _words(name), {word for kind in kinds for word in _words(kind)}
    if "afloat" in phrases:
        own = {_AT_SEA.get(word, word) for word in own}
    tables = [era, "today", "roles"] if era == "future" else [era, "roles"]
    tables = [*(one for one in _DRESSES if one in phrases), *tables]
    roles = (line for words in (own, typed) for one in tables for line in _lines(one, words))
    costumes = (line for one in _COSTUMES if one in phrases for line in _lines(one, own | typed))
    timely = (line for line in roles if era != "future" or not _OLD_DRESS.search(line))
    role = next(chain(costumes, timely), "")
    for line in (*_lines("traits", own), *_lines("traits", typed), role):
        settle(line)
    settle(_kins_tool(name))
    if traits.get("tone") == "gloomy" and traits.get("mood") in _CHEERY:
        del traits["mood"]
    for condition, line in _implied():
        if all(traits.get(key, "") in values for key, values in condition.items()):
            settle(line)
        if held := traits.get("hold") or traits.get("spare"):
            traits["held"] = held
        if traits.get("sex") == "man" and traits.get("age") in ("grown", "old"):
            traits = {k[4:]: v for k, v in traits.items() if k.startswith("men.")} | traits
    return traits


def _kins_tool(name: str) -> str:
    """A line that gives a Clockmaker's Daughter what a Clockmaker would hold, or a blank."""
    owner, *kin = re.split(r"['’]s ", name, maxsplit=1)
    tool = _settled(owner).get("held") if kin else ""
    return f"spare={tool}" if tool else ""


def _words(phrase: str) -> set[str]:
    """As roles.toml has them. A King's Guard is no king, and a Ghost Hunter is no ghost."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"['’]s\b", "S", phrase.partition(" of ")[0]))
    found = {f"{first}-{second}" for first, second in pairwise(words)}
    found |= {f"{words[0]}-"} if words[1:] else set()
    found |= {"guard"} if _OF_THE_GUARD.search(phrase) else set()
    for word, after in pairwise([*words, ""]):
        if word.endswith("S") or after in _FOES:
            continue
        forms = {word, word.removesuffix("s"), re.sub(r"(wo)?m[ae]n$", "man", word)} & _known()
        endings = {word[at:] for at in range(3, len(word) - 4) if not forms} & _known()  # Archdruid
        found |= forms - {"man"} | endings | {*_SHORT_ROLE.findall(word)}
        if sex_of(word):
            found.add(f"{sex_of(word)}-named")
        elif _WOMAN.search(word) or (word.endswith("a") and not forms):
            found.add("woman")
        elif _MAN.search(word):
            found.add("man")
    return found


def _lines(table: str, words: set[str]) -> Iterator[str]:
    return (line for own, line in _tables()[table].items() if not words.isdisjoint(own.split()))


@cache
def _known() -> frozenset[str]:
    return frozenset(" ".join(own for table in _tables().values() for own in table).split())


@cache
def _implied() -> list[tuple[dict[str, list[str]], str]]:
    """Each rule's condition, as the values that each trait may have, and what it settles."""
    return [(_choices(condition), line) for condition, line in read_table("implied")["rules"]]


@cache
def _choices(line: str) -> dict[str, list[str]]:
    return {key: own.split("|") for key, _, own in (one.partition("=") for one in line.split())}


def _tables() -> dict[str, dict[str, str]]:
    return read_table("roles")


@cache
def read_table(name: str) -> dict[str, Any]:
    """A file of templates/art/folk/."""
    return resources.art_table(f"folk/{name}")
