"""What a name stands for in an expression. A misspelt one is an error when it is used."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, MappingView
from contextvars import ContextVar
from inspect import currentframe
from traceback import walk_stack
from types import GeneratorType
from typing import Any, NoReturn, cast

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.utils import missing

from pnp.diagnostics import Hint, Problem, Span, suggest
from pnp.expressions.messages import plain_words
from pnp.expressions.traced import DECIMALS
from pnp.model.meaning import described
from pnp.model.values import is_blank

Names = Mapping[str, Any]

# While this holds a list, `{% if card.typo %}` is false and is noted there, not raised.
# So is a comparison with a misspelt word.
tested_fields: ContextVar[list[Problem] | None] = ContextVar("tested_fields", default=None)
current_names: ContextVar[Names] = ContextVar("current_names")


class Record(dict[str, Any]):
    """A card, as expressions see it. Its only method is `get`, so any field name is free."""

    id = ""
    copies = 1
    name_field = "name"
    private: tuple[str, ...] = ()  # the names of the columns that it lacks, as they are private

    def get(self, key: str, default: Any = None) -> Any:
        """A blank gives the default too: a field is blank on a card as soon as another has it."""
        value = super().get(key)
        return default if default is not None and is_blank(value) else value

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
            is_barred = self._undefined_exception is SecurityError
            message = f'there is no "{name}"' if is_barred else plain_words(self._undefined_hint)
            return Problem("expression-error", message)
        if isinstance(owner, list | tuple) and isinstance(self._undefined_name, int):
            message = f"{described(owner)} has no item [{name}]"
            return Problem("unknown-name", message, "The first item is [0].")
        if isinstance(owner, Record) and name in owner.private:
            hint: str = Hint(
                "To print it, take it out of `private:`.", "It is kept off the cards.", ("columns",)
            )
            return Problem("unknown-field", f'the column "{name}" is private', hint, subject=name)
        if isinstance(owner, Record):
            optional = Hint(
                f'If it is optional, write card.get("{name}") or declare it under `fields:`.',
                "Add that column under Cards, or show another under Design.",
            )
            hint = suggest(name, owner) or optional
            message = f'no card here has a field "{name}"'
            return Problem("unknown-field", message, hint, subject=name)
        if owner is missing:
            known = [*current_names.get({})]
            card = current_names.get({}).get("card")
            if isinstance(card, Record) and name in card:
                hint = f"For the card's own, write `card.{name}`."
                return Problem("unknown-name", f'there is no "{name}"', hint)
        elif isinstance(owner, Mapping):
            known = [str(key) for key in owner]
        else:
            known = list(getattr(owner, "NAMES", ()))
        listed = f"The names here are {', '.join(known[:25])}." if known else ""
        return Problem("unknown-name", f'there is no "{name}"', suggest(name, known) or listed)

    def _fail_with_undefined_error(self, *_: Any, **__: Any) -> NoReturn:
        raise self.problem()

    def __bool__(self) -> bool:  # type: ignore[override]
        if not isinstance(self._undefined_obj, Record):
            raise self.problem()
        note_or_raise(self.problem())
        return False


def note_or_raise(problem: Problem) -> None:
    """Note it and go on, while a face is filled in; elsewhere, raise it."""
    if (noted := tested_fields.get()) is None:
        raise problem
    problem.span = _line_running()
    noted.append(problem)


def bare_name(unknown: Unknown) -> str:
    """The name that was not found; empty if it was a field or a key."""
    return str(unknown._undefined_name) if unknown._undefined_obj is missing else ""


def _line_running() -> Span | None:
    """The line of the template file that is being filled in, if it is a file."""
    for frame, line in walk_stack(currentframe()):
        if template := frame.f_globals.get("__jinja_template__"):
            name = template.name and template.filename
            return Span(name, template.get_corresponding_lineno(line)) if name else None
    return None


# Jinja binds each operator to its own failing method, so overriding that method is not enough.
for _base in (jinja2.Undefined, jinja2.StrictUndefined):
    for _name, _method in vars(_base).items():
        if _method is jinja2.Undefined._fail_with_undefined_error and _name not in vars(Unknown):
            setattr(Unknown, _name, Unknown._fail_with_undefined_error)
Unknown.__repr__ = Unknown._fail_with_undefined_error  # type: ignore[assignment, method-assign]


def printable(value: Any) -> Any:
    """What `{{ value }}` prints: never `None`, `3.0000000001` or a Python list."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if type(value) in DECIMALS:
        return f"{float(value):z.4f}".rstrip("0").rstrip(".")
    if isinstance(value, int):
        return value
    if isinstance(value, list | tuple | range | GeneratorType | MappingView):
        return ", ".join(str(printable(item)) for item in cast(Iterable[Any], value))
    if isinstance(value, Record):
        return value.get("name") or value.id
    if isinstance(value, dict):
        return ", ".join(f"{key}: {printable(item)}" for key, item in value.items())
    if callable(value) and not isinstance(value, jinja2.Undefined):
        name = getattr(value, "__name__", "this")
        raise Problem("expression-error", f'"{name}" is a function', f"Call it: {name}(…).")
    return value


def names_in_use() -> Names:
    """The names of the expression or template that is running."""
    return current_names.get({})
