import pytest


def deck(rule, *values):
    cards = "".join(f"      - {{name: C{n}, x: {value}}}\n" for n, value in enumerate(values))
    return f"decks:\n  d:\n    fields: {{x: {rule}}}\n    cards:\n{cards}"


SECTIONS = "{min: 2, items: {fields: {color: {one_of: [white, black]}}}}"
WHITE = "[{color: white}, {color: black}]"


@pytest.mark.parametrize(
    ("rule", "good", "bad", "code", "words"),
    [
        ("integer", "+3", "two", "invalid-field", '"two" is not a whole number'),
        ("integer", "0", "2.5", "invalid-field", "not a whole number"),
        ("number", "2.5", "x", "invalid-field", "not a number"),
        ("boolean", "no", "maybe", "invalid-field", "not true or false"),
        ("text", "7", "{coin: 1}", "invalid-field", "a record is not text"),
        ("record", "{a: 1}", "word", "invalid-field", "not a record"),
        ("text", "0", '""', "missing-field", "required"),
        ("{min: 0, max: 12}", "12", "13", "invalid-field", "13 is above the maximum of 12"),
        ("{min: 0}", "0", "-1", "invalid-field", "-1 is below the minimum of 0"),
        ("{max: 12}", "1", "ten", "invalid-field", "not a number"),
        ("{type: text, max: 3}", "abc", "abcd", "invalid-field", "4 characters"),
        ("{one_of: [Miracle, 2]}", "+2", "Miracel", "invalid-field", 'Did you mean "Miracle"?'),
        ("{pattern: '[A-Z]\\d'}", "A1", "A12", "invalid-field", "does not match"),
        ("{unique: true}", "Orc", "orc", "duplicate-value", 'also on "C0"'),
        ("{refers_to: d}", "c1", "C00", "unknown-reference", 'Did you mean "C0"?'),
        ("{type: list, refers_to: d}", "[C0, C1]", "'C0, Z'", "unknown-reference", '"Z"'),
        ("file", "game.yaml", "gam.yaml", "missing-file", 'Did you mean "game.yaml"?'),
        (SECTIONS, WHITE, "[{color: white}]", "invalid-field", "1 item"),
        (SECTIONS, WHITE, "[{color: white}, {color: red}]", "invalid-field", "x[1].color"),
        (SECTIONS, WHITE, "[{color: white}, {tone: red}]", "missing-field", "x[1].color"),
    ],
)
def test_only_the_wrong_value_is_reported(check_data, rule, good, bad, code, words):
    (found,) = check_data(deck(rule, good, bad))
    assert (found["code"], found["line"], found["component"], found["card"]) == (code, 6, "d", "c1")
    assert words in found["message"] + found["hint"]


def test_a_field_that_no_card_has_is_reported_once(check_data):
    (found,) = check_data(deck("text", '""', '""', '""'))
    assert (found["code"], found["line"]) == ("missing-field", 3)


@pytest.mark.parametrize("pattern", [r"(a|aa| )+", r"(a+ ?)+\1z"])
def test_a_runaway_pattern_is_stopped_and_its_value_named(check_data, monkeypatch, pattern):
    monkeypatch.setattr("pnp.limits.PATTERN_SECONDS", 0.3)
    (found,) = check_data(deck(f"{{pattern: '{pattern}'}}", "aaaaaa " * 40 + "a!"))
    assert (found["code"], found["line"]) == ("invalid-value", 3)
    assert '"aaaaaa aaaaaa' in found["message"]


def test_a_pattern_that_could_run_away_still_judges_short_values(check_data):
    (found,) = check_data(deck(r"{pattern: '(\w+ ?)+'}", "Épée 狼", "Orc!"))
    assert (found["code"], found["card"]) == ("invalid-field", "c1")


def test_an_unknown_deck_to_refer_to_is_reported_once(check_data):
    (found,) = check_data(deck("{refers_to: foes}", "a", "b"))
    assert (found["code"], found["line"]) == ("unknown-reference", 3)


def test_a_draft_is_not_judged_but_cannot_be_referred_to(check_data):
    (found,) = check_data("""
        decks:
          d:
            fields: {foe: {refers_to: d}}
            cards: [{name: A, foe: B}, {name: B, copies: 0, text: "{nothing}"}]
    """)
    assert '"B" is left out' in found["message"]


@pytest.mark.parametrize(
    ("files", "code"),
    [({}, "missing-file"), ({"god.csv": "name,qty\nA,two\n"}, "bad-quantity")],
)
def test_a_deck_that_did_not_load_has_no_consequences(check, files, code):
    settings = """
        decks:
          god-powers: {cards: god.csv, count: 18, front: plain}
          other: {cards: [{name: A, x: Fire}], fields: {x: {refers_to: god-powers}}, front: plain}
        lists: {mine: {from: god-powers, cards: {Fire: 1}}}
        checks:
          - {name: a, assert: decks.god_powers.count == 18}
          - {name: b, assert: lists.mine.count == 1}
    """
    assert [found["code"] for found in check(settings, files)] == [code]


def test_a_value_of_the_wrong_type_does_not_also_break_a_check(check_data):
    rule = 'checks: [{name: sum, assert: decks.d.sum("x") == 3}]\n'
    assert [found["code"] for found in check_data(deck("integer", 1, "two") + rule)] == [
        "invalid-field"
    ]
