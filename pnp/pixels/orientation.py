"""Which way up a picture's file says that it stands, read without decoding its pixels."""

from __future__ import annotations

import io
import warnings
from contextlib import suppress

from PIL import ExifTags, Image, PngImagePlugin

_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_PNG_METADATA = (b"eXIf", b"tEXt", b"zTXt", b"iTXt")
_PNG_SIGNATURE_BYTES, _CHECKSUM_BYTES = 8, 4
_KEY = "pnp-orientation"


def note_orientation(image: Image.Image, data: bytes) -> None:
    """Read it from Exif or XMP, wherever they stand. Damaged ones say nothing, as in a browser."""
    tags = Image.Image()  # the picture's own getexif() may decode every pixel
    tags.info = dict(image.info)
    if image.format == "PNG":
        tags.info |= _png_metadata(data)
    image.info[_KEY] = 1
    with suppress(Exception), warnings.catch_warnings(action="ignore"):  # Pillow raises many kinds
        if (tag := tags.getexif().get(ExifTags.Base.Orientation)) in _TURNS:
            image.info[_KEY] = tag


def is_upright(image: Image.Image) -> bool:
    return image.info[_KEY] not in _TURNS


def upright_size(image: Image.Image) -> tuple[int, int]:
    return (image.height, image.width) if image.info[_KEY] in _SIDEWAYS else image.size


def upright(image: Image.Image, source: Image.Image) -> Image.Image:
    """`image`, turned as the file that it was made from asks."""
    return image if is_upright(source) else image.transpose(_TURNS[source.info[_KEY]])


def _png_metadata(data: bytes) -> dict[str | tuple[int, int], object]:
    """Opening a PNG reads only what comes before its pixels, and ImageMagick writes after them."""
    file = io.BytesIO(data)
    file.seek(_PNG_SIGNATURE_BYTES)
    chunks = PngImagePlugin.PngStream(file)
    with suppress(Exception):  # at the file's end, or at damage that decoding will report
        while True:
            kind, start, length = chunks.read()
            if kind in _PNG_METADATA:
                chunks.call(kind, start, length)
            file.seek(start + length + _CHECKSUM_BYTES)
    return chunks.im_info
