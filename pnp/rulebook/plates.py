"""Pictures made of real faces. The text leaves room for them; they are laid over it afterwards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from pnp.geometry.plane import Polygon, Rect, Transform, ring
from pnp.model.piece import Face, Item, Mark, Placement

_HAIRLINE = 0.15  # mm


class PicturedFace(NamedTuple):
    face: Face
    corner_radius: float = 0

    @property
    def edge(self) -> Polygon:
        outline = self.face.outline
        radius = min(self.corner_radius, outline.width / 2, outline.height / 2)
        if not radius:
            return outline.points
        centers = outline.box.grown(-radius).points
        arcs = (ring(center, radius, 32, 180 + 90 * n)[:9] for n, center in enumerate(centers))
        return tuple(point for arc in arcs for point in arc)


class Plate(NamedTuple):
    layers: tuple[tuple[PicturedFace, Transform], ...]  # from the bottom up
    box: Rect  # round them all, at life size

    def items(self, room: Rect, *, shadows: bool) -> list[Item]:
        """As large as fits the room, and in its middle."""
        scale = min(room.width / self.box.width, room.height / self.box.height)
        x, y = self.box.center
        fit = Transform.move(-x, -y).then(Transform.scale(scale)).then(Transform.move(*room.center))
        items: list[Item] = []
        for shown, place in self.layers:
            edge = place.then(fit).polygon(shown.edge)
            if shadows and len(self.layers) > 1:
                drop = Transform.move(0, min(room.height / 90, 0.7))
                items.append(Mark(drop.polygon(edge), closed=True, stroke=None, fill="#00000038"))
            items.append(Mark(edge, closed=True, stroke=None, fill="#fff"))
            items.append(Placement(shown.face, place.then(fit), edge))
            items.append(Mark(edge, closed=True, stroke="#555", width=_HAIRLINE))
        return items

    def html(self, number: int, name: str, width: float | None) -> Markup:
        """An empty image of the plate's proportions."""
        blank = (
            "data:image/svg+xml,%3Csvg xmlns=%22http://www.w3.org/2000/svg%22 "
            f"viewBox=%220 0 {self.box.width:.2f} {self.box.height:.2f}%22/%3E"
        )
        style = f"width:{width:.2f}mm" if width else ""
        image = Markup('<img class="plate" data-mark="{}" src="{}" alt="{}" style="{}">')
        return image.format(number, blank, name, style)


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
        layers.append((shown, place))
    points = (point for shown, place in layers for point in place.polygon(shown.edge))
    return Plate(tuple(layers), Rect.around(points))
