"""Whether what an icon shows belongs on a table, in a room or out of doors."""

from __future__ import annotations

from functools import cache

from pnp import resources
from pnp.art.choosing.vocabulary import listed
from pnp.art.subjects.colorings import coloring, drawn_icons


def is_small(icon: str) -> bool:
    """Whether it would stand on a table as it is drawn. A sword or a key would topple."""
    stands = _is(icon, "small") and not _is(icon, "weightless")
    return stands and coloring(icon).pose in ("o", "s") and not is_outdoor(icon)


def is_loose(icon: str) -> bool:
    """Whether it is a thing that one could pick up."""
    if not icon:
        return False
    own = coloring(icon)
    is_thing = own.pose == "o" and own.is_picture and not _is(icon, "weightless")
    return (is_thing and not is_outdoor(icon)) or is_small(icon)


def is_homely(icon: str) -> bool:
    """Whether it may be in any room."""
    return is_loose(icon) or _is(icon, "homely")


def is_outdoor(icon: str) -> bool:
    """Whether it is a building, a vehicle, a landscape or weather."""
    has_ground = icon in drawn_icons() and drawn_icons()[icon].file in ("places", "scenes")
    return (has_ground or _is(icon, "outdoor")) and not _is(icon, "homely")


def is_stormy(icon: str) -> bool:
    """Whether it would look wrong in fair weather."""
    return _is(icon, "stormy")


def _is(icon: str, size: str) -> bool:
    return not _lists()[size].isdisjoint([icon, *icon.split("-")])


@cache
def _lists() -> dict[str, frozenset[str]]:
    lists = {size: frozenset(words.split()) for size, words in resources.art_table("sizes").items()}
    return lists | {"outdoor": lists["outdoor"] | listed("place_icons") | listed("vehicle_icons")}
