import json

import pytest

from pnp.pipeline.options import Options
from pnp.pipeline.run import Run

LONG = " ".join(f"Rule {n} says to **roll a die** and grow that many more." for n in range(14))


@pytest.fixture
def run(write_game):
    def run(*texts, deck="front: plain, overflow: back", column="text", files=None):
        cards = [{"name": f"Card {n}", column: text} for n, text in enumerate(texts)]
        game = f"decks: {{d: {{cards: cards.json, size: 44 x 63 mm, {deck}}}}}"
        return Run(write_game(game, {"cards.json": json.dumps(cards), **(files or {})}))

    return run


def body(run, face):
    return max(run.artworks[face].measurements.blocks, key=lambda block: len(block.text))


@pytest.mark.parametrize("front", ["plain", "classic"])
def test_long_text_goes_on_to_the_back_whole(run, front):
    game = run("Short.", LONG, deck=f"front: {front}, back: back, overflow: back", column="effect")
    short, long = game.pieces
    assert (short.back.template, long.back.template) == ("back", "plain")
    first, second = (body(game, face) for face in long.faces)
    assert not first.overflows
    assert not second.overflows
    assert first.text.split()[-2:] == ["more.", "…"]
    assert f"{first.text} {second.text}".replace("…", "").split() == LONG.replace("*", "").split()


def test_the_sides_share_the_text_evenly_and_print_on_both_sides(run):
    game = run("Short.", LONG.replace(".", ""))
    first, second = (body(game, face) for face in game.pieces[1].faces)
    assert first.size == pytest.approx(second.size, abs=0.5)
    assert first.size > 6
    assert "*" not in first.text + second.text
    assert [sheet.side for sheet in game.sheets()["cards"]] == ["front", "back"]


def test_text_too_long_for_both_sides_still_overflows(run):
    game = run(LONG * 3)
    assert [body(game, face).overflows for face in game.pieces[0].faces] == [True]


def test_a_back_that_does_not_print_the_text_leaves_the_overflow(run):
    game = run(LONG, deck="front: plain, overflow: back, overflow_back: back")
    assert body(game, game.pieces[0].front).overflows


def test_without_the_setting_it_overflows(run):
    game = run(LONG, deck="front: plain")
    assert (game.pieces[0].back, body(game, game.pieces[0].front).overflows) == (None, True)


def test_a_marked_keyword_stays_on_one_side(run):
    (piece,) = run(" ".join(["[[Very Swift First Strike]]"] * 28)).pieces
    assert piece.front.card.fields["text"].endswith("]]\xa0…")


def test_a_back_that_the_sheets_leave_out_is_reported(run):
    game = Run(run(LONG).source, Options(printing={"duplex": "none"}))
    game.sheets()
    assert [(found.severity, found.code) for found in game.report] == [("error", "text-overflow")]
