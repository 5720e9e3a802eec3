import colorsys
import json
import math
import operator
import re
from itertools import combinations

import pytest

from pnp import resources
from pnp.assets.color_names import named_color
from pnp.assets.colors import contrast, parse_color
from pnp.assets.icons import bundled_names
from pnp.checks.decks import check_type_colors
from pnp.diagnostics import Report
from pnp.loading.game import load_game
from pnp.scope.names import game_names
from pnp.scope.type_icons import ORNAMENTS, type_icons
from pnp.scope.usual_types import _listed, _table, palette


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


def test_no_card_that_is_added_or_moved_recolours_a_type(write_game):
    first, second = ["Noble", "Peasant", "Guild", "Spell"], ["Omen", "Decree", "Feud"]
    before = colors_of(write_game, a=first, b=second)
    more = [f"Aa{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    after = colors_of(write_game, new=["Ab", "Ac"], a=more + first[::-1], b=second)
    assert before.items() <= after.items()


@pytest.mark.parametrize(
    "types",
    [
        "Creature|Instant|Sorcery|Enchantment|Artifact|Land",
        "Monster|Spell|Item|Event|Trap|Treasure|Weapon|Armor|Curse|Ally|Location|Action|Hero",
        "Animal|Bird|Fungus|Place|Person|Weather|Plant",
        "Crew|Ship|Gear|Police|Peril|Criminal",
        "Worker|Patron|Garment|Tool|Pest",
        "Fire Spell|Water Spell|Earth Spell",
        "Folk|Animal|Tool|Place|Event|Spell|Monster|Treasure",
        "Villager|Beast|Relic|Omen|Curse|Spirit|Room",
        "Servant|Guest|Beast|Dish|Plot",
        "Crew|Passenger|Cargo|Ship|Port|Peril",
        "Tier 1|Tier 2|Tier 3|Tier 4|Tier 5",
        "Age I|Age II|Age III|Age IV",
    ],
)
def test_types_that_often_meet_differ_and_carry_white_text(write_game, types):
    found = set(colors_of(write_game, a=types.split("|")).values())
    assert len(found) == types.count("|") + 1
    assert all(contrast(parse_color(color), (1, 1, 1)) >= 4.5 for color in found)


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


@pytest.mark.parametrize(
    ("family", "name"),
    [
        ("person", "Blacksmith"),
        ("creature", "Badgers"),
        ("thing", "Lantern"),
        ("deed", "Big Spell"),
    ],
)
def test_a_type_that_is_not_listed_has_a_shade_of_its_family(write_game, family, name):
    assert colors_of(write_game, a=[name])[name] in palette(family)


def test_each_usual_type_is_listed_once_with_an_icon_that_exists():
    lists = [words for icons in _table()["types"].values() for words in icons.values()]
    assert sorted(" ".join(lists).split()) == sorted(_listed())
    assert {usual.icon for usual in _listed().values()} <= {"", *bundled_names()}
    assert {*ORNAMENTS} <= {*bundled_names()}


def test_each_colour_is_of_one_family():
    assert sorted(" ".join(_table()["families"].values()).split()) == sorted(_table()["colors"])


def oklab(color):
    linear = [((one + 0.055) / 1.055) ** 2.4 for one in parse_color(color)[:3]]
    cones = [(0.412, 0.536, 0.051), (0.212, 0.681, 0.107), (0.088, 0.282, 0.63)]
    axes = [(0.21, 0.794, -0.004), (1.978, -2.429, 0.451), (0.026, 0.783, -0.809)]
    seen = [sum(map(operator.mul, cone, linear)) ** (1 / 3) for cone in cones]
    return [sum(map(operator.mul, axis, seen)) for axis in axes]


@pytest.mark.parametrize(
    ("look", "table"), [("fantasy", "dyes"), ("horror", "inks"), ("storybook", "paints")]
)
def test_a_look_keeps_every_two_colours_apart(look, table):
    layout = (resources.TEMPLATES / "looks" / f"{look}.yaml").read_text(encoding="utf-8")
    paints = dict(re.findall(r'"(#\w+)": "(#\w+)', layout.partition(f"  {table}: ")[2]))
    for one, other in combinations((paints[color] for color in palette()), 2):
        assert math.dist(oklab(one), oklab(other)) > 0.07, (one, other)  # 0.02 can just be seen


def test_a_word_that_only_holds_a_colour_names_none():
    assert not any(map(named_color, ["", "Dark", "Team", "Redcap", "Black Knight", "Credit"]))


@pytest.mark.parametrize(
    ("front", "theme", "notes"),
    [("modern", "{}", 1), ("modern", "{colors: {Sea: teal}}", 0), ("own.yaml", "{}", 0)],
)
def test_types_that_meet_on_one_colour_are_noted(write_game, front, theme, notes):
    settings = (
        f"theme: {theme}\ndecks: {{d: {{front: {front}, cards: [{{type: Water}}, {{type: Sea}}]}}}}"
    )
    game = load_game(
        write_game(settings, {"own.yaml": "boxes: [{text: '{{ card.type }}'}]"}), Report()
    )
    check_type_colors(game, report := Report())
    assert len(list(report)) == notes


def test_people_of_different_stations_differ_in_colour_and_icon(write_game):
    people = ["servant", "guest", "soldier", "priest", "rogue", "villager"]
    assert len(set(colors_of(write_game, a=people).values())) == len(people)
    assert len(set(type_icons(people).values())) == len(people)


def test_no_two_types_of_a_deck_share_an_icon():
    icons = type_icons(["noble", "king", "fire spell", "ice spells", "beast", "pet", "cooper"])
    assert len({*icons.values()} - {""}) == 7
    assert (icons["noble"], icons["beast"]) == ("crown", "paw-print")


def test_a_type_has_an_ornament_and_not_the_icon_of_another():
    icons = type_icons(["worker", "tool", "garment", "pest", "patron", "xqzzy"])
    assert [*icons.values()] == ["person", "claw-hammer", "shirt", *ORNAMENTS[:3]]
    assert not type_icons(["xqzzy"])
