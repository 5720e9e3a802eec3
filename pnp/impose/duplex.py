"""How the two sides of a sheet meet, and the order in which a printer wants them."""

from collections.abc import Sequence

from pnp.geometry.convex import within
from pnp.geometry.plane import Point, Rect, Transform
from pnp.impose.arrangement import Slot
from pnp.model.piece import Sheet
from pnp.model.printing import Duplex, Flip


def through(page: Rect, flip: Flip, back_offset: Point = (0, 0)) -> Transform:
    """From a point on the front page to the point of the back page that prints behind it."""
    sideways = (flip == "long") == (page.height >= page.width)
    mirror = Transform(a=-1, e=page.width) if sideways else Transform(d=-1, f=page.height)
    return mirror.then(Transform.move(*back_offset))


def behind_slot(slot: Slot, mirror: Transform, page: Rect) -> Slot:
    """Where the back goes. Turning the piece over is a second reflection, so no art is mirrored."""
    turned_over = Transform(a=-1, e=slot.outline.width)
    clip = within(mirror.polygon(reversed(slot.clip)), page)
    return Slot(slot.outline, turned_over.then(slot.transform).then(mirror), clip)


def printer_sides(sheets: Sequence[Sheet], duplex: Duplex, flip: Flip) -> str:
    """What a PDF asks of the printer: the edge to flip on, or "simplex" for one side."""
    return flip if duplex == "auto" and any(one.side == "back" for one in sheets) else "simplex"


def page_order(sheets: Sequence[Sheet], duplex: Duplex) -> list[Sheet]:
    """`sheets` has each front followed by its back, as automatic duplex wants them."""
    if duplex not in ("manual", "manual-reversed"):
        return list(sheets)
    fronts = [sheet for sheet in sheets if sheet.side == "front"]
    backs = [sheet for sheet in sheets if sheet.side == "back"]
    return fronts + (backs if duplex == "manual" else backs[::-1])
