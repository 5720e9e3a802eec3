"""The sign that a look puts in a card's corner for its type."""

from __future__ import annotations

from functools import lru_cache

from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.vocabulary import words_of
from pnp.scope.usual_types import family_of, usual_type


@lru_cache(maxsize=256)
def type_icon(kind: str) -> str:
    """A bundled icon that an English word of the type surely names, or its family's, or a blank."""
    if not kind:
        return ""
    if listed := _listed_icon(*words_of(kind)):
        return listed
    family = family_of(kind)
    return (family != "person" and StandIns().emblem(kind)) or _listed_icon(family)


def _listed_icon(*words: str) -> str:
    return next((usual.icon for usual in map(usual_type, words) if usual and usual.icon), "")
