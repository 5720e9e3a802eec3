"""Clearing most things by paint order and bounds, and saying what might be wrong with the rest."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pnp.geometry.bounds import Bounds, bounds_of, corners, share_of
from pnp.geometry.plane import Outline
from pnp.geometry.regions import Region, enclosed, share_within
from pnp.pdf.probe import Probe, Window
from pnp.render.finished.grounds import Grounds
from pnp.render.finished.things import Role, Thing

if TYPE_CHECKING:
    from PIL.Image import Image

# The share of a thing's bounds that may be lost without a closer look.
_TOLERANCE: dict[Role | None, float] = {
    "text": 0.0005, "code": 0.02, "symbol": 0.12, "art": 0.9, "pip": 0.6,
}  # fmt: skip
_SEE_THROUGH = 128  # out of 255: less opaque than this, it hides nothing
_RULE = 0.13  # of the type's size: a line this thin strikes text through, and does not hide it
_MOST_STEPS = 120  # of a path, past which pixels are quicker than geometry
_MASK_SCALE, _MASK_PIXELS = 3, 600  # in a millimetre, and along the face

Masks = dict[object, "Image"]  # where each cover is opaque, and how each ground looks


class Doubt(NamedTuple):
    thing: Thing
    kept: float  # the share of its bounds that is inside its clips
    cut: bool  # it may reach off the card
    covers: list[Thing]
    blends: bool  # it may have the colour of its background


class Doubts:
    """For one page. `masks` is kept for the batch, as one frame may lie over every card."""

    def __init__(self, probe: Probe, things: list[Thing], outline: Outline, masks: Masks) -> None:
        self._probe, self._things, self._outline, self._masks = probe, things, outline, masks
        self._own_masks: Masks = {}
        self._grounds = Grounds(probe, bounds_of(outline.points), masks, self._is_behind)
        self._regions: dict[Thing, list[Region] | None] = {}

    def all(self) -> list[Doubt]:
        found = []
        # pdfium's bounds for text of nothing but spaces are empty, or inside out.
        things = [
            t for t in self._things if t.bounds[0] < t.bounds[2] and t.bounds[1] < t.bounds[3]
        ]
        for index, thing in enumerate(things):
            if not thing.role:
                continue
            left, top, right, bottom = thing.bounds
            near = [
                at
                for at, other in enumerate(things)
                if (b := other.bounds)[1] < bottom and b[3] > top and b[0] < right and b[2] > left
            ]
            place = near.index(index)
            under, over = (
                [things[at] for at in near[:place]],
                [things[at] for at in near[place + 1 :]],
            )
            if over and any(_is_copy(thing, other) for other in over):
                continue  # the last copy is the one that must show
            if doubt := self._doubt(thing, under, over):
                found.append(doubt)
        return found

    def _doubt(self, thing: Thing, under: list[Thing], over: list[Thing]) -> Doubt | None:
        tolerance, first = _TOLERANCE[thing.role], thing.objects[0]
        # Of a picture in many objects, each may have clips of its own.
        clips = first.clips()
        for one in thing.objects[1:] if clips and thing.role != "text" else ():
            clips = min(clips, one.clips(), key=len)
        kept = share_within(thing.quad, tuple(clips)) if clips else 1
        cut = self._share_off(thing) > tolerance
        shares = {other: self._share_under(thing, other) for other in over}
        covers = [other for other, share in shares.items() if share]
        if sum(shares.values()) + 1 - kept <= tolerance:
            covers, kept = [], 1
        blends = (thing.role == "text" or (thing.role == "symbol" and first.kind != "image")) and (
            self._blends(thing, under)
        )
        return (
            Doubt(thing, kept, cut, covers, blends) if kept < 1 or cut or covers or blends else None
        )

    def _share_off(self, thing: Thing) -> float:
        outline, (left, top, right, bottom) = self._outline, thing.bounds
        within = left >= 0 <= top and right <= outline.width and bottom <= outline.height
        if within and outline.shape == "rectangle":
            return 0
        return 1 - share_within(thing.quad, (enclosed(outline.points),))

    def _share_under(self, thing: Thing, cover: Thing) -> float:
        """At most this share of the thing's bounds is hidden by the cover."""
        first = cover.objects[0]
        if cover.role == "text" and (
            thing.role != "text" or first.em() < 2 * thing.objects[0].em()
        ):
            return 0  # a number on an icon is meant, and `text-collision` judges text on text
        if thing.role == cover.role == "pip" or _overlaid(thing, cover):
            return 0
        if len(cover.objects) == 1 and first.color()[3] < _SEE_THROUGH:
            return 0
        share = share_of(thing.bounds, cover.bounds)
        is_path = first.kind == "path" and len(cover.objects) == 1
        small = _TOLERANCE[thing.role] / 4
        if is_path and share >= small and (regions := self._regions_of(cover)) is not None:
            thin, quad = _RULE * thing.objects[0].em() if thing.role == "text" else 0, thing.quad
            share = sum(share_within(quad, (one,)) for one in regions if one.thickness > thin)
        if share < small:
            return share
        window = self._window
        box = window.box(_on(thing.bounds, window.bounds))
        for mask in self._masks_of(cover):
            levels = mask.crop(box).histogram()
            if not (share := sum(levels[_SEE_THROUGH:]) / sum(levels)):
                break
        return share

    @cached_property
    def _window(self) -> Window:
        longest = max(self._outline.width, self._outline.height)
        return Window(bounds_of(self._outline.points), min(_MASK_SCALE, _MASK_PIXELS / longest))

    def _masks_of(self, cover: Thing) -> Iterator[Image]:
        """Where it may be opaque, and then where it is."""
        first, probe, window = cover.objects[0], self._probe, self._window
        if cover.picture and cover.picture.name and first.kind != "text":
            looks = cover.picture.name, cover.picture.quad, first.bounds, first.color()
            if (key := (*looks, *first.clips(), window)) not in self._masks:
                self._masks[key] = probe.opacity(cover.objects, window)
            yield self._masks[key]
            return
        for draw in (probe.most_opacity, probe.opacity):
            if (cover, draw) not in self._own_masks:
                self._own_masks[cover, draw] = draw(cover.objects, window)
            yield self._own_masks[cover, draw]

    def _blends(self, thing: Thing, under: list[Thing]) -> bool:
        if under and _sets_off(under[-1], thing):
            return False
        return self._grounds.blends(thing, under)

    def _is_behind(self, other: Thing, thing: Thing) -> bool:
        if share_of(thing.bounds, other.bounds) < 0.5:
            return False
        first = other.objects[0]
        if first.kind != "path" or not first.may_be_hollow():
            return True
        regions = self._regions_of(other)
        return regions is None or any(share_within(thing.quad, (one,)) > 0.5 for one in regions)

    def _regions_of(self, path: Thing) -> list[Region] | None:
        if path not in self._regions:
            self._regions[path] = path.objects[0].regions(_MOST_STEPS)
        return self._regions[path]


def _is_copy(thing: Thing, other: Thing) -> bool:
    """The same again in nearly the same place: a shadow, an outline, or a border round a fill."""
    if thing.role != other.role or thing.objects[0].kind != other.objects[0].kind:
        return False
    if thing.role == "text":
        if not math.isclose(em := thing.objects[0].em(), other.objects[0].em(), rel_tol=0.01):
            return False
        reach = 0.3 * em
    elif _name(thing) == _name(other):
        reach = 0.15 * max(thing.size)
    else:
        return False
    return all(abs(a - b) < reach for a, b in zip(thing.bounds, other.bounds, strict=True))


def _sets_off(other: Thing, thing: Thing) -> bool:
    """It may be the thing's halo or shadow, as text or as the outline of a letter."""
    if _is_copy(thing, other):
        return True
    first = other.objects[0]
    is_close = thing.role == "text" and share_of(other.bounds, thing.bounds) > 0.3
    return is_close and first.kind == "path" and first.color() != thing.objects[0].color()


def _overlaid(thing: Thing, cover: Thing) -> bool:
    """Pictures that are meant to lie on each other: a fan of coins, or a sword on a shield."""
    if thing.role == "text":  # or the words of an image file, and the rest of its artwork
        return bool(thing.picture and thing.picture is cover.picture and not thing.picture.words)
    if not (thing.picture and cover.picture) or thing.role == "code":
        return False
    concentric = share_of(cover.bounds, thing.bounds) > 0.9 and max(cover.size) < 0.9 * max(
        thing.size
    )
    return concentric or _name(thing) == _name(cover)


def _name(thing: Thing) -> str | None:
    return thing.picture.name if thing.picture else None


def _on(bounds: Bounds, face: Bounds) -> Bounds:
    """The part that is on the face, or a sliver of the nearest edge."""
    xs, ys = (face[0], face[2]), (face[1], face[3])
    return bounds_of([(sorted((x, *xs))[1], sorted((y, *ys))[1]) for x, y in corners(bounds)])
