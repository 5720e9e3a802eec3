"""A woodcut in black, bone, blood red and one spot ink. Scenery is dark, and a figure is bright."""

from __future__ import annotations

import math
import random
from collections.abc import Sequence
from functools import cache

from pnp.art.lands import lands
from pnp.art.media.medium import ROLES, TILE, Colors, Painter, Shapes, flat
from pnp.art.media.woodcut_figures import BLOOD, BONE, INK, main_ink
from pnp.art.pen import EVERYWHERE, Drawing, Pen, Point, Rgb, blend, grey, rgb
from pnp.art.terrain import oval

# Each is darker than any figure's lights, and light enough to show a black shape.
_SPOTS = {
    "#a01a18": "blood sunset", "#a8702a": "lamp dawn", "#4c6c6c": "night water cave",
    "#747850": "mist day", "#646c74": "storm void", "#705660": "dusk neon",
}  # fmt: skip
_ASH = blend(BONE, INK, 0.3)  # snow, which must not outshine a figure
_SLATE = rgb("#4c6c6c")
_MOON = 0.88, 0.79, 0.56
_SOLIDS = ROLES[:5]
_WALLS = ("wall", "arcade")
_EYE = 470  # how far down the scene the light behind a figure is


class Engraver(Painter):
    orb_at = 0.8, 0.84
    has_palettes = True

    @staticmethod
    def palette_against(colors: Colors, hour: str) -> str:
        return main_ink(colors)

    @property
    def _spot(self) -> Rgb:
        view = self._view
        ink = next(rgb(ink) for ink, hours in _SPOTS.items() if view.hour in hours.split())
        return _SLATE if view.palette == "blood" and ink[1] < 0.2 else ink

    @property
    def _red(self) -> Rgb:
        """For a sun or a blood moon, unless the sky is red too."""
        return BLOOD if self._spot[1] > 0.2 else _MOON

    def sky(self, pen: Pen) -> None:
        view, (x, y) = self._view, self._orb
        pen.fill(EVERYWHERE, self._spot)
        pen.color(INK)
        if view.width < 2400 and view.number != 2:
            self._close_in(pen, _rays() if view.number % 3 == 1 else _rings())
        else:
            pen.write(f"0 {view.top} {view.width} {-view.top - 40} re f" * (view.top < -40))
            self._across(pen, _clouds(), -60)
        if view.palette == "black":
            is_moon = view.has_orb and view.number % 3 != 1
            moon = _moon(self._red if view.number % 2 else _MOON, 0.6)
            pen.draw(moon if is_moon else _glare(), (view.width / 2, _EYE - 50, 1.2, 1.2))
        elif lands()[view.land].worlds:
            pen.draw(_moon(_MOON, 1), (x, y + 60, 0.5, 0.5))
        elif self._hour.orb == "sun" and view.has_orb:
            pen.color(self._red, INK)
            pen.write(f"9 w {oval(x, y, 130, 130)} B")
        elif self._hour.orb and view.has_orb and (view.number % 3 == 2 or view.is_empty):
            size = 0.6 if view.is_empty else 0.36
            pen.draw(_moon(_MOON, 1), (x, y + 110, size, size))

    def layer(self, pen: Pen, layer: Shapes, behind: list[Shapes]) -> None:
        for role in ROLES:
            if path := layer.paths.get(role):
                (self._solid if role in _SOLIDS else self._detail)(pen, layer, role, path)

    def finish(self, pen: Pen) -> None:
        self._rain(pen, blend(self._spot, BONE, 0.4), 1, 3)
        self._grain(pen, "paper", 0.25)

    def _close_in(self, pen: Pen, dark: Drawing) -> None:
        """Black all round, but for a pool of light behind the figure."""
        width, top = self._view.width, self._view.top
        pen.color(INK)
        pen.draw(dark, (width / 2, _EYE + top / 3, max(width / 1200, 1), min(1 - top / 1500, 1.4)))

    def _solid(self, pen: Pen, layer: Shapes, role: str, path: str) -> None:
        spot = self._spot
        is_wall = layer.kind in _WALLS and role == "body"
        is_level = role in ("water", "ground") and layer.kind not in ("peaks", "alps")
        is_snow = is_level and grey(layer.color) > 0.88
        if is_snow:
            fill = _ASH
        elif (
            is_wall
            or role == "water"
            or layer.kind == "graves"
            or (is_level and layer.distance < 0.3)
        ):
            fill = spot
        else:
            fill = blend(spot, INK, 0.3 if is_level else 0.45 if layer.distance > 0.6 else 0.8)
            fill = INK if layer.distance < 0.3 or role == "tiles" else fill
        pen.color(fill, spot if fill == INK else INK)
        pen.write(f"{6 if fill == INK else 12} w 1 j")
        pen.draw(flat(path, layer.distance < 0.3 or is_level or is_wall))
        if is_wall:
            with pen.state(clip=path):
                self._close_in(pen, _rings())
                if self._view.palette == "black":
                    pen.draw(_glare(), (self._view.width / 2, _EYE - 50, 1.2, 1.2))
        elif is_level and fill in (spot, _ASH):
            with pen.state(clip=path):
                pen.color(INK)
                self._across(pen, _furrows(), layer.y - layer.size + 70 * is_snow)

    def _detail(self, pen: Pen, layer: Shapes, role: str, path: str) -> None:
        spot = self._spot
        inks = {"shade": INK, "lit": blend(spot, INK, 0.55), "bloom": BLOOD, "beam": None}
        inks["fog"] = BONE if self._view.is_empty else spot
        if ink := inks.get(role, _MOON if role == "lamp" else _ASH):
            pen.color(ink, INK)
            pen.write("5 w")
            pen.draw(flat(path, role == "fog" and self._view.is_empty))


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
            pen.write(_gouge(ends, wide * between(0.7, 1.2), far * (1 - math.cos(turn / 2)) * 1.33))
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
def _glare() -> Drawing:
    """A pale burst, as large as the moon."""
    pen, between = Pen(), random.Random(4).uniform
    pen.fill(oval(0, 0, 235, 235), _MOON)
    for step in range(96):
        angle, far = step * math.tau / 96, between(290, 330) + 55 * (step % 2)
        ends = [(reach * math.cos(angle), reach * math.sin(angle)) for reach in (470 - far, far)]
        pen.write(_gouge(ends, 15))
    pen.write("f")
    return pen.form()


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
def _clouds() -> Drawing:
    return _rows(400, 21, (34, 1), 300, 26)


@cache
def _furrows() -> Drawing:
    return _rows(300, 17, (5, 34), 170, 9)


@cache
def _moon(ink: Rgb, line: float) -> Drawing:
    """Of radius 300. A large one needs a finer `line`."""
    pen, between = Pen(), random.Random(2).uniform
    pen.color(ink, INK)
    pen.write(f"{9 * line} w {oval(0, 0, 300, 300)} B")
    pen.color(INK)
    for y in range(-280, 290, 19):
        edge = math.sqrt(300**2 - y**2)
        pen.write(
            _gouge([(edge * (1 - line * between(0.2, 0.5)), y), (edge + 4, y - 8)], 7 * line, -6)
        )
    for x, y, reach in ((-110, -110, 70), (40, 40, 85), (-130, 120, 45), (70, -170, 40)):
        for down in range(-reach + 8, reach, 17):
            half = math.sqrt(reach**2 - down**2) * between(0.8, 1.4)
            pen.write(_gouge([(x - half, y + down), (x + half, y + down - 6)], 4 * line))
    pen.write("f")
    return pen.form()
