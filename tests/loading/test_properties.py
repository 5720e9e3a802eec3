"""Whatever the input, loading gives cards or diagnostics; and all formats give the same cards.

`PNP_LOADS=10 pytest tests/loading/test_properties.py` tries ten times as many inputs.
"""

import csv
import io
import json
import os
import pickle
import random

import pytest
import yaml

from pnp.model.deck import Deck
from pnp.model.game import Game

TIMES = int(os.environ.get("PNP_LOADS", "1"))
WORDS = [
    "Orc", "Épée", "火", "007", "+1", "1.10", "1,234", "No", "0", "a, b", "a; b", "a | b", "a: b",
    'say "hi"', "one\ntwo", "{coin}", "#3", "*", "", "null",
]  # fmt: skip
SCRAPS = [
    *'",;|\t\n\r:-[]{}&*!#@.\\ \0', "<<: ", "*a", "&a ", "name", "qty", "@fr", ".0", "é", "9" * 30,
]  # fmt: skip
KEYS = [
    "name", "id", "copies", "text", "text@fr", "cards", "cards@fr", "ab.cd", "ab.0", "type",
    "items", "1", "",
]  # fmt: skip
SEEDS = {
    "c.csv": 'Draft\nid,Name,Qty,text,text@fr,ab.0.cd\n1,Orc,2,"a,\nb",c,d\n2,Elf,,e,,\n',
    "c.json": '[{"id": 1, "name": "Orc", "qty": 2, "a": [{"b": null, "b@fr": "\\u00e9"}]}, {}]',
    "c.yaml": "- &a\n  name: Orc\n  qty: 2\n  a: [{b: 1, b@fr: c}]\n- <<: *a\n  text: |\n    x\n",
    "game.yaml": "format: 1\ntitle@fr: a\nstrings: {a: b}\nrulebook: {file: a}\ndecks:\n  a:\n"
    "    size: 60 x 80\n    fields: {a: {items: integer}}\n    cards:\n    - {name: a, a: '1,2'}\n"
    "tokens: {t: {copies: 2}}\ndice: {d: {faces: d6}}\nchecks: [{name: a, assert: b}]\n",
}


def assert_sound(loaded):
    assert (loaded.game and loaded.game.origin.slug) or loaded.report.has_errors
    assert all(found.span and found.message for found in loaded.report)
    for deck in loaded.game.piles.values() if loaded.game else ():
        assert deck.cards or loaded.report.has_errors
        assert len({card.id for card in deck.cards}) == len(deck.cards)
        assert len({frozenset(card.fields) for card in deck.cards}) <= 1
        pickle.dumps(deck.cards)


@pytest.mark.parametrize("name", SEEDS)
def test_damaged_text_never_raises(load, name, rounds=60 * TIMES):
    chance = random.Random(name)
    for _ in range(rounds):
        text = SEEDS[name]
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(text) + 1)
            text = text[:at] + chance.choice(["", *SCRAPS]) + text[at + chance.choice([0, 1, 5]) :]
        assert_sound(load({name: text.encode()}, chance.choice([None, "fr"])))


def test_damaged_workbooks_never_raise(load, xlsx):
    chance, data = random.Random(1), xlsx([["name", "qty"], ["Orc", 2]])
    for _ in range(20 * TIMES):
        at = chance.randrange(len(data))
        assert_sound(load({"c.xlsx": data[:at] + chance.randbytes(2) + data[at + 2 :]}))


def test_settings_of_any_shape_never_raise(load, rounds=120 * TIMES):
    chance = random.Random(2)
    game_keys, deck_keys = (
        [field.alias or name for name, field in model.model_fields.items()]
        for model in (Game, Deck)
    )

    def anything(depth, keys=KEYS):
        kind = chance.randrange(3) if depth else 0
        if kind == 0:
            return chance.choice([*WORDS, "c.csv", "name", "list"])
        items = [anything(depth - 1, keys) for _ in range(chance.randrange(4))]
        return items if kind == 1 else {chance.choice(keys): item for item in items}

    for _ in range(rounds):
        cards = chance.choice(
            ["c.csv", [{key: anything(2) for key in chance.sample(KEYS, 3)} for _ in range(3)]]
        )
        deck = {"cards": cards} | {key: anything(2) for key in chance.sample(deck_keys, 2)}
        game = {"decks": {"a": deck}} | {
            key: anything(3, KEYS + deck_keys) for key in chance.sample(game_keys, 2)
        }
        files = {"game.yaml": json.dumps(game), "c.csv": SEEDS["c.csv"]}
        assert_sound(load(files, chance.choice([None, "fr"])))


@pytest.mark.parametrize("seed", range(5 * TIMES))
def test_every_format_gives_the_same_cards(load, xlsx, seed):
    chance = random.Random(seed)
    header = ["Card Name", "Qty", "Effect", "Hit points"]
    rows = [
        [chance.choice(WORDS[:8]), chance.choice("0123"), *chance.choices(WORDS, k=2)]
        for _ in range(chance.randint(1, 8))
    ]
    records = [dict(zip(header, row, strict=True)) for row in rows]
    files = [
        ("c.json", json.dumps(records)),
        ("c.yaml", yaml.safe_dump(records).encode()),
        ("c.xlsx", xlsx([header, *rows])),
    ]
    for delimiter in ",;\t|":
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerows([header, *rows])
        files.append(("c.csv", text.getvalue()))
    expected = [(int(n), {"name": a, "text": b, "hit_points": c}) for a, n, b, c in rows]
    ids = set()
    for name, content in files:
        loaded = load({name: content})
        assert (loaded.rows, loaded.problems) == (expected, []), content
        ids.add(tuple(card.id for card in loaded.cards))
    assert len(ids) == 1
