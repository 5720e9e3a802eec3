"""The parts of a workbook's zip file, parsed within the limits."""

from __future__ import annotations

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote
from xml.etree.ElementTree import Element, XMLPullParser

from pnp import limits
from pnp.diagnostics import Problem, Span

_EMPTY_CELL = re.compile(rb'<c r="[^<>]*/>')


class Archive:
    """Damage raises what `zipfile` and the XML parser raise."""

    def __init__(self, data: bytes, label: str) -> None:
        self.label, self._zip = label, zipfile.ZipFile(io.BytesIO(data))
        # Writers differ on letter case and on the slash.
        self._names = {name.lower().replace("\\", "/"): name for name in self._zip.namelist()}
        if sum(part.file_size for part in self._zip.infolist()) > limits.WORKBOOK_EXPANDED_BYTES:
            raise self._too_large(
                f"expands to over {limits.WORKBOOK_EXPANDED_BYTES // limits.MB} MB"
            )

    def __contains__(self, part: str) -> bool:
        return part.lower() in self._names

    def picture(self, part: str) -> str:
        """The name by which `Files` opens a picture in here; "" if there is no such part."""
        return f"{self.label}/{self._names[part.lower()]}" if part in self else ""

    def root(self, part: str) -> Element:
        """All of an XML part. One that is missing is empty."""
        root = Element("missing")
        for element in self.elements(part) if part in self else ():
            root = element
        return root

    def elements(self, part: str) -> Iterator[Element]:
        """Each element of an XML part, once it is complete."""
        parser: Any = XMLPullParser()
        size = count = 0
        with self._zip.open(self._names[part.lower()]) as source:
            while chunk := source.read(limits.MB):
                if size:
                    chunk = _without_empty_cells(chunk)
                elif b"<!DOCTYPE" in chunk:
                    raise ValueError("no workbook defines entities")
                size, count = size + len(chunk), count + chunk.count(b"<") - chunk.count(b"</")
                if size > limits.WORKBOOK_PART_BYTES:
                    raise self._too_large(f"has a part of over {size // limits.MB} MB")
                if count > limits.TABLE_CELLS:
                    raise self._too_large(f"has over {limits.TABLE_CELLS:,} cells and values")
                parser.feed(chunk)
                yield from (element for _, element in parser.read_events())
        parser.close()
        yield from (element for _, element in parser.read_events())

    def links(self, part: str, kind: str = "") -> dict[str, str]:
        """The parts that a part of an XLSX file refers to, by their ids; or those of one kind."""
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): posixpath.normpath(
                posixpath.join(folder, unquote(link.get("Target", "")).replace("\\", "/"))
            ).lstrip("/")
            for link in self.root(posixpath.join(folder, "_rels", f"{name}.rels"))
            if not kind or link.get("Type", "").lower().endswith(f"/{kind.lower()}")
        }

    def linked(self, part: str, kind: str) -> str:
        """The one part of this kind that a part refers to, or ""."""
        return next(iter(self.links(part, kind).values()), "")

    def _too_large(self, how: str) -> Problem:
        hint = "Copy the cards into a new workbook, or save their sheet as CSV."
        return Problem("limit-exceeded", f"this workbook {how}", hint, Span(self.label))


def link_id(element: Element | None) -> str:
    """Its `r:id` or `r:embed`, whose namespace differs in a strict XLSX file."""
    attributes = () if element is None else element.items()
    return next((value for key, value in attributes if key.endswith(("}id", "}embed"))), "")


def _without_empty_cells(xml: bytes) -> bytes:
    """A format that was filled down a whole XLSX sheet leaves a million rows with nothing in them.

    `xml` is any stretch of a part, so only what is whole within it is cut.
    """
    first, last = xml.find(b"<row r="), xml.rfind(b"<row r=")
    if first < last:
        end = xml.rfind(b"</c>", first, last)
        first = first if end < 0 else xml.find(b"<row r=", end)
        xml = xml[:first] + xml[last:]
    return _EMPTY_CELL.sub(b"", xml)
