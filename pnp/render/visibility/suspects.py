"""Clearing most items by paint order and bounds, and saying what might be wrong with the rest."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pnp import thresholds
from pnp.geometry.bounds import Bounds, Neighbors, bounds_of, corners, share_of
from pnp.geometry.plane import Outline
from pnp.geometry.regions import Region, enclosed, share_within
from pnp.pdf.probe import Probe, Window
from pnp.render.batch import GRADIENT_KEY
from pnp.render.visibility.grounds import Grounds, differ
from pnp.render.visibility.items import PaintedItem, Role

if TYPE_CHECKING:
    from PIL.Image import Image

# The share of an item's bounds that may be lost without a closer look.
_TOLERANCE: dict[Role | None, float] = {
    "text": 0.0005, "code": 0.02, "symbol": 0.12, "art": 0.9, "pip": 0.6,
}  # fmt: skip
_SEE_THROUGH = 128  # out of 255: less opaque than this, it hides nothing
_HAIRLINE, _FRAME_STEPS = 0.2, 60  # a frame this thin against an item is no ground for it
_MOST_STEPS = 120  # of a path, past which pixels are quicker than geometry
_MASK_SCALE, _MASK_PIXELS = 3, 600  # in a millimetre, and along the face

Masks = dict[object, "Image"]  # where each cover is opaque, and how each ground looks


class Suspect(NamedTuple):
    item: PaintedItem
    kept: float  # the share of its bounds that is inside its clips
    cut: bool  # it may reach off the card
    covers: list[PaintedItem]
    blends: bool  # it may have the colour of its background


class Suspects:
    """For one page. `masks` is kept for the batch, as one frame may lie over every card."""

    def __init__(
        self, probe: Probe, items: list[PaintedItem], outline: Outline, masks: Masks
    ) -> None:
        self._probe, self._items, self._outline, self._masks = probe, items, outline, masks
        self._own_masks: Masks = {}
        self._grounds = Grounds(probe, bounds_of(outline.points), masks, self._share_behind)
        self._regions: dict[PaintedItem, list[Region] | None] = {}

    def __iter__(self) -> Iterator[Suspect]:
        # pdfium's bounds for text of nothing but spaces are empty, or inside out.
        items = [t for t in self._items if t.bounds[0] < t.bounds[2] and t.bounds[1] < t.bounds[3]]
        neighbors = Neighbors([item.bounds for item in items])
        for index, item in enumerate(items):
            if not item.role:
                continue
            near = neighbors.meeting(item.bounds, index)
            over = [items[at] for at in near if at > index and items[at].finish is None]
            if over and any(_is_copy(item, other) for other in over):
                continue  # the last copy is the one that must show
            if suspect := self._suspect(item, [items[at] for at in near if at < index], over):
                yield suspect

    def _suspect(
        self, item: PaintedItem, under: list[PaintedItem], over: list[PaintedItem]
    ) -> Suspect | None:
        tolerance, first = _TOLERANCE[item.role], item.objects[0]
        # Of a picture in many objects, each may have clips of its own.
        clips = first.clips()
        for one in item.objects[1:] if clips and item.role != "text" else ():
            clips = min(clips, one.clips(), key=len)
        kept = share_within(item.quad, tuple(clips)) if clips else 1
        off = self._share_off(item)
        cut = off > (thresholds.CUT_PIP / 2 if item.counted else tolerance)
        if item.role == "art":  # most of it shows, even if the others hide all within their bounds
            lost = sum(share_of(item.bounds, other.bounds) for other in over) + off + 1 - kept
            over = over if lost > 0.8 * tolerance else []
        shares = {other: self._share_under(item, other) for other in over}
        covers = [other for other, share in shares.items() if share]
        if sum(shares.values()) + 1 - kept <= tolerance:
            covers, kept = [], 1
        blends = (item.role == "text" or (item.role == "symbol" and first.kind != "image")) and (
            self._blends(item, under)
        )
        return (
            Suspect(item, kept, cut, covers, blends)
            if kept < 1 or cut or covers or blends
            else None
        )

    def _share_off(self, item: PaintedItem) -> float:
        outline, (left, top, right, bottom) = self._outline, item.bounds
        within = left >= 0 <= top and right <= outline.width and bottom <= outline.height
        if within and outline.shape == "rectangle":
            return 0
        return 1 - share_within(item.quad, (enclosed(outline.points),))

    def _share_under(self, item: PaintedItem, cover: PaintedItem) -> float:
        """At most this share of the item's bounds is hidden by the cover."""
        first = cover.objects[0]
        if cover.role == "text" and (item.role != "text" or first.em() < 2 * item.objects[0].em()):
            return 0  # a number on an icon is meant, and `text-collision` judges text on text
        if item.role == cover.role == "pip" or _overlaid(item, cover):
            return 0
        if len(cover.objects) == 1 and first.color()[3] < _SEE_THROUGH:
            return 0
        share = share_of(item.bounds, cover.bounds)
        is_path = first.kind == "path" and len(cover.objects) == 1
        small = _TOLERANCE[item.role] / 4
        if is_path and share >= small and (regions := self._regions_of(cover)) is not None:
            thin = thresholds.STRIKING_RULE * item.objects[0].em() if item.role == "text" else 0
            quad = item.quad
            share = sum(share_within(quad, (one,)) for one in regions if one.thickness > thin)
        if share < small:
            return share
        window = self._window
        box = window.box(_on(item.bounds, window.bounds))
        for mask in self._masks_of(cover):
            levels = mask.crop(box).histogram()
            if not (share := sum(levels[_SEE_THROUGH:]) / sum(levels)):
                break
        return share

    @cached_property
    def _window(self) -> Window:
        longest = max(self._outline.width, self._outline.height)
        return Window(bounds_of(self._outline.points), min(_MASK_SCALE, _MASK_PIXELS / longest))

    def _masks_of(self, cover: PaintedItem) -> Iterator[Image]:
        """Where it may be opaque, and then where it is."""
        first, probe, window = cover.objects[0], self._probe, self._window
        appearance: tuple[object, ...] = ()
        if cover.picture and cover.picture.name and first.kind != "text":
            picture = cover.picture
            appearance = picture.name, picture.manner, picture.quad, first.bounds, first.color()
        elif first.kind == "form" and (scenery := first.mark(GRADIENT_KEY.encode())) is not None:
            appearance = scenery, first.bounds, first.color()
        if appearance:
            if (key := (*appearance, *first.clips(), window)) not in self._masks:
                self._masks[key] = probe.opacity(cover.objects, window)
            yield self._masks[key]
            return
        for draw in (probe.most_opacity, probe.opacity):
            if (cover, draw) not in self._own_masks:
                self._own_masks[cover, draw] = draw(cover.objects, window)
            yield self._own_masks[cover, draw]

    def _blends(self, item: PaintedItem, under: list[PaintedItem]) -> bool:
        if under and _sets_off(under[-1], item):
            return False
        return self._grounds.blends(item, under)

    def _share_behind(self, other: PaintedItem, item: PaintedItem) -> float:
        """At most this share of the item has the other for its ground."""
        share, first = share_of(item.bounds, other.bounds), other.objects[0]
        if first.kind != "path" or not first.may_be_hollow():
            return share
        if first.is_outline(_HAIRLINE * min(item.size), _FRAME_STEPS):
            return 0
        if (regions := self._regions_of(other)) is None:
            return share
        return max((share_within(item.quad, (one,)) for one in regions), default=0)

    def _regions_of(self, path: PaintedItem) -> list[Region] | None:
        if path not in self._regions:
            self._regions[path] = path.objects[0].regions(_MOST_STEPS)
        return self._regions[path]


def _is_copy(item: PaintedItem, other: PaintedItem) -> bool:
    """The same again in nearly the same place: a shadow, an outline, or a border round a fill."""
    if item.role != other.role or item.objects[0].kind != other.objects[0].kind:
        return False
    if item.role == "text":
        if not math.isclose(em := item.objects[0].em(), other.objects[0].em(), rel_tol=0.01):
            return False
        reach = 0.3 * em
    elif _name(item) == _name(other):
        reach = 0.15 * max(item.size)
    else:
        return False
    return all(abs(a - b) < reach for a, b in zip(item.bounds, other.bounds, strict=True))


def _sets_off(other: PaintedItem, item: PaintedItem) -> bool:
    """It may be the item's halo or shadow, as text or as the outline of a letter."""
    if _is_copy(item, other):
        return True
    first = other.objects[0]
    is_close = item.role == "text" and share_of(other.bounds, item.bounds) > 0.3
    return is_close and first.kind == "path" and differ(first.color(), item.objects[0].color())


def _overlaid(item: PaintedItem, cover: PaintedItem) -> bool:
    """Pictures that are meant to lie on each other: a fan of coins, or a sword on a shield."""
    if item.role == "text":  # or the words of an image file, and the rest of its artwork
        return bool(item.picture and item.picture is cover.picture and not item.picture.words)
    if not (item.picture and cover.picture) or item.role == "code":
        return False
    concentric = share_of(cover.bounds, item.bounds) > 0.9 and max(cover.size) < 0.9 * max(
        item.size
    )
    return concentric or _name(item) == _name(cover)


def _name(item: PaintedItem) -> str | None:
    return item.picture.name if item.picture else None


def _on(bounds: Bounds, face: Bounds) -> Bounds:
    """The part that is on the face, or a sliver of the nearest edge."""
    xs, ys = (face[0], face[2]), (face[1], face[3])
    return bounds_of([(sorted((x, *xs))[1], sorted((y, *ys))[1]) for x, y in corners(bounds)])
