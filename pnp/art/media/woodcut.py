"""A woodcut in black, bone, blood red and one spot ink. Scenery is dark, and a figure is bright."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from functools import cache

from pnp.art.media.medium import ROLES, TILE, Colors, Painter, Shapes, View, flat
from pnp.art.media.woodcut_figures import BLOOD, BONE, INK, main_ink
from pnp.art.pen import EVERYWHERE, Drawing, Pen, Point, Rgb, blend, grey, rgb
from pnp.art.terrain import oval

_RED_HOURS = ("blood", "sunset")
# By the hour. Each is darker than a figure's lights, and light enough to show a black shape.
_SPOTS = {
    "night": "#4c6c6c", "lamp": "#a8702a", "dawn": "#a8702a", "mist": "#747850", "day": "#747850",
    "storm": "#646c74", "void": "#646c74", "dusk": "#705660", "neon": "#705660",
}  # fmt: skip
_MOON, _ASH = (0.88, 0.79, 0.56), blend(BONE, INK, 0.3)  # neither may outshine a figure
_SOLIDS, _BUILT = ROLES[:5], ("wall", "furniture")
_CLOUDS, _FURROWS = (400, 21, (34, 1), 300, 26), (300, 17, (5, 34), 170, 9)  # for `_rows`
_NEAR = 0.3  # the distance within which a thing is a silhouette
_EYE = 470  # how far down the scene the light behind a figure is


class Engraver(Painter):
    orb_at = 0.8, 0.84
    has_palettes = True

    @staticmethod
    def palette_against(colors: Colors, view: View) -> str:
        return main_ink(colors)

    def __init__(self, view: View, style: str, tint: Rgb | None) -> None:
        super().__init__(view, style, tint)
        is_red = view.hour in _RED_HOURS and view.palette != "blood"
        self._spot = rgb("#a01a18" if is_red else _SPOTS.get(view.hour, _SPOTS["night"]))
        self._pale = rgb("#c83c22") if is_red else blend(self._spot, _MOON, 0.33)
        self._red = _MOON if is_red else BLOOD  # of the sun

    def _dim(self, share: float) -> Rgb:
        return blend(self._spot, INK, share)

    def sky(self, pen: Pen) -> None:
        view = self._view
        if self._land.is_indoors:  # so the windows shine
            pen.fill(EVERYWHERE, blend(self._pale, _MOON, 0.3))
            return
        pen.fill(EVERYWHERE, self._spot)
        self._glow(pen)
        self._close_in(pen)
        (x, y), orb = self._orb, self._hour.orb if view.has_orb else ""
        if view.palette == "black":
            is_moonlit = view.has_orb and view.number % 3 != 1
            self._behind(pen, _moon(0.6) if is_moonlit else _glare(_MOON))
        elif orb == "sun":
            pen.color(self._red, INK)
            pen.write(f"9 w {oval(x, y, 130, 130)} B")
        elif self._land.worlds or (orb and (view.number % 3 == 2 or view.is_empty)):
            size = 0.6 if view.is_empty else 0.36
            pen.draw(_moon(1), (x, y + 110, size, size))

    def layer(self, pen: Pen, layer: Shapes, behind: list[Shapes]) -> None:
        for role in ROLES:
            if path := layer.paths.get(role):
                (self._solid if role in _SOLIDS else self._detail)(pen, layer, role, path)
        if layer.kind == "wall":
            self._glow(pen)

    def finish(self, pen: Pen) -> None:
        if self._land.is_indoors:
            self._close_in(pen, 1.17)
            if self._view.palette == "black":
                self._behind(pen, _glare(_MOON))
        self._rain(pen, self._pale, 1, 3)
        self._grain(pen, "paper", 0.25)

    def _close_in(self, pen: Pen, reach: float = 1) -> None:
        """Black all round a pool of light or, in a wide view, above a glow on the horizon."""
        view = self._view
        is_stormy = view.is_empty and self._weather == "storm"  # a bolt needs a black sky
        pen.color(INK)
        if view.width > 2400 or is_stormy or (view.number == 2 and self._weather):
            top = 170 if is_stormy else -60
            pen.write(f"0 {top + 20} {view.width} -9000 re f")
            self._across(pen, _rows(*_CLOUDS), top)
        else:
            size = reach * max(view.width / 1200, 1), min(reach - view.top / 1500, 1.4)
            dark = _rays() if view.number % 3 == 1 else _rings()
            pen.draw(dark, (view.width / 2, _EYE + view.top / 3, *size))

    def _glow(self, pen: Pen) -> None:
        """Behind a figure that is as dark as the spot ink."""
        if self._view.palette in ("dusky", "blood"):
            self._behind(pen, _glare(self._pale), 1.3)

    def _behind(self, pen: Pen, light: Drawing, size: float = 1.2) -> None:
        pen.draw(light, (self._view.width / 2, _EYE - 50 + self._view.top / 2, size, size))

    def _solid(self, pen: Pen, layer: Shapes, role: str, path: str) -> None:
        is_level = role in ("water", "ground") and layer.kind not in ("peaks", "alps")
        ink = self._ground_ink(layer, role) if is_level else self._ink(layer, role)
        pen.color(ink, self._spot if ink == INK else INK)
        pen.write(f"{6 if ink == INK else 12} w 1 j")
        pen.draw(flat(path, is_level or layer.distance < _NEAR or layer.kind in _BUILT))
        if is_level and ink in (self._spot, _ASH):
            top = layer.y - layer.size + (70 if ink == _ASH else 0)
            with pen.state(clip=path):
                pen.color(INK)
                self._across(pen, _rows(*_FURROWS), top)

    def _ground_ink(self, layer: Shapes, role: str) -> Rgb:
        if grey(layer.color) > 0.88:
            return _ASH
        return self._spot if role == "water" or layer.distance < _NEAR else self._dim(0.3)

    def _ink(self, layer: Shapes, role: str) -> Rgb:
        """Furniture keeps its own lights and darks. Anything else is the blacker, the nearer."""
        if layer.kind in ("wall", "graves"):
            return self._spot
        if layer.kind == "furniture" and layer.distance < 0.4:
            level = grey(layer.color)
            return self._pale if level > 0.7 else self._dim(0.32) if level > 0.4 else INK
        if layer.distance < _NEAR or role == "tiles":
            return INK
        return self._dim(0.45 if layer.distance > 0.6 else 0.8)

    def _detail(self, pen: Pen, layer: Shapes, role: str, path: str) -> None:
        is_subject = role == "fog" and self._view.is_empty
        shade = self._dim(0.45) if layer.kind == "wall" else INK
        inks = {"shade": shade, "lit": self._dim(0.55), "bloom": BLOOD, "lamp": _MOON, "snow": _ASH}
        if role != "beam":
            other = BONE if is_subject else self._spot if role == "fog" else self._pale
            pen.color(inks.get(role, other), INK)
            pen.write("5 w")
            pen.draw(flat(path, is_subject))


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
    for radius in range(390, 700, 21):
        angle, wide = between(0, 1), 4 + 25 * ((radius - 390) / 290) ** 1.2
        last = angle + math.tau
        while angle < last:
            turn, far = between(150, 380) / radius, radius + between(-4, 4)
            ends = [(far * math.cos(a), far * math.sin(a)) for a in (angle, angle + turn)]
            bow = far * (1 - math.cos(turn / 2)) * 1.33  # so that it follows its ring
            pen.write(_gouge(ends, wide * between(0.7, 1.2), bow))
            angle += turn * (1.15 - wide / 42)
    pen.write("f")
    pen.fill_around(oval(0, 0, 690, 690), INK)
    return pen.form()


@cache
def _rays() -> Drawing:
    """Spikes of black, which point at the origin."""
    pen, between = Pen(), random.Random(3).uniform
    for step in range(130):
        angle, near = (step + between(-0.3, 0.3)) * math.tau / 130, between(370, 540)
        ends = [(far * math.cos(angle), far * math.sin(angle)) for far in (near, near + 620)]
        pen.write(_gouge(ends, between(30, 42), between(-9, 9)))
    pen.write("f")
    pen.fill_around(oval(0, 0, 760, 760), INK)
    return pen.form()


@cache
def _glare(ink: Rgb) -> Drawing:
    """A burst of light, as large as the moon."""
    pen, between = Pen(), random.Random(4).uniform
    pen.fill(oval(0, 0, 235, 235), ink)
    for step in range(96):
        angle, far = step * math.tau / 96, between(290, 330) + 55 * (step % 2)
        ends = [(reach * math.cos(angle), reach * math.sin(angle)) for reach in (470 - far, far)]
        pen.write(_gouge(ends, 15))
    pen.write("f")
    return pen.form()


@cache
def _rows(tall: int, pitch: int, widths: tuple[float, float], long: int, sway: float) -> Drawing:
    """A tile of strokes, whose width changes from its top to its foot."""
    pen, between = Pen(), random.Random(tall).uniform
    for row in range(0, tall, pitch):
        x = -between(0, long)
        while x < TILE:
            ends = [
                (at, row + sway * math.sin(at * math.tau * 2 / TILE + row / 130))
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
def _moon(line: float) -> Drawing:
    """Of radius 300. A large one needs a finer `line`."""
    pen, between = Pen(), random.Random(2).uniform
    pen.color(_MOON, INK)
    pen.write(f"{9 * line} w {oval(0, 0, 300, 300)} B")
    pen.color(INK)
    for y in range(-280, 290, 19):
        edge = math.sqrt(300**2 - y**2)
        inner = edge * (1 - line * between(0.2, 0.5))
        pen.write(_gouge([(inner, y), (edge + 4, y - 8)], 7 * line, -6))
    for x, y, reach in ((-110, -110, 70), (40, 40, 85), (-130, 120, 45), (70, -170, 40)):
        for down in range(-reach + 8, reach, 17):
            half = math.sqrt(reach**2 - down**2) * between(0.8, 1.4)
            pen.write(_gouge([(x - half, y + down), (x + half, y + down - 6)], 4 * line))
    pen.write("f")
    return pen.form()
