"""Breaking rich text into lines inside a box or a convex shape, and shrinking it to fit."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnp.assets import icons
from pnp.geometry.plane import PT_PER_MM, Polygon, Rect, span_at
from pnp.render.batch import FIT_STEP
from pnp.render.layout.typefaces import Typefaces
from pnp.text import markup

_ASCENT, _DESCENT = 0.8, 0.22  # ems of room above the first baseline and below the last
_CAP_MIDDLE = 0.34  # centring goes by the capitals, so that a lone figure sits true in a circle
_ICON_GAP = 0.04
_SLACK = 0.01  # mm
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff\r]")


class Fragment(NamedTuple):
    text: str  # an icon's name, when there is no font
    font: str | None
    width: float  # ems


class Unit(NamedTuple):
    """A word, a space or (with no fragments) a line break."""

    fragments: list[Fragment]
    width: float
    is_space: bool


class Line(NamedTuple):
    x: float
    baseline: float
    fragments: list[Fragment]


class Setting(NamedTuple):
    lines: list[Line]
    size: float  # pt
    fits: bool


def measure(text: str, style: Mapping[str, Any], typefaces: Typefaces) -> tuple[list[Unit], str]:
    """The text's words with their widths, and the characters that no font has."""
    units, missing = [], ""
    family, tracking, caps = style["font"], style.get("tracking", 0), style.get("caps")
    bold, italic = style.get("bold", False), style.get("italic", False)
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip()
    for word in markup.words(text, rich=style.get("rich", True)):
        fragments = []
        for run in word if word[0].text != "\n" else ():
            if run.icon:
                fragments.append(Fragment(run.text, None, icons.INLINE_SIZE + 2 * _ICON_GAP))
                continue
            letters = " " if run.text[0] in " \t" and not run.text.strip(" \t") else run.text
            letters = letters.upper() if caps else letters
            for part in typefaces.shape(letters, family, bold or run.bold, italic != run.italic):
                fragments.append(
                    Fragment(part.text, part.font, part.width + tracking * len(part.text))
                )
                missing += part.text if part.missing else ""
        is_space = len(fragments) == 1 and fragments[0].text == " "
        units.append(Unit(fragments, sum(part.width for part in fragments), is_space))
    return units, "".join(dict.fromkeys(missing))


@dataclass
class Frame:
    box: Rect
    shape: Polygon | None  # lines follow it, if it is given
    align: str
    valign: str
    leading: float

    def fit(self, units: list[Unit], size: float, floor: float) -> Setting:
        """The largest size that fits; failing that, all of the text at the floor."""
        while not (setting := self._set(units, size)).fits and size > floor:
            size = max(floor, size - max(FIT_STEP, round(size / 8) * FIT_STEP))
        return setting

    def _set(self, units: list[Unit], size: float) -> Setting:
        em, top = size / PT_PER_MM, self.box.y
        lines, fits = self._wrap(units, em, top + _ASCENT * em)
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
            if first < top + _ASCENT * em:
                break
            moved, moved_fit = self._wrap(units, em, first)
            if moved_fit and len(moved) <= count + 1:
                return Setting(moved, size, True)
        return Setting(lines, size, True)

    def _first_baseline(self, span: float, em: float) -> float:
        if self.valign == "middle":
            return self.box.y + (self.box.height - span) / 2 + _CAP_MIDDLE * em
        return self.box.bottom - _DESCENT * em - span - _SLACK

    def _wrap(self, units: list[Unit], em: float, baseline: float) -> tuple[list[Line], bool]:
        lines, fits, index = [], True, 0
        share = {"left": 0, "center": 0.5, "right": 1}[self.align]
        while index < len(units):
            while index < len(units) - 1 and units[index].is_space:
                index += 1
            left, right = self._room(baseline, em)
            too_wide = units[index].width * em > right - left + _SLACK
            if too_wide and self.shape and baseline < self.box.bottom:
                baseline += em / 4  # the shape may be wider further down
                continue
            fragments, width, index = _take_line(units, index, (right - left + _SLACK) / em)
            fits = fits and not too_wide and baseline + _DESCENT * em <= self.box.bottom + _SLACK
            lines.append(Line(left + (right - left - width * em) * share, baseline, fragments))
            baseline += self.leading * em
        return lines, fits

    def _room(self, baseline: float, em: float) -> tuple[float, float]:
        if self.shape is None or baseline >= self.box.bottom:
            return self.box.x, self.box.right
        above, below = (span_at(self.shape, y) for y in (baseline - 0.72 * em, baseline + 0.1 * em))
        return (max(above[0], below[0]), min(above[1], below[1])) if above and below else (0, 0)


def _take_line(units: list[Unit], index: int, room: float) -> tuple[list[Fragment], float, int]:
    """The fragments that fill one line, joined where the font stays; their width; what is next."""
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
    joined: list[Fragment] = []
    for unit in units[start:end]:
        for part in unit.fragments:
            if joined and part.font and joined[-1].font == part.font:
                last = joined[-1]
                joined[-1] = Fragment(last.text + part.text, part.font, last.width + part.width)
            else:
                joined.append(part)
    return joined, width, index
