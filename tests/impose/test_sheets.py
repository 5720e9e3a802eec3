import math
from dataclasses import replace
from itertools import pairwise

import pytest

from pnp.diagnostics import Report, Span
from pnp.geometry.plane import Outline, Rect, Transform, area, combine, edges, overlap
from pnp.impose.arrangement import Setup
from pnp.impose.sheets import impose
from pnp.model.piece import Label, Mark
from pnp.model.printing import Printing
from tests.impose.samples import POKER, box, imposed, pieces, trim, words


def counts(sheets):
    return [len(sheet.placements) for sheet in sheets]


def order(sheets):
    return " ".join(f"{sheet.side[0]}{sheet.number}" for sheet in sheets)


@pytest.mark.parametrize("paper", ["a4", "letter", "universal"])
@pytest.mark.parametrize(("cards", "expected"), [(1, [1]), (9, [9]), (10, [9, 1]), (18, [9, 9])])
def test_nine_poker_cards_a_sheet(paper, cards, expected):
    assert counts(imposed(pieces(POKER, cards, backs=False), paper=paper)) == expected


def test_an_exact_fit_keeps_its_last_column():
    cards = pieces(Outline.rectangle(63, 88), 9, backs=False)
    assert counts(imposed(cards, margin=10.5)) == [9]


@pytest.mark.parametrize(
    ("outline", "held"),
    [
        (Outline.rectangle(88.9, 63.5), 9),
        (Outline.triangle(70), 21),
        (Outline.hexagon(50), 20),
        (Outline.circle(50), 20),
    ],
)
def test_pieces_turn_and_interlock_to_hold_most(outline, held):
    assert counts(imposed(pieces(outline, 1, copies=40)))[0] == held


def test_decks_share_sheets_and_no_copies_means_none():
    job = pieces(POKER, 4) + pieces(POKER, 2, copies=0) + pieces(POKER, 1, copies=5, name="more")
    assert counts(imposed(job)) == [9, 9]
    assert imposed(pieces(POKER, 2, copies=0)) == []


@pytest.mark.parametrize("gutter", [0, 3])
def test_every_cut_between_triangles_runs_across_the_sheet(gutter):
    (sheet,) = imposed(pieces(Outline.triangle(70), 13, backs=False), gutter=gutter)
    trims = [trim(one) for one in sheet.placements]
    for (x0, y0), (x1, y1) in (edge for corners in trims for edge in edges(corners)):
        for other in trims:
            sides = [(x - x0) * (y1 - y0) - (y - y0) * (x1 - x0) for x, y in other]
            assert min(sides) > -1e-6 or max(sides) < 1e-6


def test_each_cut_has_a_tick_at_both_ends():
    (sheet,) = imposed(pieces(POKER, 9, backs=False))
    ticks = [m.points for m in sheet.items if isinstance(m, Mark) and m.stroke == "#000"]
    upright = sorted(round(start[0], 2) for start, end in ticks if start[0] == end[0])
    assert upright == sorted([9.75, 73.25, 136.75, 200.25] * 2)
    assert len(ticks) == 16


def test_bleed_runs_round_a_part_filled_block():
    (sheet,) = imposed(pieces(POKER, 4, backs=False))
    wanted = [box(one).grown(2).points for one in sheet.placements]
    bare = combine("difference", wanted, [one.clip for one in sheet.placements])
    assert sum(map(area, bare)) < 0.1


@pytest.mark.parametrize(
    ("duplex", "expected"),
    [
        ("auto", "f1 b1 f2 b2 f3 b3"),
        ("manual", "f1 f2 f3 b1 b2 b3"),
        ("manual-reversed", "f1 f2 f3 b3 b2 b1"),
        ("none", "f1 f2 f3"),
        ("fold", "f1 f2 f3 f4 f5"),
    ],
)
def test_page_order_of_nineteen_cards(duplex, expected):
    assert order(imposed(pieces(POKER, 19), duplex=duplex)) == expected


def test_a_mixed_job_has_blank_backs_only_where_duplex_needs_them():
    job = pieces(POKER, 20, backs=False, name="plain") + pieces(POKER, 2)
    sheets = imposed(job)
    assert (order(sheets), counts(sheets)) == ("f1 b1 f2 b2 f3", [9, 2, 9, 0, 4])
    assert "blank on purpose" in words(sheets[3])
    assert order(imposed(job, duplex="manual")) == "f1 f2 f3 b1"


@pytest.mark.parametrize("flip", ["long", "short"])
def test_drift_moves_only_backs_right_and_down(flip):
    cards = pieces(POKER, 4)
    (front, back), moved = imposed(cards, flip=flip), imposed(cards, (3, -1), flip=flip)
    assert moved[0] == front
    for before, after in zip(back.placements, moved[1].placements, strict=True):
        assert box(after)[:2] == pytest.approx((box(before).x + 3, box(before).y - 1))


@pytest.mark.parametrize("paper", ["a4", "letter", "universal"])
def test_a_full_sheet_has_its_whole_caption(paper):
    for sheet in imposed(pieces(POKER, 9), paper=paper, flip="short"):
        for phrase in ("Saga v1.2", "sheet 1 of 1", sheet.side, "100%", "short edge", "50 mm"):
            assert phrase in words(sheet)


def test_a_long_title_leaves_room_for_the_instructions():
    setup = Setup(Printing(paper="letter"), "Saga " * 200, "2")
    assert "print at 100%" in words(impose(pieces(POKER, 9), setup, Report())[0])


@pytest.mark.parametrize(
    "outline",
    [Outline.rectangle(88.9, 63.5), Outline.triangle(70), Outline.hexagon(50), Outline.circle(50)],
)
def test_the_stamp_is_upright_inside_the_bottom_edge(outline):
    front, back = imposed(pieces(outline, 5), stamp=True)
    labels = {item.text: item for item in front.items if isinstance(item, Label)}
    for one in front.placements:
        label = labels[f"{one.piece.id} · v1.2"]
        frame = Transform.turn(label.angle).then(Transform.move(*label.at))
        ink = frame.then(one.transform.inverse()).polygon(
            Rect(-label.width / 2, -1.3, label.width, 1.6).points
        )
        assert overlap(ink, outline.points) == pytest.approx(area(ink), abs=0.01)
        assert outline.height - 4 < ink[0][1] < ink[3][1]
    assert "deck-0" not in words(back)


def test_tokens_of_several_sizes_share_a_sheet_with_nets():
    job = pieces(Outline.polygon([(0, 0), (80, 0), (0, 60)]), 2, kind="die", backs=False)
    for outline in (Outline.circle(20), Outline.rectangle(25, 25), Outline.hexagon(30)):
        job += pieces(outline, 1, kind="token", copies=6)
    assert counts(imposed(job)) == [20, 18]


def test_nets_are_turned_to_share_a_sheet_and_get_no_marks():
    (sheet,) = imposed(pieces(Outline.rectangle(120, 180), 2, kind="box", backs=False))
    assert not [m for m in sheet.items if isinstance(m, Mark) and m.stroke == "#000"]


def test_too_large_is_refused_once_with_the_paper_that_it_needs():
    span, report = Span("game.yaml", 12), Report()
    nets = [replace(net, span=span) for net in pieces(Outline.rectangle(320, 250), 2, kind="die")]
    assert impose(nets, Setup(Printing()), report) == []
    (found,) = report
    assert (found.code, found.span) == ("too-large", span)
    assert "262.7 x 332.7 mm" in found.message
    assert "--paper a3" in found.hint


@pytest.mark.parametrize("printing", [{"margin": 200}, {"duplex": "fold", "paper": "a6"}])
@pytest.mark.parametrize("kind", ["card", "token"])
def test_no_room_is_an_error(printing, kind):
    report = Report()
    assert (
        impose(pieces(Outline.circle(90), 1, kind=kind), Setup(Printing(**printing)), report) == []
    )
    assert [found.code for found in report] == ["too-large"]


@pytest.mark.parametrize(
    ("outline", "tiles"),
    [(Outline.rectangle(380, 280), 2), (Outline.rectangle(500, 500), 6), (Outline.circle(400), 6)],
)
def test_tiles_cover_a_board_with_overlap_at_full_size(outline, tiles):
    sheets = imposed(pieces(outline, 1, kind="board"))
    assert len(sheets) == 2 * tiles
    printable = Rect(0, 0, 210, 297).grown(-6.35).points
    for side in (sheets[::2], sheets[1::2]):
        shown = []
        for (one,) in (sheet.placements for sheet in side):
            assert math.hypot(one.transform.a, one.transform.b) == pytest.approx(1)
            (printed,) = combine("intersection", [one.clip], [printable])
            shown.append(one.transform.inverse().polygon(printed))
        assert sum(map(area, combine("difference", [outline.points], shown))) < 0.1
        assert overlap(shown[0], shown[1]) > 10 * 100
    assert "tile A1" in words(sheets[0])
    assert "Glue B1 here" in words(sheets[0])


@pytest.mark.parametrize(
    ("width", "folds", "joins"),
    [
        (420, [210], [0, 210]),
        (600, [100, 250, 400], [0, 250, 400]),
        (700, [400], [0, 200, 400, 545]),
    ],
)
def test_tiles_part_at_a_boards_folds(width, folds, joins):
    (board,) = pieces(Outline.rectangle(width, 190), 1, backs=False, kind="board")
    board = replace(board, folds=tuple(((x, 0), (x, 190)) for x in folds))
    tiles = [sheet.placements[0].tile for sheet in imposed([board])]
    assert [tile.x for tile in tiles] == pytest.approx(joins)
    assert [tile.right for tile in tiles] == pytest.approx([*(x + 10 for x in joins[1:]), width])


def test_a_long_run_shares_one_layout():
    sheets = imposed(pieces(Outline.circle(60), 1, copies=10_000))
    assert sum(counts(sheets)) == 20_000
    assert len({id(one.clip) for sheet in sheets for one in sheet.placements}) < 60


def test_tokens_stand_upright_in_rows_where_there_is_room():
    (sheet,) = imposed(pieces(Outline.circle(22), 11, backs=False, kind="token", bleed=1.5))
    assert {one.transform[:4] for one in sheet.placements} == {(1, 0, 0, 1)}
    rows = [round(box(one).y) for one in sheet.placements]
    assert rows == sorted(rows) and len(set(rows)) == 2


@pytest.mark.parametrize("outline", [Outline.circle(20), Outline.hexagon(20)])
def test_tokens_stand_upright_in_a_column_beside_a_large_piece(outline):
    board = pieces(Outline.rectangle(150, 260), 1, backs=False, kind="board", name="map")
    (sheet,) = imposed([*board, *pieces(outline, 6, backs=False, kind="token", bleed=1.5)])
    assert {one.transform[:4] for one in sheet.placements} == {(1, 0, 0, 1)}


def test_a_box_is_never_on_a_sheet_that_is_printed_twice():
    tuck = pieces(Outline.rectangle(120, 100), 1, backs=False, kind="box", name="tuck")
    sheets = imposed([*tuck, *pieces(Outline.circle(20), 4, kind="token")])
    assert (order(sheets), counts(sheets)) == ("f1 b1 f2", [4, 4, 1])


@pytest.mark.parametrize("copies", [(12, 8, 6, 1), (10, 6, 6, 2), (7, 7, 7, 7)])
def test_each_kind_of_round_token_lies_in_straight_rows_beside_a_large_piece(copies):
    kinds = pieces(Outline.circle(20), 4, backs=False, kind="token", bleed=1)
    tokens = [replace(kind, copies=count) for kind, count in zip(kinds, copies, strict=True)]
    board = pieces(Outline.rectangle(140, 170), 1, backs=False, kind="board", name="map")
    (sheet,) = imposed(board + tokens)
    for kind in tokens:
        own = [box(one) for one in sheet.placements if one.art is kind.front]
        columns, rows = ({round(one[axis], 1) for one in own} for axis in (0, 1))
        assert len(own) == kind.copies > len(columns) * len(rows) - max(len(columns), len(rows))
        for lines in (sorted(columns), sorted(rows)):
            assert all(20 <= after - before < 30 for before, after in pairwise(lines))
