"""A font for each character, and text shaped in those fonts."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from pnp.assets.fonts import DEFAULT_FAMILY, FALLBACK_FAMILIES, FontLibrary, bundled_families
from pnp.diagnostics import Problem
from pnp.render.layout.canvas import BinaryCanvas
from pnp.render.layout.subsets import ColorSubset, Subset
from pnp.text import bidi, scripts
from pnp.text.shaping import EM, Cluster, Cut, Typeface, typeface

_BEYOND_LATIN = re.compile("[^\0-\u02ff\u2010-\u2027]")  # and its quotes, dashes and bullets
_JOINERS = frozenset(map(chr, [*range(0x200C, 0x2010), 0x61C, *range(0xFE00, 0xFE10)]))
_UNSEEN = _JOINERS | frozenset(map(chr, range(0xE0020, 0xE01F0)))  # tags and variants too


class Style(NamedTuple):
    family: str
    bold: bool = False
    italic: bool = False
    tracking: float = 0  # ems
    refined: bool = True  # with kerning, ligatures and strict line breaks


class Fragment(NamedTuple):
    """Part of a word in one font and direction, or an icon. Distances are in ems."""

    text: str  # an icon's name, when there is no font
    font: Subset | None
    width: float
    level: int = 0  # odd if it runs from right to left
    codes: str = ""  # what shows it, inside a PDF's TJ array
    clusters: tuple[Cluster, ...] = ()  # from left to right, with the tracking in their advances
    missing: str = ""  # characters that no font has, or whose glyphs are blank
    reach: tuple[float, float] | None = None  # its ink above and below the baseline, if tall


class Typefaces:
    def __init__(self, library: FontLibrary, language: str = "en") -> None:
        self.library, self.language = library, language
        self._loaded: dict[tuple[str, bool, bool, bool], Typeface] = {}
        self._subsets: dict[str, list[Subset]] = {}
        self._shaped: dict[tuple[str, Style], list[Fragment]] = {}

    def get(
        self, family: str, *, bold: bool = False, italic: bool = False, imitate: bool = False
    ) -> Typeface:
        """The nearest style of the family, or of the default family if there is no such.

        With `imitate`, a bold or italic that the family lacks is made from what it has.
        """
        key = family, bold, italic, imitate
        if key not in self._loaded:
            name = family if self.library.family(family) else DEFAULT_FAMILY
            file = self.library.choose(name, bold=bold, italic=italic)
            assert file is not None
            cut = Cut(
                700 if bold and file.variable else 400,
                imitate and bold and file.weight < 600 and not file.variable,
                imitate and italic and not file.italic,
            )
            self._loaded[key] = typeface(self.library.files.read(file.path), file, cut)
        return self._loaded[key]

    def shape(self, text: str, family: str, bold: bool, italic: bool) -> list[Fragment]:
        """One line of plain text, from left to right."""
        key = text, Style(family, bold, italic)
        if key not in self._shaped and not _BEYOND_LATIN.search(text) and " " in text[1:]:
            words = re.findall(" ?[^ ]+| ", text)  # captions differ in a word or two
            shaped = (self.shape(word, family, bold, italic) for word in words)
            self._shaped[key] = [part for parts in shaped for part in parts]
        elif key not in self._shaped:
            mixed = scripts.RIGHT_TO_LEFT.search(text)
            levels = bidi.levels(text, bidi.base_level(text)) if mixed else ()
            parts = list(self.fragments(text, 0, len(text), key[1], levels))
            self._shaped[key] = [parts[n] for n in bidi.visual_order([p.level for p in parts])]
        return self._shaped[key]

    def fragments(
        self, word: str, start: int, end: int, style: Style, levels: Sequence[int] = ()
    ) -> Iterator[Fragment]:
        """`word[start:end]` in the order written. `levels` has one for each character, or none."""
        text, first = word[start:end], self.get(style.family, bold=style.bold, italic=style.italic)
        is_plain = not _BEYOND_LATIN.search(text) and first.characters.issuperset(text)
        if text and is_plain and not levels:
            yield self._fragment(word, start, end, first, style, 0)
            return
        chosen = [(first, "")] * len(text) if is_plain else self._choices(text, style)
        keys = ((*choice, levels[at] if levels else 0) for at, choice in enumerate(chosen, start))
        for (font, _, level), group in groupby(keys):
            stop = start + len(list(group))
            yield self._fragment(word, start, stop, font, style, level)
            start = stop

    def _fragment(
        self, word: str, start: int, end: int, found: Typeface | None, style: Style, level: int
    ) -> Fragment:
        text = word[start:end]
        font = found or self.get(style.family, bold=style.bold, italic=style.italic)
        is_shaped = bool(scripts.SHAPED.search(text))
        clusters = font.shape(
            word,
            start,
            end,
            backwards=bool(level % 2),
            language=self.language,
            ligatures=is_shaped or font.is_colored or (style.refined and not style.tracking),
            kerning=is_shaped or style.refined,
        )
        if style.tracking and not is_shaped:  # it would part letters that join
            clusters = tuple(_tracked(one, round(style.tracking * EM)) for one in clusters)
        glyphs = [glyph for cluster in clusters for glyph in cluster.glyphs]
        reach = None
        if (is_shaped or font.is_colored) and glyphs:
            heights = [glyph.y + y for glyph in glyphs for y in font.bounds(glyph.id)[1::2]]
            reach = max(heights) / EM, -min(heights) / EM
        subset = self._subset(font, sum(len(cluster.glyphs) for cluster in set(clusters)))
        codes = subset.encode(clusters, round(style.tracking * EM), backwards=bool(level % 2))
        width = sum(glyph.advance for glyph in glyphs) / EM
        missing = "".join(c.text for c in clusters if font.is_blank(c)) if found else text
        return Fragment(text, subset, width, level, codes, clusters, missing, reach)

    def _subset(self, font: Typeface, glyphs: int) -> Subset:
        """One with room for so many more glyphs."""
        subsets = self._subsets.setdefault(font.name, [])
        if not subsets or not subsets[-1].has_room(glyphs):
            kind = ColorSubset if font.is_colored else Subset
            subsets.append(kind(font, f"{font.name} {len(subsets)}"))
        if not subsets[-1].has_room(glyphs):
            raise Problem("bad-font", "a word has too many different glyphs of one colour font")
        return subsets[-1]

    def _choices(self, text: str, style: Style) -> list[tuple[Typeface | None, str]]:
        """Each character's font, if one has it, and script."""
        import regex
        from fontTools.unicodedata import script

        chosen: list[tuple[Typeface | None, str]] = []
        graphemes = regex.findall(r"\X", text)
        for name, group in groupby(graphemes, lambda grapheme: script(grapheme[0])):
            letters = list(group)
            whole = "".join(letters)
            if scripts.SHAPED.search(whole) and (font := self._font_for(whole, style)):
                chosen += [(font, name)] * len(whole)
                continue
            for letter in letters:
                is_emoji = regex.search(r"\p{Emoji_Presentation}(?!\ufe0e)|\ufe0f", letter)
                font = self._font_for(letter, style, colored=bool(is_emoji))
                for character in letter:
                    own = font or self._font_for(character, style)
                    # Punctuation and figures are kerned with the letters before them.
                    is_shared = (
                        name in ("Zyyy", "Zinh")
                        and not is_emoji
                        and chosen
                        and chosen[-1][0] is own
                    )
                    chosen.append(chosen[-1] if is_shared else (own, letter if is_emoji else name))
        return chosen

    def _font_for(self, text: str, style: Style, *, colored: bool = False) -> Typeface | None:
        needed = set(text) - _UNSEEN
        families = self.library.fallbacks
        if scripts.SHAPED.search(text):  # a game's own font for a script is better than DejaVu's
            families = sorted(families, key=FALLBACK_FAMILIES.__contains__)
        imitate, plain = any(map(str.isalnum, text)), None
        for n, family in enumerate([style.family, *families]):
            font = self.get(family, bold=style.bold, italic=style.italic, imitate=imitate and n > 0)
            if needed <= font.characters:
                if font.is_colored or not colored:
                    return font
                plain = plain or font
        return plain


def _tracked(cluster: Cluster, extra: int) -> Cluster:
    *others, last = cluster.glyphs
    return Cluster(cluster.text, (*others, last._replace(advance=last.advance + extra)))


def new_canvas(out: io.BytesIO) -> Canvas:
    """A canvas that writes equal bytes for equal input, and names no font that is not embedded."""
    return BinaryCanvas(
        out, invariant=1, pageCompression=1, initialFontName=DEFAULT_FAMILY, initialFontSize=9
    )


@cache
def load_canvas_font() -> None:
    """The font for what reportlab sets by itself, such as a drawing's `drawString`."""
    from reportlab.pdfbase import pdfmetrics, ttfonts

    fonts = bundled_families()[DEFAULT_FAMILY.casefold()]
    path = next(font.path for font in fonts if font.weight == 400 and not font.italic)
    pdfmetrics.registerFont(ttfonts.TTFont(DEFAULT_FAMILY, str(path)))
