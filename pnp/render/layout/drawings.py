"""SVG, on a reportlab canvas whose units are mm, with y down."""

from __future__ import annotations

import base64
import io
import posixpath
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, tostring

from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from pnp.assets import svg
from pnp.assets.raster import Raster, data_url_bytes
from pnp.diagnostics import Problem
from pnp.geometry.plane import Rect
from pnp.render.batch import Assets, Notes
from pnp.render.layout.cropping import fitted
from pnp.render.layout.typefaces import Typefaces, canvas_font
from pnp.storage.files import digest


class Drawings:
    def __init__(
        self,
        canvas: Canvas,
        assets: Assets,
        typefaces: Typefaces,
        source: Callable[[Path], Raster | Element],
    ) -> None:
        self._canvas, self._assets, self._typefaces = canvas, assets, typefaces
        self._source = source
        self._drawings: dict[tuple[Path, str | None], tuple[Any, str]] = {}

    def draw(
        self, path: Path, source: Element, box: Rect, fit: str, tint: str | None, notes: Notes
    ) -> str:
        """Returns a digest of what it drew. Raises Problem."""
        canvas = self._canvas
        from reportlab.graphics import renderPDF

        if (path, tint) not in self._drawings:
            self._drawings[path, tint] = self._drawing(path, svg.tinted(source, tint or "#000"))
        drawing, text = self._drawings[path, tint]
        notes.findings += svg.unprinted(text, self._assets.files.label(path))
        x, y, width, height = fitted(drawing.width, drawing.height, box, fit)
        canvas.saveState()
        canvas.transform(width / drawing.width, 0, 0, -height / drawing.height, x, y + height)
        # An inline image would lose its transparency, and be stored again on every card.
        canvas.drawInlineImage = lambda image, *at: canvas.drawImage(
            ImageReader(image), *at, mask="auto"
        )
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.restoreState()
        return digest(text)

    def _drawing(self, path: Path, root: Element) -> tuple[Any, str]:
        from reportlab.graphics.shapes import STATE_DEFAULTS
        from svglib.svglib import svg2rlg

        name = self._assets.files.label(path)
        for element in root.iter():
            self._inline_reference(element, name)
        text = tostring(root, "unicode")
        font = canvas_font()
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
