"""Type too small and pictures too coarse to print, judged alike on a face and in the rulebook."""

from __future__ import annotations

from collections.abc import Iterable

from pnp import thresholds
from pnp.diagnostics import quoted
from pnp.model.artwork import TextRun


def words_of(text: str) -> str:
    """How a message names a printed text."""
    return quoted(text, 32) if text.strip() else "an icon"


def too_small(runs: Iterable[TextRun], floor: float) -> tuple[TextRun, str] | None:
    """The smallest run of words below the floor, with a message that says so."""
    least = floor - thresholds.SIZE_ROUNDING
    small = [run for run in runs if run.size < least and run.text.strip()]
    if not small:
        return None
    run = min(small, key=lambda run: run.size)
    return run, f"{words_of(run.text)} is set at {run.size:g} pt, below the floor of {floor:g} pt"


def too_coarse(name: str, dpi: float) -> str:
    """A message if a picture has too few pixels for its size, or else nothing."""
    least = thresholds.MIN_DPI
    return f'"{name}" prints at {dpi:.0f} dpi, below {least}' if round(dpi) < least else ""


def least_contrast(size: float) -> float:
    """The ratio under which type of this many points is hard to read."""
    is_large = size + thresholds.SIZE_ROUNDING >= thresholds.LARGE_TYPE
    return thresholds.LEAST_CONTRAST_LARGE if is_large else thresholds.LEAST_CONTRAST
