import pytest

from pnp.components.pieces import game_pieces
from pnp.diagnostics import Report
from pnp.geometry.plane import Rect
from pnp.geometry.units import PAPER_SIZES
from tests.components.folding import (
    add,
    assert_joins_meet,
    assert_printed_cleanly,
    dot,
    flaps,
    fold,
    make_game,
    pieces_of,
    placements,
)


def parts_of(count, paper="a4", deck=None, rule_sheets=0, settings=None, **box):
    game = make_game(
        {"main": count},
        decks={"main": deck or {}},
        boxes={"tuck": box},
        print={"paper": paper},
        **settings or {},
    )
    return pieces_of(game, "box", rule_sheets=rule_sheets)


def measure(parts):
    panels = {one.art.side: one.art.outline for part in parts for one in placements(part)}
    return panels["front"].width, panels["front"].height, panels["top"].height


def fits(part, paper):
    size, room = sorted((part.outline.width, part.outline.height)), PAPER_SIZES[paper]
    return all(length <= side - 12.7 for length, side in zip(size, room, strict=True))


@pytest.mark.parametrize(
    ("count", "paper", "box", "parts"),
    [
        (1, "a4", {}, 1),
        (18, "a4", {}, 1),
        (54, "letter", {}, 1),
        (118, "a4", {}, 2),
        (118, "letter", {"sleeves": "thick"}, 2),
        (1, "a4", {"size": "105 x 172 x 32"}, 2),
        (1, "a4", {"size": "105 x 200 x 32"}, 3),
        (1, "a4", {"size": "105 x 235 x 32"}, 4),
        (1, "a4", {"size": "160 x 150 x 45"}, 4),
        (1, "a4", {"size": "170 x 230 x 60"}, 6),
        (1, "a4", {"size": "5 x 5 x 5"}, 1),
    ],
)
def test_a_box_fits_the_paper_and_folds_shut_with_its_art_upright(count, paper, box, parts):
    pieces = parts_of(count, paper, **box)
    assert len({piece.id for piece in pieces}) == parts
    assert all(fits(piece, paper) for piece in pieces)
    planes = fold(pieces, lambda edge: 90)
    assert len(assert_joins_meet(pieces, planes)) == parts
    for piece in pieces:
        assert_printed_cleanly(piece)

    seen = {}
    for one, plane in planes.items():
        x, y = one.art.outline.box.center
        middle, above = (plane.at(one.transform.point(point)) for point in ((x, y), (x, y - 1)))
        seen[one.art.side] = middle, plane.printed_side, add((1, above), (-1, middle))
    _, forward, up = seen["front"]
    right = next(plane.right for one, plane in planes.items() if one.art.side == "front")
    backward, down, left = (add((-1, way)) for way in (forward, up, right))
    width, height, depth = measure(pieces)
    centre = add((1, seen["front"][0]), (-depth / 2, forward))
    for side, (outward, upward, across) in {
        "back": (backward, up, depth),
        "left": (left, up, width),
        "right": (right, up, width),
        "top": (up, backward, height),  # as read by tipping the box from the front
        "bottom": (down, forward, height),
    }.items():
        middle, printed, top = seen[side]
        assert (dot(printed, outward), dot(top, upward)) == pytest.approx((1, 1))
        assert middle == pytest.approx(add((1, centre), (across / 2, outward)), abs=0.01)


def test_a_box_has_its_flaps_slits_and_notch():
    (piece,) = parts_of(54)
    assert len(flaps(piece)) == 7  # one glued, two tucked, four dust flaps
    assert len(piece.folds) == 5 + 7
    assert len(piece.slits) == 4
    assert all(slit[0] in piece.outline.points for slit in piece.slits)
    back = next(one.art.outline for one in placements(piece) if one.art.side == "back")
    notch = Rect.around(back.points[1:-3])
    assert notch.center[0] == pytest.approx(back.width / 2) and notch.height > 6


@pytest.mark.parametrize(
    ("options", "contents"),
    [
        ({}, (63.5, 88.9, 54 * 0.33)),
        ({"stock": "0.5", "extra_depth": "4"}, (63.5, 88.9, 31)),
        ({"sleeves": "thin"}, (66.5, 91.9, 54 * 0.43)),
        ({"deck": {"size": "poker landscape"}}, (63.5, 88.9, 54 * 0.33)),
        ({"deck": {"shape": "triangle", "size": "80"}}, (69.3, 80, 54 * 0.33)),
    ],
)
def test_a_box_is_a_little_larger_than_what_it_holds(options, contents):
    for length, needed in zip(measure(parts_of(54, **options)), contents, strict=True):
        assert 2 < length - needed < 3


def test_a_box_for_a_deck_list_counts_the_lists_copies():
    lists = {"starter": {"from": "main", "cards": {"Ace": 40}}}
    assert measure(parts_of(0, holds="starter", settings={"lists": lists})) == measure(parts_of(40))


def test_a_booklet_deepens_the_box_and_more_so_when_it_must_be_folded():
    def depth(sheets, **rulebook):
        settings = {"rulebook": {"file": "rules.md", **rulebook}}
        return measure(parts_of(54, rulebook=True, rule_sheets=sheets, settings=settings))[2]

    bare = measure(parts_of(54))[2]
    assert depth(4, size="60 x 85") - bare > 8 * 0.1
    assert depth(4) - bare > 8 * 8 * 0.1  # A5 goes in after three folds


def test_a_box_that_no_split_can_fit_keeps_its_size():
    (whole,) = parts_of(1, size="300 x 400 x 50")
    assert measure([whole]) == (300.4, 400.4, 50.4)


@pytest.mark.parametrize(
    ("count", "box", "severity", "code", "words"),
    [
        (9, {"holds": "mian"}, "error", "unknown-reference", 'Did you mean "main"?'),
        (0, {}, "error", "no-cards", "`size`"),
        (9, {"rulebook": True}, "error", "unknown-reference", "rules.md"),
        (99, {"holds": "main", "size": "66 x 91 x 20"}, "warning", "too-large", "32.7 mm"),
    ],
)
def test_a_box_that_cannot_be_right_is_reported(count, box, severity, code, words):
    report = Report()
    game_pieces(make_game({"main": count}, boxes={"tuck": box}), report)
    (found,) = report
    assert (found.severity, found.code) == (severity, code)
    assert words in found.message + found.hint
