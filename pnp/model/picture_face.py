"""Pictures that are whole faces: which one a card has, and how it lies on the card."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.geometry.plane import MM_PER_INCH
from pnp.storage.endings import PRINTABLE

IMAGE = "image"  # as a deck's `front` or `back`: each card names its own picture

_BACK = re.compile(
    r"(?i)(?:card[_ ]?)?back(?:[_ ]?(?:image|file|picture|art|side))?|verso|rückseite"
)
# Each usual bleed in mm, with the share by which a picture's proportions may stray from it.
_USUAL = {0.0: 0.01, 3.175: 0.006, 3.0: 0.006, 2.0: 0.003}
_OTHER_STRAY, _STATED_STRAY = 0.003, 0.01  # for a deck's own bleed; for one that it states
_DPIS = (300, 600, 1200)


class PictureFit(NamedTuple):
    """How a picture lies on a face."""

    bleed: float  # mm of the picture that are beyond the trim, on each side
    turned: bool = False  # by a quarter: a front clockwise, and a back the other way


class PictureFace(NamedTuple):
    """What an engine found of a picture that is a whole face."""

    name: str
    width: float  # in pixels; a drawing has only its proportions, and a height of 1
    height: float
    fit: PictureFit | None  # None if it has not the face's shape


def is_picture(name: object) -> bool:
    return isinstance(name, str) and name.strip().lower().endswith(PRINTABLE)


def picture_field(fields: Mapping[str, Any], side: str) -> str | None:
    """The field that names a card's own picture for this side."""
    backs = [key for key in fields if _BACK.fullmatch(key)]
    if side == "back":
        return next(iter(backs), None)
    pictures = (key for key, value in fields.items() if key not in backs and is_picture(value))
    return IMAGE if IMAGE in fields else next(pictures, None)


def fit_of(
    pixels: tuple[float, float], trim: tuple[float, float], bleeds: list[float]
) -> PictureFit | None:
    """The likeliest of these bleeds, upright or else turned. None if the proportions suit none.

    Where they suit several, as on a square, its size at a usual resolution decides, or else the
    first in the list is taken.
    """
    for turned, (width, height) in enumerate((pixels, pixels[::-1])):
        ranks = {}
        for bleed in bleeds:
            across, down = (length + 2 * bleed for length in trim)
            stray = abs(math.log(width / height * down / across))
            allowed = _USUAL.get(bleed, _OTHER_STRAY) if len(bleeds) > 1 else _STATED_STRAY
            if stray <= allowed:
                exact = any(abs(across / MM_PER_INCH * dpi - width) < 1 for dpi in _DPIS)
                ranks[bleed] = (not exact, bleed != bleeds[0], round(stray, 4))
        if ranks:
            return PictureFit(min(ranks, key=ranks.__getitem__), bool(turned))
    return None


def likely_bleeds(stated: float | None, own: float) -> list[float]:
    """Those that a picture may have on a deck with this `image_bleed` and this `bleed`."""
    return [*dict.fromkeys((*_USUAL, own))] if stated is None else [stated]
