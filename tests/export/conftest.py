import json

import pytest
from PIL import Image

SOLID = 'background: "{{ card.color }}"\nboxes: []\n'
UNDER = 'background: "{{ card.under }}"\nboxes: []\n'
# Red in the top left corner only, so that any turn or reflection shows.
CORNER = 'background: "#0000ff"\nboxes: [{x: 0, y: 0, width: 10, height: 10, fill: "#ff0000"}]\n'


@pytest.fixture
def solid_game(write_game):
    """`Card i` is (i, 100, 200), and (200, i, 50) in under.yaml. Keywords set the deck."""

    def write(count, *, name="game", more="", files=None, **settings):
        cards = [
            {"name": f"Card {i}", "color": f"#{i:02x}64c8", "under": f"#c8{i:02x}32"}
            for i in range(count)
        ]
        deck = json.dumps({"cards": cards, "front": "solid.yaml", **settings})
        layouts = {"solid.yaml": SOLID, "under.yaml": UNDER, "corner.yaml": CORNER}
        text = f"title: Solid\ndecks:\n  main: {deck}\n{more}"
        return write_game(text, layouts | (files or {}), name)

    return write


@pytest.fixture
def export(run_pnp, tmp_path):
    """export(game, target, *flags) must succeed, and gives the folder."""

    def run(game, target, *flags):
        result = run_pnp("export", game, "--to", target, "-o", tmp_path / "out", *flags)
        assert result.exit_code == 0, result.stderr
        return tmp_path / "out"

    return run


@pytest.fixture
def partly_backed(write_game):
    """Three cards that are pictures. Only the second has a back, which is red."""
    game = write_game("decks: {main: {cards: art/, corner_radius: 0}}")
    (game / "art").mkdir()
    for name, color in (("a", "blue"), ("b", "blue"), ("b-back", "red"), ("c", "blue")):
        Image.new("RGB", (750, 1050), color).save(game / "art" / f"{name}.png")
    return game
