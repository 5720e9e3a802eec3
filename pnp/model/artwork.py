"""A rendered face and what was measured on it. Engines measure; the checks judge."""

from __future__ import annotations

import pickle
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pnp.diagnostics import Diagnostic, KeyPath
from pnp.geometry.plane import Point, Polygon, Rect, Transform
from pnp.model.loss import Loss
from pnp.model.origin import NOWHERE, Origin, Origins, Passage, chief, passages_of
from pnp.model.picture_face import PictureFace
from pnp.text.markup import ICON


class TextRun(NamedTuple):
    """Part of one line in one style, or an inline icon (whose text is empty)."""

    text: str
    quad: Polygon  # round the ink, in mm from the trim's top left; turned with the text
    size: float  # pt, as printed
    color: tuple[float, float, float, float]
    outlined: bool = False  # it has a stroke of its own, so it does not rely on its background
    origins: Origins = ()
    decoration: bool = False  # the template says that it need not be whole, or be read

    @property
    def passages(self) -> list[Passage]:
        return passages_of(self.text or ICON, self.origins)

    @property
    def origin(self) -> Origin:
        return chief(self.passages)


class TextBlock(NamedTuple):
    """The text of one box."""

    text: str
    runs: tuple[TextRun, ...]
    frame: Polygon  # the room that it was given
    overflows: bool
    size: float  # pt, after fitting
    full_size: float  # pt, as the template asked

    @property
    def origin(self) -> Origin:
        return chief(passage for run in self.runs for passage in run.passages)


class PlacedPicture(NamedTuple):
    """An icon or an image, in a line of text or on its own. One that is missing is listed too."""

    kind: Literal["icon", "image", "QR code"]
    name: str  # as it was asked for
    quad: Polygon  # round its box, in mm from the trim's top left
    origin: Origin
    decoration: bool = False
    words: tuple[Passage, ...] = ()  # of an SVG that is written in the template
    curved: tuple[Passage, ...] = ()  # those of its words that follow a path
    manner: int = 0  # differs where one file is drawn in different ways, as in another tint


class PlacedImage(NamedTuple):
    """The resolution of a picture that is made of pixels."""

    name: str
    dpi: float  # of the user's file, at the size placed
    origin: Origin = NOWHERE


Item = TypeVar("Item")


@dataclass(frozen=True, slots=True)
class Packed(Generic[Item]):
    """A list in few bytes: as objects, measurements would be a third of a large build's memory."""

    data: bytes = b""

    @staticmethod
    def of(items: Sequence[Item]) -> Packed[Item]:
        return Packed(pickle.dumps(items) if items else b"")

    def __bool__(self) -> bool:
        return bool(self.data)

    def __iter__(self) -> Iterator[Item]:
        return iter(_unpacked(self.data) if self.data else ())


@lru_cache(maxsize=8)  # one check after another looks at the same face
def _unpacked(data: bytes) -> Any:
    return pickle.loads(data)


class Measurements(NamedTuple):
    blocks: Packed[TextBlock] = Packed()
    pictures: Packed[PlacedPicture] = Packed()
    images: tuple[PlacedImage, ...] = ()
    # Missing glyphs, files and fonts, ignored CSS. They know their field and what drew them, but
    # not the card.
    findings: tuple[Diagnostic, ...] = ()
    uses_bundled_icons: bool = False
    decorations: Packed[Polygon] = Packed()  # round each box that is marked as decoration
    losses: tuple[Loss, ...] = ()  # what the finished page fails to show
    picture_face: PictureFace | None = None  # the picture that is the whole face
    bars: Packed[Bar] = Packed()
    # What follows is summed up from the blocks and pictures, to save unpacking those of every face.
    overflows: bool = False  # some block does
    wording: str = ""  # a digest of its words, and of its pictures' names
    # How many characters of each field are drawn. A picture stands for all of its name.
    characters: tuple[tuple[KeyPath, int], ...] = ()


@dataclass(frozen=True, eq=False, slots=True)
class Artwork:
    """One vector page. The trim starts `bleed` in from the page's top left corner."""

    pdf: bytes  # the whole batch, shared by its pages; it only links to pictures (pdf/links.py)
    page: int
    width: float  # of the trim
    height: float
    bleed: float = 0
    appearance: str = ""  # a digest of what is drawn: equal digests print alike
    measurements: Measurements = Measurements()  # noqa: RUF009 - immutable


class Bar(NamedTuple):
    """As it was meant to be drawn, in mm from the trim's top left."""

    origin: Origin
    quad: Polygon
    tips: Polygon  # the points that move with the field
    clips: tuple[Polygon, ...]
    is_marker: bool


class Gauge(NamedTuple):
    """What a template says of such a box."""

    origin: Origin
    tips: tuple[Point, ...]  # as shares of its width and height

    def placed(self, box: Rect, transform: Transform, clips: tuple[Polygon, ...]) -> Bar:
        tips = ((box.x + x * box.width, box.y + y * box.height) for x, y in self.tips)
        quad = transform.polygon(box.points)
        return Bar(self.origin, quad, transform.polygon(tips), clips, self.tips == (_MIDDLE,))


_MIDDLE = 0.5, 0.5
_AXES = {
    "width": ("left", "right", (0, 0.5), (1, 0.5)),
    "height": ("top", "bottom", (0.5, 0), (0.5, 1)),
}


def gauge_of(driven: Mapping[str, Origin], stated: Collection[str]) -> Gauge | None:
    """From the box's lengths that a field gives, and all that it states, both by CSS's names."""
    lengths = [length for length in _AXES if length in driven]
    if not lengths:
        return next((Gauge(origin, (_MIDDLE,)) for origin in driven.values()), None)
    if lengths[1:]:  # it grows all round, as a sun does
        return None
    near, far, start, end = _AXES[lengths[0]]
    if near in driven or far in driven:
        return Gauge(driven[lengths[0]], (start, end))
    return Gauge(driven[lengths[0]], (start if far in stated and near not in stated else end,))
