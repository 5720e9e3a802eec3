"""Remake the pictures of proofing.md, editor.md, tutorial.md and playtesting.md in docs/.

The first two show games with faults planted. `tutorial`, as an argument, remakes only the third.
"""

import io
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2
import yaml
from make_manual import FILE
from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

from pnp import resources
from pnp.pdf.raster import rasterize

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PNP = [sys.executable, "-m", "pnp"]
FAULTS = {
    "slower to retreat.": "slower to retreat. They lie nine days in their pangs while one boy "
    "holds the ford alone, and when they come the dust of their chariots darkens the plain.",
    "icon: wizard-face": "icon: wizard-fase",
}


def save(image: Image.Image, name: str) -> None:
    image.convert("RGB").save(IMAGES / f"{name}.jpg", quality=82, optimize=True)


def proof(game: Path) -> None:
    subprocess.run([*PNP, "proof", game, "-o", game / "out"], capture_output=True, check=False)
    pdf = next((game / "out").glob("*.pdf")).read_bytes()
    texts = [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(pdf)]
    table = next(n for n, text in enumerate(texts) if n and "Light table" in text)
    pages = [ImageOps.expand(p, 1, "#bbb") for p in rasterize(pdf, [0, 1, table], dpi=64)]
    row = Image.new("RGB", (3 * pages[0].width + 20, pages[0].height), "white")
    for number, page in enumerate(pages):
        row.paste(page, (number * (page.width + 10), 0))
    save(row, "proof")


def shoot(page: Page, name: str) -> None:
    page.wait_for_timeout(3000)  # for the pictures in view
    save(Image.open(io.BytesIO(page.screenshot())), name)


@contextmanager
def opened(*words: str | Path, home: Path) -> Iterator[Page]:
    command = [*PNP, *words, "--port=0", "--no-browser"]
    with subprocess.Popen(command, cwd=home, stdout=subprocess.PIPE, text=True) as server:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 1280, "height": 760})
                page.goto(next(iter(server.stdout or ())))
                yield page
        finally:
            server.terminate()


@contextmanager
def served(name: str, game: Path) -> Iterator[Page]:
    with opened(name, game, home=game) as page:
        page.wait_for_selector("body[data-phase=settled]", timeout=300_000)
        yield page


def preview(game: Path) -> None:
    with served("preview", game) as page:
        shoot(page, "preview")
        page.locator(".tile").nth(1).click()
        shoot(page, "preview-card")


def editor(game: Path) -> None:
    subprocess.run([*PNP, "new", game], capture_output=True, check=True)
    cards = game / "cards.csv"
    cards.write_text(cards.read_text("utf-8").replace("Gain 3{coin}", "Gain 3{coim}"), "utf-8")
    with served("edit", game) as page:
        page.get_by_role("treeitem", name="Title").first.click()
        shoot(page, "editor")
        page.emulate_media(color_scheme="dark")
        page.get_by_role("button", name="Cards", exact=True).click()
        page.get_by_role("gridcell", name="Helmsman").click()
        shoot(page, "editor-cards")


def balance(game: Path) -> None:
    shutil.copytree(resources.EXAMPLES / "blasphemy", game)
    with served("edit", game) as page:
        page.get_by_role("button", name="Balance", exact=True).click()
        page.locator(".bar-columns button").nth(3).click()
        shoot(page, "balance")


def tutorial(home: Path) -> None:
    """Follows its steps, and stops if they do not write the settings that it shows."""
    files = dict(FILE.findall((IMAGES.parent / "tutorial.md").read_text("utf-8")))
    (home / "cards.csv").write_text(files["cards.csv"], "utf-8")
    with opened("edit", home=home) as page:

        def fill(label: str, text: str) -> None:
            page.get_by_label(label, exact=True).filter(visible=True).fill(text)
            page.keyboard.press("Tab")
            page.wait_for_selector("body[aria-busy=false]")

        page.get_by_label("Your game's name").fill("Frontier")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Choose files").click()
        chooser.value.set_files(home / "cards.csv")
        page.get_by_label("Print backs too").check()
        page.locator(".look").last.locator(".sample").nth(2).wait_for(timeout=120_000)
        # It names a scratch folder.
        page.locator(".looks .remark").evaluate("remark => remark.style.display = 'none'")
        shoot(page, "tutorial-looks")
        page.locator(".look", has_text="fantasy").click()
        page.get_by_role("treeitem", name="Banner").wait_for()
        page.get_by_role("treeitem", name="Title").first.click()
        page.get_by_label("Font", exact=True).filter(visible=True).select_option("Uncial Antiqua")
        page.wait_for_selector("body[aria-busy=false]")
        fill("Size (pt)", "16")
        shoot(page, "tutorial-design")
        page.get_by_role("button", name="Game", exact=True).click()
        fill("Players", "2-3")
        fill("Emblem", "pine-tree")
        page.get_by_role("button", name="Cards", exact=True).click()
        page.get_by_role("gridcell", name="Hunt for").click()
        page.keyboard.type("Hunt for 2{coim}.\n", delay=20)
        page.locator(".verdict", has_text="1 error").wait_for()
        page.keyboard.press("Control+Z")
        page.locator(".verdict", has_text="No problems").wait_for()
    written = (home / "frontier" / "game.yaml").read_text("utf-8")
    if yaml.safe_load(written) != yaml.safe_load(files["frontier/game.yaml"]):
        sys.exit(f"The tutorial shows other settings than the editor wrote:\n{written}")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        tutorial(Path(scratch))
        if sys.argv[1:] == ["tutorial"]:
            return
        game = shutil.copytree(resources.EXAMPLES / "celtic-saga", Path(scratch) / "celtic-saga")
        text = (game / "ulster.yaml").read_text(encoding="utf-8")
        for good, bad in FAULTS.items():
            text = text.replace(good, bad, 1)
        (game / "ulster.yaml").write_text(text, encoding="utf-8")
        proof(game)
        preview(game)
        editor(Path(scratch) / "voyage")
        balance(Path(scratch) / "blasphemy")


if __name__ == "__main__":
    main()
