"""The language, against known figures and the manual."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

from pnp.diagnostics import Problem
from pnp.odds.evaluate import evaluate
from pnp.odds.results import Chance

DICE = {
    "changing-times": ["Peace", "Renaissance", "Bounty", "Disaster", "Unrest", "War"],
    "master": [{"value": n, "color": color} for color in ("black", "white") for n in (1, 2, 3)],
    "red die": [0, 1, 2, 3, 4, "{star}"],
    "gold": [0, 1, 2, 3, 4, {"text": "{star}", "value": 5}],
    "combat": [{"icon": "skull"}, {"icon": "skull"}, {"icon": "shield"}, ""],
}
PANTHEONS = ("Aztec", "Norse", "Greek", "Hindu")
DECKS = {
    "deeds": [({"type": t}, 5) for t in ("Miracle", "Healing", "Teaching")]
    + [({"type": "Authority"}, 3)],
    "gods": [({"name": f"{p} {n}", "pantheon": p}, 1) for p in PANTHEONS for n in range(4)]
    + [({"name": "Priest", "pantheon": None}, 1)],
    "spell-book": [
        ({"mana cost": "1", "tags": ["fire", "fast"], "rare": False, "weight": 0.5}, 2),
        ({"mana cost": 3, "tags": ["ice"], "rare": True, "weight": 1.5}, 1),
        ({"mana cost": "", "tags": [], "rare": False, "weight": 2.0}, 1),
        ({"mana cost": 9, "tags": ["cut"], "rare": True, "weight": 1}, 0),
    ],
}
MANUAL = (Path(__file__).parents[2] / "docs/reference/odds.md").read_text(encoding="utf-8")
MANUAL_ROWS = re.findall(r"\| `([^`]+)` \| (\d+/\d+) \|$", MANUAL, re.MULTILINE)


def odds(expression):
    return evaluate(expression, DICE, DECKS)


@pytest.mark.parametrize(
    ("expression", "chance"),
    [
        ("2d6 > d6", "181/216"),
        ("2d6 == d6", "5/72"),
        ("d6 - 2 > d6", "1/6"),
        ("d6 + 2 > d6", "13/18"),
        ("0 <= 2d6 - 2d6 <= 5", "217/432"),
        ("2d6 - 2d6 <= -7", "35/1296"),
        ("6 <= 2d6 + 2 - 2d6 <= 10", "67/432"),
        ('draw(1, deeds, type="Authority") == 3', "0"),
        ('draw(10, deeds, type="Authority") == 3', "5/34"),
        ('count(draw(15, "deeds"), type == "Authority") == 3', "455/816"),
        ('draw(3, ["Hell", "Hell", "Up", "Up", "Limbo", "Limbo"], "Hell") == 0', "1/5"),
        ("draw(3, 18, copies=4) >= 1", "113/204"),
        ("draw(9, 18, copies=3) == 0", "7/68"),
        ("draw(7, 13, copies=2) == 2", "7/26"),
        ('master.color == "black"', "1/2"),
        ("count(4d3, 1) == 0", "16/81"),
        ("6d6 > 25", "1687/11664"),
        ('of_a_kind(draw(5, only(gods, not ["Priest", "Norse 0"])).pantheon, 4)', "1/91"),
        ('of_a_kind(draw(4, only(gods, name != "Norse 0")).pantheon, 4)', "3/1820"),
        ("d4 + d6 in [4, 5]", "7/24"),
        ("3d6 − 1 ≥ 4d6", "559/2916"),
        ("3d6 + 2 >= 4d6", "115951/279936"),
        ('changing_times == "War"', "1/6"),
        ('"War" != changing_times', "5/6"),
        ('changing_times in ["War", "Unrest"]', "1/3"),
        ('roll(2, "red die", "{star}") == 2', "1/36"),
        ("red_die == 0", "1/6"),
        ("roll(2, red_die) == 0", "1/9"),
        ('gold == "star"', "1/6"),
        ("roll(3, gold) == 15", "1/216"),
        ('count(roll(2, combat), "{skull}") == 2', "1/4"),
        ('combat == ""', "1/4"),
        ("of_a_kind(roll(2, combat), 2)", "5/16"),
        ('roll(1, master, color="black", value >= 2) == 1', "1/3"),
        ("draw(2, spell_book).mana_cost == 4", "1/3"),
        ('draw(1, spell_book, tags="fast") == 1', "1/2"),
        ("draw(1, spell_book, rare=true) == 1", "1/4"),
        ("draw(1, spell_book, 1 < weight <= 2) == 1", "1/2"),
        ('draw(1, spell_book, mana_cost > 2 or tags="fire") == 1', "3/4"),
        ("not d6 == 1 and d6 == 1 or 1 == 2", "5/36"),
        ("-d6 // 2 == -1", "1/3"),
        ("2 + 2 * d6 == 14", "1/6"),
        ("(d6 > 3) + (d6 > 3) == 2", "1/4"),
        ("2d20kl == 20", "1/400"),
        ("0d6 == 0", "1"),
        ("100d6 - 100d6 <= 500", "1"),
        *MANUAL_ROWS,
    ],
)
def test_chance(expression, chance):
    answer = odds(expression)
    assert isinstance(answer, Chance)
    assert str(answer) == chance


def test_the_manuals_examples_are_found():
    assert len(MANUAL_ROWS) == 14


def test_distribution():
    damage = odds("abs(d6 - d4)")
    assert [(k, chance * 24) for k, chance in damage.items()] == list(enumerate([4, 7, 6, 4, 2, 1]))
    assert damage.mean == Fraction(11, 6)
    assert damage[9] == 0
    assert 9 not in damage


def test_a_die_of_words_has_outcomes_but_no_mean():
    combat = odds("combat")
    assert str(combat) == "skull: 1/2, shield: 1/4, (blank): 1/4"
    with pytest.raises(Problem, match="no mean"):
        _ = combat.mean
    with pytest.raises(Problem, match="not an outcome"):
        combat["skul"]


@pytest.mark.parametrize(
    ("chance", "percent"),
    [
        ("0", "0%"),
        ("1", "100%"),
        ("5/12", "41.7%"),
        ("1/16", "6.3%"),
        ("1/1296", "0.08%"),
        ("9999/10000", "99.99%"),
        ("1/1000000000", "<0.0001%"),
        ("999999999/1000000000", ">99.9999%"),
    ],
)
def test_percent(chance, percent):
    assert Chance(chance).percent == percent


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ("", "ends where"),
        ("(2d6", '")"'),
        ("2d6 7", "character 5"),
        ("2d6 / 2", "//"),
        ("d6 > 1.5", "whole numbers"),
        ("3combat", "roll(3, name)"),
        ("d0", "no faces"),
        ("d6 // (d2 - 1)", "zero"),
        ("2d6 == 7 or 11", "in [7, 11]"),
        ("straight(5d6) == 5", "yes-or-no"),
        ("max(3d6)", "keep highest"),
        ("2d6 keep highest 3", "Cannot keep"),
        ("strait(5d6)", '"straight"'),
        ("pairs(d6 + d6)", "needs a pool"),
        ("roll(d4, d6)", "fixed"),
        ("mastr", '"master"'),
        ("changing-times", "hyphen"),
        ("deeds", "That is a deck"),
        ('changing_times == "Warr"', '"War"'),
        ("changing_times + 1", "has a number"),
        ('roll(2, combat) == "skull"', "count("),
        ("draw(3, deeds)", "which field"),
        ("draw(3, deeds).type > 2", "not a number"),
        ("draw(2, spell_book).weight", "0.5"),
        ('draw(19, deeds, type="Miracle")', "has 18"),
        ('draw(3, deeds, typ="Miracle")', '"type"'),
        ('draw(3, deeds, type!="Miracel")', '"Miracle"'),
        ("draw(3, deeds, type=Miracle)", "quotation marks"),
        ("draw(7, 60, 4)", "copies=4"),
        ("draw(7, 60, copies=61)", "cannot hold"),
        (7, "must be text"),
    ],
)
def test_a_mistake_is_explained(expression, words):
    with pytest.raises(Problem) as caught:
        odds(expression)
    assert caught.value.code == "odds-invalid"
    assert words in f"{caught.value.message} {caught.value.hint}"


@pytest.mark.parametrize(
    "expression",
    [
        "1000d1000",
        "99999999d6",
        "d99999999",
        "d10000 * d10000",
        "1000d6 keep highest 500",
        "9" * 900,
        "999999999999 * 999999999999",
        "(" * 400 + "1" + ")" * 400,
        "-" * 900 + "1",
        "not " * 200 + "1 == 1",
        "d6+" * 400 + "1",
    ],
    ids=lambda expression: expression[:24],
)
def test_too_large(expression):
    with pytest.raises(Problem) as caught:
        odds(expression)
    assert caught.value.code == "odds-too-large"
