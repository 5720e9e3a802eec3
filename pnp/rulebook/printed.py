"""From a galley to the PDFs: the figures are laid over it, and its pages are imposed."""

from __future__ import annotations

import io
from collections.abc import Iterable
from typing import cast

import pikepdf

from pnp import resources
from pnp.assets import icons
from pnp.diagnostics import Report
from pnp.geometry.plane import PT_PER_MM, Outline, Rect, Transform
from pnp.impose.arrangement import Setup
from pnp.impose.booklet import booklet, zine
from pnp.impose.duplex import page_order, printer_sides
from pnp.impose.sheets import impose
from pnp.model.artwork import Artwork, Measurements
from pnp.model.deck import Deck
from pnp.model.game import Game
from pnp.model.piece import Face, Item, Piece, Placement, Sheet
from pnp.model.printing import Rulebook
from pnp.pdf.forms import Binder
from pnp.pdf.isolate import document_appearance
from pnp.pdf.links import with_pictures
from pnp.render.compose import compose, items_appearance
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.galley import Galley, GalleyPage
from pnp.rulebook.manuscript import Manuscript
from pnp.rulebook.ornaments import Ground
from pnp.rulebook.plates import Backdrop, CoverPlate
from pnp.rulebook.tailpieces import Tailpieces
from pnp.rulebook.vignettes import Figure
from pnp.rulebook.words import word
from pnp.storage.files import digest


def illustrated(shared: SharedArtworks, manuscript: Manuscript, galley: Galley) -> list[Artwork]:
    """The finished pages. They share one PDF, which keeps the galley's bookmarks and links."""
    game = shared.renderer.game
    tailpieces = Tailpieces(manuscript.ornaments, manuscript.page)
    pages, layers = dict(enumerate(galley.pages, manuscript.first_page)), []
    manuscript.ornaments.casting.turn_to_chapter("")
    for number, own in pages.items():
        facing = pages.get(number - 1 if number % 2 else number + 1, own)
        _note_what_shows(manuscript, own, facing)
        layers += [_layers(manuscript, own, number, tailpieces, shadows=not game.printing.low_ink)]
    sheets = [
        (number, is_under, Sheet(page.width, page.height, tuple(items)))
        for number, (page, both) in enumerate(zip(galley.pages, layers, strict=True))
        for is_under, items in zip((True, False), both, strict=True)
        if items
    ]
    placed = (one.art for *_, sheet in sheets for one in sheet.placements)
    artworks = shared.of(art for art in placed if isinstance(art, Face))
    drawn = compose([sheet for *_, sheet in sheets], artworks) if sheets else b""
    binder = Binder(pikepdf.Pdf.open(io.BytesIO(galley.pdf)))
    figures = [(*place, items_appearance(sheet.items, artworks)) for *place, sheet in sheets]
    seen = document_appearance(binder.pdf), figures
    for index, (number, is_under, sheet) in enumerate(sheets):
        page = binder.pdf.pages[number]
        form = binder.form(drawn, index, sheet.width, sheet.height, 0)
        name = page.add_resource(form, pikepdf.Name.XObject, pikepdf.Name(f"/Figures{index}"))
        to_mm = f"{PT_PER_MM:f} 0 0 {-PT_PER_MM:f} 0 {sheet.height * PT_PER_MM:f} cm"
        page.contents_add(b"q\n", prepend=True)
        page.contents_add(b"\nQ\n")
        page.contents_add(f"q {to_mm} {name} Do Q\n".encode(), prepend=is_under)
    credited = manuscript.uses_bundled_icons
    pdf = binder.save(
        {
            "Title": _title(game),
            "Author": game.author,
            "Subject": icons.full_credit() if credited else "",
            "Creator": f"pnp {resources.VERSION}",
        }
    )
    pdf = with_pictures(pdf)
    measured = Measurements(uses_bundled_icons=credited)
    return [
        Artwork(pdf, number, page.width, page.height, 0, digest(f"{seen} {number}"), measured)
        for number, page in enumerate(galley.pages)
    ]


def _note_what_shows(manuscript: Manuscript, page: GalleyPage, facing: GalleyPage) -> None:
    """The figures and large cards of both pages, and the chapter at the foot of this one."""
    plates, casting = manuscript.figures.plates, manuscript.ornaments.casting
    for plate in (plates[mark] for mark, _ in sorted(page.marks)):
        if isinstance(plate, Ground) and "chapter_title" in plate.names:
            casting.turn_to_chapter(str(plate.names["chapter_title"]))
    spread = [plates[mark] for mark, _ in (*page.marks, *facing.marks)]
    grounds = (one.names for one in spread if isinstance(one, Ground))
    figures = (names.get("figure") or names.get("vignette", {}) for names in grounds)
    large = (one.layers for one in spread if len(one.layers) <= 2)
    cards = (card.name for layers in large for one in layers if (card := one.shown.face.card))
    casting.turn_to_page(cast("Iterable[Figure]", figures), cards)


def _layers(
    manuscript: Manuscript, page: GalleyPage, number: int, tailpieces: Tailpieces, *, shadows: bool
) -> tuple[list[Item], list[Item]]:
    """What lies under a page's text, and what lies over it."""
    paper, ornaments = Rect(0, 0, page.width, page.height), manuscript.ornaments
    placed = [(manuscript.figures.plates[mark], room) for mark, room in page.marks]
    under, over = list[Item](), list[Item]()
    if ornaments.paper and not any(isinstance(one, Backdrop | CoverPlate) for one, _ in placed):
        under += ornaments.paper.items(paper, shadows=shadows)
        under += tailpieces.items(number, page.filled, page.text)
    for plate, room in placed:
        if isinstance(plate, Backdrop):
            under[:0] = plate.items(paper, shadows=shadows)
        elif isinstance(plate, Ground) and plate.side == "vista":
            under += tailpieces.vista(room)
        elif isinstance(plate, Ground):
            under += ornaments.under(plate, room)
        else:
            over += plate.items(room, shadows=shadows)
    return under, over


def pages_pdf(pages: list[Artwork]) -> bytes:
    """The first page's PDF, with any pages from other PDFs put in their places."""
    if all(page.pdf == pages[0].pdf for page in pages):
        return pages[0].pdf
    opened = {pdf: pikepdf.Pdf.open(io.BytesIO(pdf)) for pdf in {page.pdf for page in pages}}
    book, out = opened[pages[0].pdf], io.BytesIO()
    for number, page in enumerate(pages):
        if opened[page.pdf] is not book:
            book.pages.insert(number, opened[page.pdf].pages[page.page])
    book.save(out, deterministic_id=True)
    return out.getvalue()


def blank_pages(like: Artwork, count: int) -> list[Artwork]:
    pdf = compose([Sheet(like.width, like.height, ())], {})
    return [Artwork(pdf, 0, like.width, like.height)] * count


def booklet_pdf(game: Game, rulebook: Rulebook, pages: list[Artwork], *, back_cover: bool) -> bytes:
    printing = game.printing
    sheets = booklet(pages, printing.paper, rulebook.flip, rulebook.stock, back_cover=back_cover)
    if printing.duplex.startswith("manual"):
        return compose(page_order(sheets, printing.duplex), {}, _title(game), duplex="simplex")
    return compose(sheets, {}, _title(game), duplex=rulebook.flip)


def zine_pdf(game: Game, pages: list[Artwork]) -> bytes:
    return compose(zine(pages, game.printing.paper), {}, _title(game), duplex="simplex")


def cards_pdf(game: Game, pages: list[Artwork], setup: Setup, report: Report) -> bytes | None:
    """Two pages to a card; one, where only fronts are printed. None if they cannot be placed."""
    deck, printing = next(iter(game.decks.values()), Deck()), setup.printing
    outline = Outline.rectangle(round(pages[0].width, 3), round(pages[0].height, 3))
    faces = [
        Face(outline, bleed=deck.bleed, component="rulebook", parts=(Placement(page, Transform()),))
        for page in pages
    ]
    sides = 1 if printing.duplex == "none" else 2
    pieces = [
        Piece("card", "rulebook", f"rules-{at + 1}", word(game, "title"), *faces[at : at + sides])  # type: ignore[arg-type]
        for at in range(0, len(faces), sides)
    ]
    sheets = impose(pieces, setup, report)
    flip = printer_sides(sheets, printing.duplex, printing.flip)
    return compose(sheets, {}, _title(game), duplex=flip) if sheets else None


def _title(game: Game) -> str:
    return f"{game.title}: {word(game, 'title')}"
