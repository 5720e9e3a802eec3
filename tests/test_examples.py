"""The bundled games: each passes a strict check with nothing silenced, and builds whole."""

import json

import pytest
from PIL import ImageOps, ImageStat

import pnp
from pnp import resources
from pnp.pdf.raster import rasterize

# Cards in all, and dice to fold.
GAMES = {
    "artifact-control": (132, 0),
    "avignon": (15, 0),
    "blasphemy": (40, 0),
    "celtic-saga": (118, 0),
    "changing-times": (18, 1),
    "dare-to-defy": (18, 12),
    "gates-and-souls": (18, 0),
    "god-slayers": (87, 1),
    "guardian-angels": (18, 0),
    "one-true-cult": (17, 0),
    "sancti-et-malum": (18, 0),
    "to-heaven-or-hell": (12, 1),
    "twelve-disciples": (18, 2),
    "who-is-your-god-now": (17, 0),
    "wrath": (18, 0),
}


def ink(pdf):
    pages = rasterize(pdf.read_bytes(), dpi=100)  # much coarser, and hairlines count as bars
    return sum(sum(ImageStat.Stat(ImageOps.invert(page)).mean) for page in pages)


def test_every_example_is_listed():
    assert resources.example_names() == sorted(GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_example(name, run_pnp, tmp_path, read_pdf):
    game = pnp.load(name)
    parts = [*game.piles.values(), *game.dice.values(), *game.boxes.values(), game.rulebook]
    assert game.checks
    assert not any(part.ignore for part in parts)

    checked = run_pnp("check", name, "--strict")
    assert checked.exit_code == 0, checked.output

    done = pnp.build(name, tmp_path / "out")
    written = {path.name.removeprefix(f"{name}-"): path for path in done.files}
    assert {"cards.pdf", "components.pdf", "rulebook.pdf", "booklet.pdf"} <= written.keys()
    assert len(read_pdf(written["assembly.pdf"]).pages) <= 2
    pieces = json.loads(written["manifest.json"].read_text(encoding="utf-8"))["pieces"]
    dice = sum(piece["copies"] for piece in pieces if piece["component"] in game.dice)
    assert (done.cards, dice) == GAMES[name]
    assert "playtested" in " ".join(read_pdf(written["rulebook.pdf"]).pages).replace("\x02", "")

    cards = [f"{p['component']}/{p['id']}" for p in pieces if p["component"] in game.decks]
    sample = cards[:: len(cards) // 9]
    full, sparing = (
        ink(pnp.build(name, tmp_path / str(low_ink), low_ink=low_ink, only=sample).files[0])
        for low_ink in (False, True)
    )
    assert sparing <= full / 4
