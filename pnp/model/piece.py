"""What is printed and cut, as plain data. Millimetres, y down; colours are CSS text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from pnp.diagnostics import Span
from pnp.geometry.cutouts import Cutout
from pnp.geometry.plane import Outline, Point, Polygon, Rect, Transform
from pnp.model.artwork import Artwork
from pnp.model.card import Card

Kind = Literal["card", "token", "board", "die", "sticker", "box"]
Side = Literal["front", "back"]
Polyline = tuple[Point, ...]

PRESS_BLEED = 3.175  # mm, for a press or a shop, on what has no `bleed` setting of its own
NET_MARGIN = 2.4  # mm outside a net's cut, within which its ticks and numbers stay


@dataclass(frozen=True, eq=False, slots=True)
class Face:
    """What to draw: a template filled in for a card, or (for a net) only `parts`.

    Its coordinates start at the top left of the outline's bounding box.
    """

    outline: Outline
    template: str | None = None  # a file of the game's, or the bare name of a bundled one
    bleed: float = 0
    safe: float = 0  # text stays this far inside the outline
    component: str = ""  # the name of its deck, die or box; a deck's is `deck` in the template
    card: Card | None = None
    side: str = "front"  # or "back", or a panel's name
    names: Mapping[str, object] = field(default_factory=dict)  # more for the template to see
    parts: tuple[Item, ...] = ()
    span: Span | None = None  # where the template is named
    cutout: Cutout | None = None  # of a card, token or board: its holes and folds, from this side
    marks: tuple[Mark | Label, ...] = ()  # guides for a maker, over the art and no part of it
    total: int | None = None  # `face.total`, if it is not to be the deck's own

    def drawn(self) -> Iterator[Face]:
        """The faces that an engine must render: this one, or those among its parts."""
        if self.template is not None:
            yield self
        for part in self.parts:
            if isinstance(part, Placement) and isinstance(part.art, Face):
                yield from part.art.drawn()

    def panels(self) -> Iterator[Face]:
        """As `drawn`, but without the cards that are pictured on a panel."""
        if self.template is not None:
            yield self
            return
        for part in self.parts:
            if isinstance(part, Placement) and isinstance(part.art, Face):
                yield from part.art.panels()


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    """Anything that is cut out. Its back is drawn as seen after turning it left to right."""

    kind: Kind
    component: str
    id: str  # unique within its component, and stable
    name: str
    front: Face
    back: Face | None = None
    copies: int = 1
    folds: tuple[Polyline, ...] = ()  # scored; the front's marks show them
    slits: tuple[Polyline, ...] = ()  # cuts inside the outline; a hole ends where it starts
    corner_radius: float = 0  # for images and cutters; scissors follow the outline
    span: Span | None = None
    # Of a net: the tab with a number is glued behind the edge with that number.
    tabs: Mapping[int, Polygon] = field(default_factory=dict)
    landings: Mapping[int, tuple[Point, Point]] = field(default_factory=dict)

    @property
    def outline(self) -> Outline:
        return self.front.outline

    @property
    def card(self) -> Card | None:
        return self.front.card

    @property
    def faces(self) -> tuple[Face, ...]:
        return (self.front, self.back) if self.back else (self.front,)


@dataclass(frozen=True, slots=True)
class Placement:
    """A face, or a ready page such as a rulebook's, put on a sheet or inside another face."""

    art: Face | Artwork
    transform: Transform  # from the art's trim coordinates to those of what holds it
    clip: Polygon | None = None  # in the holder's coordinates; None shows all, bleed included
    piece: Piece | None = None  # set on sheets, for cut files and the proof
    opacity: float = 1
    marked: bool = True  # whether a face's marks are drawn with its art
    tile: Rect | None = None  # on a front: the part of a tiled board that this is, with its flaps


@dataclass(frozen=True, slots=True)
class Mark:
    """A line or a filled polygon: cut marks, folds, guides, rulers."""

    points: Polyline
    closed: bool = False
    stroke: str | None = "#000"
    width: float = 0.15
    dash: tuple[float, ...] = ()
    fill: str | None = None


@dataclass(frozen=True, slots=True)
class Label:
    """One line of plain text. Labels are drawn last, above everything else on their sheet."""

    text: str
    at: Point  # on the baseline
    size: float = 7  # pt
    align: Literal["left", "center", "right"] = "left"
    angle: float = 0
    color: str = "#000"
    bold: bool = False
    halo: str | None = None  # an outline in this colour, for text on unknown art
    width: float | None = None  # mm; longer text is set smaller to fit


Item = Placement | Mark | Label


@dataclass(frozen=True, slots=True)
class Sheet:
    """One page of output. Items are drawn in order."""

    width: float
    height: float
    items: tuple[Item, ...]
    side: Side = "front"
    number: int = 0  # of the physical sheet, from 1: a front and its back share it

    @property
    def placements(self) -> list[Placement]:
        return [item for item in self.items if isinstance(item, Placement)]


Artworks = Mapping[Face, Artwork]  # for each face that has a template and could be rendered


def by_component(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(piece.component, []).append(piece)
    return groups
