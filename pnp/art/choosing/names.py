"""A name's noun and other words, each with its icons from scripts/make_icon_index.py's index."""

from __future__ import annotations

import lzma
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pnp.art.choosing.vocabulary import (
    is_among,
    is_listed,
    listed,
    sex_of,
    singulars,
    swaps,
    words_of,
)  # fmt: skip
from pnp.assets import icons

LIVING, PEOPLE = ("creature", "person"), ("person", "doer")
# Each of these has its list in words.toml.
THEMES = ("bees", "rail", "circus", "clock", "mine", "museum", "books", "desert", "mill", "bells")
_SENSES = ("event", "place", "animal", "plant", "item", "sea", "space", "grim", "now", "old")
_INDEX = icons.ARCHIVE.with_name("words.xz")
_MOST_WORDS, _LONGEST_PHRASE = 12, 4
_SHORTEST_PART, _SHORTEST_RARE_PART, _LONGEST_COMPOUND = 3, 6, 24
_OFFSPRING = re.compile(r"(?<=...)(ling|let|ette|et|kin|kind|folk|born|spawn|ess|oid|ish)s?$")


class Word(NamedTuple):
    """Or a phrase that the index has. scripts/make_icon_index.py explains the kinds."""

    text: str
    kind: str = ""
    icons: tuple[str, ...] = ()
    is_borrowed: bool = False  # its icons are those of another word

    def is_in(self, name: str) -> bool:
        return is_listed(self.text, name)

    @property
    def is_sure(self) -> bool:
        """Whether its icons show the very thing that it names."""
        return self.kind in ("thing", *LIVING) and not self.is_borrowed and not self.is_in("pale")

    @property
    def is_solid(self) -> bool:
        """Whether it is a thing, and neither weather nor landscape."""
        return self.kind == "thing" and not any(is_among(one, "unpaired") for one in self.icons[:1])

    def of_family(self, family: str) -> tuple[str, ...]:
        """Those of its icons that are of a family in kinds.toml. A person is of none."""
        own = (icon for icon in self.icons if is_among(icon, f"{family}_icons"))
        return () if self.kind in PEOPLE else tuple(own)

    def swapped(self, name: str) -> Word:
        """With each icon exchanged as that list of pairs says."""
        others = (swaps(name).get(icon, icon) for icon in self.icons)
        return self._replace(icons=tuple(dict.fromkeys(others)))


class Name(NamedTuple):
    """ "Miller's Old Cart of Hay" has the noun cart, old before it, hay after it, and an owner."""

    noun: Word
    before: list[Word]  # the nearest first
    after: list[Word]
    owners: list[Word]
    is_proper: bool  # it has a title, a given name or an epithet


def read(name: str, senses: tuple[str, ...]) -> Name:
    """A noun ends its clause: the first, or that after a comma or "the", as in Raise the Dead."""
    clause: list[Word] = []
    after: list[Word] = []
    owners: list[Word] = []
    is_over, words = False, words_of(name)[:_MOST_WORDS]
    for word in _phrases(words, senses):
        if word.text.endswith("'s"):
            owners += [word] if is_over else [word, *clause[::-1]]
            clause = clause if is_over else []
        elif word.is_in("prepositions"):
            is_over = bool(clause)
        elif word.text[0].isalpha() and not word.is_in("minor") and not _is_adverb(word):
            (after if is_over else clause).append(word)
    is_titled = len(clause) > 1 and clause[0].is_in("titles")
    has_epithet = words[1:2] == ["the"] and words[0] not in index()  # Grom the Mighty
    is_named = any(sex_of(word.text) for word in clause)
    is_proper = is_titled or has_epithet or is_named
    *before, noun = clause or [Word("")]
    idle = frozenset() if noun.is_in("quiet_verbs") else listed("adjectives")  # The Light Fails
    before = [word for word in before[::-1] if word.text not in idle]
    after = [word for word in after if word.text not in idle or noun.is_in("pale")]  # a Lump of Tin
    return Name(noun, before, after, owners, is_proper)


def look_up(text: str, senses: tuple[str, ...]) -> Word:
    """In the first of these senses that it has. Its singular is better than a guess."""
    keys = [f"{form}:{sense}" for sense in senses for form in singulars(text)] + singulars(text)
    entries = [entry.split() for key in keys if (entry := index().get(key))]
    kind, *fitting = min(entries, key=lambda entry: entry[0] == "guess", default=[""])
    is_borrowed = kind in ("guess", "cousin")
    return Word(text, "creature" if kind == "cousin" else kind, tuple(fitting), is_borrowed)


def senses_in(text: str, senses: tuple[str, ...] = (*THEMES, *_SENSES)) -> tuple[str, ...]:
    return tuple(sense for word in words_of(text) for sense in senses if is_listed(word, sense))


def of_kind(words: list[Word], *kinds: str) -> list[Word]:
    return [word for word in words if word.kind in kinds]


def _phrases(words: list[str], senses: tuple[str, ...]) -> Iterator[Word]:
    """The longest runs that the index has, and the plain parts of other words."""
    while words:
        for count in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            if (found := _phrase(words[:count], senses)).kind:
                break
        words = words[count:]
        is_sure = found.kind and not found.is_borrowed
        yield from [found] if is_sure else _stem(found.text, senses) or _halves(found, senses)


def _phrase(words: list[str], senses: tuple[str, ...]) -> Word:
    """A Rock Slide is a rockslide, and a Dragon's Egg a dragon egg."""
    found = look_up("-".join(words).replace("'s-", "-"), senses)
    if not found.kind and len(words) == 2:
        whole = look_up("".join(words), senses)
        if whole.kind in ("thing", "deed", *LIVING) and not whole.is_borrowed:
            return whole._replace(text=found.text)
    return found


def _stem(word: str, senses: tuple[str, ...]) -> list[Word]:
    """A Spiderling is a spider, and so is Spiderkin."""
    stem = look_up(_OFFSPRING.sub("", word), senses)
    is_plain = stem.kind in LIVING and not stem.is_borrowed and not sex_of(word)
    return [stem] if is_plain and not _is_known(word) else []


def _halves(whole: Word, senses: tuple[str, ...]) -> list[Word]:
    """Of a word such as Moonblade. A short, rare word is there by chance: a ling is a fish."""
    word = whole.text
    if not _is_known(word) and len(word) <= _LONGEST_COMPOUND and not word.endswith("'s"):
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        pairs = [
            [_half(word[:cut], senses), _half(word[cut:], senses)]
            for cut in cuts
            if _is_known(word[cut:]) and _is_known(word[:cut])
        ]
        endings = (_half(word[cut:], senses) for cut in cuts[:-1])  # an Xarwolf is a wolf
        pairs = pairs or [[Word(word), last] for last in endings if last.kind == "creature"][:1]
        if pairs:
            first, last = max(pairs, key=lambda pair: (bool(pair[1].kind), bool(pair[0].kind)))
            return [first, last._replace(kind="guess") if last.kind == "thing" else last]
    return [whole]


def _half(text: str, senses: tuple[str, ...]) -> Word:
    word = look_up(text, senses)
    is_rare = word.is_borrowed and len(text) < _SHORTEST_RARE_PART
    return Word(text) if is_rare or word.is_in("suffixes") else word


def _is_adverb(word: Word) -> bool:
    return not word.kind and not sex_of(word.text) and word.text.endswith(("ly", "wards"))


def _is_known(word: str) -> bool:
    return bool(sex_of(word)) or not index().keys().isdisjoint(singulars(word))


@cache
def index() -> dict[str, str]:
    lines = lzma.decompress(_INDEX.read_bytes()).decode().splitlines()
    return {word: entry for word, _, entry in (line.partition(" ") for line in lines)}
