import json
import re

from pnp.pipeline.schemas import schemas


def test_translated_keys_are_allowed():
    [pattern] = json.loads(schemas()["game.json"])["patternProperties"]
    assert re.search(pattern, "title@pt-BR")
    assert not re.search(pattern, "titel@fr")
