"""A page as one lossless CMYK image, which leaves a press no font or transparency to get wrong."""

from __future__ import annotations

import zlib
from typing import NamedTuple

from PIL import Image, ImageChops

from pnp.geometry.plane import MM_PER_INCH
from pnp.pdf.raster import bands, page_sizes, rasterize
from pnp.pdf.textless import without_text
from pnp.pixels.blots import broad, dark, grown
from pnp.pixels.inks import Profile, brightest, separated, within

TYPE_DPI, PICTURE_DPI = 600, 300

_LARGE_PAGE = 900 * 1250  # square points, a little over A3; beyond it, all is at PICTURE_DPI
_BAND_PIXELS = 6_000_000  # in memory at once
_CELL = 4  # pixels each way, to one of the small picture in which shapes are told apart
_BROAD = 0.55  # mm; the radius of a square that fits in a broad shape, and in no thin one
_UP = b"\x02"  # PNG's filter for a row that is given as its difference from the one above


class Plate(NamedTuple):
    width: int
    height: int
    data: bytes  # rows of CMYK, deflated after PNG's filters
    most_ink: float  # per cent, in any one pixel


def plate(page: bytes, profile: Profile) -> Plate:
    """`page` is a PDF of one page, with its pictures in it.

    Black and grey are black ink alone in text, and in whatever else is thin: icons, lines, and the
    lettering in a picture. A shape that is broad anywhere keeps all four inks throughout, so that
    it does not print in two blacks.
    """
    ((wide, tall),) = page_sizes(page)
    dpi = TYPE_DPI if wide * tall <= _LARGE_PAGE else PICTURE_DPI
    width, height = size = round(wide * dpi / 72), round(tall * dpi / 72)
    cells = -(-width // _CELL), -(-height // _CELL)
    (small,) = rasterize(page, size=cells)
    rich = grown(broad(dark(small), round(_BROAD * dpi / MM_PER_INCH / _CELL)))
    step = max(_BAND_PIXELS // width // _CELL, 1) * _CELL
    rows = [(top, min(top + step, height)) for top in range(0, height, step)]
    pairs = zip(bands(page, size, rows), bands(without_text(page, [0]), size, rows), strict=True)
    illustrated = dpi > PICTURE_DPI and b"/Subtype /Image" in page
    packer, parts, most = zlib.compressobj(3), [], 0.0
    above = Image.new("CMYK", (width, 1))
    for (image, ground), (top, bottom) in zip(pairs, rows, strict=True):
        text = _set(ImageChops.subtract(ground.convert("L"), image.convert("L")))  # that is darker
        own = rich.crop((0, top // _CELL, rich.width, -(-bottom // _CELL)))
        near = _enlarged(grown(dark(image.reduce(2))), 2, image)  # with the shapes' soft edges
        fine = ImageChops.lighter(text, ImageChops.subtract(near, _enlarged(own, _CELL, image)))
        shown = _coarsened(image, ground) if illustrated else image
        inks, found = within(separated(shown, profile, fine), profile.ink_limit)
        most = max(most, found)
        parts.append(packer.compress(_filtered(inks, above)))
        above = inks.crop((0, inks.height - 1, width, inks.height))
    return Plate(width, height, b"".join([*parts, packer.flush()]), most)


def _coarsened(image: Image.Image, ground: Image.Image) -> Image.Image:
    """All but its text at half the resolution, which pictures have anyway, to spare bytes."""
    text = _set(brightest(ImageChops.difference(image, ground)))
    return Image.composite(image, _enlarged(ground.reduce(2), 2, image), text)


def _enlarged(small: Image.Image, times: int, like: Image.Image) -> Image.Image:
    size = small.width * times, small.height * times
    return small.resize(size, Image.Resampling.NEAREST).crop((0, 0, *like.size))


def _set(band: Image.Image) -> Image.Image:
    return band.point(lambda level: 255 if level else 0)


def _filtered(inks: Image.Image, above: Image.Image) -> bytes:
    earlier = Image.new("CMYK", inks.size)
    earlier.paste(above)
    earlier.paste(inks, (0, 1))
    data, row = memoryview(ImageChops.subtract_modulo(inks, earlier).tobytes()), 4 * inks.width
    return _UP + _UP.join(data[start : start + row] for start in range(0, len(data), row))
