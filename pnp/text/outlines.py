"""Glyphs' shapes: as a small TrueType font, as PDF paths, and as pictures."""

from __future__ import annotations

import io
from collections.abc import Collection, Mapping

import uharfbuzz as hb
from PIL import Image

from pnp.diagnostics import Problem
from pnp.geometry.plane import Point
from pnp.text.shaping import EM, Cut, Typeface

_PICTURE_SCALE = 0.4  # 400 pixels to the em
_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "MATH", "COLR", "CPAL", "CBDT", "CBLC", "sbix", "SVG ")


def truetype(typeface: Typeface, glyphs: Collection[int]) -> tuple[bytes, Mapping[int, int]]:
    """A static TrueType font of these glyphs, and the place of each in it."""
    face = typeface.face
    if "glyf" in face.table_tags and not face.has_var_data and typeface.cut == Cut():
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(glyphs)
        wanted.drop_table_tag_set.update(int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES)
        wanted.flags = hb.SubsetFlags.NOTDEF_OUTLINE | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        try:
            plan = hb.SubsetPlan(face, wanted)
            return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
        except RuntimeError:
            pass  # a table that the subsetter rejects need not stop the glyphs from being drawn
    return _redrawn(typeface, sorted(glyphs))


def _redrawn(typeface: Typeface, glyphs: list[int]) -> tuple[bytes, Mapping[int, int]]:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    drawn, metrics = {}, {}
    for glyph in glyphs:
        pen, name = TTGlyphPen(None), f"g{glyph}" if glyph else ".notdef"
        typeface.font.draw_glyph_with_pen(glyph, Cu2QuPen(pen, max_err=0.5))
        drawn[name] = pen.glyph()
        left = min((x for x, _ in drawn[name].coordinates), default=0)
        metrics[name] = typeface.font.get_glyph_h_advance(glyph), left
    builder = FontBuilder(EM)
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(drawn))
    builder.setupCharacterMap({})
    builder.setupGlyf(drawn)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader()
    builder.setupPost(keepGlyphNames=False)
    builder.save(out := io.BytesIO())
    return out.getvalue(), {glyph: place for place, glyph in enumerate(glyphs)}


def pdf_path(typeface: Typeface, glyph: int) -> str:
    """In thousandths of an em, with y up. Empty for a space."""
    pen = _PathPen()
    typeface.font.draw_glyph_with_pen(glyph, pen)
    return " ".join(pen.steps)


def picture(typeface: Typeface, glyph: int) -> Image.Image | None:
    """A colour glyph in RGBA, to fill its `bounds`. None for a glyph in the text's own colour.

    Raises Problem.
    """
    font, face = typeface.font, typeface.face
    if face.has_color_png and (png := font.get_glyph_color_png(glyph).data):
        try:
            return Image.open(io.BytesIO(png), formats=["PNG"]).convert("RGBA")
        except OSError as error:
            raise Problem("bad-font", f"a colour font has a damaged picture: {error}") from error
    if not (face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph)):
        return None
    painter = hb.RasterPaint()
    painter.transform = (_PICTURE_SCALE, 0, 0, _PICTURE_SCALE, 0, 0)
    if not painter.set_glyph_extents(font.get_glyph_extents(glyph)):
        return None
    painter.paint_glyph(font, glyph)
    painted = painter.render()
    size, stride = (painted.extents.width, painted.extents.height), painted.extents.stride
    return Image.frombytes("RGBA", size, painted.buffer, "raw", "BGRa", stride, -1)


class _PathPen:
    """The methods are those of a fontTools pen."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        self._at: Point = (0, 0)

    def moveTo(self, point: Point) -> None:
        self._step("m", point)

    def lineTo(self, point: Point) -> None:
        self._step("l", point)

    def curveTo(self, *points: Point) -> None:
        self._step("c", *points)

    def qCurveTo(self, control: Point, end: Point) -> None:
        handles = (((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (self._at, end))
        self._step("c", *handles, end)

    def closePath(self) -> None:
        self.steps.append("h")

    def _step(self, operator: str, *points: Point) -> None:
        self.steps += (*(f"{x:.0f} {y:.0f}" for x, y in points), operator)
        self._at = points[-1]
