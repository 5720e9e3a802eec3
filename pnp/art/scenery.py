"""A land at an hour, in layers, which a look's medium paints."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pnp.art import furniture
from pnp.art.lands import SEASONS, VARIANTS, hour_of, in_season, land_of, lands
from pnp.art.media.known import MEDIA
from pnp.art.media.medium import Colors, View, shapes
from pnp.art.pen import Area, Drawing, Pen, Rgb
from pnp.art.styles import LOW_INK, STYLES, Light

RESTING = "r"  # the pose of a small thing, for which the scene has a table or a stone
_VIEWS = 6
_TALL = -300  # the top of a scene that shows much wall above the furniture
_OF_OLD = ("castle", "houses", "street", "landmark")  # shapes of no future
_OVERHEAD = re.compile(r"(tree|snag|firs) \S+ \S+ \S+ [01]\b|.* (street-lamp|date-palm)")
_NARROWEST, _WIDEST, _TALLEST = 1100, 24000, 8000


class Scene(NamedTuple):
    far: Drawing
    near: Drawing | None  # what stands before a figure
    area: Area  # where the drawings' unit square goes in the box
    light: Light


@lru_cache(maxsize=512)
def scene(
    words: str,
    style_name: str,
    tint: Rgb | None,
    size: tuple[float, float],
    pose: str,
    colors: Colors = (),
) -> Scene:
    """For a box of this size, round a figure of these colours in this pose, or none."""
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
    # So its sun, moon or weather is the subject. A card's tall window shows weather; a cover none.
    is_empty = not pose and height < width * (1.25 if hour_of(words) in ("mist", "storm") else 1)
    season = next((word for word in words.split() if word in SEASONS), "")
    view = View(
        land,
        hour,
        season,
        number=number % _VIEWS,
        afloat=pose == "w",
        is_staged=pose in ("s", "w", RESTING),
        is_empty=is_empty,
        has_orb=pose != "a" and "sunless" not in words.split(),
        width=width,
        top=1000 - height,
        is_cleared="cleared" in words.split(),
        has_landmark="alone" not in words.split(),
        has_stand=pose == RESTING,
    )
    view = view._replace(palette=MEDIA[style.medium].painter.palette_against(colors, view))
    far, near, light = _painted(view, style_name, tint)
    way = -1 if view.number % 2 else 1  # every other view is mirrored
    x = size[0] / 2 - way * width * unit / 2
    return Scene(far, near, (x, size[1] - 1000 * unit, way * unit, unit), light)


@lru_cache(maxsize=512)
def _painted(view: View, style: str, tint: Rgb | None) -> tuple[Drawing, Drawing | None, Light]:
    painter, layers = MEDIA[STYLES[style].medium].painter(view, style, tint), []
    lines = [*_lines(view, style)]
    for line in lines:
        if line.startswith(furniture.KINDS):
            layers += furniture.furnished(line, view, lines)
        else:
            layers.append(shapes(line, view.number, view.width, painter.is_bold))
    for line in painter.own_layers():
        own = shapes(line, view.number % 2, view.width, painter.is_bold)
        nearer = (at for at, layer in enumerate(layers) if layer.distance < own.distance)
        layers.insert(next(nearer, len(layers)), own)
    far, near = Pen(), Pen()
    if style != LOW_INK:
        painter.sky(far)
    for at, layer in enumerate(layers):
        painter.layer(far if layer.distance or not view.is_staged else near, layer, layers[:at])
    painter.finish(far)
    has_near = view.is_staged and not all(layer.distance for layer in layers)
    return far.form(painter.area), near.form(painter.area) if has_near else None, painter.lighting


def _lines(view: View, style: str) -> Iterator[str]:
    """The land's layers, as this view has them."""
    land = lands()[view.land]
    upper = land.upper if view.top <= _TALL else ""
    for place, choices in enumerate(land.layers):
        if upper and choices.startswith("sides"):  # behind its furniture
            yield upper
            upper = ""
        options = choices.split(" | ")
        line = options[(view.number + place * (view.number // 2)) % len(options)]
        if view.is_cleared and _OVERHEAD.match(line):
            continue
        if line.startswith("landmark") and not view.has_landmark:
            continue
        line = in_season(line, view.season)
        if style == "scifi" and not land.worlds and line.startswith(_OF_OLD):
            continue
        if STYLES[style].bare and line.startswith("tree "):
            line = "snag {1} {2} #2c2628 {4}".format(*line.split())
        if line != "-" and not line.endswith(" dry" if view.afloat else " wet"):
            yield line.removesuffix(" dry").removesuffix(" wet")
    if view.has_stand:
        yield f"middle 100 100 #b8844c 1 {land.stand}"
