"""Whole sheets as pictures for a Cricut, which prints them and cuts round what is opaque."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pnp.export.contours import silhouette
from pnp.export.pictures import Cell
from pnp.geometry.plane import Outline, Polygon, Rect, Transform, combine
from pnp.model.piece import Face, Mark, Placement, Sheet


def traced(sheets: Sequence[Sheet]) -> Iterator[tuple[Sheet, Cell]]:
    """Each page that has pieces, cropped to them and transparent outside their cuts."""
    fronts = {sheet.number: sheet for sheet in sheets if sheet.side == "front"}
    for sheet in (sheet for sheet in sheets if sheet.placements):
        faces = [
            (front.piece, front.tile)
            for front in fronts[sheet.number].placements
            if front.piece and (sheet.side == "front" or front.piece.back)
        ]
        shapes, holes = list[Polygon](), list[Polygon]()
        for (piece, tile), placed in zip(faces, sheet.placements, strict=True):
            place = placed.transform
            if sheet.side == "back":
                place = Transform(a=-1, e=piece.outline.width).then(place)
            edge = [silhouette(piece)]
            if tile:
                edge = list(combine("intersection", edge, [tile.points]))
            shapes += map(place.polygon, edge)
            holes += map(place.polygon, piece.front.cutout.holes if piece.front.cutout else ())
        yield sheet, _cropped(sheet, shapes, holes)


def _cropped(sheet: Sheet, shapes: list[Polygon], holes: list[Polygon]) -> Cell:
    box = Rect.around(point for shape in shapes for point in shape)
    move = Transform.move(-box.x, -box.y)
    whole = Face(Outline.rectangle(sheet.width, sheet.height), parts=sheet.items)
    mask = tuple(
        Mark(move.polygon(polygon), True, None, fill=color)
        for polygons, color in ((shapes, "#000"), (holes, "#fff"))
        for polygon in polygons
    )
    page = Sheet(box.width, box.height, (Placement(whole, move),))
    return Cell(page, Sheet(box.width, box.height, mask))
