"""Answers an odds expression exactly. The language is described in docs/reference/odds.md."""

import operator
from collections import defaultdict
from collections.abc import Sequence
from math import lcm

from pnp.diagnostics import Problem
from pnp.odds import counting
from pnp.odds.arithmetic import apply, combine, compare
from pnp.odds.counting import Ways
from pnp.odds.hands import joint
from pnp.odds.lookup import GameDecks, GameDice, PoolLookup
from pnp.odds.naming import Hands
from pnp.odds.pools import Pool, Source, choices
from pnp.odds.refusals import Budget, invalid
from pnp.odds.results import Chance, Distribution, Outcome
from pnp.odds.selection import Selection
from pnp.odds.syntax import (
    COMPARISONS,
    Call,
    Chain,
    Constant,
    Keep,
    Listed,
    Name,
    Node,
    Prefix,
    Query,
    parse,
)

BLANK = "(blank)"

_USAGE = {
    "abs": "abs(d6 - d4)",
    "count": "count(5d6, 6) or count(5d6, value >= 5)",
    "distinct": "distinct(5d6)",
    "draw": 'draw(5, deck).cost, draw(5, deck, type="Spell") or draw(7, 60, copies=4)',
    "max": 'max(d6, d8), or "3d6 keep highest" for the best die of a pool',
    "min": 'min(d6, d8), or "3d6 keep lowest" for the worst die of a pool',
    "more": "hand = draw(7, deck); count(more(3, hand), cost <= 2)",
    "of_a_kind": "of_a_kind(5d6, 3), or of_a_kind(5d6, 3, 2) for a full house",
    "only": 'draw(5, only(deck, type != "Rules"))',
    "pairs": "pairs(6d6)",
    "roll": 'roll(3, die) or roll(3, die, "skull")',
    "straight": "straight(5d6), or straight(5d6, 4) for a run of four",
}


def evaluate(
    expression: str, dice: GameDice | None = None, decks: GameDecks | None = None
) -> Chance | Distribution:
    """The chance of a yes-or-no expression, or the distribution of any other.

    `dice` gives each die's faces; `decks` gives each card's fields and number of copies.
    Raises Problem with the code "odds-invalid" or "odds-too-large".
    """
    if not isinstance(expression, str):
        raise invalid("The odds expression must be text.", 'Quote it, as in odds("2d6 >= 7").')
    return _Evaluator(dice or {}, decks or {}).answer(parse(expression))


class _Evaluator:
    def __init__(self, dice: GameDice, decks: GameDecks) -> None:
        self.budget = Budget()
        self.pools = PoolLookup(dice, decks, self.budget, self.amount)
        self.known: dict[Node, int] = {}  # what the named hands and numbers came to, in one case
        self.questions: set[str] = set()  # the names that stand for a yes or a no

    def answer(self, query: Query) -> Chance | Distribution:
        node = query.question
        pool = None if query.named else self.pools.pool(node)
        outcomes: dict[Outcome, int]
        if pool and pool.shows_a_word():
            outcomes = {BLANK if value is None else value: n for value, n in pool.values().items()}
            return Distribution(outcomes)
        ways = (
            self.total(pool) if pool else self.by_cases(query) if query.named else self.ways(node)
        )
        all_ways = sum(ways.values())
        if self.is_question(node):
            return Chance(ways.get(1, 0), all_ways)
        self.budget.spend(10 * len(ways), all_ways)
        outcomes = dict(ways.items())
        return Distribution(outcomes)

    def by_cases(self, query: Query) -> Ways:
        """The question, asked once for each way in which the named things can turn out."""
        for name, node in query.named.items():  # so that one can be the size of a hand
            if isinstance(node, Constant) and isinstance(node.value, int):
                self.known[Name(name)] = node.value
        hands = Hands(query, self.pools, self.pattern)
        cases: list[tuple[dict[Node, int], int]] = [(self.known, 1)]
        for measures in hands.measures.values():
            outcomes = joint(list(measures.values()), self.budget)
            self.budget.spend(20 * len(cases) * len(outcomes))
            cases = [
                (known | dict(zip(measures, values, strict=True)), weight * n)
                for known, weight in cases
                for values, n in outcomes.items()
            ]
        result: Ways = defaultdict(int)
        for name, node in [*hands.numbers.items(), ("", query.question)]:
            if self.is_question(node):
                self.questions.add(name)
            split = [(known, weight, self.given(known, node)) for known, weight in cases]
            common = lcm(*(sum(ways.values()) for _, _, ways in split))
            cases = [
                (known | {Name(name): outcome}, weight * n * (common // sum(ways.values())))
                for known, weight, ways in split
                for outcome, n in ways.items()
            ]
        for known, weight in cases:
            result[known[Name("")]] += weight
        return result

    def given(self, known: dict[Node, int], node: Node) -> Ways:
        self.known = known
        ways = self.ways(node)
        self.budget.spend(len(ways) * (5 + len(known)))
        return ways

    def is_question(self, node: Node) -> bool:
        match node:
            case Chain(signs):
                return signs[0] in (*COMPARISONS, "and", "or")
            case Prefix("not") | Call("straight" | "of_a_kind"):
                return True
        return isinstance(node, Name) and node.name in self.questions

    def ways(self, node: Node) -> Ways:
        """The outcomes of `node`, where yes is 1 and no is 0."""
        if self.known and node in self.known:
            self.budget.spend(4)
            return {self.known[node]: 1}
        self.budget.spend(6 if self.known else 20)
        if pool := self.pools.pool(node):
            return self.total(pool)
        match node:
            case Name(name):
                raise invalid(f'"{name}" is used before it has its value.', "Name it earlier.")
            case Constant(int(number)):
                return {number: 1}
            case Prefix("not", operand):
                return apply(operator.not_, self.question(operand, "not"), self.budget)
            case Prefix(sign, operand):
                return combine(sign, {0: 1}, self.ways(operand), self.budget)
            case Chain(signs, operands) if signs[0] in COMPARISONS:
                return self.comparison(signs, operands)
            case Chain(signs, operands) if self.is_question(node):
                return self.fold(signs, [self.question(each, signs[0]) for each in operands])
            case Chain(signs, operands):
                return self.fold(signs, [self.ways(each) for each in operands])
            case Keep(inner):
                return self.pattern(node, self.pools.require_pool(inner, "keep"))
            case Call():
                return self.call(node)
        raise invalid(
            "A word or a list stands where a number should be.",
            'They are used as in weather == "Storm", 2d6 in [7, 11] and roll(2, [0, 0, 1]).',
        )

    def total(self, pool: Pool) -> Ways:
        return counting.total(pool, pool.scores(), self.budget)

    def fold(self, signs: Sequence[str], operands: Sequence[Ways]) -> Ways:
        result = operands[0]
        for sign, operand in zip(signs, operands[1:], strict=True):
            result = combine(sign, result, operand, self.budget)
        return result

    def question(self, node: Node, sign: str) -> Ways:
        if not self.is_question(node):
            raise invalid(
                f'"{sign}" works on comparisons, not on numbers.',
                "For one roll with several good results, write 2d6 in [7, 11].",
            )
        return self.ways(node)

    def amount(self, node: Node, least: int = 0) -> int:
        number, *others = self.ways(node)
        if others or number < least:
            raise invalid(f"A number of dice or cards must be fixed, and at least {least}.")
        return number

    def comparison(self, signs: Sequence[str], operands: Sequence[Node]) -> Ways:
        if any(map(self.is_question, operands)):
            raise invalid(
                "A yes-or-no answer cannot be compared.",
                "Ask it by itself, as in straight(5d6, 4) or of_a_kind(5d6, 3).",
            )
        match signs, operands:
            case ["in"], [left, Listed(values) as listed]:
                if self.by_face(left, values):
                    return self.shows(left, listed)
                return apply(set(values).__contains__, self.ways(left), self.budget)
            case ["==" | "!="], [die, Constant() as face] | [Constant() as face, die]:
                if self.by_face(die, [face.value]):
                    return self.shows(die, face if signs[0] == "==" else Prefix("not", face))
        if "in" in signs:
            raise invalid('"in" takes one roll and one list.', "Write it as 2d6 in [7, 11].")
        return compare(signs, [self.ways(each) for each in operands], self.budget)

    def by_face(self, node: Node, values: Sequence[int | str]) -> bool:
        """Whether words are in play: a word adds 0 to a sum, but it does not equal 0."""
        if any(isinstance(value, str) for value in values):
            return True
        pool = self.pools.pool(node)
        return pool is not None and pool.shows_a_word()

    def shows(self, node: Node, test: Node) -> Ways:
        pool = self.pools.pool(node)
        if pool is None or pool.size != 1:
            raise invalid(
                "Only a single die or card can be compared with a word.",
                'For several, write count(roll(3, die), "skull") >= 1.',
            )
        return self.count(pool, [test])

    def count(self, pool: Pool, tests: Sequence[Node]) -> Ways:
        hits = Selection(pool.source, pool.field, self.budget).passing(tests).size
        scores = {1: hits, 0: pool.source.size - hits}
        return counting.total(pool, {s: n for s, n in scores.items() if n}, self.budget)

    def plain_draw(self, drawn: int, size: int, copies: int) -> Ways:
        if copies > size:
            raise invalid(f"A deck of {size} cannot hold {copies} copies.")
        cards = (({"value": 1}, copies), ({"value": 0}, size - copies))
        deck = Source("the deck", tuple(card for card in cards if card[1]), "card")
        return self.total(Pool(deck, drawn, replaced=False, field="value"))

    def call(self, node: Call) -> Ways:
        name = node.function
        match name, node.arguments:
            case "abs", [operand]:
                return apply(abs, self.ways(operand), self.budget)
            case "min" | "max", [first, *rest] if rest:
                return self.fold([name] * len(rest), [self.ways(each) for each in (first, *rest)])
            case "draw", [drawn, Constant(int(size)), Chain(["=="], [Name("copies"), copies])]:
                return self.plain_draw(self.amount(drawn), size, self.amount(copies))
            case "roll" | "draw", [count, source, *tests] if tests:
                return self.count(self.pools.require_pool(Call(name, (count, source)), name), tests)
            case "count", [inner, *tests] if tests:
                return self.count(self.pools.require_pool(inner, name), tests)
            case "pairs" | "distinct" | "straight" | "of_a_kind", [inner, *_]:
                return self.pattern(node, self.pools.require_pool(inner, name))
        raise _misused(name)

    def pattern(self, node: Node, pool: Pool) -> Ways:
        """`pool` is what the node's first part stands for."""
        match node:
            case Keep(_, count, highest):
                if count > pool.size:
                    raise invalid(f"Cannot keep {count} of {pool.size}.", "Keep fewer.")
                return counting.keep(pool, count, highest, self.budget)
            case Call("pairs" | "distinct" as name, [_]):
                return counting.repeats(pool, 2 if name == "pairs" else 1, self.budget)
            case Call("straight", [_, *given]) if len(given) <= 1:
                length = self.amount(given[0], 1) if given else pool.size
                return counting.straight(pool, length, self.budget)
            case Call("of_a_kind", [_, *given]) if given:
                return counting.of_a_kind(pool, [self.amount(n, 1) for n in given], self.budget)
        assert isinstance(node, Call)
        raise _misused(node.function)


def _misused(name: str) -> Problem:
    if name in _USAGE:
        return invalid(f"{name}(…) cannot be used like this.", f"Write {_USAGE[name]}.")
    return invalid(f'There is no function called "{name}".', choices(name, _USAGE))
