"""Several measures of one hand or roll, counted together.

Cards that no measure tells apart are one kind. The kinds are visited in turn, deciding how many of
each come among the first cards and how many among the later ones.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate, pairwise
from math import comb

from pnp.odds.pools import Pool, Source
from pnp.odds.refusals import Budget

Numbers = tuple[int, ...]
_Tally = int | Numbers  # a sum so far, or the cards so far by their places in the source


@dataclass(frozen=True)
class Measure:
    """A number that the first `pool.size` cards of the shuffle, or dice of the roll, decide."""

    pool: Pool
    marks: Numbers  # for each of the source's items: its score, or the place of one that is alike
    pattern: Callable[[Pool], int] | None = None  # without one, it is the sum of the scores


def joint(measures: Sequence[Measure], budget: Budget) -> dict[Numbers, int]:
    """The ways to each set of values that the measures can have together."""
    source, replaced = measures[0].pool.source, measures[0].pool.replaced
    sizes = sorted({measure.pool.size for measure in measures})
    stages = [sizes.index(measure.pool.size) for measure in measures]
    kinds: Counter[Numbers] = Counter()
    for place, (_, copies) in enumerate(source.items):
        kinds[tuple(measure.marks[place] for measure in measures)] += copies
    places = tuple(end - start for start, end in pairwise([0, *sizes]))
    nothing: tuple[_Tally, ...] = tuple(() if measure.pattern else 0 for measure in measures)
    steps = 4 + sum(2 + m.pool.size // 10 if m.pattern else 1 for m in measures) + sizes[-1] // 20
    states, later = {(places, nothing): 1}, source.size
    for marks, copies in kinds.items():
        later -= copies
        following: dict[tuple[Numbers, tuple[_Tally, ...]], int] = defaultdict(int)
        for (left, tallies), ways in states.items():
            fewest = max(sum(left) - later, 0) if not (replaced and later) else 0
            for taken, ways_here in _shares(left, copies, fewest, replaced):
                budget.spend(steps, ways * ways_here)
                held = list(accumulate(taken))
                after = tuple(
                    _added(tally, mark, held[stage])
                    for tally, mark, stage in zip(tallies, marks, stages, strict=True)
                )
                rest = tuple(free - n for free, n in zip(left, taken, strict=True))
                following[rest, after] += ways * ways_here
        states = following

    @cache
    def value(index: int, tally: _Tally) -> int:
        pool, pattern = measures[index].pool, measures[index].pattern
        if isinstance(tally, int):
            return tally
        assert pattern
        budget.spend(40)
        # A deck of just these cards, all drawn. The others stay, with no copies, as known values.
        counts = Counter(tally)
        items = tuple((source.items[p][0], counts[p]) for p in {*measures[index].marks})
        return pattern(
            replace(pool, source=Source(source.name, items, source.noun), replaced=False)
        )

    result: dict[Numbers, int] = defaultdict(int)
    for (_, tallies), ways in states.items():
        result[tuple(value(*one) for one in enumerate(tallies))] += ways
    return result


def _added(tally: _Tally, mark: int, count: int) -> _Tally:
    return (
        tally + mark * count if isinstance(tally, int) else tuple(sorted(tally + (mark,) * count))
    )


def _shares(
    left: Numbers, copies: int, fewest: int, replaced: bool
) -> Iterator[tuple[Numbers, int]]:
    """How many of one kind can fill each stage's free places, `fewest` in all, and in what ways."""
    if not left:
        yield (), 1
        return
    free, rest = left[0], left[1:]
    for n in range(max(fewest - sum(rest), 0), (free if replaced else min(free, copies)) + 1):
        ways = comb(free, n) * copies**n if replaced else comb(copies, n)
        for taken, onward in _shares(
            rest, copies if replaced else copies - n, fewest - n, replaced
        ):
            yield (n, *taken), ways * onward
