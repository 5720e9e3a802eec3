"""The editions of a release: each paper, in colour and in low ink."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from pnp.diagnostics import Diagnostic
from pnp.geometry.units import PAPER_SIZES, paper_name
from pnp.model.printing import Printing
from pnp.pipeline.run import Run


def editions(run: Run) -> list[Printing]:
    """The game's own paper comes first. A paper or low ink that was asked for is the only one.

    Of game.yaml's `print:`, which is for the printer at home, nothing else holds.
    """
    own, asked = run.game.printing, run.options.printing
    papers = [PAPER_SIZES["a4"], PAPER_SIZES["letter"]]
    papers.sort(key=lambda paper: paper_name(paper) != paper_name(own.paper))
    chosen = {key: getattr(own, key) for key in asked}
    return [
        Printing().model_copy(update=chosen | {"paper": paper, "low_ink": low_ink})
        for paper in ([own.paper] if "paper" in asked else papers)
        for low_ink in ([own.low_ink] if "low_ink" in asked else [False, True])
    ]


def with_printing(run: Run, printing: Printing) -> Run:
    """Another pass over the game that `run` has loaded, with no printer's offset."""
    other = Run(run.source, replace(run.options, back_offset=(0, 0)))
    other.files, other.game = run.files, run.game.model_copy(update={"printing": printing})
    return other


def paper_of(printing: Printing) -> str:
    """For people and for a file's name: "A4", or "305x457"."""
    width, height = printing.page[2:]
    return (paper_name(printing.paper) or f"{width:.0f}x{height:.0f}").title()


def difference(printing: Printing, first: Printing) -> str:
    """Such as "on Letter paper in low ink"."""
    paper = f"on {paper_of(printing)} paper" * (printing.page != first.page)
    ink = ("in low ink" if printing.low_ink else "in colour") * (printing.low_ink != first.low_ink)
    return f"{paper} {ink}".strip()


def not_yet_said(
    said: Iterable[Diagnostic], found: Iterable[Diagnostic], where: str
) -> list[Diagnostic]:
    """The faults of another language or edition that are new. Each begins with `where`."""
    known = {key for one in said for key in _identities(one)}
    return [
        replace(one, message=f"{where}, {one.message}")
        if where and one.code != "missing-translation"
        else one
        for one in found
        if known.isdisjoint(_identities(one))
    ]


def _identities(found: Diagnostic) -> list[object]:
    """What stays the same about a fault when only the words round it differ."""
    fault = found.severity, found.code, found.span
    keys: list[object] = [(*fault, found.message)]
    if found.code != "missing-translation":
        keys.append((*fault, found.component, found.card, found.side, found.field))
    return keys
