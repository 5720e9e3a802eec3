"""Change any one printed cell, and the piece looks different or pnp says why.

`PNP_SEED=7 pytest tests/checks/test_any_cell.py` tries other cards.
"""

import copy
import json
import os
import random

import pytest

from pnp import resources
from pnp.designs.bundled import USED_FIELDS
from pnp.model.card import Card
from pnp.pdf.raster import rasterize
from pnp.pipeline.checking import check_data, check_faces
from pnp.pipeline.run import Run

SEED = os.environ.get("PNP_SEED", "0")
WORDS = ["Ash", "Bolt", "Crow", "Dusk", "Elm", "Fen", "Gale", "Hex"]
NUMBERS = [0, 1, 2, 3, 5, 6, 9, 10, 12, 20, -1, "X"]
VALUES = {  # by the end of a field's name; any other holds one of WORDS
    "text": [f"Deal {n}." for n in range(9)],
    "tribe": ["Orc", "Elf", "Imp"],
    "icon": ["heart", "skull-crossed-bones", "shield", "crown"],
    "image": ["red.svg", "blue.svg"],
    "color": ["darkred", "navy", "darkgreen", "indigo"],
    "ink": ["white", "yellow"],
    "suit": ["hearts", "clubs", "spades"],
    "rank": [2, 3, 7, 10, "K"],
    "spaces": ["squares", "hexagons", "track", "path"],
    "columns": [4, 5],
    "rows": [3, 4],
    "min": [0, 1],
    "max": [5, 6, 9],
    **dict.fromkeys(("cost", "value", "attack", "points", "number"), NUMBERS),
}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
PICTURES = {
    f"{color}.svg": SVG.format(f'<circle r="9" fill="{color}"/>') for color in ("red", "blue")
}
USUAL = ("name", "cost", "type", "text", "flavor", "icon", "attack", "tribe")
FIELDS = {name: fields for name, fields in USED_FIELDS.items() if fields}
FIELDS |= dict.fromkeys(("classic", *resources.look_names()), USUAL)
SETTINGS = {
    "triangle": {"shape": "triangle", "size": "100 mm"},
    "standee": {"shape": "standee"},
    "dial": {"shape": "dial"},
    "divider": {"shape": "divider", "tabs": 1},
    "token": {"shape": "circle", "size": "18 mm"},
}


def pick(chance, field, but=None):
    values = VALUES.get(field.rpartition("_")[2], WORDS)
    return chance.choice([value for value in values if value != but])


def card_of(chance, fields):
    card = {}
    for field in fields:
        key, _, inner = field.partition(".")
        if inner:
            card.setdefault(key, [{}])[0][inner] = pick(chance, inner)
        else:
            card[key] = pick(chance, key)
    return card


def changes(chance, card):
    """For each cell, its column and the card with only that cell changed."""
    for path, value in Card("", card).scalars():
        holder = changed = copy.deepcopy(card)
        for step in path[:-1]:
            holder = holder[step]
        holder[path[-1]] = pick(chance, path[-1], but=value)
        yield path[0], changed


def checked(write_game, settings):
    run = Run(write_game(json.dumps(settings), PICTURES))
    check_data(run)
    check_faces(run, run.artworks)
    return run, [one for one in run.diagnostics() if one.severity == "error"]


def pixels(run):
    """By card. This does not rest on the digests that the twin check uses."""
    shown = {}
    for face, art in run.artworks.items():
        (image,) = rasterize(art.pdf, [art.page], dpi=60)
        shown.setdefault(face.card.id, []).append(image.tobytes())
    return shown


@pytest.mark.parametrize("template", FIELDS)
def test_a_changed_cell_shows_or_is_reported(write_game, template):
    chance = random.Random(SEED + template)
    fields = [one for one in FIELDS[template] if not one.startswith("back_") and one != "values"]
    card = card_of(chance, fields)
    changed = list(changes(chance, card))
    rows = [card, card, *(one for _, one in changed)]
    cards = [{"id": f"c{n}", **one} for n, one in enumerate(rows)]
    deck = {"front": template, "cards": cards, **SETTINGS.get(template, {})}
    run, errors = checked(write_game, {"decks": {"d": deck}})
    shown = pixels(run)
    assert shown["c0"] == shown["c1"]  # or every card would differ, whatever its cells
    unshown = {field for n, (field, _) in enumerate(changed, 2) if shown[f"c{n}"] == shown["c0"]}
    assert {(one.code, one.field and one.field[0]) for one in errors} == {
        ("look-alike", field) for field in unshown
    }
    assert not unshown or FIELDS[template] is not USUAL


@pytest.mark.parametrize(
    "fields", ["value text", "name icon", "value name color", "text icon name"]
)
def test_a_changed_face_of_a_die_shows(write_game, fields):
    chance = random.Random(SEED + fields)
    face = card_of(chance, fields.split()) | ({"text": "Hit"} if "text" in fields else {})
    faces = [one | {"text": "Aim"} if key == "text" else one for key, one in changes(chance, face)]
    faces = [face, *faces, face, face, face][:6]
    run, errors = checked(write_game, {"dice": {"d": {"faces": faces, "size": 25}}})
    shown = pixels(run)
    assert errors == []
    for n, one in enumerate(faces, 1):
        assert (shown[f"face-{n}"] == shown["face-1"]) == (one == face)
