"""PNG, JPEG and WebP files: upright, in RGB, and no larger than the print needs."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.request import DataHandler, Request

from PIL import ExifTags, Image, ImageCms, ImageOps

from pnp import limits
from pnp.diagnostics import Problem
from pnp.geometry.plane import MM_PER_INCH
from pnp.pixels.pillow import strict_decoding
from pnp.storage.cache import Cache
from pnp.storage.files import digest

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_JPEG = ("JPEG", "MPO")
_TURNED = (5, 6, 7, 8)  # the orientation tags that swap width and height

_recent: dict[str, bytes] = {}  # saves scaling again for each batch when there is no cache


class Raster:
    def __init__(self, data: bytes, name: str) -> None:
        self.name = name
        self.digest = digest(data)
        self._data = data
        with self._opened() as image:
            width, height = image.size
            if width * height > limits.IMAGE_PIXELS:
                limit = f"the limit is {limits.IMAGE_PIXELS // 10**6} million pixels"
                raise Problem("limit-exceeded", f'"{name}" is {width} x {height}; {limit}')
            # Not image.getexif(): for a PNG that decodes every pixel.
            tags = Image.Exif()
            tags.load(image.info.get("exif", b""))
            self._orientation = tags.get(ExifTags.Base.Orientation, 1)
        self.width, self.height = (
            (height, width) if self._orientation in _TURNED else (width, height)
        )

    def dpi(self, width: float, height: float) -> float:
        """The resolution when placed at this size in mm, in its coarser direction."""
        return MM_PER_INCH * min(self.width / width, self.height / height)

    def prepared(self, width: float, height: float, dpi: int, cache: Cache) -> bytes:
        """A PNG or JPEG for this placed size. Near sizes share one, so it is embedded once."""
        halvings = max(0, math.floor(2 * math.log2(self.dpi(width, height) / dpi))) / 2
        key = f"image {self.digest} {halvings}"
        if key not in _recent:
            if (data := cache.get(key)) is None:
                data = self._converted(2**halvings)
                cache.put({key: data})
            while _recent and sum(map(len, _recent.values())) > 32 * limits.MB:
                del _recent[next(iter(_recent))]
            _recent[key] = data
        return _recent[key]

    def _converted(self, shrink: float) -> bytes:
        with self._opened() as source:
            size = (math.ceil(source.width / shrink), math.ceil(source.height / shrink))
            profile = source.info.get("icc_profile")
            is_jpeg = source.format in _JPEG
            source.draft(None, size)
            source.load()
            untouched = shrink == 1 and self._orientation == 1 and not profile
            if source.format == "JPEG" and untouched and source.mode in ("RGB", "L"):
                return self._data
            image: Image.Image = source
            if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
                image = image.convert("I").point(lambda level: level / 257).convert("L")
            if image.has_transparency_data and image.mode != "RGBA":
                image = image.convert("RGBA")
            elif image.mode not in ("RGB", "RGBA", "CMYK"):
                image = image.convert("RGB")
            if image.size != size:
                image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
            image = _in_srgb(ImageOps.exif_transpose(image), profile)
            if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
                image = image.convert("RGB")
            photo = is_jpeg or (shrink > 1 and image.getcolors(4096) is None)
            image.info.clear()
            out = io.BytesIO()
            if photo and image.mode == "RGB":
                image.save(out, "JPEG", quality=92, subsampling=0)
            else:
                image.save(out, "PNG", compress_level=4)
            return out.getvalue()

    @contextmanager
    def _opened(self) -> Iterator[Image.Image]:
        try:
            with strict_decoding(), Image.open(io.BytesIO(self._data), formats=_FORMATS) as image:
                yield image
        except Problem:
            raise
        except Exception as error:  # Pillow's decoders raise many kinds on a damaged file
            hint = "Save it again as PNG, JPEG, WebP or SVG."
            raise Problem("bad-image", f'"{self.name}" is not a readable image', hint) from error


def data_url_bytes(url: str) -> bytes:
    try:
        with DataHandler().data_open(Request(url)) as response:
            return bytes(response.read())
    except ValueError as error:
        raise Problem("bad-image", f"a data: address is damaged: {error}") from error


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError):  # a profile that does not suit the image is ignored
            srgb = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            return ImageCms.profileToProfile(image, source, srgb, outputMode=mode) or image
    return image.convert(mode)
