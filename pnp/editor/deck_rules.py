"""A deck's rules as a form has them, and as game.yaml does.

A form writes `count` or a check. It never declares a column under `fields`, as that changes how the
column is read, but it shows and removes what is declared there.
"""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from pnp.diagnostics import KeyPath, Problem
from pnp.editing.trees import TreeText
from pnp.editor.api import Label, Request
from pnp.model.game import PILES

_NUMBER = r"-?(?:0|[1-9]\d{0,8})(?:\.\d{1,6})?"
_STRING = r'"(?:[^"\\]|\\.)*"'
_COLUMN = re.compile(rf"card\.(\w+)|card\[({_STRING})\]")
_WHERE = re.compile(rf"\.where\((?:(\w+)=|\*\*\{{({_STRING}): )({_STRING}|{_NUMBER})\}}?\)")
_BOUNDS = re.compile(rf"(?:(?:^| )({_NUMBER}) <= \S.*?)? ([<>=]=) ({_NUMBER})$")


class DeckRule(Request):
    """`column` is a field's name. A rule that no form can show is `written`, with its `text`."""

    kind: Literal["size", "count", "range", "unique", "filled", "choices", "written"]
    column: Label = ""
    values: Annotated[list[str], Field(max_length=500)] = Field(default_factory=list)
    least: Label = ""
    most: Label = ""
    name: str = ""  # of one that is written
    text: str = ""


class Stated(NamedTuple):
    """A rule, and where game.yaml has it: for one under `fields`, its column's keys too."""

    rule: DeckRule
    path: KeyPath
    keys: tuple[str, ...] = ()


def stated_rules(settings: Mapping[str, Any], section: str, deck: str) -> Iterator[Stated]:
    """With no `deck`, the checks that are about none."""
    if not deck:
        piles = [name for key in PILES for name in settings.get(key) or ()]
        for index, check in _each_check(settings):
            if not any(_is_about(check, name) for name in piles):
                yield Stated(_as_written(check), ("checks", index))
        return
    own = settings[section][deck] if isinstance(settings[section][deck], dict) else {}
    if isinstance(count := own.get("count"), str) and count:
        yield Stated(DeckRule(kind="size", least=count, most=count), (section, deck, "count"))
    fields = own.get("fields")
    for column, rule in fields.items() if isinstance(fields, dict) else ():
        yield from _declared(column, rule, (section, deck, "fields", column))
    for index, check in _each_check(settings):
        if _is_about(check, deck):
            rule = _recognised(check, section, deck) or _as_written(check)
            yield Stated(rule, ("checks", index))


def _each_check(settings: Mapping[str, Any]) -> Iterator[tuple[int, dict[str, Any]]]:
    checks = settings.get("checks")
    listed = enumerate(checks if isinstance(checks, list) else ())
    return ((index, check) for index, check in listed if isinstance(check, dict))


def _is_about(check: Mapping[str, Any], deck: str) -> bool:
    each = check.get("each", [])
    if deck in (each if isinstance(each, list) else [each]):
        return True
    text = " ".join(str(check.get(key, "")) for key in ("assert", "where", "for"))
    named = re.findall(r"""\b(?:decks|tokens|boards)(?:\.(\w+)|\[["']([^"']+))""", text)
    return any(bare == re.sub("[- ]", "_", deck) or quoted == deck for bare, quoted in named)


def _as_written(check: Mapping[str, Any]) -> DeckRule:
    text = str(check.get("assert", "")).strip().replace("\n", " ")
    return DeckRule(kind="written", name=str(check.get("name", "")), text=text)


def as_check(rule: DeckRule, section: str, deck: str) -> dict[str, str]:
    """All of it but its name. Raises Problem."""
    pile, cell = _member(section, deck), _member("card", rule.column)
    if _is_plain(bare := deck.replace("-", "_")):
        pile = f"{section}.{bare}"
    each = {"each": deck, "where": f"{cell} is filled"}
    match rule.kind, rule.values:
        case "size", _:
            return {"assert": _within(f"{pile}.count", rule)}
        case "count", [value]:
            key, wanted = rule.column, _literal(value)
            test = f"{key}={wanted}" if _is_plain(key) else f"**{{{_string(key)}: {wanted}}}"
            return {"assert": _within(f"{pile}.where({test}).count", rule)}
        case "range", _:
            return each | {"assert": f"{cell} is number and {_within(cell, rule)}"}
        case "unique", _:
            return each | {"assert": f"{cell} not in {pile}.repeats({_string(rule.column)})"}
        case "filled", _:
            return {"each": deck, "assert": f"{cell} is filled"}
        case "choices", [_, *_]:
            return each | {"assert": f"{cell} in [{', '.join(map(_literal, rule.values))}]"}
        case "written", _ if rule.text.strip():
            return {"assert": rule.text.strip()}
    raise Problem("invalid-value", "this rule does not say what the cards must hold")


def without(tree: TreeText, stated: Stated) -> TreeText:
    """A column stays declared when its last rule goes, so that it is read as it was."""
    if not stated.keys:
        tree = tree.delete(stated.path)
        return tree.delete(("checks",)) if tree.get(("checks",)) in ("", []) else tree
    declared = _as_mapping(tree.get(stated.path))
    kept = {key: value for key, value in declared.items() if key not in stated.keys}
    if stated.rule.kind == "filled":
        kept["required"] = "false"
    return tree.set(stated.path, kept or {"required": "true"})


def _declared(column: str, written: object, path: KeyPath) -> Iterator[Stated]:
    rest = _as_mapping(written)

    def take(*keys: str, **rule: Any) -> Stated:
        for key in keys:
            rest.pop(key, None)
        return Stated(DeckRule(column=column, **rule), path, keys)

    if str(rest.pop("required", "true")).lower() in ("true", "yes"):
        yield take("required", kind="filled")
    if str(rest.pop("unique", "")).lower() in ("true", "yes"):
        yield take("unique", kind="unique")
    if isinstance(values := rest.get("one_of"), list):
        yield take("one_of", kind="choices", values=list(map(str, values)))
    is_number = rest.get("type", "number") in ("integer", "number") and "items" not in rest
    if is_number and rest.keys() & {"min", "max"}:
        least, most = (str(rest.get(key, "")) for key in ("min", "max"))
        yield take("min", "max", kind="range", least=least, most=most)
    if rest:
        text = json.dumps(rest, ensure_ascii=False)[1:-1].replace('"', "")
        yield take(*rest, kind="written", text=text)


def _as_mapping(declared: object) -> dict[str, Any]:
    return dict(declared) if isinstance(declared, dict) else {"type": declared or "text"}


def _recognised(check: Mapping[str, Any], section: str, deck: str) -> DeckRule | None:
    """The rule for which a form would write just this check."""
    text = str(check.get("assert", "")).strip()
    own = {key: check[key] for key in check.keys() - {"name", "hint", "severity"}}
    try:
        rules = _candidates(text)
        return next((one for one in rules if as_check(one, section, deck) == own), None)
    except (Problem, ValueError):  # its numbers or its strings are not as a form writes them
        return None


def _candidates(text: str) -> Iterator[DeckRule]:
    def read(literal: str) -> str:
        return str(json.loads(literal)) if literal.startswith('"') else literal

    low, sign, end = found.groups("") if (found := _BOUNDS.search(text)) else ("", "", "")
    least, most = (low if sign == "<=" else end), ("" if sign == ">=" else end)
    if cell := _COLUMN.match(text):
        column, rest = cell[1] or read(cell[2]), text[cell.end() :]
        yield DeckRule(kind="unique", column=column)
        yield DeckRule(kind="filled", column=column)
        if sign:
            yield DeckRule(kind="range", column=column, least=least, most=most)
        values = list(map(read, re.findall(f"{_STRING}|{_NUMBER}", rest)))
        yield DeckRule(kind="choices", column=column, values=values)
    elif where := _WHERE.search(text):
        column, values = where[1] or read(where[2]), [read(where[3])]
        yield DeckRule(kind="count", column=column, values=values, least=least, most=most)
    else:
        yield DeckRule(kind="size", least=least, most=most)


def _within(subject: str, rule: DeckRule) -> str:
    least, most = rule.least, rule.most
    if not (least or most) or not all(re.fullmatch(_NUMBER, one) for one in (least, most) if one):
        raise Problem("invalid-value", "this rule needs a number, such as 5")
    if least and most and float(least) > float(most):
        raise Problem("invalid-value", f"no number is from {least} to {most}")
    if least == most:
        return f"{subject} == {least}"
    if least and most:
        return f"{least} <= {subject} <= {most}"
    return f"{subject} >= {least}" if least else f"{subject} <= {most}"


def _is_plain(name: str) -> bool:
    """Whether an expression can have it bare. Python respells some letters, such as µ."""
    is_word = re.fullmatch(r"[^\W\d_]\w*", name) and name.isidentifier()
    return bool(is_word) and unicodedata.is_normalized("NFKC", name) and not hasattr(dict, name)


def _member(holder: str, name: str) -> str:
    return f"{holder}.{name}" if _is_plain(name) else f"{holder}[{_string(name)}]"


def _string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _literal(text: str) -> str:
    return text if re.fullmatch(_NUMBER, text) else _string(text)
