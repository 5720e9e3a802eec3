"""Whether an assertion holds and, if not, the values that made it fail."""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from jinja2 import nodes

from pnp.checks.subjects import listing
from pnp.checks.syntax import Expression, conditions, parse
from pnp.diagnostics import Problem, plural, quoted
from pnp.expressions.names import Names, Record
from pnp.model.cells import is_answer
from pnp.model.values import AsTyped, Boolean
from pnp.scope.pile import Pile

_SIGNS = {
    "eq": "==", "ne": "!=", "gt": ">", "gteq": ">=", "lt": "<", "lteq": "<=", "in": "in",
    "notin": "not in",
}  # fmt: skip


class Failure(NamedTuple):
    condition: str  # as written
    values: str  # the same, worked out: "8 >= 9"


def failure_of(assertion: str, names: Names) -> Failure | None:
    """The first condition that is false. Raises Problem."""
    for condition in conditions(assertion):
        whole = parse(condition)
        value = whole.value(names)
        if not (isinstance(value, bool | Boolean) or is_answer(value)):
            raise _no_verdict(condition, value)
        if not value:
            return Failure(" ".join(condition.split()), _worked(whole, whole.node, names))
    return None


def shown(value: Any) -> str:
    """A value, short enough for a message."""
    if isinstance(value, AsTyped):
        return str(value)
    if isinstance(value, bool) or value is None:
        return str(value).lower()
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, Fraction) and value.denominator > 1:
        exact = f"{value.numerator}/{value.denominator}"
        return f"{exact} ({float(value):.4g})" if len(exact) < 40 else f"{float(value):.6g}"
    if isinstance(value, Record):
        return quoted(value.get("name") or value.id)
    if isinstance(value, dict):
        return "{" + listing((f"{shown(k)}: {shown(v)}" for k, v in value.items()), 20) + "}"
    if isinstance(value, list | tuple | range):
        return f"[{listing(map(shown, value), 24)}]"
    return str(value)[:200]


def _worked(whole: Expression, node: nodes.Node, names: Names) -> str:
    def value(of: nodes.Node) -> str:
        with suppress(Problem):  # it was cut short, and would not have worked
            return shown(whole.part(of).value(names))
        return "…"

    match node:
        case nodes.Compare():
            steps = (f"{_SIGNS[step.op]} {value(step.expr)}" for step in node.ops)
            return " ".join((value(node.expr), *steps))
        case nodes.And() if not whole.part(node).value(names):
            failed = node.right if whole.part(node.left).value(names) else node.left
            return _worked(whole, failed, names)
        case nodes.And() | nodes.Or():
            left = _worked(whole, node.left, names)
            if isinstance(node, nodes.Or) and whole.part(node.left).value(names):
                return left
            return f"{left} {node.operator} {_worked(whole, node.right, names)}"
        case nodes.Not():
            return f"not ({_worked(whole, node.node, names)})"
        case nodes.Test():
            return " ".join((value(node.node), "is", node.name, *map(value, node.args)))
        case nodes.Call(node=nodes.Getattr(node=owner, attr=method)):
            return f"{value(owner)}.{method}({', '.join(map(value, node.args))})"
        case nodes.CondExpr():
            taken = node.expr1 if whole.part(node.test).value(names) else node.expr2
            return _worked(whole, taken or node.test, names)
    return value(node)


def _no_verdict(condition: str, value: Any) -> Problem:
    what, hint = shown(value), "Compare it with something, or test it with `is filled`."
    if isinstance(value, Pile):
        what = f"a pile of {plural(value.count, 'card')}"
        hint = "Add `.count > 0` or `.count == 0`."
    elif callable(value):
        what, hint = "a function", "Call it, and compare the result with something."
    return Problem("expression-error", f"`{condition}` gives {what}, not true or false", hint)
