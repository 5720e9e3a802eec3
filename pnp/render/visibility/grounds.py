"""Whether text or an icon may be so like what lies under it that it cannot be made out."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from pnp.assets.colors import contrast
from pnp.geometry.bounds import Bounds
from pnp.pdf.objects import Rgba
from pnp.pdf.probe import Probe, Window
from pnp.render.visibility.items import PaintedItem

if TYPE_CHECKING:
    from PIL.Image import Image

Rgb = tuple[int, ...]
Sketches = dict[object, "Image"]

FAINT_RATIO = 1.5  # of contrast, under which words cannot be read...
OTHER_HUE = 130  # ...unless a channel differs by this many levels out of 255
SAME_COLOR = 24  # levels: what is not read, such as an icon, may be tone on tone beyond this
FAINT_SHARE = 0.35  # of a text or its ground
_LARGEST_READ = 16.9  # mm to the em; larger type may be a backdrop
_SKETCH_SCALE, _SKETCH_PIXELS = 0.7, 120  # in a millimetre, and along the face
_PAPER = (255, 255, 255)


def is_read(item: PaintedItem) -> bool:
    """It is text that must stand out from its ground, and not merely differ from it."""
    in_file = item.picture and not item.picture.words
    return item.role == "text" and not in_file and item.objects[0].em() < _LARGEST_READ


class Grounds:
    """For one page. `shared` is kept for the batch, as one paper may lie under every card."""

    def __init__(
        self,
        probe: Probe,
        face: Bounds,
        shared: Sketches,
        behind: Callable[[PaintedItem, PaintedItem], bool],
    ) -> None:
        """`behind` says whether its first argument lies behind most of its second."""
        self._probe, self._face, self._shared, self._behind = probe, face, shared, behind
        self._own: Sketches = {}
        self._fills: dict[PaintedItem, Rgba | None] = {}

    def blends(self, item: PaintedItem, under: Sequence[PaintedItem]) -> bool:
        """`under` is what was painted before the item, within its bounds."""
        first = item.objects[0]
        inks = [first.color()]
        if first.kind == "form":  # its parts have their own colour, or else the form's
            inks += (leaf.color() for leaf, _ in zip(first.leaves(), range(1), strict=False))
        layers: list[PaintedItem] = []
        for other in reversed(under):
            if other.role != "text" and self._behind(other, item):
                layers.insert(0, other)
                if (fill := self._fill(other)) and fill[3] == 255:
                    break
        fills = [fill for layer in layers if (fill := self._fill(layer))]
        if len(fills) == len(layers):
            color: Rgb = _PAPER
            for fill in fills:
                color = _over(fill, color)
            return any(_is_faint(ink, color) and _counts(item, ink, color) for ink in inks)
        window, sketch = self._sketch(layers)
        part = sketch.crop(window.box(item.bounds))
        return any(_faint_share(ink, part) >= FAINT_SHARE for ink in inks)

    def _fill(self, item: PaintedItem) -> Rgba | None:
        """Its colour, if it is a shape of one colour."""
        if item not in self._fills:
            self._fills[item] = item.objects[0].color() if _is_plain(item) else None
        return self._fills[item]

    def _sketch(self, layers: list[PaintedItem]) -> tuple[Window, Image]:
        """These items alone, on paper, in few pixels."""
        window = Window(self._face, min(_SKETCH_SCALE, _SKETCH_PIXELS / max(self._face)))
        appearance = tuple(map(_appearance, layers))
        kept, key = (
            (self._shared, (appearance, window)) if all(appearance) else (self._own, tuple(layers))
        )
        if key not in kept:
            kept[key] = self._probe.sketch([one for t in layers for one in t.objects], window)
        return window, kept[key]


def _is_plain(item: PaintedItem) -> bool:
    first = item.objects[0]
    return len(item.objects) == 1 and first.kind == "path" and not first.may_be_tiled()


def _appearance(item: PaintedItem) -> object:
    """Equal for items that are drawn alike on any page, or None if that is not known."""
    first, picture = item.objects[0], item.picture
    if _is_plain(item):
        return first.bounds, first.color()
    if picture and picture.kind == "image" and picture.name:
        return picture.name, picture.quad, first.bounds, first.color()
    return None


@lru_cache(maxsize=4096)
def _over(ink: Rgba, ground: Rgb) -> Rgb:
    alpha = ink[3]
    return tuple((a * alpha + b * (255 - alpha)) // 255 for a, b in zip(ink, ground, strict=False))


@lru_cache(maxsize=4096)
def _is_faint(ink: Rgba, ground: Rgb) -> bool:
    seen = _over(ink, ground)
    if max(abs(a - b) for a, b in zip(seen, ground, strict=True)) >= OTHER_HUE:
        return False
    return contrast(*(tuple(part / 255 for part in one) for one in (seen, ground))) < FAINT_RATIO


def _counts(item: PaintedItem, ink: Rgba, ground: Rgb) -> bool:
    return is_read(item) or math.dist(_over(ink, ground), ground) < 2 * SAME_COLOR


def _faint_share(ink: Rgba, ground: Image) -> float:
    """Of these pixels, those on which the ink is faint."""
    pixels = ground.width * ground.height
    colors = ground.getcolors(pixels) or []
    return sum(n for n, color in colors if _is_faint(ink, color)) / pixels
