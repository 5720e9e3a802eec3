"""The bundled card templates."""

import pytest
from PIL import ImageOps, ImageStat

import pnp

CARDS = """
- {name: Fire Ball, cost: 0, type: Spell, icon: fireball, text: "Pay 2{coin}.", flavor: Hot.}
- {name: Orc, attack: 0, hit_points: "+1", lore: Lives under the old bridge}
- {text: Only text}
"""


def test_classic_prints_every_field(write_game, read_pdf, tmp_path):
    game = write_game("decks: {main: {cards: cards.yaml}}", {"cards.yaml": CARDS})
    (page,) = read_pdf(pnp.build(game, tmp_path / "out").files[0]).pages
    for words in ("Fire Ball", "Pay 2", "Hot.", "Attack 0", "Hit points +1", "Only text"):
        assert words in page
    assert "Lore: Lives under the old bridge" in page
    assert "game-icons.net" in page


@pytest.mark.parametrize("front", ["classic", "plain"])
@pytest.mark.parametrize(
    "shape",
    [
        "size: poker",
        "size: mini",
        "size: tarot landscape",
        "shape: hexagon, size: 80 mm",
        "shape: circle, size: 90 mm",
        "shape: triangle, size: 120 mm",
    ],
)
def test_they_suit_every_shape(write_game, front, shape):
    settings = f"decks: {{main: {{cards: cards.yaml, front: {front}, back: back, {shape}}}}}"
    cards = CARDS if front == "classic" else "- {name: Orc, cost: 3, type: Foe, text: Bites.}"
    assert pnp.check(write_game(settings, {"cards.yaml": cards})) == []


@pytest.mark.parametrize("front", ["classic", "plain"])
def test_low_ink_takes_at_most_a_quarter(write_game, read_pdf, tmp_path, front):
    settings = f"decks: {{main: {{cards: cards.yaml, front: {front}, back: back, copies: 3}}}}"
    game = write_game(settings, {"cards.yaml": CARDS})

    def ink(low):
        pdf = read_pdf(pnp.build(game, tmp_path / "out", low_ink=low).files[0])
        return sum(sum(ImageStat.Stat(ImageOps.invert(pdf.image(n, 50))).mean) for n in (0, 1))

    assert ink(True) <= ink(False) / 4


def test_a_usual_column_fills_the_front_and_keeps_its_own_name(write_game, read_pdf, tmp_path):
    settings = """
        decks: {main: {cards: cards.csv, front: plain}}
        checks: [{name: has one, each: main, assert: card.effect is filled}]
    """
    game = write_game(settings, {"cards.csv": "Title,Effect\nOrc,Bites hard\n"})
    assert (
        read_pdf(pnp.build(game, tmp_path / "out").files[0]).pages[0].startswith("Orc Bites hard")
    )
    assert pnp.load(game).decks["main"].cards[0].fields == {"title": "Orc", "effect": "Bites hard"}
