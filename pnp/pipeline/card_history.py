"""One card across the recorded prints, with its designer's notes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pnp.components.cards import pieces_by_card
from pnp.diagnostics import Problem, Report
from pnp.expressions.names import printable
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.values import is_blank
from pnp.pipeline.changes import Change
from pnp.pipeline.history import History
from pnp.pipeline.manifest import Entry, Key, Manifest, flat, manifest_of
from pnp.pipeline.on_paper import describe

State = Literal["added", "changed", "redrawn", "unchanged", "removed"]


@dataclass(frozen=True)
class FieldChange:
    label: str
    old: str
    new: str


@dataclass(frozen=True)
class CardVersion:
    """The card in one print, beside the print before. "redrawn" is a new look with the same values.

    `time` is "" for the card as it is in the game's files.
    """

    when: str
    time: str
    state: State
    changes: list[FieldChange]


@dataclass(frozen=True)
class CardHistory:
    """`versions` has the oldest first, and is empty while no print is recorded."""

    deck: str
    id: str
    name: str
    versions: list[CardVersion]
    notes: dict[str, str]


def card_history(game: Game, history: History, name: str, id: str) -> CardHistory:
    """`game` is as it prints, without its private columns among the fields. Raises Problem."""
    deck = game.piles.get(name)
    card = next((one for one in deck.cards if one.id == id), None) if deck else None
    if card is None and (cut := printed_entries(history).get((name, id))):
        card = Card(id, {"name": cut.name}, copies=0)
    if deck is None or card is None:
        raise Problem("unknown-reference", f'there is no card "{id}" in "{name}"')
    versions, before = [], None
    for event in history.prints:
        entry = _entry(history.manifest(event), name, card)
        if before or entry:
            state, fields = _between_prints(before, entry)
            when, time = describe(history, event), event.time.isoformat(timespec="seconds")
            versions.append(CardVersion(when, time, state, _labelled(fields, deck)))
        before = entry
    if history.prints and (before or card.copies):
        box = history.manifest(history.prints[-1])
        state, fields = _since_print(before, _unprinted_entry(game, name, card), box)
        versions.append(CardVersion("now", "", state, _labelled(fields, deck)))
    return CardHistory(name, id, card.name, versions, notes_of(deck, card))


def printed_entries(history: History) -> dict[Key, Entry]:
    """Every piece that was ever on paper, as it last was."""
    return {one.key: one for event in history.prints for one in history.manifest(event).pieces}


def notes_of(deck: Deck, card: Card) -> dict[str, str]:
    """What is typed in its private columns, by their headings."""
    return {
        deck.labels.get(key, key): str(printable(value))
        for key, value in card.with_private().fields.items()
        if deck.use_of(key) == "private" and key not in deck.computed and not is_blank(value)
    }


def _entry(box: Manifest, deck: str, card: Card) -> Entry | None:
    """By its id or else, as ids may have been given since, by a name that no other has."""
    namesakes = [one for one in box.pieces if (one.component, one.name) == (deck, card.name)]
    return box.by_key.get((deck, card.id)) or (namesakes[0] if len(namesakes) == 1 else None)


def _unprinted_entry(game: Game, deck: str, card: Card) -> Entry | None:
    """Nothing is drawn for it, so it has every value and no appearance."""
    pieces = (piece for some in pieces_by_card(game, deck, Report()) for piece in some)
    own = [piece for piece in pieces if piece.id == card.id and piece.copies]
    return next(iter(manifest_of(game, own, {}).pieces), None)


def _between_prints(old: Entry | None, new: Entry | None) -> tuple[State, list[tuple[str, ...]]]:
    if not (old and new):
        return _arrival(new)
    change = Change(old, new)
    if (fields := change.fields(printed_only=True)) or not change.has_same_data:
        return "changed", [*fields]
    return "redrawn" if change.looks_different else "unchanged", []


def _since_print(
    old: Entry | None, new: Entry | None, box: Manifest
) -> tuple[State, list[tuple[str, ...]]]:
    """A print records only the values that it shows, so only those fields are compared."""
    if not (old and new):
        return ("added" if new else "removed"), []
    fields: list[tuple[str, ...]] = []
    if old.data != new.data:
        was, now = flat(old.fields), flat(new.all_fields or {})
        deck = (flat(one.fields) for one in box.pieces if one.component == old.component)
        shown = dict.fromkeys(key for values in (was, *deck) for key in values)
        pairs = ((key, was.get(key, ""), now.get(key, "")) for key in shown)
        fields = [pair for pair in pairs if pair[1] != pair[2]]
    if old.copies != new.copies:
        fields.append(("copies", str(old.copies), str(new.copies)))
    return "changed" if fields or old.data != new.data else "unchanged", fields


def _arrival(entry: Entry | None) -> tuple[State, list[tuple[str, ...]]]:
    if entry is None:
        return "removed", []
    values = flat(entry.fields) | {"copies": str(entry.copies)}
    return "added", [(key, "", value) for key, value in values.items() if value != entry.name]


def _labelled(fields: list[tuple[str, ...]], deck: Deck) -> list[FieldChange]:
    labels = {"copies": "Copies", **deck.labels}
    return [FieldChange(labels.get(key, key), old, new) for key, old, new in fields]
