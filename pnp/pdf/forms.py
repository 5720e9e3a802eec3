"""Building one PDF out of the pages of many."""

from __future__ import annotations

import io
import re
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Pdf

from pnp.geometry.plane import PT_PER_MM
from pnp.pdf.grafts import MARK
from pnp.pixels.link import PLACE

_DRAWING = re.compile(r"\bArt[0-9a-f]{14}$")  # the name of one of pnp.art's, which is its digest


class _Source(NamedTuple):
    data: bytes  # held so that its id stays its own
    pdf: Pdf  # held so that its pages stay valid; opened from memory, as open files are limited
    pages: list[pikepdf.Page]
    taken: set[int]


class Binder:
    """A new PDF into which pages of others are copied as forms, each once."""

    def __init__(self, pdf: Pdf | None = None) -> None:
        self.pdf = Pdf.new() if pdf is None else pdf
        self._sources: dict[int, _Source] = {}  # by the id of their bytes
        self._shared: dict[bytes, Object] = {}
        self._drawings: dict[str, Object] = {}
        self._merged: dict[tuple[int, int], Object] = {}
        self._frames: dict[object, list[Object]] = {}  # one for all the faces of a size

    def form(self, source: bytes, page: int, width: float, height: float, bleed: float) -> Object:
        """The top left of a page, drawn in mm with y down from a corner `bleed` in."""
        if id(source) not in self._sources:
            opened = Pdf.open(io.BytesIO(source), inherit_page_attributes=False)
            self._sources[id(source)] = _Source(source, opened, list(opened.pages), set())
        held = self._sources[id(source)]
        held.taken.add(page)
        if len(held.taken) == len(held.pages):  # copies have their own data; an open PDF is large
            del self._sources[id(source)]
        original = held.pages[page]
        self._leave_out_known(original.obj)
        form = self.pdf.copy_foreign(_as_form(original))
        if (size := (original.obj.MediaBox.unparse(), width, height, bleed)) not in self._frames:
            self._frames[size] = [*map(self.pdf.make_indirect, _frame(original, *size[1:]))]
        form.BBox, form.Matrix = self._frames[size]
        self._merge_resources(form)
        return form

    def group(self, form: Object) -> Object:
        """The form as a transparency group, so that it fades as a whole."""
        box = Array([-10_000, -10_000, 10_000, 10_000])
        resources = Dictionary(XObject=Dictionary(F=form))
        return self.pdf.make_stream(
            b"/F Do",
            Subtype=Name.Form,
            BBox=box,
            Resources=resources,
            Group=Dictionary(S=Name.Transparency),
        )

    def add_page(self, width: float, height: float, content: bytes, resources: Object) -> Object:
        box = Object.parse(b"[0 0 %.4f %.4f]" % (width * PT_PER_MM, height * PT_PER_MM))
        stream = self.pdf.make_stream(content)
        page = Dictionary(Type=Name.Page, MediaBox=box, Contents=stream, Resources=resources)
        self.pdf.pages.append(pikepdf.Page(added := self.pdf.make_indirect(page)))
        return added

    def save(self, info: Mapping[str, str], duplex: str | None = None) -> bytes:
        """The same input gives the same bytes. `duplex` is "simplex", or the flip edge."""
        preferences = Dictionary(PrintScaling=Name("/None"))
        if duplex == "simplex":
            preferences.Duplex = Name.Simplex
        elif duplex:
            preferences.Duplex = Name(f"/DuplexFlip{duplex.capitalize()}Edge")
        self.pdf.Root.ViewerPreferences = preferences
        for key, value in info.items():
            if value:
                self.pdf.docinfo[f"/{key}"] = value
        out = io.BytesIO()
        self.pdf.save(
            out,
            deterministic_id=True,
            fix_metadata_version=False,  # there is none, and looking for it loads an XML library
            min_version="1.7",
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
        )
        return out.getvalue()

    def _leave_out_known(self, page: Object) -> None:
        """Drawings that an earlier batch brought are not copied; merging puts them back."""
        resources = page.get("/Resources") if self._drawings else None
        if resources is not None and (entries := resources.get("/XObject")) is not None:
            for name in filter(self._drawings.__contains__, entries.keys()):
                entries[name] = 0

    def _merge_resources(self, holder: Object) -> None:
        """Point at one copy of each image, icon, drawing and font, whichever batch brought it."""
        resources = holder.get("/Resources")
        if resources is None or resources.objgen in self._merged:
            return
        if resources.is_indirect:
            self._merged[resources.objgen] = resources
        for kind in ("/XObject", "/Pattern", "/Font"):
            entries = resources.get(kind)
            if entries is None or entries.objgen in self._merged:
                continue
            if entries.is_indirect:  # a batch's pages share their list of fonts
                self._merged[entries.objgen] = entries
            for name, entry in entries.items():
                if name in self._drawings:
                    entries[name] = self._drawings[name]
                    continue
                if _DRAWING.search(name):
                    self._drawings[name] = entry
                    self._merge_resources(entry)
                    continue
                if not entry.is_indirect:
                    continue
                if (key := entry.objgen) not in self._merged:
                    self._merged[key] = entry
                    if entry.get("/Subtype") == Name.Image or "/Resources" not in entry:
                        self._merged[key] = self._shared.setdefault(content_digest(entry), entry)
                    elif (graft := entry.get(f"/{MARK}")) is not None:
                        self._merged[key] = self._shared.setdefault(graft.unparse(), entry)
                    if self._merged[key].objgen == key:
                        self._merge_resources(entry)
                if self._merged[key].objgen != key:
                    entries[name] = self._merged[key]


def content_digest(item: object) -> bytes:
    """Equal for objects that draw alike, wherever they stand. Fonts count by their names."""
    hasher = sha256()
    if isinstance(item, pikepdf.Stream):
        hasher.update(item.read_raw_bytes())
    if isinstance(item, pikepdf.Stream | Dictionary):
        for key in sorted(item.keys() - {"/Font", "/Length", PLACE}):
            is_widths = key == "/W" and "/BaseFont" in item  # hundreds of plain numbers
            own = item[key].unparse(resolved=True) if is_widths else content_digest(item[key])
            hasher.update(key.encode() + own)
    elif isinstance(item, Array):
        for entry in item.as_list():
            hasher.update(content_digest(entry))
    else:
        hasher.update(str(item).encode())
    return hasher.digest()


def _frame(page: pikepdf.Page, width: float, height: float, bleed: float) -> tuple[Object, Object]:
    """A form's box and matrix, written out: pikepdf's six places are an error on a tall page."""
    left, _, _, top = (float(number) for number in page.obj.MediaBox.as_list())
    wide, tall = (width + 2 * bleed) * PT_PER_MM, (height + 2 * bleed) * PT_PER_MM
    scale = 1 / PT_PER_MM
    matrix = scale, -scale, -left * scale - bleed, top * scale - bleed
    box = Object.parse(b"[%f %f %f %f]" % (left, top - tall, left + wide, top))
    return box, Object.parse(b"[%.9f 0 0 %.9f %f %f]" % matrix)


def _as_form(page: pikepdf.Page) -> Object:
    """The page's own content stream where it has one, which saves inflating and deflating it."""
    contents = page.obj.Contents
    if not isinstance(contents, pikepdf.Stream) or "/Subtype" in contents:
        return page.as_form_xobject(handle_transformations=False)
    contents.Subtype, contents.Resources = Name.Form, page.obj.Resources
    return contents
