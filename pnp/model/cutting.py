"""How `outline`, `holes` and `folds` are written. The readers raise ValueError."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import PlainValidator

from pnp import limits
from pnp.geometry import cutouts
from pnp.geometry.cutouts import Cutout, Line
from pnp.geometry.plane import Outline, Point, Polygon, Rect, Transform, area, spill
from pnp.geometry.units import parse_length


def _point(value: Any) -> Point:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("a point is a pair such as [10, 20]")
    return parse_length(value[0]), parse_length(value[1])


def _lines(value: Any) -> list[Line]:
    if isinstance(value, str):
        lines = cutouts.flattened(value)
    elif isinstance(value, list | tuple):
        lines = [tuple(dict.fromkeys(map(_point, value)))]
    else:
        raise ValueError("write a list of points, or SVG path data")
    if sum(map(len, lines)) > limits.OUTLINE_POINTS:
        raise ValueError(f"this has more than {limits.OUTLINE_POINTS:,} points")
    if not all(abs(part) <= limits.LENGTH_MM for line in lines for at in line for part in at):
        raise ValueError(f"this reaches beyond {limits.LENGTH_MM:,g} mm")
    return lines


def _polygons(value: Any) -> tuple[Polygon, ...]:
    polygons = _lines(value)
    if not polygons or not all(map(cutouts.is_simple, polygons)):
        raise ValueError("a shape needs three points or more, and must not cross itself")
    return tuple(polygon if area(polygon) > 0 else polygon[::-1] for polygon in polygons)


def _hole(value: Any) -> tuple[Polygon, ...]:
    if not isinstance(value, dict):
        return _polygons(value)
    if value.keys() != {"x", "y", "size"} or parse_length(value["size"]) <= 0:
        raise ValueError("a round hole is its centre and width, such as {x: 10, y: 6, size: 4}")
    return (cutouts.circle(_point((value["x"], value["y"])), parse_length(value["size"]) / 2),)


def _fold(value: Any) -> Line:
    lines = _lines(value)
    if len(lines) != 1 or len(lines[0]) < 2:
        raise ValueError("a fold runs from one point to another, such as [[0, 20], [40, 20]]")
    return lines[0]


Edge = Annotated[
    tuple[Polygon, ...], PlainValidator(_polygons, json_schema_input_type=str | list[Any])
]
Hole = Annotated[
    tuple[Polygon, ...],
    PlainValidator(_hole, json_schema_input_type=str | list[Any] | dict[str, Any]),
]
Fold = Annotated[Line, PlainValidator(_fold, json_schema_input_type=str | list[Any])]


def size_of(written: Any) -> str:
    """Of an `outline`, as a `size` would be written."""
    box = Rect.around(max(_polygons(written), key=area))
    return f"{box.width:.4f} x {box.height:.4f} mm"


def drawn(
    edge: Sequence[Polygon], holes: Sequence[Polygon], folds: Sequence[Line], size: Sequence[float]
) -> Cutout:
    """The largest part of `edge` is the outline, and its other parts are holes.

    It is scaled to `size`: a width, or a width and a height.
    """
    outer, *inner = sorted(edge, key=area, reverse=True)
    box = Rect.around(outer)
    across = size[0] / box.width
    down = size[1] / box.height if size[1:] else across
    place = Transform.move(-box.x, -box.y).then(Transform.scale(across, down))
    return Cutout(
        Outline.polygon(place.polygon(outer)),
        tuple(map(place.polygon, (*inner, *holes))),
        tuple(map(place.polygon, folds)),
    )


def check_inside(cutout: Cutout) -> None:
    outline = cutout.outline
    if any(spill(hole, outline.points) > 0.01 for hole in cutout.holes):
        raise ValueError("a hole reaches outside the piece; for a notch, draw it in the `outline`")
    box = outline.box.grown(0.01)
    for x, y in (point for fold in cutout.folds for point in fold):
        if not (box.x <= x <= box.right and box.y <= y <= box.bottom):
            size = f"{outline.width:g} x {outline.height:g} mm"
            raise ValueError(f"a fold reaches [{x:g}, {y:g}], outside the piece of {size}")
