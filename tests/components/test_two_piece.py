import pytest

from pnp.components.pieces import game_pieces
from pnp.components.stowage import Goods, stowages
from pnp.diagnostics import Report
from tests.components.folding import (
    add,
    assert_joins_meet,
    assert_printed_cleanly,
    dot,
    fold,
    labels,
    make_game,
    pieces_of,
    placements,
)
from tests.components.test_boxes import fits


def game_with(count=1, box=None, **settings):
    return make_game(
        {"main": count}, boxes={"all": {"style": "two-piece", **(box or {})}}, **settings
    )


def half(pieces, name):
    return [piece for piece in pieces if piece.id.startswith(name)]


def size(parts):
    box = placements(parts[0])[0].art.names["box"]
    return box["width"], box["height"], box["depth"]


@pytest.mark.parametrize(
    ("inside", "parts"),
    [("70 x 100 x 25", 1), ("110 x 240 x 30", 3), ("170 x 180 x 30", 3), ("190 x 270 x 40", 5)],
)
def test_each_half_folds_into_a_tray_with_its_art_upright(inside, parts):
    pieces = pieces_of(game_with(box={"size": inside}), "box")
    assert all(fits(piece, "a4") for piece in pieces)
    for name, floor, facing in (("lid", "front", 1), ("tray", "back", -1)):
        some = half(pieces, name)
        assert len(some) == parts
        planes = fold(some, lambda edge: 90)
        assert len(assert_joins_meet(some, planes)) == 3 + parts
        for piece in some:
            assert_printed_cleanly(piece)
        seen = {}
        for one, plane in planes.items():
            middle, above = (plane.at(one.transform.point(p)) for p in ((0, 0), (0, -1)))
            seen[one.art.side] = plane.printed_side, add((1, above), (-1, middle)), plane.right
        out, up, across = seen[floor]
        forward, right = add((facing, out)), add((facing, across))
        for side, (outward, upward) in {
            "left": (add((-1, right)), up),
            "right": (right, up),
            "top": (up, add((-1, forward))),
            "bottom": (add((-1, up)), forward),
        }.items():
            assert (dot(seen[side][0], outward), dot(seen[side][1], upward)) == pytest.approx(
                (1, 1)
            )
    lid, tray = (size(half(pieces, name)) for name in ("lid", "tray"))
    assert (lid[0] - tray[0], lid[1] - tray[1]) == pytest.approx((1.6, 1.6)) and lid[2] < tray[2]


def test_dice_stand_beside_the_cards():
    pieces = pieces_of(game_with(54, dice={"d": {"faces": "d6", "size": 25, "copies": 3}}), "box")
    width, height, depth = size(half(pieces, "tray"))
    assert depth > 25 and width * height > 63.5 * 88.9 + 3 * 25 * 25
    assert width * height * depth < 3 * (63.5 * 88.9 * 54 * 0.33 + 3 * 25**3)


def test_stowage_never_takes_less_floor_than_its_goods():
    goods = [Goods(63, 88, 0.3, 100), Goods(20, 20, 20, 7), Goods(15, 15, 0.3, 30)]
    for width, height, depth in stowages(goods, 0):
        assert width * height * depth >= sum(w * h * t * n for w, h, t, n in goods)
        assert depth >= 20 and max(width, height) >= 88


@pytest.mark.parametrize(
    ("board", "floor", "note"),
    [("150 x 200", (150, 200), None), ("400 x 300", (150, 200), "2 folds")],
)
def test_a_board_goes_in_flat_or_folded(write_game, board, floor, note):
    from pnp.loading.game import load_game

    text = (
        f"boards: {{map: {{size: {board}, front: a.yaml}}}}\nboxes: {{all: {{style: two-piece}}}}"
    )
    report = Report()
    game = load_game(write_game(text, {"a.yaml": "boxes: []"}), report)
    pieces = game_pieces(game, report)
    assert size(half(pieces, "tray"))[:2] == pytest.approx([n + 2.4 for n in floor])
    assert [note in found.message for found in report] == ([True] if note else [])


def test_a_size_that_is_too_small_is_reported():
    report = Report()
    game_pieces(game_with(200, {"size": "70 x 95 x 20", "holds": "main"}), report)
    assert [(found.severity, found.code) for found in report] == [("warning", "too-large")]


def test_a_tuck_box_says_where_dice_go():
    report = Report()
    game_pieces(make_game(dice={"d": {"faces": "d6"}}, boxes={"b": {"holds": "d"}}), report)
    assert "two-piece" in next(iter(report)).hint


def test_a_shallow_half_has_its_whole_name_beside_it():
    pieces = pieces_of(game_with(box={"size": "70 x 100 x 16", "title": "The Long Voyage"}), "box")
    for piece, name in zip(pieces, ("The Long Voyage, lid", "The Long Voyage, tray"), strict=True):
        assert name in [label.text for label in labels(piece)]
        assert_printed_cleanly(piece)
