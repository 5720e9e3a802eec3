import math
from collections import Counter
from itertools import combinations

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from pnp.geometry.plane import Outline, Rect, area, combine, edges, offset, overlap
from pnp.impose.sheets import fits
from pnp.model.piece import Label, Mark
from pnp.model.printing import Printing
from tests.impose.samples import box, imposed, pieces, seen_from_front, trim

seeded = settings(
    max_examples=40,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
lengths = st.integers(200, 850).map(lambda tenths: tenths / 10)
shapes = st.one_of(
    st.builds(Outline.rectangle, lengths, lengths),
    st.builds(Outline.triangle, lengths),
    st.builds(Outline.hexagon, lengths),
    st.builds(Outline.circle, lengths),
    st.builds(
        lambda w, h: Outline.polygon([(0, 0), (w / 2, 9), (w, 0), (w / 2, h)]), lengths, lengths
    ),
)
printings = st.fixed_dictionaries(
    {
        "paper": st.sampled_from(["a4", "letter", "universal", "a4 landscape"]),
        "gutter": st.sampled_from([0, 0, 1, 4, 8]),
        "margin": st.sampled_from([0, 6.35, 10]),
        "flip": st.sampled_from(["long", "short"]),
    }
)


@st.composite
def jobs(draw):
    kind = draw(st.sampled_from(["card", "token"]))
    return [
        piece
        for number in range(draw(st.integers(1, 3)))
        for piece in pieces(
            draw(shapes),
            draw(st.integers(1, 13)),
            backs=draw(st.booleans()),
            kind=kind,
            bleed=draw(st.sampled_from([0, 3])),
            name=f"deck{number}",
        )
    ]


def shared(first, second):
    a, b = Rect.around(first), Rect.around(second)
    apart = a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y
    return 0 if apart else overlap(first, second)


def inside(points, rect):
    rect = rect.grown(1e-4)
    return all(rect.x <= x <= rect.right and rect.y <= y <= rect.bottom for x, y in points)


def stroke(start, end, width):
    length = math.dist(start, end)
    dx, dy = ((end[i] - start[i]) / length * width / 2 for i in (0, 1))
    (x0, y0), (x1, y1) = start, end
    return (x0 + dy, y0 - dx), (x1 + dy, y1 - dx), (x1 - dy, y1 + dx), (x0 - dy, y0 + dx)


@seeded
@given(jobs(), printings, st.sampled_from(["auto", "fold"]))
def test_every_piece_is_whole_on_the_paper_and_under_nothing(job, printing, duplex):
    sheets = imposed(job, duplex=duplex, **printing)
    placed = Counter(placement.art for sheet in sheets for placement in sheet.placements)
    assert placed == Counter(face for piece in job for face in piece.faces)
    for sheet in sheets:
        page = Rect(0, 0, sheet.width, sheet.height)
        assert page == Rect(0, 0, *sorted(Printing(**printing).paper))
        for one in sheet.placements:
            assert inside(trim(one), page.grown(-printing["margin"]))
            assert inside(one.clip, page)
            assert overlap(one.clip, trim(one)) > area(trim(one)) - 0.05
        for one, other in combinations(sheet.placements, 2):
            assert shared(one.clip, other.clip) < 0.05


@seeded
@given(jobs(), printings, st.sampled_from(["none", "fold"]))
def test_marks_and_captions_cross_no_piece(job, printing, duplex):
    for sheet in imposed(job, duplex=duplex, cut_marks="ticks", **printing):
        trims = [(box(one).grown(1), trim(one)) for one in sheet.placements]
        inked = []
        for item in sheet.items:
            if isinstance(item, Mark):
                lines = edges(item.points) if item.closed else [item.points]
                inked += [stroke(*line, item.width) for line in lines[:: 1 + len(lines) // 20]]
            elif isinstance(item, Label):
                x, y = item.at
                end = (x, y - item.width) if item.angle else (x + item.width, y)
                inked.append(stroke(item.at, end, 1))
        assert inked
        for ink in inked:
            assert all(shared(ink, cut) < 0.01 for near, cut in trims if shared(ink, near.points))


@seeded
@given(jobs(), printings, st.sampled_from(["auto", "manual", "manual-reversed"]))
def test_a_printer_puts_each_back_behind_its_front_and_upright(job, printing, duplex):
    pages = imposed(job, duplex=duplex, **printing)
    if not any(piece.back for piece in job):
        assert {page.side for page in pages} == {"front"}
        return
    if duplex == "auto":
        stack, backs = pages[::2], pages[1::2]
    else:
        count = sum(page.side == "front" for page in pages)
        stack, backs = pages[:count], pages[count:]
    assert all(page.side == "front" for page in stack)
    met = 0
    for front, back in zip(stack[:: -1 if "reversed" in duplex else 1], backs, strict=False):
        assert (back.side, back.number) == ("back", front.number)
        fronts = {one.piece: one for one in front.placements}
        for one in back.placements:
            met += 1
            # Turning a piece left to right brings its front's right edge to its back's left.
            width = one.piece.outline.width
            for x, y in ((0, 0), (10, 0), (0, 10)):
                ink = seen_from_front(one.transform.point((x, y)), back, printing["flip"])
                assert math.dist(ink, fronts[one.piece].transform.point((width - x, y))) < 1e-6
    assert met == sum(piece.back is not None for piece in job)


@seeded
@given(shapes, printings)
def test_folding_puts_each_back_behind_its_front_and_upright(outline, printing):
    for sheet in imposed(pieces(outline, 5), duplex="fold", cut_marks="ticks", **printing):
        crease = next(item for item in sheet.items if isinstance(item, Mark) and item.dash)
        (x0, y0), (x1, _) = crease.points
        places = {one.art: one.transform for one in sheet.placements}
        for piece in {one.piece for one in sheet.placements}:
            for point in ((0, 0), (10, 0), (0, 10)):
                x, y = places[piece.back].point(point)
                folded = (2 * x0 - x, y) if x0 == x1 else (x, 2 * y0 - y)
                front = places[piece.front].point((outline.width - point[0], point[1]))
                assert math.dist(folded, front) < 1e-6


@seeded
@given(shapes, st.integers(1, 12))
def test_a_wide_gutter_gives_every_piece_its_whole_bleed(outline, count):
    for one in imposed(pieces(outline, count), gutter=7, margin=10)[0].placements:
        # Artwork ends 3 mm outside the bounding box, short of a sharp corner's mitre.
        (bleed,) = combine(
            "intersection", [offset(outline.points, 3)], [outline.box.grown(3).points]
        )
        wanted = one.transform.polygon(bleed)
        assert overlap(one.clip, wanted) > area(wanted) - 0.1


@seeded
@given(printings, st.booleans(), st.sampled_from(["card", "box", "token"]))
def test_whatever_fits_is_placed(printing, turned, kind):
    sides = [side - 2 * printing["margin"] for side in Printing(**printing).paper]
    width, height = sides[::-1] if turned else sides
    outline = Outline.rectangle(width, height)
    assert fits(outline, Printing(**printing))
    assert not fits(Outline.rectangle(width + 0.1, height), Printing(**printing))
    sheets = imposed(pieces(outline, 2, backs=False, kind=kind), **printing)
    assert [len(sheet.placements) for sheet in sheets] == [1, 1]
