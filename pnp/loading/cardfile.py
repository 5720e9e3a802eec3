"""A game's card files, each read once however many decks it holds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, TypeVar

from pnp.diagnostics import Problem, Report, Span
from pnp.loading.infer.delimiter import delimiter_of
from pnp.loading.infer.reshaping import block_records, without_nulls
from pnp.loading.infer.table import table_records
from pnp.loading.infer.trees import list_path, tree_records
from pnp.loading.plan import DeckPlan
from pnp.loading.readers.delimited import DELIMITERS, read_delimited
from pnp.loading.readers.grid import Grid
from pnp.loading.readers.text import read_text, read_tree
from pnp.loading.readers.workbook import Tab, find_tab, read_workbook
from pnp.loading.records import CardFile
from pnp.model.deck import Deck
from pnp.model.picture_face import is_picture
from pnp.parsing.yamltree import Tree
from pnp.storage.endings import CARD_FILES, TABLES, WORKBOOKS
from pnp.storage.files import Files

Kept = TypeVar("Kept")


@dataclass
class CardFiles:
    """Every method raises Problem."""

    files: Files
    _kept: dict[tuple[object, ...], Any] = field(default_factory=dict)

    def label(self, name: str) -> str:
        label = self.files.label(self.files.locate(name))
        if not label.lower().endswith(CARD_FILES):
            hint = "Save it as .csv, .tsv, .xlsx, .ods, .json or .yaml."
            if is_picture(name):
                hint = "To print pictures as cards, name the folder that holds them."
            raise Problem("unsupported-format", f'"{label}" is not a kind of card file', hint)
        return label

    def tabs(self, name: str) -> list[Tab]:
        """Empty unless it is a workbook."""
        if not (label := self.label(name)).lower().endswith(WORKBOOKS):
            return []
        path = self.files.locate(name)
        return self._once((label,), lambda: read_workbook(self.files.read(path), label))

    def grid(self, name: str, deck: Deck) -> Grid | None:
        """The deck's table. None if the file is YAML or JSON."""
        if tabs := self.tabs(name):
            tab = find_tab(tabs, deck.sheet) if deck.sheet else min(tabs, key=lambda t: t.hidden)
            return tab.grid
        if not (label := self.label(name)).lower().endswith(TABLES):
            return None
        text = self._text(name, deck)
        asked = (label, deck.encoding, deck.delimiter, *(deck.header or ()))
        return self._once(
            asked, lambda: read_delimited(text, label, delimiter_of(text, label, deck))
        )

    def tree(self, name: str, deck: Deck, report: Report) -> Tree | None:
        """None when it cannot be read and that has been reported."""
        label, text = self.label(name), self._text(name, deck)

        def read() -> tuple[Tree | None, Report]:
            return read_tree(text, label, found := Report()), found

        tree, found = self._once((label, deck.encoding, "tree"), read)
        report.extend(found)
        return tree

    def records(self, name: str, part: DeckPlan, *, is_for_look: bool) -> CardFile | None:
        """None when the file cannot be read and that has been reported.

        A look prints whatever it is given, so more is inferred for it than for a template.
        """
        deck, label = part.deck, self.label(name)
        if (grid := self.grid(name, deck)) is not None:
            if label.lower().endswith(TABLES):
                mark = DELIMITERS.get(grid.delimiter, repr(grid.delimiter))
                part.decide(
                    "file", label, "steers", f"{mark}-separated" if grid.delimiter else "a list",
                    "that gives the most even rows", Span(label), setting="delimiter",
                    stated=bool(deck.delimiter),
                )  # fmt: skip
            if not is_for_look or not grid.rows:
                return table_records(grid, part, trusts_first_row=not is_for_look)
            table = block_records(grid, part, PurePosixPath(label).stem)
            table = table or table_records(grid, part)
            without_nulls(table, part)
            return table
        if not (tree := self.tree(name, deck, part.report)):
            return None
        file = tree_records(tree, part, list_path(tree, deck.key))
        if file and not label.lower().endswith(".json"):
            file.text = self._text(name, deck)
        return file

    def _text(self, name: str, deck: Deck) -> str:
        path = self.files.locate(name)
        return self._once((path, deck.encoding), lambda: read_text(path, self.files, deck.encoding))

    def _once(self, key: tuple[object, ...], read: Callable[[], Kept]) -> Kept:
        if key not in self._kept:
            self._kept[key] = read()
        kept: Kept = self._kept[key]
        return kept
