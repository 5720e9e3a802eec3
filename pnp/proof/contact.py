"""The contact sheet: everything at a glance, cut to its trim."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.geometry.plane import Transform
from pnp.model.piece import Face, Item, Mark, Piece, Placement
from pnp.proof.material import Material, amount
from pnp.render.pages import SOFT, Pages

_GAP = 2


class Strip(NamedTuple):
    """A row of thumbnails, from its own top left corner."""

    items: tuple[Item, ...]
    height: float
    captions: list[tuple[Piece, float, float]]  # each with its left edge and width


def set_contact_sheet(pages: Pages, material: Material) -> None:
    pages.section("Contact sheet", "Every front, as it looks once it is cut out.", needs=110)
    groups = {name: p for name, p in material.components.items() if p[0].kind == "card"}
    if others := [piece for piece in material.pieces if piece.kind != "card"]:
        groups["Other pieces"] = others
    for name, pieces in groups.items():
        columns = 6 if len(material.pieces) <= 48 else 8
        for row, strip in enumerate(strips(pieces, pages.width, columns)):
            if not row:
                pages.heading(
                    name, "" if pieces is others else amount(pieces), needs=strip.height + 6
                )
            top = pages.take(strip.height + 6)
            holder = Face(pieces[0].outline, parts=strip.items)
            pages.add(Placement(holder, Transform.move(pages.left, top)))
            for piece, x, width in strip.captions:
                caption = f"{piece.copies} × {piece.name}" if piece.copies > 1 else piece.name
                at = pages.left + x + width / 2, top + strip.height + 3
                pages.text(caption, at, 6, color=SOFT, align="center", room=width)


def strips(pieces: Sequence[Piece], width: float, columns: int) -> Iterator[Strip]:
    """`columns` is for cards: a net or a board takes the room of two."""
    step = (width + _GAP) / columns
    row: list[tuple[Piece, float, float]] = []
    x = 0.0
    for piece in pieces:
        room = step * (2 if piece.outline.width > 100 else 1) - _GAP
        if x + room > width + 0.01:
            yield _strip(row)
            row, x = [], 0
        row.append((piece, x, room))
        x += room + _GAP
    if row:
        yield _strip(row)


def thumbnail(face: Face, place: Transform) -> tuple[Item, ...]:
    trim = place.polygon(face.outline.points)
    return Placement(face, place, trim), Mark(trim, True, "#aab1bd", 0.12)


def _strip(row: list[tuple[Piece, float, float]]) -> Strip:
    items: list[Item] = []
    height = 0.0
    for piece, x, room in row:
        outline = piece.outline
        scale = min(1, room / outline.width, 1.8 * room / outline.height)
        left = x + (room - outline.width * scale) / 2
        items += thumbnail(piece.front, Transform(scale, 0, 0, scale, left, 0))
        height = max(height, outline.height * scale)
    return Strip(tuple(items), height, row)
