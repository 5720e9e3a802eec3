"""The one way from Faces to Artwork: fill in, look in the cache, render the rest in batches."""

from __future__ import annotations

import gc
import importlib
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from types import ModuleType

from pnp.assets.fonts import FontLibrary
from pnp.diagnostics import GameError, Problem, Report
from pnp.expressions.names import tested_fields
from pnp.model.artwork import Artwork
from pnp.model.game import Game
from pnp.model.origin import Origin
from pnp.model.piece import Face
from pnp.pixels.store import Store
from pnp.render import findings
from pnp.render.batch import Batch, Job, Page, Rendered, RenderSettings
from pnp.render.extending import extended
from pnp.render.fallback import or_classic
from pnp.render.html.pango import require_weasyprint
from pnp.render.layout.surface import Drawing
from pnp.render.planning import plan_batches
from pnp.render.templates import Templates
from pnp.scope.names import face_names, game_names
from pnp.storage.cache import Cache
from pnp.storage.files import Reads, digest, unchanged
from pnp.storage.workers import Runner


class Renderer:
    def __init__(
        self,
        game: Game,
        *,
        cache: Cache = Cache(),  # noqa: B008 - immutable
        runner: Runner = Runner(),  # noqa: B008 - immutable
        dpi: int = 300,
        drawings: Mapping[str, Drawing] | None = None,
    ) -> None:
        """`drawings` are Python functions, by the template name that they stand in for."""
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
        self._artworks: dict[str, Artwork] = {}
        self._fingerprints: Reads = {}

    def render(self, faces: Iterable[Face], report: Report) -> dict[Face, Artwork]:
        """Artwork for each face and sub-face that could be drawn. The rest are reported."""
        if self.game.origin.has_default_look:
            return or_classic(self._render, list(faces), report)
        return self._render(faces, report)

    def _render(self, faces: Iterable[Face], report: Report) -> dict[Face, Artwork]:
        keys: dict[Face, str] = {}
        jobs: dict[str, Job] = {}
        settings = repr(self.settings)
        for face in dict.fromkeys(drawn for whole in faces for drawn in whole.drawn()):
            if job := self._fill_in(face, report):
                # A drawing function is not known by its name, so it is never kept or shared.
                key = (
                    f"drawing {id(face)}" if callable(job.content) else digest(settings + repr(job))
                )
                keys[face] = key
                if key not in self._artworks:
                    jobs.setdefault(key, job)
        self._take_cached(jobs)
        jobs = {key: job for key, job in jobs.items() if key not in self._artworks}
        if html := {key for key, job in jobs.items() if job.engine == "html"}:
            try:
                require_weasyprint()
            except Problem as problem:
                report.add(problem.at(next(face.span for face in keys if keys[face] in html)))
                jobs = {key: job for key, job in jobs.items() if key not in html}
        self._draw(jobs)
        artworks = {
            face: self._artworks[key] for face, key in keys.items() if key in self._artworks
        }
        for face, artwork in artworks.items():
            for found in artwork.measurements.findings:
                report.add(findings.from_engine(found, face, partial(self._in_styles, face)))
        report.extend(self.fonts.problems())
        return artworks | extended(self.game, artworks)

    def _in_styles(self, face: Face, subject: str) -> Origin | None:
        token = tested_fields.set([])  # they have been reported
        try:
            return self._templates.in_styles(face, face_names(face, self.names), subject)
        finally:
            tested_fields.reset(token)

    def _fill_in(self, face: Face, report: Report) -> Job | None:
        tested: list[Problem] = []
        token = tested_fields.set(tested)
        try:
            return self._templates.job(face, face_names(face, self.names))
        except GameError as error:
            report.extend(error.diagnostics)
        except Problem as problem:
            problem.span = self._templates.exact(problem.span)
            report.add(findings.from_template(problem, face))
        finally:
            tested_fields.reset(token)
            for untrue in tested:
                untrue.span = self._templates.exact(untrue.span)
                report.add(findings.from_tested_field(untrue, face))
        return None

    def _take_cached(self, jobs: Mapping[str, Job]) -> None:
        cache = self.settings.cache
        places: dict[str, tuple[str, int]] = cache.get_many(jobs)
        batches: dict[str, Rendered] = cache.get_many({batch for batch, _ in places.values()})
        self._fingerprints |= self.game.files.reads  # this pass has hashed those already
        valid = {
            key for key, batch in batches.items() if unchanged(batch.reads, self._fingerprints)
        }
        for key in valid:
            self._depend_on(batches[key].reads)
        for key, (batch, index) in places.items():
            if batch in valid:
                self._keep(key, jobs[key], batches[batch].pages[index])

    def _draw(self, jobs: Mapping[str, Job]) -> None:
        plan = plan_batches(jobs)
        batches = [Batch(self.settings, [jobs[key] for key in keys]) for keys in plan.batches]
        for name in {job.engine for job in jobs.values()}:
            _engine(name)  # once, for forked workers to inherit
            _measurer()
        results = self.runner.map("Rendering", render_batch, batches, parallel=plan.parallel)
        for rendered, keys in zip(results, plan.batches, strict=True):
            self._depend_on(rendered.reads)
            for key, page in zip(keys, rendered.pages, strict=True):
                self._keep(key, jobs[key], page)
            if not callable(jobs[keys[0]].content):
                batch = digest(repr((keys, rendered.reads)))
                self.settings.cache.put(
                    {batch: rendered} | {key: (batch, n) for n, key in enumerate(keys)}
                )
        if any(self._artworks[key].measurements.images for key in jobs):
            self.settings.store.trim()

    def _keep(self, key: str, job: Job, page: Page) -> None:
        width, height = job.outline.width, job.outline.height
        self._artworks[key] = Artwork(
            page.pdf, page.number, width, height, job.bleed, page.look, page.measurements
        )

    def _depend_on(self, reads: Reads) -> None:
        known = self.game.files.reads
        for name, fingerprint in reads.items():
            if name not in known and name.lower().endswith(".css") and fingerprint:
                self._templates.read_style_sheet(Path(name))
            known.setdefault(name, fingerprint)


def render_batch(batch: Batch) -> Rendered:
    """The engines' one interface."""
    engine = _engine(batch.jobs[0].engine)
    # A batch's objects all live to its end, so looking for garbage among them is wasted.
    collecting = gc.isenabled()
    gc.disable()
    try:
        rendered: Rendered = engine.render_batch(batch)
        return rendered._replace(pages=_measurer().with_losses(rendered.pages, batch.jobs))
    finally:
        if collecting:
            gc.enable()
            gc.collect(0)


def _measurer() -> ModuleType:
    return importlib.import_module("pnp.render.finished.measure")


def _engine(name: str) -> ModuleType:
    """Each is imported only when a batch needs it."""
    return importlib.import_module(f"pnp.render.{name}.engine")
