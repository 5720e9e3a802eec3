"""What goes on the pages that a booklet has to spare: a reference, the cards, art, notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from pnp.diagnostics import Problem
from pnp.model.game import Game
from pnp.rulebook.catalog import Exhibit, SharedArtworks
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.manuscript import Manuscript
from pnp.rulebook.plates import Plate
from pnp.rulebook.words import word

_LINE = 8  # mm between the lines for notes
_HEADING = 29  # mm that a page's heading may take
_CAPTION = 8  # mm under a card, for two lines
_CARD_WIDTHS = range(50, 15, -1)  # mm, of a card in the index
_LINK = re.compile(r"</?a\b[^>]*>")  # the manuscript escapes every `<` of the user's


def references(game: Game, book: Manuscript, first: int) -> Iterator[Manuscript]:
    """The rules' steps and tables again; then, should that be too long, ever fewer of them."""
    excerpts = list(book.excerpts)
    while len(excerpts) > 1:
        parts, last = [], None
        for heading, html, _ in excerpts:
            if heading != last:
                parts.append(Markup("<h2>{}</h2>").format(heading))
            parts.append(html)
            last = heading
        content = book.ornaments.with_painted_icons(Markup(_LINK.sub("", Markup().join(parts))))
        yield _pages(book, first, "reference", word(game, "reference"), content)
        excerpts = sorted(excerpts, key=lambda one: len(one.html))[: len(excerpts) * 2 // 3]
        excerpts.sort(key=book.excerpts.index)


def all_cards(shared: SharedArtworks) -> list[Exhibit]:
    try:
        return [
            one for name in shared.renderer.game.decks for one in shared.catalog.component(name)
        ]
    except Problem:  # reported where the cards are made
        return []


def card_gallery(
    game: Game, book: Manuscript, entries: list[Exhibit], first: int, most: int
) -> Manuscript | None:
    """Their faces, as large as `most` pages allow. None if they would be too small."""
    page = book.page
    if len(entries) < 4 or not (grid := _grid(entries, page, most)):
        return None
    across, width, height = grid
    cells = []
    cell = Markup('<div class="cell" style="width:{:.1f}%">{}<span>{}{}</span></div>')
    for entry in entries:
        copies = f"\u00a0×{entry.copies}" if entry.copies > 1 else ""
        image = book.figures.within(Plate.of(entry.front), "", width, height)
        cells.append(cell.format(99.6 / across, image, entry.card.name, copies))
    return _pages(book, first, "gallery", word(game, "index"), Markup().join(cells))


def pictures(book: Manuscript, first: int, count: int) -> Manuscript:
    """Pages with no text, each of which its tailpiece fills."""
    return _pages(book, first, "art", "", *[Markup()] * count)


def notes(game: Game, book: Manuscript, first: int, count: int) -> Manuscript:
    lines = Markup('<div class="ruled"></div>') * int((book.page.depth - _HEADING) / _LINE)
    return _pages(book, first, "notes", word(game, "notes"), *[lines] * count)


def _grid(entries: list[Exhibit], page: PageFormat, most: int) -> tuple[int, float, float] | None:
    """How many go across, and the room for each."""
    outline = entries[0].front.face.outline
    for width in _CARD_WIDTHS:
        across, height = int(page.column / (width + 2)), width * outline.height / outline.width
        rows = int((page.depth - _HEADING) / (height + _CAPTION))
        rows += (most - 1) * int(page.depth / (height + _CAPTION))
        if across * rows >= len(entries):
            return across, width, height
    return None


def _pages(book: Manuscript, first: int, kind: str, title: str, *contents: Markup) -> Manuscript:
    """Each of `contents` starts a page. `first` is the number of the first."""
    heading = book.ornaments.heading(title) if title else ""
    section = Markup('<section class="spare {}">{}{}</section>')
    body = Markup("<main>{}</main>").format(
        Markup().join(section.format(kind, heading, content) for content in contents)
    )
    return replace(book, body=body, first_page=first)
