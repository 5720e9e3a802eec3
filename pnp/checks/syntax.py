"""A check's expression taken apart, so that each part can be worked out alone."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from jinja2 import nodes
from jinja2.environment import TemplateExpression
from jinja2.parser import Parser

from pnp.diagnostics import Problem
from pnp.expressions.names import Names, Unknown
from pnp.expressions.running import running
from pnp.expressions.sandbox import plain_sandbox


class Expression:
    """An expression or a part of one. Everything here raises Problem, with no place."""

    def __init__(self, node: nodes.Node) -> None:
        self.node = node
        self._compiled: TemplateExpression | None = None
        self._parts: dict[int, Expression] = {}

    def part(self, node: nodes.Node) -> Expression:
        if id(node) not in self._parts:
            self._parts[id(node)] = Expression(node)
        return self._parts[id(node)]

    def value(self, names: Names) -> Any:
        with running(names, "expression-error"):
            if self._compiled is None:
                body = [nodes.Assign(nodes.Name("result", "store"), self.node, lineno=1)]
                tree = nodes.Template(body, lineno=1)
                tree.set_environment(plain_sandbox())
                template = plain_sandbox().from_string(tree)
                self._compiled = TemplateExpression(template, undefined_to_none=False)
            value = self._compiled(names)
            if isinstance(value, Unknown):
                raise value.problem()
            return value

    def walk(self) -> Iterator[nodes.Node]:
        yield self.node
        yield from self.node.find_all(nodes.Node)


@lru_cache(maxsize=1024)
def parse(source: str) -> Expression:
    if source.lstrip().startswith("{{"):
        hint = "Write the expression alone."
        raise Problem("expression-error", "a check needs no {{ }} round it", hint)
    with running({}, "expression-error"):
        parser = Parser(plain_sandbox(), source, state="variable")
        node = parser.parse_expression()
        if not parser.stream.eos:
            word = parser.stream.current.value
            hint = "Compare with ==." if word == "=" else "Is an operator or a bracket missing?"
            raise Problem("expression-error", f'"{word}" was not expected here', hint)
    return Expression(node)


@lru_cache(maxsize=1024)
def conditions(source: str) -> tuple[str, ...]:
    """`a and b` gives `a` and `b`, each as it was written."""
    if not isinstance(parse(source).node, nodes.And):
        return (source.strip(),)
    parts, depth = [""], 0
    for _, kind, text in plain_sandbox().lexer.tokeniter(source, None, state="variable"):
        if kind == "operator":
            depth += (text in "([{") - (text in ")]}")
        if (depth, kind, text) == (0, "name", "and"):
            parts.append("")
        else:
            parts[-1] += text
    return tuple(part.strip() for part in parts)


def inner_test(node: nodes.Node) -> tuple[nodes.Node, str] | None:
    """For `pile.where("test")`, the pile and the test."""
    match node:
        case nodes.Call(
            node=nodes.Getattr(node=pile, attr="where" | "without"),
            args=[nodes.Const(value=str(test))],
        ):
            return pile, test
    return None


def counts_players(source: str) -> bool:
    """Whether it uses `players` as a number, rather than only its `min` or `max`."""
    every = list(parse(source).walk())
    owners = {id(node.node) for node in every if isinstance(node, nodes.Getattr)}
    return any(
        isinstance(node, nodes.Name) and node.name == "players" and id(node) not in owners
        for node in every
    ) or any(counts_players(inner[1]) for inner in map(inner_test, every) if inner)
