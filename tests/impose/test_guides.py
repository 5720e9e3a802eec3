"""Cut marks, margins, captions, and small pieces beside large ones."""

import math

import pytest

from pnp.diagnostics import Report
from pnp.geometry.plane import Outline, Rect, edges
from pnp.impose.arrangement import Setup
from pnp.impose.sheets import impose
from pnp.model.piece import Mark
from pnp.model.printing import Printing
from tests.impose.samples import POKER, box, imposed, pieces, seen_from_front, trim, words


def marked(sheet, point):
    lines = (item.points for item in sheet.items if isinstance(item, Mark))
    return any(
        math.dist(line[0], point) + math.dist(point, line[-1]) - math.dist(line[0], line[-1]) < 1e-6
        for line in lines
    )


@pytest.mark.parametrize(
    ("outline", "style", "corner", "middle"),
    [
        (Outline.triangle(50), "auto", True, True),
        (Outline.triangle(50), "ticks", False, False),
        (POKER, "auto", False, False),
        (POKER, "crosses", True, False),
        (POKER, "lines", True, True),
        (POKER, "none", False, False),
    ],
)
def test_each_style_marks_its_part_of_every_edge(outline, style, corner, middle):
    front, back = imposed(pieces(outline, 6), cut_marks=style)
    for (x0, y0), (x1, y1) in (edge for one in front.placements for edge in edges(trim(one))):
        for share, wanted in ((0.02, corner), (0.5, middle)):
            point = x0 + share * (x1 - x0), y0 + share * (y1 - y0)
            assert marked(front, point) == wanted
            assert not marked(back, seen_from_front(point, back, "long"))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_marks_on_backs_lie_behind_those_on_fronts(flip):
    front, back = imposed(pieces(POKER, 2), cut_marks="lines", back_marks=True, flip=flip)
    for edge in edges(trim(front.placements[0])):
        assert marked(back, seen_from_front(Rect.around(edge).center, back, flip))


@pytest.mark.parametrize("flip", ["long", "short"])
def test_each_side_keeps_its_own_margin_on_both_faces_of_the_paper(flip):
    margins = {"bottom": 30, "left": 20}
    for sheet in imposed(pieces(Outline.rectangle(10, 10), 500), margins=margins, flip=flip):
        used = Rect.around(point for one in sheet.placements for point in box(one).points)
        assert used.x > 19.99 and used.bottom < 267.01 and used.y > 6.34 and used.right < 203.66


def test_small_pieces_fill_the_room_beside_a_large_one():
    board = pieces(Outline.rectangle(150, 270), 1, backs=False, kind="board", name="map")
    assert len(imposed(board + pieces(Outline.circle(20), 9, backs=False, kind="token"))) == 1


def test_a_board_is_not_turned_over_for_tokens_that_fit_elsewhere():
    board = pieces(Outline.rectangle(190, 200), 1, backs=False, kind="board", name="map")
    other = pieces(Outline.rectangle(180, 200), 1, backs=False, kind="token", name="tile")
    first = imposed(board + other + pieces(Outline.circle(20), 4, kind="token"))[0]
    assert {one.piece.component for one in first.placements} == {"tile", "deck"}


def test_a_caption_names_the_decks_of_its_own_sheet():
    some = pieces(POKER, 10, backs=False, name="a") + pieces(POKER, 1, backs=False, name="b")
    setup = Setup(Printing(), "Saga", titles={"a": "Heroes", "b": "Curses"})
    first, second = map(words, impose(some, setup, Report()))
    assert "Saga · Heroes" in first and "Curses" not in first and "Heroes, Curses" in second


@pytest.mark.parametrize("duplex", ["auto", "manual", "gutterfold"])
def test_marks_on_backs_alone_leave_every_piece_marked_on_one_side(duplex):
    some = pieces(POKER, 9) + pieces(Outline.rectangle(41, 63), 2, backs=False, name="plain")
    for sheet in imposed(some, duplex=duplex, cut_marks="lines", back_marks_only=True):
        for one in sheet.placements:
            is_hidden = one.art is one.piece.front and one.piece.back is not None
            assert marked(sheet, trim(one)[0]) != is_hidden


@pytest.mark.parametrize(
    ("printing", "columns", "rows", "upright"),
    [
        ({"grid": "3x2"}, 3, 2, True),
        ({"grid": "2 x 3", "gutter": 6}, 2, 3, True),
        ({"grid": "2x4"}, 2, 4, False),
        ({"grid": "4×2"}, 2, 4, False),
        ({"grid": "1x3", "duplex": "gutterfold"}, 1, 3, True),
    ],
)
def test_a_chosen_grid(printing, columns, rows, upright):
    sheet = imposed(pieces(POKER, 20), **printing)[0]
    boxes = [box(one) for one in sheet.placements if one.art is one.piece.front]
    assert len(boxes) == columns * rows
    assert len({round(one.x) for one in boxes}) == columns
    assert (boxes[0].height > boxes[0].width) == upright


def test_a_grid_that_does_not_fit_is_an_error():
    impose(pieces(POKER, 2), Setup(Printing(grid="4x3")), report := Report())
    assert [(one.code, "holds 9 at most" in one.message) for one in report] == [("too-large", True)]
