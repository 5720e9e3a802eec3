"""The one way from Faces to Artwork: fill in, look in the cache, render the rest in batches."""

from __future__ import annotations

import gc
import importlib
import math
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import partial
from itertools import chain
from pathlib import Path
from types import ModuleType

from pnp.assets.fonts import FontLibrary
from pnp.designs.bundled import DEFAULT_LOOK
from pnp.diagnostics import GameError, Problem, Report
from pnp.expressions.budget import Endless, shared_budget
from pnp.expressions.names import tested_fields
from pnp.model.artwork import Artwork
from pnp.model.game import Game
from pnp.model.origin import Origin
from pnp.model.piece import Face
from pnp.pixels.store import Store
from pnp.render import findings
from pnp.render.batch import Batch, Job, Page, Rendered, RenderSettings
from pnp.render.extending import extended
from pnp.render.html.pango import require_weasyprint
from pnp.render.layout.surface import Drawing
from pnp.render.planning import Plan, plan_batches, wave_size
from pnp.render.templates import Templates
from pnp.scope.names import face_names, game_names
from pnp.storage.cache import Cache
from pnp.storage.files import Reads, digest, unchanged
from pnp.storage.workers import Runner

_LABEL = "Rendering"
_FEW = 20  # faces, whose garbage is not worth a search of its own


class Renderer:
    def __init__(
        self,
        game: Game,
        *,
        cache: Cache = Cache(),  # noqa: B008 - immutable
        runner: Runner = Runner(),  # noqa: B008 - immutable
        dpi: int = 300,
        drawings: Mapping[str, Drawing] | None = None,
        jobs: dict[Face, Job] | None = None,
    ) -> None:
        """`drawings` are Python functions, by the template name that they stand in for.

        `jobs` is given each face's filled-in template.
        """
        self.game = game
        self.names = game_names(game)
        self.fonts = FontLibrary(game.files)
        store = Store.beside(cache) if cache.folder else Store.temporary(self)
        self.settings = RenderSettings(
            game.files.root,
            game.icons,
            game.min_font_size,
            game.language,
            dpi,
            cache,
            store,
            game.icon_colors,
        )
        self.runner = runner
        self._templates = Templates(game, drawings or {})
        self._has_drawings, self._jobs = bool(drawings), jobs
        self._artworks: dict[str, Artwork] = {}
        self._by_function: dict[Face, int] = {}  # a number for each face that a function draws
        self._fingerprints: Reads = {}
        self._endless: set[str | None] = set()  # templates that are tried on no more faces

    @shared_budget()  # a rulebook is not charged for the cards that it shows
    def render(self, faces: Iterable[Face], report: Report) -> dict[Face, Artwork]:
        """Artwork for each face and sub-face that could be drawn. The rest are reported."""
        keys: dict[Face, str] = {}
        drawn = list(dict.fromkeys(one for whole in faces for one in whole.drawn()))
        plans = self._plans(drawn, keys, report)
        for plan in plans:  # once workers are worth their start, they take all that is left
            shared = plan.parallel and not self._has_drawings  # a function may not pickle
            self._draw(chain([plan], plans if shared else ()), shared)
        artworks = {
            face: self._artworks[key] for face, key in keys.items() if key in self._artworks
        }
        for face, artwork in artworks.items():
            for found in artwork.measurements.findings:
                report.add(findings.from_engine(found, face, partial(self._in_styles, face)))
        report.extend(self.fonts.problems())
        return artworks | extended(self.game, artworks)

    def forget(self, changed: Collection[str]) -> set[str]:
        """Drops all artwork, and the templates at these paths. Gives the labels of those it had."""
        labels = set(self._templates.sources)
        self._templates, self._artworks = self._templates.afresh(changed), {}
        return labels

    def _plans(self, faces: list[Face], keys: dict[Face, str], report: Report) -> Iterator[Plan]:
        """Fill faces in, a wave at a time, noting each one's key. Plans what is not yet drawn."""
        settings, asked, start = repr(self.settings), set(self._artworks), 0
        jobs: dict[str, Job] = {}
        cached: dict[str, Rendered] = {}
        undrawable: set[str] = set()
        self._endless.clear()
        for done, face in enumerate(faces, 1):
            if face.template not in self._endless and (filled := self._fill_in(face, report)):
                if self._jobs is not None:
                    self._jobs[face] = filled
                keys[face], job = self._keyed(filled, face, settings)
                if keys[face] not in asked:
                    asked.add(keys[face])
                    jobs[keys[face]] = job
            if len(jobs) < wave_size(start, len(faces)) and done < len(faces):
                continue
            self._take_cached(jobs, cached)
            jobs = {key: job for key, job in jobs.items() if key not in self._artworks}
            html = {key for key, job in jobs.items() if job.engine == "html"}
            if html and (undrawable or not _can_draw_html(keys, html, report)):
                undrawable |= html
            if jobs := {key: job for key, job in jobs.items() if key not in undrawable}:
                waves = (len(faces) - start) / (done - start)
                yield plan_batches(jobs, waves, is_tail=start > 0 and waves < 1.5)
            jobs, start = {}, done

    def _keyed(self, job: Job, face: Face, settings: str) -> tuple[str, Job]:
        """The key that equal jobs share, and the job with its content's digest."""
        if callable(job.content):  # it is not known by its name, so it is never kept or shared
            return f"drawing {self._by_function.setdefault(face, len(self._by_function))}", job
        job = job._replace(content_digest=digest(repr(job.content)))
        described = job._replace(content=None, origins=()), [*map(tuple, job.origins)]
        return digest(settings + repr(described)), job

    def _in_styles(self, face: Face, subject: str) -> Origin | None:
        token = tested_fields.set([])  # they have been reported
        try:
            with shared_budget():
                return self._templates.in_styles(face, face_names(face, self.names), subject)
        finally:
            tested_fields.reset(token)

    def _fill_in(self, face: Face, report: Report) -> Job | None:
        tested: list[Problem] = []
        token = tested_fields.set(tested)
        try:
            with shared_budget():
                return self._templates.job(face, face_names(face, self.names))
        except GameError as error:
            report.extend(error.diagnostics)
        except Problem as problem:
            problem.span = self._templates.exact(problem.span)
            report.add(findings.from_template(problem, face))
            if isinstance(problem, Endless):
                self._endless.add(face.template)
        finally:
            tested_fields.reset(token)
            for untrue in tested:
                untrue.span = self._templates.exact(untrue.span)
                report.add(findings.from_tested_field(untrue, face))
        return None

    def _take_cached(self, jobs: Mapping[str, Job], valid: dict[str, Rendered]) -> None:
        """`valid` gathers the cache's batches that still hold, so that each is read once."""
        cache = self.settings.cache
        places: dict[str, tuple[str, int]] = cache.get_many(jobs)
        wanted = {batch for batch, _ in places.values()} - valid.keys()
        self._fingerprints |= self.game.files.reads  # this pass has hashed those already
        for key, rendered in cache.get_many(wanted).items():
            if unchanged(rendered.reads, self._fingerprints):
                valid[key] = rendered
                self._depend_on(rendered.reads)
        for key, (batch, index) in places.items():
            if batch in valid:
                self._keep(key, jobs[key], valid[batch].pages[index])

    def _draw(self, plans: Iterable[Plan], parallel: bool) -> None:
        waiting: deque[dict[str, Job]] = deque()
        done = expected = 0

        def batches() -> Iterator[Batch]:
            nonlocal expected
            for plan in plans:
                expected = done + len(waiting) + math.ceil(len(plan.batches) * plan.waves)
                self.runner.report(_LABEL, done, expected)
                for jobs in plan.batches:
                    waiting.append(jobs)
                    yield Batch(self.settings, list(jobs.values()))

        has_images = False
        most = self.runner.workers if parallel else 1
        for rendered in self.runner.results(render_batch, batches(), most):
            self._receive(waiting.popleft(), rendered)
            has_images = has_images or any(page.measurements.images for page in rendered.pages)
            self.runner.report(_LABEL, done := done + 1, expected)
        if done < expected:  # the last faces needed no drawing
            self.runner.report(_LABEL, done, done)
        if has_images:
            self.settings.store.trim()

    def _receive(self, jobs: Mapping[str, Job], rendered: Rendered) -> None:
        self._depend_on(rendered.reads)
        for (key, job), page in zip(jobs.items(), rendered.pages, strict=True):
            self._keep(key, job, page)
        if not any(callable(job.content) for job in jobs.values()):
            batch = digest(repr((list(jobs), rendered.reads)))
            self.settings.cache.put(
                {batch: rendered} | {key: (batch, n) for n, key in enumerate(jobs)}
            )

    def _keep(self, key: str, job: Job, page: Page) -> None:
        width, height = job.outline.width, job.outline.height
        self._artworks[key] = Artwork(
            page.pdf, page.number, width, height, job.bleed, page.appearance, page.measurements
        )

    def _depend_on(self, reads: Reads) -> None:
        known = self.game.files.reads
        for name, fingerprint in reads.items():
            if name not in known and name.lower().endswith(".css") and fingerprint:
                self._templates.read_style_sheet(Path(name))
            known.setdefault(name, fingerprint)


def _can_draw_html(keys: Mapping[Face, str], html: set[str], report: Report) -> bool:
    try:
        require_weasyprint(f"A look, such as `front: {DEFAULT_LOOK}`, needs no Pango.")
    except Problem as problem:
        report.add(problem.at(next(face.span for face in keys if keys[face] in html)))
        return False
    return True


def render_batch(batch: Batch) -> Rendered:
    """The engines' one interface. Only a process that draws loads them, and pdfium."""
    from pnp.render.visibility.measure import with_losses

    engine = _engine(batch.jobs[0].engine)
    # A batch's objects all live to its end, so looking for garbage among them is wasted.
    collecting = gc.isenabled()
    gc.disable()
    try:
        rendered: Rendered = engine.render_batch(batch)
        rendered = rendered._replace(pages=with_losses(rendered.pages, batch.jobs))
    finally:
        if collecting:
            gc.enable()
    # Python collects by the count of objects, but Pango's and Pillow's each hold much memory.
    is_large = batch.jobs[0].engine == "html" and len(batch.jobs) > _FEW
    if collecting and (is_large or any(page.measurements.images for page in rendered.pages)):
        gc.collect(0)
    return rendered


def _engine(name: str) -> ModuleType:
    """Each is imported only when a batch needs it."""
    if name == "html":
        require_weasyprint()  # a spawned worker must find Pango for itself
    return importlib.import_module(f"pnp.render.{name}.engine")
