"""Turning a workbook's decks into CSV files that print just the same, beside the workbook."""

from __future__ import annotations

import csv
import io
import posixpath
import re
import tempfile
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from itertools import count
from pathlib import Path
from typing import Any

from pnp.checks.subjects import listing
from pnp.diagnostics import GameError, Problem, Report
from pnp.editing.folder import Folder, safe_name
from pnp.editing.trees import TreeText, tree_text
from pnp.editor.card_files import letters_of
from pnp.editor.face_worker import FaceWorker
from pnp.editor.formulas import as_expression
from pnp.loading.cardfile import CardFiles
from pnp.loading.computing import listed_pictures
from pnp.loading.decks import DeckLoader
from pnp.loading.headings import keys_named, spelling
from pnp.loading.infer.column import Designs
from pnp.loading.infer.rows import row_name
from pnp.loading.infer.vocabulary import name_heading
from pnp.loading.plan import DeckPlan, Plan, answered
from pnp.loading.readers.grid import Grid
from pnp.loading.records import CardFile
from pnp.loading.settings import read_settings
from pnp.loading.translations import Translation
from pnp.model.card import Card
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.picture_face import IMAGE
from pnp.model.values import slug
from pnp.parsing.yamltree import read_yaml
from pnp.storage.embedded import split_embedded
from pnp.storage.files import Files
from pnp.storage.subfolders import folded

# The settings that find a deck's cards in a workbook. A CSV of just those cards needs none.
_SPENT = ("sheet", "header", "header_row", "key", "only_rows", "hidden_rows", "encoding")
_READ = re.compile(r"card\.\w+")
_FIXED = "They become fixed values, and will no longer follow the cells that they are made from."
_KEPT = "They go on being worked out: leave their cells empty, and the cards show the results."


@dataclass
class Converted:
    settings: str  # game.yaml's new text
    files: dict[str, bytes] = field(default_factory=dict)  # all are new
    cautions: list[str] = field(default_factory=list)  # what will work otherwise from now on


def as_csv(worker: FaceWorker, name: str, settings: str) -> Converted:
    """Every deck that reads the same workbook as this one. Raises Problem and GameError."""
    loaded = worker.loaded()
    game, workbook = loaded.game, loaded.deck(name).cards_from
    sources = CardFiles(game.files)
    if not isinstance(workbook, str) or loaded.deck(name).source or not sources.tabs(workbook):
        raise Problem("cannot-edit", "these cards are not in a workbook of the game's own")
    done = Converted(settings)
    for key, deck in game.piles.items():
        if deck.cards_from == workbook and not deck.source:
            _convert(game, key, sources, done)
    return done


def _convert(game: Game, name: str, sources: CardFiles, done: Converted) -> None:
    deck, at = game.piles[name], (game.section_of(name), name)
    workbook, tree = str(deck.cards_from), tree_text(game.origin.source.name, done.settings)
    before, plan = _read(game, name, tree, sources)
    # What is only left out of the print comes along, and is left out again.
    whole = deck.model_copy(update={"skip_rows": [], "skip": [], "hidden_rows": "print"})
    part, is_usual = DeckPlan(name, whole, Plan(), Report()), Designs(deck, game).is_usual
    table = sources.records(workbook, part, is_for_look=is_usual)
    _refuse_doubts(name, plan, table)
    assert table
    grid, lead = sources.grid(workbook, deck), name_heading(table.keys)
    assert grid
    hidden = _hidden_names(grid, table, lead, done) if deck.hidden_rows == "skip" else []
    formulas = _formulas(grid, table, before)
    pictures = _with_pictures_apart(game, table, done)
    stem = slug(deck.sheet or "") or slug(Path(workbook).stem) or "cards"
    file = _free(game, posixpath.join(posixpath.dirname(workbook), safe_name(f"{stem}.csv")), done)
    own = {key: value for key, value in tree.get(at).items() if key not in _SPENT}
    if listed_pictures(deck.computed.get(IMAGE, ""))[0] and not keys_named(IMAGE, table.keys):
        # In its own cell, a card's picture outlives a change of its name.
        by_row = {card.span.line: card.fields.get(IMAGE) for card in before.cards if card.span}
        table.keys[IMAGE] = table.records[0].span
        for record in table.records:
            record.values[IMAGE] = str(by_row.get(record.span.line) or "")
        own["computed"] = {key: one for key, one in own["computed"].items() if key != IMAGE} or []
    own |= {"cards": file, "skip": [one for one in deck.skip if keys_named(one, table.keys)]}
    own = answered(own, {"skip_rows": hidden})
    # A hidden column, or a row that only its style showed to be a card, must now be stated.
    held = (one for one in plan.decisions if one.value == "private" and one.state == "inferred")
    private = {"private": [one.subject for one in held if one.subject in table.hidden]}
    rows = {"keep_rows": [row_name(one.values, lead) for one in table.records]}

    def tried(stated: dict[str, Any], kept: list[str]) -> tuple[str, bytes] | None:
        """game.yaml and the CSV with these columns worked out, if they print just the same."""
        computed = dict(formulas[key] for key in kept) | dict(stated.get("computed") or {})
        wanted: dict[str, Any] = stated | {"computed": computed or []}
        changed = tree.set(at, {key: value for key, value in wanted.items() if value != []})
        with tempfile.TemporaryDirectory(prefix="pnp-csv-") as scratch:
            Path(scratch, file).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, file).write_bytes(data := _csv(table, blank=kept))
            after, _ = _read(game, name, changed, CardFiles(Files(Path(scratch))))
        is_same = _as_printed(after, {}) == _as_printed(before, pictures)
        return (changed.text, data) if is_same else None

    for more in (private, private | rows):
        if best := tried(stated := answered(own, more), []):
            break
    else:
        message = f'"{name}" would not print just the same from a CSV, so nothing was changed'
        raise Problem("cannot-edit", message, "Go on editing it in your spreadsheet program.")
    kept: list[str] = []
    for key, (_, expression) in formulas.items():
        if expression and (better := tried(stated, [*kept, key])):
            best, kept = better, [*kept, key]
    done.settings, done.files[file] = best
    for keys, fate in (([key for key in formulas if key not in kept], _FIXED), (kept, _KEPT)):
        if keys:
            done.cautions.append(f'"{grid.sheet}" has formulas under {", ".join(keys)}. {fate}')


def _read(game: Game, name: str, settings: TreeText, sources: CardFiles) -> tuple[Deck, Plan]:
    """One deck, by this text of game.yaml, from these card files."""
    report, plan, translation = Report(), Plan(), Translation(None)
    tree = read_yaml(settings.text, settings.name, report)
    if not tree or not (read := read_settings(tree, {}, translation, report)):
        raise GameError(report)
    own = read.game.with_origin(replace(game.origin, spans=read.spans))
    loader = DeckLoader(own, read, translation, report, plan, sources)
    loader.tables = game.tables
    return loader.deck(game.section_of(name), name), plan


def _refuse_doubts(name: str, plan: Plan, table: CardFile | None) -> None:
    """Raises for an open question that a CSV could not ask again, and would settle in silence."""
    remarks = (one for own in (table.remarks.values() if table else ()) for one in own)
    if errors := [one for one in remarks if one.severity == "error"]:
        raise GameError(errors)
    asked = (one for one in plan.decisions if one.fate == "asked")
    if not table or any(one.kind != "column" or one.subject not in table.keys for one in asked):
        message = f'"{name}" has a question that is still open'
        raise Problem("cannot-edit", message, "Answer it under Problems first.")


def _hidden_names(grid: Grid, table: CardFile, lead: str | None, done: Converted) -> list[str]:
    """The hidden rows' names, for `skip_rows`. One named like a shown row leaves `table`."""
    numbers = {row.number for row in grid.rows if row.hidden == "by hand"}
    names = {one.span.line: row_name(one.values, lead) for one in table.records}
    shown = {spelling(name) for number, name in names.items() if number not in numbers}
    hidden = {number: name for number, name in names.items() if number in numbers}
    twins = {number: name for number, name in hidden.items() if spelling(name) in shown}
    table.records = [one for one in table.records if one.span.line not in twins]
    kept = [name for number, name in hidden.items() if number not in twins]
    if kept:
        fate = "They will show in the table, and still not print."
        done.cautions.append(f'"{grid.sheet}" has hidden rows: {listing(kept)}. {fate}')
    if twins:
        fate = "They stay behind in the workbook, as other cards have their names."
        done.cautions.append(f'"{grid.sheet}" has hidden rows: {listing(twins.values())}. {fate}')
    return kept


def _formulas(grid: Grid, table: CardFile, deck: Deck) -> dict[str, tuple[str, str]]:
    """The field and expression of each column that has formulas, after those that it reads.

    The expression is empty unless one serves for every row.
    """

    spans = deck.cards[0].spans if deck.cards else {}
    fields = {letters_of(span): str(path[0]) for path, span in spans.items() if len(path) == 1}
    cells = {grid.span_at(*place).cell: one for place, one in grid.formulas.items()}
    found: dict[str, tuple[str, str]] = {}
    for key in table.keys:
        column = [cells.get(record.span_of(key).cell) for record in table.records]
        if any(column):
            first, *others = {as_expression(one, fields) if one else "" for one in column}
            name = fields.get(letters_of(table.records[0].span_of(key)), "")
            found[key] = name, first if name and not others else ""
    reads = {
        key: [other for other, (name, _) in found.items() if f"card.{name}" in _READ.findall(text)]
        for key, (_, text) in found.items()
    }
    try:
        return {key: found[key] for key in TopologicalSorter(reads).static_order()}
    except CycleError:
        return dict.fromkeys(found, ("", ""))


def _with_pictures_apart(game: Game, table: CardFile, done: Converted) -> dict[str, str]:
    """Copies the pictures that lie in the workbook to art/. Gives each one's new name."""
    names: dict[str, str] = {}
    for values in (record.values for record in table.records):
        for key, value in values.items():
            if isinstance(value, str) and split_embedded(value) and game.files.find(value):
                if value not in names:
                    names[value] = _free(game, f"art/{safe_name(value)}", done)
                    done.files[names[value]] = game.files.read(game.files.locate(value))
                values[key] = names[value]
    return names


def _free(game: Game, name: str, done: Converted) -> str:
    folder, taken = Folder(game.files.root), set(map(folded, done.files))
    stem, ending = posixpath.splitext(name)
    names = (folder.free_name(f"{stem}-{n}{ending}" if n > 1 else name) for n in count(1))
    return next(one for one in names if folded(one) not in taken)


def _csv(table: CardFile, blank: list[str]) -> bytes:
    """With the mark by which Excel knows it for UTF-8."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(table.headings.get(key, key) for key in table.keys)
    for one in table.records:
        writer.writerow("" if key in blank else one.values.get(key, "") for key in table.keys)
    return text.getvalue().encode("utf-8-sig")


def _as_printed(deck: Deck, pictures: dict[str, str]) -> object:
    def values(card: Card) -> object:
        shown = {path: pictures.get(str(value), str(value)) for path, value in card.scalars()}
        return shown, [path for path in shown if path != (IMAGE,)]

    cards = [
        (
            card.id,
            card.copies,
            deck.back_of(card),
            {key: pictures.get(str(one), str(one)) for key, one in card.private.items()},
            *map(values, (deck.for_front(card), deck.for_back(card))),
        )
        for card in deck.cards
    ]
    return cards, deck.front, deck.size, {**deck.labels, IMAGE: ""}
