"""A short list of a game's parts, to send to a printer for a price."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from pnp.diagnostics import plural
from pnp.export.job import ExportJob
from pnp.geometry.plane import MM_PER_INCH
from pnp.geometry.units import describe_size
from pnp.model.piece import Piece

_ACROSS = {"circle": "circle, {} across", "hexagon": "hexagon, {} across the flats"}
_ACROSS |= {"triangle": "triangle, {} a side"}


def quote(job: ExportJob, files: Mapping[str | None, Sequence[str]]) -> str:
    """`files` has the names of each component's files, and under None the rulebook's."""
    game = job.game
    parts = [
        (job.title(name), [*_facts(job, pieces), ("Files", ", ".join(files[name]))])
        for name, pieces in job.components.items()
    ]
    if job.book:
        first = job.book[0]
        facts = [
            ("Quantity", f"1 booklet of {len(job.book)} pages, covers included, saddle-stitched"),
            ("Size", _both(first.width, first.height)),
            ("Printing", f"full colour, both sides, {_mm(first.bleed)} of bleed"),
            ("Files", ", ".join(files[None])),
        ]
        parts.append(("Rulebook", facts))
    colors = f"CMYK, PDF/X-1a:2003, for {job.profile.name}" if job.profile else "RGB (sRGB)"
    lines = [_line(f"{game.title} {game.version}"), f"Parts of one copy. The art is {colors}."]
    for number, (title, facts) in enumerate(parts, 1):
        lines += ["", f"{number}. {_line(title)}", *(f"   {k + ':':<10}{v}" for k, v in facts)]
    return "\n".join([*lines, "", "Copies of the game:", "Stock and finish:", "Deliver to:", ""])


def _facts(job: ExportJob, pieces: Sequence[Piece]) -> Iterator[tuple[str, str]]:
    first, copies = pieces[0], sum(piece.copies for piece in pieces)
    if first.kind in ("box", "die"):
        yield from _folded(job, pieces)
    else:
        yield "Quantity", plural(copies, first.kind) + _variety(len(pieces), copies)
        yield "Size", "; ".join(dict.fromkeys(map(_cut, pieces)))
    yield "Printing", f"full colour, {_sides(job, pieces)}, {_mm(first.front.bleed)} of bleed"


def _variety(designs: int, copies: int) -> str:
    if designs == 1:
        return ", all alike" if copies > 1 else ""
    return ", all different" if designs == copies else f", {designs} different"


def _sides(job: ExportJob, pieces: Sequence[Piece]) -> str:
    if not any(piece.back for piece in pieces):
        return "one side"
    if len(pieces) == 1:
        return "both sides"
    return f"both sides, {'one back for all' if job.shares_back(pieces) else 'several backs'}"


def _folded(job: ExportJob, pieces: Sequence[Piece]) -> Iterator[tuple[str, str]]:
    first = pieces[0]
    if die := job.game.dice.get(first.component):
        yield "Quantity", f"{first.copies} x die of {len(die.faces)} faces, folded from card"
        yield "Size", _both(die.size)
    else:
        style = job.game.boxes[first.component].style
        yield "Quantity", f"{first.copies} x {style} box"
        halves = [next(piece.front.panels()).names["box"] for piece in pieces]
        sizes = [
            f"{own['half']} {_both(own['width'], own['height'], own['depth'])}".strip()
            for own in halves
            if isinstance(own, Mapping)
        ]
        yield "Size", "; ".join(dict.fromkeys(sizes)) + ", from fold to fold"
    yield "Flat", "; ".join(_both(piece.outline.width, piece.outline.height) for piece in pieces)


def _cut(piece: Piece) -> str:
    outline = piece.outline
    if form := _ACROSS.get(outline.shape):
        return form.format(_both(outline.height if outline.shape == "hexagon" else outline.width))
    size = _both(outline.width, outline.height)
    if outline.shape != "rectangle":
        return f"die-cut shape within {size}"
    return size + f", corners of radius {_mm(piece.corner_radius)}" * bool(piece.corner_radius)


def _both(*lengths: float) -> str:
    inches = " x ".join(f"{round(length / MM_PER_INCH, 2):g}" for length in lengths)
    return f"{describe_size(*lengths)} ({inches} in)"


def _mm(length: float) -> str:
    return f"{round(length, 3):g} mm"


def _line(text: str) -> str:
    return " ".join(text.split())
