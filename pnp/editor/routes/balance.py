"""A deck's charts, the odds of a hand, and the formula for a card's worth."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count
from typing import Annotated

from pydantic import Field

from pnp.balance.charts import Comparison, Tally, compare, tally
from pnp.balance.hands import HandOdds, Wish, hand_odds
from pnp.balance.overview import Overview, overview
from pnp.balance.pool import CardPool
from pnp.balance.worth import WORTH, worth_column
from pnp.diagnostics import KeyPath
from pnp.editing.trees import tree_text
from pnp.editor.api import Clash, Label, Request, Write, Written, route
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.loading.computing import is_taken, try_formula
from pnp.preview.replies import Located, located


class BalanceRequest(Request):
    pool: Label  # a deck or a deck list
    cost: Label = ""  # passed over if the cards have no such field


@dataclass(frozen=True)
class DeckBalance:
    """`fields` are those with any value. With `errors`, some cards may be missing or misread."""

    overview: Overview
    fields: list[Tally]
    errors: list[Located]


class ComparisonRequest(Request):
    pool: Label
    x: Label
    y: Label


class HandRequest(Request):
    pool: Label
    size: Annotated[int, Field(ge=1, le=1000)]
    wishes: Annotated[list[Wish], Field(min_length=1, max_length=8)]


class WorthWrite(Write):
    pool: Label
    formula: str  # "" takes it out
    was: str | None = None  # what the user saw; with None, whatever is there is replaced
    edits: list[str] = Field(default_factory=list)  # a clash's formula, which replaces theirs


@route
def deck_balance(game: OpenGame, asked: BalanceRequest) -> DeckBalance:
    return game.faces.call(_balance, asked)


@route
def compare_fields(game: OpenGame, asked: ComparisonRequest) -> Comparison:
    return game.faces.call(_comparison, asked)


@route
def odds_of_hand(game: OpenGame, asked: HandRequest) -> HandOdds:
    return game.faces.call(_odds, asked)


@route
def set_worth(game: OpenGame, asked: WorthWrite) -> Written:
    """For each deck that the cards come from. A formula that fails on any card is refused."""
    theirs, paths = game.faces.call(_formula_places, asked.pool, asked.formula)
    if not asked.edits and asked.was is not None and theirs not in (asked.was, asked.formula):
        return Written([Clash("The formula", theirs, asked.formula, asked.formula)])
    file = game.read_settings()
    tree = tree_text(file.name, file.text)
    for path in paths:
        if asked.formula:
            tree = tree.set(path, asked.formula)
        elif tree.get(path) is not None:
            tree = tree.delete(path if len(tree.get(path[:-1])) > 1 else path[:-1])
    game.write(asked, [file.with_text(tree.text)])
    return Written()


def _pool(worker: FaceWorker, name: str) -> CardPool:
    return CardPool(worker.loaded().game, name)


def _balance(worker: FaceWorker, asked: BalanceRequest) -> DeckBalance:
    pool, report = _pool(worker, asked.pool), worker.loaded().run.report
    fields = [found for name in pool.fields if (found := tally(pool, name)).shares]
    errors = [one for one in report if one.severity == "error" and one.component in pool.decks]
    whole = overview(pool, asked.cost if asked.cost in pool.fields else "")
    return DeckBalance(whole, fields, [located(one) for one in errors])


def _comparison(worker: FaceWorker, asked: ComparisonRequest) -> Comparison:
    return compare(_pool(worker, asked.pool), asked.x, asked.y)


def _odds(worker: FaceWorker, asked: HandRequest) -> HandOdds:
    return hand_odds(_pool(worker, asked.pool), asked.size, asked.wishes)


def _formula_places(worker: FaceWorker, name: str, formula: str) -> tuple[str, list[KeyPath]]:
    """The formula that is there, and where in game.yaml the new one goes."""
    game, pool = worker.loaded().game, _pool(worker, name)
    names = ("my_" * times + WORTH for times in count())
    free = (one for one in names if not any(is_taken(one, deck) for deck in pool.decks.values()))
    column = worth_column(pool) or next(free)
    for deck in pool.decks if formula else ():
        try_formula(game, deck, column, formula)
    paths: list[KeyPath] = [(game.section_of(key), key, "computed", column) for key in pool.decks]
    return pool.formulas.get(column, ""), paths
