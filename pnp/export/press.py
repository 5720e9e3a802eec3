"""The `press` target: PDFs with one face a page, their dielines, and a list for a quote."""

from __future__ import annotations

import io
from collections.abc import Sequence
from dataclasses import replace

import pikepdf

from pnp.diagnostics import plural
from pnp.export.backs import with_every_back
from pnp.export.cmyk import UNCHECKED, write_cmyk
from pnp.export.contours import silhouette
from pnp.export.job import ExportJob
from pnp.export.names import stems
from pnp.export.quote import quote
from pnp.geometry.plane import PT_PER_MM, Transform, offset
from pnp.geometry.units import describe_size
from pnp.model.artwork import Artwork
from pnp.model.piece import Face, Label, Mark, Piece, Placement, Sheet
from pnp.pdf.links import streamed
from pnp.render.compose import compose_linked, face_sheet
from pnp.storage.ledger import Delivery

_CUT, _CREASE, _GLUE = "#ff0000", "#0000ff", "#eeeeee"
_SEAM = 0.2  # mm
_USUAL_BLEED = 3  # mm, that most printers ask for


def select(job: ExportJob) -> list[Piece]:
    for component, (first, *_) in job.components.items():
        if (bleed := first.front.bleed) < _USUAL_BLEED:
            message = f'"{component}" has {bleed:g} mm of bleed, and most printers want more'
            hint = f'Set `bleed: {_USUAL_BLEED} mm` on "{component}".'
            job.say("note", "no-bleed", component, message, hint)
    return with_every_back(job.pieces)


def write(job: ExportJob, out: Delivery) -> list[str]:
    components, summary = job.components, []
    files: dict[str | None, list[str]] = {}
    for component, stem in stems(components).items():
        pieces, written = components[component], len(out.digests)
        first, title = pieces[0], f"{job.game.title}: {job.title(component)}"
        drawn = [_seamless(piece) for piece in pieces] if job.profile else pieces
        faces, bleed = _in_order(drawn, job.choices.order), first.front.bleed
        pages = [face_sheet(face, bleed, marked=False) for face in faces]
        order = job.choices.order if first.back else "fronts only"
        summary.append(_write_pages(job, out, f"{stem}-press.pdf", title, pages, bleed, order))
        if any(map(_needs_die, pieces)):
            summary.append(_write_dieline(job, out, stem, title, pieces))
        files[component] = list(out.digests)[written:]
    if job.book:
        # No component's file has this ending, whatever the component is called.
        ending, title = "press-rulebook.pdf", f"{job.game.title}: rulebook"
        pages, bleed = [_single(page) for page in job.book], job.book[0].bleed
        summary.append(_write_pages(job, out, ending, title, pages, bleed, "in reading order"))
        files[None] = [job.file(ending)]
    name = out.write_text(job.file("quote.txt"), quote(job, files))
    return [*summary, f"{name}: the parts, to send for a price.", UNCHECKED]


def _write_pages(
    job: ExportJob,
    out: Delivery,
    ending: str,
    title: str,
    pages: Sequence[Sheet],
    bleed: float,
    order: str,
) -> str:
    name, form = job.file(ending), "RGB"
    if job.profile:
        form = write_cmyk(job, out, name, title, pages, bleed)
    else:
        linked = compose_linked(pages, job.artworks, title, fonts=job.fonts)
        out.write(name, streamed(_with_boxes(linked, bleed)))
    trims = (describe_size(page.width - 2 * bleed, page.height - 2 * bleed) for page in pages)
    trim = " and ".join(dict.fromkeys(trims))
    count = plural(len(pages), "page")
    return f"{name}: {count}, {order}, {form}, with {round(bleed, 3):g} mm of bleed round {trim}."


def _seamless(piece: Piece) -> Piece:
    """A net with its panels drawn twice, first overlapping, or pixels on a fold would be pale."""
    parts = piece.front.parts
    under = [
        replace(part, clip=offset(part.clip, _SEAM))
        for part in parts
        if isinstance(part, Placement) and part.clip
    ]
    return replace(piece, front=replace(piece.front, parts=(*under, *parts))) if under else piece


def _single(page: Artwork) -> Sheet:
    place = Placement(page, Transform.move(page.bleed, page.bleed))
    return Sheet(page.width + 2 * page.bleed, page.height + 2 * page.bleed, (place,))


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
