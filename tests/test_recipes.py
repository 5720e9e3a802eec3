"""Each recipe in the docs is a game whose commands run without a fault."""

import re
import shlex
from pathlib import Path

import pytest
from PIL import Image

PAGE = (Path(__file__).parent.parent / "docs" / "recipes.md").read_text(encoding="utf-8")
RECIPES = {part.partition("\n")[0]: part for part in PAGE.split("\n## ")[1:]}
# What the last command says, and words in the PDFs.
PRINTED = {
    "Art under a frame": ("3 cards", "Rest here until spring."),
    "Numbering": ("4 cards", "3/3"),
    "Repeated icons": ("3 cards", "Hydra"),
    "Keywords": ("3 cards", "Prevent 3 damage"),
    "Proxies": ("9 cards on 1 sheet: print at 100%, two-sided", "Scans"),
    "Playing cards": ("54 cards", "10"),
    "A hex map": ("11 other pieces", "0906"),
    "A translation": ("2 cards", "Volez une carte."),
    "A shop order": ("18 cards", ""),
}
PICTURES = {
    "Art under a frame": ["art/keep.jpg", "art/light.jpg", "art/oak.jpg"],
    "Proxies": ["scans/fire.jpg", "scans/water.jpg", "scans/wind.jpg", "scans/back.png"],
}


@pytest.mark.parametrize("title", RECIPES)
def test_recipe(title, run_pnp, read_pdf):
    for name, text in re.findall(r"^`([^`]+)`:\n\n```\w*\n(.*?)^```", RECIPES[title], re.M | re.S):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    for name in PICTURES.get(title, ()):
        Path(name).parent.mkdir(exist_ok=True)
        Image.new("RGB", (825, 1125), "teal").save(name)
    for command in re.findall(r"^pnp (.*)", RECIPES[title], re.M) or ["build ."]:
        result = run_pnp(*shlex.split(command))
        assert (result.exit_code, "warning" in result.output) == (0, False), result.output
    summary, words = PRINTED[title]
    assert summary in result.output
    if words:
        assert any(words in page for pdf in Path().rglob("*.pdf") for page in read_pdf(pdf).pages)
    else:
        with Image.open("order/fleet_scout[face,12].png") as front:
            assert front.size == (825, 1125)
