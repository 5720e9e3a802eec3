"""A figure that is inked, airbrushed, and lit by its scene."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache

from pnp.art import masks
from pnp.art.media.medium import Figure
from pnp.art.pen import BLACK, WHITE, Pen, Rgb, blend, polygons, rgb, times
from pnp.art.styles import LOW_INK, STYLES, Light, Style
from pnp.art.subjects.anatomy import Bounds, Shape, area, bounds_of, grown, rounded
from pnp.art.subjects.colorings import LIGHTS, METALS, color_of
from pnp.art.subjects.cutouts import Cutout

_SHADOW, _DAYLIGHT = (0.56, 0.47, 0.66), (1.0, 0.95, 0.82)
_PENCIL = (0.36, 0.36, 0.38)
_SWELL = 9  # pieces grow by this, which thins the lines between them


def stage(pen: Pen, one: Figure, style: Style, light: Light) -> None:
    left, top, right, bottom = one.bounds
    width, middle, centre = right - left, (left + right) / 2, (top + bottom) / 2
    reach = 0.95 * max(width, bottom - top)
    halo = middle - reach, centre - reach, 2 * reach, 2 * reach
    pen.spray(masks.glow(), light.color, halo, 0.85)
    if one.pose == "o":
        with pen.state(0.18 if style.soft else 0.5):
            pen.fill(polygons(_rays(middle, centre, reach * 0.85)), light.color)
    if one.pose in ("s", "w"):
        under = middle - width * 0.8, bottom - 240, width * 1.75, 400
        for _ in range(2):
            pen.spray(masks.glow(), (0.06, 0.04, 0.12), under, 0.75)
    pen.draw(one.drawing)


def _rays(x: float, y: float, reach: float) -> Iterator[list[tuple[float, float]]]:
    for ray in range(22):
        angle, length = ray * math.tau / 22 + 0.1, reach * (1, 0.72, 0.88)[ray % 3]
        corners = ((angle - 0.1, 0.42), (angle, 1), (angle + 0.1, 0.42), (angle, 0))
        yield [(x + math.cos(a) * length * r, y + math.sin(a) * length * r) for a, r in corners]


def paint(pen: Pen, cutout: Cutout, style: Style, light: Light | None, tint: Rgb | None) -> None:
    silhouette, patches, sprays = cutout.silhouette, cutout.patches, cutout.sprays
    skins = {patch.color for patch in patches if patch.is_skin}

    def color(name: str) -> Rgb:
        own = tint or style.graded(color_of(name))
        if not light or name in LIGHTS:
            return own
        is_warm = name in (
            *skins,
            "skin",
            "bone",
            "gold",
            "yellow",
        )  # which a cold light would spoil
        return blend(own, times(own, light.ambient), (0.35 if is_warm else 0.7) * style.gloom)

    patches = [patch for patch in patches if patch.shape]
    main = color(max(patches, key=lambda patch: area(patch.shape)).color)
    outline, bounds = polygons(silhouette), bounds_of(silhouette)
    ink = blend(tint, BLACK, 0.68) if tint else blend(rgb(style.ink), main, 0.14 * style.soft)
    paths: dict[str, list[str]] = {}
    for patch in patches:
        paths.setdefault(patch.color, []).append(polygons(grown(patch.shape, _SWELL)))
    if style is STYLES[LOW_INK]:
        pen.color(_PENCIL)
        pen.write(f"30 w 1 j {outline} B")
        for patch in patches:
            paler = 0.25 if patch.is_skin or patch.is_hair else 0.75  # which say who a person is
            pen.fill(polygons(grown(patch.shape, 4)), blend(color(patch.color), WHITE, paler))
        return
    lights = [patch for patch in patches if patch.color in LIGHTS]
    for patch in lights if style.soft else ():
        _radiance(pen, patch.shape, color(patch.color))
    if style.border and not tint:
        with pen.state(0.25, move=(14, 26)):
            pen.stroke(outline, rgb(style.ink), 2 * style.line + 84)
        pen.stroke(outline, rgb(style.border), 2 * style.line + 84)
    pen.color(blend(ink, main, 0.3) if len(lights) == len(patches) else ink)
    pen.write(f"{2 * (style.line + _SWELL)} w 1 j {outline} B")
    for name, own in paths.items():
        for at, path in enumerate(own):  # no two pieces are quite alike
            pen.fill(path, blend(color(name), (WHITE, BLACK)[at % 2], 0.04 * (at % 3)))
    if solid := "".join(path for name in paths if name not in LIGHTS for path in paths[name]):
        with pen.state(clip=solid):
            for name, (left, top, right, bottom) in sprays:
                wide, tall = right - left, bottom - top
                spread = left - wide / 18, top - tall / 18, wide * 10 / 9, tall * 10 / 9
                pen.spray(masks.patch(), color(name), spread)
            _shade(pen, solid, polygons(rounded(silhouette, 110)), bounds, style, light)
            if light:
                _relight(pen, outline, bounds, style, light)
    for patch in (patch for patch in patches if patch.is_skin):  # which shows little shadow
        with pen.state(0.6):
            pen.fill(polygons(grown(patch.shape, _SWELL)), color(patch.color))
    if metal := "".join(path for name in paths if name in METALS for path in paths[name]):
        with pen.state(0.16 if light else 0.3, clip=metal):
            pen.fill(_glints(bounds), WHITE)
    for patch in lights:
        _kindle(pen, patch.shape, color(patch.color), style)


def _shade(
    pen: Pen, solid: str, outline: str, bounds: Bounds, style: Style, light: Light | None
) -> None:
    """Inside the clip. What a shifted copy leaves bare is the edge that faces the light, or not."""
    left, top, right, bottom = bounds
    way = light.side if light else -1
    middle, reach = (left + right) / 2, way * ((right - left) / 2 - 300)
    with pen.state(0.9 if style.soft else 0.35, "Multiply"):
        pen.shade((WHITE, WHITE, _SHADOW), (middle + reach, top), (middle - reach, bottom + 200))
    if style.soft:
        lit = left - 300 + reach / 2, top - 400, right - left + 600, bottom - top + 300
        pen.spray(masks.glow(), light.color if light else _DAYLIGHT, lit, 0.6, "Overlay")
    depths = (135, 210) if style.soft else (150,)
    for depth in depths:
        with pen.state(0.3 if style.soft else 0.55, "Multiply", move=(way * depth, -depth * 0.75)):
            pen.fill_around(outline, _SHADOW)
    with pen.state(0.55, "Multiply", move=(way * 40, -46)):
        pen.fill_around(solid, times(_SHADOW, (1.05, 1, 0.95)))
    if style.screen:
        with pen.state(0.5):
            pen.write(f"1 0 0 1 {way * 190} -150 cm -9000 -9000 18000 18000 re {outline} W* n")
            pen.stroke(_screen(style.screen), rgb(style.ink), 19 if style.screen == "dots" else 11)
    with pen.state(0.16 if light else 0.46, move=(-way * 20, 24)):
        pen.fill_around(solid, _DAYLIGHT)


def _relight(pen: Pen, outline: str, bounds: Bounds, style: Style, light: Light) -> None:
    """So that it belongs to its scene: its foot is in shadow, its edge is lit, and it has grain."""
    left, top, right, bottom = bounds
    lower = left - 50, bottom + 50, right - left + 100, (top - bottom) * 0.75
    pen.spray(masks.fade(), light.shadow, lower, 0.5 * style.gloom**2 * (1 if style.soft else 0.5))
    for depth, alpha in ((70, 0.22), (30, 0.75)):
        with pen.state(alpha, move=(-light.side * depth, depth * 0.8)):
            pen.fill_around(outline, rgb(style.rim) if style.rim else light.color)
    if style.grain:
        with pen.state(0.2):
            pen.draw(masks.texture("stone"), (-500, -200, 3000, 3400))


def _kindle(pen: Pen, shape: Shape, color: Rgb, style: Style) -> None:
    """A flame or a lamp is brightest in its heart."""
    heart = blend(color, style.graded((1, 1, 0.45)) if color[0] > color[2] else WHITE, 0.65)
    depth = min(math.sqrt(area(shape)) / 9, 70)
    pen.fill(polygons(grown(shape, -depth)), blend(color, heart, 0.7))
    pen.fill(polygons(grown(shape, -2.1 * depth)), blend(heart, WHITE, 0.55))


def _radiance(pen: Pen, shape: Shape, color: Rgb) -> None:
    left, top, right, bottom = bounds_of(shape)
    wide, tall = right - left + 90, bottom - top + 90
    pen.spray(
        masks.glow(), color, (left - wide * 0.7, top - tall * 0.7, 2.4 * wide, 2.4 * tall), 0.8
    )


def _glints(bounds: Bounds) -> str:
    left, top, right, bottom = bounds
    starts = ((0.52, 0.16), (0.74, 0.05), (1.25, 0.09))
    wide = right - left
    return polygons(
        [
            (x, top),
            (x + wide * share, top),
            (x + wide * (share - 0.7), bottom),
            (x - wide * 0.7, bottom),
        ]
        for x, share in ((left + wide * start, share) for start, share in starts)
    )


@lru_cache(maxsize=2)
def _screen(kind: str) -> str:
    lines = " ".join(f"{x} -400 m {x - 3400} 3000 l" for x in range(0, 6400, 52))
    return f"[0 37] 0 d {lines}" if kind == "dots" else lines
