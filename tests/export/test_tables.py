"""The tables for VirtualTabletop.io and playingcards.io, read back from their files."""

import io
import json
import zipfile
import zlib
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

from pnp.diagnostics import Problem
from pnp.export.job import ExportJob
from pnp.export.table import contents, pcio, vtt
from pnp.export.table.contents import Group, Stack
from pnp.export.table.layout import TABLE, lay_out
from pnp.export.targets import Choices
from pnp.pipeline.run import Run

GAMES = sorted((Path(__file__).parents[2] / "data").iterdir())
MORE = """
players: 2-3
author: Ann <b>
supplies: {d20: 2, pencil: 1}
tokens:
  coin: {cards: [{name: Coin, color: red, under: blue, quantity: 3}], front: solid.yaml,
         back: under.yaml}
boards:
  map: {cards: [{name: Map, color: lime}], front: solid.yaml, size: 100 x 60 mm}
dice:
  fate: {faces: [1, 2, 3, 4, 5, 6, 7, 8]}
"""


def picture(archive, address):
    name = address.removeprefix("package://").removeprefix("/")
    return Image.open(io.BytesIO(archive.read(name))).convert("RGBA")


def shows(archive, address, color):
    image = picture(archive, address)
    middle = image.getpixel((image.width // 2, image.height * 2 // 3))
    return all(abs(a - b) < 4 for a, b in zip(middle, (*color, 255), strict=True))


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.name)
def test_nothing_overlaps_or_leaves_the_table(game):
    run = Run(game)
    job = ExportJob("vtt", Choices(), run.game, run.report, run.options.runner, run.rough_pieces())
    chosen = contents.select(job)
    groups = contents.groups(ExportJob("vtt", Choices(), run.game, run.report, job.runner, chosen))
    groups.append(Group("Rules", [Stack("rules", 63, 89)]))
    for site in (vtt.SITE, pcio.SITE):
        layout = lay_out(groups, run.game.players, site)
        stacks = [one for group in layout.groups for one in group.stacks]
        boxes = [layout.credits, layout.hand, *layout.seats, *(g.caption for g in layout.groups)]
        boxes += (box for one in stacks for box in (one.holder or one.box, one.discard, one.button))
        boxes = [box for box in boxes if box]
        for box in boxes:
            assert 0 <= box.x < box.right <= TABLE.right and 0 <= box.y < box.bottom <= TABLE.bottom
        for a, b in combinations(boxes, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
        flat = [piece for one in stacks if one.stack.kind != "die" for piece in one.stack.copies]
        assert len(flat) == sum(p.copies for p in job.pieces if p.component in run.game.piles)
        assert min(one.box.height for one in stacks if one.holder) >= 90


def test_a_game_that_fits_no_table_is_refused():
    with pytest.raises(Problem, match="do not fit"):
        lay_out([Group("Deck", [Stack("deck", 63, 88)])] * 200, None, vtt.SITE)


def test_vtt(solid_game, export):
    game = solid_game(3, more=MORE, back="under.yaml", shape="triangle", size=60, copies=2)
    archive = zipfile.ZipFile(export(game, "vtt") / "game.vtt")
    for name in archive.namelist()[1:]:
        crc, length = map(int, name.removeprefix("assets/").split("_"))
        data = archive.read(name)
        assert -(2**31) <= crc < 2**31 and (crc % 2**32, length) == (zlib.crc32(data), len(data))
    state = json.loads(archive.read("0.json"))
    assert "Ann &lt;b&gt;" in state.pop("_meta")["info"]["attribution"]
    assert all(key == one["id"] and one.get("parent", key) in state for key, one in state.items())

    def of(kind):
        return [one for one in state.values() if one.get("type") == kind]

    def sides(card):
        return state[card["deck"]]["cardTypes"][card["cardType"]]

    (button,) = of("button")
    (deck,) = (one for one in of("deck") if one.get("parent"))
    assert {step["holder"] for step in button["clickRoutine"]} == {deck["parent"]}
    cards = sorted((c for c in of("card") if c["deck"] == deck["id"]), key=lambda c: -c["z"])
    for number, card in zip([0, 0, 1, 1, 2, 2], cards, strict=True):
        assert card["activeFace"] == 0
        assert shows(archive, sides(card)["front"], (number, 100, 200))
        assert shows(archive, sides(card)["back"], (200, number, 50))
    assert picture(archive, sides(cards[0])["front"]).getpixel((2, 2))[3] == 0
    coins = [card for card in of("card") if card["activeFace"] == 1]
    assert len(coins) == 3 and shows(archive, sides(coins[0])["back"], (0, 0, 255))
    assert shows(archive, of(None)[0]["image"], (0, 255, 0))
    faces = sorted(len({face["image"] for face in die["faces"]}) for die in of("dice"))
    assert faces == [8, 20, 20]
    assert len(of("seat")) == 3 and state["hand"]["childrenPerOwner"]


def test_pcio(solid_game, run_pnp, tmp_path):
    more = MORE + "rulebook: rules.md"
    game = solid_game(2, more=more, files={"rules.md": "# Setup\n\nShuffle."})
    result = run_pnp("export", game, "--to", "pcio", "-o", "out")
    assert result.exit_code == 0 and "the table has no pencil" in result.output
    archive = zipfile.ZipFile(tmp_path / "out/game.pcio")
    widgets = json.loads(archive.read("widgets.json"))
    by_id = {one["id"]: one for one in widgets}
    assert len(by_id) == len(widgets)

    def sides(one):
        return by_id[one["deck"]]["cardTypes"][one.get("cardType") or one["diceValue"]]

    pieces = [one for one in widgets if "deck" in one]
    assert all(picture(archive, sides(one)["image"]) for one in pieces)
    last, first = (one for one in pieces if one.get("faceup") is False)
    assert shows(archive, sides(first)["image"], (0, 100, 200))
    assert sides(first)["back"] == sides(last)["back"] != sides(last)["image"]
    assert by_id[first["parent"]]["hasShuffleButton"]
    kinds = [one["type"] for one in widgets]
    assert [kinds.count(k) for k in ("board", "piece", "dice", "seat", "hand")] == [1, 3, 3, 3, 1]
    assert any(one["id"].startswith("rules") for one in pieces)


@pytest.mark.parametrize(
    ("supply", "faces"),
    [("d6", 6), ("Red dice", 6), ("Fate dice (ten-sided)", 10), ("dice bag", 0), ("d999", 0)],
)
def test_dice_among_the_supplies(solid_game, supply, faces):
    run = Run(solid_game(1, more=f"supplies: {{{supply}: 1}}"))
    groups = contents.groups(ExportJob("vtt", Choices(), run.game, run.report, run.options.runner))
    assert sum(len(group.stacks[0].pieces) for group in groups) == faces
