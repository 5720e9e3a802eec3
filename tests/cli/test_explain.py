"""`pnp explain`, and questions on the terminal."""

import json
import shlex
from pathlib import Path

import openpyxl
import pytest
from PIL import Image


@pytest.fixture
def book(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Foes"
    for row in (["Name", "Range", "Notes"], ["Orc", "5-Mar", "weak"], ["Imp", 2, None]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    quiz = book.create_sheet("Pub quiz")
    for row in (["Question", "Answer", "Anzahl"], ["Whose cafÃ© is it?", "Lima", 2]):
        quiz.append(row)
    book.save(tmp_path / "my cards.xlsx")
    return tmp_path / "my cards.xlsx"


def answered(run_pnp, *words):
    asked = run_pnp(*words)
    assert asked.exit_code == 1
    program, *again = shlex.split(asked.stderr.splitlines()[-1])
    assert (program, again[: len(words)]) == ("pnp", [*map(str, words)])
    return run_pnp(*again)


def test_the_last_line_answers_every_question(run_pnp, read_pdf, book):
    assert answered(run_pnp, "build", book, "-o", "out").exit_code == 0
    front, back = read_pdf("out/my-cards-cards.pdf").pages
    assert all(words in front for words in ("Orc", "3-5", "café")) and back.count("Lima") == 2
    assert not any(words in front for words in ("Imp", "weak", "Lima"))


def test_a_new_game_keeps_the_answers_and_reads_the_file_alike(run_pnp, book):
    assert answered(run_pnp, "new", "g", "--from", book).exit_code == 0
    shown = json.loads(run_pnp("explain", "g", "--format", "json").stdout)
    decks = [(one["name"], one["copies"], one["front"], one["backs"]) for one in shown["decks"]]
    assert decks == [("foes", 1, "modern", []), ("pub-quiz", 2, "flashcard", ["flashcard"])]
    assert shown["diagnostics"] == []


def test_a_game_is_told_what_to_add_to_each_deck(run_pnp, write_game):
    game = write_game("decks: {d: {cards: c.csv}}", {"c.csv": "name,range\nCafÃ©,5-Mar"})
    said = run_pnp("build", game).stderr
    assert said.endswith('add to "d" in game.yaml:\n  repair: [accents, month-day]\n')


def test_explain_gives_each_decision_its_reason_and_setting(run_pnp, book):
    lines = [" ".join(line.split()) for line in run_pnp("explain", book).stdout.splitlines()]
    [notes] = [line for line in lines if line.startswith('column "Notes" held back private: ')]
    assert "designer's notes" in notes and "--for foes:column=notes=Notes" in notes
    decisions = json.loads(run_pnp("explain", book, "--format", "json").stdout)["decisions"]
    asked = [(one["subject"], one["state"]) for one in decisions if one["fate"] == "asked"]
    assert asked == [("3", "open"), ("Range", "open"), ("Question", "open")]


def test_a_flag_given_twice_is_never_dropped(run_pnp, write_game):
    folder = write_game(
        "decks: {d: {cards: c.yaml}}", {"c.yaml": "{a: [{name: A}], b: [{name: B}], c: []}"}
    )
    keys = ("--key", "a", "--key", "b")
    assert run_pnp("list", folder / "c.yaml", *keys).stdout.count("1 distinct") == 2
    assert "--key is given several times" in run_pnp("list", folder, *keys).stderr
    twice = run_pnp("build", folder, "--size", "mini", "--size", "tarot")
    assert twice.exit_code == 2 and "--size is given 2 times" in twice.stderr
    assert 'Did you mean "d"' not in run_pnp("list", folder, "--for", "d:key=a").stderr
    assert run_pnp("list", folder, "--key", "a", "--for", "e:key=b").exit_code == 1


@pytest.mark.parametrize("place", ["mill.png", "art/mill.png"])
def test_art_above_the_card_file_needs_the_one_step_that_is_given(run_pnp, write_game, place):
    folder = write_game("", {"data/c.csv": "name,image,,text\nMill,mill.png,old,Grind."})
    (folder / "game.yaml").unlink()
    (folder / "art").mkdir()
    Image.new("RGB", (900, 700), "red").save(folder / place)
    said = run_pnp("check", folder / "data/c.csv", "--data-only").output
    assert run_pnp(*shlex.split(said.splitlines()[-1].replace("\\", "/"))[1:]).exit_code == 0
    assert run_pnp("check", folder, "--data-only").exit_code == 0
    assert not Path(folder, "c.csv").exists()
