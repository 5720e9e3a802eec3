"""Which of a workbook's sheets hold cards, for a game that is made from it."""

from __future__ import annotations

from pnp.diagnostics import Problem, Report
from pnp.loading.grid import Grid
from pnp.loading.headerrow import count_known, known_headings
from pnp.loading.headings import plain, usual_column
from pnp.loading.table import table_records
from pnp.model.deck import Deck


def card_sheets(grids: list[Grid], deck: Deck) -> dict[str, list[str]]:
    """Each sheet of cards with its headings; if none is clearly one, the first that is filled.

    Such a sheet has a column of names, or two usual headings, or most of another's headings.
    """
    tables = {grid.sheet: _headings(grid, deck) for grid in grids if grid.rows}
    known = known_headings(deck)
    clear = [
        title
        for title, headings in tables.items()
        if usual_column("name", headings) or count_known(headings, known) > 1
    ] or list(tables)[:1]
    usual = {plain(heading) for title in clear for heading in tables[title]}
    return {
        title: headings
        for title, headings in tables.items()
        if title in clear or len(usual & set(map(plain, headings))) * 2 > len(headings)
    }


def _headings(grid: Grid, deck: Deck) -> list[str]:
    """None for a sheet that has no rows under them."""
    try:
        file = table_records(grid, deck, Report())
    except Problem:
        return []
    return list(file.keys) if file.records else []
