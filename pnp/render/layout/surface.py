"""What a Python drawing function is given."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from pnp.diagnostics import Problem, suggest
from pnp.expressions.names import Names
from pnp.expressions.traced import field_of, traced_fields
from pnp.model.card import Card
from pnp.model.game import Game
from pnp.model.piece import Face
from pnp.render.layout.drawn import Place
from pnp.render.layout.expand import Expansion
from pnp.render.layout.program import CompiledBox
from pnp.render.layout.repeats import Repeats
from pnp.render.layout.schema import PROPERTIES, convert

if TYPE_CHECKING:
    from pnp.render.layout.paint import Painter


class Surface:
    """One face, in millimetres from the trim's top left corner, with y down."""

    def __init__(self, face: Face, game: Game, painter: Painter, style: Mapping[str, Any]) -> None:
        self.width: float = face.outline.width
        self.height: float = face.outline.height
        self.bleed: float = face.bleed
        self.side: str = face.side
        self.canvas: Any = painter.canvas  # reportlab's; text drawn on it directly is not checked
        self._face, self._game = face, game
        self._painter, self._style = painter, style

    def box(self, **properties: Any) -> None:
        """Draw one box, with the keys of a YAML layout. Its text is fitted and checked."""
        for key in properties.keys() - PROPERTIES:
            raise Problem("unknown-key", f'a box has no "{key}"', suggest(key, PROPERTIES))
        values = {key: convert(key, value) for key, value in properties.items()}
        step = CompiledBox(None, {key: value for key, value in values.items() if value is not None})
        step.varying = [
            (key, partial(_given, value), None)
            for key, value in properties.items()
            if field_of(value)
        ]
        for drawn in Expansion(self._face, self._game, Repeats(_no_include)).run(
            step, {}, self._style
        ):
            self._painter.paint(drawn, Place())


Drawing = Callable[[Surface, Card], None]


def painting(
    drawing: Drawing, face: Face, game: Game, style: Mapping[str, Any]
) -> Callable[[Painter], object]:
    """The drawing function as a job's content. It returns what was drawn, for its appearance."""

    def paint(painter: Painter) -> object:
        try:
            card = face.card or Card("", {})
            drawing(
                Surface(face, game, painter, style),
                replace(card, fields=traced_fields(card.fields)),
            )
        except Problem as problem:
            painter.notes.findings.append(problem.at())
        content = painter.canvas.getCurrentPageContent()
        return _without_font_names(content), [block.text for block in painter.notes.blocks]

    return paint


def _given(value: Any, _: Names) -> Any:
    return value


def _without_font_names(content: str) -> str:
    """A font's resource name depends on which faces came before it in the batch."""
    return re.sub(r"/F\d+\+\d+", "", content)


def _no_include(name: str) -> CompiledBox:
    raise Problem("unknown-key", f'a drawing function cannot include "{name}"')
