"""A tuck box laid flat, in one part or, for small paper, in several.

From the left: glue flap, back, left, front, right. Both lids hinge on the front and tuck in
behind the back, so every panel is upright on the sheet and the thumb notch spares the front.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate

from pnp.components.net import Edge, Net, edge_axes, fewest_parts, flap, tab
from pnp.geometry.bounds import corners
from pnp.geometry.plane import Polygon, edges, ring
from pnp.model.piece import Polyline

Size = tuple[float, float, float]  # width, height and depth, from fold to fold

_WALLS = ("back", "left", "front", "right")
# Ways to share the panels among parts, from the fewest joins to the most.
_SPLITS = (
    ("back left front right top bottom",),
    ("front right top bottom", "back left"),
    ("front right top", "back left", "bottom"),
    ("front right", "back left", "top", "bottom"),
    ("front top bottom", "back", "left", "right"),
    ("front", "back", "left", "right", "top", "bottom"),
)
_GLUE_FLAP = 10
_EASE = 0.6  # taken off each side of a flap, so that it slides in


def dieline(size: Size, room: tuple[float, float]) -> list[Net]:
    """The fewest parts that each fit the room or, if no split helps, the whole box."""
    ways = [[_part(size, names.split(), split) for names in split] for split in _SPLITS]
    return fewest_parts(ways, room)


def notch_radius(size: Size) -> float:
    return min(size[0] / 6, 0.6 * _tuck_depth(size))


def _tuck_depth(size: Size) -> float:
    return min(15, size[1] / 3)


def _panels(size: Size) -> dict[str, Polygon]:
    width, height, depth = size
    xs = list(accumulate((0, width, depth, width, depth)))

    def panel(column: int, top: float, bottom: float) -> Polygon:
        return corners((xs[column], top, xs[column + 1], bottom))

    panels = {name: panel(column, 0, height) for column, name in enumerate(_WALLS)}
    notch = ring((width / 2, 0), notch_radius(size), 48)[24::-1]
    panels["back"] = (panels["back"][0], *((x, round(y, 9)) for x, y in notch), *panels["back"][1:])
    return panels | {"top": panel(2, -depth, 0), "bottom": panel(2, height, height + depth)}


def _part(size: Size, names: list[str], split: Sequence[str]) -> Net:
    width, height, depth = size
    panels = _panels(size)
    rims = {name: edges((polygon[0], *polygon[-3:])) for name, polygon in panels.items()}
    top, right, bottom, left = ({name: rims[name][side] for name in rims} for side in range(4))
    # Where two panels meet: the one with the glue flap, the one that it goes behind, and its room.
    seams = [
        ("back", left["back"], "right", right["right"], depth),
        ("front", left["front"], "left", right["left"], depth),
        ("back", right["back"], "left", left["left"], depth),
        ("front", right["front"], "right", left["right"], depth),
        ("top", bottom["top"], "front", top["front"], height / 2),
        ("bottom", top["bottom"], "front", bottom["front"], height / 2),
    ]
    part_of = {name: part for part in split for name in part.split()}
    joins = seams[:1] + [seam for seam in seams[1:] if part_of[seam[0]] != part_of[seam[2]]]
    tabs, landings = {}, {}
    for number, (owner, hinge, partner, landing, room) in enumerate(joins, 1):
        if owner in names:
            tabs[number] = tab(hinge, min(_GLUE_FLAP, room - 1), 65, 65)
        if partner in names:
            landings[number] = landing

    tucks = [
        edge for name, edge in (("top", top["top"]), ("bottom", bottom["bottom"])) if name in names
    ]
    reach = min(0.6 * depth + 6, 0.45 * width, 20)
    dusts = [
        _dust_flap(edge, reach, back_first)
        for name, edge, back_first in (
            ("left", top["left"], True),
            ("left", bottom["left"], False),
            ("right", top["right"], False),
            ("right", bottom["right"], True),
        )
        if name in names
    ]
    return Net(
        {name: panels[name] for name in names},
        tabs,
        landings,
        (*(_tuck_flap(edge, _tuck_depth(size)) for edge in tucks), *dusts),
        {(min(edge), max(edge)): _locks(edge) for edge in tucks},
    )


def _tuck_flap(edge: Edge, depth: float) -> Polygon:
    length = math.dist(*edge)
    radius = min(0.7 * depth, length / 4)
    corner = ring((_EASE + radius, depth - radius), radius, 32, 90)[8::-1]
    half = [(_EASE, _EASE / 2), *corner]
    return flap(edge, half + [(length - x, y) for x, y in reversed(half)])


def _locks(edge: Edge) -> tuple[Polyline, Polyline]:
    """A slit at each end of a tuck flap's fold. The dust flaps' shoulders catch in them."""
    length = math.dist(*edge)
    slit = min(5, length / 6)
    place = edge_axes(edge)
    return (
        (edge[0], *place.polygon([(slit, 0), (slit, -slit / 4)])),
        (edge[1], *place.polygon([(length - slit, 0), (length - slit, -slit / 4)])),
    )


def _dust_flap(edge: Edge, reach: float, back_first: bool) -> Polygon:
    """Its shoulder is towards the back of the box, where the lid tucks in."""
    length = math.dist(*edge)
    step, taper = min(1.5, length / 8, reach / 5), min(length / 6, reach / 4)
    rim = [
        (_EASE / 2, 2 * step),
        (_EASE / 2 + step, 3 * step),
        (_EASE / 2 + step + taper / 2, reach),
        (length - step - taper, reach),
        (length - step, step),
    ]
    return flap(edge, rim if back_first else [(length - x, y) for x, y in reversed(rim)])
