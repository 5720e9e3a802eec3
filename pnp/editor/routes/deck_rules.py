"""The rules that a deck must keep, and whether it does."""

from __future__ import annotations

from collections import Counter
from typing import Any, TypedDict

from pnp.checks.assertions import check_rules
from pnp.checks.fields import check_fields
from pnp.diagnostics import KeyPath, Problem, Report
from pnp.editing.trees import TreeText, tree_text
from pnp.editor.api import Label, Request, Write, Written, route
from pnp.editor.deck_rules import DeckRule, Stated, as_check, stated_rules, without
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.editor.routes.game import section_of
from pnp.model.deck import FieldRule
from pnp.model.game import Game
from pnp.model.rules import Check
from pnp.parsing.validation import validate
from pnp.scope.names import game_names

_FAILURES = ("check-failed", "wrong-count", "missing-field", "invalid-field", "duplicate-value")
_CARDS_NAMED = 30
_VALUES_OFFERED = 100


class Breaker(TypedDict):
    """A card that breaks a rule, with what it has in the rule's column."""

    id: str
    name: str
    value: str


class Verdict(TypedDict):
    """`count` is how many cards a rule counts, or else how many break it.

    `why` is the message of a rule that fails with no card to blame.
    """

    rule: DeckRule
    path: KeyPath
    holds: bool
    count: int
    cards: list[Breaker]
    why: str


class Verdicts(TypedDict):
    """`size` is the deck's cards in all. `values` has, by column, the copies of each value."""

    rules: list[Verdict]
    size: int
    values: dict[str, list[tuple[str, int]]]


class RulesRequest(Request):
    deck: Label  # with none, the game's checks that are about no deck


class RuleWrite(Write):
    """With no `old` it adds a rule, and with no `new` it removes one."""

    old: DeckRule | None = None
    new: DeckRule | None = None
    name: str = ""  # for the message of the new one


@route
def deck_rules(game: OpenGame, asked: RulesRequest) -> Verdicts:
    file = game.read_settings()
    tree = tree_text(file.name, file.text)
    stated = [(one, tree.get(one.path)) for one in _stated(tree, asked.deck)]
    return game.faces.call(_verdicts, asked.deck, stated)


@route
def write_deck_rule(game: OpenGame, asked: RuleWrite) -> Written:
    file, deck, new = game.read_settings(), asked.deck, asked.new
    tree = tree_text(file.name, file.text)
    section, stated = section_of(tree, deck) if deck else "", _stated(tree, deck)
    old = next((one for one in stated if one.rule == asked.old), None)
    if asked.old and not old:
        raise Problem("cannot-edit", "that rule has been changed elsewhere")
    check = new and {"name": asked.name, **as_check(new, section, deck)}
    count = (section, deck, "count")
    is_count = bool(new and new.kind == "size" and new.least == new.most)
    if new and check and old and old.path[0] == "checks" and not is_count:
        stay = ("hint", "severity", *(("each", "for", "where") if new.kind == "written" else ()))
        kept = {key: value for key, value in tree.get(old.path).items() if key in stay}
        tree = tree.set(old.path, check | kept)
    else:
        tree = without(tree, old) if old and not (is_count and old.path == count) else tree
        if new and is_count:
            tree = tree.set(count, new.least)
        elif check:
            tree = tree.insert(("checks", len(tree.get(("checks",)) or ())), check)
    game.write(asked, [file.with_text(tree.text)])
    return Written()


def _stated(tree: TreeText, deck: str) -> list[Stated]:
    return list(stated_rules(tree.value or {}, section_of(tree, deck) if deck else "", deck))


def _verdicts(worker: FaceWorker, deck: str, stated: list[tuple[Stated, Any]]) -> Verdicts:
    loaded = worker.loaded()
    cards = loaded.deck(deck).with_private().cards if deck else ()
    game = loaded.game.with_private()
    values: dict[str, Counter[str]] = {}
    for card in cards:
        for key, value in card.fields.items():
            for one in value if isinstance(value, list) else [value]:
                if not isinstance(one, dict | list) and str(one):
                    values.setdefault(key, Counter())[str(one)] += card.copies
    return Verdicts(
        rules=[_verdict(game, deck, *one) for one in stated],
        size=sum(card.copies for card in cards),
        values={key: tally.most_common(_VALUES_OFFERED) for key, tally in values.items()},
    )


def _verdict(game: Game, deck: str, stated: Stated, written: Any) -> Verdict:
    """By the checks of a build, on a game that has this rule alone."""
    rule, report = stated.rule, Report()
    if stated.path[0] == "checks":
        if check := validate(Check, written, {}, report):
            check_rules(game.model_copy(update={"checks": [check]}), set(), set(), report)
    else:
        _check_setting(game, deck, stated, written, report)
    found = list(report)
    blamed = {(one.component, one.card) for one in found if one.card}
    cards = [
        Breaker(id=card.id, name=card.name, value=str(card.fields.get(rule.column, "")))
        for card in (game.piles[deck].cards if deck else ())
        if (deck, card.id) in blamed
    ]
    count, is_faulty = len(cards), any(one.code not in _FAILURES for one in found)
    if rule.kind in ("size", "count") and not is_faulty:
        pile = game_names(game)[game.section_of(deck)][deck]
        pile = pile.where(**{rule.column: rule.values[0]}) if rule.values else pile
        count = pile.count
        is_over = rule.values and rule.most and count > float(rule.most)
        names = {card.id: card.name for card in game.piles[deck].cards}
        cards = [Breaker(id=r.id, name=names[r.id], value=f"×{r.copies}") for r in pile if is_over]
    is_explained = not is_faulty and (cards or rule.kind in ("size", "count"))
    why = found[0].message if found and not is_explained else ""
    return Verdict(
        rule=rule,
        path=stated.path,
        holds=not found,
        count=count,
        cards=cards[:_CARDS_NAMED],
        why=why,
    )


def _check_setting(game: Game, deck: str, stated: Stated, written: Any, report: Report) -> None:
    """The deck's `count`, or some keys of one of its `fields`."""
    only: dict[str, object] = {"fields": {}}
    if stated.keys:
        declared = written if isinstance(written, dict) else {"type": written or "text"}
        own = {key: declared[key] for key in stated.keys if key in declared}
        rule = validate(FieldRule, own | {"required": stated.rule.kind == "filled"}, {}, report)
        only = {"count": None, "fields": {stated.rule.column: rule} if rule else {}}
    section, found = game.section_of(deck), Report()
    piles = getattr(game, section) | {deck: game.piles[deck].model_copy(update=only)}
    check_fields(game.model_copy(update={section: piles}), set(), found)
    report.extend(one for one in found if one.component == deck)
