"""How near two figures may stand, by their outlines: they are kerned, as letters are."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from pnp.art.pen import Area
from pnp.art.subjects import drawn, folk
from pnp.art.subjects.anatomy import Bounds, bounds_of
from pnp.art.subjects.colorings import drawn_icons
from pnp.art.subjects.strokes import UNIT, strokes_of

Profile = dict[int, tuple[float, float]]  # how far left and right something reaches in each row

_CELL = 24  # the side of a pixel, in a subject's units
_THIN = 7  # in pixels: what is less than twice as thick is a limb
_ARMED = ("troll", "headless-rider")  # creatures that hold something out before them
# In the units of a person's parts: where their shoulders are, and what is beyond their chest.
_SHOULDERS, _ELBOWS, _BEFORE = 250, 430, 400


class Silhouette(NamedTuple):
    whole: Profile
    head: Profile
    limbs: Profile  # hands and what they hold, wings, horns and tails


class Outlined(NamedTuple):
    """A subject that faces right."""

    bounds: Bounds
    pose: str
    silhouette: Silhouette

    def laid(self, area: Area, band: float, *, is_mirrored: bool) -> Silhouette:
        """Where `figures.placed` puts it, in rows of `band` mm up from a ground at y = 0."""
        x, y, unit, _ = area
        axis = self.bounds[0] + self.bounds[2]
        laid = Silhouette({}, {}, {})
        for own, profile in zip(self.silhouette, laid, strict=True):
            for row, (left, right) in own.items():
                ends = (axis - right, axis - left) if is_mirrored else (left, right)
                at = -(y + unit * (row + 0.5) * _CELL) / band
                for near in range(max(math.floor(at - 0.6), 0), math.floor(at + 0.6) + 1):
                    widen(profile, near, x + unit * ends[0], x + unit * ends[1])
        return laid


def widen(profile: Profile, row: int, left: float, right: float) -> None:
    before = profile.get(row, (left, right))
    profile[row] = min(left, before[0]), max(right, before[1])


def apart(left: Profile, right: Profile) -> float:
    """How far the second must move to the right to be just clear of the first."""
    return max((left[row][1] - right[row][0] for row in left.keys() & right), default=-math.inf)


@lru_cache(maxsize=128)
def outlined(icon: str, person: str) -> Outlined:
    """Of a person, or else of a drawn icon."""
    from PIL import Image, ImageChops, ImageDraw, ImageFilter

    if person:
        subject = folk.subject(f"{person}, facing right", "", in_scene=True)
        heads = subject.cutouts[-1:]
    else:
        subject = drawn.subject(icon, "", "right")
        layers = dict.fromkeys(one.layer for one in strokes_of(drawn_icons()[icon].drawing))
        heads = [one for one, layer in zip(subject.cutouts, layers, strict=True) if layer == "head"]
    left, top, right, bottom = bounds_of([x for one in subject.cutouts for x in one.silhouette])
    first, start = int(top // _CELL) - _THIN, left - _THIN * _CELL
    size = int((right - start) / _CELL) + _THIN, int(bottom / _CELL) - first + _THIN

    def pixel(x: float, y: float) -> tuple[float, float]:
        return (x - start) / _CELL, y / _CELL - first

    whole, head = Image.new("L", size), Image.new("L", size)
    for mask, cutouts in ((whole, subject.cutouts), (head, heads)):
        for outline in (outline for one in cutouts for outline in one.silhouette):
            ImageDraw.Draw(mask).polygon([pixel(*point) for point in outline], 255)
    core = whole.filter(ImageFilter.BoxBlur(_THIN)).point([0] * 245 + [255] * 11)
    trunk = core.filter(ImageFilter.BoxBlur(_THIN + 2)).point([0] + [255] * 255)
    pen, low = ImageDraw.Draw(trunk), _ELBOWS * UNIT if person else 0.4 * top + 0.6 * bottom
    pen.rectangle((pixel(start, low), size), 255)  # legs and elbows may go behind someone
    if person:
        pen.rectangle(((0, 0), (size[0], pixel(0, _SHOULDERS * UNIT)[1])), 0)
    if not person.endswith("holding nothing") if person else drawn_icons()[icon].name in _ARMED:
        before = min(_BEFORE * UNIT, right) if person else 0.32 * left + 0.68 * right
        pen.rectangle((pixel(before, top), size), 0)

    def profile(mask: Image.Image) -> Profile:
        data = mask.tobytes()
        rows = enumerate((data[at : at + size[0]] for at in range(0, len(data), size[0])), first)
        return {
            row: (start + _CELL * line.find(255), start + _CELL * (line.rfind(255) + 1))
            for row, line in rows
            if 255 in line
        }

    parts = map(profile, (whole, head, ImageChops.subtract(whole, trunk)))
    return Outlined(subject.bounds, subject.pose, Silhouette(*parts))
