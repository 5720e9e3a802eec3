"""Type too small and pictures too coarse to print, judged alike on a face and in the rulebook."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.diagnostics import quoted
from pnp.model.artwork import MIN_DPI, TextRun

_ROUNDING = 0.05  # pt


def words_of(text: str) -> str:
    """How a message names a printed text."""
    return quoted(text, 32) if text.strip() else "an icon"


def too_small(runs: Iterable[TextRun], floor: float) -> tuple[TextRun, str] | None:
    """The smallest run of words below the floor, with a message that says so."""
    small = [run for run in runs if run.size < floor - _ROUNDING and run.text.strip()]
    if not small:
        return None
    run = min(small, key=lambda run: run.size)
    return run, f"{words_of(run.text)} is set at {run.size:g} pt, below the floor of {floor:g} pt"


def too_coarse(name: str, dpi: float) -> str:
    """A message if a picture has too few pixels for its size, or else nothing."""
    return f'"{name}" prints at {dpi:.0f} dpi, below {MIN_DPI}' if round(dpi) < MIN_DPI else ""
