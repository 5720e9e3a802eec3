"""Each look's colours and fonts, for what has no design of its own: boxes, dice, the rulebook."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from pydantic import AfterValidator

from pnp import resources
from pnp.art.lands import lands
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
    on_panel: str  # text on the ornament `panel`
    piece: str  # the ground of dice and tokens
    pieces: tuple[str, ...]  # that and others, to tell them apart
    trim: str  # their edges
    plaque: str  # under a heading; blank where `color` serves
    land: str  # of its scenery; blank if its words name none
    hour: str  # of its covers; likewise
    season: str  # "winter", "autumn" or blank
    figure_font: str  # whose figures cannot be mistaken
    numeral_font: str  # for the large ones on dice and tokens
    label_font: str  # for a few words in little room

    @property
    def is_indoors(self) -> bool:
        return bool(self.land) and lands()[self.land].is_indoors


class _Defaults(NamedTuple):
    color: str
    accent: str
    paper: str
    ink: str
    dark: str  # `color` is mixed with this...
    ground: float  # ...by this much for the ground,
    piece: float  # and by this much for dice and tokens
    font: str
    title_font: str
    figure_font: str
    icon: str


PLAIN = ("", "playtest", "blank")  # no look, and those that draw no pictures
_FIRA, _CONDENSED, _SERIF = "Fira Sans", "Fira Sans Condensed", "Source Serif 4"
_BONE = "#e3d6b6"
_OTHER_PIECES = {  # the colours of a look's further dice and tokens
    "comic": "#1f6fd0 #177a33 #7b3fa3 #b84f05",
    "fantasy": "#075a38 #7a1024 #48207c #075462",
    "fullart": "#3a2a6a #6a2448 #1f4a7a #1f5a3a",
    "horror": "#7d0f14 #24201f #3d4a38 #2f4156",
    "modern": "#b84a26 #2f7040 #69408f #27405c",
    "nature": "#7a4e26 #3f6c78 #9c4028 #5c6b2a",
    "noir": "#6e1014 #d3bd8e #141416 #23324a",
    "party": "#6f35d0 #0b8059 #b84f05 #1a6cc4",
    "scifi": "#2c1c5c #0c4a3e #5e2c0c #16327a",
    "storybook": "#7252bd #23793f #c43d2e #b25406",
}
_CLEAR_NUMERALS = ("Alfa Slab One", "Cinzel", "Fredoka", "Orbitron", "Oswald", "Philosopher")
_PLAQUES = {
    **dict.fromkeys(("comic", "horror", "noir", "party", "storybook"), "accent"),
    **dict.fromkeys(("fullart", "scifi"), "ground"),
}
# fmt: off
_LOOKS = {
    "":          _Defaults("#27405c", "#d9a441", "#fbf9f4", "#1c1c1c", "black", 0, 0,
                           _FIRA, _CONDENSED, _FIRA, ""),
    "blank":     _Defaults("#222222", "#777777", "#ffffff", "#1c1c1c", "white", 1, 1,
                           _FIRA, _CONDENSED, _FIRA, ""),
    "comic":     _Defaults("#e8352e", "#ffdd1f", "#fffcf2", "#131117", "black", 0.12, 0.08,
                           "Comic Neue", "Bangers", _CONDENSED, "power-lightning"),
    "fantasy":   _Defaults("#2c3f86", "#d8b25c", "#f9f0d8", "#2a1c10", "#0d0908", 0.66, 0.3,
                           _SERIF, "Cinzel", _SERIF, "wyvern"),
    "fullart":   _Defaults("#1f7a86", "#d4a03c", "#f5f8f8", "#101a22", "#060814", 0.8, 0.5,
                           _FIRA, "Marcellus", _FIRA, "polar-star"),
    "horror":    _Defaults("#5c6b5a", "#9c1016", "#ece3cb", "#1a1210", "#0b0909", 1, 0.88,
                           _SERIF, "Grenze Gotisch", _SERIF, "death-skull"),
    "modern":    _Defaults("#1f6a7d", "#f6c445", "#fdf9f0", "#22242b", "#10121c", 0.25, 0,
                           _FIRA, _CONDENSED, _FIRA, "meeple"),
    "nature":    _Defaults("#3f7048", "#e0a23a", "#f8f3e3", "#283022", "#16241a", 0.55, 0.25,
                           "Philosopher", "Philosopher", _SERIF, "oak-leaf"),
    "noir":      _Defaults("#3a3d42", "#b3161c", "#f4f0e4", "#141416", "#141416", 1, 0.1,
                           "Courier Prime", "Oswald", "Oswald", "spy"),
    "party":     _Defaults("#e8286e", "#ffe03d", "#fffdf5", "#17141f", "#17141f", 1, 0.1,
                           "Arvo", "Alfa Slab One", "Arvo", "party-popper"),
    "playtest":  _Defaults("#3d4754", "#7d8794", "#ffffff", "#1c1c1c", "white", 1, 1,
                           _FIRA, _CONDENSED, _FIRA, "pencil"),
    "scifi":     _Defaults("#12b5d8", "#ffb52e", "#f1f7fb", "#0d1422", "#090d16", 0.9, 0.75,
                           _FIRA, "Orbitron", "Oswald", "ringed-planet"),
    "storybook": _Defaults("#3d9be0", "#ffcf4d", "#fffdf7", "#37304a", "#251e49", 0.5, 0.3,
                           "Nunito", "Fredoka", "Fredoka", "rabbit"),
}
# fmt: on


def palette(
    look: str, theme: Mapping[str, str], land: str = "", hour: str = "", season: str = ""
) -> Palette:
    """A look's own, but for the colours, fonts and icon that `theme` gives."""
    own = _LOOKS[look]._replace(**theme)  # type: ignore[arg-type]
    ground = mix(own.color, own.dark, own.ground)
    piece = _BONE if look == "horror" else mix(own.color, own.dark, own.piece)
    others = _OTHER_PIECES.get(look, "").split()
    figure_font = theme.get("font", own.figure_font)
    is_console = look == "scifi"  # whose panels are dark, and whose lines glow
    return Palette(
        name=look,
        color=own.color,
        accent=own.accent,
        font=own.font,
        title_font=own.title_font,
        icon=own.icon,
        paper=own.paper,
        ink=own.ink,
        ground=ground,
        on_ground=own.paper if ink_on(ground) == "#ffffff" else own.ink,
        on_panel="#eef6ff" if is_console else own.ink,
        piece=piece,
        pieces=(piece, *others),
        trim=mix(own.color, "white", 0.38) if is_console else own.accent,
        plaque={"accent": own.accent, "ground": ground}.get(_PLAQUES.get(look, ""), ""),
        land=land,
        hour=hour,
        season=season,
        figure_font=figure_font,
        numeral_font=own.title_font if own.title_font in _CLEAR_NUMERALS else figure_font,
        label_font=theme.get("title_font", _CONDENSED),
    )


def _bundled(name: str) -> str:
    if name not in (names := resources.look_names()):
        hint = suggest(name, names) or f"The looks are {', '.join(names)}."
        raise BadValue(f'there is no look "{name}"', hint)
    return name


def _drawn(name: str) -> str:
    if name not in lands():
        hint = suggest(name, lands()) or f"The lands are {', '.join(lands())}."
        raise BadValue(f'there is no scenery "{name}"', hint)
    return name


LandName = Annotated[str, AfterValidator(_drawn)]
LookName = Annotated[str, AfterValidator(_bundled)]
