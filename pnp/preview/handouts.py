"""The files that the preview offers: what each is called, and how it is printed."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.assembly.jobs import PrintJob
from pnp.geometry.units import PAPER_SIZES, describe_size
from pnp.model.game import Game

PHONE_PAGE = "rulebook.html"


def file_stem(game: Game) -> str:
    """Downloads share one folder, so a translation's carry its language."""
    return "-".join(filter(None, (game.origin.slug, game.origin.lang)))


def how_to_print(jobs: Sequence[PrintJob], size: Sequence[float]) -> str:
    """The paper and the sides, for the jobs of one PDF whose pages have this size."""
    if len({job.sides for job in jobs}) > 1:
        return f"{_paper(size)}; " + "; ".join(f"pages {job.pages} {job.sides}" for job in jobs)
    return ", ".join([_paper(size), *(job.sides for job in jobs[:1])])


def _paper(size: Sequence[float]) -> str:
    short, long = sorted(size)
    for name, (width, height) in PAPER_SIZES.items():
        if abs(width - short) < 0.6 and abs(height - long) < 0.6 and name != "universal":
            return name.replace("-", " ").title()
    return describe_size(*size)
