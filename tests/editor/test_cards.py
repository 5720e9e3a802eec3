from contextlib import closing

import pytest
from pydantic import TypeAdapter

from pnp.diagnostics import Problem
from pnp.editing.folder import Folder
from pnp.editing.history import EditHistory
from pnp.editing.identity import Keys
from pnp.editor.card_edits import CardEdit, CardEditor
from pnp.editor.face_worker import FaceWorker
from pnp.pipeline.options import Options

CSV = "My cards\n\nCard Name,Qty,Effect\nOrc,2,Hits\n\nElf,1,\n"
YAML = "# Heroes\n- name: Orc  # big\n  parts: [{text: Hits}]\n- {name: Elf, cost: 2}\n"


@pytest.fixture
def opened(write_game):
    def open_(name, text):
        folder = write_game(f"decks: {{a: {{cards: {name}, front: modern}}}}", {name: text})
        return FaceWorker(folder / "game.yaml", Options())

    return open_


def after(faces, edit):
    """The rows' keys are their indices."""
    source = faces.source("a")
    file = Folder(faces.loaded().game.files.root).file(source.file)
    with closing(EditHistory()) as history:
        editor = CardEditor(source, file, "a", Keys(history))
    editor.rows = list(map(str, range(len(editor.rows))))
    editor.apply(TypeAdapter(CardEdit).validate_python(edit))
    return editor.sheet.file.text


def setting(row, heading, text):
    return {"op": "set", "cells": [{"row": str(row), "column": f"0:{heading}", "text": text}]}


def test_a_table_knows_the_card_of_each_row_and_the_field_of_each_column(opened):
    _, table = opened("a.csv", CSV).table("a")
    assert [(one["heading"], one["field"], one["front"]) for one in table["columns"]] == [
        ("Card Name", "card_name", "name"),
        ("Qty", "", ""),
        ("Effect", "effect", "text"),
    ]
    assert [(row["number"], row["pieces"]) for row in table["rows"]] == [
        (4, [0]),
        (5, []),
        (6, [1]),
    ]


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (setting(2, "Effect", "a, b"), "Elf,1,", 'Elf,1,"a, b"'),
        ({"op": "add-rows", "rows": ["new"], "after": "2"}, "Elf,1,\n", "Elf,1,\n,,\n"),
        ({"op": "copy-rows", "copies": {"0": "new"}}, "Hits\n", "Hits\nOrc,2,Hits\n"),
        ({"op": "delete-rows", "rows": ["0", "gone"]}, "Orc,2,Hits\n", ""),
        ({"op": "rename-column", "column": "0:Effect", "heading": "Text"}, "Effect", "Text"),
    ],
)
def test_edits_of_a_table(opened, edit, old, new):
    assert after(opened("a.csv", CSV), edit) == CSV.replace(old, new)


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (setting(0, "parts[0].text", "a: b"), "Hits", '"a: b"'),
        (setting(1, "parts[0].text", "x"), "2}", '2, parts: [{text: "x"}]}'),
        ({"op": "copy-rows", "copies": {"1": "new"}}, "2}\n", "2}\n- {name: Elf, cost: 2}\n"),
        ({"op": "delete-column", "column": "0:cost"}, ", cost: 2", ""),
        ({"op": "rename-column", "column": "0:cost", "heading": "mana"}, "cost", "mana"),
    ],
)
def test_edits_of_a_list(opened, edit, old, new):
    assert after(opened("a.yaml", YAML), edit) == YAML.replace(old, new)


@pytest.mark.parametrize(("heading", "old", "new"), [("name", "Orc", "007"), ("cost", "1", "12")])
def test_cards_under_a_key_keep_their_numbers_as_numbers(opened, heading, old, new):
    text = '{"set": "A", "cards": [{"name": "Orc", "cost": 1}]}'
    assert after(opened("a.json", text), setting(0, heading, new)) == text.replace(old, new)


def test_cards_in_the_settings_are_edited_there(write_game):
    settings = "decks:\n  a:\n    front: modern\n    cards:\n      - {name: Orc}\n"
    faces = FaceWorker(write_game(settings) / "game.yaml", Options())
    assert after(faces, setting(0, "name", "Elf")) == settings.replace("Orc", "Elf")


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (setting(0, "Cost", "1"), "no longer in the file"),
        (setting(3, "Qty", "1"), "no longer in the file"),
        ({"op": "add-column", "heading": "qty"}, 'column "Qty" already'),
    ],
)
def test_edits_that_would_lose_or_confuse_cells_are_refused(opened, edit, why):
    with pytest.raises(Problem, match=why):
        after(opened("a.csv", CSV), edit)


@pytest.mark.parametrize(
    ("deck", "where"),
    [
        ("generate: {name: [Orc]}", "under Pieces"),
        ("cards: a.csv, source: 'https://example.org/a.csv'", "fetch them again"),
    ],
)
def test_cards_from_elsewhere_are_shown_and_say_where_to_edit_them(write_game, deck, where):
    folder = write_game(f"decks: {{a: {{{deck}}}}}", {"a.csv": "name\nOrc\n"})
    faces = FaceWorker(folder / "game.yaml", Options())
    _, table = faces.table("a")
    assert (table["rows"][0]["cells"], where in table["locked"]["hint"]) == (
        {"0:name": "Orc"},
        True,
    )
    with pytest.raises(Problem):
        faces.source("a")
