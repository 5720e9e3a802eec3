"""Where a picture's subject lies, and whether it is cut out of its ground."""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

SIDE = 64  # pixels to which a picture is shrunk before it is looked at
_RIM = 3  # of those, along its edge, which are taken to be background
_GROUND_COLORS = 24
_ALIKE, _UNLIKE = 20, 50  # levels from the nearest colour of the background
_STRAY = 0.01  # of the subject, which may lie beyond its box on each side
_LEAST_SUBJECT = 0.004  # of the picture
_LEAST_CLEAR = 0.15  # a picture with less has only rounded corners or a soft edge
_PALE, _DARK = 200, 70  # the levels beyond which ink is lost on a pale ground, and on a dark one


class Subject(NamedTuple):
    """Its edges, in shares of the picture."""

    left: float
    top: float
    right: float
    bottom: float
    is_cut_out: bool = False  # its ground is clear
    is_pale: bool = False  # it is cut out, and shows better on a dark ground


_UNKNOWN = Subject(0.5, 0.35, 0.5, 0.35)  # where a painter would put a face


def subject_of(image: Image.Image) -> Subject:
    """Of an RGB or RGBA image: what is opaque, or else what differs from the picture's rim.

    The rim is its sides and top corners: a figure often touches the foot, and its head the top.
    """
    small = image.resize((SIDE, SIDE), Image.Resampling.BOX)
    if small.mode == "RGBA":
        alpha = small.getchannel("A")
        clear = 1 - sum(alpha.tobytes()) / (255 * SIDE**2)
        if clear >= _LEAST_CLEAR and (box := alpha.point(lambda level: level > 4).getbbox()):
            left, top, right, bottom = (edge / SIDE for edge in box)
            return Subject(left, top, right, bottom, True, _is_pale(small))
    mask = _unlike_the_rim(small.convert("RGB"))
    if sum(mask.tobytes()) < _LEAST_SUBJECT * 255 * SIDE**2:
        return _UNKNOWN
    left, right = _extent(mask.resize((SIDE, 1), Image.Resampling.BOX).tobytes())
    top, bottom = _extent(mask.resize((1, SIDE), Image.Resampling.BOX).tobytes())
    return Subject(left, top, right, bottom)


def _is_pale(image: Image.Image) -> bool:
    """Judged by its outline, which alone meets the ground: a white figure may be drawn in black."""
    alpha = image.getchannel("A")
    outline = ImageChops.subtract(alpha, alpha.filter(ImageFilter.MinFilter(3)))
    weights = outline if outline.getbbox() else alpha
    pixels = list(zip(image.convert("L").tobytes(), weights.tobytes(), strict=True))
    pale = sum(weight for level, weight in pixels if level > _PALE)
    return pale > sum(weight for level, weight in pixels if level < _DARK)


def _unlike_the_rim(image: Image.Image) -> Image.Image:
    rim = Image.new("RGB", (SIDE, 3 * _RIM))
    corner = SIDE // 4
    for half, left in enumerate((0, SIDE - corner)):
        top = image.crop((left, 0, left + corner, _RIM)).resize((SIDE // 2, _RIM))
        rim.paste(top, (half * SIDE // 2, 0))
    for row, left in enumerate((0, SIDE - _RIM), 1):
        side = image.crop((left, 0, left + _RIM, SIDE)).transpose(Image.Transpose.TRANSPOSE)
        rim.paste(side, (0, row * _RIM))
    ground = image.quantize(palette=rim.quantize(_GROUND_COLORS), dither=Image.Dither.NONE)
    red, green, blue = ImageChops.difference(image, ground.convert("RGB")).split()
    distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    mask = distance.point(lambda level: 255 * (level - _ALIKE) // (_UNLIKE - _ALIKE))
    return mask.filter(ImageFilter.MedianFilter(3))


def _extent(amounts: bytes) -> tuple[float, float]:
    """The shares of a row between which nearly all its amount lies."""
    sums = list(accumulate(amounts))
    before = sum(part <= _STRAY * sums[-1] for part in sums)
    within = sum(part < (1 - _STRAY) * sums[-1] for part in sums) + 1
    return before / SIDE, within / SIDE
