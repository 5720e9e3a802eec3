"""The decks of a game that is made round a card file, and the files that go with them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.designs.bundled import DEFAULT_LOOK
from pnp.diagnostics import Diagnostic, GameError, Problem, Report
from pnp.loading.game import load_game
from pnp.loading.lone_file import remaining_flags
from pnp.loading.plan import DeckSettings, Plan, answered
from pnp.loading.settings import FOR_DECKS
from pnp.model.game import Game
from pnp.storage.embedded import split_embedded
from pnp.storage.endings import PICTURES


def decks_of(
    path: Path, given: Mapping[str, Any], report: Report, mend_later: bool = False
) -> tuple[dict[str, DeckSettings], set[str]]:
    """Each deck's settings by its key, and the pictures and templates that they name.

    They are those of the plan by which the file is read alone. Raises GameError if the first deck
    has errors; with `mend_later`, only if no cards were read or a question cannot wait.
    """
    found, plan = Report(), Plan()
    game = load_game(path, found, overrides=given, plan=plan)
    if game is None or not game.decks:
        raise GameError(found)
    first = next(iter(game.decks))
    is_stuck = any(d.severity == "error" and d.component in (None, first) for d in found)
    if is_stuck and not (mend_later and any(deck.cards for deck in game.decks.values())):
        raise GameError(found)
    if any(_cannot_wait(one, plan) for one in found):
        raise GameError(found)
    # Any other fault is left to `pnp check`, and does not cost the first deck its game.
    report.extend(replace(d, severity="warning") if d.severity == "error" else d for d in found)
    flags = remaining_flags(given)
    flags.pop("look", None)
    scoped = flags.pop(FOR_DECKS, {})
    decks = {}
    for key, deck in game.decks.items():
        absent = {name for name, lacking in plan.shared_names.items() if key in lacking}
        own = answered(plan.decks[key], answered(_without(flags, absent), scoped.get(key, {})))
        if not path.is_dir() and deck.front not in (game.look, DEFAULT_LOOK):
            own["front"] = deck.front
        decks[key] = own
    return decks, set(_files_named(game))


def _cannot_wait(found: Diagnostic, plan: Plan) -> bool:
    """Whether a game.yaml would close this question with no answer from the user.

    Reading goes on by the likeliest answer, which would be written there. And some doubts about
    a column are raised only for a file given alone.
    """
    settings = plan.decks.get(found.component or "", {})
    answers = [one.settings for one in found.choices if one.settings]
    is_guessed = any(answer.items() <= settings.items() for answer in answers)
    return found.severity == "error" and (is_guessed or found.code == "doubtful-column")


def _without(given: Mapping[str, Any], absent: set[str]) -> DeckSettings:
    """Without the names of the columns that a deck lacks."""
    own = {
        key: [one for one in given.get(key, ()) if one not in absent]
        for key in ("skip", "private", "as_typed")
    }
    columns = {name: one for name, one in given.get("columns", {}).items() if one not in absent}
    quantity = None if given.get("quantity") in absent else given.get("quantity")
    merged = {**given, **own, "columns": columns, "quantity": quantity}
    return {key: value for key, value in merged.items() if value}


def _files_named(game: Game) -> Iterator[str]:
    """By their paths from the game's folder. What is missing is left to `pnp check`."""
    names = {*game.icons.values()}
    for deck in game.decks.values():
        seen = (view(card) for card in deck.cards for view in (deck.for_front, deck.for_back))
        values = (str(value) for card in seen for _, value in card.with_private().scalars())
        names |= {value for value in values if value.lower().endswith(PICTURES)}
        names |= {deck.front, deck.back or deck.front}
    for name in (name for name in names if not split_embedded(name)):
        with suppress(Problem):
            yield game.files.label(game.files.locate(name))
