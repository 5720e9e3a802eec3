"""Which of a deck's fields its designs read, and which have another job or none on paper."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from pnp.designs.bundled import used_fields
from pnp.designs.needs import Needs, needs_of, read_of_others
from pnp.diagnostics import Choice, Problem
from pnp.loading.plan import as_flags
from pnp.loading.source import is_game_file
from pnp.model.deck import Deck
from pnp.model.game import Game

_JINJA = re.compile(r"\{[{%].*?[%}]\}", re.S)


def designs_of(deck: Deck) -> set[str]:
    return {deck.front, *filter(None, (deck.back, *map(deck.back_of, deck.cards)))}


def reads_field(game: Game, component: str) -> Callable[[object], bool]:
    """Whether any design of a pile or die may read a field of this name."""
    deck = game.piles.get(component)
    needs = Needs()
    for name in designs_of(deck) if deck else [game.dice[component].template]:
        needs |= needs_of(name, game.files)
    # A die's template is handed its fields as `results`, too.
    return lambda field: not deck or needs.any_field or field in needs.fields


def kept_off(deck: Deck) -> set[str]:
    """The fields that are not meant to print.

    They are ids and their like, and declared fields for which a bundled template has no place.
    """
    fields = {field for card in deck.cards for field in card.fields}
    used = used_fields(deck.front, deck.back)
    declared = deck.fields.keys() - {one.partition(".")[0] for one in used} if used else set()
    return declared | {field for field in fields if deck.use_of(field) != "prints"}


def making_private(game: Game, deck: str, keys: list[str]) -> Choice:
    """The answer that keeps these columns off the cards."""
    settings = {"private": keys}
    scope = deck if len(game.piles) > 1 else ""
    flags = () if is_game_file(game.origin.source) else tuple(as_flags(settings, scope))
    return Choice("Keep it off the cards", settings, flags)


def serves_elsewhere(game: Game, field: str) -> bool:
    """Whether a check, formula, format or rulebook names it, or a template of other cards."""
    name = field.partition(".")[0]
    designs = {design for deck in game.piles.values() for design in designs_of(deck)}
    designs |= {part.template for parts in (game.dice, game.boxes) for part in parts.values()}
    return any(re.search(rf"\b{re.escape(name)}\b", text) for text in _rules(game)) or any(
        name in read_of_others(design, game.files) for design in designs
    )


def _rules(game: Game) -> Iterator[str]:
    yield from (formula for deck in game.piles.values() for formula in deck.computed.values())
    for check in game.checks:
        yield from (check.assertion, check.where or "", *check.loops)
    yield from (quota.where for one in game.formats.values() for quota in one.quotas)
    if game.rulebook:
        with suppress(Problem):
            yield from _JINJA.findall(game.files.text(game.files.locate(game.rulebook.file)))
