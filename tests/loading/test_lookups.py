import pytest

import pnp

RANKS = "Rank,Count,Title\n1,4,Ace\n2,3,Deuce\n"
TEMPLATE = """<p style="margin:6mm">{% for row in tables.ranks %}{{ row.title }}={{ row.count }}
{% endfor %}[{{ tables.ranks.row(card.rank).title }}]</p>"""


def game(rank=2, table="ranks.csv", more=""):
    deck = f"{{cards: [{{rank: {rank}}}], front: c.html, fields: {{rank: {{refers_to: ranks}}}}}}"
    return f"tables: {{ranks: {table}}}\ndecks: {{d: {deck}}}\n{more}"


def test_a_table_is_looked_up_everywhere_and_never_prints(write_game, run_pnp, read_pdf):
    more = "rulebook: {file: r.md, forms: [pages]}\n"
    more += "checks: [{name: n, assert: tables.ranks.sum('count') == 7}]"
    rules = "# R\n\nTop: {{ tables.ranks.row(1).title }}"
    folder = write_game(game(more=more), {"ranks.csv": RANKS, "c.html": TEMPLATE, "r.md": rules})
    assert run_pnp("build", folder).exit_code == 0
    (sheet,) = read_pdf("output/game/game-cards.pdf").pages
    assert sheet.count("Ace=4 Deuce=3 [Deuce]") == sheet.count("Ace") == 1
    assert "Top: Ace" in " ".join(read_pdf("output/game/game-rulebook.pdf").pages)


@pytest.mark.parametrize(
    "table", ["[{rank: 1, qty: 4}]", "{rows: [{rank: 1, qty: 4}]}", "{rows: t.xlsx, sheet: Deck}"]
)
def test_rows_in_place_or_in_a_workbook(load, xlsx, table):
    loaded = load(
        {"game.yaml": f"tables: {{t: {table}}}", "t.xlsx": xlsx([["Rank", "Qty"], [1, 4]])}
    )
    (row,) = loaded.game.tables["t"].deck.cards
    assert (loaded.problems, dict(row.fields), row.copies) == ([], {"rank": 1, "qty": 4}, 1)


BOUNDED = "{rows: ranks.csv, fields: {count: {max: 3}}}"
EACH = "checks: [{name: n, each: ranks, assert: card.count > 3}]"


@pytest.mark.parametrize(
    ("settings", "found"),
    [
        (game(rank=9), {("unknown-reference", "game.yaml"), ("unknown-reference", "c.html")}),
        (game(table="none.csv"), {("missing-file", "game.yaml"), ("unknown-reference", "c.html")}),
        (game(table=BOUNDED), {("invalid-field", "ranks.csv")}),
        (game(more=EACH), {("check-failed", "ranks.csv")}),
    ],
)
def test_faults_in_tables(write_game, settings, found):
    folder = write_game(settings, {"ranks.csv": RANKS, "c.html": TEMPLATE})
    assert {(one.code, one.span.file) for one in pnp.check(folder)} == found


def test_a_deck_that_poses_as_a_table_is_pointed_to_tables(write_game):
    settings = "decks: {d: {cards: [{name: Wren}]}, ranks: {cards: [{name: Ace}], copies: 0}}"
    (found,) = pnp.check(write_game(settings))
    assert (found.severity, found.code) == ("warning", "idle-deck")
    assert "tables.ranks" in found.hint


@pytest.mark.parametrize(
    ("file", "text", "values"),
    [
        ("t.csv", "name@fr,name\nUn,One", ["One"]),
        ("t.yaml", "- a.b: 1", ["1"]),
        ("t.yaml", "- {}", []),
    ],
)
def test_a_rule_runs_through_the_first_column_that_is_a_field(load, file, text, values):
    settings = (
        f"{{tables: {{t: {file}}}, keywords: t, decks: {{d: {{generate: {{x: tables.t}}}}}}}}"
    )
    loaded = load({"game.yaml": settings, file: text})
    assert [row["x"] for _, row in loaded.rows] == values
    assert [code for code, _ in loaded.codes] == ([] if values else ["no-cards"])
