"""A filled cell that the game's own template reads, and of which its card shows no trace."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from pnp.checks.field_use import is_read, kept_off
from pnp.checks.likeness import Sides
from pnp.checks.subjects import at_field
from pnp.diagnostics import Diagnostic, quoted
from pnp.loading.infer import vocabulary as vocab
from pnp.model.card import Card
from pnp.model.cells import NO
from pnp.model.game import Game
from pnp.model.piece import Artworks, Face
from pnp.model.values import folded

Render = Callable[[Iterable[Face]], Artworks]

_NUMBER = re.compile(r"_?\d+$")
_NOTHING = {"", "free", *NO}
_MOST_TRIED = 40  # cells of a deck, as each is drawn again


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
    reads, unshown = is_read(game, name), kept_off(game.piles[name])
    drawn = {
        sides: {
            str(path[0])
            for face in sides
            for path in artworks[face].measurements.characters_by_field()
            if path
        }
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
