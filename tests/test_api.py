import pytest

import pnp

GAME = """
decks: {main: {cards: [{name: Ann, cost: "+1"}, {name: Bo, cost: 2, copies: 2}], front: plain}}
"""


def test_load_check_and_build(write_game, tmp_path):
    game = pnp.load(write_game(GAME))
    cards = game.decks["main"].cards
    assert [(c.id, str(c.fields["cost"]), c.copies) for c in cards] == [
        ("ann", "+1", 1),
        ("bo", "2", 2),
    ]
    assert pnp.check(game) == []
    done = pnp.build(game, tmp_path / "out", paper="letter")
    assert (done.cards, done.sheets, done.files[0].name) == (3, 1, "game-cards.pdf")


@pytest.mark.parametrize("settings", ["deks: {}", "[", None])
def test_faults_are_one_exception(write_game, tmp_path, settings):
    game = write_game(settings) if settings else tmp_path / "nowhere"
    assert pnp.check(game)[0].severity == "error"
    for call in (pnp.load, pnp.build):
        with pytest.raises(pnp.GameError) as caught:
            call(game)
        assert caught.value.diagnostics[0].severity == "error"


def test_drawing_functions(write_game, tmp_path, read_pdf):
    words = {"Ann": "drawn", "Bo": "drawn"}

    def front(surface, card):
        surface.canvas.setFillColorRGB(0, 1, 0)
        surface.canvas.rect(0, 0, surface.width, surface.height, stroke=0, fill=1)
        surface.box(text=f"**{card.name}** {words[card.name]}", inset=5, height=10, size=12)

    def back(surface, card):
        surface.box(text=f"{surface.side} of {card.name}", inset=5)

    game, drawings = write_game(GAME), {"main": front, "main.back": back}
    pdf = read_pdf(pnp.build(game, tmp_path / "out", drawings=drawings).files[0])
    assert pdf.pages[0].count("Bo drawn") == 2
    assert "back of Ann" in pdf.pages[1]
    assert (0, 255, 0) in [color for _, color in pdf.image().getcolors(10**5)]
    words["Bo"] = "much " * 99
    assert [(d.code, d.card) for d in pnp.check(game, drawings=drawings)] == [
        ("text-overflow", "bo")
    ]
