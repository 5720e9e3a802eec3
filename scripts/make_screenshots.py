"""Remake the pictures of the editor, by following the guide in a browser, and so test its steps.

The preview's and the proof's show the guide's finished game with a fault planted. `guide` or
`proof`, as an argument, remakes only that part.
"""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2
from make_manual import FRONTIER, IMAGES
from PIL import Image, ImageOps
from playwright.sync_api import Locator, Page, sync_playwright

from pnp.pdf.raster import rasterize

PNP = [sys.executable, "-m", "pnp"]
WIDTH, HEIGHT = 1280, 760
LOADED = """() => Promise.allSettled(
    [...document.images].filter((one) => one.loading !== "lazy").map((one) => one.decode()))"""
SHORTEN = """folder => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) texts.currentNode.data = texts.currentNode.data.replace(folder, "…");
}"""


def save(image: Image.Image, name: str) -> None:
    (path := IMAGES / f"{name}.jpg").parent.mkdir(exist_ok=True)
    image.convert("RGB").save(path, quality=72, optimize=True)


class Browser:
    def __init__(self, page: Page, home: Path) -> None:
        self.page, self._home = page, home

    def settle(self) -> None:
        self.page.wait_for_timeout(700)
        self.page.wait_for_selector("body[data-phase=settled]:not([aria-busy=true])")

    def press(self, name: str, *, exact: bool = True) -> None:
        self.page.get_by_role("button", name=name, exact=exact).filter(visible=True).last.click()

    def open(self, view: str) -> None:
        self.page.get_by_role("navigation", name="Views").get_by_role("button", name=view).click()

    def control(self, role: str, label: str) -> Locator:
        name = re.compile(f"^{re.escape(label)}\\W*$")
        return self.page.get_by_role(role, name=name).filter(visible=True).first

    def fill(self, label: str, text: str) -> None:
        self.control("textbox", label).fill(text)
        self.page.keyboard.press("Tab")
        self.settle()

    def retype(self, cell: str, text: str) -> None:
        self.control("gridcell", cell).click()
        self.page.keyboard.type(f"{text}\n", delay=20)
        self.settle()

    def add(self, kind: str, name: str = "") -> None:
        self.press("Add a piece")
        self.control("radio", kind).check()
        self.control("textbox", "Its name").fill(name)
        self.press("Add")
        self.settle()

    def shoot(self, name: str, height: int = HEIGHT) -> None:
        self.settle()
        self.page.wait_for_timeout(2500)  # for the pictures in view
        self.page.evaluate(LOADED)
        self.page.evaluate(SHORTEN, str(self._home))
        self.page.mouse.move(0, 0)
        save(Image.open(io.BytesIO(self.page.screenshot())).crop((0, 0, WIDTH, height)), name)


@contextmanager
def opened(*words: str | Path, home: Path) -> Iterator[Browser]:
    command = [*PNP, *words, "--port=0", "--no-browser"]
    env = os.environ | {"PNP_CONFIG_DIR": str(home / "settings")}
    with subprocess.Popen(command, cwd=home, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT})
                page.set_default_timeout(120_000)
                page.goto(next(iter(server.stdout or ())))
                yield Browser(page, home)
        finally:
            server.terminate()


def cards(editor: Browser) -> None:
    page = editor.page
    with page.expect_file_chooser() as chooser:
        editor.press("Choose a spreadsheet")
    chooser.value.set_files(FRONTIER / "cards.csv")
    editor.control("textbox", "Your game's name").fill("Frontier")
    editor.press("Make the game")
    editor.control("combobox", "Notes").wait_for()
    editor.shoot("editor/columns")
    editor.press("Choose a look")
    page.get_by_label("Print backs too").check()
    page.locator(".look").last.locator(".sample").nth(2).wait_for()
    editor.shoot("editor/looks")
    page.locator(".look", has_text="Fantasy").first.click()
    editor.settle()
    editor.open("Cards")
    editor.retype("Hunt for 2{coin}.", "Hunt for 2{coim}.")
    page.keyboard.press("ArrowUp")
    editor.shoot("editor/cards")
    editor.press("Change to “coin”")
    editor.control("button", "No problems").wait_for()


def design(editor: Browser) -> None:
    page = editor.page
    editor.open("Design")
    editor.press("Colours and fonts")
    editor.press("Emblem")
    editor.control("searchbox", "Search the icons").fill("wagon")
    editor.press("old-wagon")
    editor.settle()
    stage = page.get_by_role("application").bounding_box()
    assert stage
    middle, top, height = stage["x"] + stage["width"] / 2, stage["y"], stage["height"]
    for share in (0.6, 0.58, 0.62, 0.56, 0.64):  # where the look puts its title
        page.mouse.click(middle, top + share * height)
        editor.settle()
        if page.get_by_role("treeitem", name="Title", selected=True).count():
            break
    else:
        sys.exit("A click on the card did not select its title.")
    editor.control("combobox", "Font").select_option("Alfa Slab One")
    editor.shoot("editor/design")
    editor.press("Pips")
    editor.settle()
    editor.control("combobox", "Shows").select_option(label="Cost")
    editor.settle()
    editor.fill("Left", "7")
    editor.fill("Top", "8")
    editor.press("Add a rule")
    editor.control("combobox", "Column").select_option(label="Cost")
    editor.settle()
    editor.control("combobox", "Test").select_option(label="is filled in")
    editor.shoot("editor/pips")
    editor.control("button", "No problems").wait_for()
    editor.press("Delete (Del)")
    editor.settle()


def pieces(editor: Browser) -> None:
    editor.open("Pieces")
    editor.press("The game", exact=False)
    editor.fill("Subtitle", "Head west before the winter")
    editor.fill("Players", "2-3")
    editor.add("Tokens", "Coins")
    editor.add("Tuck box")
    editor.add("Die", "Weather")
    editor.control("checkbox", "Pips in place of numbers").check()
    editor.shoot("editor/die")
    editor.open("Rules")
    editor.press("Start the rules")
    rules = (FRONTIER / "rules.md").read_text("utf-8")
    editor.fill("rules.md", rules.replace(', "luck"', ""))
    editor.control("textbox", "rules.md").click(position={"x": 200, "y": 150})
    editor.shoot("editor/rules")


def prints(editor: Browser) -> None:
    editor.open("Print")
    editor.press("Make the PDFs")
    editor.control("button", "Download Cards").wait_for()
    editor.shoot("editor/print")
    editor.press("Yes, I printed them")
    editor.open("Play")
    editor.press("Deal a hand")
    editor.fill("Playtest notes", "Always worth playing first.")
    editor.shoot("editor/play")
    editor.open("Balance")
    editor.page.locator(".bar-columns button").nth(1).click()
    editor.shoot("editor/balance")
    editor.open("Cards")
    editor.retype("5", "4")
    editor.open("Print")
    editor.press("Just the changes")
    editor.page.get_by_role("region", name="Take out").get_by_text("2 × Cabin").wait_for()
    editor.shoot("editor/changes", 340)
    editor.press("Share and export")
    editor.shoot("editor/share")


def guide(home: Path) -> None:
    with opened("edit", home=home) as editor:
        for page in (cards, design, pieces, prints):
            page(editor)


def proof(home: Path) -> None:
    game = Path(shutil.copytree(FRONTIER, home / "faulty" / "frontier"))
    text = (game / "cards.csv").read_text("utf-8")
    (game / "cards.csv").write_text(text.replace("2{coin}", "2{coim}"), "utf-8")
    subprocess.run([*PNP, "proof", game, "-o", home / "out"], capture_output=True, check=False)
    pdf = next((home / "out").glob("*.pdf")).read_bytes()
    texts = [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)]
    table = next(n for n, text in enumerate(texts) if n and "Light table" in text)
    pages = [ImageOps.expand(p, 1, "#bbb") for p in rasterize(pdf, [0, 1, table], dpi=56)]
    row = Image.new("RGB", (3 * pages[0].width + 20, pages[0].height), "white")
    for number, page in enumerate(pages):
        row.paste(page, (number * (page.width + 10), 0))
    save(row, "proof")
    with opened("preview", game, home=home) as preview:
        preview.shoot("preview")


if __name__ == "__main__":
    for part in (guide, proof):
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            with tempfile.TemporaryDirectory() as scratch:
                part(Path(scratch))
