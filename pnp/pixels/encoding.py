"""An image file as it is printed: the file itself where that will do, or else a smaller one."""

from __future__ import annotations

import io
from typing import NamedTuple

from PIL import Image

from pnp.pixels import jpeg
from pnp.pixels.decoding import opened, scaled

_SCALED_BYTES = 0.5  # a pixel, about, in a JPEG that we write
_WORTH_TRYING, _WORTH_KEEPING = 2, 1.25  # times smaller that a scaled JPEG should be, and then is
_FAR_TOO_LARGE = 2.5  # times as wide as needed: even a smooth picture then shrinks
_FLAT_COLORS = 4096  # a picture with no more is a drawing, which JPEG would smear


class Encoded(NamedTuple):
    color: bytes  # a JPEG or PNG file; empty where the source prints as it is
    alpha: bytes = b""  # a grey PNG file, if it has been split off


AS_IT_IS = Encoded(b"")


def encode(data: bytes, name: str, shrink: float, *, split: bool = True) -> Encoded:
    """`shrink` times narrower, if that pays. Raises Problem for a damaged file.

    A PDF holds transparency apart from colour; without `split` they stay in one PNG.
    """
    with opened(data, name) as source:
        sound = jpeg.prints_as_it_is(source, data)
        if sound and not _may_shrink(source, len(data), shrink):
            jpeg.check(data, name)
            return AS_IT_IS
        image = scaled(source, shrink)
        photo = source.format in ("JPEG", "MPO") or (
            shrink > 1 and image.getcolors(_FLAT_COLORS) is None
        )
        if image.mode == "RGBA":
            if not split:
                return Encoded(_saved(image))
            return Encoded(_saved(image.convert("RGB"), photo), _saved(image.getchannel("A")))
        color = _saved(image, photo)
        return AS_IT_IS if sound and len(color) * _WORTH_KEEPING > len(data) else Encoded(color)


def _may_shrink(image: Image.Image, size: int, shrink: float) -> bool:
    expected = image.width * image.height / shrink**2 * _SCALED_BYTES
    return shrink > _FAR_TOO_LARGE or (shrink > 1 and size > expected * _WORTH_TRYING)


def _saved(image: Image.Image, photo: bool = False) -> bytes:
    out = io.BytesIO()
    if photo:
        image.save(out, "JPEG", quality=92, subsampling=0)
    else:
        image.save(out, "PNG", compress_level=4)
    return out.getvalue()
