"""Which stars in a text mark emphasis, and which are a product, a footnote or a card's stat."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

BOLD, ITALIC = 1, 2
_STYLES = {1: (ITALIC,), 2: (BOLD,), 3: (BOLD, ITALIC)}  # by the number of stars

_END = r"(?![^\s.,;:!?)\]])"
# Each of these ends at a star that stands for a number.
_STAT = re.compile(
    r"(?<![^\s(\[/+−-])\*(?=/(?!\*\w))"  # before a slash: */2, 1+*/2
    rf"|(?<=[\dX*])/(?:[\dX]*[+−-])?\*(?=[/+−-]|(?:\*\*)?{_END})"  # after one: 2/*, 2/1+*
    rf"|(?<![^\s(\[])[+−-]\*{_END}"  # with a sign alone: +*
)
_FACTOR_ENDS = re.compile(r"[A-Za-z0-9)}]")
_FACTOR_STARTS = re.compile(r"[A-Za-z0-9]")


@dataclass(slots=True)
class Stars:
    """A run of stars. One that switches no style prints as typed."""

    start: int
    end: int
    opens: bool  # whether it does or, if it switches nothing, could
    closes: bool
    switches: int = 0  # BOLD, ITALIC or both


def stats_masked(text: str) -> str:
    """The text at its own length, with a digit for each star of a stat such as `*/1+*`."""
    return _STAT.sub(lambda stat: f"{stat[0][:-1]}0", text) if "*" in text else text


def pair_stars(text: str, spans: Iterable[tuple[int, int]]) -> list[Stars]:
    """The runs of stars at these places in the text, each with the styles that it switches."""
    runs = [_by_neighbours(text, *span) for span in spans]
    waiting: dict[int, Stars] = {}
    for run in runs:
        for style in _STYLES.get(run.end - run.start, ()):
            opener = waiting.get(style)
            if opener and _closes(text, opener, run):
                del waiting[style]
                opener.switches |= style
                run.switches |= style
                opener.opens, opener.closes, run.opens, run.closes = True, False, False, True
            elif run.opens or (style == BOLD and text[run.end : run.end + 1].isalpha()):
                waiting[style] = run
    return runs


def _by_neighbours(text: str, start: int, end: int) -> Stars:
    before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
    if before in "([" and after in ")]":  # (*) is a footnote
        return Stars(start, end, False, False)
    opens, closes = not after.isspace(), not before.isspace()
    if end - start == 1:  # 2*X*Y is a product
        opens &= not _FACTOR_ENDS.match(before) and after not in ")],"
        closes &= not _FACTOR_STARTS.match(after) and before not in "(["
    else:  # 2**3 is a power
        opens &= not before.isdecimal()
        closes &= not (before.isdecimal() and after.isdecimal())
    return Stars(start, end, opens, closes)


def _closes(text: str, opener: Stars, run: Stars) -> bool:
    inside, after = text[opener.end : run.start], text[run.end : run.end + 1]
    if not opener.opens and text[opener.start - 1].isdecimal():
        # 2**X** is bold, and 2**n or 3**n is not.
        return run.closes and not (inside[-1].isdecimal() and after.isalnum())
    takes_an_ending = len(inside) > 1 and inside.isalpha() and after.islower()  # *Draw*s
    return run.closes or takes_an_ending
