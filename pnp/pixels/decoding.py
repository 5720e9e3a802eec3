"""PNG, JPEG, WebP and GIF files as pixels: upright, and in sRGB."""

from __future__ import annotations

import io
import itertools
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import cast

from PIL import Image, ImageCms, ImageFile

from pnp import limits
from pnp.diagnostics import Problem
from pnp.pixels.orientation import note_orientation, upright
from pnp.pixels.pillow import strict_decoding
from pnp.storage.memory import PictureTooLarge

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
# Pixels. Fewer do not repay loading NumPy, and more should not be in memory twice.
_QUICKER_IN_SPNG = range(500_000, 16_000_000)
_SAME_COLOR = 2  # levels out of 255


@contextmanager
def opened(data: bytes, name: str) -> Iterator[Image.Image]:
    """The image, not yet decoded. Damage that is met inside the block raises Problem."""
    try:
        with strict_decoding(), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.IMAGE_PIXELS:
                size = f'"{name}" is {image.width} x {image.height}'
                limit = f"the limit is {limits.IMAGE_PIXELS // 10**6} million pixels"
                raise Problem("limit-exceeded", f"{size}; {limit}")
            note_orientation(image, data)
            yield image
    except Problem:
        raise
    except MemoryError as error:
        raise PictureTooLarge(name) from error
    except Exception as error:  # Pillow's decoders raise many kinds on a damaged file
        hint = "Save it again as PNG, JPEG, WebP or SVG."
        raise Problem("bad-image", f'"{name}" is not a readable image', hint) from error


def scaled(source: Image.Image, shrink: float) -> Image.Image:
    """In RGB, or in RGBA if any of it shows through. It has no metadata."""
    size = (math.ceil(source.width / shrink), math.ceil(source.height / shrink))
    profile = profile_of(source)
    source.draft(None, size)
    image = _decoded(source)
    if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data and image.mode != "RGBA":
        image = image.convert("RGBA")
    elif image.mode not in ("RGB", "RGBA", "CMYK"):
        image = image.convert("RGB")
    if image.size != size:
        if image.mode == "RGBA":  # as `resize` would, but this lets go of the first copy
            image = image.convert("RGBa")
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
        image = image.convert("RGBA") if image.mode == "RGBa" else image
    image = _in_srgb(upright(image, source), profile)
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    image.info.clear()
    return image


def _decoded(source: Image.Image) -> Image.Image:
    """libspng decodes a large PNG in half of Pillow's time. Pillow takes any that it refuses."""
    is_plain = source.mode in ("RGB", "RGBA") and "transparency" not in source.info
    if source.format == "PNG" and is_plain and source.width * source.height in _QUICKER_IN_SPNG:
        import pyspng

        file = cast(io.BytesIO, cast(ImageFile.ImageFile, source).fp)
        with suppress(RuntimeError):
            return Image.fromarray(pyspng.load(file.getvalue(), source.mode))
    source.load()
    return source


def profile_of(image: Image.Image) -> bytes | None:
    """Its colour profile, unless that is a grey one left on a picture in colour."""
    profile: bytes | None = image.info.get("icc_profile")
    is_grey = image.mode.startswith(("1", "L", "I"))
    return None if profile and _is_for_grey(profile) and not is_grey else profile


def _is_for_grey(profile: bytes) -> bool:
    return profile[16:20] == b"GRAY"


@lru_cache(maxsize=8)
def is_srgb(profile: bytes | None) -> bool:
    """Whether an image with this colour profile looks the same without it."""
    if not profile:
        return True
    samples = itertools.product(range(0, 256, 51), repeat=3)
    colors = bytes(
        itertools.chain(*(s for s in samples if len({*s}) == 1 or not _is_for_grey(profile)))
    )
    seen = _in_srgb(Image.frombytes("RGB", (len(colors) // 3, 1), colors), profile).tobytes()
    return all(abs(a - b) <= _SAME_COLOR for a, b in zip(colors, seen, strict=True))


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # a profile that does not suit the image is ignored
            srgb = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            if not _is_for_grey(profile):
                return ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
            grey = image.convert("L")
            seen = ImageCms.profileToProfile(grey, source, srgb, outputMode="RGB") or grey
            if mode == "RGBA":
                seen.putalpha(image.getchannel("A"))
            return seen
    return image if image.mode == mode else image.convert(mode)
