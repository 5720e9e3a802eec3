"""Tests that pick out faces or cards: `6`, `"skull"`, `cost >= 3 and type = "Spell"`."""

import operator
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from pnp.odds.pools import Source, choices, plain
from pnp.odds.refusals import Budget, invalid
from pnp.odds.syntax import COMPARISONS, Chain, Constant, Listed, Name, Node, Prefix

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_TRUTHS: dict[Node, Node] = {Name("true"): Constant(True), Name("false"): Constant(False)}
_HINT = 'A test looks like type="Spell", cost >= 3 or value in [5, 6]. Words need quotation marks.'


class Selection:
    def __init__(self, source: Source, field: str | None, budget: Budget) -> None:
        """A test that names no field looks at `field`, or else at what a face shows."""
        self.source = source
        self.budget = budget
        self.everything = set(range(len(source.items)))
        shown = ("value", "text", "icon") if source.noun == "face" else ("name", "id")
        self.keys = (field,) if field else shown

    def passing(self, tests: Sequence[Node]) -> Source:
        """The faces or cards that pass every test."""
        chosen = sorted(self.places(tests))
        return Source(
            self.source.name, tuple(self.source.items[i] for i in chosen), self.source.noun
        )

    def places(self, tests: Sequence[Node]) -> set[int]:
        return self.everything.intersection(*map(self._select, tests))

    def _select(self, test: Node) -> set[int]:
        match test:
            case Constant() | Listed():
                return self._compare(self.keys, "in" if isinstance(test, Listed) else "==", test)
            case Prefix("not", operand):
                return self.everything - self._select(operand)
            case Chain(("and", *_), operands):
                return self.everything.intersection(*map(self._select, operands))
            case Chain(("or", *_), operands):
                return set().union(*map(self._select, operands))
            case Chain(signs, operands) if signs[0] in COMPARISONS:
                links = zip(signs, pairwise(operands), strict=True)
                return self.everything.intersection(*(self._link(s, *pair) for s, pair in links))
        raise invalid(f"This is not a test for a {self.source.noun}.", _HINT)

    def _link(self, sign: str, left: Node, right: Node) -> set[int]:
        if isinstance(left, Constant):
            left, right = right, left
            sign = "==" if sign == "in" else _MIRRORED.get(sign, sign)
        if not isinstance(left, Name):
            raise invalid("A test must name a field.", _HINT)
        return self._compare((self.source.field(left.name),), sign, _TRUTHS.get(right, right))

    def _compare(self, keys: Sequence[str], sign: str, right: Node) -> set[int]:
        match right:
            case Listed(values) if sign == "in":
                return set().union(*(self._equal(keys, value) for value in values))
            case Constant(value) if sign == "==":
                return self._equal(keys, value)
            case Constant(value) if sign == "!=":
                return self.everything - self._equal(keys, value)
            case Constant(int(value)) if sign in _ORDERS:
                return {i for i, held in self._numbers(keys) if _ORDERS[sign](held, value)}
        raise invalid(f'"{keys[0]} {sign}" is not followed by a value that suits it.', _HINT)

    def _equal(self, keys: Sequence[str], wanted: int | str) -> set[int]:
        if isinstance(value := plain(wanted), int):
            return {i for i, held in self._numbers(keys) if held == value}
        values = self._held(keys)
        if value is None:
            return self.everything - {i for i, _ in values}
        words = [(i, held) for i, held in values if isinstance(held, str)]
        # An icon is "{skull}" in text and "skull" in an icon field.
        word = str(value).strip("{}")
        found = {i for i, held in words if held.strip("{}") == word}
        if not found:
            where = f' in "{keys[0]}"' if len(keys) == 1 else ""
            raise invalid(
                f'No {self.source.noun} of {self.source.name} has "{wanted}"{where}.',
                choices(str(wanted), (held for _, held in words)) or _HINT,
            )
        return found

    def _numbers(self, keys: Sequence[str]) -> list[tuple[int, object]]:
        found = [pair for pair in self._held(keys) if isinstance(pair[1], int | float)]
        if not found:
            raise invalid(
                f'No {self.source.noun} of {self.source.name} has a number in "{keys[0]}".', _HINT
            )
        return found

    def _held(self, keys: Sequence[str]) -> list[tuple[int, object]]:
        """Each item's place with each of its values; a list gives all that it contains."""
        self.budget.spend(6 * len(self.source.items) * len(keys))
        found = []
        for place, (fields, _) in enumerate(self.source.items):
            for key in keys:
                value = fields.get(key)
                values = value if isinstance(value, list | tuple) else [value]
                found += [(place, held) for held in map(plain, values) if held is not None]
        return found
