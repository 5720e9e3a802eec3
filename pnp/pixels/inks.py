"""Screen colours as the four inks of a press, and those inks as they will look."""

from __future__ import annotations

import io
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

from pnp import limits, resources
from pnp.diagnostics import Problem

_HINT = "Ask the printer for the CMYK output profile (.icc) of the press and paper."
# Colours that the press can print are kept, and the darkest is the darkest that it has.
_INTENT = ImageCms.Intent.RELATIVE_COLORIMETRIC
_FLAGS = ImageCms.Flags.BLACKPOINTCOMPENSATION
# How far apart a colour's parts may be, out of 255, for it to count as black or as grey.
_NEAR_BLACK, _BLACK_TINT, _GREY_TINT = 64, 24, 3


@dataclass(frozen=True)
class Profile:
    """An ICC profile of a press."""

    data: bytes = field(repr=False)
    name: str
    condition: str = "Custom"  # the printing condition, as PDF/X identifies it
    ink_limit: int | None = None  # per cent; with none, the profile's own tables decide

    @property
    def version(self) -> int:
        return self.data[8]


@cache
def bundled_profile() -> Profile:
    profile = read_profile(resources.PROFILES / "swop-240.icc")
    return Profile(profile.data, profile.name, "CGATS TR 003", 240)


def read_profile(path: Path) -> Profile:
    """Raises Problem unless it converts to CMYK and back."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.TEXT_FILE_BYTES + 1)
    except OSError as error:
        raise Problem("unreadable-file", f"cannot read {path}: {error.strerror}", _HINT) from None
    if data[36:40] != b"acsp" or len(data) > limits.TEXT_FILE_BYTES:
        hint = "Unpack it, and name the .icc file." if data.startswith(b"PK") else _HINT
        raise Problem("bad-profile", f"{path} is not an ICC profile", hint)
    if (data[12:16], data[16:20]) != (b"prtr", b"CMYK"):
        raise Problem("bad-profile", f"{path} is not the profile of a CMYK press", _HINT)
    try:
        name = " ".join(ImageCms.getProfileDescription(_opened(data)).split())
        profile = Profile(data, name or path.stem)
        _to_inks(profile), _to_screen(profile)
    except (OSError, ImageCms.PyCMSError):
        message = f"{path} is damaged, or cannot convert to CMYK and back"
        raise Problem("bad-profile", message, _HINT) from None
    return profile


def separated(image: Image.Image, profile: Profile, fine: Image.Image | None = None) -> Image.Image:
    """An sRGB image in CMYK. Where the mask `fine` is set, black and grey are black ink alone."""
    inks = _to_inks(profile).apply(image)
    if fine and (box := fine.getbbox()):
        part = image.crop(box)
        none = Image.new("L", part.size)
        black = Image.merge("CMYK", (none, none, none, part.convert("L").point(_blacks(profile))))
        inks.paste(black, box, ImageChops.darker(fine.crop(box), _neutral(part)))
    return inks


def within(inks: Image.Image, limit: int | None) -> tuple[Image.Image, float]:
    """With the three colours thinned where all four pass the limit; and the most ink then found.

    Both figures are per cent.
    """
    total = _total(inks)
    most = _highest(total)
    if limit and most > (allowed := limit * 255 // 100):
        over = ImageMath.lambda_eval(lambda v: v["total"] > allowed, total=total)
        box = over.getbbox()
        *colors, black = inks.crop(box).split()
        asked = ImageMath.lambda_eval(
            lambda v: v["max"](v["total"] - v["black"], 1), total=total.crop(box), black=black
        )
        given = ImageMath.lambda_eval(
            lambda v: v["min"](allowed - v["black"], v["asked"]), asked=asked, black=black
        )

        def thinned(v: dict[str, Any]) -> Any:
            return v["convert"](v["ink"] * v["given"] / v["asked"], "L")

        colors = [ImageMath.lambda_eval(thinned, ink=c, given=given, asked=asked) for c in colors]
        inks = inks.copy()
        inks.paste(Image.merge("CMYK", (*colors, black)), box)
        most = _highest(_total(inks))
    return inks, most * 100 / 255


def on_screen(inks: Image.Image, profile: Profile) -> Image.Image:
    return _to_screen(profile).apply(inks)


def as_printed(image: Image.Image, profile: Profile) -> Image.Image:
    """An sRGB image in the colours that the press can give it. It keeps its transparency."""
    printed = on_screen(separated(image.convert("RGB"), profile), profile)
    if image.mode == "RGBA":
        printed.putalpha(image.getchannel("A"))
    return printed


def brightest(image: Image.Image) -> Image.Image:
    """Of each pixel, the highest of its red, green and blue."""
    red, green, blue = image.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _neutral(image: Image.Image) -> Image.Image:
    """A mask of what is grey, or so dark that a slight tint is meant as black."""
    red, green, blue = image.split()
    high = brightest(image)
    tint = ImageChops.subtract(high, ImageChops.darker(ImageChops.darker(red, green), blue))
    allowed = high.point(lambda level: _BLACK_TINT if level <= _NEAR_BLACK else _GREY_TINT)
    return ImageChops.subtract(tint, allowed).point(lambda excess: 0 if excess else 255)


def _total(inks: Image.Image) -> Image.Image:
    c, m, y, k = inks.split()
    total: Image.Image = ImageMath.lambda_eval(
        lambda v: v["c"] + v["m"] + v["y"] + v["k"], c=c, m=m, y=y, k=k
    )
    return total


def _highest(band: Image.Image) -> int:
    high = band.getextrema()[1]
    assert isinstance(high, int)
    return high


@lru_cache(maxsize=2)
def _blacks(profile: Profile) -> list[int]:
    """For each level of grey, the black ink that looks like it, or else all that there is."""
    ramp = Image.frombytes("CMYK", (256, 1), bytes(n for k in range(256) for n in (0, 0, 0, k)))
    looks = on_screen(ramp, profile).convert("L").tobytes()
    return [next((k for k in range(256) if looks[k] <= grey), 255) for grey in range(256)]


@lru_cache(maxsize=2)
def _to_inks(profile: Profile) -> ImageCms.ImageCmsTransform:
    screen, press = ImageCms.createProfile("sRGB"), _opened(profile.data)
    return ImageCms.buildTransform(screen, press, "RGB", "CMYK", _INTENT, _FLAGS)


@lru_cache(maxsize=2)
def _to_screen(profile: Profile) -> ImageCms.ImageCmsTransform:
    screen, press = ImageCms.createProfile("sRGB"), _opened(profile.data)
    return ImageCms.buildTransform(press, screen, "CMYK", "RGB", _INTENT, _FLAGS)


def _opened(data: bytes) -> ImageCms.ImageCmsProfile:
    return ImageCms.ImageCmsProfile(io.BytesIO(data))
