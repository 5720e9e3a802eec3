"""Pieces with outlines, holes and folds of their own, and the bundled ones."""

import math
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pnp
from pnp.geometry import cutouts
from pnp.geometry.plane import Rect, overlap, spill
from pnp.pipeline.run import Run

TAG = """
tokens:
  tag:
    outline: M10 10 H50 V20 H30 V40 H10 Z
    holes: [{x: 16, y: 34, size: 4}]
    folds: [[[30, 10], [30, 20]]]
    front: red.yaml
    back: red.yaml
"""
RED = {"red.yaml": "{background: red, boxes: []}"}


def test_an_outline_moves_to_the_origin_and_its_back_is_its_mirror(write_game):
    (piece,) = Run(write_game(TAG, RED)).pieces
    assert (piece.outline.width, piece.outline.height, piece.folds) == (
        40,
        30,
        (((20, 0), (20, 10)),),
    )
    holes = [Rect.around(face.cutout.holes[0]).center for face in piece.faces]
    assert [pytest.approx(center) for center in holes] == [(6, 24), (34, 24)]
    assert set(piece.back.outline.points) == {(40 - x, y) for x, y in piece.outline.points}


def test_a_size_scales_an_outline_with_its_holes(write_game):
    (piece,) = Run(write_game(TAG + "    size: 80 mm\n", RED)).pieces
    assert piece.outline.height == 60
    assert Rect.around(piece.slits[0]) == pytest.approx((8, 44, 8, 8))


def test_cut_files_hold_the_hole_first_and_match_the_sheet(write_game, run_pnp, read_pdf, tmp_path):
    game = write_game(TAG, RED)
    assert run_pnp("export", game, "--to", "cut", "-o", "cut").exit_code == 0
    assert run_pnp("build", game, "-o", "out").exit_code == 0
    (score, cut) = ElementTree.parse(next(tmp_path.glob("cut/**/*.svg"))).findall("{*}g")
    assert (len(score), [path.get("d").endswith("Z") for path in cut]) == (1, [True, True])
    numbers = [float(word) for word in cut[0].get("d").split() if not word.isalpha()]
    x, y = Rect.around(zip(numbers[::2], numbers[1::2], strict=True)).center
    page = read_pdf(next(tmp_path.glob("out/*components.pdf"))).image(0, dpi=254)
    assert page.getpixel((round(10 * x), round(10 * y))) == (255, 255, 255)
    assert page.getpixel((round(10 * x) + 30, round(10 * y))) == (255, 0, 0)


def test_pictures_are_clear_in_holes_and_outside_the_outline(write_game, run_pnp, tmp_path):
    run_pnp("export", write_game(TAG, RED), "--to", "png", "--dpi", 254, "-o", "png")
    images = [Image.open(path) for path in tmp_path.glob("png/**/*.png")]
    probes = [(60, 240), (340, 240), (140, 240), (260, 240)]
    found = sorted([image.getpixel(at)[3] for at in probes] for image in images)
    assert found == [[0, 0, 0, 255], [0, 0, 255, 0]]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("outline: [[0, 0], [20, 20], [20, 0], [0, 30]]", "cross itself"),
        ("outline: shape.svg", "SVG path data"),
        ("outline: M0 0 H9 V9 Z, shape: circle, size: 20 mm", "not both"),
        ("holes: [{x: 1, y: 1, size: 5}]", "outside the piece"),
        ("holes: [{x: 9, y: 9}]", "a round hole"),
        ("folds: [[[0, 5], [90, 5]]]", "outside the piece"),
        ("folds: [[0, 5], [9, 5]]", "a point is a pair"),
        ("shape: dial, cards: [{name: A, max: 200}]", "no room for 201"),
        ("shape: dial, cards: [{name: A, min: 5, max: 2}]", "from 5 to 2"),
    ],
)
def test_what_cannot_be_cut_is_refused_at_its_line(write_game, settings, said):
    found = pnp.check(write_game(f"tokens:\n  a: {{{settings}}}"))[0]
    assert (found.severity, found.span.line) == ("error", 2)
    assert said in found.message


def test_text_is_kept_from_holes(write_game):
    layout = {"t.yaml": "boxes: [{text: Words, x: 5, y: 8}]"}
    game = write_game("tokens: {a: {front: t.yaml, holes: [{x: 10, y: 10, size: 3}]}}", layout)
    assert [found.code for found in pnp.check(game)] == ["outside-safe-zone"]


@given(st.integers(10, 80), st.integers(10, 120))
def test_a_standee_folds_onto_itself(width, height):
    outline, _, (_, ridge, _) = cutouts.standee(width, height)
    folded = tuple((x, 2 * ridge[0][1] - y) for x, y in reversed(outline.points))
    assert spill(folded, outline.points) < 0.01


def test_room_avoids_notches_and_holes(write_game):
    (piece,) = Run(write_game(TAG, RED)).pieces
    outline, holes, _ = piece.front.cutout
    room = cutouts.largest_room(outline.points, holes, 1)
    assert spill(room.points, outline.points) < 0.01 > overlap(room.points, holes[0])
    assert room.width * room.height > 340


def test_each_value_of_a_dial_turns_into_its_window(write_game):
    run = Run(write_game("tokens: {life: {shape: dial, cards: [{name: Life, min: 1, max: 12}]}}"))
    cover, wheel = run.pieces
    window = Rect.around(cover.slits[0])
    blocks = list(run.artworks[wheel.front].measurements.blocks)
    assert [block.text for block in blocks] == [str(n) for n in range(1, 13)]
    distance = math.dist(window.center, cover.outline.center)
    for block in blocks:
        room = Rect.around(block.frame)
        assert math.dist(room.center, wheel.outline.center) == pytest.approx(distance, abs=0.05)
        assert room.width == pytest.approx(window.width, abs=0.1)


def test_choosing_a_dial_prints_both_its_discs(write_game, run_pnp):
    game = write_game("tokens: {life: {shape: dial, cards: [{name: A}, {name: B}]}}")
    assert "2 other pieces" in run_pnp("build", game, "--only", "life/a").output


def test_dividers_take_the_tabs_in_turn(write_game):
    cards = "[{name: A}, {name: B, copies: 0}, {name: C}, {name: D}]"
    run = Run(
        write_game(f"tokens: {{d: {{shape: divider, size: 60 x 40 mm, tabs: 2, cards: {cards}}}}}")
    )
    printed = [piece.outline.points for piece in run.pieces if piece.copies]
    assert [min(x for x, y in points if y == 0) for points in printed] == [2, 32, 2]


@pytest.mark.parametrize("low_ink", ["true", "false"])
def test_the_bundled_pieces_are_faultless(write_game, low_ink):
    card = "name: Goblin Shaman, icon: goblin-head, type: Foe"
    game = f"""
        print: {{low_ink: {low_ink}}}
        tokens:
          a: {{shape: standee, cards: [{{{card}, value: 3}}, {{name: Orc, color: gold}}]}}
          b: {{shape: dial, cards: [{{{card}}}, {{name: Life, max: 20, color: gold}}]}}
          c:
            shape: divider
            back: divider
            cards: [{{{card}, text: Draw a card.}}, {{name: Gold, color: gold}}]
    """
    assert [found.message for found in pnp.check(write_game(game))] == []


@pytest.mark.parametrize("size", ["poker", "mini"])
def test_a_playing_card_has_as_many_pips_as_its_rank(write_game, size):
    ranks = ["A", *range(2, 11)]
    cards = ", ".join(f"{{rank: {rank}, suit: Hearts}}" for rank in [*ranks, "Q"])
    deck = f"{{size: {size}, front: playing-card, cards: [{cards}, {{rank: Joker}}]}}"
    game = write_game(f"decks: {{d: {deck}}}")
    run = Run(game)
    drawn = [[*run.artworks[piece.front].measurements.pictures] for piece in run.pieces]
    assert [len(icons) - 2 for icons in drawn[:10]] == list(range(1, 11))
    assert [found.message for found in pnp.check(game)] == []
