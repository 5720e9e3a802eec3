"""reportlab's canvas, writing binary streams whatever the host has set for its own documents."""

from __future__ import annotations

import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import (
    PDFDictionary,
    PDFObject,
    PDFObjectReference,
    PDFPage,
    PDFResourceDictionary,
    PDFStream,
)
from reportlab.pdfgen.canvas import Canvas

_LOCK = threading.RLock()


class _Written(PDFObject):  # type: ignore[misc]
    """An object that is already in a PDF's own syntax."""

    def __init__(self, text: str) -> None:
        self._text = text

    def format(self, _document: object) -> bytes:
        return self._text.encode()


class Marks(NamedTuple):
    """Part of a page's content, with the resources that it names."""

    code: str
    forms: list[str]
    shadings: list[str]
    opacities: dict[object, str]


class BinaryCanvas(Canvas):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._shadings: dict[str, str] = {}
        self._shaded: list[str] = []
        self._resources: dict[object, PDFObjectReference] = {}

    def _make_preamble(self) -> None:
        """reportlab's would load the first font, which only a drawing function may use."""
        self._preamble = ""

    def state(self) -> object:
        """Marks can be made again wherever this is as it was before them."""
        return *self._extgstate._d.items(), *self._extgstate._c

    def position(self) -> tuple[int, int, int]:
        return len(self._code), len(self._formsinuse), len(self._shaded)

    def since(self, position: tuple[int, int, int]) -> Marks:
        """What was drawn must have restored the graphics state."""
        code, forms, shadings = position
        text, opacities = "\n".join(self._code[code:]), dict(self._extgstate._c)
        return Marks(text, self._formsinuse[forms:], self._shaded[shadings:], opacities)

    def repeat(self, marks: Marks) -> None:
        self._code.append(marks.code)
        self._formsinuse += marks.forms
        self._shaded += marks.shadings
        self._shadingUsed.update({name: name for name in marks.shadings})
        self._extgstate._c.update(marks.opacities)

    def show_shading(self, dictionary: str) -> None:
        """Fill the clip with a shading, which is written once however many pages show it."""
        if not (name := self._shadings.get(dictionary)):
            name = self._shadings[dictionary] = self._doc.addShading(_Written(dictionary))
        self._shadingUsed[name] = name
        self._shaded.append(name)
        self.addLiteral(f"/{name} sh")

    def drawImage(self, *arguments: Any, **named: Any) -> Any:
        with _no_ascii85():
            return super().drawImage(*arguments, **named)

    def showPage(self) -> None:
        """With no more in a page than it needs, and one list for pages of equal resources."""
        named = self._formsinuse, self._extgstate._c.items(), self._shadingUsed, self._colorsUsed
        used = tuple(map(frozenset, named))
        super().showPage()
        page = self._doc.Pages.pages[-1]
        page.Trans = page.Rotate = None
        page.MediaBox = f"[0 0 {page.pagewidth:.4f} {page.pageheight:.4f}]"
        # Setting up zlib's largest window takes longer than packing most cards does.
        content = page.stream.encode()
        window = min(max(len(content).bit_length(), 12), 15)
        packer = zlib.compressobj(3, wbits=window, memLevel=window - 7)
        packed = packer.compress(content) + packer.flush()
        page.Contents = PDFStream(PDFDictionary({"Filter": "/FlateDecode"}), packed, [])
        if used not in self._resources:
            self._resources[used] = self._doc.Reference(_resources_of(page))
        page.Resources = self._resources[used]

    def save(self) -> None:
        with _no_ascii85():
            super().save()


def _resources_of(page: PDFPage) -> PDFResourceDictionary:
    resources = PDFResourceDictionary(
        XObject=page.XObjects or {}, ExtGState=page.ExtGState or {}, ProcSet=[]
    )
    resources.basicFonts()
    resources.setShading(page._shadingUsed)
    resources.setColorSpace(page._colorsUsed)
    return resources


@contextmanager
def _no_ascii85() -> Iterator[None]:
    """reportlab has only a global setting for it."""
    with _LOCK:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before
