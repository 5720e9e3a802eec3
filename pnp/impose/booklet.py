"""Rulebook pages on landscape sheets: a saddle-stitched booklet, or a zine from one sheet."""

from collections.abc import Sequence

from pnp.diagnostics import Problem
from pnp.geometry.convex import segment_within, within
from pnp.geometry.plane import Point, Rect, Transform
from pnp.geometry.units import describe_size
from pnp.impose.marks import CLEARANCE, OUTLINE_WIDTH, edged, tick_reach
from pnp.model.artwork import Artwork
from pnp.model.piece import Item, Label, Mark, Placement, Sheet
from pnp.model.printing import Flip

CREEP = 1.3  # how far a sheet pushes out the one inside it, in thicknesses
_ROUNDING = 0.1  # mm by which a page may exceed its place: its size has been through points
_NO_TRIM = 1.0  # nobody cuts off less, as with A5 on half of A4
_ZINE = ((1, 8, 7, 6), (2, 3, 4, 5))  # the top row is upside down
_FOLD_TICK = 12


def booklet(
    pages: Sequence[Artwork],
    paper: tuple[float, float],
    flip: Flip,
    stock: float,
    *,
    back_cover: bool,
    back_offset: Point = (0, 0),
) -> list[Sheet]:
    """Each sheet's outside and then its inside, outermost sheet first.

    With `back_cover`, the padding goes before the last page. `back_offset` is right and down on
    the landscape page as the PDF shows it.
    """
    sheet = _landscape(paper)
    _refuse_larger(pages, sheet, 2, 1)
    covers = 1 if back_cover and len(pages) > 1 else 0
    body = len(pages) - covers
    padded = [*pages[:body], *[None] * (-len(pages) % 4), *pages[body:]]
    inside = Transform.turn(180 if flip == "long" else 0, sheet.center).then(
        Transform.move(*back_offset)
    )
    sheets = []
    for index in range(len(padded) // 4):
        first, last, creep = 2 * index, -1 - 2 * index, index * stock * CREEP
        outer = _spread(padded[last], padded[first], sheet, creep, Transform())
        inner = _spread(padded[first + 1], padded[last - 1], sheet, creep, inside)
        front: tuple[Item, ...] = (*outer, *_trim_marks(outer, sheet))
        sheets.append(Sheet(sheet.width, sheet.height, front, "front", index + 1))
        sheets.append(Sheet(sheet.width, sheet.height, tuple(inner), "back", index + 1))
    return sheets


def zine_page_size(paper: tuple[float, float]) -> tuple[float, float]:
    sheet = _landscape(paper)
    return sheet.width / 4, sheet.height / 2


def zine(pages: Sequence[Artwork], paper: tuple[float, float]) -> list[Sheet]:
    """One side of one sheet. Fewer than eight pages leave the last ones blank."""
    if len(pages) > 8:
        raise Problem(
            "rulebook-too-long",
            f"the rules take {len(pages)} pages of a zine, which has 8",
            "Shorten them, use larger paper, or choose the booklet form.",
        )
    sheet = _landscape(paper)
    _refuse_larger(pages, sheet, 4, 2)
    width, height = zine_page_size(paper)
    items: list[Item] = []
    for number, page in enumerate(pages, 1):
        row = 0 if number in _ZINE[0] else 1
        panel = Rect(_ZINE[row].index(number) * width, row * height, width, height)
        x, y = panel.center
        place = Transform.move(x - page.width / 2, y - page.height / 2)
        items.append(
            Placement(page, place.then(Transform.turn(0 if row else 180, (x, y))), panel.points)
        )
    folds = [((0, height), (width, height)), ((3 * width, height), (sheet.width, height))]
    for x in (width, 2 * width, 3 * width):
        folds += [((x, y), (x, y + _FOLD_TICK)) for y in (0, sheet.height - _FOLD_TICK)]
    items += edged(folds, dash=(1.5, 1.5))
    items += edged([((width, height), (3 * width, height))])
    items.append(Label("cut the solid line", (width + 2, height + 2.4), 5, halo="#fff"))
    return [Sheet(sheet.width, sheet.height, tuple(items), "front", 1)]


def _landscape(paper: tuple[float, float]) -> Rect:
    return Rect(0, 0, max(paper), min(paper))


def _refuse_larger(pages: Sequence[Artwork], sheet: Rect, across: int, down: int) -> None:
    width, height = sheet.width / across, sheet.height / down
    for page in pages:
        if page.width > width + _ROUNDING or page.height > height + _ROUNDING:
            raise Problem(
                "too-large",
                f"pages of {describe_size(page.width, page.height)} need paper of "
                f"{describe_size(page.width * across, page.height * down)}; "
                f"the paper is {describe_size(sheet.width, sheet.height)}",
                f"Use larger paper, or a rulebook size of at most {describe_size(width, height)}.",
            )


def _spread(
    left: Artwork | None, right: Artwork | None, sheet: Rect, creep: float, then: Transform
) -> list[Placement]:
    """Two pages against the spine. Creep slides each towards it, where it is cut off."""
    spine, placements = sheet.width / 2, []
    for page, half in ((left, 0), (right, 1)):
        if page:
            x = spine - creep if half else spine - page.width + creep
            place = Transform.move(x, (sheet.height - page.height) / 2)
            clip = then.polygon(Rect(half * spine, 0, spine, sheet.height).points)
            placements.append(Placement(page, place.then(then), within(clip, sheet)))
    return placements


def _trim_marks(spread: list[Placement], sheet: Rect) -> list[Mark]:
    """At the outer corners of pages that are smaller than half the sheet."""
    spine, ticks = sheet.width / 2, []
    for placement in spread:
        page = placement.art
        assert isinstance(page, Artwork)
        trim = Rect.around(placement.transform.polygon(Rect(0, 0, page.width, page.height).points))
        x, outwards = (trim.x, -1) if trim.center[0] < spine else (trim.right, 1)
        reach = tick_reach(page.bleed)
        for y, down in ((trim.y, -1), (trim.bottom, 1)):
            if spine - page.width > _NO_TRIM:
                ticks.append(((x, y + down * CLEARANCE), (x, y + down * reach)))
            if sheet.height - page.height > _NO_TRIM:
                ticks.append(((x + outwards * CLEARANCE, y), (x + outwards * reach, y)))
            # A page as tall or as wide as its place leaves no room beside its corners.
            if sheet.height - page.height <= _NO_TRIM < spine - page.width:
                edge = x + outwards * OUTLINE_WIDTH / 2
                ticks.append(((edge, y), (edge, y - down * _FOLD_TICK)))
            if spine - page.width <= _NO_TRIM < sheet.height - page.height:
                edge = y + down * OUTLINE_WIDTH / 2
                ticks.append(((x, edge), (x - outwards * _FOLD_TICK, edge)))
    return edged(filter(None, (segment_within(*tick, sheet) for tick in ticks)))
