"""Drawings as PDF objects that carry all that they need, so that one serves many faces."""

from __future__ import annotations

import hashlib
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from pnp.assets.colors import parse_color

Rgb = tuple[float, float, float]
Point = tuple[float, float]
Area = tuple[float, float, float, float]  # x, y, width and height

WHITE, BLACK = (1.0, 1.0, 1.0), (0.0, 0.0, 0.0)
EVERYWHERE = "-30000 -30000 60000 60000 re"


class Drawing(NamedTuple):
    """A form or an image. Its name is a digest of it."""

    name: str
    entries: str  # of its dictionary
    packed: bytes  # its stream
    uses: tuple[Drawing, ...] = ()  # what a form draws, or an image's mask
    resources: str | None = None  # a form's other ones; None for an image
    side: int = 0  # an image's, in pixels
    is_deflated: bool = True


def rgb(color: str) -> Rgb:
    return parse_color(color)[:3]


def blend(first: Rgb, second: Rgb, amount: float) -> Rgb:
    (a, b, c), (d, e, f) = first, second
    return a + (d - a) * amount, b + (e - b) * amount, c + (f - c) * amount


def times(first: Rgb, second: Rgb) -> Rgb:
    """The colour of a surface in a coloured light."""
    return first[0] * second[0], first[1] * second[1], first[2] * second[2]


def grey(color: Rgb) -> float:
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]


def polygons(outlines: Iterable[Sequence[Sequence[float]]]) -> str:
    """As a path, in whole units. One format for a whole outline is quicker than one a point."""
    return "".join(
        f"%.0f %.0f m {'%.0f %.0f l ' * (len(points) - 1)}h\n" % tuple(chain.from_iterable(points))
        for points in outlines
        if len(points) > 1
    )


def image(side: int, levels: bytes, mask: Drawing | None = None) -> Drawing:
    """A square of grey levels, or of red, green and blue ones."""
    space = "DeviceGray" if len(levels) == side * side else "DeviceRGB"
    entries = f"/Subtype /Image /Width {side} /Height {side} /BitsPerComponent 8"
    entries += f" /ColorSpace /{space} /Interpolate true"
    return _named(
        Drawing("", entries, zlib.compress(levels, 1), (mask,) if mask else (), None, side)
    )


def holder(drawing: Drawing, content: bytes) -> Drawing:
    """A form round the drawing, whose content can be read in the file as it stands."""
    entries = "/Subtype /Form /BBox [-30000 -30000 30000 30000]"
    return _named(Drawing("", entries, content, (drawing,), "", is_deflated=False))


class Pen:
    """Collects the marks of one form. Paths are in PDF's own operators."""

    def __init__(self) -> None:
        self._marks: list[str] = []
        self._uses: dict[str, Drawing] = {}
        self._states: dict[str, str] = {}
        self._shadings: list[str] = []

    def write(self, operators: str) -> None:
        self._marks.append(operators)

    @contextmanager
    def state(
        self, alpha: float = 1, mode: str = "Normal", *, clip: str = "", move: Point | None = None
    ) -> Iterator[None]:
        """What is drawn inside has this opacity, blend mode, clip and shift."""
        self._marks.append(f"q {clip} W n" if clip else "q")
        if move:
            self._marks.append(f"1 0 0 1 {move[0]:.2f} {move[1]:.2f} cm")
        if alpha < 1 or mode != "Normal":
            self._marks.append(self._blending(alpha, mode))
        yield
        self._marks.append("Q")

    def setting(self, fill: Rgb, alpha: float) -> str:
        """The operators that choose this paint, for marks that are written many times."""
        return f"{self._blending(alpha, 'Normal')} {_ink(fill)} rg"

    def _blending(self, alpha: float, mode: str) -> str:
        name = f"{mode}{alpha * 100:.0f}"
        self._states[name] = f"<</ca {alpha:.2f} /CA {alpha:.2f} /BM /{mode}>>"
        return f"/{name} gs"

    def color(self, fill: Rgb, stroke: Rgb | None = None) -> None:
        self._marks.append(f"{_ink(fill)} rg {_ink(stroke or fill)} RG")

    def fill(self, path: str, color: Rgb) -> None:
        self._marks.append(f"{_ink(color)} rg {path} f")

    def stroke(self, path: str, color: Rgb, width: float) -> None:
        self._marks.append(f"{_ink(color)} RG {width:.2f} w 1 j 1 J {path} S")

    def fill_around(self, path: str, color: Rgb) -> None:
        """All that the path does not cover. Shifted and clipped, that is a shape's lit edge."""
        self._marks.append(f"{_ink(color)} rg {EVERYWHERE} {path} f*")

    def shade(self, colors: Sequence[Rgb], start: Point, end: Point) -> None:
        """Fill the clip with a gradient."""
        steps = " ".join(
            f"<</FunctionType 2 /Domain [0 1] /N 1 /C0 [{_ink(a)}] /C1 [{_ink(b)}]>>"
            for a, b in pairwise(colors)
        )
        count = len(colors) - 1
        bounds = " ".join(f"{step / count:.3f}" for step in range(1, count))
        self._marks.append(f"/S{len(self._shadings)} sh")
        self._shadings.append(
            "<</ShadingType 2 /ColorSpace /DeviceRGB /Extend [true true]"
            f" /Coords [{start[0]:.0f} {start[1]:.0f} {end[0]:.0f} {end[1]:.0f}]"
            f" /Function <</FunctionType 3 /Domain [0 1] /Bounds [{bounds}]"
            f" /Encode [{'0 1 ' * count}] /Functions [{steps}]>>>>"
        )

    def draw(self, drawing: Drawing, area: Area | None = None) -> None:
        """In its own units, or with its unit square stretched over the area."""
        self._uses[drawing.name] = drawing
        if area:
            x, y, width, height = area
            place = f"{width:.4f} 0 0 {height:.4f} {x:.2f} {y:.2f} cm"
            self._marks.append(f"q {place} /{drawing.name} Do Q")
        else:
            self._marks.append(f"/{drawing.name} Do")

    def spray(
        self, mask: Drawing, color: Rgb, area: Area, alpha: float = 1, mode: str = "Normal"
    ) -> None:
        """A colour through a soft mask, as from an airbrush."""
        with self.state(alpha, mode):
            self.draw(_sprayed(mask, bytes(round(255 * part) for part in color)), area)

    def form(
        self, area: Area = (-30000, -30000, 60000, 60000), *, grouped: bool = False
    ) -> Drawing:
        """All that was drawn, cut to the area. A group fades as one thing."""
        x, y, width, height = area
        entries = f"/Subtype /Form /BBox [{x:.2f} {y:.2f} {x + width:.2f} {y + height:.2f}]"
        entries += " /Group <</S /Transparency>>" * grouped
        states = " ".join(f"/{name} {state}" for name, state in self._states.items())
        shadings = " ".join(f"/S{at} {shading}" for at, shading in enumerate(self._shadings))
        resources = f"/ExtGState <<{states}>> /Shading <<{shadings}>>"
        packed = zlib.compress("\n".join(self._marks).encode(), 2)
        return _named(Drawing("", entries, packed, tuple(self._uses.values()), resources))


@lru_cache(maxsize=1024)
def _sprayed(mask: Drawing, levels: bytes) -> Drawing:
    return image(mask.side, levels * mask.side**2, mask)


@lru_cache(maxsize=4096)
def _ink(color: Rgb) -> str:
    return " ".join(f"{min(max(part, 0), 1):.3f}" for part in color)


def _named(drawing: Drawing) -> Drawing:
    said = drawing.entries, drawing.resources, [used.name for used in drawing.uses]
    digest = hashlib.blake2b(repr(said).encode() + drawing.packed, digest_size=7)
    return drawing._replace(name=f"Art{digest.hexdigest()}")
