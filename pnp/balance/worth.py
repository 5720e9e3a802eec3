"""What each card is worth beside what it costs: by the designer's formula, or by a plain fit."""

from __future__ import annotations

from dataclasses import dataclass, field
from statistics import fmean
from typing import Literal

from pnp.balance.pool import CardPool
from pnp.diagnostics import plural
from pnp.scope.statistics import Values, number_in

WORTH = "worth"
_SPARE_CARDS = 3  # beyond one for each number; a fit passes near all of fewer, and says nothing
_DIGITS = 6


@dataclass(frozen=True)
class Rating:
    """`gap` is its worth less its cost or, in a deck with no cost, less the mean worth."""

    card: int
    cost: float | None
    worth: float
    gap: float


@dataclass(frozen=True)
class Worth:
    """`ratings` has the furthest first. `about` says how they were found, or why there are none.

    `column` is the one that holds the worth, and a fit has none. `explained` is a fit's R².
    """

    basis: Literal["formula", "column", "fit", "none"]
    about: str
    cost: str
    column: str = ""
    formula: str = ""
    explained: float | None = None
    ratings: list[Rating] = field(default_factory=list)
    left_out: list[int] = field(default_factory=list)


def worth_column(pool: CardPool) -> str:
    """The computed column that is called `worth`, or ends so; or else ""."""
    named = (key for key in pool.formulas if key.lower().rpartition("_")[2] == WORTH)
    return min(named, key=len, default="")


def worth(pool: CardPool, cost: str = "", column: str = "") -> Worth:
    """By default, the cards' usual cost and the computed worth. Raises Problem."""
    cost, column = cost or pool.usual("cost"), column or worth_column(pool)
    if column and pool.cards:
        return _by_column(pool, cost, column)
    if not cost:
        return Worth("none", "These cards have no cost, so there is nothing to fit.", cost)
    return _by_fit(pool, cost)


def _by_column(pool: CardPool, cost: str, column: str) -> Worth:
    worths, costs = _numbers(pool.values(column)), _numbers(pool.values(cost)) if cost else {}
    if costs:
        rated = [
            _rating(at, costs[at], one, costs[at]) for at, one in worths.items() if at in costs
        ]
    else:
        mean = fmean(worths.values() or [0])
        rated = [_rating(at, None, one, mean) for at, one in worths.items()]
    formula = pool.formulas.get(column, "")
    source = "Your formula" if formula else f"The column {pool.label(column)}"
    about = f"{source}, against {pool.label(cost) if costs else 'its mean'}."
    about += "" if rated else " No card has a number there."
    basis: Literal["formula", "column"] = "formula" if formula else "column"
    return Worth(basis, about, cost if costs else "", column, formula, None, *_sorted(pool, rated))


def _by_fit(pool: CardPool, cost: str) -> Worth:
    """Each distinct card counts once, and a blank as 0.

    A card is left out if it has a word in place of one of the numbers, or none of them.
    """
    import numpy as np

    costs, label = _numbers(pool.values(cost)), pool.label(cost)
    others = {
        name: _numbers(values)
        for name, values in pool.fields.items()
        if name != cost and pool.prints(name) and values.is_numeric
        if all(len(held) < 2 for held in values.held)
    }
    places = [
        at
        for at in costs
        if any(at in numbers for numbers in others.values())
        and all(at in numbers or not pool.fields[key].held[at] for key, numbers in others.items())
    ]
    names, table = [], np.ones((len(places), 1))
    for name, numbers in others.items() if places else ():
        wider = np.column_stack([table, [float(numbers.get(at, 0)) for at in places]])
        if np.linalg.matrix_rank(wider) == wider.shape[1]:  # else it repeats what the others say
            names.append(name)
            table = wider
    paid = np.array([float(costs[at]) for at in places])
    if not names or len(set(paid)) < 2:
        return Worth("none", f"No other number varies with {label}, so there is no fit.", cost)
    if len(places) < len(names) + _SPARE_CARDS:
        few = f"{plural(len(places), 'card')} are too few to fit {plural(len(names), 'number')}."
        return Worth("none", few, cost)
    weights = np.linalg.lstsq(table, paid, rcond=None)[0]
    fitted = table @ weights
    explained = round(float(1 - np.var(paid - fitted) / np.var(paid)), _DIGITS)
    rated = [
        _rating(at, costs[at], float(one), costs[at])
        for at, one in zip(places, fitted, strict=True)
    ]
    about = (
        f"A plain least-squares fit of {label} to the other numbers of {len(places)} cards. "
        f"It explains {explained:z.0%} of the differences, and knows nothing of their text."
    )
    formula = _written(dict(zip(["", *names], map(float, weights), strict=True)))
    if len(places) < len(costs):  # as a formula, it would give the others its constant
        formula += f" if {' or '.join(f'{_spelt(name)} is number' for name in names)}"
    return Worth("fit", about, cost, "", formula, explained, *_sorted(pool, rated))


def _numbers(values: Values) -> dict[int, float]:
    """By the places of the cards that have just one number there."""
    single = ((at, number_in(held[0])) for at, held in enumerate(values.held) if len(held) == 1)
    return {at: number for at, number in single if number is not None}


def _rating(card: int, cost: float | None, worth: float, expected: float) -> Rating:
    return Rating(card, cost, round(worth, _DIGITS), round(worth - expected, _DIGITS) + 0)


def _sorted(pool: CardPool, rated: list[Rating]) -> tuple[list[Rating], list[int]]:
    """The ratings, and the cards that have none."""
    known = {one.card for one in rated}
    left_out = [at for at in range(len(pool.cards)) if at not in known]
    return sorted(rated, key=lambda one: -abs(one.gap)), left_out


def _written(weights: dict[str, float]) -> str:
    """As a formula that `computed:` takes. The weight of "" is the constant."""
    terms = []
    for name in (*filter(None, weights), ""):
        weight = weights[name]
        size = f"{abs(weight):.2f}" if abs(weight) >= 0.1 or not name else f"{abs(weight):.2g}"
        if round(weight, 9) and float(size):
            term = f"{float(size):.15g}" + (f" * {_spelt(name)}" if name else "")
            terms.append(f"{'-' if weight < 0 else '+'} {term}")
    return " ".join(terms).removeprefix("+ ") or "0"


def _spelt(field: str) -> str:
    return field if all(map(str.isidentifier, field.split("."))) else f"card[{field!r}]"
