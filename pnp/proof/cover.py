"""The first page: the verdict, the components, the sheet count and the problems."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from pnp.diagnostics import Diagnostic, plural
from pnp.geometry.plane import Rect
from pnp.proof.material import Material, amount, dimensions
from pnp.proof.problems import place_of, problem_depth, set_problem
from pnp.render.pages import ACCENT, SEVERITY, SOFT, TINT, WASH, Pages


def set_cover(
    pages: Pages,
    material: Material,
    numbers: Mapping[Diagnostic, int],
    contents: Sequence[tuple[str, int]],
    shown_on: Mapping[Diagnostic, int],
) -> None:
    """`contents` and `shown_on` give the page numbers of sections and of problems."""
    pages.untitled_section("Summary")
    edition = f"PROOF  ·  VERSION {material.version}" if material.version else "PROOF"
    pages.text(edition, (pages.left, pages.take(6) + 4), bold=True, color=ACCENT, room=pages.width)
    for line in pages.wrap(material.title, pages.width, 28, bold=True, most=2):
        pages.text(line, (pages.left, pages.take(12) + 9), 28, bold=True)
    _verdict(pages, material)
    if material.pieces:
        _figures(pages, material)
        _components(pages, material)
    if contents:
        _contents(pages, contents)
    if numbers:
        pages.heading(
            "Problems", "Their numbers are on the faces too" if shown_on else "", needs=20
        )
    for found, number in numbers.items():
        top = pages.take(problem_depth(pages, found, pages.width))
        page = f"page {shown_on[found]}" if found in shown_on else ""
        aside = "  ·  ".join(filter(None, (place_of(found), page)))
        set_problem(pages, number, found, pages.left, top, pages.width, aside)


def _verdict(pages: Pages, material: Material) -> None:
    counts = {
        kind: sum(found.severity == kind for found in material.diagnostics)
        for kind in ("error", "warning")
    }
    tally = " and ".join(plural(count, kind) for kind, count in counts.items() if count)
    if counts["error"]:
        tone, verdict, why = "error", "Not ready to print", f"{tally}. Errors stop a build."
    elif counts["warning"]:
        tone, verdict, why = "warning", "Look before you print", f"No errors, and {tally}."
    else:
        tone, verdict, why = "fine", "Ready to print", "The checks found no errors or warnings."
    top = pages.take(27) + 4
    pages.fill(Rect(pages.left, top, pages.width, 19), TINT[tone])
    pages.fill(Rect(pages.left, top, 1.6, 19), SEVERITY[tone])
    pages.text(verdict, (pages.left + 7, top + 8.6), 15, bold=True, color=SEVERITY[tone])
    pages.text(why, (pages.left + 7, top + 14.4), 9)


def _figures(pages: Pages, material: Material) -> None:
    cards = sum(piece.copies for piece in material.pieces if piece.kind == "card")
    paper = {name: len({s.number for s in sheets}) for name, sheets in material.sheets.items()}
    figures = [
        (cards, "card", "cards"),
        (sum(piece.copies for piece in material.pieces) - cards, "other piece", "other pieces"),
        *((count, f"sheet of {name}", f"sheets of {name}") for name, count in paper.items()),
        (material.rulebook.get("rulebook.pdf", 0), "page of rules", "pages of rules"),
    ]
    figures = [figure for figure in figures if figure[0]]
    top, step = pages.take(23), (pages.width + 3) / len(figures)
    for column, (count, one, many) in enumerate(figures):
        x = pages.left + column * step
        pages.fill(Rect(x, top, step - 3, 19), WASH)
        pages.text(f"{count:,}", (x + 4, top + 9.6), 19, bold=True)
        pages.text(one if count == 1 else many, (x + 4, top + 15), color=SOFT, room=step - 8)


def _components(pages: Pages, material: Material) -> None:
    pages.heading("Components", needs=6)
    for name, pieces in material.components.items():
        cells = (
            (name, 0.26),
            (amount(pieces), 0.16),
            (plural(len(pieces), "design"), 0.16),
            (dimensions(*pieces), 0.29),
            ("two-sided" if any(piece.back for piece in pieces) else "one-sided", 0.13),
        )
        x, top = float(pages.left), pages.take(6)
        for column, (text, share) in enumerate(cells):
            pages.text(text, (x, top + 2.4), 8.5, bold=not column, room=share * pages.width - 2)
            x += share * pages.width
        pages.rule(top + 4.4)
    pages.y += 2


def _contents(pages: Pages, contents: Sequence[tuple[str, int]]) -> None:
    rows, step = -(-len(contents) // 3), pages.width / 3
    pages.heading("In this proof", needs=rows * 5)
    top = pages.take(rows * 5 + 2)
    for index, (title, number) in enumerate(contents):
        x, y = pages.left + index // rows * step, top + index % rows * 5 + 2.4
        pages.text(str(number), (x, y), 8.5, bold=True, color=ACCENT)
        pages.text(title, (x + 8, y), 8.5, room=step - 10)
