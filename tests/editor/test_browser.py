"""One editor, started as a user would. The tests follow one another through one game."""

import base64
import io
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

import pnp

MARKUP = "<img src=x onerror=alert(1)>"
TOO_LONG = "Each player discards a card and then draws one. " * 60
CARDS = (
    "Card Name;Qty;Type;Effect\r\n"
    'Scout;2;Ally;"Look at a card; then draw."\r\n'
    f"Treaty;1;Spell;{TOO_LONG.strip()}\r\n"
    "Shield;1;Item;Block.\r\n"
).encode("utf-8-sig")
ON_SCREEN = """([x, y]) => {
  const matrix = document.querySelector(".sheet svg").getScreenCTM();
  const point = new DOMPoint(x, y).matrixTransform(matrix);
  return [point.x, point.y];
}"""
DROP = """([data, name]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  const target = document.querySelector(".sheet, .drop-zone");
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def editor(tmp_path_factory, chromium):
    """A game that was made on the start page from a spreadsheet."""
    home = tmp_path_factory.mktemp("home")
    expect.set_options(timeout=60_000)
    command = [sys.executable, "-m", "pnp", "edit", "--port=0", "--no-browser"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PNP_CONFIG_DIR", str(tmp_path_factory.mktemp("config")))
        server = subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True)
    with server, sync_playwright() as playwright:
        try:
            address, complaints = server.stdout.readline().strip(), []
            browser = playwright.chromium.launch(executable_path=chromium)
            page = browser.new_page(viewport={"width": 1200, "height": 700})
            page.set_default_timeout(60_000)
            page.on("pageerror", lambda error: complaints.append(error))
            page.on("console", lambda line: "status of 40" in line.text or complaints.append(line))
            own = address
            page.on("request", lambda r: own in r.url or complaints.append(r.url))
            page.goto(address)
            page.wait_for_selector(".drop-zone")
            drop(page, CARDS, "Heroes.csv")
            page.wait_for_selector(".look .sample")
            folder = home / "heroes"
            yield SimpleNamespace(page=page, folder=folder, at_first=contents(folder))
        finally:
            server.terminate()
    assert (server.returncode, complaints) == (0, [])


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def drop(page, data, name):
    page.evaluate(DROP, [base64.b64encode(data).decode(), name])


def saved(page):
    page.wait_for_selector("body[aria-busy=false]")


def chosen(page):
    """The left, top, right and bottom of the selected box, in mm."""
    points = page.locator("polygon.chosen").get_attribute("points").split()
    xs, ys = zip(*(map(float, point.split(",")) for point in points), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def drag(page, start, by):
    page.mouse.move(*page.evaluate(ON_SCREEN, start))
    page.mouse.down()
    page.mouse.move(*page.evaluate(ON_SCREEN, [start[0] + by[0], start[1] + by[1]]), steps=2)
    page.mouse.up()
    saved(page)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()
    saved(page)


def fill(page, label, text):
    page.locator(".right").get_by_label(label, exact=True).filter(visible=True).fill(text)
    page.keyboard.press("Tab")
    saved(page)


def test_from_a_spreadsheet_to_a_pdf_and_back_by_undo(editor, tmp_path, read_pdf):
    page, folder = editor.page, editor.folder
    page.get_by_label("Print backs too").check()
    page.locator(".look", has_text="modern").first.click()
    saved(page)

    page.mouse.click(*page.evaluate(ON_SCREEN, [15, 9]))
    expect(page.get_by_label("Card Name, on this card")).to_have_value("Scout")
    before = chosen(page)
    page.keyboard.down("Alt")
    drag(page, [15, 9], [2, 0])
    page.keyboard.up("Alt")
    page.keyboard.press("ArrowRight")
    saved(page)
    assert chosen(page)[0] - before[0] == pytest.approx(2.25, abs=0.15)
    fill(page, "Size (pt)", "13")
    fill(page, "Colour", "#ffffcc")
    layout = (folder / "layouts/modern.yaml").read_text("utf-8")
    bundled = (pnp.resources.LOOKS / "modern.yaml").read_text("utf-8")
    changed = "\n".join(set(layout.splitlines()) - set(bundled.splitlines()))
    assert len(changed.splitlines()) <= 3
    assert all(part in changed for part in ("size: 13", "#ffffcc", "offset: ["))
    assert layout.count("{{") == bundled.count("{{")

    art = io.BytesIO()
    Image.linear_gradient("L").resize((700, 1400)).save(art, "PNG")
    drop(page, art.getvalue(), "dusk.png")
    page.wait_for_selector("polygon.cropping")
    left, top, right, bottom = chosen(page)
    drag(page, [(left + right) / 2, (top + bottom) / 2], [0, 8])
    assert (folder / "art/dusk.png").read_bytes() == art.getvalue()
    scout = (folder / "Heroes.csv").read_text("utf-8").splitlines()[1]
    assert scout.startswith('Scout;2;Ally;"Look at a card; then draw.";art/dusk.png;50% 4')

    page.locator(".left .finding", has_text="Treaty").first.click()
    expect(page.get_by_label("Effect, on this card")).to_be_focused()
    fill(page, "Effect, on this card", "Draw a card.")
    expect(page.locator(".verdict")).to_have_text("No problems")
    press(page, "Download")
    with page.expect_download() as download:
        page.locator(".menu button", has_text="Cards").first.click()
    assert pnp.build(folder, output=tmp_path).cards == 4
    ours, built = read_pdf(download.value.path()), read_pdf(tmp_path / "heroes-cards.pdf")
    assert (ours.pages, len(ours.pages)) == (built.pages, 2)
    assert all(ours.image(side).tobytes() == built.image(side).tobytes() for side in (0, 1))

    edited = contents(folder)
    press(page, "Game")  # where no card is printed at each step
    for keys, wanted in (("Control+Z", editor.at_first), ("Control+Shift+Z", edited)):
        for _ in range(10):  # more than there are steps
            page.keyboard.press(keys)
        saved(page)
        assert contents(folder) == wanted


def test_the_table_keeps_text_as_typed_and_never_overwrites_an_outside_edit(editor):
    page, cards = editor.page, editor.folder / "Heroes.csv"
    page.keyboard.press("Escape")
    press(page, "Cards")
    page.locator("#cell-2-3").click()
    page.keyboard.type(f"{MARKUP}; x\n")
    saved(page)
    expect(page.locator("#cell-2-3")).to_have_text(f"{MARKUP}; x")
    assert f'\r\nShield;1;Item;"{MARKUP}; x"'.encode() in cards.read_bytes()

    before = cards.read_bytes()
    page.get_by_role("button", name="Copy the selected cards").dblclick()
    expect(page.locator("#cell-4-0")).to_have_text("Shield 2 2")
    page.locator("#cell-3-0").click()
    page.keyboard.press("Shift+ArrowDown")
    press(page, "Delete the selected cards")
    assert cards.read_bytes() == before

    page.locator("#cell-0-0").click()
    page.keyboard.type("Typed in the editor")
    outside = cards.read_bytes().replace(b"Scout;", b"Newcomer;1;Ally;First.\r\nScout;")
    cards.write_bytes(outside)
    expect(page.locator("#cell-0-0")).to_have_text("Newcomer")
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("changed elsewhere")
    expect(page.get_by_role("button", name="Copy what I typed")).to_be_visible()
    press(page, "Undo")
    assert cards.read_bytes() == outside


def test_source_that_clashes_keeps_both_versions_until_the_user_chooses(editor):
    page, settings = editor.page, editor.folder / "game.yaml"
    page.keyboard.press("Escape")
    press(page, "Game")
    press(page, "All settings, as text")
    source = page.get_by_role("textbox", name="game.yaml")
    expect(source).to_have_value(before := settings.read_text("utf-8"))

    def save_first(route):
        settings.write_text(f"{before}# theirs\n", "utf-8")
        route.continue_()

    page.route("**/api/write-source", save_first, times=1)
    source.fill(f"{before}# mine\n")
    expect(page.locator(".trouble")).to_contain_text("changed elsewhere")
    assert settings.read_text("utf-8").endswith("# theirs\n")
    expect(source).to_have_value(f"{before}# mine\n")
    press(page, "Replace it with mine")
    expect(page.locator(".trouble")).to_be_hidden()
    assert settings.read_text("utf-8") == f"{before}# mine\n"
