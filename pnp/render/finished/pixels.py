"""Settling a doubt: the thing's ink is drawn alone, and compared with what clips and covers it."""

from __future__ import annotations

from operator import mul
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from pnp.geometry.bounds import Bounds, bounds_of, joined, meet
from pnp.geometry.plane import Outline
from pnp.model.loss import Cause
from pnp.pdf.probe import Glyph, Probe, Window
from pnp.render.finished.doubts import Doubt
from pnp.render.finished.things import Role, Thing

# The share of its ink that a glyph or a picture may lose unremarked.
_HARMLESS: dict[Role | None, float] = {"text": 0.14, "symbol": 0.4, "art": 0.97, "pip": 0.9}
_OPAQUE = [0] * 191 + [255] * 65  # a cover hides from three quarters opaque
_MARKS = [0] * 9 + [255] * 247  # a change of more levels than this can be seen
_SCALE = 10  # pixels in a millimetre
_LONGEST_TEXT, _LONGEST_PICTURE = 1200, 96  # pixels


class Harm(NamedTuple):
    """To one glyph, or to a whole picture."""

    number: int  # among the glyphs of its text
    bounds: Bounds
    share: float  # of its ink
    cause: Cause
    cover: Thing | None


class Seen(NamedTuple):
    glyphs: list[Glyph]  # a picture is one, with no character
    harms: list[Harm]


def look_at(doubt: Doubt, probe: Probe, outline: Outline) -> Seen:
    thing = doubt.thing
    is_text = thing.role == "text"
    glyphs = probe.glyphs(thing.objects) if is_text else [Glyph("", thing.bounds)]
    parts = [(n, one.bounds) for n, one in enumerate(glyphs) if not one.character.isspace()]
    card = bounds_of(outline.points)
    harms = [Harm(n, box, 1, "cut", None) for n, box in parts if not meet(box, card)]
    if not (parts := [(n, box) for n, box in parts if meet(box, card)]):
        return Seen(glyphs, harms)
    bounds = joined(box for _, box in parts)
    longest = max(bounds[2] - bounds[0], bounds[3] - bounds[1], 1)
    window = Window(bounds, min(_SCALE, (_LONGEST_TEXT if is_text else _LONGEST_PICTURE) / longest))
    stages = _Stages(doubt, probe, window, outline)
    for index, box in parts:
        # A picture's own clips are part of its drawing, so its bounds stand in for its ink there.
        shares = stages.lost(window.box(box), clipped=0 if is_text else 1 - doubt.kept)
        if (share := sum(shares.values())) > _HARMLESS[thing.role]:
            cause = max(shares, key=shares.__getitem__)
            over = (one for one in reversed(doubt.covers) if meet(one.bounds, box))
            harms.append(
                Harm(index, box, share, cause, next(over, None) if cause == "covered" else None)
            )
    if not harms and doubt.blends and not stages.marks().getbbox():
        harms = [Harm(index, box, 1, "unseen", None) for index, box in parts]
    return Seen(glyphs, sorted(harms, key=lambda harm: harm.number))


class _Stages:
    """A thing's ink as it was meant, then clipped, then cut, then covered."""

    def __init__(self, doubt: Doubt, probe: Probe, window: Window, outline: Outline) -> None:
        self._probe, self._window, self._objects = probe, window, doubt.thing.objects
        self._meant = ink = probe.opacity(self._objects, window)
        if doubt.kept < 1 and doubt.thing.role == "text":
            self._meant = probe.unclipped_opacity(self._objects, window)
        card = Image.new("L", window.size)
        ImageDraw.Draw(card).polygon(window.to_pixels.polygon(outline.points), fill=255)
        self._left: dict[Cause, Image.Image] = {"clipped": ink}
        self._left["cut"] = ink = ImageChops.darker(ink, card)
        if doubt.covers:
            over = [one for cover in doubt.covers for one in cover.objects]
            hidden = ImageChops.darker(ink, probe.opacity(over, window).point(_OPAQUE))
            if hidden.getbbox():  # ink shows through a cover that is multiplied with it
                hidden = ImageChops.subtract(hidden, self.marks(steep=True))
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

    def marks(self, *, steep: bool = False) -> Image.Image:
        """The pixels that the thing changes: at all or, if `steep`, by more than a quarter."""
        both = self._probe.colors(self._window), self._probe.colors(self._window, self._objects)
        red, green, blue = ImageChops.difference(*both).split()
        change = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        return change.point([0] * 66 + [255] * 190 if steep else _MARKS)


def _amount(image: Image.Image, box: tuple[int, int, int, int]) -> int:
    return sum(map(mul, image.crop(box).histogram(), range(256)))
