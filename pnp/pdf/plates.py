"""A page as one lossless CMYK image, which leaves a press no font or transparency to get wrong."""

from __future__ import annotations

import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

from pnp.geometry.plane import MM_PER_INCH
from pnp.pdf.raster import bands, page_sizes, rasterize
from pnp.pdf.stripping import without_text
from pnp.pixels.blots import broad, dark, grown
from pnp.pixels.inks import Profile, separated, within

TYPE_DPI, PICTURE_DPI = 600, 300

_LARGE_PAGE = 900 * 1250  # square points, a little over A3; beyond it, all is at PICTURE_DPI
_BAND_PIXELS = 6_000_000  # in memory at once
_CELL = 4  # pixels each way, to one of the small picture in which shapes are told apart
_BROAD = 0.55  # mm; the radius of a square that fits in a broad shape, and in no thin one
_UP = 2  # PNG's filter for a row that is given as its difference from the one above
_PIXEL = np.uint32  # four bytes: the inks, or red, green, blue and whether it may be black alone

Pixels = NDArray[np.uint32]
Bytes = NDArray[np.uint8]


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
    pairs = zip(bands(page, size, rows), bands(without_text(page), size, rows), strict=True)
    illustrated = dpi > PICTURE_DPI and b"/Subtype /Image" in page
    packer, parts, most = zlib.compressobj(3), [], 0.0
    above = np.zeros(4 * width, np.uint8)
    for pair, (top, bottom) in zip(pairs, rows, strict=True):
        image, ground = (np.frombuffer(one, _PIXEL).reshape(-1, width) for one in pair)
        text = image != ground
        fine = _thin(image, rich.crop((0, top // _CELL, rich.width, -(-bottom // _CELL))))
        fine[text] |= _lightness(image[text]) < _lightness(ground[text])
        if illustrated:  # all but its text at half the resolution, which pictures have anyway
            np.copyto(image, _doubled(_picture(ground).reduce(2), image).view(_PIXEL), where=~text)
        image.view(np.uint8)[:, 3::4] = fine
        filtered, above, found = _filtered(image, above, profile)
        most = max(most, found)
        parts.append(packer.compress(filtered.data))
    return Plate(width, height, b"".join([*parts, packer.flush()]), most)


def _thin(image: Pixels, rich: Image.Image) -> NDArray[np.bool_]:
    """Where it is dark, or at the soft edge of what is, outside the cells of broad shapes."""
    near = grown(dark(_picture(image).reduce(2).convert("RGB")))
    cells = rich.resize((2 * rich.width, 2 * rich.height), Image.Resampling.NEAREST)
    return _doubled(ImageChops.subtract(near, cells), image) > 0


def _filtered(image: Pixels, above: Bytes, profile: Profile) -> tuple[Bytes, Bytes, float]:
    """Its rows of ink after PNG's filter, the last row as it is, and the most ink in per cent.

    `above` is the row of ink before it. Rows that repeat the one above are passed over.
    """
    is_new = np.append(True, (image[1:] != image[:-1]).any(axis=1))
    inks, most = _inks(image[is_new], profile)
    filtered = np.zeros((len(image), 1 + len(above)), np.uint8)
    filtered[:, 0], filtered[0, 1:] = _UP, inks[0] - above
    filtered[np.flatnonzero(is_new)[1:], 1:] = inks[1:] - inks[:-1]
    return filtered, inks[-1].copy(), most


def _inks(image: Pixels, profile: Profile) -> tuple[Bytes, float]:
    """Rows of CMYK, and the most ink. Each run of equal pixels is converted once."""
    pixels = image.ravel()
    starts = np.flatnonzero(np.append(True, pixels[1:] != pixels[:-1]))
    runs = _picture(pixels[starts][np.newaxis])
    fine = runs.getchannel("X").point(lambda flag: 255 * flag)
    inks, most = within(separated(runs.convert("RGB"), profile, fine), profile.ink_limit)
    every = np.frombuffer(inks.tobytes(), _PIXEL).repeat(np.diff(starts, append=len(pixels)))
    return every.reshape(image.shape).view(np.uint8), most


def _picture(image: Pixels) -> Image.Image:
    """The pixels as a Pillow image, with no copy made."""
    return Image.frombuffer("RGBX", image.shape[::-1], image, "raw", "RGBX", 0, 1)


def _lightness(pixels: Pixels) -> Bytes:
    return np.asarray(_picture(pixels[np.newaxis]).convert("L")).ravel()


def _doubled(small: Image.Image, like: Pixels) -> Bytes:
    """The image at twice its size, cut to the shape of `like`, as rows of bytes."""
    height, width = like.shape
    wide = small.resize((2 * small.width, small.height), Image.Resampling.NEAREST)
    rows = np.asarray(wide.crop((0, 0, width, small.height))).reshape(small.height, -1)
    return rows.repeat(2, axis=0)[:height]
