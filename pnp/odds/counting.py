"""Counts the ways in which a pool can fall, without listing them.

The distinct values are visited in turn, deciding how many of the pool show each.
Falls that agree on all that the question needs to remember are counted together.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import comb
from typing import TypeVar

from pnp.odds.pools import Pool
from pnp.odds.refusals import Budget

Ways = dict[int, int]  # outcome -> its number of equally likely ways, never 0
Value = TypeVar("Value")
State = TypeVar("State", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Settled:
    """An answer that neither more of this value nor any later value can change."""

    outcome: int


def total(pool: Pool, scores: Mapping[int, int], budget: Budget) -> Ways:
    """The sum of the pool; `scores` gives the number of faces or cards with each score."""
    if pool.size == 1:
        return dict(scores)
    if pool.replaced and max(scores) - min(scores) <= 20 * len(scores):
        return _power(scores, pool.size, budget)
    return _walk(pool, scores.items(), 0, lambda sum_, score, n: sum_ + score * n, int, budget)


def keep(pool: Pool, count: int, highest: bool, budget: Budget) -> Ways:
    def step(state: tuple[int, int], score: int, n: int) -> tuple[int, int] | Settled:
        wanted, sum_ = state
        return Settled(sum_ + score * wanted) if n >= wanted else (wanted - n, sum_ + score * n)

    scores = sorted(pool.scores().items(), reverse=highest)
    return _walk(pool, scores, (count, 0), step, lambda state: state[1], budget)


def straight(pool: Pool, length: int, budget: Budget) -> Ways:
    """1 where the pool holds `length` consecutive numbers."""
    numbers = pool.numbers()

    def step(run: int, number: int | None, n: int) -> int | Settled:
        if not n or number is None:
            return 0
        if run + 1 >= length:
            return Settled(1)
        return run + 1 if number + 1 in numbers else 0

    rising = sorted(numbers.items(), key=lambda pair: (pair[0] is None, pair[0]))
    return _walk(pool, rising, 0, step, lambda _: 0, budget)


def of_a_kind(pool: Pool, sizes: Sequence[int], budget: Budget) -> Ways:
    """1 where the pool holds a set of each size, every set of a different value."""

    def step(wanted: tuple[int, ...], value: object, n: int) -> tuple[int, ...] | Settled:
        if value is None or n < wanted[-1]:
            return wanted
        # Filling the largest set that fits never spoils a later choice.
        place = next(i for i, size in enumerate(wanted) if size <= n)
        return wanted[:place] + wanted[place + 1 :] or Settled(1)

    start = tuple(sorted(sizes, reverse=True))
    return _walk(pool, pool.values().items(), start, step, lambda _: 0, budget)


def repeats(pool: Pool, times: int, budget: Budget) -> Ways:
    """The number of values that come up at least `times` times."""

    def step(found: int, value: object, n: int) -> int:
        return found + (value is not None and n >= times)

    return _walk(pool, pool.values().items(), 0, step, int, budget)


def _power(scores: Mapping[int, int], dice: int, budget: Budget) -> Ways:
    """The die's polynomial to the power `dice`, by J. C. P. Miller's recurrence."""
    low = min(scores)
    span = (max(scores) - low) * dice
    budget.spend((span + 1) * len(scores), sum(scores.values()) ** dice)
    terms = [(score - low, faces) for score, faces in scores.items() if score != low]
    ways = [scores[low] ** dice]
    for k in range(1, span + 1):
        above = sum(((dice + 1) * i - k) * faces * ways[k - i] for i, faces in terms if i <= k)
        ways.append(above // (k * scores[low]))
    return {low * dice + k: n for k, n in enumerate(ways) if n}


def _falls(pool: Pool, among: int, taken: int) -> int:
    return int(among**taken) if pool.replaced else comb(among, taken)


def _shares(pool: Pool, left: int, copies: int, later: int) -> list[tuple[int, int, int]]:
    """Each number of the `left` places that one value can fill, rising.

    With it go the ways to fill that many, and the ways to finish the pool with that many or more.
    """
    if pool.replaced:
        least, most = (0 if later else left), left
    else:
        least, most = max(0, left - later), min(left, copies)
    shares, onward = [], 0
    for n in range(most, least - 1, -1):
        ways = _falls(pool, copies, n) * (comb(left, n) if pool.replaced else 1)
        onward += ways * _falls(pool, later, left - n)
        shares.append((n, ways, onward))
    return shares[::-1]


def _walk(
    pool: Pool,
    values: Iterable[tuple[Value, int]],
    start: State,
    step: Callable[[State, Value, int], State | Settled],
    finish: Callable[[State], int],
    budget: Budget,
) -> Ways:
    later = pool.source.size
    all_falls = _falls(pool, later, pool.size)
    budget.spend(1, all_falls)
    result: Ways = defaultdict(int)
    states = {pool.size: {start: 1}}  # by the number of places left to fill
    for value, copies in values:
        later -= copies
        following: dict[int, dict[State, int]] = defaultdict(lambda: defaultdict(int))
        for left, reached in states.items():
            shares = _shares(pool, left, copies, later)
            budget.spend((5 + left // 15) * len(shares), all_falls)
            for state, ways in reached.items():
                steps = 2
                for n, ways_here, onward in shares:
                    steps += 1
                    after = step(state, value, n)
                    if isinstance(after, Settled):
                        result[after.outcome] += ways * onward
                        break
                    following[left - n][after] += ways * ways_here
                budget.spend(steps, all_falls)
        states = following
    for state, ways in states.get(0, {}).items():
        result[finish(state)] += ways
    return dict(result)
