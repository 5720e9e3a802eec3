"""What became of each tab, row and column of a game's card files, and why.

A doubt that only the author can settle is a question: an error with choices, each of which is the
deck's settings for that answer.
"""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pnp.diagnostics import Choice, Diagnostic, Problem, Report, Span, suggest
from pnp.loading.headings import keys_named
from pnp.model.deck import Deck

Kind = Literal["file", "tab", "row", "column"]
Fate = Literal["printed", "steers", "held back", "asked"]
State = Literal["stated", "inferred", "open"]
DeckSettings = dict[str, Any]  # as they are written in game.yaml

# The settings that a flag gives one item at a time, under another name.
_FLAGS = {"columns": "column", "skip_rows": "skip-row", "keep_rows": "keep-row"}
_FLAGS |= {"only_rows": "only-row"}
_WHOLE_LISTS = ("header", "sheet", "key")  # an answer replaces these, and adds to other lists


@dataclass(frozen=True)
class Decision:
    kind: Kind
    subject: str  # a tab's title, a row's number or a column's heading
    fate: Fate
    value: str  # what it is taken for: "name", "copies", "private", "headings"
    reason: str
    span: Span | None = None
    setting: str = ""  # the one that changes it
    state: State = "inferred"
    cells: int = 0  # the filled cells that this decision, and no other, accounts for
    choices: tuple[Choice, ...] = ()  # other readings
    deck: str = ""  # none for a tab that is no deck's

    def as_json(self) -> dict[str, object]:
        span = self.span or Span("")
        own = {key: value for key, value in vars(self).items() if key != "span"}
        choices = [{"label": one.label, "settings": dict(one.settings)} for one in self.choices]
        return own | {"choices": choices, "file": span.file, "line": span.line, "cell": span.cell}


@dataclass
class Plan:
    """What loading decided about the card files. The caller hands in an empty one."""

    decisions: list[Decision] = field(default_factory=list)
    is_bare: bool = False  # the game is a card file given alone, so answers are flags
    wants_detail: bool = False  # it is to be shown, so it is worth reading what no deck needs
    decks: dict[str, DeckSettings] = field(default_factory=dict)  # of such a file, as game.yaml's
    # Questions about pictures and icons, which hinder only the commands that print.
    print_questions: list[Diagnostic] = field(default_factory=list)
    # Each column that a flag names to several decks, with the fault of each deck that lacks it.
    shared_names: dict[str, dict[str, Problem]] = field(default_factory=dict)

    def has_tabs(self, file: str) -> bool:
        return any(one.kind == "tab" and one.span == Span(file) for one in self.decisions)

    def question(
        self, deck: str, code: str, message: str, span: Span | None, choices: Sequence[Choice]
    ) -> Diagnostic:
        scope = deck if len(self.decks) > 1 else ""
        if self.is_bare:
            choices = [replace(one, flags=tuple(as_flags(one.settings, scope))) for one in choices]
        hint = " Or: ".join(
            f"{one.label}, with `{as_yaml(one.settings)}`." if one.settings else f"{one.label}."
            for one in choices
        )
        return Diagnostic("error", code, message, span, hint, deck or None, choices=tuple(choices))


@dataclass
class DeckPlan:
    """The part of the plan that is being made for one deck or table. Loading calls it `part`."""

    name: str
    deck: Deck
    plan: Plan
    report: Report
    is_table: bool = False  # under `tables:`, where no row or column has a role to infer

    def decide(
        self,
        kind: Kind,
        subject: str,
        fate: Fate,
        value: str,
        reason: str,
        span: Span | None,
        *,
        setting: str = "",
        stated: bool = False,
        cells: int = 0,
        choices: Sequence[Choice] = (),
    ) -> None:
        state: State = "open" if fate == "asked" else "stated" if stated else "inferred"
        setting = setting or next((key for one in choices for key in one.settings), "")
        self.plan.decisions.append(
            Decision(
                kind, subject, fate, value, reason, span, setting, state, cells, (*choices,),
                self.name,
            )
        )  # fmt: skip

    def ask(
        self, code: str, message: str, span: Span | None, *choices: Choice, to_print: bool = False
    ) -> None:
        question = self.plan.question(self.name, code, message, span, choices)
        if to_print:
            self.plan.print_questions.append(question)
        else:
            self.report.add(question)

    def states(self, setting: str) -> bool:
        """Whether the author gave this setting, in game.yaml or by a flag."""
        return setting in self.deck.model_fields_set

    def columns_named(self, setting: str, names: Sequence[str], keys: Collection[str]) -> set[str]:
        """The keys that a setting's names stand for, with their translations and parts.

        Raises Problem for a name that stands for none, unless a flag gave it to other decks too.
        """
        found: set[str] = set()
        for name in names:
            if named := keys_named(name, keys):
                found |= named
            elif setting == "private" and keys_named(name, self.deck.computed):
                continue
            elif all(several := [keys_named(part, keys) for part in name.split(",")]):
                found.update(*several)
            else:
                hint = suggest(name, keys) or f"The columns are {', '.join(list(keys)[:30])}."
                message = f'`{setting}` names "{name}", and there is no such column'
                problem = Problem("unknown-key", message, hint)
                if name not in self.plan.shared_names:
                    raise problem
                self.plan.shared_names[name][self.name] = problem
        return found


def answered(settings: Mapping[str, Any], answer: Mapping[str, Any]) -> DeckSettings:
    """A deck's settings with a choice's added to them."""
    merged = dict(settings)
    for key, value in answer.items():
        own = merged.get(key)
        if isinstance(value, Mapping):
            value = {**(own if isinstance(own, Mapping) else {}), **value}
        elif isinstance(value, list | tuple):
            earlier = own if isinstance(own, list | tuple) else [own] if own else []
            items = (
                value
                if key in _WHOLE_LISTS
                else {repr(one): one for one in (*earlier, *value)}.values()
            )
            value = list(items)
        merged[key] = value
    return merged


def as_flags(settings: Mapping[str, Any], deck: str = "") -> Iterator[str]:
    """The words of a command line that give these settings to one deck, or else to all."""
    for key, value in settings.items():
        if key == "header":
            items = [",".join(value)]
        elif isinstance(value, Mapping):
            items = [f"{name}={item}" for name, item in value.items()]
        else:
            items = list(map(str, value if isinstance(value, list | tuple) else [value]))
        flag = _FLAGS.get(key, key.replace("_", "-"))
        for item in items:
            yield from ("--for", f"{deck}:{flag}={item}") if deck else (f"--{flag}", item)


def as_yaml(settings: Mapping[str, Any]) -> str:
    """On one line, as they would stand in a deck's braces in game.yaml."""
    return ", ".join(f"{key}: {_flow(value)}" for key, value in settings.items())


def _flow(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_flow(k)}: {_flow(item)}" for k, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_flow, value))}]"
    text = str(value)
    is_word = text[:1].isalnum() and text.replace("-", "").replace("_", "").isalnum()
    return text if is_word else json.dumps(text, ensure_ascii=False)
