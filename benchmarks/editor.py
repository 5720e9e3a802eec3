"""How soon `pnp edit` shows the real print of a moved box. Needs Playwright and Chromium.

python benchmarks/editor.py [CARDS ...]    by default, decks of 10, 1,000 and 10,000 in `modern`
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from cards import write_cards
from playwright.sync_api import sync_playwright

DRAGS = 15
# Gives the seconds from the pointer's release to the first frame that has the new print.
WATCH = """() => {
  const released = new Promise((done) => addEventListener("pointerup", done, { once: true }));
  const image = document.querySelector(".sheet img");
  window.painted = new Promise((done) => image.addEventListener("load", done))
    .then(() => new Promise(requestAnimationFrame))
    .then(async () => (performance.now() - (await released).timeStamp) / 1000);
}"""


def drag(page, by):
    box = page.locator(".sheet").bounding_box()
    x, y = box["x"] + box["width"] * 0.3, box["y"] + box["height"] * 0.13
    page.evaluate(WATCH)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + by, y)
    page.mouse.up()
    seconds = page.evaluate("window.painted")
    page.wait_for_selector("body[aria-busy=false]")
    page.wait_for_timeout(500)  # the checks of a large deck go on meanwhile, as they do in use
    return seconds


def measure(browser, folder, count):
    folder.mkdir()
    write_cards(folder / "cards.csv", count)
    (folder / "game.yaml").write_text("decks: {cards: {cards: cards.csv, front: modern}}\n")
    command = [sys.executable, "-m", "pnp", "edit", folder, "--port=0", "--no-browser"]
    environment = os.environ | {"PNP_CACHE_DIR": str(folder.parent / "cache")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            page = browser.new_page(viewport={"width": 1360, "height": 820})
            page.set_default_timeout(600_000)
            page.goto(server.stdout.readline())
            page.wait_for_selector("body[aria-busy=false] .sheet img[src]")
            page.keyboard.down("Alt")
            first, *times = (drag(page, (4 + n) * (-1) ** n) for n in range(1 + DRAGS))
            page.close()
        finally:
            server.terminate()
    print(
        f"{count:,} cards: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s; "
        f"the first drag, which copies the look, {first:.2f} s"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for cards in map(int, sys.argv[1:] or (10, 1000, 10_000)):
            measure(chromium, Path(scratch) / f"deck-{cards}", cards)
