"""Messages in the editor: their words, their controls, and mending with one press."""

import re

import pytest
from playwright.sync_api import expect

from pnp.codes import CODES
from pnp.editor.routes.respelling import Misspelling, _replaced
from pnp.loading.plan import answered
from pnp.preview.remedies import CONTROLS, REMEDIES

LAYOUT = """boxes:
  - {text: "{{ card.name }} {{ card.text }}", inset: 9}
  - {shape: rectangle, fill: navvy, x: 5, y: 70, width: 9, height: 9}
  - {text: "{{ card.cots }}", x: 20, y: 70, width: 20, height: 9}
"""
GAME = {
    "game.yaml": "decks:\n  army: {cards: a.csv, front: a.yaml, count: 3}\n",
    "a.csv": "name,cost,text\nOrc,1,A swrod: {swrod}\nElf,4-Feb,{swrod}\n",
    "a.yaml": LAYOUT,
}


def test_slips_and_questions_are_mended_with_one_press_each(edit):
    editor = edit(GAME, "Print")
    shown = editor.page.locator(".obstacles")
    presses = ["It was typed as 2-4", "“sword”, in 2 places", "“navy”", "“cost”"]
    for words in presses:
        shown.get_by_role("button", name=words).last.click()
        expect(shown.get_by_role("button", name=words)).to_have_count(0)
    assert [row[2] for row in editor.rows()] == ["A swrod: {sword}", "{sword}"]
    assert editor.read("a.yaml") == LAYOUT.replace("navvy", "navy").replace("cots", "cost")
    assert "month-day" in editor.read("game.yaml")
    assert not re.search("`|pnp list", shown.inner_text())
    shown.get_by_role("button", name="Deck rules…").click()
    expect(editor.page.locator("main.pieces-view")).to_be_visible()


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("gol", "gold"),
        ("{gol} for gol, {gol}", "{gold} for gol, {gold}"),
        ("gol or gol", ""),
        ("golem, gol-d", ""),
    ],
)
def test_only_the_word_that_was_meant_is_respelt(text, mended):
    assert _replaced(text, Misspelling(file="", line=1, typed="gol", meant="gold")) == mended


def test_each_remedy_is_for_a_code_and_names_controls_that_exist():
    assert REMEDIES.keys() <= set(CODES)
    assert {name for one in REMEDIES.values() for name in one.controls} <= CONTROLS.keys()


def test_an_answer_keeps_the_codes_that_are_silenced_card_by_card():
    earlier = {"code": "low-contrast", "cards": ["orc"]}
    assert answered({"ignore": [earlier]}, {"ignore": ["look-alike", earlier]}) == {
        "ignore": [earlier, "look-alike"]
    }
