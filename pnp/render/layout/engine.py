"""A batch of layouts or drawing functions becomes one PDF."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from contextlib import suppress

from pnp.diagnostics import Problem
from pnp.geometry.plane import PT_PER_MM
from pnp.pdf.grafts import fill_stubs
from pnp.render.batch import Assets, Batch, Page, Rendered
from pnp.render.layout.drawn import Drawn, Place
from pnp.render.layout.paint import Painter
from pnp.render.layout.pictures import Pictures
from pnp.render.layout.typefaces import Typefaces, load_canvas_font, new_canvas
from pnp.render.layout.words import measure
from pnp.storage.files import digest


def render_batch(batch: Batch) -> Rendered:
    assets, out = Assets(batch.settings), io.BytesIO()
    typefaces = Typefaces(assets.fonts, batch.settings.language)
    canvas = new_canvas(out)
    pictures = Pictures(canvas, assets)
    _shape_words((job.content for job in batch.jobs if not callable(job.content)), typefaces)
    looks = []
    for job in batch.jobs:
        margin = job.bleed * PT_PER_MM
        width, height = job.outline.width * PT_PER_MM, job.outline.height * PT_PER_MM
        canvas.setPageSize((width + 2 * margin, height + 2 * margin))
        canvas.transform(PT_PER_MM, 0, 0, -PT_PER_MM, margin, height + margin)
        painter = Painter(canvas, typefaces, pictures, batch.settings.min_font_size)
        if callable(job.content):
            load_canvas_font()
            drawn: object = job.content(painter)
        else:
            drawn = job.content_digest
            for box in job.content:
                painter.paint(box, Place())
        looks.append((digest(repr((drawn, painter.drew))), painter.notes))
        canvas.showPage()
    canvas.save()
    pdf = fill_stubs(out.getvalue(), pictures.drawings.grafts)
    pages = [Page(pdf, n, look, notes.measurements()) for n, (look, notes) in enumerate(looks)]
    return Rendered(pages, assets.files.reads)


def _shape_words(groups: Iterable[Sequence[Drawn]], typefaces: Typefaces) -> None:
    """Shape all the words before painting: done together, it takes half the time."""
    for boxes in groups:
        for box in boxes:
            if "text" in box.properties:
                with suppress(Problem):  # painting meets it again, and reports it
                    measure(box.properties["text"], box.properties, typefaces)
        _shape_words((box.inner for box in boxes if box.inner and not box.shared), typefaces)
