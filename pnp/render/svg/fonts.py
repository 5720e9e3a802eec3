"""The fonts for a drawing's text: the game's and the bundled ones, never the system's."""

from __future__ import annotations

import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

from pnp.assets.fonts import DEFAULT_FAMILY, FontLibrary, missing_glyphs
from pnp.assets.svg import quiet
from pnp.diagnostics import Diagnostic, Problem
from pnp.storage.files import digest

_CASES: dict[str, Callable[[str], str]] = {
    "uppercase": str.upper,
    "lowercase": str.lower,
    "capitalize": partial(re.sub, r"(?<![\w'’])\w", lambda letter: letter[0].upper()),
}
_TEXT_STYLE = ("font-family", "text-transform")


class Font(NamedTuple):
    """A copy under a family name of its own, as the renderer has its own idea of families."""

    family: str
    data: bytes
    characters: frozenset[int]


class TextFonts:
    """Points a styled drawing's text at `fonts`. The renderer drops text whose font it lacks."""

    def __init__(
        self,
        root: Element,
        library: FontLibrary,
        faces: Mapping[str, list[str]],
        read: Callable[[str], bytes],
    ) -> None:
        self.fonts: list[Font] = []
        self.findings: list[Diagnostic] = []
        self._library, self._faces, self._read = library, faces, read
        texts = list(_texts(root, {}, False))
        if not texts:
            return
        root.attrib.setdefault("font-family", DEFAULT_FAMILY)
        lacking = ""
        for text, wanted in texts:
            family = self._choose(wanted, report=True)
            lacking += _lacking(text, self._use(family)[:1])
        for family in library.fallbacks:
            if lacking:
                lacking = _lacking(lacking, self._use(family))
        if lacking:
            self.findings.append(missing_glyphs("".join(dict.fromkeys(lacking))))
        for element in root.iter():
            if (wanted := element.get("font-family", "inherit")) != "inherit":
                element.set("font-family", self._use(self._choose(wanted))[0].family)

    def _choose(self, wanted: str, report: bool = False) -> str:
        names = [name.strip().strip("\"'") for name in wanted.split(",")]
        known = (n for n in names if self._faces.get(n.casefold()) or self._library.family(n))
        chosen = next(known, DEFAULT_FAMILY)
        # Drawing programs put the style's own name first: "Cinzel-Bold, Cinzel".
        if report and not _squeezed(names[0]).startswith(_squeezed(chosen)):
            self.findings.append(self._library.not_found(*names))
        return chosen

    def _use(self, family: str) -> list[Font]:
        if addresses := self._faces.get(family.casefold()):
            fonts = _renamed(tuple((self._read(address), 0) for address in addresses))
        else:
            fonts = _of_library(self._library, family)
        self.fonts += (font for font in fonts if font not in self.fonts)
        return fonts


def _texts(element: Element, style: dict[str, str], in_text: bool) -> Iterator[tuple[str, str]]:
    """Each piece of text, with the families it asks for. Case and accents are set in place."""
    if element.get("display") == "none":
        return
    style = style | {k: v for k in _TEXT_STYLE if (v := element.get(k, "inherit")) != "inherit"}
    in_text |= element.tag == "text"
    if in_text:
        case = _CASES.get(style.get("text-transform", ""), str)
        element.text = unicodedata.normalize("NFC", case(element.text or ""))
        for child in element:
            child.tail = unicodedata.normalize("NFC", case(child.tail or ""))
        if own := (element.text + "".join(child.tail or "" for child in element)).strip():
            yield own, style.get("font-family", DEFAULT_FAMILY)
    for child in element:
        yield from _texts(child, style, in_text)


def _lacking(text: str, fonts: list[Font]) -> str:
    printing = (c for c in text if c.isprintable() and not "\ufe00" <= c <= "\ufe0f")
    return "".join(c for c in printing if not any(ord(c) in font.characters for font in fonts))


def _squeezed(name: str) -> str:
    return name.replace(" ", "").casefold()


@lru_cache(maxsize=16)
def _of_library(library: FontLibrary, family: str) -> list[Font]:
    return _renamed(tuple((library.files.read(f.path), f.number) for f in library.family(family)))


@lru_cache(maxsize=16)
def _renamed(files: tuple[tuple[bytes, int], ...]) -> list[Font]:
    """Each file comes with the font's number in it, which counts only for a collection."""
    from fontTools.ttLib import TTFont

    family = "f" + digest(repr([(digest(data), number) for data, number in files]))
    fonts = []
    for data, number in files:
        out = io.BytesIO()
        try:
            with quiet("fontTools"):
                font = TTFont(
                    io.BytesIO(data), fontNumber=number, recalcBBoxes=False, recalcTimestamp=False
                )
                for record in font["name"].names:
                    if record.nameID in (1, 16, 21):
                        record.string = family
                font.flavor = None
                font.save(out)
                characters = frozenset(font.getBestCmap() or ())
        except Exception as error:  # fontTools raises whatever its parser trips on
            hint = "Use a TrueType, OpenType or WOFF file."
            raise Problem("bad-font", "a font that an SVG names is not readable", hint) from error
        fonts.append(Font(family, out.getvalue(), characters))
    return fonts
