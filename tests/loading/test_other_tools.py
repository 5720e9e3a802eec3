"""Another card maker's project leads to the page on moving in, and never prints as cards."""

from pathlib import Path

import pytest

from pnp.loading.source import NoSuchGame, find_source

NANDECK = """; Harbour cards
LINKMULTI=Count
LINK = "Boats é.xlsx!Fleet"
TEXT=[all],[Name],0%,0%,100%,20%
"""
SQUIB = """require 'squib'
# data = Squib.csv file: 'old.csv'
data = Squib.csv file: 'boats.csv'
Squib::Deck.new(cards: 2, layout: ['hand.yml', 'layout.yml']) do
end
"""


PROJECT = '{"title":"Harbour","cardTypeArray":[{"cards":[{"data":{"t1":"Sloop"}}]}]}'
LAYOUT = '{"name": "Boat", "layoutData": {\n"style": {}, "childZones": []}}'


def write(files):
    Path("old").mkdir()
    for name, text in files.items():
        Path("old", name).write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.mark.parametrize("command", [["build"], ["new", "game", "--from"]])
@pytest.mark.parametrize(
    ("files", "given", "kind", "cards"),
    [
        ({"deck.txt": NANDECK}, "old/deck.txt", "nanDECK script", '"Boats é.xlsx"'),
        ({"deck.txt": NANDECK}, "old", "nanDECK script", '"Boats é.xlsx"'),
        ({"deck.txt": NANDECK, "art.png": ""}, "old", "nanDECK script", '"Boats é.xlsx"'),
        ({"a.NDE": NANDECK.replace("\n", "\r\n").encode("cp1252")}, "old", "nanDECK", '"Boats '),
        ({"a.txt": '\ufeffcardsize=6,9\ntext=1,"A",0,0,6,2'}, "old", "nanDECK", "a spreadsheet"),
        ({"deck.rb": SQUIB}, "old/deck.rb", "Squib script", '"boats.csv"'),
        ({"deck.rb": SQUIB, "config.yml": ""}, "old", "Squib script", '"boats.csv"'),
        ({"deck.rb": SQUIB, "layout.yml": ""}, "old/layout.yml", "Squib layout", '"boats.csv"'),
        ({"Harbour.json": PROJECT}, "old/Harbour.json", "Dextrous project", "a spreadsheet"),
        ({"Boat.JSON": LAYOUT}, "old", "Dextrous layout", "a spreadsheet"),
    ],
)
def test_a_project_leads_to_the_manual(run_pnp, command, files, given, kind, cards):
    write(files)
    result = run_pnp(*command, given)
    said = " ".join(result.output.split())
    assert result.exit_code == 2
    assert f"is a {kind}" in said
    assert f"Give pnp {cards}" in said
    assert "docs/moving-in.md" in said
    assert not Path("game").exists()
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("files", "given"),
    [
        ({"a.txt": "Text = words, signs, runes\nImage = a picture\nLink = a join"}, "old/a.txt"),
        ({"deck.rb": SQUIB, "boats.csv": "name\nSloop"}, "old/boats.csv"),
        ({"deck.rb": SQUIB, "out.yml": "Sloop: {x: 1, y: 2}"}, "old/out.yml"),
        ({"deck.rb": SQUIB, "card_00.png": ""}, "old"),
        ({"a.json": '[{"name": "cardTypeArray", "layoutData": {"x": 1}}]'}, "old/a.json"),
    ],
)
def test_cards_beside_a_project_or_like_one_are_cards(tmp_path, monkeypatch, files, given):
    monkeypatch.chdir(tmp_path)
    write(files)
    assert find_source(given) == Path(given).resolve()


def test_a_game_may_keep_its_old_project(tmp_path):
    (tmp_path / "deck.txt").write_text(NANDECK, encoding="utf-8")
    with pytest.raises(NoSuchGame):
        find_source(tmp_path)
    (tmp_path / "game.yaml").touch()
    assert find_source(tmp_path).name == "game.yaml"
