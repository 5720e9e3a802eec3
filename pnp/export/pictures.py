"""Faces as PNG files of exact sizes, drawn on every core."""

from __future__ import annotations

import io
import math
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PIL import Image, ImageChops

from pnp.export.contours import silhouette
from pnp.export.job import ExportJob
from pnp.geometry.plane import MM_PER_INCH, Outline, Transform
from pnp.model.piece import Face, Mark, Piece, Sheet
from pnp.pdf.raster import rasterize
from pnp.render.compose import compose_linked, face_sheet

Size = tuple[int, int]

_TASK_PIXELS, _TASK_CELLS = 12_000_000, 40
_PAINTED_COLORS = 50_000


class Cell(NamedTuple):
    page: Sheet
    mask: Sheet | None = None  # black where the page shows; the rest is transparent


class PngRequest(NamedTuple):
    """A grid of cells, filled left to right and then down. Most have one."""

    cells: tuple[Cell, ...]
    cell_size: Size
    grid: Size = (1, 1)
    dpi: float | None = None  # to state in the file
    jpeg: bool = False  # in place of a PNG, for a small file with nothing transparent

    @property
    def size(self) -> Size:
        return self.cell_size[0] * self.grid[0], self.cell_size[1] * self.grid[1]


def pixels(width: float, height: float, dpi: float) -> Size:
    """To the nearest pixel, a half going up."""
    across, down = (max(1, int(mm * dpi / MM_PER_INCH + 0.500001)) for mm in (width, height))
    return across, down


def pixels_within(outline: Outline, most: Size, dpi: float = 300) -> Size:
    """At `dpi`, or as much less as it takes to fit."""
    across, down = most[0] / outline.width, most[1] / outline.height
    return pixels(outline.width, outline.height, min(dpi, min(across, down) * MM_PER_INCH))


def cut_out(piece: Piece, face: Face, bleed: float = 0) -> Cell:
    """A face that is transparent outside the piece's shape, or outside its bleed."""
    page = face_sheet(face, bleed)
    holes = face.cutout.holes if face.cutout and not bleed else ()
    if piece.outline.shape == "rectangle" and (bleed or not piece.corner_radius) and not holes:
        return Cell(page)
    edge = silhouette(replace(piece, front=face) if face.cutout else piece, bleed)
    for hole in holes:  # there and back along one line, and round it the other way
        edge += (edge[0], hole[0], *hole[::-1], edge[0])
    shape = Transform.move(bleed, bleed).polygon(edge)
    return Cell(page, replace(page, items=(Mark(shape, closed=True, stroke=None, fill="#000"),)))


def as_jpeg(image: Image.Image) -> bytes:
    """Colour keeps its full detail, so that small coloured text stays sharp."""
    image.convert("RGB").save(file := io.BytesIO(), "JPEG", quality=82, subsampling=0)
    return file.getvalue()


def drawn(job: ExportJob, pictures: Sequence[PngRequest]) -> Iterator[bytes]:
    """A PNG file for each picture, in order. Only a few are in memory at a time."""
    batches = list(_batches(pictures))
    tasks = partial(_task, job)
    for files in job.runner.stream("Drawing", _draw, batches, tasks):
        yield from files


class _Order(NamedTuple):
    """A picture, with its pages and masks as page numbers."""

    cells: list[tuple[int, int | None]]
    picture: PngRequest  # without its cells, which hold the whole game


class _Task(NamedTuple):
    pdf: bytes
    orders: list[_Order]


def _batches(pictures: Sequence[PngRequest]) -> Iterator[list[PngRequest]]:
    batch: list[PngRequest] = []
    load = 0.0
    for picture in pictures:
        batch.append(picture)
        load += max(math.prod(picture.size) / _TASK_PIXELS, len(picture.cells) / _TASK_CELLS)
        if load >= 1:
            yield batch
            batch, load = [], 0
    if batch:
        yield batch


def _task(job: ExportJob, pictures: list[PngRequest]) -> _Task:
    pages: dict[Sheet, int] = {}

    def number(page: Sheet) -> int:
        return pages.setdefault(page, len(pages))

    orders = [
        _Order(
            [(number(page), number(mask) if mask else None) for page, mask in picture.cells],
            picture._replace(cells=()),
        )
        for picture in pictures
    ]
    return _Task(compose_linked(list(pages), job.artworks, fonts=job.fonts), orders)


def _draw(task: _Task) -> list[bytes]:
    masks: dict[tuple[int, Size], Image.Image] = {}

    def cells(order: _Order) -> Iterator[Image.Image]:
        size = order.picture.cell_size
        images = rasterize(task.pdf, [page for page, _ in order.cells], size=size)
        for image, (_, mask) in zip(images, order.cells, strict=True):
            # Drawn on white and masked afterwards, an edge keeps its own colour as it fades.
            if mask is not None:
                if (mask, size) not in masks:
                    (shape,) = rasterize(task.pdf, [mask], size=size)
                    masks[mask, size] = ImageChops.invert(shape.getchannel("G"))
                image.putalpha(masks[mask, size])
            yield image

    return [_png(order.picture, cells(order)) for order in task.orders]


def _png(picture: PngRequest, cells: Iterator[Image.Image]) -> bytes:
    image = next(cells)
    if picture.grid != (1, 1):
        first, image = image, Image.new(image.mode, picture.size, "#ffffff00")
        image.paste(first)
    for index, cell in enumerate(cells, 1):
        row, column = divmod(index, picture.grid[0])
        image.paste(cell, (column * cell.width, row * cell.height))
    if picture.jpeg:
        return as_jpeg(image)
    out = io.BytesIO()
    # A painting has no repeats worth the search, which takes four fifths of the time.
    strategy = zlib.Z_DEFAULT_STRATEGY if image.getcolors(_PAINTED_COLORS) else zlib.Z_RLE
    dpi = (picture.dpi, picture.dpi) if picture.dpi else None
    image.save(out, "PNG", dpi=dpi, compress_type=strategy)
    return out.getvalue()
