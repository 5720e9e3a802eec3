import http.client
import json
import zipfile
from contextlib import closing
from types import SimpleNamespace

import pytest

import pnp
from pnp import limits, resources
from pnp.designs.needs import takes_usual_fields
from pnp.diagnostics import GameError, Problem, Report
from pnp.editor.easel import Easel
from pnp.editor.errands import Errands
from pnp.editor.requests import Begin, Export, Print
from pnp.editor.running import editing
from pnp.editor.starting import Start
from pnp.loading.game import load_game
from pnp.pipeline.options import Options
from pnp.storage.files import Files

SETTINGS = "title: War  # for now\ndecks:\n  a: {cards: a.csv, front: plain}\n"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served") / "game"
    folder.mkdir()
    (folder / "game.yaml").write_text(SETTINGS, "utf-8")
    (folder / "a.csv").write_text("name,text\nOrc,Hits\nElf,Runs\n", "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_CONFIG_DIR", str(folder.parent.with_name("served-config")))
        with editing(str(folder), Options(), 0) as server:
            yield server, folder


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


def retitling(server, **changed):
    digest = post(server, "source", {"name": "game.yaml"})[1]["digest"]
    edits = [{"op": "set", "path": ["title"], "value": "Peace"}]
    return {"label": "Title", "file": "game.yaml", "digest": digest, "edits": edits} | changed


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": ""}, 403),
        ({"Origin": "https://example.org"}, 403),
        ({"Host": "example.org", "Origin": "http://example.org"}, 403),
        ({"Sec_Fetch_Site": "cross-site"}, 403),
        ({"Content_Length": str(limits.UPLOAD_BYTES)}, 413),
    ],
)
def test_a_write_needs_the_origin_and_a_fair_size(served, headers, status):
    server, folder = served
    assert post(server, "write-tree", retitling(server), **headers)[0] == status
    assert (folder / "game.yaml").read_text("utf-8") == SETTINGS


@pytest.mark.parametrize(
    ("changed", "code"),
    [
        ({"digest": "0" * 32}, "edit-conflict"),
        ({"file": "../other.yaml", "digest": ""}, "outside-folder"),
        ({"file": "<bundled>/../data/wrath/game.yaml"}, "missing-file"),
        ({"file": "run.py", "digest": ""}, "cannot-edit"),
        ({"edits": [{"op": "move", "path": ["title", 7]}]}, "cannot-edit"),
    ],
)
def test_a_refused_write_says_why_and_changes_nothing(served, changed, code):
    server, folder = served
    status, (reason,) = post(server, "write-tree", retitling(server, **changed))
    assert (status, reason["code"]) == (409, code)
    assert sorted(path.name for path in folder.parent.rglob("*")) == ["a.csv", "game", "game.yaml"]
    assert (folder / "game.yaml").read_text("utf-8") == SETTINGS


@pytest.mark.parametrize("body", [b"{", b"[]", b'{"deck": "a", "size": 1e9}', b"\xff"])
def test_a_malformed_call_is_refused(served, body):
    assert post(served[0], "print", body)[0] == 400


def test_only_pictures_are_uploaded_and_only_into_art(served):
    server, folder = served
    assert post(server, "add-picture?page.html", b"<p>")[1][0]["code"] == "unsupported-format"
    assert post(server, "add-picture?..%2F..%2Fa.png", b"x")[1]["file"] == "art/a.png"
    post(server, "undo")
    assert not (folder / "art").exists()


def test_a_bundled_template_is_copied_by_its_first_edit_and_not_by_a_late_second(served):
    server, folder = served
    bundled = (resources.TEMPLATES / "plain.yaml").read_bytes()
    layout = post(server, "print", {"deck": "a", "size": 100})[1]["layouts"][""]
    request = {"label": "Caps", "deck": "a", "file": layout["file"], "digest": layout["digest"]}
    request["edits"] = [{"op": "set", "path": ["caps"], "value": "true"}]
    assert post(server, "write-tree", request)[1]["file"] == "layouts/plain.yaml"
    assert "front: layouts/plain.yaml" in (folder / "game.yaml").read_text("utf-8")
    assert post(server, "write-tree", request)[1][0]["code"] == "edit-conflict"
    post(server, "undo")
    assert (resources.TEMPLATES / "plain.yaml").read_bytes() == bundled
    assert (folder / "game.yaml").read_text("utf-8") == SETTINGS


def test_an_export_is_a_zip_with_advice_and_leaves_nothing_in_the_game(served):
    server, folder = served
    download = server.start.desk.export(Export(target="png"))
    with download.file:
        names = zipfile.ZipFile(download.file).namelist()
    assert download.remarks["advice"] == ["2 images at 300 dpi, without bleed."]
    assert sum(name.endswith(".png") for name in names) == 2
    assert len(list(folder.iterdir())) == 2


def test_the_icon_of_the_very_name_is_offered_first(served):
    assert post(served[0], "icons", {"name": "sword"})[1][0]["name"] == "sword"


def test_a_column_named_without_its_card_is_explained(write_game):
    files = {"a.csv": "name,cost\nOrc,1\n", "a.yaml": "boxes: [{text: x, if: cost > 0}]"}
    folder = write_game("decks: {a: {cards: a.csv, front: a.yaml}}", files)
    (problem,) = Easel(folder / "game.yaml", Options()).print(Print(deck="a"))["problems"]
    assert "`card.cost`" in problem["hint"]


def test_fetching_again_says_what_changed_or_why_not(write_game, monkeypatch):
    folder = write_game("decks: {a: {cards: a.csv, source: 'https://example.org/a.csv'}}", {})
    sheet, errands = SimpleNamespace(data=b"name\nOrc\n"), Errands(folder / "game.yaml", Options())
    monkeypatch.setattr("pnp.pipeline.pulling.download", lambda _: sheet)
    assert errands.pull() == ["a.csv: 1 added."]
    sheet.data = b"name,qty\nOrc,two\n"
    with pytest.raises(GameError, match="not a number of copies"):
        errands.pull()
    assert (folder / "a.csv").read_bytes() == b"name\nOrc\n"


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setattr("pnp.editor.starting.Desk", lambda settings, _: settings)
    (tmp_path / "home").mkdir()
    return lambda source=None: Start(source, tmp_path / "home", tmp_path / "scratch", Options())


def test_an_example_is_edited_as_a_copy_in_a_folder_of_its_own(start, tmp_path):
    (tmp_path / "home/wrath").mkdir()
    (page := start("wrath")).open_given()
    assert page.desk is None
    page.begin(Begin(source="wrath"))
    assert page.desk == tmp_path / "home/wrath-2/game.yaml"


def test_a_card_file_that_was_named_stays_where_it_is(start, tmp_path):
    (cards := tmp_path / "cards.csv").write_text("name\nOrc\n", "utf-8")
    (page := start(str(cards))).begin(Begin(source=str(cards)))
    assert page.desk == tmp_path / "game.yaml"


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
    assert load_game(page.desk, report).title == "Épées: 2 & more!"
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
    assert page.encodings(Begin(dropped=True))["windows-1252"] == "Western European"
    page.begin(Begin(dropped=True, reading={"encoding": "windows-1252", "header": "name,cost"}))
    assert [card.name for card in pnp.load(page.desk).decks["cards"].cards] == ["Épée"]
