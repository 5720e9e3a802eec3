import json

import pytest

from pnp.diagnostics import Report
from pnp.loading.game import load_game

CARDS = """\
    Name,Mana Cost,Attack,Text,Copies,Rating
    Orc,2,3,Flying.,2,7731
    Elf,1,2,Hide.,1,7732
    Zap,1,,Zap it.,1,7733
    Draft,1,X,Later.,0,
"""


@pytest.fixture
def game_with(write_game):
    def write(computed, more="", cards=CARDS, top=""):
        deck = f"{{cards: c.csv, private: [Rating{more}], computed: {json.dumps(computed)}}}"
        return write_game(f"{top}\nvalues: {{wing: 1}}\ndecks: {{d: {deck}}}", {"c.csv": cards})

    return write


def loaded(folder):
    report = Report()
    cards = load_game(folder, report).decks["d"].cards
    return cards, [one for one in report if one.severity == "error"]


@pytest.mark.parametrize(
    ("formula", "values"),
    [
        ("attack / 2", ["1.5", "1", "", ""]),
        ("=card.attack / 3", ["1", "0.6667", "", ""]),
        ('{{ values.wing if "flying" in text }}', ["1", "", "", ""]),
        ("attack > mana_cost", ["true", "true", "false", ""]),
        ("name ~ '!'", ["Orc!", "Elf!", "Zap!", "Draft!"]),
    ],
)
def test_a_formula_fills_its_column(game_with, formula, values):
    cards, errors = loaded(game_with({"worth": formula}))
    assert ([str(card.fields["worth"]) for card in cards], errors) == (values, [])


@pytest.mark.parametrize(
    "formula", ["rating + 1", "card.rating", "card['rat' ~ 'ing']", "card.get('rating')"]
)
def test_what_comes_from_a_private_column_is_private(game_with, formula):
    cards, errors = loaded(game_with({"a": formula, "b": "a * 2", "c": "'rating' in text"}))
    assert not errors
    assert (list(cards[0].private), cards[0].fields["c"]) == (["rating", "a", "b"], False)
    assert cards[0].private["b"] > 15000


def test_a_computed_column_can_be_made_private(game_with):
    cards, errors = loaded(game_with({"worth": "attack"}, more=", worth"))
    assert (cards[0].private["worth"], "worth" in cards[0].fields, errors) == (3, False, [])


@pytest.mark.parametrize("name", ["attack", "Attack", "rating", "cost", "copies", "id"])
def test_it_never_hides_a_column(game_with, name):
    cards, (error,) = loaded(game_with({name: "9"}))
    assert (error.code, error.span.file) == ("duplicate-key", "game.yaml")
    assert cards[0].fields["attack"] == 3


@pytest.mark.parametrize(("formula", "said"), [("atack", '"atack"'), ("attack +", "`worth`")])
def test_a_wrong_formula_is_one_error_in_the_settings(game_with, formula, said):
    _, (error,) = loaded(game_with({"worth": formula}))
    assert (error.span.file, said in error.message) == ("game.yaml", True)


def test_a_word_among_the_numbers_is_an_error_at_its_cell(game_with):
    _, (error,) = loaded(game_with({"worth": "attack * 2"}, cards=CARDS.replace("1,2,", "1,X,")))
    assert (error.span.file, error.span.line, error.card) == ("c.csv", 3, "elf")


def test_checks_see_it(game_with, run_pnp):
    check = "checks: [{name: Fair, each: d, assert: card.worth < 6}]"
    result = run_pnp("check", game_with({"worth": "attack * 2 + 0"}, top=check))
    assert result.exit_code == 1
    assert "Orc" in result.output
    assert "Elf" not in result.output


@pytest.mark.parametrize(("front", "shows"), [("modern", False), ("own.yaml", True)])
def test_it_prints_only_where_a_template_asks(write_game, run_pnp, tmp_path, front, shows):
    deck = (
        f"{{front: {front}, cards: [{{name: Orc, attack: 3}}], computed: {{worth: attack * 271}}}}"
    )
    own = "boxes: [{text: '{{ card.name }} {{ card.worth }}', x: 5, y: 5, width: 50, height: 20}]"
    game = write_game(f"decks: {{d: {deck}}}", {"own.yaml": own})
    assert run_pnp("build", game, "-o", "out").exit_code == 0
    assert ('"813"' in (tmp_path / "out" / "manifest.json").read_text()) == shows
