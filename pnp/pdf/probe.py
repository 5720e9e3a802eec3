"""Pages open for a close look: any of their objects can be drawn without the others."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from ctypes import addressof, c_double
from functools import cached_property
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from pnp.geometry.bounds import Bounds, bounds_of, corners
from pnp.geometry.plane import PT_PER_MM, Transform
from pnp.pdf.links import has_links, has_see_through_links, pages_with_pictures
from pnp.pdf.objects import Painted, painted_on
from pnp.pdf.raster import opened
from pnp.pdf.stripping import with_blocks, without_clips


class Window(NamedTuple):
    """Part of a face, in pixels."""

    bounds: Bounds
    scale: float  # pixels in a millimetre

    @property
    def size(self) -> tuple[int, int]:
        _, _, width, height = self.box(self.bounds)
        return width, height

    @property
    def to_pixels(self) -> Transform:
        return Transform.move(-self.bounds[0], -self.bounds[1]).then(Transform.scale(self.scale))

    def box(self, bounds: Bounds) -> tuple[int, int, int, int]:
        """The pixels that the bounds touch: one at least."""
        (left, top), (right, bottom) = self.to_pixels.polygon((bounds[:2], bounds[2:]))
        x, y = math.floor(left), math.floor(top)
        return x, y, max(math.ceil(right), x + 1), max(math.ceil(bottom), y + 1)


class Glyph(NamedTuple):
    character: str
    bounds: Bounds


def probes(pdf: bytes, pages: Iterable[tuple[int, float]]) -> Iterator[Probe]:
    """One for each page's number and bleed. It serves until the next is asked for."""
    with ExitStack() as documents:
        batch = _Batch(pdf, documents)
        for number, bleed in pages:
            with ExitStack() as copies:
                yield Probe(batch, number, bleed, copies)


class _Pages:
    """A PDF that is opened when its first page is asked for. A page serves until the next is."""

    def __init__(self, pdf: bytes, documents: ExitStack) -> None:
        self._pdf, self._documents = pdf, documents
        self._page: Any = None

    def load(self, number: int) -> Any:
        previous, self._page = self._page, raw.FPDF_LoadPage(self._document.raw, number)
        raw.FPDF_ClosePage(previous)  # any sooner, and pdfium would read its fonts again
        return self._page

    @cached_property
    def _document(self) -> pypdfium2.PdfDocument:
        document = self._documents.enter_context(opened(self._pdf))
        self._documents.callback(lambda: raw.FPDF_ClosePage(self._page))
        return document


class _Batch:
    """Its `rough` pages have an opaque block in place of each picture and each drawing."""

    def __init__(self, pdf: bytes, documents: ExitStack) -> None:
        self.pdf, blocked = pdf, with_blocks(pdf)
        self.rough, self.with_drawings = _Pages(blocked, documents), _Pages(pdf, documents)
        self.has_blocks, self.has_links = blocked != pdf, has_links(pdf)
        self.has_see_through_links = has_see_through_links(pdf)


class Probe:
    """A page whose trim starts `bleed` in from its top left corner."""

    def __init__(self, batch: _Batch, number: int, bleed: float, copies: ExitStack) -> None:
        self._batch, self._number, self._bleed, self._copies = batch, number, bleed, copies
        self._own = _Stage(page := batch.rough.load(number), bleed)
        raw.FPDF_GetPageBoundingBox(page, box := raw.FS_RECTF())
        mm = 1 / PT_PER_MM
        self._space = Transform(mm, 0, 0, -mm, -box.left * mm - bleed, box.top * mm - bleed)
        self.objects = painted_on(page, self._space)

    def opacity(self, objects: Sequence[Painted], window: Window) -> Image.Image:
        """How opaque these objects alone make each pixel."""
        lettering = all(one.kind == "text" for one in objects)
        linked = self._batch.has_see_through_links and not lettering
        stage = self._complete if linked else self._drawn(objects)
        return stage.only(objects).draw(window, paper=0).getchannel("A")

    def most_opacity(self, objects: Sequence[Painted], window: Window) -> Image.Image:
        """The same but quicker, as it takes every picture and drawing to be opaque all over."""
        return self._own.only(objects).draw(window, paper=0).getchannel("A")

    def unclipped_opacity(self, texts: Sequence[Painted], window: Window) -> Image.Image:
        """The same for text, had nothing clipped it."""
        return self._unclipped.only(texts).draw(window, paper=0).getchannel("A")

    def colors(self, window: Window, without: Sequence[Painted] = ()) -> Image.Image:
        """The page on white paper."""
        return self._complete.all_but(without).draw(window, paper=255).convert("RGB")

    def sketch(self, objects: Sequence[Painted], window: Window) -> Image.Image:
        """These objects alone, on white paper."""
        leaves = (leaf for one in objects for leaf in one.leaves())
        linked = any(leaf.kind == "image" or leaf.may_be_tiled() for leaf in leaves)
        stage = self._complete if linked else self._drawn(objects)
        return stage.only(objects).draw(window, paper=255).convert("RGB")

    def glyphs(self, texts: Sequence[Painted]) -> list[Glyph]:
        """Those of some text objects, spaces too, in the order painted."""
        found: dict[int, list[Glyph]] = {}
        for owner, glyph in self._read(texts):
            found.setdefault(owner, []).append(glyph)
        glyphs: list[Glyph] = []
        by_size: dict[tuple[float, float], tuple[Bounds, list[Glyph]]] = {}
        for one in texts:
            left, top, right, bottom = one.bounds
            size = round(right - left, 2), round(bottom - top, 2)
            if own := found.get(addressof(one.handle.contents)):
                by_size[size] = one.bounds, own
            elif size in by_size:  # pdfium takes the second "o" of "Doom" for a false bold
                (x, y, *_), first = by_size[size]
                move = Transform.move(left - x, top - y)
                own = [g._replace(bounds=bounds_of(move.polygon(corners(g.bounds)))) for g in first]
            glyphs += own or [Glyph(" ", one.bounds)]
        return glyphs

    def _read(self, texts: Sequence[Painted]) -> Iterator[tuple[int, Glyph]]:
        """Each glyph, with the address of its object."""
        read = raw.FPDFText_LoadPage(self._own.only(texts).page)
        left, right, bottom, top = (c_double() for _ in range(4))
        for index in range(raw.FPDFText_CountChars(read)):
            owner = raw.FPDFText_GetTextObject(read, index)
            if not owner or raw.FPDFText_IsGenerated(read, index):  # pdfium's guess at a space
                continue
            raw.FPDFText_GetCharBox(read, index, left, right, bottom, top)
            box = self._space.polygon(((left.value, top.value), (right.value, bottom.value)))
            code = raw.FPDFText_GetUnicode(read, index)
            known = 0x20 <= code < 0xD800 or 0xDFFF < code < 0x110000
            glyph = Glyph(chr(code) if known else "\ufffd", bounds_of(box))
            yield addressof(owner.contents), glyph
        raw.FPDFText_ClosePage(read)

    def _drawn(self, objects: Sequence[Painted]) -> _Stage:
        """A stage on which these objects are drawn in full, and not as opaque blocks."""
        return self._with_drawings if any(one.kind == "form" for one in objects) else self._own

    @cached_property
    def _with_drawings(self) -> _Stage:
        if not self._batch.has_blocks:
            return self._own
        return _Stage(self._batch.with_drawings.load(self._number), self._bleed)

    @cached_property
    def _complete(self) -> _Stage:
        """With its pictures too, in place of the links to them."""
        if not self._batch.has_links:
            return self._with_drawings
        (page,) = pages_with_pictures(self._batch.pdf, [self._number])
        return self._copy(page)

    @cached_property
    def _unclipped(self) -> _Stage:
        return self._copy(without_clips(self._batch.pdf, self._number))

    def _copy(self, pdf: bytes) -> _Stage:
        page = raw.FPDF_LoadPage(self._copies.enter_context(opened(pdf)).raw, 0)
        self._copies.callback(raw.FPDF_ClosePage, page)
        return _Stage(page, self._bleed)


class _Stage:
    """The page or a copy of it, on which objects are found again by their places in the order."""

    def __init__(self, page: Any, bleed: float) -> None:
        self.page, self._bleed = page, bleed
        self._hidden: list[Any] = []
        self._handles: dict[tuple[int, ...], list[Any]] = {}

    def only(self, objects: Sequence[Painted]) -> _Stage:
        places = {one.place for one in objects}
        holders = {place[:depth] for place in places for depth in range(len(place))} | {()}
        return self._hide(
            handle
            for holder in holders
            for index, handle in enumerate(self._inside(holder))
            if (place := (*holder, index)) not in places and place not in holders
        )

    def all_but(self, objects: Sequence[Painted]) -> _Stage:
        return self._hide(self._inside(one.place[:-1])[one.place[-1]] for one in objects)

    def draw(self, window: Window, paper: int) -> Image.Image:
        size, mm = window.size, 1 / PT_PER_MM
        bitmap = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA, rev_byteorder=True)
        bitmap.fill_rect((255, 255, 255, paper), 0, 0, *size)
        matrix = Transform(mm, 0, 0, mm, -self._bleed, -self._bleed).then(window.to_pixels)
        edges, flags = raw.FS_RECTF(0, 0, *size), raw.FPDF_REVERSE_BYTE_ORDER
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self.page, raw.FS_MATRIX(*matrix), edges, flags)
        image: Image.Image = bitmap.to_pil().copy()
        bitmap.close()
        return image

    def _inside(self, place: tuple[int, ...]) -> list[Any]:
        if place not in self._handles:
            holder, count, get = self.page, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject
            if place:
                holder = self._inside(place[:-1])[place[-1]]
                count, get = raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject
            self._handles[place] = [get(holder, index) for index in range(count(holder))]
        return self._handles[place]

    def _hide(self, handles: Iterable[Any]) -> _Stage:
        for handle in self._hidden:
            raw.FPDFPageObj_SetIsActive(handle, True)
        self._hidden = list(handles)
        for handle in self._hidden:
            raw.FPDFPageObj_SetIsActive(handle, False)
        return self
