"""The glyphs of one font that a PDF uses, embedded with the text that each stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from pnp.storage.files import digest
from pnp.text.outlines import truetype
from pnp.text.shaping import EM, Cluster, Typeface

_ASCII = 128  # plain letters keep their own codes, whatever else is in the batch


class Subset:
    """It is used at a size of 1, so that the text matrix alone scales it."""

    def __init__(self, typeface: Typeface) -> None:
        self.typeface = typeface
        self._codes: dict[tuple[int, str], int] = {}  # by glyph, and the text that it stands for
        self._next = _ASCII

    def encode(self, clusters: Iterable[Cluster], spacing: int, *, backwards: bool = False) -> str:
        """The inside of a TJ array, for a text object whose `Tc` is `spacing` thousandths."""
        advance_of = self.typeface.font.get_glyph_h_advance
        pieces = []
        for text, glyphs in clusters:
            text, shown = text.replace("\xa0", " "), ""
            # Each glyph stands for one character, and the last for those that are left.
            shares = [*text[: len(glyphs) - 1], text[len(glyphs) - 1 :]]
            shares += [""] * (len(glyphs) - len(shares))
            for glyph, share in zip(glyphs, shares[::-1] if backwards else shares, strict=True):
                one = f"<{self._code(glyph.id, share):04x}>"
                if glyph.x:
                    one = f" {-glyph.x}{one}"
                if back := advance_of(glyph.id) + spacing + glyph.x - glyph.advance:
                    one = f"{one}{back} "
                shown += f"]TJ {glyph.y / EM} Ts[{one}]TJ 0 Ts[" if glyph.y else one
            if len(glyphs) > len(text):
                shown = f"]TJ/Span<</ActualText<feff{_utf16(text)}> >>BDC[{shown}]TJ EMC["
            pieces.append(shown)
        return re.sub(r"(?<=[0-9a-f])><", "", "".join(pieces))

    def show(self, canvas: Canvas, codes: str) -> str:
        """The operators that show encoded text."""
        document = canvas._doc
        if self.typeface.name not in document.fontMapping:
            document.fontMapping[self.typeface.name] = f"/F{len(document.fontMapping) + 1}+0"
            document.delayedFonts.append(self)
        return f"{document.fontMapping[self.typeface.name]} 1 Tf [{codes}] TJ"

    def addObjects(self, document: Any) -> None:
        """reportlab calls this as it saves."""
        typeface, name = self.typeface, document.fontMapping[self.typeface.name][1:]
        glyphs = {code: glyph for (glyph, _), code in sorted(self._codes.items())}
        program, places = truetype(typeface, {0, *glyphs.values()})
        tag = "".join(chr(65 + int(digit, 16)) for digit in digest(repr(glyphs))[:6])
        own_name = re.sub(r"[^A-Za-z0-9-]", "", typeface.face.get_name(6) or "")
        base = f"/{tag}+{own_name}-{typeface.name}"
        extents = typeface.font.get_font_extents("ltr")
        described = _object(
            document,
            Type="/FontDescriptor",
            FontName=base,
            Flags=4,
            FontBBox=PDFArray([-EM, -EM, 2 * EM, 2 * EM]),
            ItalicAngle=0,
            Ascent=extents.ascender,
            Descent=extents.descender,
            CapHeight=700,
            StemV=80,
            FontFile2=_stream(document, program, Length1=len(program)),
        )
        order = (places[glyphs.get(code, 0)] for code in range(self._next))
        advance_of = typeface.font.get_glyph_h_advance
        widths = " ".join(f"{code} [{advance_of(glyphs[code])}]" for code in sorted(glyphs))
        glyph_font = _object(
            document,
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=base,
            CIDSystemInfo="<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
            FontDescriptor=described,
            W=f"[{widths}]",
            CIDToGIDMap=_stream(document, b"".join(place.to_bytes(2) for place in order)),
        )
        document.idToObject["BasicFonts"].dict[name] = _object(
            document,
            Type="/Font",
            Subtype="/Type0",
            BaseFont=base,
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([glyph_font]),
            ToUnicode=_stream(document, _to_unicode({c: t for (_, t), c in self._codes.items()})),
        )

    def _code(self, glyph: int, text: str) -> int:
        if (glyph, text) not in self._codes:
            code = ord(text) if len(text) == 1 else _ASCII
            if code >= _ASCII or self.typeface.font.get_nominal_glyph(code) != glyph:
                code, self._next = self._next, self._next + 1
            self._codes[glyph, text] = code
        return self._codes[glyph, text]


def _object(document: Any, **entries: Any) -> Any:
    return document.Reference(PDFDictionary(entries))


def _stream(document: Any, data: bytes, **entries: Any) -> Any:
    return document.Reference(PDFStream(PDFDictionary(entries), data, [PDFZCompress]))


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def _to_unicode(texts: dict[int, str]) -> bytes:
    pairs = [f"<{code:04x}> <{_utf16(text)}>" for code, text in sorted(texts.items()) if text]
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
        *(line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()
