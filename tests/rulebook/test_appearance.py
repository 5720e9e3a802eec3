"""A reprint offers the rulebook again just when it looks different."""

import shutil

import pytest
from PIL import Image

from pnp.pipeline.options import Options
from pnp.pipeline.rulebook import rulebook_files, rules_digest
from pnp.pipeline.run import Run

RULES = '# Play\n\nDraw 3.\n\n{{ figure("Camel") }}\n\n![A map](map.png)\n'


@pytest.fixture
def game(rules_game):
    folder = rules_game(RULES, "fill: []")
    Image.new("RGB", (600, 200), "teal").save(folder / "map.png")
    return folder


def seen(game, forms=("pages",), *, cards_first=False):
    run = Run(game, Options())
    assert not cards_first or run.artworks
    files = rulebook_files(run, forms)
    run.require_no_errors()
    return rules_digest(run, files), files


def edit(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def test_how_and_where_the_rules_were_made_does_not_count(game, tmp_path):
    first, files = seen(game)
    together, other_files = seen(game, cards_first=True)
    assert files != other_files
    assert together == first
    moved = shutil.copytree(game, tmp_path / "elsewhere")
    edit(moved / "rules.md", "Draw 3.", "\n\nDraw 3.")
    assert seen(moved)[0] == first


def test_every_word_figure_and_picture_counts(game):
    digests = [seen(game)[0]]
    for file, old, new in (
        ("rules.md", "Draw 3", "Draw 8"),
        ("goods.yaml", "color: red", "color: green"),
    ):
        edit(game / file, old, new)
        digests.append(seen(game)[0])
    Image.new("RGB", (600, 200), "navy").save(game / "map.png")
    digests.append(seen(game)[0])
    assert len(set(digests)) == 4


def test_a_booklet_stands_for_its_pages_and_other_forms_count(game):
    run = Run(game, Options())
    lists = (["booklet"], ["pages", "booklet"], ["booklet", "cards"])
    alone, with_pages, with_cards = (rules_digest(run, rulebook_files(run, one)) for one in lists)
    assert alone == with_pages != with_cards
