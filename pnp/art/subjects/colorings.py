"""How each bundled icon is coloured and posed. It is read from templates/art/colorings.txt."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from pnp import resources
from pnp.art.pen import Rgb, rgb

_FILE = resources.TEMPLATES / "art" / "colorings.txt"
_COAT = re.compile(r"([+=&]?)([a-z]+)(\S*)")

# fmt: off
COLORS = {
    "steel": "#b9c6d4", "iron": "#737f90", "gold": "#f0b93c", "copper": "#cf7f45",
    "wood": "#b07a44", "brown": "#7d5236", "tan": "#ddb67c", "stone": "#aaa49b",
    "bone": "#efe3c4", "white": "#f7f5f0", "grey": "#949aa6", "black": "#484656",
    "skin": "#f0b98e", "red": "#d63c34", "orange": "#ee8532", "yellow": "#fad24a",
    "lime": "#9ccb4e", "green": "#4fa04c", "moss": "#7f9450", "teal": "#35a79f",
    "ice": "#aee0f2", "blue": "#3f86d6", "navy": "#42538f", "purple": "#8556b8", "pink": "#f08fa8",
    "fire": "#ff7a1c", "glow": "#ffd24d", "magic": "#c072ff", "plasma": "#38d4ff",
    "venom": "#8cf03c",
}
# fmt: on
METALS = frozenset({"steel", "iron", "gold", "copper"})
DARKS = frozenset({"black", "navy", "brown", "iron"})
LIGHTS = frozenset({"fire", "glow", "magic", "plasma", "venom"})


class Coat(NamedTuple):
    color: str
    where: str  # blank for everywhere
    on: str  # blank for the pieces; + for their spaces, = for behind them, & for their joints


class Coloring(NamedTuple):
    pose: str  # a letter
    coats: tuple[Coat, ...]
    is_picture: bool  # and no mere sign or diagram


class Drawn(NamedTuple):
    """What illustrates an icon in its place. templates/art/drawn/beasts.toml explains it."""

    drawing: str
    pose: str
    main: str
    is_mirrored: bool
    name: str
    file: str  # such as `beasts`


class DrawnIcons(Mapping[str, Drawn]):
    """The files hold megabytes and a game needs a few entries, so each is parsed when asked for."""

    def __init__(self) -> None:
        self._entries: dict[str, tuple[str, str]] = {}
        for file in sorted(_FILE.with_name("drawn").glob("*.toml")):
            for entry in file.read_text(encoding="utf-8").split("\n[")[1:]:
                icons = entry.partition("\nicons = ")[2].lstrip('"').partition('"')[0].split()
                self._entries |= {one.partition(":")[0]: (entry, file.stem) for one in icons}

    def __getitem__(self, icon: str) -> Drawn:
        return _parsed(*self._entries[icon])[icon]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def first_of(self, name: str) -> str:
        """The first icon that the drawing of this name illustrates, or a blank."""
        own = (icon for icon, (text, _) in self._entries.items() if text.startswith(f"{name}]"))
        return next(own, "")


def color_of(name: str) -> Rgb:
    """One of COLORS, or any colour as CSS writes it."""
    return rgb(COLORS.get(name, name))


@cache
def drawn_icons() -> DrawnIcons:
    return DrawnIcons()


@cache
def _parsed(text: str, file: str) -> dict[str, Drawn]:
    [(name, entry)] = tomllib.loads(f"[{text}").items()
    return {
        icon: Drawn(entry["drawing"], entry["pose"], main or entry["main"], at % 2 == 1, name, file)
        for at, (icon, _, main) in enumerate(one.partition(":") for one in entry["icons"].split())
    }


def coloring(icon: str) -> Coloring:
    """An icon that has a drawing takes its pose, and counts as a picture."""
    own, drawn = own_coloring(icon), drawn_icons().get(icon)
    return own._replace(pose=drawn.pose, is_picture=True) if drawn else own


@lru_cache(maxsize=1024)
def own_coloring(icon: str) -> Coloring:
    """An icon that has no line of its own takes the main colour of one that shares a word."""
    if line := _lines().get(icon):
        pose, *coats = line.split()
        parsed = (_COAT.findall(coat)[0] for coat in coats)
        found = tuple(Coat(color, where, on) for on, color, where in parsed)
        return Coloring(pose[0], found, "?" not in pose)
    words = icon.split("-")
    kin = next((_by_word()[word] for word in reversed(words) if word in _by_word()), "")
    main = own_coloring(kin).coats[0].color if kin else "steel"
    trim = "copper" if main in ("gold", "yellow") else "gold"
    return Coloring("o", (Coat(main, "", ""), Coat(trim, "*", "")), is_picture=False)


@cache
def _lines() -> dict[str, str]:
    lines = _FILE.read_text(encoding="utf-8").splitlines()
    return dict(line.split(" ", 1) for line in lines if line and line[0] != "#")


@cache
def _by_word() -> dict[str, str]:
    """The icon with the shortest name that has each word."""
    names = sorted(_lines(), key=len, reverse=True)
    return {word: name for name in names for word in name.split("-")}
