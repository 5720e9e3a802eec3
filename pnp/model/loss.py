"""What a finished face fails to show."""

from __future__ import annotations

from typing import Literal, NamedTuple

from pnp.geometry.plane import Polygon
from pnp.model.origin import NOWHERE, Origin

Kind = Literal["text", "icon", "image", "QR code", "shape"]
# "cut" is beyond the trim, "absent" is not on the page at all, "unseen" cannot be made out against
# its ground, "faint" is hard to read on it, and "speck" is a drawing that is mostly empty page.
Cause = Literal["covered", "clipped", "cut", "absent", "unseen", "faint", "speck"]

PICTURE_KEY = "PnpPlaced"
END_PICTURE = "EMC"
# The strokes and shadows of text are marked with this key: they hide nothing.
EDGE_KEY = "PnpEdge"
# So are a shape's grain, bevel and shadow, with a number that is alike for equal ones.
FINISH_KEY = "PnpFinish"


def begin_picture(number: int) -> str:
    """The PDF operator that says: from here to END_PICTURE is this one of the face's pictures."""
    return f"/Picture <</{PICTURE_KEY} {number}>> BDC"


class Cover(NamedTuple):
    kind: Kind
    name: str  # a picture's name or a shape's colour, where that is known
    region: Polygon
    origin: Origin = NOWHERE


class Contrast(NamedTuple):
    ratio: float
    ink: tuple[int, int, int, int]  # levels of red, green, blue and opacity
    ground: tuple[int, ...]


class Loss(NamedTuple):
    """Some glyphs of one piece of text, or one picture or shape."""

    kind: Kind
    subject: str  # the piece of text, or the picture's name
    part: str  # of the text: from the first glyph that is harmed to the last
    share: float  # of the ink, for the glyph that loses most
    cause: Cause
    region: Polygon
    origin: Origin
    cover: Cover | None = None
    block: int | None = None  # the number of its TextBlock; text in a drawing has none
    size: float = 0  # pt
    opacity: float = 1
    contrast: Contrast | None = None  # of words that are unseen or faint
