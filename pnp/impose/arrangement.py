"""A print job, and where things go on a sheet. Sheets of different pieces may share a layout."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.geometry.plane import Outline, Point, Polygon, Rect, Transform
from pnp.model.piece import Label, Mark, Piece
from pnp.model.printing import CutMarks, Printing

SLACK = 1e-6  # mm; an exact fit must survive floating point


class Slot(NamedTuple):
    outline: Outline
    transform: Transform
    clip: Polygon
    tile: Rect | None = None  # the part of a tiled board that it holds, glue flaps included


class Room(NamedTuple):
    """The part of a page that fronts may use."""

    trims: Rect  # trim lines stay inside this
    ink: Rect  # bleed and marks stay inside this
    fold: Transform | None = None  # in a gutterfold, the reflection in the fold line
    marks: CutMarks = "auto"


@dataclass(frozen=True, eq=False, slots=True)
class Arrangement:
    slots: tuple[Slot, ...]
    marks: tuple[Mark, ...] = ()  # where to cut
    fold: Transform | None = None
    notes: tuple[Mark | Label, ...] = ()  # for the front alone, such as where to glue


class Leaf(NamedTuple):
    """One physical sheet: a layout, and the piece in each of its slots."""

    layout: Arrangement
    pieces: tuple[Piece, ...]

    @property
    def has_backs(self) -> bool:
        return any(piece.back for piece in self.pieces)


def holds(area: Rect, width: float, height: float) -> bool:
    return width <= area.width + SLACK and height <= area.height + SLACK


def holds_either_way(area: Rect, outline: Outline) -> bool:
    return holds(area, outline.width, outline.height) or holds(area, outline.height, outline.width)


def bleed_of(*pieces: Piece) -> float:
    return max(face.bleed for piece in pieces for face in piece.faces)


@dataclass(frozen=True, slots=True)
class Setup:
    """What imposition needs to know about a print job."""

    printing: Printing
    title: str = ""
    version: str = ""
    back_offset: Point = (0, 0)  # right and down, on the back page as the PDF shows it
    credit: str = ""  # an attribution that the artwork calls for
    titles: Mapping[str, str] = field(default_factory=dict)  # by component, for the captions

    @property
    def page(self) -> Rect:
        return self.printing.page
