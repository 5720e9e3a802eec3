"""Slips that run without a fault, each beside its sound neighbour."""

import pytest

from pnp.model.cells import split_items

TABLE = "name,cost,level,mod,kind\nA,0,9,-1,Water\nB,2,4,2,Water\nC,3,1,3,Fire\n"
LOOP = "{% set n = 0 %}{% for i in [1, 2] %}{% set n = n + i %}{{ n }}{% endfor %}"
TIERS = "{{% if card.level >= {} %}}A{{% elif card.level >= {} %}}B{{% endif %}}"


def severities(found):
    return [one["severity"] for one in found if one["code"] == "likely-slip"]


@pytest.mark.parametrize(
    ("template", "said"),
    [
        (LOOP + "{{ n }}", ["error"]),
        (LOOP, []),
        (TIERS.format(4, 8), ["error"]),
        (TIERS.format(8, 4), []),
        ("{{ 'A' if card.level < 8 else 'B' if card.level < 4 }}", ["error"]),
        ("{{ odds('d6 > 2') | round }}%", ["error"]),
        ("{{ (100 * odds('d6 > 2')) | round }}%", []),
        ("{% for i in range(1, card.level) %}x{% endfor %}", ["warning"]),
        ("{% for i in range(1, card.level + 1) %}x{% endfor %}", []),
        ("{% for i in range(6) %}{{ 'x' if i < card.level }}{% endfor %}", ["error"]),
        ("{% for i in range(1, 10) %}{{ 'x' if i <= card.level }}{% endfor %}", []),
        ("{% if card.cost %}x{% endif %}", ["warning"]),
        ("{% if card.cost %}x{% else %}Free{% endif %}", []),
        ("{{ card.get('levle') }}", ["error"]),
        ("{{ card.get('Level', 0) }}", ["error"]),
        ("{{ card.get('levels') }} {{ card.level }} {{ card.get('armour') }}", []),
        ("{{ {'A': 1, 'b': 2}.get(card.name) }}", ["warning"]),
        ("{% set m = {9: 1, 4: 2} %}{{ m.get(card.level) }}", ["warning"]),
        ("{{ {'A': 1, 'B': 2}.get(card.name, '') }}", []),
        ("{{ {'A': 1, 'B': 2}.get(card.name) or 3 }}", []),
        ("{{ {'A': 1}.get(card.name) }}", []),
    ],
)
def test_in_a_template(check, template, said):
    files = {"c.csv": TABLE, "t.html": template}
    found = check("decks: {d: {cards: c.csv, front: t.html}}", files, "--data-only")
    assert severities(found) == said


@pytest.mark.parametrize(
    ("box", "table", "said"),
    [
        ("text: '+{{ card.mod }}'", TABLE, ["error"]),
        ("text: '{{ card.mod }}%'", "name,mod\nA,5%\nB,6", ["error"]),
        ("text: \"{{ '%+d' % card.mod }}\"", TABLE, []),
        ("text: '{{ card.level }}-{{ card.cost }}'", TABLE, []),
        ("for: i in range(6), if: i < card.level, fill: red", TABLE, ["error"]),
        ("text: 'Deal {{ card.n }} damage'", "name,n\nA,5\nB,", ["error"]),
        ("if: card.n, text: 'Deal {{ card.n }} damage'", "name,n\nA,5\nB,", []),
        ("if: card.cost, fill: red", TABLE, ["warning"]),
        ("let: {m: {A: red, B: tan}}, fill: '{{ m.get(card.name) }}'", TABLE, ["warning"]),
        ("if: card.kind == 'Water', fill: red", TABLE + "D,1,1,1,Watr", ["warning", "error"]),
        ("if: card.kind == 'Defense', fill: red", "name,kind\nA,Defense\nB,Defence", ["error"]),
        ("if: card.kind == 'Fire', fill: red", TABLE + "D,1,1,1,Dire", []),
    ],
)
def test_in_a_layout(check, box, table, said):
    files = {"c.csv": table, "t.yaml": f"boxes: [{{{box}, inset: 9}}]"}
    assert severities(check("decks: {d: {cards: c.csv, front: t.yaml}}", files)) == said


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("{{ card.powers[0] }}{{ card.powers[1] if card.powers | length > 1 }}", ["error"]),
        ("{{ card.powers[0] }}{{ card.powers[1] }}{{ card.powers[2:] }}", []),
        ("{{ card.powers[0] }}", []),
        ("{% if card.stars %}{{ '*' * card.stars | int }}{% endif %}", ["error"]),
        ("{{ '*' * card.stars | int }}{{ '½' if card.stars % 1 }}", []),
        ("{{ (card.stars / 2) | int }}", []),
    ],
)
def test_a_value_that_is_read_in_part(check_data, template, said):
    files = {"c.csv": 'name,powers,stars\nA,Hit,2\nB,"Hit, Heal, Guard",3.5', "t.html": template}
    assert severities(check_data("decks: {d: {cards: c.csv, front: t.html}}", files)) == said


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Frog,frog.svg,same as above", ["error"]),
        ("Frog,frog.svg,TODO", ["warning"]),
        ("Frog,fox.svg,Hop.", ["error"]),
        ("Cub,fox.svg,Hop.", []),
        ("Frog,frog.svg,Armor 2. Hop.", ["error"]),
        ("Frog,frog.svg,Armour 2. Armor is heavy.", []),
    ],
)
def test_in_a_cell(check_data, row, said):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="9"/></svg>'
    files = {"c.csv": f"name,image,text\nFox,fox.svg,Sly.\n{row}", "fox.svg": svg, "frog.svg": svg}
    game = "decks: {d: {cards: c.csv}}\nkeywords: {Armour N: Block N.}"
    assert severities(check_data(game, files)) == said


def test_yes_is_any_yes_a_dash_is_a_minus_and_a_class_has_no_case(write_game, run_pnp, read_pdf):
    template = """<style>p { margin: 9mm } .so-rare::after { content: "!" }
        .common::after { content: "?" }</style>
        <p class="{{ card.rarity }}">{{ card.name }}{{ card.n + 3 }}
        {{ '*' if card.one == 'yes' }}"""
    table = "name,rarity,n,one\nA,So Rare,–1,Y\nB,Common,1,yes\nC,Common,2,no"
    files = {"c.csv": table, "t.html": template}
    game = write_game("decks: {d: {cards: c.csv, front: t.html}}", files)
    assert run_pnp("build", game, "-o", "out").exit_code == 0
    assert read_pdf("out/game-cards.pdf").pages[0].replace(" ", "").startswith("A2*!B4*?C5?")


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("## Components\n- 4 cards", ["error"]),
        ("## Components\n- 3 cards\n## Setup\nEach takes:\n- 2 cards", []),
    ],
)
def test_in_the_rules(check_data, rules, said):
    game = "decks: {d: {cards: c.csv}}\nrulebook: r.md"
    assert severities(check_data(game, {"c.csv": TABLE, "r.md": rules})) == said


def test_a_decimal_comma_parts_no_list():
    assert split_items("2 eggs, flour, 1,5 l milk") == ["2 eggs", "flour", "1,5 l milk"]
    assert split_items("1,2,3") == ["1", "2", "3"]


@pytest.mark.parametrize(("display", "said"), [("inline", ["error"]), ("inline-block", [])])
def test_a_pip_that_takes_no_size(check, display, said):
    pip = f'<span style="display:{display};width:3mm;height:3mm;background:red"></span>'
    files = {"t.html": f'<p style="margin:9mm">Ammo {pip}{pip}'}
    found = check("decks: {d: {cards: [{name: A}], front: t.html}}", files)
    assert [one["severity"] for one in found] == said


@pytest.mark.parametrize(
    ("kind", "said"), [("Creture", ["warning"]), ("Creature", []), ("Feature", []), ("Mace", [])]
)
def test_a_lone_near_twin_of_a_common_value(check, kind, said):
    kinds = ["Creature", "Creature", "Creature", "Mage", "Mage", kind]
    table = "name,type\n" + "".join(f"Card {n},{one}\n" for n, one in enumerate(kinds))
    found = check("decks: {d: {cards: c.csv, front: modern}}", {"c.csv": table}, "--data-only")
    assert severities(found) == said
