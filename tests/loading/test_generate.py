import pytest

PLAYING = """
decks:
  playing:
    generate:
      suit: [hearts, diamonds, clubs, spades]
      rank: [A, 2..10, J, Q, K]
      name: "{{ rank }} of {{ suit }}"
    cards: [{name: Joker, copies: 2}]
"""


@pytest.fixture
def rule(load):
    def rule(*lines, more="", **options):
        body = "".join(f"      {line}\n" for line in lines)
        return load({"game.yaml": f"decks:\n  d:\n    generate:\n{body}{more}"}, **options)

    return rule


def ids(loaded):
    assert loaded.problems == []
    return [card.id for card in loaded.cards]


def test_52_cards_and_two_jokers(load):
    loaded = load({"game.yaml": PLAYING})
    assert ids(loaded)[:2] + ids(loaded)[-2:] == ["hearts-a", "hearts-2", "spades-k", "joker"]
    assert sum(card.copies for card in loaded.cards) == 54
    assert loaded.rows[9] == (1, {"suit": "hearts", "rank": "10", "name": "10 of hearts"})
    assert loaded.rows[-1] == (2, {"suit": "", "rank": "", "name": "Joker"})
    assert loaded.cards[9].fields["rank"] + 1 == 11


def test_listed_cards_come_first_if_they_are_written_first(load):
    loaded = load({"game.yaml": "decks: {d: {cards: [{name: X}], generate: {n: 1..2}}}"})
    assert ids(loaded) == ["x", "1", "2"]


def test_28_dominoes_and_81_cards(rule):
    dominoes = rule("low, high: {from: 0..6, repeats: true}")
    assert ids(dominoes) == [f"{a}-{b}" for a in range(7) for b in range(a, 7)]
    cards = rule("count: 1..3", "color: [r, g, b]", "fill: [a, b, c]", "shape: [x, y, z]")
    assert len(set(ids(cards))) == sum(card.copies for card in cards.cards) == 81


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("", "1-2 1-3 2-3"),
        (", ordered: true", "1-2 1-3 2-1 2-3 3-1 3-2"),
        (", ordered: true, repeats: true", "1-1 1-2 1-3 2-1 2-2 2-3 3-1 3-2 3-3"),
    ],
)
def test_choices(rule, options, expected):
    assert ids(rule(f"a, b: {{from: 1..3{options}}}")) == expected.split()


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("3..1", "3 2 1"),
        ("0..25 step 10", "0 10 20"),
        ("08..10", "08 09 10"),
        ("-1..+1", "-1 0 +1"),
        ("A … C", "A B C"),
        ("[♥, ♠, 1.5, '1,5']", "♥ ♠ 1.5 1,5"),
    ],
)
def test_ranges(rule, written, values):
    loaded = rule(f"n: {written}")
    assert [fields["n"] for _, fields in loaded.rows] == values.split()
    assert len(set(ids(loaded))) == len(values.split())


def test_filter_copies_and_computed_fields(rule):
    loaded = rule(
        "n: [0, 1, 1, 2, 3]",
        "where: n != 0",
        "share: '{{ 6 // n }}'",
        "double: '{{ card.share * 2 }}'",
        "copies: '{{ 3 if n < 3 else 1 }}'",
    )
    assert [(copies, fields["double"]) for copies, fields in loaded.rows] == [
        (6, "12"),
        (3, "6"),
        (1, "4"),
    ]


def test_ids_outlast_a_new_value_and_a_new_name(rule):
    before = ids(rule("s: [a, b]", "n: 1..2", "name: x {{ s }}"))
    assert set(before) < set(ids(rule("s: [c, b, a]", "n: 0..2", "name: y {{ n }}")))


def test_a_translation_has_the_same_cards(rule):
    lines = (
        "suit: tables.suits",
        "where: suit != 'Clubs'",
        "name: '{{ suit }}'",
        "name@fr: 'As de {{ tables.suits.row(suit).suit }}'",
    )
    more = "tables: {suits: [{suit: Hearts, suit@fr: Cœur}, {suit: Clubs, suit@fr: Trèfle}]}"
    for lang, name in ((None, "Hearts"), ("fr", "As de Cœur")):
        loaded = rule(*lines, more=more, lang=lang)
        assert (ids(loaded), loaded.cards[0].name) == (["hearts"], name)


def test_several_rules_and_tokens(load):
    loaded = load({"game.yaml": "tokens: {t: {generate: [{value: 1..2}, {icon: [skull]}]}}"})
    assert ids(loaded) == ["1", "2", "skull"]


@pytest.mark.parametrize(
    ("second", "code", "words"),
    [
        ("name: '{{ rnak }}'", "unknown-name", "for rank = 1"),
        ("x: '{{ 1 / (rank - 2) }}'", "expression-error", "for rank = 2"),
        ("where: rank > 9", "no-cards", "makes no cards"),
        ("copies: many", "bad-quantity", '"many"'),
        ("copies: [1, 2]", "invalid-value", "several values"),
        ("x: []", "no-cards", "empty"),
        ("x: 1..Z", "invalid-value", "not a range"),
        ("x: 1-13", "invalid-value", "every card gets"),
        ("x: [{a: 1}]", "invalid-value", "single values"),
        ("x: tables.none", "unknown-name", "no table"),
        ("a, b: {from: 1..3, repeat: true}", "unknown-key", '"repeat"'),
        ("a, rank: 1..3", "duplicate-key", "twice"),
        ("x: 1..999999999", "limit-exceeded", "999,999,999"),
    ],
)
def test_errors_point_at_the_rule(rule, second, code, words):
    loaded = rule("rank: 1..3", second)
    assert loaded.codes == [(code, 5)]
    assert words in loaded.problems[0].message


def test_a_vast_product_is_refused_before_it_is_made(rule):
    assert rule("a: 1..9999", "b, c, d: 1..9999").codes[0][0] == "limit-exceeded"


def test_a_card_that_is_both_made_and_listed(rule):
    assert rule("s: [orc]", more="    cards: [{name: Orc}]").codes[0][0] == "duplicate-id"


@pytest.mark.parametrize("key", ["qty", "Copies", "Quantity"])
def test_copies_may_have_a_card_files_heading(rule, key):
    assert rule("rank: [A]", f"{key}: 2").rows == [(2, {"rank": "A"})]


@pytest.mark.parametrize(
    ("second", "hint"),
    [
        ("filter: rank > 1", "`where`"),
        ("points: rank * 2", '"{{ rank * 2 }}"'),
        ("x: 0.5..2.5", "whole numbers"),
        ("x: 1..9 by 2", "step"),
        ("x: [A, 2-10, J]", "1..13"),
        ("count: 2", "`copies`"),
        ("where: rank = 1", "=="),
    ],
)
def test_a_slip_that_would_make_other_cards_is_reported(rule, second, hint):
    (found,) = rule("rank: 1..3", second).problems
    assert (found.span.line, hint in found.hint) == (5, True)


@pytest.mark.parametrize(
    "second", ["x: '1-13'", "x: [1-2, 3, 4-6]", "x: [A, '2-10']", "text: Gain rank - or not..."]
)
def test_values_that_are_meant_get_no_warning(rule, second):
    assert rule("rank: 1..3", second).problems == []


def test_a_rule_fills_the_fields_of_the_listed_cards_however_it_spells_them(load):
    rule = "{Suit: [hearts], text: Win, text@fr: Gagne}"
    settings = f"decks: {{d: {{cards: c.csv, generate: {rule}}}}}"
    loaded = load({"game.yaml": settings, "c.csv": "Name,Suit,Effect\nJoker,none,Lose"}, lang="fr")
    assert loaded.rows[1] == (1, {"name": "", "suit": "hearts", "effect": "Gagne"})


def test_a_rule_reads_its_values_as_a_template_reads_cells(load):
    rule = "decks: {d: {generate: {rank: [2, J], foil: [yes, no], where: foil, %s}}}"
    assert [card.fields["foil"] for card in load({"game.yaml": rule % ""}).cards] == ["yes"] * 2
    [found] = load({"game.yaml": rule % 'points: "{{ rank * 2 }}"'}).problems
    assert '"J" is not a number' in found.message
