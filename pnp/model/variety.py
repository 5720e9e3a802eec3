"""A few cards that stand for the rest: on a box, on a cover, in the rules and in a showcase."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import Protocol, TypeVar

from pnp.model.card import Card


class _Shown(Protocol):
    @property
    def component(self) -> str: ...
    @property
    def card(self) -> Card | None: ...


Shown = TypeVar("Shown", bound=_Shown)


def varied(cards: Iterable[Shown], most: int | None = None, *, spread: bool = False) -> list[Shown]:
    """The first of each deck and type, then the second of each, and so on. Namesakes come last.

    With `spread` they are from all through each type, and so change as cards are added.
    """
    kinds: dict[tuple[str, str], dict[str, Shown]] = {}
    namesakes = []
    for one in cards:
        name, kind = (one.card.name, one.card.fields.get("type")) if one.card else ("", "")
        if kinds.setdefault((one.component, str(kind)), {}).setdefault(name, one) is not one:
            namesakes.append(one)
    groups = [list(named.values()) for named in kinds.values()]
    if spread and most and groups:
        groups = [_spaced_first(group, -(-most // len(groups))) for group in groups]
    by_turns = (one for one in chain(*zip_longest(*groups)) if one is not None)
    return [*by_turns, *namesakes][:most]


def _spaced_first(group: Sequence[Shown], count: int) -> list[Shown]:
    spaced = (turn * len(group) // count for turn in range(count))
    return [group[at] for at in dict.fromkeys([*spaced, *range(len(group))])]
