"""Text along an arc that spans its box."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pnp.geometry.plane import PT_PER_MM, Rect, Transform
from pnp.render.layout.strips import Strip, straight
from pnp.render.layout.typeset import SLACK, Line, Setting, largest, left_share, take_line
from pnp.render.layout.words import Unit
from pnp.text.shaping import EM

_MIDDLE = 0.3  # ems above the baseline, where letters keep their straight spacing


@dataclass
class Arc:
    """A line's `x` is measured along it from the arc's middle; its baseline is as at the middle."""

    box: Rect
    degrees: float  # from one end to the other; an arch if positive, a bowl if negative
    align: str
    valign: str
    leading: float
    ascent: float
    descent: float
    tracking: float

    def fit(self, units: list[Unit], size: float, floor: float) -> Setting:
        return largest(lambda size: self._set(units, size), size, floor)

    def strips(self, setting: Setting) -> list[Strip]:
        """One for each letter or icon, in the order written."""
        em = setting.size / PT_PER_MM
        strips = [strip for line in setting.lines for strip in self._bent(line, em)]
        drop = 0.0
        if strips and setting.fits and abs(self.degrees) < 180:
            ink = self._extent(strips, em)
            share = {"top": 0, "middle": 0.5, "bottom": 1}[self.valign]
            drop = self.box.y + (self.box.height - ink.height) * share - ink.y
        return [strip._replace(place=strip.place.then(Transform.move(0, drop))) for strip in strips]

    @cached_property
    def _centre(self) -> float:
        """The height of the circle's centre, whose edge touches the box's top or bottom."""
        radius = self.box.width / 2 / math.sin(math.radians(min(abs(self.degrees), 180)) / 2)
        return self.box.y + radius if self.degrees > 0 else self.box.bottom - radius

    def _radius(self, baseline: float, em: float) -> float:
        """At the middle of a line's letters: positive in an arch, negative in a bowl."""
        radius = self._centre - (baseline - _MIDDLE * em)
        return max(radius, SLACK) if self.degrees > 0 else min(radius, -SLACK)

    def _set(self, units: list[Unit], size: float) -> Setting:
        em, rows, index = size / PT_PER_MM, [], 0
        while index < len(units):
            taken, width, index = take_line(units, index, math.inf)
            rows.append((taken, width * em))
        depth = (self.descent + (len(rows) - 1) * self.leading) * em
        first = self.box.y + self.ascent * em if self.degrees > 0 else self.box.bottom - depth
        lines, fits = [], True
        for row, (taken, width) in enumerate(rows):
            baseline = first + row * self.leading * em
            radius = abs(self._radius(baseline, em))
            room = radius * math.radians(abs(self.degrees))
            fits = fits and width <= room + SLACK and radius >= em
            share = left_share(self.align, taken) if self.align in ("left", "right") else 0.5
            lines.append(Line((room - width) * share - room / 2, baseline, taken))
        if fits and (strips := [strip for line in lines for strip in self._bent(line, em)]):
            fits = self._extent(strips, em).height <= self.box.height + SLACK
        return Setting(lines, size, fits)

    def _bent(self, line: Line, em: float) -> Iterator[Strip]:
        radius = self._radius(line.baseline, em)
        pivot = (self.box.center[0], line.baseline - _MIDDLE * em + radius)
        for strip in straight(line, em):
            letters, x = [], strip.place.e
            for letter in self._letters(strip):
                half = letter.width * em / 2
                turn = Transform.turn(math.degrees((x + half) / radius), pivot)
                place = Transform.move(pivot[0] - half, line.baseline).then(turn)
                letters.append(letter._replace(place=place))
                x += 2 * half
            yield from reversed(letters) if strip.parts[0].level % 2 else letters

    def _letters(self, strip: Strip) -> Iterator[Strip]:
        for part in strip.parts:
            if part.font is None:
                yield strip
                continue
            for cluster in part.clusters:
                width = sum(glyph.advance for glyph in cluster.glyphs) / EM
                spacing, backwards = round(self.tracking * EM), bool(part.level % 2)
                codes = part.font.encode([cluster], spacing, backwards=backwards)
                letter = part._replace(width=width, codes=codes, clusters=(cluster,))
                yield Strip(cluster.text, [letter], width, strip.place)

    def _extent(self, strips: list[Strip], em: float) -> Rect:
        top, height = -self.ascent * em, (self.ascent + self.descent) * em
        boxes = (s.place.polygon(Rect(0, top, s.width * em, height).points) for s in strips)
        return Rect.around(tuple(point for box in boxes for point in box))
