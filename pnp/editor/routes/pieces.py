"""A deck, a set of tokens, a board, a die or a box: its picture, and adding one."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, TypedDict

from pydantic import Field

from pnp.diagnostics import GameError, Report
from pnp.editor.api import Label, Request, route
from pnp.editor.face_worker import FaceWorker
from pnp.editor.loaded import Loaded
from pnp.editor.nets import panel_outlines
from pnp.editor.open_game import OpenGame
from pnp.model.piece import Face, Piece
from pnp.preview import views
from pnp.preview.rasters import Rasters
from pnp.preview.replies import FaceView, Points

_SHOWN = {"tokens": 8}  # of a set's kinds; of a deck's cards, three


class Panel(TypedDict):
    """`row` is its index in the table of the die or box."""

    row: int
    name: str
    points: Points


class Sample(TypedDict):
    """One side of something that is cut out. `picture` is its address."""

    name: str
    picture: str
    face: FaceView
    size: list[float]
    radius: float
    panels: list[Panel]


class SampleRequest(Request):
    deck: Label
    size: Annotated[int, Field(ge=100, le=3200)]  # pixels along the longer side


@route
def samples(game: OpenGame, asked: SampleRequest) -> list[Sample]:
    """All the nets of a die or a box. Of anything else, its first few fronts and one back."""
    return [
        {**sample, "picture": game.keep_print(png)}
        for sample, png in game.faces.call(_samples, asked.deck, asked.size)
    ]


def _samples(worker: FaceWorker, name: str, size: int) -> list[tuple[Sample, bytes]]:
    loaded, report, drawn = worker.loaded(), Report(), []
    sides = list(_sides(loaded, name))
    rows = {piece.front: (n, piece.name) for n, piece in enumerate(loaded.pieces(name))}
    artworks = loaded.renderer.render([piece.front for piece in sides], report)
    for piece in sides:
        if not (shown := views.show_faces(piece, artworks)):
            raise GameError(report)
        ((key, picture),) = shown.pictures.items()
        panels = panel_outlines(piece) if loaded.is_net(name) else ()
        sample = Sample(
            name=piece.name,
            picture="",
            face=shown.view["faces"][0],
            size=[piece.outline.width, piece.outline.height],
            radius=piece.corner_radius,
            panels=[Panel(row=rows[one][0], name=rows[one][1], points=at) for one, at in panels],
        )
        drawn.append((sample, Rasters().png(key, picture, size // min(len(sides), 2))))
    return drawn


def _sides(loaded: Loaded, name: str) -> Iterator[Piece]:
    def alone(piece: Piece, face: Face, title: str) -> Piece:
        return replace(piece, front=face, back=None, name=title)

    if loaded.is_net(name):
        yield from loaded.nets(name)
        return
    pieces = loaded.pieces(name)[: _SHOWN.get(loaded.game.section_of(name), 3)]
    yield from (alone(piece, piece.front, piece.name) for piece in pieces)
    if pieces and pieces[0].back:
        yield alone(pieces[0], pieces[0].back, "Back")
