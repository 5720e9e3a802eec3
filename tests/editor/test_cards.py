import pytest

from pnp.diagnostics import Problem
from pnp.editing.store import Store
from pnp.editor.card_edits import edited
from pnp.editor.easel import Easel
from pnp.editor.requests import CardEdit, Print
from pnp.pipeline.options import Options

CSV = "My cards\n\nCard Name,Qty,Effect\nOrc,2,Hits\n\nElf,1,\n"
YAML = "# Heroes\n- name: Orc  # big\n  parts: [{text: Hits}]\n- {name: Elf, cost: 2}\n"


@pytest.fixture
def opened(write_game):
    def open_(name, text, more=""):
        folder = write_game(f"decks: {{a: {{cards: {name}, front: modern{more}}}}}", {name: text})
        return Easel(folder / "game.yaml", Options()), Store(folder)

    return open_


def after(easel, store, *edits):
    source = easel.source("a")
    file = store.read(source.file, source.deck.encoding)
    return edited(source, file, [CardEdit(**edit) for edit in edits])


def test_a_table_knows_the_card_of_each_row_and_the_field_of_each_column(opened):
    table = opened("a.csv", CSV)[0].table("a")
    assert [tuple(column.values()) for column in table["columns"]] == [
        ("Card Name", "card_name", "name"),
        ("Qty", "", ""),
        ("Effect", "effect", "text"),
    ]
    assert [(row["number"], row.get("index")) for row in table["rows"]] == [
        (4, 0),
        (5, None),
        (6, 1),
    ]


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        ({"op": "paste", "row": 2, "column": 2, "block": [["a, b"]]}, "Elf,1,", 'Elf,1,"a, b"'),
        ({"op": "paste", "row": 3, "block": [["Imp", "3"]]}, "Elf,1,\n", "Elf,1,\nImp,3,\n"),
        ({"op": "copy-row"}, "Hits\n", "Hits\nOrc 2,2,Hits\n"),
        ({"op": "delete-row"}, "Orc,2,Hits\n", ""),
        ({"op": "rename-column", "column": 2, "heading": "Text"}, "Effect", "Text"),
        ({"op": "fill", "heading": "effect", "text": "Runs"}, "Hits", "Runs"),
    ],
)
def test_edits_of_a_table(opened, edit, old, new):
    assert after(*opened("a.csv", CSV), edit) == CSV.replace(old, new)


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        ({"op": "paste", "column": 1, "block": [["a: b"]]}, "Hits", '"a: b"'),
        ({"op": "paste", "row": 1, "column": 1, "block": [["x"]]}, "2}", "2, parts: [{text: x}]}"),
        ({"op": "fill", "row": 1, "heading": "image", "text": "a.png"}, "2}", "2, image: a.png}"),
        ({"op": "copy-row", "row": 1}, "2}\n", "2}\n- {name: Elf 2, cost: 2}\n"),
        ({"op": "delete-column", "column": 2}, ", cost: 2", ""),
        ({"op": "rename-column", "column": 2, "heading": "mana"}, "cost", "mana"),
    ],
)
def test_edits_of_a_list(opened, edit, old, new):
    assert after(*opened("a.yaml", YAML), edit) == YAML.replace(old, new)


def test_cards_under_a_key_keep_their_numbers_as_numbers(opened):
    text = '{"set": "A", "cards": [{"name": "Orc", "cost": 1}]}'
    edit = {"op": "paste", "block": [["007", "12"]]}
    assert after(*opened("a.json", text), edit) == text.replace("Orc", "007").replace("1}", "12}")


def test_cards_in_the_settings_are_edited_there(write_game):
    settings = "decks:\n  a:\n    front: modern\n    cards:\n      - {name: Orc}\n"
    folder = write_game(settings)
    easel = Easel(folder / "game.yaml", Options())
    assert easel.print(Print(deck="a", size=100))["card"]["rows"][0]["cells"] == ["Orc"]
    text = after(easel, Store(folder), {"op": "paste", "block": [["Elf"]]})
    assert text == settings.replace("Orc", "Elf")


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        ({"op": "paste", "column": 2, "block": [["a", "b"]]}, "past the last column"),
        ({"op": "add-column", "heading": "qty"}, 'column "Qty" already'),
        ({"op": "delete-row", "row": 3}, "no longer there"),
    ],
)
def test_edits_that_would_lose_or_confuse_cells_are_refused(opened, edit, why):
    with pytest.raises(Problem, match=why):
        after(*opened("a.csv", CSV), edit)


@pytest.mark.parametrize(
    ("deck", "where"),
    [
        ("generate: {name: [Orc]}", "game.yaml"),
        ("cards: a.csv, source: 'https://example.org/a.csv'", "fetch them again"),
    ],
)
def test_cards_from_elsewhere_are_shown_and_say_where_to_edit_them(write_game, deck, where):
    folder = write_game(f"decks: {{a: {{{deck}}}}}", {"a.csv": "name\nOrc\n"})
    easel = Easel(folder / "game.yaml", Options())
    table = easel.table("a")
    assert (table["rows"][0]["cells"], where in table["locked"]["hint"]) == (["Orc"], True)
    with pytest.raises(Problem):
        easel.source("a")
