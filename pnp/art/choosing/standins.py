"""The bundled icons that fit cards' names, from the index that scripts/make_icon_index.py makes."""

from __future__ import annotations

import lzma
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from pnp.art.choosing.vocabulary import is_listed, listed, sex_of, singulars, words_of
from pnp.assets import icons

_INDEX = icons.ARCHIVE.with_name("words.xz")
_MOST_WORDS, _LONGEST_PHRASE = 12, 4
_SHORTEST_PART, _LONGEST_COMPOUND = 3, 24
_SENSES = ("animal", "plant", "item", "sea", "space", "grim", "now")  # each has its list
_PEOPLE = ("person", "doer")
_TRADE = re.compile(r"(?<=...)(maker|seller|monger|keeper|catcher|wife|herd)$")
_LIVING = ("creature", "person")


class _Word(NamedTuple):
    """Or a phrase that the index has. scripts/make_icon_index.py explains the kinds."""

    text: str
    kind: str = ""
    icons: tuple[str, ...] = ()

    def is_in(self, name: str) -> bool:
        return is_listed(self.text, name)


class _Name(NamedTuple):
    """ "Miller's Old Cart of Hay" has the noun cart, old before it, hay after it, and an owner."""

    noun: _Word
    before: list[_Word]  # the nearest first
    after: list[_Word]
    owners: list[_Word]
    is_proper: bool  # it has a title, a given name or an epithet


class StandIns:
    """Gives each name its icon. A name's icon depends only on those that were asked for before.

    `setting` has the game's land and look. In those, and in its `era`, a word may change its sense.
    """

    def __init__(self, in_use: Iterable[str] = (), *, era: str = "", setting: str = "") -> None:
        self._long_ago, self._setting = era == "past", f"{setting} {era}"
        self._uses = Counter(icons.SHORT_NAMES.get(name, name) for name in in_use)
        self._given: dict[tuple[str, str], str] = {}

    def icon(self, name: str, kind: str) -> str:
        """The least used icon that fits the name, or else its type; or a blank."""
        if (name, kind) not in self._given:
            ranked = _ranked(name, kind, self._setting)
            fitting = next(filter(None, (_icons(word, self._long_ago) for word in ranked)), ("",))
            self._given[name, kind] = chosen = min(fitting, key=self._uses.__getitem__)
            self._uses[chosen] += 1
        return self._given[name, kind]

    def is_person(self, name: str, kind: str) -> bool:
        """Whether the card shows one character of human shape."""
        return any(word.kind in _PEOPLE for word in _ranked(name, kind, self._setting)[:1])

    def emblem(self, title: str) -> str:
        """A handsome icon that a word of the title surely names, or a blank."""
        name = _read(title, _senses(self._setting))
        words = [name.noun, *name.before, *name.after, *name.owners]
        sure = (w for w in words if w.kind not in ("guess", "doer") and not w.is_in("no_emblem"))
        ranked = sorted(sure, key=lambda word: word.kind == "deed" or word.is_in("pale"))
        fitting = (icon for word in ranked for icon in _icons(word, self._long_ago))
        return next((icon for icon in fitting if icon in listed("emblems")), "")


def held_by(name: str, *, long_ago: bool) -> str:
    """The icon of a thing that a person's name gives them to carry, or a blank."""
    read = _read(re.split(" of the ", name, flags=re.I)[0], ())  # which names a place or a company
    trade = _TRADE.sub("", read.noun.text)  # a Ropemaker has rope
    words = [*read.before, *read.after, *[_look_up(trade, ())] * (not read.is_proper)]
    things = (word for word in words if word.kind in ("thing", "creature"))
    fitting = (icon for word in things for icon in _icons(word, long_ago)[:1])
    return next((icon for icon in fitting if icon in listed("handy")), "")


def is_creature(icon: str) -> bool:
    """An animal, a monster or a robot."""
    return icon in _creatures()


@lru_cache(maxsize=1024)
def _ranked(name: str, kind: str, setting: str) -> list[_Word]:
    """The words of a card's name and type that could give its picture, the best first."""
    senses = _senses(f"{kind} {setting}")
    noun, before, after, owners, is_proper = _read(name, senses)
    typed = _read(kind, senses)
    types, others = [typed.noun, *typed.before], [*before, *after]
    is_human = any(word.is_in("human_types") for word in types)
    is_other = typed.noun.kind == "creature" or "item" in senses or typed.noun.is_in("thing_types")
    if noun.is_in("inhuman"):  # a Restless Ghost has no human shape, and a Ghost Bride has
        noun = noun._replace(kind="creature")
    elif is_human and is_proper and noun.is_in("surnames"):  # Widow Crane
        noun = _Word(noun.text)
    if is_human or not is_other:
        is_human |= is_proper
    else:  # a Marsh Stalker of type Beast is no person, nor is a Saint Agnes of type Ship
        noun = _Word(noun.text) if noun.kind == "doer" else noun
        others = [word for word in others if word.kind != "person" or word.is_in("races")]

    if noun.kind in _PEOPLE:  # a Rat King is a rat, and a Rat Catcher is not
        is_handler = noun.kind == "doer" or noun.is_in("handlers")
        races = [word for word in before if word.is_in("races")]
        first = [*races, *_of(before, "creature") * (not is_handler), noun]
    elif is_human and noun.kind != "creature":
        first = [*_of([*others, *types], "person"), _look_up("person", senses)]
    elif noun.is_in("pale"):
        first = [*_of(others, *_LIVING, "thing"), noun]
    elif noun.kind in ("thing", "creature"):
        first = [noun]
    else:  # a Heal of type Potion is a potion, and an Ironhide of type Beast a beast
        by_type = _of(types, "thing") if noun.kind == "deed" else _of(types, *_LIVING)
        first = [*_of(others, *_LIVING), *by_type, noun]
    rest = [*_of(others, "thing", *_LIVING), *_of(owners, "creature"), *types, *_of(others, "deed")]
    return [word for word in (*first, *rest) if word.icons]


def _of(words: list[_Word], *kinds: str) -> list[_Word]:
    return [word for word in words if word.kind in kinds]


def _icons(word: _Word, long_ago: bool) -> tuple[str, ...]:
    """In a tale of long ago, a modern thing is shown only where it is named outright."""
    if not long_ago:
        return word.icons
    old = tuple(icon for icon in word.icons if listed("modern").isdisjoint(icon.split("-")))
    return old or (word.icons if word.kind in ("thing", *_LIVING) else ())


def _senses(text: str) -> tuple[str, ...]:
    return tuple(sense for word in words_of(text) for sense in _SENSES if is_listed(word, sense))


def _read(name: str, senses: tuple[str, ...]) -> _Name:
    """A noun ends its clause: the first, or that after a comma or "the", as in Raise the Dead."""
    clause: list[_Word] = []
    after: list[_Word] = []
    owners: list[_Word] = []
    is_over, words = False, words_of(name)[:_MOST_WORDS]
    for word in _phrases(words, senses):
        if word.text.endswith("'s"):
            owners += [word] if is_over else [word, *clause[::-1]]
            clause = clause if is_over else []
        elif word.is_in("prepositions"):
            is_over = bool(clause)
        elif word.text[0].isalpha() and not word.is_in("minor"):
            (after if is_over else clause).append(word)
    is_titled = len(clause) > 1 and clause[0].is_in("titles")
    has_epithet = words[1:2] == ["the"] and words[0] not in _index()  # Grom the Mighty
    is_named = any(sex_of(word.text) for word in clause)
    is_proper = is_titled or has_epithet or is_named
    *before, noun = clause or [_Word("")]
    before, after = ([w for w in ws if not w.is_in("adjectives")] for ws in (before[::-1], after))
    return _Name(noun, before, after, owners, is_proper)


def _phrases(words: list[str], senses: tuple[str, ...]) -> Iterator[_Word]:
    """The longest runs that the index has, and the halves of words such as Moonblade."""
    while words:
        for count in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            if (found := _look_up("-".join(words[:count]), senses)).kind:
                break
        words = words[count:]
        yield from [found] if found.kind else _halves(found.text, senses)


def _halves(word: str, senses: tuple[str, ...]) -> list[_Word]:
    if not _is_known(word) and len(word) <= _LONGEST_COMPOUND and not word.endswith("'s"):
        for cut in range(len(word) - _SHORTEST_PART, _SHORTEST_PART - 1, -1):
            if _is_known(word[:cut]) and _is_known(word[cut:]):
                first, last = _look_up(word[:cut], senses), _look_up(word[cut:], senses)
                return [first, last._replace(kind="guess") if last.kind == "thing" else last]
    return [_Word(word)]


def _is_known(word: str) -> bool:
    return bool(sex_of(word)) or not _index().keys().isdisjoint(singulars(word))


def _look_up(text: str, senses: tuple[str, ...]) -> _Word:
    """In the first of these senses that it has. Its singular is better than a guess."""
    keys = [f"{form}:{sense}" for sense in senses for form in singulars(text)] + singulars(text)
    entries = [entry.split() for key in keys if (entry := _index().get(key))]
    kind, *fitting = min(entries, key=lambda entry: entry[0] == "guess", default=[""])
    return _Word(text, kind, tuple(fitting))


@cache
def _creatures() -> frozenset[str]:
    entries = {entry for entry in _index().values() if entry.startswith("creature ")}
    return frozenset(entry.split()[1] for entry in entries)


@cache
def _index() -> dict[str, str]:
    lines = lzma.decompress(_INDEX.read_bytes()).decode().splitlines()
    return {word: entry for word, _, entry in (line.partition(" ") for line in lines)}
