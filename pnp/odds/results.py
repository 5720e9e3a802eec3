"""The answers: a chance, or a distribution of outcomes."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from pnp.diagnostics import suggest
from pnp.odds.refusals import invalid

Outcome = int | str


class Chance(Fraction):
    """An exact probability."""

    __slots__ = ()

    @property
    def percent(self) -> str:
        """Such as "41.7%". Only the impossible is "0%", and only the certain "100%"."""
        if self.denominator == 1:
            return f"{self.numerator * 100}%"
        margin = min(self, 1 - self) * 100
        for places in range(1, 5):
            scale = 10**places
            if margin * scale >= 1:
                whole, part = divmod(int(self * 100 * scale + Fraction(1, 2)), scale)
                return f"{whole}.{part:0{places}}%"
        return "<0.0001%" if self * 2 < 1 else ">99.9999%"


class Distribution(Mapping[Outcome, Chance]):
    """Every possible outcome with its chance: numbers rising, then words as first met."""

    def __init__(self, ways: Mapping[Outcome, int]) -> None:
        total = sum(ways.values())
        order: list[Outcome] = [*sorted(key for key in ways if isinstance(key, int))]
        order += [key for key in ways if isinstance(key, str)]
        self.outcomes = {key: Chance(ways[key], total) for key in order}
        self._words = [key for key in order if isinstance(key, str)]
        self._mean = Fraction(sum(k * n for k, n in ways.items() if isinstance(k, int)), total)

    @property
    def is_numeric(self) -> bool:
        return not self._words

    @property
    def mean(self) -> Fraction:
        if self._words:
            raise invalid(f'There is no mean: the outcome "{self._words[0]}" is not a number.')
        return self._mean

    def __getitem__(self, outcome: Outcome) -> Chance:
        """A number that cannot come up has no chance; an unknown word is a slip."""
        if isinstance(outcome, str) and outcome not in self.outcomes:
            raise invalid(f'"{outcome}" is not an outcome.', suggest(outcome, self._words))
        return self.outcomes.get(outcome, Chance(0))

    def __contains__(self, outcome: object) -> bool:
        return outcome in self.outcomes

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self.outcomes)

    def __len__(self) -> int:
        return len(self.outcomes)

    def __str__(self) -> str:
        return ", ".join(f"{outcome}: {chance}" for outcome, chance in self.items())

    def __repr__(self) -> str:
        return f"Distribution({self})"
