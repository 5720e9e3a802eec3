"""Drawing text's shadows and strokes. They are shapes and pictures, so the text is there once."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pydyf
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from PIL import Image, ImageFilter
from weasyprint import draw
from weasyprint.images import RasterImage
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

from pnp.geometry.plane import Rect
from pnp.model.loss import EDGE_KEY
from pnp.pdf.raster import rasterize
from pnp.render.html.weasy.effects import Effects, Shadow, effects_of, ink_color
from pnp.render.html.weasy.patches import Patches
from pnp.render.html.weasy.pictures import rgba
from pnp.storage.files import digest

effect_drawing = Patches()

_MITER_LIMIT = 4  # as in a browser
_BLUR_PIXELS = 3  # to one standard deviation of a blurred shadow
_FINEST = 600 / 96  # pixels to the px
_LONGEST = 2000  # pixels


@effect_drawing.replaces(draw, "draw_text")
def draw_text(original: Any, stream: Any, box: Any, *rest: Any) -> None:
    effects = effects_of(box.style)
    if effects is None or box.style["visibility"] != "visible":
        original(stream, box, *rest)
        return
    path = _Path(stream, box)
    for shadow in reversed(effects.shadows if path.points else ()):
        with _edge(stream):
            stream.transform(e=box.position_x + shadow.x, f=box.position_y + shadow.y)
            _draw_shadow(stream, path, shadow, effects, box.style)
    inked = box.copy()
    inked.style = box.style.copy()
    inked.style["color"] = ink_color(box.style)
    if effects.hollow:  # the text itself is stroked, so that the checks can see it
        with stream.stacked():
            stream.set_color(effects.stroke, stroke=True)
            stream.stream.append(f"{effects.width:f} w {_MITER_LIMIT} M 1 Tr")
            original(stream, inked, *rest)
    elif effects.stroke_first:
        _draw_stroke(stream, box, path, effects)
        original(stream, inked, *rest)
    else:
        original(stream, inked, *rest)
        _draw_stroke(stream, box, path, effects)


@contextmanager
def _edge(stream: Any) -> Iterator[None]:
    stream.stream.append(f"/Edge <</{EDGE_KEY} 1>> BDC")
    with stream.stacked():
        yield
    stream.stream.append("EMC")


def _draw_stroke(stream: Any, box: Any, path: _Path, effects: Effects) -> None:
    if effects.width and path.points:
        with _edge(stream):
            stream.transform(e=box.position_x, f=box.position_y)
            stream.set_color(effects.stroke, stroke=True)
            stream.stream.append(path.painted(effects.width, fill=False))


def _draw_shadow(stream: Any, path: _Path, shadow: Shadow, effects: Effects, style: Any) -> None:
    shape = path.painted(effects.width, fill=not effects.hollow)
    deviation = shadow.blur / 2
    if deviation * _FINEST < 0.5:
        stream.set_color(shadow.color)
        stream.set_color(shadow.color, stroke=True)
        stream.stream.append(shape)
        return
    area = Rect.around(path.points).grown(3 * deviation + effects.width * _MITER_LIMIT / 2)
    scale = min(_BLUR_PIXELS / deviation, _FINEST, _LONGEST / max(area.width, area.height))
    mask = _coverage(shape, area, scale).filter(ImageFilter.GaussianBlur(deviation * scale))
    *channels, alpha = rgba(shadow.color)
    picture = Image.new("RGB", mask.size, tuple(round(255 * part) for part in channels))
    picture.putalpha(mask.point(lambda level: round(level * alpha)))
    picture.save(data := io.BytesIO(), "PNG", compress_level=1)
    stream.set_alpha(1)
    stream.transform(e=area.x, f=area.y)
    image = RasterImage(picture, digest(data.getvalue()), data.getvalue())
    image.draw(stream, area.width, area.height, style)


def _coverage(shape: str, area: Rect, scale: float) -> Image.Image:
    """How much of each pixel of an area the shape covers."""
    pdf = pydyf.PDF()
    pdf.add_object(content := pydyf.Stream([f"1 0 0 -1 {-area.x:f} {area.bottom:f} cm", shape]))
    page = {"Type": "/Page", "Parent": pdf.pages.reference, "Contents": content.reference}
    pdf.add_page(
        pydyf.Dictionary(page | {"MediaBox": pydyf.Array([0, 0, area.width, area.height])})
    )
    pdf.write(out := io.BytesIO())
    size = (math.ceil(area.width * scale), math.ceil(area.height * scale))
    (image,) = rasterize(out.getvalue(), size=size, transparent=True)
    return image.getchannel("A")


class _Path(BasePen):  # type: ignore[misc]
    """The outlines of a text box's glyphs, in px from its corner."""

    def __init__(self, stream: Any, box: Any) -> None:
        super().__init__()
        self.points: list[tuple[float, float]] = []
        self._operators: list[str] = []
        for font, number, *self._place in _glyphs(stream, box):
            self.glyphSet, names = _outlines(font)
            self.glyphSet[names[number]].draw(self)

    def painted(self, width: float, *, fill: bool) -> str:
        """PDF operators that fill it, stroke it if `width` is not 0, or both."""
        paint = ("B" if fill else "S") if width else "f"
        return f"{width:f} w {_MITER_LIMIT} M {' '.join(self._operators)} {paint}"

    def _add(self, operator: str, *points: tuple[float, float]) -> None:
        left, baseline, scale = self._place
        placed = [(left + x * scale, baseline - y * scale) for x, y in points]
        self.points += placed
        self._operators.append("".join(f"{x:.2f} {y:.2f} " for x, y in placed) + operator)

    def _moveTo(self, point: Any) -> None:
        self._add("m", point)

    def _lineTo(self, point: Any) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: Any) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")


def _glyphs(stream: Any, box: Any) -> Iterator[tuple[Any, int, float, float, float]]:
    """Each glyph's font and number, its left end and baseline, and the px in a font unit."""
    layout = box.pango_layout
    layout.reactivate(box.style)
    pango.pango_layout_set_single_paragraph_mode(layout.layout, True)
    run, x = layout.get_first_line()[0].runs, 0
    while run != ffi.NULL:
        font, size = stream.add_font(run.data.item.analysis.font)
        for glyph in run.data.glyphs.glyphs[0 : run.data.glyphs.num_glyphs]:
            at = glyph.geometry
            unknown = glyph.glyph & pango.PANGO_GLYPH_UNKNOWN_FLAG
            if not (unknown or glyph.glyph == pango.PANGO_GLYPH_EMPTY or font.png or font.bitmap):
                baseline = box.baseline + at.y_offset * FROM_UNITS
                yield font, glyph.glyph, (x + at.x_offset) * FROM_UNITS, baseline, size / font.upem
            x += at.width
        run = run.next


def _outlines(font: Any) -> tuple[Any, list[str]]:
    """Its glyphs by name, and their names in order; they are kept on the font."""
    if not hasattr(font, "pnp_outlines"):
        file = TTFont(io.BytesIO(font.file_content), fontNumber=font.index)
        location = {"wght": font.weight, "opsz": font.font_size, **font.variations}
        glyphs = file.getGlyphSet(location=location if "fvar" in file else None)
        font.pnp_outlines = glyphs, file.getGlyphOrder()
    outlines: tuple[Any, list[str]] = font.pnp_outlines
    return outlines
