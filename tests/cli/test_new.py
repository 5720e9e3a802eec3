import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from pnp.cli.main import cli


@pytest.fixture
def pnp(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(cli, arguments, catch_exceptions=False)


def cards(pnp, game):
    return json.loads(pnp("list", game, "--format", "json").stdout)["cards"]


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_the_starter_passes_a_strict_check(pnp):
    assert pnp("new", "Zoë's #1: game").exit_code == 0
    checked = pnp("check", "Zoë's #1: game", "--strict", "--no-cache", "--format", "json")
    assert (checked.exit_code, json.loads(checked.stdout)["diagnostics"]) == (0, [])


def test_editors_find_the_schema(pnp):
    pnp("new", "g")
    schema = Path("g/game.yaml").read_text("utf-8").splitlines()[0].partition("$schema=")[2]
    assert "decks" in json.loads(Path("g", schema).read_text("utf-8"))["properties"]


@pytest.mark.parametrize("name", ["game.yaml", "rules.md"])
def test_nothing_is_overwritten(pnp, name):
    Path(name).write_text("mine")
    before = everything()
    result = pnp("new", ".")
    assert (result.exit_code, everything()) == (1, before)
    assert f"{name} exists already" in result.stderr


@pytest.mark.parametrize("folder", ["g", "."])
def test_from_a_card_file_keeps_its_flags_and_art(pnp, folder):
    Path("art").mkdir()
    Path("art/orc.png").write_bytes(b"art")
    Path("My #1.csv").write_bytes("Épée;2;art\\orc.png".encode("cp850"))
    flags = ["--encoding", "cp850", "--header", "name,n,art", "--quantity", "n"]
    assert pnp("new", folder, "--from", "My #1.csv", *flags).exit_code == 0
    [card] = cards(pnp, folder)
    assert (card["id"], card["copies"], card["fields"]["art"]) == ("épée", 2, "art\\orc.png")
    assert Path(folder, "art/orc.png").read_bytes() == b"art"


def test_from_a_game_copies_it_without_its_output(pnp):
    pnp("new", "a")
    Path("a/output").mkdir()
    Path("a/output/a.pdf").write_bytes(b"old")
    assert pnp("new", "b", "--from", "a").exit_code == 0
    assert Path("b/game.yaml").read_bytes() == Path("a/game.yaml").read_bytes()
    assert cards(pnp, "b") == cards(pnp, "a")
    assert not Path("b/output").exists()


def test_a_bad_source_writes_nothing(pnp, symlink):
    Path("c.csv").write_text("name,qty\nOrc,two")
    Path("a").mkdir()
    Path("a/game.yaml").write_text("title: A")
    symlink(Path("a/link.csv"), Path("c.csv").resolve())
    statuses = [pnp("new", "g", "--from", source).exit_code for source in ("c.csv", "a", "none")]
    assert statuses == [1, 1, 2]
    assert not Path("g").exists()
