"""Numbered pins: on the parts of a face, and on the groups of a set-up."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from pnp.diagnostics import Problem, suggest
from pnp.geometry.plane import Point, Polygon, Rect, span_at
from pnp.geometry.units import parse_length
from pnp.model.artwork import Artwork
from pnp.rulebook.plates import Pin, Plate

MARGIN = 2.4  # radii that the pins add on each side of a face
PinMaker = Callable[[int, Point, float], Pin]  # from its number, place and radius
_PLACE = re.compile(r"\s*(-?[\d.]+ *[a-z]*)\s*,\s*(-?[\d.]+ *[a-z]*)\s*")


def called_out(
    plate: Plate, artwork: Artwork, parts: Sequence[str], radius: float, pin: PinMaker, apart: float
) -> Plate:
    """A plate of one face, with a pin beside each part in turn: a field, or "x, y".

    The pins on one side are at least `apart` radii apart. Raises Problem.
    """
    box, place, printed = plate.box, plate.layers[0].place, _printed_fields(artwork)
    rooms = [Rect.around(place.polygon(_room(part, printed, artwork))) for part in parts]
    runs = (run for block in artwork.measurements.blocks for run in block.runs)
    texts = [Rect.around(place.polygon(run.quad)) for run in runs if not run.decoration]
    sides: dict[int, list[tuple[Point, int]]] = {-1: [], 1: []}
    for number, room in enumerate(rooms, 1):
        off_center = (room.center[0] - box.center[0]) / box.width
        emptier = min(sides, key=lambda side: len(sides[side]))
        side = emptier if abs(off_center) < 0.08 else 1 if off_center > 0 else -1
        sides[side].append((_target(room, side, texts, radius), number))
    pins = {}
    for side, targets in sides.items():
        x, free = box.center[0] + side * (box.width / 2 + (MARGIN - 1) * radius), box.y + radius
        for target, number in sorted(targets, key=lambda one: one[0][1]):
            y = max(target[1], free)
            pins[number] = pin(number, (x, y), radius)._replace(target=target)
            free = y + apart * radius
    return Plate(plate.layers, tuple(pins[number] for number in sorted(pins)))


def numbered(
    plate: Plate, rooms: Sequence[tuple[int, Rect]], radius: float, pin: PinMaker
) -> Plate:
    """With a pin at the top left corner of each room, clear of a small one."""
    pins = []
    for number, room in rooms:
        out = radius * (0.6 if min(room.width, room.height) < 5 * radius else 0.1)
        x, y = _first_ink(plate, room)
        pins.append(pin(number, (x - out, y - out), radius))
    return Plate(plate.layers, tuple(pins))


def _first_ink(plate: Plate, room: Rect) -> Point:
    """The first point on a piece, going in from the room's corner, which a triangle leaves bare."""
    edges = [layer.place.polygon(layer.shown.edge) for layer in plate.layers]
    for step in range(10):
        x, y = room.x + step * room.width / 20, room.y + step * room.height / 20
        spans = filter(None, (span_at(edge, y + room.height / 20) for edge in edges))
        if any(left <= x + room.width / 20 <= right for left, right in spans):
            return x, y
    return room.x, room.y


def _target(room: Rect, side: int, texts: Sequence[Rect], radius: float) -> Point:
    """Where a line from this side (-1 or 1) ends: short of any words that it would strike out."""
    x, y = room.center
    if not room.width:
        return x, y
    level = [room, *(text for text in texts if text.y < y < text.bottom)]
    edge = max(one.right for one in level) if side > 0 else min(one.x for one in level)
    return edge + side * 0.8 * radius, y


def _room(part: str, printed: dict[str, Polygon], artwork: Artwork) -> Polygon:
    if match := _PLACE.fullmatch(part):
        x, y = parse_length(match[1]), parse_length(match[2])
        if not (0 <= x <= artwork.width and 0 <= y <= artwork.height):
            hint = "Give x and y in mm from its top left corner."
            raise Problem("invalid-value", f'"{part}" is not on this face', hint)
        return ((x, y),)
    found = (room for name, room in printed.items() if f"{name}.".startswith(f"{part}."))
    if room := next(found, None):
        return room
    known = f"It prints {', '.join(printed)}. " if printed else ""
    hint = suggest(part, printed) or f'{known}Or give a place in mm, such as "12, 30".'
    raise Problem("unknown-field", f'this face prints no field "{part}"', hint)


def _printed_fields(artwork: Artwork) -> dict[str, Polygon]:
    """Round the first line or picture that each field gave, by its path with dots."""
    measured = artwork.measurements
    runs = (run for block in measured.blocks for run in block.runs)
    drawn = [(origin, run.quad) for run in runs for _, origin in run.passages]
    for picture in measured.pictures:
        middle = (Rect.around(picture.quad).center,) if picture.quad else ()
        drawn += [(picture.origin, middle), *((origin, middle) for _, origin in picture.words)]
    fields: dict[str, Polygon] = {}
    for origin, room in drawn:
        if origin.field and room:
            fields.setdefault(".".join(map(str, origin.field)), room)
    return fields
