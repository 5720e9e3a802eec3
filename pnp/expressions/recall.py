"""A cache of what expressions gave: most of a layout's values are the same on card after card."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from itertools import chain
from types import FunctionType, NoneType
from typing import Any

from pnp.expressions import spots
from pnp.expressions.names import Names
from pnp.model.strings import Strings

# Every dotted name, and more: a word that is no name at all only lengthens the key.
_PATH = re.compile(r"""(\w+(?:\.\w+)*?)(?:\.get\((['"])(\w+)\2(?=[,)])|(?!\.?\w))""")
# Python's `\w` leaves out the vowel signs that a name in Hindi or Thai has.
_MARKED_PATH = re.compile(_PATH.pattern.replace(r"\w", r"[^\s\0-/:-@\[-^`{-\x7f]"))
_PLAIN = frozenset({str, int, float, bool, NoneType, FunctionType})
_SINGLE = (str, int, float)
_OPERATORS = ("if", "else", "is", "not", "and", "or", "in")
_ABSENT = object()
_MOST_RESULTS = 200
_LONGEST, _DEEPEST = 16, 2  # of lists and mappings that are worth a key

# A name, the keys after it, and what `.get` asks for.
NamePath = tuple[str, tuple[str, ...], str | None]


def paths_in(source: str) -> list[NamePath] | None:
    """All that its result can depend on. None if it calls a function that reads `face`."""
    matches = _PATH.findall(source) + ([] if source.isascii() else _MARKED_PATH.findall(source))
    found = {(dotted, optional or None) for dotted, _, optional in matches}
    found.add(("low_ink", None))  # filters read it without naming it
    paths = [
        (dotted.split(".")[0], tuple(dotted.split(".")[1:]), optional)
        for dotted, optional in found
        if dotted not in _OPERATORS and not dotted[0].isdigit()
    ]
    return None if any(name in spots.FUNCTIONS for name, _, _ in paths) else paths


def recalling(source: str, run: Callable[[str, Names], Any]) -> Callable[[Names], Any]:
    """`run` on this source, but only once for the same text and numbers in the names it uses."""
    is_lookup = source.strip().replace(".", "_").isidentifier()  # which is quick as it is
    if is_lookup or (paths := paths_in(source)) is None:
        return partial(run, source)
    results: dict[tuple[object, ...], Any] = {}

    def recalled(names: Names) -> Any:
        if (key := key_of(paths, names)) is None:
            return run(source, names)
        if (result := results.get(key, _ABSENT)) is _ABSENT:
            result = run(source, names)
            if len(results) < _MOST_RESULTS and isinstance(result, str | int | float | None):
                results[key] = result
        return result

    return recalled


def key_of(paths: list[NamePath], names: Names) -> tuple[object, ...] | None:
    """None if a path leads to what Jinja must judge: a long list, a card or a missing key."""
    key: list[object] = []
    for name, keys, optional in paths:
        if (value := names.get(name, _ABSENT)) is _ABSENT:
            key.append(value)
            continue
        for step in keys:
            if not isinstance(value, dict):  # the rest is a method of the value
                break
            if step not in value:
                return None
            value = value[step]
        if optional and isinstance(value, dict):
            if optional not in value:
                if isinstance(value, Strings):  # which translates the default
                    return None
                key.append(_ABSENT)
                continue
            value = value[optional]
        if (kind := type(value)) in _PLAIN:
            key += kind, value
        elif not _added(value, key, _DEEPEST):
            return None
    return tuple(key)


def _added(value: Any, key: list[object], depth: int) -> bool:
    """Adds to the key all that tells the value from others, or else gives False."""
    kind = type(value)
    if kind in _PLAIN or isinstance(value, _SINGLE):  # with its field, and how it was typed
        key += kind, value, *(() if kind in _PLAIN else getattr(value, "__dict__", {}).values())
        return True
    if kind not in (list, dict) or len(value) > _LONGEST or not depth:
        return False
    key += kind, len(value)
    items = chain.from_iterable(value.items()) if kind is dict else value
    return all(_added(item, key, depth - 1) for item in items)
