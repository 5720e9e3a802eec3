"""Pictures made of real faces. The text leaves room for them; they are laid over it afterwards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from pnp.geometry.plane import Point, Polygon, Rect, Transform, offset, ring, rounded
from pnp.model.piece import Face, Item, Mark, Placement

TEMPLATE = "parts/rulebook.yaml"  # the look's art
_HAIRLINE = 0.15  # mm


class PicturedFace(NamedTuple):
    face: Face
    corner_radius: float = 0

    @property
    def edge(self) -> Polygon:
        outline = self.face.outline
        radius = min(self.corner_radius, outline.width / 2, outline.height / 2)
        return rounded(outline.box, radius, 8) if radius else outline.points


class Layer(NamedTuple):
    shown: PicturedFace
    place: Transform
    shade: float | None = None  # on a side of a solid: how far it is from the light, 0 to 1
    is_bare: bool = False  # it has no paper under it, and no edge or shadow


class Pin(NamedTuple):
    """A numbered disc, which a legend explains."""

    face: Face  # a square
    at: Point
    radius: float
    target: Point | None = None  # where its line leads
    ink: str = "#000"  # of that line

    def moved(self, by: Transform, scale: float = 1) -> Pin:
        target = self.target and by.point(self.target)
        return self._replace(at=by.point(self.at), radius=self.radius * scale, target=target)

    def items(self) -> list[Item]:
        items: list[Item] = []
        if self.target:
            for ink, width in (("#fff", 0.26 * self.radius), (self.ink, 0.13 * self.radius)):
                items.append(Mark((self.at, self.target), stroke=ink, width=width))
            items.append(Mark(ring(self.target, 0.22 * self.radius, 16), True, "#fff", fill=ink))
        corner = Transform.move(self.at[0] - self.radius, self.at[1] - self.radius)
        size = Transform.scale(2 * self.radius / self.face.outline.width)
        return [*items, Placement(self.face, size.then(corner))]


@dataclass(frozen=True)
class Plate:
    """Its lengths are at life size."""

    layers: tuple[Layer, ...]  # from the bottom up
    pins: tuple[Pin, ...] = ()

    @classmethod
    def of(cls, shown: PicturedFace) -> Plate:
        return cls((Layer(shown, Transform()),))

    @classmethod
    def together(cls, plates: Iterable[Plate]) -> Plate:
        return cls(tuple(layer for plate in plates for layer in plate.layers))

    @cached_property
    def box(self) -> Rect:
        edges = [layer.place.polygon(layer.shown.edge) for layer in self.layers]
        discs = [Rect(*pin.at, 0, 0).grown(pin.radius).points for pin in self.pins]
        return Rect.around(point for polygon in (*edges, *discs) for point in polygon)

    def moved(self, by: Transform) -> Plate:
        """`by` may move and turn it, or enlarge one that has no pins."""
        layers = tuple(layer._replace(place=layer.place.then(by)) for layer in self.layers)
        return Plate(layers, tuple(pin.moved(by) for pin in self.pins))

    def centered(self, on: Point) -> Plate:
        x, y = self.box.center
        return self.moved(Transform.move(on[0] - x, on[1] - y))

    def items(self, room: Rect, *, shadows: bool) -> list[Item]:
        """As large as fits the room, and in its middle."""
        fit, items = self._fit(room), list[Item]()
        for shown, place, shade, is_bare in self.layers:
            if is_bare:
                items.append(Placement(shown.face, place.then(fit)))
                continue
            edge = place.then(fit).polygon(shown.edge)
            if shadows and shade is None:
                items += _shadow(edge, min(room.height / 70, 1.4 * fit.a, 0.8))
            items.append(Mark(edge, closed=True, stroke=None, fill="#fff"))
            items.append(Placement(shown.face, place.then(fit), edge))
            veil = f"#000000{round(72 * shade):02x}" if shade and shadows else None
            line = "#00000020" if shade is not None and shown.corner_radius else "#00000070"
            items.append(Mark(edge, closed=True, stroke=line, width=_HAIRLINE, fill=veil))
        return items + [item for pin in self.pins for item in pin.moved(fit, fit.a).items()]

    def html(self, number: int, name: str, width: float | None, kind: str = "") -> Markup:
        """An empty image of the plate's proportions. `kind` is a class for it."""
        blank = (
            "data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22 "
            f"viewBox=%220 0 {self.box.width:.2f} {self.box.height:.2f}%22/%3E"
        )
        style = scalable("width", width) if width else ""
        image = Markup('<img class="plate {}" data-mark="{}" src="{}" alt="{}" style="{}">')
        return image.format(kind, number, blank, name, style)

    def _fit(self, room: Rect) -> Transform:
        scale = min(room.width / self.box.width, room.height / self.box.height)
        x, y = self.box.center
        return (
            Transform.move(-x, -y).then(Transform.scale(scale)).then(Transform.move(*room.center))
        )


@dataclass(frozen=True)
class CoverPlate(Plate):
    """One face, whose bleed fills whatever room its trim leaves."""

    beyond: tuple[float, float] = (0, 0)  # mm of the room to be cut off: top and sides, then foot

    def items(self, room: Rect, *, shadows: bool) -> list[Item]:
        around, below = self.beyond
        kept = room.grown(-around)._replace(height=room.height - around - below)
        return [Placement(self.layers[0].shown.face, self._fit(kept), _panel(room, self.layers[0]))]


class Ornament(Plate):
    """One face, with no paper under it and no edge."""

    def items(self, room: Rect, *, shadows: bool) -> list[Item]:
        return [Placement(self.layers[0].shown.face, self._fit(room))]


class Backdrop(Plate):
    """One face at life size, with its bleed, in the middle of a page and under its text."""

    def items(self, room: Rect, *, shadows: bool) -> list[Item]:
        face, (x, y) = self.layers[0].shown.face, room.center
        place = Transform.move(x - self.box.width / 2, y - self.box.height / 2)
        edge = _panel(self.box.grown(face.bleed), self.layers[0])
        return [Placement(face, place, place.polygon(edge))]


def _panel(room: Rect, layer: Layer) -> Polygon:
    radius = layer.shown.corner_radius
    return rounded(room, radius, 8) if radius else room.points


def _shadow(edge: Polygon, drop: float) -> list[Mark]:
    """A soft one, of three faint layers."""
    below = Transform.move(drop / 2, drop).polygon(edge)
    layers = (offset(below, spread * drop) for spread in (0, 0.45, 0.9))
    return [Mark(layer, closed=True, stroke=None, fill="#0000001c") for layer in layers]


def scalable(name: str, length: float) -> str:
    """A CSS length in mm, which the figure's `--scale` multiplies when its page is fitted."""
    return f"{name}:calc({length:.2f}mm * var(--scale))"


def elastic(height: float, most: float) -> Markup:
    """The attributes of a figure with `height` mm of picture, which may grow `most` times."""
    growth = height * max(most - 1, 0)
    return Markup(' data-picture="{:.2f}" data-growth="{:.2f}"').format(height, growth)


def fan(faces: Sequence[PicturedFace], spread: float = 11) -> Plate:
    """Cards as they are held in a hand, `spread` degrees apart; other shapes in a loose row."""
    tallest = max(shown.face.outline.height for shown in faces)
    layers = []
    for index, shown in enumerate(faces):
        outline, step = shown.face.outline, index - (len(faces) - 1) / 2
        place = Transform.move(-outline.width / 2, -outline.height / 2).then(
            Transform.scale(tallest / outline.height)
        )
        if outline.shape == "rectangle" and outline.height > 1.1 * outline.width:
            place = place.then(Transform.turn(step * spread, (0, 1.7 * tallest)))
        else:
            across = step * tallest * (0.85 if shown.face.outline.height < 40 else 0.55)
            down = 0.3 * tallest * (index % 2)
            place = place.then(Transform.turn(step * spread / 2)).then(Transform.move(across, down))
        layers.append(Layer(shown, place))
    return Plate(tuple(layers))
