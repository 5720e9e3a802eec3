"""The English words of a name, and the lists of them in templates/art/{words,kinds}.toml."""

from __future__ import annotations

import re
import unicodedata
from functools import cache

from pnp import resources

_MOST_WORDS = 200


def words_of(text: str) -> list[str]:
    """In lower case, without accents. An owner keeps its 's, and a comma or a stop is a word."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    plain = re.sub(r"s'(?!\w)", "s's", plain.replace("’", "'").replace("&", " and "))
    return re.findall(r"[^\W\d_]+(?:'s\b)?|[,.:;!?(]", plain)[:_MOST_WORDS]


def singulars(word: str) -> list[str]:
    """The word, and what it may be the plural or the possessive of."""
    word = word.removesuffix("'s")
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"))
    stems = (word.removesuffix(end) + plain for end, plain in endings if word.endswith(end))
    return [word, *(stem for stem in stems if len(stem) > 2 and not word.endswith("ss"))]


def is_listed(word: str, name: str) -> bool:
    return not listed(name).isdisjoint(singulars(word))


def has_listed(words: list[str], name: str) -> bool:
    return any(is_listed(word, name) for word in words)


def is_among(icon: str, name: str) -> bool:
    """Whether a list has the icon, or a word of its name."""
    return not listed(name).isdisjoint([icon, *icon.split("-")])


@cache
def swaps(name: str) -> dict[str, str]:
    """A list of pairs, each written `this:that`."""
    return dict(pair.split(":") for pair in listed(name))


def sex_of(word: str) -> str:
    """`woman`, `man` or `either` for a given name, and otherwise a blank."""
    return next((sex for sex in ("woman", "man", "either") if word in listed(f"{sex}_names")), "")


@cache
def listed(name: str) -> frozenset[str]:
    return frozenset(_lists()[name].split())


def _lists() -> dict[str, str]:
    return resources.art_table("words", "kinds")
