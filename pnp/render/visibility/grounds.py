"""Whether text or an icon may be so like what lies under it that it cannot be made out."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from pnp import thresholds
from pnp.assets.colors import contrast
from pnp.geometry.bounds import Bounds
from pnp.geometry.plane import PT_PER_MM
from pnp.model.legibility import least_contrast
from pnp.model.loss import Contrast
from pnp.pdf.objects import Rgba
from pnp.pdf.probe import Probe, Window
from pnp.render.batch import GRADIENT_KEY
from pnp.render.visibility.items import PaintedItem

if TYPE_CHECKING:
    from PIL.Image import Image

Rgb = tuple[int, ...]
Sketches = dict[object, "Image"]

_SKETCH_SCALE, _SKETCH_PIXELS = 0.7, 120  # in a millimetre, and along the face
_PAPER, _BLACK = (255, 255, 255), (0, 0, 0)
_VEIL = 192  # the opacity from which a fill leaves all that is under it much alike
_FINISHES = (0, 0, 0, 128), (255, 255, 255, 77)  # the most that one darkens and lightens a ground


def is_read(item: PaintedItem) -> bool:
    """It is text that must stand out from its ground, and not merely differ from it."""
    in_file = item.picture and not item.picture.words
    return item.role == "text" and not in_file and size_of(item) < thresholds.GIANT_TYPE - 0.1


def size_of(text: PaintedItem) -> float:
    """In points."""
    return text.objects[0].em() * PT_PER_MM


def contrast_on(ink: Rgba, grounds: Sequence[tuple[int, Rgb]]) -> Contrast:
    """The contrast that the faintest part of a text does not exceed. Each ground has its amount."""
    ranked = sorted((_ratio(ink, ground), amount, ground) for amount, ground in grounds)
    amounts = list(accumulate(amount for _, amount, _ in ranked))
    ratio, _, ground = ranked[bisect_left(amounts, thresholds.FAINT_SHARE * amounts[-1])]
    return Contrast(ratio, ink, ground)


def differ(ink: Rgba, edge: Rgba) -> bool:
    """Whether letters can be read by an edge of this colour alone."""
    return _ratio(ink, _over(edge, _PAPER)) >= thresholds.LEAST_CONTRAST


class Grounds:
    """For one page. `shared` is kept for the batch, as one paper may lie under every card."""

    def __init__(
        self,
        probe: Probe,
        face: Bounds,
        shared: Sketches,
        behind: Callable[[PaintedItem, PaintedItem], float],
    ) -> None:
        """`behind` gives the share of its second argument that its first lies behind."""
        self._probe, self._face, self._shared, self._behind = probe, face, shared, behind
        self._own: Sketches = {}
        self._fills: dict[PaintedItem, Rgba | None] = {}

    def blends(self, item: PaintedItem, under: Sequence[PaintedItem]) -> bool:
        """`under` is what was painted before the item, within its bounds."""
        first = item.objects[0]
        inks = [first.color()]
        if first.kind == "form":  # its parts have their own colour, or else the form's
            inks += (leaf.color() for leaf, _ in zip(first.leaves(), range(1), strict=False))
        layers, is_even = self._layers(item, under)
        solid = [layer for layer in layers if layer.finish is None]
        fills = [fill for layer in solid if (fill := self._fill(layer))]
        is_plain, is_finished = is_even and len(fills) == len(solid), solid != layers
        color: Rgb = _PAPER
        for fill in fills:
            color = _over(fill, color)
        extremes = [color] if is_plain else self._through(solid[-1:], item)
        shades = [_over(finish, one) for one in extremes for finish in _FINISHES if is_finished]
        ratios = (_ratio(ink, shade) for ink in inks for shade in (*extremes, *shades))
        if min(ratios, default=0) >= thresholds.LEAST_CONTRAST:
            return False  # whatever it is, and whatever its size
        if is_plain and not (is_finished and is_read(item)):
            grounds = [(1, color)]
            if not is_read(item):
                return any(
                    math.dist(_over(ink, color), color) < 2 * thresholds.SAME_COLOR for ink in inks
                )
        else:
            window, sketch = self._sketch(layers)
            part = sketch.crop(window.box(item.bounds))
            grounds = part.getcolors(part.width * part.height) or []  # type: ignore[assignment]
        least = least_contrast(size_of(item)) if is_read(item) else thresholds.ILLEGIBLE_CONTRAST
        return any(contrast_on(ink, grounds).ratio < least for ink in inks)

    def _through(self, top: Sequence[PaintedItem], item: PaintedItem) -> list[Rgb]:
        """The darkest and lightest that a ground can be, if its top layer veils the rest."""
        fills = (self._fill(t) for t in top if self._behind(t, item) > 1 - thresholds.FAINT_SHARE)
        veils = (fill for fill in fills if fill and fill[3] >= _VEIL)
        return [_over(veil, under) for veil in veils for under in (_BLACK, _PAPER)]

    def _layers(
        self, item: PaintedItem, under: Sequence[PaintedItem]
    ) -> tuple[list[PaintedItem], bool]:
        """What makes its ground, from the lowest up, and whether each shape spans most of it."""
        shares: dict[PaintedItem, float] = {}
        most = 1 - thresholds.FAINT_SHARE
        for other in reversed(under):
            if other.role != "text" and (share := self._behind(other, item)):
                shares[other] = share
                if share > most and self._is_opaque(other):
                    break
        partial = [one for one, share in shares.items() if share <= most and one.finish is None]
        is_even = sum(map(shares.__getitem__, partial)) < thresholds.FAINT_SHARE
        return [one for one in reversed(shares) if not (is_even and one in partial)], is_even

    def _is_opaque(self, item: PaintedItem) -> bool:
        if item.objects[0].kind == "shading":
            return (item.objects[0].mark(GRADIENT_KEY.encode()) or 0) > 0
        return bool((fill := self._fill(item)) and fill[3] == 255)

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
    gradient = first.mark(GRADIENT_KEY.encode())
    if gradient is not None and not picture:  # a picture's first object may be its scenery
        return first.bounds, gradient
    if item.finish is not None:
        return first.bounds, "finish", item.finish
    if _is_plain(item):
        return first.bounds, first.color(), first.shape()
    if picture and picture.kind == "image" and picture.name:
        return picture.name, picture.manner, picture.quad, first.bounds, first.color(), gradient
    return None


@lru_cache(maxsize=4096)
def _over(ink: Rgba, ground: Rgb) -> Rgb:
    alpha = ink[3]
    return tuple((a * alpha + b * (255 - alpha)) // 255 for a, b in zip(ink, ground, strict=False))


@lru_cache(maxsize=4096)
def _ratio(ink: Rgba, ground: Rgb) -> float:
    return contrast(*(tuple(part / 255 for part in one) for one in (_over(ink, ground), ground)))
