import pytest


def table(heading, values):
    return {"c.csv": f"Name,{heading}\n" + "".join(f"N{i},{v}\n" for i, v in enumerate(values))}


@pytest.mark.parametrize(
    "heading",
    ["(b) Count", "NumCards", "# in deck", "Qté", "Stückzahl", "Кол-во", "枚数", "Ilość", "No."],
)
def test_a_column_that_looks_like_the_quantity_is_warned_of(load, heading):
    loaded = load(table(heading, [4, 2]))
    [found] = loaded.problems
    assert (found.code, found.severity) == ("possible-quantity", "warning")
    assert "2 in all, not 6" in found.message and f'--quantity "{heading}"' in found.hint
    assert [card.copies for card in loaded.cards] == [1, 1]
    assert [card.copies for card in load(table(heading, [4, 2]), quantity=heading).cards] == [4, 2]


@pytest.mark.parametrize(
    ("heading", "values"),
    [("Number", [1, 2, 3]), ("Player count", [4, 2]), ("Amount", ["a", "b"]), ("Anzahl", [1, 1])],
)
def test_other_columns_of_numbers_are_left_alone(load, heading, values):
    assert load(table(heading, values)).problems == []


@pytest.mark.parametrize(
    ("setting", "codes"),
    [("", [("possible-quantity", 1)]), ("copies: 1", []), ("fields: {amount: integer}", [])],
)
def test_a_deck_can_say_that_it_is_not_the_quantity(load, setting, codes):
    game = {"game.yaml": f"decks: {{d: {{cards: c.csv, {setting}}}}}"}
    assert load(game | table("Amount", [4, 2])).codes == codes


def test_a_count_that_is_not_the_copies_says_how_to_undo_it(load):
    files = table("Count", ["Dracula"])
    assert '--column "count=Count"' in load(files).problems[0].hint
    assert load(files, columns={"count": "Count"}).rows == [(1, {"name": "N0", "count": "Dracula"})]


@pytest.mark.parametrize(
    ("heading", "value", "field"),
    [
        ("Symbol", "L", "symbol"),
        ("Symbol", "{coin}", "icon"),
        ("Art", "a goblin at dusk", "art"),
        ("Art", "/a goblin", "art"),
        ("Art", "goblin.png", "image"),
        ("Price", "Give up two cards and your next turn", "price"),
        ("Price", "{coin}{coin}{coin}{coin}{coin} + 2", "cost"),
    ],
)
def test_a_guess_stands_only_if_the_values_bear_it_out(load, heading, value, field):
    assert load(table(heading, [value])).rows == [(1, {"name": "N0", field: value})]


def test_a_slip_among_icons_is_a_warning_and_a_draft_is_none(load):
    [found] = load(table("Symbol", ["coin", "heart", "swrod"])).problems
    assert (found.severity, found.span.cell) == ("warning", "B4") and '"sword"' in found.hint
    loaded = load(table("Symbol,Qty", ["coin,1", "tbd,0"]))
    assert (loaded.cards[0].fields["icon"], loaded.problems) == ("coin", [])


def test_an_error_about_a_guessed_column_says_how_to_undo_it(write_game, run_pnp):
    cards = write_game("", table("Art", ["lost.png"])) / "c.csv"
    assert "--skip" in run_pnp("check", cards, "--data-only").output
    assert run_pnp("check", cards, "--data-only", "--skip", "Art").exit_code == 0


def test_a_wrong_guess_builds(write_game, run_pnp, read_pdf):
    folder = write_game("", {"c.csv": "Name,Symbol,Text\nMap,Q,Look."})
    assert run_pnp("build", folder / "c.csv", "-o", "out").exit_code == 0
    assert "Q Symbol" in read_pdf("out/c-cards.pdf").pages[0]
