import re

import pytest

import pnp
from pnp import resources
from pnp.designs.bundled import USED_FIELDS

SLIP = "name,top_text,bottom_txt,bottom_cost\nOrc,Hits,Runs,2"


def findings(source):
    return [one for one in pnp.check(source) if one.code == "unprinted-field"]


def test_a_slip_gets_a_suggestion_and_the_note_does_not_call_it_read(write_game, run_pnp):
    folder = write_game("", {"c.csv": SLIP})
    said = run_pnp("check", folder / "c.csv", "--front", "two-ended", "--data-only").output
    assert 'not printed: columns "bottom_txt", "bottom_cost"' in said
    assert said.count("Did you mean") == 1 and 'Did you mean "bottom_text"?' in said
    assert 'error[unprinted-field]: the template "two-ended" does not print bottom_cost' in said


@pytest.mark.parametrize(
    ("settings", "severities"),
    [
        ("", ["error", "error"]),
        ("private: bottom_cost", ["error"]),
        ("fields: {bottom_cost: integer}, skip: bottom_txt", []),
        ("back: mine.yaml", ["error"]),
    ],
)
def test_a_game_may_keep_fields_off_its_cards(write_game, settings, severities):
    deck = f"decks: {{d: {{cards: c.csv, front: two-ended, {settings}}}}}"
    folder = write_game(deck, {"c.csv": SLIP, "mine.yaml": "boxes: []"})
    assert [one.severity for one in findings(folder)] == severities


@pytest.mark.parametrize(
    ("more", "lost"),
    [
        ("}}", ["does not print effect, attack"]),
        ("private: attack}}", ["does not print effect"]),
        ("back: b.yaml}}", ["does not print attack"]),
        ("back: b.yaml}}\nchecks: [{name: a, each: d, assert: card.attack > 0}]", []),
        ("}, full: {cards: c.csv, front: modern}}", []),
    ],
)
def test_rules_and_stats_that_a_games_own_template_forgets(write_game, more, lost):
    files = {
        "c.csv": "name,effect,attack,rarity\nOrc,Hits,2,Rare",
        "f.yaml": "boxes: [{text: '{{ card.name }}', inset: 9}]",
        "b.yaml": "boxes: [{text: '{{ card.effect }}', inset: 9}]",
    }
    folder = write_game("decks: {d: {cards: c.csv, front: f.yaml, " + more, files)
    assert [one.message.split('" ')[1] for one in findings(folder)] == lost


@pytest.mark.parametrize("part", ["dice: {luck: {faces: d6}}", "boxes: {tuck: {}}"])
def test_the_names_in_a_bundled_die_or_box_excuse_no_forgotten_rule(write_game, part):
    files = {
        "c.csv": "name,text,cost\nOrc,Hits,2",
        "f.yaml": "boxes: [{text: '{{ card.name }}', inset: 9}]",
    }
    [found] = findings(write_game("decks: {d: {cards: c.csv, front: f.yaml}}\n" + part, files))
    assert found.message.endswith("does not print text, cost")


def test_a_slip_inside_a_list_is_found(write_game):
    card = "{name: Aid, entries: [{term: Move, txt: Go.}]}"
    [found] = findings(write_game(f"decks: {{d: {{front: reference, cards: [{card}]}}}}"))
    assert found.hint == 'Did you mean "entries.text"?'


def test_the_table_has_each_bundled_template_and_each_field_that_it_asks_for():
    templates = resources.bundled_templates()
    assert templates.keys() - USED_FIELDS.keys() == {
        "classic",
        "flashcard",
        "tile",
        "box",
        "die",
        *resources.look_names(),
    }
    for name, fields in USED_FIELDS.items():
        source = (resources.TEMPLATES / templates[name]).read_text("utf-8")
        asked = re.findall(r"\b(?:card|entry|section|stat)\.get\((?:\w+ ~ )?'_?(\w+)'", source)
        asked += re.findall(r"\bcard\.(?!get\b)(\w+)", source)
        if name == "dial":  # its wheel is given these as `dial`
            asked += ["values", "min", "max"]
        words = {field.rpartition(".")[2] for field in fields}
        words |= {field.partition(".")[0] for field in fields}
        assert all(any(word.endswith(one) for word in words) for one in asked), name
        assert all(any(word.endswith(one) for one in asked) for word in words), name


@pytest.mark.parametrize(
    ("template", "table", "lost"),
    [
        ("{{ card.text if card.kind == 'a' }}", "kind,text\nA,a,Hit\nB,b,Run\nC,b,-", ["b"]),
        ("{{ '*' * ('wood' in card.cost) }}", "cost\nA,wood\nB,3 stone\nC,free", ["b"]),
        ("{{ card['t' ~ 1] }}", "t1,t2\nA,Sea,Wave\nB,Cat,", ["a"]),
        ("{{ card.hp if card.hp > 1 }}", "hp\nA,1\nB,2", []),
    ],
)
def test_a_cell_that_leaves_no_trace_on_its_card(write_game, template, table, lost):
    files = {
        "c.csv": f"name,{table}",
        "t.html": f"<p style='margin:9mm'>{{{{ card.name }}}} {template}",
    }
    folder = write_game("decks: {d: {cards: c.csv, front: t.html}}", files)
    assert [one.card for one in findings(folder)] == lost
