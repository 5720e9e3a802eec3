"""Characters to glyphs, by HarfBuzz. Distances are in thousandths of an em, with y up."""

from __future__ import annotations

import io
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

from pnp.assets.fonts import FontFile
from pnp.diagnostics import Problem
from pnp.storage.files import digest

EM = 1000
_THICKENING, _SLANT = 0.03, 0.2  # of an imitated bold and italic
_LIGATURES = {"liga": False, "clig": False}


class Glyph(NamedTuple):
    id: int
    advance: int
    x: int  # from the pen
    y: int


class Cluster(NamedTuple):
    """Characters and the glyphs that show them, which cannot be parted."""

    text: str
    glyphs: tuple[Glyph, ...]


class Cut(NamedTuple):
    """How a font file is to be drawn."""

    weight: int = 400  # of a variable font
    thickened: bool = False
    slanted: bool = False


class Typeface:
    def __init__(self, data: bytes, file: FontFile, cut: Cut) -> None:
        self.face: Any = hb.Face(_unpacked(data), file.number)
        if not self.face.glyph_count:
            raise ValueError("it has no glyphs")
        self.name = digest(f"{digest(data)} {file.number} {cut}")[:8]
        self.font: Any = hb.Font(self.face)
        self.font.scale = (EM, EM)
        self.font.set_variations({"wght": cut.weight})
        if cut.thickened:
            self.font.synthetic_bold = (_THICKENING, _THICKENING / 2, True)
        if cut.slanted:
            self.font.synthetic_slant = _SLANT
        self.cut = cut
        self._inked: set[int] = set()

    @cached_property
    def characters(self) -> frozenset[str]:
        return frozenset(map(chr, self.face.unicodes)) | {"\xa0"}

    @cached_property
    def is_colored(self) -> bool:
        face = self.face
        return bool(face.has_color_png or face.has_color_layers or face.has_color_paint)

    def shape(
        self,
        word: str,
        start: int,
        end: int,
        *,
        backwards: bool = False,
        language: str = "en",
        ligatures: bool = True,
        kerning: bool = True,
    ) -> tuple[Cluster, ...]:
        """The clusters of `word[start:end]`, from left to right. They join the rest of the word."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, word)), start, end - start)
        buffer.direction, buffer.language = "rtl" if backwards else "ltr", language
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.guess_segment_properties()
        hb.shape(self.font, buffer, {"kern": kerning} | ({} if ligatures else _LIGATURES))
        glyphs: dict[int, list[Glyph]] = {}  # by the start of their cluster
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyph = Glyph(info.codepoint, at.x_advance, at.x_offset, at.y_offset)
            glyphs.setdefault(info.cluster, []).append(glyph)
        ends = dict(pairwise([*sorted(glyphs), end]))
        return tuple([Cluster(word[at : ends[at]], tuple(own)) for at, own in glyphs.items()])

    def is_blank(self, cluster: Cluster) -> bool:
        """Whether letters or figures leave no ink, as in a damaged font or a trial copy of one."""
        for glyph in cluster.glyphs:
            if glyph.id in self._inked or any(self.bounds(glyph.id)):
                self._inked.add(glyph.id)
                return False
        return cluster.text.isalnum()

    def bounds(self, glyph: int) -> tuple[int, int, int, int]:
        """The left, bottom, right and top of a glyph's ink."""
        if not (extents := self.font.get_glyph_extents(glyph)):
            return 0, 0, 0, 0
        left, top, width, height = extents
        return left, top + height, left + width, top


@lru_cache(maxsize=64)
def typeface(data: bytes, file: FontFile, cut: Cut) -> Typeface:
    """Raises Problem."""
    try:
        return Typeface(data, file, cut)
    except Exception as error:  # fontTools raises whatever its parser trips on
        raise Problem("bad-font", f'the font "{file.path.name}" cannot be used: {error}') from error


def _unpacked(data: bytes) -> bytes:
    """HarfBuzz does not read WOFF."""
    if not data.startswith(b"wOF"):
        return data
    from fontTools.ttLib import TTFont

    font, out = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False), io.BytesIO()
    font.flavor = None
    font.save(out)
    return out.getvalue()
