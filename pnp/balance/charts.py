"""Counts by one field, and one field against another. All are weighted by copies."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean

from pnp.balance.pool import CardPool
from pnp.scope.statistics import Values

_LONGEST_CURVE = 30  # whole numbers; a wider range shows only the values that it has


@dataclass(frozen=True)
class Share:
    """One bar: the cards that have a value. `number` is None for a word."""

    label: str
    number: float | None
    copies: int
    cards: list[int]


@dataclass(frozen=True)
class Tally:
    """`mean` is that of its numbers, and `blank` holds the cards that have no value."""

    field: str
    label: str
    is_numeric: bool
    shares: list[Share]
    blank: Share
    mean: float | None


@dataclass(frozen=True)
class Cluster:
    """One point: the cards that have two values, each given by its place among the shares."""

    x: int
    y: int
    copies: int
    cards: list[int]


@dataclass(frozen=True)
class Comparison:
    """`means` has the mean of y's numbers for each share of x."""

    x: Tally
    y: Tally
    clusters: list[Cluster]
    means: list[float | None]


def tally(pool: CardPool, field: str) -> Tally:
    """Raises Problem."""
    return _tally(pool.values(field), field, pool.label(field))


def keyword_tally(pool: CardPool) -> Tally:
    """A card counts once for each keyword that it has."""
    return _tally(pool.keywords, "", "Keywords")


def curve(pool: CardPool, field: str) -> Tally:
    """With an empty bar for each whole number that is missing, so that a gap shows."""
    found = tally(pool, field)
    numbered = {share.number: share for share in found.shares if share.number is not None}
    if not numbered or any(n % 1 for n in numbered):
        return found
    low, high = int(min(numbered)), int(max(numbered))
    if high - low <= _LONGEST_CURVE:
        every = (numbered.get(n) or Share(str(n), n, 0, []) for n in range(low, high + 1))
        found.shares[: len(numbered)] = every
    return found


def compare(pool: CardPool, x: str, y: str) -> Comparison:
    """A card that is blank in either field is in no cluster. Raises Problem."""
    across, up = tally(pool, x), tally(pool, y)
    heights: dict[int, list[int]] = defaultdict(list)
    for at, share in enumerate(up.shares):
        for card in share.cards:
            heights[card].append(at)
    clusters, means = [], []
    for column, share in enumerate(across.shares):
        rows: dict[int, list[int]] = defaultdict(list)
        for card in share.cards:
            for row in heights[card]:
                rows[row].append(card)
        own = [
            Cluster(column, at, pool.values(x).copies(rows[at]), rows[at]) for at in sorted(rows)
        ]
        means.append(_mean([(up.shares[one.y].number, one.copies) for one in own]))
        clusters += own
    return Comparison(across, up, clusters, means)


def _tally(values: Values, field: str, label: str) -> Tally:
    shares = [
        Share(text, number, values.copies(places), list(dict.fromkeys(places)))
        for text, number, places in values.groups
    ]
    blank = Share("(blank)", None, values.copies(values.blanks), values.blanks)
    mean = _mean([(share.number, share.copies) for share in shares]) if values.is_numeric else None
    return Tally(field, label, values.is_numeric, shares, blank, mean)


def _mean(weighted: list[tuple[float | None, int]]) -> float | None:
    numbers = [(number, copies) for number, copies in weighted if number is not None]
    return fmean([n for n, _ in numbers], [copies for _, copies in numbers]) if numbers else None
