"""Fonts as reportlab needs them, with a fallback for each character."""

from __future__ import annotations

import io
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from pnp.assets.fonts import DEFAULT_FAMILY, FontFile, FontLibrary
from pnp.diagnostics import Problem
from pnp.storage.files import digest


class Typeface(NamedTuple):
    name: str  # as registered with reportlab; it holds a digest of the file
    widths: dict[int, float]  # by code point, in thousandths of an em


class Shaped(NamedTuple):
    text: str
    font: str
    width: float  # ems
    missing: bool


class Typefaces:
    def __init__(self, library: FontLibrary) -> None:
        self.library = library
        self._loaded: dict[tuple[str, bool, bool], Typeface] = {}
        self._shaped: dict[tuple[str, str, bool, bool], list[Shaped]] = {}

    def get(self, family: str, *, bold: bool = False, italic: bool = False) -> Typeface:
        """The nearest style of the family, or of the default family if there is no such."""
        key = family, bold, italic
        if key not in self._loaded:
            name = family if self.library.family(family) else DEFAULT_FAMILY
            font = self.library.choose(name, bold=bold, italic=italic)
            assert font is not None
            self._loaded[key] = _register(self.library.files.read(font.path), font, bold)
        return self._loaded[key]

    def shape(self, text: str, family: str, bold: bool, italic: bool) -> list[Shaped]:
        """The text in stretches, each in the first font that has its characters."""
        key = text, family, bold, italic
        if key not in self._shaped:
            first = self.get(family, bold=bold, italic=italic)

            def font_for(character: str) -> Typeface | None:
                if ord(character) in first.widths:
                    return first
                others = (self.get(f, bold=bold, italic=italic) for f in self.library.fallbacks)
                return next((font for font in others if ord(character) in font.widths), None)

            stretches = [(font, "".join(group)) for font, group in groupby(text, font_for)]
            self._shaped[key] = [
                Shaped(part, font.name, sum(font.widths[ord(c)] for c in part) / 1000, False)
                if font
                else Shaped(part, first.name, pdfmetrics.stringWidth(part, first.name, 1), True)
                for font, part in stretches
            ]
        return self._shaped[key]

    @staticmethod
    def operators(canvas: Canvas, text: str, font: str, size: float) -> str:
        """The PDF operators that show this text, with its glyphs added to the embedded subset."""
        face = pdfmetrics.getFont(font)
        return " ".join(
            f"{face.getSubsetInternalName(subset, canvas._doc)} {size:.4f} Tf <{codes.hex()}> Tj"
            for subset, codes in face.splitString(text, canvas._doc)
        )


def new_canvas(out: io.BytesIO, typefaces: Typefaces) -> Canvas:
    """A canvas that writes equal bytes for equal input, and names no font that is not embedded."""
    rl_config.useA85 = 0
    font = typefaces.get(DEFAULT_FAMILY).name
    return Canvas(out, invariant=1, pageCompression=1, initialFontName=font, initialFontSize=9)


@lru_cache(maxsize=64)
def _register(data: bytes, font: FontFile, bold: bool) -> Typeface:
    try:
        if data[:4] != b"\0\1\0\0" or b"fvar" in data[:1024]:
            data = _as_static_truetype(data, 700 if bold else 400)
        name = digest(data)[:8]
        if name not in pdfmetrics.getRegisteredFontNames():
            loaded = TTFont(name, io.BytesIO(data))
            # reportlab takes two files with one PostScript name for the same font.
            loaded.face.name += f"-{name}".encode()
            pdfmetrics.registerFont(loaded)
    except Exception as error:  # both parsers raise whatever they trip on
        raise Problem("bad-font", f'the font "{font.path.name}" cannot be used: {error}') from error
    face = pdfmetrics.getFont(name).face
    widths = {code: width for code, width in face.charWidths.items() if face.charToGlyph.get(code)}
    return Typeface(name, {0xA0: widths.get(0x20, 250)} | widths)


def _as_static_truetype(data: bytes, weight: int) -> bytes:
    """reportlab embeds only plain TrueType: unpack WOFF, fix a variable weight, redraw CFF."""
    from fontTools import ttLib
    from fontTools.varLib.instancer import instantiateVariableFont

    font = ttLib.TTFont(io.BytesIO(data), recalcTimestamp=False)
    font.flavor = None
    if "fvar" in font:
        axes = {
            axis.axisTag: min(max(weight, axis.minValue), axis.maxValue)
            if axis.axisTag == "wght"
            else axis.defaultValue
            for axis in font["fvar"].axes
        }
        instantiateVariableFont(font, axes, inplace=True)
    if "glyf" not in font:
        _redraw_as_truetype(font)
    out = io.BytesIO()
    font.save(out)
    return out.getvalue()


def _redraw_as_truetype(font: Any) -> None:
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for table in {"CFF ", "CFF2", "VORG"} & set(font.keys()):
        del font[table]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=False)
