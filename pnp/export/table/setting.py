"""A table that is ready to be written: its layout, and a picture for every face."""

from __future__ import annotations

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

from PIL import Image

from pnp.export.contours import corner_radius
from pnp.export.job import ExportJob
from pnp.export.pictures import Cell, PngRequest, as_jpeg, cut_out, drawn, pixels_within
from pnp.export.table.contents import RULES, groups, missing_supplies
from pnp.export.table.layout import Layout, Placed, Site, lay_out
from pnp.geometry.plane import Rect
from pnp.model.piece import Face, Piece
from pnp.pdf.raster import rasterize
from pnp.render.compose import face_sheet

Widget = dict[str, Any]

_DPI, _LONGEST, _PAGE = 200, 2000, 1400  # the last two in pixels
_MOST_BYTES = 2 * 1024 * 1024 - 1  # of one picture


class Table(NamedTuple):
    layout: Layout
    pictures: dict[Face, bytes]  # JPEG, or PNG where some of it is clear
    pages: list[bytes]  # of the rules

    @property
    def files(self) -> list[bytes]:
        return list(dict.fromkeys((*self.pictures.values(), *self.pages)))

    def sides(self, piece: Piece) -> tuple[bytes, bytes]:
        """Its front and its back. With no back, it is the same either way up."""
        return self.pictures[piece.front], self.pictures[piece.back or piece.front]


def set_table(job: ExportJob, site: Site) -> Table:
    """Raises Problem if the game does not fit."""
    contents = groups(job)
    layout = lay_out(contents, job.game.players, site)
    requests: dict[object, PngRequest] = {}
    keys: dict[Face, object] = {}
    for piece in (p for group in contents for stack in group.stacks for p in stack.pieces):
        for face in piece.faces:  # a back that a deck shares is drawn once
            keys[face] = key = job.artworks.get(face, face), face.cutout, piece.corner_radius
            if key not in requests:
                requests[key] = _request(piece, face)
    files = dict(zip(requests, map(_small, drawn(job, list(requests.values()))), strict=True))
    return Table(layout, {face: files[key] for face, key in keys.items()}, _pages(job))


def place(box: Rect) -> Widget:
    return {key: round(value) for key, value in box._asdict().items()}


def radius(placed: Placed) -> int:
    """Of its corners, which the site rounds."""
    pieces = placed.stack.pieces
    return round(corner_radius(pieces[0]) * placed.box.width / placed.stack.width) if pieces else 0


def advice(job: ExportJob) -> list[str]:
    missing: Sequence[str] = missing_supplies(job.game)
    return [f"Of the game's supplies, the table has no {', '.join(missing)}."] * bool(missing)


def _request(piece: Piece, face: Face) -> PngRequest:
    size = pixels_within(face.outline, (_LONGEST, _LONGEST), _DPI)
    if face.outline.shape == "rectangle" and not (face.cutout and face.cutout.holes):
        return PngRequest((Cell(face_sheet(face)),), size, jpeg=True)
    return PngRequest((cut_out(piece, face),), size)


def _pages(job: ExportJob) -> list[bytes]:
    pages = []
    for page in rasterize(job.rulebook[RULES], dpi=_DPI) if RULES in job.rulebook else ():
        page.thumbnail((_PAGE, _PAGE))
        pages.append(_small(as_jpeg(page)))
    return pages


def _small(picture: bytes) -> bytes:
    while len(picture) > _MOST_BYTES:
        with Image.open(io.BytesIO(picture)) as image:
            smaller = image.resize((image.width * 3 // 4, image.height * 3 // 4))
            smaller.save(file := io.BytesIO(), image.format)
        picture = file.getvalue()
    return picture
