"""Pictures made of pixels, on a reportlab canvas whose units are mm, with y down."""

from __future__ import annotations

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.pdfgen.canvas import Canvas

from pnp.assets.raster import Raster
from pnp.geometry.plane import Rect
from pnp.model.artwork import PlacedImage
from pnp.pixels.link import Link
from pnp.render.batch import Assets, Notes
from pnp.render.layout.cropping import fitted


class Photos:
    def __init__(self, canvas: Canvas, assets: Assets) -> None:
        self._canvas, self._assets = canvas, assets

    def linked(self, source: Raster, box: Rect) -> Link:
        """The picture, with enough pixels to cover the box. Raises Problem."""
        _, _, width, height = fitted(source.width, source.height, box, "cover")
        settings = self._assets.settings
        return source.linked(width, height, settings.dpi, settings.store)

    def draw(self, source: Raster, place: Rect, notes: Notes, link: Link | None = None) -> str:
        """Returns a digest of what it drew. A `link` at hand saves scaling it. Raises Problem."""
        canvas = self._canvas
        x, y, width, height = place
        link = link or self.linked(source, place)
        notes.images.append(PlacedImage(source.name, source.dpi(width, height)))
        if not canvas.hasForm(form := f"image-{link.key}"):
            image = PDFStream(PDFDictionary(link.entries()), link.content())
            canvas._doc.addForm(form, image)  # as drawImage does, which takes only real pixels
        canvas.addLiteral(f"q {width:f} 0 0 {-height:f} {x:f} {y + height:f} cm")
        canvas.doForm(form)
        canvas.addLiteral("Q")
        return source.digest
