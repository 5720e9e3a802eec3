"""Where a picture's subject lies, and whether it is cut out of its ground."""

from __future__ import annotations

from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

SIDE = 64  # pixels to which a picture is shrunk before it is looked at
_RIM = 3  # of those, along each side, which are taken to be background
_DETAILED, _FAINT = 0.4, 3  # the share of a picture that may count as detail; the least edge
_ALIKE, _UNLIKE = 20, 50  # levels from the colour of the background
_STRAY_ACROSS, _STRAY_DOWN = 0.1, 0.02  # of the subject, which may lie beyond its box on each side
_LEAST_SUBJECT = 0.002  # of the picture
_LEAST_CLEAR = 0.15  # a picture with less has only rounded corners or a soft edge
_LEAST_SOLID = 0.08  # of the picture
_PALE, _DARK = 200, 70  # the levels beyond which ink is lost on a pale ground, and on a dark one


class Subject(NamedTuple):
    """Its edges, in shares of the picture."""

    left: float
    top: float
    right: float
    bottom: float
    is_cut_out: bool = False  # its ground is clear
    is_pale: bool = False  # it is cut out, and shows better on a dark ground
    is_painted: bool = False  # it is cut out, and has the many shades that line art lacks


_UNKNOWN = Subject(0.5, 0.35, 0.5, 0.35)  # where a painter would put a face


def subject_of(image: Image.Image) -> Subject:
    """Of an RGB or RGBA image: what is opaque, or else the detail that stands out from it."""
    small = image.resize((SIDE, SIDE), Image.Resampling.BOX)
    if small.mode == "RGBA":
        alpha = small.getchannel("A")
        clear = 1 - sum(alpha.tobytes()) / (255 * SIDE**2)
        if clear >= _LEAST_CLEAR and (box := alpha.point(lambda level: level > 4).getbbox()):
            left, top, right, bottom = (edge / SIDE for edge in box)
            return Subject(left, top, right, bottom, True, _is_pale(small), _is_painted(small))
    small = small.convert("RGB")
    mask = ImageChops.multiply(_striking(small), _unlike_the_sides(small))
    if sum(mask.tobytes()) < _LEAST_SUBJECT * 255 * SIDE**2:
        return _UNKNOWN
    left, right = _extent(mask.resize((SIDE, 1), Image.Resampling.BOX).tobytes(), _STRAY_ACROSS)
    top, bottom = _extent(mask.resize((1, SIDE), Image.Resampling.BOX).tobytes(), _STRAY_DOWN)
    return Subject(left, top, right, bottom)


def _is_pale(image: Image.Image) -> bool:
    """Judged by its outline, which alone meets the ground: a white figure may be drawn in black."""
    alpha = image.getchannel("A")
    outline = ImageChops.subtract(alpha, alpha.filter(ImageFilter.MinFilter(3)))
    weights = outline if outline.getbbox() else alpha
    pixels = list(zip(image.convert("L").tobytes(), weights.tobytes(), strict=True))
    pale = sum(weight for level, weight in pixels if level > _PALE)
    return pale > sum(weight for level, weight in pixels if level < _DARK)


def _is_painted(image: Image.Image) -> bool:
    solid = image.getchannel("A").point(lambda level: 255 * (level > 240))
    counts = image.convert("L").point(lambda level: level // 16).histogram(solid)
    return sum(counts) > _LEAST_SOLID * SIDE**2 and sum(n > sum(counts) / 40 for n in counts) > 4


def _striking(image: Image.Image) -> Image.Image:
    """A mask of the strongest edges: sky, mist and blur have none."""
    blurred = image.filter(ImageFilter.BoxBlur(1))
    edges = _greatest(ImageChops.difference(image, blurred)).filter(ImageFilter.BoxBlur(1))
    levels = sorted(edges.tobytes())
    least = max(levels[round(len(levels) * (1 - _DETAILED))], _FAINT)
    return edges.point(lambda level: 255 * (level - least) // least)


def _unlike_the_sides(image: Image.Image) -> Image.Image:
    """A mask of what differs from both ends of its row, as a horizon or a wall does not."""
    ends = (image.crop((x, 0, x + _RIM, SIDE)).reduce((_RIM, 1)) for x in (0, SIDE - _RIM))
    distances = (_greatest(ImageChops.difference(image, end.resize(image.size))) for end in ends)
    distance = ImageChops.darker(*distances)
    return distance.point(lambda level: 255 * (level - _ALIKE) // (_UNLIKE - _ALIKE))


def _greatest(image: Image.Image) -> Image.Image:
    red, green, blue = image.split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue)


def _extent(amounts: bytes, stray: float) -> tuple[float, float]:
    """The shares of a row between which nearly all its amount lies."""
    sums = list(accumulate(amounts))
    before = sum(part <= stray * sums[-1] for part in sums)
    within = sum(part < (1 - stray) * sums[-1] for part in sums) + 1
    return before / SIDE, within / SIDE
