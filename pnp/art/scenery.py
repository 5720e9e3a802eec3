"""A land at an hour, painted in layers that fade with distance.

A layer's shapes have no colour of their own, so scenes in other lights share them.
"""

from __future__ import annotations

import math
import random
import re
from functools import lru_cache
from typing import NamedTuple

from pnp.art import masks, terrain
from pnp.art.lands import HOURS, VARIANTS, hour_of, land_of, lands
from pnp.art.pen import BLACK, WHITE, Area, Drawing, Pen, Rgb, blend, grey, rgb, times
from pnp.art.styles import LOW_INK, STYLES, Light

ROLES = (
    "water",
    "ground",
    "wood",
    "body",
    "tiles",
    "lit",
    "snow",
    "bloom",
    "shade",
    "gleam",
    "beam",
    "lamp",
)
_VIEWS = 6
_OF_OLD = ("castle", "houses", "street", "landmark", "props")  # shapes of no future
_CORNERS = (0.13, 0.06, 0.26)  # which a scene darkens towards
_NARROWEST, _WIDEST, _TALLEST = 1100, 24000, 8000


class Scene(NamedTuple):
    far: Drawing
    near: Drawing | None  # what stands before a figure
    area: Area  # where the drawings' unit square goes in the box
    light: Light
    has_icons: bool  # whose artists must be credited


class _View(NamedTuple):
    land: str
    hour: str
    number: int
    afloat: bool
    is_staged: bool  # a figure stands among the layers, and not before them all
    is_empty: bool
    width: int
    top: int  # of the sky; the land lies from 0 to 1000


class _Shapes(NamedTuple):
    color: Rgb
    distance: float  # from 0 to 1
    y: float
    size: float
    paths: dict[str, str]
    forms: dict[str, Drawing]


@lru_cache(maxsize=512)
def scene(
    words: str, style_name: str, tint: Rgb | None, size: tuple[float, float], pose: str
) -> Scene:
    """For a box of this size, round a figure in this pose or none."""
    style, number = STYLES[style_name], int(next(iter(re.findall(r"\d{1,9}", words)), 0))
    usual = style.lands.split()
    land = land_of(words) or usual[number // VARIANTS % len(usual)]
    land = {"u": "deep", "w": lands()[land].wet}.get(pose, land)
    hours = (lands()[land].hours or hour_of(words) or style.hours).split()
    variant = number % (_VIEWS if style.edges == "plain" else VARIANTS)
    hour = hours[(variant + variant // _VIEWS) % len(hours)]
    unit = max(min(size[1] / 1000, size[0] / _NARROWEST), size[0] / _WIDEST, size[1] / _TALLEST)
    # In steps, so that boxes of nearly one shape share their drawings.
    width, height = (math.ceil(side / unit / 100 - 0.01) * 100 for side in size)
    is_empty = not pose and height < width  # so its sun or moon is the subject
    view = _View(
        land, hour, number % _VIEWS, pose == "w", pose in ("s", "w"), is_empty, width, 1000 - height
    )
    far, near, light = _painted(view, style_name, tint)
    has_icons = any("landmark" in line or "props" in line for line in lands()[land].layers)
    way = -1 if view.number % 2 else 1  # every other view is mirrored
    x = size[0] / 2 - way * width * unit / 2
    return Scene(far, near, (x, size[1] - 1000 * unit, way * unit, unit), light, has_icons)


@lru_cache(maxsize=512)
def _painted(view: _View, style: str, tint: Rgb | None) -> tuple[Drawing, Drawing | None, Light]:
    painter, layers = _Painter(view, style, tint), []
    for place, choices in enumerate(lands()[view.land].layers):
        options = choices.split(" | ")
        line = options[(view.number + place * (view.number // 2)) % len(options)]
        if style == "scifi" and not lands()[view.land].worlds and line.startswith(_OF_OLD):
            continue
        if STYLES[style].bare and line.startswith("tree "):
            line = "snag {1} {2} #2c2628 {4}".format(*line.split())
        if line != "-" and not line.endswith(" dry" if view.afloat else " wet"):
            layers.append(
                _shapes(
                    line.removesuffix(" dry").removesuffix(" wet"),
                    view.number,
                    view.width,
                    painter.is_inked,
                )
            )
    far, near = Pen(), Pen()
    if style != LOW_INK:
        painter.sky(far)
    for at, layer in enumerate(layers):
        painter.layer(far if layer.distance or not view.is_staged else near, layer, layers[:at])
    painter.finish(far)
    has_near = view.is_staged and not all(layer.distance for layer in layers)
    return far.form(painter.area), near.form(painter.area) if has_near else None, painter.lighting


@lru_cache(maxsize=1024)
def _shapes(line: str, number: int, width: int, is_inked: bool) -> _Shapes:
    shape, y, size, color, distance, *icons = line.split()
    layer = terrain.Layer(f"{line} {number}", width, float(y) * 10, float(size) * 10, icons)
    terrain.SHAPES[shape](layer)
    forms = {}
    for role, path in layer.paths.items():
        pen = Pen()
        pen.write(f"{path} S {path} f" if is_inked and role in ROLES[:5] else f"{path} f")
        forms[role] = pen.form()
    return _Shapes(rgb(color), int(distance) / 9, layer.y, layer.size, dict(layer.paths), forms)


class _Painter:
    def __init__(self, view: _View, style: str, tint: Rgb | None) -> None:
        self._view, self._style, self._hour = view, STYLES[style], HOURS[view.hour]
        self._is_blank = style == LOW_INK
        self._chance = random.Random(view.number)
        self._sky = [rgb(color) for color in self._hour.sky.split()]
        self._shadow, self._ambient = rgb(self._hour.shadow), rgb(self._hour.ambient)
        if tint:  # as bright as before, so that a dark colour muddies nothing
            lifted = blend(tint, WHITE, max(grey(self._sky[0]) - grey(tint), 0))
            self._sky[0] = blend(self._sky[0], lifted, 0.4)
            self._shadow = blend(self._shadow, tint, 0.15)
        self._orb = (
            view.width * (self._chance.uniform(0.72, 0.82) - 0.2 * view.is_empty),
            self._hour.height + view.top * 0.12,
        )
        self._is_dark = grey(self._ambient) < 0.72
        self.light = self._style.scenic(rgb(self._hour.light))
        shadow, side = self._style.scenic(self._shadow), -1 if view.number % 2 else 1
        self.lighting = Light(self.light, self._style.scenic(self._ambient), shadow, side)
        self.is_inked = self._style.edges == "inked"
        self.area: Area = 0, view.top, view.width, 1000 - view.top

    def sky(self, pen: Pen) -> None:
        view, style, (x, y) = self._view, self._style, self._orb
        colors = [style.scenic(color) for color in self._sky]
        pen.shade(colors, (0, view.top * 0.7 - 40), (0, 900 if view.hour == "water" else 660))
        if style.soft or style.edges != "plain":
            pen.spray(masks.glow(), self.light, (x - 750, y - 650, 1500, 1300), 0.75)
        if self._hour.orb == "moon" or lands()[view.land].worlds:
            with pen.state(0.75):
                pen.color(self.light)
                pen.draw(_stars(view.width, view.top))
        if style.edges == "lit":
            dark, pale = blend(colors[0], BLACK, 0.15), blend(colors[2], WHITE, 0.3)
            wide, tall = max(view.width + 400, 2400), 520 - view.top / 2
            pen.spray(masks.cloud(view.number % 3), dark, (-200, view.top - 160, wide, tall), 0.62)
            low = -200, view.top / 2 + 70, wide, tall
            pen.spray(masks.cloud(view.number % 3 + 1), pale, low, 0.62)
        if self.is_inked:
            with pen.state(0.28):
                pen.fill(_burst(view.width / 2, 520), WHITE)
        if lands()[view.land].worlds:
            self._world(pen, x, y - 20, self._chance.uniform(150, 230), ringed=view.number % 3 != 1)
            self._world(pen, view.width * 0.17, 190, 48, ringed=False)
        elif self._hour.orb:
            self._sun_or_moon(pen, x, y)
        if self._hour.orb == "sun" or (self._hour.orb and style.edges != "lit"):
            for high in range(270, view.top + 100, -520):
                puffs = _shapes(
                    f"clouds {high / 10} 8 white 9", view.number, view.width, self.is_inked
                )
                color = blend(blend(colors[2], WHITE, 0.65), colors[1], 0.55 * self._is_dark)
                for shift, tone in ((0, blend(color, colors[1], 0.45)), (-13, color)):
                    with pen.state(0.5 if style.edges == "lit" else 1, move=(-shift / 2, shift)):
                        pen.color(tone, rgb(style.ink) if not shift else tone)
                        pen.write("9 w" if not shift else "0.1 w")
                        pen.draw(puffs.forms["body"])

    def _sun_or_moon(self, pen: Pen, x: float, y: float) -> None:
        is_moon = self._hour.orb == "moon"
        reach = self._chance.uniform(85, 150) if is_moon else 68
        reach += 60 * (is_moon and self._view.is_empty)
        for ring, alpha in ((1.9, 0.12), (1.4, 0.2), (1, 1)):
            with pen.state(alpha):
                pen.fill(
                    terrain.oval(x, y, reach * ring, reach * ring), blend(self.light, WHITE, 0.45)
                )
        seas = ((-0.35, -0.3, 0.26), (0.3, 0.1, 0.32), (-0.2, 0.5, 0.16), (0.25, -0.55, 0.12))
        for across, down, size in seas if is_moon else ():
            crater = terrain.oval(
                x + across * reach, y + down * reach, size * reach, size * reach * 0.9
            )
            pen.fill(crater, blend(self.light, self._style.scenic(self._sky[1]), 0.14))

    def _world(self, pen: Pen, x: float, y: float, reach: float, *, ringed: bool) -> None:
        color = self._style.scenic(
            rgb(self._chance.choice(("#f0a868", "#68d0d8", "#e880a8", "#98b0f8")))
        )
        disc, ring = terrain.oval(0, 0, reach, reach), terrain.oval(0, 0, reach * 1.8, reach * 0.36)
        pen.spray(masks.glow(), color, (x - 2 * reach, y - 2 * reach, 4 * reach, 4 * reach), 0.8)
        pen.write(f"q .95 -.3 .3 .95 {x:.0f} {y:.0f} cm")
        for half in ("-900 -900 1800 901 re", "-900 0 1800 900 re"):
            with pen.state(0.7 * ringed, clip=half):
                pen.stroke(ring, blend(color, WHITE, 0.5), reach * 0.11)
            if "-900 -900" in half:
                with pen.state(clip=disc):
                    night = self._style.scenic(self._sky[0])
                    pen.shade(
                        (blend(color, WHITE, 0.5), color, night),
                        (-reach, -reach),
                        (reach * 0.7, reach * 0.6),
                    )
                    pen.spray(
                        masks.cloud(1),
                        night,
                        (-reach * 2, -reach * 1.2, 4 * reach, 2.4 * reach),
                        0.55,
                    )
        pen.write("Q")

    def _seen(self, color: Rgb, distance: float) -> Rgb:
        """In this light, through this much air."""
        lit = blend(times(color, self._ambient), self._shadow, 0.1 if distance else 0.36)
        air = blend(self._sky[1], self._sky[2], 0.1 + 0.35 * distance)
        return self._style.scenic(blend(lit, air, 0.82 * distance**1.6))

    def layer(self, pen: Pen, layer: _Shapes, behind: list[_Shapes]) -> None:
        style, distance = self._style, layer.distance
        color, shadow = self._seen(layer.color, distance), style.scenic(self._shadow)
        colors = {
            "wood": self._seen(
                blend(times(layer.color, (0.6, 0.4, 0.4)), (0.3, 0.2, 0.14), 0.6), distance
            ),
            "tiles": self._seen(times(layer.color, (0.8, 0.42, 0.38)), distance),
            "lit": blend(color, style.scenic(times(self.light, (1, 1, 0.6))), 0.2),
            "snow": self._seen(WHITE, distance * 0.5) if distance else style.scenic(WHITE),
            "bloom": self._seen((1, 0.55, 0.68), distance),
            "shade": shadow,
            "gleam": self.light,
            "beam": self.light,
            "lamp": style.scenic((1, 0.86, 0.45)),
        }
        alphas = {
            "shade": 0.3 - 0.2 * distance,
            "gleam": 0.45,
            "beam": 0.11,
            "lamp": 1 - distance * 0.6,
        }
        for role in ROLES[: 5 if self._is_blank else None]:
            if not (form := layer.forms.get(role)):
                continue
            is_solid = role in ROLES[1:5]
            if is_solid and style.edges in ("lit", "cut") and role != "wood":
                is_lit = style.edges == "lit"
                with pen.state(0.55 if is_lit else 0.16, move=(3, -4) if is_lit else (-4, -9)):
                    pen.color(blend(color, self.light, 0.75) if is_lit else shadow)
                    pen.draw(form)
            with pen.state(alphas.get(role, 1)):
                pen.color(colors.get(role, color), blend(rgb(style.ink), color, distance * 0.6))
                pen.write(f"{11 - 7 * distance:.0f} w 1 j")
                pen.draw(form)
            if role in ROLES[:2] and not self._is_blank:
                self._ground(pen, layer, role, color, behind)
        if style.edges == "lit" and distance > 0.4 and layer.forms.keys() & {"ground", "body"}:
            air = style.scenic(blend(self._sky[1], self._sky[2], 0.7))
            low, width = layer.y + 40, self._view.width
            pen.spray(
                masks.fade(), air, (-40, low, width + 80, -min(layer.size * 0.5, 160) - 50), 0.34
            )
            pen.spray(masks.fade(), air, (-40, low, width + 80, 200), 0.34)

    def _ground(
        self, pen: Pen, layer: _Shapes, role: str, color: Rgb, behind: list[_Shapes]
    ) -> None:
        """Far ground pales towards its foot, and near ground darkens. Water mirrors its shore."""
        style, top = self._style, layer.y - layer.size
        with pen.state(clip=layer.paths[role]):
            if role == "water":
                sky = style.scenic(blend(self._sky[2], self._sky[1], 0.3))
                pen.shade((sky, color, self._seen(layer.color, 0)), (0, layer.y - 20), (0, 1060))
                for shore in (
                    one for one in behind[-2:] if "body" in one.forms and not self.is_inked
                ):
                    with pen.state(0.4):
                        pen.write(f"1 0 0 -.8 0 {layer.y * 1.8:.0f} cm")
                        pen.color(self._seen(shore.color, shore.distance * 0.7))
                        pen.draw(shore.forms["body"])
                pen.spray(
                    masks.glow(), self.light, (self._orb[0] - 210, layer.y - 330, 420, 700), 0.9
                )
            elif layer.distance < 0.4:
                sunny, dark = (
                    blend(color, self.light, 0.22),
                    blend(times(color, blend(color, WHITE, 0.5)), style.scenic(self._shadow), 0.24),
                )
                pen.shade((sunny, color, dark), (0, top), (0, 1060))
                if style.edges == "lit":
                    dapple = 0, top - 30, max(self._view.width, 1500), 1100 - top
                    pen.spray(masks.cloud(2), dark, dapple, 0.6)

    def finish(self, pen: Pen) -> None:
        """Weather, grain, and darkness towards the corners."""
        view, style, between = self._view, self._style, self._chance.uniform
        if self._is_blank:
            return
        if view.hour == "storm":
            drops = (
                (between(0, view.width), between(view.top, 950)) for _ in range(view.width // 11)
            )
            with pen.state(0.3):
                pen.stroke(
                    " ".join(f"{x:.0f} {y:.0f} m {x - 22:.0f} {y + 75:.0f} l" for x, y in drops),
                    WHITE,
                    3,
                )
        if view.hour in ("mist", "night", "blood") and style.edges == "lit":
            air = style.scenic(self._sky[2])
            pen.spray(masks.cloud(0), air, (0, 640, max(view.width, 1500), 300), 0.6)
        if style.edges == "lit" and style.washed < 0.2:
            pen.spray(masks.vignette(), style.graded(_CORNERS), self.area, 0.32)
        for left in range(0, view.width, 1600) if style.grain else ():
            for top in range(1000, view.top, -1600):
                with pen.state(0.17):
                    pen.draw(masks.texture(style.grain), (left, top - 1600, 1600, 1600))


@lru_cache(maxsize=32)
def _stars(width: int, top: int) -> Drawing:
    pen, between = Pen(), random.Random(1).uniform
    for size in (3.5, 5.5, 9):
        count = int(width * (450 - top) / 3200 / size)
        places = ((between(0, width), between(top, 450)) for _ in range(count))
        dots = " ".join(f"{x:.0f} {y:.0f} m {x + 1:.0f} {y:.0f} l" for x, y in places)
        pen.write(f"{size} w 1 J {dots} S")
    return pen.form()


def _burst(x: float, y: float) -> str:
    turns = (step * math.tau / 44 for step in range(44))
    ends = [
        f"{x + math.cos(turn) * 14000:.0f} {y + math.sin(turn) * 14000:.0f} l" for turn in turns
    ]
    return " ".join(f"{x:.0f} {y} m {a} {b} h" for a, b in zip(ends[::2], ends[1::2], strict=True))
