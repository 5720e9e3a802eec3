import pytest

import pnp

FILES = {
    "cards.yaml": (
        "- name: Élan 😀\n  text: |\n    two\n    lines\n\n- {name: 'B', text: [x, y]}  # c\n",
        ["Élan 😀", "|\n    two\n    lines", "'B'", "[x, y]"],
    ),
    "cards.json": (
        '[{"name": "Élan 😀", "text":\n "a\\nb"},\n{"name": 12, "text": ["x", "y"]}]',
        ['"Élan 😀"', '"a\\nb"', "12", '["x", "y"]'],
    ),
    "cards.csv": (
        'name,text\nÉlan 😀,"two\nlines, ""quoted"""\n\n"B",x\n',
        ["Élan 😀", '"two\nlines, ""quoted"""', '"B"', "x"],
    ),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(("ending", "mark"), [("\n", ""), ("\r\n", "\ufeff"), ("\r", "")])
def test_a_span_has_the_exact_range_of_its_value(write_game, name, ending, mark):
    text, values = FILES[name]
    text = text.replace("\n", ending)
    game = pnp.load(write_game(f"decks: {{d: {{cards: {name}}}}}", {name: (mark + text).encode()}))
    spans = [card.span_of(key) for card in game.decks["d"].cards for key in ("name", "text")]
    assert [text[s.start : s.end] for s in spans] == [v.replace("\n", ending) for v in values]


def test_the_quoted_line_is_right_after_a_cell_of_several_lines(write_game, run_pnp):
    cards = 'name,text\nA,"one\ntwo\nthree"\nB,{nosuchicon}\nC,x\nD,y\n'
    folder = write_game("decks: {d: {cards: c.csv, front: plain}}", {"c.csv": cards})
    assert "5 | B,{nosuchicon}" in run_pnp("check", folder).output
