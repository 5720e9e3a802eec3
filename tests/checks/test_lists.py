import pytest

GAME = """\
decks:
  pool:
    cards:
      - {name: Zealot, type: Unit}
      - {name: Monk, type: Unit}
      - {name: Holy Grail, type: Relic}
      - {name: Prayer, type: Basic}
formats:
  duel:
    min: 6
    max: 12
    max_copies: 3
    quotas:
      - {name: relics, where: card.type == "Relic", min: 1, max: 1}
      - {where: card.type == "Basic", max_copies: 9}
lists:
  rush: {from: pool, format: duel, cards: {CARDS}}
"""
LEGAL = "Zealot: 3, holy-grail: 1, Prayer: 8"


def test_a_legal_list_passes(check_data):
    assert check_data(GAME.replace("CARDS", LEGAL)) == []


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("Zealot: 3, Holy Grail: 1", 'has 4 cards, but "duel" needs at least 6'),
        (f"{LEGAL}, Monk: 1", "allows at most 12"),
        ("Zealot: 4, Monk: 1, Holy Grail: 1", '4 copies of "Zealot"'),
        ("Zealot: 2, zealot: 2, Monk: 1, Holy Grail: 1", '4 copies of "Zealot"'),
        ("Prayer: 10, Holy Grail: 1", "allows at most 9"),
        ("Zealot: 3, Monk: 3", '0 cards of the kind "relics", but "duel" needs exactly 1'),
    ],
)
def test_each_limit_of_a_format(check_data, cards, words):
    (found,) = check_data(GAME.replace("CARDS", cards))
    assert (found["code"], found["line"], found["component"]) == ("illegal-list", 17, "rush")
    assert words in found["message"]


@pytest.mark.parametrize(
    ("right", "wrong", "meant"),
    [
        ("Prayer: 8", "Prayr: 8", "Prayer"),
        ("from: pool", "from: poool", "pool"),
        ("format: duel", "format: dule", "duel"),
        ('card.type == "Relic"', 'card.tpye == "Relic"', "type"),
    ],
)
def test_a_misspelling_is_one_error(check_data, right, wrong, meant):
    (found,) = check_data(GAME.replace("CARDS", LEGAL).replace(right, wrong))
    assert found["hint"] == f'Did you mean "{meant}"?'


@pytest.mark.parametrize(("cost", "codes"), [(2, ["unknown-reference"]), (1, [])])
def test_a_name_that_two_different_cards_have_is_not_guessed(check_data, cost, codes):
    game = "decks: {d: {cards: c.csv}}\nlists: {l: {from: d, cards: {Orc: 3}}}"
    found = check_data(game, {"c.csv": f"name,cost,copies\nOrc,1,0\nOrc,{cost},1"})
    assert [one["code"] for one in found] == codes
