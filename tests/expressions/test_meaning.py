"""A cell means the same in a template, a check and a question of odds."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.diagnostics import Problem, Span
from pnp.expressions.running import evaluate, holds, interpolate
from pnp.model.card import Card
from pnp.model.values import Translated, typed
from pnp.odds.evaluate import evaluate as odds
from pnp.scope.pile import Pile, records


def deck(**columns):
    rows = (
        dict(zip(columns, map(typed, row), strict=True))
        for row in zip(*columns.values(), strict=True)
    )
    cards = [Card(f"c{n}", row, span=Span("c.csv", n)) for n, row in enumerate(rows, 2)]
    return Pile(records(cards, {}), {})


def each(text, **columns):
    return [interpolate(f"{{{{ {text} }}}}", {"card": card}) for card in deck(**columns)]


@pytest.mark.parametrize(
    ("test", "columns", "passing"),
    [
        ("card.a", {"a": ["yes", "no", "N", "-", "n/a", "FAUX", "x", "", "0"]}, "100000100"),
        ("not card.a", {"a": ["Flying", "No"]}, "01"),
        ("card.a", {"a": ["N", "S", "E", "W", "-"]}, "11110"),
        ("card.a", {"a": ["+", "-"]}, "11"),
        ("card.name", {"name": ["Yes", "No"]}, "11"),
        ("card.a is filled", {"a": ["no", "", "0"]}, "101"),
        ("card.a == true", {"a": ["Yes", "no", "TRUE", ""]}, "1010"),
        ("card.a == false", {"a": ["Yes", "no", "FALSE", ""]}, "0111"),
        ("card.a == 'Spell'", {"a": ["Spell", "spell", "Unit"]}, "110"),
        ("card.a != 'SPELL'", {"a": ["Spell", "spell", "Unit"]}, "001"),
        ("card.a is exactly('K')", {"a": ["K", "k"]}, "10"),
        ("card.a in ['spell', 'Trap']", {"a": ["Spell", "trap", "Unit"]}, "110"),
        ("card.a.startswith('dis')", {"a": ["Discard 1", "Draw"]}, "10"),
        ("'Fire' in card.a", {"a": ["Fireproof, Big", "fire", "Big. Fire 2", "", "3"]}, "01100"),
        ("'Fire' not in card.a", {"a": ["Fireproof", "Fire"]}, "10"),
        ("'W' in card.a", {"a": ["2WU", "{W}{U}", "Draw one", "R"]}, "1100"),
        ("1 in card.a", {"a": ["1, 2", "1", "10, 11"]}, "110"),
        ("card.a > 2", {"a": ["3", "", "2", "-"]}, "1000"),
        ("card.a <= 2", {"a": ["3", "", "2", "-"]}, "0010"),
        ("1 < card.a < 3.5", {"a": ["3", "", "4"]}, "100"),
        ("card.a > '5'", {"a": ["10", "2"]}, "10"),
        ("card.a > '5+'", {"a": ["10+", "2+"]}, "10"),
        ("card.a > card.b", {"a": ["3", "1", ""], "b": ["2", "2", "-1"]}, "100"),
        ("card.a is number and card.a + 1 > 2", {"a": ["3", "X", "1"]}, "100"),
        ("(card.a + 1) * 2 > 4 or card.a == 'X'", {"a": ["3", "1", ""]}, "100"),
        ("card.tags | length == 2", {"tags": ["Fast, Wild", "Up", "3"]}, "100"),
    ],
)
def test_a_condition_picks_the_same_cards_everywhere(test, columns, passing):
    pile = deck(**columns)
    assert "".join(str(int(holds(test, {"card": card}))) for card in pile) == passing
    assert pile.where(test).count == passing.count("1")
    if "'X'" not in test or "X" in columns["a"]:
        for spelt in (test, test.replace("card.", "")):
            chance = odds(f"draw(1, d, {spelt}) == 1", {}, {"d": [(card, 1) for card in pile]})
            assert chance * len(pile) == passing.count("1"), spelt


@pytest.mark.parametrize(
    ("text", "columns", "printed"),
    [
        ("card.a | round", {"a": ["2.5", "0.5", "-2.5", ""]}, ["3", "1", "-3", ""]),
        ("card.a | round(2)", {"a": ["1.005", "2.675"]}, ["1.01", "2.68"]),
        ("(card.a / 2) | round", {"a": ["5", "1"]}, ["3", "1"]),
        ("'%.0f' | format(card.a) ~ '{:.1f}'.format(card.a / 10)", {"a": ["2.5"]}, ["30.3"]),
        ("card.a | default('Melee')", {"a": ["", "0", "no"]}, ["Melee", "0", "no"]),
        ("card.a * 2", {"a": ["", "-", "★", "{coin}"]}, ["", "-", "★★", "{coin}{coin}"]),
        ("card.a + card.b", {"a": ["", "", "2"], "b": ["", "1", ""]}, ["", "1", "2"]),
        ("'*' * card.a", {"a": ["3", ""]}, ["***", ""]),
        ("card.name + '!'", {"name": ["Orc"]}, ["Orc!"]),
        ("min(card.a, 10)", {"a": ["", "12"]}, ["", "10"]),
        ("card.a | int(0)", {"a": ["X", "2.7"]}, ["0", "2"]),
        ("range(card.a) | length", {"a": ["", "2"]}, ["0", "2"]),
        ("card.a | join('/')", {"a": ["Fast, Wild", "BIG", ""]}, ["Fast/Wild", "BIG", ""]),
        ("card.cost | join('/')", {"cost": ["2WU"]}, ["2/W/U"]),
        ("card.tags[0] ~ card.tags | last", {"tags": ["Fast, Wild", "Up"]}, ["FastWild", "UpUp"]),
        ("card.kind | first", {"kind": ["Fast, Wild", "Up"]}, ["Fast", "Up"]),
        ("card.kind | first", {"kind": ["Fast", "Up"]}, ["F", "U"]),
        ("card.tags | map('upper')", {"tags": ["a; b"]}, ["A, B"]),
        ("card.name[0] ~ card.name | length", {"name": ["Ann, Bold"]}, ["A9"]),
        ("{'Fire': 1}[card.a] ~ {'fire': 2}.get(card.a)", {"a": ["FIRE"]}, ["12"]),
        ("{'Uncommon': 1}.get(card.a, 0)", {"a": ["Common"]}, ["0"]),
    ],
)
def test_what_prints(text, columns, printed):
    assert each(text, **columns) == printed


@pytest.mark.parametrize("word", ["X", "1,5", "1/2", "10%", "d6"])
@pytest.mark.parametrize(
    "text",
    [
        "card.a * 2", "card.a + card.a", "1 - card.a", "-card.a", "card.a % 2", "card.a | int",
        "card.a | float", "card.a | round", "card.a > 1", "'*' * card.a", "max(card.a, 1)",
        "[card.a] | sum", "range(card.a)", "'%d' % card.a", "card.a is even", "pile.sum('a')",
    ],
)  # fmt: skip
def test_counting_with_a_word_is_an_error_at_its_cell(text, word):
    pile = deck(a=["1", word])
    with pytest.raises(Problem, match=f'"{word}" is not a number') as caught:
        evaluate(text, {"card": pile[1], "pile": pile})
    assert caught.value.span == Span("c.csv", 3)


@pytest.mark.parametrize("text", ["{'Watr': 1}.get(card.a)", "card.a == 'Watr'"])
def test_a_misspelt_word_is_no_silent_miss(text):
    with pytest.raises(Problem) as caught:
        each(text, a=["Fire", "Water"])
    assert caught.value.hint.startswith('Did you mean "Water"?')


def test_a_pile_takes_words_and_blanks_as_a_condition_does():
    pile = deck(type=["Spell", "spell", "Unit"], cost=["3", "", "1"], tags=["A, B", "B", ""])
    assert pile.counts("type") == {"Spell": 2, "Unit": 1}
    assert (pile.where(type="SPELL").count, pile.where(tags="b").count) == (2, 2)
    assert evaluate("p | sort(attribute='cost') | map(attribute='cost') | list", {"p": pile}) == [
        1,
        3,
        "",
    ]
    assert evaluate("p | min(attribute='cost')", {"p": pile}) is pile[2]
    assert evaluate("p | sum(attribute='cost')", {"p": pile}) == 4


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("card.type | upper", "FEU"),
        ("card.type == 'fire' and card.type.lower() == 'fire' and card.type == 'Feu'", "True"),
        ("{'fire': 'red'}[card.type | lower] ~ {'Fire!': 1}[card.type ~ '!']", "red1"),
        ("'Hot' in card.tags and card.tags[1] == 'Big'", "True"),
        ("card.tags | join('/')", "Chaud/Grand"),
    ],
)
def test_a_translation_prints_and_its_original_is_compared(text, printed):
    columns = {
        "type": [Translated.of("Feu", "Fire")],
        "tags": [Translated.of("Chaud, Grand", "Hot, Big")],
    }
    assert each(text, **columns) == [printed]


VALUES = st.sampled_from(
    ["card.a", "card.b", "card.c", "card", "2", "0", "1.5", "'x'", "[1, 'a']", "[]", "none", "max"]
)
SHAPES = st.sampled_from(
    [f"# {sign} #" for sign in ["+", "-", "*", "/", "//", "%", "**", "<", "==", "in", "~"]]
    + [f"# | {name}" for name in ("length", "first", "sum", "sort", "join", "round", "int")]
    + [f"# | {name}" for name in ("upper", "items", "list")]
    + [f"# | {name}(#)" for name in ("round", "batch", "truncate", "map", "selectattr")]
    + [f"# | {name}(#)" for name in ("format", "mix", "join")]
    + ["#(#)", "#[#]", "#[#:]", "#.split(#)", "sqrt(#)", "range(#, #)", "# is odd", "ring(#, #)"]
    + ["# +", "(#", "# #", "'#", "# | nope", "#.__class__", "sqrt()", "# | round(nope=#)"]
)
PYTHON = re.compile(
    r"'(str|int|float|list|dict|Record|Cell)'|NoneType|object|operand|<\w|lambda|token|argument|"
    r"Error|iterable|sequence|callable|attribute"
)


@given(st.lists(st.tuples(SHAPES, VALUES, VALUES), min_size=8, max_size=8))
def test_no_message_holds_the_words_of_python(drawn):
    (card,) = deck(a=["X"], b=[""], c=["3"])
    for shape, first, second in drawn:
        text = shape.replace("#", first, 1).replace("#", second)
        try:
            interpolate(f"{{{{ {text} }}}}", {"card": card})
        except Problem as problem:
            assert not PYTHON.search(problem.message), (text, problem.message)


@pytest.mark.parametrize(
    ("text", "value", "printed"),
    [
        ("card.a | round(2, 'ceil')", "1.1", "1.1"),
        ("(card.a * 3) | round(1, 'ceil')", "0.1", "0.3"),
        ("card.a | round(2, 'floor')", "0.29", "0.29"),
        ("(card.a / 2) | round(0, 'floor')", "-3", "-2"),
        ("card.a * -1.5", "0", "0"),
    ],
)
def test_what_is_worked_out_prints_as_by_hand(text, value, printed):
    assert each(text, a=[value]) == [printed]


def test_a_name_may_have_vowel_signs():
    assert evaluate("मूल्य + 1", {"मूल्य": 2}) == 3
