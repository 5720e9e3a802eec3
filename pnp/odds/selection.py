"""Tests that pick out faces or cards: `6`, `"skull"`, `cost >= 3 and type = "Spell"`."""

from collections.abc import Sequence
from itertools import pairwise

from pnp.diagnostics import Problem
from pnp.expressions.names import Record, names_in_use
from pnp.expressions.running import holds
from pnp.model.meaning import ORDERS, as_items, contains, matches_field, ordered
from pnp.model.values import is_blank, original
from pnp.odds.pools import Source, choices, normalized, typable
from pnp.odds.refusals import Budget, invalid
from pnp.odds.syntax import COMPARISONS, Chain, Condition, Constant, Listed, Name, Node, Prefix

_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}
_TRUTHS: dict[Node, Node] = {Name("true"): Constant(True), Name("false"): Constant(False)}
_HINT = 'A test looks like type="Spell", cost >= 3 or value in [5, 6]. Words need quotation marks.'


class Selection:
    def __init__(self, source: Source, field: str | None, budget: Budget) -> None:
        """A test that names no field looks at `field`, or else at what a face shows."""
        self.source = source
        self.budget = budget
        self.everything = set(range(len(source.items)))
        names = {one.name_field: None for one, _ in source.items if isinstance(one, Record)}
        shown = ("value", "text", "icon") if source.noun == "face" else (*(names or ["name"]), "id")
        self.keys = (field,) if field else shown

    def passing(self, tests: Sequence[Node]) -> Source:
        """The faces or cards that pass every test."""
        chosen = sorted(self.places(tests))
        return Source(
            self.source.name, tuple(self.source.items[i] for i in chosen), self.source.noun
        )

    def places(self, tests: Sequence[Node]) -> set[int]:
        return self._all_of(tests, self.everything)

    def _all_of(self, tests: Sequence[Node], among: set[int]) -> set[int]:
        """As in a check, a test is put only to the cards that have passed those before it."""
        for test in tests:
            among = among & self._select(test, among)
        return among

    def _select(self, test: Node, among: set[int]) -> set[int]:
        match test:
            case Condition(source):
                return self._holding(source, among)
            case Constant() | Listed():
                return self._compare(self.keys, "in" if isinstance(test, Listed) else "==", test)
            case Prefix("not", operand):
                return among - self._select(operand, among)
            case Chain(("and", *_), operands):
                return self._all_of(operands, among)
            case Chain(("or", *_), operands):
                return among - self._all_of([Prefix("not", one) for one in operands], among)
            case Chain(signs, operands) if signs[0] in COMPARISONS:
                links = zip(signs, pairwise(operands), strict=True)
                return among.intersection(*(self._link(s, *pair) for s, pair in links))
        raise invalid(f"This is not a test for a {self.source.noun}.", _HINT)

    def _holding(self, condition: str, among: set[int]) -> set[int]:
        """It sees the game's names, the card as `card`, and each of its fields by name."""
        self.budget.spend(40 * len(among))
        blanks = {key: "" for fields, _ in self.source.items for key in fields}
        found = set()
        for place in sorted(among):
            fields = self.source.items[place][0]
            card = fields if isinstance(fields, Record) else Record({**blanks, **fields})
            own = {typable(str(key)): value for key, value in (blanks | card).items()}
            try:
                if holds(condition, {**names_in_use(), "card": card, **own}):
                    found.add(place)
            except Problem as problem:
                if problem.code == "limit-exceeded":
                    raise
                is_word = problem.code == "unknown-name" and not problem.hint.startswith("Did")
                hint = _HINT if is_word else problem.hint
                raise invalid(f"In `{condition}`, {problem}.", hint) from None
        return found

    def _link(self, sign: str, left: Node, right: Node) -> set[int]:
        if isinstance(left, Constant) or left in _TRUTHS:
            left, right = right, left
            sign = "has" if sign == "in" else _MIRRORED.get(sign, sign)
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
            case Constant(value) if sign == "has":
                found = {i for i, held in self._held(keys) if contains(held, value)}
                return found or self._none_has(keys, value)
            case Constant(value) if sign in ORDERS:
                is_number = isinstance(normalized(value), int)
                pairs = self._numbers(keys) if is_number else self._held(keys)
                return {i for i, held in pairs if ordered(sign, held, value)}
        raise invalid(f'"{keys[0]} {sign}" is not followed by a value that suits it.', _HINT)

    def _equal(self, keys: Sequence[str], wanted: int | str) -> set[int]:
        values = self._held(keys)
        if wanted == "":
            return self.everything - {i for i, _ in values}
        if wanted is False:
            return self.everything - {i for i, held in values if not matches_field(held, False)}
        # An icon is "{skull}" in text and "skull" in an icon field.
        word = wanted.strip("{}") if isinstance(wanted, str) else wanted
        spellings = (word, f"{{{word}}}")
        found = {i for i, held in values if any(matches_field(held, one) for one in spellings)}
        return found or self._none_has(keys, wanted)

    def _none_has(self, keys: Sequence[str], wanted: int | str) -> set[int]:
        """A number may well be absent. A word that nothing has is taken for a slip."""
        if isinstance(wanted, bool) or (
            isinstance(normalized(wanted), int) and self._numbers(keys)
        ):
            return set()
        where = f' in "{keys[0]}"' if len(keys) == 1 else ""
        held = (original(one) for _, value in self._held(keys) for one in as_items(value))
        raise invalid(
            f'No {self.source.noun} of {self.source.name} has "{wanted}"{where}.',
            choices(str(wanted), (str(one) for one in held if isinstance(one, str))) or _HINT,
        )

    def _numbers(self, keys: Sequence[str]) -> list[tuple[int, object]]:
        values = ((i, normalized(one)) for i, held in self._held(keys) for one in as_items(held))
        found = [pair for pair in values if isinstance(pair[1], int | float)]
        if not found:
            raise invalid(
                f'No {self.source.noun} of {self.source.name} has a number in "{keys[0]}".', _HINT
            )
        return found

    def _held(self, keys: Sequence[str]) -> list[tuple[int, object]]:
        """Each item's place with each of its values that is not blank."""
        self.budget.spend(6 * len(self.source.items) * len(keys))
        places = enumerate(self.source.items)
        values = ((i, fields.get(key)) for i, (fields, _) in places for key in keys)
        return [(i, value) for i, value in values if not is_blank(value)]
