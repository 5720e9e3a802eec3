"""How soon `pnp edit` shows the real print of a change. Needs Playwright and Chromium.

python benchmarks/editor.py [CARDS ...]    by default, decks of 10 and 1,000 in the default look
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from cards import write_cards
from playwright.sync_api import Browser, Page, sync_playwright

from pnp.designs.bundled import DEFAULT_LOOK

CHANGES = 7
# Gives the seconds from the next such event to the first frame that has the new print.
WATCH = """(kind) => {
  const made = new Promise((done) => addEventListener(kind, done, { once: true, capture: true }));
  const image = document.querySelector(".sheet img");
  window.painted = new Promise((done) => image.addEventListener("load", done))
    .then(() => new Promise(requestAnimationFrame))
    .then(async () => (performance.now() - (await made).timeStamp) / 1000);
}"""


def drag(page: Page, number: int) -> None:
    box = page.locator(".sheet").bounding_box()
    x, y = box["x"] + box["width"] * 0.5, box["y"] + box["height"] * 0.13
    page.evaluate(WATCH, "pointerup")
    page.keyboard.down("Alt")  # so that nothing snaps it back
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + (5 + number) * (-1) ** number, y)
    page.mouse.up()
    page.keyboard.up("Alt")


def rename(page: Page, number: int) -> None:
    page.locator("#cell-0-0").click()
    page.keyboard.type(f"Name {number}")
    page.evaluate(WATCH, "keydown")
    page.keyboard.press("Tab")


def median_wait(page: Page, view: str, change: Callable[[Page, int], None]) -> float:
    """The first is left out: it starts the workers, and a first drag copies the look."""
    page.get_by_role("navigation").get_by_text(view, exact=True).first.click()
    times = []
    for number in range(1 + CHANGES):
        page.wait_for_selector("body[aria-busy=false] .sheet img[src]")
        page.wait_for_timeout(500)  # the checks of a large deck go on meanwhile, as they do in use
        change(page, number)
        times.append(page.evaluate("window.painted"))
    return statistics.median(times[1:])


def measure(browser: Browser, folder: Path, count: int) -> None:
    folder.mkdir()
    write_cards(folder / "cards.csv", count)
    settings = f"decks: {{cards: {{cards: cards.csv, front: {DEFAULT_LOOK}}}}}\n"
    (folder / "game.yaml").write_text(settings, encoding="utf-8")
    command = [sys.executable, "-m", "pnp", "edit", folder, "--port=0", "--no-browser"]
    own = {f"PNP_{kind}_DIR": str(folder.parent / kind) for kind in ("CACHE", "CONFIG")}
    environment = os.environ | own
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
        try:
            page = browser.new_page(viewport={"width": 1360, "height": 820})
            page.set_default_timeout(300_000)
            page.goto(server.stdout.readline())
            changed, moved = median_wait(page, "Cards", rename), median_wait(page, "Design", drag)
            page.close()
        finally:
            server.terminate()
    print(f"| The editor shows a dragged box, in a deck of {count:,} | {moved:.2f} s |")
    print(f"| The editor shows a changed card, in a deck of {count:,} | {changed:.2f} s |")


def main(counts: Iterable[int]) -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for count in counts:
            measure(chromium, Path(scratch) / f"deck-{count}", count)


if __name__ == "__main__":
    main(map(int, sys.argv[1:] or (10, 1000)))
