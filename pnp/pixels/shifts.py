"""Which of a picture's colours a press cannot match, and by how much."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, cast

from PIL import Image, ImageCms

from pnp.pixels.inks import Profile, on_screen, separated

Rgb = tuple[int, int, int]

NOTICED = 8  # the difference from which a shift is pointed out
_SAMPLE = 96  # pixels along a picture's longer side
_LEAST_SHARE = 0.01  # of a picture, that a colour must cover
_GRAIN = 0b11100000  # colours that agree in these bits count as one
_SAME = 12  # the difference within which two colours are listed as one


class Shift(NamedTuple):
    screen: Rgb
    printed: Rgb
    inks: tuple[int, ...]  # per cent of cyan, magenta, yellow and black
    difference: float  # CIE 1976; about 2 can just be seen, side by side


def shifts(image: Image.Image, profile: Profile) -> list[Shift]:
    """Of the colours that cover some of the picture, those that change visibly, the worst first."""
    scale = min(_SAMPLE / max(image.size), 1)
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    sample = image.convert("RGB").resize(size, Image.Resampling.NEAREST)
    families: dict[tuple[int, ...], list[tuple[int, Rgb]]] = {}
    for count, color in cast(list[tuple[int, Rgb]], sample.getcolors(_SAMPLE**2)):
        families.setdefault(tuple(part & _GRAIN for part in color), []).append((count, color))
    least = _LEAST_SHARE * math.prod(size)
    chief = [max(one)[1] for one in families.values() if sum(count for count, _ in one) >= least]
    return distinct(_shift(color, profile) for color in chief)


def distinct(found: Iterable[Shift]) -> list[Shift]:
    """Those that are noticed, the worst first, less any that is much like a worse one."""
    kept: list[Shift] = []
    for shift in sorted(set(found), key=lambda one: (-one.difference, one)):
        if shift.difference >= NOTICED and not any(is_like(shift, other) for other in kept):
            kept.append(shift)
    return kept


def is_like(first: Shift, second: Shift) -> bool:
    return math.dist(_lab(first.screen), _lab(second.screen)) < _SAME


def code(color: Rgb) -> str:
    return "#" + bytes(color).hex()


@lru_cache(maxsize=4096)
def _shift(color: Rgb, profile: Profile) -> Shift:
    inks = separated(Image.new("RGB", (1, 1), color), profile)
    printed = cast(Rgb, tuple(on_screen(inks, profile).tobytes()))
    percent = tuple(round(ink * 100 / 255) for ink in inks.tobytes())
    return Shift(color, printed, percent, math.dist(_lab(color), _lab(printed)))


@lru_cache(maxsize=4096)
def _lab(color: Rgb) -> tuple[float, ...]:
    light, *hues = _to_lab().apply(Image.new("RGB", (1, 1), color)).tobytes()
    return light * 100 / 255, *(hue - 256 * (hue > 127) for hue in hues)


@cache
def _to_lab() -> ImageCms.ImageCmsTransform:
    screen, lab = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    return ImageCms.buildTransform(screen, lab, "RGB", "LAB")
