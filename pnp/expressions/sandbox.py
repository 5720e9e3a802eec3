"""The Jinja environment for users' code: its filters and functions, each within bounds."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, ClassVar, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.filters import sync_do_join
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from pnp.assets import colors
from pnp.diagnostics import Problem, suggest
from pnp.expressions import bounds, spots
from pnp.expressions.budget import stepping, take_steps
from pnp.expressions.names import Record, Unknown, bare_name, names_in_use, printable
from pnp.expressions.traced import derived, deriving
from pnp.model.values import is_blank

_DICT_METHODS = ("items", "keys", "values")
_STEPPING = nodes.EnvironmentAttribute("stepping")


class Compiler(CodeGenerator):
    def visit_For(self, node: nodes.For, frame: Frame) -> None:
        node.iter = nodes.Call(_STEPPING, [node.iter], [], None, None, lineno=node.lineno)
        super().visit_For(node, frame)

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
    _BOUNDED: ClassVar[dict[str, Callable[[Any, Any], Any]]] = {
        "**": bounds.power,
        "*": bounds.product,
        "+": bounds.total,
        "/": bounds.quotient,
        "%": bounds.remainder,
    }
    intercepted_binops = frozenset(ImmutableSandboxedEnvironment.default_binop_table)
    code_generator_class = Compiler
    stepping = staticmethod(stepping)

    def __init__(self, **options: Any) -> None:
        options.setdefault("finalize", printable)
        super().__init__(undefined=Unknown, auto_reload=False, optimized=False, **options)
        self.binop_table.update(self._BOUNDED)
        del self.filters["random"], self.globals["lipsum"]  # two builds must print alike
        for name in bounds.SIZED_FILTERS:
            self.filters[name] = bounds.with_bounded_sizes(self.filters[name])
        self.filters.update(
            format=lambda pattern, *values, **named: bounds.remainder(
                str(pattern), named or values
            ),
            replace=_replace,
            join=_join,
            mix=lambda color, other, amount=0.5: colors.mix(str(color), str(other), float(amount)),
            ink=lambda background: colors.ink_on(str(background)),
            wash=_wash,
            pen=_pen,
        )
        self.filters.update({name: deriving(one) for name, one in self.filters.items()})
        self.tests["blank"] = _blank
        self.tests["filled"] = lambda value: not _blank(value)
        self.globals.update(
            range=bounds.bounded_range,
            fail=_fail,
            abs=abs,
            min=min,
            max=max,
            sqrt=math.sqrt,
            sin=lambda degrees: math.sin(math.radians(degrees)),
            cos=lambda degrees: math.cos(math.radians(degrees)),
            atan2=lambda y, x: math.degrees(math.atan2(y, x)),
        )

    @staticmethod
    def concatenate(join: Callable[[Iterable[Any]], str], parts: tuple[Any, ...]) -> Any:
        return derived(bounds.text(join(map(printable, parts))), parts)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        return derived(self.binop_table[operator](left, right), (left, right))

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
        if isinstance(argument, str) and (isinstance(obj, dict) or hasattr(type(obj), "NAMES")):
            return self.getattr(obj, argument)
        return super().getitem(obj, argument)

    def wrap_str_format(self, value: Any) -> Callable[..., str] | None:
        if (formatter := super().wrap_str_format(value)) is None:
            return None

        def bounded(*arguments: Any, **named: Any) -> str:
            bounds.check_format(value.__self__, (*arguments, *named.values()))
            decimals = {name: bounds.decimal(value) for name, value in named.items()}
            return formatter(*map(bounds.decimal, arguments), **decimals)

        return bounded

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        take_steps(1)
        # These are no globals, so that `ring is defined` speaks only of the user's own names.
        if isinstance(function, Unknown):
            name = bare_name(function)
            if name not in spots.FUNCTIONS and (near := suggest(name, spots.FUNCTIONS)):
                raise Problem("unknown-name", f'there is no "{name}"', near)
            function = spots.FUNCTIONS.get(name, function)
        if isinstance(owner := getattr(function, "__self__", None), str | int):
            if function.__name__ in bounds.SIZED_METHODS:
                bounds.check_sizes((*arguments, *named.values()))
            elif function.__name__ == "replace" and len(arguments) > 1:
                bounds.check_replace(owner, *arguments[:2])
            elif function.__name__ == "join" and arguments:
                arguments = (list(arguments[0]),)
                bounds.check_join(owner, arguments[0])
        return derived(super().call(context, function, *arguments, **named), (owner, *arguments))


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


def _blank(value: Any) -> bool:
    return not value if isinstance(value, Unknown) else is_blank(value)


def _replace(text: Any, old: Any, new: Any, count: int = -1) -> Any:
    bounds.check_replace(text, old, new)
    return (text if isinstance(text, str) else str(text)).replace(_text(old), _text(new), count)


@jinja2.pass_eval_context
def _join(context: Any, items: Any, separator: str = "", attribute: str | None = None) -> Any:
    bounds.check_join(separator, items := list(items))
    return derived(sync_do_join(context, items, separator, attribute), [items])


def _text(value: Any) -> str:
    return value if isinstance(value, str) else str(value)
