"""Which of a workbook's sheets hold cards."""

from __future__ import annotations

from contextlib import suppress

from pnp.diagnostics import Problem, Report, Span
from pnp.loading.headerrow import count_known, known_headings
from pnp.loading.headings import unaccented, usual_column
from pnp.loading.readers.grid import Grid
from pnp.loading.readers.workbook import Tab
from pnp.loading.table import table_records
from pnp.model.deck import Deck


def shown_grids(tabs: list[Tab]) -> list[Grid]:
    """Of the tabs that are not hidden, and can be read."""
    grids = []
    for tab in (tab for tab in tabs if not tab.hidden):
        with suppress(Problem):
            grids.append(tab.grid)
    return grids


def card_sheets(grids: list[Grid], deck: Deck) -> dict[str, list[str]]:
    """Each sheet of cards with its headings; if none is clearly one, the first that is filled.

    Such a sheet has a column of names, or two usual headings, or most of another's headings.
    """
    tables = {grid.sheet: _headings(grid, deck) for grid in grids if grid.rows}
    clear = [title for title in tables if _are_of_cards(tables[title], deck)] or list(tables)[:1]
    usual = {unaccented(heading) for title in clear for heading in tables[title]}
    return {
        title: headings
        for title, headings in tables.items()
        if title in clear or len(usual & set(map(unaccented, headings))) * 2 > len(headings)
    }


def report_likelier_sheet(grid: Grid, tabs: list[Tab], deck: Deck, report: Report) -> None:
    """For a workbook whose first sheet was taken unasked, and may be a cover or instructions."""
    if deck.header or _are_of_cards(_headings(grid, deck), deck):
        return
    sheets = card_sheets(shown_grids(tabs), deck)
    if sheets and grid.sheet not in sheets:
        other = next(iter(sheets))
        message = f'the first sheet, "{grid.sheet}", is read, but "{other}" looks like the cards'
        hint = f'Name the right one: --sheet "{other}", or `sheet:` on the deck.'
        report.warning("bad-table", message, Span(grid.label), hint)


def _are_of_cards(headings: list[str], deck: Deck) -> bool:
    return bool(usual_column("name", headings)) or count_known(headings, known_headings(deck)) > 1


def _headings(grid: Grid, deck: Deck) -> list[str]:
    """Empty for a sheet that has no rows under them."""
    try:
        file = table_records(grid, deck, Report())
    except Problem:
        return []
    return list(file.keys) if file.records else []
