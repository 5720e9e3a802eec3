"""The halves of a two-piece box laid flat, each in one part or, for small paper, in several.

The lid shows the box's front, and the tray's underside its back. Each has four walls, which
stand the same way up as that panel when the box is stood on its bottom edge.
"""

from __future__ import annotations

from typing import Literal

from pnp.components.dieline import Size
from pnp.components.net import Net, fewest_parts, tab
from pnp.geometry.bounds import corners
from pnp.geometry.plane import edges

Floor = Literal["front", "back"]

# Ways to share the panels among parts, by where they lie on the sheet; fewest joins first.
_SPLITS = (
    ("floor north east south west",),
    ("floor east west", "north", "south"),
    ("floor north south", "east", "west"),
    ("floor", "north", "east", "south", "west"),
)
_COMPASS = ("north", "east", "south", "west")  # the order of a rectangle's edges
_SIDES = {"front": ("top", "right", "bottom", "left"), "back": ("top", "left", "bottom", "right")}
_GLUE_FLAP = 12


def tray(floor: Floor, size: Size, room: tuple[float, float]) -> list[Net]:
    """The fewest parts that each fit the room or, if no split helps, the whole half."""
    ways = [[_part(floor, size, names.split(), split) for names in split] for split in _SPLITS]
    return fewest_parts(ways, room)


def _part(floor: Floor, size: Size, names: list[str], split: tuple[str, ...]) -> Net:
    width, height, depth = size
    panels = {
        "floor": corners((0, 0, width, height)),
        "north": corners((0, -depth, width, 0)),
        "east": corners((width, 0, width + depth, height)),
        "south": corners((0, height, width, height + depth)),
        "west": corners((-depth, 0, 0, height)),
    }
    # Where two panels meet: the one with the tab and its edge, then the one that covers the tab.
    seams = [
        ("north", 3, "west", 0),
        ("north", 1, "east", 0),
        ("south", 1, "east", 2),
        ("south", 3, "west", 2),
    ]
    seams[:0] = [
        (wall, (side + 2) % 4, "floor", side)
        for side, wall in enumerate(_COMPASS)
        if wall not in split[0]
    ]
    reach = min(_GLUE_FLAP, 0.45 * min(width, height))
    tabs, landings = {}, {}
    for number, (owner, hinge, partner, landing) in enumerate(seams, 1):
        if owner in names:
            tabs[number] = tab(edges(panels[owner])[hinge], reach, 65, 65)
        if partner in names:
            landings[number] = edges(panels[partner])[landing]
    if floor == "back":  # seen from behind, the top and bottom are upside down
        panels |= {wall: panels[wall][2:] + panels[wall][:2] for wall in ("north", "south")}
    sides = {"floor": floor, **dict(zip(_COMPASS, _SIDES[floor], strict=True))}
    return Net({sides[name]: panels[name] for name in names}, tabs, landings)
