"""The game's own `checks:`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from pnp import limits
from pnp.checks.spelling import UNSET, check_spelling
from pnp.checks.subjects import listing
from pnp.checks.syntax import counts_players, parse
from pnp.checks.verdict import Failure, failure_of, shown
from pnp.diagnostics import Diagnostic, Hint, Problem, Report, Span, plural, quoted, suggest
from pnp.expressions.bounds import refuse
from pnp.expressions.budget import Endless
from pnp.expressions.loops import looped, parse_loop
from pnp.expressions.running import interpolate
from pnp.model.card import Card
from pnp.model.cells import Cell, is_list
from pnp.model.game import Game
from pnp.model.rules import Check
from pnp.scope.names import game_names
from pnp.scope.pile import Pile, records


class _PlayerCount(int):
    """One number of players, with the game's `min` and `max` as `players` has in a template."""

    min: int
    max: int


@dataclass(frozen=True)
class _Case:
    """One card, or the game, with one value for each loop variable."""

    component: str | None = None
    card: Card | None = None
    bound: Mapping[str, Any] = field(default_factory=dict)
    real: bool = True  # otherwise it only serves to check the spelling


def check_rules(game: Game, damaged: set[str], unusable: set[str], report: Report) -> None:
    """`damaged` components did not load; `unusable` fields hold a value already reported."""
    names = game_names(game) if game.checks else {}
    for index, check in enumerate(game.checks):
        text = " ".join((check.assertion, check.where or "", *check.loops, *(check.each or ())))
        if mentions(text, damaged):
            continue
        for found in _CheckRun(game, index, names).run():
            if found.code != "expression-error" or not mentions(text, unusable):
                report.add(found)


def mentions(text: str, names: Iterable[str]) -> bool:
    patterns = ("[-_ ]".join(map(re.escape, re.split("[-_ ]", name))) for name in names)
    return any(re.search(rf"\b{pattern}\b", text) for pattern in patterns)


class _CheckRun:
    def __init__(self, game: Game, index: int, names: dict[str, Any]) -> None:
        self._game, self._index, self._names = game, index, names
        self._check: Check = game.checks[index]
        self._failed: dict[object, tuple[_Case, Failure, list[int | None]]] = {}
        self._errors: dict[object, Diagnostic] = {}

    def run(self) -> list[Diagnostic]:
        try:
            counts = self._player_counts()
            cases = {count: self._cases(count) for count in counts}
            every = [self._names_for(case, count) for count in counts for case in cases[count]]
            for key, source in self._sources():
                with self._in(key):
                    check_spelling(source, every)
            for count in counts:
                for case in cases[count]:
                    if case.real:
                        self._judge(case, count)
            failures = [self._failure(*one) for one in self._failed.values()]
        except Problem as problem:
            return [replace(problem.at(), message=f'check "{self._check.name}": {problem}')]
        return [*self._errors.values(), *failures]

    def _sources(self) -> Iterator[tuple[str, str]]:
        if self._check.where:
            yield "where", self._check.where
        yield "assert", self._check.assertion

    def _player_counts(self) -> list[int | None]:
        players = self._game.players
        for key, source in (*(("for", text) for _, text in self._loops()), *self._sources()):
            with self._in(key):
                if counts_players(source):
                    if players is None:
                        hint = Hint(
                            "Add a line such as `players: 2-4` to game.yaml.",
                            "Say how many can play.",
                            ("players",),
                        )
                        raise Problem("unknown-name", "this game states no `players`", hint)
                    return list(players)
        return [None]

    def _loops(self) -> Iterator[tuple[list[str], str]]:
        for loop in self._check.loops:
            if not (parsed := parse_loop(loop)):
                hint = "Write `for: n in range(1, 7)`. In a [list], quote a loop that has a comma."
                raise Problem(
                    "expression-error", f'"{loop}" is not a loop', hint, self._span("for")
                )
            yield parsed

    def _cases(self, count: int | None) -> list[_Case]:
        cases = [case for name in self._check.each or () for case in self._cards(name)] or [_Case()]
        for variables, source in self._loops():
            with self._in("for"):
                check_spelling(source, [self._names_for(case, count) for case in cases])
                wider: list[_Case] = []
                for case in cases:
                    wider += self._looped(case, count, variables, source)
                    if len(wider) > limits.REPEAT_ITEMS:
                        raise refuse("the number of cases", limits.REPEAT_ITEMS)
                cases = wider
        return cases

    def _cards(self, name: str) -> list[_Case]:
        game = self._game
        if name in game.piles_and_tables:
            cards = list(game.piles_and_tables[name].cards)
        elif name in game.dice:
            cards = game.die_faces(name)
        elif name in game.lists:
            cards = [card for _, card in game.listed_cards(name)]
        else:
            known = [*game.piles_and_tables, *game.dice, *game.lists]
            hint = suggest(name, known) or f"`each` takes {listing(known)}; `for` takes any list."
            raise Problem("unknown-name", f'there is no deck "{name}"', hint, self._span("each"))
        return [
            _Case(name, card, {"card": row}, card.copies > 0)
            for card, row in zip(cards, records(cards, self._names), strict=True)
        ] or [_Case(name, None, {"card": UNSET}, real=False)]

    def _looped(
        self, case: _Case, count: int | None, variables: list[str], source: str
    ) -> list[_Case]:
        unset = replace(case, bound={**case.bound, **dict.fromkeys(variables, UNSET)}, real=False)
        try:
            items = parse(source).value(self._names_for(case, count))
        except Problem:
            if case.real:
                raise
            return [unset]
        items = looped(items) if isinstance(items, Cell) or is_list(items) else items
        if isinstance(items, Mapping) and len(variables) == 2:
            items = items.items()
        if not isinstance(items, Iterable) or (isinstance(items, str) and len(items)):
            raise Problem("expression-error", f"`{source}` gives {shown(items)}, not a list")
        rows, real = list(items), case.real
        if not rows and isinstance(items, Pile):
            rows, real = items.whole, False
        return [
            replace(case, bound={**case.bound, **_unpacked(variables, row)}, real=real)
            for row in rows
        ] or [unset]

    def _names_for(self, case: _Case, count: int | None) -> dict[str, Any]:
        if count is None or self._game.players is None:
            return {**self._names, **case.bound}
        players = _PlayerCount(count)
        players.min, players.max = self._game.players.min, self._game.players.max
        return {**self._names, "players": players, **case.bound}

    def _judge(self, case: _Case, count: int | None) -> None:
        names, key = self._names_for(case, count), "where"
        try:
            if self._check.where and not parse(self._check.where).value(names):
                return
            key = "assert"
            failure = failure_of(self._check.assertion, names)
        except Problem as problem:
            if isinstance(problem, Endless):
                problem.span = self._span(key)
                raise
            # The same trouble on many cards is one fault, most likely of the check.
            subject = f' on "{case.card.name}"' if case.card else ""
            message = (
                f'check "{self._check.name}"{subject}: {problem}{_circumstances(case, [count])}'
            )
            found = replace(problem.at(self._span(key)), message=message)
            self._errors.setdefault((problem.code, problem.hint), _about(found, case))
            return
        if failure:
            same = (case.component, case.card and case.card.id, _circumstances(case, [None]))
            self._failed.setdefault(same, (case, failure, []))[2].append(count)

    def _failure(self, case: _Case, failure: Failure, counts: list[int | None]) -> Diagnostic:
        check, card = self._check, case.card
        subject = f'"{card.name}" fails "{check.name}"' if card else f'"{check.name}" fails'
        message = f"{subject}: {failure.values}{_circumstances(case, counts)}"
        span = self._span("assert")
        hint = f"`{failure.condition}` must hold{f' ({span})' if card else ''}."
        if card and case.component in self._game.dice:
            message = f"{case.component}, {message}"
        place = (card and card.span) or span
        with self._in("hint"):
            own = interpolate(check.hint, self._names_for(case, counts[0]))
        hint = Hint(f"{own} {hint}".strip(), own or "Change the cards, or the rule.", ("fields",))
        hint.message = f'{quoted(card.name) if card else "the game"} breaks the rule "{check.name}"'
        hint.message += _circumstances(case, counts)
        return _about(Diagnostic(check.severity, "check-failed", message, place, hint), case)

    def _span(self, key: str) -> Span | None:
        return self._game.span("checks", self._index, key)

    @contextmanager
    def _in(self, key: str) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            problem.span = problem.span or self._span(key)
            raise


def _unpacked(variables: list[str], row: Any) -> dict[str, Any]:
    values = [row] if len(variables) == 1 else row
    if not isinstance(values, list | tuple) or len(values) != len(variables):
        raise Problem(
            "expression-error", f"{shown(row)} cannot be shared among {listing(variables)}"
        )
    return dict(zip(variables, values, strict=True))


def _circumstances(case: _Case, counts: list[int | None]) -> str:
    """Such as " with 3 players (and with 4, 5), for n = 2"."""
    first, *others = dict.fromkeys(counts)
    text = "" if first is None else f" with {plural(first, 'player')}"
    text += f" (and with {listing(others)})" if others else ""
    loops = [
        f"{name} = {shown(v)}" for name, v in case.bound.items() if name != "card" or not case.card
    ]
    return text + (f", for {', '.join(loops)}" if loops else "")


def _about(found: Diagnostic, case: _Case) -> Diagnostic:
    return replace(found, component=case.component, card=case.card.id if case.card else None)
