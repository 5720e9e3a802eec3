"""Stained glass: panes of jewel colours, each a little unlike the next, held in lead."""

from __future__ import annotations

import colorsys
import math
import random
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise

from pnp.art import masks
from pnp.art.lands import lands
from pnp.art.media import medium
from pnp.art.media.medium import ROLES, TILE, Colors, Figure, Painter, Shapes, flat, pieces, shapes
from pnp.art.pen import (
    BLACK,
    EVERYWHERE,
    WHITE,
    Drawing,
    Pen,
    Point,
    Rgb,
    blend,
    polygons,
    rgb,
    times,
)
from pnp.art.styles import Light, Style
from pnp.art.subjects.anatomy import area, bounds_of, grown
from pnp.art.subjects.colorings import LIGHTS, color_of
from pnp.art.subjects.cutouts import Cutout, Patch
from pnp.art.terrain import oval

_LEAD, _SHINE = (0.08, 0.06, 0.1), (0.5, 0.48, 0.52)
_CREAM, _GOLD, _RUBY = (1, 0.96, 0.78), (1, 0.92, 0.55), (0.86, 0.12, 0.24)
# What makes one pane unlike the next, and how strongly.
_CASTS = (
    (WHITE, 0.26), ((0.05, 0.02, 0.3), 0.22), ((1, 0.85, 0.2), 0.2),
    ((0, 0.5, 0.8), 0.16), (WHITE, 0.1), ((0.3, 0, 0.2), 0.12),
)  # fmt: skip
# How the large layers are cut: a pane's width, its height, and how far its row sways.
_CUTS = dict.fromkeys(("hills", "water", "waves", "floor"), (300, 62, 0.5)) | dict.fromkeys(
    ("peaks", "alps", "mesas", "roof"), (120, 210, 0.1)
)
_AROUND = (0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)  # a pane's corners, on its grid
_WHOLE = ("snag", "fence")  # their shapes are one pane together
_BUILT = ("wall", "floor", "furniture")  # whose own colours are too dull for glass
_WALLS = ("#1440c8", "#087c90", "#a01040", "#5820b8", "#087850")
_SMALL = ("posies", "grass", "flowers", "reeds")
_LARGE = 800_000  # the area of a figure's patch that needs more than one pane


class Glazier(Painter):
    is_bold = has_posies = has_palettes = True
    orb_at = 0.13, 0.2

    @staticmethod
    def palette_against(colors: Colors, view: medium.View) -> str:
        """The glass of a wall: one of the two least like the figure."""

        def likeness(wall: str) -> float:
            return sum(share / (0.1 + math.dist(_jewel(own), rgb(wall))) for own, share in colors)

        return sorted(_WALLS, key=likeness)[len(colors) % 2] if colors else ""

    def sky(self, pen: Pen) -> None:
        view, (x, y) = self._view, self._orb
        colors = [_jewel(color) for color in self._sky]
        pen.shade(colors, (0, view.top * 0.7), (0, 1000 if view.hour == "water" else 720))
        is_crowded = view.width < TILE and view.top > -200 and not (view.is_empty or view.has_stand)
        has_orb = bool(self._hour.orb) and view.has_orb and not is_crowded
        if view.number % 3 == 2 or view.hour in ("water", "storm", "mist") or view.width > 3600:
            for top in sorted({top for _, top in self._tiles()}):
                self._across(pen, _cuts(view.number % 2, 330, 92, 0.5), top)
        else:
            is_from_orb = has_orb and (view.number % 3 or view.is_empty)
            centre = (x, y) if is_from_orb else (view.width / 2, 500)
            self._radiate(pen, centre, 0.55)
        if lands()[view.land].worlds:
            self._world(pen, x, y, 170, ringed=True)
        elif has_orb:
            with pen.state(move=(x, y)):
                pen.draw(_orb(self._hour.orb))
        if self._hour.orb == "sun":
            for high in range(250, view.top + 100, -520):
                puffs = shapes(f"clouds {high / 10} 7 white 9", view.number, view.width)
                pen.color(blend(colors[2], WHITE, 0.7), _LEAD)
                pen.write("13 w 1 j")
                pen.draw(flat(puffs.paths["body"], True))

    def _radiate(self, pen: Pen, centre: Point, glow: float) -> None:
        with pen.state(move=centre):
            pen.spray(masks.glow(), self.light, (-700, -700, 1400, 1400), glow)
            pen.draw(_sunburst())

    def _seen(self, color: Rgb, distance: float) -> Rgb:
        lit = blend(color, times(color, self._ambient), 0.55)
        far = blend(self._sky[0], (0.4, 0.3, 0.85), 0.5)
        return _jewel(blend(lit, far, 0.6 * distance**2))

    def layer(self, pen: Pen, layer: Shapes, behind: list[Shapes]) -> None:
        colors, lead = self._colors(layer) | {"bloom": _RUBY}, 8 - 2.5 * layer.distance
        if layer.kind in _BUILT:
            colors["body"] = colors["ground"] = _jewel(times(colors["body"], colors["body"]))
        if layer.kind == "wall":
            with pen.state(clip=layer.paths["body"]):
                jewel = rgb(self._view.palette or self._chance.choice(_WALLS))
                pen.fill(EVERYWHERE, blend(jewel, colors["body"], 0.15))
                self._radiate(pen, (self._view.width / 2, 500), 0.3)
            return
        for role in (role for role in ROLES if role in layer.paths and role not in ("beam", "lit")):
            path, cut = layer.paths[role], _CUTS.get(layer.kind) if role != "wood" else None
            pen.color(colors[role], _LEAD)
            if role in ("shade", "gleam", "lamp") or layer.kind == "flakes":
                with pen.state({"shade": 0.3, "gleam": 0.35}.get(role, 1)):
                    pen.draw(flat(path))
            elif cut or role == "wood" or layer.kind in _WHOLE:
                pen.write(f"{lead * 1.8:.1f} w 1 j")
                pen.draw(flat(path, True))
            else:
                pen.write(f"{lead * (0.6 if layer.kind in _SMALL else 1):.1f} w 1 j")
                pen.draw(_panes(path))
            if cut and role in ROLES[:4]:
                with pen.state(clip=path):
                    top = layer.y - layer.size * 1.2 if role != "body" else -TILE / 4
                    self._across(pen, _cuts(len(behind) % 2, *cut), top)

    def finish(self, pen: Pen) -> None:
        self._rain(pen, _CREAM, 0.5, 5)
        self._grain(pen, "glass", 0.13)
        pen.spray(
            masks.vignette(), (0.04, 0.02, 0.3), self.area, 0.3 if self._view.is_empty else 0.42
        )


def paint(pen: Pen, cutout: Cutout, style: Style, light: Light | None, tint: Rgb | None) -> None:
    pen.color(blend(tint, BLACK, 0.7) if tint else _LEAD)
    pen.write(f"64 w 1 j {polygons(cutout.silhouette)} B")
    paths = [(patch, polygons(grown(patch.shape, 8))) for patch in cutout.patches]
    for patch, path in paths:
        _figure_pane(pen, patch, path, tint or _stained(patch.color, patch.is_skin))
    with pen.state(clip="".join(path for _, path in paths)):
        for name, (left, top, right, bottom) in cutout.sprays:
            color = tint or _stained(name, False)
            pen.spray(masks.patch(), color, (left, top, right - left, bottom - top))
        with pen.state(0.14):
            pen.draw(masks.texture("glass"), (-500, -300, 3200, 3400))
    large = [path for patch, path in paths if area(patch.shape) > _LARGE and not patch.is_skin]
    if large and light:
        with pen.state(clip="".join(large)):
            pen.write("2.6 1.5 -1.5 2.6 700 -2100 cm")
            pen.draw(_cuts(0, 100, 200, 0.1, 0.9))
    with pen.state(0.45, move=(-5, -7)):
        pen.stroke(polygons(grown(cutout.silhouette, 18)), _SHINE, 7)


def _figure_pane(pen: Pen, patch: Patch, path: str, color: Rgb) -> None:
    """Light comes through its middle, and it deepens towards its lead."""
    if area(patch.shape) < _LARGE / 120:
        pen.fill(path, color)
        return
    left, top, right, bottom = bounds_of(patch.shape)
    wide, tall = right - left, bottom - top
    if patch.is_skin or patch.color in LIGHTS:
        deep = times(color, (1, 0.9, 0.8))
    else:
        deep = times(color, blend(color, (0.75, 0.75, 1), 0.45))
    lit = _CREAM if patch.color in LIGHTS else _lit(color, 0.55 if patch.is_skin else 1)
    with pen.state(clip=path):
        pen.shade((color, color, deep), (left, top), (right, bottom))
        pen.spray(masks.glow(), lit, (left - 0.3 * wide, top - 0.4 * tall, 1.4 * wide, 1.5 * tall))
        with pen.state(0.25 if patch.is_skin else 0.45):  # twice, so that it fades
            for share in (4, 9):
                pen.stroke(path, deep, min(math.sqrt(area(patch.shape)), 700) / share)
    if not patch.is_skin:
        pen.stroke(path, _LEAD, 12)


def stage(pen: Pen, one: Figure, style: Style, light: Light) -> None:
    """A narrow border of gold glass parts it from the panes behind."""
    with pen.state(0.8):
        pen.stroke(one.outline, _GOLD, 100)
    pen.draw(one.drawing)


def _jewel(color: Rgb) -> Rgb:
    hue, saturation, value = colorsys.rgb_to_hsv(*color)
    return colorsys.hsv_to_rgb(hue, min(saturation**0.85 * 1.15, 0.9), value**0.68)


@lru_cache(maxsize=1024)
def _stained(name: str, is_skin: bool) -> Rgb:
    """A figure's glass, which is richer than the scenery's. Skin and greys keep their colour."""
    color = color_of(name)
    hue, saturation, value = colorsys.rgb_to_hsv(*color)
    if is_skin or saturation < 0.25:
        return _jewel(color)
    return colorsys.hsv_to_rgb(hue, min(saturation**0.7 * 1.15, 0.94), value**0.66)


def _lit(color: Rgb, strength: float) -> Rgb:
    """With the sun behind it."""
    hue, saturation, value = colorsys.rgb_to_hsv(*color)
    return blend(
        color, colorsys.hsv_to_rgb(hue, saturation * (1 - 0.42 * value), value**0.3), strength
    )


@lru_cache(maxsize=1024)
def _panes(path: str) -> Drawing:
    """Each of its shapes is a pane, in the pen's colours."""
    pen, chance = Pen(), random.Random(len(path))
    casts = [pen.setting(cast, alpha * 0.8) for cast, alpha in _CASTS]
    for piece in pieces(path):
        pen.write(f"{piece} f q {chance.choice(casts)} {piece} f Q {piece} S")
    return pen.form()


def _leaded(pen: Pen, panes: Sequence[str], lead: float = 5.5, strength: float = 1) -> None:
    """Clear panes, which tint what is under them."""
    chance = random.Random(len(panes))
    casts = [chance.randrange(len(_CASTS)) for _ in panes]
    for number, (cast, alpha) in enumerate(_CASTS):
        if alike := "".join(pane for pane, at in zip(panes, casts, strict=True) if at == number):
            with pen.state(alpha * strength):
                pen.fill(alike, cast)
    pen.stroke("".join(panes), _LEAD, lead)


@lru_cache(maxsize=16)
def _cuts(seed: int, wide: int, tall: int, sway: float, strength: float = 1) -> Drawing:
    """A tile of panes, in rows that rise and fall by `sway` of their height."""
    between, pen = random.Random(seed).uniform, Pen()
    rows, columns = round(TILE / tall / 2) * 2, round(TILE / wide)
    phases = [between(0, 2.4) + row * 0.5 for row in range(rows)]
    jitter = [[between(-0.45, 0.45) for _ in range(2 * columns)] for _ in range(rows)]

    def corner(column: int, row: int) -> complex:
        along = column + jitter[row % rows][column % (2 * columns)]
        wave = math.sin(along * math.tau / columns + phases[row % rows])
        zigzag = (0.5 - sway) * 0.7 * (-1) ** (column + row)
        return complex(along / columns / 2, (row + sway * wave + zigzag) / rows) * TILE

    def pane(column: int, row: int) -> str:
        """Each side bows, and the same way for the pane beyond it."""
        corners = [corner(column + across, row + down) for across, down in _AROUND]
        marks = [f"{corners[0].real:.0f} {corners[0].imag:.0f} m"]
        for side, (start, end) in enumerate(pairwise([*corners, corners[0]])):
            bend = (start + end) / 2 + (end - start) * 0.13j * (1 if side < 3 else -1)
            marks.append(f"{bend.real:.0f} {bend.imag:.0f} {end.real:.0f} {end.imag:.0f} v")
        return " ".join(marks) + " h\n"

    places = (
        (at, row) for row in range(-1, rows + 1) for at in range(row % 2 - 4, 2 * columns + 1, 2)
    )
    _leaded(pen, [pane(*place) for place in places], strength=strength)
    return pen.form((0, 0, TILE, TILE))


def _ring(inner: float, outer: float, count: int) -> Iterator[str]:
    for step in range(count):
        angles = [(step + part / 3) * math.tau / count for part in range(4)]
        arcs = [[(r * math.cos(a), r * math.sin(a)) for a in angles] for r in (inner, outer)]
        yield polygons([arcs[0] + arcs[1][::-1]])


@cache
def _sunburst() -> Drawing:
    """Round the origin, and large enough for any sky."""
    pen, radii = Pen(), (70, 180, 310, 470, 660, 880, 1140, 1450, 1820, 2300, 3000, 4200, 9000)
    rings = zip(pairwise(radii), [16] * 2 + [32] * 4 + [64] * 6, strict=True)
    _leaded(pen, [pane for ends, count in rings for pane in _ring(*ends, count)])
    return pen.form()


@cache
def _orb(kind: str) -> Drawing:
    pen, lead = Pen(), "7 w 1 j"
    if kind == "sun":
        turns = [step * math.tau / 24 for step in range(24)]
        reaches = zip(turns, (72, 122) * 12, strict=True)
        pen.color((1, 0.55, 0.12), _LEAD)
        rays = [(reach * math.cos(turn), reach * math.sin(turn)) for turn, reach in reaches]
        pen.write(f"{lead} {polygons([rays])} B")
        pen.color((1, 0.88, 0.36), _LEAD)
        pen.write(f"{oval(0, 0, 70, 70)} B")
    else:
        pen.color((0.2, 0.32, 0.72), _LEAD)
        pen.write(f"{lead} {oval(0, 0, 96, 96)} B")
        pen.color(_CREAM, _LEAD)
        pen.write("0 -96 m 128 -96 128 96 0 96 c 50 60 50 -60 0 -96 c h B")
    return pen.form()
