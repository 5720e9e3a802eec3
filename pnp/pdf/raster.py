"""PDF pages as pixels."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pypdfium2
from PIL import Image

from pnp.pdf.links import has_links, pages_with_pictures

_LOCK = threading.RLock()  # pdfium is not thread-safe


def rasterize(
    pdf: bytes,
    pages: Iterable[int] | None = None,
    *,
    dpi: float = 150,
    size: tuple[int, int] | None = None,
    transparent: bool = False,
) -> Iterator[Image.Image]:
    """Each page (counted from 0) at `dpi`, or stretched to exactly `size` pixels.

    The PDF may be artwork, or any other that links to its pictures: they are drawn too.
    """
    if not has_links(pdf):
        yield from _pages(pdf, pages, dpi, size, transparent)
        return
    for page in pages_with_pictures(pdf, pages):
        yield from _pages(page, None, dpi, size, transparent)


def _pages(
    pdf: bytes,
    pages: Iterable[int] | None,
    dpi: float,
    size: tuple[int, int] | None,
    transparent: bool,
) -> Iterator[Image.Image]:
    with _LOCK:
        document = pypdfium2.PdfDocument(pdf)
        numbers = range(len(document)) if pages is None else pages
    try:
        for number in numbers:
            with _LOCK:
                image = _page(document[number], dpi, size, transparent)
            yield image
    finally:
        with _LOCK:
            document.close()


def bands(
    pdf: bytes, size: tuple[int, int], rows: Iterable[tuple[int, int]]
) -> Iterator[memoryview]:
    """Each range of rows of the first page, stretched to `size`, with four bytes to a pixel: RGBX.

    The PDF holds its pictures.
    """
    with _LOCK:
        document = pypdfium2.PdfDocument(pdf)
        page = document[0]  # it keeps its decoded pictures from one band to the next
    try:
        for top, bottom in rows:
            with _LOCK:
                pixels = _drawn(page, size, top, bottom, transparent=False)
            yield pixels
    finally:
        with _LOCK:
            document.close()


def _page(
    page: pypdfium2.PdfPage, dpi: float, size: tuple[int, int] | None, transparent: bool
) -> Image.Image:
    width, height = size or (max(1, round(length * dpi / 72)) for length in page.get_size())
    pixels = _drawn(page, (width, height), 0, height, transparent=transparent)
    page.close()
    mode, stored = ("RGBA", "RGBA") if transparent else ("RGB", "RGBX")
    return Image.frombytes(mode, (width, height), pixels, "raw", stored)


def _drawn(
    page: pypdfium2.PdfPage, size: tuple[int, int], top: int, bottom: int, *, transparent: bool
) -> memoryview:
    # The raw call takes a pixel size; page.render() takes a scale, and rounds it up.
    raw, (width, height) = pypdfium2.raw, size
    # On a bitmap with no alpha, pdfium draws all that lies under each blended object again.
    kind = raw.FPDFBitmap_BGRA
    bitmap = pypdfium2.PdfBitmap.new_native(width, bottom - top, kind, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 0 if transparent else 255), 0, 0, width, bottom - top)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, -top, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    pixels = memoryview(bitmap.buffer)  # which is Python's, and outlives the bitmap
    bitmap.close()
    return pixels


@contextmanager
def opened(pdf: bytes) -> Iterator[pypdfium2.PdfDocument]:
    """No other thread uses pdfium until the block ends."""
    with _LOCK, pypdfium2.PdfDocument(pdf) as document:
        yield document


def page_sizes(pdf: bytes) -> list[tuple[float, float]]:
    """Each page's width and height, in points."""
    with opened(pdf) as document:
        return [document.get_page_size(number) for number in range(len(document))]


def bookmarks(pdf: bytes) -> list[tuple[str, int, float]]:
    """Each one's title, its page, and its height in points above that page's foot."""
    with opened(pdf) as document:
        marks = ((mark.get_title(), mark.get_dest()) for mark in document.get_toc())
        places = ((title, at.get_index(), at.get_view()[1]) for title, at in marks if at)
        return [(title, page, xy[1]) for title, page, xy in places if page is not None and xy[1:]]
