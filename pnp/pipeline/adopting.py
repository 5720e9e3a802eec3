"""The decks of a game that is made round a card file, and the files that go with them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.diagnostics import GameError, Problem, Report, Span
from pnp.loading.game import load_game
from pnp.loading.headings import field_name
from pnp.loading.readers.suffixes import WORKBOOKS
from pnp.loading.readers.workbook import read_workbook
from pnp.loading.tabs import card_sheets, shown_grids
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.picture_face import IMAGE
from pnp.model.values import slug
from pnp.storage.files import Files
from pnp.storage.subfolders import PICTURES

DeckSettings = dict[str, Any]  # as they are written in game.yaml


def decks_of(
    path: Path, given: Mapping[str, Any], report: Report, mend_later: bool = False
) -> tuple[dict[str, DeckSettings], set[str]]:
    """Each deck by its key, and the pictures and templates that they name. Raises GameError.

    With `mend_later`, errors are only reported, so long as some cards were read.
    """
    decks: dict[str, DeckSettings] = {}
    named: set[str] = set()
    parts = _by_sheet(path, given, report)
    for settings in parts:
        found = Report()
        game = load_game(path, found, overrides=settings)
        if game is None:
            raise GameError(found)
        has_cards = any(deck.cards for deck in game.decks.values())
        if found.has_errors and not decks and not (mend_later and has_cards):
            raise GameError(found)
        # A fault in a later sheet is left to `pnp check`, and does not cost the first its game.
        report.extend(
            replace(one, severity="warning") if one.severity == "error" else one for one in found
        )
        key = stem = (slug(settings["sheet"]) if len(parts) > 1 else "") or game.origin.slug
        while key in decks:
            key = f"{stem}-{len(decks) + 1}" if key == stem else f"{key}-2"
        decks[key] = {"cards": path.name, **settings}
        if any(deck.front == "classic" for deck in game.decks.values()):  # for its script
            decks[key]["front"] = "classic"
        if not path.is_dir() and all(deck.front == IMAGE for deck in game.decks.values()):
            decks[key]["front"] = IMAGE
        named.update(_files_named(game))
    return decks, named


def _by_sheet(path: Path, given: Mapping[str, Any], report: Report) -> list[DeckSettings]:
    """The settings of each deck. A column's name goes only to the sheets that have the column."""
    if path.suffix.lower() not in WORKBOOKS or given.get("sheet") or given.get("header"):
        return [dict(given)]
    grids = shown_grids(read_workbook(Files(path.parent).read(path), path.name))
    sheets = card_sheets(grids, Deck(header_row=given.get("header_row")))
    if len(grids) < 2 or not sheets:
        return [dict(given)]
    if others := [f'"{grid.sheet}"' for grid in grids if grid.sheet not in sheets and grid.rows]:
        message = f"no deck is made of {', '.join(others)}, where no cards were seen"
        hint = "To add one, copy a deck in game.yaml and change its name and its `sheet`."
        report.note("columns-read", message, Span(path.name), hint)
    columns = {title: set(map(field_name, headings)) for title, headings in sheets.items()}
    anywhere = set[str]().union(*columns.values())
    return [{"sheet": title, **_without(given, anywhere - own)} for title, own in columns.items()]


def _without(given: Mapping[str, Any], absent: set[str]) -> DeckSettings:
    def kept(column: str) -> bool:
        return field_name(column) not in absent

    own = {
        "quantity": given.get("quantity") if kept(given.get("quantity", "")) else None,
        "skip": list(filter(kept, given.get("skip", ()))),
        "private": list(filter(kept, given.get("private", ()))),
        "columns": {name: col for name, col in given.get("columns", {}).items() if kept(col)},
    }
    return {key: value for key, value in {**given, **own}.items() if value}


def _files_named(game: Game) -> Iterator[str]:
    """By their paths from the game's folder. What is missing is left to `pnp check`."""
    for deck in game.decks.values():
        values = (str(value) for card in deck.cards for _, value in card.scalars())
        pictures = {value for value in values if value.lower().endswith(PICTURES)}
        for name in filter(None, (deck.front, deck.back, *pictures)):
            with suppress(Problem):
                yield game.files.label(game.files.locate(name))
