import hashlib
import json

import pytest

from pnp.diagnostics import Problem, Report
from pnp.storage.ledger import delivering


def deliver(folder, files, target="png", game="game"):
    report = Report()
    with delivering(folder, target, game, folder, report) as out:
        for name, text in files.items():
            out.write_text(name, text)
    return [found.code for found in report]


def contents(folder):
    return {path.name: path.read_text() for path in folder.glob("[!.]*")}


def test_only_our_own_stale_files_go(tmp_path):
    deliver(tmp_path, {"a": "1", "b": "1", "edited": "1"})
    deliver(tmp_path, {"target": "1"}, target="tts")
    deliver(tmp_path, {"other": "1"}, game="other")
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "edited").write_text("mine")
    assert deliver(tmp_path, {"a": "2"}) == ["cannot-write"]
    assert contents(tmp_path) == {
        "a": "2",
        "edited": "mine",
        "notes": "mine",
        "target": "1",
        "other": "1",
    }


@pytest.mark.parametrize("name", ["edited", "foreign"])
def test_a_file_that_is_not_ours_stops_the_export(tmp_path, name):
    deliver(tmp_path, {"a": "1", "edited": "1"})
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(Problem, match="in the way"):
        deliver(tmp_path, {"a": "2", name: "2"})
    assert contents(tmp_path) == before
    assert [path.name for path in tmp_path.glob(".*")] == [".pnp-png.json"]


def test_the_ledger_reaches_nothing_outside_its_folder(tmp_path):
    out, precious = tmp_path / "out", tmp_path / "precious"
    out.mkdir()
    precious.write_text("1")
    names = dict.fromkeys(
        ["../precious", str(precious), "", "\0"], hashlib.sha256(b"1").hexdigest()
    )
    (out / ".pnp-png.json").write_text(json.dumps({"games": {"game": names}}))
    deliver(out, {"a": "1"})
    assert precious.exists()


@pytest.mark.parametrize("text", ["", "[]", '{"games": {"game": 3}}', "[" * 5000])
def test_a_damaged_ledger_is_reported(tmp_path, text):
    (tmp_path / ".pnp-png.json").write_text(text)
    assert deliver(tmp_path, {"a": "1"}) == ["bad-manifest"]
    assert deliver(tmp_path, {}) == [] and contents(tmp_path) == {}
