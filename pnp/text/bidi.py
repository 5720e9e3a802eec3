"""The Unicode bidirectional algorithm (UAX #9), for a paragraph with no explicit embeddings.

The names of classes and rules are the standard's. Odd levels run right to left.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

_SIDES = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # as neutrals see their neighbours
_RAISED = ({"L": 0, "R": 1, "EN": 2, "AN": 2}, {"L": 2, "R": 1, "EN": 2, "AN": 2})


def base_level(text: str, otherwise: int = 0) -> int:
    """1 if the first letter reads from right to left, and 0 if from left to right."""
    strong = (kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL"))
    return next((int(kind != "L") for kind in strong), otherwise)


def levels(text: str, base: int) -> list[int]:
    """The level of each character."""
    classes = [unicodedata.bidirectional(character) or "L" for character in text]
    kept = [at for at, kind in enumerate(classes) if kind != "BN"]
    edge = "LR"[base]
    kinds = _resolve_weak([classes[at] for at in kept], edge)
    for pair, side in _bracket_sides("".join(text[at] for at in kept), kinds, edge):
        for at in pair:
            kinds[at] = side
            while (at := at + 1) < len(kept) and classes[kept[at]] == "NSM":
                kinds[at] = side
    for start, end in _stretches([kind not in _SIDES for kind in kinds]):  # N1, N2
        before = _SIDES[kinds[start - 1]] if start else edge
        after = _SIDES[kinds[end]] if end < len(kinds) else edge
        kinds[start:end] = [before if before == after else edge] * (end - start)
    resolved = {at: _RAISED[base][kind] for at, kind in zip(kept, kinds, strict=True)}
    level = base
    return [level := resolved.get(at, level) for at in range(len(text))]


def visual_order(run_levels: Sequence[int]) -> list[int]:
    """The indexes of one line's runs, from left to right."""
    order = list(range(len(run_levels)))
    for level in range(max(run_levels, default=0), 0, -1):
        for start, end in _stretches([own >= level for own in run_levels]):
            order[start:end] = reversed(order[start:end])
    return order


def _resolve_weak(kinds: list[str], edge: str) -> list[str]:
    strong = previous = edge
    for at, kind in enumerate(kinds):  # W1 to W3
        previous = kind = previous if kind == "NSM" else kind
        strong = kind if kind in ("L", "R", "AL") else strong
        kinds[at] = "AN" if (kind, strong) == ("EN", "AL") else "R" if kind == "AL" else kind
    for at in range(1, len(kinds) - 1):  # W4
        joins = (kinds[at], kinds[at - 1]) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN"))
        if joins and kinds[at - 1] == kinds[at + 1]:
            kinds[at] = kinds[at - 1]
    for start, end in _stretches([kind == "ET" for kind in kinds]):  # W5
        if "EN" in kinds[max(start - 1, 0) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    strong = edge
    for at, kind in enumerate(kinds):  # W7
        strong = kind if kind in ("L", "R") else strong
        kinds[at] = "L" if (kind, strong) == ("EN", "L") else kind
    return kinds


def _bracket_sides(text: str, kinds: list[str], edge: str) -> Iterator[tuple[tuple[int, int], str]]:
    """Rule N0. Each answer must be put into `kinds` before the next is asked for."""
    for start, end in _bracket_pairs(text):
        inside = {_SIDES[kind] for kind in kinds[start + 1 : end] if kind in _SIDES}
        if edge in inside:
            yield (start, end), edge
        elif inside:
            before = (_SIDES[kinds[at]] for at in reversed(range(start)) if kinds[at] in _SIDES)
            yield (start, end), next(before, edge)


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    from fontTools.unicodedata import mirrored

    pairs, opened = [], list[tuple[int, int]]()
    for at, character in enumerate(text):
        category = unicodedata.category(character)
        if category == "Ps" and (closer := mirrored(ord(character))):
            if len(opened) == 63:  # the standard's limit
                break
            opened.append((closer, at))
        elif category == "Pe":
            for depth in reversed(range(len(opened))):
                if opened[depth][0] == ord(character):
                    pairs.append((opened[depth][1], at))
                    del opened[depth:]
                    break
    return sorted(pairs)


def _stretches(flags: list[bool]) -> Iterator[tuple[int, int]]:
    """The start and end of each stretch of true flags."""
    start = 0
    for flag, group in groupby(flags):
        end = start + len(list(group))
        if flag:
            yield start, end
        start = end
