"""A batch of HTML faces becomes one PDF: each face is laid out alone, on a page of its own."""

from __future__ import annotations

from collections.abc import Callable
from xml.etree.ElementTree import Element

from pnp.diagnostics import Diagnostic, Problem, quoted
from pnp.pdf.isolate import isolate_pages
from pnp.render.batch import Assets, Batch, Job, Notes, Page, Rendered
from pnp.render.html.face import match_classes, page_element
from pnp.render.html.fit import MAX_PASSES, Fit, shrink
from pnp.render.html.fragment import Shared
from pnp.render.html.origins import Tree
from pnp.render.html.weasy.boxes import MeasuredPage
from pnp.render.html.weasy.document import DocumentMaker
from pnp.render.html.weasy.markup import parse
from pnp.storage.files import digest


class _Tangled(Exception):
    """Something went wrong that cannot be laid at one face's door."""


def render_batch(batch: Batch) -> Rendered:
    assets = Assets(batch.settings)
    return Rendered(_render(batch.jobs, assets), assets.files.reads)


def _render(jobs: list[Job], assets: Assets) -> list[Page]:
    try:
        return _Run(jobs, assets).pages()
    except MemoryError:
        raise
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
        self._floor, language = assets.settings.min_font_size, assets.settings.language
        self._root, self._origins = page_element(job, assets.files, language, self.notes)
        self.fits: dict[Element, Fit] = {}
        self.measured: MeasuredPage

    def fit(self, lay_out: Callable[[Element, Tree], MeasuredPage], css: str) -> None:
        """Lay it out until the text that may shrink has found its size."""
        match_classes(self._root, css)
        self.measured = lay_out(self._root, self._origins)
        for _ in range(MAX_PASSES - 1):
            if not shrink(self.measured.containers, self.fits, self._floor):
                break
            self.measured = lay_out(self._root, self._origins)
        self.notes.pictures += (placed for _, placed in self.measured.pictures)
        self.notes.decorations += self.measured.decorations
        self.notes.bars += self.measured.bars
        for placed, stretch in self.measured.stretched:
            self.notes.note([_stretched(placed.name, stretch)], placed.origin, placed.quad)


def _stretched(name: str, stretch: float) -> Diagnostic:
    way = "wide" if stretch > 1 else "tall"
    message = (
        f"{quoted(name)} is stretched: it prints {max(stretch, 1 / stretch):.1f} times too {way}"
    )
    hint = "Give the <img> `object-fit: cover` to crop it, or `object-fit: contain` to show it all."
    return Diagnostic("error", "stretched-picture", message, None, hint, subject=name)


class _Run:
    def __init__(self, jobs: list[Job], assets: Assets) -> None:
        self._job, self._assets = jobs[0], assets
        self._shared: Shared = jobs[0].shared
        self._faces = [_Face(job, assets) for job in jobs]
        self._maker = DocumentMaker(assets)
        named = (self._shared.styles, self._shared.root_style, *self._shared.inline_fonts)
        self._maker.use_fonts_named_in(" ".join(named))

    def pages(self) -> list[Page]:
        faces, maker = self._faces, self._maker
        lay_out = maker.window(parse(self._shared.styles), self._job.outline, self._job.bleed)
        of_sheets = len(maker.general.findings)
        css = self._shared.styles + maker.style_text
        for face in faces:
            face.fit(lay_out, css)
        pdf = maker.print([face.measured for face in faces], [face.notes for face in faces])
        # A shared style draws its complaint once, from whichever face computes it first.
        if len(maker.general.findings) > of_sheets and len(faces) > 1:
            raise _Tangled
        general = list(dict.fromkeys(maker.general.findings))
        pdf, appearances = isolate_pages(pdf)
        return [self._page(pdf, n, appearances[n], face, general) for n, face in enumerate(faces)]

    def _page(
        self, pdf: bytes, number: int, appearance: str, face: _Face, general: list[Diagnostic]
    ) -> Page:
        fonts, notes = self._assets.fonts, face.notes
        for container in face.measured.containers:
            fit = face.fits.get(container.element) if container.sizes else None
            notes.blocks.append(container.block(fit.full_size if fit else None))
        css = self._shared.styles + self._maker.style_text
        notes.findings += face.measured.font_faults(fonts, css)
        notes.findings += general
        # The PDF names its fonts but does not say which version of a font file drew it.
        used = {font.path for family in face.measured.families for font in fonts.family(family)}
        own = sorted(
            self._assets.files.record(f.path).split()[0] for f in fonts.own if f.path in used
        )
        return Page(pdf, number, digest(repr((appearance, own))), notes.measurements())
