"""The `png` target: one image for each face."""

from __future__ import annotations

import math

from pnp import limits
from pnp.diagnostics import Problem, plural
from pnp.export.job import ExportJob
from pnp.export.names import piece_stems, stems
from pnp.export.pictures import PngRequest, cut_out, drawn, pixels
from pnp.model.piece import Face, Piece
from pnp.storage.ledger import Delivery


def select(job: ExportJob) -> list[Piece]:
    """Everything, and a die's faces beside its net. Raises Problem for an absurd size."""
    for piece, *_ in job.components.values():
        size = _picture(job, piece, piece.front).size
        if math.prod(size) > limits.IMAGE_PIXELS:
            dpi = job.choices.dpi
            most = int(dpi * math.sqrt(limits.IMAGE_PIXELS / math.prod(size))) - 1
            message = (
                f'at {dpi} dpi, "{piece.component}" would be {size[0]} x {size[1]} pixels; '
                f"the limit is {limits.IMAGE_PIXELS // 1_000_000} million pixels"
            )
            span = job.game.span(job.game.section_of(piece.component), piece.component)
            raise Problem("limit-exceeded", message, f"Use --dpi {most} or less.", span)
    sides = [side for piece in job.pieces if piece.kind == "die" for side in job.die_sides(piece)]
    return [*job.pieces, *sides]


def write(job: ExportJob, out: Delivery) -> list[str]:
    components = job.components
    prefixes, names = stems(components), piece_stems(components)
    pictures: dict[str, PngRequest] = {}
    entries = []
    for component, pieces in components.items():
        shared = len(pieces) > 1 and job.shares_back(pieces)
        for piece in pieces:
            front, back = f"{names[piece]}_front.png", None
            pictures[front] = _picture(job, piece, piece.front)
            if piece.back:
                back = f"{prefixes[component] if shared else names[piece]}_back.png"
                pictures[back] = _picture(job, piece, piece.back)
            width, height = pictures[front].size
            entries.append(
                {"component": component, "id": piece.id, "name": piece.name, "copies": piece.copies}
                | {"front": front, "back": back, "width": width, "height": height}
            )
    for name, data in zip(pictures, drawn(job, list(pictures.values())), strict=True):
        out.write(name, data)
    dpi, bleed = job.choices.dpi, job.choices.bleed
    out.write_json(job.file("png.json"), {"dpi": dpi, "bleed": bleed, "pieces": entries})
    return [
        f"{plural(len(pictures), 'image')} at {dpi} dpi, {'with' if bleed else 'without'} bleed."
    ]


def _picture(job: ExportJob, piece: Piece, face: Face) -> PngRequest:
    cell, dpi = cut_out(piece, face, face.bleed if job.choices.bleed else 0), job.choices.dpi
    return PngRequest((cell,), pixels(cell.page.width, cell.page.height, dpi), dpi=dpi)
