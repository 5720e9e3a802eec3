"""One game's rulebook, made in whichever forms are asked for."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from pnp.diagnostics import Report
from pnp.geometry.plane import Point
from pnp.impose.setup import Setup
from pnp.model.artwork import Artwork
from pnp.model.piece import Face
from pnp.model.printing import Rulebook
from pnp.render.renderer import Renderer
from pnp.rulebook import formats, printed
from pnp.rulebook.formats import PageFormat
from pnp.rulebook.galley import Galley
from pnp.rulebook.manuscript import Manuscript, write_manuscript
from pnp.rulebook.setting import set_galley

_ZINE_PAGES = 8
_FORM_NAMES = {"zine": "in the zine", "cards": "on the rule cards"}


class Edition:
    """Each form's method gives its file, or None after reporting why not, or raises Problem."""

    def __init__(self, renderer: Renderer, rulebook: Rulebook, back_offset: Point) -> None:
        self._renderer, self._game, self._rulebook = renderer, renderer.game, rulebook
        self._back_offset = back_offset
        self.report = Report()
        self.face_report = Report()  # about the faces that are pictured
        self.artworks: dict[Face, Artwork] = {}

    @property
    def sheets(self) -> int:
        """Of paper, folded. A rulebook that has no pages, or could not be set, counts as one."""
        if not {"pages", "booklet"} & set(self._rulebook.forms):
            return 1
        return max(-(-len(self._book) // 4), 1)

    def pages(self) -> bytes | None:
        return self._book[0].pdf if self._book else None

    def booklet(self) -> bytes | None:
        if not self._book:
            return None
        return printed.booklet_pdf(self._game, self._rulebook, self._book, back_cover=True)

    def zine(self) -> bytes | None:
        """In the largest type that fits."""
        for page in formats.zine_formats(self._game):
            report = Report()
            done = self._set(page, report)
            if not done or (len(done[1].pages) <= _ZINE_PAGES and not report.has_errors):
                break
        self._keep(report, page)
        return done and printed.zine_pdf(self._game, printed.illustrated(self._game, *done))

    def cards(self) -> bytes | None:
        game, page, report = self._game, formats.card_format(self._game), Report()
        done = self._set(page, report)
        self._keep(report, page)
        printing = game.printing.model_copy(update={"stamp": False})
        setup = Setup(printing, game.title, game.version, self._back_offset)
        return done and printed.cards_pdf(
            game, printed.illustrated(game, *done), setup, self.report
        )

    def html(self) -> bytes | None:
        from pnp.rulebook.phone import phone_page

        page = formats.phone_format(self._game, self._rulebook)
        if not (manuscript := self._write(page, self.report)):
            return None
        return phone_page(self._renderer, manuscript, self._css, self.report)

    @cached_property
    def _book(self) -> list[Artwork]:
        if not (done := self._set(formats.page_format(self._game, self._rulebook), self.report)):
            return []
        return printed.illustrated(self._game, *done)

    @cached_property
    def _css(self) -> dict[str, str]:
        files, sheets = self._game.files, {}
        for index, name in enumerate(self._rulebook.css):
            with self.report.catching(self._game.span("rulebook", "css", index)):
                path = files.locate(name)
                sheets[files.label(path)] = files.text(path)
        return sheets

    def _write(self, page: PageFormat, report: Report) -> Manuscript | None:
        manuscript = write_manuscript(
            self._renderer, self._rulebook, page, report, self.face_report
        )
        self.artworks.update(manuscript.artworks if manuscript else {})
        return manuscript

    def _set(self, page: PageFormat, report: Report) -> tuple[Manuscript, Galley] | None:
        if not (manuscript := self._write(page, report)):
            return None
        settings = self._renderer.settings
        return manuscript, set_galley(self._game, settings, manuscript, self._css, report)

    def _keep(self, report: Report, page: PageFormat) -> None:
        """A fault of fit belongs to one form, so it says which."""
        for found in report:
            if found.code in ("text-overflow", "too-large", "small-text"):
                found = replace(found, message=f"{_FORM_NAMES[page.form]}, {found.message}")
            self.report.add(found)
