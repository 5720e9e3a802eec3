"""What every medium is given, and must do. A layer's shapes have no colour, so views share them."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pnp.art import masks, terrain
from pnp.art.lands import HOURS, lands
from pnp.art.pen import WHITE, Area, Drawing, Pen, Rgb, blend, grey, rgb, times
from pnp.art.styles import STYLES, Light, Style
from pnp.art.subjects.anatomy import Bounds
from pnp.art.subjects.cutouts import Cutout

# Of a layer's shapes, in the order of painting. The first five are solid things.
ROLES = (
    "water", "ground", "wood", "body", "tiles",
    "lit", "snow", "bloom", "shade", "gleam", "beam", "lamp", "fog",
)  # fmt: skip
TILE = 1600  # the side of a pattern that repeats across a scene
_LAMPLIGHT = 1, 0.9, 0.78

Colors = tuple[tuple[Rgb, float], ...]  # of a figure, each with its share


class Figure(NamedTuple):
    drawing: Drawing
    bounds: Bounds  # of what should be seen, in the drawing's units
    pose: str
    outline: str  # a path round each of its parts
    has_icons: bool = True  # whose artists must be credited


class View(NamedTuple):
    land: str
    hour: str
    season: str
    number: int
    afloat: bool
    is_staged: bool  # a figure stands among the layers, and not before them all
    is_empty: bool
    has_orb: bool  # false behind what is in the sky, which may be a sun or a moon
    width: int
    top: int  # of the sky; the land lies from 0 to 1000
    is_cleared: bool = False  # of the near trees, which would crowd a cover's figures
    has_landmark: bool = True
    has_stand: bool = False  # for a small thing to rest on
    palette: str = ""  # in a medium that has them


class Shapes(NamedTuple):
    color: Rgb
    distance: float  # from 0 to 1
    y: float
    size: float
    paths: dict[str, str]  # by role
    kind: str  # one of terrain.SHAPES, or "wall" or "furniture"


class Painter(ABC):
    """Paints one view: its sky, then each layer from far to near, then what lies over them all."""

    is_bold = False  # it wants few, large shapes
    has_posies = False
    has_palettes = False  # of which it takes the one that best sets off the figure
    orb_at = 0.72, 0.82  # between these shares of the width

    def __init__(self, view: View, style: str, tint: Rgb | None) -> None:
        self._view, self._style, self._hour = view, STYLES[style], HOURS[view.hour]
        self._land, self._chance = lands()[view.land], random.Random(view.number)
        self._sky = [rgb(color) for color in self._hour.sky.split()]
        self._shadow, self._ambient = rgb(self._hour.shadow), rgb(self._hour.ambient)
        if self._land.is_indoors:  # where lamps are lit
            self._ambient = blend(self._ambient, _LAMPLIGHT, 0.6)
        if tint:  # as bright as before, so that a dark colour muddies nothing
            lifted = blend(tint, WHITE, max(grey(self._sky[0]) - grey(tint), 0))
            self._sky[0] = blend(self._sky[0], lifted, 0.4)
            self._shadow = blend(self._shadow, tint, 0.15)
        across = self._chance.uniform(*self.orb_at)
        self._orb = (
            view.width * (across + (0.5 - across) * 0.7 * view.is_empty),
            self._hour.height + view.top * 0.12,
        )
        self._is_dark = grey(self._ambient) < 0.72
        self.light = self._style.scenic(rgb(self._hour.light))
        shadow, side = self._style.scenic(self._shadow), -1 if view.number % 2 else 1
        self.lighting = Light(self.light, self._style.scenic(self._ambient), shadow, side)
        self._weather = "" if self._land.is_indoors else view.hour
        self.area: Area = 0, view.top, view.width, 1000 - view.top

    @staticmethod
    def palette_against(colors: Colors, view: View) -> str:
        return ""

    def own_layers(self) -> list[str]:
        """Those that it adds to the land's: weather, and flowers."""
        view = self._view
        banks = ["fog 62 6 white 5", "fog 84 7 white 1", "fog 40 7 white 3"][: 2 + view.is_empty]
        bolt = ["lightning 70 71 white 4"][: view.is_empty]
        weather = {"mist": banks, "storm": bolt}.get(self._weather, [])
        is_green = any(line.startswith(("grass", "reeds")) for line in self._land.layers)
        is_snowing = any(line.startswith("flakes") for line in self._land.layers)
        if view.season == "winter" and self._weather and not self._land.hours and not is_snowing:
            return [*weather, "flakes 0 0.8 white 0"]
        is_planted = self.has_posies and is_green and not view.afloat and not self._land.bleak
        leaves = "#c06428" if view.season else "#247458"
        return weather + [f"posies 101 40 {leaves} 0"] * is_planted

    @abstractmethod
    def sky(self, pen: Pen) -> None: ...

    @abstractmethod
    def layer(self, pen: Pen, layer: Shapes, behind: list[Shapes]) -> None: ...

    @abstractmethod
    def finish(self, pen: Pen) -> None: ...

    def _seen(self, color: Rgb, distance: float) -> Rgb:
        """In this light, through this much air."""
        lit = blend(times(color, self._ambient), self._shadow, 0.1 if distance else 0.36)
        air = blend(self._sky[1], self._sky[2], 0.1 + 0.35 * distance)
        return self._style.scenic(blend(lit, air, 0.82 * distance**1.6))

    def _colors(self, layer: Shapes) -> dict[str, Rgb]:
        """By role."""
        style, distance = self._style, layer.distance
        color = self._seen(layer.color, distance)
        bark = blend(times(layer.color, (0.6, 0.4, 0.4)), (0.3, 0.2, 0.14), 0.6)
        return dict.fromkeys(("water", "ground", "body"), color) | {
            "wood": self._seen(bark, distance),
            "tiles": self._seen(times(layer.color, (0.8, 0.42, 0.38)), distance),
            "lit": blend(color, style.scenic(times(self.light, (1, 1, 0.6))), 0.2),
            "snow": self._seen(WHITE, distance * 0.5) if distance else style.scenic(WHITE),
            "bloom": self._seen((1, 0.55, 0.68), distance),
            "shade": style.scenic(self._shadow),
            "gleam": self.light,
            "beam": self.light,
            "fog": blend(self.light, WHITE, 0.6),
            "lamp": style.scenic((1, 0.86, 0.45)),
        }

    def _tiles(self) -> list[tuple[int, int]]:
        """The top left corners of those that cover the view."""
        tops = range(1000 - TILE, self._view.top - TILE, -TILE)
        return [(left, top) for top in tops for left in range(0, self._view.width, TILE)]

    def _across(self, pen: Pen, pattern: Drawing, top: float) -> None:
        for left in range(0, self._view.width, TILE):
            with pen.state(move=(left, top)):
                pen.draw(pattern)

    def _grain(self, pen: Pen, texture: str, alpha: float) -> None:
        with pen.state(alpha):
            for left, top in self._tiles():
                pen.draw(masks.texture(texture), (left, top, TILE, TILE))

    def _rain(self, pen: Pen, color: Rgb, alpha: float, width: float) -> None:
        """If it is a storm."""
        view, between = self._view, self._chance.uniform
        count = int(view.width / 3.7 / width) * (self._weather == "storm")
        drops = [(between(0, view.width), between(view.top, 950)) for _ in range(count)]
        if path := " ".join(f"{x:.0f} {y:.0f} m {x - 22:.0f} {y + 75:.0f} l" for x, y in drops):
            with pen.state(alpha):
                pen.stroke(path, color, width)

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


class Medium(NamedTuple):
    painter: type[Painter]
    # With a light it is in a scene. With a tint it is all of one material.
    paint: Callable[[Pen, Cutout, Style, Light | None, Rgb | None], None]
    stage: Callable[[Pen, Figure, Style, Light], None]  # draws a figure with what sets it off


@lru_cache(maxsize=1024)
def shapes(line: str, number: int, width: int, is_bold: bool = False) -> Shapes:
    """Of a layer, as templates/art/lands.toml writes it."""
    kind, y, size, color, distance = line.split()
    layer = terrain.Layer(f"{line} {number}", width, float(y) * 10, float(size) * 10, is_bold)
    terrain.SHAPES[kind](layer)
    return Shapes(rgb(color), int(distance) / 9, layer.y, layer.size, dict(layer.paths), kind)


@lru_cache(maxsize=2048)
def flat(path: str, is_outlined: bool = False) -> Drawing:
    """In the pen's colours. Half of its outline shows, and only outside."""
    pen = Pen()
    pen.write(f"{path} S {path} f" if is_outlined else f"{path} f")
    return pen.form()


def pieces(path: str) -> list[str]:
    """A layer's path has a line for each shape."""
    return path.splitlines(keepends=True)


@lru_cache(maxsize=32)
def stars(width: int, top: int) -> Drawing:
    pen, between = Pen(), random.Random(1).uniform
    for size in (3.5, 5.5, 9):
        count = int(width * (450 - top) / 3200 / size)
        places = ((between(0, width), between(top, 450)) for _ in range(count))
        dots = " ".join(f"{x:.0f} {y:.0f} m {x + 1:.0f} {y:.0f} l" for x, y in places)
        pen.write(f"{size} w 1 J {dots} S")
    return pen.form()
