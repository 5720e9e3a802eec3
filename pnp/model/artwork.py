"""A rendered face and what was measured on it. Engines measure; the checks judge."""

from __future__ import annotations

import pickle
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pnp.diagnostics import Diagnostic
from pnp.geometry.plane import Polygon

MIN_DPI = 200  # an image that prints coarser than this is reported


class TextRun(NamedTuple):
    """Part of one line in one style, or an inline icon (whose text is empty)."""

    text: str
    quad: Polygon  # round the ink, in mm from the trim's top left; turned with the text
    size: float  # pt, as printed
    color: tuple[float, float, float, float]
    outlined: bool = False  # it has a stroke of its own, so it does not rely on its background


class TextBlock(NamedTuple):
    """The text of one box."""

    text: str
    runs: tuple[TextRun, ...]
    frame: Polygon  # the room that it was given
    overflows: bool
    size: float  # pt, after fitting
    full_size: float  # pt, as the template asked


@dataclass(frozen=True, slots=True)
class Blocks:
    """A face's text blocks, packed: as objects they would be a third of a large build's memory.

    Each iteration unpacks new objects.
    """

    _packed: bytes = b""

    @classmethod
    def of(cls, blocks: Sequence[TextBlock]) -> Blocks:
        return cls(pickle.dumps(blocks) if blocks else b"")

    def __bool__(self) -> bool:
        return bool(self._packed)

    def __iter__(self) -> Iterator[TextBlock]:
        return iter(pickle.loads(self._packed) if self else ())


class PlacedImage(NamedTuple):
    name: str
    dpi: float  # of the user's file, at the size placed


class Measurements(NamedTuple):
    blocks: Blocks = Blocks()
    images: tuple[PlacedImage, ...] = ()
    # Missing glyphs, files and fonts, ignored CSS. They know nothing of the card; one without
    # a span is placed by the checks, at the field that holds its quoted subject or the template.
    findings: tuple[Diagnostic, ...] = ()
    uses_bundled_icons: bool = False


@dataclass(frozen=True, eq=False, slots=True)
class Artwork:
    """One vector page. The trim starts `bleed` in from the page's top left corner."""

    pdf: bytes  # the whole batch, shared by its pages
    page: int
    width: float  # of the trim
    height: float
    bleed: float = 0
    look: str = ""  # a digest of what is drawn: equal looks print alike
    measurements: Measurements = Measurements()  # noqa: RUF009 - immutable
