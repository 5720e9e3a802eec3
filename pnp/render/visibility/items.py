"""The items on a page, in the order painted, and which of them carry meaning."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Literal

from pnp import thresholds
from pnp.geometry.bounds import Bounds, bounds_of, corners, joined, meet, share_of, shared
from pnp.geometry.plane import Outline, Polygon
from pnp.model.artwork import PlacedPicture
from pnp.model.loss import EDGE_KEY, FINISH_KEY, PICTURE_KEY
from pnp.pdf.objects import Painted
from pnp.pdf.probe import Probe
from pnp.render.batch import GRADIENT_KEY

# A symbol is read, as text is. Art may be cropped and overlaid, but must show somewhere.
Role = Literal["text", "symbol", "art", "pip", "code"]


@dataclass(eq=False, slots=True)
class PaintedItem:
    """One object, or all the objects of one picture or of one text in it."""

    objects: list[Painted]
    bounds: Bounds
    role: Role | None = None  # None for what only lies under or over the others
    picture: PlacedPicture | None = None  # that it is, or is part of
    counted: bool = False  # it is one of a row that starts on the card, and stands for a number
    finish: int | None = None  # its FINISH_KEY: it is a faint ground, and covers nothing

    @property
    def quad(self) -> Polygon:
        is_run = self.role == "text" and not self.picture
        return self.objects[0].quad() if is_run else corners(self.bounds)

    @property
    def size(self) -> tuple[float, float]:
        left, top, right, bottom = self.bounds
        return right - left, bottom - top


class Inventory:
    """For the pages of one batch, which share their pictures."""

    def __init__(self) -> None:
        self._wordless: set[str] = set()  # the names of pictures that hold no text

    def items(
        self, probe: Probe, pictures: Sequence[PlacedPicture], outline: Outline
    ) -> list[PaintedItem]:
        found: list[PaintedItem] = []
        marked: dict[int, PaintedItem] = {}
        for one, number in _unwrapped(probe.objects, bool(pictures)):
            if number is None or number >= len(pictures):
                role: Role | None = "text" if one.kind == "text" else None
                found.append(PaintedItem([one], one.bounds, role, finish=_finish_of(one)))
                continue
            picture = pictures[number]
            if picture.words:  # a drawing in the template: its own parts may hide its words
                found += _parts(one, picture, probe)
                continue
            if whole := marked.get(number):
                whole.objects.append(one)
                whole.bounds = joined((whole.bounds, one.bounds))
            else:
                found.append(
                    marked.setdefault(number, PaintedItem([one], one.bounds, None, picture))
                )
            if picture.name not in self._wordless and not picture.decoration:
                found += (part for part in _parts(one, picture, probe) if part.role)
        largest = min(thresholds.LARGEST_SYMBOL, outline.width / 2, outline.height / 2)
        if marked:
            wordy = {item.picture.name for item in found if item.role and item.picture}
            shown = (pictures[number] for number in marked if not pictures[number].decoration)
            self._wordless |= {one.name for one in shown if one.name} - wordy
            _cast_pictures(list(marked.values()), largest, outline)
        shapes = [one for one in found if not (one.picture or one.role) and one.finish is None]
        _cast_pips(shapes, largest, outline)
        return found


def excuse_shapes(items: Sequence[PaintedItem], decorations: Iterable[Polygon]) -> None:
    """A shape inside a box that is marked as decoration stands for nothing."""
    for box in map(bounds_of, decorations):
        for item in items:
            if item.role == "pip" and share_of(item.bounds, box) > 0.9:
                item.role = None


def _unwrapped(objects: list[Painted], marks: bool) -> Iterator[tuple[Painted, int | None]]:
    """Each object, with the number of the picture that it is part of. Other forms are opened.

    Scenery is one object, and so is a finish. The strokes and shadows of text are left out.
    """
    for one in objects:
        number = one.mark(PICTURE_KEY.encode()) if marks else None
        if one.kind != "text" and one.mark(EDGE_KEY.encode()):
            continue
        is_closed = one.kind != "form" or number is not None or _finish_of(one) is not None
        if not is_closed and one.mark(GRADIENT_KEY.encode()) is None:
            yield from _unwrapped(list(one.inside()), marks)
        else:
            yield one, number


def _finish_of(one: Painted) -> int | None:
    return one.mark(FINISH_KEY.encode()) if one.kind == "form" else None


def _parts(drawing: Painted, picture: PlacedPicture, probe: Probe) -> Iterator[PaintedItem]:
    """An SVG's shapes, and its texts: these come glyph by glyph, and are put together again."""

    def style(leaf: Painted) -> object:
        return leaf.kind == "text" and (round(leaf.em(), 2), leaf.color())

    for is_text, group in groupby(drawing.leaves(), style):
        if not is_text or picture.decoration:
            yield from (PaintedItem([leaf], leaf.bounds, None, picture) for leaf in group)
            continue
        for line in _lines(list(group)):
            # An object's own bounds are far too wide if its text is stroked.
            if inked := [one.bounds for one in probe.glyphs(line) if not one.character.isspace()]:
                yield PaintedItem(line, joined(inked), "text", picture)


def _lines(texts: list[Painted]) -> list[list[Painted]]:
    """A new line starts with a text that stands clear of the one before it."""
    lines = [texts[:1]]
    for last, text in pairwise(texts):
        if not meet(last.bounds, text.bounds, -text.em()):
            lines.append([])
        lines[-1].append(text)
    return lines


def _cast_pictures(items: list[PaintedItem], largest: float, outline: Outline) -> None:
    alike: dict[object, list[PaintedItem]] = {}
    for item in items:
        assert item.picture
        box = bounds_of(item.picture.quad)
        if meet(box, item.bounds):  # what its own box crops is cropped on purpose
            item.bounds = shared(box, item.bounds)
        if (
            not item.picture.decoration
            and item.objects[0].color()[3] > thresholds.WATERMARK_PICTURE
        ):
            alike.setdefault((item.picture.kind, item.picture.origin), []).append(item)
    for group in alike.values():
        for item in () if _is_pattern(group, outline) else group:
            assert item.picture
            icon, field = item.picture.kind == "icon", item.picture.origin.field
            if item.picture.kind == "QR code":
                item.role = "code"
            elif max(item.size) <= largest and (icon or len(group) > 1):
                item.role = "symbol"
                item.counted = len(group) > 1 and _is_inside(group[0], outline)
            elif icon or field or len(group) > 1:
                item.role = "art"


def _cast_pips(items: list[PaintedItem], largest: float, outline: Outline) -> None:
    """Small shapes of one size, evenly spaced in a column or a few rows, stand for a number."""
    alike: dict[tuple[float, float], list[PaintedItem]] = {}
    for item in items if len(items) >= thresholds.FEWEST_PIPS else ():
        width, height = item.size
        short, long = sorted(item.size)
        if short >= thresholds.SMALLEST_PIP and long <= min(largest, 3 * short):
            alike.setdefault((round(width, 1), round(height, 1)), []).append(item)
    for group in alike.values():
        places = {(round(item.bounds[0], 1), round(item.bounds[1], 1)) for item in group}
        few = thresholds.FEWEST_PIPS <= len(places) <= thresholds.MOST_PIPS
        if few and _is_inside(group[0], outline) and _are_lined_up(places):
            for item in group:
                item.role = None if _is_one_side(item.objects[0]) else "pip"
                item.counted = True


def _is_inside(item: PaintedItem, outline: Outline) -> bool:
    left, top, right, bottom = item.bounds
    return left > 0 < top and right < outline.width and bottom < outline.height


def _is_one_side(shape: Painted) -> bool:
    """Of a box's border: that is painted as a whole ring, which is clipped to the side."""
    clips = shape.clips() if shape.kind == "path" and shape.may_be_hollow() else []
    return any(clip.thickness < thresholds.SMALLEST_PIP for clip in clips)


def _are_lined_up(places: set[tuple[float, float]]) -> bool:
    """In one column, or in rows that are longer than they are many, at one pitch."""
    rows = [list(row) for _, row in groupby(sorted(places, key=lambda p: p[::-1]), lambda p: p[1])]
    if len({x for x, _ in places}) == 1:
        rows = [sorted(places)]
    gaps = [math.dist(*pair) for row in rows for pair in pairwise(row)] or [0]
    longest = max(map(len, rows))
    few = longest >= thresholds.FEWEST_PIPS and len(rows) <= min(
        longest - 1, thresholds.MOST_PIP_ROWS
    )
    return few and max(gaps) - min(gaps) < 0.25


def _is_pattern(group: list[PaintedItem], outline: Outline) -> bool:
    """Too many copies to be counted, or copies that spread over the face and off its edges."""
    left, top, right, bottom = joined(item.bounds for item in group)
    spread = min((right - left) / outline.width, (bottom - top) / outline.height)
    runs_off = left < 0 or top < 0 or right > outline.width or bottom > outline.height
    rows = {round(item.bounds[1]) for item in group}
    is_crowd = len(group) > thresholds.MOST_COUNTED and len(rows) > thresholds.MOST_COUNTED_ROWS
    is_strewn = len(group) >= thresholds.FEWEST_STREWN and spread > thresholds.PATTERN_SPREAD
    return is_crowd or (is_strewn and runs_off)
