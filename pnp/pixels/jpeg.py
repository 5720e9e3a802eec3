"""The JPEG files that a PDF can hold as they are."""

from __future__ import annotations

from collections.abc import Iterator

from PIL import Image

from pnp.pixels.decoding import is_srgb, orientation

_FRAMES = {0xC0, 0xC1, 0xC2}  # baseline, extended and progressive; readers lack the other codings
_METADATA = {0xE1, 0xED}  # Exif, XMP and Photoshop's: thumbnails, and where a photo was taken
_SCAN = 0xDA


def prints_as_it_is(image: Image.Image, data: bytes) -> bool:
    """Whether every PDF reader would show it upright and in its right colours."""
    return (
        image.format == "JPEG"
        and image.mode in ("RGB", "L")
        and orientation(image) == 1
        and is_srgb(image.info.get("icc_profile"))
        and any(marker in _FRAMES for marker, _, _ in _segments(data))
    )


def read_through(image: Image.Image) -> None:
    """Meet any damage that decoding it would, in a fraction of the time."""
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
    """The marker, start and end of each segment before the pixels."""
    at = 2
    while at + 4 <= len(data) and data[at] == 0xFF and data[at + 1] not in (_SCAN, 0xFF):
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        yield data[at + 1], at, end
        at = end
