"""The Jinja environment for users' code: its filters and functions, each within bounds."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.filters import sync_do_join
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from pnp.assets import colors
from pnp.diagnostics import Problem, suggest
from pnp.expressions import bounds, filters, spots
from pnp.expressions.budget import stepping, take_steps
from pnp.expressions.loops import indexed, looped
from pnp.expressions.messages import UNSUITED, plain_words, unsuited
from pnp.expressions.names import Record, Unknown, bare_name, names_in_use, printable
from pnp.expressions.operators import COMPARISONS, calculate, spell_checked
from pnp.expressions.traced import derived
from pnp.model.cells import Cell
from pnp.model.meaning import (
    ABSENT,
    described,
    is_nothing,
    key_in,
    number,
    refuse_misspelt_key,
    rounded,
)
from pnp.model.values import Decimal, Translated, is_blank, original

_DICT_METHODS = ("items", "keys", "values")


def _own(method: str, *arguments: nodes.Node) -> nodes.Call:
    """A call of one of the sandbox's methods."""
    function = nodes.EnvironmentAttribute(method)
    return nodes.Call(function, list(arguments), [], None, None, lineno=arguments[0].lineno)


class Compiler(CodeGenerator):
    """Hands to the sandbox what Jinja would leave to Python."""

    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = _own("stepping", _own("looped", node.iter))
        super().visit_For(node, frame)

    def visit_Compare(self, node: nodes.Compare, frame: Frame) -> None:
        first, *steps = node.expr, *node.ops
        match node.ops:
            case [nodes.Operand(op="eq" | "ne", expr=nodes.Const(value=str()) as word)]:
                first = _own("spell_checked", first, word)
        rest = (part for step in steps for part in (nodes.Const(step.op), step.expr))
        self.visit(_own("compare", first, *rest), frame)

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        whole = nodes.Getitem(_own("indexed", node.node), node.arg, node.ctx, lineno=node.lineno)
        super().visit_Getitem(whole, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A method of the sandbox is pnp's own: it is called directly, and is not a step."""
        if isinstance(node.node, nodes.EnvironmentAttribute):
            self.write(f"environment.{node.node.name}(")
            for argument in node.args:
                self.visit(argument, frame)
                self.write(", ")
            self.write(")")
        else:
            super().visit_Call(node, frame, forward_caller=forward_caller)

    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        """`~` is not among the operators that a sandbox may intercept."""
        join = "markup_join" if frame.eval_ctx.autoescape else "str_join"
        self.write(f"environment.concatenate({join}, (")
        for part in node.nodes:
            self.visit(part, frame)
            self.write(", ")
        self.write("))")


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(ImmutableSandboxedEnvironment.default_binop_table)
    intercepted_unops = frozenset(ImmutableSandboxedEnvironment.default_unop_table)
    code_generator_class = Compiler
    stepping, looped, indexed = staticmethod(stepping), staticmethod(looped), staticmethod(indexed)
    spell_checked = staticmethod(spell_checked)

    def __init__(self, **options: Any) -> None:
        options.setdefault("finalize", printable)
        super().__init__(undefined=Unknown, auto_reload=False, optimized=False, **options)
        self.filters.update(filters.FILTERS)
        del self.filters["random"], self.globals["lipsum"]  # two builds must print alike
        for name in bounds.SIZED_FILTERS:
            self.filters[name] = bounds.with_bounded_sizes(self.filters[name])
        self.filters.update(
            replace=_replace,
            join=_join,
            mix=lambda color, other, amount=0.5: colors.mix(str(color), str(other), float(amount)),
            ink=lambda background: colors.ink_on(str(background)),
            wash=_wash,
            pen=_pen,
        )
        self.filters.update({name: filters.adapted(name, f) for name, f in self.filters.items()})
        self.tests.update(filters.TESTS)
        self.globals.update(filters.FUNCTIONS, fail=_fail)

    @staticmethod
    def concatenate(join: Callable[[Iterable[Any]], str], parts: tuple[Any, ...]) -> Any:
        text = bounds.text(join(map(printable, parts)))
        if type(text) is str and any(isinstance(part, Translated) for part in parts):
            text = Translated.of(text, join(printable(original(part)) for part in parts))
        return derived(text, parts)

    @staticmethod
    def compare(left: Any, comparison: str, right: Any, *chained: Any) -> bool:
        try:
            holds = COMPARISONS[comparison](left, right)
        except UNSUITED:
            message = f"{described(left)} cannot be compared with {described(right)}"
            raise Problem("expression-error", message) from None
        return holds and (not chained or Sandbox.compare(right, *chained))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        try:
            return derived(calculate(operator, left, right), (left, right))
        except UNSUITED as error:
            raise unsuited(operator, (left, right), error) from None

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return arg if is_nothing(arg) else self.unop_table[operator](number(arg))

    def handle_exception(self, source: str | None = None) -> NoReturn:
        """Jinja calls this with a template's error in flight."""
        if isinstance(error := sys.exception(), jinja2.TemplateSyntaxError):
            error.args = (plain_words(error.message or ""),)
        super().handle_exception(source)

    def join_path(self, template: str, parent: str) -> str:
        """Jinja calls this for each `include`, `import` and `extends`."""
        take_steps(1)
        return template

    def make_globals(self, d: Mapping[str, Any] | None) -> dict[str, Any]:
        """A plain copy: Jinja's own is a ChainMap, which it walks again for every expression."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A mapping's own keys come before its methods: `card.items` is a field."""
        if isinstance(obj, dict):
            try:
                return obj[attribute]
            except KeyError:
                if attribute == "get":
                    return obj.get
                for key in obj:  # `decks.god_powers` for the deck `god-powers`
                    if isinstance(key, str) and re.sub(r"[ -]", "_", key) == attribute:
                        return obj[key]
            if isinstance(obj, Record) or attribute not in _DICT_METHODS:
                return self.undefined(obj=obj, name=attribute)
        elif attribute not in getattr(type(obj), "NAMES", (attribute,)):
            return self.undefined(obj=obj, name=attribute)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, dict):
            argument = _key_for(obj, argument)
        if isinstance(argument, str) and (isinstance(obj, dict) or hasattr(type(obj), "NAMES")):
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (formatter := super().wrap_str_format(value)) is None:
            return None

        def bounded(*arguments: Any, **named: Any) -> str:
            bounds.check_format(value.__self__, (*arguments, *named.values()))
            decimals = {name: _to_format(value) for name, value in named.items()}
            return formatter(*map(_to_format, arguments), **decimals)

        bounded.__name__ = "format"  # messages call it so
        return bounded

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        take_steps(1)
        # These are no globals, so that `ring is defined` speaks only of the user's own names.
        if isinstance(function, Unknown):
            name = bare_name(function)
            if name not in spots.FUNCTIONS and (near := suggest(name, spots.FUNCTIONS)):
                raise Problem("unknown-name", f'there is no "{name}"', near)
            function = spots.FUNCTIONS.get(name, function)
        owner = getattr(function, "__self__", None) if not isinstance(function, Unknown) else None
        try:
            if owner is None:
                result = super().call(context, function, *arguments, **named)
            else:
                result = self._call_method(context, function, *arguments, **named)
        except UNSUITED as error:
            name = getattr(function, "__name__", "") or getattr(function, "name", "")
            if not callable(function) or not name:
                message = f"{described(function)} is not a function"
                raise Problem("expression-error", message, "Leave out the brackets.") from None
            raise unsuited(name, arguments, error) from None
        return derived(result, (owner, *arguments))

    def _call_method(self, context: Context, method: Any, /, *arguments: Any, **named: Any) -> Any:
        owner, name = method.__self__, method.__name__
        if isinstance(owner, str | int):
            if name in bounds.SIZED_METHODS:
                bounds.check_sizes((*arguments, *named.values()))
            elif name == "replace" and len(arguments) > 1:
                bounds.check_replace(owner, *arguments[:2])
            elif name == "join" and arguments:
                arguments = (list(looped(arguments[0])),)
                bounds.check_join(owner, arguments[0])
            elif name in ("startswith", "endswith"):
                return filters.begins_or_ends(name, str(original(owner)), *arguments)
        elif isinstance(owner, dict | list) and name in ("get", "index") and arguments:
            arguments = (_key_for(owner, arguments[0]), *arguments[1:])
        result = super().call(context, method, *arguments, **named)
        if isinstance(owner, Translated) and name in filters.RESPELLING:
            return Translated.of(result, getattr(str(original(owner)), name)(*arguments, **named))
        return result


@cache
def plain_sandbox() -> Sandbox:
    """The sandbox for everything that is not HTML."""
    return Sandbox()


def _fail(message: Any) -> NoReturn:
    raise Problem("expression-error", str(message))


def _wash(color: Any, instead: Any = "#ffffff") -> Any:
    return instead if names_in_use().get("low_ink") else color


def _pen(color: Any, instead: Any = None) -> Any:
    if not names_in_use().get("low_ink") or is_blank(chosen := instead or color):
        return color
    return colors.css(colors.on_paper(colors.parse_color(str(chosen))))


def _key_for(keys: dict[Any, Any] | list[Any], wanted: Any) -> Any:
    """The key as the mapping spells it. A field's name is exact, unless a cell gives it."""
    if isinstance(keys, Record) and not isinstance(wanted, Cell | Translated):
        return wanted
    if (key := key_in(keys, wanted)) is not ABSENT:
        return key
    if not isinstance(keys, Record):
        refuse_misspelt_key(keys, wanted)
    return wanted


class _RoundingUp(Decimal):
    """For `{:.1f}`, in which a half rounds up too."""

    def __format__(self, spec: str) -> str:
        if places := re.search(r"\.(\d{1,2})([f%])$", spec):
            return format(rounded(self, int(places[1]) + 2 * (places[2] == "%")), spec)
        return super().__format__(spec)


def _to_format(value: Any) -> Any:
    value = bounds.decimal(value)
    return _RoundingUp(value, str(value)) if isinstance(value, float) else value


def _replace(text: Any, old: Any, new: Any, count: int = -1) -> Any:
    bounds.check_replace(text, old, new)
    return (text if isinstance(text, str) else str(text)).replace(_text(old), _text(new), count)


@jinja2.pass_eval_context
def _join(context: Any, items: Any, separator: str = "", attribute: str | None = None) -> Any:
    bounds.check_join(separator, items := list(items))
    return derived(sync_do_join(context, items, separator, attribute), [items])


def _text(value: Any) -> str:
    return value if isinstance(value, str) else str(value)
