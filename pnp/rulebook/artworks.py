"""The faces that the rules picture, each drawn once for all the forms."""

from __future__ import annotations

from collections.abc import Iterable

from pnp.diagnostics import Report
from pnp.model.artwork import Artwork
from pnp.model.piece import Face
from pnp.render.renderer import Renderer
from pnp.rulebook.catalog import Catalog


class SharedArtworks:
    def __init__(self, renderer: Renderer) -> None:
        self.renderer, self.catalog = renderer, Catalog(renderer.game, renderer.names)
        self.report = Report()  # about the faces
        self._asked: set[Face] = set()
        self._drawn: dict[Face, Artwork] = {}
        self._alike: dict[object, Face] = {}

    def of(self, faces: Iterable[Face]) -> dict[Face, Artwork]:
        """Of each face and sub-face that could be drawn."""
        wanted = list(dict.fromkeys(one for whole in faces for one in whole.drawn()))
        if new := [face for face in wanted if face not in self._asked]:
            self._asked.update(new)
            self._drawn |= self.renderer.render(new, self.report)
        return {face: self._drawn[face] for face in wanted if face in self._drawn}

    def one(self, face: Face) -> Artwork | None:
        return self.of([face]).get(face)

    def fits(self, face: Face) -> bool:
        """Whether it can be drawn with all its words. Nothing is reported."""
        report = Report()
        drawn = self.renderer.render([face], report).get(face)
        return bool(drawn and not report.has_errors) and not any(
            block.overflows for block in (drawn.measurements.blocks if drawn else ())
        )

    def alike(self, face: Face) -> Face:
        """This cover or ornament, or the like of it that another form has."""
        key = face.component, face.template, face.side, face.outline, face.bleed
        return self._alike.setdefault(key, face)
