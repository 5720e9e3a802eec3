"""The Print page, and the one history that it shares with the terminal."""

import io
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from pnp.editor.deck_worker import DeckWorker
from pnp.editor.making import Order, changes, make
from pnp.pdf.links import has_links
from pnp.pipeline.options import Options
from pnp.storage.printers import load_printer

CARDS = "name,type,text\nOrc,Ally,Hits\nZap,Spell,Burns\nFog,Spell,Hides\n"
GAME = {
    "game.yaml": "decks: {army: {cards: a.csv, front: plain, back: back}}\n",
    "a.csv": CARDS,
}


@pytest.fixture
def maker(write_game, tmp_path):
    """maker(settings, files) gives a game's folder, and a function that makes an order's files."""

    def for_game(settings=GAME["game.yaml"], files=None):
        folder = write_game(settings, {"a.csv": CARDS, **(files or {})})
        worker = DeckWorker(folder / "game.yaml", Options())
        return folder, lambda what, **more: make(worker, Order(what=what, **more), tmp_path)

    return for_game


def test_from_the_first_print_to_a_reprint(edit, read_pdf):
    editor = edit(GAME, "Print")
    page = editor.page

    def downloaded(name):
        with page.expect_download() as saved:
            editor.click(name)
        return read_pdf(saved.value.path()).pages

    def names(text):
        return [name for name in ("Orc", "Zap", "Fog", "Imp") if name in text]

    editor.click("Line up the backs…")
    assert "Line up the backs" in downloaded("Download the test")[1]
    page.get_by_label("X, along the top").fill("1.5")
    editor.click("Save")
    expect(page.get_by_label("Printer")).to_have_value("Home")
    assert load_printer("Home").offset == (1.5, 0)

    page.get_by_label("Backs", exact=True).select_option("gutterfold")
    page.get_by_label("Which pieces").click()
    page.get_by_label("Search").fill("spell")
    page.get_by_label("2 cards").check()
    editor.click("Print these")
    editor.button("Make the PDFs").dblclick()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".file")).to_contain_text("Fold each sheet")
    assert list(map(names, downloaded("Download Cards"))) == [["Zap", "Fog"]]
    assert "duplex: gutterfold" in editor.read("game.yaml")
    editor.click("Yes, I printed them")

    editor.save("a.csv", CARDS.replace("Burns", "Scorches").replace("Fog", "Imp"))
    editor.click("Just the changes")
    expect(page.get_by_label("Take out", exact=True)).to_contain_text("1 × Fog")
    editor.click("Make the changes")
    assert list(map(names, downloaded("Download Cards"))) == [["Orc", "Zap", "Imp"]]
    expect(page.get_by_label("What to take out", exact=True)).to_contain_text("reprint-1-changes")
    editor.click("No, discard them", "Make the changes")
    editor.click("Yes, I printed them")
    expect(page.locator(".page")).to_contain_text("up to date")

    editor.click("Share and export")
    expect(page.locator(".export", has_text="for phones")).to_be_disabled()
    with page.expect_download() as saved:
        page.locator(".export", has_text="Images with bleed").click()
    with zipfile.ZipFile(saved.value.path()) as archive:
        images = " ".join(archive.namelist()).title()
    assert names(images) == ["Zap"]  # the other card that was chosen is gone


@pytest.mark.parametrize("first", ["editor", "terminal"])
def test_the_editor_and_the_terminal_keep_one_history(first, maker, run_pnp, tmp_path, monkeypatch):
    def move_to(name):
        (tmp_path / "far" / name).mkdir(parents=True)
        monkeypatch.chdir(tmp_path / "far" / name)

    folder, made = maker()
    move_to("one")
    made("game") if first == "editor" else run_pnp("build", str(folder))
    move_to("two")
    assert run_pnp("printed", str(folder)).exit_code == 0
    (folder / "a.csv").write_text(CARDS.replace("Hits", "Bites"), "utf-8")
    assert run_pnp("build", str(folder)).exit_code == 0  # only to have a look
    move_to("three")
    found = changes(DeckWorker(folder / "game.yaml", Options()), Order(what="changes"))
    assert list(map(str, found.take_out)) == ['1 x "Orc" (army): replaced.']
    assert 'Take out 1 x "Orc"' in run_pnp("reprint", str(folder)).output
    assert len(list(tmp_path.rglob("index.json"))) == 1


def test_the_cards_can_be_had_while_the_rulebook_fails(maker, read_pdf):
    _, made = maker(f"{GAME['game.yaml']}rulebook: rules.md", {"rules.md": "# A\n\n{{ nonsense }}"})
    (pdf,) = made("game", only=["army"]).paths
    assert "Orc" in read_pdf(pdf).pages[0]


def test_backs_fed_by_hand_are_told_page_by_page(maker):
    _, made = maker(f"{GAME['game.yaml']}print: {{duplex: manual, flip: short}}")
    cards, assembly = made("game").made.files
    assert cards.steps[0].endswith("print page 1.")
    assert cards.steps[1] == "Turn the stack on its short edge, and print page 2."
    assert (cards.spare, assembly.spare) == (False, True)


def test_a_tabletop_object_names_the_place_where_it_will_be_kept(maker, tmp_path):
    folder, made = maker("decks: {a: {cards: [{name: Orc}], front: plain, size: micro}}")
    (whole,) = made("tts", place="C:\\Games\\War").paths
    with zipfile.ZipFile(whole) as archive:
        saved = archive.read("game-tts.json").decode()
    assert ("file:///C:/Games/War/a_" in saved, str(tmp_path) in saved) == (True, False)
    assert not (folder / "output").exists()


@pytest.mark.parametrize("what", ["game", "changes", "proof"])
def test_every_pdf_holds_its_pictures(what, maker):
    Image.linear_gradient("L").resize((400, 400)).save(art := io.BytesIO(), "PNG")
    files = {"a.png": art.getvalue(), "a.yaml": "boxes: [{image: a.png, width: 30, height: 30}]"}
    _, made = maker("decks: {a: {cards: [{name: Orc}], front: a.yaml}}", files)
    pdf = made(what).paths[0].read_bytes()
    assert (b"/Image" in pdf, has_links(pdf)) == (True, False)
