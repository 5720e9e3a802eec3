"""One preview, started as a user would, and one browser. Each test starts from the same files."""

import http.client
import io
import itertools
import os
import re
import socket
import subprocess
import sys
from urllib.parse import urljoin, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"
ROWS = [f"Card {n},Plain words" for n in range(14)] + ["Orc,Hits the Épée", f"{MARKUP},<b>bold</b>"]
ROWS[3] = "Bjørn,His father’s axe is −1"
FILES = {
    "game.yaml": "title: War\nrulebook: {file: rules.md, forms: [pages, booklet, html]}\n"
    "decks: {army: {cards: army.csv, back: back, ignore: [foreign-markup]}}\n",
    "army.csv": "\n".join(["name,text", *ROWS, ""]),
    "rules.md": "# Playing\n\nDraw a card.\n",
}
VERSIONS = itertools.count(1)


class Preview:
    def __init__(self, folder):
        self.folder = folder

    def start(self, port):
        command = [sys.executable, "-m", "pnp", "preview", self.folder, f"--port={port}"]
        own = {f"PNP_{kind}_DIR": f"{self.folder}-{kind}" for kind in ("CACHE", "CONFIG")}
        environment = os.environ | own
        self._server = subprocess.Popen(
            [*command, "--no-browser"],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            text=True,
            env=environment,
        )
        self.url = self._server.stdout.readline().strip()

    def stop(self):
        with self._server:
            self._server.terminate()
        assert self._server.returncode == 0


@pytest.fixture(scope="module")
def preview(tmp_path_factory, pango, chromium):
    preview = Preview(tmp_path_factory.mktemp("war"))
    for name, text in FILES.items():
        (preview.folder / name).write_text(text, encoding="utf-8")
    preview.start(0)
    yield preview
    preview.stop()


@pytest.fixture
def page(preview, browser):
    context = browser.new_context(viewport={"width": 1000, "height": 600})
    page, complaints = context.new_page(), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: complaints.append(error))
    page.on(
        "console", lambda line: re.search("404|net::", line.text) or complaints.append(line.text)
    )
    own = (preview.url, urljoin(preview.url, "/knock?"))
    page.on("request", lambda r: r.url.startswith(own) or complaints.append(r.url))
    with browser.new_page() as other:  # which view a page opens on depends on the files
        other.goto(preview.url)
        save_and_wait(preview, other, FILES)
    page.goto(preview.url)
    expect(page.locator("#status")).to_have_text("Ready to print")
    yield page
    context.close()
    assert not complaints


def save(preview, name, text):
    (preview.folder / ".saving").write_text(text, encoding="utf-8")
    (preview.folder / ".saving").replace(preview.folder / name)


def save_and_wait(preview, page, files, status="Ready to print"):
    """The status alone may be an earlier save's, so a new version, saved last, marks this one."""
    for name, text in files.items():
        save(preview, name, text)
    version = str(next(VERSIONS))
    save(preview, "game.yaml", f"{FILES['game.yaml']}version: {version}\n")
    expect(page.locator("#version")).to_have_text(version)
    expect(page.locator("#status")).to_have_text(status)


def tile(page, name):
    return page.locator(".tile").filter(has=page.get_by_text(name, exact=True))


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_saves_update_in_place_and_a_broken_one_recovers(preview, page):
    press(page, "Home End ArrowLeft")
    orc, gallery = tile(page, "Orc"), page.locator("#gallery")
    page.wait_for_function("() => [...document.images].every((image) => image.complete)")
    expect(orc.locator("img.loaded")).to_be_visible()
    scrolled, picture = (
        gallery.evaluate("g => g.scrollTop"),
        orc.locator("img").get_attribute("src"),
    )
    other = tile(page, MARKUP).locator("img").get_attribute("src")
    assert scrolled > 0

    save(preview, "army.csv", FILES["army.csv"].replace("Hits", "Misses"))
    expect(orc.locator("img")).not_to_have_attribute("src", picture)
    assert tile(page, MARKUP).locator("img").get_attribute("src") == other

    save(preview, "game.yaml", "decks: [")
    expect(page.locator("#broken")).to_contain_text("error[syntax]")
    expect(page.locator(".tile.held")).to_have_count(len(ROWS))
    assert page.locator("#broken").bounding_box()["y"] >= sum(
        gallery.bounding_box()[side] for side in ("y", "height")
    )
    press(page, "2")
    expect(page.locator("#sheets .causes")).to_contain_text("out of date")
    press(page, "4")
    expect(page.locator("#broken")).to_be_hidden()
    press(page, "1")
    page.get_by_label("Close this notice").dispatch_event("click")
    expect(page.locator("#broken")).to_be_hidden()

    save(preview, "game.yaml", FILES["game.yaml"].replace("War", "Peace"))
    expect(page.locator("h1")).to_have_text("Peace")
    expect(page.locator("#broken")).to_be_hidden()
    expect(orc).to_be_focused()
    expect(orc).to_have_attribute("aria-current", "true")
    assert gallery.evaluate("g => g.scrollTop") == scrolled

    save(preview, "army.csv", FILES["army.csv"].replace("Orc", "Ogre"))
    expect(tile(page, "Ogre")).to_be_focused()


def test_search_and_the_large_view_work_from_the_keyboard(page):
    expect(page.locator("#gallery h2")).to_have_text("Army")
    for typed, count in (("bjorn father's -1", 1), ("army", 0)):
        page.locator("#search").fill(typed)
        expect(page.locator(".tile")).to_have_count(count)
    press(page, "Escape")
    expect(page.locator("#search")).not_to_be_focused()
    press(page, "/")
    page.keyboard.type("epee")
    expect(page.locator(".tile")).to_have_count(1)
    press(page, "Enter Enter")
    expect(page.locator("#facts")).to_contain_text("Hits the Épée")
    expect(page.locator("#stage img.loaded")).to_be_visible()
    expect(page.locator("#stage .safe")).to_have_count(1)
    front, face = page.locator("#stage img").get_attribute("src"), page.locator("#stage .face")
    press(page, "f g")
    expect(page.locator("#stage img")).not_to_have_attribute("src", front)
    expect(page.locator("#stage .safe")).to_have_count(0)
    height = face.evaluate("face => face.offsetHeight")
    press(page, "+")
    assert face.evaluate("face => face.offsetHeight") == pytest.approx(1.5 * height, abs=2)
    press(page, "0 r ?")
    expect(page.locator("#help")).to_be_visible()
    page.wait_for_function("() => !document.querySelector('#turntable').getAnimations().length")
    turned = face.bounding_box()
    assert turned["width"] / turned["height"] == pytest.approx(88.9 / 63.5, abs=0.01)
    assert turned == pytest.approx(page.locator("#turntable").bounding_box(), abs=1)
    press(page, "Escape")
    expect(page.locator("#help")).to_be_hidden()
    expect(page.locator("#viewer")).to_be_visible()

    page.reload()
    expect(page.locator("#viewer-name")).to_have_text("Orc")
    press(page, "Escape")
    expect(tile(page, "Orc")).to_be_focused()
    expect(page.locator("#search")).to_have_value("epee")
    press(page, "2")
    page.go_back()
    expect(tile(page, "Orc")).to_be_visible()
    page.go_back()
    expect(page.locator("#viewer")).to_be_visible()


def test_a_problem_leads_to_its_card_and_text_stays_text(preview, page):
    save(preview, "army.csv", FILES["army.csv"].replace("<b>", "<b>" + "far too long " * 200))
    expect(page.locator("#status")).to_have_text("1 error")
    press(page, "p")
    expect(page.locator(".tile")).to_have_count(1)
    press(page, "4 ArrowDown Enter")
    expect(page.locator("#viewer-name")).to_have_text(MARKUP)
    expect(page.locator("#facts")).to_contain_text("error[text-overflow]")
    expect(page.locator("#stage .fault")).to_have_count(1)
    expect(page.locator("img[src=x], dd b")).to_have_count(0)
    assert ask(preview, "/pdf/cards.pdf").status == 404


def test_sheets_rulebook_and_pdfs(preview, page, read_pdf):
    press(page, "2")
    expect(page.locator("#sheets .page")).to_have_count(4)
    expect(page.locator("#sheets img.loaded").first).to_be_visible()
    press(page, "l")
    expect(page.locator("#sheets .page path")).to_have_count(2)  # the trim lines of each back
    page.set_viewport_size({"width": 720, "height": 600})
    page.locator("#scale").fill("3")
    assert page.locator("#sheets .page").first.bounding_box()["width"] > 1000
    page.get_by_role("button", name="Sheets").click()
    press(page, "PageDown 0")
    assert page.locator("#sheets").evaluate("sheets => sheets.scrollTop") > 0
    press(page, "3")
    cover = page.locator("#rulebook img").first
    expect(cover).to_contain_class("loaded")
    before = cover.get_attribute("src")
    save(preview, "rules.md", "# Playing\n\n{{ slip")
    expect(page.locator("#rulebook .causes")).to_contain_text("rules.md:3")
    expect(page.locator("#rulebook section.stale")).to_have_count(2)
    save(preview, "rules.md", "# Playing\n\nDraw two cards.\n")
    expect(cover).not_to_have_attribute("src", before)
    expect(page.locator("#status")).to_have_text("Ready to print")
    expect(page.locator("#rulebook :is(.stale, .causes)")).to_have_count(0)
    press(page, "d")
    expect(page.locator("#downloads .how").first).to_have_text(
        "A4, two-sided, flipping on the long edge"
    )
    expect(page.get_by_role("link", name="Booklet")).to_contain_text("short edge")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Rulebook for phones").dispatch_event("click")
    assert "Draw two cards." in saved.value.path().read_text(encoding="utf-8")
    with page.expect_download() as saved:
        press(page, "Enter")
    assert saved.value.suggested_filename.endswith("-cards.pdf")
    assert "Hits the Épée" in " ".join(read_pdf(saved.value.path()).pages)
    assert list(preview.folder.glob("output/*/.pnp-history/*"))  # for a reprint to start from
    with page.expect_download() as saved:
        page.get_by_role("link", name="Proof").click()
    assert "Ready to print" in read_pdf(saved.value.path()).pages[0]


def test_the_pdf_menu_keeps_its_entries_and_focus_through_saves(preview, page, read_pdf):
    press(page, "d")
    cards, downloads = page.get_by_role("link", name="Card sheets"), []
    page.on("download", lambda download: downloads.append(download))
    too_long = FILES["army.csv"].replace("Hits", "far too long " * 200)
    save_and_wait(preview, page, {"army.csv": too_long}, "1 error")
    expect(cards).to_be_focused()
    expect(cards).to_have_attribute("aria-disabled", "true")
    press(page, "Enter")

    save_and_wait(preview, page, {"army.csv": FILES["army.csv"].replace("Hits", "Misses")})
    assert not downloads
    with page.expect_download() as saved:
        press(page, "Enter")
    assert "Misses the Épée" in " ".join(read_pdf(saved.value.path()).pages)


def test_a_stop_is_shown_and_a_restart_carries_on(preview, page):
    press(page, "Home End ArrowLeft Enter")
    gallery = page.locator("#gallery")
    scrolled = gallery.evaluate("g => g.scrollTop")
    preview.stop()
    try:
        expect(page.locator("#viewer #broken")).to_contain_text("has stopped")
        press(page, "f Escape 4")
        expect(page.locator("#problems")).to_contain_text("Not being checked")
        press(page, "1 Enter f")  # a picture that has never been fetched
        page.wait_for_function("() => document.querySelector('#stage img').complete")
    finally:
        preview.start(urlsplit(preview.url).port)
    expect(page.locator("#stage img.loaded")).to_be_visible()
    page.wait_for_function("() => document.querySelector('#stage img').naturalWidth")
    expect(page.locator("#broken")).to_be_hidden()
    press(page, "Escape")
    expect(tile(page, "Orc")).to_be_focused()
    assert gallery.evaluate("g => g.scrollTop") == scrolled > 0


def test_a_rulebook_alone_opens_on_its_pages(preview, page):
    save(preview, "game.yaml", "rulebook: rules.md")
    expect(page.locator("#nothing")).to_contain_text("a rulebook alone")
    tab = page.context.new_page()
    tab.goto(preview.url)
    expect(tab.locator("#rulebook .page").first).to_be_visible()
    press(page, "2")
    expect(page.locator("#sheets")).to_contain_text("no cards or other pieces")


def ask(preview, path, method="GET", **headers):
    connection = http.client.HTTPConnection(urlsplit(preview.url).netloc, timeout=60)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(
        method, urlsplit(preview.url).path + path[1:], b"" if method == "POST" else None, named
    )
    reply = connection.getresponse()
    connection.close()
    return reply


def test_only_its_own_page_is_served_and_never_a_path(preview):
    assert urlsplit(preview.url).hostname == "127.0.0.1"
    assert "default-src 'none'" in ask(preview, "/").headers["Content-Security-Policy"]
    assert ask(preview, "/state", Host="other.example").status == 403
    assert ask(preview, "/pdf/proof.pdf", Sec_Fetch_Site="cross-site").status == 403
    assert ask(preview, "/in-view", "POST", Origin="http://other.example").status == 403
    assert (
        ask(preview, "/in-view", "POST", Origin=f"http://{urlsplit(preview.url).netloc}").status
        == 200
    )
    for path in ("/army.csv", "/../server.py", "/pdf/../game.yaml", f"/picture/{'0' * 32}/400"):
        assert ask(preview, path).status == 404


def test_a_busy_port_gets_a_clear_message(write_game, run_pnp):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_pnp("preview", write_game("title: War"), "--port", port, "--no-browser")
    assert result.exit_code == 1
    assert f"port {port} is in use" in result.stderr
    assert "--port" in result.stderr


def test_cmyk_shows_the_printed_colours_and_those_that_shift(preview, page):
    deck = "{cards: [{name: Neon, color: '#00ff00'}, {name: Ash, color: grey}], front: f.yaml}"
    save(preview, "f.yaml", 'background: "{{ card.color }}"\nboxes: []')
    save(preview, "game.yaml", f"decks: {{army: {deck}}}")
    expect(page.locator(".tile")).to_have_count(2)
    page.keyboard.press("c")
    expect(page.locator("#shifts button")).to_have_text(["Neon"])
    picture = page.locator(".tile img").first
    expect(picture).to_have_attribute("src", re.compile("^cmyk/"))
    png = page.request.get(preview.url + picture.get_attribute("src")).body()
    assert Image.open(io.BytesIO(png)).getpixel((9, 9)) == pytest.approx((113, 191, 70), abs=5)
    page.locator("#shifts button").click()
    expect(page.locator("#viewer-name")).to_have_text("Neon")
    page.keyboard.press("c")
    expect(page.locator("#turntable img").first).to_have_attribute("src", re.compile("^picture/"))
