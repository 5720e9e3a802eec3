"""Columns and single cells that a design leaves off the cards, though they look meant to print."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import filterfalse

from pnp.checks.field_use import kept_off, making_private, reads_field, serves_elsewhere
from pnp.checks.subjects import at_field, cards_in_play, listing
from pnp.checks.twins import Sides
from pnp.designs.bundled import USED_FIELDS, used_fields
from pnp.designs.lookup import find_design
from pnp.diagnostics import Choice, Diagnostic, Hint, KeyPath, Problem, Report, did_you_mean, quoted
from pnp.loading.infer import vocabulary as vocab
from pnp.model.card import Card
from pnp.model.cells import NO
from pnp.model.game import Game
from pnp.model.piece import Artworks, Face
from pnp.model.values import folded, is_blank

# A designer's own template may leave any other column off, but no card plays without these.
_STATS = {"attack", "atk", "defense", "defence", "def", "health", "hp", "damage", "vp"}
_PLAYED = {*vocab.TEXT, *vocab.COST, *_STATS} - {"description", "desc", "content"}
Render = Callable[[Iterable[Face]], Artworks]

_NUMBER = re.compile(r"_?\d+$")
_NOTHING = {"", "free", *NO}
_MOST_TRIED = 40  # cells of a deck, as each is drawn again


def check_unprinted(game: Game, report: Report) -> None:
    for name, cards in cards_in_play(game).items():
        deck = game.piles[name]
        cards = list(map(deck.for_front, cards))
        if (used := used_fields(deck.front, deck.back)) is None:
            report.extend(_forgotten(game, name, cards))
        elif cards:
            report.extend(_findings(game, name, cards, used))


def _forgotten(game: Game, name: str, cards: list[Card]) -> Iterator[Diagnostic]:
    """Rules and stats that the game's own template never names."""
    deck = game.piles[name]
    try:
        if not find_design(deck.front, game.files).path:
            return
    except Problem:  # it is reported with the other missing files
        return
    unshown = kept_off(deck)
    lost: dict[str, Card] = {}
    for card in cards:
        for key, value in card.fields.items():
            if vocab.term(key) in _PLAYED and key not in unshown and not is_blank(value):
                lost.setdefault(key, card)
    # Another deck that is made from the same cards may print them.
    sharing = (other for other, pile in game.piles.items() if pile.cards_from == deck.cards_from)
    keys = list(lost)
    for other in sharing:
        if not keys:
            return
        keys = list(filterfalse(reads_field(game, other), keys))
    if keys := [key for key in keys if not serves_elsewhere(game, key)]:
        remedy = f"Add {{{{ card.{keys[0]} }}}} to the template."
        yield _unprinted(game, name, keys, lost[keys[0]], (keys[0],), remedy)


def _unprinted(
    game: Game, name: str, keys: list[str], card: Card, path: KeyPath, remedy: str
) -> Diagnostic:
    message = f'the template "{game.piles[name].front}" does not print {listing(keys)}'
    choices = [Choice(remedy.removesuffix("."))]
    if any("." in key for key in keys):
        choices.append(Choice(Hint("To keep it off the cards, declare it under `fields:`", "")))
    else:
        choices.append(making_private(game, name, keys))
    return Diagnostic(
        "error", "unprinted-field", message, card.span_of(*path), remedy, name,
        choices=tuple(choices),
    )  # fmt: skip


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
        yield Diagnostic("error", "unknown-field", message, span, remedy, name)
        return
    vacant = {key.casefold(): key for key in used if key not in filled and key != "id"}
    rest, unshown = [], kept_off(deck) - deck.fields.keys()
    for key, (card, path) in filled.items():
        if key in used or key in lists or key in unshown or _is_declared(game, name, path):
            continue
        if meant := _slip_for(key, vacant):
            message = f'the template "{deck.front}" does not print "{key}"'
            hint = did_you_mean(key, meant)
            span = card.span_of(*path)
            yield Diagnostic("error", "unprinted-field", message, span, hint, name, subject=key)
        elif not serves_elsewhere(game, key):
            rest.append(key)
    # A back that is not in the table may print them.
    if rest and (not deck.back or deck.back in USED_FIELDS):
        yield _unprinted(game, name, rest, *filled[rest[0]], remedy)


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


def vanished_cells(
    game: Game, pieces: Mapping[tuple[str, str], Sides], artworks: Artworks, render: Render
) -> Iterator[Diagnostic]:
    """Each doubtful card is drawn again with that cell blank, to see whether anything changes."""
    for name, deck in game.piles.items():
        own = [sides for (component, _), sides in pieces.items() if component == name]
        if "." not in deck.front or not own:
            continue
        for sides, card, key in _undrawn(game, name, own, artworks)[:_MOST_TRIED]:
            if _prints_alike(sides, [_without(face, key) for face in sides], render):
                message = f"{quoted(card.fields[key])} is nowhere on the card"
                hint = f'Make "{deck.front}" draw it for this card too, or empty the cell.'
                yield at_field(name, card, (key,), "unprinted-field", message, hint, subject=key)


def _undrawn(
    game: Game, name: str, pieces: list[Sides], artworks: Artworks
) -> list[tuple[Sides, Card, str]]:
    """Rules that other cards print, a cost in words, or the fifth of four numbered columns."""
    reads, unshown = reads_field(game, name), kept_off(game.piles[name])
    drawn = {
        sides: {str(at[0]) for face in sides for at, _ in artworks[face].measurements.characters}
        for sides in pieces
    }
    printed = set().union(*drawn.values())
    series = {_NUMBER.sub("", key) for key in printed if _NUMBER.search(key)}

    def should_show(key: str, value: object) -> bool:
        if key in printed:
            return vocab.term(key) in vocab.TEXT and isinstance(value, str)
        if vocab.term(key) in vocab.COST:
            return isinstance(value, str)
        return bool(_NUMBER.search(key)) and _NUMBER.sub("", key) in series

    found: dict[tuple[str, str], tuple[Sides, Card, str]] = {}
    for sides, keys in drawn.items():
        card = sides[0].card or Card("", {})
        for key, value in card.fields.items():
            is_open = key not in keys and key not in unshown and reads(key)
            if is_open and folded(value) not in _NOTHING and should_show(key, value):
                found.setdefault((key, str(value)), (sides, card, key))
    return list(found.values())


def _prints_alike(sides: Sides, others: list[Face], render: Render) -> bool:
    drawn = render([*sides, *others])
    first, second = (
        [face in drawn and drawn[face].appearance for face in own] for own in (sides, others)
    )
    return all(first) and first == second


def _without(face: Face, key: str) -> Face:
    card = face.card or Card("", {})
    return replace(face, card=replace(card, fields={**card.fields, key: ""}))
