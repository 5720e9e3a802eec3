"""The glyphs of one font that a PDF uses, embedded with the text that each stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from PIL.Image import Image
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from pnp.storage.files import digest
from pnp.text.outlines import pdf_path, picture, truetype
from pnp.text.shaping import EM, Cluster, Typeface

_ASCII = 128  # plain letters keep their own codes, whatever else is in the batch


class Subset:
    """It is used at a size of 1, so that the text matrix alone scales it."""

    _DIGITS = 4  # in a code

    def __init__(self, typeface: Typeface, name: str) -> None:
        self.typeface, self._name = typeface, name
        self._codes: dict[tuple[int, str], int] = {}  # by glyph, and the text that it stands for
        self._next = _ASCII
        self._shown: dict[tuple[Cluster, int, bool], str] = {}

    def has_room(self, glyphs: int) -> bool:
        return bool(self._next + glyphs <= 16**self._DIGITS)

    def encode(self, clusters: Iterable[Cluster], spacing: int, *, backwards: bool = False) -> str:
        """The inside of a TJ array, for a text object whose `Tc` is `spacing` thousandths."""
        known, keys = self._shown, [(cluster, spacing, backwards) for cluster in clusters]
        pieces = [known.get(key) or known.setdefault(key, self._encoded(*key)) for key in keys]
        return "".join(pieces).replace("><", "")  # one string for codes that follow each other

    def _encoded(self, cluster: Cluster, spacing: int, backwards: bool) -> str:
        advance_of = self.typeface.font.get_glyph_h_advance
        text, glyphs, shown = cluster.text.replace("\xa0", " "), cluster.glyphs, ""
        # Each glyph stands for one character, and the last for those that are left.
        shares = [*text[: len(glyphs) - 1], text[len(glyphs) - 1 :]]
        shares += [""] * (len(glyphs) - len(shares))
        for glyph, share in zip(glyphs, shares[::-1] if backwards else shares, strict=True):
            one = f"<{self._code(glyph.id, share):0{self._DIGITS}x}>"
            if glyph.x:
                one = f" {-glyph.x}{one}"
            if back := advance_of(glyph.id) + spacing + glyph.x - glyph.advance:
                one = f"{one}{back} "
            shown += f"]TJ {glyph.y / EM} Ts[{one}]TJ 0 Ts[" if glyph.y else one
        if len(glyphs) > len(text):
            return f"]TJ/Span<</ActualText<feff{_utf16(text)}> >>BDC[{shown}]TJ EMC["
        return shown

    def show(self, canvas: Canvas, codes: str) -> str:
        """The operators that show encoded text."""
        document = canvas._doc
        if self._name not in document.fontMapping:
            document.fontMapping[self._name] = f"/F{len(document.fontMapping) + 1}+0"
            document.delayedFonts.append(self)
        return f"{document.fontMapping[self._name]} 1 Tf [{codes}] TJ"

    def addObjects(self, document: Any) -> None:
        """reportlab calls this as it saves."""
        glyphs = {code: glyph for (glyph, _), code in sorted(self._codes.items())}
        texts = {code: text for (_, text), code in self._codes.items()}
        document.idToObject["BasicFonts"].dict[document.fontMapping[self._name][1:]] = _object(
            document,
            Type="/Font",
            ToUnicode=_stream(document, _to_unicode(texts, self._DIGITS)),
            **self._entries(document, glyphs),
        )

    def _entries(self, document: Any, glyphs: dict[int, int]) -> dict[str, Any]:
        """The rest of the font's dictionary, given the glyph of each code."""
        typeface = self.typeface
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
        return {
            "Subtype": "/Type0",
            "BaseFont": base,
            "Encoding": "/Identity-H",
            "DescendantFonts": PDFArray([glyph_font]),
        }

    def _code(self, glyph: int, text: str) -> int:
        if (glyph, text) not in self._codes:
            code = ord(text) if len(text) == 1 else _ASCII
            if code >= _ASCII or self.typeface.font.get_nominal_glyph(code) != glyph:
                code, self._next = self._next, self._next + 1
            self._codes[glyph, text] = code
        return self._codes[glyph, text]


class ColorSubset(Subset):
    """A colour font, as a Type 3 font of pictures: an emoji stays text, which a search finds."""

    _DIGITS = 2

    def __init__(self, typeface: Typeface, name: str) -> None:
        super().__init__(typeface, name)
        self._pictures: dict[int, Image | None] = {}

    def _code(self, glyph: int, text: str) -> int:
        if glyph not in self._pictures:  # read here, so that a Problem falls on its card
            self._pictures[glyph] = picture(self.typeface, glyph)
        return super()._code(glyph, text)

    def _entries(self, document: Any, glyphs: dict[int, int]) -> dict[str, Any]:
        advance_of = self.typeface.font.get_glyph_h_advance
        drawings, images = {}, {}
        for glyph in sorted(set(glyphs.values())):
            left, bottom, right, top = self.typeface.bounds(glyph)
            if image := self._pictures[glyph]:
                alpha = _image(document, image.getchannel("A"), "/DeviceGray")
                images[f"g{glyph}"] = _image(
                    document, image.convert("RGB"), "/DeviceRGB", SMask=alpha
                )
                steps = f"d0 {right - left} 0 0 {top - bottom} {left} {bottom} cm /g{glyph} Do"
            else:
                path = pdf_path(self.typeface, glyph)
                steps = f"{left} {bottom} {right} {top} d1 {path and path + ' f'}"
            drawings[f"g{glyph}"] = _stream(document, f"{advance_of(glyph)} 0 {steps}".encode())
        names = " ".join(f"{code} /g{glyphs[code]}" for code in sorted(glyphs))
        widths = [advance_of(glyphs[code]) if code in glyphs else 0 for code in range(self._next)]
        return {
            "Subtype": "/Type3",
            "FontBBox": PDFArray([-EM, -EM, 2 * EM, 2 * EM]),
            "FontMatrix": PDFArray([1 / EM, 0, 0, 1 / EM, 0, 0]),
            "CharProcs": PDFDictionary(drawings),
            "Encoding": f"<</Type /Encoding /Differences [{names}]>>",
            "FirstChar": 0,
            "LastChar": len(widths) - 1,
            "Widths": PDFArray(widths),
            "Resources": PDFDictionary({"XObject": PDFDictionary(images)}),
        }


def _image(document: Any, image: Image, colors: str, **entries: Any) -> Any:
    size = {"Width": image.width, "Height": image.height, "BitsPerComponent": 8}
    return _stream(
        document, image.tobytes(), Subtype="/Image", ColorSpace=colors, **size, **entries
    )


def _object(document: Any, **entries: Any) -> Any:
    return document.Reference(PDFDictionary(entries))


def _stream(document: Any, data: bytes, **entries: Any) -> Any:
    return document.Reference(PDFStream(PDFDictionary(entries), data, [PDFZCompress]))


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def _to_unicode(texts: dict[int, str], digits: int) -> bytes:
    pairs = [
        f"<{code:0{digits}x}> <{_utf16(text)}>" for code, text in sorted(texts.items()) if text
    ]
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        f"1 begincodespacerange <{'0' * digits}> <{'f' * digits}> endcodespacerange",
        *(line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()
