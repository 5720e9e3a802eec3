"""The list of games, the plan of a workbook, and moving its cards to a CSV."""

import io

import openpyxl
import pytest
import yaml
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image
from playwright.sync_api import expect

import pnp
from pnp.diagnostics import Problem
from pnp.editor.face_worker import FaceWorker
from pnp.editor.recent import listed_games, note_opened
from pnp.editor.routes.sheet import _with_use
from pnp.editor.workbooks import as_csv
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run

HEROES = [
    ["Our heroes"],
    [],
    ["Card Name", "Qty", "Effect", "Lore"],
    ["Orc", 2, "Hits {swrod}", "Green"],
    ["Elf", "two", "Runs", "Tall"],
]
SPELLS = [["Name", "Text"], ["Zap", "Burns"], ["Fog", "Hides"]]
SETTINGS = "look: modern\ndecks:\n  heroes: {cards: c.xlsx, sheet: Heroes}  # the best\n"


def workbook(edit=lambda sheet: None, **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    edit(book.worksheets[0])
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_workbook_is_planned_replaced_and_made_editable(edit, served, tmp_path):
    book = workbook(Heroes=HEROES, Spells=SPELLS)
    editor = edit({"game.yaml": SETTINGS, "c.xlsx": book})
    page = editor.page
    assert page.get_by_role("columnheader").all_inner_texts() == HEROES[2]
    assert page.get_by_role("rowheader").all_inner_texts() == ["4", "5"]
    for row, column in ((0, 2), (1, 1)):
        expect(editor.cell(row, column)).to_have_attribute("aria-invalid", "true")

    editor.click("Tabs and columns…")
    expect(page.get_by_label("Effect")).to_have_value("text")
    page.get_by_label("Lore").select_option("Kept off the cards")
    page.get_by_label("Spells", exact=True).select_option("A deck of cards")
    editor.settle()
    decks = yaml.safe_load(editor.read("game.yaml"))["decks"]
    assert decks["heroes"]["private"] == ["Lore"]
    assert decks["spells"] == {"cards": "c.xlsx", "sheet": "Spells"}

    newer = tmp_path / "c (1).xlsx"
    newer.write_bytes(book := workbook(Heroes=[*HEROES[:4], ["Imp", 1]], Spells=SPELLS))
    with page.expect_file_chooser() as chooser:
        editor.click("Replace with a newer copy…")
    chooser.value.set_files(newer)
    editor.until(lambda: (editor.folder / "c.xlsx").read_bytes() == book)
    editor.click("Table", "Edit the cards here")
    expect(page.locator(".file-banner")).to_have_count(0)
    editor.press("ArrowDown ArrowRight ArrowRight")  # the table has the focus of the button
    editor.type("Flies\n")
    editor.settle()
    assert editor.rows("heroes.csv")[1] == ["Imp", "1", "Flies", ""]
    assert editor.rows("spells.csv") == SPELLS[1:]
    assert (editor.folder / "c.xlsx").read_bytes() == book
    assert "# the best" in editor.read("game.yaml")

    page.get_by_role("link", name="Games").click()
    page.locator(".game", has_text="game").first.click()
    expect(editor.cell(1, 2)).to_have_text("Flies")


def styled(sheet):
    """With all that a CSV cannot hold."""
    sheet["C4"] = CellRichText("Hits ", TextBlock(InlineFont(b=True), "hard"), ', "twice"\nor more')
    sheet.column_dimensions["D"].hidden = True
    sheet.row_dimensions[6].hidden = True
    Image.new("RGB", (900, 900), "red").save(art := io.BytesIO(), "PNG")
    picture = SheetImage(art)
    picture.width = picture.height = 18
    sheet.add_image(picture, "E4")


def test_a_csv_prints_just_as_its_workbook_did(write_game, tmp_path, read_pdf):
    rows = [*HEROES[:4], ["Elf", 1, "Runs"], ["Imp", 1, "Hides"], ["Yak", 1], ["Total", 5]]
    settings = SETTINGS.replace("}", ", hidden_rows: skip, skip_rows: [Yak], back: none}")
    folder = write_game(settings, {"c.xlsx": workbook(styled, Heroes=rows)})
    before = pnp.build(folder, output=tmp_path / "before").files[0]
    done = as_csv(FaceWorker(folder / "game.yaml", Options()), "heroes", settings)
    write_game(done.settings, done.files)
    (folder / "c.xlsx").unlink()
    after = pnp.build(folder, output=tmp_path / "after").files[0]
    assert read_pdf(before).image(0).tobytes() == read_pdf(after).image(0).tobytes()
    assert all(name in done.files["heroes.csv"] for name in (b"Yak", b"Imp"))
    assert [one.partition(".")[0] for one in done.cautions] == ['"Heroes" has hidden rows: Imp']


def test_formulas_are_named_before_they_are_fixed(edit):
    rows = [["Name", "Buy", "Sell"], ["Silk", 6, "=B2*2"]]
    editor = edit({"game.yaml": SETTINGS, "c.xlsx": workbook(Heroes=rows)}, checks=False)
    editor.click("Edit the cards here")
    expect(editor.page.get_by_role("dialog")).to_contain_text("has formulas under Sell")
    editor.click("Keep the workbook")
    assert editor.read("game.yaml") == SETTINGS


def test_a_renamed_card_keeps_its_art_or_is_asked_about(write_game):
    def loaded():
        run = Run(folder)
        return run.game.decks["heroes"].cards, [one for one in run.report if one.choices]

    formula = "{'Zap': 'z.svg'}.get(card.name)"
    settings = SETTINGS.replace("}", f', computed: {{image: "{formula}"}}}}')
    art = {"z.svg": "<svg xmlns='http://www.w3.org/2000/svg'/>"}
    folder = write_game(settings, {"c.xlsx": workbook(Heroes=SPELLS), **art})
    assert loaded()[1] == []
    done = as_csv(FaceWorker(folder / "game.yaml", Options()), "heroes", settings)

    write_game(settings, {"c.xlsx": workbook(Heroes=[SPELLS[0], ["Zip", "Burns"], SPELLS[2]])})
    (question,) = loaded()[1]
    assert question.choices[0].settings == {"computed": {"image": formula.replace("Zap", "Zip")}}

    write_game(done.settings, {"heroes.csv": done.files["heroes.csv"].replace(b"Zap", b"Zip")})
    assert [card.fields["image"] for card in loaded()[0]] == ["z.svg", ""]


def test_a_row_in_doubt_is_not_lost_on_the_way_to_a_csv(write_game):
    book = workbook(lambda sheet: setattr(sheet.row_dimensions[3], "hidden", True), Heroes=SPELLS)
    folder = write_game(SETTINGS, {"c.xlsx": book})
    with pytest.raises(Problem, match="still open"):
        as_csv(FaceWorker(folder / "game.yaml", Options()), "heroes", SETTINGS)


@pytest.mark.parametrize(
    ("use", "settings"),
    [
        ("", {"skip": ["B"]}),
        ("cost", {"skip": ["B"], "columns": {"cost": "Mana Cost"}}),
        ("copies", {"skip": ["B"], "quantity": "Mana Cost"}),
        ("not read", {"skip": ["B", "Mana Cost"]}),
    ],
)
def test_a_columns_use_replaces_all_that_was_said_of_it(use, settings):
    said = {"private": "mana cost", "columns": {"type": "Mana Cost"}, "skip": ["B"]}
    assert _with_use(said, "Mana Cost", use) == settings


def test_the_games_here_and_the_recent_ones_are_listed(tmp_path):
    for name, text in (("home/a", "title: Épées"), ("home/broken", "["), ("far/b", "title: Far")):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "game.yaml").write_text(text, "utf-8")
    for name in ("gone", "far/b"):
        note_opened(tmp_path / name)
    found = [(one["title"], one["is_here"]) for one in listed_games(tmp_path / "home")]
    assert found == [("Far", False), ("Épées", True), ("Broken", True)]
