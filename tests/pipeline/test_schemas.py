import json
import re
from pathlib import Path

import pytest

from pnp.geometry.units import CARD_SIZES, PAPER_SIZES
from pnp.pipeline.schemas import schemas

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", ["game.json", "layout.json"])
def test_the_published_schema_is_fresh(name):
    published = json.loads((DOCS / "schema" / name).read_text("utf-8"))
    assert published == json.loads(schemas()[name]), "run scripts/make_schemas.py"


def test_translated_keys_are_allowed():
    [pattern] = json.loads(schemas()["game.json"])["patternProperties"]
    assert re.search(pattern, "title@pt-BR")
    assert not re.search(pattern, "titel@fr")


def test_the_reference_names_every_setting():
    game = json.loads(schemas()["game.json"])
    keys = {key for part in (game, *game["$defs"].values()) for key in part["properties"]}
    reference = "".join((DOCS / page).read_text("utf-8") for page in ("game-yaml.md", "tables.md"))
    documented = set(re.findall(r"`([\w-]+)`", reference))
    assert {*keys, *CARD_SIZES, *PAPER_SIZES} - documented == set()
