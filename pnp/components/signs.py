"""The hue and the bold picture that players expect of a word on a token or a die."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache
from statistics import fmean
from typing import NamedTuple

from pnp import resources
from pnp.art.choosing.standins import StandIns, kind_of
from pnp.art.pen import grey
from pnp.art.subjects import drawn
from pnp.art.subjects.anatomy import area, bounds_of
from pnp.art.subjects.colorings import color_of, coloring, drawn_icons
from pnp.geometry.plane import Point, Rect
from pnp.model.game import Game


class Sign(NamedTuple):
    hue: str = ""  # or a metal, for a coin
    icons: tuple[str, ...] = ()  # the best first

    @property
    def is_money(self) -> bool:
        return self.icons[:1] == ("two-coins",)


PRIZE = Sign("purple", ("crown",))  # the first player's
_EMPTY = ("token", "marker", "counter", "piece", "pieces")
# In the order in which they are given out.
_HUES = "blue green purple teal red orange pink slate brown lime yellow"
_JEWEL = "#1d47a8 #17733f #5f2a96 #0c7078 #a81726 #b8520c #a02468 #434c60 #6e4420 #5c7a14 #c99a12"
_MUTED = "#35526e #4a6338 #5a3a62 #2f625e #941016 #a2561c #8a3f52 #45464c #634328 #70722c #b8923a"
_BRIGHT = "#1f6ac2 #23803f #7a52c7 #0b7c80 #d0342c #c24f08 #cc3478 #56627a #96602f #8cb82e #f7c52e"
_INKS = "#2c5c84 #466a2e #643474 #1c6862 #941016 #a65012 #a03c62 #555a64 #6e4624 #70741c #c9a030"
_SHADES = {"fantasy": _JEWEL, "fullart": _JEWEL, "horror": _INKS, "nature": _MUTED, "noir": _MUTED}
_SCENES = ("scenes", "dangers", "deeds")  # files of drawings that are too busy for a small piece
_GENTLE_LOOKS = ("comic", "modern", "nature", "party", "storybook")
_GENTLER = {"screaming": "startled-emblem"}
WARM = ("red", "orange", "pink", "brown", "yellow")
_PALE, _DARK = 0.66, 0.42  # levels of grey


def sign_for(name: str, company: Iterable[str] = ()) -> Sign:
    """That of the whole name, in this company or in any, or else that of its last word.

    A Silver Dagger is no coin, but the first word decides in First Player and in Silver Coin.
    """
    words = [word for word in name.casefold().split() if word.isalpha() and word not in _EMPTY]
    known, phrase = _signs(), "-".join(words)
    for key in (*(f"{phrase}+{other.casefold()}" for other in company), phrase):
        if key in known:
            return known[key]
    signs = [known.get(word) or known.get(word.removesuffix("s"), Sign()) for word in words]
    first, last = (signs[0], signs[-1]) if signs else (Sign(), Sign())
    if first == PRIZE and "player" in words:
        return first
    if last.is_money and first.hue in ("silver", "copper"):
        return last._replace(hue=first.hue)
    return Sign() if last == PRIZE else last


def hues_of(game: Game) -> dict[str, str]:
    """The look's shade of each hue, in the order in which they are given out."""
    hues = dict(zip(_HUES.split(), _SHADES.get(game.palette.name, _BRIGHT).split(), strict=True))
    if "color" in game.theme.model_fields_set and game.palette.name != "horror":
        hues["blue"] = game.palette.piece
    return hues


def distinct_icons(game: Game, names: Collection[str], used: Iterable[str] = ()) -> dict[str, str]:
    """An icon of a different thing for each name that surely has one."""
    wanted = {name: sign_for(name, names).icons for name in names}
    icons: dict[str, str] = {}
    taken = [*used]

    def is_new(icon: str) -> bool:
        return _subject(icon) not in map(_subject, taken)

    def turn(name: str) -> tuple[bool, int]:
        """A word that an icon is named for chooses first, and then those with least choice."""
        return name.casefold() not in "-".join(wanted[name][:1]), len(wanted[name])

    for name in sorted(names, key=turn):
        if icon := next(filter(is_new, wanted[name]), ""):
            icons[name] = _GENTLER.get(icon, icon) if game.palette.name in _GENTLE_LOOKS else icon
            taken.append(icon)
    stand_ins = StandIns(taken, era=game.setting.era, story=f"{game.title} {game.blurb}")
    for name in names:
        if name not in icons and kind_of(name) not in ("guess", "deed"):
            icon = stand_ins.icon(name, "")
            if _is_bold(icon) and is_new(icon):
                icons[name] = icon
                taken.append(icon)
    return icons


@cache
def tone_of(icon: str) -> str:
    """Whether the icon is `pale`, `dark` or neither, so that its ground can contrast with it."""
    if not icon:
        return ""
    if icon in drawn_icons():
        cutouts = drawn.subject(icon, "").cutouts
        coats = [(one.color, area(one.shape)) for cutout in cutouts for one in cutout.patches]
    else:
        coats = [(coloring(icon).coats[0].color, 1)]
    greys = [grey(color_of(color)) for color, _ in coats]
    level = fmean(greys, weights=[size for _, size in coats])
    return "pale" if level > _PALE else "dark" if level < _DARK else ""


@cache
def outline_of(icon: str) -> tuple[Point, ...]:
    """Points that the icon reaches, from its middle, when its longer side is 1."""
    if icon not in drawn_icons():
        return Rect(-0.5, -0.5, 1, 1).points
    lines = [line for cutout in drawn.subject(icon, "").cutouts for line in cutout.silhouette]
    left, top, right, bottom = bounds_of(lines)
    side, across, down = max(right - left, bottom - top), (left + right) / 2, (top + bottom) / 2
    return tuple(((x - across) / side, (y - down) / side) for line in lines for x, y in line[::2])


def _is_bold(icon: str) -> bool:
    found = drawn_icons().get(icon)
    return found.file not in _SCENES if found else bool(icon)


def _subject(icon: str) -> str:
    found = drawn_icons().get(icon)
    return found.name.removesuffix("-emblem") if found else icon


@cache
def _signs() -> dict[str, Sign]:
    return {
        word: Sign(key.split()[0], tuple(key.split()[1:]))
        for key, words in resources.art_table("signs").items()
        for word in words.split()
    }
