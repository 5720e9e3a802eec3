"""A box's text as shaped words, each measured once for a batch."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from pnp.assets import icons
from pnp.render.layout.typefaces import Fragment, Style, Typefaces
from pnp.text import bidi, markup, polish, scripts
from pnp.text.markup import ICON, Stretch, Word

_ICON_WIDTH = icons.INLINE_SIZE + 0.08  # ems, with a gap on each side
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff\r\u202a-\u202e\u2066-\u2069]")
_MARKS = re.compile(r"[*{/-]| [:;!?]")  # in ASCII, all that `markup.words` treats specially
_UNPOLISHED = re.compile(r"\d [^\W\d]|['\"]|[+\-−–×]\d|\w-\w")
_SPACED = re.compile(r"\n|[ \t]+|[^ \t\n]+")
_DIRECTIONS = {"ltr": 0, "rtl": 1}


class Unit(NamedTuple):
    """A word, a space or (with no fragments) a line break."""

    fragments: tuple[Fragment, ...]
    width: float  # ems
    is_space: bool = False
    backwards: bool = False  # its paragraph reads from right to left
    missing: str = ""  # the characters that no font has


_MEASURED: WeakKeyDictionary[Typefaces, dict[tuple[Style, bool], dict[Word | str, Unit]]]
_MEASURED = WeakKeyDictionary()


def measure(
    text: str, own: Mapping[str, Any], typefaces: Typefaces, *, refined: bool = True
) -> list[Unit]:
    """The text in the style of a box with these properties."""
    bold, italic, caps = own.get("bold", False), own.get("italic", False), own.get("caps", False)
    style = Style(own["font"], bold, italic, own.get("tracking", 0), refined)
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip()
    polishes = own.get("polish") and _UNPOLISHED.search(text)
    if text.isascii() and not (polishes or own.get("direction") == "rtl" or _MARKS.search(text)):
        return _simple(text, style, caps, typefaces)
    words = markup.words(text, rich=own.get("rich", True))
    if polishes:
        words = polish.with_curled_marks(words, typefaces.language)
        words = polish.with_ties(words) if refined else words
    if refined and scripts.WIDE.search(text):
        words = markup.tied(words)
    direction = _DIRECTIONS.get(own.get("direction", "auto"))
    if direction or scripts.RIGHT_TO_LEFT.search(text):
        return list(_both_ways([_printed(one, caps) for one in words], style, typefaces, direction))
    known = _known(typefaces, style, caps)
    return [
        known.get(word) or known.setdefault(word, _unit(_printed(word, caps), style, typefaces))
        for word in words
    ]


def _simple(text: str, style: Style, caps: bool, typefaces: Typefaces) -> list[Unit]:
    """Most text needs no markup and breaks only at its spaces, which is far quicker."""
    known = _known(typefaces, style, caps)
    return [
        known.get(word)
        or known.setdefault(word, _unit(_printed((Stretch(word),), caps), style, typefaces))
        for word in _SPACED.findall(text)
    ]


def _known(typefaces: Typefaces, style: Style, caps: bool) -> dict[Word | str, Unit]:
    return _MEASURED.setdefault(typefaces, {}).setdefault((style, caps), {})


def _both_ways(
    words: list[Word], style: Style, typefaces: Typefaces, direction: int | None
) -> Iterator[Unit]:
    overall = bidi.base_level("".join(map(_flat, words)))
    for _, group in groupby(words, lambda word: word[0].text == "\n"):
        paragraph = list(group)
        text = "".join(map(_flat, paragraph))
        base = bidi.base_level(text, overall) if direction is None else direction
        levels, start = bidi.levels(text, base), 0
        for word in paragraph:
            end = start + len(_flat(word))
            yield _unit(word, style, typefaces, levels[start:end])._replace(backwards=bool(base))
            start = end


def _unit(word: Word, style: Style, typefaces: Typefaces, levels: Sequence[int] = ()) -> Unit:
    flat, start = _flat(word), 0
    fragments: list[Fragment] = []
    for run in word if flat != "\n" else ():
        end = start + (1 if run.icon else len(run.text))
        if run.icon:
            fragments.append(Fragment(run.text, None, _ICON_WIDTH, levels[start] if levels else 0))
        else:
            own = style._replace(bold=style.bold or run.bold, italic=style.italic != run.italic)
            fragments += typefaces.fragments(flat, start, end, own, levels)
        start = end
    missing = "".join(part.missing for part in fragments)
    width = sum(part.width for part in fragments)
    return Unit(tuple(fragments), width, flat == " ", False, missing)


def _printed(word: Word, caps: bool) -> Word:
    """The word in capitals if they are asked for, and a gap of any length as one space."""

    def letters(text: str) -> str:
        return " " if not text.strip(" \t") else text.upper() if caps else text

    return tuple(run if run.icon else run._replace(text=letters(run.text)) for run in word)


def _flat(word: Word) -> str:
    return "".join(ICON if run.icon else run.text for run in word)
