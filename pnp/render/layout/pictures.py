"""Icons and images on a reportlab canvas whose units are mm, with y down."""

from __future__ import annotations

import base64
import io
import posixpath
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pnp.assets import icons, svg
from pnp.assets.colors import Color
from pnp.assets.fonts import DEFAULT_FAMILY
from pnp.assets.raster import Raster, data_url_bytes
from pnp.diagnostics import Problem
from pnp.geometry.plane import Rect
from pnp.model.artwork import PlacedImage
from pnp.render.batch import Assets, Notes
from pnp.render.layout.typefaces import Typefaces
from pnp.storage.files import digest


class Pictures:
    """Each method returns a digest of what it drew, and raises Problem."""

    def __init__(self, canvas: Canvas, assets: Assets, typefaces: Typefaces) -> None:
        self._canvas, self._assets, self._typefaces = canvas, assets, typefaces
        self._sources: dict[Path, Raster | Element] = {}
        self._drawings: dict[tuple[Path, str | None], tuple[Any, str]] = {}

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
        x, y, side, _ = _fitted(1, 1, box, "contain")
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
        source, canvas = self._source(path), self._canvas
        if box.width <= 0 or box.height <= 0:
            return ""
        if isinstance(source, Raster):
            x, y, width, height = _fitted(source.width, source.height, box, fit)
            settings = self._assets.settings
            data = source.prepared(width, height, settings.dpi, settings.cache)
            notes.images.append(PlacedImage(source.name, source.dpi(width, height)))
            if not canvas.hasForm(form := f"image-{digest(data)}"):
                canvas.beginForm(form, 0, 0, 1, 1)
                reader = ImageReader(io.BytesIO(data))
                canvas.drawImage(reader, 0, 0, 1, 1, mask="auto")
                vars(reader).clear()  # a JPEG's reader refers to itself, and would keep its pixels
                canvas.endForm()
            canvas.addLiteral(f"q {width:f} 0 0 {-height:f} {x:f} {y + height:f} cm")
            canvas.doForm(form)
            canvas.addLiteral("Q")
            return source.digest
        from reportlab.graphics import renderPDF

        if (path, tint) not in self._drawings:
            self._drawings[path, tint] = self._drawing(path, svg.tinted(source, tint or "#000"))
        drawing, text = self._drawings[path, tint]
        notes.findings += svg.unprinted(text, self._assets.files.label(path))
        x, y, width, height = _fitted(drawing.width, drawing.height, box, fit)
        canvas.saveState()
        canvas.transform(width / drawing.width, 0, 0, -height / drawing.height, x, y + height)
        # An inline image would lose its transparency, and be stored again on every card.
        canvas.drawInlineImage = lambda image, *at: canvas.drawImage(
            ImageReader(image), *at, mask="auto"
        )
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.restoreState()
        return digest(text)

    def _source(self, path: Path) -> Raster | Element:
        if path not in self._sources:
            data, name = self._assets.files.read(path), self._assets.files.label(path)
            self._sources[path] = (
                svg.parse_svg(data, name) if svg.is_svg(data) else Raster(data, name)
            )
        return self._sources[path]

    def _drawing(self, path: Path, root: Element) -> tuple[Any, str]:
        from reportlab.graphics.shapes import STATE_DEFAULTS
        from svglib.svglib import svg2rlg

        name = self._assets.files.label(path)
        for element in root.iter():
            self._inline_reference(element, name)
        text = tostring(root, "unicode")
        font = self._typefaces.get(DEFAULT_FAMILY).name
        STATE_DEFAULTS["fontName"] = font  # or every drawing names Times, which is not embedded
        try:
            with svg.quiet("svglib"):
                drawing = svg2rlg(io.BytesIO(text.encode()))
            if not drawing.width > 0 < drawing.height:
                raise ValueError("it has no size")
        except Exception as error:  # svglib raises whatever it trips on
            raise Problem("bad-image", f'"{name}" cannot be drawn: {error}') from error
        shapes = [drawing]
        for shape in shapes:
            shapes += getattr(shape, "contents", ())
            if hasattr(shape, "fontName"):
                shape.fontName = font
        return drawing, text

    def _inline_reference(self, element: Element, name: str) -> None:
        """svglib would open any file that an SVG names, so it is given none."""
        href = svg.href_of(element)
        if not href or href.startswith("#") or svg.tag_of(element) == "a":
            return
        source: Raster | Element | None = None
        if href.startswith("data:"):
            source = Raster(data_url_bytes(href), f"an image inside {name}")
        else:
            target = href if ":" in href else posixpath.join(posixpath.dirname(name), unquote(href))
            source = self._source(self._assets.files.locate(target.partition("#")[0]))
        if not isinstance(source, Raster):
            hint = "Paste that drawing into the file, or use an HTML template."
            raise Problem("bad-image", f'"{name}" draws on another SVG, "{href}"', hint)
        settings = self._assets.settings
        data = source.prepared(300, 300, settings.dpi, settings.cache)
        kind = "png" if data.startswith(b"\x89PNG") else "jpeg"
        svg.set_href(element, f"data:image/{kind};base64,{base64.b64encode(data).decode()}")


def _fitted(width: float, height: float, box: Rect, fit: str) -> Rect:
    scale = (max if fit == "cover" else min)(box.width / width, box.height / height)
    x, y = box.center
    return Rect(x - width * scale / 2, y - height * scale / 2, width * scale, height * scale)
