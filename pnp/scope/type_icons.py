"""The sign that a look puts in a card's corner for its type."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.vocabulary import words_of
from pnp.scope.usual_types import family_of, person_icon, usual_type


@lru_cache(maxsize=256)
def type_icon(kind: str) -> str:
    """A bundled icon that an English word of the type surely names, or its family's, or a blank."""
    if not kind:
        return ""
    if listed := _listed_icon(*words_of(kind)):
        return listed
    family = family_of(kind)
    if family != "person":
        return StandIns().emblem(kind) or _listed_icon(family)
    is_other = any(map(usual_type, words_of(kind)[-1:]))  # Water has a person's shade
    return StandIns().emblem(kind) if is_other else person_icon(kind)


def shared_icons(kinds: Iterable[str]) -> set[str]:
    """Those that would not tell these types apart. A Fire Spell and an Ice Spell are one type."""
    nouns: dict[str, set[str]] = {}
    for kind in kinds:
        noun = next((word for word in words_of(kind)[::-1] if usual_type(word)), kind)
        nouns.setdefault(type_icon(kind), set()).add(noun.removesuffix("s"))
    return {icon for icon, own in nouns.items() if len(own) > 1}


def _listed_icon(*words: str) -> str:
    return next((usual.icon for usual in map(usual_type, words) if usual and usual.icon), "")
