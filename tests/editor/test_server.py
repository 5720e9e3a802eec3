import http.client
import io
import json
import zipfile
from contextlib import closing

import pytest

import pnp
from pnp import limits, resources
from pnp.diagnostics import GameError, Problem
from pnp.editor.requests import Begin
from pnp.editor.running import editing
from pnp.editor.starting import Start
from pnp.pipeline.options import Options

SETTINGS = "title: War  # for now\ndecks:\n  a: {cards: a.csv, front: plain}\n"


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served") / "game"
    folder.mkdir()
    (folder / "game.yaml").write_text(SETTINGS, "utf-8")
    (folder / "a.csv").write_text("name,text\nOrc,Hits\nElf,Runs\n", "utf-8")
    with editing(str(folder), Options(), 0) as server:
        yield server, folder


def post(server, name, request=None, **changed):
    headers = {"Origin": server.url.rstrip("/"), "X-Secret": server.secret}
    headers |= {key.replace("_", "-"): value for key, value in changed.items()}
    body = request if isinstance(request, bytes) else json.dumps(request or {})
    with closing(http.client.HTTPConnection(*server.server_address)) as connection:
        connection.request("POST", f"/api/{name}", body, {k: v for k, v in headers.items() if v})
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
        ({"X_Secret": ""}, 403),
        ({"X_Secret": "é" * 24}, 403),
        ({"Origin": ""}, 403),
        ({"Origin": "https://example.org"}, 403),
        ({"Host": "example.org", "Origin": "http://example.org"}, 403),
        ({"Sec_Fetch_Site": "cross-site"}, 403),
        ({"Content_Length": str(limits.UPLOAD_BYTES)}, 413),
    ],
)
def test_a_write_needs_the_secret_the_origin_and_a_fair_size(served, headers, status):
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


def test_an_export_is_a_zip_and_leaves_nothing_in_the_game(served):
    server, folder = served
    names = zipfile.ZipFile(io.BytesIO(post(server, "export", {"target": "png"})[1])).namelist()
    assert sum(name.endswith(".png") for name in names) == 2
    assert len(list(folder.iterdir())) == 2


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
    page.begin(Begin(title="../My Game", dropped=True))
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


def test_a_file_that_cannot_be_read_as_it_is_can_be_once_the_user_says_how(start):
    (page := start()).drop("cards.csv", "Épée,2\n".encode("cp1252"))
    with pytest.raises(GameError, match="encoding"):
        page.begin(Begin(dropped=True))
    page.begin(Begin(dropped=True, reading={"encoding": "windows-1252", "header": "name,cost"}))
    assert [card.name for card in pnp.load(page.desk).decks["cards"].cards] == ["Épée"]
