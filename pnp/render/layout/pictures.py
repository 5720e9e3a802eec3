"""Icons and images on a reportlab canvas whose units are mm, with y down."""

from __future__ import annotations

from pathlib import Path
from xml.etree.ElementTree import Element

from reportlab.pdfgen.canvas import Canvas

from pnp.assets import icons, svg
from pnp.assets.colors import Color
from pnp.assets.raster import Raster
from pnp.geometry.plane import Rect
from pnp.render.batch import Assets, Notes
from pnp.render.layout.cropping import fitted
from pnp.render.layout.drawings import Drawings
from pnp.render.layout.photos import Photos
from pnp.render.layout.typefaces import Typefaces


class Pictures:
    """Each method returns a digest of what it drew, and raises Problem."""

    def __init__(self, canvas: Canvas, assets: Assets, typefaces: Typefaces) -> None:
        self._canvas, self._assets = canvas, assets
        self._sources: dict[Path, Raster | Element] = {}
        self._photos = Photos(canvas, assets)
        self._drawings = Drawings(canvas, assets, typefaces, self._source)

    def icon(self, name: str, box: Rect, color: Color, notes: Notes) -> str:
        """Drawn with the canvas's fill colour, which `color` repeats for the game's own SVGs."""
        found = self._assets.icons.find(name)
        if isinstance(found, Path):
            tint = "#{:02x}{:02x}{:02x}".format(*(round(255 * part) for part in color[:3]))
            return self._file(found, box, "contain", tint, notes)
        canvas, form = self._canvas, f"icon-{found}"
        if not canvas.hasForm(form):
            canvas.beginForm(form, -icons.SIZE, -icons.SIZE, 2 * icons.SIZE, 2 * icons.SIZE)
            canvas.addLiteral(f"{icons.pdf_path(icons.path_data(found))} f")
            canvas.endForm()
        x, y, side, _ = fitted(1, 1, box, "contain")
        canvas.addLiteral(f"q {side / icons.SIZE:f} 0 0 {side / icons.SIZE:f} {x:.3f} {y:.3f} cm")
        canvas.doForm(form)
        canvas.addLiteral("Q")
        notes.uses_bundled_icons = True
        return found

    def image(self, name: str, box: Rect, fit: str, notes: Notes) -> str:
        files = self._assets.files
        path = files.locate(name, bundled=True)
        if notice := files.notices.get(name):
            notes.findings.append(notice)
        return self._file(path, box, fit, None, notes)

    def _file(self, path: Path, box: Rect, fit: str, tint: str | None, notes: Notes) -> str:
        source = self._source(path)
        if box.width <= 0 or box.height <= 0:
            return ""
        if isinstance(source, Raster):
            return self._photos.draw(source, box, fit, notes)
        return self._drawings.draw(path, source, box, fit, tint, notes)

    def _source(self, path: Path) -> Raster | Element:
        if path not in self._sources:
            data, name = self._assets.files.read(path), self._assets.files.label(path)
            self._sources[path] = (
                svg.parse_svg(data, name) if svg.is_svg(data) else Raster(data, name, path)
            )
        return self._sources[path]
