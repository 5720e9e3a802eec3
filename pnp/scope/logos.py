"""`lock_up`: a title broken into the lines of a logo, with its minor words set small."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, pairwise, takewhile
from typing import Any, NamedTuple

from pnp.assets.fonts import FontLibrary
from pnp.model.game import Game

_MINOR_WORDS = (
    "a an and at by for from in into of on or the to with vs vs. & + "
    "de del der des die das du el et il la las le les los und van von y"
)
_MINOR = frozenset(_MINOR_WORDS.split())
_MOST_WORDS, _MOST_LINES = 8, 4
_MINOR_SIZE, _MOST_GROWTH = 0.46, 1.45  # of the smallest of the other lines
_LEAD_SIZE, _LEAD_GAP = 0.52, 0.2  # of the size of the line that it leads
# What is left of a logo's worth, for each line with minor words set large, and each with a lead.
_MIXED, _LED = 0.8, 0.96
_SPREAD = 1.6  # how much more it costs to be narrower than the room than to have small letters


class _Line(NamedTuple):
    text: str
    lead: str  # minor words before the text
    is_minor: bool
    is_mixed: bool
    ems: float  # of all of it
    lead_ems: float


def lock_up(game: Game) -> Callable[..., list[dict[str, Any]]]:
    @cache
    def width(text: str, family: str) -> float:
        from pnp.text.shaping import EM, Cut, typeface

        if not (file := FontLibrary(game.files).choose(family, bold=True, italic=False)):
            return 0.6 * len(text)
        shaped = typeface(game.files.read(file.path), file, Cut(700 if file.variable else 400))
        clusters = shaped.shape(text, 0, len(text))
        return sum(glyph.advance for cluster in clusters for glyph in cluster.glyphs) / EM

    def lines(
        title: str,
        font: str,
        wide: float,
        tall: float,
        caps: bool = False,
        tracking: float = 0,
        leads: bool = False,
    ) -> list[dict[str, Any]]:
        """Each line's `text`, `size` and `width` in mm, and `minor`; none if it cannot fit.

        With `leads`, minor words that start a line are its `lead`, of `lead_size` and `lead_width`.
        """

        def ems(text: str) -> float:
            return max(width(text.upper() if caps else text, str(font)) + tracking * len(text), 0.1)

        words = str(title).split()
        splits = _splits(words) if len(words) <= _MOST_WORDS and min(wide, tall) > 0 else ()
        logos = ([_line(row, ems, leads=leads) for row in rows] for rows in splits)
        sized = (_sized(logo, wide, tall) for logo in logos if _is_readable(logo))
        return max(sized, key=lambda one: round(one[0], 2), default=(0, []))[1]

    return lines


def _is_minor(word: str) -> bool:
    return word.casefold() in _MINOR


def _line(words: list[str], ems: Callable[[str], float], *, leads: bool) -> _Line:
    is_minor = all(map(_is_minor, words))
    lead = [*takewhile(_is_minor, words)] if leads and not is_minor else []
    rest = words[len(lead) :]
    lead_ems = _LEAD_SIZE * ems(" ".join(lead)) if lead else 0
    whole = ems(" ".join(rest)) + (lead_ems + _LEAD_GAP if lead else 0)
    is_mixed = not is_minor and any(map(_is_minor, rest))
    return _Line(" ".join(rest), " ".join(lead), is_minor, is_mixed, whole, lead_ems)


def _is_readable(logo: list[_Line]) -> bool:
    """It is not all small, and no small line is followed by more small words."""
    is_broken = any(a.is_minor and (b.is_minor or b.lead) for a, b in pairwise(logo))
    return not is_broken and not all(line.is_minor for line in logo)


def _sized(logo: list[_Line], wide: float, tall: float) -> tuple[float, list[dict[str, Any]]]:
    """How good it is, and its lines as large as they can be."""
    least = wide / max(line.ems * (_MINOR_SIZE if line.is_minor else 1) for line in logo)
    sizes = [
        _MINOR_SIZE * least if line.is_minor else min(wide / line.ems, _MOST_GROWTH * least)
        for line in logo
    ]
    scale = min(1, tall / sum(sizes))
    mixed, led = sum(line.is_mixed for line in logo), sum(bool(line.lead) for line in logo)
    # A logo is judged by its width as well as by the size of its letters.
    return least * scale**_SPREAD * _MIXED**mixed * _LED**led, [
        {
            "text": line.text,
            "size": size * scale,
            "width": size * scale * line.ems,
            "minor": line.is_minor,
            "lead": line.lead,
            "lead_size": size * scale * _LEAD_SIZE,
            "lead_width": size * scale * line.lead_ems,
            "indent": size * scale * (line.lead_ems + _LEAD_GAP) if line.lead else 0,
        }
        for line, size in zip(logo, sizes, strict=True)
    ]


def _splits(words: list[str]) -> Iterator[list[list[str]]]:
    """Every way to break them into lines, the fewest lines first."""
    for count in range(min(len(words), _MOST_LINES)):
        for ends in combinations(range(1, len(words)), count):
            yield [words[start:end] for start, end in pairwise((0, *ends, len(words)))]
