"""Deck lists against their pools and formats."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pnp.checks.spelling import check_spelling
from pnp.checks.subjects import listing
from pnp.checks.syntax import parse
from pnp.diagnostics import Diagnostic, KeyPath, Problem, Report, plural, suggest
from pnp.expressions.names import Names
from pnp.model.card import Card
from pnp.model.cells import Columns
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.rules import Format, Quota
from pnp.scope.names import game_names
from pnp.scope.pile import record

_Entries = dict[tuple[str, str], tuple[str, Card]]  # by pile and id: as written, and the card


def check_lists(game: Game, damaged: set[str], report: Report) -> None:
    names = game_names(game) if game.lists else {}
    for name, listed in game.lists.items():
        unknown = list(_unknown(game, name, damaged))
        found = list(unknown)
        for key in listed.format:
            if key in game.formats:
                # With a card misspelt, the totals are not those that the user meant.
                if not unknown and name not in damaged:
                    found += _against(game, name, key, names)
            elif key not in damaged:
                found.append(_no_such(game, "format", key, list(game.formats), (name, "format")))
        report.extend(one if _is_formats(one) else replace(one, component=name) for one in found)


def _is_formats(found: Diagnostic) -> bool:
    """A fault of the format itself is said once, however many lists use it."""
    return found.code not in ("illegal-list", "unknown-reference")


def _unknown(game: Game, name: str, damaged: set[str]) -> Iterator[Diagnostic]:
    listed, piles = game.lists[name], game.piles
    if missing := [pool for pool in listed.pool if pool not in piles and pool not in damaged]:
        yield from (_no_such(game, "deck", pool, list(piles), (name, "from")) for pool in missing)
    elif name not in damaged:
        known = [
            text for p in listed.pool for card in piles[p].cards for text in (card.id, card.name)
        ]
        for card in listed.cards:
            span = game.span("lists", name, "cards", card)
            if not (found := game.find_card(card, *listed.pool)):
                message = f'there is no card "{card}" in {" or ".join(listed.pool)}'
                hint = suggest(card, known) or "Write a card's name or its id."
                yield Diagnostic("error", "unknown-reference", message, span, hint)
            elif found[1].id != card and len(ids := _ids_named(piles[found[0]], card)) > 1:
                message = f'{len(ids)} cards of {found[0]} are called "{card}"'
                hint = f"Write the id of the one that you mean: {ids[0]} ({found[1].span}), "
                hint += f"or {listing(ids[1:])}."
                yield Diagnostic("error", "unknown-reference", message, span, hint)


def _ids_named(deck: Deck, name: str) -> list[str]:
    """The id of each card of this name. Rows that differ in nothing else count once."""
    cards = [card for card in deck.cards if card.name == name]
    return [card.id for card in cards if card is cards[0] or card.fields != cards[0].fields]


def _no_such(game: Game, kind: str, name: str, known: list[str], path: KeyPath) -> Diagnostic:
    others = f"The {kind}s are {listing(known)}." if known else f"Add it under `{kind}s:`."
    message, hint = f'there is no {kind} "{name}"', suggest(name, known) or others
    return Diagnostic("error", "unknown-reference", message, game.span("lists", *path), hint)


def _against(game: Game, name: str, key: str, names: Names) -> Iterator[Diagnostic]:
    def illegal(what: str, allowed: str, *path: str, card: str | None = None) -> Diagnostic:
        message = f'"{name}" has {what}, but "{key}" {allowed}'
        hint = f"Change the list, or the format ({game.span('formats', key)})."
        span = game.span("lists", name, *path)
        return Diagnostic("error", "illegal-list", message, span, hint, name, card)

    rules, entries = game.formats[key], _entries(game, name)
    total = sum(card.copies for _, card in entries.values())
    if allowed := _broken_bound(total, rules):
        yield illegal(plural(total, "card"), allowed)
    most: dict[tuple[str, str], int] = {}
    for index, quota in enumerate(rules.quotas):
        try:
            matched = _matching(game, name, quota, entries, names)
        except Problem as problem:
            yield problem.at(game.span("formats", key, "quotas", index, "where"))
            return
        count = sum(entries[entry][1].copies for entry in matched)
        if allowed := _broken_bound(count, quota):
            kind = f'of the kind "{quota.name}"' if quota.name else f"where {quota.where}"
            yield illegal(f"{plural(count, 'card')} {kind}", allowed)
        if quota.max_copies is not None:
            most |= {e: min(quota.max_copies, most.get(e, quota.max_copies)) for e in matched}
    for entry, (written, card) in entries.items():
        limit = most.get(entry, rules.max_copies)
        if limit is not None and card.copies > limit:
            what = f'{plural(card.copies, "copy", "copies")} of "{card.name}"'
            yield illegal(what, f"allows at most {limit}", "cards", written, card=card.id)


def _entries(game: Game, name: str) -> _Entries:
    """A card that is listed both by id and by name is still one card."""
    listed, entries = game.lists[name], _Entries()
    for written, copies in listed.cards.items():
        if found := game.find_card(written, *listed.pool):
            pile, card = found
            before = entries[pile, card.id][1].copies if (pile, card.id) in entries else 0
            entries[pile, card.id] = written, replace(card, copies=before + copies)
    return entries


def _matching(
    game: Game, name: str, quota: Quota, entries: _Entries, names: Names
) -> list[tuple[str, str]]:
    pool = [card for pile in game.lists[name].pool for card in game.piles[pile].cards]
    card_of = partial(record, names=names, columns=Columns(pool))
    check_spelling(quota.where, [{**names, "card": card_of(card)} for card in pool])
    test = parse(quota.where)
    return [e for e, (_, card) in entries.items() if test.value({**names, "card": card_of(card)})]


def _broken_bound(count: int, bounds: Format | Quota) -> str:
    if bounds.min == bounds.max and bounds.min not in (None, count):
        return f"needs exactly {bounds.min}"
    if bounds.min is not None and count < bounds.min:
        return f"needs at least {bounds.min}"
    if bounds.max is not None and count > bounds.max:
        return f"allows at most {bounds.max}"
    return ""
