"""Changes to the cells, rows and columns of a card file."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import count

from pnp.diagnostics import KeyPath, Problem
from pnp.editing.store import File
from pnp.editing.trees import TreeText
from pnp.editor.card_files import CardSheet, CardSource, TableSheet, TreeSheet, read_sheet
from pnp.editor.desk import Desk
from pnp.editor.file_edits import changed_elsewhere
from pnp.editor.requests import CardEdit, CardWrite
from pnp.loading.headings import field_name
from pnp.loading.infer.vocabulary import name_heading
from pnp.preview.views import Json

_JSON_NUMBER = re.compile(r"-?(0|[1-9]\d{0,14})")


def write_cards(desk: Desk, asked: CardWrite) -> Json:
    source: CardSource = desk.ask("source", asked.deck)
    file = desk.store.read(source.file, source.deck.encoding)
    if (file.name, file.digest) != (asked.file, asked.digest):
        raise changed_elsewhere(asked.file)
    change = file.with_text(edited(source, file, asked.edits))
    return desk.written(file.name, desk.store.write(asked.label, [change], asked.merge))


def edited(source: CardSource, file: File, edits: list[CardEdit]) -> str:
    """The file's text after these edits, each of which sees the last one's. Raises Problem."""
    for edit in edits:
        sheet = read_sheet(source, file)
        _check(sheet, edit)
        text = _in_table(sheet, edit) if isinstance(sheet, TableSheet) else _in_tree(sheet, edit)
        file = replace(file, data=file.with_text(text).data or b"")
    return file.text


def _check(sheet: CardSheet, edit: CardEdit) -> None:
    adds = edit.op in ("paste", "add-row", "add-column") or edit.op.endswith("-column")
    if edit.row >= len(sheet.rows) + adds:
        raise Problem("cannot-edit", "that row is no longer there")
    if edit.column >= len(sheet.headings) + (edit.op == "add-column"):
        raise Problem("cannot-edit", "that column is no longer there")
    if edit.column + max(map(len, edit.block), default=0) > len(sheet.headings):
        hint = "Add columns for them first, or paste further left."
        raise Problem("cannot-edit", "those cells reach past the last column", hint)
    changes_columns = edit.op.endswith("-column") or (
        edit.op == "fill" and _find(sheet, edit) is None
    )
    if changes_columns and not sheet.has_own_headings:
        message = "this file's columns are named by the deck's `header`"
        raise Problem("cannot-edit", message, "Change them there, and in the file.")
    if edit.op in ("add-column", "copy-column", "rename-column"):
        if not edit.heading.strip():
            raise Problem("cannot-edit", "a column needs a heading")
        if (twin := _find(sheet, edit)) is not None and (edit.op, twin) != (
            "rename-column",
            edit.column,
        ):
            raise Problem("duplicate-key", f'there is a column "{sheet.headings[twin]}" already')


def _find(sheet: CardSheet, edit: CardEdit) -> int | None:
    names = [field_name(heading) for heading in sheet.headings]
    return names.index(wanted) if (wanted := field_name(edit.heading)) in names else None


def _in_table(sheet: TableSheet, edit: CardEdit) -> str:
    table, row, header = sheet.table, sheet.first + edit.row, sheet.first - 1
    match edit.op:
        case "paste":
            return table.paste(row, edit.column, edit.block).text
        case "fill":  # the cell under this heading, which is added if it is new
            if (column := _find(sheet, edit)) is None:
                table = table.insert_column(column := len(sheet.headings), edit.heading, header)
            return table.set(row, column, edit.text).text
        case "add-row":
            return table.insert_row(row).text
        case "copy-row":
            table = table.duplicate_row(row)
            for column, text in _distinct(sheet, edit.row).items():
                table = table.set(row + 1, column, text)
            return table.text
        case "delete-row":
            return table.delete_row(row).text
        case "add-column":
            return table.insert_column(edit.column, edit.heading, header).text
        case "copy-column":
            return table.duplicate_column(edit.column, edit.heading, header).text
        case "delete-column":
            return table.delete_column(edit.column).text
        case "rename-column":
            return table.set(header, edit.column, edit.heading).text


def _in_tree(sheet: TreeSheet, edit: CardEdit) -> str:
    tree, card = sheet.tree, (*sheet.path, edit.row)
    match edit.op:
        case "paste":
            for row, texts in enumerate(edit.block, edit.row):
                if row >= len(sheet.rows):
                    tree = tree.insert((*sheet.path, row), _blank_card(sheet))
                for path, text in zip(sheet.columns[edit.column :], texts, strict=False):
                    tree = _set(sheet, tree, (*sheet.path, row, *path), text)
        case "fill":
            column = _find(sheet, edit)
            path = (edit.heading,) if column is None else sheet.columns[column]
            tree = _set(sheet, tree, (*card, *path), edit.text)
        case "add-row":
            tree = tree.insert(card, _blank_card(sheet))
        case "copy-row":
            tree = tree.duplicate(card)
            for column, text in _distinct(sheet, edit.row).items():
                tree = tree.set((*sheet.path, edit.row + 1, *sheet.columns[column]), text)
        case "delete-row":
            tree = tree.delete(card)
        case "add-column":  # a field is blank on every card as soon as one has it
            tree = tree.set((*sheet.path, 0, edit.heading), "")
        case _:
            tree = _each_card(sheet, edit)
    return tree.text


def _each_card(sheet: TreeSheet, edit: CardEdit) -> TreeText:
    tree, column = sheet.tree, sheet.columns[edit.column]
    if edit.op != "delete-column" and len(column) > 1:
        message = f'"{sheet.headings[edit.column]}" is a part of another field'
        raise Problem("cannot-edit", message, f"Change it in {sheet.file.name}.")
    for row in range(len(sheet.rows)):
        if tree.get(path := (*sheet.path, row, *column)) is None:
            continue
        if edit.op == "delete-column":
            tree = tree.delete(path)
        elif edit.op == "copy-column":
            tree = tree.duplicate(path, edit.heading)
        else:
            tree = tree.rename(path, edit.heading)
    return tree


def _set(sheet: TreeSheet, tree: TreeText, path: KeyPath, text: str) -> TreeText:
    old = tree.get(path)
    if isinstance(old, dict | list) and old:
        raise Problem("cannot-edit", "on this card, that field has parts", "Edit their columns.")
    if old is None and not text:
        return tree
    value: object = int(text) if sheet.is_json and _JSON_NUMBER.fullmatch(text) else text
    for depth in range(len(sheet.path) + 2, len(path) + 1):
        if isinstance(path[depth - 1], int) and tree.get(path[:depth]) is None:
            for key in reversed(path[depth:]):  # a list gains an item
                value = [value] if isinstance(key, int) else {key: value}
            return tree.insert((*path[: depth - 1], len(tree.get(path[: depth - 1]) or ())), value)
    return tree.set(path, value)


def _blank_card(sheet: TreeSheet) -> dict[str, str]:
    return {str(sheet.columns[0][0]): ""}


def _distinct(sheet: CardSheet, row: int) -> dict[int, str]:
    """A new name and id for a card's copy, as two cards may share neither."""
    changed, name = {}, name_heading(sheet.headings)
    for column, heading in enumerate(sheet.headings):
        if (heading == name or field_name(heading) == "id") and (text := sheet.rows[row][column]):
            taken = {cells[column] for cells in sheet.rows}
            joint = "-" if field_name(heading) == "id" else " "
            changed[column] = next(
                new for n in count(2) if (new := f"{text}{joint}{n}") not in taken
            )
    return changed
