"""Running users' Jinja, so that every failure is a located Problem."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from traceback import walk_tb
from typing import Any

import jinja2

from pnp import limits
from pnp.diagnostics import Problem, Span
from pnp.expressions import bounds
from pnp.expressions.names import Names, Unknown, current_names
from pnp.expressions.sandbox import plain_sandbox
from pnp.expressions.traced import joined
from pnp.expressions.tracing import text_sandbox


@contextmanager
def running(names: Names, code: str, sources: Mapping[str, object] | None = None) -> Iterator[None]:
    """Turn any failure of a user's Jinja into a Problem, placed if it arose in one of `sources`."""
    outer = current_names.get(None)
    if outer is None:
        bounds.steps_taken.set(0)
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


@lru_cache(maxsize=2048)
def _expression(expression: str) -> Callable[[Names], Any]:
    return plain_sandbox().compile_expression(expression, undefined_to_none=False)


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
        return Problem(code, error.message or type(error).__name__)
    hint = ""
    if isinstance(error, TypeError) and "'str'" in str(error):
        hint = "Is a blank or a word used as a number? `value or 0` reads a blank as zero."
    return Problem("expression-error", str(error), hint)
