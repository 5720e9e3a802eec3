"""`lock_up`: a title broken into the lines of a logo, with its minor words set small."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from functools import cache
from itertools import combinations, dropwhile, pairwise, takewhile
from typing import Any, NamedTuple

from pnp.assets.fonts import FontLibrary
from pnp.model.game import Game
from pnp.text.polish import curled

_MINOR_WORDS = (
    "a an and at by for from in into of on or the to with vs vs. & + "
    "de del der des die das du el et il la las le les los und van von y"
)
_MINOR = frozenset(_MINOR_WORDS.split())
_MOST_WORDS, _MOST_LINES = 8, 4
_MINOR_SIZE, _MOST_GROWTH = 0.56, 1.45  # of the smallest of the other lines
_LEAD_SIZE, _LEAD_GAP = 0.52, 0.2  # of the size of the line that it leads
# What is left of a logo's worth, for each line with minor words set large, and each with a lead.
_MIXED, _LED = 0.8, 0.96
_SPREAD = 1.6  # how much more it costs to be narrower than the room than to have small letters
_LOGO_ROOM, _LETTER = (50, 18), 0.58  # in which a logo's breaks are chosen; in ems
_BESIDE_NOUN = 0.88  # the most that a logo's line may be, of the size of the one with its noun


class _Line(NamedTuple):
    text: str
    lead: str  # minor words before the text
    is_minor: bool
    mixed: int  # its minor words are set large; worse if one ends it
    ems: float  # of all of it
    lead_ems: float
    has_noun: bool = False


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
        is_logo: bool = False,
        is_strip: bool = False,
    ) -> list[dict[str, Any]]:
        """Each line's `text`, `size` and `width` in mm, and `minor`; none if it cannot fit.

        What `is_logo` breaks alike in every font and room, unless that `is_strip`, as a spine is.
        Minor words that start a line are its `lead`, of `lead_size` and `lead_width`.
        """

        def ems(text: str) -> float:
            return max(width(text.upper() if caps else text, str(font)) + tracking * len(text), 0.1)

        words = (curled(str(title), game.language) if is_logo else str(title)).split()
        if not 0 < len(words) <= _MOST_WORDS or min(wide, tall) <= 0:
            return []
        noun = _noun(words) if is_logo else ""
        splits = [_usual_split(words)] if is_logo and not is_strip else _splits(words)
        logos = ([_line(row, ems, noun, leads=is_logo) for row in rows] for rows in splits)
        sized = (_sized(logo, wide, tall) for logo in logos if _is_readable(logo))
        return max(sized, key=lambda one: round(one[0], 2), default=(0, []))[1]

    return lines


def _usual_split(words: list[str]) -> list[list[str]]:
    """The one way in which a logo breaks."""

    def worth(rows: list[list[str]]) -> float:
        logo = [_line(row, lambda s: _LETTER * len(s), _noun(words), leads=True) for row in rows]
        return _sized(logo, *_LOGO_ROOM)[0] if _is_readable(logo) else 0

    return max(_splits(words), key=worth)


def _noun(words: list[str]) -> str:
    """The last word of its first phrase: Orchard in "The King's Last Orchard of All"."""
    return ["", *takewhile(lambda word: not _is_minor(word), dropwhile(_is_minor, words))][-1]


def _is_minor(word: str) -> bool:
    return word.casefold() in _MINOR


def _line(words: list[str], ems: Callable[[str], float], noun: str, *, leads: bool) -> _Line:
    is_minor = all(map(_is_minor, words))
    lead = [*takewhile(_is_minor, words)] if leads and not is_minor else []
    rest = words[len(lead) :]
    lead_ems = _LEAD_SIZE * ems(" ".join(lead)) if lead else 0
    whole = ems(" ".join(rest)) + (lead_ems + _LEAD_GAP if lead else 0)
    mixed = 0 if is_minor else any(map(_is_minor, rest)) + 2 * (leads and _is_minor(rest[-1]))
    return _Line(" ".join(rest), " ".join(lead), is_minor, mixed, whole, lead_ems, noun in rest)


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
    if nouns := [size for size, line in zip(sizes, logo, strict=True) if line.has_noun]:
        most = _BESIDE_NOUN * nouns[0]
        sizes = [s if one.has_noun else min(s, most) for s, one in zip(sizes, logo, strict=True)]
        least = math.sqrt(least * nouns[0])
    scale = min(1, tall / sum(sizes))
    mixed, led = sum(line.mixed for line in logo), sum(bool(line.lead) for line in logo)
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
