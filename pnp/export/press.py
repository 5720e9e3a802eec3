"""The `press` target: for each component, a PDF with one face a page."""

from __future__ import annotations

import io
from collections.abc import Sequence

import pikepdf

from pnp.diagnostics import plural
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.geometry.plane import PT_PER_MM
from pnp.geometry.units import describe_size
from pnp.model.piece import Face, Piece
from pnp.pdf.links import streamed
from pnp.render.compose import compose_linked, face_sheet
from pnp.storage.ledger import Delivery


def select(job: ExportJob) -> list[Piece]:
    return list(job.pieces)


def write(job: ExportJob, out: Delivery) -> list[str]:
    components, summary = job.components, []
    for component, stem in stems(components).items():
        first = components[component][0]
        faces, bleed = _in_order(components[component], job.choices.order), first.front.bleed
        title = f"{job.game.title}: {job.title(component)}"
        pages = [face_sheet(face, bleed) for face in faces]
        pdf = _with_boxes(compose_linked(pages, job.artworks, title, fonts=job.fonts), bleed)
        name = out.write(job.file(f"{stem}-press.pdf"), streamed(pdf))
        summary.append(
            f"{name}: {plural(len(pages), 'page')}, "
            f"{job.choices.order if first.back else 'fronts only'}, RGB, "
            f"with {round(bleed, 3):g} mm of bleed"
            f" round {describe_size(first.outline.width, first.outline.height)}."
        )
    return summary


def _in_order(pieces: Sequence[Piece], order: str) -> list[Face]:
    """A page for every side of every copy."""
    copies = [piece.faces for piece in pieces for _ in range(piece.copies)]
    if order == "fronts-first":
        return [faces[0] for faces in copies] + [face for faces in copies for face in faces[1:]]
    return [face for faces in copies for face in faces[:: -1 if order == "back-front" else 1]]


def _with_boxes(data: bytes, bleed: float) -> bytes:
    inset, out = bleed * PT_PER_MM, io.BytesIO()
    with pikepdf.open(io.BytesIO(data)) as pdf:
        for page in pdf.pages:
            _, _, width, height = map(float, page.obj.MediaBox.as_list())
            page.obj.BleedBox = pikepdf.Array([0, 0, width, height])
            page.obj.TrimBox = pikepdf.Array([inset, inset, width - inset, height - inset])
        pdf.save(out, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return out.getvalue()
