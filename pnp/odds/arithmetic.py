"""Combines and compares the outcomes of separate rolls."""

import operator
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import prod

from pnp.odds.counting import Ways
from pnp.odds.refusals import MAX_DIGITS, Budget, invalid, too_large

_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
    "%": operator.mod,
    "and": operator.and_,
    "or": operator.or_,
    "min": min,
    "max": max,
}


def apply(function: Callable[[int], int], ways: Ways, budget: Budget) -> Ways:
    budget.spend(len(ways))
    result: Ways = defaultdict(int)
    for outcome, n in ways.items():
        result[int(function(outcome))] += n
    return dict(result)


def combine(sign: str, left: Ways, right: Ways, budget: Budget) -> Ways:
    if sign in ("//", "%") and 0 in right:
        raise invalid("This can divide by zero.", "Divide by max(1, …) instead.")
    budget.spend(len(left) * len(right), sum(left.values()) * sum(right.values()))
    operation = _OPERATIONS[sign]
    result: Ways = defaultdict(int)
    for a, a_ways in left.items():
        for b, b_ways in right.items():
            result[operation(a, b)] += a_ways * b_ways
    if max(map(abs, result)) >= 10**MAX_DIGITS:
        raise too_large(f"An outcome has more than {MAX_DIGITS} digits.", "Use smaller numbers.")
    return dict(result)


def compare(signs: Sequence[str], operands: Sequence[Ways], budget: Budget) -> Ways:
    """1 where every link holds. In `a <= b <= c`, both links see the same roll of b."""
    all_ways = prod(sum(operand.values()) for operand in operands)
    budget.spend(3 * sum(map(len, operands)), all_ways)
    holding = operands[0]
    for sign, right in zip(signs, operands[1:], strict=True):
        holding = _link(holding, sign, right)
    return truth(sum(holding.values()), all_ways)


def truth(true_ways: int, all_ways: int) -> Ways:
    return {outcome: n for outcome, n in enumerate((all_ways - true_ways, true_ways)) if n}


def _link(left: Ways, sign: str, right: Ways) -> Ways:
    """For each outcome on the right, the ways to roll it with the comparison holding."""
    outcomes = sorted(left)
    running = [0, *accumulate(left[outcome] for outcome in outcomes)]
    result = {}
    for outcome, n in right.items():
        below = running[bisect_left(outcomes, outcome)]
        above = running[-1] - running[bisect_right(outcomes, outcome)]
        level = left.get(outcome, 0)
        if sign == "!=":
            result[outcome] = n * (below + above)
        else:
            result[outcome] = n * (
                below * ("<" in sign) + level * ("=" in sign) + above * (">" in sign)
            )
    return result
