"""A card's history, and its note, which goes into a private column."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

from pydantic import Field

from pnp.diagnostics import Problem
from pnp.editing.trees import tree_text
from pnp.editor.api import Label, Request, Write, Written, route
from pnp.editor.card_edits import CardEditor, Cell, ColumnEdit, SetCells
from pnp.editor.card_tables import CardTable, column_keys
from pnp.editor.face_worker import FaceWorker
from pnp.editor.open_game import OpenGame
from pnp.loading.headings import field_name, keys_named
from pnp.loading.infer import vocabulary as vocab
from pnp.pipeline.card_history import CardHistory, card_history
from pnp.pipeline.folders import editors_output
from pnp.pipeline.history import History
from pnp.preview.replies import Located, located

_HEADING = "Playtest notes"


class NotesRequest(Request):
    deck: Label
    card: Label  # its id


@dataclass(frozen=True)
class CardNotes:
    """`heading` is that of the note's column, which the first note may have to add.

    `row` is the card's key, and `locked` says why no note can be typed.
    """

    history: CardHistory
    row: str
    heading: str
    note: str
    locked: Located | None


class NoteWrite(Write):
    row: Label
    text: str
    was: str | None = None  # what the user saw; with None, whatever is there is replaced
    edits: list[SetCells] = Field(default_factory=list)  # a clash's edit, in place of the text


@route
def card_notes(game: OpenGame, asked: NotesRequest) -> CardNotes:
    history, table = game.faces.call(_history, asked.deck, asked.card), game.table(asked.deck)
    row = next((one for one in table["rows"] if one["id"] == asked.card), None)
    if table["locked"] or not row or row["fixed"]:
        by_rule = Problem("cannot-edit", "this card is made by a rule")
        return CardNotes(history, "", "", "", table["locked"] or located(by_rule.at()))
    heading = _note_heading(game, asked.deck, table)
    return CardNotes(history, row["key"], heading, row["cells"].get(_key(heading), ""), None)


@route
def write_note(game: OpenGame, asked: NoteWrite) -> Written:
    """The column is named under `private:` in the same step, so that no guess can print it."""
    source = game.card_source(asked.deck)
    heading = _note_heading(game, asked.deck, game.table(asked.deck))
    file, settings = game.store.read(source.file, source.deck.encoding), game.read_settings()
    editor = CardEditor(source, file, asked.deck, game.keys)
    if heading not in editor.sheet.headings:
        editor.apply(ColumnEdit(op="add-column", heading=heading))
    cell = Cell(row=asked.row, column=_key(heading), text=asked.text, was=asked.was)
    for edit in asked.edits or [SetCells(op="set", cells=[cell])]:
        editor.apply(edit)
    texts = {settings.name: settings.text, file.name: editor.sheet.file.text}
    if not any(keys_named(name, [heading]) for name in source.deck.private):
        path = (game.faces.call(FaceWorker.templates, asked.deck)[0], asked.deck, "private")
        tree = tree_text(settings.name, texts[settings.name])
        texts[settings.name] = tree.set(path, [*source.deck.private, heading]).text
    files = {one.name: one for one in (settings, file)}.values()
    game.write(asked, [one.with_text(texts[one.name]) for one in files])
    editor.keep_keys()
    return Written(editor.clashes)


def _key(heading: str) -> str:
    return column_keys([heading])[0]


def _note_heading(game: OpenGame, deck: str, table: CardTable) -> str:
    """That of a private column of notes, or else one that no column has."""
    private = game.faces.call(_private_fields, deck)
    headings = [one["heading"] for one in table["columns"] if one["field"] in private]
    of_notes = [one for one in headings if any(w in vocab.PRIVATE for w in vocab.words_of(one))]
    taken = {field_name(one["heading"]) for one in table["columns"]}
    new = (f"{_HEADING} {number}" if number > 1 else _HEADING for number in count(1))
    return of_notes[-1] if of_notes else next(one for one in new if field_name(one) not in taken)


def _private_fields(worker: FaceWorker, deck: str) -> set[str]:
    return {field for card in worker.loaded().deck(deck).cards for field in card.private}


def _history(worker: FaceWorker, deck: str, id: str) -> CardHistory:
    loaded = worker.loaded()
    return card_history(loaded.game, History(editors_output(loaded.run), loaded.game), deck, id)
