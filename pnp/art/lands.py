"""The lands and hours of scenery, and which of them suit some words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from pnp import resources
from pnp.art.pen import rgb

# A number's remainder chooses the view and the hour, and its quotient the land. They are few, as
# each distinct scene must be painted and stored.
VARIANTS = 18
# What each season makes of a green layer: its shape, or none, and its colour.
SEASONS = {
    "winter": {
        "hills": "hills #e8f0fa", "woods": "woods #a8c0d4", "tree": "snag #5c4c50",
        "trunks": "trunks #9cb4c8", "reeds": "reeds #b4a47c", "grass": "", "flowers": "",
        "pads": "", "corners": "",
    },
    "autumn": {
        "hills": "hills #bcac50", "woods": "woods #d0782c", "tree": "tree #e0702c",
        "trunks": "trunks #a8602c", "reeds": "reeds #9c8c40", "grass": "grass #8c7c34",
        "flowers": "",
    },
}  # fmt: skip
_BARE = {"fruit-tree": "bare-tree", "cherry-tree": "bare-tree", "sunflowers": "snow-man"}  # pieces


class Land(NamedTuple):
    """templates/art/lands.toml explains these."""

    places: str
    natives: str
    borders: str
    layers: list[str]
    endings: str = ""
    hours: str = ""
    wet: str = "lake"
    worlds: bool = False  # planets hang in its sky
    stand: str = "boulder"
    upper: str = ""
    realm: str = ""
    apart: bool = False
    dress: str = ""
    sway: float = 1
    street: bool = False
    cramped: bool = False
    roomy: bool = False
    bleak: bool = False
    timeless: bool = False
    instead: Mapping[str, str] = {}
    past: str = ""
    today: str = ""
    future: str = ""
    is_indoors: bool = False  # it has a wall
    is_furnished: bool = False  # it is one of sets.toml

    @property
    def is_at_sea(self) -> bool:
        return self.wet in ("sea", "deep")


class Hour(NamedTuple):
    sky: str  # from the top down
    light: str
    ambient: str  # what a white thing looks like
    shadow: str
    orb: str  # "sun", "moon" or none
    height: int  # of the orb, down the scene
    words: str = ""


# fmt: off
HOURS = {
    "day":    Hour("#3d8fdc #8fcbf0 #e8f6ee", "#fff6d4", "#ffffff", "#1c3c50", "sun", 170,
                   "noon sun"),
    "dawn":   Hour("#5c94e0 #f4c0d0 #fff0b8", "#fff0c4", "#f8f0ec", "#38345c", "sun", 430,
                   "morning sunrise daybreak"),
    "sunset": Hour("#8464b4 #fc9c68 #ffe490", "#ffe09c", "#f4dcc0", "#342448", "sun", 440,
                   "golden"),
    "dusk":   Hour("#262c70 #94549c #ffb078", "#ffd0a0", "#a890c4", "#1e163c", "moon", 200,
                   "twilight evening nightfall frost"),
    "night":  Hour("#101e50 #245494 #70b8cc", "#dcf0ff", "#7098cc", "#0c142e", "moon", 230,
                   "midnight tonight moon moonlit moonlight starlight dark darkness shadow"),
    "mist":   Hour("#2c6870 #88c0a8 #f0f4c8", "#fcf8d8", "#98c0b0", "#16302e", "moon", 270,
                   "fog foggy misty haze smog miasma murk"),
    "storm":  Hour("#28324c #5c7494 #c0d0d0", "#e4f0f8", "#90a4bc", "#121a2c", "", 200,
                   "rain rainy stormy squall thunder thunderstorm lightning tempest "
                   "gale hurricane downpour deluge flood blizzard"),
    "blood":  Hour("#380c24 #b01c28 #ff9440", "#ffc890", "#b85c60", "#220a14", "moon", 260,
                   "fire inferno"),
    "neon":   Hour("#141450 #8c34a8 #48dce8", "#d0fcff", "#9c94e0", "#100c30", "", 300),
    "void":   Hour("#080c2c #1c2c70 #3c78b8", "#c4ecff", "#8ca4dc", "#080a20", "", 300),
    "water":  Hour("#7ce0e0 #2498bc #145c94", "#dcfff4", "#a4dce8", "#0a2448", "", 0),
    "cave":   Hour("#1c2048 #3c6c9c #84d4d4", "#d0fcf4", "#a4b4dc", "#100e28", "", 520),
    "lamp":   Hour("#30182c #9c4c3c #ffc070", "#ffe4a8", "#e8b098", "#20101e", "", 520),
}
# fmt: on


@cache
def lands() -> dict[str, Land]:
    found = {}
    for file in ("lands", "sets"):
        for name, own in resources.art_table(file).items():
            has_wall = any(line.startswith("wall ") for line in own["layers"])
            found[name] = Land(**own, is_indoors=has_wall, is_furnished=file == "sets")
    return found


def in_era(name: str, era: str) -> str:
    """That land, or the one that takes its place in the past, today or the future."""
    land = lands()[name]
    future = land.future or ("starship" if land.is_indoors else "")
    return {"past": land.past, "today": land.today, "future": future}.get(era) or name


@lru_cache(maxsize=1024)
def land_of(phrase: str) -> str:
    """The first land that one of its English words suggests, or a blank."""
    return next((_land_words()[word] for word in _words(phrase) if word in _land_words()), "")


@lru_cache(maxsize=1024)
def hour_of(phrase: str) -> str:
    """The first hour that one of its words suggests, or a blank. Never an indoor one."""
    return next((_hour_words()[word] for word in _words(phrase) if word in _hour_words()), "")


def in_season(line: str, season: str) -> str:
    """A layer as the season changes it; - if it has none."""
    shape, *place = line.split()
    if season == "winter" and not _BARE.keys().isdisjoint(place):
        return " ".join([shape, *(_BARE.get(word, word) for word in place)])
    if shape not in SEASONS.get(season, ()):
        return line
    y, size, color, *rest = place
    red, green, blue = rgb(color)
    if shape != "tree" and green < max(red, blue):
        return line
    new = SEASONS[season][shape].split()
    return " ".join([new[0], y, size, new[1], *rest]) if new else "-"


def _words(phrase: str) -> Iterator[str]:
    for word in re.findall(r"[a-z]+", phrase.casefold()):
        yield from (word, word.removesuffix("s"))


@cache
def _hour_words() -> dict[str, str]:
    named = {word: name for name, hour in HOURS.items() for word in hour.words.split()}
    return named | {name: name for name in HOURS if name not in ("water", "cave", "lamp", "void")}


@cache
def _land_words() -> dict[str, str]:
    words = {name: f"{land.natives} {land.places} {name}" for name, land in lands().items()}
    return {word: name for name, own in words.items() for word in own.split()}
