"""The assembly sheet's pages: what to print, how to make it, and a list to tick off."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from pnp.assembly import diagrams
from pnp.assembly.checklist import Entry, checklist
from pnp.assembly.jobs import PrintJob, Stock, print_jobs
from pnp.assembly.steps import Instruction, instructions
from pnp.assets.fonts import FontLibrary
from pnp.diagnostics import plural
from pnp.geometry.plane import Outline, Point, Rect, Transform
from pnp.geometry.units import describe_size, office_paper, paper_name
from pnp.impose.captions import version_name
from pnp.model.game import Game
from pnp.model.piece import Face, Item, Label, Mark, Placement, Sheet
from pnp.render.pages import RULE, SOFT, Block, Pages
from pnp.scope.names import game_title

STOCKS: dict[Stock, str] = {
    "cards": "Card, 250 to 300 g/m²",
    "components": "Card, 200 to 250 g/m²",
    "folded": "Thin card, about 160 g/m²",
    "labels": "Label paper",
    "paper": "Plain paper",
}
_COLUMNS = {"File": 0.31, "Pages": 0.12, "Stock": 0.22, "Sides": 0.27, "Sheets": 0.08}
_BOX = 3.0  # to tick
_GAP = 6.0  # between columns
_SHRINK = 0.72  # of a diagram's own size


def assembly_sheets(
    game: Game,
    sheets: Mapping[str, Sequence[Sheet]],
    rulebook: Mapping[str, bytes],
    fonts: FontLibrary,
) -> list[Sheet]:
    """`sheets` and `rulebook` are as for `print_jobs`."""
    pages = Pages(office_paper(game.printing.paper), fonts)
    pages.untitled_section("How to make the game")
    jobs = print_jobs(game, sheets, rulebook)
    steps = instructions(game, (one for file in sheets.values() for one in file), jobs)
    title = f"{game_title(game)} {version_name(game.version)}".strip()

    pages.add_blocks(_masthead(pages, title, jobs, steps))
    pages.add_blocks(
        _heading(pages, "1", "Print"), _paragraph(pages, _printing(game, jobs)), _header(pages)
    )
    for job in jobs:
        if not job.spare:
            pages.add_blocks(_row(pages, game, job))
    if notes := " ".join(_notes(game, jobs, rulebook)):
        pages.add_blocks(_paragraph(pages, notes, above=2.5))
    half = (pages.width - _GAP) / 2
    made = [_step(pages, step, half) for step in steps]
    _section(pages, _heading(pages, "2", "Make", key=True), made, half)
    ticked = [_entry(pages, entry, half) for entry in checklist(game, sheets, jobs)]
    _section(pages, _heading(pages, "3", "Check"), ticked, half)
    return pages.sheets(title)


def _masthead(
    pages: Pages, title: str, jobs: Sequence[PrintJob], steps: Sequence[Instruction]
) -> Block:
    totals: dict[str, int] = {}
    for job in jobs:
        if not job.spare:
            stock = {"labels": "label paper", "paper": "plain paper"}.get(job.stock, "card")
            totals[stock] = totals.get(stock, 0) + job.sheets
    needs = [f"{plural(count, 'sheet')} of {stock}" for stock, count in totals.items()]
    needs += dict.fromkeys(tool for step in steps for tool in step.tools)
    lines, bottom = _lines(pages, f"You need: {'; '.join(needs)}.", (0, 17), pages.width, 9.5)
    items = [
        Label("HOW TO MAKE THE GAME", (0, 2.5), 8, color=SOFT, bold=True),
        Label(title, (0, 12), 23, color=diagrams.INK, bold=True, width=pages.width),
    ]
    return Block([*items, *lines], bottom)


def _printing(game: Game, jobs: Sequence[PrintJob]) -> str:
    size = sorted(game.printing.paper)
    name = paper_name(size)
    paper = f"{name.title()} paper" if name else f"paper of {describe_size(*size)}"
    if name == "universal":
        paper = "A4 or Letter paper, centred"
    text = f"Print on {paper}, at 100% (“actual size”), never “fit to page”."
    if any(job.stock != "paper" for job in jobs):
        text += " Where a sheet's margin has a 50 mm ruler, measure it before you print the rest."
    return text


def _notes(game: Game, jobs: Sequence[PrintJob], rulebook: Mapping[str, bytes]) -> Iterator[str]:
    slug = game.origin.slug
    if spare := [f"{slug}-{job.file}" for job in jobs if job.spare]:
        yield f"The same rules are in {' and '.join(spare)}, which you need not print."
    if "rulebook.html" in rulebook:
        yield f"{slug}-rulebook.html has the rules for a phone."


def _heading(pages: Pages, number: str, text: str, *, key: bool = False) -> Block:
    items: list[Item] = [
        Label(number, (0, 10), 13, color=diagrams.CUT, bold=True),
        Label(text, (5, 10), 13, color=diagrams.INK, bold=True),
        _rule(12, pages.width, diagrams.INK, 0.4),
    ]
    if key:
        x = pages.width - 49
        items += [
            diagrams.cut(((x, 9.1), (x + 6, 9.1))),
            diagrams.fold(((x + 17, 9.1), (x + 23, 9.1))),
            diagrams.patch(Rect(x + 35, 7.8, 6, 2.6).points, diagrams.GLUE, None),
        ]
        for word, at in (("cut", 7.2), ("fold", 24.2), ("glue", 42.2)):
            items.append(Label(word, (x + at, 10), 8, color=SOFT))
    return Block(items, 14)


def _paragraph(pages: Pages, text: str, above: float = 0) -> Block:
    lines, bottom = _lines(pages, text, (0, above), pages.width)
    return Block(lines, bottom + 1)


def _cells(pages: Pages) -> Iterator[tuple[float, float, Literal["left", "right"]]]:
    """Where the text of each column stands, its width and its alignment."""
    x = _BOX + 2
    width = pages.width - x
    for name, share in _COLUMNS.items():
        last = name == "Sheets"
        yield pages.width if last else x, share * width - 2, "right" if last else "left"
        x += share * width


def _header(pages: Pages) -> Block:
    names = [
        Label(name, (x, 3.6), 7.5, align, color=SOFT, bold=True)
        for name, (x, _, align) in zip(_COLUMNS, _cells(pages), strict=True)
    ]
    return Block([*names, _rule(5, pages.width)], 5)


def _row(pages: Pages, game: Game, job: PrintJob) -> Block:
    file, sides = (
        f"{game.origin.slug}-{job.file}",
        job.sides.capitalize().replace("flipping", "flip"),
    )
    texts = file, job.pages, STOCKS[job.stock], sides, str(job.sheets)
    items: list[Item] = [_tick_box(1.6)]
    height = 0.0
    for text, (x, width, align) in zip(texts, _cells(pages), strict=True):
        lines, bottom = _lines(pages, text, (x, 1.2), width, 8.5, bold=text is file, align=align)
        items += lines
        height = max(height, bottom + 1.2)
    return Block([*items, _rule(height, pages.width)], height)


def _step(pages: Pages, step: Instruction, width: float) -> Block:
    across, down = diagrams.SIZE
    drawing = Face(Outline.rectangle(across, down), parts=tuple(step.diagram))
    x = across * _SHRINK + 3
    items: list[Item] = [Placement(drawing, Transform.scale(_SHRINK).then(Transform.move(0, 2)))]
    y = 1.0
    for text, size, bold, color in (
        (step.heading, 9.5, True, diagrams.INK),
        (step.subject, 8, False, SOFT),
        (step.text, 8.5, False, diagrams.INK),
    ):
        lines, y = _lines(pages, text, (x, y), width - x, size, bold=bold, color=color)
        items += lines
    return Block(items, max(y, down * _SHRINK + 2) + 2.5)


def _entry(pages: Pages, entry: Entry, width: float) -> Block:
    what, low = _lines(pages, entry.what, (_BOX + 2, 0.8), 0.62 * width - _BOX - 2)
    where, lower = _lines(
        pages, entry.where, (width, 1.2), 0.37 * width, 7.5, color=SOFT, align="right"
    )
    height = max(low, lower) + 0.8
    return Block([_tick_box(1.3), *what, *where, _rule(height, width)], height)


def _lines(
    pages: Pages, text: str, top: Point, width: float, size: float = 9, **style: Any
) -> tuple[list[Label], float]:
    return pages.lines(text.replace("'", "’"), top, width, size, **style)


def _rule(y: float, length: float, color: str = RULE, width: float = 0.15) -> Mark:
    return Mark(((0, y), (length, y)), stroke=color, width=width)


def _tick_box(y: float) -> Mark:
    return Mark(Rect(0.1, y, _BOX, _BOX).points, True, diagrams.INK, 0.2)


def _section(pages: Pages, heading: Block, blocks: Sequence[Block], width: float) -> None:
    """In two columns, read across. The heading stays with the first row."""
    for start in range(0, len(blocks), 2):
        left, *right = blocks[start : start + 2]
        row = left.beside(right[0], width + _GAP) if right else left
        pages.add_blocks(*([] if start else [heading]), row)
