import math
from itertools import combinations

import pytest

from pnp.components.die_faces import die_faces
from pnp.components.pieces import game_pieces
from pnp.diagnostics import Report
from pnp.geometry.plane import Rect, Transform, edges, offset, overlap
from tests.components.folding import (
    add,
    assert_joins_meet,
    assert_printed_cleanly,
    cross,
    dot,
    flaps,
    flat,
    fold,
    holds,
    labels,
    make_game,
    mean,
    pieces_of,
    placements,
    same,
)

# The cosines of the solids' dihedral angles.
COSINES = {4: 1 / 3, 6: 0, 8: -1 / 3, 12: -(5**-0.5), 20: -(5**0.5) / 3}
TABS = {4: 3, 6: 7, 8: 5, 10: 11, 12: 19, 20: 11}


def folded(faces, size=20, paper="a4"):
    game = make_game(dice={"die": {"faces": faces, "size": size}}, print={"paper": paper})
    (piece,) = pieces_of(game, "die")
    sides = len(game.dice["die"].faces)

    def dihedral(edge):
        return math.degrees(math.acos(COSINES[sides] if sides != 10 else kite_cosine(edge, size)))

    return piece, fold([piece], dihedral)


def kite_cosine(edge, size):
    """By the spherical law of cosines, where a blunt corner and two right angles meet."""
    blunt = math.acos((1 - 5**0.5) / 2)
    return math.cos(blunt) if edge > 0.9 * size else 0


def normals(planes):
    return {one.art.card.fields["value"]: plane.printed_side for one, plane in planes.items()}


@pytest.mark.parametrize("sides", TABS)
@pytest.mark.parametrize(("size", "paper"), [(20, "a4"), (8, "letter"), (45, "letter")])
def test_a_net_folds_shut_with_every_face_outward(sides, size, paper):
    piece, planes = folded(f"d{sides}", size, paper)
    corners = {one: tuple(map(plane.at, flat(one))) for one, plane in planes.items()}
    assert sorted(normals(planes)) == list(range(1, sides + 1))
    rim = [edge for face in corners.values() for edge in edges(face)]
    assert all(sum(same(edge, other[::-1]) for other in rim) == 1 for edge in rim)
    every = [point for face in corners.values() for point in face]
    for one, plane in planes.items():
        heights = [dot(plane.printed_side, add((1, p), (-1, corners[one][0]))) for p in every]
        assert (min(heights), max(heights)) == pytest.approx((-size, 0), abs=0.01)

    assert sorted(assert_joins_meet([piece], planes)) == list(range(1, TABS[sides] + 1))
    assert len(piece.folds) == sides - 1 + TABS[sides]
    assert size < 20 or len(flaps(piece)) == TABS[sides]
    assert_printed_cleanly(piece)


@pytest.mark.parametrize(
    ("faces", "total"),
    [
        *((f"d{sides}", sides + 1) for sides in (6, 8, 10, 12, 20)),
        ([*"1234567890"], 9),
        ([*"162534"], 7),
    ],
)
def test_opposite_faces_have_the_usual_sum(faces, total):
    facing = normals(folded(faces)[1])
    assert all(dot(facing[n], facing[total - n]) == pytest.approx(-1) for n in facing)


def test_a_d6_is_right_handed():
    facing = normals(folded("d6")[1])
    assert cross(facing[1], facing[2]) == pytest.approx(facing[3])


def test_a_d10_has_its_odd_numbers_round_one_pole():
    planes = folded("d10")[1]
    poles = {one.art.card.fields["value"]: at.at(flat(one)[0]) for one, at in planes.items()}
    assert all(same([poles[n]], [poles[n + 2]]) for n in range(1, 9))


@pytest.mark.parametrize("faces", ["d4", [*"3142"]])
def test_a_d4_shows_one_number_upright_all_round_each_point(faces):
    points = {}
    for one, plane in folded(faces)[1].items():
        assert one.art.names["results"][0]["value"] == one.art.card.fields["value"]
        for result in one.art.names["results"]:
            outline = one.art.outline
            assert result["x"] == pytest.approx(outline.points[0][0])
            assert result["y"] < outline.center[1]
            point = Transform.turn(result["angle"], outline.center).point(outline.points[0])
            points.setdefault(result["value"], []).append(plane.at(one.transform.point(point)))
    assert sorted(points) == [1, 2, 3, 4]
    assert all(same(found, [mean(found)] * 3) for found in points.values())


@pytest.mark.parametrize(
    ("faces", "marked"), [("d6", []), ("d8", [6]), ("d20", [6, 9]), ([*"456789"], [6, 9])]
)
def test_six_and_nine_are_marked_where_they_could_be_mistaken(faces, marked):
    shown = [f.names["results"][0] for f in die_faces(make_game(dice={"d": {"faces": faces}}), "d")]
    assert [result["value"] for result in shown if result["underline"]] == marked


def test_pips_count_the_value_and_stay_apart_inside_the_face():
    game = make_game(dice={"d": {"faces": [str(n) for n in range(12)], "pips": True}})
    for value, face in enumerate(die_faces(game, "d")):
        pips = face.names["results"][0]["pips"]
        if value > 9:
            assert pips is None
            continue
        assert len(pips) == value
        centres = [(pip["x"], pip["y"]) for pip in pips]
        assert all(math.dist(*pair) > 2 * pips[0]["radius"] for pair in combinations(centres, 2))
        safe = offset(face.outline.points, -face.safe)
        assert all(overlap(safe, Rect(*centre, 0.1, 0.1).points) for centre in centres)


def test_stickers_are_one_piece_a_face_and_smaller_than_the_blank_die():
    die = {"faces": "d6", "size": 16, "form": "stickers", "copies": 3}
    stickers = pieces_of(make_game(dice={"d": die}), "sticker")
    assert [(one.id, one.copies) for one in stickers] == [(f"face-{n}", 3) for n in range(1, 7)]
    assert all(12 < one.outline.width == one.outline.height < 14 for one in stickers)


@pytest.mark.parametrize("sides", TABS)
def test_a_net_names_its_die_once_and_never_on_a_face(sides):
    (piece,) = pieces_of(make_game(dice={"d": {"faces": f"d{sides}", "title": "Weather"}}), "die")
    (name,) = (label for label in labels(piece) if "Weather" in label.text)
    assert holds(piece.outline.box.points, name.at)
    assert not any(holds(flat(one), name.at) for one in placements(piece))


def test_a_die_too_large_for_the_paper_keeps_its_size():
    (piece,) = pieces_of(make_game(dice={"d": {"faces": "d6", "size": 80}}), "die")
    assert {one.art.outline.width for one in placements(piece)} == {80}


def test_a_face_with_a_bad_colour_is_an_error():
    report = Report()
    assert not game_pieces(make_game(dice={"d": {"faces": [{"color": "rde"}, *"234"]}}), report)
    assert [(found.code, found.component) for found in report] == [("invalid-value", "d")]


def test_fold_lines_across_the_faces_are_a_setting():
    def dashed(**printing):
        (piece,) = pieces_of(make_game(dice={"die": {"faces": "d6"}}, print=printing), "die")
        return {m.points for m in piece.front.marks if getattr(m, "dash", ())}, set(piece.folds)

    lines, folds = dashed(fold_lines=True)
    assert lines == folds
    assert dashed()[0].isdisjoint(folds)
