import pytest

from pnp.geometry.plane import Outline, Rect, Transform
from pnp.model.piece import Face, Placement
from pnp.pipeline.options import Options
from pnp.pipeline.proofing import prove
from pnp.pipeline.run import Run
from pnp.proof.annotations import guides

GAME = """
title: Lantern Market
version: "0.4"
decks:
  wares: {cards: wares.csv, back: back, markup: pnp}
"""
WORDS = "Move a ware from one stall to the next, then let its owner draw a card. "
CARDS = f'name,type,text,copies\nLamp,Light,Shine.,9\nFerry,Boat,"{WORDS * 12}",2\nSilk,Light,,1\n'


def page_with(pdf, words):
    return next(n for n, text in enumerate(pdf.pages) if n and words in text)


def count_near(image, color, within=24):
    colors = image.getcolors(image.width * image.height)
    return sum(
        n
        for n, seen in colors
        if all(abs(a - b) <= within for a, b in zip(seen, color, strict=True))
    )


def test_a_sound_game_has_every_section(write_game, run_pnp, read_pdf, tmp_path):
    result = run_pnp("proof", write_game(GAME, {"wares.csv": CARDS}))
    assert result.exit_code == 0
    pdf = read_pdf(tmp_path / "output/game/game-proof.pdf")
    cover, text = pdf.pages[0], " ".join(pdf.pages)
    for words in ("Ready to print", "12 cards", "3 designs", "2 sheets of cards", "two-sided"):
        assert words in cover
    assert "Lamp 9 copies lamp · wares.csv:2" in text
    assert "Shrunk from" in text
    assert "Light 10 Boat 2" in text
    for title in ("Contact sheet", "Statistics", "Light table"):
        assert f"{page_with(pdf, title) + 1} {title}" in cover


def test_a_problem_is_boxed_on_its_face(write_game, run_pnp, read_pdf, tmp_path):
    cards = f'name,text\nLamp,Shine.\n<b>Tax</b>,"{WORDS * 30}"\n'
    result = run_pnp("proof", write_game(GAME, {"wares.csv": cards}), "-o", "out")
    assert result.exit_code == 1
    pdf = read_pdf(tmp_path / "out/game-proof.pdf")
    assert "Not ready to print" in pdf.pages[0]
    assert "error[text-overflow] wares.csv:3 (B3) · page 2" in pdf.pages[0]
    assert 'error[text-overflow] wares.csv:3 (B3) "<b>Tax</b>", field text' in pdf.pages[1]
    front = pdf.image(1, dpi=200).crop((130, 380, 520, 960))
    assert count_near(front, (201, 40, 45)) > 2000


@pytest.mark.parametrize(
    ("settings", "code"),
    [("title: [", "syntax"), ("decks: {a: {cards: [{name: A}], front: no.yaml}}", "missing-file")],
)
def test_a_broken_game_still_gets_its_first_page(write_game, run_pnp, read_pdf, settings, code):
    result = run_pnp("proof", write_game(settings), "-o", "out")
    assert result.exit_code == 1
    assert f"error[{code}] game.yaml:" in read_pdf("out/game-proof.pdf").pages[0]


def solid(color):
    return f"boxes: [{{fill: '{color}'}}]"


SOLID = "decks: {a: {cards: [{name: A}], front: front.yaml, back: back.yaml}}"
FILES = {"front.yaml": solid("#ff0000"), "back.yaml": solid("#0000ff")}


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_light_table_shows_the_back_behind_its_front(write_game, read_pdf, flip):
    options = Options(printing={"flip": flip}, back_offset=(3, -1))
    pdf = read_pdf(prove(Run(write_game(SOLID, FILES), options)).pdf)
    image = pdf.image(page_with(pdf, "Light table"))
    assert count_near(image, (158, 0, 97)) > 10_000  # blue through red
    assert count_near(image, (255, 0, 0)) + count_near(image, (158, 158, 255)) < 100


def test_red_is_grey_in_greyscale_and_olive_to_the_colour_blind(write_game, read_pdf):
    pdf = read_pdf(prove(Run(write_game(SOLID, FILES))).pdf)
    for title, color in (("Greyscale as", (127, 127, 127)), ("Deuteranopia", (163, 144, 0))):
        assert count_near(pdf.image(page_with(pdf, title)), color, 8) > 10_000


def test_a_proof_is_the_same_each_time(write_game, read_pdf):
    folder = write_game(SOLID, FILES)
    first, second = (prove(Run(folder)).pdf for _ in range(2))
    assert first == second


def test_guides_follow_the_shape_and_each_panel():
    panel = Face(Outline.triangle(60), "plain", bleed=3, safe=2)
    lines = guides(panel)
    assert len(lines.bleed) == len(lines.safe[0]) == 3
    assert Rect.around(lines.bleed).y == pytest.approx(-6, abs=0.01)
    parts = tuple(Placement(panel, Transform.move(x, 0)) for x in (0, 60))
    first, second = guides(Face(Outline.rectangle(120, 60), parts=parts)).safe
    assert Rect.around(second).x - Rect.around(first).x == pytest.approx(60)
