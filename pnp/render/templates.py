"""Filling in a face's template. The result is a Job, which no longer knows of cards or Jinja."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Mapping
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path
from typing import Any

import jinja2

from pnp.designs.bundled import LEFT_OUT
from pnp.designs.lookup import find_design, template_path
from pnp.designs.needs import needs_of
from pnp.diagnostics import Diagnostic, GameError, KeyPath, Problem, Report, Span
from pnp.expressions.names import Names
from pnp.expressions.running import render, running
from pnp.expressions.tracing import TracingSandbox
from pnp.model.game import Game
from pnp.model.origin import Origin
from pnp.model.piece import Face
from pnp.parsing.lines import line_span
from pnp.parsing.validation import validate
from pnp.parsing.yamltree import read_yaml
from pnp.render.batch import Job
from pnp.render.html import fragment
from pnp.render.html.origins import Output
from pnp.render.layout.drawn import Drawn
from pnp.render.layout.expand import Expansion
from pnp.render.layout.filling import Filled
from pnp.render.layout.program import CompiledBox, compile_layout
from pnp.render.layout.repeats import Repeats
from pnp.render.layout.schema import LayoutSpec
from pnp.render.layout.shown import without_repeats
from pnp.render.layout.surface import Drawing, painting
from pnp.render.picture_faces import picture_job


class Templates:
    def __init__(self, game: Game, drawings: Mapping[str, Drawing]) -> None:
        self.sources: dict[str, str] = {}  # the text of each template read, by its label
        self._game, self._files, self._drawings = game, game.files, drawings
        self._design = cache(partial(find_design, files=game.files))
        self._locate = cache(partial(template_path, files=game.files))
        self._needs = cache(partial(needs_of, files=game.files))
        self._layouts: dict[Path, CompiledBox | Report] = {}
        self._repeats: Repeats[Filled] = Repeats(self._layout)
        self._sheets: dict[str, str] = {}
        self._line = cache(self._line_origin)
        self._broken: dict[str, Problem] = {}
        self._style: dict[str, Any] = {
            "font": game.theme.font,
            "size": 9,
            "color": (0, 0, 0, 1),
            "align": "start",
            "valign": "top",
            "leading": 1.2,
        }

    def afresh(self, changed: Collection[str]) -> Templates:
        """For after the files at these paths have changed. Other layouts stay compiled."""
        new = Templates(self._game, self._drawings)
        new._layouts = {
            path: one for path, one in self._layouts.items() if str(path) not in changed
        }
        labels = {self._files.label(path) for path in new._layouts}
        new.sources = {label: text for label, text in self.sources.items() if label in labels}
        return new

    def job(self, face: Face, names: Names) -> Job:
        """Raises Problem, or GameError for a layout with several."""
        name = face.template or ""
        if name in self._drawings:
            content: Any = painting(self._drawings[name], face, self._game, self._style)
            return Job("layout", face.outline, face.bleed, "drawing", content)
        if self._design(name).kind == "picture":
            return picture_job(face, self._game)
        if self._design(name).kind == "layout":
            return self._layout_job(face, names)
        return fragment.job(self._output(name, names), face, self._game)

    def in_styles(self, face: Face, names: Names, subject: str) -> Origin | None:
        """Where a face's tags or style sheets hold this declaration, font or address.

        WeasyPrint says what it ignored or fetched, and not where it read that.
        """
        name = face.template or ""
        if not subject or name in self._drawings or self._design(name).kind != "html":
            return None
        wanted = re.compile(r"\s*".join(map(re.escape, re.findall(r"\w+|\S", subject)[:40])), re.I)
        if origin := self._output(name, names).in_markup(wanted):
            return origin
        for label, text in self._sheets.items():
            if match := wanted.search(text):
                return Origin.at(line_span(label, text, text.count("\n", 0, match.start()) + 1))
        return None

    def exact(self, span: Span | None) -> Span | None:
        """A line of a template, with its range."""
        if span and span.line and span.start is None and span.file in self.sources:
            return self._line(span.file, span.line).span
        return span

    def read_style_sheet(self, path: Path) -> None:
        """Let `in_styles` look in a style sheet that an engine has read."""
        self._sheets[self._files.label(path)] = self._files.read(path).decode(
            "utf-8-sig", "replace"
        )

    def _layout_job(self, face: Face, names: Names) -> Job:
        name = face.template or ""
        already = self._layout(name).leave_out.union(names.get(LEFT_OUT, ()))

        def expand(left_out: frozenset[str]) -> tuple[tuple[Drawn, ...], Job]:
            expansion = Expansion(face, self._game, self._repeats)
            seen = {**names, LEFT_OUT: left_out | already} if left_out or already else names
            boxes = expansion.run(self._layout(name), seen, self._style)
            origins = tuple(expansion.origins)
            return boxes, Job("layout", face.outline, face.bleed, None, boxes, origins)

        is_own_front = "." in name and face.side == "front" and face.card
        named = needs.fields if is_own_front and (needs := self._needs(name)).usual else ()
        return without_repeats(named, face.card.fields if face.card else {}, expand)

    def _output(self, name: str, names: Names) -> Output:
        self._environment.captured.clear()
        with running(names, "template-error", self.sources):
            return Output(render(self._html(name), names), self._line)

    def _line_origin(self, file: str, line: int) -> Origin:
        return Origin.at(line_span(file, self.sources.get(file, ""), line))

    def _read(self, name: str) -> tuple[str, str]:
        path = self._locate(name)
        label = self._files.label(path)
        self.sources[label] = self._files.text(path)
        return self.sources[label], label

    def _layout(self, name: str) -> CompiledBox:
        path = self._locate(name)
        if path not in self._layouts:
            layout, spans, faults = _parsed(*self._read(name))
            report = Report(faults)
            step = compile_layout(layout, spans, report) if layout else None
            self._layouts[path] = step if step and not report.has_errors else report
        if isinstance(found := self._layouts[path], Report):
            raise GameError(found)
        return found

    def _html(self, name: str) -> jinja2.Template:
        if name not in self._broken:
            try:
                return self._environment.get_template(name)
            except jinja2.TemplateSyntaxError as error:  # kept, or every card would parse it again
                span = Span(error.filename or name, error.lineno)
                self._broken[name] = Problem("template-error", error.message or "", span=span)
        raise self._broken[name]

    @cached_property
    def _environment(self) -> TracingSandbox:
        def load(name: str) -> tuple[str, str, Callable[[], bool]]:
            return *self._read(name), lambda: True

        environment = TracingSandbox(loader=jinja2.FunctionLoader(load), autoescape=True)
        environment.filters.update(fragment.FILTERS, rich=fragment.rich_filter(self._game))
        environment.globals.update(fragment.FUNCTIONS)
        return environment


@lru_cache(maxsize=64)  # each edition and language has its own Templates
def _parsed(
    text: str, label: str
) -> tuple[LayoutSpec | None, Mapping[KeyPath, Span], tuple[Diagnostic, ...]]:
    report = Report()
    if not (tree := read_yaml(text, label, report)):
        return None, {}, tuple(report)
    return validate(LayoutSpec, tree.value, tree.spans, report), tree.spans, tuple(report)
