"""A woodcut: black lines that swell and thin, over bone-white paper and one wash of colour."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from pnp.art import masks
from pnp.art.lands import lands
from pnp.art.media.medium import ROLES, TILE, Figure, Painter, Shapes, flat
from pnp.art.pen import Drawing, Pen, Point, Rgb, blend, grey, polygons, rgb, times
from pnp.art.styles import Light, Style
from pnp.art.subjects.anatomy import Bounds, Shape, area, bounds_of, grown
from pnp.art.subjects.colorings import COLORS, LIGHTS
from pnp.art.subjects.cutouts import Cutout, Patch
from pnp.art.terrain import oval

if TYPE_CHECKING:
    from numpy import float64
    from numpy.typing import NDArray

    Field = NDArray[float64]

_INK, _BONE = (0.07, 0.05, 0.05), (0.95, 0.9, 0.77)
_BLOOD = 0.7, 0.1, 0.09
_WASHES = {
    "blood": "#b81c18", "dusk": "#6c6094", "sunset": "#c8401c", "lamp": "#c07c28",
    "dawn": "#e0a048", "night": "#48707c", "mist": "#8c9870", "storm": "#60789c", "day": "#789484",
    "water": "#2c847c", "cave": "#487878", "neon": "#744c8c", "void": "#44548c",
}  # fmt: skip
_PITCH, _GRID = 46, 24  # between a figure's lines, and between the points where it is measured


class Engraver(Painter):
    orb_at = 0.8, 0.86

    @property
    def _wash(self) -> Rgb:
        return rgb(_WASHES[self._view.hour])

    def sky(self, pen: Pen) -> None:
        view, (x, y), wash = self._view, self._orb, self._wash
        has_orb = bool(self._hour.orb) and view.has_orb
        pen.shade((wash, wash, blend(wash, _BONE, 0.7)), (0, 0), (0, 720))
        is_round = view.width < 3600 and view.number % 3 != 2
        if has_orb and view.number % 3 == 0 and not view.is_empty:
            x, y = view.width / 2, 430  # behind the figure
        elif not view.has_orb:
            x, y = view.width / 2, 430
        reach = 330 if x == view.width / 2 else 150
        pen.spray(masks.glow(), _BONE, (x - 800, y - 800, 1600, 1600), 0.8)
        pen.color(_INK)
        if is_round:
            pen.draw(_rings(), (x, y, 1 + reach / 800, 1 + reach / 800))
        else:
            pen.fill(f"0 {view.top} {view.width} {-view.top - 340} re" * (view.top < -340), _INK)
            self._across(pen, _clouds(), -360)
        if lands()[view.land].worlds:
            self._world(pen, x, y, 170, ringed=True)
        elif has_orb and view.hour == "dawn":
            pen.color(_BLOOD, _INK)
            pen.write(f"9 w {oval(x, y, reach, reach)} B")
        elif has_orb:
            pen.draw(_moon(), (x, y, reach / 300, reach / 300))

    def layer(self, pen: Pen, layer: Shapes, behind: list[Shapes]) -> None:
        wash, distance = self._wash, layer.distance
        pale = blend(wash, _BONE, 0.5)
        is_pale = grey(layer.color) > 0.58 or layer.kind == "graves"
        for role in (role for role in ROLES if role in layer.paths and role != "beam"):
            path = layer.paths[role]
            if role not in ROLES[:5]:
                color = {
                    "shade": _INK,
                    "lit": wash,
                    "lamp": (1, 0.8, 0.4),
                    "fog": blend(pale, _BONE, 0.6),
                }.get(role, _BONE)
                with pen.state({"shade": 0.6, "lit": 0.35}.get(role, 1)):
                    pen.color(color, _INK)
                    pen.write("5 w")
                    pen.draw(flat(path, role == "fog"))
                continue
            is_black = role == "tiles" or not (is_pale or distance > 0.6 or role in ROLES[:2])
            is_near_ground = role == "ground" and distance < 0.3
            is_snow = role == "ground" and grey(layer.color) > 0.88
            pen.color(pale, pale if is_black and distance < 0.25 else _INK)
            pen.write(f"{5 if is_black else 10} w 1 j")
            if is_black:
                pen.color(blend(_INK, wash, distance * 0.55), pale if distance < 0.25 else _INK)
            elif is_snow:
                pen.color(_BONE, _INK)
            elif role == "ground":
                pen.color(
                    blend(wash, _BONE, 0.25) if is_near_ground else blend(wash, _INK, 0.25), _INK
                )
            pen.draw(flat(path, True))
            if not is_black:
                with pen.state(clip=path):
                    pen.color(_INK)
                    is_level = role in ROLES[:2] and layer.kind not in ("peaks", "alps")
                    if is_level:
                        self._across(
                            pen,
                            _furrows(),
                            layer.y - layer.size + 70 * is_snow - 30 * (role == "water"),
                        )
                    else:
                        self._across(pen, _slants(), layer.y - min(layer.size * 1.3, 900))

    def finish(self, pen: Pen) -> None:
        self._rain(pen, _BONE, 0.7, 3)
        self._grain(pen, "paper", 0.22)


def paint(pen: Pen, cutout: Cutout, style: Style, light: Light | None, tint: Rgb | None) -> None:
    def color(name: str) -> Rgb:
        own = rgb(COLORS.get(name, name))
        if tint or name in LIGHTS:
            return tint or blend(own, _BONE, 0.3)
        is_red = own[0] > 1.7 * max(own[1:]) and own[1] < 1.25 * own[2]
        return (
            blend(own, _BLOOD, 0.5)
            if is_red
            else blend(times(style.graded(own), _BONE), _BONE, 0.4)
        )

    outline = polygons(cutout.silhouette)
    pen.color(_INK)
    pen.write(f"54 w 1 j {outline} B")
    paths = [(patch, polygons(grown(patch.shape, 6))) for patch in cutout.patches]
    for patch, path in paths:
        pen.fill(path, color(patch.color))
        if patch.color in LIGHTS:  # a flame has a white heart, and is cut with a few lines
            heart = polygons(grown(patch.shape, -min(math.sqrt(area(patch.shape)) / 8, 80)))
            pen.fill(heart, blend(color(patch.color), _BONE, 0.6))
            with pen.state():
                pen.write("[150 60 40 50] 0 d")
                pen.stroke(heart, _BLOOD, 9)
    side = light.side if light else -1
    if skin := "".join(path for patch, path in paths if patch.is_skin):  # lines would be a beard
        with pen.state(0.2, clip=skin, move=(side * 60, -40)):
            pen.fill_around(skin, _INK)
    if solid := "".join(p for patch, p in paths if not (patch.is_skin or patch.color in LIGHTS)):
        with pen.state(clip=solid):
            for name, (left, top, right, bottom) in cutout.sprays:
                pen.spray(masks.patch(), color(name), (left, top, right - left, bottom - top))
            pen.fill(
                _engraved(cutout, side, (0.12 if light else -0.08) - 0.1 * cutout.is_fine), _INK
            )
            with pen.state(0.35):
                pen.draw(masks.texture("paper"), (-500, -300, 3200, 3400))


def stage(pen: Pen, one: Figure, style: Style, light: Light) -> None:
    left, _, right, bottom = one.bounds
    pen.spray(masks.glow(), _BONE, one.surround(1.7), 0.45)
    if one.pose == "s":
        pen.fill(oval((left + right) / 2, bottom - 20, (right - left) * 0.62, 90), _INK)
    pen.stroke(one.outline, _BONE, 88)  # the cutter clears a line round it
    pen.draw(one.drawing)


def _engraved(cutout: Cutout, side: int, gloom: float) -> str:
    """Lines that bend over the figure as if it were round, and thicken where it is unlit."""
    import numpy as np

    left, top, right, bottom = bounds_of(cutout.silhouette)
    bounds, reach = (
        (left - 100, top - 100, right + 100, bottom + 100),
        min(right - left, bottom - top),
    )
    body = _field([(cutout.silhouette, 1)], bounds, reach / 11)
    folds = _field([(patch.shape, 1) for patch in cutout.patches], bounds, 45)
    down, across = np.gradient(body * reach / 4 + folds * 80, _GRID)
    tones = [(patch.shape, _darkness(patch)) for patch in cutout.patches]
    dark = (side * across * 0.8 - down * 0.55) * 0.62 + _field(tones, bounds, 10) * 0.8 - 0.3
    dark += np.linspace(-0.1, 0.12, len(dark))[:, None] + gloom
    pitch = _PITCH * (0.8 if cutout.is_fine else 1)

    (rows, columns), lines = dark.shape, []
    x = np.arange(0, columns, 1.5)
    for slope, least in (
        (-0.45 * side, 0),
        (0.9 * side, 0.42 + 0.2 * cutout.is_fine),
    ):  # the second cross the first
        starts = np.arange(
            -columns / 2, rows + columns / 2 + 8, pitch * math.hypot(1, slope) / _GRID
        )
        y = starts[:, None] + (x - columns / 2) * slope
        y += np.sin(x / 3 + starts[:, None] * 2) * 0.12  # no hand is steady
        y -= _sampled(body, x, y) * reach / 9 / _GRID
        half = np.clip(_sampled(dark, x, y) - least, 0, 0.8) * (_sampled(body, x, y) > 0.1)
        lines += _swelling(x * _GRID + bounds[0], y * _GRID + bounds[1], half * pitch / 2)
    return polygons(lines)


def _darkness(patch: Patch) -> float:
    return 1 - 0.75 * grey(rgb(COLORS.get(patch.color, patch.color)))


def _swelling(x: Field, y: Field, half: Field) -> list[list[list[float]]]:
    """The outline of each stretch of each line that has any width."""
    import numpy as np

    outlines = []
    for middle, wide in zip(y, half, strict=True):
        ends = np.flatnonzero(np.diff(wide > 2, prepend=False, append=False))
        for start, end in zip(ends[::2], ends[1::2], strict=True):
            run = slice(max(start - 1, 0), end + 1)
            upper, lower = (np.stack([x[run], middle[run] + way * wide[run]], 1) for way in (-1, 1))
            outlines.append(np.concatenate([upper, lower[::-1]]).tolist())
    return outlines


def _field(shapes: list[tuple[Shape, float]], bounds: Bounds, blur: float) -> Field:
    """Each shape at its level, blurred, from 0 to 1 on the grid."""
    import numpy as np
    from PIL import Image, ImageDraw, ImageFilter

    left, top, right, bottom = bounds
    picture = Image.new("L", (int((right - left) / _GRID), int((bottom - top) / _GRID)))
    draw = ImageDraw.Draw(picture)
    for shape, level in shapes:
        for outline in sorted(shape, key=lambda outline: -abs(area([outline]))):
            points = [((x - left) / _GRID, (y - top) / _GRID) for x, y in outline]
            draw.polygon(points, round(255 * level) * (area([outline]) > 0))
    blurred: Field = np.asarray(picture.filter(ImageFilter.GaussianBlur(blur / _GRID)), float)
    return blurred / 255


def _sampled(field: Field, x: Field, y: Field) -> Field:
    y = y.clip(0, len(field) - 1.001)
    row, column = y.astype(int), x.astype(int)
    upper, lower = field[row, column], field[row + 1, column]
    between: Field = upper + (lower - upper) * (y - row)
    return between


def _gouge(ends: Sequence[Point], wide: float, bow: float = 0) -> str:
    """A stroke that is pointed at both ends."""
    (a, b), (c, d), long = *ends, math.dist(*ends)
    x, y, across, down = (a + c) / 2, (b + d) / 2, (d - b) / long, (a - c) / long
    one, other = (
        f"{x + across * by:.0f} {y + down * by:.0f} " * 2
        for by in (bow + wide * 0.67, bow - wide * 0.67)
    )
    return f"{a:.0f} {b:.0f} m {one}{c:.0f} {d:.0f} c {other}{a:.0f} {b:.0f} c\n"


@cache
def _rings() -> Drawing:
    """The night closes in round the origin."""
    pen, between = Pen(), random.Random(1).uniform
    for radius in range(120, 1120, 17):
        angle, wide = between(0, 1), 17 * min((radius - 60) / 800, 1.25)
        last = angle + math.tau
        while angle < last:
            turn = min(between(170, 360) / radius, 0.8)
            ends = [(radius * math.cos(a), radius * math.sin(a)) for a in (angle, angle + turn)]
            bow = radius * (1 - math.cos(turn / 2)) * 1.33
            pen.write(_gouge(ends, wide * between(0.8, 1.15), bow))
            angle += turn * (1 - wide / 40)
    pen.write("f")
    pen.fill_around(oval(0, 0, 1100, 1100), _INK)
    return pen.form()


def _rows(
    tall: int, pitch: int, widths: tuple[float, float], long: int, sway: float, slope: float = 0
) -> Drawing:
    """A tile of strokes, whose width changes from its top to its foot."""
    pen, between = Pen(), random.Random(tall).uniform
    for row in range(-round(abs(slope) * TILE), tall, pitch):
        x = -between(0, long)
        while x < TILE:
            ends = [
                (at, row + slope * at + sway * math.sin(at * math.tau * 2 / TILE + row / 130))
                for at in (x, x + long * between(0.6, 1.3))
            ]
            share = ends[0][1] / tall
            wide = widths[0] + (widths[1] - widths[0]) * min(max(share, 0), 1)
            if -0.2 < share < 1.1:
                pen.write(_gouge(ends, wide * between(0.7, 1.2), between(-4, 4)))
            x += (ends[1][0] - x) * (1.1 - wide / pitch * 0.55)
    pen.write("f")
    return pen.form((0, -100, TILE, tall + 200))


@cache
def _clouds() -> Drawing:
    return _rows(1050, 17, (25, 0), 260, 26)


@cache
def _furrows() -> Drawing:
    return _rows(420, 15, (2, 24), 150, 9)


@cache
def _slants() -> Drawing:
    return _rows(1000, 22, (6, 14), 170, 0, 0.8)


@cache
def _moon() -> Drawing:
    """Of radius 300."""
    pen, between = Pen(), random.Random(2).uniform
    pen.color(_BONE, _INK)
    pen.write(f"9 w {oval(0, 0, 300, 300)} B")
    pen.color(_INK)
    for y in range(-280, 290, 19):
        edge = math.sqrt(300**2 - y**2)
        pen.write(_gouge([(edge * between(0.45, 0.7), y), (edge + 4, y - 8)], 7, -6))
    for x, y, reach in ((-110, -110, 70), (40, 40, 85), (-130, 120, 45), (70, -170, 40)):
        for down in range(-reach + 8, reach, 17):
            half = math.sqrt(reach**2 - down**2) * between(0.8, 1.4)
            pen.write(_gouge([(x - half, y + down), (x + half, y + down - 6)], 4))
    pen.write("f")
    return pen.form()
