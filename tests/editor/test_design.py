"""Designing a card in a real browser, with no expression typed."""

import io

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

import pnp

# It takes the usual fields, as a look does, and prints its stats.
LOOK = """\
let: {the: "{{ deck.usual(card) }}"}
boxes:
  - {name: Ground, fill: "{{ the.shade or 'gray' }}", bleed: true}
  - name: Front
    color: white
    if: side == 'front'
    boxes:
      - {name: Title, text: "{{ the.name }}", x: 5, y: 5, width: 50, height: 8}
      - {arrange: row, y: 76, inset: 5, boxes: [{for: s in the.stats, text: "{{ s.value }}"}]}
      - {name: Art, image: "{{ the.image }}", x: 20, y: 14, width: 20, height: 10}
  - {name: Emblem, if: side == 'back', text: Back, inset: 5}
"""
ODD = "It's {{ 7*7 }}"
CARDS = f"""\
Name,Card Type,Attack,Level,Status
Orc,Foe,3,1,draft
Elf,{ODD},X,2,done
Imp,Foe,1,4,done
"""
GAME = {
    "game.yaml": "title: War\ndecks:\n  a: {cards: a.csv, front: a.yaml, back: a.yaml}\n",
    "a.csv": CARDS,
    "a.yaml": LOOK,
}


def png(color, size=(40, 40)):
    Image.new("RGB", size, color).save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def boxes(editor):
    return yaml.safe_load(editor.read("a.yaml"))["boxes"]


def settings(editor):
    return yaml.safe_load(editor.read("game.yaml"))


def choose(editor, label, words, nth=0):
    editor.page.get_by_label(label, exact=True).nth(nth).select_option(label=words)
    editor.settle()


def printed(editor, row, side="front"):
    """The face as the server draws it from the files."""
    return editor.page.evaluate(
        """async ([n, side]) => {
          const { call } = await import("./frame/api.js");
          const { rows } = await call("table", { deck: "a" });
          return call("print_face", { deck: "a", row: rows[n].key, side, size: 100 });
        }""",
        [row, side],
    )


def fields(editor):
    """Those that the first card prints."""
    return {box["field"] for box in printed(editor, 0)["boxes"]} - {""}


def drawn(face, index):
    """The layout's own box of that number, if it was drawn."""
    found = (box for box in face["boxes"] if not box["layout"] and box["path"] == ["boxes", index])
    return next(found, None)


def test_a_box_shows_and_is_coloured_by_columns_on_either_side(edit):
    editor = edit(GAME, "Design", checks=False)
    editor.click("Shape", "Add a rule")
    choose(editor, "Value", ODD)
    editor.click("Add a rule")
    choose(editor, "Column", "Attack", 1)
    choose(editor, "Test", "is at least", 1)
    choose(editor, "Rules", "any of these holds")
    expect(editor.page.locator(".tally")).to_contain_text("2 of 3 cards")
    editor.click("Fill by a column")
    editor.fill(ODD, "00FF00")
    editor.fill("Turn (°)", "45°")
    editor.fill("Opacity", "50%")
    editor.fill("Corners", "50%")
    orc, elf, imp = (drawn(printed(editor, row), 3) for row in range(3))
    assert (orc["angle"], elf["shown"]["fill"], imp) == (pytest.approx(45), "#00ff00", None)
    assert orc["shown"]["fill"] != elf["shown"]["fill"]

    before = editor.read("a.yaml")
    editor.fill("Turn (°)", "a lot")
    expect(editor.page.locator(".unsaved")).to_contain_text('"a lot" is not a number.')
    editor.click("Discard", "Show expressions")
    assert editor.read("a.yaml") == before
    written = editor.page.get_by_label("Show when, as written")
    expect(written).to_have_value(boxes(editor)[3]["if"])

    choose(editor, "Column", "Status", 1)  # which is private, and must not start to print
    assert fields(editor) == {"name", "attack", "level"}
    choose(editor, "Printed on", "Back only")
    editor.click("Back")
    expect(editor.page.get_by_role("treeitem")).to_have_count(4)  # nothing of the front
    assert [bool(drawn(printed(editor, row, "back"), 3)) for row in (1, 2)] == [True, False]

    editor.click("Front", "Colours and fonts")
    editor.fill("Foe", "navy")
    assert settings(editor)["theme"] == {"colors": {"Foe": "navy"}}
    choose(editor, "The card's colour goes by", "Level")
    editor.fill("4", "#800000")
    assert drawn(printed(editor, 2), 0)["shown"]["fill"] == "#800000"
    editor.page.get_by_label("Attack", exact=True).uncheck()
    editor.settle()
    assert fields(editor) == {"name", "level"}


def test_ready_parts_are_lined_up_grouped_and_moved_together(edit):
    cards = "Name,Cost,Attack,Level\nOrc,1,3,Rare\nElf,2,X,Common\nImp,3,1,Uncommon\n"
    editor = edit(GAME | {"a.csv": cards}, "Design", checks=False)
    editor.click("Badge", "Pips")
    assert fields(editor) == {"name", "attack"}  # the pips stand for the level
    editor.fill("Rare", "2")
    editor.click("Bar")
    badge, pips, bar = boxes(editor)[3:]
    assert badge["let"]["badge"]["value"] == "{{ card.attack }}"
    counted = "{{ {'Common': 1, 'Uncommon': 2, 'Rare': 2}.get(card.level, card.level) }}"
    assert pips["let"]["pips"] == {"value": counted, "most": 3, "icon": "round-star"}
    assert printed(editor, 0)["problems"] == []  # none lies on another
    editor.fill("Label", ODD)
    editor.layer("Attack badge").click()
    editor.layer("Level pips").click(modifiers=["Shift"])
    editor.page.mouse.move(*editor.on_screen(bar["x"] + 9, bar["y"] + 2))
    editor.page.keyboard.down("Shift")
    editor.page.mouse.down()
    editor.page.mouse.up()
    editor.page.keyboard.up("Shift")
    editor.click("Align left", "Space evenly down")
    lined = sorted(boxes(editor)[3:], key=lambda box: box["y"])
    assert len({box["x"] for box in lined}) == 1
    gaps = [lined[n + 1]["y"] - lined[n]["y"] - lined[n]["height"] for n in (0, 1)]
    assert gaps[0] == pytest.approx(gaps[1], abs=0.02)

    before = boxes(editor)[3:]
    editor.click("Group")
    (group,) = boxes(editor)[3:]
    assert (group["if"], len(group["boxes"])) == ("side == 'front'", 3)
    editor.page.keyboard.down("Alt")
    editor.drag([lined[0]["x"] + 3, lined[0]["y"] + 3], [4, 2])
    editor.page.keyboard.up("Alt")
    editor.settle()
    editor.click("Ungroup")
    for old, new in zip(before, boxes(editor)[3:], strict=True):
        assert new == old | {
            key: pytest.approx(old[key] + more, abs=0.15)
            for key, more in {"x": 4, "y": 2, "width": 0, "height": 0}.items()
        }
    before = editor.read("a.yaml")
    editor.page.mouse.click(*editor.on_screen(1, 70))
    editor.drag([1, 70], [9, 3])  # the ground stays, though it is selected
    editor.settle()
    assert editor.read("a.yaml") == before
    for box in boxes(editor)[3:]:
        editor.layer(box["name"]).click(modifiers=["Shift"])
    editor.page.locator(".surface").press("Delete")
    editor.click("Table", "Add a row", "Logo")
    assert [box["name"] for box in boxes(editor)[3:]] == ["Table", "Logo"]
    assert printed(editor, 0)["problems"] == []


def test_pictures_and_a_font_are_dropped_and_a_look_dresses_the_whole_game(edit):
    more = "  b: {generate: {name: [Yak, Bat]}, front: playtest}\n"
    editor = edit(GAME | {"game.yaml": GAME["game.yaml"] + more}, "Design", checks=False)
    files = {"IMP.png": "red", "2_elf_final.png": "green", "x1.png": "blue", "yak.png": "gold"}
    editor.drop({name: png(color) for name, color in files.items()} | {"notes.txt": b""})
    dialog = editor.page.get_by_role("dialog")
    expect(dialog).to_contain_text("2 of 4 pictures matched a card by name.")
    expect(dialog).to_contain_text("Still without a picture: Orc (A), Bat (B).")
    choose(editor, "The card for x1.png", "Orc (A)")
    editor.click("Use 4 pictures")
    expect(dialog).to_have_count(0)
    assert [row[5] for row in editor.rows()] == ["art/x1.png", "art/2_elf_final.png", "art/IMP.png"]
    listed = {"image": "{'Yak': 'art/yak.png'}.get(card.name)"}
    assert settings(editor)["decks"]["b"]["computed"] == listed

    editor.click("Picture")
    with editor.page.expect_file_chooser() as chooser:
        editor.click("From this computer…")
    wide = {"name": "wide.png", "mimeType": "image/png", "buffer": png("red", (90, 30))}
    chooser.value.set_files(wide)
    editor.until(lambda: len(boxes(editor)) == 4)
    assert boxes(editor)[3]["width"] == pytest.approx(3 * boxes(editor)[3]["height"], abs=0.2)

    editor.button("Icon").first.click()
    editor.page.get_by_label("Search the icons").fill("wide")
    editor.click("wide.png")
    editor.until(lambda: len(boxes(editor)) == 5)
    choose(editor, "Shows", "The column “Name”")  # whose values are no icons
    assert settings(editor)["icons"] == {"wide": "art/wide.png"}
    assert boxes(editor)[4]["icon"] == "{{ {'Imp': 'art/IMP.png'}.get(card.name, 'wide') }}"

    editor.drop({"mine.ttf": next(pnp.resources.FONTS.glob("Bangers/*.ttf")).read_bytes()})
    editor.click("All titles")
    assert settings(editor)["theme"] == {"title_font": "Bangers"}
    assert (editor.folder / "fonts/mine.ttf").exists()

    editor.page.route(
        "**/api/print_face",
        lambda route: (
            route.fulfill(status=404)
            if "design" in route.request.post_data_json
            else route.continue_()
        ),
    )  # the samples are slow
    editor.click("Looks", "Start from scratch")
    editor.until(lambda: settings(editor)["decks"]["a"]["back"] == "layouts/a.yaml")
    assert fields(editor) == {"name", "type", "attack", "image"}
    editor.click("Looks")
    editor.page.locator(".look", has_text="Modern").click()
    editor.until(lambda: settings(editor).get("look") == "modern")
    a, b = settings(editor)["decks"].values()
    assert (a, "front" in b, b["back"]) == ({"cards": "a.csv"}, False, "none")
