"""The sign that a look puts in a card's corner for its type."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.art.choosing.standins import StandIns, kind_of
from pnp.art.choosing.vocabulary import words_of
from pnp.scope.usual_types import family_of, spare_icons, usual_type


def type_icons(kinds: Iterable[str]) -> dict[str, str]:
    """A bundled icon for each of a deck's types, and none twice. A word unknown has a blank.

    It is one that an English word of the type surely names, or else one of its family's.
    """
    own = {kind: _named_icon(kind) for kind in kinds}
    given: dict[str, str] = {}
    for kind, icon in own.items():
        spares = (one for one in spare_icons(family_of(kind)) if one not in own.values())
        given[kind] = next(
            (one for one in (icon, *spares) if one and one not in given.values()), ""
        )
    return given


def _named_icon(kind: str) -> str:
    listed = (usual.icon for usual in map(usual_type, words_of(kind)) if usual and usual.icon)
    return next(listed, "") or ("" if kind_of(kind) == "person" else StandIns().emblem(kind))
