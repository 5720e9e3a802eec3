"""Reads a card file with the reader that its suffix names."""

from __future__ import annotations

from pathlib import Path

from pnp.diagnostics import Problem, Report, Span
from pnp.loading.delimited import read_delimited
from pnp.loading.encodings import encoding_hint
from pnp.loading.records import CardFile, tree_records
from pnp.loading.suffixes import SUFFIXES, WORKBOOKS
from pnp.loading.table import table_records
from pnp.loading.tabs import report_likelier_sheet
from pnp.loading.workbook import read_workbook
from pnp.model.deck import Deck
from pnp.model.picture_face import is_picture
from pnp.parsing.jsontree import read_json
from pnp.parsing.yamltree import read_yaml
from pnp.storage.files import Files


def read_card_file(name: str, deck: Deck, files: Files, report: Report) -> CardFile | None:
    """None when the file cannot be read and that has been reported. Raises Problem."""
    path = files.locate(name)
    label, suffix = files.label(path), path.suffix.lower()
    if suffix not in SUFFIXES:
        hint = "Save it as .csv, .tsv, .xlsx, .ods, .json or .yaml."
        if is_picture(name):
            hint = "To print pictures as cards, name the folder that holds them."
        raise Problem("unsupported-format", f'"{label}" is not a kind of card file', hint)
    if suffix in WORKBOOKS:
        grid = read_workbook(data := files.read(path), label, deck.sheet)
        if grid.guessed:
            report_likelier_sheet(grid, data, deck, report)
        return table_records(grid, deck, report)
    text = _text(path, deck, files)
    if suffix in (".csv", ".tsv", ".txt"):
        return table_records(read_delimited(text, label, deck, report), deck, report)
    tree = (read_json if suffix == ".json" else read_yaml)(text, label, report)
    return tree_records(tree, deck, report) if tree else None


def _text(path: Path, deck: Deck, files: Files) -> str:
    try:
        text = files.text(path, deck.encoding or "utf-8-sig").removeprefix("\ufeff")
        if "\0" in text:
            span = Span(files.label(path), text.count("\n", 0, text.find("\0")) + 1)
            message = "this file holds zero bytes: it is UTF-16, or not text at all"
            raise Problem("encoding", message, span=span)
    except Problem as problem:
        if problem.code == "encoding":
            problem.hint = encoding_hint(files.read(path))
        raise
    return text
