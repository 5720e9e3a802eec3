"""Placing a page of another PDF with a library that cannot: it writes a stub, filled in later."""

from __future__ import annotations

import io
import zlib
from collections.abc import Mapping
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name, Object, Pdf, Stream

from pnp.storage.files import digest

MARK = "PnpGraft"  # the key in a stub's dictionary, whose value is the graft's name
_FRESH_STATE = b"1 w 0 J 0 j 10 M [] 0 d 0 Tc 0 Tw 100 Tz 0 Ts 0 Tr\n"  # as a page starts


class Graft(NamedTuple):
    """A PDF of one page, which fills the unit square with y down, and reaches beyond it."""

    name: str  # equal for grafts that draw alike
    pdf: bytes
    beyond: tuple[float, float]  # on each side, across and down

    @classmethod
    def of(cls, pdf: bytes, across: float = 0, down: float = 0) -> Graft:
        return cls(f"g{digest(f'{digest(pdf)} {across} {down}')}", pdf, (across, down))


def page_size(pdf: bytes) -> tuple[float, float]:
    with Pdf.open(io.BytesIO(pdf)) as opened:
        return _size(opened.pages[0])


def fill_stubs(pdf: bytes, grafts: Mapping[str, Graft]) -> bytes:
    if not grafts:
        return pdf
    with Pdf.open(io.BytesIO(pdf)) as opened:
        for stub in [item for item in opened.objects if isinstance(item, Stream)]:
            if (name := stub.get(f"/{MARK}")) is not None:
                _fill(stub, grafts[str(name).removeprefix("/")], opened)
        out = io.BytesIO()
        opened.save(
            out,
            deterministic_id=True,
            compress_streams=False,  # see `stripping.holder_content`
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
        )
    return out.getvalue()


def _fill(stub: Object, graft: Graft, pdf: Pdf) -> None:
    with Pdf.open(io.BytesIO(graft.pdf)) as source:
        page = source.pages[0]
        (width, height), (across, down) = _size(page), graft.beyond
        content = _FRESH_STATE + page.obj.Contents.read_bytes()
        stub.write(zlib.compress(content), filter=Name.FlateDecode)
        stub.Resources = pdf.copy_foreign(source.make_indirect(page.obj.Resources))
    stub.BBox = Object.parse(b"[0 0 %f %f]" % (width, height))
    matrix = ((1 + 2 * across) / width, -(1 + 2 * down) / height, -across, 1 + down)
    stub.Matrix = Object.parse(b"[%.12f 0 0 %.12f %.9f %.9f]" % matrix)
    # As a group it fades as a whole, and its blending stays inside it.
    stub.Group = Dictionary(S=Name.Transparency, I=True)


def _size(page: pikepdf.Page) -> tuple[float, float]:
    _, _, width, height = (float(number) for number in page.obj.MediaBox.as_list())
    return width, height
