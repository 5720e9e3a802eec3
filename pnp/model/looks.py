"""Each look's colours and fonts, for what has no design of its own: boxes, dice, the rulebook."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from pnp import resources
from pnp.assets.colors import ink_on, mix
from pnp.diagnostics import BadValue, suggest


class Palette(NamedTuple):
    """What templates know as `game.look`."""

    name: str  # of the look; blank for a game that has none
    color: str
    accent: str
    font: str
    title_font: str
    icon: str  # the emblem
    paper: str  # a pale ground for text
    ink: str  # text on `paper`
    ground: str  # of the box and the covers
    on_ground: str


class _Defaults(NamedTuple):
    color: str
    accent: str
    font: str
    title_font: str
    icon: str
    paper: str
    ink: str
    shade: tuple[str, float]  # the ground is `color`, mixed with this much of this


_FIRA, _CONDENSED, _SERIF = "Fira Sans", "Fira Sans Condensed", "Source Serif 4"
# fmt: off
_LOOKS = {
    "": _Defaults(
        "#27405c", "#d9a441", _FIRA, _CONDENSED, "", "#fbf9f4", "#1c1c1c", ("black", 0)),
    "modern": _Defaults(
        "#1f6a7d", "#f6c445", _FIRA, _CONDENSED, "meeple", "#fdf9f0", "#22242b", ("#10121c", 0.2)),
    "comic": _Defaults(
        "#e8352e", "#ffdd1f", "Comic Neue", "Bangers", "power-lightning", "#fffcf2", "#131117",
        ("black", 0.12)),
    "fantasy": _Defaults(
        "#2c3f86", "#d8b25c", _SERIF, "Cinzel", "wyvern", "#f9f0d8", "#2a1c10", ("#0d0908", 0.66)),
    "fullart": _Defaults(
        "#1f7a86", "#d4a03c", _FIRA, "Marcellus", "polar-star", "#f5f8f8", "#101a22",
        ("#060814", 0.8)),
    "horror": _Defaults(
        "#5c6b5a", "#9c1016", _SERIF, "Grenze Gotisch", "death-skull", "#ece3cb", "#1a1210",
        ("#0b0909", 1)),
    "nature": _Defaults(
        "#3f7048", "#e0a23a", "Philosopher", "Philosopher", "oak-leaf", "#f8f3e3", "#283022",
        ("#16241a", 0.55)),
    "noir": _Defaults(
        "#3a3d42", "#b3161c", "Courier Prime", "Oswald", "spy", "#f4f0e4", "#141416",
        ("#141416", 1)),
    "party": _Defaults(
        "#e8286e", "#ffe03d", "Arvo", "Alfa Slab One", "party-popper", "#fffdf5", "#17141f",
        ("#17141f", 1)),
    "scifi": _Defaults(
        "#12b5d8", "#ffb52e", _FIRA, "Orbitron", "ringed-planet", "#f1f7fb", "#0d1422",
        ("#090d16", 0.9)),
    "storybook": _Defaults(
        "#3d9be0", "#ffcf4d", _SERIF, "Fredoka", "rabbit", "#fffdf7", "#37304a", ("#251e49", 0.68)),
}
# fmt: on


def palette(look: str, theme: Mapping[str, str]) -> Palette:
    """A look's own, but for the colours, fonts and icon that `theme` gives."""
    own = _LOOKS[look]._replace(**theme)  # type: ignore[arg-type]
    ground = mix(own.color, *own.shade)
    on_ground = own.paper if ink_on(ground) == "#ffffff" else own.ink
    return Palette(look, *own[:-1], ground, on_ground)


def _bundled(name: str) -> str:
    if name not in (names := resources.look_names()):
        hint = suggest(name, names) or f"The looks are {', '.join(names)}."
        raise BadValue(f'there is no look "{name}"', hint)
    return name


LookName = Annotated[str, AfterValidator(_bundled)]
