"""A PDF without its text, its clips or its drawings, for a closer or a quicker look."""

from __future__ import annotations

import io
import re

import pikepdf
from pikepdf import Array, Name, Object, Pdf, Stream, StreamDecodeLevel

from pnp.geometry.plane import Rect

_BEGIN_TEXT = re.compile(rb"(?<!\S)BT(?!\S)")
_EVERYWHERE = (-100_000, -100_000, 100_000, 100_000)


def holder_content(drawing: str, bounds: Rect) -> bytes:
    """The content of a holder: a form that states these bounds, and shows the named drawing.

    It must stay uncompressed, for `with_blocks` to find.
    """
    return b"%.3f %.3f %.3f %.3f re n /%s Do\n" % (*bounds, drawing.encode())


def with_blocks(data: bytes) -> bytes:
    """Each holder fills its bounds instead: pdfium would read a drawing again for every page."""
    return data.replace(b" re n /Art", b" re f %Art")  # of one length, so that nothing moves


def without_text(data: bytes) -> bytes:
    """Of one page. Text is hidden and not cut out, as a colour set in it may serve later shapes."""
    with Pdf.open(io.BytesIO(data)) as pdf:
        (page := pdf.pages[0]).contents_coalesce()
        _hide(page.obj.Contents, page.obj, set())
        out = io.BytesIO()
        pdf.save(out, compress_streams=False, stream_decode_level=StreamDecodeLevel.none)
    return out.getvalue()


def _hide(content: Object, holder: Object, done: set[tuple[int, int]]) -> None:
    if content.objgen in done:
        return
    done.add(content.objgen)
    hidden, count = _BEGIN_TEXT.subn(b"BT 3 Tr", content.read_bytes())
    if count:
        content.write(hidden)
    resources = holder.get("/Resources")
    forms = resources.get("/XObject") if resources is not None else None
    for _, form in forms.items() if forms is not None else ():
        if isinstance(form, Stream) and form.get("/Subtype") == Name.Form:
            _hide(form, form, done)


def without_clips(data: bytes, page: int) -> bytes:
    """That page alone. It paints the same text objects, in the same order."""
    with Pdf.open(io.BytesIO(data)) as pdf, Pdf.new() as alone:
        alone.pages.append(pdf.pages[page])
        alone.pages[0].contents_coalesce()
        _unclip(alone.pages[0].obj.Contents, alone.pages[0].obj, set())
        out = io.BytesIO()
        alone.save(out, compress_streams=False, stream_decode_level=StreamDecodeLevel.none)
    return out.getvalue()


def _unclip(content: Object, holder: Object, done: set[tuple[int, int]]) -> None:
    done.add(content.objgen)
    resources = holder.get("/Resources")
    forms = resources.get("/XObject") if resources is not None else None
    steps = pikepdf.parse_content_stream(content)
    kept = [step for step in steps if str(step.operator) not in ("W", "W*")]
    content.write(pikepdf.unparse_content_stream(kept))
    for name in (step.operands[0] for step in kept if str(step.operator) == "Do"):
        form = forms.get(str(name)) if forms is not None else None
        if isinstance(form, Stream) and form.Subtype == Name.Form and form.objgen not in done:
            form.BBox = Array(_EVERYWHERE)
            _unclip(form, form if "/Resources" in form else holder, done)
