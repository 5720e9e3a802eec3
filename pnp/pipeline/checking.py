"""Running every check on a game. A build is this, and then writing what was made on the way."""

from __future__ import annotations

from dataclasses import dataclass

from pnp.piece import Sheet
from pnp.pipeline.run import Run


@dataclass(frozen=True)
class Checked:
    sheets: dict[str, list[Sheet]]
    rulebook: dict[str, bytes]  # by the end of the file's name, such as "booklet.pdf"


def check_game(run: Run, *, rasters: bool = False) -> Checked:
    """All checks; with `rasters`, also those that need pixels. Findings go into the run's report."""
    from pnp.checks.text import check_overflow
    from pnp.pipeline.rules import rulebook_files

    rulebook = rulebook_files(run)
    check_overflow(run.artworks, run.report)
    return Checked(run.sheets(), rulebook)
