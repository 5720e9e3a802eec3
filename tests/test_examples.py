"""The bundled games: each builds whole, with no warning and nothing silenced.

To spare time, five are built whole, and two of those checked in every language, edition and form.
The rest have their data checked and a card of each deck printed. PNP_EXAMPLES=all spares nothing.
"""

import json
import os
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageOps, ImageStat

import pnp
from pnp import resources
from pnp.pdf.raster import rasterize
from pnp.pipeline.rulebook import FILE_ENDINGS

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
IN_EVERY_EDITION = ["to-heaven-or-hell", "wrath"]
WHOLE = [*IN_EVERY_EDITION, "blasphemy", "one-true-cult", "who-is-your-god-now"]
if os.environ.get("PNP_EXAMPLES") == "all":
    IN_EVERY_EDITION = WHOLE = [*GAMES]


def ink(pdf):
    pages = rasterize(pdf.read_bytes(), dpi=100)  # much coarser, and hairlines count as bars
    return sum(sum(ImageStat.Stat(ImageOps.invert(page)).mean) for page in pages)


def page_lengths(booklet):
    """The characters on each half of each sheet."""
    for sheet in pypdfium2.PdfDocument(booklet.read_bytes()):
        text, spine = sheet.get_textpage(), sheet.get_width() / 2
        yield from (len(text.get_text_bounded(left=spine)), len(text.get_text_bounded(right=spine)))


def text_depths(rulebook):
    """How far down each inside page but the last its text reaches, as a share of the room."""
    for page in list(pypdfium2.PdfDocument(rulebook.read_bytes()))[1:-2]:
        text, margin = page.get_textpage(), 0.093 * page.get_height()
        feet = (text.get_rect(index)[1] for index in range(text.count_rects()))
        lowest = min(foot for foot in feet if foot > 0.9 * margin)  # above the page's number
        yield (page.get_height() - margin - lowest) / (page.get_height() - 2 * margin)


def test_every_example_is_listed():
    assert resources.example_names() == sorted(GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_an_examples_data_is_sound_and_each_deck_prints(name, run_pnp, tmp_path):
    game = pnp.load(name)
    parts = [*game.piles.values(), *game.dice.values(), *game.boxes.values(), game.rulebook]
    assert game.checks
    assert not any(part.ignore for part in parts)
    checked = run_pnp("check", name, "--data-only", "--strict")
    assert checked.exit_code == 0, checked.output

    firsts = [f"{key}/{deck.cards[0].id}" for key, deck in game.decks.items()]
    done = pnp.build(name, tmp_path / "out", only=firsts)
    assert [one for one in done.diagnostics if one.severity != "note"] == []
    assert done.cards >= len(firsts)


@pytest.mark.parametrize("name", WHOLE)
def test_example(name, run_pnp, tmp_path, read_pdf):
    game = pnp.load(name)
    done = pnp.build(name, tmp_path / "out")
    assert [one for one in done.diagnostics if one.severity != "note"] == []
    written = {path.name.removeprefix(f"{name}-"): path for path in done.files}
    assert {"cards.pdf", "components.pdf", "rulebook.pdf", "booklet.pdf"} <= written.keys()
    assert len(read_pdf(written["assembly.pdf"]).pages) <= 2
    pieces = json.loads(written["manifest.json"].read_text(encoding="utf-8"))["pieces"]
    dice = sum(piece["copies"] for piece in pieces if piece["component"] in game.dice)
    assert (done.cards, dice) == GAMES[name]
    rules = read_pdf(written["rulebook.pdf"]).pages
    assert re.search(r"play\W*test\W*ed", " ".join(rules))
    assert min(page_lengths(written["booklet.pdf"])) > 25
    assert min(text_depths(written["rulebook.pdf"])) > 0.75
    assert len(rules[-2]) > 500  # no closing note has a page to itself

    if name in IN_EVERY_EDITION:  # here, as the build has left most of it in the cache
        cards = [f"{p['component']}/{p['id']}" for p in pieces if p["component"] in game.decks]
        check_every_edition(name, cards[:: len(cards) // 9], run_pnp, tmp_path)


def check_every_edition(name, sample, run_pnp, tmp_path):
    checked = run_pnp("check", name, "--strict")
    assert checked.exit_code == 0, checked.output

    forms = [f"--form={form}" for form in FILE_ENDINGS]
    exported = run_pnp("export", name, "--to=rulebook", *forms, "-o", "rules")
    assert (exported.exit_code, "warning" in exported.stderr) == (0, False), exported.output
    assert sorted(exported.stdout.split()) == [
        str(Path("rules", f"{name}-{ending}")) for ending in sorted(FILE_ENDINGS.values())
    ]

    full, sparing = (
        ink(pnp.build(name, tmp_path / str(low_ink), low_ink=low_ink, only=sample).files[0])
        for low_ink in (False, True)
    )
    assert sparing <= full / 4
