"""Cut paper: painted shapes with no line, each casting a small shadow on the one behind."""

from __future__ import annotations

import colorsys
import math
import random
from functools import cache, lru_cache

from pnp.art import masks
from pnp.art.lands import lands
from pnp.art.media.medium import ROLES, TILE, Figure, Painter, Shapes, flat, pieces, shapes
from pnp.art.pen import WHITE, Drawing, Pen, Rgb, blend, grey, polygons, rgb, times
from pnp.art.styles import Light, Style
from pnp.art.subjects.anatomy import area, bounds_of, grown
from pnp.art.subjects.colorings import COLORS, LIGHTS, METALS
from pnp.art.subjects.cutouts import Cutout
from pnp.art.terrain import oval

_PLUM, _CREAM = (0.24, 0.14, 0.3), (1, 0.97, 0.86)
_BUTTER = 1, 0.84, 0.36
_PETALS = ("#f4715c", "#fff6e0", "#f49cb0", "#f4715c")
_CRESCENT = "-20 -110 m 130 -120 150 120 -10 112 c -50 110 -96 62 v 30 90 60 -60 -20 -110 c h"
_LARGE = 220_000  # the area of a figure's patch that is cut from patterned paper
_SUNNY = (1, 5)  # the views with a sun or moon, which are mirrored to keep it clear of a cost
_WHOLE = ("snag", "props", "landmark", "fence", "roof", "wall", "arcade")


class Cutter(Painter):
    is_bold = has_posies = True
    orb_at = 0.13, 0.16

    def sky(self, pen: Pen) -> None:
        view, (x, y), chance = self._view, self._orb, random.Random(self._view.number)
        colors = [_gouache(color) for color in self._sky]
        pen.fill(f"0 {view.top} {view.width} {1000 - view.top} re", colors[0])
        count, is_round = 5, view.number % 3 != 2 and view.width < 3600
        for band in range(1, count):
            share = band / (count - 1) * 2
            color = blend(colors[share > 1], colors[1 + (share > 1)], share - (share > 1))
            high = view.top * (1 - band / 3.4) * (band < 4)
            if is_round:
                reach = 900 - band * 135 - high * 0.85
                edge = _scalloped(
                    view.width / 2, 640, reach, round(reach / 22) if view.number % 3 else 0
                )
            else:
                edge = shapes(
                    f"hills {(band * 150 + high) / 10 + 8} 13 white 9", band, view.width
                ).paths["ground"]
            _laid(pen, flat(edge), color, -7, 0.1)
        if self._is_dark and self._hour.orb:
            for _ in range(view.width * (600 - view.top) // 42000):
                at = chance.uniform(0, view.width), chance.uniform(view.top, 480)
                pen.fill(
                    _star(*at, chance.uniform(9, 22), 4, 0.4), chance.choice((_CREAM, _BUTTER))
                )
        for high in (
            range(260, view.top + 100, -520)
            if self._hour.orb == "sun" or view.hour == "storm"
            else ()
        ):
            puffs = shapes(f"clouds {high / 10} 7 white 9", view.number, view.width)
            _laid(pen, flat(puffs.paths["body"]), blend(colors[2], WHITE, 0.8), 9, 0.13)
        if lands()[view.land].worlds:
            self._world(pen, x, y, 170, ringed=True)
        elif self._hour.orb and view.has_orb and (view.number in _SUNNY or view.is_empty):
            with pen.state(move=(x, min(y, 190) if view.is_empty or view.top < -200 else 350)):
                pen.draw(_orb(self._hour.orb))

    def _seen(self, color: Rgb, distance: float) -> Rgb:
        lit = blend(color, times(color, self._ambient), 0.8)
        far = blend(self._sky[0], self._sky[1], 0.55)
        near = blend(lit, (0.05, 0.3, 0.36), 0.25 * (distance < 0.2 and grey(color) < 0.88))
        return _gouache(blend(near, far, 0.6 * distance**1.6))

    def layer(self, pen: Pen, layer: Shapes, behind: list[Shapes]) -> None:
        colors = self._colors(layer)
        for role in (role for role in ROLES if role in layer.paths and role not in ("beam", "lit")):
            path, color = layer.paths[role], colors[role]
            if role in ("shade", "gleam", "lamp", "fog"):
                with pen.state({"shade": 0.16, "gleam": 0.6, "fog": 0.72}.get(role, 1)):
                    pen.color(color)
                    pen.draw(flat(path))
            elif role in ROLES[:2]:
                _laid(pen, flat(path), color, -9, 0.14)
                with pen.state(clip=path):
                    self._decorate(pen, layer, color, len(behind) % 2)
            elif role == "wood" or layer.kind in _WHOLE:
                _laid(pen, flat(path), color, 7, 0.16)
                if role == "body" and layer.kind in ("wall", "arcade"):
                    with pen.state(0.35, clip=path):
                        pen.color(_CREAM)
                        for top in range(600, self._view.top - 400, -400):
                            self._across(pen, _pattern(layer.kind == "wall"), top)
            else:
                pen.color(color)
                pen.draw(_scraps(path, role, layer.kind in ("tree", "woods", "trunks")))

    def _decorate(self, pen: Pen, layer: Shapes, color: Rgb, turn: int) -> None:
        """Ground is sponged along its top, and has a pattern."""
        top, deep = layer.y - layer.size, 190 + layer.size / 2
        for left in range(0, self._view.width, TILE):
            with pen.state(0.4):
                pen.draw(masks.stipple(_CREAM), (left, top + deep, TILE, -deep))
        if layer.kind in ("hills", "water", "waves"):
            is_land = layer.kind == "hills"
            with pen.state(0.4):
                pen.color(times(color, (0.5, 0.7, 0.7)) if is_land and not turn else _CREAM)
                self._across(pen, _pattern(is_land + (is_land and not turn)), top)

    def finish(self, pen: Pen) -> None:
        self._rain(pen, _CREAM, 0.7, 6)
        self._grain(pen, "gouache", 0.17)


def paint(pen: Pen, cutout: Cutout, style: Style, light: Light | None, tint: Rgb | None) -> None:
    def color(name: str) -> Rgb:
        return tint or _gouache(rgb(COLORS.get(name, name)))

    outline = polygons(cutout.silhouette)
    paths = [(patch, polygons(grown(patch.shape, 12))) for patch in cutout.patches]
    by_size = sorted(paths, key=lambda one: -area(one[0].shape))
    with pen.state(0.2, move=(14, 26)):
        pen.fill(polygons(grown(cutout.silhouette, 18, 4)), _PLUM)
    pen.color(_deep(color(by_size[0][0].color)))
    pen.write(f"30 w 1 j {outline} B")
    with pen.state(clip=polygons(grown(cutout.silhouette, 16))):
        for patch, path in by_size:  # a gap is a darker shade of what lies beside it
            pen.stroke(path, _deep(color(patch.color)), 34)
    for at, (patch, path) in enumerate(paths):
        pen.fill(path, blend(color(patch.color), _CREAM, 0.07 * (at % 3)))
        if patch.color in LIGHTS:
            heart = grown(patch.shape, -min(math.sqrt(area(patch.shape)) / 7, 90))
            pen.fill(polygons(heart), blend(color(patch.color), _CREAM, 0.6))
    solid = [(patch, path) for patch, path in by_size if patch.color not in LIGHTS]
    for at, (patch, path) in enumerate(solid[: 1 if cutout.is_fine else 3]):
        if area(patch.shape) > _LARGE and not (tint or patch.is_skin or patch.color in METALS):
            with pen.state(0.3, clip=path):
                pen.color(_CREAM if grey(color(patch.color)) < 0.75 else _deep(color(patch.color)))
                for down in range(-400, 2600, 800):
                    pen.draw(_pattern(1 if cutout.is_fine else (2, 0, 1)[at]), (-500, down, 2, 2))
    if solid:
        left, top, right, bottom = bounds_of(cutout.silhouette)
        wide, tall = max(right - left + 600, 2000), (bottom - top) * 0.6
        with pen.state(clip="".join(path for _, path in solid)):
            for name, (a, b, c, d) in cutout.sprays:
                pen.spray(masks.patch(), color(name), (a, b, c - a, d - b))
            with pen.state(0.2):
                pen.draw(masks.stipple(_PLUM), (left - 300, bottom + 20 - tall, wide, tall))
                pen.draw(masks.stipple(_CREAM), (left - 300, top - 20 + tall, wide, -tall))
            with pen.state(0.45, "Multiply", move=(-80, -60)):
                pen.fill_around(outline, (0.8, 0.55, 0.62))
    for patch, path in (one for one in solid if one[0].is_skin):  # which shows little grain
        with pen.state(0.55):
            pen.fill(path, color(patch.color))


def _deep(color: Rgb) -> Rgb:
    darker = times(color, blend(color, (0.8, 0.55, 0.6), 0.72))
    return blend(darker, times(_PLUM, _PLUM), 0.15 if grey(color) > 0.4 else 0.55)


def stage(pen: Pen, one: Figure, style: Style, light: Light) -> None:
    left, _, right, bottom = one.bounds
    pen.spray(masks.glow(), _CREAM, one.surround(1.8), 0.4)
    if one.pose == "s":
        with pen.state(0.22):
            pen.fill(oval((left + right) / 2, bottom, (right - left) * 0.6, 80), _PLUM)
    with pen.state(0.22, move=(16, 30)):
        pen.stroke(one.outline, _PLUM, 100)
    pen.stroke(one.outline, _CREAM, 84)  # the paper on which it was painted
    pen.draw(one.drawing)


def _gouache(color: Rgb) -> Rgb:
    """Warm and chalky. Blues lean to teal, and greens to olive."""
    hue, saturation, value = colorsys.rgb_to_hsv(*color)
    hue -= 0.045 * max(1 - abs(hue - 0.58) / 0.09, 0) + 0.025 * max(1 - abs(hue - 0.27) / 0.09, 0)
    return blend(colorsys.hsv_to_rgb(hue, min(saturation * 1.1, 0.78), value**0.8), _CREAM, 0.04)


def _laid(pen: Pen, shape: Drawing, color: Rgb, drop: float, alpha: float) -> None:
    for share in (1.8, 0.8):
        with pen.state(alpha * 0.7, move=(abs(drop) * share / 3, drop * share)):
            pen.color(_PLUM)
            pen.draw(shape)
    pen.color(color)
    pen.draw(shape)


@lru_cache(maxsize=1024)
def _scraps(path: str, role: str, is_leafy: bool) -> Drawing:
    """Each of its shapes is cut from another sheet of the pen's colour."""
    pen, chance = Pen(), random.Random(len(path))
    shadow = pen.setting(_PLUM, 0.18)
    casts = (
        [pen.setting(rgb(petal), 1) for petal in _PETALS]
        if role == "bloom"
        else [
            pen.setting(cast, alpha)
            for cast in (_CREAM, _BUTTER, (0, 0.3, 0.35))
            for alpha in (0.1, 0.24)
        ]
    )
    for piece in pieces(path):
        pen.write(
            f"q {shadow} 1 0 0 1 3 7 cm {piece} f Q {piece} f q {chance.choice(casts)} {piece} f Q"
        )
    if is_leafy:
        with pen.state(0.3, clip=path):
            pen.color(_CREAM)
            for top in range(-200, 1000, 400):
                pen.draw(_pattern(0), (0, top, 1, 1))
    return pen.form()


@cache
def _pattern(kind: int) -> Drawing:
    """Scallops, dots or tufts, in the pen's colour."""
    pen, between = Pen(), random.Random(kind).uniform
    for row in range(10):
        for column in range(-1, TILE // 64):
            x, y = column * 64 + row % 2 * 32 + between(-9, 9), row * 40 + 20 + between(-6, 6)
            marks = ("-15 0 m -10 15 10 15 15 0 c", "0 0 m 1 0 l", "-4 0 m -9 -15 l 4 0 m 9 -17 l")
            pen.write(
                f"q 1 0 0 1 {x:.0f} {y:.0f} cm {(4.5, 10, 4.5)[kind]} w 1 J {marks[kind]} S Q"
            )
    return pen.form()


def _scalloped(x: float, y: float, reach: float, lobes: int) -> str:
    def at(step: float, out: float) -> str:
        angle = step * math.tau / lobes
        return f"{x + math.cos(angle) * out:.0f} {y + math.sin(angle) * out:.0f}"

    if not lobes:
        return oval(x, y, reach, reach)
    swell = reach * (1 + 2.6 / lobes)
    arcs = (f"{at(n + 0.1, swell)} {at(n + 0.9, swell)} {at(n + 1, reach)} c" for n in range(lobes))
    return f"{at(0, reach)} m {' '.join(arcs)} h\n"


def _star(x: float, y: float, reach: float, points: int, waist: float) -> str:
    turns = ((n * math.pi / points, reach * (waist if n % 2 else 1)) for n in range(2 * points))
    return polygons([[(x + r * math.sin(a), y - r * math.cos(a)) for a, r in turns]])


@cache
def _orb(kind: str) -> Drawing:
    pen = Pen()
    if kind == "sun":
        _laid(pen, flat(_star(0, 0, 128, 14, 0.68)), rgb("#f89c4c"), 7, 0.15)
        _laid(pen, flat(oval(0, 0, 78, 78)), rgb("#ffd858"), 5, 0.15)
        face = "-42 -8 m -34 4 -22 4 -14 -8 c 14 -8 m 22 4 34 4 42 -8 c -18 26 m -8 40 8 40 18 26 c"
    else:
        _laid(
            pen,
            flat(_CRESCENT),
            rgb("#ffe894"),
            7,
            0.2,
        )
        face = "44 -8 m 50 4 64 4 72 -6 c 20 56 m 30 66 46 62 52 52 c"
    pen.stroke(face, rgb("#b8642c"), 5)
    return pen.form()
