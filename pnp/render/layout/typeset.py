"""Breaking words into lines inside a box or a convex shape, and shrinking them to fit."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from pnp.geometry.plane import PT_PER_MM, Polygon, Rect, span_at
from pnp.render.batch import FIT_STEP
from pnp.render.layout.typefaces import Fragment
from pnp.render.layout.words import Unit
from pnp.text import scripts
from pnp.text.shaping import EM

ASCENT, DESCENT = 0.8, 0.22  # ems of room above the first baseline and below the last
SLACK = 0.01  # mm
_CAP_MIDDLE = 0.34  # centring goes by the capitals, so that a lone figure sits true in a circle
_CENTRING_SHRINKS_TO = 0.7  # of the size that fits, for text that would sit off a shape's middle
_SHORT_LINE, _NARROWINGS = 0.4, (0.92, 0.84, 0.76, 0.68, 0.6)  # shares of the width
# The share of a line's spare room that lies on its left, as it reads rightwards or leftwards.
_SHARES = {
    "left": (0, 0),
    "center": (0.5, 0.5),
    "right": (1, 1),
    "start": (0, 1),
    "end": (1, 0),
    "justify": (0, 1),
}


class Line(NamedTuple):
    x: float
    baseline: float
    units: list[Unit]  # in the order written
    spare: float = 0  # ems to share out between its words


class Setting(NamedTuple):
    lines: list[Line]
    size: float  # pt
    fits: bool


def largest(set_at: Callable[[float], Setting], size: float, floor: float) -> Setting:
    """The largest size that fits; failing that, all of the text at the floor."""
    while not (setting := set_at(size)).fits and size > floor:
        size = max(floor, size - max(FIT_STEP, round(size / 8) * FIT_STEP))
    return setting


def left_share(align: str, units: list[Unit]) -> float:
    return _SHARES[align][bool(units) and units[0].backwards]


def reach_of(units: list[Unit]) -> tuple[float, float]:
    """The ems that these words need above and below their baseline."""
    tall = [part.reach for unit in units for part in unit.fragments if part.reach]
    return max([ASCENT, *(up for up, _ in tall)]), max([DESCENT, *(down for _, down in tall)])


@dataclass
class Frame:
    box: Rect
    shape: Polygon | None  # lines follow it, if it is given
    align: str
    valign: str
    leading: float
    ascent: float = ASCENT
    descent: float = DESCENT
    measure: float = 1  # the share of its width that a line may take

    def fit(self, units: list[Unit], size: float, floor: float) -> Setting:
        setting = largest(lambda size: self._set(units, size), size, floor)
        if not (setting.fits and setting.lines and self.valign == "middle" and self._is_level):
            return setting
        least = max(floor, _CENTRING_SHRINKS_TO * setting.size)
        centred = largest(lambda size: self._centred(units, size), setting.size, least)
        return centred if centred.fits else setting

    def balanced(self, units: list[Unit], setting: Setting) -> Setting:
        """On as many lines, but shorter ones, if that spares the text a short last line."""
        room, em = self.box.width, setting.size / PT_PER_MM
        for share in _NARROWINGS if setting.fits and not self.shape and setting.lines[1:] else ():
            if sum(unit.width for unit in setting.lines[-1].units) * em > _SHORT_LINE * room:
                break
            trial = replace(self, measure=share)._set(units, setting.size)
            if not trial.fits or len(trial.lines) > len(setting.lines):
                break
            setting = trial
        return setting

    def _set(self, units: list[Unit], size: float) -> Setting:
        em, top = size / PT_PER_MM, self.box.y
        lines, fits = self._wrap(units, em, top + self.ascent * em)
        if not fits or self.valign == "top" or not lines:
            return Setting(lines, size, fits)
        if self.shape is None:
            drop = (
                self._first_baseline(lines[-1].baseline - lines[0].baseline, em) - lines[0].baseline
            )
            return Setting(
                [line._replace(baseline=line.baseline + drop) for line in lines], size, True
            )
        # In a shape the width depends on the height, so try each number of lines in turn.
        for count in range(len(units)):
            first = self._first_baseline(count * self.leading * em, em)
            if first < top + self.ascent * em:
                break
            moved, moved_fit = self._wrap(units, em, first)
            if moved_fit and len(moved) <= count + 1:
                return Setting(moved, size, True)
        return Setting(lines, size, True)

    @property
    def _is_level(self) -> bool:
        """Whether it is a shape as wide above its middle as below, so that any drift shows."""
        heights = (self.box.y + share * self.box.height for share in (0.2, 0.8))
        above, below = (
            (span_at(self.shape or (), y) for y in heights) if self.shape else (None,) * 2
        )
        return bool(above and below and math.dist(above, below) < 0.02 * self.box.width)

    def _centred(self, units: list[Unit], size: float) -> Setting:
        """It fits only if its lines reach as far above the shape's middle as below."""
        em = size / PT_PER_MM
        for count in range(len(units)):
            span = count * self.leading * em
            if (first := self._first_baseline(span, em)) < self.box.y + self.ascent * em:
                break
            lines, fits = self._wrap(units, em, first)
            if fits and len(lines) == count + 1 and lines[-1].baseline < first + span + SLACK:
                return Setting(lines, size, True)
        return Setting([], size, False)

    def _first_baseline(self, span: float, em: float) -> float:
        lowest = self.box.bottom - self.descent * em - span - SLACK
        if self.valign == "middle":
            middle = self.box.y + (self.box.height - span) / 2 + _CAP_MIDDLE * em
            if (self.ascent, self.descent) == (ASCENT, DESCENT):
                return middle
            return min(max(middle, self.box.y + self.ascent * em), lowest)
        return lowest

    def _wrap(self, units: list[Unit], em: float, baseline: float) -> tuple[list[Line], bool]:
        lines, fits, index = [], True, 0
        while index < len(units):
            while index < len(units) - 1 and units[index].is_space:
                index += 1
            left, right = self._room(baseline, em)
            too_wide = units[index].width * em > right - left + SLACK
            if too_wide and self.shape and baseline < self.box.bottom:
                baseline += em / 4  # the shape may be wider further down
                continue
            taken, width, index = take_line(
                units, index, (right - left + SLACK) * self.measure / em
            )
            fits = fits and not too_wide and baseline + self.descent * em <= self.box.bottom + SLACK
            spare = right - left - width * em
            runs_on = index < len(units) and units[index - 1].fragments
            if self.align == "justify" and runs_on and _gaps(taken):
                lines.append(Line(left, baseline, taken, spare / em))
            else:
                lines.append(Line(left + spare * left_share(self.align, taken), baseline, taken))
            baseline += self.leading * em
        return lines, fits

    def _room(self, baseline: float, em: float) -> tuple[float, float]:
        if self.shape is None or baseline >= self.box.bottom:
            return self.box.x, self.box.right
        above, below = (span_at(self.shape, y) for y in (baseline - 0.72 * em, baseline + 0.1 * em))
        return (max(above[0], below[0]), min(above[1], below[1])) if above and below else (0, 0)


def take_line(units: list[Unit], index: int, room: float) -> tuple[list[Unit], float, int]:
    """The words that fill one line, their width, and the index of what is next."""
    start, end, width, reach = index, index, 0.0, 0.0
    while index < len(units):
        unit = units[index]
        if not unit.fragments:
            index += 1
            break
        reach += unit.width
        if not unit.is_space:
            if reach > room and index > start:
                break
            end, width = index + 1, reach
        index += 1
    return units[start:end], width, index


def fragments_of(line: Line) -> list[Fragment]:
    """In the order written, with the gaps of a justified line widened."""
    units = line.units
    if line.spare:
        units, gaps = list(units), _gaps(units)
        extra = line.spare / len(gaps)
        for index in gaps:
            *others, last = units[index].fragments
            wider = last._replace(
                width=last.width + extra, codes=f"{last.codes} {-extra * EM:.1f} "
            )
            units[index] = units[index]._replace(fragments=(*others, wider))
    return [part for unit in units for part in unit.fragments]


def _gaps(units: list[Unit]) -> list[int]:
    """The units that may be widened: spaces, and Chinese or Japanese with no space after it."""
    return [
        index
        for index, (unit, following) in enumerate(pairwise(units))
        if unit.is_space or (not following.is_space and _ends_wide(unit.fragments[-1]))
    ]


def _ends_wide(part: Fragment) -> bool:
    return bool(part.font and scripts.WIDE.match(part.text[-1]))
