"""A figure in a woodcut: clean lights, a black shadow side, and tapering cuts between the two."""

from __future__ import annotations

import colorsys
import math
from typing import TYPE_CHECKING, Any

from pnp.art import masks
from pnp.art.media.medium import Colors, Figure
from pnp.art.pen import Pen, Point, Rgb, blend, grey, polygons, rgb
from pnp.art.styles import Light, Style
from pnp.art.subjects.anatomy import Shape, area, bounds_of, grown
from pnp.art.subjects.colorings import LIGHTS, color_of
from pnp.art.subjects.cutouts import Cutout, Patch
from pnp.art.subjects.strokes import FIXED
from pnp.art.terrain import oval

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Field = NDArray[Any]

INK, BONE, BLOOD = (0.07, 0.05, 0.047), (0.95, 0.91, 0.79), (0.7, 0.1, 0.1)
# What stains the bone, for hues up to so many degrees.
_STAINS = {
    30: "#b87c34", 62: "#cc9c3c", 170: "#7c8c5c", 255: "#64848c", 330: "#80687c", 360: "#a4603c",
}  # fmt: skip
_OCHRE, _FAIR, _HOARY = (0.88, 0.7, 0.33), (0.8, 0.6, 0.28), (0.76, 0.76, 0.71)
_UMBER = 0.74, 0.55, 0.37  # the darkest skin on which black features are clear
_PITCH, _GRID = 60, 20  # between cuts, and between the points where a figure is measured
_SWELL = (0.05, 0.2, 0.5, 0.8), (0, 0.24, 0.55, 1.3)  # darkness, and a cut's share of the pitch
_STRAND = 44  # between the cuts in hair
_FACE = 330  # how far round an eye no shadow falls
_BLACK = 0.5  # a tone above this is more ink than paper
_LEAST_CUT = 170  # the side of a patch that is too small to shade
_CLEARED = 82  # the width of a line round a figure, of which its own outline hides most


def paint(pen: Pen, cutout: Cutout, style: Style, light: Light | None, tint: Rgb | None) -> None:
    side, outline = light.side if light else -1, polygons(cutout.silhouette)
    if light and not light.stages:  # nothing else will part it from a black ground
        pen.stroke(outline, BONE, _CLEARED)
    pen.color(INK)
    pen.write(f"56 w 1 j {outline} B")
    relief = _Relief(cutout, side, 0 if light else -0.15)
    for patch in cutout.patches:
        path, size = polygons(grown(patch.shape, 9)), math.sqrt(abs(area(patch.shape)))
        ink, is_dark = tint or _ink(patch), _tone(color_of(patch.color)) > _BLACK
        pen.fill(path, ink)
        with pen.state(clip=path):
            if patch.color in LIGHTS:  # a flame has a white heart
                pen.fill(polygons(grown(patch.shape, -min(size / 8, 80))), BONE)
            elif patch.is_skin:  # cuts would be a beard
                _edge(pen, path, (side * 10, 9), INK)
            elif patch.is_hair:
                _hair(pen, patch, path)
            else:
                for name, (left, top, right, bottom) in cutout.sprays:
                    box = left, top, right - left, bottom - top
                    pen.spray(masks.patch(), _stained(color_of(name)), box)
                if size > _LEAST_CUT or is_dark:
                    pen.fill(relief.cuts(patch) if size > _LEAST_CUT else path, INK)
                if is_dark:  # its lit edge parts it from the next black
                    _edge(pen, path, (-side * 16, 16), ink)
        pen.stroke(path, INK, 8)  # or a hairline of its ink would show round its shadow


def stage(pen: Pen, one: Figure, style: Style, light: Light) -> None:
    left, _, right, bottom = one.bounds
    if one.pose == "s":
        pen.fill(oval((left + right) / 2, bottom - 20, (right - left) * 0.62, 90), INK)
    pen.stroke(one.outline, BONE, _CLEARED)  # the cutter clears a line round it
    pen.draw(one.drawing)


def main_ink(colors: Colors) -> str:
    """`black`, `blood` or `dusky`, by what a figure largely is; or a blank for a pale one."""
    if sum(share * _tone(color) for color, share in colors) > 0.3:
        return "black"
    if sum(share for color, share in colors if color[0] > 1.6 * max(color[1:])) > 0.25:
        return "blood"
    return "dusky" if sum(share for color, share in colors if grey(color) < 0.5) > 0.55 else ""


def _is_red(color: Rgb) -> bool:
    red, green, blue = color
    return red > 1.7 * max(green, blue) and green < 1.25 * blue


def _ink(patch: Patch) -> Rgb:
    red, green, blue = own = color_of(patch.color)
    if patch.is_skin and red > green > blue:  # and not a troll's or a ghost's
        return blend(BONE, _UMBER, min(max(0.68 - grey(own), 0) * 4, 1))
    return BLOOD if patch.color == "fire" else _stained(own)


def _stained(color: Rgb) -> Rgb:
    """Blood for a red. Anything else is bone with a little of its hue: cuts will make it dark."""
    if _is_red(color):
        return BLOOD
    hue = colorsys.rgb_to_hsv(*color)[0] * 360
    if hue < 62 and color[0] - color[2] > 0.62:  # gold, or a flame
        return blend(_OCHRE, BLOOD, max(40 - hue, 0) / 50)
    stain = next(stain for last, stain in _STAINS.items() if hue <= last)
    chroma = max(color) - min(color)
    if chroma < 0.15:  # iron or stone
        return blend(BONE, INK, min(max(0.7 - grey(color), 0) * 0.8, 0.2))
    return blend(BONE, rgb(stain), min((chroma - 0.04) * 2, 0.8))


def _tone(color: Rgb) -> float:
    """How much of it is black in full light."""
    dark = max(0.7 - grey(color), 0)
    return 0 if _is_red(color) else min(dark / 2 + max(dark - 0.24, 0) ** 2 * 20, 0.68)


def _edge(pen: Pen, path: str, shift: Point, ink: Rgb) -> None:
    """Within a clip to the path, the sliver that this shift would uncover."""
    with pen.state(move=shift):
        pen.fill_around(path, ink)


def _hair(pen: Pen, patch: Patch, path: str) -> None:
    """Strands spring from its top and fall straight: light in dark hair, and dark in light."""
    import numpy as np

    left, top, right, bottom = bounds_of(patch.shape)
    reach = (right - left) * 0.6
    down = np.linspace(0, 1, 24) ** 1.5 * (bottom - top + 60)
    spread = np.sqrt(1 - (1 - down / reach).clip(0) ** 2)
    aside = np.arange(-reach * 1.3, reach * 1.3, _STRAND)[:, None]
    lines = (left + right) / 2 + aside * spread + 1j * (top - 40 + down)
    swell = np.sin(down / 130 + aside * 0.043) * 0.5 + 0.6
    own = color_of(patch.color)
    is_dark = _tone(own) > _BLACK
    if not _is_red(own):  # and never the ink of the face beside it
        pen.fill(path, INK if is_dark else _FAIR if own[0] - own[2] > 0.18 else _HOARY)
    strands = _swelling(lines, swell * spread * (7 if is_dark else 9), 1)
    pen.fill(strands, blend(BONE, INK, 0.25) if is_dark else INK)


class _Relief:
    """A cutout as if it were round, and lit from above on one side."""

    def __init__(self, cutout: Cutout, side: int, gloom: float) -> None:
        import numpy as np

        left, top, right, bottom = bounds_of(cutout.silhouette)
        self._side, self._corner = side, complex(left - 200, top - 200)
        self._size = int((right - left + 400) / _GRID), int((bottom - top + 400) / _GRID)
        _, dark = self._mound(cutout.silhouette, min(right - left, bottom - top) / 7)
        self._dark = dark * 0.85 + np.linspace(-0.08, 0.14, len(dark))[:, None] + gloom
        down, across = np.indices(dark.shape) * _GRID
        places, self._face = across + 1j * down + self._corner, np.zeros(dark.shape)
        for eye in (mark for mark in cutout.marks if mark.color == FIXED["eye"]):
            far = abs(places - complex(*map(float, eye.path.split(maxsplit=2)[:2]))) / _FACE
            self._face = np.maximum(self._face, (1.6 - far * 1.6).clip(0, 1))

    def cuts(self, patch: Patch) -> str:
        """Lines that run along the patch, bend over it, and swell until they meet in its shadow."""
        import numpy as np

        girth = math.sqrt(area(patch.shape))
        height, own = self._mound(patch.shape, girth / 5)
        tone = _tone(color_of(patch.color))
        shared = min(girth / 650, 1)  # of the whole's shadow, which would swallow a tool or a cuff
        dark = (self._dark * shared + own * 0.85) * (1 - 0.6 * tone) + tone
        if tone < _BLACK:
            dark *= 1 - 0.9 * self._face
        dark[height <= 0.15] = 0
        rows, columns = np.nonzero(height > 0.3)
        if not len(rows):
            return ""
        spots = columns + 1j * rows
        middle = spots.mean()
        slant = (0.2 * girth / _GRID) ** 2 * 1j * self._side  # for a patch with no long axis
        way = np.sqrt(((spots - middle) ** 2).mean() + slant)
        way /= abs(way)
        turned = (spots - middle) / way
        along = np.arange(turned.real.min() - 3, turned.real.max() + 5, 2)
        across = np.arange(turned.imag.min() - 6, turned.imag.max() + 6, _PITCH / _GRID)[:, None]
        lines = middle + (along + 1j * across) * way
        lines -= 1j * way * _sampled(height, lines) * girth / 12 / _GRID
        uneven = np.sin(across * 7.3) * 0.05
        half = np.interp(_sampled(dark, lines) + uneven, *_SWELL) * _PITCH / 2
        return _swelling(lines * _GRID + self._corner, half, 1j * way)

    def _mound(self, shape: Shape, blur: float) -> tuple[Field, Field]:
        """On the grid: its height from 0 to 1, and how far it slopes from the light, up to 1."""
        import numpy as np
        from PIL import Image, ImageDraw, ImageFilter

        picture, left, top = Image.new("L", self._size), self._corner.real, self._corner.imag
        draw, blur = ImageDraw.Draw(picture), max(blur / _GRID, 1)
        for outline in sorted(shape, key=lambda outline: -abs(area([outline]))):
            points = [((x - left) / _GRID, (y - top) / _GRID) for x, y in outline]
            draw.polygon(points, 255 if area([outline]) > 0 else 0)
        height = np.asarray(picture.filter(ImageFilter.GaussianBlur(blur)), float) / 255
        down, across = np.gradient(height * blur * 2.5)
        return height, self._side * across * 0.85 - down * 0.5


def _sampled(field: Field, at: Field) -> Field:
    x, y = at.real.clip(0, field.shape[1] - 1.001), at.imag.clip(0, len(field) - 1.001)
    column, row = x.astype(int), y.astype(int)
    upper, lower = (
        field[n, column] + (field[n, column + 1] - field[n, column]) * (x - column)
        for n in (row, row + 1)
    )
    between: Field = upper + (lower - upper) * (y - row)
    return between


def _swelling(lines: Field, half: Field, across: complex) -> str:
    """The outline of each stretch of each line that has any width."""
    import numpy as np

    edges = np.diff(half > 3, prepend=False, append=False)
    one, other = (
        np.stack([side.real, side.imag], -1).tolist()
        for side in (lines + across * half, lines - across * half)
    )
    return polygons(
        one[row][max(start - 1, 0) : end + 1] + other[row][max(start - 1, 0) : end + 1][::-1]
        for row, start, _, end in np.argwhere(edges).reshape(-1, 4).tolist()
    )
