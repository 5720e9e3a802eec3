"""The words that pnp puts on a box or in a rulebook are in the game's language, or reported."""

import re

import pytest

import pnp
from pnp import resources
from pnp.components.box_backs import _CONTENTS_WORDS
from pnp.model.strings import Strings, our_words
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run
from pnp.rulebook.words import _DEFAULTS

GAME = """
players: 2-4
translations: [fr, pl]
decks: {owls: {cards: [{name: A, copies: 30}]}}
boxes: {tuck: {}}
"""


def on_the_box(folder, lang=None):
    run = Run(folder, Options(lang=lang, only=("tuck",)))
    blocks = (block for one in run.artworks.values() for block in one.measurements.blocks)
    return set(re.findall(r"\w+", " ".join(block.text for block in blocks).lower()))


def test_a_box_speaks_each_language_in_turn(write_game):
    folder = write_game(GAME)
    assert {"players", "cards"} <= on_the_box(folder)
    french = on_the_box(folder, "fr")
    assert {"joueurs", "cartes"} <= french and not {"players", "cards", "contents"} & french


def test_a_game_that_was_written_in_another_language_keeps_its_own_words(write_game):
    words = on_the_box(write_game(f"{GAME}language: de-AT\nstrings: {{players: Eulen}}"))
    assert {"eulen", "karten"} <= words and not {"players", "personen"} & words


def test_a_language_that_pnp_lacks_is_told_which_strings_to_add(write_game):
    [found] = pnp.check(write_game(GAME), lang="pl")
    assert (found.severity, found.code) == ("warning", "missing-translation")
    assert '"players"' in found.message
    entries = re.search(r"`(.*)`", found.hint)[1].replace("…", "gra")
    assert not pnp.check(write_game(GAME + entries))


def test_a_rulebook_is_translated_and_reports_the_designers_words(write_game):
    settings = """
    rulebook: r.md
    rulebook@fr: r.md
    supplies: {d6: 2, pencil: 1}
    decks: {owls: {cards: [{name: A}], title: Owls}}
    """
    run = Run(folder := write_game(settings, {"r.md": "{{ components() }}"}), Options(lang="fr"))
    assert "Prévoyez aussi" in run.edition.html().decode()
    assert {one.message for one in pnp.check(folder, lang="fr")} == {
        'the title of "owls" has no translation into fr',
        'no translation into fr is known for "pencil"',
    }


@pytest.mark.parametrize(
    ("key", "said"), [("contents", "Contenu"), ("rulebook_contents", "Sommaire")]
)
def test_one_english_word_may_have_two_senses(key, said):
    assert Strings({}, "fr", {}).get(key, "Contents") == said


def test_every_word_of_ours_has_all_its_translations():
    english = {*_DEFAULTS.values(), *(word for pair in _CONTENTS_WORDS.values() for word in pair)}
    for file in resources.TEMPLATES.rglob("*.yaml"):
        for default in re.findall(r"strings\.get\('\w+', ([^)]*)\)", file.read_text("utf-8")):
            english.update(re.findall(r"(?:^|else )'([^']+)'", default))
    assert english <= our_words().keys()
    assert all(all(row.values()) and None not in row for row in our_words().values())
