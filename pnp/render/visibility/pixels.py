"""Examining a suspect: its ink is drawn alone, and compared with what clips and covers it."""

from __future__ import annotations

import math
from functools import cached_property
from operator import mul
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageDraw

from pnp import thresholds
from pnp.assets.colors import contrast
from pnp.geometry.bounds import Bounds, bounds_of, joined, meet
from pnp.geometry.plane import Outline
from pnp.model.legibility import least_contrast
from pnp.model.loss import Cause, Contrast
from pnp.pdf.probe import Glyph, Probe, Window
from pnp.render.visibility.grounds import contrast_on, is_read, size_of
from pnp.render.visibility.items import PaintedItem
from pnp.render.visibility.suspects import Suspect

_OPAQUE = [255 * (level >= int(255 * thresholds.HIDING_OPACITY)) for level in range(256)]
_MARK, _STEEP = 9, 66  # levels out of 255: a change that can be seen, and one of a quarter
_SHOWING = 0.12  # of a glyph's ink; its edges are blurred, so even a clear one shows only a part
# A grey's place on a scale where every ratio of contrast is one distance: 21:1 is 255.
_LIGHTNESS = [round(255 * math.log(contrast((n / 255,) * 3, (0, 0, 0)), 21)) for n in range(256)]
_SCALE = 10  # pixels in a millimetre
_LONGEST_TEXT, _LONGEST_PICTURE = 1200, 96  # pixels


class Damage(NamedTuple):
    """To one glyph, or to a whole picture."""

    number: int  # among the glyphs of its text
    bounds: Bounds
    share: float  # of its ink
    cause: Cause
    cover: PaintedItem | None


class Seen(NamedTuple):
    glyphs: list[Glyph]  # a picture is one, with no character
    damages: list[Damage]
    contrast: Contrast | None = None  # of words that do not stand out


def inspect(suspect: Suspect, probe: Probe, outline: Outline) -> Seen:
    item = suspect.item
    is_text = item.role == "text"
    glyphs = probe.glyphs(item.objects) if is_text else [Glyph("", item.bounds)]
    parts = [(n, one.bounds) for n, one in enumerate(glyphs) if not one.character.isspace()]
    card = bounds_of(outline.points)
    damages = [Damage(n, box, 1, "cut", None) for n, box in parts if not meet(box, card)]
    if not (parts := [(n, box) for n, box in parts if meet(box, card)]):
        return Seen(glyphs, damages)
    bounds = joined(box for _, box in parts)
    longest = max(bounds[2] - bounds[0], bounds[3] - bounds[1], 1)
    window = Window(bounds, min(_SCALE, (_LONGEST_TEXT if is_text else _LONGEST_PICTURE) / longest))
    stages = _Stages(suspect, probe, window, outline)
    for index, box in parts:
        # A picture's own clips are part of its drawing, so its bounds stand in for its ink there.
        shares = stages.lost(window.box(box), clipped=0 if is_text else 1 - suspect.kept)
        is_sliver = item.counted and shares.get("cut", 0) > thresholds.CUT_PIP
        if (share := sum(shares.values())) > thresholds.HARMLESS_LOSS[item.role or ""] or is_sliver:
            cause = max(shares, key=shares.__getitem__)
            over = (one for one in reversed(suspect.covers) if meet(one.bounds, box))
            damages.append(
                Damage(index, box, share, cause, next(over, None) if cause == "covered" else None)
            )
    if damages or not suspect.blends:
        return Seen(glyphs, sorted(damages, key=lambda damage: damage.number))
    has_words = is_read(item) and any(glyph.character.isalnum() for glyph in glyphs)
    shown = (
        stages.legible() if has_words else stages.marks(_MARK if is_text else thresholds.SAME_COLOR)
    )
    least = _SHOWING if has_words else 0
    unseen = [part for part in parts if stages.share_in(shown, window.box(part[1])) <= least]
    # Only the page's own type is known to have one colour, and no edge of another.
    found = stages.contrast() if has_words and not item.picture else None
    if len(unseen) >= (thresholds.FAINT_SHARE if has_words else 1) * len(parts):
        return Seen(glyphs, [Damage(n, box, 1, "unseen", None) for n, box in unseen], found)
    if found and found.ratio < least_contrast(size_of(item)):
        return Seen(glyphs, [Damage(n, box, 1, "faint", None) for n, box in parts], found)
    return Seen(glyphs, [])


class _Stages:
    """An item's ink as it was meant, then clipped, then cut, then covered."""

    def __init__(self, suspect: Suspect, probe: Probe, window: Window, outline: Outline) -> None:
        self._probe, self._window, self._objects = probe, window, suspect.item.objects
        self._meant = ink = probe.opacity(self._objects, window)
        if suspect.kept < 1 and suspect.item.role == "text":
            self._meant = probe.unclipped_opacity(self._objects, window)
        card = Image.new("L", window.size)
        ImageDraw.Draw(card).polygon(window.to_pixels.polygon(outline.points), fill=255)
        self._left: dict[Cause, Image.Image] = {"clipped": ink}
        self._left["cut"] = ink = ImageChops.darker(ink, card)
        if suspect.covers:
            over = [one for cover in suspect.covers for one in cover.objects]
            hidden = ImageChops.darker(ink, probe.opacity(over, window).point(_OPAQUE))
            if hidden.getbbox():  # ink shows through a cover that is multiplied with it
                hidden = ImageChops.subtract(hidden, self.marks(_STEEP))
                self._left["covered"] = ImageChops.subtract(ink, hidden)

    def lost(self, box: tuple[int, int, int, int], clipped: float) -> dict[Cause, float]:
        """The share of the ink in these pixels that each stage takes."""
        shares: dict[Cause, float] = {"clipped": clipped}
        whole = before = _amount(self._meant, box)
        for cause, image in self._left.items() if whole else ():
            after = _amount(image, box)
            shares[cause] = shares.get(cause, 0) + (1 - clipped) * (before - after) / whole
            before = after
        return shares

    def marks(self, levels: int) -> Image.Image:
        """The pixels in which the item changes a channel by this many levels."""
        red, green, blue = ImageChops.difference(*self._with_and_without).split()
        return _from(levels, ImageChops.lighter(ImageChops.lighter(red, green), blue))

    def legible(self) -> Image.Image:
        """The pixels in which it stands out enough to be read."""
        greys = (image.convert("L").point(_LIGHTNESS) for image in self._with_and_without)
        least = round(255 * math.log(thresholds.ILLEGIBLE_CONTRAST, 21))
        apart = _from(least, ImageChops.difference(*greys))
        return ImageChops.lighter(apart, self.marks(thresholds.OTHER_HUE))

    def contrast(self) -> Contrast | None:
        """Against what lies right under its ink. None if it has next to no ink."""
        ground = self._with_and_without[1].convert("RGBA")
        ground.putalpha(_from(1, self._meant))
        size = max(ground.width // 3, 1), max(ground.height // 3, 1)
        colors: Any = ground.resize(size, Image.Resampling.NEAREST).getcolors(size[0] * size[1])
        inked = [(amount, color[:3]) for amount, color in colors if color[3]]
        return contrast_on(self._objects[0].color(), inked) if inked else None

    def share_in(self, marked: Image.Image, box: tuple[int, int, int, int]) -> float:
        """The marked pixels of this box, as a share of the item's ink there."""
        return _amount(marked, box) / max(_amount(self._meant, box), 1)

    @cached_property
    def _with_and_without(self) -> tuple[Image.Image, Image.Image]:
        return self._probe.colors(self._window), self._probe.colors(self._window, self._objects)


def _from(level: int, image: Image.Image) -> Image.Image:
    return image.point([0] * level + [255] * (256 - level))


def _amount(image: Image.Image, box: tuple[int, int, int, int]) -> int:
    return sum(map(mul, image.crop(box).histogram(), range(256)))
