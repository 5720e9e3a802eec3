import colorsys
import json

import pytest

from pnp.assets.color_names import named_color
from pnp.assets.colors import parse_color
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


def colors_of(write_game, **decks):
    listed = {name: {"cards": [{"type": one} for one in types]} for name, types in decks.items()}
    color = game_names(load_game(write_game(json.dumps({"decks": listed})), Report()))["type_color"]
    return {one: color(one) for types in decks.values() for one in types}


def test_rows_added_below_and_new_decks_recolour_no_type(write_game):
    first, second = ["Noble", "Peasant", "Guild", "Spell"], ["Omen", "Decree", "Feud"]
    before = colors_of(write_game, a=first, b=second)
    more = [f"Aa{number}" for number in range(6)]
    after = colors_of(write_game, new=["Ab", "Ac", "Ad"], a=first + more, b=second)
    assert before.items() <= after.items()
    assert len({after[one] for one in first + more}) == 10


@pytest.mark.parametrize(
    ("hue", "names"),
    [
        (0, "Red|ROT|rouge|Czerwony|Красный|KIRMIZI|红色|赤|빨간색|Red Team|dark red|Fire"),
        (48, "Yellow|Gelb|amarillo|zolty|Желтый|黄色|أصفر|पीला"),
        (135, "Green|Grün|Verde|Hellgrün|vert foncé|緑|Forest"),
        (214, "Blue|Azul|Niebieski|蓝色|light blue|Water"),
    ],
)
def test_a_type_that_names_a_colour_has_it(write_game, hue, names):
    decks = {f"d{number}": [name] for number, name in enumerate(names.split("|"))}
    for name, color in colors_of(write_game, **decks).items():
        seen = 360 * colorsys.rgb_to_hls(*parse_color(color)[:3])[0]
        assert abs((seen - hue + 180) % 360 - 180) < 12, name


def test_a_word_that_only_holds_a_colour_names_none():
    assert not any(map(named_color, ["", "Dark", "Team", "Redcap", "Black Knight", "Credit"]))


def test_another_type_keeps_clear_of_the_colours_that_are_named(write_game):
    assert colors_of(write_game, a=["Red", "Green", "Blue", "Purple", "Wild"])["Wild"] == "#8f6212"
