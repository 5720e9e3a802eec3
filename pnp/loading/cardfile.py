"""Reads a card file with the reader that its suffix names."""

from __future__ import annotations

from pnp.diagnostics import Problem, Report
from pnp.loading.delimiter import delimiter_of
from pnp.loading.readers.delimited import DELIMITERS, read_delimited
from pnp.loading.readers.suffixes import SUFFIXES, TABLES, WORKBOOKS
from pnp.loading.readers.text import read_text
from pnp.loading.readers.trees import read_tree
from pnp.loading.readers.workbook import Tab, find_tab, read_workbook
from pnp.loading.records import CardFile, tree_records
from pnp.loading.table import table_records
from pnp.loading.tabs import report_likelier_sheet
from pnp.model.deck import Deck
from pnp.model.picture_face import is_picture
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
        return _sheet_records(read_workbook(files.read(path), label), deck, report)
    text = read_text(path, files, deck.encoding)
    if suffix in TABLES:
        delimiter = delimiter_of(text, label, deck)
        file = table_records(read_delimited(text, label, delimiter), deck, report)
        file.reading.insert(0, f"{DELIMITERS.get(delimiter, repr(delimiter))}-separated")
        return file
    tree = read_tree(text, label, report)
    return tree_records(tree, deck, report) if tree else None


def _sheet_records(tabs: list[Tab], deck: Deck, report: Report) -> CardFile:
    tab = find_tab(tabs, deck.sheet) if deck.sheet else min(tabs, key=lambda tab: tab.hidden)
    others = ", ".join(f'"{other.title}"' for other in tabs if other is not tab)
    if guessed := bool(others) and not deck.sheet:
        report_likelier_sheet(tab.grid, tabs, deck, report)
    file = table_records(tab.grid, deck, report)
    file.reading.insert(0, f'sheet "{tab.title}"' + (f" (not {others})" if others else ""))
    file.guessed |= guessed
    return file
