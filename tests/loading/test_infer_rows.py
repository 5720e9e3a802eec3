"""Which rows are the headings, which are cards, and which decks a file holds."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.diagnostics import Report
from pnp.loading.game import load_game
from pnp.loading.infer.delimiter import delimiter_of
from pnp.loading.plan import Plan
from pnp.loading.readers.delimited import read_delimited
from pnp.model.deck import Deck

HEAD = "Name,Cost,Text\n"
ORC, ELF = "Orc,1,Hit a foe.\n", "Elf,2,Shoot a foe.\n"


def names(loaded):
    return [name for deck in loaded.names.values() for name in deck]


@pytest.mark.parametrize(
    "other", ["--- Foes ---,,\n", "# to do\n", ",0,\n", ",#N/A,{}\n", HEAD, ",3,\n", "Total,3,\n"]
)
def test_a_row_that_is_plainly_no_card_is_passed_over(load, other):
    loaded = load({"c.csv": HEAD + ORC + ELF + other})
    assert (names(loaded), loaded.problems) == (["Orc", "Elf"], [])
    assert "not printed: row 4" in loaded.notes


@pytest.mark.parametrize("second", ["---,---,:--", "string,int,int", ",km/h,kg"])
def test_a_row_about_the_headings_is_passed_over(load, second):
    loaded = load({"c.csv": f"Name,Speed,Weight\n{second}\nCat,9,4\nDog,8,20"})
    assert (names(loaded), loaded.problems) == (["Cat", "Dog"], [])


def test_a_type_that_stands_once_for_its_group_is_asked_about(answer):
    filled, blank = answer(
        {"c.csv": "Type,Name\nFoe,Orc\n,Ogre\n,Imp\nSpell,Zap\n,Heal"}, "damaged-cell"
    )
    assert (names(filled), names(blank)) == (
        ["Foe"] * 3 + ["Spell"] * 2,
        ["Foe", "", "", "Spell", ""],
    )


def test_fill_down_holds_when_more_groups_are_added(load):
    loaded = load({"c.csv": "Type,Name\nFoe,Orc\n,Imp\nSpell,Zap\nItem,Axe"}, repair=["fill-down"])
    assert names(loaded) == ["Foe", "Foe", "Spell", "Item"]


@pytest.mark.parametrize("file", ["c.csv", "c.yaml"])
@pytest.mark.parametrize(
    ("flags", "meant"),
    [
        ({"skip_rows": ["Gobiln"]}, ["Goblin"]),
        ({"only_rows": ["Orc", "Gobln"]}, ["Goblin"]),
        ({"skip_rows": ["tpye=Boss"]}, ["type"]),
        ({"skip_rows": ["type=Bos"]}, ["Boss"]),
        ({"skip_rows": ["Dragon", "type=Trap"]}, []),
    ],
)
def test_a_misspelt_row_is_not_just_passed_over(load, file, flags, meant):
    text = {
        "c.csv": "name,type\nOrc,Foe\nGoblin,Boss",
        "c.yaml": "[{name: Orc, type: Foe}, {name: Goblin, type: Boss}]",
    }
    found = load({file: text[file]}, **flags).problems
    assert [one.hint.split('"')[1] for one in found] == meant


def test_rows_that_may_share_a_card_are_asked_about(load, answer):
    def table(numbers):
        rows = (f"{card},What is {n} and {n}?,Twice {n}" for n, card in enumerate(numbers))
        return {"c.csv": "\n".join(("Card,Question,Answer", *rows))}

    assert [len(one.cards) for one in answer(table("111222"), "doubtful-column")] == [6, 6]
    assert load(table("123456")).problems == load(table("121212")).problems == []


@pytest.mark.parametrize("text", ["Pay <B><U>: draw.", "Tap <S> to win."])
def test_a_letter_in_angle_brackets_may_be_a_symbol(answer, text):
    typed, _ = answer({"c.csv": f"{HEAD}Imp,1,{text}"}, "foreign-markup")
    assert typed.fronts[0]["text"] == text


@pytest.mark.parametrize("other", ["MONSTERS,,", "# Imp,2,Cut.", ",,Ask Kim about these."])
def test_a_row_that_may_be_a_card_is_asked_about(answer, other):
    out, kept = answer({"c.csv": f"{HEAD}{ORC}{other}\n{ELF}"}, "doubtful-row")
    assert (names(out), len(kept.cards)) == (["Orc", "Elf"], 3)


@pytest.mark.parametrize("other", ["Joker,,", ",7,", "#1 Fan,1,Cheer.", "Total War,3,Fight."])
def test_an_odd_card_is_a_card(load, other):
    loaded = load({"c.csv": f"Name,Cost,Text\n{ORC}{other}\n,8,\n{ELF}"})
    assert (len(loaded.cards), loaded.problems) == (4, [])


def test_a_hidden_row_is_asked_about_and_a_hidden_column_is_private(answer, tabs):
    def hide(book):
        book["Deck"].row_dimensions[3].hidden = book["Deck"].column_dimensions["B"].hidden = True

    out, kept = answer(tabs(hide, Deck=HEAD + ORC + ELF), "doubtful-row")
    assert (out.fronts, names(kept)) == ([{"name": "Orc", "text": "Hit a foe."}], ["Orc", "Elf"])


@pytest.mark.parametrize("column", ["Status,done,Cut", "Print?,yes,no"])
def test_cards_that_a_column_marks_as_cut_are_asked_about(answer, column):
    rows = zip(("Name", "Orc", "Elf"), column.split(","), strict=True)
    out, kept = answer({"c.csv": "\n".join(map(",".join, rows))}, "doubtful-row")
    assert (out.fronts, names(kept)) == ([{"name": "Orc"}], ["Orc", "Elf"])


def test_a_shifted_row_is_asked_about(answer):
    answer({"c.csv": "Name,Cost,Attack,Text\nOrc,1,2,Grr\nElf,3,Shoots first"}, "bad-table")
    rows = "".join(f"Tank {n},gun,shell,{n},5\n" for n in range(5))
    answer({"c.csv": f"Name,Arm,Shot,Range,Speed\n{rows}Jet,gun shell,2,9"}, "bad-table")
    joined, cut = answer({"c.csv": f"{HEAD}{ORC}Elf,2,Shoot, then run.\n"}, "bad-table")
    assert [one.fronts[1]["text"] for one in (joined, cut)] == ["Shoot, then run.", "Shoot"]


def test_values_under_no_heading_are_asked_about_unless_they_stand_apart(load, answer):
    out, shown = answer({"c.csv": "Name,,Text\nOrc,big,Hit."}, "doubtful-column")
    assert ["big" in one.fronts[0].values() for one in (out, shown)] == [False, True]
    assert load({"c.csv": "Name,Text,,\nOrc,Hit.,,sum: 4"}).problems == []
    assert load({"c.csv": ",Cost,Text\n" + ORC + ELF}).fronts[0]["name"] == "Orc"


@pytest.mark.parametrize(
    ("name", "text", "count"),
    [
        ("c.csv", "Question\nWho sings?\nWho lies?\nTea, coffee or milk?\nWho snores?", 4),
        ("c.csv", 'Who sings best?\n"Hi," she said.\nTea, coffee or milk?', 3),
        ("c.txt", "Apple\nBanana\nCherry", 3),
        ("fruits.csv", "Fruits\nApple\nBanana", 2),
        ("c.json", '["Who sings best?", "Who lies most?"]', 2),
    ],
)
def test_a_bare_list_is_a_card_to_a_line_in_large_type(load, name, text, count):
    loaded = load({name: text})
    [deck] = loaded.game.decks.values()
    assert (len(deck.cards), deck.front, loaded.problems) == (count, "flashcard", [])


def test_a_first_row_that_may_be_a_card_is_asked_about(answer):
    card, headings = answer({"c.csv": "Apple\nBanana\nCherry"}, "doubtful-row")
    assert (names(card), names(headings)) == (["Apple", "Banana", "Cherry"], ["Banana", "Cherry"])


@pytest.mark.parametrize(
    "top", [",Gives,,Needs,\nName,Wood,Ore,Wood,Ore", "Name,Gives,,Needs,\n,Wood,Ore,Wood,Ore"]
)
def test_two_rows_of_headings_are_joined(load, top):
    [front] = load({"c.csv": f"{top}\nSaw,1,2,3,4"}).fronts
    assert list(front) == ["name", "gives_wood", "gives_ore", "needs_wood", "needs_ore"]


def test_pairs_under_a_title_may_be_two_sides_or_one(answer):
    sides, one, _ = answer({"c.csv": "Opposites,\nBad,Good\nHot,Cold"}, "doubtful-row")
    assert (sides.fronts[0], sides.backs[0][1]) == ({"name": "Bad"}, {"text": "Good"})
    assert one.fronts == [{"left": "Bad", "right": "Good"}, {"left": "Hot", "right": "Cold"}]


def test_sections_are_plain_where_every_card_has_its_copies(load):
    loaded = load({"c.csv": "Name,Text,Qty\nFoes\nOrc,Hit.,2\nFriends\nElf,Help.,1"})
    assert (names(loaded), loaded.problems) == (["Orc", "Elf"], [])


def test_a_table_may_follow_another_with_no_gap(load):
    text = "Mazo,Nombre del perfil,Nivel\nUno,Ana,Alto\nMazo,Nombre del mal,Nivel\nDos,Virus,Bajo"
    loaded = load({"c.csv": text})
    assert ([one["name"] for one in loaded.fronts], loaded.problems) == (["Ana", "Virus"], [])


def test_a_card_may_be_a_block_of_labelled_lines(load):
    loaded = load({"c.txt": "Q: Who, then?\nA: Kim.\n\nQ: Why?\nA: So."})
    assert (loaded.fronts[0], loaded.backs[1][1]) == ({"text": "Who, then?"}, {"text": "So."})
    assert len(load({"c.txt": "Truth: Who?\nTruth: Why?\nDare: Sing.\nDare: Hop."}).cards) == 4


def test_a_card_may_have_a_mapping_for_each_side(load):
    text = "- template: &a {name: Fate}\n"
    text += "- {front: *a, back: {name: Hit, rule: Win., tip: Smile}, qty: 2}"
    loaded = load({"c.yaml": text})
    assert (loaded.fronts, loaded.problems) == ([{"name": "Fate"}], [])
    assert loaded.backs == [("flashcard", {"name": "Hit", "text": "Win.", "back_tip": "Smile"})]


def test_a_databases_nulls_are_blank(load):
    assert load({"c.csv": "Name,Cost,Icon\nOrc,NULL,NULL\nElf,1,NULL"}).fronts[0] == {"name": "Orc"}


def test_cards_may_stand_in_columns(load):
    loaded = load({"c.csv": "Name,Orc,Elf\nCost,1,2\nText,Hit.,Shoot."})
    assert loaded.fronts[1] == {"name": "Elf", "cost": "2", "text": "Shoot."}
    assert loaded.cards[1].span_of("cost").cell == "C2"


def test_each_tab_of_cards_is_a_deck_and_no_other_is(load, tabs):
    files = tabs(
        lambda book: setattr(book["Secret"], "sheet_state", "hidden"),
        Read_me="Edit the next tab.\nThen print it.",
        Foes="Name,Kind,Qty\nOrc,Brute,2\nOgre,Brute,1\nImp,Pest,1",
        Kinds="Name,Text\nBrute,Hits hard.\nPest,Comes back.",
        Old_foes=HEAD + ORC,
        Secret=HEAD + ORC,
        Friends=HEAD + ELF,
        Sizes="Deck,Size\nFriends,Tarot",
    )
    loaded = load(files, skip=["Kind"])
    assert (loaded.names, loaded.problems) == (
        {"foes": ["Orc", "Ogre", "Imp"], "friends": ["Elf"]},
        [],
    )
    assert [deck.size[0] for deck in loaded.game.decks.values()] == [63.5, 69.85]
    assert list(load(files, sheet=["kinds", "Secret"]).names) == ["kinds", "secret"]
    assert 'Did you mean "Foes"?' in load(files, sheet="Foos").problems[0].hint
    assert [found.code for found in load(files, skip=["Sort"]).problems] == ["unknown-key"]


def test_a_tab_that_repeats_another_is_asked_about(answer, tabs):
    cards = HEAD + ORC + ELF + "Imp,0,Hide."
    one, both = answer(tabs(First=cards, Second=cards), "several-decks")
    assert (list(one.names), list(both.names)) == (["c"], ["first", "second"])


def test_a_game_is_asked_which_tab_it_means(load, tabs):
    files = tabs(Foes=HEAD + ORC, Friends=HEAD + ELF)
    [question] = load({"game.yaml": "decks: {a: {cards: c.xlsx}}"} | files).questions
    assert [one.settings["sheet"] for one in question.choices] == ["Foes", "Friends"]
    game = "decks: {a: {cards: c.xlsx}, b: {cards: c.xlsx, sheet: Friends}}"
    assert load({"game.yaml": game} | files).problems == []


@pytest.mark.parametrize(
    ("name", "text", "decks"),
    [
        ("c.csv", "Truth,Dare\nWho?,Sing.\nWhy?,", {"truth": ["Who?", "Why?"], "dare": ["Sing."]}),
        (
            "c.csv",
            f"Foes\n{HEAD}{ORC}\nGear\nTitle,Text\nAxe,Cut.",
            {"foes": ["Orc"], "gear": ["Axe"]},
        ),
        ("c.csv", "Name,Size\nOrc,Poker\nMap,tarot", {"poker": ["Orc"], "tarot": ["Map"]}),
        (
            "c.yaml",
            "foes: [{name: Orc}]\nwhite: [Soup]\ntags: [a]",
            {"foes": ["Orc"], "white": ["Soup"]},
        ),
        ("c.yaml", "animals: [cow]\nfood: [pie]", {"animals": ["cow"], "food": ["pie"]}),
        ("c.yaml", "Orc: {cost: 1}\nElf: {cost: 2}", {"c": ["Orc", "Elf"]}),
        (
            "c.json",
            json.dumps([{"name": n, "cards": [{"name": n[0]}]} for n in ("Red", "Blue")]),
            {"red": ["R"], "blue": ["B"]},
        ),
    ],
)
def test_each_list_table_or_size_is_a_deck(load, name, text, decks):
    loaded = load({name: text})
    assert (loaded.names, loaded.problems) == (decks, [])


def test_columns_that_may_be_lists_are_asked_about(answer):
    text = "Animal,Sound\nBig cow,Moo\nSmall cat,Mew\nOld fish,"
    apart, together = answer({"c.csv": text}, "several-decks", header_row=1)
    assert (len(apart.names), len(together.names)) == (2, 1)


CELLS = st.sampled_from(
    ["", "", "Name", "Qty", "Text", "Text@fr", "Notes", "Back", "Orc", "ELF",
     "2", "0", "Total", "# x",
     "a.png", "Draw a card.", "5-Mar", "#REF!", "---"]
)  # fmt: skip


@settings(max_examples=100)
@given(st.lists(st.lists(CELLS, min_size=1, max_size=4), min_size=1, max_size=6))
def test_every_filled_cell_is_accounted_for_once(tmp_path_factory, rows):
    path, text = tmp_path_factory.mktemp("cells") / "c.csv", "\n".join(map(",".join, rows))
    path.write_text(text, "utf-8")
    game = load_game(path, Report(), plan=(plan := Plan()))
    if len(game.decks) == 1 and any(deck.cards for deck in game.decks.values()):
        grid = read_delimited(text, "", delimiter_of(text, "", Deck()))
        assert sum(one.cells for one in plan.decisions) == grid.cells
