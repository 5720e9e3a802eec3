"""Judging the options of a rulebook's functions. Each raises Problem."""

from __future__ import annotations

from typing import Any

from pnp.diagnostics import Problem, suggest


def with_defaults(given: dict[str, Any], **defaults: Any) -> dict[str, Any]:
    for name in given:
        if name not in defaults:
            known = f"The options are {', '.join(defaults)}." if defaults else ""
            hint = suggest(name, defaults) or known
            raise Problem("unknown-name", f'there is no option "{name}"', hint)
    return defaults | given


def one_of(option: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        hint = f"Use {', '.join(choices[:-1])} or {choices[-1]}."
        raise Problem("invalid-value", f'`{option}` cannot be "{value}"', hint)


def whole_number(option: str, value: Any) -> int:
    if not (str(value).isdecimal() and int(value)):
        hint = "Give a whole number, 1 or more."
        raise Problem("invalid-value", f'`{option}` cannot be "{value}"', hint)
    return int(value)


def angle(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) <= 360:
        hint = "Give degrees clockwise, without quotation marks: turn=180."
        raise Problem("invalid-value", f'`turn` cannot be "{value}"', hint)
    return value
