"""The `press` target: for each component, a PDF with one face a page, and its dieline."""

from __future__ import annotations

import io
from collections.abc import Sequence

import pikepdf

from pnp.diagnostics import plural
from pnp.export.contours import silhouette
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.geometry.plane import PT_PER_MM
from pnp.geometry.units import describe_size
from pnp.model.piece import Face, Label, Mark, Piece
from pnp.pdf.links import streamed
from pnp.render.compose import compose_linked, face_sheet
from pnp.storage.ledger import Delivery

_CUT, _CREASE, _GLUE = "#ff0000", "#0000ff", "#eeeeee"


def select(job: ExportJob) -> list[Piece]:
    return list(job.pieces)


def write(job: ExportJob, out: Delivery) -> list[str]:
    components, summary = job.components, []
    for component, stem in stems(components).items():
        first = components[component][0]
        faces, bleed = _in_order(components[component], job.choices.order), first.front.bleed
        title = f"{job.game.title}: {job.title(component)}"
        pages = [face_sheet(face, bleed, marked=False) for face in faces]
        pdf = _with_boxes(compose_linked(pages, job.artworks, title, fonts=job.fonts), bleed)
        name = out.write(job.file(f"{stem}-press.pdf"), streamed(pdf))
        summary.append(
            f"{name}: {plural(len(pages), 'page')}, "
            f"{job.choices.order if first.back else 'fronts only'}, RGB, "
            f"with {round(bleed, 3):g} mm of bleed"
            f" round {describe_size(first.outline.width, first.outline.height)}."
        )
        if any(map(_needs_die, components[component])):
            summary.append(_write_dieline(job, out, stem, title, components[component]))
    return summary


def _needs_die(piece: Piece) -> bool:
    return piece.outline.shape != "rectangle" or bool(piece.folds or piece.slits)


def _write_dieline(
    job: ExportJob, out: Delivery, stem: str, title: str, pieces: Sequence[Piece]
) -> str:
    """A page for each different shape, the size of its art's page."""
    bleed = pieces[0].front.bleed
    shapes = {(piece.outline, piece.folds, piece.slits): piece for piece in pieces}
    pages = [face_sheet(_dieline(piece), bleed) for piece in shapes.values()]
    pdf = _with_boxes(compose_linked(pages, {}, f"{title}, dieline", fonts=job.fonts), bleed)
    name = out.write(job.file(f"{stem}-dieline.pdf"), streamed(pdf))
    return f"{name}: {plural(len(pages), 'page')}, from the front; red is cut, and blue creased."


def _dieline(piece: Piece) -> Face:
    marks: tuple[Mark | Label, ...] = (
        *(Mark(tab, True, None, fill=_GLUE) for tab in piece.tabs.values()),
        *(Mark(fold, stroke=_CREASE, width=0.2, dash=(2, 1)) for fold in piece.folds),
        *(Mark(slit, stroke=_CUT, width=0.2) for slit in piece.slits),
        Mark(silhouette(piece), True, _CUT, 0.2),
        *(mark for mark in piece.front.marks if isinstance(mark, Label)),
    )
    return Face(piece.outline, marks=marks)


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
