"""Mending a misspelt word with one press, in its cell or its line."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from pnp.diagnostics import GameError, Problem, Span
from pnp.editing.file import File
from pnp.editing.trees import tree_text
from pnp.editor.api import Index, Label, Request, Write, Written, route
from pnp.editor.card_files import TableSheet, read_sheet
from pnp.editor.open_game import OpenGame

_PLAIN = re.compile(r"[\w ./-]+")  # what needs no quotes in YAML, JSON, a template or an expression
_TREES = (".yaml", ".yml", ".json")


class Misspelling(Request):
    """In a table's `cell`, or else in the value of that `length` which starts on the `line`."""

    deck: Label = ""
    file: Label
    line: Index
    cell: Label = ""
    length: Annotated[int, Field(ge=0)] = 0
    typed: Label
    meant: Label


Misspellings = Annotated[list[Misspelling], Field(max_length=200)]


class Respellable(Request):
    slips: Misspellings


class Respelling(Write):
    slips: Misspellings


@route
def respellable(game: OpenGame, asked: Respellable) -> list[bool]:
    """For each, whether its word stands just where it says, in a file that can be edited here."""
    found = [False] * len(asked.slips)
    with game.lock:
        for number, slip in enumerate(asked.slips):
            with suppress(Problem, GameError):
                found[number] = bool(_respelt(game, slip, _file_of(game, slip)))
    return found


@route
def respell(game: OpenGame, asked: Respelling) -> Written:
    """Two problems may be of one word, so only a press that mends nothing is refused."""
    read = {slip.file: _file_of(game, slip) for slip in asked.slips}
    files = dict(read)
    for slip in asked.slips:
        if text := _respelt(game, slip, file := files[slip.file]):
            files[slip.file] = replace(file, data=file.with_text(text).data or b"")
    if files == read:
        raise Problem("cannot-edit", "that word is no longer there")
    game.write(asked, [file.with_text(files[name].text) for name, file in read.items()])
    return Written()


def _file_of(game: OpenGame, slip: Misspelling) -> File:
    if not slip.cell:
        return game.store.read(slip.file)
    if (source := game.card_source(slip.deck)).file != slip.file:
        raise Problem("cannot-edit", f'"{slip.file}" does not hold the cards of "{slip.deck}"')
    return game.store.read(source.file, source.deck.encoding)


def _respelt(game: OpenGame, slip: Misspelling, file: File) -> str:
    """The file's new text; nothing if the word is not there."""
    if slip.cell:
        sheet, span = read_sheet(game.card_source(slip.deck), file), Span("", slip.line, slip.cell)
        row = sheet.row_of(span)
        if not isinstance(sheet, TableSheet) or row is None:
            return ""
        column = sheet.column_of(span, row)
        if column is None or not (cell := _replaced(sheet.rows[row][column], slip)):
            return ""
        return sheet.table.set(sheet.first + row, column, cell).text
    lines = file.text.split("\n")
    if not _PLAIN.fullmatch(slip.meant) or not 0 < slip.line <= len(lines):
        return ""
    start = sum(len(line) + 1 for line in lines[: slip.line - 1])
    end = start + len(lines[slip.line - 1])
    if not _places(file.text[start:end], slip.typed):  # a long value goes on below
        end = max(end, start + slip.length + len(lines[slip.line - 1]))
    if not (part := _replaced(file.text[start:end], slip)):
        return ""
    text = file.text[:start] + part + file.text[end:]
    return tree_text(file.name, text).text if file.name.lower().endswith(_TREES) else text


def _places(text: str, word: str) -> list[int]:
    return [one.start() for one in re.finditer(rf"(?<![\w-]){re.escape(word)}(?![\w-])", text)]


def _replaced(text: str, slip: Misspelling) -> str:
    """An icon's, a keyword's or a field's name is changed, and the same word in prose is not."""
    places = _places(text, slip.typed) if slip.typed else []
    marked = [at for at in places if text[:at].endswith(("{", "[[", "card."))]
    if not marked and len(places) != 1:
        return ""
    for at in reversed(marked or places):
        text = text[:at] + slip.meant + text[at + len(slip.typed) :]
    return text
