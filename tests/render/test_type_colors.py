import pytest

from pnp.diagnostics import Report
from pnp.loading.game import load_game
from pnp.scope.names import game_names


def colors(write_game, heading, theme="{}"):
    cards = f"Name,{heading}\nA,Creature\nB,creature\nC,Spell\n"
    settings = f"theme: {theme}\ndecks: {{d: {{front: modern, cards: c.csv}}}}"
    game = load_game(write_game(settings, {"c.csv": cards}), Report())
    return [game_names(game)["type_color"](name) for name in ("Creature", "creature", "Spell", "")]


@pytest.mark.parametrize("heading", ["Type", "Card Type", "Kind"])
def test_each_type_has_one_colour_under_any_usual_heading(write_game, heading):
    creature, lower_case, spell, none = colors(write_game, heading)
    assert creature == lower_case
    assert len({creature, spell, none}) == 3


def test_the_theme_colours_both_spellings_or_tells_them_apart(write_game):
    one = colors(write_game, "Type", "{colors: {creature: '#112233'}}")
    two = colors(write_game, "Type", "{colors: {creature: '#112233', Creature: '#445566'}}")
    assert (one[:2], two[:2]) == (["#112233"] * 2, ["#445566", "#112233"])
