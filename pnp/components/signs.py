"""The hue and the bold picture that players expect of a token with some word."""

from __future__ import annotations

import tomllib
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from pnp import resources
from pnp.art.choosing.standins import StandIns
from pnp.art.pen import grey, rgb
from pnp.art.subjects.colorings import COLORS, coloring, drawn_icons
from pnp.model.game import Game


class Sign(NamedTuple):
    hue: str = ""  # or a metal, for a coin
    icons: tuple[str, ...] = ()  # the best first
    is_plain: bool = False  # the first icon says the word


PRIZE = Sign("purple", ("queen-crown",))  # the first player's
_EMPTY = ("token", "marker", "counter", "piece", "pieces")
# In the order in which they are given out.
_HUES = "blue green purple teal red orange pink slate brown lime yellow"
_JEWEL = "#1d47a8 #17733f #5f2a96 #0c7078 #a81726 #b8520c #a02468 #434c60 #6e4420 #5c7a14 #c99a12"
_MUTED = "#35526e #4a6338 #5a3a62 #2f625e #941016 #a2561c #8a3f52 #45464c #634328 #70722c #b8923a"
_BRIGHT = "#1f6ac2 #23803f #7a52c7 #0b7c80 #d0342c #e8781c #cc3478 #56627a #96602f #8cb82e #f7c52e"
_SHADES = {"fantasy": _JEWEL, "fullart": _JEWEL, "horror": _MUTED, "nature": _MUTED, "noir": _MUTED}
_PALE, _DARK = 0.68, 0.42  # levels of grey


def sign_for(name: str) -> Sign:
    """That of its last word, which is its noun: a Silver Dagger is no coin.

    The first word decides in First Player and in Silver Coin, and both in Full Moon.
    """
    words = [word for word in name.casefold().split() if word.isalpha() and word not in _EMPTY]
    known = _signs()
    if phrase := known.get("-".join(words)):
        return phrase
    signs = [known.get(word) or known.get(word.removesuffix("s"), Sign()) for word in words]
    first, last = (signs[0], signs[-1]) if signs else (Sign(), Sign())
    if first == PRIZE and (len(words) == 1 or "player" in words):
        return first
    if last == Sign("gold") and first.hue in ("silver", "copper"):
        return first
    return Sign() if last == PRIZE else last


def hues_of(game: Game) -> dict[str, str]:
    """The look's shade of each hue, in the order in which they are given out."""
    hues = dict(zip(_HUES.split(), _SHADES.get(game.palette.name, _BRIGHT).split(), strict=True))
    if "color" in game.theme.model_fields_set and game.palette.name != "horror":
        hues["blue"] = game.palette.piece
    return hues


def distinct_icons(game: Game, names: Iterable[str], in_use: Iterable[str] = ()) -> dict[str, str]:
    """An icon for each name that can have one, no two of the same drawing.

    A word that its sign says plainly chooses first.
    """
    signs, icons = {name: sign_for(name) for name in names}, {}
    used = [*in_use]
    taken = {"", *map(_drawing, used)}

    def give(name: str, icon: str) -> None:
        if name not in icons and _drawing(icon) not in taken:
            icons[name] = icon
            taken.add(_drawing(icon))

    for name in sorted(signs, key=lambda name: (not signs[name].is_plain, len(signs[name].icons))):
        for icon in signs[name].icons:
            give(name, icon)
    stand_ins = StandIns([*used, *icons.values()], era=game.setting.era)
    for name in (name for name in signs if name not in icons):
        give(name, stand_ins.icon("banner" if signs[name] == PRIZE else name, ""))
    return icons


def tone_of(icon: str) -> str:
    """Whether the icon is `pale`, `dark` or neither, so that its ground can contrast with it."""
    if not icon:
        return ""
    drawn = drawn_icons().get(icon)
    main = drawn.main if drawn else coloring(icon).coats[0].color
    level = grey(rgb(COLORS.get(main, main)))
    return "pale" if level > _PALE else "dark" if level < _DARK else ""


def _drawing(icon: str) -> str:
    drawn = drawn_icons().get(icon)
    return f"{drawn.file}/{drawn.name}" if drawn else icon


@cache
def _signs() -> dict[str, Sign]:
    text = (resources.TEMPLATES / "art" / "signs.toml").read_text(encoding="utf-8")
    return {
        word.rstrip("*"): Sign(key.split()[0], tuple(key.split()[1:]), word.endswith("*"))
        for key, words in tomllib.loads(text).items()
        for word in words.split()
    }
