"""Files as other programs save them mean what clean ones do."""

import unicodedata

import pytest

import pnp
from pnp.diagnostics import Problem, Report
from pnp.expressions.running import holds
from pnp.parsing.jsontree import read_json


def decomposed(text):
    return unicodedata.normalize("NFD", text)


def test_an_accent_that_is_stored_apart_names_the_same_thing(write_game):
    settings = "keywords: {Piété: Gain 1.}\ndecks: {d: {cards: c.csv, skip_rows: [Émeu]}}"
    cards = "name,text\nÉlan,Piété.\nÉmeu,Go.\n"
    game = pnp.load(write_game(decomposed(settings), {"c.csv": cards}))
    [card] = game.decks["d"].cards
    assert "Gain 1." in game.card_text(card.fields["text"], ("text",), "d")
    assert game.glossary.named(decomposed("Piété")).reminder == "Gain 1."
    assert game.find_card(decomposed("Élan"), "d") == ("d", card)
    assert holds(decomposed("name == 'Élan'"), {"name": card.name})


def test_empty_rules_are_pointed_out(check_data):
    settings = "rulebook: r.md\ndecks: {d: {cards: [{name: Orc}]}}"
    [found] = check_data(settings, {"r.md": "\n"})
    assert (found["severity"], found["message"]) == ("warning", "the rules are empty")


def test_an_empty_json_file_is_called_so():
    with pytest.raises(Problem, match="is empty"):
        read_json(" \n", "c.json", Report())
