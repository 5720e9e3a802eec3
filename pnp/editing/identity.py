"""Keys that stay with a row or a box while its file changes, here or in another program."""

from __future__ import annotations

import json
import secrets
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import groupby

from pnp.editing.history import EditHistory
from pnp.storage.files import digest

Item = Mapping[str, str]  # a row's filled cells by their columns, or a box's properties

_LONGEST_RUN = 50  # of changed items in a row, among which a renamed one is looked for
_GONE_KEPT = 2000


class Keys:
    """Each list has a name of its own. The keys outlive a restart."""

    def __init__(self, history: EditHistory) -> None:
        self._history = history

    def of(self, name: str, items: Sequence[Item], naming: Sequence[str]) -> list[str]:
        """The keys of the list as it is now. `naming` are the entries that name an item."""
        version = _version(name, items)
        keys: list[str] | None = self._history.recall("keys", version)
        if keys is not None and self._history.recall("version", name) == version:
            return keys
        if keys is None:
            last = self._history.recall("items", name) or {"here": {}, "gone": {}}
            old_keys = list(last["here"])
            pairs = matched(list(last["here"].values()), items, naming)
            # What was cut in one save and pasted in the next, or read half written, comes back.
            gone = {_content(item): key for key, item in last["gone"].items()}
            keys = [
                old_keys[pairs[n]] if n in pairs else gone.pop(_content(item), secrets.token_hex(5))
                for n, item in enumerate(items)
            ]
        self.assign(name, items, keys)
        return keys

    def assign(self, name: str, items: Sequence[Item], keys: Sequence[str]) -> None:
        """For a list that was just changed here, where nothing need be guessed."""
        last = self._history.recall("items", name) or {"here": {}, "gone": {}}
        here = dict(zip(keys, items, strict=True))
        gone = [pair for pair in (last["gone"] | last["here"]).items() if pair[0] not in here]
        kept = dict(gone[-max(_GONE_KEPT, len(last["here"])) :])
        self._history.remember("keys", version := _version(name, items), list(keys))
        self._history.remember("items", name, {"here": here, "gone": kept})
        self._history.remember("version", name, version)


def matched(old: Sequence[Item], new: Sequence[Item], naming: Sequence[str]) -> dict[int, int]:
    """The old index of each new item that is plainly an old one. In doubt, it is none."""
    shared = {key for item in old for key in item} & {key for item in new for key in item}
    old, new = (
        [{key: item[key] for key in item if key in shared} for item in some] for some in (old, new)
    )
    pairs: dict[int, int] = {}
    for olds, news in (
        (range(len(old)), range(len(new))),
        (range(len(old))[::-1], range(len(new))[::-1]),
    ):
        taken = set(pairs.values())
        for was, now in zip(olds, news, strict=False):  # the unchanged start, and the end
            if now in pairs or was in taken or old[was] != new[now]:
                break
            pairs[now] = was

    def alike(by: Callable[[Item], Hashable]) -> Iterator[tuple[list[int], list[int]]]:
        groups: dict[Hashable, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (items, done) in enumerate(((old, set(pairs.values())), (new, set(pairs)))):
            for index, item in enumerate(items):
                if index not in done and (value := by(item)) is not None:
                    groups[value][side].append(index)
        return iter(groups.values())

    for were, are in alike(_content):
        pairs.update(zip(are, were, strict=False))
    for entry in naming:
        for were, are in alike(lambda item: item.get(entry)):  # noqa: B023 - used at once
            if len(were) == len(are) == 1:
                pairs[are[0]] = were[0]
    return pairs | dict(_changed_in_place(old, new, pairs))


def _changed_in_place(
    old: Sequence[Item], new: Sequence[Item], pairs: Mapping[int, int]
) -> Iterator[tuple[int, int]]:
    """Those that follow the same item as before, and differ from what they were in one entry."""

    def is_near(now: int, was: int) -> bool:
        one, other = new[now], old[was]
        return sum(one.get(key) != other.get(key) for key in {*one, *other}) == 1

    taken = set(pairs.values())
    were_after = {run[0] - 1: run for run in _runs(n for n in range(len(old)) if n not in taken)}
    for are in _runs(n for n in range(len(new)) if n not in pairs):
        were = were_after.get(pairs.get(are[0] - 1, -1), [])
        if max(len(are), len(were)) <= _LONGEST_RUN:
            near = [(now, was) for now in are for was in were if is_near(now, was)]
            if len({now for now, _ in near}) == len({was for _, was in near}) == len(near):
                yield from near
                continue
        if len(are) == len(were):
            yield from (pair for pair in zip(are, were, strict=True) if is_near(*pair))


def _runs(numbers: Iterable[int]) -> Iterator[list[int]]:
    for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        yield [number for _, number in run]


def _content(item: Item) -> Hashable:
    return frozenset(item.items())


def _version(name: str, items: Sequence[Item]) -> str:
    return digest(json.dumps([name, items]))
