"""The files that the preview offers: what each is called, and how it is printed."""

from __future__ import annotations

from collections.abc import Sequence

from pnp.assembly.jobs import PrintJob
from pnp.geometry.units import describe_size, paper_name
from pnp.model.game import Game

PHONE_PAGE = "rulebook.html"
SHEETS = ("cards.pdf", "components.pdf")


def file_stem(game: Game) -> str:
    """Downloads share one folder, so a translation's carry its language."""
    return "-".join(filter(None, (game.origin.slug, game.origin.lang)))


def how_to_print(jobs: Sequence[PrintJob], size: Sequence[float]) -> str:
    """The paper and the sides, for the jobs of one PDF whose pages have this size."""
    if len({job.sides for job in jobs}) > 1:
        return f"{_paper(size)}; " + "; ".join(f"pages {job.pages} {job.sides}" for job in jobs)
    return ", ".join([_paper(size), *(job.sides for job in jobs[:1])])


def _paper(size: Sequence[float]) -> str:
    name = paper_name(size)
    return name.replace("-", " ").title() if name and name != "universal" else describe_size(*size)
