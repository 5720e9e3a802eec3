"""reportlab's canvas, writing binary streams whatever the host has set for its own documents."""

from __future__ import annotations

import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFDictionary,
    PDFObject,
    PDFObjectReference,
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


class BinaryCanvas(Canvas):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._shadings: dict[str, str] = {}

    def show_shading(self, dictionary: str) -> None:
        """Fill the clip with a shading, which is written once however many pages show it."""
        if not (name := self._shadings.get(dictionary)):
            name = self._shadings[dictionary] = self._doc.addShading(_Written(dictionary))
        self._shadingUsed[name] = name
        self.addLiteral(f"/{name} sh")

    def drawImage(self, *arguments: Any, **named: Any) -> Any:
        with _no_ascii85():
            return super().drawImage(*arguments, **named)

    def showPage(self) -> None:
        """With no more in a page than it needs: reportlab is slow to write each entry."""
        super().showPage()
        page = self._doc.Pages.pages[-1]
        page.Trans = page.Rotate = None
        page.MediaBox = f"[0 0 {page.pagewidth:.4f} {page.pageheight:.4f}]"
        # Setting up zlib's largest window takes longer than packing most cards does.
        content = page.stream.encode()
        window = min(max(len(content).bit_length(), 12), 15)
        packer = zlib.compressobj(wbits=window, memLevel=window - 7)
        packed = packer.compress(content) + packer.flush()
        page.Contents = PDFStream(PDFDictionary({"Filter": "/FlateDecode"}), packed, [])
        if not (page.XObjects or page.ExtGState or page._shadingUsed or page._colorsUsed):
            page.Resources = PDFDictionary({"Font": PDFObjectReference(BasicFonts)})

    def save(self) -> None:
        with _no_ascii85():
            super().save()


@contextmanager
def _no_ascii85() -> Iterator[None]:
    """reportlab has only a global setting for it."""
    with _LOCK:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before
