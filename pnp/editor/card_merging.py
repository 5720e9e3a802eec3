"""Carrying a change to a card file over to a later version, cell by cell."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pnp.diagnostics import Problem
from pnp.editing.file import File
from pnp.editing.identity import Keys, matched
from pnp.editing.store import by_lines
from pnp.editor.card_edits import (
    AddRows,
    CardEdit,
    CardEditor,
    Cell,
    ColumnEdit,
    DeleteRows,
    SetCells,
)
from pnp.editor.card_files import CardSheet, CardSource, TreeSheet, read_sheet
from pnp.editor.card_tables import column_keys, filled_cells
from pnp.loading.infer.vocabulary import name_heading


def merged_cards(
    source: CardSource, deck: str, keys: Keys, file: File, base: bytes, wanted: bytes
) -> bytes | None:
    """The file with the change from `base` to `wanted`. None if that would undo a later one.

    Raises Problem if a version cannot be read as cards.
    """
    editor = CardEditor(source, file, deck, keys)
    old, new = (read_sheet(source, replace(file, data=data)) for data in (base, wanted))
    try:
        # Whole lines keep their comments, but fit a table only while its columns are the same.
        lines_fit = (
            isinstance(old, TreeSheet) or old.headings == new.headings == editor.sheet.headings
        )
        if lines_fit and (whole := by_lines(deck, file, base, wanted)):
            return whole
        edits = list(_edits(old, new, editor.sheet, editor.rows))
        for edit in edits:
            editor.apply(edit)
    except Problem:
        return None
    return editor.sheet.file.data if edits and not editor.clashes else None


def _edits(
    base: CardSheet, wanted: CardSheet, now: CardSheet, keys: list[str]
) -> Iterator[CardEdit]:
    """`keys` are those of the rows that there are now. Raises Problem."""
    old, new, present = map(filled_cells, (base, wanted, now))
    naming = [f"0:{name_heading(base.headings)}"]
    was, kept = matched(old, new, naming), {b: n for n, b in matched(old, present, naming).items()}
    old_columns, new_columns = column_keys(base.headings), column_keys(wanted.headings)
    lost_rows = set(range(len(old))) - set(was.values())
    lost_columns = [key for key in old_columns if key not in new_columns]
    if any(row not in kept or present[kept[row]] != old[row] for row in lost_rows):
        raise _changed()
    origins = {n: old[b] for b, n in kept.items()}
    for key in lost_columns:
        if any(row.get(key) != origins.get(n, {}).get(key) for n, row in enumerate(present)):
            raise _changed()
    for key, heading in zip(new_columns, wanted.headings, strict=True):
        if key not in old_columns:
            yield ColumnEdit(op="add-column", heading=heading)
    cells, last = [], ""
    for index, row in enumerate(new):
        before = old[was[index]] if index in was else {}
        changed = [key for key in new_columns if row.get(key) != before.get(key)]
        if index not in was:
            yield AddRows(op="add-rows", rows=[f"restored {index}"], after=last)
            last = f"restored {index}"
        elif was[index] in kept:
            last = keys[kept[was[index]]]
        elif set(changed) & set(old_columns):
            raise _changed()
        else:
            continue
        cells += [
            Cell(row=last, column=key, text=row.get(key, ""), was=before.get(key, ""))
            for key in changed
        ]
    if cells:
        yield SetCells(op="set", cells=cells)
    if lost_rows:
        yield DeleteRows(op="delete-rows", rows=[keys[kept[row]] for row in lost_rows])
    yield from (ColumnEdit(op="delete-column", column=key) for key in lost_columns)


def _changed() -> Problem:
    return Problem("cannot-edit", "those cells have been changed since")
