"""Each recipe in the docs is a game that builds without a fault."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image

PAGE = (Path(__file__).parent.parent / "docs" / "recipes.md").read_text(encoding="utf-8")
RECIPES = {part.partition("\n")[0]: part for part in PAGE.split("\n## ")[1:]}
PRINTED = {
    "A deck of playing cards": ("52 cards", "10"),
    "A hex map with counters": ("11 other pieces", "0906"),
    "Full-bleed art under a frame": ("2 cards", "2/2"),
}


@pytest.mark.parametrize("title", RECIPES)
def test_recipe(title, write_game, run_pnp, read_pdf, tmp_path):
    files = dict(re.findall(r"^`([^`]+)`:\n\n```\w*\n(.*?)^```", RECIPES[title], re.M | re.S))
    Image.new("RGB", (825, 1125), "teal").save(art := io.BytesIO(), "JPEG")
    game = write_game(files.pop("game.yaml"), files | {"art.jpg": art.getvalue()})
    result = run_pnp("build", game, "-o", "out")
    summary, words = PRINTED[title]
    assert (result.exit_code, "warning" in result.output) == (0, False), result.output
    assert summary in result.output
    assert any(words in page for pdf in tmp_path.glob("out/*.pdf") for page in read_pdf(pdf).pages)
