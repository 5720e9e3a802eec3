"""Finding a misspelt name even where a check would never come to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from jinja2 import nodes

from pnp.checks.syntax import Expression, inner_test, parse
from pnp.diagnostics import Problem, suggest
from pnp.expressions.names import Names
from pnp.expressions.sandbox import plain_sandbox
from pnp.model.values import is_blank
from pnp.scope.pile import Pile, inner_names

_MISSPELT = ("unknown-name", "unknown-field", "unknown-reference", "odds-invalid")


class _Unset:
    """The variable of a loop over nothing."""


UNSET = _Unset()


def check_spelling(source: str, cases: Sequence[Names]) -> None:
    """Raise a Problem for any name in the expression that exists in none of the cases."""
    whole = parse(source)
    called = {id(node.node) for node in whole.walk() if isinstance(node, nodes.Call)}
    optional = [node.node for node in whole.walk() if _allows_absence(node)]  # type: ignore[attr-defined]
    for node in _inside_out(whole.node):
        if isinstance(node, nodes.Filter | nodes.Test):
            _check_known(node)
        elif _is_reference(node) and node not in optional:
            _probe(whole, node, cases, called=id(node) in called)
        if inner := inner_test(node):
            check_spelling(inner[1], _rows(whole.part(inner[0]), cases))


def _probe(whole: Expression, node: nodes.Node, cases: Sequence[Names], *, called: bool) -> None:
    part, first = whole.part(node), None
    used = [name.name for name in part.walk() if isinstance(name, nodes.Name)]
    for names in cases:
        if any(names.get(name) is UNSET for name in used):
            continue
        try:
            value = part.value(names)
        except Problem as problem:
            if problem.code in _MISSPELT and (first or _has_owner(whole, node, names)):
                first = first or problem
            if all(names.get(name) is cases[-1].get(name) for name in used):
                break  # it does not depend on the case
            continue
        if callable(value) and not called:
            name = getattr(node, "attr", None) or getattr(node, "name", "this")
            raise Problem("expression-error", f'"{name}" is a function', f"Call it: {name}(…).")
        return
    if first:
        raise first


def _has_owner(whole: Expression, node: nodes.Node, names: Names) -> bool:
    """`card.effect.stat` says nothing of spelling on a card whose effect is blank."""
    try:
        if isinstance(node, nodes.Call):
            whole.part(node.node).value(names)
        elif isinstance(node, nodes.Getattr | nodes.Getitem):
            owner = whole.part(node.node).value(names)
            return isinstance(owner, Pile) or owner == {} or not is_blank(owner)
    except Problem:
        return False
    return True


def _rows(pile: Expression, cases: Sequence[Names]) -> list[Names]:
    for names in cases:
        try:
            rows = pile.value(names)
        except Problem:
            continue
        if isinstance(rows, Pile) and rows.whole:
            return [{**inner_names(names), "card": row} for row in rows.whole]
    return [{**inner_names(names), "card": UNSET} for names in cases[:1]]


def _check_known(node: nodes.Filter | nodes.Test) -> None:
    sandbox = plain_sandbox()
    kind = "filter" if isinstance(node, nodes.Filter) else "test"
    known: list[str] = [*(sandbox.filters if kind == "filter" else sandbox.tests)]
    if node.name not in known:
        message = f'there is no {kind} "{node.name}"'
        raise Problem("unknown-name", message, suggest(node.name, known))


def _inside_out(node: nodes.Node) -> Iterator[nodes.Node]:
    for child in node.iter_child_nodes():
        yield from _inside_out(child)
    yield node


def _is_reference(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Const) and isinstance(node.arg.value, str)
    return isinstance(node, nodes.Name | nodes.Getattr | nodes.Call)


def _allows_absence(node: nodes.Node) -> bool:
    names = ("defined", "undefined", "default", "d")
    return isinstance(node, nodes.Filter | nodes.Test) and node.name in names
