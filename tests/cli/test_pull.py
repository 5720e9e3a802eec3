"""Against a server of the test's own, which answers as Google Sheets is reported to."""

import io
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import openpyxl
import pytest

from pnp import limits
from pnp.storage.download import file_address

FIRST = b"name,cost,qty\nOrc,1,2\nElf,2,1\n"
SECOND = b"name,cost,qty\nOrc,3,2\nImp,1,1\n"
SHEET = "/spreadsheets/d/1aB-c_"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.asked.append(self.path)
        if self.path.startswith(SHEET):
            status, headers, body = 307, {"Location": "/file"}, b""
        else:
            status, headers, body = server.answer
        time.sleep(server.delay)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.answer, server.delay = [], (200, {}, FIRST), 0
        server.url = "http://{}:{}".format(*server.server_address)
        server.handle_error = lambda *_: None  # a client that gives up breaks the pipe
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def cards(server, write_game, run_pnp):
    """The card file of a game that has been pulled once."""
    link = f"{server.url}{SHEET}/edit?usp=sharing#gid=7"
    folder = write_game(f"decks: {{d: {{cards: data/c.csv, front: plain, source: '{link}'}}}}")
    assert "pnp pull" in run_pnp("list", "game").output
    assert run_pnp("pull", "game").output == "data/c.csv: new, with 2 cards.\n"
    return folder / "data/c.csv"


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("link", "suffix", "address"),
    [
        ("d/K/edit?gid=5#gid=5", ".xlsx", "d/K/export?format=xlsx"),
        ("u/1/d/K/edit#gid=5", ".csv", "d/K/export?format=csv&gid=5"),
        ("d/K", None, "d/K/export?format=xlsx"),
        ("d/K/gviz/tq?gid=5", ".tsv", "d/K/export?format=tsv&gid=5"),
        ("d/e/K/pubhtml", ".ods", "d/e/K/pub?output=ods"),
        ("d/e/K/pub?gid=5&output=csv", None, "d/e/K/pub?output=csv&gid=5&single=true"),
    ],
)
def test_a_pasted_link_becomes_the_address_of_its_file(link, suffix, address):
    site = "https://sheets.invalid/spreadsheets/"
    assert file_address(site + link, suffix) == site + address


def test_a_pull_says_what_changed_and_a_build_asks_nothing(server, cards, run_pnp):
    assert server.asked == [f"{SHEET}/export?format=csv&gid=7", "/file"]
    assert run_pnp("pull", "game").output == "data/c.csv: no card changed.\n"
    server.answer = 200, {}, SECOND
    said = run_pnp("pull", "game").output
    assert 'cost: "1" -> "3"' in said and "+ Imp" in said and "- Elf" in said
    assert cards.read_bytes() == SECOND
    server.asked.clear()
    assert (run_pnp("build", "game").exit_code, server.asked) == (0, [])


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((401, {}, b""), "Anyone with the link"),
        ((404, {}, b""), "no such file"),
        ((500, {}, b""), "Try again"),
        ((200, {"Content-Type": "text/html"}, b"Sign in"), "sent a web page"),
        ((200, {}, b"\n<!DOCTYPE html><p>a,b\nc,d"), "sent a web page"),
        ((302, {"Location": "/file"}, b""), "redirects lead to no file"),
        ((302, {"Location": "file:game.yaml"}, b""), "redirects lead to no file"),
        ((200, {"Content-Length": "99"}, SECOND), "cut short"),
        ((200, {"Content-Length": "9999"}, b""), "limit-exceeded"),
        ((200, {}, SECOND * 99), "limit-exceeded"),
        ((200, {}, b""), "holds no cards"),
        ((200, {}, b"name,qty\nOrc,lots"), "c.csv (at its source):2: error[bad-quantity]"),
    ],
)
def test_a_bad_answer_changes_nothing(server, cards, run_pnp, monkeypatch, answer, said):
    monkeypatch.setattr(limits, "DOWNLOAD_BYTES", 1000)
    before, server.answer = everything(), answer
    result = run_pnp("pull", "game", "--force")
    assert (result.exit_code, everything()) == (1, before)
    assert said in result.output


def test_a_slow_server_is_given_up(server, cards, run_pnp, monkeypatch):
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.05)
    server.answer, server.delay = (200, {}, SECOND), 0.3
    assert "within 0.05 seconds" in run_pnp("pull", "game").output
    assert cards.read_bytes() == FIRST


@pytest.mark.parametrize("record", ["kept", "damaged"])
def test_local_edits_are_never_lost(server, cards, run_pnp, record):
    if record == "damaged":
        Path("game/.pulled.json").write_text("[]")
    for name in ("c.local.csv", "c.local-2.csv"):
        cards.write_bytes(mine := FIRST + name.encode())
        result = json.loads(run_pnp("pull", "game", "--format", "json").stdout)
        assert ([d["code"] for d in result["diagnostics"]], result["files"]) == (
            ["local-edits"],
            [],
        )
        assert cards.read_bytes() == mine
        assert run_pnp("pull", "game", "--force").exit_code == 0
        assert (cards.read_bytes(), cards.with_name(name).read_bytes()) == (FIRST, mine)


def test_other_line_endings_are_no_edit(server, cards, run_pnp):
    cards.write_bytes(FIRST.replace(b"\n", b"\r\n"))
    server.answer = 200, {}, SECOND
    assert (run_pnp("pull", "game").exit_code, cards.read_bytes()) == (0, SECOND)


@pytest.mark.parametrize("file", ["../c.csv", "game.yaml", ".a/c.json", "c.py", "[{name: A}]"])
def test_only_a_card_file_of_the_game_is_written(server, write_game, run_pnp, file):
    write_game(f"decks: {{d: {{cards: {file}, source: '{server.url}/a'}}}}")
    before = everything()
    assert (run_pnp("pull", "game", "--force").exit_code, everything()) == (1, before)
    assert server.asked == []


def workbook(cost):
    book = openpyxl.Workbook()
    book.active.append(["How to use this sheet"])
    sheets = {
        "Heroes": [["Name", "Cost", "Amount"], ["Ann", cost, 3]],
        "Prices": [["Resource", "Rate"], ["Wood", 2]],
        "Foes & Traps": [["Title", "Effect"], ["Pit", "Fall."]],
    }
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data := io.BytesIO())
    return data.getvalue()


def test_a_new_game_has_a_deck_for_each_sheet_of_cards_and_can_be_pulled(server, run_pnp):
    server.answer = 200, {}, workbook(1)
    made = run_pnp("new", "g", "--from", f"{server.url}{SHEET}/edit#gid=0", "--quantity", "amount")
    assert 'not printed: tabs "Sheet", "Prices"' in made.output
    listed = json.loads(run_pnp("list", "g", "--format", "json").stdout)["cards"]
    assert [(c["deck"], c["copies"]) for c in listed] == [("heroes", 3), ("foes-traps", 1)]
    server.answer, server.asked = (200, {}, workbook(2)), []
    assert "cards.xlsx: 1 changed." in run_pnp("pull", "g").output
    assert server.asked == [f"{SHEET}/export?format=xlsx", "/file"]


def test_a_link_that_names_a_tab_never_gives_another(server, run_pnp, write_game):
    book = openpyxl.Workbook()
    for sheet, name in ((book.active, "Elf"), (book.create_sheet("Villains"), "Orc")):
        sheet["A1"], sheet["A2"] = "Name", name
    book.save(data := io.BytesIO())
    server.answer = 200, {}, data.getvalue()
    link = f"{server.url}{SHEET}/gviz/tq?tqx=out:csv&sheet=Villains"
    assert run_pnp("new", "g", "--from", link).exit_code == 0
    listed = json.loads(run_pnp("list", "g", "--format", "json").stdout)["cards"]
    assert [card["id"] for card in listed] == ["orc"]
    for file in ("c.csv", "c.xlsx"):
        write_game(f"decks: {{d: {{cards: {file}, source: '{link}'}}}}")
        refused = run_pnp("pull", "game")
        assert refused.exit_code == 1 and 'sheet: "Villains"' in refused.output


def test_any_address_will_do_and_a_bad_one_writes_nothing(server, run_pnp):
    server.answer = 403, {}, b""
    assert (run_pnp("new", "g", "--from", server.url).exit_code, everything()) == (1, {})
    server.answer = 200, {"Content-Type": "application/json"}, b'[{"name": "Orc"}]'
    assert run_pnp("new", "g", "--from", f"{server.url}/my cartes é").exit_code == 0
    assert run_pnp("pull", "g").output == "cards.json: no card changed.\n"
