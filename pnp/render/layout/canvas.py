"""reportlab's canvas, for pages that become forms: it writes no more of them than that needs."""

from __future__ import annotations

import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFObject, PDFObjectReference, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from pnp.geometry.plane import Transform
from pnp.pdf.images import stream_object

_LOCK = threading.RLock()


class _Written(PDFObject):  # type: ignore[misc]
    """An object that is already in a PDF's own syntax, which reportlab is slow to write."""

    def __init__(self, written: bytes) -> None:
        self._written = written

    def format(self, _document: object) -> bytes:
        return self._written


class Marks(NamedTuple):
    """Part of a page's content, with the resources that it names."""

    code: str
    forms: list[str]
    shadings: list[str]
    opacities: dict[object, str]


class BinaryCanvas(Canvas):  # type: ignore[misc]
    """Its streams are binary, whatever the host program has set for its own documents."""

    _extgstate: Any  # reportlab's record of opacities

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self._shadings: dict[str, str] = {}
        self._shaded: list[str] = []
        self._resources: dict[object, bytes] = {}
        self._entered: list[Any] = []  # the opacities that were in force

    def _make_preamble(self) -> None:
        """reportlab's would load the first font, which only a drawing function may use."""
        self._preamble = ""

    def enter(self, transform: Transform) -> None:
        """A quicker `saveState` and `transform`, for marks that set nothing here but opacities."""
        self._entered.append(self._extgstate)
        self._extgstate = self._extgstate.pushCopy()
        self._code += "q", "{:f} {:f} {:f} {:f} {:.3f} {:.3f} cm".format(*transform)

    def leave(self) -> None:
        self._extgstate = self._entered.pop()
        self._code.append("Q")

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
            name = self._shadings[dictionary] = self._doc.addShading(_Written(dictionary.encode()))
        self._shadingUsed[name] = name
        self._shaded.append(name)
        self.addLiteral(f"/{name} sh")

    def add_stream(self, entries: bytes, data: bytes, name: str | None = None) -> bytes:
        """Returns a reference to it."""
        return self._reference(_Written(b"".join(stream_object(entries, data))), name)

    def drawImage(self, *arguments: Any, **named: Any) -> Any:
        with _no_ascii85():
            return super().drawImage(*arguments, **named)

    def showPage(self) -> None:
        content = "\n".join([*self._code, ""]).encode()
        # Setting up zlib's largest window takes longer than packing most cards does.
        window = min(max(len(content).bit_length(), 12), 15)
        packer = zlib.compressobj(3, wbits=window, memLevel=window - 7)
        stream = self.add_stream(b"/Filter /FlateDecode", packer.compress(content) + packer.flush())
        own = self._reference(self._doc.Pages), *self._pagesize, stream, self._resources_used()
        page = b"<< /Type /Page /Parent %s /MediaBox [0 0 %.4f %.4f] /Contents %s /Resources %s >>"
        self._doc.addPage(_Written(page % own))
        self._startPage()

    def save(self) -> None:
        with _no_ascii85():
            super().save()

    def _resources_used(self) -> bytes:
        """A reference to their list, which pages that use the same ones share."""
        named = self._formsinuse, self._extgstate._c.items(), self._shadingUsed, self._colorsUsed
        if (key := tuple(map(frozenset, named))) not in self._resources:
            forms = self._doc.xobjDict(self._formsinuse) if self._formsinuse else {}
            opacities = self._extgstate.getState() or {}
            resources = PDFResourceDictionary(XObject=forms, ExtGState=opacities, ProcSet=[])
            resources.basicFonts()
            resources.setShading(self._shadingUsed)
            resources.setColorSpace(self._colorsUsed)
            self._resources[key] = self._reference(resources)
        return self._resources[key]

    def _reference(self, item: PDFObject, name: str | None = None) -> bytes:
        found: PDFObjectReference = self._doc.Reference(item, name)
        return b"%d %d R" % self._doc.idToObjectNumberAndVersion[found.name]


@contextmanager
def _no_ascii85() -> Iterator[None]:
    """reportlab has only a global setting for it."""
    with _LOCK:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before
