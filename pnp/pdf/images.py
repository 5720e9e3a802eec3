"""JPEG and PNG files as PDF images, with no decoding."""

from __future__ import annotations

import struct
from collections.abc import Iterator

from pnp.pixels.decoding import opened


def image_object(file: bytes, more: bytes = b"") -> list[bytes]:
    """The parts of a stream object, with `more` in its dictionary.

    The file is grey or RGB, with eight bits; a PNG is not interlaced.
    """
    with opened(file, "a scaled image") as image:
        (width, height), grey, is_png = image.size, image.mode == "L", image.format == "PNG"
    coding = b"/DCTDecode"
    if is_png:
        file = b"".join(data for kind, data in _chunks(file) if kind == b"IDAT")
        rows = b"/Predictor 15 /Columns %d /Colors %d" % (width, 1 if grey else 3)
        coding = b"/FlateDecode /DecodeParms << %s >>" % rows
    space = b"/DeviceGray" if grey else b"/DeviceRGB"
    shape = b"/Width %d /Height %d /ColorSpace %s /BitsPerComponent 8" % (width, height, space)
    entries = b"/Type /XObject /Subtype /Image %s /Filter %s %s" % (shape, coding, more)
    return stream_object(entries, file)


def stream_object(entries: bytes, data: bytes) -> list[bytes]:
    return [b"<< %s /Length %d >>\nstream\n" % (entries, len(data)), data, b"\nendstream"]


def _chunks(png: bytes) -> Iterator[tuple[bytes, memoryview]]:
    at = 8
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        yield kind, memoryview(png)[at + 8 : at + 8 + length]
        at += length + 12
