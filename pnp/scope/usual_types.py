"""The usual types of card, with their colours and icons, from templates/art/types.toml."""

from __future__ import annotations

import zlib
from functools import cache
from typing import Any, NamedTuple

from pnp import resources
from pnp.art.choosing.standins import kind_of
from pnp.art.choosing.vocabulary import is_listed, singulars, words_of


class UsualType(NamedTuple):
    color: str
    icon: str  # or a blank
    family: str


def usual_type(word: str) -> UsualType | None:
    """For one English word, in lower case."""
    return next(filter(None, map(_listed().get, singulars(word))), None)


def family_of(kind: str) -> str:
    """That of a type's last word if it is listed, or else what the stand-in index takes it for."""
    noun = "".join(words_of(kind)[-1:])
    if usual := usual_type(noun):
        return usual.family
    return "place" if is_listed(noun, "place") else kind_of(kind)


def palette(family: str = "") -> list[str]:
    """The shades of a family, or every colour if it is none."""
    colors = _table()["colors"]
    return [colors[name] for name in _table()["families"].get(family, "").split() or colors]


def picked(choices: list[str], name: str, step: int = 0) -> str:
    """The one that a digest of the name gives, or so many steps after it."""
    return choices[(zlib.crc32(name.encode(errors="replace")) + step) % len(choices)]


@cache
def _listed() -> dict[str, UsualType]:
    table = _table()
    listed: dict[str, UsualType] = {}
    for color, icons in table["types"].items():
        family = next(name for name, shades in table["families"].items() if color in shades.split())
        for icon, words in icons.items():
            usual = UsualType(table["colors"][color], "" if icon == "other" else icon, family)
            listed |= dict.fromkeys(words.split(), usual)
    return listed


def _table() -> dict[str, Any]:
    return resources.art_table("types")
