"""A file as text."""

from __future__ import annotations

from typing import TypedDict

from pnp.editing.merging import merged
from pnp.editor.api import Clash, Label, Request, Write, Written, route
from pnp.editor.open_game import OpenGame
from pnp.editor.own_copies import LAYOUTS, read_file, write_file
from pnp.parsing.lines import BREAK

_CARD_FILES = (".csv", ".tsv", ".txt", ".json")
_SOURCES = (*LAYOUTS, *_CARD_FILES, ".html", ".htm", ".css", ".md", ".markdown", ".svg")


class SourceRequest(Request):
    file: Label
    deck: Label = ""  # whose template it is


class Source(TypedDict):
    file: str
    text: str


class TextEdit(Request):
    text: str
    was: str  # the whole text as the user saw it


class SourceWrite(Write):
    file: Label
    edits: tuple[TextEdit]


@route
def source(game: OpenGame, asked: SourceRequest) -> Source:
    with game.lock:
        file = read_file(game, asked.file, asked.deck, _SOURCES)
    return Source(file=file.name, text=BREAK.sub("\n", file.text))


@route
def write_source(game: OpenGame, asked: SourceWrite) -> Written:
    """What was changed elsewhere in other lines is kept."""
    file, (edit,) = read_file(game, asked.file, asked.deck, _SOURCES), asked.edits
    theirs = BREAK.sub("\n", file.text)
    if (text := merged(edit.was, edit.text, theirs)) is None:
        return Written([Clash(file.name, theirs, edit.text, TextEdit(text=edit.text, was=theirs))])
    return write_file(game, asked, file.with_source(text))
