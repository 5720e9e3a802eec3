"""Running users' Jinja: a misspelt name is an error, and every failure is a located Problem."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import cache, lru_cache
from traceback import walk_tb
from typing import Any, ClassVar, NoReturn

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.filters import sync_do_join
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing

from pnp import colors, limits
from pnp.diagnostics import Problem, Span, suggest
from pnp.expressions import bounds
from pnp.values import is_blank

Names = Mapping[str, Any]

# While this holds a list, `{% if card.typo %}` is false and is noted there, not raised.
tested_fields: ContextVar[list[Problem] | None] = ContextVar("tested_fields", default=None)
_names_in_use: ContextVar[Names] = ContextVar("names_in_use")


class Record(dict[str, Any]):
    """A card, as expressions see it. Its only method is `get`, so any field name is free."""

    id = ""
    copies = 1

    def __missing__(self, key: str) -> Any:
        if key in ("id", "copies"):
            return getattr(self, key)
        raise KeyError(key)


class Unknown(jinja2.StrictUndefined):
    """Stands for a name that does not exist, and fails with a hint when it is used."""

    __slots__ = ()

    def problem(self) -> Problem:
        owner, name = self._undefined_obj, str(self._undefined_name)
        if self._undefined_hint:
            return Problem("expression-error", self._undefined_hint)
        if isinstance(owner, Record):
            optional = f'If it is optional, write card.get("{name}") or declare it under `fields:`.'
            hint = suggest(name, owner) or optional
            return Problem("unknown-field", f'no card here has a field "{name}"', hint)
        if owner is missing:
            known = [*_names_in_use.get({})]
        elif isinstance(owner, Mapping):
            known = [str(key) for key in owner]
        else:
            known = list(getattr(owner, "NAMES", ()))
        listed = f"The names here are {', '.join(known[:25])}." if known else ""
        return Problem("unknown-name", f'there is no "{name}"', suggest(name, known) or listed)

    def _fail_with_undefined_error(self, *_: Any, **__: Any) -> NoReturn:
        raise self.problem()

    def __bool__(self) -> bool:  # type: ignore[override]
        noted = tested_fields.get()
        if noted is None or not isinstance(self._undefined_obj, Record):
            raise self.problem()
        noted.append(self.problem())
        return False


# Jinja binds each operator to its own failing method, so overriding that method is not enough.
for _base in (jinja2.Undefined, jinja2.StrictUndefined):
    for _name, _method in vars(_base).items():
        if _method is jinja2.Undefined._fail_with_undefined_error and _name not in vars(Unknown):
            setattr(Unknown, _name, Unknown._fail_with_undefined_error)
Unknown.__repr__ = Unknown._fail_with_undefined_error  # type: ignore[assignment, method-assign]


class _Compiler(CodeGenerator):
    def visit_Concat(self, node: nodes.Concat, frame: Frame) -> None:
        """`~` is not among the operators that a sandbox may intercept."""
        self.write("environment.bounded_text(")
        super().visit_Concat(node, frame)
        self.write(")")


class Sandbox(ImmutableSandboxedEnvironment):
    _BOUNDED: ClassVar[dict[str, Callable[[Any, Any], Any]]] = {
        "**": bounds.power,
        "*": bounds.product,
        "+": bounds.total,
        "/": bounds.quotient,
        "%": bounds.remainder,
    }
    intercepted_binops = frozenset(_BOUNDED)
    code_generator_class = _Compiler
    bounded_text = staticmethod(bounds.text)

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
        )
        self.tests["blank"] = _blank
        self.tests["filled"] = lambda value: not _blank(value)
        self.globals.update(
            range=bounds.counted_range,
            fail=_fail,
            abs=abs,
            min=min,
            max=max,
            sqrt=math.sqrt,
            sin=lambda degrees: math.sin(math.radians(degrees)),
            cos=lambda degrees: math.cos(math.radians(degrees)),
        )

    def make_globals(self, d: Mapping[str, Any] | None) -> dict[str, Any]:
        """A plain copy: Jinja's own is a ChainMap, which it walks again for every expression."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A mapping's own keys come before its methods: `card.items` is a field."""
        if isinstance(obj, dict):
            try:
                return obj[attribute]
            except KeyError:
                for key in obj:  # `decks.god_powers` for the deck `god-powers`
                    if isinstance(key, str) and re.sub(r"[ -]", "_", key) == attribute:
                        return obj[key]
            if attribute not in (("get",) if isinstance(obj, Record) else _DICT_METHODS):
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
            return formatter(*arguments, **named)

        return bounded

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        bounds.take_steps(1)
        if isinstance(owner := getattr(function, "__self__", None), str | int):
            if function.__name__ in bounds.SIZED_METHODS:
                bounds.check_sizes((*arguments, *named.values()))
            elif function.__name__ == "replace" and len(arguments) > 1:
                bounds.check_replace(owner, *arguments[:2])
            elif function.__name__ == "join" and arguments:
                arguments = (list(arguments[0]),)
                bounds.check_join(owner, arguments[0])
        return super().call(context, function, *arguments, **named)


_DICT_METHODS = ("get", "items", "keys", "values")


def printable(value: Any) -> Any:
    """What `{{ value }}` prints: never `None`, `3.0000000001` or a Python list."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if type(value) in (float, Fraction):
        return f"{float(value):.4f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ", ".join(str(printable(item)) for item in value)
    if isinstance(value, Record):
        return value.get("name") or value.id
    if isinstance(value, dict):
        return ", ".join(f"{key}: {printable(item)}" for key, item in value.items())
    if callable(value) and not isinstance(value, jinja2.Undefined):
        name = getattr(value, "__name__", "this")
        raise Problem("expression-error", f'"{name}" is a function', f"Call it: {name}(…).")
    return value


@contextmanager
def running(names: Names, code: str, sources: Mapping[str, object] | None = None) -> Iterator[None]:
    """Turn any failure of a user's Jinja into a Problem, placed if it arose in one of `sources`."""
    outer = _names_in_use.get(None)
    if outer is None:
        bounds.steps_taken.set(0)
    token = _names_in_use.set(names)
    try:
        yield
    except Exception as error:
        problem = _as_problem(error, code)
        for frame, line in reversed(list(walk_tb(error.__traceback__))):
            if problem.span is None and frame.f_code.co_filename in (sources or ()):
                problem.span = Span(frame.f_code.co_filename, line)
        raise problem from None
    finally:
        _names_in_use.reset(token)


def names_in_use() -> Names:
    """The names of the expression or template that is running."""
    return _names_in_use.get({})


def render(template: jinja2.Template, names: Names) -> str:
    """Call this inside `running`."""
    pieces, length = [], 0
    for piece in template.generate(names):
        pieces.append(piece)
        if (length := length + len(piece)) > limits.TEMPLATE_OUTPUT_CHARACTERS:
            raise bounds.refuse(
                "the length of this template's output", limits.TEMPLATE_OUTPUT_CHARACTERS
            )
    return "".join(pieces)


def evaluate(expression: str, names: Names) -> Any:
    """The value of one expression, such as `card.cost > 3`. Raises Problem, with no place."""
    with running(names, "expression-error"):
        value = _expression(expression)(names)
        if isinstance(value, Unknown):
            raise value.problem()
        return None if isinstance(value, jinja2.Undefined) else value  # `a if b`, with no else


def holds(expression: str, names: Names) -> bool:
    with running(names, "expression-error"):
        return bool(_expression(expression)(names))


def interpolate(text: str, names: Names) -> str:
    """Plain text with its `{{ … }}` and `{% … %}` filled in. Raises Problem, with no place."""
    with running(names, "expression-error"):
        return render(_text_template(text), names)


@cache
def plain_sandbox() -> Sandbox:
    """The sandbox for everything that is not HTML."""
    return Sandbox()


@lru_cache(maxsize=2048)
def _expression(expression: str) -> Callable[[Names], Any]:
    return plain_sandbox().compile_expression(expression, undefined_to_none=False)


@lru_cache(maxsize=2048)
def _text_template(text: str) -> jinja2.Template:
    return plain_sandbox().from_string(text)


def _as_problem(error: Exception, code: str) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, RecursionError | MemoryError):
        return Problem(
            "limit-exceeded", "this calls or includes itself without end, or is too large"
        )
    if isinstance(error, jinja2.TemplateError):
        return Problem(code, error.message or type(error).__name__)
    hint = ""
    if isinstance(error, TypeError) and "'str'" in str(error):
        hint = "Is a blank or a word used as a number? `value or 0` reads a blank as zero."
    return Problem("expression-error", str(error), hint)


def _fail(message: Any) -> NoReturn:
    raise Problem("expression-error", str(message))


def _blank(value: Any) -> bool:
    return not value if isinstance(value, Unknown) else is_blank(value)


def _replace(text: Any, old: Any, new: Any, count: int = -1) -> Any:
    bounds.check_replace(text, old, new)
    return (text if isinstance(text, str) else str(text)).replace(_text(old), _text(new), count)


@jinja2.pass_eval_context
def _join(context: Any, items: Any, separator: str = "", attribute: str | None = None) -> Any:
    bounds.check_join(separator, items := list(items))
    return sync_do_join(context, items, separator, attribute)


def _text(value: Any) -> str:
    return value if isinstance(value, str) else str(value)
