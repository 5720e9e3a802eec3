"""In a real browser, every change goes where it was meant, and none is lost."""

import io
import itertools
import os
import random
import re
from functools import partial

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

LAYOUT = """\
boxes:
  - {name: Title, text: "{{ card.name }}", x: 5, y: 5, width: 50, height: 9}
  - {name: Cost, text: "{{ card.cost }}", x: 5, y: 16, width: 50, height: 9}
  - name: Group
    boxes:
      # why the rules are here
      - name: Rules  # and why so small
        text: "{{ card.text }}"
        x: 5
        y: 30
        width: 50
        height: 20
"""
GAME = {
    "game.yaml": "title: War\ndecks:\n  a: {cards: a.csv, front: a.yaml}\n",
    "a.csv": "name,cost,text\nOrc,1,Hits\nElf,2,Runs\nImp,3,Flies\n",
    "a.yaml": LAYOUT,
}
ORC, ELF, IMP = ["Orc", "1", "Hits"], ["Elf", "2", "Runs"], ["Imp", "3", "Flies"]
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
}"""


@pytest.fixture
def unchecked(edit):
    return partial(edit, checks=False)


def png(color):
    Image.new("RGB", (40, 40), color).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def boxes(editor, name="a.yaml"):
    return yaml.safe_load(editor.read(name))["boxes"]


def test_typing_at_once_goes_to_the_new_card_the_copy_and_the_new_column(unchecked):
    editor = unchecked(GAME)
    with editor.unanswered():
        editor.click("Card")
        editor.type("Bat\t4\n")
        editor.cell(0, 0).click()
        editor.click("Copy the selected cards")
        editor.type("Ogre\n")
        editor.click("Column")
        editor.type("hp\n9\n")
    assert editor.rows() == [
        [*ORC, ""],
        ["Ogre", "1", "Hits", ""],
        [*ELF, "9"],
        [*IMP, ""],
        ["Bat", "4", "", ""],
    ]


def test_an_edit_just_after_a_change_of_deck_never_goes_to_the_last_deck(unchecked):
    settings = GAME["game.yaml"] + "  b: {cards: b.csv, front: a.yaml}\n"
    editor = unchecked(
        GAME | {"game.yaml": settings, "b.csv": "name,cost,text\nAxe,5,Cuts\n"}, "Design"
    )
    with editor.unanswered():
        editor.page.get_by_label("text", exact=True).fill("Of the first deck")
        editor.page.get_by_label("Deck").select_option("b")
        expect(editor.page.get_by_label("text", exact=True)).to_have_count(0)
    editor.fill("text", "Of the second")
    assert editor.rows()[0][2] == "Of the first deck"
    assert editor.rows("b.csv") == [["Axe", "5", "Of the second"]]


def test_the_selection_stays_on_its_card_and_never_slides_to_another(edit):
    editor = edit(GAME)
    editor.cell(1, 0).click()
    editor.save("a.csv", GAME["a.csv"].replace("Orc", "Bat,4,Bites\nOrc"))
    expect(editor.cell(0, 0)).to_have_text("Bat")
    editor.click("Delete the selected cards")
    assert [row[0] for row in editor.rows()] == ["Bat", "Orc", "Imp"]
    editor.save("a.csv", "name,cost,text\nBat,4,Bites\nOrc,1,Hits\nYak,7,Sits\n")
    expect(editor.button("Delete the selected cards")).to_be_disabled()


def test_the_selected_layer_stays_through_a_reorder_and_its_undo(unchecked):
    editor = unchecked(GAME, "Design")
    editor.layer("Title").click()
    editor.click("Move later (Alt ↓)")
    assert [box["name"] for box in boxes(editor)] == ["Cost", "Title", "Group"]
    with editor.unanswered():
        editor.click("Undo", "Delete (Del)", "Text")
        editor.page.get_by_label("Words", exact=True).fill("Mine")
        editor.press("Tab")
    assert [box.get("name") or box["text"] for box in boxes(editor)] == ["Cost", "Group", "Mine"]


def test_a_new_card_goes_above_a_total(unchecked):
    editor = unchecked(
        GAME | {"a.csv": "name,qty,cost,text\nOrc,5,1,Hits\nElf,7,2,Runs\nTotal,12,,\n"}
    )
    editor.click("Card")
    editor.type("Bat\t1\n")
    editor.settle()
    assert [row[:2] for row in editor.rows()][1:] == [["Elf", "7"], ["Bat", "1"], ["Total", "12"]]


def test_text_stays_in_the_part_of_a_list_where_it_was_typed(unchecked):
    cards = "- {name: Orc, sections: [a, b, c]}\n- {name: Elf, sections: [d]}\n"
    editor = unchecked({"game.yaml": "decks: {a: {cards: a.yaml, front: plain}}", "a.yaml": cards})
    editor.cell(1, 3).click()
    editor.type("third\n")
    editor.settle()
    assert yaml.safe_load(editor.read("a.yaml"))[1]["sections"] == ["d", "", "third"]


def test_the_table_takes_a_spreadsheets_keys_and_clipboard(unchecked):
    editor, markup = unchecked(GAME), "<img src=x onerror=alert(1)>"
    editor.cell(0, 1).click()
    with editor.unanswered():
        editor.press("7 ArrowDown 8 ArrowDown 9 ArrowRight")
        editor.press("F2 ArrowLeft x Shift+Enter Enter Control+Home")
        editor.type(f"{markup}\t6\ny")  # Enter goes back to where the tabs began
        editor.press("Escape")
    assert editor.rows() == [[markup, "6", "Hits"], ["Elf", "8", "Runs"], ["Imp", "9", "Fliex\ns"]]
    expect(editor.cell(0, 0)).to_have_text(markup)
    editor.press("Shift+ArrowRight Control+x ArrowDown Home Control+v")
    editor.page.evaluate(PASTE, 'Ant\t1\nBee\t"two\nlines"\n')
    editor.press("Control+Home End Shift+ArrowDown Control+d")
    editor.settle()
    assert editor.rows()[1:] == [
        ["", "", "Hits"],
        ["Ant", "1", "Fliex\ns"],
        ["Bee", "two\nlines", ""],
    ]
    editor.press("Control+z Control+z")
    editor.settle()
    assert editor.rows()[1:] == [["", "", "Runs"], ["Elf", "8", "Fliex\ns"]]
    editor.press("F2")
    expect(editor.page.locator(".cell-editor")).to_have_attribute("spellcheck", "true")


def test_sorting_and_filtering_change_the_view_and_replacing_only_what_it_shows(unchecked):
    editor = unchecked(GAME)
    editor.cell(0, 1).click()
    editor.click("Sort the view by this column", "Sort the view by this column")
    editor.press("Control+ArrowUp 0 Enter")
    expect(editor.cell(0, 0)).to_have_text("Imp")  # no row moves while it is typed in
    editor.page.get_by_label("Filter").fill("l")
    editor.press("Control+f")
    editor.type("S\t$&!")
    editor.click("Replace all")
    assert editor.rows() == [ORC, ["Elf", "2", "Run$&!"], ["Imp", "0", "Flie$&!"]]


def test_typing_outlives_a_reload_and_an_outside_save(edit):
    editor = edit(GAME)
    page = editor.page
    editor.cell(1, 2).click()
    editor.type("Before a reload")
    page.reload()
    editor.until(lambda: editor.rows()[1][2] == "Before a reload")

    editor.cell(2, 2).click()
    editor.type("Through a pause")
    editor.save("a.csv", editor.read("a.csv").replace("Orc,1", "Bat,4,Bites\nOrc,5"))
    expect(editor.cell(0, 0)).to_have_text("Bat")
    editor.type(" and a save\n")
    editor.settle()
    assert editor.rows()[1::2] == [
        ["Orc", "5", "Hits"],
        ["Imp", "3", "Through a pause and a save"],
    ]

    editor.save("a.csv", GAME["a.csv"])  # as it was at first
    expect(editor.cell(0, 0)).to_have_text("Orc")
    editor.cell(0, 1).click()
    editor.type("6\n")
    editor.settle()
    assert editor.rows() == [["Orc", "6", "Hits"], ELF, IMP]


def test_a_clash_shows_both_values_and_a_refusal_keeps_the_text(unchecked):
    editor = unchecked(GAME)
    strip = editor.page.locator(".unsaved")
    editor.cell(0, 2).click()
    with editor.unanswered():
        editor.type("Mine\nOrphan\n")
        editor.save("a.csv", "name,cost,text\nOrc,1,Theirs\nImp,3,Flies\n")
    editor.page.reload()
    expect(strip.locator("pre")).to_have_text(["Theirs", "Mine", "Orphan"])
    assert editor.rows() == [["Orc", "1", "Theirs"], IMP]
    editor.click("Use mine", "Discard")
    expect(strip).to_have_count(0)
    assert editor.rows() == [["Orc", "1", "Mine"], IMP]


def test_text_merges_with_an_outside_save_and_is_undone_in_its_own_view(unchecked):
    files = {"game.yaml": GAME["game.yaml"] + "rulebook: r.md\n", "r.md": "# A\n\nB\n\nC\n"}
    editor = unchecked(GAME | files, "Rules")
    with editor.unanswered():
        editor.page.get_by_role("textbox", name="r.md").fill("# A\n\nB\n\nMine\n")
        editor.save("r.md", "# Theirs\n\nB\n\nC\n")
    assert editor.read("r.md") == "# Theirs\n\nB\n\nMine\n"
    editor.click("Cards")
    editor.cell(0, 1).click()
    editor.type("9\n")
    editor.click("Rules")
    editor.press("Control+z")
    editor.settle()
    assert (editor.read("r.md"), editor.rows()[0][1]) == ("# Theirs\n\nB\n\nC\n", "9")


def test_what_is_removed_is_said_first_and_comes_back_from_the_history(unchecked):
    settings = GAME["game.yaml"] + "  beliefs:\n    front: plain\n    cards: [{name: Hope}]\n"
    editor = unchecked(GAME | {"game.yaml": settings})
    editor.cell(0, 1).click()
    editor.click("Delete this column", "Pieces")
    editor.page.get_by_role("navigation", name="Pieces").get_by_text("Beliefs").click()
    editor.click("Remove Beliefs")
    expect(editor.page.get_by_role("dialog")).to_contain_text("Its 1 card will go with it")
    editor.click("Remove it and its cards", "History")
    editor.save("game.yaml", "# theirs\n" + editor.read("game.yaml"))
    editor.save("a.csv", "name,text\nYak,Sits\n")
    editor.page.get_by_role("button", name="Remove Beliefs").first.click()
    expect(editor.page.locator(".changes")).to_contain_text("Hope")
    editor.click("Take back this change")
    assert editor.read("game.yaml") == "# theirs\n" + settings
    editor.page.get_by_role("button", name="Delete the column cost").first.click()
    editor.click("Restore as before")
    expect(editor.page.get_by_role("dialog")).to_contain_text("- Yak,Sits")
    editor.click("Restore")
    assert editor.read("a.csv") == GAME["a.csv"]


def test_a_picture_or_a_box_keeps_to_the_side_that_it_was_put_on(unchecked):
    layout = LAYOUT + '  - {if: "side == \'front\'", image: "{{ card.image }}", y: 55}\n'
    files = {"a.yaml": layout, "a.csv": "name,cost,text,image\nOrc,1,Hits,art/a-.png\n"}
    files |= {
        "game.yaml": GAME["game.yaml"].replace("}", ", back: a.yaml}"),
        "art/a-.png": png("red"),
    }
    editor = unchecked(GAME | files, "Design")
    editor.click("Shape", "Add a rule", "Remove this rule", "Back")
    editor.drop({"a?.png": png("blue")})
    editor.until(lambda: len(boxes(editor)) == 6)
    shape, logo = boxes(editor)[-2:]
    assert (shape["if"], logo["if"], logo["fit"]) == (
        "side == 'front'",
        "side == 'back'",
        "contain",
    )
    assert (editor.folder / logo["image"]).read_bytes() == png("blue")
    assert (editor.folder / "art/a-.png").read_bytes() == png("red")
    assert editor.read("a.csv") == files["a.csv"]


def test_an_edited_design_is_still_offered_after_a_look_and_backs_need_no_look(unchecked):
    editor = unchecked(GAME, "Design")
    editor.page.route(
        "**/api/print_face",
        lambda route: (
            route.fulfill(status=404)
            if "design" in route.request.post_data_json
            else route.continue_()
        ),
    )  # the samples are slow
    editor.click("Looks")
    editor.page.get_by_label("Print backs too").check()
    editor.until(lambda: "back: back" in editor.read("game.yaml"))
    editor.page.locator(".look", has_text="Playtest").first.click()
    editor.until(lambda: "look: playtest" in editor.read("game.yaml"))
    editor.click("Looks")
    editor.page.locator(".look", has_text="As you left it").click()
    editor.until(lambda: "front: a.yaml" in editor.read("game.yaml"))


def test_a_box_that_is_brought_to_the_front_keeps_its_comments(unchecked):
    editor = unchecked(GAME, "Design")
    editor.layer("Rules").click()
    editor.click("Bring to the front, out of its groups")
    assert boxes(editor)[-1]["name"] == "Rules"
    assert re.findall("#.*", editor.read("a.yaml")) == re.findall("#.*", LAYOUT)
    expect(editor.layer("Rules")).to_have_attribute("aria-selected", "true")


def test_a_question_is_answered_with_a_button(edit):
    files = {
        "game.yaml": "decks: {a: {cards: a.csv, front: plain}}",
        "a.csv": "name,text,hp\nOrc,Hits,3\n",
    }
    editor = edit(files)
    editor.page.locator(".right .remedies > :not(.link)").first.click()
    expect(editor.page.locator(".verdict")).to_have_text("No problems")


@pytest.mark.parametrize("seed", range(int(os.environ.get("PNP_EDITS", 1))))
def test_random_edits_end_as_a_simple_model_says(unchecked, served, seed):
    """The page is never waited for. The other program owns `theirs`, and its own rows."""
    chance, delays = random.Random(seed), random.Random(seed)
    names = (f"Card{number}" for number in itertools.count())
    mine = [[next(names), str(n), "x"] for n in range(5)]
    theirs = {row[0]: "" for row in mine}
    cards = "".join(f"{','.join(row)},\n" for row in mine)
    editor = unchecked(GAME | {"a.csv": f"name,cost,text,theirs\n{cards}"})
    editor.delay = lambda: delays.choice([0, 0, 0, 0.02, 0.2])
    editor.cell(0, 1).click()
    row, column, saves = 0, 1, 0

    def save_elsewhere():
        """Reads and saves in one breath, as a script does."""
        with served[0].start.game.lock:
            rows = editor.rows()
            if chosen := [one for one in rows if one[0] in theirs]:
                one = chance_of_theirs.choice(chosen)
                theirs[one[0]] = one[3] = f"save{saves}"
            rows.insert(0, [f"Outsider{saves}", "0", "y", ""])
            lines = (",".join(one) for one in [["name", "cost", "text", "theirs"], *rows])
            editor.save("a.csv", "\n".join(lines) + "\n")

    chance_of_theirs = random.Random(seed)
    for number in range(100):
        act = chance.choice(["type"] * 8 + ["append", "clear", "add", "copy", "delete"])
        if act == "add" or (act == "delete" and row == len(mine) - 1):
            editor.page.dispatch_event("button.pictured:text-is('Card')", "click")
            mine.append([name := next(names), "", ""])
            editor.type(f"{name}\t")
            row, column = len(mine) - 1, 1
            editor.press("Escape")
        elif act == "copy":
            editor.page.dispatch_event("[title='Copy the selected cards']", "click")
            mine.insert(row + 1, [name := next(names), *mine[row][1:]])
            editor.press("Home")
            editor.type(name)
            editor.press("ArrowRight")
            row, column = row + 1, 1
        elif act == "delete":
            editor.page.dispatch_event("[title='Delete the selected cards']", "click")
            del mine[row]
        elif act == "clear":
            editor.press("Delete")
            mine[row][column] = ""
        else:
            editor.press("F2" * (act == "append"))
            editor.type(str(number))
            mine[row][column] = mine[row][column] * (act == "append") + str(number)
            ways = {
                "ArrowUp": (-1, 0),
                "ArrowDown": (1, 0),
                "ArrowLeft": (0, -1),
                "ArrowRight": (0, 1),
            }
            inside = [
                k for k, (r, c) in ways.items() if 0 <= row + r < len(mine) and column + c in (1, 2)
            ]
            key = chance.choice(inside)
            editor.press(f"Tab ArrowLeft {key}" if act == "append" else key)
            row, column = row + ways[key][0], column + ways[key][1]
        if chance.random() < 0.1:
            save_elsewhere()
            saves += 1
        if chance.random() < 0.03:
            editor.settle()  # so that the page also meets the other program's rows on the way
    editor.settle()
    expect(editor.page.locator(".unsaved")).to_have_count(0)
    rows = editor.rows()
    assert rows[:saves] == [[f"Outsider{n}", "0", "y", ""] for n in reversed(range(saves))]
    assert [one[:3] for one in rows[saves:]] == mine
    assert all(one[3] == theirs[one[0]] for one in rows if one[0] in theirs)
