"""The sign that a look puts in a card's corner for its type."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.art.choosing.standins import StandIns
from pnp.art.choosing.vocabulary import singulars, words_of
from pnp.scope.usual_types import family_of, usual_type

ORNAMENTS = ("flower-emblem", "fleur-de-lys", "diamonds", "clubs")  # which say nothing of a type


def type_icons(kinds: Sequence[str]) -> dict[str, str]:
    """A bundled icon for each of a deck's types, and none twice; or none, if no type is English.

    It is one that the type's last word surely names, or else an ornament while those last.
    """
    given: dict[str, str] = {}
    for kind in kinds if any(map(family_of, kinds)) else ():
        fitting = (_named_icon(kind), *ORNAMENTS)
        given[kind] = next((one for one in fitting if one and one not in given.values()), "")
    return given


def _named_icon(kind: str) -> str:
    noun = "".join(words_of(kind)[-1:])
    if (usual := usual_type(noun)) and usual.icon:
        return usual.icon
    icon = StandIns().emblem(noun)
    if {*icon.split("-")} & {*singulars(noun)}:  # a Camel's is a camel, and a Pest's is no rat
        return icon
    return "person" if not usual and family_of(kind) == "person" else ""
