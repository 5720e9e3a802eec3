"""The editor as a user starts it: from a dropped spreadsheet to a PDF, and through a restart."""

import io
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

import pnp

TOO_LONG = "Each player discards a card and then draws one. " * 60
FILE = "King's NPC Cards.csv"
CARDS = (
    "Card Name;Qty;Type;Effect\r\n"
    'Scout;2;Ally;"Look at a card; then draw."\r\n'
    f"Treaty;1;Spell;{TOO_LONG.strip()}\r\n"
    "Shield;1;Item;Block.\r\n"
).encode("utf-8-sig")


@pytest.fixture
def start(tmp_path):
    """start(port, *arguments) runs `pnp edit`, and gives its process and its address."""
    servers = []

    def run(port, *arguments):
        command = [
            sys.executable,
            "-m",
            "pnp",
            "edit",
            *arguments,
            f"--port={port}",
            "--no-browser",
        ]
        servers.append(subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True))
        return servers[-1], servers[-1].stdout.readline().strip()

    yield run
    for server in servers:
        with server:
            server.terminate()
        assert server.returncode == 0


def contents(folder):
    kept = (path for path in folder.rglob("*") if "output" not in path.parts)
    return {path: path.is_file() and path.read_bytes() for path in kept}


def chosen(page):
    """The left, top, right and bottom of the selected box, in mm."""
    points = page.locator("polygon.chosen").get_attribute("points").split()
    xs, ys = zip(*(map(float, point.split(",")) for point in points), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def test_from_a_spreadsheet_to_a_pdf_and_back_by_undo(start, new_page, tmp_path, read_pdf):
    server, url = start(0)
    editor = new_page()
    page = editor.page
    page.goto(url)
    page.wait_for_selector(".drop-zone")
    editor.drop({"a?.png": b"1", "a*.png": b"2", FILE: CARDS})
    editor.button("Make the game").click()
    expect(page.get_by_role("status")).to_contain_text("would be one file")
    editor.button("Take the pictures out").click()
    editor.click("Make the game")
    expect(page.locator(".file-banner")).to_contain_text("Changes to the original will not show")
    editor.folder = folder = next(tmp_path.glob("king*"))
    (cards,) = folder.glob("*.csv")
    expect(page.locator(".file-banner")).to_have_attribute("title", str(cards))
    expect(page.locator("h1")).to_have_text("King's NPC Cards")
    editor.click("Choose a look")
    at_first = contents(folder)
    page.get_by_label("Print backs too").check()
    page.locator(".look", has_text="modern").first.click()
    editor.settle()

    page.mouse.click(*editor.on_screen(15, 9))
    expect(page.get_by_label("Card Name, on this card")).to_have_value("Scout")
    before = chosen(page)
    page.keyboard.down("Alt")
    editor.drag([15, 9], [2, 0])
    page.keyboard.up("Alt")
    editor.press("ArrowRight")
    editor.settle()
    assert chosen(page)[0] - before[0] == pytest.approx(2.25, abs=0.15)
    editor.fill("Size (pt)", "13")
    editor.fill("Colour", "#ffffcc")
    layout = editor.read("layouts/modern.yaml")
    bundled = (pnp.resources.LOOKS / "modern.yaml").read_text("utf-8")
    changed = "\n".join(set(layout.splitlines()) - set(bundled.splitlines()))
    assert len(changed.splitlines()) <= 3
    assert all(part in changed for part in ("size: 13", "#ffffcc", "offset: ["))
    assert layout.count("{{") == bundled.count("{{")

    art = io.BytesIO()
    Image.linear_gradient("L").resize((700, 1400)).save(art, "PNG")
    editor.drop({"dusk.png": art.getvalue()})
    page.wait_for_selector("polygon.cropping")
    left, top, right, bottom = chosen(page)
    editor.drag([(left + right) / 2, (top + bottom) / 2], [0, 8])
    editor.settle()
    assert (folder / "art/dusk.png").read_bytes() == art.getvalue()
    scout = editor.read(cards.name).splitlines()[1]
    assert scout.startswith('Scout;2;Ally;"Look at a card; then draw.";art/dusk.png;50% ')

    page.locator(".left .finding", has_text="Treaty").first.click()
    expect(page.get_by_label("Effect, on this card")).to_be_focused()
    editor.fill("Effect, on this card", "Draw a card.")
    expect(page.locator(".verdict")).to_have_text("No problems")
    editor.click("Print", "Make the PDFs")
    with page.expect_download() as download:
        editor.click("Download Cards")
    editor.click("Design")
    assert pnp.build(folder, output=tmp_path / "built").cards == 4
    ours, built = read_pdf(download.value.path()), read_pdf(*tmp_path.glob("built/*-cards.pdf"))
    assert (ours.pages, len(ours.pages)) == (built.pages, 2)
    assert "king's npc cards" in " ".join(ours.pages[1].lower().replace("’", "'").split())
    assert all(ours.image(side).tobytes() == built.image(side).tobytes() for side in (0, 1))

    # What is typed while the editor is stopped is saved when it is back, and undo goes on too.
    edited = contents(folder)
    server.terminate()
    server.wait()
    (folder / ".pnp-edit-0123456789ab").write_bytes(b"")  # as a kill in a write leaves it
    page.get_by_label("Effect, on this card").fill("Draw two.")
    editor.press("Tab")
    expect(page.locator(".unsaved")).to_contain_text("keeps your 1 change")
    start(urlsplit(url).port, folder.name)
    editor.until(lambda: "Draw two." in editor.read(cards.name))
    editor.press("Control+z")
    editor.until(lambda: contents(folder) == edited)
    editor.press("Control+z " * 10)  # more than there are steps
    editor.settle()
    assert contents(folder) == at_first
