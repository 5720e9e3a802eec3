import csv
import http.client
import io
import json
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import openpyxl
import pytest
import yaml

import pnp
from pnp import resources
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import GameError, Problem, Report
from pnp.editor.deck_worker import DeckWorker
from pnp.editor.face_worker import FaceWorker, Wanted
from pnp.editor.jobs import Job
from pnp.editor.starting import Begin, Start
from pnp.loading.game import load_game
from pnp.pipeline.options import Options
from pnp.storage.files import Files
from scripts.make_types import type_files

SETTINGS = "title: War  # for now\ndecks:\n  a: {cards: a.csv, front: plain}\n"


@pytest.fixture
def war(served, lay_out):
    lay_out({"game.yaml": SETTINGS, "a.csv": "name,text\nOrc,Hits\nElf,Runs\n"})
    return served


def post(server, name, request=None, **changed):
    headers = {"Origin": f"http://127.0.0.1:{server.server_address[1]}"}
    headers |= {key.replace("_", "-"): value for key, value in changed.items()}
    body = request if isinstance(request, bytes) else json.dumps(request or {})
    with closing(http.client.HTTPConnection(*server.server_address)) as connection:
        path = f"/{server.secret}/api/{name}"
        connection.request("POST", path, body, {k: v for k, v in headers.items() if v})
        reply = connection.getresponse()
        data = reply.read()
    return reply.status, json.loads(data) if "json" in reply.headers["Content-Type"] else data


RETITLING = {"edits": [{"path": ["title"], "value": "Peace"}]}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": ""}, 403),
        ({"Origin": "https://example.org"}, 403),
        ({"Host": "example.org", "Origin": "http://example.org"}, 403),
        ({"Sec_Fetch_Site": "cross-site"}, 403),
        ({"Content_Length": str(10**11)}, 413),
    ],
)
def test_a_write_needs_the_origin_and_a_fair_size(war, headers, status):
    server, folder = war
    assert post(server, "write_settings", RETITLING, **headers)[0] == status
    assert (folder / "game.yaml").read_text("utf-8") == SETTINGS


@pytest.mark.parametrize(
    ("file", "code"),
    [
        ("../other.yaml", "outside-folder"),
        ("<bundled>/../data/wrath/game.yaml", "missing-file"),
        ("run.py", "cannot-edit"),
    ],
)
def test_a_refused_write_says_why_and_changes_nothing(war, file, code):
    server, folder = war
    edits = [{"text": "a: 1", "was": ""}]
    status, (reason,) = post(server, "write_source", {"file": file, "edits": edits})
    assert (status, reason["code"]) == (409, code)
    assert sorted(path.name for path in folder.parent.rglob("*")) == ["a.csv", "game", "game.yaml"]
    assert (folder / "game.yaml").read_text("utf-8") == SETTINGS


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"deck": "a", "size": 1e9}', b"\xff"])
def test_a_malformed_call_is_refused(war, body):
    assert post(war[0], "print_face", body)[0] == 400


def test_only_pictures_are_uploaded_and_only_into_art(war):
    server, folder = war

    def upload(name, data):
        return post(server, f"add_picture?{quote(json.dumps({'name': name}))}", data)[1]

    assert upload("page.html", b"<p>")[0]["code"] == "unsupported-format"
    assert upload("../../a?.png", b"x")["name"] == "art/a-.png"
    assert upload("a*.png", b"y")["name"] == "art/a--2.png"
    for _ in range(2):
        post(server, "travel", {"way": "undo"})
    assert not (folder / "art").exists()


def test_a_write_that_is_sent_again_is_made_once(war):
    server, folder = war
    orc = post(server, "table", {"deck": "a"})[1]["rows"][0]["key"]
    copying = {"id": "one", "deck": "a", "edits": [{"op": "copy-rows", "copies": {orc: "new"}}]}
    assert [post(server, "write_cards", copying)[0] for _ in range(2)] == [200, 200]
    assert (folder / "a.csv").read_text("utf-8").count("Orc") == 2


QUOTED = '"name","text","hp"\n"Bat","Bites",1\n{}'


@pytest.mark.parametrize(
    ("edit", "theirs", "undone"),
    [
        ("delete", '"Elf","Flies",2\n', [["Orc", "Hits", ""], ["Elf", "Flies", "2"]]),
        ("set", '"Orc","Mine",3\n', [["Orc", "Hits", "3"]]),
        ("set", '"Orc","Theirs",3\n', None),
        ("add", '"Orc","Hits",3\n"Imp",,\n', [["Orc", "Hits", "3"]]),
        ("add", '"Orc","Hits",3\n"Imp",,4\n', None),
    ],
)
def test_undo_goes_by_cells_when_another_program_has_rewritten_the_file(war, edit, theirs, undone):
    server, folder = war
    orc = post(server, "table", {"deck": "a"})[1]["rows"][0]["key"]
    edits = {
        "delete": [{"op": "delete-rows", "rows": [orc]}],
        "set": [{"op": "set", "cells": [{"row": orc, "column": "0:text", "text": "Mine"}]}],
        "add": [
            {"op": "add-rows", "rows": ["new"], "after": orc},
            {"op": "set", "cells": [{"row": "new", "column": "0:name", "text": "Imp"}]},
        ],
    }
    post(server, "write_cards", {"deck": "a", "edits": edits[edit]})
    (folder / "a.csv").write_text(QUOTED.format(theirs), "utf-8")
    assert post(server, "travel", {"way": "undo"})[0] == (200 if undone else 409)
    rows = list(csv.reader((folder / "a.csv").read_text("utf-8").splitlines()))[1:]
    rows.remove(["Bat", "Bites", "1"])
    assert rows == (undone or list(csv.reader(theirs.splitlines())))


def test_a_column_comes_back_without_shifting_a_later_rows_cells(war, lay_out):
    server, folder = war
    lay_out({"game.yaml": SETTINGS, "a.csv": "name,cost,text\nOrc,1,Hits\n\n"})
    edits = [{"op": "delete-column", "column": "0:cost"}]
    post(server, "write_cards", {"deck": "a", "edits": edits})
    (folder / "a.csv").write_text("name,text\nOrc,Hits\n\nElf,Runs\n", "utf-8")
    post(server, "travel", {"way": "undo"})
    rows = csv.DictReader((folder / "a.csv").read_text("utf-8").splitlines())
    assert [(row["cost"], row["text"]) for row in rows if row["name"]] == [
        ("1", "Hits"),
        ("", "Runs"),
    ]


def test_a_write_that_meets_a_stop_is_left_unanswered_for_the_next_run(war, monkeypatch):
    server, folder = war
    monkeypatch.setattr(server, "has_stopped", True)
    with pytest.raises(ConnectionError):
        post(server, "write_settings", RETITLING)
    assert (folder / "game.yaml").read_text("utf-8") == SETTINGS


def test_an_answer_adds_to_the_decks_settings(war):
    server, folder = war
    for column in ("Notes", "Status"):
        post(server, "answer", {"deck": "a", "settings": {"private": [column]}})
    assert "private: [Notes, Status]" in (folder / "game.yaml").read_text("utf-8")


def test_the_pages_types_are_those_of_the_routes():
    folder = Path(pnp.__file__).parent / "editor/static/types"
    written = {path.name: path.read_text("utf-8") for path in folder.iterdir()}
    assert written == type_files(), "Run scripts/make_types.py."


def test_a_bundled_template_is_copied_by_its_first_edit_and_a_late_second_follows(war):
    server, folder = war
    bundled = (resources.TEMPLATES / "plain.yaml").read_bytes()
    layout = post(server, "print_face", {"deck": "a", "size": 100})[1]["layouts"][""]
    for name in ("caps", "italic"):
        edits = [{"op": "set", "box": "whole", "name": name, "value": "true"}]
        request = {"deck": "a", "file": layout["file"], "merge": "both", "edits": edits}
        assert post(server, "write_layout", request)[1]["name"] == "layouts/plain.yaml"
    assert "front: layouts/plain.yaml" in (folder / "game.yaml").read_text("utf-8")
    assert {"caps", "italic"} <= yaml.safe_load((folder / "layouts/plain.yaml").read_bytes()).keys()
    post(server, "travel", {"way": "undo"})
    assert (resources.TEMPLATES / "plain.yaml").read_bytes() == bundled
    assert (folder / "game.yaml").read_text("utf-8") == SETTINGS


def test_the_icon_of_the_very_name_is_offered_first(war):
    assert post(war[0], "find_icons", {"words": "sword"})[1][0]["name"] == "sword"


def test_a_column_named_without_its_card_is_explained(write_game):
    files = {"a.csv": "name,cost\nOrc,1\n", "a.yaml": "boxes: [{text: x, if: cost > 0}]"}
    folder = write_game("decks: {a: {cards: a.csv, front: a.yaml}}", files)
    (problem,) = FaceWorker(folder / "game.yaml", Options()).print(Wanted("a")).print["problems"]
    assert "`card.cost`" in problem["hint"]


def test_fetching_again_says_what_changed_or_why_not(write_game, monkeypatch):
    folder = write_game("decks: {a: {cards: a.csv, source: 'https://example.org/a.csv'}}", {})
    sheet, decks = SimpleNamespace(data=b"name\nOrc\n"), DeckWorker(folder / "game.yaml", Options())
    monkeypatch.setattr("pnp.pipeline.pulling.download", lambda _: sheet)
    assert decks.pull() == ["a.csv: 1 added."]
    sheet.data = b"name,qty\nOrc,two\n"
    with pytest.raises(GameError, match="not a number of copies"):
        decks.pull()
    assert (folder / "a.csv").read_bytes() == b"name\nOrc\n"


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr("pnp.editor.starting.OpenGame", lambda settings, _: settings)
    (tmp_path / "home").mkdir()
    return lambda source=None: Start(source, tmp_path / "home", tmp_path / "scratch", Options())


def test_an_example_is_edited_as_a_copy_in_a_folder_of_its_own(start, tmp_path):
    (tmp_path / "home/wrath").mkdir()
    (page := start("wrath")).open_given()
    assert page.game is None
    page.begin(Begin(source="wrath"))
    assert page.game == tmp_path / "home/wrath-2/game.yaml"


def test_a_card_file_that_was_named_stays_where_it_is(start, tmp_path):
    (cards := tmp_path / "cards.csv").write_text("name\nOrc\n", "utf-8")
    (page := start(str(cards))).begin(Begin(source=str(cards)))
    assert page.game == tmp_path / "game.yaml"


def test_a_dropped_spreadsheet_brings_its_art(start, tmp_path):
    (page := start()).drop("../mine/cards.csv", b"name,image\nOrc,orc.svg\n")
    page.drop("../mine/art/orc.svg", b"<svg xmlns='http://www.w3.org/2000/svg'/>")
    page.drop("../mine/spare.png", b"spare")
    page.begin(Begin(title="../My Game", dropped=True))
    assert (tmp_path / "home/my-game/art/spare.png").read_bytes() == b"spare"
    assert (tmp_path / "home/my-game/art/orc.svg").exists()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["home", "scratch"]


@pytest.mark.parametrize(
    ("names", "why"), [(["a.csv", "b.xlsx"], "several card files"), (["a.doc"], "no cards among")]
)
def test_dropped_files_that_make_no_one_game_are_explained(start, tmp_path, names, why):
    page = start()
    for name in names:
        page.drop(name, b"name\nOrc\n")
    with pytest.raises(Problem, match=why):
        page.begin(Begin(dropped=True))
    assert not list((tmp_path / "home").iterdir())


def test_a_bad_cell_is_left_for_the_table_and_the_title_is_kept_as_typed(start):
    (page := start()).drop("cards.csv", b"name,qty\nOrc,two\nElf,1\n")
    page.begin(Begin(dropped=True, title="Épées: 2 & more!"))
    report = Report()
    assert load_game(page.game, report).title == "Épées: 2 & more!"
    assert [one.span.cell for one in report if one.severity == "error"] == ["B2"]


def test_a_copy_of_classic_keeps_the_usual_headings(tmp_path):
    (tmp_path / "mine.html").write_bytes((resources.TEMPLATES / "classic.html").read_bytes())
    (tmp_path / "other.html").write_text("{{ card.effect }}", "utf-8")
    assert takes_usual_fields("mine.html", Files(tmp_path))
    assert not takes_usual_fields("other.html", Files(tmp_path))


def test_a_file_that_cannot_be_read_as_it_is_can_be_once_the_user_says_how(start):
    (page := start()).drop("cards.csv", "Épée,2\n".encode("cp1252"))
    with pytest.raises(GameError, match="encoding"):
        page.begin(Begin(dropped=True))
    assert page.encodings(Begin(dropped=True))[0]["lines"] == ["Épée,2"]
    page.begin(Begin(dropped=True, answers=[{"encoding": "windows-1252"}, {"header": "name,cost"}]))
    assert [card.name for card in pnp.load(page.game).decks["cards"].cards] == ["Épée"]


def test_a_question_about_the_first_row_is_not_settled_by_a_guess(start):
    (page := start()).drop("cards.csv", b"Apple\nBanana\nCherry\n")
    with pytest.raises(GameError, match="may be a card or the headings"):
        page.begin(Begin(dropped=True))
    page.begin(Begin(dropped=True, answers=[{"header_row": 1}]))
    assert page.game


@pytest.mark.parametrize(
    ("heading", "stated", "op", "private"),
    [
        ("Twist", ["Twist"], "copy-column", ["Twist", "More"]),
        ("Twist", ["Twist"], "rename-column", ["More"]),
        ("Twist", ["Twist"], "delete-column", None),
        ("Notes", [], "copy-column", ["More"]),
        ("Twist", [], "copy-column", None),
    ],
)
def test_a_private_column_stays_private(served, lay_out, heading, stated, op, private):
    server, folder = served
    deck = {"cards": "a.csv"} | ({"private": stated} if stated else {})
    cards = f"name,text,{heading}\nOrc,Hits,is the spy\nElf,Runs,\n"
    lay_out({"game.yaml": yaml.safe_dump({"decks": {"a": deck}}), "a.csv": cards})
    column = post(server, "table", {"deck": "a"})[1]["columns"][2]["key"]
    edit = {"op": op, "column": column, "heading": "More"}
    assert post(server, "write_cards", {"deck": "a", "edits": [edit]})[0] == 200
    assert (
        yaml.safe_load((folder / "game.yaml").read_bytes())["decks"]["a"].get("private") == private
    )
    assert pnp.load(folder).decks["a"].cards


STATED = """
decks:
  a:
    cards: a.csv
    front: plain
    skip: [D, Junk]
    quantity: Many
    columns: {text: Power}
    skip_rows: [State=cut]
    private: [State, Cost]
    fields: {cost: integer, text: text}
  b: {cards: a.csv, front: plain, skip: [Junk], private: Cost}
checks:
- {name: Every card has a cost, each: a, assert: card.cost is filled, severity: warning}
"""
COLUMNS = ["Name", "Cost", "Power", "Odd", "Junk", "Many", "State"]
PRICED = {"name": "Every card has a price", "assert": "card.price is filled"}


@pytest.mark.parametrize(
    ("op", "heading", "changed"),
    [
        ("rename", "Many", {"a": {"quantity": "Price"}}),
        ("rename", "Power", {"a": {"columns": {"text": "Price"}}}),
        ("rename", "Junk", {"a": {"skip": ["D", "Price"]}, "b": {"skip": ["Price"]}}),
        ("rename", "State", {"a": {"skip_rows": ["Price=cut"], "private": ["Price", "Cost"]}}),
        (
            "rename",
            "Cost",
            {
                "a": {
                    "private": ["State", "Price"],
                    "fields": {"price": "integer", "text": "text"},
                },
                "b": {"private": ["Price"]},
                "checks": [PRICED | {"each": "a", "severity": "warning"}],
            },
        ),
        (
            "delete",
            "Cost",
            {
                "a": {"skip": ["C", "Junk"], "private": ["State"], "fields": {"text": "text"}},
                "b": {"private": None},
                "checks": None,
            },
        ),
        (
            "delete",
            "Power",
            {"a": {"skip": ["C", "Junk"], "columns": None, "fields": {"cost": "integer"}}},
        ),
        ("delete", "Many", {"a": {"quantity": None}}),
        ("copy", "Odd", {"a": {"skip": ["D", "E", "Junk"]}}),
        ("delete", "State", None),
    ],
)
def test_settings_and_rules_follow_a_column(served, lay_out, op, heading, changed):
    server, folder = served
    cards = f"{','.join(COLUMNS)}\nOrc,1,Hits,x,y,2,done\nElf,2,Runs,z,w,3,cut\n"
    lay_out({"game.yaml": STATED, "a.csv": cards})
    column = post(server, "table", {"deck": "a"})[1]["columns"][COLUMNS.index(heading)]["key"]
    edit = {"op": f"{op}-column", "column": column, "heading": "Price"}
    status, _ = post(server, "write_cards", {"deck": "a", "edits": [edit]})
    assert (status == 200, (folder / "a.csv").read_text("utf-8") != cards) == (bool(changed),) * 2
    before, after = map(yaml.safe_load, (STATED, (folder / "game.yaml").read_bytes()))
    for name, own in before["decks"].items():
        wanted = own | (changed or {}).get(name, {})
        assert after["decks"][name] == {key: value for key, value in wanted.items() if value}
    assert after.get("checks") == (changed or {}).get("checks", before["checks"])


def test_a_tab_with_private_columns_is_not_switched_off(served, lay_out):
    server, folder = served
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("Spies")):
        for row in (["Name", "Twist"], ["Orc", "is the spy"], ["Elf", "is not"]):
            sheet.append(row)
    book.save(data := io.BytesIO())
    settings = """decks:
  a: {cards: c.xlsx, sheet: Sheet}
  b: {cards: c.xlsx, sheet: Spies, private: [Twist]}
"""
    lay_out({"game.yaml": settings, "c.xlsx": data.getvalue()})
    _, (reason,) = post(server, "use_tab", {"deck": "a", "tab": "Spies", "section": ""})
    assert "kept off the cards" in reason["message"]
    assert (folder / "game.yaml").read_text("utf-8") == settings
    assert post(server, "use_tab", {"deck": "b", "tab": "Sheet", "section": ""})[0] == 200
    assert list(pnp.load(folder).decks) == ["b"]


def test_a_job_ends_whatever_goes_wrong():
    def call(*_):
        raise OSError("too many processes")

    (job := Job(None, SimpleNamespace(call=call, close=lambda: None))).close()
    assert not job.is_running
    assert "too many processes" in job.view()["errors"][0]["hint"]
