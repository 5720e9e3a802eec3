import pytest

from pnp import resources
from pnp.diagnostics import Report
from pnp.loading.game import load_game
from pnp.model.looks import palette

CARDS = "cards: [{name: Ox}]"


@pytest.fixture
def load(tmp_path):
    def load(text, **flags):
        (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
        return load_game(tmp_path, report := Report(), overrides=flags), report

    return load


def sides(game):
    return [(deck.front, deck.back) for deck in game.decks.values()]


def test_a_look_dresses_each_side_that_names_no_template(load):
    decks = f"a: {{{CARDS}}}, b: {{{CARDS}, front: plain}}, c: {{{CARDS}, back: none}}"
    game, _ = load(f"look: noir\ndecks: {{{decks}}}")
    assert sides(game) == [("noir", "noir"), ("plain", "noir"), ("noir", None)]
    assert game.theme.title_font == game.palette.title_font == "Oswald"


def test_the_flag_takes_the_place_of_named_looks_only(load):
    decks = f"a: {{{CARDS}, front: modern, back: back}}"
    game, _ = load(f"look: noir\ndecks: {{{decks}}}", look="comic")
    assert sides(game) == [("comic", "back")]
    assert game.palette.name == "comic"


def test_the_theme_overrides_the_look(load):
    game, _ = load("look: fantasy\ntheme: {accent: silver, icon: crown}")
    assert (game.palette.accent, game.palette.icon) == ("silver", "crown")
    assert game.palette.title_font == "Cinzel"


def test_one_decks_look_gives_the_palette_and_leaves_other_decks_alone(load):
    game, _ = load(f"decks: {{a: {{{CARDS}}}, b: {{{CARDS}, front: horror}}}}")
    assert sides(game) == [("classic", None), ("horror", None)]
    assert game.palette.name == "horror"
    assert game.theme.title_font == "Fira Sans Condensed"


def test_a_misspelt_look_is_placed_and_corrected(load):
    _, report = load("title: X\nlook: fantsy")
    (found,) = report
    assert found.span.line == 2
    assert "fantasy" in found.hint


@pytest.mark.parametrize("look", resources.look_names())
def test_a_palette_has_the_colours_and_fonts_of_the_looks_cards(look):
    text = (resources.LOOKS / f"{look}.yaml").read_text(encoding="utf-8")
    own = palette(look, {})
    assert all(f"'{one}'" in text for one in (own.color, own.accent, own.font, own.title_font))
