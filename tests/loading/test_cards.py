import itertools
import pickle

import pytest


def deck(fields, cards):
    return {"game.yaml": f"decks: {{d: {{cards: c.tsv, fields: {fields}}}}}", "c.tsv": cards}


def test_values_print_as_typed_and_compute(load):
    values = ["3", "", "0", "+1", "007", "1/2", "No", "1.10"]
    cards = load({"c.csv": "name,a\n" + "".join(f"01,{value}\n" for value in values)}).cards
    assert [str(card.fields["a"]) for card in cards] == values
    assert cards[3].fields["a"] + cards[4].fields["a"] == 8
    assert type(cards[0].fields["name"]) is str


def test_quantities(load):
    assert load({"c.csv": "id,name\n174430,A"}).rows == [(1, {"id": "174430", "name": "A"})]
    loaded = load({"c.csv": "name,Qty\na,\nb,0\nc,-1\nd,2.5\ne,two\nf,1000000\ng,1.000"})
    assert [card.copies for card in loaded.cards[:2]] == [1, 0]
    assert loaded.codes == [("bad-quantity", line) for line in range(4, 9)]
    assert load({"c.csv": "name,qty,Count\na,1,2"}).codes == [("bad-quantity", 1)]
    assert load({"c.yaml": "- {name: a, qty: 1}\n- {name: b, copies: 2}"}).codes == [
        ("bad-quantity", 2)
    ]


@pytest.mark.parametrize(
    ("rule", "text", "value"),
    [
        ("number", "1,5", 1.5),
        ("number", "0,125", 0.125),
        ("number", "1.234", 1.234),
        ("number", "1.234,5", 1234.5),
        ("number", "1,234.5", 1234.5),
        ("integer", "1 234", 1234),
        ("integer", "3.0", 3),
        ("integer", "1.000", "1.000"),
        ("integer", "2.5", "2.5"),
        ("integer", "TRUE", "TRUE"),
        ("boolean", "X", 1),
        ("boolean", "No", 0),
        ("boolean", "maybe", "maybe"),
        ("text", "12", "12"),
    ],
)
def test_a_declared_type_converts_and_keeps_the_text(load, rule, text, value):
    loaded = load(deck(f"{{HP: {rule}}}", f"name\thp\nOrc\t{text}"))
    field = loaded.cards[0].fields["HP"]
    assert (field, isinstance(field, str), str(field)) == (value, isinstance(value, str), text)
    assert not loaded.problems


def test_an_ambiguous_comma_is_reported(load):
    [found] = load(deck("{hp: number}", "name\thp\nOrc\t1,234")).problems
    assert (found.code, found.span.cell, found.card) == ("invalid-field", "B2", "orc")


@pytest.mark.parametrize(
    ("text", "items"), [("1, 2", [1, 2]), ("1,5; 2", [1.5, 2]), ('"1\n2"', [1, 2])]
)
def test_a_declared_list_is_split(load, text, items):
    loaded = load(deck("{a: {items: number}}", f"name\ta\nOrc\t{text}"))
    assert loaded.cards[0].fields["a"] == items


def test_every_card_has_every_field(load):
    game = """
        decks:
          d:
            fields: {z: {required: false}, parts: {items: {fields: {n: integer, t: text}}}}
            cards:
              - {name: A, parts: [{t: 1}]}
              - {b: {1: x, 01: y}, name: B}
    """
    first, second = load({"game.yaml": game}).cards
    assert list(first.fields) == list(second.fields) == ["name", "parts", "b", "z"]
    assert first.fields["parts"] == [{"t": "1", "n": ""}]
    assert second.fields["b"] == {1: "x", "01": "y"}
    assert first.span_of("parts", 0, "t").line == 6


def test_a_lone_misspelt_key_is_reported(load):
    cards = "- {name: A, cost: 1}\n- {name: B, cost: 1}\n"
    cards += "- {name: C, cots: 1}\n- {name: D, cost2: 1, copeis: 2}"
    hints = [(found.span.line, found.hint) for found in load({"c.yaml": cards}).problems]
    assert hints == [(3, 'Did you mean "cost"?'), (4, 'Did you mean "copies"?')]


def test_ids_do_not_depend_on_order(load):
    rows = [",Orc,1,1", ",orc,1,1", ",Orc,1,2", ",,5,1", "elf,Imp,1,1"]
    seen = set()
    for order in itertools.islice(itertools.permutations(rows), 0, None, 7):
        loaded = load({"c.csv": "\n".join(["id,name,hp,qty", ",Elf,1,1", ",Big Rat,1,1", *order])})
        assert not loaded.problems
        assert loaded.cards[1].id == "big-rat"
        assert len({card.id for card in loaded.cards}) == 7
        seen.add(frozenset(zip(order, (card.id for card in loaded.cards[2:]), strict=True)))
    assert len(seen) == 1


def test_an_id_given_twice_is_an_error(load):
    loaded = load({"game.yaml": "decks: {d: {cards: c.csv}}", "c.csv": "ID,name\n1,A\n1,B"})
    assert loaded.codes == [("duplicate-id", 3)]
    assert [card.id for card in loaded.cards] == ["1", "b"]


def test_cards_can_be_sent_to_another_process(load):
    [card] = pickle.loads(pickle.dumps(load({"c.csv": "name,Cost\nA,+1"}).cards))
    assert (str(card.fields["cost"]), card.span_of("cost").cell) == ("+1", "B2")
    assert list(card.spans) == [("name",), ("cost",)]


def test_json_keeps_text_and_lines(load):
    text = '{"cards": [\n{"name": "\\ud83d\\ude00", "a": 1.10,\n"b": null, "qty": -1}]}'
    loaded = load({"c.json": text})
    assert loaded.rows == [(1, {"name": "😀", "a": "1.10", "b": ""})]
    assert loaded.codes == [("bad-quantity", 3)]
    assert load({"c.json": '[\n{"a": 1,\n"a": 2}]'}).codes == [("duplicate-key", 3)]
    assert load({"c.json": '[\n{"a": 1,}]'}).codes == [("syntax", 2)]
    assert load({"c.json": "[" * 100_000}).codes == [("limit-exceeded", None)]
