"""Making the pages of a batch independent of one another, and telling what pages draw."""

from __future__ import annotations

import io
import re

import pikepdf
from pikepdf import Dictionary, Pdf

from pnp.pdf.forms import content_digest
from pnp.storage.files import digest

_OPERATORS = {
    b"Do": "/XObject", b"sh": "/Shading", b"scn": "/Pattern", b"SCN": "/Pattern",
    b"gs": "/ExtGState", b"cs": "/ColorSpace", b"CS": "/ColorSpace", b"Tf": "/Font",
}  # fmt: skip
_USE = re.compile(rb"(/[^\s/]+)\s+(?:[\d.]+\s+(?=Tf))?(Do|sh|scn|SCN|gs|cs|CS|Tf)\b")


def isolate_pages(batch: bytes) -> tuple[bytes, list[str]]:
    """Give each page only the resources that it uses, and return a digest of what each draws.

    Resources are numbered through the batch, so a digest takes their content, not their names.
    """
    with Pdf.open(io.BytesIO(batch)) as pdf:
        digests: dict[tuple[str, str], bytes] = {}
        lists: dict[object, pikepdf.Object] = {}  # one for the pages that use the same
        appearances = []
        for page in pdf.pages:
            used, appearance = _examined(page, digests)
            if (key := tuple((kind, *names) for kind, names in used.items())) not in lists:
                own = Dictionary({kind: Dictionary(names) for kind, names in used.items()})
                lists[key] = pdf.make_indirect(own)
            page.obj.Resources = lists[key]
            appearances.append(appearance)
        out = io.BytesIO()
        pdf.save(out, deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return out.getvalue(), appearances


def document_appearance(pdf: Pdf) -> str:
    """A digest of all that a document of WeasyPrint's draws, with the shapes of its letters."""
    digests: dict[tuple[str, str], bytes] = {}
    pages = [(page.obj.MediaBox.unparse(), _examined(page, digests)[1]) for page in pdf.pages]
    fonts = pdf.pages[0].obj.Resources.get("/Font")  # all its pages and groups share them
    return digest(repr((pages, content_digest(fonts))))


def _examined(
    page: pikepdf.Page, digests: dict[tuple[str, str], bytes]
) -> tuple[dict[str, dict[str, pikepdf.Object]], str]:
    """The resources that it uses, by kind and name, and its digest."""
    shared = page.obj.Resources
    used: dict[str, dict[str, pikepdf.Object]] = {}

    def by_content(match: re.Match[bytes]) -> bytes:
        kind, name = _OPERATORS[match[2]], match[1].decode("latin-1")
        if name not in used.get(kind, ()):
            if kind not in shared or name not in shared[kind]:
                return match[0]
            used.setdefault(kind, {})[name] = shared[kind][name]
        if kind == "/Font":
            return match[0]
        if (kind, name) not in digests:
            digests[kind, name] = content_digest(used[kind][name])
        return digests[kind, name] + match[2]

    return used, digest(_USE.sub(by_content, page.obj.Contents.read_bytes()))
