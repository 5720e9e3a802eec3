import json

import pytest

GAME = """
    decks:
      units:
        cards:
          - {name: Orc, type: Foe, cost: 10, copies: 3, parts: [{tone: red}, {tone: blue}]}
          - {name: Elf, type: Ally, cost: 2, parts: [{tone: red}]}
          - {name: Imp, type: Foe}
          - {name: Draft, type: Ally, cost: 99, copies: 0}
    lists: {rush: {from: units, cards: {Elf: 4}}}
"""


def test_json_weighs_every_field_by_copies(write_game, run_pnp):
    units, rush = json.loads(run_pnp("stats", write_game(GAME), "--format", "json").stdout)["decks"]
    assert (units["count"], units["designs"], rush["count"]) == (5, 3, 4)
    cost = {"counts": {"2": 1, "10": 3}, "blank": 1, "min": 2, "max": 10, "sum": 32, "mean": 8}
    assert units["fields"]["cost"] == cost
    assert list(units["fields"]["cost"]["counts"]) == ["2", "10"]
    assert units["fields"]["parts.tone"]["counts"] == {"red": 4, "blue": 3}


def test_a_histogram_of_one_field(write_game, run_pnp):
    result = run_pnp("stats", write_game(GAME), "--deck", "units", "--field", "type")
    assert result.stdout.splitlines()[:4] == [
        "units: 5 cards, 3 distinct",
        "  type: 2 values",
        "    Foe   4 ████",
        "    Ally  1 █",
    ]


@pytest.mark.parametrize(
    ("flag", "wrong", "meant"), [("--deck", "unit", "units"), ("--field", "cots", "cost")]
)
def test_an_unknown_name_is_a_wrong_call(write_game, run_pnp, flag, wrong, meant):
    result = run_pnp("stats", write_game(GAME), flag, wrong)
    assert result.exit_code == 2
    assert f'Did you mean "{meant}"?' in result.stderr


def test_one_field_against_another(write_game, run_pnp):
    words = "stats", write_game(GAME), "--deck=units", "--field=cost", "--against=type"
    rows = [line.split() for line in run_pnp(*words).stdout.splitlines()[2:5]]
    assert rows == [["2", "10", "mean"], ["Foe", "·", "3", "10.00"], ["Ally", "1", "·", "2.00"]]
    (deck,) = json.loads(run_pnp(*words, "--format=json").stdout)["decks"]
    assert deck["cards"][deck["comparison"]["clusters"][0]["cards"][0]]["name"] == "Orc"


def test_a_card_across_its_prints(write_game, run_pnp):
    def version(cost, copies=1):
        card = f"{{name: Orc, mana_cost: {cost}, copies: {copies}, notes: Too strong}}"
        return write_game(f"decks: {{d: {{front: modern, private: notes, cards: [{card}]}}}}")

    assert "no recorded print" in run_pnp("stats", version(1), "--card=orc").stdout
    for cost in (1, 2):
        assert run_pnp("build", version(cost)).exit_code == 0
        run_pnp("printed", version(cost))
    assert "Now: unchanged" in run_pnp("stats", version(2), "--card=Orc").stdout
    result = run_pnp("stats", version(3, copies=2), "--card=Orc", "--format=json")
    (card,) = json.loads(result.stdout)["cards"]
    changes = [[tuple(one.values()) for one in each["changes"]] for each in card["versions"]]
    assert changes == [
        [("Mana cost", "", "1"), ("Copies", "", "1")],
        [("Mana cost", "1", "2")],
        [("Mana cost", "2", "3"), ("Copies", "1", "2")],
    ]
    assert card["notes"] == {"Notes": "Too strong"}
