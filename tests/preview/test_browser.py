"""One preview, started as a user would, and one browser. Each test starts from the same files."""

import http.client
import itertools
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

MARKUP = "<img src=x onerror=alert(1)>"
ROWS = [f"Card {n},Plain words" for n in range(14)] + ["Orc,Hits the Épée", f"{MARKUP},<b>bold</b>"]
FILES = {
    "game.yaml": "title: War\nrulebook: rules.md\n"
    "decks: {army: {cards: army.csv, back: back, ignore: [foreign-markup]}}\n",
    "army.csv": "\n".join(["name,text", *ROWS, ""]),
    "rules.md": "# Playing\n\nDraw a card.\n",
}
VERSIONS = itertools.count(1)


@pytest.fixture(scope="module")
def preview(tmp_path_factory):
    folder = tmp_path_factory.mktemp("war")
    for name, text in FILES.items():
        (folder / name).write_text(text, encoding="utf-8")
    command = [
        sys.executable,
        "-m",
        "pnp",
        "preview",
        folder,
        "--port=0",
        "--no-browser",
        "--no-cache",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield SimpleNamespace(folder=folder, url=server.stdout.readline().strip())
        finally:
            server.terminate()
    assert server.returncode == 0


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "These tests need Chromium, which scripts/test installs."
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(preview, browser):
    page, complaints = browser.new_page(viewport={"width": 1000, "height": 600}), []
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda line: "404" in line.text or complaints.append(line.text))
    page.on("request", lambda r: r.url.startswith(preview.url) or complaints.append(r.url))
    page.goto(preview.url)
    save_and_wait(preview, page, FILES)
    yield page
    page.close()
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

    save(preview, "game.yaml", FILES["game.yaml"].replace("War", "Peace"))
    expect(page.locator("h1")).to_have_text("Peace")
    expect(page.locator("#broken")).to_be_hidden()
    expect(orc).to_be_focused()
    expect(orc).to_have_attribute("aria-current", "true")
    assert gallery.evaluate("g => g.scrollTop") == scrolled


def test_search_and_the_large_view_work_from_the_keyboard(page):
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
    press(page, "Escape")
    expect(tile(page, "Orc")).to_be_focused()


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
    press(page, "3")
    cover = page.locator("#rulebook img").first
    expect(cover).to_contain_class("loaded")
    before = cover.get_attribute("src")
    save(preview, "rules.md", "# Playing\n\nDraw two cards.\n")
    expect(cover).not_to_have_attribute("src", before)
    expect(page.locator("#status")).to_have_text("Ready to print")
    press(page, "d")
    with page.expect_download() as saved:
        press(page, "Enter")
    assert saved.value.suggested_filename.endswith("-cards.pdf")
    assert "Hits the Épée" in " ".join(read_pdf(saved.value.path()).pages)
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


def ask(preview, path, method="GET", **headers):
    connection = http.client.HTTPConnection(urlsplit(preview.url).netloc, timeout=60)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request(method, path, b"" if method == "POST" else None, named)
    reply = connection.getresponse()
    connection.close()
    return reply


def test_only_its_own_page_is_served_and_never_a_path(preview):
    assert urlsplit(preview.url).hostname == "127.0.0.1"
    assert "default-src 'none'" in ask(preview, "/").headers["Content-Security-Policy"]
    assert ask(preview, "/state", Host="other.example").status == 403
    assert ask(preview, "/pdf/proof.pdf", Sec_Fetch_Site="cross-site").status == 403
    assert ask(preview, "/in-view", "POST", Origin="http://other.example").status == 403
    assert ask(preview, "/in-view", "POST", Origin=preview.url[:-1]).status == 200
    for path in ("/army.csv", "/../server.py", "/pdf/../game.yaml", f"/picture/{'0' * 32}/400"):
        assert ask(preview, path).status == 404


def test_a_busy_port_gets_a_clear_message(write_game, run_pnp):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run_pnp("preview", write_game("title: War"), "--port", port, "--no-browser")
    assert result.exit_code == 1
    assert f"port {port} is in use" in result.stderr
    assert "--port" in result.stderr
