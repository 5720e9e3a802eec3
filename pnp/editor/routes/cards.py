"""A deck's table of cards."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from pnp.editing.trees import tree_text
from pnp.editor.api import Label, Request, Write, Written, route
from pnp.editor.card_edits import CardEdit, CardEditor
from pnp.editor.card_tables import CardTable
from pnp.editor.column_settings import follow_column
from pnp.editor.deck_worker import DeckWorker
from pnp.editor.open_game import OpenGame


class TableRequest(Request):
    deck: Label
    stamp: Label = ""  # of the table that the page has


class CardWrite(Write):
    edits: Annotated[list[CardEdit], Field(max_length=100)]


class Pull(Write):
    files: list[Label]  # that it may replace, and that the history then keeps


@route
def table(game: OpenGame, asked: TableRequest) -> CardTable | None:
    """None if the page's is still right."""
    found = game.table(asked.deck)
    return None if found["stamp"] == asked.stamp else found


@route
def write_cards(game: OpenGame, asked: CardWrite) -> Written:
    source = game.card_source(asked.deck)
    file = game.store.read(source.file, source.deck.encoding)
    editor = CardEditor(source, file, asked.deck, game.keys)
    for edit in asked.edits:
        editor.apply(edit)
    texts = {file.name: (file, editor.sheet.file.text)}
    if editor.column_changes:
        settings = game.read_settings()
        settings, text = texts.get(settings.name, (settings, settings.text))
        tree = tree_text(settings.name, text)
        for change in editor.column_changes:
            tree = follow_column(tree, asked.deck, change)
        if tree.text != text:
            texts[settings.name] = settings, tree.text
    game.write(asked, [one.with_text(text) for one, text in texts.values()])
    game.read_ahead(asked.deck)
    editor.keep_keys()
    game.forget_table(asked.deck)
    return Written(editor.clashes)


@route
def pull(game: OpenGame, asked: Pull) -> Written:
    """Like a save in another program, this is undone in no view."""
    with game.store.recording(asked.model_copy(update={"view": ""}).step, asked.files):
        said = game.decks.call(DeckWorker.pull)
    game.notice_change()
    return Written(said="\n".join(said))
