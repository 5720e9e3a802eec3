"""One game's rulebook, made in whichever forms are asked for."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from pnp.diagnostics import Report
from pnp.geometry.plane import Point
from pnp.impose.arrangement import Setup
from pnp.model.artwork import Artwork
from pnp.model.piece import Face
from pnp.model.printing import Rulebook, RulebookForm
from pnp.render.renderer import Renderer
from pnp.rulebook import formats, printed, spare
from pnp.rulebook.catalog import SharedArtworks
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.galley import Galley, set_galley
from pnp.rulebook.manuscript import Manuscript, write_manuscript

_ZINE_PAGES = 8
_ZINE_BREAKS = 1.08  # what its many page breaks add to the length of the rules
_REFERENCE_FROM = 5  # pages with the covers; shorter rules are their own quick reference
_LEAFLET_UP_TO = 4.1  # pages of rules, as a booklet spreads them, that three pages might hold
_FORM_NAMES = {"zine": "in the zine", "cards": "on the rule cards"}

_Book = tuple[Manuscript, list[Artwork]]


class Edition:
    """Each form's method gives its file, or None after reporting why not, or raises Problem."""

    def __init__(
        self, renderer: Renderer, in_color: Renderer, rulebook: Rulebook, back_offset: Point
    ) -> None:
        """`in_color` draws the phone page, which has no ink to spare."""
        self._renderer, self._game, self._rulebook = renderer, renderer.game, rulebook
        self._in_color, self._back_offset = in_color, back_offset
        self.listed_forms = rulebook.forms
        self.report = Report()
        self._shared = SharedArtworks(renderer)
        self.cover_artworks: dict[Face, Artwork] = {}  # of the cover's own template
        self.appearances: dict[RulebookForm, list[str]] = {}  # of each printed form's pages

    @property
    def face_report(self) -> Report:
        """About the faces that are pictured."""
        return self._shared.report

    @property
    def sheets(self) -> int:
        """Of paper, folded. A rulebook that has no pages, or could not be set, counts as one."""
        if not {"pages", "booklet"} & set(self._rulebook.forms):
            return 1
        return -(-len(self._book[1]) // 4) if self._book else 1

    def afresh(self) -> Edition:
        """The same rulebook, with a `report` of its own."""
        edition = Edition(self._renderer, self._in_color, self._rulebook, self._back_offset)
        edition._shared = self._shared
        return edition

    def pages(self) -> bytes | None:
        """In a look that fills spare pages with pictures, they are the booklet's pages."""
        if not self._book:
            return None
        pages = self._booklet_pages if self._book[0].ornaments.showcase else self._book[1]
        return printed.pages_pdf(self._noted("pages", pages))

    def booklet(self) -> bytes | None:
        if not self._book:
            return None
        pages = self._noted("booklet", self._booklet_pages)
        return printed.booklet_pdf(self._game, self._rulebook, pages, back_cover=True)

    def bleeding_pages(
        self, bleed: float, size: tuple[float, float] | None = None
    ) -> list[Artwork]:
        """For a print shop: the booklet's pages in reading order, always a multiple of four.

        Each has `bleed` mm round its trim, and the covers run to the edge. Empty after a fault.
        """
        rulebook = self._rulebook.model_copy(update={"size": size or self._rulebook.size})
        page = replace(formats.page_format(self._game, rulebook), bleed=bleed)
        if not (book := self._set_book(page)):
            return []
        pages = self._filled(*book)
        if short := -len(pages) % 4:
            pages[-1:-1] = printed.blank_pages(pages[0], short)
        return [replace(one, width=page.width, height=page.height, bleed=bleed) for one in pages]

    def zine(self) -> bytes | None:
        """In about the largest type that fits: a size that is unlikely to is not tried."""
        pages, most_room = formats.zine_formats(self._game), math.inf
        if draft := self._write(pages[0], Report()):
            text_pages = max(_ZINE_BREAKS * draft.length, 1)
            most_room = formats.appetite(pages[0]) * (_ZINE_PAGES - 1) / text_pages
        for page in pages:
            if formats.appetite(page) > most_room and page is not pages[-1]:
                continue
            report = Report()
            done = self._set(page, report, fit="fit" in self._rulebook.fill)
            if not done or (len(done[1].pages) <= _ZINE_PAGES and not report.has_errors):
                break
            # The last page may be all but empty, and the cover takes no text.
            text_pages = max(len(done[1].pages) - 2, 1)
            most_room = formats.appetite(page) * (_ZINE_PAGES - 1) / text_pages
        self._keep(report, page)
        if not done:
            return None
        panels = self._noted("zine", printed.illustrated(self._shared, *done))
        return printed.zine_pdf(self._game, panels)

    def cards(self) -> bytes | None:
        game, page, report = self._game, formats.card_format(self._game), Report()
        done = self._set(page, report)
        self._keep(report, page)
        printing = game.printing.model_copy(update={"stamp": False, "cutter": "none"})
        setup = Setup(printing, game.title, game.version, self._back_offset)
        if not done:
            return None
        pages = self._noted("cards", printed.illustrated(self._shared, *done))
        return printed.cards_pdf(game, pages, setup, self.report)

    def html(self, *, figures: bool = True) -> bytes | None:
        """Without `figures` it has the same faults, and is quicker."""
        from pnp.rulebook.phone import phone_page

        if (in_color := self._in_color) is not self._renderer:
            edition = Edition(in_color, in_color, self._rulebook, self._back_offset)
            edition.report, edition._shared.report = self.report, self.face_report
            return edition.html(figures=figures)
        page = formats.phone_format(self._game, self._rulebook)
        if not (manuscript := self._write(page, self.report)):
            return None
        return phone_page(self._renderer, manuscript, self._css, self.report, figures=figures)

    def _noted(self, form: RulebookForm, pages: list[Artwork]) -> list[Artwork]:
        self.appearances[form] = [page.appearance for page in pages]
        return pages

    @cached_property
    def _book(self) -> _Book | None:
        return self._set_book(formats.page_format(self._game, self._rulebook))

    @cached_property
    def _booklet_pages(self) -> list[Artwork]:
        return self._filled(*self._book) if self._book else []

    def _set_book(self, page: PageFormat) -> _Book | None:
        done = self._set(page, self.report, fit="fit" in self._rulebook.fill)
        done = done and (self._leaflet(*done) or done)
        return done and (done[0], printed.illustrated(self._shared, *done))

    def _leaflet(self, book: Manuscript, galley: Galley) -> tuple[Manuscript, Galley] | None:
        """The rules on one sheet, if doing without the look's back cover is all that it takes."""
        length = sum(page.filled for page in galley.pages[1:-1])
        may_drop = (
            book.ornaments.showcase and not self._rulebook.back and "fit" in self._rulebook.fill
        )
        if not may_drop or len(galley.pages) <= 4 or length > _LEAFLET_UP_TO:
            return None
        report = Report()
        done = self._set(replace(book.page, is_leaflet=True), report, fit=True)
        return done if done and len(done[1].pages) == 4 and not report.has_errors else None

    def _filled(self, book: Manuscript, pages: list[Artwork]) -> list[Artwork]:
        """With what `fill` allows on the spare pages, which come before the back cover."""
        game, added, has_index = self._game, list[Artwork](), book.has_index
        for means in self._rulebook.fill:
            if not (room := -(len(pages) + len(added)) % 4) or len(pages) < 2:
                break
            first = len(pages) + len(added)
            if means == "reference" and len(pages) >= _REFERENCE_FROM and not book.has_summary:
                added += self._first_to_fit(spare.references(game, book, first), 1)
            elif means == "index" and not has_index:
                cards = spare.all_cards(self._shared)
                galleries = (
                    spare.card_gallery(game, book, cards, first, most)
                    for most in range(room, 0, -1)
                )
                added += self._first_to_fit(filter(None, galleries), room)
                has_index = len(pages) + len(added) > first
            elif means == "art" and (showcase := book.ornaments.showcase):
                gallery = (
                    None if has_index else spare.card_gallery(game, book, showcase.cards, first, 1)
                )
                shown = self._first_to_fit(filter(None, [gallery]), 1)
                left = room - len(shown)
                plates = [spare.pictures(book, first + len(shown), left)] if left else []
                added += shown + self._first_to_fit(plates, left)
            elif means == "notes":
                added += self._first_to_fit([spare.notes(game, book, first, room)], room)
        return [*pages[:-1], *added, *pages[-1:]]

    def _first_to_fit(self, offers: Iterable[Manuscript], room: int) -> list[Artwork]:
        """The author did not ask for these pages, so one with a fault is left out in silence."""
        for offer in offers:
            report = Report()
            galley = set_galley(self._game, self._renderer.settings, offer, self._css, report)
            if len(galley.pages) <= room and not report.has_errors:
                return printed.illustrated(self._shared, offer, galley)
        return []

    @cached_property
    def _css(self) -> dict[str, str]:
        files, sheets = self._game.files, {}
        for index, name in enumerate(self._rulebook.css):
            with self.report.catching(self._game.span("rulebook", "css", index)):
                path = files.locate(name)
                sheets[files.label(path)] = files.text(path)
        return sheets

    def _write(self, page: PageFormat, report: Report) -> Manuscript | None:
        css = " ".join(self._css.values())
        manuscript = write_manuscript(self._shared, self._rulebook, page, report, css)
        if manuscript and not self.cover_artworks:
            self.cover_artworks = self._shared.of(manuscript.own_faces)
        return manuscript

    def _set(
        self, page: PageFormat, report: Report, *, fit: bool = False
    ) -> tuple[Manuscript, Galley] | None:
        if not (manuscript := self._write(page, report)):
            return None
        settings = self._renderer.settings
        return manuscript, set_galley(self._game, settings, manuscript, self._css, report, fit=fit)

    def _keep(self, report: Report, page: PageFormat) -> None:
        """A fault of fit belongs to one form, so it says which."""
        for found in report:
            if found.code in ("text-overflow", "too-large", "small-text"):
                found = replace(found, message=f"{_FORM_NAMES[page.form]}, {found.message}")
            self.report.add(found)
