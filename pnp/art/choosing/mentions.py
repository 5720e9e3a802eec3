"""The lands that a text speaks of, by the words of templates/art/lands.toml and sets.toml."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from pnp.art.choosing.vocabulary import is_listed, singulars, words_of
from pnp.art.lands import in_era, lands

_PREPOSITIONS = ("at", "by", "in", "before", "until", "after")  # "At midnight a scream..."
_SHORTEST_START = 3  # of a compound, such as Elmwood


class Mention(NamedTuple):
    word: str
    land: str
    by: Literal["place", "ending", "native"]  # as "forest", "Elmwood" and "wolf" mention a forest


def mentions(words: list[str], era: str, foreign: tuple[str, ...] = ()) -> list[Mention]:
    """In the order of the words, each with its land as that era has it."""
    found = (one._replace(land=in_era(one.land, era)) for one in map(_mention, words) if one)
    return [one for one in found if one.land not in foreign]


def nouns(text: str) -> Iterator[str]:
    """Its words, but for the verbs of "Keep watch" and "Sail the sea"."""
    words = [".", *words_of(text), "."]
    for before, word, after in zip(words, words[1:], words[2:], strict=False):
        may_be_verb = is_listed(word, "verbs") and after.isalpha() and after != "of"
        is_verb = may_be_verb and (not before.isalpha() or is_listed(before, "before_verbs"))
        has_object = is_listed(after, "after_verbs") and before not in _PREPOSITIONS
        if not is_verb and not has_object:
            yield word


@lru_cache(maxsize=4096)
def _mention(word: str) -> Mention | None:
    forms = singulars(word)
    for form in forms:
        if form in _known():
            return _known()[form]._replace(word=word)
    if is_listed(word, "no_compounds"):
        return None
    for ending, name in _endings().items():
        for start in (form.removesuffix(ending) for form in forms if form.endswith(ending)):
            if len(start) >= _SHORTEST_START:
                is_said_twice = start in lands()[name].places.split()  # as in Mirefen
                return Mention(word, name, "place" if is_said_twice else "ending")
    return None


@cache
def _endings() -> dict[str, str]:
    return {end: name for name, land in lands().items() for end in land.endings.split()}


@cache
def _known() -> dict[str, Mention]:
    known: dict[str, Mention] = {}
    for name, land in lands().items():
        known |= {word: Mention(word, name, "native") for word in land.natives.split()}
        known |= {word: Mention(word, name, "place") for word in land.places.split()}
    return known
