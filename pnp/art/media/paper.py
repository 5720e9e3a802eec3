"""Cut paper: painted shapes with no line, each casting a small shadow on the one behind."""

from __future__ import annotations

import colorsys
import math
import random
from functools import cache, lru_cache

from pnp import resources
from pnp.art import masks
from pnp.art.lands import HOURS, lands
from pnp.art.media import medium
from pnp.art.media.medium import ROLES, TILE, Colors, Figure, Painter, Shapes, flat, pieces, shapes
from pnp.art.pen import WHITE, Drawing, Pen, Rgb, blend, grey, polygons, rgb, times
from pnp.art.styles import Light, Style
from pnp.art.subjects.anatomy import Bounds, area, bounds_of, grown
from pnp.art.subjects.colorings import LIGHTS, METALS, color_of
from pnp.art.subjects.cutouts import Cutout
from pnp.art.terrain import oval
from pnp.geometry.figures import centered, star

_SHADOW, _CREAM, _BUTTER = (0.17, 0.07, 0.33), (1, 0.98, 0.9), (1, 0.86, 0.36)
_WARM_SHADOW = 0.4, 0.06, 0.32  # of one patch of a figure on another
_PETALS = ("#f8604c", "#fff6e0", "#ff9cb4", "#f8604c")
_CRESCENT = "-20 -110 m 130 -120 150 120 -10 112 c -50 110 -96 62 v 30 90 60 -60 -20 -110 c h"
# Each is one mark of a brush, and its width.
_PATTERNS = {
    "scallops": ("-15 0 m -10 15 10 15 15 0 c", 4.5),
    "dots": ("0 0 m 1 0 l", 10),
    "tufts": ("-4 0 m -9 -15 l 4 0 m 9 -17 l", 4.5),
    "dashes": ("0 -8 m 3 8 l", 5),
}
_LARGE = 120_000  # the area of a figure's patch that is modelled and patterned
_NEARLY = 0.9  # a palette with this share of the best one's contrast will do
_FAR, _BACK_OF_A_ROOM = 0.5, 0.3  # from these distances on, all is of one hue
_DAYLIGHT = 0.36  # the grey of the darkest sky that passes for day
_SUNNY = (1, 5)  # the views with a sun or moon, which are mirrored to keep it clear of a cost
_STARLESS = ("storm", "cave", "lamp")  # hours
_WHOLE = ("snag", "fence", "roof", "furniture")  # each is cut in one piece
_LEAFY = ("tree", "woods", "trunks")
_VEILS = {"gleam": 0.6, "fog": 0.72, "lamp": 1}  # roles, and their opacity


class Cutter(Painter):
    is_bold = has_posies = has_palettes = True
    orb_at = 0.13, 0.16

    @staticmethod
    def palette_against(colors: Colors, view: medium.View) -> str:
        is_indoors = lands()[view.land].is_indoors
        place = "covers" if view.is_cleared else "rooms" if is_indoors else ""
        instead = _palettes().get(place, {})
        names = [instead.get(name, name) for name in _palettes()["hours"][view.hour].split()]
        if HOURS[view.hour].orb == "sun" and not (view.has_orb or view.is_cleared):
            names = [*filter(_is_daylight, names)] or names  # the figure may be the sun itself

        def contrast(name: str) -> float:
            ground = _paper(name, "far" if is_indoors else "sky", 0.7)
            return sum(share * _difference(_gouache(color), ground) for color, share in colors)

        scores = {name: contrast(name) for name in names}
        good = [name for name, score in scores.items() if score >= _NEARLY * max(scores.values())]
        return good[len(colors) % len(good)]  # figures take turns, so that a deck is not all blue

    def _paper(self, kind: str, level: float) -> Rgb:
        return _paper(self._view.palette, kind, level)

    def sky(self, pen: Pen) -> None:
        view, (x, y), chance = self._view, self._orb, random.Random(self._view.number)
        pen.fill(f"0 {view.top} {view.width} {1000 - view.top} re", self._paper("sky", 0))
        for band in range(1, 5):
            high = view.top * (1 - band / 3.4) if band < 4 else 0
            if view.number % 3 != 2 and view.width < 3600:
                reach = 830 - band * 115 - high * 0.85
                edge = _scalloped(view.width / 2, 600, reach, reach // 22 * (view.number % 3))
            else:
                line = f"hills {(band * 120 + high) / 10 + 6} 13 white 9"
                edge = shapes(line, band, view.width).paths["ground"]
            _laid(pen, flat(edge), self._paper("sky", band / 4), -6, 0.07)
        is_dark = grey(self._paper("sky", 0)) < 0.24 and view.hour not in _STARLESS
        if is_dark or view.hour == "water":
            for _ in range(view.width * (600 - view.top) // 36000):
                x_at, y_at = chance.uniform(0, view.width), chance.uniform(view.top, 480)
                size = chance.uniform(9, 22)
                if view.hour == "water":
                    _bubble(pen, x_at, y_at, size * 1.3)
                else:
                    pen.fill(_star(x_at, y_at, size, 4, 0.4), chance.choice((_CREAM, _BUTTER)))
        elif self._hour.orb == "sun" or view.hour == "storm":
            for high in range(220, view.top + 100, -520):
                puffs = shapes(f"clouds {high / 10} 6 white 9", view.number, view.width)
                cloud = blend(self._paper("sky", 1), WHITE, 0.85 if view.is_empty else 0.15)
                _laid(pen, flat(puffs.paths["body"]), cloud, 8, 0.1)
        if lands()[view.land].worlds:
            self._world(pen, x, y, 170, ringed=True)
        elif self._hour.orb == "sun" and not _is_daylight(view.palette):
            return
        elif self._hour.orb and view.has_orb and (view.number in _SUNNY or view.is_empty):
            is_roomy = view.is_empty or view.top < -200
            place = (x, min(y, 190), 1, 1) if is_roomy else (x - 40, 130, 0.72, 0.72)
            pen.draw(_orb(self._hour.orb), place)

    def _seen(self, color: Rgb, distance: float) -> Rgb:
        """The nearest of the palette's papers, which is darker in front."""
        level = grey(color)
        if level > 0.9:
            return blend(WHITE, self._paper("sky", 0.7), 0.1 + 0.5 * distance)
        if distance > _FAR:
            kind = "water" if self._view.season == "winter" else "far"
            return self._paper(kind, level * 0.3 + (distance - _FAR) * 1.4 - 0.12)
        if self._land.is_indoors and distance > _BACK_OF_A_ROOM:
            return self._paper("far", level * 1.5 - 0.35)
        return self._paper(_kind_of(color), (level - 0.24) * 1.3 + distance * 0.5)

    def _colors(self, layer: Shapes) -> dict[str, Rgb]:
        own = {
            "shade": _SHADOW,
            "lamp": _BUTTER,
            "gleam": _CREAM,
            "fog": blend(self._paper("sky", 1), WHITE, 0.75),
        }
        if layer.kind == "floor" and self._land.is_indoors:
            own["ground"] = self._paper("far", 0.1)
        return super()._colors(layer) | own

    def layer(self, pen: Pen, layer: Shapes, behind: list[Shapes]) -> None:
        if layer.kind == "wall":
            self._wall(pen, layer, is_bare=not any(one.kind == "wall" for one in behind))
            return
        with pen.state():
            if layer.kind == "tree" and self._view.width < TILE and not self._view.is_empty:
                # Smaller, and so further from the figure's head
                pen.write(f".72 0 0 .72 {self._view.width * 0.28:.0f} {layer.y * 0.28:.0f} cm")
            self._cut(pen, layer, len(behind) % 2)

    def _wall(self, pen: Pen, layer: Shapes, *, is_bare: bool) -> None:
        """Rounds of lamplight lie on it, and whatever pattern it has is faint."""
        for role, path in layer.paths.items():
            if is_bare and role == "body":
                _laid(pen, flat(path), self._paper("far", 0.1), 8, 0.15)
                with pen.state(clip=path):
                    for reach, level in ((600, 0.4), (470, 0.7), (350, 1)):
                        pool = oval(self._view.width / 2, 520, reach, reach)
                        _laid(pen, flat(pool), self._paper("far", level), 6, 0.06)
            else:
                with pen.state(0.16):
                    pen.fill(path, self._paper("sky", 1))

    def _cut(self, pen: Pen, layer: Shapes, turn: int) -> None:
        colors, depth = self._colors(layer), 0.24 - 0.16 * layer.distance
        for role in (role for role in ROLES if role in layer.paths and role not in ("beam", "lit")):
            path, color = layer.paths[role], colors[role]
            if role == "shade" or role in _VEILS:
                with pen.state(0.2 - 0.12 * layer.distance if role == "shade" else _VEILS[role]):
                    pen.color(color)
                    pen.draw(flat(path))
            elif role in ("water", "ground"):
                _laid(pen, flat(path), color, -10, depth)
                with pen.state(clip=path):
                    self._decorate(pen, layer, color, turn)
            elif role == "wood" or layer.kind in _WHOLE:
                _laid(pen, flat(path), color, 6, depth)
            else:
                pen.color(color)
                lit = self._paper("far", 1) if layer.distance > _FAR else _lighter(color)
                pen.draw(_scraps(path, role, lit, round(depth, 2), layer.kind in _LEAFY))

    def _decorate(self, pen: Pen, layer: Shapes, color: Rgb, turn: int) -> None:
        """Ground is sponged along its top, and has a pattern."""
        top, deep = layer.y - layer.size, 150 + layer.size / 2
        for left in range(0, self._view.width, TILE):
            with pen.state(0.3):
                pen.draw(masks.stipple(self._paper("sky", 1)), (left, top + deep, TILE, -deep))
        if layer.kind in ("hills", "water", "waves"):
            pattern = "scallops" if layer.kind != "hills" else "dots" if turn else "tufts"
            with pen.state(0.55):
                pen.color(_darker(color) if pattern == "tufts" else _lighter(color))
                self._across(pen, _pattern(pattern), top)

    def finish(self, pen: Pen) -> None:
        self._rain(pen, _CREAM, 0.7, 6)
        for corner in self._tiles():
            pen.spray(masks.dry_brush(), self._paper("sky", 1), (*corner, TILE, TILE), 0.13)


def paint(pen: Pen, cutout: Cutout, style: Style, light: Light | None, tint: Rgb | None) -> None:
    def color(name: str) -> Rgb:
        return tint or _gouache(color_of(name))

    outline, overlap = polygons(cutout.silhouette), 17 if cutout.is_fine else 11
    paths = [(patch, polygons(grown(patch.shape, overlap))) for patch in cutout.patches]
    largest = sorted(cutout.patches, key=lambda one: -area(one.shape))[:3]
    pen.color(_darker(color(largest[0].color)))
    pen.write(f"26 w 1 j {outline} B")
    for patch, path in paths:
        own = color(patch.color)
        if patch.color in LIGHTS:
            heart = grown(patch.shape, -min(math.sqrt(area(patch.shape)) / 7, 90))
            pen.fill(path, own)
            pen.fill(polygons(heart), blend(own, _CREAM, 0.6))
            continue
        with pen.state(0.22, move=(6, 13)):
            pen.stroke(path, _WARM_SHADOW, 22)
        pen.fill(path, own)
        if patch in largest and area(patch.shape) > _LARGE and not patch.is_skin:
            is_plain = tint or patch.is_hair or patch.color in METALS or patch is not largest[0]
            with pen.state(clip=path):
                _sponged(pen, bounds_of(patch.shape), own, is_patterned=not is_plain)
    if solid := "".join(path for one, path in paths if one.color not in LIGHTS and not one.is_skin):
        with pen.state(clip=solid):
            for name, (a, b, c, d) in cutout.sprays:
                pen.spray(masks.patch(), color(name), (a, b, c - a, d - b))
            with pen.state(0.5, "Multiply", move=(-70, -45)):
                pen.fill_around(outline, (0.84, 0.62, 0.86))


def _sponged(pen: Pen, bounds: Bounds, color: Rgb, *, is_patterned: bool) -> None:
    """Warm light from above, and shade from below: crimson on a warm colour, violet on a cool."""
    left, top, right, bottom = bounds
    wide, tall = max(right - left + 60, 1700), (bottom - top) * 0.7
    is_warm = color[0] > max(color[1], color[2] + 0.2)
    shade, glow = ((0.8, 0.14, 0.2), _BUTTER) if is_warm else ((0.2, 0.2, 0.7), (0.85, 1, 1))
    with pen.state((0.14 if is_warm else 0.08) + 0.24 * (1 - grey(color))):
        pen.draw(masks.stipple(shade), (left - 30, bottom + 20 - tall, wide, tall))
    with pen.state(0.4 if is_warm else 0.2):
        pen.draw(masks.stipple(glow), (left - 30, top - 20 + tall, wide, -tall))
    if is_patterned and grey(color) < 0.75:
        with pen.state(0.6):
            pen.color(_lighter(color))
            for down in range(int(top), int(bottom), 800):
                pen.draw(_pattern("dashes"), (left, down, 2, 2))


def stage(pen: Pen, one: Figure, style: Style, light: Light) -> None:
    left, _, right, bottom = one.bounds
    if one.pose == "s":
        with pen.state(0.25):
            pen.fill(oval((left + right) / 2, bottom, (right - left) * 0.6, 80), _SHADOW)
    for width, drop in ((120, 46), (80, 26)):
        with pen.state(0.16, move=(drop * 0.6, drop)):
            pen.stroke(one.outline, _SHADOW, width)
    pen.stroke(one.outline, _CREAM, 72)  # the paper on which it was painted
    pen.draw(one.drawing)


def _palettes() -> dict[str, dict[str, str]]:
    return resources.art_table("papers")


@lru_cache(maxsize=2048)
def _paper(palette: str, kind: str, level: float) -> Rgb:
    """From the darkest of its kind, at 0, to the lightest, at 1."""
    dark, middle, light = map(rgb, _palettes()[palette][kind].split())
    return blend(middle, light if level > 0.5 else dark, min(abs(2 * level - 1), 1))


def _is_daylight(palette: str) -> bool:
    """A day's sky may be as dark as a night's, to set off a pale figure."""
    return grey(_paper(palette, "sky", 0)) >= _DAYLIGHT


def _kind_of(color: Rgb) -> str:
    hue, saturation, _ = colorsys.rgb_to_hsv(*color)
    ends = {"berry": 14, "earth": 62, "leaf": 180, "water": 225, "stone": 290}  # in degrees
    kind = next((kind for kind, end in ends.items() if hue * 360 < end), "berry")
    return kind if saturation > (0.35 if kind == "water" else 0.18) else "stone"


def _difference(one: Rgb, other: Rgb) -> float:
    """In value, and in hue. Beyond what is plain at a glance, more is no better."""
    value = grey(one) - grey(other)
    hue = math.dist(one, [part + value for part in other])
    return min(abs(value), 0.42) * 1.6 + min(hue, 0.6) * 1.5


@lru_cache(maxsize=1024)
def _gouache(color: Rgb) -> Rgb:
    """Clean and bright: a grey turns to blue or cream, and a brown to russet."""
    hue, saturation, value = colorsys.rgb_to_hsv(*color)
    is_brownish = saturation > 0.11 and color[0] > color[2]
    if saturation < 0.22 and value < 0.8 and not is_brownish:
        return colorsys.hsv_to_rgb(0.64, 0.52 - 0.44 * value, value**0.78)
    return colorsys.hsv_to_rgb(hue, max(saturation, min(saturation**0.85, 0.8)), value**0.62)


def _lighter(color: Rgb) -> Rgb:
    red, green, blue = (part**0.55 for part in color)
    return blend((red, green, blue), (1, 0.96, 0.6), 0.2)


def _darker(color: Rgb) -> Rgb:
    return blend(times(color, blend(color, (0.7, 0.55, 0.7), 0.6)), _SHADOW, 0.2)


def _laid(pen: Pen, shape: Drawing, color: Rgb, drop: float, alpha: float) -> None:
    for share in (2.2, 1.3, 0.6):
        with pen.state(alpha * 0.55, move=(abs(drop) * share / 3, drop * share)):
            pen.color(_SHADOW)
            pen.draw(shape)
    pen.color(color)
    pen.draw(shape)


@lru_cache(maxsize=1024)
def _scraps(path: str, role: str, lit: Rgb, depth: float, is_leafy: bool) -> Drawing:
    """Each of its shapes is cut from another sheet, between the pen's colour and the lit one."""
    pen, chance = Pen(), random.Random(len(path))
    shadow = pen.setting(_SHADOW, depth)
    petals = [pen.setting(rgb(petal), 1) for petal in _PETALS]
    casts = petals if role == "bloom" else [pen.setting(lit, alpha) for alpha in (0, 0.2, 0.45)]
    for piece in pieces(path):
        cast = chance.choice(casts)
        pen.write(f"q {shadow} 1 0 0 1 3 8 cm {piece} f Q {piece} f q {cast} {piece} f Q")
    if is_leafy:
        with pen.state(0.6, clip=path):
            pen.color(lit)
            for top in range(-200, 1000, 400):
                pen.draw(_pattern("scallops"), (0, top, 1, 1))
    return pen.form()


@cache
def _pattern(name: str) -> Drawing:
    """A strip of marks, 400 high, in the pen's colour."""
    pen, between, (mark, width) = Pen(), random.Random(name).uniform, _PATTERNS[name]
    for row in range(10):
        for column in range(-1, TILE // 64):
            x, y = column * 64 + row % 2 * 32 + between(-9, 9), row * 40 + 20 + between(-6, 6)
            pen.write(f"q 1 0 0 1 {x:.0f} {y:.0f} cm {width} w 1 J {mark} S Q")
    return pen.form()


def _scalloped(x: float, y: float, reach: float, lobes: float) -> str:
    def at(step: float, out: float) -> str:
        angle = step * math.tau / lobes
        return f"{x + math.cos(angle) * out:.0f} {y + math.sin(angle) * out:.0f}"

    if not lobes:
        return oval(x, y, reach, reach)
    swell, steps = reach * (1 + 2.6 / lobes), range(int(lobes))
    arcs = (f"{at(n + 0.1, swell)} {at(n + 0.9, swell)} {at(n + 1, reach)} c" for n in steps)
    return f"{at(0, reach)} m {' '.join(arcs)} h\n"


def _star(x: float, y: float, reach: float, tips: int, waist: float) -> str:
    return polygons([star(tips, centered((x, y), 2 * reach, 2 * reach), waist).points])


def _bubble(pen: Pen, x: float, y: float, reach: float) -> None:
    with pen.state(0.6):
        pen.stroke(oval(x, y, reach, reach), WHITE, 4)
        pen.fill(oval(x - reach / 3, y - reach / 3, reach / 4, reach / 4), WHITE)


@cache
def _orb(kind: str) -> Drawing:
    pen = Pen()
    if kind == "sun":
        _laid(pen, flat(_star(0, 0, 128, 14, 0.68)), rgb("#ff8c38"), 7, 0.15)
        _laid(pen, flat(oval(0, 0, 78, 78)), rgb("#ffdc50"), 5, 0.15)
        face = "-42 -8 m -34 4 -22 4 -14 -8 c 14 -8 m 22 4 34 4 42 -8 c -18 26 m -8 40 8 40 18 26 c"
    else:
        _laid(pen, flat(_CRESCENT), rgb("#ffe894"), 7, 0.2)
        face = "44 -8 m 50 4 64 4 72 -6 c 20 56 m 30 66 46 62 52 52 c"
    pen.stroke(face, rgb("#b8642c"), 5)
    return pen.form()
