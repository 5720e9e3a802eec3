"""Writes styled runs, from a workbook's cell or from HTML, as card text with `**` and `*`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pnp.text import markup

_STARS = {1: "**", 2: "*", 3: "***"}  # by style: 1 is bold, 2 is italic
_TRIES = 12  # runs that are tried one by one, when they cannot all be kept


class StyledText(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    shift: int = 0  # 1 in a superscript, and -1 in a subscript

    @property
    def style(self) -> int:
        return self.bold + 2 * self.italic


def unstruck(runs: Sequence[StyledText]) -> list[StyledText]:
    """The runs that are not struck out, with one space where a word went from between two."""
    kept: list[StyledText] = []
    gap = False
    for run in runs:
        if run.struck:
            gap = True
        elif run.text:
            after_space = gap and kept and kept[-1].text[-1:] in (" ", "\n", "")
            kept.append(run._replace(text=run.text.lstrip(" ")) if after_space else run)
            gap = False
    return kept


def emphasised(runs: Sequence[StyledText]) -> tuple[str, bool]:
    """Card text that reads as these runs do, and whether all of their emphasis is in it.

    Stars cannot start or end emphasis everywhere, as in the middle of a number. Such emphasis is
    left out, because its stars would print.
    """
    text = "".join(run.text for run in runs)
    if not any(run.style for run in runs):
        return text, True
    if markup.plain(text).count("*") == text.count("*") and "\\*" not in text:
        # These stars are text, and must not pair with the new ones.
        runs = [run._replace(text=run.text.replace("*", "\\*")) for run in runs]
    if _reads_as(runs, text):
        return _with_stars(runs), True
    kept = [StyledText(run.text) for run in runs]
    for index in [index for index, run in enumerate(runs) if run.style][:_TRIES]:
        if _reads_as(attempt := [*kept[:index], runs[index], *kept[index + 1 :]], text):
            kept = attempt
    return _with_stars(kept) if any(run.style for run in kept) else text, False


def _reads_as(runs: Sequence[StyledText], text: str) -> bool:
    written = _with_stars(runs)
    same_words = markup.plain(written) == markup.plain(text)
    return same_words and _letters([StyledText(written)]) == _letters(runs)


def _letters(runs: Sequence[StyledText]) -> list[tuple[str, bool, bool]]:
    """Each character or icon that prints, with whether it is bold and italic."""
    return [
        (letter, run.bold or stretch.bold, run.italic or stretch.italic)
        for run in runs
        for word in markup.words(run.text)
        for stretch in word
        for letter in ([stretch.text] if stretch.icon else stretch.text)
        if not letter.isspace()
    ]


def _with_stars(runs: Sequence[StyledText]) -> str:
    """Stars hug the words: they close before a space, and open after it."""
    pieces, style, space = [], 0, ""
    for run in runs:
        if not (words := run.text.strip()):
            space += run.text
            continue
        before, _, after = run.text.partition(words)
        closed, opened = style & ~run.style, run.style & ~style
        pieces += [_STARS.get(closed, ""), space + before, _STARS.get(opened, ""), words]
        style, space = run.style, after
    return "".join([*pieces, _STARS.get(style, ""), space])
