"""SVG, on a reportlab canvas whose units are mm, with y down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from pnp.geometry.plane import MM_PER_PX, Rect
from pnp.pdf.grafts import MARK, Graft
from pnp.pdf.raster import rasterize
from pnp.pixels.subject import SIDE, Subject, subject_of
from pnp.render.batch import Notes
from pnp.render.layout.cropping import fitted

if TYPE_CHECKING:
    from pnp.render.svg.drawing import Drawing


class Drawings:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.grafts: dict[str, Graft] = {}  # for the stubs in the canvas's PDF

    def subject(self, source: Drawing, box: Rect) -> Subject | None:
        """Of the drawing as it would cover the box. None if it is empty. Raises Problem."""
        _, _, width, height = fitted(source.ratio(), 1, box, "cover")
        if graft := source.tinted((width / MM_PER_PX, height / MM_PER_PX), None).graft:
            return subject_of(*rasterize(graft.pdf, size=(2 * SIDE, 2 * SIDE), transparent=True))
        return None

    def draw(self, source: Drawing, box: Rect, fit: str, tint: str | None, notes: Notes) -> str:
        """Returns a digest of what it drew. Raises Problem."""
        canvas = self._canvas
        x, y, width, height = fitted(source.ratio(), 1, box, fit)
        graft = source.tinted((width / MM_PER_PX, height / MM_PER_PX), tint).noted_in(notes)
        if graft is None:
            return ""
        if graft.name not in self.grafts:
            self.grafts[graft.name] = graft
            canvas.beginForm(graft.name, 0, 0, 1, 1)
            canvas.endForm(Contents=PDFStream(PDFDictionary({MARK: PDFName(graft.name)}), ""))
        canvas.addLiteral(f"q {width:f} 0 0 {height:f} {x:f} {y:f} cm")
        canvas.doForm(graft.name)
        canvas.addLiteral("Q")
        return graft.name
