"""Curled quotation marks, and amounts that stay with their words."""

import json

import pytest

from pnp.pipeline.run import Run
from pnp.text.polish import curled


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("a rival's hand, the players' decks", "a rival’s hand, the players’ decks"),
        ("\"Don't say 'run'.\" he said", "“Don’t say ‘run’.” he said"),
        ("'Tis the '90s: get 'em", "’Tis the ’90s: get ’em"),
        ("Player 1's turn", "Player 1’s turn"),
        ('Say "7" or "8".', "Say “7” or “8”."),
        ('"Move 6" at once!"', '“Move 6" at once!”'),
        ("Say '7' or '10 coins', rock 'n' roll", "Say ‘7’ or ‘10 coins’, rock ’n’ roll"),
        ("Team A's 'go!'", "Team A’s ‘go!’"),
        *((same, same) for same in ("5' 2\" or 1½' tall", "R U R' U'", "f'(x)", "print('a')")),
        *((same, same) for same in ('x = "a"', "['a', 'b']", 'Type `say "a"`')),
        *((same, same) for same in ('Move 6" or 12".', "5'10\" tall, 30' away", "6'' by 2D6\"")),
    ],
)
def test_marks_are_curled_but_not_those_of_feet_and_inches(typed, printed):
    assert curled(typed, "en-GB") == printed


def test_other_languages_keep_their_quotation_marks():
    assert curled('"L\'eau"', "fr") == '"L’eau"'


def lines_of(write_game, front, text):
    game = {
        "keywords": {"Hunter's Mark": "Aim."},
        "decks": {"a": {"front": front, "cards": [{"name": "Ox", "text": text}]}},
    }
    layout = "boxes: [{text: '{{ card.text }}', inset: 5, width: 22, size: 9, polish: %s}]"
    files = {"own.yaml": layout % "false", "polished.yaml": layout % "true"}
    run = Run(write_game(json.dumps(game), files, front[:3]))
    *_, block = run.artworks[run.pieces[0].front].measurements.blocks
    lines = {}
    for one in block.runs:
        line = round(one.quad[3][1] / 2)
        lines[line] = lines.get(line, "") + one.text
    return block.text, [*lines.values()]


def test_a_look_curls_what_it_prints_and_not_what_keywords_and_checks_read(write_game):
    read, lines = lines_of(write_game, "fantasy", "Hunter's Mark")
    assert read == "Hunter's Mark (Aim.)"
    assert "Hunter’s Mark" in "".join(lines)
    assert "Hunter's Mark" in "".join(lines_of(write_game, "own.yaml", "Hunter's Mark")[1])


def test_a_short_word_is_not_broken_at_its_hyphen(write_game):
    text = "Turn one face-down"
    assert lines_of(write_game, "own.yaml", text)[1] == ["Turn one face-", "down"]
    assert lines_of(write_game, "polished.yaml", text)[1] == ["Turn one", "face-down"]


@pytest.mark.parametrize("amount", ["+1", "12"])
def test_an_amount_stays_with_its_word(write_game, amount):
    text = f"Allies have {amount} Wits"
    assert lines_of(write_game, "own.yaml", text)[1] == [f"Allies have {amount}", "Wits"]
    assert lines_of(write_game, "polished.yaml", text)[1] == ["Allies have", f"{amount} Wits"]
