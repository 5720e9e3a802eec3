"""Checks a tree of text against a pydantic model, and words each fault at its own line."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from pnp.diagnostics import (
    BadValue,
    KeyPath,
    Report,
    Span,
    describe_path,
    nearest,
    nearest_span,
    plural,
    suggest,
)

M = TypeVar("M", bound=BaseModel)
Schema = Mapping[str, Any]  # pydantic's core schema

_WORDED = 500  # faults in one file; a "did you mean" for each of a million would take minutes
_KINDS = {
    "string": "text",
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "list": "a list",
    "tuple": "a list",
    "dict": "a mapping of `key: value` lines",
    "model": "a mapping of `key: value` lines",
}
_BOUNDS = {
    "greater_than": ("gt", "more than"),
    "greater_than_equal": ("ge", "at least"),
    "less_than": ("lt", "less than"),
    "less_than_equal": ("le", "at most"),
}


@dataclass(frozen=True)
class _Fault:
    error: Mapping[str, Any]
    path: KeyPath  # through the user's value: the error's `loc` without its union labels
    arms: tuple[tuple[KeyPath, str | int], ...]  # each union on the way, and the arm tried
    options: tuple[str, ...]  # the keys or the words that are allowed there

    @property
    def wanted(self) -> str:
        """What kind of value belongs here, when the fault is that it is of another kind."""
        kind = self.error["type"]
        if kind == "literal_error":
            return _either(self.options) if self.options else self.error["ctx"]["expected"]
        return _KINDS.get(kind.split("_")[0], "") if not kind.endswith(("long", "short")) else ""


def validate(
    model: type[M], value: Any, spans: Mapping[KeyPath, Span], report: Report, at: KeyPath = ()
) -> M | None:
    """`value` as a model, or None with every fault reported. It stands at `at` in `spans`."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        _report(_faults(model, error), spans, report, at)
        return None


def salvage(
    model: type[M], value: Any, spans: Mapping[KeyPath, Span], report: Report
) -> tuple[M | None, dict[KeyPath, Span]]:
    """As `validate`, but what is faulty is left out. Also gives the spans of what remains."""
    remaining = dict(spans)
    while True:
        try:
            return model.model_validate(value), remaining
        except ValidationError as error:
            faults = _faults(model, error)
        _report(faults, remaining, report, ())
        report = Report()  # later faults are only the holes that earlier ones left
        broken = {_written(value, fault.path) for fault in faults}
        if () in broken:
            return None, remaining
        kept: dict[KeyPath, Span] = {}
        value = _without(value, broken, (), (), remaining, kept)
        remaining = kept


def _written(value: Any, path: KeyPath) -> KeyPath:
    """As much of the path as is in the value: a default or a shorthand may have made the rest."""
    for depth, key in enumerate(path):
        in_list = isinstance(value, list) and isinstance(key, int) and key < len(value)
        if not in_list and not (isinstance(value, dict) and key in value):
            return path[:depth]
        value = value[key]
    return path


def _without(
    value: Any,
    broken: set[KeyPath],
    old: KeyPath,
    new: KeyPath,
    spans: Mapping[KeyPath, Span],
    kept: dict[KeyPath, Span],
) -> Any:
    if old in spans:
        kept[new] = spans[old]
    if isinstance(value, dict):
        return {
            key: _without(item, broken, (*old, key), (*new, key), spans, kept)
            for key, item in value.items()
            if (*old, key) not in broken
        }
    if isinstance(value, list):
        sound = (index for index in range(len(value)) if (*old, index) not in broken)
        return [
            _without(value[index], broken, (*old, index), (*new, place), spans, kept)
            for place, index in enumerate(sound)
        ]
    return value


def _faults(model: type[BaseModel], error: ValidationError) -> list[_Fault]:
    schema: Schema = model.__pydantic_core_schema__
    named = {entry["ref"]: entry for entry in schema.get("definitions", ())}
    faults = []
    for found in error.errors(include_url=False):
        routes = _follow(schema, found["loc"], named, (), ())
        faults.append(_Fault(found, *next(routes, (found["loc"], (), ()))))
    return _likeliest(faults, 0)


def _follow(
    schema: Schema, loc: KeyPath, named: dict[str, Schema], path: KeyPath, arms: Any
) -> Iterator[tuple[KeyPath, Any, tuple[str, ...]]]:
    """The ways in which `loc` leads through the schema, telling keys from union labels."""
    kind = schema["type"]
    if "ref" in schema:
        named.setdefault(schema["ref"], schema)
    if kind == "definition-ref":
        yield from _follow(named[schema["schema_ref"]], loc, named, path, arms)
    elif inner := schema.get("schema") or schema.get("python_schema") or schema.get("lax_schema"):
        yield from _follow(inner, loc, named, path, arms)
    elif not loc or loc == ("[key]",):
        words = schema.get("choices", ()) if kind == "tagged-union" else schema.get("expected", ())
        yield path, arms, tuple(map(str, words))
    elif kind == "tagged-union" and loc[0] in schema["choices"]:
        yield from _follow(schema["choices"][loc[0]], loc[1:], named, path, arms)
    elif kind == "union":
        choices = [arm[0] if isinstance(arm, tuple) else arm for arm in schema["choices"]]
        for arm in sorted(choices, key=lambda arm: _label(arm, named) not in str(loc[0])):
            yield from _follow(arm, loc[1:], named, path, (*arms, (path, loc[0])))
    elif kind == "model-fields":
        fields = {_key(name, field): field for name, field in schema["fields"].items()}
        if loc[0] in fields:
            yield from _follow(fields[str(loc[0])], loc[1:], named, (*path, loc[0]), arms)
        elif len(loc) == 1:
            yield (*path, loc[0]), arms, tuple(fields)
    elif items := schema.get("values_schema") or schema.get("items_schema"):
        for item in items if isinstance(items, list) else [items]:
            yield from _follow(item, loc[1:], named, (*path, loc[0]), arms)


def _label(schema: Schema, named: dict[str, Schema]) -> str:
    schema = named.get(schema.get("schema_ref", ""), schema)
    return str(schema["cls"].__name__ if "cls" in schema else schema["type"])


def _key(name: str, field: Schema) -> str:
    alias = field.get("validation_alias")
    return alias if isinstance(alias, str) else name


def _likeliest(faults: list[_Fault], depth: int) -> list[_Fault]:
    """Of each union's arms, keep the one that was meant; all of them if none is of its kind."""
    kept = [fault for fault in faults if len(fault.arms) <= depth]
    unions: dict[KeyPath, dict[str | int, list[_Fault]]] = {}
    for fault in faults:
        if len(fault.arms) > depth:
            path, arm = fault.arms[depth]
            unions.setdefault(path, {}).setdefault(arm, []).append(fault)
    for path, tried in unions.items():
        arms = [_likeliest(arm, depth + 1) for arm in tried.values()]
        near = [arm for arm in arms if any(one.path != path or not one.wanted for one in arm)]
        kept = kept + (min(near, key=len) if near else [one for arm in arms for one in arm])
    return kept


def _report(
    faults: list[_Fault], spans: Mapping[KeyPath, Span], report: Report, at: KeyPath
) -> None:
    if len(faults) > _WORDED:
        message = f"{plural(len(faults) - _WORDED, 'more fault')} from here on"
        report.error("limit-exceeded", message, nearest_span(spans, at + faults[_WORDED].path))
        faults = faults[:_WORDED]
    places: dict[KeyPath, list[_Fault]] = {}
    for fault in faults:
        places.setdefault(fault.path, []).append(fault)
    # A misspelt key is one fault, not an unknown key and a missing one.
    meant = {
        (*fault.path[:-1], nearest(str(fault.path[-1]), fault.options))
        for fault in faults
        if fault.error["type"] == "extra_forbidden"
    }
    for path, group in places.items():
        missing = group[0].error["type"] == "missing"
        if not (missing and path in meant):
            code, message, hint = _word(group, at + path)
            report.error(code, message, nearest_span(spans, at + path), hint)


def _word(faults: list[_Fault], path: KeyPath) -> tuple[str, str, str]:
    fault = faults[0]
    kind, given, context = fault.error["type"], fault.error["input"], fault.error.get("ctx", {})
    name, holder = describe_path(path) or "this file", describe_path(path[:-1]) or "this file"
    options = [option for one in faults for option in one.options]
    if kind == "extra_forbidden":
        hint = suggest(str(path[-1]), options) or f"The keys here are {', '.join(options)}."
        return "unknown-key", f'unknown key "{path[-1]}" in {holder}', hint if options else ""
    if kind == "missing":
        return "missing-key", f'{holder} needs "{path[-1]}"', f"Add `{path[-1]}:` to it."
    hint = ""
    if fault.wanted:
        wanted = " or ".join(dict.fromkeys(one.wanted for one in faults if one.wanted))
        message = f"{name} must be {wanted}, but it is {_shown(given)}"
        if isinstance(given, str):
            hint = suggest(given, options)
        elif kind == "string_type":
            hint = 'Put text in quotes if it starts with { or [, or holds ": ".'
    elif kind in _BOUNDS:
        bound, words = _BOUNDS[kind]
        message = f"{name} must be {words} {context[bound]:g}, but it is {_shown(given)}"
    elif kind in ("too_short", "too_long"):
        words = "at least" if kind == "too_short" else "at most"
        bound = context.get("min_length", context.get("max_length"))
        message = f"{name} must have {words} {plural(int(bound), 'item')}"
    elif kind in ("union_tag_invalid", "union_tag_not_found") and options:
        message = f"{name} must be one of these kinds: {_either(options)}"
        hint = suggest(str(context.get("tag", "")), options)
    elif isinstance(raised := context.get("error"), BadValue):
        message, hint = f"{name}: {raised.message}", raised.hint
    else:
        message = f"{name}: {raised or fault.error['msg']}"
    return "invalid-value", message, hint


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    text = str(value)
    return f'"{text[:60]}{"…" * (len(text) > 60)}"' if text else "blank"


def _either(words: tuple[str, ...] | list[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))
