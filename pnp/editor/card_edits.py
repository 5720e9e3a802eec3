"""Changes to the cells, rows and columns of a card file, each of which is named by its key."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from pnp.diagnostics import KeyPath, Problem, quoted
from pnp.editing.file import File
from pnp.editing.identity import Keys
from pnp.editing.trees import TreeText
from pnp.editor.api import Clash, Label, Request
from pnp.editor.card_files import CardSheet, CardSource, TableSheet, TreeSheet, read_sheet
from pnp.editor.card_tables import column_keys, filled_cells, row_keys
from pnp.editor.column_settings import ColumnChange
from pnp.loading.headings import field_name
from pnp.loading.infer.vocabulary import name_heading

_JSON_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})")


class Cell(Request):
    row: Label
    column: Label
    text: str
    was: str | None = None  # what the user saw; with None, whatever is there is replaced


class SetCells(Request):
    op: Literal["set"]
    cells: list[Cell]


class AddRows(Request):
    op: Literal["add-rows"]
    rows: list[Label]  # keys of the page's own making
    after: Label  # "" for the top


class CopyRows(Request):
    op: Literal["copy-rows"]
    copies: dict[Label, Label]  # the key of each row's copy, which follows it


class DeleteRows(Request):
    op: Literal["delete-rows"]
    rows: list[Label]


class ColumnEdit(Request):
    op: Literal["add-column", "copy-column", "delete-column", "rename-column"]
    column: Label = ""
    heading: Label = ""


CardEdit = Annotated[
    SetCells | AddRows | CopyRows | DeleteRows | ColumnEdit, Field(discriminator="op")
]


class CardEditor:
    """Each edit sees the last one's work, and raises Problem. Nothing is written to disk."""

    def __init__(self, source: CardSource, file: File, deck: str, keys: Keys) -> None:
        self._source, self._deck, self._keys = source, deck, keys
        self.sheet: CardSheet = read_sheet(source, file)
        self.rows = row_keys(keys, deck, self.sheet.headings, filled_cells(self.sheet))
        self.clashes: list[Clash] = []
        self.column_changes: list[ColumnChange] = []  # which the deck's settings must follow

    def apply(self, edit: CardEdit) -> None:
        match edit:
            case SetCells():
                text = self._set_cells(edit.cells)
            case AddRows():
                text = self._add_rows(edit)
            case CopyRows():
                text = self._copy_rows(edit.copies)
            case DeleteRows():
                text = self._delete_rows(edit.rows)
            case ColumnEdit():
                text = self._edit_column(edit)
        file = self.sheet.file
        self.sheet = read_sheet(self._source, replace(file, data=file.with_text(text).data or b""))
        if len(self.sheet.rows) != len(self.rows):
            message = "after that change, another row would be taken for the headings"
            raise Problem("cannot-edit", message, "Write the deck's `header_row:`, and try again.")

    def keep_keys(self) -> None:
        """Call it once the text is in the file."""
        self._keys.assign(f"rows {self._deck}", filled_cells(self.sheet), self.rows)

    def _row(self, key: str) -> int:
        if key not in self.rows:
            raise _gone("card")
        return self.rows.index(key)

    def _column(self, key: str) -> int:
        if key not in (keys := column_keys(self.sheet.headings)):
            raise _gone(f"column, {quoted(key.partition(':')[2])},")
        return keys.index(key)

    def _set_cells(self, cells: list[Cell]) -> str:
        sheet, changes = self.sheet, {}
        rows = {key: row for row, key in enumerate(self.rows)}
        columns = {key: self._column(key) for key in {cell.column for cell in cells}}
        for cell in cells:
            if cell.row not in rows:
                raise _gone("card")
            row, column = rows[cell.row], columns[cell.column]
            theirs = sheet.rows[row][column]
            if cell.was is None or theirs.strip() == cell.was.strip():
                changes[row, column] = cell.text
            elif theirs.strip() != cell.text.strip():
                mine = SetCells(op="set", cells=[cell.model_copy(update={"was": theirs})])
                self.clashes.append(Clash(self._name(row, column), theirs, cell.text, mine))
        if isinstance(sheet, TableSheet):
            placed = {(sheet.first + row, column): text for (row, column), text in changes.items()}
            return sheet.table.set_cells(placed).text
        tree = sheet.tree
        for (row, column), text in changes.items():
            tree = _set(sheet, tree, (*sheet.path, row, *sheet.columns[column]), text)
        return tree.text

    def _name(self, row: int, column: int) -> str:
        sheet, named = self.sheet, name_heading(self.sheet.headings)
        card = sheet.rows[row][sheet.headings.index(named)] if named else ""
        return f"{sheet.headings[column]} of {card or f'row {sheet.number(row)}'}"

    def _add_rows(self, edit: AddRows) -> str:
        sheet, new = self.sheet, self._unused(edit.rows)
        at = self.rows.index(edit.after) + 1 if edit.after in self.rows else len(self.rows)
        at = at if edit.after else 0
        self.rows[at:at] = new
        if isinstance(sheet, TableSheet):
            return sheet.table.insert_rows(sheet.first + at, len(new)).text
        tree = sheet.tree
        for _ in new:
            tree = tree.insert((*sheet.path, at), {str(sheet.columns[0][0]): ""})
        return tree.text

    def _copy_rows(self, copies: dict[str, str]) -> str:
        sheet = self.sheet
        self._unused(list(copies.values()))
        rows = sorted(map(self._row, copies), reverse=True)  # so that none moves before its turn
        for row in rows:
            self.rows.insert(row + 1, copies[self.rows[row]])
        if isinstance(sheet, TableSheet):
            table = sheet.table
            for row in rows:
                table = table.duplicate_row(sheet.first + row)
            return table.text
        tree = sheet.tree
        for row in rows:
            tree = tree.duplicate((*sheet.path, row))
        return tree.text

    def _delete_rows(self, keys: list[str]) -> str:
        """One that is gone already is no fault."""
        sheet, unwanted = self.sheet, set(keys)
        rows = [row for row, key in enumerate(self.rows) if key in unwanted]
        self.rows = [key for key in self.rows if key not in unwanted]
        if isinstance(sheet, TableSheet):
            return sheet.table.delete_rows([sheet.first + row for row in rows]).text
        tree = sheet.tree
        for row in reversed(rows):
            tree = tree.delete((*sheet.path, row))
        return tree.text

    def _unused(self, keys: list[str]) -> list[str]:
        if len({*keys, *self.rows}) < len(keys) + len(self.rows):
            raise Problem("cannot-edit", "those cards have been added already")
        return keys

    def _edit_column(self, edit: ColumnEdit) -> str:
        sheet, heading = self.sheet, edit.heading.strip()
        if not sheet.has_own_headings:
            message = "this file's columns are named by the deck's `header`"
            raise Problem("cannot-edit", message, "Change them there, and in the file.")
        column = len(sheet.headings) if edit.op == "add-column" else self._column(edit.column)
        if edit.op != "delete-column":
            _check_heading(sheet, heading, column if edit.op == "rename-column" else None)
        if edit.op == "rename-column":
            old = field_name(sheet.headings[column])
            if old in self._source.deck.computed and old != field_name(heading):
                message = f'a formula fills "{sheet.headings[column]}", and finds it by that name'
                hint = "Rename it in the file, and under `computed:` in game.yaml."
                raise Problem("cannot-edit", message, hint)
        if edit.op != "add-column":
            new, is_copy = "" if edit.op == "delete-column" else heading, edit.op == "copy-column"
            is_private = self._source.deck.use_of(field_name(sheet.headings[column])) == "private"
            self.column_changes.append(
                ColumnChange(sheet.headings, column, new, is_copy, is_private)
            )
        if isinstance(sheet, TreeSheet):
            return _in_each_card(sheet, edit.op, column, heading).text
        table, header = sheet.table, sheet.first - 1
        match edit.op:
            case "add-column":
                return table.insert_column(column, heading, header).text
            case "copy-column":
                return table.duplicate_column(column, heading, header).text
            case "delete-column":
                return table.delete_column(column).text
            case "rename-column":
                return table.set(header, column, heading).text


def _gone(what: str) -> Problem:
    return Problem("cannot-edit", f"that {what} is no longer in the file")


def _check_heading(sheet: CardSheet, heading: str, own: int | None) -> None:
    if not heading:
        raise Problem("cannot-edit", "a column needs a heading")
    for column, other in enumerate(sheet.headings):
        if column != own and field_name(other) == field_name(heading):
            raise Problem("duplicate-key", f'there is a column "{other}" already')


def _in_each_card(sheet: TreeSheet, op: str, column: int, heading: str) -> TreeText:
    tree = sheet.tree
    if op == "add-column":  # a field is blank on every card as soon as one has it
        return tree.set((*sheet.path, 0, heading), "")
    if op != "delete-column" and len(sheet.columns[column]) > 1:
        message = f'"{sheet.headings[column]}" is a part of another field'
        raise Problem("cannot-edit", message, f"Change it in {sheet.file.name}.")
    for row in range(len(sheet.rows)):
        if tree.get(path := (*sheet.path, row, *sheet.columns[column])) is None:
            continue
        if op == "delete-column":
            tree = tree.delete(path)
        elif op == "copy-column":
            tree = tree.duplicate(path, heading)
        else:
            tree = tree.rename(path, heading)
    return tree


def _set(sheet: TreeSheet, tree: TreeText, path: KeyPath, text: str) -> TreeText:
    """A list that is too short gains blank items, so that the text stands where it was typed."""
    old = tree.get(path)
    if isinstance(old, dict | list) and old:
        raise Problem("cannot-edit", "on this card, that field has parts", "Edit their columns.")
    if old is None and not text:
        return tree
    for depth in range(len(sheet.path) + 1, len(path)):
        if isinstance(index := path[depth], int):
            holder = tree.get(path[:depth]) or []
            if not isinstance(holder, list):
                raise Problem("cannot-edit", "on this card, that field is not a list")
            for new in range(len(holder), index + 1):
                tree = tree.insert((*path[:depth], new), _blank(path[depth + 1 :]))
    return tree.set(path, int(text) if sheet.is_json and _JSON_NUMBER.fullmatch(text) else text)


def _blank(path: KeyPath) -> object:
    if not path:
        return ""
    return [] if isinstance(path[0], int) else {path[0]: _blank(path[1:])}
