"""A batch of HTML faces becomes one PDF: one face to a page, laid out in one document."""

from __future__ import annotations

from typing import Any
from xml.etree.ElementTree import Element

from pnp.diagnostics import Diagnostic, Problem
from pnp.pdf.isolate import isolate_pages
from pnp.render.batch import Assets, Batch, Job, Notes, Page, Rendered
from pnp.render.html.face import page_css, page_element, parse
from pnp.render.html.fit import MAX_PASSES, Fit, shrink
from pnp.render.html.fragment import Shared
from pnp.render.html.weasy.boxes import Survey
from pnp.render.html.weasy.document import DocumentMaker
from pnp.render.html.weasy.shortcuts import shortcuts
from pnp.storage.files import digest


class _Tangled(Exception):
    """Something went wrong that cannot be laid at one face's door."""


def render_batch(batch: Batch) -> Rendered:
    assets = Assets(batch.settings)
    with shortcuts():
        return Rendered(_render(batch.jobs, assets), assets.files.reads)


def _render(jobs: list[Job], assets: Assets) -> list[Page]:
    try:
        return _Run(jobs, assets).pages()
    except Exception as error:  # WeasyPrint raises whatever its layout trips on
        if len(jobs) > 1:
            return [page for job in jobs for page in _render([job], assets)]
        reason = f"{type(error).__name__}: {error}"
        if isinstance(error, RecursionError):
            reason = "it nests too deeply, or a style sheet imports itself"
        failure = Problem("template-error", f"the renderer failed on this face ({reason})")
        blank = jobs[0]._replace(content="", shared=jobs[0].shared._replace(styles=""))
        (page,) = _Run([blank], assets).pages()
        findings = ((error if isinstance(error, Problem) else failure).at(),)
        return [page._replace(measurements=page.measurements._replace(findings=findings))]


class _Face:
    def __init__(self, job: Job, assets: Assets) -> None:
        self.notes = Notes()
        self.element, self.origins = page_element(job, assets.files, self.notes)
        self.fits: dict[Element, Fit] = {}
        self.page: Any = None
        self.survey: Survey


class _Run:
    def __init__(self, jobs: list[Job], assets: Assets) -> None:
        self._job, self._assets = jobs[0], assets
        self._shared: Shared = jobs[0].shared
        self._faces = [_Face(job, assets) for job in jobs]
        self._maker = DocumentMaker(assets)
        named = (self._shared.styles, self._shared.root_style, *self._shared.inline_fonts)
        self._maker.use_fonts_named_in(" ".join(named))

    def pages(self) -> list[Page]:
        pending, document = self._faces, None
        for attempt in range(MAX_PASSES):
            document = self._lay_out(pending)
            pending = [face for face in pending if attempt < MAX_PASSES - 1 and self._shrink(face)]
            if not pending:
                break
        faces, maker = self._faces, self._maker
        for face in faces:
            face.notes.pictures += (placed for _, placed in face.survey.pictures)
        pdf = maker.print(
            document,
            [face.page for face in faces],
            [face.notes for face in faces],
            [face.survey for face in faces],
        )
        general = self._general_findings()
        pdf, looks = isolate_pages(pdf)
        return [self._page(pdf, n, looks[n], face, general) for n, face in enumerate(faces)]

    def _lay_out(self, faces: list[_Face]) -> Any:
        document = self._maker.lay_out(self._root(faces))
        if len(document.pages) != len(faces):
            raise _Tangled("it breaks the page")
        for face, page in zip(faces, document.pages, strict=True):
            face.page, face.survey = page, Survey(page, self._job.bleed, face.origins)
        return document

    def _root(self, faces: list[_Face]) -> Element:
        root = parse(f"{self._shared.styles}<style>{page_css(self._job)}</style>")
        root.set("style", self._shared.root_style)
        root.set("class", self._shared.root_class)
        root.set("lang", self._assets.settings.language)
        root[1].extend(face.element for face in faces)
        return root

    def _shrink(self, face: _Face) -> bool:
        return shrink(face.survey.holders, face.fits, self._assets.settings.min_font_size)

    def _general_findings(self) -> list[Diagnostic]:
        """What the style sheets gave rise to, which is true of every face."""
        general = self._maker.general
        found = list(dict.fromkeys(general.findings))
        if found and len(self._faces) > 1:
            general.findings.clear()
            self._maker.lay_out(self._root([]))
            if set(found) != set(general.findings):
                raise _Tangled("a style attribute is at fault")
        if "-webkit-text-stroke" in self._shared.styles + self._maker.style_text:
            found.append(
                Diagnostic(
                    "warning",
                    "css-ignored",
                    'ignored "-webkit-text-stroke"',
                    subject="-webkit-text-stroke",
                )
            )
        return found

    def _page(
        self, pdf: bytes, number: int, look: str, face: _Face, general: list[Diagnostic]
    ) -> Page:
        fonts, notes = self._assets.fonts, face.notes
        for holder in face.survey.holders:
            fit = face.fits.get(holder.element) if holder.sizes else None
            notes.blocks.append(holder.block(fit.full_size if fit else None))
        css = self._shared.styles + self._maker.style_text
        notes.findings += face.survey.font_faults(fonts, css)
        notes.findings += general
        # The PDF names its fonts but does not say which version of a font file drew it.
        used = {font.path for family in face.survey.families for font in fonts.family(family)}
        own = sorted(
            self._assets.files.record(f.path).split()[0] for f in fonts.own if f.path in used
        )
        return Page(pdf, number, digest(repr((look, own))), notes.measurements())
