import json
import textwrap

import pytest

GAME = """\
players: 2-4
supplies: {d6: 8}
values:
  roles: {2: {god: 1, slayer: 1}, 3: {god: 1, slayer: 2}, 4: {god: 2, slayer: 2}}
  rows: [{roll: 1}, {roll: 2}]
dice:
  fire: {faces: d6, color: red}
decks:
  deeds:
    cards:
      - {name: A, role: god, cost: 1, copies: 2, die: fire, color: red, rolls: [2, 3],
         parts: [{tone: white}, {tone: white}, {tone: black}], bonus: {stat: fight}}
      - {name: B, role: slayer, cost: 3, copies: 2, die: fire, color: red, rolls: [4],
         parts: [{tone: black}, {tone: white}, {tone: white}], bonus: ""}
"""


@pytest.fixture
def rule(check_data):
    def run(assertion, **more):
        written = json.dumps({"name": "rule", "assert": assertion, **more})
        return check_data(f"{GAME}checks:\n  - {written}\n")

    return run


@pytest.mark.parametrize(
    ("assertion", "more"),
    [
        ('decks.deeds.values("cost") | sort == [1, 1, 3, 3]', {}),
        ('decks.deeds.counts("role") == {"god": 2, "slayer": 2}', {}),
        ('decks.deeds.distinct("role", "die") | length == 2', {}),
        ('card.parts.counts("tone") == {"white": 2, "black": 1}', {"each": "deeds"}),
        ("part.tone is filled", {"each": "deeds", "for": "part in card.parts"}),
        ("values.roles[players].values() | sum == players", {}),
        ("decks.deeds.where(role=role).count >= n", {"for": "role, n in values.roles[players]"}),
        ("decks.deeds.where(rolls=n).count == 2", {"for": "n in range(2, 5)"}),
        ('values.rows.values("roll") == range(1, 3) | list', {}),
        ("card.color == dice[card.die].color", {"each": "deeds"}),
        ("card.value <= 6", {"each": "fire"}),
        ('decks.deeds.where("card.cost == outer.cost").designs == 1', {"each": "deeds"}),
        ('decks.deeds.where("card.cost < players").count >= 2', {}),
        ("a + b <= 4", {"for": ["a in range(3)", "b in range(a + 1)"]}),
        ("players.max == 4 and players >= players.min", {}),
        ('odds("3d6 + 3 >= 4d6") == 1/2 and odds("fire").mean == 7/2', {}),
        ('card.bonus is blank or card.bonus.stat == "fight"', {"each": "deeds"}),
        ("supplies.d12 is not defined or supplies.d12 > 1", {}),
        ("card.cost == 1", {"each": "deeds", "where": 'card.role == "god"'}),
    ],
)
def test_what_is_true_passes(rule, assertion, more):
    assert rule(assertion, **more) == []


@pytest.mark.parametrize(
    ("assertion", "more", "ending"),
    [
        ("supplies.d6 >= 3 * players", {}, "8 >= 9 with 3 players (and with 4)"),
        ("1 < 2 and decks.deeds.count == 5 and 1 > 2", {}, "fails: 4 == 5"),
        ("(1 < 2 and supplies.d6 == 5)", {}, "fails: 8 == 5"),
        ("supplies.d6 < 2 or supplies.d6 > 9", {}, "8 < 2 or 8 > 9"),
        ("not supplies.d6 == 8", {}, "not (8 == 8)"),
        ('"a and b" in decks.deeds.distinct("role") and true', {}, 'b" in ["god", "slayer"]'),
        ('odds("2d6 >= 7") < 1/2', {}, "7/12 (0.5833) < 1/2 (0.5)"),
        ("n < 3", {"for": "n in [1, 3]"}, "3 < 3, for n = 3"),
        ("card.cost < 3", {"each": "deeds"}, '"B" fails "rule": 3 < 3'),
        ('decks.deeds.where("card.cost < players").count == 2', {}, "4 == 2 with 4 players"),
    ],
)
def test_a_failure_shows_its_values(rule, assertion, more, ending):
    (found,) = rule(assertion, **more)
    assert found["code"] == "check-failed"
    assert found["message"].endswith(ending)
    assert found["line"] == (13 if "each" in more else 16)


@pytest.mark.parametrize(
    ("assertion", "more", "meant"),
    [
        ("decks.deed.count > 0", {}, "deeds"),
        ("true or suplies.d6 > 0", {}, "supplies"),
        ("true if true else decks.deeds.cuont > 0", {}, "count"),
        ('true or decks.deeds.sum("cots") > 0', {}, "cost"),
        ("true or [] | lenght > 0", {}, "length"),
        ('decks.deeds.where(role="slayers").count == 0', {}, "slayer"),
        ('decks.deeds.where(cost=9).where("card.cots > 1").count == 0', {}, "cost"),
        ('decks.deeds.where("true or card.cots").count > 0', {}, "cost"),
        ("card.cots > 0", {"each": "deeds", "where": "false"}, "cost"),
        ("card.cots is blank", {"each": "deeds"}, "cost"),
        ("true or card.bonus.stta == 1", {"each": "deeds"}, "stat"),
        ("true", {"each": "deeds", "where": "false and card.rol"}, "role"),
        ("one.cots > 0", {"for": "one in decks.deeds.where(cost=9)"}, "cost"),
        ("n > suplies.d6", {"for": "n in []"}, "supplies"),
        ("true", {"each": "deed"}, "deeds"),
    ],
)
def test_a_misspelt_name_is_an_error_wherever_it_stands(rule, assertion, more, meant):
    (found,) = rule(assertion, **more)
    assert (found["severity"], found["line"]) == ("error", 16)
    assert f'Did you mean "{meant}"?' in found["hint"]


@pytest.mark.parametrize(
    ("assertion", "more"),
    [
        ("decks.deeds", {}),
        ("decks.deeds.count", {}),
        ("decks.deeds.sum", {}),
        ("decks.deeds.sum != 3", {}),
        ("decks.deeds.count and true", {}),
        ('odds("2d6 > 7")', {}),
        ("card.name", {"each": "deeds"}),
        ("decks.deeds.count = 4", {}),
        ("{{ true }}", {}),
        ("1 / 0 > 1", {}),
        ("true", {"for": "range(3)"}),
        ("true", {"for": "n in 3"}),
        ("true", {"for": "a, b in [1]"}),
    ],
)
def test_what_is_neither_true_nor_false_never_passes(rule, assertion, more):
    assert [found["code"] for found in rule(assertion, **more)] == ["expression-error"]


def test_nested_loops_are_bounded(rule, monkeypatch):
    monkeypatch.setattr("pnp.limits.REPEAT_ITEMS", 50)
    (found,) = rule("true", **{"for": ["a in range(8)", "b in range(8)"]})
    assert found["code"] == "limit-exceeded"


SLIPS = {
    "One True Cult: 8 Conflict dice where 9 can be earned": (
        """
        players: 3
        dice: {conflict: {faces: d6, copies: 8}}
        checks: [{name: enough dice, assert: dice.conflict.count >= 3 * players}]
        """,
        "8 >= 9 with 3 players",
    ),
    "Sancti et Malum: 5 dice for cards that ask for 6": (
        """
        supplies: {d6: 5}
        decks: {angels: {cards: [{name: Thrones, dice: 5}, {name: Seraphim, dice: 6}]}}
        checks: [{name: dice suffice, each: angels, assert: card.dice <= supplies.d6}]
        """,
        '"Seraphim" fails "dice suffice": 6 <= 5',
    ),
    "Dare to Defy read as 21 cards": (
        """
        decks:
          deeds:
            count: 18
            cards:
              - {name: Miracle, copies: 6}
              - {name: Healing, copies: 6}
              - {name: Teaching, copies: 6}
              - {name: Authority, copies: 3}
        """,
        "has 21 cards, but its count is 18",
    ),
    "Celtic Saga: an Action with no discard effect": (
        """
        decks:
          saga:
            cards:
              - {name: Rage, type: Action, text: Discard for Fight +2}
              - {name: Provisions, type: Action, text: Fortune +1}
              - {name: Hound, type: Ally, text: Fight +1}
        checks:
          - name: actions are discarded
            each: saga
            where: card.type == "Action"
            assert: card.text.startswith("Discard")
        """,
        '"Provisions" fails "actions are discarded": "Fortune +1".startswith("Discard")',
    ),
    "A d6 tracks scores that go negative": (
        """
        dice: {tracker: {faces: d6}}
        decks: {gates: {cards: [{name: Heaven, points: 2}, {name: Hell, points: -2}]}}
        checks:
          - name: the tracker shows every score
            assert: decks.gates.min("points") >= dice.tracker.faces.min("value")
        """,
        "-2 >= 1",
    ),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_the_slips_of_the_original_designs_stop_a_build(slip, write_game, run_pnp, tmp_path):
    settings, words = SLIPS[slip]
    result = run_pnp("build", write_game(textwrap.dedent(settings)), "-o", "out")
    assert result.exit_code == 1
    assert words in result.stderr
    assert "1 error." in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_field_of_one_die_face_is_blank_on_the_others(check):
    rule = "dice.luck.faces.where('card.icon is filled').count == 1"
    die = "dice: {luck: {faces: [1, 2, 3, {icon: star}]}}"
    assert check(f'{die}\nchecks: [{{name: one star, assert: "{rule}"}}]') == []


def test_a_check_may_only_warn_and_its_hint_is_filled_in(check_data):
    game = """
        decks: {d: {cards: [{name: Orc, cost: 7}]}}
        checks:
          - {name: cheap, each: d, assert: card.cost < 5, severity: warning, hint: "HINT"}
    """
    (found,) = check_data(game.replace("HINT", "Take {{ card.cost - 4 }} off."))
    assert (found["severity"], found["hint"][:11]) == ("warning", "Take 3 off.")
    (found,) = check_data(game.replace("HINT", "{{ card.cots }}"))
    assert (found["severity"], found["code"], found["line"]) == ("error", "unknown-field", 4)
