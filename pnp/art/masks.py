"""Small grey images: the masks of glows, mists and clouds, and the grain of materials."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING

from pnp.art.pen import Drawing, Rgb, image

if TYPE_CHECKING:
    from PIL.Image import Image

# Each is layers of noise: how many blotches across and down, and how strong.
_Layers = Sequence[tuple[int, int, float]]
TEXTURES: dict[str, _Layers] = {
    "paper": ((6, 6, 0.05), (18, 18, 0.05), (60, 50, 0.07), (300, 300, 0.2)),
    "leather": ((7, 7, 0.14), (30, 30, 0.08), (240, 240, 0.36)),
    "stone": ((6, 6, 0.55), (16, 16, 0.42), (44, 44, 0.34), (130, 130, 0.3)),
    "metal": ((3, 9, 0.2), (5, 300, 0.42)),
    "wood": ((3, 14, 0.35), (6, 70, 0.5), (24, 260, 0.35)),
    "glass": ((5, 14, 0.5), (14, 60, 0.42), (60, 150, 0.25), (260, 260, 0.16)),
    "gouache": ((8, 10, 0.12), (16, 110, 0.24), (70, 300, 0.26), (300, 300, 0.22)),
    "linen": ((20, 260, 0.32), (260, 20, 0.32)),
}
TEXTURES["parchment"] = TEXTURES["paper"]  # which also darkens towards its edges
_TEXTURE_SIDE, _CLOUD_SIDE = 320, 96


@cache
def glow() -> Drawing:
    """Strongest in the middle."""
    return _plotted(48, lambda x, y: max(1 - math.hypot(x, y), 0) ** 1.7)


@cache
def patch() -> Drawing:
    """A square with soft edges."""
    return _plotted(24, lambda x, y: _eased((1 - abs(x)) * 4.5) * _eased((1 - abs(y)) * 4.5))


@cache
def fade() -> Drawing:
    """Strongest along the side at which an area starts."""
    return _plotted(24, lambda _, y: _eased((y + 1) / 2))


@cache
def vignette() -> Drawing:
    return _plotted(32, lambda x, y: _eased((abs(x) ** 3 + abs(y) ** 3) ** 0.5 - 0.35))


@cache
def cloud(number: int) -> Drawing:
    """Drifts that thin out above and below."""
    from PIL import Image, ImageChops

    side = _CLOUD_SIDE
    drifts = _noise(side, ((4, 5, 1), (9, 12, 0.6), (22, 30, 0.35), (48, 64, 0.18)), number)
    band = Image.frombytes("L", (1, side), bytes(_band(row / (side - 1)) for row in range(side)))
    dense = drifts.point(lambda level: round(255 * _eased((level - 85) / 130)))
    return image(side, ImageChops.multiply(dense, band.resize((side, side))).tobytes())


@cache
def texture(name: str) -> Drawing:
    """Flecks of black and white, mostly clear. A blend mode would be slow to show."""
    noise = _noise(_TEXTURE_SIDE, TEXTURES[name], 1)
    mask = image(
        _TEXTURE_SIDE, noise.point(lambda at: min(abs(at - 128) * 2, 255) & 0xFC).tobytes()
    )
    return image(_TEXTURE_SIDE, noise.point(lambda at: 255 * (at > 128)).tobytes(), mask)


@cache
def stipple(color: Rgb) -> Drawing:
    """Specks of a colour, which crowd towards the side at which an area starts."""
    side, chance = _TEXTURE_SIDE, random.Random(1)
    densities = (round(255 * (1 - row / side) ** 2) for row in range(side))
    rows = (chance.randbytes(side).translate((b"\xff" * n).ljust(256, b"\0")) for n in densities)
    ink = bytes(round(255 * part) for part in color)
    return image(side, ink * side**2, image(side, b"".join(rows)))


@cache
def dry_brush() -> Drawing:
    """The streaks that a brush leaves on rough paper."""
    noise = _noise(_TEXTURE_SIDE, ((7, 12, 0.5), (12, 90, 0.6), (320, 320, 0.7)), 1)
    return image(
        _TEXTURE_SIDE, noise.point(lambda at: min(max(at - 136, 0) // 8 * 32, 255)).tobytes()
    )


def _band(at: float) -> int:
    return round(255 * math.sin(at * math.pi) ** 1.5) if 0 < at < 1 else 0


def _noise(side: int, layers: _Layers, seed: int) -> Image:
    from PIL import Image, ImageChops

    chance, total = random.Random(seed), Image.new("L", (side, side), 128)
    for across, down, strength in layers:
        layer = Image.frombytes("L", (across, down), chance.randbytes(across * down))
        levels = [round(128 + (level - 128) * strength * 0.75) for level in range(256)]
        layer = layer.resize((side, side), Image.Resampling.BICUBIC).point(levels)
        total = ImageChops.add(total, layer, offset=-128)
    return total


def _eased(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


def _plotted(side: int, strength: Callable[[float, float], float]) -> Drawing:
    """`strength` is given x and y from -1 to 1."""
    steps = [2 * step / (side - 1) - 1 for step in range(side)]
    return image(side, bytes(round(255 * strength(x, y)) for y in steps for x in steps))
