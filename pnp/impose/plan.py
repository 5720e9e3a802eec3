"""Which pieces share a physical sheet, and in what layout."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pnp.diagnostics import Diagnostic, Hint, Problem, Report
from pnp.geometry.cutters import silhouette_areas
from pnp.geometry.plane import Outline, Rect, Transform
from pnp.geometry.units import PAPER_SIZES, describe_size
from pnp.impose.arrangement import Arrangement, Leaf, Room, Setup, bleed_of, holds_either_way
from pnp.impose.bins import Parcel, draws_own_lines
from pnp.impose.lattice import arrange, block
from pnp.impose.packing import pack
from pnp.impose.tiles import SMALLEST_TILE, tile
from pnp.model.piece import Piece

FOLD_GAP = 3.0  # from a gutterfold to the nearest trim
_LARGE = 4  # pieces of which a sheet holds no more than this may leave room for small ones

_Option = tuple[Room, list[Transform]]


def plan(pieces: Sequence[Piece], setup: Setup, report: Report) -> list[Leaf]:
    folding = setup.printing.duplex == "fold"
    if folding and setup.printing.cutter != "none":
        message = "a gutterfold cannot be cut by machine: folding hides or moves its marks"
        report.error(
            "invalid-value",
            message,
            None,
            Hint(
                "Choose another `duplex`, or no `cutter`.",
                "Print the backs another way, or cut by hand.",
                ("backs",),
            ),
        )
        return []
    groups: dict[tuple[Outline, bool, bool, str], list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.copies > 0:
            alone = draws_own_lines(piece) or piece.outline.shape == "polygon"
            folded = folding and piece.back is not None
            stock: str = piece.kind if piece.kind in ("card", "sticker") else "other"
            groups[piece.outline, folded, alone, stock].append(piece)
    leaves: list[Leaf] = []
    parcels: dict[tuple[Room, bool], list[Parcel]] = defaultdict(list)
    for (outline, folded, alone, stock), group in groups.items():
        rooms, cards = _rooms(setup, folded), stock == "card"
        options = [(room, arrange(outline, room.trims, setup.printing.gap)) for room in rooms]
        options = [option for option in options if option[1]]
        if not options:
            leaves += _oversized(group, rooms, setup, report)
            continue
        if cards and setup.printing.grid and outline.shape != "triangle":
            options = _in_grid(group[0], options, setup.printing.grid, setup.printing.gap, report)
        # Cards take the room that holds most; the rest take the same room, to share its sheets.
        room, places = max(options, key=lambda option: len(option[1])) if cards else options[0]
        waiting = parcels[room, stock == "sticker"]  # label paper is for stickers alone
        group.sort(key=lambda piece: piece.back is None)
        copies = [piece for piece in group for _ in range(piece.copies)]
        if alone:
            waiting += [Parcel((piece,), places[:1]) for piece in copies]
            continue
        layouts: dict[int, Arrangement] = {}
        for start in range(0, len(copies), len(places)):
            some = tuple(copies[start : start + len(places)])
            count = len(some)
            if not cards and (count < len(places) or count <= _LARGE):
                grids = _in_rows(some, room.trims, setup.printing.gap)
                waiting.append(Parcel(some, places[:count], grids))
                continue
            if count not in layouts:
                layouts[count] = block(outline, places[:count], bleed_of(*group), room)
            leaves.append(Leaf(layouts[count], some))
    for (room, _), waiting in parcels.items():
        leaves += pack(waiting, room, setup.printing.gap)
    return leaves


def _in_rows(pieces: Sequence[Piece], area: Rect, gap: float) -> list[list[Transform]]:
    """Ways to stand tokens in even rows, the widest first, with a rounded one's whole bleed."""
    outline = pieces[0].outline
    if pieces[0].kind != "token" or outline.shape == "triangle":
        return []
    gap = gap if outline.shape == "rectangle" else max(gap, 2 * bleed_of(*pieces) + 0.5)
    count, most = len(pieces), int((area.width + gap) // (outline.width + gap))
    depths = dict.fromkeys(math.ceil(count / across) for across in range(most, 0, -1))
    grids = (arrange(outline, area, gap, (math.ceil(count / rows), rows)) for rows in depths)
    return [grid[:count] for grid in grids if grid and not grid[0].b]


def _in_grid(
    card: Piece, fullest: list[_Option], grid: tuple[int, int], gap: float, report: Report
) -> list[_Option]:
    """The rooms that hold the grid. If none does, that is reported and `fullest` stands."""
    options = [(room, arrange(card.outline, room.trims, gap, grid)) for room, _ in fullest]
    if fitting := [option for option in options if option[1]]:
        return fitting
    size, most = card.outline.box[2:], max(len(places) for _, places in fullest)
    message = (
        f'a grid of {grid[0]} x {grid[1]} cards of "{card.component}", each '
        f"{describe_size(*size)}, does not fit the paper, which holds {most} at most"
    )
    hint = Hint(
        "Choose a smaller `grid`, margin or gutter, or larger paper.",
        "Choose fewer columns and rows, a smaller margin or gap, or larger paper.",
        ("grid",),
    )
    report.add(Diagnostic("error", "too-large", message, None, hint, card.component))
    return fullest


def _rooms(setup: Setup, folded: bool) -> list[Room]:
    page, printing = setup.page, setup.printing
    by_machine = printing.cutter != "none"
    marks = "none" if by_machine and printing.cut_marks == "auto" else printing.cut_marks
    if printing.cutter == "silhouette":  # ink may reach the paper's edge, between the marks
        _, wide, tall = silhouette_areas(page)
        across = page._replace(y=wide.y, height=wide.height)
        inks = across, across, page._replace(x=tall.x, width=tall.width)
        return [Room(*limits, None, marks) for limits in zip(printing.areas, inks, strict=True)]
    area, (x, y) = printing.areas[0], page.center
    if not folded:
        return [Room(area, page, None, marks)]
    left = area._replace(width=area.width / 2 - FOLD_GAP)
    top = area._replace(height=area.height / 2 - FOLD_GAP)
    return [
        Room(left, page._replace(width=x), Transform(a=-1, e=page.width), marks),
        Room(top, page._replace(height=y), Transform(d=-1, f=page.height), marks),
    ]


def _oversized(
    group: list[Piece], rooms: list[Room], setup: Setup, report: Report
) -> Iterator[Leaf]:
    room, refused = rooms[-1], set()
    for piece in group:
        if piece.kind == "board" and min(room.trims.width, room.trims.height) >= SMALLEST_TILE:
            yield from tile(piece, room) * piece.copies
        elif piece.component not in refused:  # once for a deck, not once for each card
            refused.add(piece.component)
            with report.catching(piece.span, piece.component):
                raise _too_large(piece, setup, folded=room.fold is not None)


def _too_large(piece: Piece, setup: Setup, *, folded: bool) -> Problem:
    outline, page, area = piece.outline, setup.page, setup.printing.areas[0]
    short, long = sorted((outline.width, outline.height))
    if folded:
        short, long = sorted((2 * (short + FOLD_GAP), long))
    needed = Outline.rectangle(short + page.width - area.width, long + page.height - area.height)
    larger = [
        name
        for name in ("a4", "letter", "legal", "a3", "tabloid")
        if holds_either_way(Rect(0, 0, *PAPER_SIZES[name]), needed)
    ]
    name = piece.component if piece.kind == "card" else piece.name or piece.component
    message = (
        f'"{name}" is {describe_size(outline.width, outline.height)} and'
        f"{', folded beside its back,' if folded else ''} needs paper of "
        f"{describe_size(needed.width, needed.height)}; "
        f"the paper is {describe_size(*setup.page[2:])}"
    )
    if setup.printing.cutter == "cricut":
        message = (
            f'"{name}" is {describe_size(outline.width, outline.height)}, '
            f"and a Cricut's sheet has room for {describe_size(area.width, area.height)}"
        )
        return Problem("too-large", message, "Make it smaller, or cut it by hand.")
    paper = f"--paper {larger[0]}" if larger else "larger paper"
    return Problem(
        "too-large",
        message,
        Hint(
            f"Use {paper}, or make it or the margin smaller.",
            "Choose larger paper, or make it or the margin smaller.",
            ("paper", "size"),
        ),
    )
