import pytest

from pnp import resources
from pnp.diagnostics import Report
from pnp.loading.game import load_game
from pnp.loading.source import NoSuchGame, game_folder
from pnp.storage.files import Files


def test_a_bare_file_is_a_game_of_one_deck(load, tmp_path):
    game = load({"My_cards.csv": "name\nOrc"}, size="tarot").game
    assert (game.title, game.origin.slug, game.files.root) == ("My Cards", "my-cards", tmp_path)
    assert game.origin.source == tmp_path / "My_cards.csv"
    deck = game.decks["my-cards"]
    assert (deck.size, deck.front, deck.back) == ((69.85, 120.65), "modern", None)


def test_flags_apply_to_every_deck(load):
    game = "decks: {a: {cards: [{name: A}], size: mini}, b: {cards: [{name: B}]}}"
    decks = load({"game.yaml": game}, size="50x60").game.decks
    assert [deck.size for deck in decks.values()] == [(50, 60), (50, 60)]


def test_a_path_wins_over_an_example(tmp_path, monkeypatch):
    for folder in ("examples/saga", "here/saga"):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "game.yaml").write_text(f"title: {folder}")
    monkeypatch.setattr(resources, "EXAMPLES", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    assert load_game("saga", Report()).title == "examples/saga"
    with pytest.raises(NoSuchGame) as raised:
        load_game("sagga", Report())
    assert raised.value.hint == 'Did you mean "saga"?'
    with pytest.raises(NoSuchGame, match=r"no game\.yaml"):
        load_game("here", Report())
    monkeypatch.chdir(tmp_path / "here")
    assert load_game("saga", Report()).title == "here/saga"


def test_only_the_broken_parts_are_left_out(load):
    loaded = load(
        {
            "game.yaml": """\
                titel: Saga
                decks:
                  a: {cards: [{name: A, copies: x}], size: pokr}
                  b: {cards: gone.csv, count: 3}
                  c: {crads: c.csv}
                  d:
                dice: {a: {faces: d6}, e: {faces: [1]}}
                checks:
                  - {name: broken}
                  - {name: sound, assert: "true"}
            """
        }
    )
    assert sorted(loaded.codes, key=lambda code: code[::-1]) == [
        ("unknown-key", 1), ("bad-quantity", 3), ("invalid-value", 3), ("missing-file", 4),
        ("unknown-key", 5), ("no-cards", 6), ("duplicate-key", 7), ("invalid-value", 7),
        ("missing-key", 9),
    ]  # fmt: skip
    game = loaded.game
    assert [card.id for card in loaded.cards] == ["a"]
    assert (game.decks["b"].count, game.dice) == (None, {})
    assert ([check.name for check in game.checks], game.span("checks", 0).line) == (["sound"], 10)


@pytest.mark.parametrize(
    ("text", "code"),
    [("format: 2\nnovelty: 1", "unsupported-format"), ("- a", "invalid-value"), ("a: [", "syntax")],
)
def test_an_unusable_game_is_still_watched(tmp_path, text, code):
    (tmp_path / "game.yaml").write_text(text)
    files, report = Files(game_folder(tmp_path)), Report()
    assert load_game(tmp_path, report, files=files) is None
    assert [found.code for found in report] == [code]
    assert str(tmp_path / "game.yaml") in files.reads


def test_tokens_and_boards_need_no_cards(load):
    game = """
        tokens: {gold-coin: {copies: 12}, wound: }
        boards: {mat: {title: Player mat, size: 100x50, front: mat.html}}
    """
    loaded = load({"game.yaml": game})
    assert [(card.id, card.name, card.copies) for card in loaded.cards] == [
        ("gold-coin", "Gold Coin", 12), ("wound", "Wound", 1), ("mat", "Player mat", 1),
    ]  # fmt: skip


def test_card_files_stay_in_the_folder_and_their_case_is_checked(load):
    game = "decks:\n  a: {cards: ../a.csv}\n  b: {cards: B.CSV}\n  c: {cards: c.xls}"
    loaded = load({"game.yaml": game, "b.csv": "name\nOrc", "c.xls": ""})
    assert loaded.codes == [("outside-folder", 2), ("file-case", 3), ("unsupported-format", 4)]
    assert [card.id for card in loaded.cards] == ["orc"]


def test_a_flag_that_costs_a_card_file_its_deck_is_an_error(load):
    (problem,) = load({"cards.csv": "name\nOrc"}, shape="triangle").problems
    assert "a triangle's size is one length" in problem.message


def test_a_print_setting_at_the_top_is_told_its_place(load):
    [found] = load({"game.yaml": "decks: {d: {cards: [{name: A}]}}\nbleed: 3"}).problems
    assert found.hint == "It belongs under a deck."
    [found] = load({"game.yaml": "decks: {d: {cards: [{name: A}]}}\npaper: letter"}).problems
    assert (found.code, found.span.line) == ("unknown-key", 2)
    assert "`print: {paper: …}`" in found.hint
