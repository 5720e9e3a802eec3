"""The forms of Pieces and Rules: what they write, and that a build agrees with what they show."""

import json

import pytest
import yaml
from playwright.sync_api import expect

from pnp import resources
from pnp.editor.face_worker import FaceWorker, Wanted
from pnp.editor.server import answered
from pnp.pipeline.checking import check_all
from pnp.pipeline.options import Options
from pnp.pipeline.run import Run

ODD = 'a "b" }} {{ 7 }} \\'
CARDS = [
    {"name": "Orc", "my kind": "Foe", "cost": 9, "items": ODD, "copies": 2},
    {"name": "Elk", "my kind": "Ally", "cost": 1, "items": "", "copies": 1},
    {"name": "orc", "my kind": "Foe", "cost": "X", "items": "7", "copies": 1},
]
LAYOUT = "boxes: [{text: '{{ card.name }}', x: 5, y: 5, width: 50, height: 20}]\n"
GAME = {
    "game.yaml": "decks:\n  a: {cards: a.csv, front: a.yaml}\n",
    "a.yaml": LAYOUT,
    "a.csv": "Name,Card Type,Cost\nOrc,Foe,9\nElk,Ally,1\nImp,Foe,2\n",
}


@pytest.fixture
def ask(served, monkeypatch):
    """ask(route, **request) answers as the server does, with no checks of the whole game."""
    server = served[0]
    monkeypatch.setattr(server.start.game.session, "_lag", 600)

    def asked(name, /, **request):
        route = server.routes[name]
        return answered(server.start, route, route.asked.model_validate(request))

    return asked


@pytest.mark.parametrize(
    ("rule", "count", "breakers"),
    [
        ({"kind": "size", "least": "4", "most": "4"}, 4, None),
        ({"kind": "size", "least": "5", "most": "9"}, 4, []),
        ({"kind": "size", "least": "2"}, 4, None),
        (
            {"kind": "count", "column": "my kind", "values": ["Foe"], "most": "2"},
            3,
            ["Orc", "orc"],
        ),
        ({"kind": "count", "column": "items", "values": [ODD], "least": "2", "most": "2"}, 2, None),
        ({"kind": "range", "column": "cost", "least": "-1", "most": "5.5"}, 2, ["Orc", "orc"]),
        ({"kind": "unique", "column": "name"}, 2, ["Orc", "orc"]),
        ({"kind": "unique", "column": "items"}, 0, None),
        ({"kind": "filled", "column": "items"}, 1, ["Elk"]),
        ({"kind": "choices", "column": "items", "values": [ODD, "8"]}, 1, ["orc"]),
    ],
)
def test_a_deck_rule_reads_back_and_is_judged_as_a_build_would(
    ask, lay_out, served, rule, count, breakers
):
    settings = "decks:\n  my-items: {cards: a.json, front: blank}\n"
    lay_out({"game.yaml": settings, "a.json": json.dumps(CARDS)})
    ask("write_deck_rule", deck="my-items", new=rule, name="Mine")
    (verdict,) = ask("deck_rules", deck="my-items")["rules"]
    assert {key: value for key, value in verdict["rule"].items() if value} == rule
    assert (verdict["holds"], verdict["count"], verdict["why"]) == (breakers is None, count, "")
    assert [card["name"] for card in verdict["cards"]] == (breakers or [])
    found = check_all(served[1], Options(), data_only=True)
    errors = {one.code for one in found if one.severity == "error"}
    assert errors == (set() if breakers is None else {"check-failed"})
    ask("write_deck_rule", deck="my-items", old=rule)
    assert (served[1] / "game.yaml").read_text("utf-8") == settings


def test_rules_that_were_typed_are_shown_and_kept(ask, lay_out, served):
    fields = "{name: {unique: true}, cost: {type: integer, max: 5, required: false}}"
    settings = f"decks:\n  a: {{cards: a.csv, front: a.yaml, fields: {fields}}}\n"
    settings += "checks:\n- {name: Cheap, each: a, assert: card.cost < 2, hint: Sorry}\n"
    settings += "- {name: Sum, assert: 1 == 2}\n"
    lay_out(GAME | {"game.yaml": settings})
    found = ask("deck_rules", deck="a")["rules"]
    assert [(one["rule"]["kind"], one["count"]) for one in found] == [
        ("filled", 0), ("unique", 0), ("range", 1), ("written", 0), ("written", 2),
    ]  # fmt: skip
    assert [one["why"] for one in ask("deck_rules", deck="")["rules"]] == ['"Sum" fails: 1 == 2']
    cheap = found[-1]["rule"]
    ask("write_deck_rule", deck="a", old=cheap, new=cheap | {"text": "true"}, name="Cheap")
    ask("write_deck_rule", deck="a", old=found[2]["rule"])
    written = yaml.safe_load((served[1] / "game.yaml").read_text("utf-8"))
    assert written["decks"]["a"]["fields"]["cost"] == {"type": "integer", "required": False}
    assert written["checks"][0] == {"name": "Cheap", "each": "a", "assert": True, "hint": "Sorry"}


def test_a_piece_takes_its_rules_and_its_place_in_a_box_with_it(ask, lay_out, served):
    lay_out(GAME | {"game.yaml": GAME["game.yaml"] + "boxes:\n  b: {holds: [a, a-2]}\n"})
    rows = [["name"], ['Odd, "one"']]
    assert ask("add_piece", section="tokens", title="A", settings={}, rows=rows)["name"] == "a-2"
    assert ask("table", deck="a-2")["rows"][0]["cells"] == {"0:name": 'Odd, "one"'}
    ask("write_deck_rule", deck="a-2", new={"kind": "unique", "column": "name"}, name="Mine")
    ask("remove_piece", deck="a-2")
    left = (served[1] / "game.yaml").read_text("utf-8")
    assert left == GAME["game.yaml"] + "boxes:\n  b: {holds: [a]}\n"


@pytest.mark.parametrize(
    ("entry", "template", "face"),
    [
        ("dice: {it: {faces: d4, template: %s}}", "die", 2),
        ("boxes: {it: {template: %s}}", "box", 1),
        ("tokens: {it: {cards: [{name: Wound}], front: %s}}", "token", 0),
    ],
)
def test_a_copy_of_a_bundled_template_prints_as_that_did(tmp_path, entry, template, face):
    (tmp_path / "mine.yaml").write_bytes((resources.TEMPLATES / f"{template}.yaml").read_bytes())
    prints = []
    for name in (template, "mine.yaml"):
        game = f"look: modern\ndecks: {{a: {{cards: [{{name: Orc}}]}}}}\n{entry % name}"
        (tmp_path / "game.yaml").write_text(game, "utf-8")
        prints.append(
            FaceWorker(tmp_path / "game.yaml", Options()).print(Wanted("it", face, size=80))
        )
    assert prints[0].png
    assert prints[0].png == prints[1].png


def settings_of(editor):
    return yaml.safe_load(editor.read("game.yaml"))


def choose(editor, label, option):
    editor.page.get_by_label(label, exact=True).select_option(label=option)


def add(editor, kind):
    editor.click("Add a piece")
    editor.page.get_by_role("radio", name=kind, exact=True).check()
    editor.click("Add")
    expect(editor.page.locator(".samples image").first).to_be_visible()


def test_a_game_with_no_deck_is_given_its_pieces(edit):
    editor = edit({"game.yaml": "title: War\n"}, "Pieces", checks=False)
    editor.fill("Blurb", "Fight: win.")
    add(editor, "Tokens")
    choose(editor, "Shape", "Triangle")
    editor.fill("Side (mm)", "35")
    editor.fill("Copies of Coin", "3")
    add(editor, "Die")
    choose(editor, "Sides", "12 sides")
    editor.until(lambda: settings_of(editor)["dice"]["die"] == {"faces": "d12", "size": 35})
    with editor.unanswered():
        choose(editor, "Sides", "4 sides")
        editor.page.get_by_label("Number of face 1").fill("")
        editor.type("\tMiss\t\t\t\t\t\t5\t")
    assert settings_of(editor) == {
        "title": "War",
        "blurb": "Fight: win.",
        "tokens": {"tokens": {"cards": "tokens.csv", "shape": "triangle", "size": "35 mm"}},
        "dice": {"die": {"faces": ["Miss", 5, 3, 4]}},
    }
    assert editor.rows("tokens.csv") == [["Coin", "1", "", "", "3"]]
    editor.click("Face 3")
    expect(editor.page.get_by_role("application", name="Face 3")).to_be_visible()
    editor.click("Face 2", "Text")
    assert "New text" in editor.read(settings_of(editor)["dice"]["die"]["template"])
    editor.click("Pieces", "Remove Die")
    assert "dice" not in settings_of(editor)
    add(editor, "Cards")
    for shape, front in (("Triangle", "tile"), ("Rectangle", "modern")):
        choose(editor, "Shape", shape)
        editor.settle()
        assert settings_of(editor)["decks"]["cards"]["front"] == front


def test_a_deck_may_refuse_the_games_stand_in_art(edit):
    files = GAME | {"game.yaml": "art: auto\n" + GAME["game.yaml"]}
    editor = edit(files, "Pieces", checks=False)
    editor.page.locator(".piece-list button").nth(1).click()
    tick = editor.page.get_by_label("Stand-in art for cards with no picture")
    expect(tick).to_be_checked()
    tick.click()
    editor.until(lambda: settings_of(editor)["decks"]["a"].get("art") == "none")


def test_a_broken_deck_rule_leads_to_its_card(edit):
    editor = edit(GAME, "Pieces", checks=False)
    editor.page.locator(".piece-list button").nth(1).click()
    editor.settle()
    with editor.unanswered():
        editor.page.get_by_text("More settings").click()
        editor.page.get_by_label("Copies", exact=True).fill("2")
        editor.click("Add a rule")
        expect(editor.page.get_by_role("dialog")).to_contain_text("Reading the cards")
    expect(editor.page.get_by_role("dialog")).to_contain_text("It has exactly 6 cards")
    choose(editor, "Rule", "A column's numbers stay in a range")
    editor.page.get_by_label("To", exact=True).fill("5")
    editor.press("Enter")
    rule = editor.page.get_by_role("group", name="Cost is from 1 to 5")
    rule.get_by_role("button", name="Orc").click()
    editor.settle()
    editor.type("4\n")
    editor.click("Pieces")
    expect(rule).to_contain_text("Holds")


def test_rules_are_written_with_buttons_and_their_problems_are_marked(edit, pango):
    editor = edit(GAME, "Rules", checks=False)
    editor.click("Start the rules")
    editor.press("Control+End")
    editor.click("Steps")
    editor.type("Draw.\nPlay.")
    editor.click("Set-up", "OK", "Card's picture", "OK", "Change: A card's picture")
    choose(editor, "Picture 1", "Imp")
    editor.click("OK")
    ending = """## Set-up

{{ setup(
  [stack("a", label="A")],
  [hand("a", label="Your hand", count=3)]) }}

{{ figure("Imp") }}

## Your turn



## Winning

1. Draw.
2. Play."""
    rules, settings = editor.read("rules.md"), editor.read("game.yaml")
    assert rules.endswith(ending)
    rules, slip = rules + "\n\n", "{{ figure(“Lion”) }}"
    editor = edit(GAME | {"game.yaml": settings, "rules.md": rules + slip}, "Rules")
    assert editor.page.locator(".text-line.error p").inner_text() == slip
    editor.page.locator(".left .finding.error").click()
    editor.type("End.")
    editor.until(lambda: editor.read("rules.md") == rules + "End.")
    editor.save("game.yaml", settings + "title: [")
    editor.page.reload()
    expect(editor.page.get_by_label("rules.md")).to_have_value(rules + "End.")


@pytest.mark.parametrize("shape", ["triangle", "hexagon", "circle"])
def test_a_tile_takes_a_sheet_as_a_look_does(tmp_path, shape):
    deck = f"{{cards: a.csv, shape: {shape}, size: 80 mm, front: tile}}"
    (tmp_path / "game.yaml").write_text(f"decks: {{a: {deck}}}", "utf-8")
    (tmp_path / "a.csv").write_text("Tile,Bonus,Effect\nPond,1,Draw one.\nLawn,2,Rest.\n", "utf-8")
    printed = FaceWorker(tmp_path / "game.yaml", Options()).print(Wanted("a", size=80)).print
    assert (printed["name"], printed["problems"]) == ("Pond", [])
    assert {"Pond", "Draw one.", "Bonus 1"} <= set(texts_of(tmp_path))


def texts_of(folder):
    artworks = Run(folder).artworks.values()
    return [block.text for artwork in artworks for block in artwork.measurements.blocks]
