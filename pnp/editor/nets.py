"""Dice and boxes as the canvas takes them: each face or panel is shown as a card would be."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pnp.components.boxes import box_pieces
from pnp.components.cargo import cargo
from pnp.components.contents import contents
from pnp.components.dice import die_pieces
from pnp.diagnostics import Report
from pnp.model.game import Game
from pnp.model.piece import Face, Piece, Placement

_PANELS = ("front", "back", "left", "right", "top", "bottom")


def net_pieces(game: Game, name: str) -> list[Piece]:
    """What is cut out to make a die or a box. Raises Problem.

    A box that holds the rules leaves room for one sheet of them, as setting them takes too long.
    """
    return die_pieces(game, name) if name in game.dice else box_pieces(game, name, Report(), 1)


def box_inside(game: Game, name: str) -> tuple[float, ...]:
    """The inside size of the box that `net_pieces` makes; nothing if this is not a box."""
    if name not in game.boxes:
        return ()
    return (contents if game.boxes[name].style == "tuck" else cargo)(game, name, Report(), 1).inside


def panel_pieces(game: Game, name: str, nets: list[Piece]) -> list[Piece]:
    """Each panel of these nets as a piece: a die's faces as written, and a box's front first."""

    def as_piece(net: Piece, face: Face) -> Piece:
        if face.card:
            id_, title = face.card.id, face.card.id.replace("-", " ")
        else:
            id_, title = f"{net.id}.{face.side}", f"{_half(face)} {face.side}".strip()
        return replace(net, id=id_, name=title.capitalize(), front=face, folds=(), slits=())

    def place(piece: Piece) -> tuple[int, ...]:
        face = piece.front
        if face.card:
            return (faces.index(face.card.id),)
        return _half(face) == "tray", _PANELS.index(face.side)

    faces = [card.id for card in game.die_faces(name)] if name in game.dice else []
    return sorted((as_piece(net, face) for net in nets for face in net.front.panels()), key=place)


def panel_outlines(net: Piece) -> Iterator[tuple[Face, list[list[float]]]]:
    """Each panel, with its corners on the net."""
    if net.front.template is not None:  # a sticker
        yield net.front, [list(point) for point in net.outline.points]
        return
    for part in net.front.parts:
        if isinstance(part, Placement) and isinstance(face := part.art, Face):
            yield face, [list(point) for point in part.transform.polygon(face.outline.points)]


def _half(panel: Face) -> str:
    box = panel.names["box"]
    return str(box["half"]) if isinstance(box, dict) else ""
