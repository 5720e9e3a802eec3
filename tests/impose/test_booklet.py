import pytest

from pnp.diagnostics import Problem
from pnp.geometry.plane import Rect
from pnp.impose.booklet import booklet, zine, zine_page_size
from pnp.model.artwork import Artwork
from pnp.model.piece import Mark
from tests.impose.samples import seen_from_front

A4 = (210, 297)


def pages(count, size=(148, 210)):
    return [Artwork(b"", number, *size) for number in range(1, count + 1)]


def box(one):
    return Rect.around(one.transform.polygon(Rect(0, 0, one.art.width, one.art.height).points))


def spread(sheet):
    halves = {box(one).center[0] > sheet.width / 2: one.art.page for one in sheet.placements}
    return halves.get(False), halves.get(True)


def test_five_pages_make_eight_with_the_back_cover_last():
    sheets = booklet(pages(5), A4, "short", 0.1, back_cover=True)
    assert [spread(sheet) for sheet in sheets] == [(5, 1), (2, None), (None, 3), (4, None)]
    assert spread(booklet(pages(5), A4, "short", 0.1, back_cover=False)[2]) == (None, 3)
    assert spread(booklet(pages(5), A4, "short", 0.1, back_cover=False)[3]) == (4, 5)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("count", [1, 2, 4, 7, 12, 21])
def test_a_folded_booklet_reads_in_order_and_upright(count, flip):
    sheets = booklet(pages(count), A4, flip, 0.1, back_cover=False)
    found = {}
    for sheet in sheets:
        for one in sheet.placements:
            head, foot = (one.transform.point((74, y)) for y in (0, 210))
            if sheet.side == "back":
                head, foot = (seen_from_front(point, sheet, flip) for point in (head, foot))
            assert head[1] < foot[1]
            # The right halves, outermost first, are the leaves before the staples.
            if head[0] > sheet.width / 2:
                found[0, sheet.number, sheet.side == "back"] = one.art.page
            else:
                found[1, -sheet.number, sheet.side == "front"] = one.art.page
    assert [found[place] for place in sorted(found)] == list(range(1, count + 1))


def test_inner_pages_creep_towards_the_spine_and_stop_there():
    sheets = booklet(pages(12), A4, "short", 0.2, back_cover=True)
    assert [box(s.placements[1]).x for s in sheets[::2]] == pytest.approx([148.5, 148.24, 147.98])
    assert {Rect.around(sheet.placements[1].clip).x for sheet in sheets} == {148.5}


def test_drift_moves_only_the_backs():
    front, back = booklet(pages(4), A4, "short", 0, back_cover=True, back_offset=(3, -1))
    assert [box(sheet.placements[1])[:2] for sheet in (front, back)] == [(148.5, 0), (151.5, -1)]


@pytest.mark.parametrize(
    ("size", "marked"), [((148, 210), False), ((105, 148), True), ((99, 210), True)]
)
def test_smaller_pages_sit_at_the_spine_with_trim_marks(size, marked):
    front, _ = booklet(pages(4, size), A4, "short", 0.1, back_cover=True)
    assert box(front.placements[0]).right == box(front.placements[1]).x == 148.5
    assert any(isinstance(item, Mark) for item in front.items) == marked


def test_a_page_larger_than_half_the_paper_is_refused():
    with pytest.raises(Problem, match="420 x 297 mm") as raised:
        booklet(pages(4, A4), A4, "short", 0.1, back_cover=True)
    assert raised.value.code == "too-large"


def test_zine_pages_run_round_the_slit_with_their_heads_to_it():
    (sheet,) = zine(pages(8, zine_page_size(A4)), A4)
    placed = sorted(sheet.placements, key=lambda one: one.art.page)
    for one, following in zip(placed, placed[1:] + placed[:1], strict=True):
        assert one.transform.point((74.25, 0)) == pytest.approx(following.transform.point((0, 0)))
        assert one.transform.point((0, 0))[1] == pytest.approx(105)
    (slit,) = [m for m in sheet.items if isinstance(m, Mark) and m.stroke == "#000" and not m.dash]
    assert slit.points == ((74.25, 105), (222.75, 105))


def test_nine_pages_are_no_zine():
    with pytest.raises(Problem) as raised:
        zine(pages(9, zine_page_size(A4)), A4)
    assert raised.value.code == "rulebook-too-long"
