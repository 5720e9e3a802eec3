"""Reads an odds expression into a tree."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from pnp.diagnostics import Problem
from pnp.odds.refusals import MAX_DEPTH, MAX_DIGITS, MAX_LENGTH, invalid, too_large


@dataclass(frozen=True)
class Constant:
    value: int | str


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Dice:
    count: int
    sides: int


@dataclass(frozen=True)
class Listed:
    values: tuple[int | str, ...]


@dataclass(frozen=True)
class Field:
    pool: Node
    name: str


@dataclass(frozen=True)
class Keep:
    pool: Node
    count: int
    highest: bool


@dataclass(frozen=True)
class Call:
    function: str
    arguments: tuple[Node, ...]


@dataclass(frozen=True)
class Prefix:
    sign: str
    operand: Node


@dataclass(frozen=True)
class Chain:
    """Operands of one precedence, kept flat so that a long sum is not a deep tree."""

    signs: tuple[str, ...]
    operands: tuple[Node, ...]


@dataclass(frozen=True)
class Condition:
    """A test of one card or face, written as in a check: `attack > cost + 1`."""

    source: str


Node = Constant | Name | Dice | Listed | Field | Keep | Call | Prefix | Chain | Condition


@dataclass(frozen=True)
class Query:
    """`name = value; …; question`."""

    named: dict[str, Node]
    question: Node


COMPARISONS = ("==", "!=", "<", "<=", ">", ">=", "in")
_KEYWORDS = ("and", "or", "not", "in", "keep")
_SPELLINGS = {"=": "==", "≥": ">=", "≤": "<=", "≠": "!=", "−": "-", "×": "*"}
_TOKEN = re.compile(
    r"""(?P<dice>(?P<count>[0-9]*)[dD](?P<sides>[0-9]+)(?:k(?P<end>[hl])(?P<kept>[0-9]*))?\b)
      | (?P<number>[0-9]+(?!\w|\.[0-9]))
      | (?P<name>[^\W\d]\w*)
      | (?P<text>"[^"]*"|'[^']*')
      | (?P<other>[0-9][\w.]*|[<>=!]=|//|\S)""",
    re.VERBOSE,
)
_TESTS_FROM = {"count": 1, "only": 1, "draw": 2, "roll": 2}  # the first argument that is a test
# The tests that odds read by themselves, in the letters of `_kind`. All others are Conditions.
_SHORT_TEST = re.compile(r"-?c|(?:ni)?\[.*\]|no-?c|-?con(?:o-?c)?|cin|")
_HINTS = {
    "/": "Write // to divide and round down.",
    '"': "Close the quotation marks.",
    "'": "Close the quotation marks.",
    "&": 'Write "and".',
    "|": 'Write "or".',
    "!": 'Write "not", or != for "is not".',
}


def parse(expression: str) -> Query:
    if len(expression) > MAX_LENGTH:
        raise too_large(f"The expression is longer than {MAX_LENGTH} characters.", "Shorten it.")
    return _Parser(expression).whole()


def parts(node: Node) -> tuple[Node, ...]:
    match node:
        case Field(inner) | Keep(inner) | Prefix(_, inner):
            return (inner,)
        case Call(_, several) | Chain(_, several):
            return several
    return ()


def _integer(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise too_large(f"A number has more than {MAX_DIGITS} digits.", "Use a smaller one.")
    return int(digits)


def _kind(token: re.Match[str]) -> str:
    """A constant is c, a name n, `in` i and any other comparison o. Other signs are themselves."""
    word = _SPELLINGS.get(token[0], token[0])
    if token["number"] or token["text"] or word in ("true", "false"):
        return "c"
    if word in COMPARISONS:
        return "i" if word == "in" else "o"
    return "n" if token["name"] else word


class _Parser:
    def __init__(self, expression: str) -> None:
        self.tokens = list(_TOKEN.finditer(expression.rstrip("; \n")))[::-1]
        self.depth = 0

    def whole(self) -> Query:
        named: dict[str, Node] = {}
        while any(token[0] == ";" for token in self.tokens):
            if not ((name := self.take("name")) and self.accept("==")):
                hint = 'Write it as hand = draw(7, deck); count(hand, type="Land") >= 2.'
                raise invalid("What stands before a ; must give something a name.", hint)
            if name[0] in named:
                raise invalid(f'"{name[0]}" is given twice as a name.', "Use another.")
            named[name[0]] = self.expression()
            if not self.accept(";"):
                raise self.unexpected('";"')
        node = self.expression()
        if self.tokens:
            raise self.unexpected("a sign such as + or >=")
        return Query(named, node)

    def unexpected(self, wanted: str) -> Problem:
        hint = 'An expression looks like "3d6 + 2 >= 4d6".'
        if not self.tokens:
            return invalid(f"The expression ends where {wanted} should be.", hint)
        token = self.tokens[-1]
        if re.match(r"[0-9]+\.", token[0]):
            hint = "Odds use whole numbers only."
        elif re.match(r"[0-9]+[^\W\d]", token[0]):
            hint = "Write dice as 3d6, or as roll(3, name) for one of the game's own."
        return invalid(
            f'Found "{token[0]}" at character {token.start() + 1}, where {wanted} should be.',
            _HINTS.get(token[0], hint),
        )

    def accept(self, *signs: str) -> str:
        """Take the next token if it is one of `signs`."""
        word = self.tokens[-1][0] if self.tokens else ""
        word = _SPELLINGS.get(word, word)
        if word not in signs:
            return ""
        self.tokens.pop()
        return word

    def take(self, kind: str) -> re.Match[str] | None:
        if self.tokens and self.tokens[-1][kind] and self.tokens[-1][0] not in _KEYWORDS:
            return self.tokens.pop()
        return None

    def nested(self, read: Callable[[], Node]) -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise too_large(f"The expression is nested more than {MAX_DEPTH} deep.", "Simplify it.")
        node = read()
        self.depth -= 1
        return node

    def chain(self, read: Callable[[], Node], *allowed: str) -> Node:
        signs, operands = [], [read()]
        while sign := self.accept(*allowed):
            signs.append(sign)
            operands.append(read())
        return Chain(tuple(signs), tuple(operands)) if signs else operands[0]

    def expression(self) -> Node:
        return self.chain(lambda: self.chain(self.negation, "and"), "or")

    def negation(self) -> Node:
        if self.accept("not"):
            return Prefix("not", self.nested(self.negation))
        return self.chain(self.arithmetic, *COMPARISONS)

    def arithmetic(self) -> Node:
        return self.chain(lambda: self.chain(self.signed, "*", "//", "%"), "+", "-")

    def signed(self) -> Node:
        if sign := self.accept("-", "+"):
            operand = self.nested(self.signed)
            if isinstance(operand, Constant) and isinstance(operand.value, int):
                return Constant(-operand.value if sign == "-" else operand.value)
            return Prefix(sign, operand)
        node = self.atom()
        if self.accept("."):
            if not (name := self.take("name")):
                raise self.unexpected("the name of a field")
            node = Field(node, name[0])
        if self.accept("keep"):
            if not (end := self.accept("highest", "lowest")):
                raise self.unexpected('"highest" or "lowest"')
            count = self.take("number")
            node = Keep(node, _integer(count[0]) if count else 1, end == "highest")
        return node

    def atom(self) -> Node:
        if token := self.take("dice"):
            dice = Dice(_integer(token["count"] or "1"), _integer(token["sides"]))
            if token["end"]:
                return Keep(dice, _integer(token["kept"] or "1"), token["end"] == "h")
            return dice
        if token := self.take("number"):
            return Constant(_integer(token[0]))
        if token := self.take("text"):
            return Constant(token[0][1:-1])
        if token := self.take("name"):
            return (
                Call(token[0], self.series(")", token[0])) if self.accept("(") else Name(token[0])
            )
        if self.accept("["):
            items = self.series("]")
            values = tuple(item.value for item in items if isinstance(item, Constant))
            if len(values) < len(items):
                raise invalid("A list holds only numbers and quoted words.", 'Try [0, 1, "miss"].')
            return Listed(values)
        if not self.accept("("):
            raise self.unexpected("a number, dice or a name")
        node = self.nested(self.expression)
        if not self.accept(")"):
            raise self.unexpected('")"')
        return node

    def series(self, closer: str, function: str = "") -> tuple[Node, ...]:
        items = [self.nested(self.expression)]
        while self.accept(","):
            is_test = len(items) >= _TESTS_FROM.get(function, MAX_LENGTH)
            if is_test and function == "draw" and isinstance(size := items[1], Constant):
                is_test = isinstance(size.value, str)  # draw(7, 60, copies=4) tests no card
            items.append(self.nested(self.test if is_test else self.expression))
        if not self.accept(closer):
            raise self.unexpected(f'"," or "{closer}"')
        return tuple(items)

    def test(self) -> Node:
        return self.chain(lambda: self.chain(self.single_test, "and"), "or")

    def single_test(self) -> Node:
        if self.accept("not"):
            return Prefix("not", self.nested(self.single_test))
        tokens, depths = list[re.Match[str]](), [0]
        for token in reversed(self.tokens):
            if not depths[-1] and token[0] in ("and", "or", ",", ")", ";"):
                break
            tokens.append(token)
            depths.append(depths[-1] + (token[0] in ("(", "[")) - (token[0] in (")", "]")))
        if _SHORT_TEST.fullmatch("".join(map(_kind, tokens))):
            return self.negation()
        if all(depths[1:-1]) and self.accept("("):
            node = self.nested(self.test)
            if not self.accept(")"):
                raise self.unexpected('")"')
            return node
        del self.tokens[-len(tokens) :]
        source = tokens[0].string[tokens[0].start() : tokens[-1].end()]
        return Condition(_TOKEN.sub(lambda token: _SPELLINGS.get(token[0], token[0]), source))
