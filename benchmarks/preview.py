"""How quickly `pnp preview` shows a save, and what it costs. Needs Linux, Playwright and Chromium.

python benchmarks/preview.py edit            one card of celtic-saga, from save to pixels
python benchmarks/preview.py large           a style edit in 1,000 cards, scrolled to the end
python benchmarks/preview.py memory [FONT]   a hundred edits of Japanese text, in this font
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from pnp import resources

# Gives the time of the first frame in which every one of these tiles has a new picture.
WATCH = """(keys) => {
  const images = keys.map((key) => document.querySelector(`.tile[data-key="${key}"] img`));
  const loads = images.map((image) => new Promise((done) => image.addEventListener("load", done)));
  window.painted = Promise.all(loads)
    .then(() => Promise.all(images.map((image) => image.decode())))
    .then(() => new Promise(requestAnimationFrame))
    .then(() => Date.now() / 1000);
}"""
IN_VIEW = """() => [...document.querySelectorAll(".tile")]
  .filter((tile) => { const { top, bottom } = tile.getBoundingClientRect();
                      return bottom > 200 && top < innerHeight; })
  .map((tile) => tile.dataset.key)"""


@contextmanager
def previewed(folder):
    command = [sys.executable, "-m", "pnp", "preview", folder, "--port", "0", "--no-browser"]
    environment = os.environ | {"PNP_CACHE_DIR": str(folder.parent / "cache")}
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment)
    try:
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1360, "height": 820})
            page.set_default_timeout(600_000)
            page.goto(server.stdout.readline())
            settle(page)
            yield page, server.pid
    finally:
        server.terminate()
        server.wait()


def settle(page):
    page.wait_for_selector("body[data-phase=settled]")


def family(pid):
    children = (task.read_text().split() for task in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(int(child) for group in children for child in group)]


def usage(pid):
    """CPU seconds and resident MB of the server and its workers."""
    stats = [Path(f"/proc/{p}/stat").read_text().rpartition(")")[2].split() for p in family(pid)]
    seconds = sum(int(s[11]) + int(s[12]) for s in stats) / os.sysconf("SC_CLK_TCK")
    return seconds, sum(int(s[21]) for s in stats) * os.sysconf("SC_PAGE_SIZE") / 2**20


def save(page, pid, path, text, keys):
    """Seconds, and the server's CPU seconds, until these tiles are repainted."""
    page.evaluate(WATCH, keys)
    spare = path.with_name(".saving")
    spare.write_text(text)
    before, start = usage(pid)[0], time.time()
    spare.replace(path)
    return page.evaluate("window.painted") - start, usage(pid)[0] - before


def edit(scratch):
    folder = shutil.copytree(resources.EXAMPLES / "celtic-saga", scratch / "game")
    cards = folder / "ulster.yaml"
    text = cards.read_text()
    with previewed(folder) as (page, pid):
        first, times = page.evaluate(IN_VIEW)[:1], {"after a pause": [], "during the checks": []}
        for number in range(20):
            kind = list(times)[number % 2]
            edited = text.replace("flavor: ", f"flavor: Edit {number}. ", 1)
            times[kind].append(save(page, pid, cards, edited, first))
            if number % 2:
                settle(page)
            else:
                page.wait_for_timeout(1200)
    for kind, pairs in times.items():
        wall, cpu = zip(*pairs, strict=True)
        print(f"{kind}: median {statistics.median(wall):.2f} s, slowest {max(wall):.2f} s", end="")
        print(f"; server CPU {statistics.median(cpu):.2f} s")


def large(scratch):
    style = "<h1 style='margin:8mm;color:#%s'>{{ card.name }}</h1>"
    rows = "".join(f"Card {number}\n" for number in range(1000))
    folder = write(scratch, f"name\n{rows}", style % "222")
    with previewed(folder) as (page, pid):
        page.keyboard.press("End")
        page.keyboard.press("End")
        page.wait_for_timeout(2000)
        start, keys = time.time(), page.evaluate(IN_VIEW)
        wall, _ = save(page, pid, folder / "card.html", style % "822", keys)
        page.wait_for_selector("body:not([data-phase=drawing])")
        print(f"the {len(keys)} cards in view: {wall:.2f} s; all: {time.time() - start:.1f} s")
        settle(page)
        renamed = f"name,id\n{rows}".replace("Card 999\n", "Last,card-999\n")
        wall, _ = save(page, pid, folder / "cards.csv", renamed, keys[-1:])
        print(f"one card: {wall:.2f} s")


def memory(scratch, font=None):
    row = "name,text\nFire,{} 火の玉を投げる。敵は二枚のカードを捨てる。\n"
    folder = write(scratch, row.format(""), "<p style='margin:8mm'>{{ card.text }}</p>")
    if font:
        (folder / "fonts").mkdir()
        shutil.copy(font, folder / "fonts")
    with previewed(folder) as (page, pid):
        keys = page.evaluate(IN_VIEW)
        for number in range(1, 101):
            save(page, pid, folder / "cards.csv", row.format(number), keys)
            settle(page)
            if number % 10 == 0:
                print(f"after {number} edits: {usage(pid)[1]:.0f} MB", flush=True)


def write(scratch, cards, template):
    folder = scratch / "game"
    folder.mkdir()
    (folder / "game.yaml").write_text("decks: {cards: {cards: cards.csv, front: card.html}}\n")
    (folder / "cards.csv").write_text(cards)
    (folder / "card.html").write_text(template)
    return folder


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        name, *rest = sys.argv[1:] or ["edit"]
        {"edit": edit, "large": large, "memory": memory}[name](Path(scratch), *rest)
