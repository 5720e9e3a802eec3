"""What a page paints, object by object, as pdfium reads it. Lengths are mm from the trim's corner.

pdfium is not thread-safe: all of this is used inside `raster.opened`, which holds its lock.
"""

from __future__ import annotations

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from dataclasses import dataclass
from typing import Any, Literal

from pypdfium2 import raw

from pnp.geometry.bounds import Bounds, bounds_of, corners
from pnp.geometry.plane import Polygon, Transform
from pnp.geometry.regions import Region, Step, filled, stroked

Kind = Literal["text", "path", "image", "shading", "form"]
Rgba = tuple[int, int, int, int]

_KINDS: dict[int, Kind] = {
    raw.FPDF_PAGEOBJ_TEXT: "text",
    raw.FPDF_PAGEOBJ_PATH: "path",
    raw.FPDF_PAGEOBJ_IMAGE: "image",
    raw.FPDF_PAGEOBJ_SHADING: "shading",
    raw.FPDF_PAGEOBJ_FORM: "form",
}
_STEPS = {raw.FPDF_SEGMENT_MOVETO: "move", raw.FPDF_SEGMENT_BEZIERTO: "curve"}
# For pdfium to write its answers into.
_FLOATS = tuple(c_float() for _ in range(4))
_LEVELS = tuple(c_uint() for _ in range(4))


@dataclass(eq=False, slots=True)
class Painted:
    """A piece of text, a path, an image, a gradient, or a form that holds more of them."""

    handle: Any
    kind: Kind
    bounds: Bounds  # before any clipping
    space: Transform  # from the page or form that holds it
    holder: Painted | None
    index: int  # among what that paints
    _em: float | None = None
    _color: Rgba | None = None

    @property
    def place(self) -> tuple[int, ...]:
        return (*(self.holder.place if self.holder else ()), self.index)

    def inside(self) -> Iterator[Painted]:
        """What a form paints, in order."""
        space = self._matrix().then(self.space)
        for index in range(raw.FPDFFormObj_CountObjects(self.handle)):
            yield _read(raw.FPDFFormObj_GetObject(self.handle, index), space, self, index)

    def leaves(self) -> Iterator[Painted]:
        """Itself or, for a form, all that it paints through any other forms."""
        if self.kind != "form":
            yield self
        for one in self.inside() if self.kind == "form" else ():
            yield from one.leaves()

    def mark(self, key: bytes) -> int | None:
        """The number under this key in the marked content that it is part of."""
        for index in range(raw.FPDFPageObj_CountMarks(self.handle)):
            mark, number = raw.FPDFPageObj_GetMark(self.handle, index), c_int()
            if raw.FPDFPageObjMark_GetParamIntValue(mark, key, number):
                return number.value
        return None

    def color(self) -> Rgba:
        """Its fill or, if it is only stroked, its stroke; faded as the forms that hold it are."""
        if self._color is None:
            self._color = self._read_color()
        return self._color

    def _read_color(self) -> Rgba:
        lined = self.kind == "path" and not self._drawing()[0]
        read = raw.FPDFPageObj_GetStrokeColor if lined else raw.FPDFPageObj_GetFillColor
        red, green, blue, alpha = _LEVELS
        known = read(self.handle, red, green, blue, alpha)
        own = (red.value, green.value, blue.value, alpha.value) if known else (0, 0, 0, 255)
        return (*own[:3], own[3] * self.holder.color()[3] // 255) if self.holder else own

    def may_be_hollow(self) -> bool:
        """A path that is only stroked, or is filled by the rule that borders are drawn with."""
        return bool(self._drawing()[0] != raw.FPDF_FILLMODE_WINDING)

    def is_outline(self, widest: float, most_steps: int) -> bool:
        """A path that is only stroked, no more widely than this, in few steps."""
        if self._drawing()[0] or raw.FPDFPath_CountSegments(self.handle) > most_steps:
            return False
        raw.FPDFPageObj_GetStrokeWidth(self.handle, width := c_float())
        return width.value * _scale(self._matrix().then(self.space)) <= widest

    def shape(self) -> object:
        """Equal for equal paths, and all but surely not for others that have the same bounds."""
        count = raw.FPDFPath_CountSegments(self.handle)
        first = (_step(raw.FPDFPath_GetPathSegment(self.handle, n)) for n in range(min(count, 4)))
        return self._drawing(), count, *first

    def may_be_tiled(self) -> bool:
        """It has the grey that pdfium gives as the colour of any pattern."""
        return self.color()[:3] == (191, 191, 191)

    def quad(self) -> Polygon:
        """Round it, and turned with it if it is text or an image."""
        found = raw.FS_QUADPOINTSF()
        if not raw.FPDFPageObj_GetRotatedBounds(self.handle, found):
            return corners(self.bounds)
        points = ((getattr(found, f"x{n}"), getattr(found, f"y{n}")) for n in "1234")
        return self.space.polygon(points)

    def em(self) -> float:
        """The size of its type."""
        if self._em is None:
            raw.FPDFTextObj_GetFontSize(self.handle, size := c_float())
            self._em = abs(size.value) * _scale(self._matrix().then(self.space))
        return self._em

    def clips(self) -> list[Region]:
        """It shows only where it is inside all of these."""
        found = self.holder.clips() if self.holder else []
        clip = raw.FPDFPageObj_GetClipPath(self.handle)
        for path in range(raw.FPDFClipPath_CountPaths(clip)):
            count = raw.FPDFClipPath_CountPathSegments(clip, path)
            steps = (_step(raw.FPDFClipPath_GetPathSegment(clip, path, n)) for n in range(count))
            found.append(filled(tuple(steps), self.space, even_odd=False))
        return found

    def regions(self, most_steps: int) -> list[Region] | None:
        """Where a path's fill and stroke lie, but for dashes. None if it has too many steps."""
        if (count := raw.FPDFPath_CountSegments(self.handle)) > most_steps:
            return None
        steps = tuple(_step(raw.FPDFPath_GetPathSegment(self.handle, n)) for n in range(count))
        space, (rule, lined) = self._matrix().then(self.space), self._drawing()
        found = [filled(steps, space, even_odd=rule == raw.FPDF_FILLMODE_ALTERNATE)] if rule else []
        if lined:
            raw.FPDFPageObj_GetStrokeWidth(self.handle, width := c_float())
            found.append(stroked(steps, space, width.value * _scale(space)))
        return found

    def _drawing(self) -> tuple[int, int]:
        raw.FPDFPath_GetDrawMode(self.handle, rule := c_int(), lined := c_int())
        return rule.value, lined.value

    def _matrix(self) -> Transform:
        raw.FPDFPageObj_GetMatrix(self.handle, found := raw.FS_MATRIX())
        return Transform(found.a, found.b, found.c, found.d, found.e, found.f)


def painted_on(page: Any, space: Transform) -> list[Painted]:
    """What a pdfium page paints, in order. `space` leads from its points to mm."""
    count = raw.FPDFPage_CountObjects(page)
    return [_read(raw.FPDFPage_GetObject(page, n), space, None, n) for n in range(count)]


def _read(handle: Any, space: Transform, holder: Painted | None, index: int) -> Painted:
    left, bottom, right, top = _FLOATS
    raw.FPDFPageObj_GetBounds(handle, left, bottom, right, top)
    a, b, c, d, e, f = space
    if b or c or a < 0 or d > 0:
        box = corners((left.value, bottom.value, right.value, top.value))
        bounds = bounds_of(space.polygon(box))
    else:  # as on the page itself, and this runs for every object of every card
        bounds = a * left.value + e, d * top.value + f, a * right.value + e, d * bottom.value + f
    return Painted(handle, _KINDS[raw.FPDFPageObj_GetType(handle)], bounds, space, holder, index)


def _step(segment: Any) -> Step:
    x, y = _FLOATS[:2]
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    return _STEPS.get(raw.FPDFPathSegment_GetType(segment), "line"), x.value, y.value


def _scale(space: Transform) -> float:
    return float(abs(space.a * space.d - space.b * space.c) ** 0.5)
