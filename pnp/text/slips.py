"""Text that was nearly markup, and so prints with its braces or stars."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pnp.assets.icons import IconLibrary
from pnp.text import markup

# Words in braces; or a name beside one brace, whose partner is missing or is another bracket.
_BRACED = re.compile(
    r"(?<!\\)(?:[{｛]{1,3}([^{}｛｝\n]{1,60})[}｝]+|[{｛] ?([\w-]+(?: [\w-]+){0,3}))"
    r"|(?<![\w-])([\w-]+) ?[}｝]"
)
_BRACE = re.compile("[{}｛｝]")
_ESCAPED = re.compile(r"\\\{[^{}]*\}?")
_WORD = re.compile(r"[^\W\d_][\w-]+")


class Slip(NamedTuple):
    typed: str
    message: str
    hint: str


def icon_slips(text: str, icons: IconLibrary) -> Iterator[Slip]:
    """Braces that hold an icon's name and are no token. Real tokens are passed over."""
    if not _BRACE.search(text):
        return
    rest = _ESCAPED.sub(" ", markup.icons_masked(markup.mark_own_icons(text, icons.has_own)))
    for match in _BRACED.finditer(rest):
        if meant := _meant(match[1], icons) if match[1] else _begun(match[2] or match[3], icons):
            typed = " ".join(match[0].split())
            hint = f"Write {meant}, with one name in each pair of braces, or \\{{ for a plain one."
            yield Slip(typed, f'"{typed}" prints as typed, and not as an icon', hint)


def bold_slips(text: str) -> Iterator[Slip]:
    """Pairs of stars that were meant for bold and find no partner."""
    if "**" not in text:
        return
    lone = [run for run in markup.star_runs(text) if not run.switches and run.end - run.start == 2]
    spans = [
        (one.start, other.end)
        for one, other in pairwise(lone)
        if not text[one.start - 1 : one.start].strip()
        and any(map(str.isalnum, text[one.end : other.start]))
        and (one.opens or other.closes or text[one.end + 1 : other.start - 1].isalpha())
    ]
    spans += [(run.start, run.end + 20) for run in lone if run.opens and text[run.end].isalpha()]
    for start, end in spans[:1]:
        typed = text[start : min(end, start + 40)].partition("\n")[0]
        hint = "Put ** close against both ends of the words, as in **Bold:**, or \\* for a star."
        yield Slip(typed, f'"{typed}" prints its stars, and is not bold', hint)


def _meant(inside: str, icons: IconLibrary) -> str:
    """The tokens for what stands in a pair of braces, if at least half of its words are icons."""
    if name := icons.nearest_own(inside.strip(" 0123456789+×")):
        return f"{{{name}}}"
    if icons.has(joined := "-".join(inside.split())):
        return f"{{{joined}}}"
    words = _WORD.findall(inside)
    named = [f"{{{word}}}" for word in words if icons.has(word)]
    return " and ".join(named) if 2 * len(named) >= len(words) else ""


def _begun(words: str, icons: IconLibrary) -> str:
    """The token for the icon whose name these words start with."""
    parts = words.split()
    names = [" ".join(parts[:count]) for count in range(len(parts), 0, -1)]
    return next((f"{{{name}}}" for name in (*names, *parts[1:2]) if icons.has(name)), "")
