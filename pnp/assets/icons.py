"""Icons by name: a game's aliases, the files in its icons/ folder, then the bundled set."""

from __future__ import annotations

import difflib
import zipfile
from collections.abc import Mapping
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from pnp import resources
from pnp.diagnostics import Hint, Problem, did_you_mean, nearest
from pnp.storage.endings import PRINTABLE
from pnp.storage.files import Files

SIZE = 512  # a bundled icon's box, y down
ARCHIVE = resources.TEMPLATES / "icons" / "game-icons.zip"
DRAWN = ARCHIVE.with_name("drawn.txt")  # pnp's own icons, for subjects that the archive lacks
CREDIT = "Icons: game-icons.net (Lorc, Delapouite and others), CC BY 3.0"

# In text an icon is this many ems square, and its foot is this far below the baseline.
INLINE_SIZE = 1.05
INLINE_DROP = 0.17

SHORT_NAMES = {
    "arrow": "plain-arrow",
    "bolt": "power-lightning",
    "card": "card-draw",
    "clock": "hourglass",
    "coin": "two-coins",
    "die": "dice-six-faces-five",
    "eye": "semi-closed-eye",
    "gem": "cut-diamond",
    "heart": "hearts",
    "leaf": "oak-leaf",
    "skull": "death-skull",
    "star": "round-star",
    "stone": "stone-block",
    "sword": "broadsword",
    "water": "drop",
    "wood": "wood-pile",
}


class IconLibrary:
    def __init__(self, files: Files, aliases: Mapping[str, str]) -> None:
        self._files = files
        self._aliases = aliases
        self._own = {
            Path(name).stem.casefold(): f"icons/{name}"
            for name in files.listing("icons")
            if name.lower().endswith(PRINTABLE)
        }

    def has(self, name: str) -> bool:
        """Whether the game or the bundled set has an icon of this name."""
        key = name.casefold()
        return self.has_own(name) or SHORT_NAMES.get(key, key) in bundled_names()

    def has_own(self, name: str) -> bool:
        return name in self._aliases or name.casefold() in self._own

    def nearest_own(self, name: str) -> str:
        """The game's own icon whose name differs from this by a letter or two, or nothing."""
        names = {own.casefold(): own for own in (*self._own, *self._aliases)}
        near = difflib.get_close_matches(name.casefold(), names, n=1, cutoff=0.85)
        return names[near[0]] if near else ""

    def find(self, name: str) -> str | Path:
        """A bundled icon's full name, or the game's own file."""
        target = self._aliases.get(name, name)
        if target.lower().endswith(PRINTABLE):
            return self._files.find(f"icons/{target}") or self._files.locate(target)
        key = target.casefold()
        if key in self._own:
            return self._files.locate(self._own[key])
        if (key := SHORT_NAMES.get(key, key)) in bundled_names():
            return key
        near = nearest(target, [*self._aliases, *self._own, *SHORT_NAMES])
        near = near or nearest(target, sorted(bundled_names()))
        more = "Search with `pnp icons WORD` or the editor's star; write \\{ for a plain brace."
        hint = Hint(more, "Choose another, or write \\{ for a plain brace.")
        hint = did_you_mean(target, near, more) if near else hint
        raise Problem("unknown-icon", f'there is no icon "{target}"', hint, subject=target)


def search(word: str) -> list[str]:
    """Bundled names that hold every word given: the very name, then whole-word matches."""
    wanted = word.casefold().replace("-", " ").split()
    names = [name for name in (*SHORT_NAMES, *bundled_names()) if all(w in name for w in wanted)]

    def rank(name: str) -> tuple[bool, bool, str]:
        words = name.split("-")
        return words != wanted, not set(wanted) <= set(words), name

    return sorted(names, key=rank)


def full_credit() -> str:
    """The attribution that the icons' licence asks for, with every author."""
    return " ".join((ARCHIVE.parent / "CREDITS.txt").read_text(encoding="utf-8").split())


@cache
def bundled_names() -> frozenset[str]:
    return frozenset((*_archive().namelist(), *_drawn()))


def path_data(name: str) -> str:
    """A bundled icon as the `d` of an SVG path."""
    return _drawn().get(name) or _archive().read(name).decode("ascii")


@lru_cache(maxsize=512)
def pdf_path(data: str) -> str:
    """SVG path data as PDF path operators. Raises ValueError."""
    from fontTools.pens.basePen import BasePen
    from fontTools.svgLib.path import parse_path

    steps: list[str] = []

    def step(operator: str, *points: tuple[float, float]) -> None:
        steps.append("".join(f"{round(x, 3):f} {round(y, 3):f} " for x, y in points) + operator)

    pen = BasePen()  # turns arcs and quadratic curves into the cubic ones that PDF has
    pen._moveTo = lambda point: step("m", point)
    pen._lineTo = lambda point: step("l", point)
    pen._curveToOne = lambda *points: step("c", *points)
    pen._closePath = lambda: step("h")
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, ArithmeticError) as error:
        raise ValueError("the path ends early or has no start") from error
    return " ".join(steps).replace("000 ", " ")


@cache
def _drawn() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in DRAWN.read_text(encoding="ascii").splitlines())


@cache
def _archive() -> zipfile.ZipFile:
    # From memory: forked workers would otherwise share one file position.
    return zipfile.ZipFile(BytesIO(ARCHIVE.read_bytes()))
