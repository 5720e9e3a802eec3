"""Running users' Jinja, so that every failure is a located Problem."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from traceback import walk_tb
from typing import Any

import jinja2
from jinja2.runtime import Context

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.expressions import bounds
from pnp.expressions.budget import begin_expression
from pnp.expressions.messages import plain_words
from pnp.expressions.names import Names, Unknown, current_names
from pnp.expressions.sandbox import plain_sandbox
from pnp.expressions.traced import joined
from pnp.expressions.tracing import text_sandbox

_WORDS = ("true", "false", "none", "not", "self")  # Jinja's own, which are never looked up
_ASSIGNMENT = re.compile(r"[^(]*[^(=!<>]=[^=]")


@contextmanager
def running(names: Names, code: str, sources: Mapping[str, object] | None = None) -> Iterator[None]:
    """Turn any failure of a user's Jinja into a Problem, placed if it arose in one of `sources`."""
    outer = current_names.get(None)
    if outer is None:
        begin_expression()
    token = current_names.set(names)
    try:
        yield
    except Exception as error:
        problem = _as_problem(error, code)
        for frame, line in reversed(list(walk_tb(error.__traceback__))):
            if problem.span is None and frame.f_code.co_filename in (sources or ()):
                problem.span = Span(frame.f_code.co_filename, line)
        raise problem from None
    finally:
        current_names.reset(token)


def render(template: jinja2.Template, names: Names) -> str:
    """Call this inside `running`."""
    pieces, length = [], 0
    for piece in template.generate(names):
        pieces.append(piece)
        if (length := length + len(piece)) > limits.TEMPLATE_OUTPUT_CHARACTERS:
            raise bounds.refuse(
                "the length of this template's output", limits.TEMPLATE_OUTPUT_CHARACTERS
            )
    return joined(pieces)


def evaluate(expression: str, names: Names) -> Any:
    """The value of one expression, such as `card.cost > 3`. Raises Problem, with no place."""
    if (value := _looked_up(expression, names)) is not None:
        return value
    value = _run(expression, names, False)
    if not isinstance(value, jinja2.Undefined):
        return value
    if isinstance(value, Unknown):
        with running(names, "expression-error"):
            raise value.problem()
    return None  # `a if b`, with no else


def holds(expression: str, names: Names) -> bool:
    if (value := _looked_up(expression, names)) is not None:
        return bool(value)
    return bool(_run(expression, names, True))


def _run(expression: str, names: Names, as_test: bool) -> Any:
    """Does the work of `running` inline, as a context manager costs more than most expressions."""
    if current_names.get(None) is None:
        begin_expression()
    token = current_names.set(names)
    try:
        value = _expression(expression)(names)
        return bool(value) if as_test else value
    except Exception as error:
        problem = _as_problem(error, "expression-error")
        if isinstance(error, jinja2.TemplateSyntaxError) and _ASSIGNMENT.match(expression):
            problem.hint = "To compare two values, write == and not =."
        raise problem from None
    finally:
        current_names.reset(token)


def interpolate(text: str, names: Names) -> str:
    """Plain text with its `{{ … }}` and `{% … %}` filled in. Raises Problem, with no place."""
    with running(names, "expression-error"):
        return render(_text_template(text), names)


def _looked_up(expression: str, names: Names) -> Any:
    """The value of the like of `card.name`, ten times sooner than Jinja. None for all else."""
    value: Any = None
    for depth, key in enumerate(_keys(expression)):
        holder = value if depth else names
        if not isinstance(holder, dict) or key not in holder:
            return None
        value = holder[key]
    return None if isinstance(value, jinja2.Undefined) else value


@lru_cache(maxsize=2048)
def _keys(expression: str) -> list[str]:
    keys = expression.strip().split(".")
    return keys if all(map(str.isidentifier, keys)) and keys[0].lower() not in _WORDS else []


@lru_cache(maxsize=2048)
def _expression(expression: str) -> Callable[[Names], Any]:
    """It is handed only the names that it uses: Jinja's own way copies them all, twice."""
    sandbox = plain_sandbox()
    template = sandbox.compile_expression(expression)._template
    tokens = sandbox.lexer.tokeniter(expression, None, state="variable")
    words = {text for _, kind, text in tokens if kind == "name"}
    known = {word: value for word, value in sandbox.globals.items() if word in words}
    used = tuple(words)

    def run(names: Names) -> Any:
        visible = known | {word: names[word] for word in used if word in names}
        context = Context(sandbox, visible, None, {})
        for _ in template.root_render_func(context):
            pass
        return context.vars["result"]

    return run


@lru_cache(maxsize=2048)
def _text_template(text: str) -> jinja2.Template:
    return text_sandbox().from_string(text)


def _as_problem(error: Exception, code: str) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, RecursionError | MemoryError):
        return Problem(
            "limit-exceeded", "this calls or includes itself without end, or is too large"
        )
    if isinstance(error, jinja2.TemplateError):
        return Problem(code, plain_words(error.message or "this cannot be read"))
    hint = "Is a list used as a single value, or a word as a number?"
    return Problem("expression-error", "these values cannot be worked with in this way", hint)
