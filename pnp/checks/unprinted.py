"""Fields that a bundled template has no place for. None is dropped without a word."""

from __future__ import annotations

import difflib
from collections.abc import Iterator

from pnp.checks.subjects import cards_in_play, listing
from pnp.designs.bundled import USED_FIELDS, used_fields
from pnp.diagnostics import Diagnostic, KeyPath, Report, Severity
from pnp.loading.source import is_game_file
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.values import is_blank


def check_unprinted(game: Game, report: Report) -> None:
    for name, cards in cards_in_play(game).items():
        deck = game.piles[name]
        used = used_fields(deck.front, deck.back)
        if used is not None and cards:
            report.extend(_findings(game, name, list(map(deck.for_front, cards)), used))


def _findings(game: Game, name: str, cards: list[Card], used: set[str]) -> Iterator[Diagnostic]:
    deck = game.piles[name]
    filled: dict[str, tuple[Card, KeyPath]] = {}  # each field, and where it is first filled
    for card in cards:
        for path, value in card.scalars():
            if not is_blank(value):
                keys = [key for key in path if isinstance(key, str)]
                # What stands inside a printed field is printed with it.
                filled.setdefault(keys[0] if keys[0] in used else ".".join(keys), (card, path))
    offered = [key for key in USED_FIELDS[deck.front] if key in used]
    prints = listing(dict.fromkeys(key.partition(".")[0] for key in offered), 16)
    remedy = f"It prints {prints}. Map them with `columns:`, or use one of `pnp looks`."
    # A template itself refuses a list that it cannot print.
    lists = {key.partition(".")[0] for key in used if "." in key}
    has_list = any(not lists.isdisjoint(card.fields) for card in cards)
    if offered and not has_list and filled.keys().isdisjoint(used - {"id"}):
        message = f'the template "{deck.front}" prints none of the fields of "{name}"'
        span = game.span(game.section_of(name), name, "front")
        message += f" ({listing(cards[0].fields)})"
        yield Diagnostic("warning", "unknown-field", message, span, remedy, name)
        return
    vacant = {key.casefold(): key for key in used if key not in filled and key != "id"}
    rest = []
    for key, (card, path) in filled.items():
        if key in used or key in lists or _is_declared(game, name, path):
            continue
        if meant := _slip_for(key, vacant):
            message = f'the template "{deck.front}" does not print "{key}"'
            hint = f'Did you mean "{meant}"?'
            span = card.span_of(*path)
            yield Diagnostic("warning", "unprinted-field", message, span, hint, name, subject=key)
        else:
            rest.append(key)
    # A back that is not in the table may print them.
    if rest and (not deck.back or deck.back in USED_FIELDS):
        # A game's checks and rulebook may have a use for them; a file given alone has neither.
        severity: Severity = "note" if is_game_file(game.origin.source) else "warning"
        remedy += " To keep one off the cards, declare it under `fields:`, or --skip it."
        message = f'the template "{deck.front}" does not print {listing(rest)}'
        card, path = filled[rest[0]]
        yield Diagnostic(severity, "unprinted-field", message, card.span_of(*path), remedy, name)


def _is_declared(game: Game, name: str, path: KeyPath) -> bool:
    rules = game.piles[name].fields
    for key in (key for key in path if isinstance(key, str)):
        if key not in rules:
            return False
        rule = rules[key].items or rules[key]
        if not (rules := rule.fields or {}):
            break
    return True


def _slip_for(key: str, vacant: dict[str, str]) -> str | None:
    """`bottom_txt` is a slip for `bottom_text`, but `bottom_cost` is a field of its own."""
    key = key.casefold()[:100]
    for near in difflib.get_close_matches(key, vacant, n=3, cutoff=0.75):
        own, other = ({*word.replace(".", "_").split("_")} for word in (key, near))
        differing = "".join(sorted(own - other)), "".join(sorted(other - own))
        if difflib.SequenceMatcher(None, *differing).ratio() >= 0.75:
            return vacant[near]
    return None
