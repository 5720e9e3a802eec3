"""The bold emblem for each word of a die, as shapes for its template to paint."""

from __future__ import annotations

import math
import re
import tomllib
from collections.abc import Iterable
from functools import cache, partial
from typing import Any, NamedTuple

import pyclipper

from pnp import resources
from pnp.art.choosing.standins import StandIns, kind_of
from pnp.art.subjects import anatomy, cutouts
from pnp.art.subjects.colorings import COLORS
from pnp.assets import icons

_FOLDER = resources.TEMPLATES / "art" / "emblems"
_SHAPE = re.compile(r"^([a-z]+)(\*?)(?:~([\d.]+))? (.+(?:\n .+)*)", re.MULTILINE)
_SIDE = 100  # of the box in which an emblem is drawn
_MARGIN, _UNIT = 3.6, anatomy.SIDE / _SIDE
_STEPS = 60  # towards the middle of the least circle round it


class _Part(NamedTuple):
    shape: anatomy.Shape
    color: str
    is_second: bool


def emblems_for(words: Iterable[str], era: str) -> dict[str, str]:
    """A different emblem or icon for each word that surely has one."""
    every = list(words)
    wanted = {word: _listed(word, every) for word in every}
    given: dict[str, str] = {}
    for word in sorted(
        wanted, key=lambda word: (_key(word) not in wanted[word], len(wanted[word]))
    ):
        if free := [name for name in wanted[word] if name not in given.values()]:
            given[word] = free[0]
    stand_ins = StandIns(given.values(), era=era)
    for word in (word for word in wanted if word not in given and kind_of(word) != "guess"):
        if (icon := stand_ins.icon(word, "")) and icon not in given.values():
            given[word] = icon
    return given


@cache
def emblem(name: str) -> dict[str, Any]:
    """Paths in a box of 100: its `shapes`, and the `margin` round them, which a circle holds.

    A shape has a `path`, a `color` (blank for a detail) and `is_second`.
    """
    icon = "" if name in _table("drawings") else name
    parts = _cut_from(icon) if icon else _drawn(name)
    margin = anatomy.grown(
        [outline for part in parts for outline in anatomy.grown(part.shape, _MARGIN * _UNIT)], 0
    )
    points = [(x / _UNIT, y / _UNIT) for outline in margin for x, y in outline]
    x = y = _SIDE / 2
    for step in range(2, _STEPS):
        far_x, far_y = max(points, key=partial(math.dist, (x, y)))
        x, y = x + (far_x - x) / step, y + (far_y - y) / step
    return {
        "icon": icon,
        "shapes": [{"path": _path(s), "color": c, "is_second": second} for s, c, second in parts],
        "margin": _path(margin),
        "x": x,
        "y": y,
        "radius": max(math.dist(point, (x, y)) for point in points),
    }


def _key(word: str) -> str:
    return "-".join(word.casefold().split())


def _listed(word: str, others: list[str]) -> list[str]:
    """Those that it has in such company, or as a whole phrase, or else by its last word."""
    whole, last = _key(word), _key(word).rpartition("-")[2]
    for key in (
        *(f"{whole}+{_key(other)}" for other in others),
        whole,
        last,
        last.removesuffix("s"),
    ):
        if names := [key] * (key in _table("drawings")) + _by_word().get(key, []):
            return names
    return []


def _drawn(name: str) -> list[_Part]:
    return [
        _Part(_shape(path, float(width or 0)), "" if color == "ink" else COLORS[color], bool(star))
        for color, star, width, path in _SHAPE.findall(_table("drawings")[name])
    ]


def _shape(path: str, width: float) -> anatomy.Shape:
    """What an SVG path fills or, with a width, what it covers as a line with round ends."""
    steps = icons.pdf_path(" ".join(path.split())).split()
    larger = (step if step.isalpha() else str(float(step) * icons.SIZE / _SIDE) for step in steps)
    outlines = list(anatomy.outlines_of(" ".join(larger)))
    if not width:
        return list(pyclipper.SimplifyPolygons(outlines, pyclipper.PFT_NONZERO))
    pen = pyclipper.PyclipperOffset(arc_tolerance=2)
    pen.AddPaths(outlines, pyclipper.JT_ROUND, pyclipper.ET_OPENROUND)
    return list(pen.Execute(width / 2 * _UNIT))


def _cut_from(icon: str) -> list[_Part]:
    """The gaps between an icon's pieces are its details, and its largest colour is its first."""
    (cutout,) = cutouts.of_icon(icon, "", is_plain=False, in_scene=False).cutouts
    shapes: dict[str, anatomy.Shape] = {}
    for patch in cutout.patches:
        shapes.setdefault(COLORS.get(patch.color, patch.color), []).extend(patch.shape)
    first = max(shapes, key=lambda color: anatomy.area(shapes[color]))
    pieces = (_Part(shape, color, color != first) for color, shape in shapes.items())
    return [_Part(cutout.silhouette, "", False), *pieces]


def _path(shape: anatomy.Shape) -> str:
    return "".join(
        "M" + " ".join(f"{x / _UNIT:.1f} {y / _UNIT:.1f}" for x, y in outline) + "Z"
        for outline in shape
    )


@cache
def _by_word() -> dict[str, list[str]]:
    return {word: key.split() for key, words in _table("words").items() for word in words.split()}


@cache
def _table(name: str) -> dict[str, str]:
    return tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
