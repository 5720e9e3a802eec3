"""The JPEG files that a PDF can hold as they are."""

from __future__ import annotations

import re
from collections.abc import Iterator

from PIL import Image

from pnp.pixels.decoding import is_srgb, opened, profile_of
from pnp.pixels.orientation import is_upright

_FRAMES = {0xC0, 0xC1, 0xC2}  # baseline, extended and progressive; readers lack the other codings
_METADATA = {0xE1, 0xED}  # Exif, XMP and Photoshop's: thumbnails, and where a photo was taken
_SCAN, _END = 0xDA, b"\xff\xd9"
_TO_HEIGHT = 5  # bytes from the start of a frame's header
_TALLEST = 65_500  # that decoders take
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7]")  # in a scan, other than those that restart it


def prints_as_it_is(image: Image.Image, data: bytes) -> bool:
    """Whether every PDF reader would show it upright and in its right colours."""
    return (
        image.format == "JPEG"
        and image.mode in ("RGB", "L")
        and image.height <= _TALLEST
        and is_upright(image)
        and is_srgb(profile_of(image))
        and any(marker in _FRAMES for marker, _, _ in _segments(data))
    )


def check(data: bytes, name: str) -> None:
    """Of one that prints as it is. Raises Problem where decoding would, but far sooner.

    The decoder refuses bad tables, stray markers and an early end, and makes what it can of the
    bits between. So where one scan runs unbroken to the end marker, it need not be given them,
    nor asked for more than one row.
    """
    *headers, (marker, _, scan) = _segments(data)
    following = _MARKER.search(data, scan)
    if marker == _SCAN and following and following[0] == _END:
        height = next(start for kind, start, _ in headers if kind in _FRAMES) + _TO_HEIGHT
        data = data[:height] + (1).to_bytes(2) + data[height + 2 : scan] + _END
    with opened(data, name) as image:
        image.draft("L", (1, 1))
        image.load()


def without_metadata(data: bytes) -> bytes:
    kept, at = [], 0
    for marker, start, end in _segments(data):
        if marker in _METADATA:
            kept.append(data[at:start])
            at = end
    return b"".join([*kept, data[at:]])


def _segments(data: bytes) -> Iterator[tuple[int, int, int]]:
    """The marker, start and end of each segment before the pixels, the scan's header last."""
    at, marker = 2, 0
    while marker != _SCAN and at + 4 <= len(data) and data[at] == 0xFF != data[at + 1]:
        marker, end = data[at + 1], at + 2 + int.from_bytes(data[at + 2 : at + 4])
        yield marker, at, end
        at = end
